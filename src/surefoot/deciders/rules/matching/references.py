"""The ways to read a phrase that points at a control, from the most literal on.

"New tab" may be a control's whole name, or a tab called "New". Only the screen can tell, so both are kept.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from surefoot.core.screen import Role
from surefoot.language.lexicon import word_lists
from surefoot.language.phrasing import languages_of, patterns_of, reading, readings
from surefoot.language.quoting import is_quoted
from surefoot.language.text import fold

TOPIC = "references"
# The likeliest role comes first.
_ROLES: dict[str, tuple[Role, ...]] = {
    "button": ("button",),
    "link": ("link",),
    "tab": ("tab",),
    "checkbox": ("checkbox", "switch"),
    "radio": ("radio",),
    "switch": ("switch", "checkbox", "radio"),
    "field": ("textbox", "searchbox", "combobox"),
    "dropdown": ("combobox", "listbox"),
    "option": ("option", "radio", "menuitem"),
    "menuitem": ("menuitem",),
    "slider": ("slider",),
}


class Reference(NamedTuple):
    name: str  # empty for "the second checkbox"
    roles: tuple[Role, ...] = ()
    ordinal: int | None = None  # from 0; -1 is the last
    context: str = ""


@lru_cache(maxsize=1024)
def references(phrase: str) -> tuple[Reference, ...]:
    if is_quoted(phrase):
        return (Reference(phrase),)
    found: list[Reference] = []
    placed = ((parts["name"], parts["context"]) for parts in readings(phrase, TOPIC, "within"))
    for words, context in ((phrase, ""), *placed):
        found += (Reference(name, roles, None, context) for name, roles in _names(words))
        if counted := ordinal_of(words):
            ordinal, rest = counted
            found += (Reference(name, roles, ordinal, context) for name, roles in _names(rest))
    return tuple(dict.fromkeys(found))


def _names(words: str) -> Iterator[tuple[str, tuple[Role, ...]]]:
    yield words, ()
    for parts in readings(words, TOPIC, "with_noun"):
        yield parts.get("name", ""), _roles(parts.get("noun", ""))


def _roles(noun: str) -> tuple[Role, ...]:
    nouns = patterns_of(TOPIC, languages_of(noun)[0])
    return next((roles for key, roles in _ROLES.items() if nouns.fits(key, fold(noun))), ())


def ordinal_of(words: str) -> tuple[int, str] | None:
    """From "the second row" to 1 and "row"."""
    parts = reading(words, TOPIC, "numbered")
    if parts is None:
        return None
    ordinal = fold(parts["ordinal"]).replace(" ", "")
    if not ordinal:  # "the ticket that comes up"
        return 0, parts.get("name", "")
    if digits := re.search(r"\d+", ordinal):
        return max(int(digits.group()), 1) - 1, parts.get("name", "")
    spelled = word_lists(TOPIC, languages_of(ordinal)[0])["ordinals"]
    place = next((at for at, spellings in enumerate(spelled) if ordinal in spellings.split("|")), -1)
    return place, parts.get("name", "")
