"""The spans of a text, for a model that can only pick. Their length and their edges alone order them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from surefoot.language.quoting import INPUT_NAME
from surefoot.language.text import HAN

_LETTER = rf"[^\W{HAN}]"
# A span begins and ends between tokens. A word keeps the marks inside it, as an address or a date does.
_TOKEN = re.compile(rf"\{{\{{|{INPUT_NAME.pattern}|[^\W\d_{HAN}]+|\d+|\S")
_WORD = re.compile(rf"{INPUT_NAME.pattern}|[{HAN}]|{_LETTER}+(?:[!-/:-@\[-`|~’]+{_LETTER}+)*")
_RUN = re.compile(rf"(?:{INPUT_NAME.pattern}|[!-~])+")
_WIDEST = 12  # words, of a span with an end in the middle of a sentence
_WIDEST_BOUNDED = 60
_BOUNDED = 0.3  # an end at a punctuation mark makes a span as likely as one this much shorter
_MOST_TOKENS_OF_RUN = 8
_LONGEST_OPTION = 300
_OPENING, _LONG_OPENING = 24, 120


def likely_spans(text: str) -> list[str]:
    """The short spans, and those that punctuation bounds, likeliest first. `spans_from` gives the others."""
    words = [found.span() for found in _WORD.finditer(text)]
    gaps = [text[end:start] for (_, end), (start, _) in pairwise(words)]
    bounds = [True, *(bool(gap.strip(" ")) for gap in gaps), True]
    rated: list[tuple[float, int, int]] = []
    for last, (_, end) in enumerate(words):
        closed = bounds[last + 1]
        for first in range(max(last + 1 - (_WIDEST_BOUNDED if closed else _WIDEST), 0), last + 1):
            cost = (last + 1 - first) * _BOUNDED ** (bounds[first] + closed)
            rated.append((cost, words[first][0], end))
            if closed and text[end : end + 1].strip() and text[end] not in ",，、\"'”’」":
                rated.append((4 * cost + 2, words[first][0], end + 1))
    rated += ((3, *span) for span in _within_runs(text))
    return list(dict.fromkeys(text[start:end] for _, start, end in sorted(rated)))


def _within_runs(text: str) -> Iterator[tuple[int, int]]:
    """Such as "C#", "-5", and the "45" of "45kg"."""
    for run in _RUN.finditer(text):
        edges = [token.span() for token in _TOKEN.finditer(text, *run.span()) if token[0] not in '",']
        yield run.span()
        if len(edges) <= _MOST_TOKENS_OF_RUN:
            spans = ((start, end) for at, (start, _) in enumerate(edges) for _, end in edges[at:])
            yield from (span for span in spans if any(map(str.isalnum, text[slice(*span)])))


def beginnings(texts: Sequence[str]) -> dict[str, tuple[str, int]]:
    """Each place at which a span may begin, under the words that follow it."""
    places = [(text, token.start()) for text in texts for token in _TOKEN.finditer(text)]
    openings = Counter(text[at : at + _OPENING] for text, at in places)
    found: dict[str, tuple[str, int]] = {}
    for text, at in places:
        end = at + (_OPENING if openings[text[at : at + _OPENING]] == 1 else _LONG_OPENING)
        found.setdefault(text[at:end] + "…" * (end < len(text)), (text, at))
    return found


def spans_from(text: str, start: int) -> Iterator[str]:
    """Every span that begins there: first those that end next to punctuation or with the text."""
    ends = [token.end() for token in _TOKEN.finditer(text, start)]
    bounded = {end for end in ends if not text[end - 1 : end + 1].replace(" ", "").isalnum()} | {*ends[-1:]}
    ordered = chain(sorted(bounded), (end for end in ends if end not in bounded))
    return (text[start:end] for end in ordered)


def spelled(text: str) -> str:
    """A text as an option. Both ends of a long one are shown, since they tell it from other spans."""
    return text if len(text) <= _LONGEST_OPTION else f"{text[:30]} […] {text[-60:]}"


def replaced(text: str, part: str, new: str) -> str:
    """With the first place at which the part stands as whole tokens replaced, or else the first of all."""
    edges = {edge for token in _TOKEN.finditer(text) for edge in token.span()}
    found = [match.span() for match in re.finditer(re.escape(part), text)]
    start, end = next((span for span in found if edges.issuperset(span)), found[0])
    before, after = text[:start], text[end:]
    if not new and before[-1:] in ("", " "):
        return (before + after.lstrip(" ")).rstrip(" ")
    return before + new + after
