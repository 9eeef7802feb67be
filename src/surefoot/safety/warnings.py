"""Whether a dialog's text warns of a charge, or of something that cannot be undone."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise

from surefoot.core.task import Sensitive
from surefoot.language.lexicon import mentions, without
from surefoot.safety import translations

PRICE = re.compile(r"[$€£¥￥₹₩₽]\s?\d|\d\s?(?:[元円원€₽]|USD|EUR|GBP|dollars|euros)|(?:USD|EUR|GBP) ?\d")
_SENTENCE = re.compile(r"(?<=[.!?])\s|(?<=[。！？])")


def _is_bare_price(text: str) -> bool:
    return bool(PRICE.search(text)) and len(text.split()) <= 3 and re.search("[1-9]", text) is not None


def warned_of(lines: Iterable[str]) -> frozenset[Sensitive]:
    """What cannot be undone has the class `delete`."""
    found = set()
    sentences = [each for line in lines for each in _SENTENCE.split(line)]
    # In a summary, a sum stands apart from its label.
    sums = [f"{label} {price}" for label, price in pairwise(sentences) if _is_bare_price(price)]
    for sentence in (*sentences, *sums):
        meant = without(sentence, "guard", "reassuring")
        has = {
            key
            for key in ("irreversible", "unable", "undoing", "charge", "cost", "spending")
            if mentions(meant, "guard", key)
        }
        if (
            "irreversible" in has
            or {"unable", "undoing"} <= has
            or translations.says(sentence, "irreversible")
        ):
            found.add(Sensitive.DELETE)
        is_priced = PRICE.search(sentence) and (has & {"cost", "spending"} or sentence.endswith(("?", "？")))
        if "charge" in has or is_priced or translations.says(sentence, "charge"):
            found.add(Sensitive.PAY)
    return frozenset(found)
