"""One Playwright for each thread, since its synchronous API allows no more."""

from __future__ import annotations

import asyncio
import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from surefoot.core.errors import SurfaceError, UsageError
from surefoot.surfaces.web import internals

if TYPE_CHECKING:
    from playwright.sync_api import Playwright

_SECONDS_TO_STOP = 3.0


class _Shared(threading.local):
    playwright: Playwright | None = None
    manager: Any = None
    users = 0


_shared = _Shared()


@contextmanager
def running_playwright(seconds_to_start: float = 120.0) -> Iterator[Playwright]:
    """The thread's Playwright. One that we start stops with its last user; anyone else's is left running."""
    if _shared.playwright is None:
        if foreign := _started_by_others():
            yield foreign
            return
        _shared.manager, _shared.playwright = _start(seconds_to_start)
    playwright = _shared.playwright
    _shared.users += 1
    try:
        yield playwright
    finally:
        _shared.users -= 1
        if not _shared.users:
            _shared.playwright = None
            with _supervised(_shared.manager, _SECONDS_TO_STOP):
                playwright.stop()


def _start(seconds: float) -> tuple[Any, Playwright]:
    from playwright.sync_api import sync_playwright

    manager = sync_playwright()
    try:
        with _supervised(manager, seconds):
            return manager, manager.start()
    except KeyboardInterrupt:
        with _supervised(manager, _SECONDS_TO_STOP):
            _kill_driver(manager)
            manager.__exit__()
        raise
    except Exception:  # noqa: BLE001 - what Playwright raises when its driver dies
        raise SurfaceError(
            "Playwright's driver did not start; run it again, or reinstall Playwright."
        ) from None


@contextmanager
def _supervised(manager: Any, seconds: float) -> Iterator[None]:
    """Playwright waits for its driver without limit, and has asyncio log the death of one."""
    over = threading.Event()

    def watch() -> None:
        if not over.wait(min(seconds, threading.TIMEOUT_MAX)):
            if process := internals.driver_process(manager):
                with suppress(ProcessLookupError):
                    process.terminate()  # it then kills a browser that will not close
            if not over.wait(_SECONDS_TO_STOP):
                _kill_driver(manager)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        over.set()
        if (failure := internals.driver_failure(manager)) and failure.done() and not failure.cancelled():
            failure.exception()


def _kill_driver(manager: Any) -> None:
    if process := internals.driver_process(manager):
        with suppress(ProcessLookupError):
            process.kill()


def _started_by_others() -> Playwright | None:
    from playwright.sync_api import Playwright

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return None
    # Playwright keeps no list of its instances.
    for candidate in gc.get_objects():
        if type(candidate) is Playwright and internals.event_loop(candidate) is loop:
            return candidate
    raise UsageError(
        "Surefoot cannot drive a browser inside a running asyncio loop; call it with asyncio.to_thread."
    )
