"""Writing a suite file, for `save` and for Studio."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from surefoot.api import values
from surefoot.core.errors import UsageError
from surefoot.core.files import replacing
from surefoot.suites.document import MAX_MEBIBYTES


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """A list is indented under its key, as in the docs."""
        super().increase_indent(flow, indentless=False)

    def choose_scalar_style(self) -> str:
        """In any other style, a line break would spread over lines, and some kinds would be lost."""
        event: Any = self.event
        return str(super().choose_scalar_style()) if event.value.isprintable() else '"'


def dump(data: object, **style: Any) -> str:
    return str(yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30, **style))


def content_of(file: Path) -> bytes | None:
    """What the file holds before it is written. None if there is none yet."""
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError("A suite is a YAML file; give a name such as shop.surefoot.yaml.")
    try:
        return values.file_bytes(file, MAX_MEBIBYTES) if os.path.lexists(file) else None
    except values.Invalid as error:
        raise UsageError(f"The suite {error}.") from None


def text_in(content: bytes, file: Path) -> str:
    try:
        return content.decode()
    except UnicodeError:
        raise UsageError(f"{file} is not UTF-8; save it as UTF-8, or give another file.") from None


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """What is written there takes the file's place, unless an error is raised."""
    place = Path(os.path.realpath(file))  # a link stays a link
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        if place.exists() and not os.access(place, os.W_OK):
            raise UsageError(f"{file} is read-only; give another file.")
        with replacing(place) as draft:
            yield draft
    except OSError as error:
        raise UsageError(f"Cannot write {file} ({error.strerror}); choose another place.") from None
