"""Labels without their punctuation, for comparing them. Words, numbers and signs all count."""

from __future__ import annotations

import re
from functools import lru_cache

from surefoot.language.phrasing import patterns_of
from surefoot.language.text import fold

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
# Kept: letters, digits, what parts two numbers, a minus or a point before a number, and signs with a meaning.
_MEANINGFUL = re.compile(
    r"[^\W_]|(?<=\d)[.:/](?=\d)|(?<![a-z])[-.](?= ?\d)(?<!\D\.(?= ))|(?<=\d )[-/](?= )"
    r"|(?:(?<=\b[a-z])|(?<=\b[a-z] ))[-/](?= ?[a-z\d]\b)|!(?==)|[+*×÷=<>≤≥≠%#$€£¥^&|~°√]"
)
_BETWEEN_NUMBERS = re.compile(r"(?<=\d)(?:[ ,、;]+|\. )(?=\d)")
_NUMERALS = re.compile(r"\d+|(?<=第)[一二三四五六七八九十]+|[一二三四五六七八九十]+$")
_remembered = lru_cache(maxsize=1 << 16)


@_remembered
def exact_key(text: str) -> str:
    """Without case, spacing, width, script or punctuation."""
    folded = _BETWEEN_NUMBERS.sub("|", _THOUSANDS.sub("", fold(text).replace("−", "-").strip("* ")))
    return "".join(_MEANINGFUL.findall(folded))


@_remembered
def series_key(label: str) -> str:
    """The same for "Information Point 1" and "information point #2 (visited)"."""
    folded = patterns_of("course", None).drop("seen", fold(label))
    letters = "".join(filter(str.isalpha, _NUMERALS.sub("", folded)))
    return letters or ("#" if _NUMERALS.search(folded) else folded)
