"""How much of an instruction a line speaks of. It orders what is sent, and decides nothing."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from surefoot.core.decision import Situation
from surefoot.language.meaning import identifier_words, terms

_BACKGROUND = 0.35


def _words(text: str) -> frozenset[str]:
    """Its terms, and those inside names such as "parse_args" and "os.path"."""
    return terms(text) | terms(identifier_words(text))


class Relevance:
    def __init__(self, wanted: Iterable[str], background: Iterable[str] = ()) -> None:
        self._weights = {term: _BACKGROUND for text in background for term in _words(text)}
        self._weights |= {term: 1.0 for text in wanted for term in _words(text)}

    @classmethod
    def to(cls, situation: Situation) -> Relevance:
        inputs = (words for each in situation.inputs for words in (each.name, each.description))
        return cls(
            (situation.part.text, *situation.hints[-2:]),
            (situation.goal, situation.task, situation.criterion or "", *inputs),
        )

    def scores(self, texts: Sequence[str]) -> list[float]:
        """Up to about 1 for each wanted word. One that most lines have counts for little."""
        said = [_words(text) for text in texts]
        shared = [words & self._weights.keys() for words in said]
        lines_with = Counter(term for words in shared for term in words)
        rarity = {term: math.log(1 + len(texts) / n, 1 + len(texts)) for term, n in lines_with.items()}
        return [
            sum(self._weights[term] * rarity[term] for term in hits) * (0.7 + 0.3 * len(hits) / len(words))
            if hits
            else 0.0
            for hits, words in zip(shared, said, strict=True)
        ]
