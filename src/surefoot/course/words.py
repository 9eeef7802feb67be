"""What a label or a line is, by the lists of course.toml."""

from __future__ import annotations

import re
from collections.abc import Sequence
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
_NOT_CONTENT = (*WAYS_ON, "back", "to_menu", "close", "retry", "play", "furniture")


def says(text: str, key: str) -> bool:
    return WORDS.search(key, fold(text)[:_LONGEST_LINE])


def is_labelled(control: Element, *keys: str) -> bool:
    """By its name; for a bare icon, by its tooltip, its identifier or its symbol."""
    names = (control.name, control.title or control.name) if control.role in _PRESSED_ROLES else ()
    return any(_means(name, control.description, control.identifier, key) for name in names for key in keys)


@lru_cache(maxsize=1 << 14)
def _means(name: str, description: str, identifier: str, key: str) -> bool:
    if is_picture(name):  # Its author left it the name of its file, such as "arrow_next@2x.png".
        return key != "play" and any(WORDS.fits(key, word) for word in re.findall(r"[a-z\d]{2,}", fold(name)))
    if label := _bare(name):
        return WORDS.fits(key, label)
    symbol = fold(name)
    drawn = bool(symbol) and not symbol.strip(_SYMBOLS.get(key, ""))
    return drawn or any(WORDS.fits(key, _bare(text)) for text in (description, identifier_words(identifier)))


def is_picture(name: str) -> bool:
    return fold(name).endswith((".png", ".jpg", ".jpeg", ".gif", ".svg"))


def _bare(label: str) -> str:
    return _TRIMMINGS.sub("", WORDS.drop("standing", fold(label)[:_LONGEST_LINE])).replace(",", "")


def is_content(control: Element) -> bool:
    """Something that a slide offers, rather than a part of the player or a link to elsewhere."""
    leads_away = bool(control.href) and "#" not in control.href and not control.href.startswith("javascript:")
    is_enlarged = is_picture(control.name) and control.group("row")  # A click only shows it larger.
    return not (leads_away or is_enlarged or control.group("nav") or is_labelled(control, *_NOT_CONTENT))


def in_sets(controls: Sequence[Element]) -> list[Element]:
    """Those that have a peer among the others, as the options of a question or the entries of a menu do."""
    named = [each for each in controls if not is_picture(each.name)]
    return [one for one in named if any(_are_peers(one, other) for other in named if other != one)]


def _are_peers(one: Element, other: Element) -> bool:
    if one.role != other.role or one.group("list") != other.group("list"):
        return False
    if one.name == other.name:  # such as a "View" in each row
        return one.group("row") != other.group("row")
    if (a := one.box) is None or (b := other.box) is None:
        return True
    lengths = ((a.x, b.x), (a.y, b.y), (a.center[0], b.center[0]), (a.width + a.height, b.width + b.height))
    return any(abs(first - second) < 1 for first, second in lengths)


def lies_on(one: Element, other: Element) -> bool:
    """A slide may lay a clear hotspot over a button, and then the two are one thing."""
    if one == other or (a := one.box) is None or (b := other.box) is None or one.groups != other.groups:
        return False
    width = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    height = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return width > 0 and 2 * width * height > max(a.width * a.height, b.width * b.height)


def lines_of(screen: Screen) -> list[Element]:
    return [each for each in screen.elements if each.role in TEXT_ROLES and each.in_sight and each.name]


def is_point(control: Element) -> bool:
    """Named like "Information Point 2" or "Hotspot"."""
    words = "".join(each if each.isalpha() else " " for each in WORDS.drop("seen", fold(control.name)))
    return WORDS.fits("point_name", " ".join(words.split()))


def is_timer(line: Element) -> bool:
    """Not everything that comes by itself is one: a video may bring up a question."""
    return "ticking" in line.states and any(map(str.isdigit, line.name)) and not says(line.name, "asks")
