"""Trains the network that puts a user's words near the labels that fit them, then calibrates it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from opencc import OpenCC
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from surefoot.deciders.reader.model import ranking
from surefoot.deciders.reader.model.base import WIDTH
from surefoot.deciders.reader.model.networks import Embeddings
from surefoot.deciders.reader.model.ranking import SORTS, phrase_ids
from surefoot.language.text import fold, has_han
from training import evaluation, export, labels
from training.corpus import Case
from training.encoder import Encoder, optimise
from training.meanings import Meanings

LAYERS, FROZEN, RANK = 12, 6, 24
_CASES, _MEANINGS, _TRANSLATIONS, _RATE = 20, 24, 6, 3e-3
_SHARPNESS, _THRESHOLD = 10.0, 0.5  # a cosine above the threshold is to mean that the label fits
_ALIKE = 0.55  # the cosine of two labels that may mean the same
_SET_ASIDE = 0.1  # of the cases, for calibration
_STRANGERS = 15  # labels of other cases that calibration adds to each, since real screens are fuller


class Ranker(nn.Module):
    def __init__(self, embeddings: Embeddings) -> None:
        super().__init__()
        self.encoder = Encoder(LAYERS, RANK, FROZEN)
        self.sorts = nn.Parameter(torch.zeros(len(SORTS), WIDTH))
        self._vocabulary = embeddings.vocabulary

    def loss(self, cases: Sequence[Case]) -> Tensor:
        texts = list(dict.fromkeys(fold(label) for case in cases for label in (*case.fitting, *case.others)))
        vectors = self._vectors(
            [case.words for case in cases] + texts, [SORTS.index(case.sort) for case in cases]
        )
        logits = (vectors[: len(cases)] @ vectors[len(cases) :].T - _THRESHOLD) * _SHARPNESS
        fits, unfit = (
            torch.tensor([[text in own for text in texts] for own in map(set, groups)])
            for groups in zip(
                *((map(fold, case.fitting), map(fold, case.others)) for case in cases), strict=True
            )
        )
        # Another case's label may fit too. It counts for less, and for nothing if it is like one that fits.
        shown = vectors[len(cases) :].detach()
        alike = fits.float() @ (shown @ shown.T > _ALIKE).float() > 0
        unknown = torch.where(alike | ~fits.any(1, keepdim=True), -1e4, -2.5)
        against = logits.masked_fill(fits, -1e4) + torch.where(unfit, 0.0, unknown)
        ranked = functional.softplus(against.logsumexp(1, keepdim=True) - logits)
        found = ((ranked + 0.5 * functional.softplus(-logits)) * fits).sum(1) / fits.sum(1).clamp(min=1)
        return (found + 0.5 * functional.softplus(against.logsumexp(1))).mean()

    def _vectors(self, texts: Sequence[str], sorts: list[int]) -> Tensor:
        """The first texts are the users' words, one for each of `sorts`."""
        rows = [torch.tensor(phrase_ids(text, self._vocabulary)) for text in texts]
        ids = pad_sequence(rows, batch_first=True, padding_value=-1)
        vectors = self.encoder.table[ids]
        vectors[: len(sorts), 0] += self.sorts[sorts]
        return functional.normalize(self.encoder(vectors, ids >= 0).sum(1), dim=1)


def train(folder: Path, steps: int, cases: Sequence[Case]) -> None:
    torch.manual_seed(0)
    random, embeddings = Random(0), Embeddings()
    shuffled = random.sample(list(cases), len(cases))
    cut = int(len(cases) * _SET_ASIDE)
    model = Ranker(embeddings)
    optimise(model, lambda: map(model.loss, _batches(shuffled[cut:], random)), steps, _RATE)
    export.ranker(folder, model.encoder.trained(), {"sorts": model.sorts})
    calibration = _calibration(ranking.Ranker(embeddings, folder), shuffled[:cut], random)
    export.ranker(folder, model.encoder.trained(), {"sorts": model.sorts, "calibration": calibration})
    evaluation.report_ranker(
        ranking.Ranker(embeddings, folder), shuffled[:cut], "The ranker, on the cases set aside"
    )


def _batches(cases: Sequence[Case], random: Random) -> Iterator[list[Case]]:
    pairs = [pair for pair in labels.translations() if len(pair[0].split()) <= 3 and len(pair[1]) <= 8]
    other_language: dict[str, list[str]] = {}
    for english, chinese in pairs:
        other_language.setdefault(fold(english), []).append(chinese)
        other_language.setdefault(fold(chinese), []).append(english)
    traditional, meanings = OpenCC("s2twp").convert, Meanings()

    def translated(text: str) -> str:
        return random.choice(other_language.get(fold(text), [text]))

    def varied(case: Case) -> Case:
        draw = random.random()
        if draw < 0.2:
            case = case._replace(
                fitting=tuple(map(translated, case.fitting)), others=tuple(map(translated, case.others))
            )
        elif draw < 0.3:
            case = case._replace(words=translated(case.words))
        elif draw < 0.4 and has_han(case.words):
            case = case._replace(words=traditional(case.words))
        elif draw > 0.92 and case.fitting:
            case = case._replace(words=random.choice(case.fitting))
        return case

    while True:
        shuffled = random.sample(list(cases), len(cases))
        for start in range(0, len(shuffled) - _CASES, _CASES):
            turned = (random.sample(pair, 2) for pair in random.sample(pairs, _TRANSLATIONS))
            yield [
                *map(varied, shuffled[start : start + _CASES]),
                *(meanings.case(random) for _ in range(_MEANINGS)),
                *(Case(random.choice(SORTS), words, (label,), ()) for words, label in turned),
            ]


def _calibration(ranker: ranking.Ranker, cases: Sequence[Case], random: Random) -> Tensor:
    """Fits a logistic regression on cases that the network has not seen."""
    rows, targets, weights = [], [], []
    for case in cases:
        pool = [label for each in cases if each.sort == case.sort for label in each.others]
        strangers = random.sample(pool, min(len(pool), _STRANGERS)) if case.fitting else []
        if strangers:
            likeness = (
                np.array(ranker.label_vectors(strangers)) @ np.array(ranker.label_vectors(case.fitting)).T
            )
            strangers = [label for label, row in zip(strangers, likeness, strict=True) if row.max() < _ALIKE]
        variants = [(case, 1.0)]
        if case.fitting:
            variants += [(case._replace(fitting=()), 0.25), (case._replace(words=case.fitting[0]), 0.25)]
        for variant, weight in variants:
            texts = [*variant.fitting, *variant.others, *strangers]
            rows.append(ranker.evidence(variant.sort, variant.words, texts))
            targets += [index < len(variant.fitting) for index in range(len(texts))]
            # A stranger is not known to be wrong.
            weights += [weight] * (len(texts) - len(strangers)) + [weight / 3] * len(strangers)
    evidence, target, weight = (torch.tensor(each).float() for each in (np.vstack(rows), targets, weights))
    coefficients = torch.zeros(evidence.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS([coefficients], max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = functional.binary_cross_entropy_with_logits(
            evidence @ coefficients, target, weight, reduction="sum"
        )
        value = value + 0.02 * coefficients.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    return coefficients
