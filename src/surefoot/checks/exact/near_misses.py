"""Words that a screen nearly has, so that they are neither shown nor absent."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches

from surefoot.checks.criteria.things import NUMBER
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.language.meaning import stems
from surefoot.language.text import contains, fold, spaced, tokens

_NEAR = 0.75  # the share of their characters that two texts have in common


def is_signed(text: str, phrase: str) -> bool:
    """ "-$20" has the characters of "$20", so those are not absent. "C++" is simply not "C#"."""
    return bool(NUMBER.search(phrase)) and fold(phrase) in fold(text)


def is_nearly_shown(elements: Sequence[Element], phrase: str) -> bool:
    """In another form of the word, as a placeholder, or as a part of an address."""
    folded, stemmed = fold(phrase), f" {' '.join(stems(phrase))} "
    part = re.compile(
        rf"(?<![\w.,$-]){re.escape(folded)}(?![.,]?\w)|(?<=@){re.escape(folded)}|{re.escape(folded)}(?=@)"
    )
    clue = max(stems(phrase), key=len, default=folded)[:-1]
    for element in elements:
        text = fold(f"{element.name} {element.description}" if element.takes_text else element.name)
        if clue in text and not NUMBER.fullmatch(folded.lstrip("$€£¥")):
            inflected = f" {' '.join(stems(text))} "
            if part.search(text) or (stemmed in inflected and not contains(text, phrase)):
                return True
    return False


def nearest_line(elements: Sequence[Element], phrase: str) -> str:
    """The text that differs from the phrase in only a few characters, if there is one."""
    lines = {fold(each.name): each.name for each in elements if not each.takes_text}
    lines.pop(fold(phrase), None)
    return next((lines[each] for each in get_close_matches(fold(phrase), lines, 1, _NEAR)), "")


def is_spread(elements: Sequence[Element], phrase: str) -> bool:
    if len(tokens(phrase)) < 2 or any(contains(element.name, phrase) for element in elements):
        return False
    pieces = (spaced(each.name)[1:] for each in elements if each.role not in TOGGLE_ROLES)
    return spaced(phrase) in " " + "".join(pieces)
