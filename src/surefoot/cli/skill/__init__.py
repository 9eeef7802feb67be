"""The agent skill. An installed copy ends in a checksum, by which an untouched one is known to be ours."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from surefoot.core.errors import SetupError
from surefoot.core.files import replacing

NAME = "surefoot"
_FILE = "SKILL.md"
_SEAL = "<!-- surefoot-skill version 1, sha256 {} -->\n"
_SEALED = re.compile(f"(.*){_SEAL.format('[0-9a-f]+')}", re.DOTALL)


def text() -> str:
    return Path(__file__).with_name(_FILE).read_text(encoding="utf-8")


def _sealed(body: str) -> str:
    return body + _SEAL.format(hashlib.sha256(body.encode()).hexdigest()[:16])


def install(skills: Path) -> str:
    """Returns what was done, in a sentence."""
    file, wanted = skills / NAME / _FILE, _sealed(f"{text()}\n")
    with _changing(file):
        installed = _ours(file)
        if installed == wanted:
            return f"Already installed: {file}"
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as draft:
            draft.write_bytes(wanted.encode())
    return f"{'Updated' if installed else 'Installed'}: {file}"


def remove(skills: Path) -> str:
    file = skills / NAME / _FILE
    with _changing(file):
        if _ours(file) is None:
            return f"Not installed: {file}"
        file.unlink()
    with suppress(OSError):  # it stays if it holds files of the user's
        file.parent.rmdir()
    return f"Removed: {file}"


def _ours(file: Path) -> str | None:
    """What we installed there, or None if there is nothing. Raises if it is the user's."""
    if not os.path.lexists(file):
        return None
    content = file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""
    if file.is_symlink() or not (parts := _SEALED.fullmatch(content)) or _sealed(parts[1]) != content:
        raise SetupError(f"{file} is yours, or has your changes, and is left alone; move it away first.")
    return content


@contextmanager
def _changing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(f"Cannot change {file} ({error.strerror}); put that right, or give --dir.") from None
