"""Writes the graph of the published entailment model, which is used as it is and not trained here."""

from __future__ import annotations

from math import sqrt

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from surefoot.deciders.judging.models import deberta, entailer, store
from training.export import Graph

# From the model's config.json.
_LAYERS, _HEADS, _WIDTH, _EPSILON, _MIDDLE, _ENTAILMENT = 12, 12, 768, 1e-7, 256, 0


class DebertaGraph(Graph):
    def probability(self) -> str:
        bounds = (self.constant([_MIDDLE + way * deberta.MOST_TOKENS]) for way in (-1, 1))
        table = self.node("Slice", self._weight("encoder.rel_embeddings.weight"), *bounds)
        positions, hidden = self._normal(table, "encoder"), self._normal("words", "embeddings")
        for layer in (f"encoder.layer.{index}" for index in range(_LAYERS)):
            hidden = self._residual(
                hidden, self._attend(hidden, positions, layer), f"{layer}.attention.output"
            )
            wide = self.node("Gelu", self._dense(hidden, f"{layer}.intermediate.dense"))
            hidden = self._residual(hidden, wide, f"{layer}.output")
        first = self.node("Gather", hidden, self.constant([0]))
        scores = self._dense(self.node("Gelu", self._dense(first, "pooler.dense")), "classifier")
        chances = self.node("Squeeze", self.node("Softmax", scores))
        return self.node("Gather", chances, self.constant(_ENTAILMENT))

    def _attend(self, hidden: str, positions: str, layer: str) -> str:
        """Each score is content to content, plus content to position, plus position to content."""

        def heads(rows: str, part: str) -> str:
            projected = self._dense(rows, f"{layer}.attention.self.{part}_proj")
            split = self.node("Reshape", projected, self.constant([0, _HEADS, -1]))
            return self.node("Transpose", split, perm=[1, 0, 2])

        def turned(rows: str) -> str:
            return self.node("Transpose", rows, perm=[0, 2, 1])

        def by_distance(rows: str, part: str, distances: str) -> str:
            every = self.node("MatMul", rows, turned(heads(positions, part)))
            return self.node("GatherElements", every, distances, axis=2)

        query, key, value = (heads(hidden, part) for part in ("query", "key", "value"))
        distances = self.node("Expand", "distances", self.constant([_HEADS, 1, 1]))
        scores = self.node(
            "Sum",
            self.node("MatMul", query, turned(key)),
            by_distance(query, "key", distances),
            turned(by_distance(key, "query", turned(distances))),
        )
        scaled = self.node("Div", scores, self.constant(sqrt(3 * _WIDTH / _HEADS), np.float32))
        mixed = self.node(
            "Transpose", self.node("MatMul", self.node("Softmax", scaled), value), perm=[1, 0, 2]
        )
        return self.node("Reshape", mixed, self.constant([0, -1]))

    def _weight(self, name: str) -> str:
        return self.node("Cast", name, to=TensorProto.FLOAT)

    def _dense(self, rows: str, name: str) -> str:
        return self.node("Gemm", rows, self._weight(f"{name}.weight"), self._weight(f"{name}.bias"), transB=1)

    def _normal(self, rows: str, name: str) -> str:
        weights = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self.node("LayerNormalization", rows, *weights, epsilon=_EPSILON)

    def _residual(self, hidden: str, inner: str, name: str) -> str:
        return self._normal(self.node("Add", hidden, self._dense(inner, f"{name}.dense")), name)


if __name__ == "__main__":
    graph = DebertaGraph()
    inputs = {
        "words": (TensorProto.FLOAT, ["tokens", _WIDTH]),
        "distances": (TensorProto.INT64, ["tokens", "tokens"]),
    }
    weights = deberta.network_weights(safe_open(store.fetch(entailer.MODEL)[0], framework="numpy"))
    graph.save(deberta.GRAPH, weights, inputs, graph.probability())
