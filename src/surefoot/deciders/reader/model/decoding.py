"""Turns the network's scores for each word into the best readings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

import numpy as np

from surefoot.deciders.reader.acts import Act, Reading, Span
from surefoot.deciders.reader.model import links
from surefoot.deciders.reader.model.links import Links
from surefoot.deciders.reader.model.roles import TAGS, Chain, Floats, Run, forbidden_tags
from surefoot.deciders.reader.model.shapes import TYPES, unplaced, with_shared_spans
from surefoot.deciders.reader.model.words import Word

Item = TypeVar("Item")
Group = tuple[int, ...]

_READINGS, _TAGGINGS, _BEAM = 8, 6, 4
_NEGLIGIBLE = 0.02  # as a share of the best
# A word this likely to be a condition or the like refuses every reading, so no screen can outvote it.
# It is low because doing what the user ruled out is far worse than refusing an instruction.
_REFUSING = 0.05
# People seldom write half an act, so a reading that has one is likelier to be our mistake.
_BROKEN = 0.2


def decode(text: str, words: Sequence[Word], outputs: Floats, head: Mapping[str, Floats]) -> list[Reading]:
    chain = Chain(outputs[:, :TAGS] + forbidden_tags(words), head["transitions"])
    doubts = tuple(span_of(text, words, run) for run in _likely(chain.chances("x")))
    found: dict[object, Reading] = {}
    for runs, probability in _best(chain.best(), _TAGGINGS):
        spans = [span_of(text, words, run) for run in runs]
        refused, remarks = (tuple(span for span in spans if span.role == role) for role in "xh")
        scores = links.score(head, outputs, links.layout([r for r in runs if r.role not in "xh"], len(words)))
        for acts, share in _acts([span for span in spans if span.role not in "xh"], scores):
            broken = tuple(span for act in acts for span in unplaced(act))
            if not acts and not refused:
                broken = (Span("x", text, 0, len(text)),)
            reading = Reading(acts, refused or doubts or broken, remarks, probability * share)
            key = (bool(reading.refused), meaning(reading))
            if known := found.get(key):
                reading = replace(known, probability=known.probability + reading.probability)
            found[key] = reading
    return _ranked(list(found.values()))


def meaning(reading: Reading) -> object:
    """What two readings share if they would be carried out alike."""
    return tuple(
        (act.type, frozenset(span for span in act.spans if span.role != "a"), frozenset(act.pairs))
        for act in reading.acts
    )


def span_of(text: str, words: Sequence[Word], run: Run) -> Span:
    quoted = run.end - run.start == 1 and words[run.start].is_quotation
    start, end = words[run.start].start + quoted, words[run.end - 1].end - quoted
    return Span(run.role, text[start:end], start, end, quoted)


def _likely(chances: list[float]) -> Iterator[Run]:
    for likely, group in groupby(range(len(chances)), key=lambda index: chances[index] >= _REFUSING):
        if likely:
            indexes = list(group)
            yield Run("x", indexes[0], indexes[-1] + 1)


def _ranked(readings: list[Reading]) -> list[Reading]:
    weights = [_BROKEN if each.refused and each.refused[0].role != "x" else 1.0 for each in readings]
    total = 1 - sum(each.probability * (1 - weight) for each, weight in zip(readings, weights, strict=True))
    weighed = [
        replace(each, probability=min(1.0, each.probability * weight / total))
        for each, weight in zip(readings, weights, strict=True)
    ]
    return sorted(weighed, key=lambda each: -each.probability)[:_READINGS]


def _best(options: Sequence[tuple[Item, float]], count: int = _BEAM) -> list[tuple[Item, float]]:
    ranked = sorted(options, key=lambda option: -option[1])[:count]
    return [option for option in ranked if option[1] >= ranked[0][1] * _NEGLIGIBLE]


def _softmax(logits: Floats) -> list[float]:
    weights = np.exp(logits - logits.max())
    shares: list[float] = (weights / weights.sum()).tolist()
    return shares


def _acts(spans: list[Span], scores: Links) -> Iterator[tuple[tuple[Act, ...], float]]:
    for groups, share in _groupings(len(spans), scores):
        groups, in_order = _ordered(groups, scores)
        beam: list[tuple[tuple[Act, ...], float]] = [((), share * in_order)]
        for group in groups:
            pairs, paired = _pairs(group, spans, scores)
            chances = _softmax(scores.types[list(group)].mean(axis=0))
            options = [
                (Act(kind, tuple(spans[index] for index in group), pairs), chance * paired)
                for kind, chance in _best(list(zip(TYPES, chances, strict=True)))
            ]
            beam = _best(
                [((*acts, act), so_far * chance) for acts, so_far in beam for act, chance in options]
            )
        yield from ((with_shared_spans(acts), probability) for acts, probability in beam)


def _groupings(count: int, scores: Links) -> list[tuple[tuple[Group, ...], float]]:
    """Each span joins the act of an earlier span, or starts one."""
    beam: list[tuple[tuple[Group, ...], float]] = [((), 1.0)]
    for index in range(count):
        *joins, starts = _softmax(np.append(scores.joins[index, :index], 0.0))
        options = [((*groups, (index,)), so_far * starts) for groups, so_far in beam]
        options += [
            ((*groups[:at], (*group, index), *groups[at + 1 :]), so_far * sum(joins[each] for each in group))
            for groups, so_far in beam
            for at, group in enumerate(groups)
        ]
        beam = _best(options)
    return beam


def _ordered(groups: tuple[Group, ...], scores: Links) -> tuple[tuple[Group, ...], float]:
    """The acts by how many others each comes after, and how sure that order is at its weakest."""
    firsts = [group[0] for group in groups]
    overtakes = np.tril(1 / (1 + np.exp(-scores.precedes[np.ix_(firsts, firsts)].clip(-30, 30))), -1)
    comes_first = overtakes + np.triu(1 - overtakes.T, 1)
    order = np.argsort(comes_first.sum(axis=0), kind="stable").tolist()
    chances = (comes_first[one, other] for at, one in enumerate(order) for other in order[at + 1 :])
    return tuple(groups[index] for index in order), float(min(chances, default=1.0))


def _pairs(
    group: Group, spans: list[Span], scores: Links
) -> tuple[tuple[tuple[Span | None, Span], ...], float]:
    fields = [index for index in group if spans[index].role == "f"]
    values = [index for index in group if spans[index].role in "vi"]
    if len(fields) == len(values) == 1:
        return ((spans[fields[0]], spans[values[0]]),), 1.0
    pairs, probability = [], 1.0
    for value in values:
        chances = _softmax(np.append(scores.fills[value, fields], 0.0))
        best = int(np.argmax(chances))
        pairs.append((spans[fields[best]] if best < len(fields) else None, spans[value]))
        probability *= chances[best]
    return tuple(pairs), probability
