"""Comparing text the way a reader does: past case, width, spacing and Chinese script."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
_HAN_RUN = re.compile(f"[{HAN}]+")
_LETTER = rf"[^\W{HAN}]"
_TIME = re.compile(r"\d:\d\d|\d ?(?:[mµ]?s\b|sec|毫?秒)")
_AGE = re.compile(r" (?:just now|(?:\d+ ?|an? |a few )[a-z]+ ago)$| (?:刚刚|剛剛|\d+ ?\w{1,2}前)$")
_LONGEST_TIME = 8  # tokens
# An address, a file name or a price is one token, so "bob" is not in "bob.smith" nor "5" in "5.50".
_TOKEN = re.compile(rf"[{HAN}]|{_LETTER}+(?:(?:[.@'-]|(?<=\d)[,:](?=\d)){_LETTER}+)*")
_PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"--", "\u00ad\u200b\u200c\u200d\u200e\u200f\ufe0e\ufe0f\ufeff")
_CACHED_TEXTS = 1 << 16


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return cache(convert)


def simplify(text: str) -> str:
    """Traditional Chinese as Simplified, a character at a time, so that positions in the text are kept."""
    return _HAN_RUN.sub(lambda run: "".join(map(_simplifier(), run.group())), text)


def has_han(text: str) -> bool:
    return _HAN_RUN.search(text) is not None


@lru_cache(maxsize=_CACHED_TEXTS)
def fold(text: str) -> str:
    if not text.isascii():
        text = simplify(unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS))
    return " ".join(text.casefold().split())


def without_age(text: str) -> str:
    """Without a closing "5 minutes ago", which is another next time."""
    return _AGE.sub("", text) or text


def tells_time(text: str) -> bool:
    """Whether it is mostly a reading of a clock or a stopwatch: "12:30", "Served in 40 ms"."""
    return len(tokens(text)) <= _LONGEST_TIME and _TIME.search(text) is not None


@lru_cache(maxsize=_CACHED_TEXTS)
def tokens(text: str) -> tuple[str, ...]:
    """Folded words and numbers; each Chinese character is a token."""
    return tuple(_TOKEN.findall(fold(text)))


@lru_cache(maxsize=_CACHED_TEXTS)
def spaced(text: str) -> str:
    """The tokens with a space around each, or the bare symbols of a label such as "×"."""
    return f" {' '.join(tokens(text)) or fold(text)} "


def same(one: str, other: str) -> bool:
    """Equal but for punctuation, case, spacing and script."""
    return spaced(one) == spaced(other)


def contains(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as whole tokens."""
    return bool(phrase.strip()) and spaced(phrase) in spaced(text)
