"""A recording's file: JSON with one step a line, so that a healed step is one changed line in a diff."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from surefoot.core.errors import SetupError, UsageError
from surefoot.core.recording import Recording
from surefoot.records.folder import RunFolder

FORMAT = "surefoot-recording"
FORMAT_VERSION = 2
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
    if version not in (1, FORMAT_VERSION):
        raise UsageError(f"The recording {file} is damaged (at version); {cure}.")
    try:
        return _shape().validate_python(_migrated(document) if version == 1 else document)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise UsageError(f"The recording {file} is damaged (at {place}); {cure}.") from None


@with_config(ConfigDict(extra="allow"))
class _Clause(TypedDict):
    instruction: int


class _Version1(TypedDict):
    instructions: list[str]
    clauses: list[_Clause]


def _migrated(document: dict[str, Any]) -> dict[str, Any]:
    """Version 1 listed the parts of all instructions together, each with its instruction's index."""
    old = TypeAdapter(_Version1).validate_python(document)
    instructions = [
        {"text": text, "parts": [each for each in old["clauses"] if each["instruction"] == at]}
        for at, text in enumerate(old["instructions"])
    ]
    return document | {"instructions": instructions}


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
    instructions: Any = head.pop("instructions")
    lines = [f"  {_line(key)}: {_line(value)}," for key, value in head.items()]
    listed = ",\n".join(_nested(each, ("parts", "steps"), "    ") for each in instructions)
    return "\n".join(["{", *lines, '  "instructions": [', listed, "  ]", "}", ""])


def _nested(item: dict[str, Any], keys: tuple[str, ...], indent: str) -> str:
    """The item on one line, and then each member of its list on lines of its own."""
    if not keys or not item.get(keys[0]):
        return indent + _line(item)
    members = ",\n".join(_nested(each, keys[1:], f"{indent}  ") for each in item.pop(keys[0]))
    return f'{indent}{_line(item)[:-1]}, "{keys[0]}": [\n{members}\n{indent}]}}'


def _line(value: object) -> str:
    """Readable in any script, with nothing in it that a terminal or an editor would act on."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in text)
