"""Matching a user's sentence against the word files' patterns, and getting back the user's own words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from surefoot.language.patterns import Patterns
from surefoot.language.quoting import mask
from surefoot.language.text import has_han

patterns_of = cache(Patterns)


def languages_of(text: str) -> tuple[str, ...]:
    """Likeliest first. Chinese sentences borrow English words, and English ones name Chinese labels."""
    masked = mask(text)
    if not has_han(masked):
        return ("en",)
    return ("en", "zh") if re.match(r"[A-Za-z]+ ", masked) else ("zh", "en")


def readings(text: str, topic: str, key: str) -> Iterator[dict[str, str]]:
    """The named groups of each pattern of a list that fits the whole text."""
    masked = mask(text)
    for name in languages_of(text):
        for pattern in patterns_of(topic, name).each(key):
            if match := pattern.fullmatch(masked):
                yield {
                    group.rstrip("0123456789"): text[slice(*match.span(group))].strip()
                    for group, found in match.groupdict().items()
                    if found is not None
                }


def reading(text: str, topic: str, key: str) -> dict[str, str] | None:
    return next(readings(text, topic, key), None)
