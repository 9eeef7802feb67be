"""Says how likely each label is to be what some words mean."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import get_args

import numpy as np

from surefoot.deciders.reader.acts import Sort
from surefoot.deciders.reader.model import store
from surefoot.deciders.reader.model.networks import Embeddings, Network
from surefoot.deciders.reader.model.pieces import END, START, Vocabulary
from surefoot.deciders.reader.model.roles import Floats
from surefoot.deciders.reader.model.words import phrase_pieces
from surefoot.language.text import has_han, same, tokens

SORTS: tuple[Sort, ...] = get_args(Sort)
_SHORTLIST = 256  # of more labels than this, only those with the nearest word pieces go through the network
_REMEMBERED = 1 << 13
_LONGEST = 14  # pieces
_BATCH = 64
_STEM = 5  # letters


def phrase_ids(text: str, vocabulary: Vocabulary) -> list[int]:
    # An icon's name, such as "more_vert", is words too.
    return [START, *phrase_pieces(text.replace("_", " "), vocabulary)[:_LONGEST], END]


class Ranker:
    def __init__(self, embeddings: Embeddings, trained: Path = store.TRAINED) -> None:
        self._embeddings = embeddings
        self._network = Network("ranker", trained)
        self._vectors: dict[str, Floats] = {}
        self._static = lru_cache(_REMEMBERED)(self._static_vector)
        self._query = lru_cache(_REMEMBERED)(self._query_vector)

    def fit(self, sort: Sort, words: str, labels: Sequence[str]) -> list[float]:
        shortlist = [label for label in dict.fromkeys(labels) if _is_legible(label)]
        if not shortlist or not words.strip():
            return [0.0] * len(labels)
        if len(shortlist) > _SHORTLIST:
            nearness = _cosines([self._static(label) for label in shortlist], self._static(words))
            shortlist = [shortlist[index] for index in np.argsort(-nearness, kind="stable")[:_SHORTLIST]]
        logits = self.evidence(sort, words, shortlist) @ self._network.head["calibration"]
        chances = dict(zip(shortlist, (1 / (1 + np.exp(-logits))).tolist(), strict=True))
        return [chances.get(label, 0.0) for label in labels]

    def evidence(self, sort: Sort, words: str, labels: Sequence[str]) -> Floats:
        """A row for each label. A logistic regression on these gives the probability."""
        cosines = _cosines(self.label_vectors(labels), self._query(sort, words))
        static = _cosines([self._static(label) for label in labels], self._static(words))
        asked, sorts = _stems(words), [each == sort for each in SORTS]
        overlaps = [
            (
                len(asked & _stems(label)) / max(1, len(asked)),
                len(asked & _stems(label)) / max(1, len(_stems(label))),
                same(words, label),
                has_han(words) != has_han(label),
                *sorts,
            )
            for label in labels
        ]
        return np.column_stack([cosines, cosines - cosines.max(), static, np.array(overlaps)])

    def _static_vector(self, text: str) -> Floats:
        ids = phrase_ids(text, self._embeddings.vocabulary)
        return _unit(self._embeddings.of(ids[1:-1] or ids).sum(axis=0))

    def _query_vector(self, sort: Sort, words: str) -> Floats:
        vectors = self._embeddings.of([phrase_ids(words, self._embeddings.vocabulary)])
        vectors[:, 0] += self._network.head["sorts"][SORTS.index(sort)]
        return _unit(self._network.run(vectors=vectors).mean(axis=1)[0])

    def label_vectors(self, labels: Sequence[str]) -> list[Floats]:
        if len(self._vectors) > _REMEMBERED:
            self._vectors = {}
        known = self._vectors
        new = {
            label: phrase_ids(label, self._embeddings.vocabulary) for label in labels if label not in known
        }
        # Labels of one length go together, so that nothing needs padding.
        for _, group in groupby(
            sorted(new, key=lambda label: len(new[label])), lambda label: len(new[label])
        ):
            alike = list(group)
            for batch in (alike[start : start + _BATCH] for start in range(0, len(alike), _BATCH)):
                hidden = self._network.run(vectors=self._embeddings.of([new[label] for label in batch]))
                known.update(zip(batch, _unit(hidden.mean(axis=1)), strict=True))
        return [known[label] for label in labels]


def _is_legible(label: str) -> bool:
    """The vocabulary keeps only English and Chinese words, so a label in another script is noise."""
    letters = [each for each in label if each.isalpha()]
    return bool(label.strip()) and (not letters or any(each.isascii() or has_han(each) for each in letters))


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit


def _cosines(vectors: Sequence[Floats], query: Floats) -> Floats:
    cosines: Floats = (np.array(vectors) * query).sum(axis=1)
    return cosines


@lru_cache(_REMEMBERED)
def _stems(text: str) -> frozenset[str]:
    return frozenset(token.removesuffix("s")[:_STEM] if token.isalpha() else token for token in tokens(text))
