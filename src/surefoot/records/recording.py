"""A recording's file: JSON with one step a line, so that a healed step is one changed line in a diff."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from surefoot.core.errors import SetupError, UsageError
from surefoot.core.recording import Recording
from surefoot.records.folder import RunFolder

FORMAT = "surefoot-recording"
FORMAT_VERSION = 1
_MOST_MEBIBYTES = 8


@cache
def _shape() -> TypeAdapter[Recording]:
    return TypeAdapter(Recording)


def read_recording(file: Path) -> Recording | None:
    """None if there is none yet. A file that cannot be used raises, so that nothing writes over it."""
    try:
        if not file.is_file():
            if file.exists():
                raise UsageError(f"{file} is not a regular file; choose another --recording.")
            return None
        if file.stat().st_size > _MOST_MEBIBYTES << 20:
            raise UsageError(
                f"{file} is over {_MOST_MEBIBYTES} MiB, too large for a recording; choose another."
            )
        content = file.read_bytes()
    except OSError as error:
        raise UsageError(f"Cannot read {file} ({error.strerror}); check its name and permissions.") from None
    return _parse(content, file) if content.strip() else None


def _parse(content: bytes, file: Path) -> Recording:
    cure = "restore it, or delete it to record afresh"
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        if FORMAT.encode() in content:
            raise UsageError(f"The recording {file} is damaged (it is not JSON); {cure}.") from None
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UsageError(f"{file} is not a Surefoot recording; choose another --recording, or remove it.")
    version = document.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise UsageError(f"The recording {file} was written by a newer Surefoot; upgrade to replay it.")
    if version != FORMAT_VERSION:
        raise UsageError(f"The recording {file} is damaged (at version); {cure}.")
    try:
        return _shape().validate_python(document)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise UsageError(f"The recording {file} is damaged (at {place}); {cure}.") from None


def write_recording(file: Path, recording: Recording) -> None:
    try:
        real = file.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        RunFolder(real.parent).write(real.name, as_text(recording).encode(errors="backslashreplace"))
    except (OSError, SetupError):
        raise SetupError(f"{file} cannot be written; choose another --recording.") from None


def as_text(recording: Recording) -> str:
    head = {"format": FORMAT, "version": FORMAT_VERSION}
    head |= _shape().dump_python(recording, exclude_defaults=True)
    clauses: Any = head.pop("clauses")
    lines = [f"  {_line(key)}: {_line(value)}," for key, value in head.items()]
    return "\n".join(["{", *lines, '  "clauses": [', ",\n".join(map(_clause, clauses)), "  ]", "}", ""])


def _clause(clause: dict[str, Any]) -> str:
    steps = ",\n".join(f"      {_line(step)}" for step in clause.pop("steps", ()))
    return f'    {_line(clause)[:-1]}, "steps": [\n{steps}\n    ]}}' if steps else f"    {_line(clause)}"


def _line(value: object) -> str:
    """Readable in any script, with nothing in it that a terminal or an editor would act on."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in text)
