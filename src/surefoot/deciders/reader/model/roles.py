"""Finds the likeliest ways to give every word a role. The network's scores form a linear-chain CRF."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from surefoot.deciders.reader.model.shapes import ROLES
from surefoot.deciders.reader.model.words import Word

Floats = NDArray[np.floating]

# Tag 0 is glue. Then each role has a tag that begins a span, and one that continues it.
TAGS = 1 + 2 * len(ROLES)
IMPOSSIBLE = -1e4
_BEAM = 10
_NEGLIGIBLE = 0.004  # as a share of the best


class Run(NamedTuple):
    """A span, counted in words."""

    role: str
    start: int
    end: int


class Tagging(NamedTuple):
    runs: tuple[Run, ...]
    probability: float


def begins(role: str) -> int:
    return 1 + 2 * ROLES.index(role)


def forbidden_transitions() -> Floats:
    """A span is continued only from within itself. The last row is for the first word."""
    scores = np.zeros((TAGS + 1, TAGS), np.float32)
    for tag in map(begins, ROLES):
        scores[:, tag + 1] = IMPOSSIBLE
        scores[tag : tag + 2, tag + 1] = 0
    return scores


def forbidden_tags(words: Sequence[Word]) -> Floats:
    """A quotation or a {name} is never glue."""
    scores = np.zeros((len(words), TAGS), np.float32)
    scores[[word.enclosed for word in words], 0] = IMPOSSIBLE
    return scores


class Chain:
    def __init__(self, scores: Floats, transitions: Floats) -> None:
        weights = np.exp(scores.astype(np.float64) - scores.max(axis=1, keepdims=True))
        moves = np.exp(transitions.astype(np.float64))
        # For each word, the probability of each of its tags given the tag before and all the words.
        self._next = np.empty((len(scores), TAGS + 1, TAGS))
        onward = np.ones(TAGS)
        for index in reversed(range(len(scores))):
            joint = moves * (weights[index] * onward)
            totals = joint.sum(axis=1) + 1e-300
            self._next[index] = joint / totals[:, None]
            onward = totals[:TAGS] / totals[:TAGS].max()

    def chances(self, role: str) -> list[float]:
        """For each word, the probability that it has the role."""
        tag, found, marginal = begins(role), [], np.eye(TAGS + 1)[TAGS]
        for step in self._next:
            marginal = marginal @ step[: len(marginal)]
            found.append(float(marginal[tag : tag + 2].sum()))
        return found

    def best(self) -> list[Tagging]:
        """Taggings that differ only in where a verb, a remark or a refusal ends are counted as one."""
        beam: list[tuple[float, int, tuple[Run, ...]]] = [(1.0, TAGS, ())]
        for index, step in enumerate(self._next):
            floor = beam[0][0] * step[beam[0][1]].max() * _NEGLIGIBLE
            longer = [
                (probability * step[last, tag], tag, _extended(runs, tag, index))
                for probability, last, runs in beam
                for tag in np.flatnonzero(step[last] * probability >= floor).tolist()
            ]
            beam = _merged(longer, by_tag=True)[:_BEAM]
        return [Tagging(runs, float(probability)) for probability, _, runs in _merged(beam, by_tag=False)]


def _extended(runs: tuple[Run, ...], tag: int, index: int) -> tuple[Run, ...]:
    if tag == 0:
        return runs
    if tag % 2:
        return (*runs, Run(ROLES[tag // 2], index, index + 1))
    return (*runs[:-1], Run(runs[-1].role, runs[-1].start, index + 1))


def _merged(
    paths: list[tuple[float, int, tuple[Run, ...]]], by_tag: bool
) -> list[tuple[float, int, tuple[Run, ...]]]:
    alike: dict[object, tuple[float, int, tuple[Run, ...]]] = {}
    for probability, tag, runs in sorted(paths, reverse=True):
        key = (by_tag and tag, *(run.role if run.role in "ax" else run for run in runs if run.role != "h"))
        total, tag, runs = alike.get(key, (0.0, tag, runs))
        alike[key] = (total + probability, tag, runs)
    return sorted(alike.values(), reverse=True)
