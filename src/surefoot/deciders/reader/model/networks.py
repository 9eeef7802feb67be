"""Runs the two networks, which are adapters of one base model, on onnxruntime."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from surefoot.core.task import Input
from surefoot.deciders.reader.acts import Reading, Span
from surefoot.deciders.reader.model import store
from surefoot.deciders.reader.model.decoding import decode
from surefoot.deciders.reader.model.pieces import Vocabulary
from surefoot.deciders.reader.model.roles import Floats
from surefoot.deciders.reader.model.words import encode, split
from surefoot.deciders.runtime import open_network

_POSITIONS = 512  # the base model's limit


class Embeddings:
    def __init__(self) -> None:
        with safe_open(store.base_file(), "numpy") as file:
            self._table, self._scales = file.get_tensor("table"), file.get_tensor("table.scale")
            pieces = file.get_tensor("pieces").tobytes().decode().split("\n")
            self.vocabulary = Vocabulary(pieces, file.get_tensor("scores").tolist())

    def of(self, ids: Any) -> Floats:
        vectors: Floats = self._table[ids] * self._scales[ids][..., None]
        return vectors


class Network:
    def __init__(self, name: str, trained: Path) -> None:
        self._session = open_network(store.merged(name, trained) / store.GRAPH)
        self.head = {
            key.removeprefix("head."): tensor.astype(np.float32)
            for key, tensor in store.read_trained(trained / f"{name}.safetensors").items()
            if key.startswith("head.")
        }

    def run(self, **inputs: Any) -> Floats:
        outputs: Floats = self._session.run(None, inputs)[0]
        return outputs


class Tagger:
    def __init__(self, embeddings: Embeddings, trained: Path = store.TRAINED) -> None:
        self._embeddings = embeddings
        self._network = Network("tagger", trained)

    def read(self, text: str, labels: Collection[str] = (), inputs: Sequence[Input] = ()) -> list[Reading]:
        words = split(text)
        encoded = encode(words, self._embeddings.vocabulary, labels, inputs) if words else None
        if not encoded or len(encoded.ids) > _POSITIONS:
            return [Reading((), (Span("x", text, 0, len(text)),))]
        head = self._network.head
        outputs = self._network.run(
            vectors=(self._embeddings.of(encoded.ids) + encoded.features[encoded.owners] @ head["features"])[
                None
            ],
            firsts=np.array(encoded.firsts, np.int64),
            extras=np.hstack([self._embeddings.of(encoded.own_ids), encoded.features])[None],
        )
        return decode(text, words, outputs[:, 0], head)
