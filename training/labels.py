"""Real labels, with their Chinese translations, from the translation files of installed apps."""

from __future__ import annotations

import gettext
import os
import re
import struct
from collections.abc import Iterator
from pathlib import Path

from surefoot.language.text import has_han

ROOT = Path(__file__).parent.parent
FOLDERS = (ROOT / ".venv", ROOT / ".cache/apps", ROOT / ".cache/locales", Path("/usr/share/locale"))
# The benchmark's test apps must stay unseen, down to their labels.
TEST_APPS = (
    *("todomvc", "roundup", "flask-admin", "react-admin", "starlette-admin", "gitea"),
    *("oscar", "dokuwiki", "mailpit", "machina", "jupyterlab", "fava"),
    *("pocketbase", "calibre", "changedetection"),
)
# These are lists of languages and places, or the messages of compilers and other command-line tools.
_NOT_SCREENS = re.compile(
    r"iso_(639|15924|3166.2)|xkeyboard|bfd|binutils|gas|gold|ld\.|opcodes|pg|postgres|psql|git\."
)
_CHINESE = re.compile(r"\bzh[_-](CN|TW|HK|Han[st])\b", re.I)
_SHORTCUT = re.compile(r"\([_&~]\w\)|[_&~](?=\w)|(\.\.\.|[…:：.。])$")
_PLAIN = re.compile(r"\w[\w ,/&'()+，、（）-]*")
_COMPLAINT = re.compile(
    r"(?-i:^[a-z].* .* )|\b(fail|error|invalid|cannot|can't|could not|unable|unknown|unexpected)", re.I
)
_LONGEST = 60


def translations() -> list[tuple[str, str]]:
    """Each English text with a Chinese one."""
    found = set()
    for path in _catalogues():
        try:
            with path.open("rb") as file:
                messages = gettext.GNUTranslations(file)._catalog
        except (OSError, ValueError, LookupError, struct.error):
            continue
        for source, target in messages.items():
            if isinstance(source, str):
                pair = tuple(
                    _SHORTCUT.sub("", each.split("\x04")[-1].strip()).strip() for each in (source, target)
                )
                if has_han(pair[1]) and all(
                    _PLAIN.fullmatch(each) and len(each) <= _LONGEST for each in pair
                ):
                    found.add(pair)
    return sorted(pair for pair in found if not _COMPLAINT.search(pair[0]))


def _catalogues() -> Iterator[Path]:
    for top in FOLDERS:
        for folder, folders, files in os.walk(top):
            folders[:] = [name for name in folders if not name.startswith((*TEST_APPS, "node_modules"))]
            for path in (Path(folder, name) for name in files if name.endswith(".mo")):
                if _CHINESE.search(path.as_posix()) and not _NOT_SCREENS.match(path.name):
                    yield path
