"""Text that an app makes up, such as an id, and that freshly seeded data would therefore not have."""

from __future__ import annotations

import re

from surefoot.language.text import contains

# A word of some length in which letters and digits alternate, as in a hash, a UUID or a random id.
_WORD = re.compile(r"[A-Za-z0-9]+(?:[_-][A-Za-z0-9]+)*")
_MIXED = re.compile(r"\d[A-Za-z]|[A-Za-z]\d")
_SHORTEST = 7


def split_at_ids(text: str, said: str) -> list[str]:
    """The pieces between the random ids in it. One that the user `said` is not taken for such."""
    pieces, done = [], 0
    for word in _WORD.finditer(text):
        if len(word[0]) >= _SHORTEST and _MIXED.search(word[0]) and not contains(said, word[0]):
            pieces.append(text[done : word.start()])
            done = word.end()
    return [*pieces, text[done:]]


def has_id(text: str, said: str) -> bool:
    return len(split_at_ids(text, said)) > 1


def may_vary(text: str, said: str) -> bool:
    """Of a row's own text, where any figure that the user did not give may be a serial number or a date."""
    return any(not contains(said, word) for word in _WORD.findall(text) if re.search(r"\d", word))
