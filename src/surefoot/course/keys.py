"""The forms in which questions, options and labels are compared. Words, numbers and signs all count."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from surefoot.course.words import WORDS
from surefoot.language.text import fold

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
# Kept: letters, digits, what parts two numbers, a minus or a point before a number, and signs with a meaning.
_MEANINGFUL = re.compile(
    r"[^\W_]|(?<=\d)[.:/](?=\d)|(?<![a-z])[-.](?= ?\d)(?<!\D\.(?= ))|(?<=\d )[-/](?= )"
    r"|(?:(?<=\b[a-z])|(?<=\b[a-z] ))[-/](?= ?[a-z\d]\b)|!(?==)|[+*×÷=<>≤≥≠%#$€£¥^&|~°√]"
)
_BETWEEN_NUMBERS = re.compile(r"(?<=\d)(?:[ ,、;]+|\. )(?=\d)")
_MARKER = re.compile(
    r"^(?:\(?(?:[a-h]|\d{1,2})\)|(?:[a-h]|\d{1,2}) ?[、:](?!\d)|[a-h]\.(?![a-z]\.)|\d{1,2}\.(?!\d)) ?(?=\S)"
)
_NUMERALS = re.compile(r"\d+|(?<=第)[一二三四五六七八九十]+|[一二三四五六七八九十]+$")
_remembered = lru_cache(maxsize=1 << 16)


@_remembered
def exact_key(text: str) -> str:
    """Without case, spacing, width, script or punctuation."""
    folded = _BETWEEN_NUMBERS.sub("|", _THOUSANDS.sub("", fold(text).replace("−", "-").strip("* ")))
    return "".join(_MEANINGFUL.findall(folded))


@cache
def _surroundings() -> re.Pattern[str]:
    numbering, direction = (WORDS.any(key).pattern for key in ("numbering", "direction"))
    remark = rf"[(\[【〔](?:{direction})(?:[,、] ?(?:{direction}))?\.?[)\]】〕]"
    return re.compile(
        rf"^[* ]*(?:{remark} ?)?(?:{numbering})?(?:{remark})?|{remark}[ .。*:]*$"
        rf"|(?<=[?.。]) ?(?:{direction})[ .。*:]*$"
    )


@_remembered
def question_key(text: str) -> str:
    """Also without its number, and remarks such as "(select all that apply)"."""
    return exact_key(_surroundings().sub("", fold(text)))


@_remembered
def is_direction(line: str) -> bool:
    """A line beside a question that is not the question: "Question 2 of 5", "Select one"."""
    rest = _surroundings().sub("", fold(line)).strip(" .。:*?!")
    return not exact_key(rest) or WORDS.fits("direction", rest)


def is_marker(line: str) -> bool:
    return re.fullmatch(r"\(?[a-h][.)、]?", fold(line)) is not None


def _option_key(text: str) -> str:
    return exact_key(_MARKER.sub("", fold(text))) or fold(text)


def option_for(answer: str, options: Sequence[str]) -> int | None:
    """The place of the one option that the answer spells. A bare letter names none: options get shuffled."""
    forms: tuple[Callable[[str], str], ...] = (str.strip, fold, lambda text: exact_key(text) or fold(text))
    for form in (*forms, _option_key):
        if found := [at for at, option in enumerate(options) if form(option) == form(answer)]:
            return found[0] if len(found) == 1 else None
    return None


@_remembered
def series_key(label: str) -> str:
    """The same for "Information Point 1" and "information point #2 (visited)"."""
    folded = WORDS.drop("seen", fold(label))
    letters = "".join(filter(str.isalpha, _NUMERALS.sub("", folded)))
    return letters or ("#" if _NUMERALS.search(folded) else folded)
