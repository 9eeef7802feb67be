"""Whether a text has given words, with the marks that change their meaning: "-5" is not 5, nor "C#" C."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from surefoot.checks.quantities import multiplier_of
from surefoot.language import text as plain
from surefoot.language.text import contains, fold, tokens

_SIGNS = re.compile(r"[$€£¥%+#✓✔✗✘]|(?<![\w)])[-−](?=[$€£¥]?\d)")
# These run on what stands between two tokens, with one character of each.
_MINUS = re.compile(r"(?:(?<![\w)%])[-−][$€£¥]?|(?:^|: ?)[-−] [$€£¥]? ?|[$€£¥] ?[-−])\d$")
_DEBT = re.compile(r"(?:^|: ?)(?:[$€£¥] ?\(|\([$€£¥]?) ?\d$")
_BOUND = re.compile(r"(?:(?<![\w=-])[<>]|[≤≥~≈])[$€£¥]?\d$")
_SUFFIX = re.compile(r"\w(\++|#|[-−])(?=$|[ ,;.)])")
_GROUPED = re.compile(r"\d{1,3} \d{3}(?:[.,]\d+)?")
_CACHED_TEXTS = 1 << 14


class _Word(NamedTuple):
    token: str
    marks: str  # a minus or accounting brackets, a bound, and a symbol such as the "++" of "C++"
    signs: frozenset[str]  # of all that stands beside it


def signs_in(text: str) -> set[str]:
    return set(_SIGNS.findall(text))


@lru_cache(maxsize=_CACHED_TEXTS)
def _words(text: str) -> tuple[_Word, ...]:
    folded, spans = fold(text), [(0, 0)]
    for token in tokens(text):
        start = folded.index(token, spans[-1][1])
        spans.append((start, start + len(token)))
    spans.append((len(folded), len(folded)))
    words = []
    for (_, last), (start, end), (following, _) in zip(spans, spans[1:], spans[2:], strict=False):
        before, after, token = (
            folded[max(0, last - 1) : start + 1],
            folded[end - 1 : following + 1],
            folded[start:end],
        )
        closes = after[1:].lstrip(" €%").startswith(")")
        is_debt = (
            closes
            and _DEBT.search(before)
            and not (token.isdecimal() and before[-2] == "(" == before.lstrip(": ")[0])
        )
        suffix = _SUFFIX.match(after)
        marks = ("-" if is_debt or _MINUS.search(before) else "") + (suffix[1] if suffix else "")
        marks += "~" if _BOUND.search(before) else ""
        words.append(_Word(token, marks, frozenset(signs_in(before) | signs_in(after)) - {"-", "−"}))
    return tuple(words)


def marked_words(text: str) -> set[tuple[str, str]]:
    return {(word.token, word.marks) for word in _words(text) if word.marks}


def same(one: str, other: str) -> bool:
    """Equal but for case, spacing, script and punctuation that means nothing."""
    return plain.same(one, other) and (one == other or marked_words(one) == marked_words(other))


def _is_grouped(text: str, *pairs: Sequence[_Word]) -> bool:
    """Whether two neighbours are one number whose thousands a space parts: "1 200"."""
    numbers = (" ".join(word.token for word in pair) for pair in pairs)
    return any(_GROUPED.fullmatch(each) and each in fold(text) for each in numbers)


def differs_by_marks(text: str, phrase: str) -> bool:
    return contains(text, phrase) and not has_words(text, phrase)


def has_words(text: str, phrase: str) -> bool:
    """As whole words, and with the same signs: "$5" is not in "€5", "-$5" or "$5 million"."""
    if not tokens(phrase):
        return bool(phrase.strip()) and fold(phrase) in fold(text)
    if not contains(text, phrase):
        return False
    words, wanted = _words(text), _words(phrase)
    signs = frozenset().union(*(word.signs for word in wanted))
    for at in (at for at, word in enumerate(words) if word.token == wanted[0].token):
        run, following = words[at : at + len(wanted)], words[at + len(wanted) :][:1]
        is_scaled = run[-1].token[-1].isdecimal() and any(multiplier_of(each.token) for each in following)
        is_alike = [word[:2] for word in run] == [word[:2] for word in wanted]
        is_scaled = is_scaled or _is_grouped(text, words[max(0, at - 1) : at + 1], [run[-1], *following])
        if is_alike and not is_scaled and signs <= frozenset().union(*(word.signs for word in run)):
            return True
    return False
