"""What a label or a line is, by the lists of course.toml."""

from __future__ import annotations

import re
from functools import lru_cache

from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.language.meaning import identifier_words
from surefoot.language.patterns import Patterns
from surefoot.language.text import fold

WORDS = Patterns("course")
_LONGEST_LINE = 500
_TRIMMINGS = re.compile(r"^[\W_]+|\s*\([^()]*\)\W*$|[\W_]+$")
_SYMBOLS = {"forward": "→>›»❯➔➜➡⇨⟩〉⏭", "back": "←<‹«❮⬅⇦⟨〈◀◄⏮", "close": "×✕✖✗╳", "play": "▶►⏵"}
_PRESSED_ROLES = ("button", "link")
WAYS_ON = ("forward", "start", "finish", "check", "hand_in")
_NOT_CONTENT = (*WAYS_ON, "back", "close", "retry", "play", "furniture")


def says(text: str, key: str) -> bool:
    return WORDS.search(key, fold(text)[:_LONGEST_LINE])


def is_labelled(control: Element, *keys: str) -> bool:
    """By its name; for a bare icon, by its tooltip, its identifier or its symbol."""
    if control.role not in _PRESSED_ROLES:
        return False
    return any(_means(control.name, control.description, control.identifier, key) for key in keys)


@lru_cache(maxsize=1 << 14)
def _means(name: str, description: str, identifier: str, key: str) -> bool:
    if label := _bare(name):
        return WORDS.fits(key, label)
    symbol = fold(name)
    drawn = bool(symbol) and not symbol.strip(_SYMBOLS.get(key, ""))
    return drawn or any(WORDS.fits(key, _bare(text)) for text in (description, identifier_words(identifier)))


def _bare(label: str) -> str:
    return _TRIMMINGS.sub("", fold(label)[:_LONGEST_LINE]).replace(",", "")


def is_content(control: Element) -> bool:
    """Something that a slide offers, rather than a part of the player or a link to elsewhere."""
    leads_away = bool(control.href) and "#" not in control.href and not control.href.startswith("javascript:")
    return not (leads_away or control.group("nav") or is_labelled(control, *_NOT_CONTENT))


def lines_of(screen: Screen) -> list[Element]:
    return [each for each in screen.elements if each.role in TEXT_ROLES and each.in_sight and each.name]


def is_point(control: Element) -> bool:
    """Named like "Information Point 2" or "Hotspot"."""
    words = "".join(each if each.isalpha() else " " for each in WORDS.drop("seen", fold(control.name)))
    return WORDS.fits("point_name", " ".join(words.split()))


def is_timer(line: Element) -> bool:
    """Not everything that comes by itself is one: a video may bring up a question."""
    return "ticking" in line.states and any(map(str.isdigit, line.name)) and not says(line.name, "asks")
