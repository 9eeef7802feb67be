"""The `surefoot` command: a thin layer on the API."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from surefoot.cli import terminal
from surefoot.cli.parser import parse
from surefoot.cli.signals import INTERRUPTED, stop_on_signals
from surefoot.core.errors import SurefootError

COULD_NOT_RUN = 2


def main(arguments: Sequence[str] | None = None) -> int:
    stop_on_signals()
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


def _fault(error: Exception) -> str:
    """Names the place but not the message, which may hold a secret."""
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    return (
        f"Internal error ({type(error).__name__} at {Path(place.filename).name}:{place.lineno}); "
        "set SUREFOOT_DEBUG=1 for the details, and please report it."
    )
