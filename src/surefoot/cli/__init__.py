"""The `surefoot` command: a thin layer on the API."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from surefoot.cli import terminal
from surefoot.cli.parser import parse
from surefoot.core.errors import SurefootError

COULD_NOT_RUN = 2
INTERRUPTED = 130
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def main(arguments: Sequence[str] | None = None) -> int:
    for number in _STOP_SIGNALS:
        if number == signal.SIGINT or signal.getsignal(number) is not signal.SIG_IGN:  # respect nohup
            signal.signal(number, _interrupt)
    try:
        given = parse(sys.argv[1:] if arguments is None else arguments)
        return int(given.run(given))
    except SurefootError as error:
        terminal.say(f"surefoot: {error}")
    except KeyboardInterrupt:
        terminal.say("surefoot: Interrupted.")
        return INTERRUPTED
    except Exception as error:  # Python's own exit code, 1, would read as FAIL
        if os.environ.get("SUREFOOT_DEBUG"):
            raise
        terminal.say(f"surefoot: {_fault(error)}")
    return COULD_NOT_RUN


def _interrupt(number: int, frame: object) -> None:
    """The first signal unwinds the run, which closes what it started. A second one ends it at once."""
    for each in _STOP_SIGNALS:
        signal.signal(each, lambda *_: os._exit(INTERRUPTED))
    raise KeyboardInterrupt


def _fault(error: Exception) -> str:
    """Names the place but not the message, which may hold a secret."""
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    return (
        f"Internal error ({type(error).__name__} at {Path(place.filename).name}:{place.lineno}); "
        "set SUREFOOT_DEBUG=1 for the details, and please report it."
    )
