"""A sum in words, as the signs that a calculator takes. It is never worked out here."""

from __future__ import annotations

import re

from surefoot.language.phrasing import patterns_of, reading
from surefoot.language.quoting import unquote
from surefoot.language.text import fold

TOPIC = "desktop"
_SUM = re.compile(r"[-(]*[\d.]+[%)]*(?:[-+*/^][-(]*[\d.]+[%)]*)+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")


def signs_of(said: str, with_verb: str = "") -> str | None:
    """From "12 times 7" to "12*7". In "subtract 8 from 50" the sign is in the verb."""
    words, said = patterns_of(TOPIC, None), fold(said)
    for key in words.keys("of_two."):
        if parts := reading(fold(with_verb), TOPIC, key):
            said = f"{parts['one']}{key[-1]}{parts['two']}"
    signs = _THOUSANDS.sub("", unquote(said))
    for key in words.keys("sign."):
        signs = words.any(key).sub(key[-1], signs)
    signs = re.sub(r"(?<!\d) | (?!\d)", "", signs)
    return signs if _SUM.fullmatch(signs) else None
