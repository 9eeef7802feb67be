"""Recognising a calculator: its keys and its display."""

from __future__ import annotations

import re

from surefoot.core.screen import Element, Screen
from surefoot.language.lexicon import word_lists
from surefoot.language.phrasing import patterns_of
from surefoot.language.sums import TOPIC
from surefoot.language.text import fold

# Some displays are announced with words before the number.
_NUMBER = re.compile(
    r"(?:[^\W\d]+[ :：]*)*([-−]?\d[\d,. \u202f']*(?:(?:e|×10\^?)[-+−⁻]?[\d⁰¹²³⁴⁵⁶⁷⁸⁹]+)?)", re.IGNORECASE
)


def key_for(sign: str, screen: Screen) -> Element | None:
    words = patterns_of(TOPIC, None)
    spoken = word_lists(TOPIC)["digits"][int(sign) :: 10] if sign.isdigit() else ()

    def fits(name: str) -> bool:
        return name in (sign, *spoken) or words.fits(f"sign.{sign}", name) or words.fits(f"key.{sign}", name)

    return next((each for each in screen.usable if each.role == "button" and fits(fold(each.name))), None)


def number_on(display: Element) -> str | None:
    shown = display.name if display.value is None else display.value
    found = _NUMBER.fullmatch(shown.strip())
    return found[1] if found and (display.value is None or found.start(1) == 0) else None


def display_of(screen: Screen) -> Element | None:
    """On a screen with the ten digit keys: the entry, or else the largest number that is no key."""
    if not all(key_for(digit, screen) for digit in "0123456789"):
        return None
    shown = [each for each in screen.elements if each.in_sight and not each.group("row")]
    entries = [each for each in shown if each.takes_text]
    numbers = [each for each in shown if each.role in ("textbox", "text", "status") and number_on(each)]
    return max(entries or numbers, key=lambda each: each.box.height if each.box else 0, default=None)


def display_called(phrase: str, screen: Screen) -> Element | None:
    """A display has no label, but people call it "the result", "the display" or "the calculator"."""
    words = patterns_of(TOPIC, None)
    return (
        display_of(screen) if any(words.fits(key, fold(phrase)) for key in ("result", "calculator")) else None
    )
