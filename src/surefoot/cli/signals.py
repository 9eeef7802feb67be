"""Ctrl-C, SIGTERM and SIGHUP unwind the run, which saves its trace and closes what it started."""

from __future__ import annotations

import os
import signal
from types import FrameType

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import NoReturn

INTERRUPTED = 130
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def stop_on_signals() -> None:
    for number in _SIGNALS:
        if number == signal.SIGINT or signal.getsignal(number) is not signal.SIG_IGN:  # respect nohup
            signal.signal(number, _on_signal)


def let_it_finish() -> None:
    """With only the closing left, unwinding would leave processes behind. A second signal still exits."""
    for number in _SIGNALS:
        if signal.getsignal(number) is _on_signal:
            signal.signal(number, _exit_on_the_next)


def _exit_on_the_next(*_: object) -> None:
    for each in _SIGNALS:
        signal.signal(each, lambda *_: os._exit(INTERRUPTED))


def _on_signal(number: int, frame: FrameType | None) -> None:
    _exit_on_the_next()
    while frame and frame.f_back:
        frame = frame.f_back
    if frame is None or frame.f_globals.get("__name__") == "__main__":
        _interrupt()
    # This is one of Playwright's greenlets, where an event handler would swallow the exception.
    import asyncio

    try:
        asyncio.get_running_loop().call_soon_threadsafe(_interrupt)
    except RuntimeError:
        _interrupt()


def _interrupt() -> NoReturn:
    raise KeyboardInterrupt
