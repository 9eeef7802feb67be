"""Keys as people name them, turned into W3C key names."""

from __future__ import annotations

import re
from functools import cache

from surefoot.language.lexicon import word_lists
from surefoot.language.text import fold

_MODIFIERS = ("Control", "Meta", "Alt", "Shift")
# A button may bear one of these names, so "press Delete" does not say that a key is meant.
_ALSO_LABELS = ("Delete", "Home", "End", "Insert", "up", "down", "left", "right", "option", "command")


@cache
def _names() -> dict[str, str]:
    """The W3C name for each spelling."""
    lists = {name: spellings for name, spellings in word_lists("keys").items() if name[0].isupper()}
    functions = {f"f{number}": f"F{number}" for number in range(1, 25)}
    return functions | {word: name for name, words in lists.items() for word in (name.lower(), *words)}


def _parts(words: str) -> list[str]:
    return [part.replace(" ", "") for part in re.split(r" ?[-+] ?(?=.)", fold(words))]


def key_name(words: str) -> str:
    """From "ctrl + s" to "Control+s"."""
    return "+".join(_names().get(part, part if len(part) == 1 else part.title()) for part in _parts(words))


def is_key(words: str, *, or_label: bool) -> bool:
    """Whether the words name a key or a chord. `or_label` allows those that could also name a control."""
    *held, last = _parts(words)
    if any(_names().get(part) not in _MODIFIERS for part in held):
        return False
    if held or or_label:
        return last in _names() or (len(last) == 1 and last.isascii())
    return last in _names() and last not in _ALSO_LABELS and _names()[last] not in _ALSO_LABELS
