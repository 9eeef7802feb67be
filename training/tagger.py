"""Trains the network that gives words their roles and puts spans together into acts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from surefoot.deciders.reader.model import links, roles, store
from surefoot.deciders.reader.model.base import WIDTH, Tensors
from surefoot.deciders.reader.model.networks import Embeddings
from surefoot.deciders.reader.model.pieces import UNKNOWN, Vocabulary
from surefoot.deciders.reader.model.roles import IMPOSSIBLE, TAGS
from surefoot.deciders.reader.model.shapes import ROLES, TYPES
from surefoot.deciders.reader.model.words import FEATURES, Encoded, encode
from training import corpus, export, labels
from training.encoder import FAST, Encoder, optimise
from training.frames import Frames
from training.joining import Joiner
from training.markup import Line, Part
from training.varying import Varier

LAYERS, RANK, MEMORY = 6, 64, 160
_BATCH_WORDS, _POOL, _RATE = 560, 6000, 1.7e-3
_REPEATS, _PER_FRAME = 4, 40  # so that written lines weigh about twice as much as frames
_HIDDEN_PIECES = 0.03  # this share is replaced by the unknown piece, so that the context must tell


class Example(NamedTuple):
    encoded: Encoded
    tags: np.ndarray
    forbidden: np.ndarray
    layout: links.Layout
    parts: list[Part]  # the spans of acts
    types: tuple[str, ...]


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(LAYERS, RANK)
        self.extras = nn.Linear(WIDTH + FEATURES, WIDTH, bias=False)
        self.memory = nn.LSTM(WIDTH, MEMORY, batch_first=True, bidirectional=True)
        self.output = nn.Linear(WIDTH + 2 * MEMORY, links.OUTPUTS)
        shapes = {
            "features": (FEATURES, WIDTH),
            "transitions": (TAGS + 1, TAGS),
            "types": (len(ROLES), len(TYPES)),
            "roles": (len(ROLES), 4 * links.WIDTH),
            "breaks": (links.BREAKS, links.WIDTH),
            "distances": (links.DISTANCES, links.WIDTH),
            "verbs": (links.VERBS, links.WIDTH),
            "links": (links.WIDTH, 3),
        }
        self.head = nn.ParameterDict(
            {
                name: torch.randn(shape) * (0.005 if name == "features" else 0.1)
                for name, shape in shapes.items()
            }
        )

    def transitions(self) -> Tensor:
        return self.head["transitions"] + torch.from_numpy(roles.forbidden_transitions())

    @torch.no_grad()
    def restore(self, trained: Tensors) -> None:
        """The reverse of `export.tagger`."""
        stored = {name: torch.from_numpy(tensor) for name, tensor in trained.items()}
        stored["head.transitions"] -= torch.from_numpy(roles.forbidden_transitions())
        for name, weight in (self.encoder.updates | {f"head.{n}": w for n, w in self.head.items()}).items():
            weight.copy_(stored[name])
        self.extras.weight.copy_(stored["graph.extras"].T)
        self.output.weight.copy_(stored["graph.output"].T)
        self.output.bias.copy_(stored["graph.bias"])
        parts = (stored["graph.input"], stored["graph.recurrent"], *stored["graph.gates"].chunk(2, 1))
        for name, both in zip(("weight_ih", "weight_hh", "bias_ih", "bias_hh"), parts, strict=True):
            for direction, gates in zip(("", "_reverse"), both.reshape(2, 4, MEMORY, -1), strict=True):
                weight = getattr(self.memory, f"{name}_l0{direction}")
                weight.copy_(gates[[0, 2, 3, 1]].reshape(weight.shape))

    def loss(self, batch: Sequence[Example]) -> Tensor:
        """The examples have the same number of words."""
        outputs = self._outputs([each.encoded for each in batch])
        scores = outputs[..., :TAGS] + _padded([each.forbidden for each in batch])
        loss = _chain_loss(scores, self.transitions(), _padded([each.tags for each in batch]))
        if any(each.parts for each in batch):
            layout = links.Layout(*map(_padded, zip(*(each.layout for each in batch), strict=True)))
            loss = loss + _link_loss(links.score(self.head, outputs, layout), batch)
        return loss / _BATCH_WORDS

    def _outputs(self, batch: Sequence[Encoded]) -> Tensor:
        ids, owners, firsts, own_ids, features = (
            _padded([getattr(each, name) for each in batch])
            for name in ("ids", "owners", "firsts", "own_ids", "features")
        )
        mask = _padded([[True] * len(each.ids) for each in batch])
        rows, table = torch.arange(len(batch))[:, None], self.encoder.table
        ids = torch.where(torch.rand(ids.shape) < _HIDDEN_PIECES, UNKNOWN, ids)
        hidden = self.encoder(table[ids] + features[rows, owners] @ self.head["features"], mask)
        with torch.autocast("cpu", FAST, enabled=torch.float32 != FAST):
            words = hidden[rows, firsts] + self.extras(torch.cat([table[own_ids], features], -1))
            words = functional.dropout(words, 0.15)
            return self.output(torch.cat([words, self.memory(words)[0].float()], -1)).float()


def train(folder: Path, steps: int, lines: Sequence[Line], resume: float = 0.0) -> None:
    torch.manual_seed(bool(resume))
    model = Tagger()
    if resume:
        model.restore(store.read_trained(folder / "tagger.safetensors"))
    batches = _batches(lines, Random(steps if resume else 0))
    optimise(model, lambda: map(model.loss, batches), steps, _RATE * (resume or 1))
    head = {**model.head, "transitions": model.transitions()}
    export.tagger(folder, model.encoder.trained(), head, model.extras, model.memory, model.output)


def _batches(lines: Sequence[Line], random: Random) -> Iterator[list[Example]]:
    vocabulary = Embeddings().vocabulary
    lines = [*lines] * _REPEATS + Frames().lines(random, _PER_FRAME)
    joiner, varier = Joiner(lines, random), Varier(lines, labels.translations(), random)
    while True:
        pool = [_example(varier.vary(joiner.line()), varier, vocabulary) for _ in range(_POOL)]
        batches = []
        for length, group in groupby(sorted(filter(None, pool), key=_length), _length):
            alike = list(group)
            count = -(-len(alike) * length // _BATCH_WORDS)
            # A batch of one or two rare, long lines would cost a whole step.
            if len(alike) * length > _BATCH_WORDS / 3:
                batches += [alike[start::count] for start in range(count)]
        random.shuffle(batches)
        yield from batches


def _length(example: Example) -> int:
    return len(example.tags)


def _example(line: Line, varier: Varier, vocabulary: Vocabulary) -> Example | None:
    try:
        words, runs = corpus.aligned(line)
    except ValueError:  # A spliced label may bring a quotation mark of its own.
        return None
    tags = np.zeros(len(words), int)
    for _, run in runs:
        tags[run.start : run.end] = roles.begins(run.role) + 1
        tags[run.start] -= 1
    return Example(
        encode(words, vocabulary, varier.screen(line), varier.inputs(line)),
        tags,
        roles.forbidden_tags(words),
        links.layout([run for part, run in runs if part.act], len(words)),
        [part for part, _ in runs if part.act],
        line.types,
    )


def _padded(rows: Sequence[Any]) -> Tensor:
    arrays = [np.asarray(row) for row in rows]
    whole = np.zeros((len(arrays), *np.max([each.shape for each in arrays], axis=0)), arrays[0].dtype)
    for target, array in zip(whole, arrays, strict=True):
        target[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(whole)


def _chain_loss(scores: Tensor, transitions: Tensor, tags: Tensor) -> Tensor:
    """The negative log likelihood of the right tags, by the forward algorithm."""
    before = functional.pad(tags[:, :-1], (1, 0), value=TAGS)
    scores = scores.double().log_softmax(-1)
    right = scores.gather(2, tags[..., None]).sum() + transitions[before, tags].sum()
    weights, moves = scores.exp().unbind(1), transitions.double().exp()
    forward = moves[TAGS] * weights[0]
    for weight in weights[1:]:
        forward = (forward @ moves[:TAGS]) * weight
    return (forward.sum(1).log().sum() - right).float()


def _link_loss(scores: links.Links, batch: Sequence[Example]) -> Tensor:
    def column(of: Any) -> Tensor:
        return _padded([np.array([of(part, each) for part in each.parts], int) for each in batch])

    acts = column(lambda part, _: part.act)
    letters = column(lambda part, _: ord(part.letter or " "))
    fields, values = (column(lambda part, _, among=among: part.role in among).bool() for among in ("f", "vi"))
    real = acts > 0
    both = real[:, :, None] & real[:, None]
    same = both & (acts[:, :, None] == acts[:, None])
    earlier = both & torch.ones_like(both).tril(-1)
    first = real & ~(same & earlier).any(2)

    act_scores = (same / same.sum(2, keepdim=True).clamp(min=1)) @ scores.types
    types = column(lambda part, each: TYPES.index(each.types[part.act - 1]))
    ordered = earlier & first[:, :, None] & first[:, None]
    overtakes = (acts[:, :, None] < acts[:, None]).float()
    offered = same & values[:, :, None] & fields[:, None]
    return (
        functional.cross_entropy(act_scores[first], types[first], reduction="sum", label_smoothing=0.005)
        + functional.binary_cross_entropy_with_logits(
            scores.precedes[ordered], overtakes[ordered], reduction="sum"
        )
        + _choice_loss(scores.joins, earlier, same)
        + _choice_loss(scores.fills, offered, letters[:, :, None] == letters[:, None])
    )


def _choice_loss(scores: Tensor, offered: Tensor, right: Tensor) -> Tensor:
    """Any right choice will do. Choosing none scores 0, and is right where nothing else is."""
    right = right & offered
    chances = functional.pad(scores.masked_fill(~offered, IMPOSSIBLE), (0, 1)).log_softmax(-1)
    right = torch.cat([right, ~right.any(-1, keepdim=True)], -1)
    return -chances.masked_fill(~right, IMPOSSIBLE).logsumexp(-1).sum()
