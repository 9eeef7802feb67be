"""A sum in words, as the signs that a calculator takes. It is never worked out here."""

from __future__ import annotations

import re

from surefoot.language.phrasing import patterns_of, reading
from surefoot.language.quoting import unquote
from surefoot.language.text import fold

TOPIC = "chores"
_SUM = re.compile(r"[-(]*[\d.]+[%)]*(?:[-+*/^][-(]*[\d.]+[%)]*)+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")


def sum_in(sentence: str) -> str | None:
    """From "calculate 12 times 7" to "12*7"."""
    if not re.search(r"\d", sentence):
        return None
    words = patterns_of(TOPIC, None)
    text = words.drop("using_calculator", fold(sentence))
    said = (reading(text, TOPIC, "sum") or {}).get("sum", "")
    for key in words.keys("of_two."):
        if parts := reading(text, TOPIC, key):
            said = f"{parts['one']}{key[-1]}{parts['two']}"
    signs = _THOUSANDS.sub("", unquote(said))
    for key in words.keys("sign."):
        signs = words.any(key).sub(key[-1], signs)
    signs = re.sub(r"(?<!\d) | (?!\d)", "", signs)
    return signs if _SUM.fullmatch(signs) else None
