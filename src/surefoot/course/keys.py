"""The forms in which questions, options and labels are compared. Words, numbers and signs all count."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from surefoot.course.words import WORDS
from surefoot.language.comparing import exact_key
from surefoot.language.text import fold

_MARKER = re.compile(
    r"^(?:\(?(?:[a-h]|\d{1,2})\)|(?:[a-h]|\d{1,2}) ?[、:](?!\d)|[a-h]\.(?![a-z]\.)|\d{1,2}\.(?!\d)) ?(?=\S)"
)
_remembered = lru_cache(maxsize=1 << 16)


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
