"""Scores the spans' types and how each two are related. Training runs this same code on torch tensors."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from surefoot.deciders.reader.model.roles import TAGS, Run
from surefoot.deciders.reader.model.shapes import ROLES, TYPES

WIDTH, BREAKS, DISTANCES, VERBS = 96, 8, 17, 4
# The network gives each word these scores, in this order: tags, types, breaks between clauses, and links.
_BREAKS_START = TAGS + len(TYPES)
_LINKS_START = _BREAKS_START + BREAKS
OUTPUTS = _LINKS_START + 4 * WIDTH


class Layout(NamedTuple):
    """Where the spans of acts are. Each array has a row for each span."""

    inside: Any  # weights that average a span's words
    before: Any  # 1 for each word up to a span's first
    roles: Any
    distances: Any  # in spans, to each other span
    verbs: Any  # how many verbs begin on the way to each other span


class Links(NamedTuple):
    """Logits. Each but the first is indexed by two spans, and 0 is the score of having no link."""

    types: Any
    joins: Any  # the span is in the same act as that earlier span
    precedes: Any  # the span's act is done before the act of that earlier span
    fills: Any  # the span is the value of that field


def layout(runs: Sequence[Run], words: int) -> Layout:
    starts, ends = (np.array([run[column] for run in runs], int)[:, None] for column in (1, 2))
    places, order = np.arange(words), np.arange(len(runs))
    verbs = np.cumsum([run.role in "ac" for run in runs], dtype=int)
    return Layout(
        (((places >= starts) & (places < ends)) / (ends - starts)).astype(np.float32),
        (places <= starts).astype(np.float32),
        np.array([ROLES.index(run.role) for run in runs], int),
        (order[:, None] - order + DISTANCES // 2).clip(0, DISTANCES - 1),
        abs(verbs[:, None] - verbs).clip(max=VERBS - 1),
    )


def score(head: Mapping[str, Any], outputs: Any, spans: Layout) -> Links:
    pooled = spans.inside @ outputs
    vectors = pooled[..., _LINKS_START:] + head["roles"][spans.roles]
    one, other, left, right = (vectors[..., part * WIDTH : (part + 1) * WIDTH] for part in range(4))
    breaks = spans.before @ outputs[..., _BREAKS_START:_LINKS_START].clip(min=0)
    between = abs(breaks[..., :, None, :] - breaks[..., None, :, :])
    hidden = (
        one[..., :, None, :]
        + other[..., None, :, :]
        + left[..., :, None, :] * right[..., None, :, :]
        + (between / (1 + between)) @ head["breaks"]
        + head["distances"][spans.distances]
        + head["verbs"][spans.verbs]
    )
    scores = hidden.clip(min=0) @ head["links"]
    types = pooled[..., TAGS:_BREAKS_START] + head["types"][spans.roles]
    return Links(types, scores[..., 0], scores[..., 1], scores[..., 2])
