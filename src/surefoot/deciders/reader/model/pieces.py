"""Cuts folded text into the base model's word pieces."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

START, END, UNKNOWN = 0, 2, 3
_LONGEST_PIECE = 16
_UNKNOWN_SCORE = -30.0


class Vocabulary:
    """A unigram tokenizer. It loads in a few milliseconds, where the library's takes most of a second."""

    def __init__(self, pieces: Sequence[str], scores: Sequence[float]) -> None:
        self._ids = dict(zip(pieces, range(len(pieces)), strict=True))
        self._scores = scores
        self.cut = lru_cache(maxsize=1 << 15)(self._cut)

    def id_of(self, piece: str) -> int:
        return self._ids.get(piece, UNKNOWN)

    def _cut(self, text: str) -> tuple[tuple[int, int], ...]:
        """The likeliest pieces, each as its id and its number of characters."""
        best = [(0.0, UNKNOWN, 0)] + [(-math.inf, UNKNOWN, 1)] * len(text)
        for end in range(1, len(text) + 1):
            best[end] = (best[end - 1][0] + _UNKNOWN_SCORE, UNKNOWN, 1)
            for start in range(max(0, end - _LONGEST_PIECE), end):
                if (piece := self._ids.get(text[start:end])) is not None:
                    best[end] = max(best[end], (best[start][0] + self._scores[piece], piece, end - start))
        pieces, end = [], len(text)
        while end:
            pieces.append(best[end][1:])
            end -= best[end][2]
        return tuple(reversed(pieces))
