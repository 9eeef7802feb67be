"""A DeBERTa-v3 classifier of sentence pairs, run in numpy straight from its published weights."""

from __future__ import annotations

import json
from functools import partial
from math import sqrt
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from threadpoolctl import ThreadpoolController
from tokenizers import Tokenizer

Array = NDArray[np.float32]

# Up to this distance a relative position is its own bucket, so longer pairs are not taken.
MOST_TOKENS = 128
_WORDS = "deberta.embeddings.word_embeddings.weight"


class Deberta:
    def __init__(self, weights: Path, tokenizer: Path, config: Path) -> None:
        settings = json.loads(config.read_text("utf-8"))
        self._heads: int = settings["num_attention_heads"]
        self._epsilon: float = settings["layer_norm_eps"]
        self._entailment: int = settings["label2id"]["entailment"]
        self._layers = [f"encoder.layer.{number}." for number in range(settings["num_hidden_layers"])]
        spec = Tokenizer.from_file(str(tokenizer))
        spec.padding = spec.truncation = None
        self._tokenizer = spec.compile()
        file: Any = safe_open(weights, framework="numpy")
        # Two thirds of the weights are word vectors, of which a pair needs few: those stay on disk.
        self._words = file.get_slice(_WORDS)
        self._weights: dict[str, Array] = {
            name.removeprefix("deberta."): file.get_tensor(name).astype(np.float32)
            for name in file.keys()  # noqa: SIM118 (it is no dict)
            if name != _WORDS
        }
        table = self._weights["encoder.rel_embeddings.weight"]
        middle = len(table) // 2
        positions = self._norm(table[middle - MOST_TOKENS : middle + MOST_TOKENS], "encoder.LayerNorm")
        # On matrices this small, threads gain little, and on a busy machine they wait for each other.
        self._one_thread = partial(ThreadpoolController().limit, limits=1)
        with self._one_thread():
            self._positions = {
                layer: (self._project(positions, layer, "query"), self._project(positions, layer, "key"))
                for layer in self._layers
            }

    def entailment(self, premise: str, hypothesis: str) -> float:
        """The probability that the premise implies the hypothesis; 0 for a pair too long to read whole."""
        ids = self._tokenizer.encode((premise, hypothesis)).ids
        if len(ids) > MOST_TOKENS:
            return 0.0
        with self._one_thread():
            return float(_softmax(self._classify(ids))[self._entailment])

    def _classify(self, ids: list[int]) -> Array:
        words = np.concatenate([self._words[token : token + 1] for token in ids]).astype(np.float32)
        hidden = self._norm(words, "embeddings.LayerNorm")
        for layer in self._layers:
            attended = self._linear(self._attend(hidden, layer), f"{layer}attention.output.dense")
            hidden = self._norm(hidden + attended, f"{layer}attention.output.LayerNorm")
            wide = _gelu(self._linear(hidden, f"{layer}intermediate.dense"))
            hidden = self._norm(
                hidden + self._linear(wide, f"{layer}output.dense"), f"{layer}output.LayerNorm"
            )
        return self._linear(_gelu(self._linear(hidden[0], "pooler.dense")), "classifier")

    def _attend(self, hidden: Array, layer: str) -> Array:
        """Each score is content to content, plus content to position, plus position to content."""
        query, key, value = (self._project(hidden, layer, part) for part in ("query", "key", "value"))
        position_query, position_key = self._positions[layer]
        places = np.arange(len(hidden))
        distances = (places[:, None] - places + MOST_TOKENS)[None]
        scores = query @ key.mT
        scores += np.take_along_axis(query @ position_key.mT, distances, axis=2)
        scores += np.take_along_axis(key @ position_query.mT, distances.mT, axis=2).mT
        mixed = _softmax(scores / sqrt(3 * query.shape[-1])) @ value
        return mixed.transpose(1, 0, 2).reshape(len(hidden), -1)

    def _project(self, rows: Array, layer: str, part: str) -> Array:
        projected = self._linear(rows, f"{layer}attention.self.{part}_proj")
        return projected.reshape(len(rows), self._heads, -1).transpose(1, 0, 2)

    def _linear(self, rows: Array, name: str) -> Array:
        return rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, rows: Array, name: str) -> Array:
        centred = rows - rows.mean(axis=-1, keepdims=True)
        scaled: Array = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + self._epsilon)
        return scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _gelu(x: Array) -> Array:
    result: Array = 0.5 * x * (1 + np.tanh(sqrt(2 / np.pi) * (x + 0.044715 * x * x * x)))
    return result


def _softmax(x: Array) -> Array:
    powers = np.exp(x - x.max(axis=-1, keepdims=True))
    result: Array = powers / powers.sum(axis=-1, keepdims=True)
    return result
