"""The `surefoot` command: a thin layer on the API."""

from __future__ import annotations

import atexit
import gc
import sys
from collections.abc import Sequence

from surefoot.cli import terminal
from surefoot.cli.signals import INTERRUPTED, stop_on_signals
from surefoot.core.errors import SurefootError, internal_fault, is_debugging

COULD_NOT_RUN = 2
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(arguments: Sequence[str] | None = None) -> int:
    stop_on_signals()
    collect_garbage_seldom()
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except SurefootError as error:
        terminal.say(f"surefoot: {error}")
    except KeyboardInterrupt:
        terminal.say("surefoot: Interrupted.")
        return INTERRUPTED
    except Exception as error:  # Python's own exit code, 1, would read as FAIL
        if is_debugging():
            raise
        terminal.say(f"surefoot: {internal_fault(error)}")
    return COULD_NOT_RUN


def _run(arguments: Sequence[str]) -> int:
    """Its imports are made only now, so that an early Ctrl-C leaves no traceback."""
    if arguments and arguments[0] == "do":
        from surefoot.cli.sessions import do_at_once

        if (code := do_at_once(arguments[1:])) is not None:
            return code
    from surefoot.cli.parser import parse

    given = parse(arguments)
    return int(given.run(given))


def collect_garbage_seldom() -> None:
    """Modules and screens are many objects and few cycles, and what is left at exit needs no search."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)  # a long run must still reach its old objects
    atexit.register(gc.freeze)
