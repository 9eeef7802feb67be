"""Everything that the command prints passes through here, so that a screen's text stays text."""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress

from surefoot.core.errors import SetupError
from surefoot.core.inert import escaped, inert

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import TextIO

EXIT_CODES = {"PASS": 0, "FAIL": 1, "UNCERTAIN": 3}
COLOURS = {"PASS": "1;32", "FAIL": "1;31", "UNCERTAIN": "1;33"}


def say(line: str, verdict: str = "") -> None:
    """A line for a person, on stderr. Nobody listening is no reason to stop a run."""
    if verdict and sys.stderr.isatty() and not os.environ.get("NO_COLOR"):
        verdict = f"\x1b[{COLOURS[verdict]}m{verdict}\x1b[0m"
    with suppress(OSError):
        _write(sys.stderr, f"{verdict}{inert(line)}")


def emit_lines(lines: list[str]) -> None:
    _emit("\n".join(map(inert, lines)))


def emit_json(data: object) -> None:
    """As UTF-8 where the console takes it, and otherwise as ASCII with JSON's escapes."""
    utf8 = sys.stdout.encoding.lower() == "utf-8"
    encoded = json.dumps(data, ensure_ascii=not utf8, indent=2 if sys.stdout.isatty() else None)
    _emit("\n".join(map(escaped, encoded.split("\n"))))


def _emit(text: str) -> None:
    try:
        _write(sys.stdout, text)
    except BrokenPipeError:  # `| head` has seen enough
        pass
    except OSError as error:
        raise SetupError(f"Cannot write to standard output ({error.strerror}); send it elsewhere.") from None


def _write(stream: TextIO, line: str) -> None:
    try:
        stream.buffer.write(f"{line}\n".encode(stream.encoding, "backslashreplace"))
        stream.buffer.flush()
    except OSError:
        # Or Python would fail on the same bytes as it exits, and change the exit code.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
