"""Writes what was trained, and an ONNX graph with no weights in it that reads the merged ones."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file, save_file
from torch import Tensor, nn

from surefoot.deciders.reader.model import store
from surefoot.deciders.reader.model.base import WIDTH, Tensors, quantise
from training.encoder import EPSILON, HEADS

_SMALL = 4096  # a tensor with no more numbers than this is not worth quantising


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, value: Any, kind: type = np.int64) -> str:
        self.constants.append(
            numpy_helper.from_array(np.array(value, kind), f"constant{len(self.constants)}")
        )
        return self.constants[-1].name

    def encoder(self, layers: int) -> str:
        length = self.node("Shape", "vectors", start=1, end=2)
        positions = self.node("Slice", "embeddings.position_embeddings.weight", self.constant([0]), length)
        kind = self.node("Gather", "embeddings.token_type_embeddings.weight", self.constant(0))
        hidden = self._add("vectors", self.node("Add", positions, kind), "embeddings")
        for layer in (f"encoder.layer.{index}" for index in range(layers)):
            parts = [
                self._linear(hidden, f"{layer}.attention.self.{name}") for name in ("query", "key", "value")
            ]
            attended = self.node("MultiHeadAttention", *parts, num_heads=HEADS, domain="com.microsoft")
            name = f"{layer}.attention.output"
            hidden = self._add(hidden, self._linear(attended, f"{name}.dense"), name)
            wide = self.node("Gelu", self._linear(hidden, f"{layer}.intermediate.dense"))
            hidden = self._add(hidden, self._linear(wide, f"{layer}.output.dense"), f"{layer}.output")
        return hidden

    def save(
        self, path: Path, weights: Tensors, inputs: Mapping[str, tuple[int, list[Any]]], output: str
    ) -> None:
        initializers = list(self.constants)
        for name, offset, tensor in store.laid_out(weights):
            kind = helper.np_dtype_to_tensor_dtype(tensor.dtype)
            outside = TensorProto(
                name=name, dims=tensor.shape, data_type=kind, data_location=TensorProto.EXTERNAL
            )
            for key, value in {"location": store.WEIGHTS, "offset": offset, "length": tensor.nbytes}.items():
                outside.external_data.add(key=key, value=str(value))
            initializers.append(outside)
        graph = helper.make_graph(
            self.nodes,
            path.stem,
            [helper.make_tensor_value_info(name, *described) for name, described in inputs.items()],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            initializers,
        )
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=operators, ir_version=9).SerializeToString())

    def _linear(self, rows: str, name: str) -> str:
        weights = (f"{name}.weight", f"{name}.weight.scale", "", f"{name}.bias")
        return self.node("DynamicQuantizeMatMul", rows, *weights, domain="com.microsoft")

    def _add(self, one: str, other: str, name: str) -> str:
        weights = (f"{name}.LayerNorm.{part}" for part in ("weight", "bias"))
        return self.node("LayerNormalization", self.node("Add", one, other), *weights, epsilon=EPSILON)


_VECTORS = {"vectors": (TensorProto.FLOAT, ["texts", "pieces", WIDTH])}


def tagger(
    folder: Path,
    adapter: Tensors,
    head: Mapping[str, Tensor],
    extras: nn.Linear,
    memory: nn.LSTM,
    output: nn.Linear,
) -> None:
    def gates(name: str) -> Tensor:
        """Both directions, with the gates in ONNX's order."""
        both = (getattr(memory, f"{name}_l0{direction}") for direction in ("", "_reverse"))
        return torch.cat([each.chunk(4)[gate] for each in both for gate in (0, 3, 1, 2)])

    tensors = {
        "graph.extras": extras.weight.T,
        "graph.input": gates("weight_ih"),
        "graph.recurrent": gates("weight_hh"),
        "graph.gates": torch.cat([gates("bias_ih").view(2, -1), gates("bias_hh").view(2, -1)], 1),
        "graph.output": output.weight.T,
        "graph.bias": output.bias,
    }
    save(folder / "tagger.safetensors", adapter | _arrays(tensors) | _arrays(head, "head."))

    graph = Graph()
    words = graph.node("Gather", graph.encoder(int(adapter["layers"][0])), "firsts", axis=1)
    words = graph.node("Add", words, graph.node("MatMul", "extras", "graph.extras"))
    words = graph.node("Transpose", words, perm=[1, 0, 2])
    size = memory.hidden_size
    weights = [
        graph.node("Reshape", f"graph.{name}", graph.constant([2, 4 * size, -1]))
        for name in ("input", "recurrent")
    ]
    recalled = graph.node("LSTM", words, *weights, "graph.gates", direction="bidirectional", hidden_size=size)
    both = graph.node("Concat", words, graph.node("Reshape", recalled, graph.constant([0, 1, -1])), axis=2)
    scores = graph.node("Add", graph.node("MatMul", both, "graph.output"), "graph.bias")
    inputs = {
        "firsts": (TensorProto.INT64, ["words"]),
        "extras": (TensorProto.FLOAT, [1, "words", extras.in_features]),
    }
    graph.save(folder / "tagger.onnx", _merged(folder, "tagger"), _VECTORS | inputs, scores)


def ranker(folder: Path, adapter: Tensors, head: Mapping[str, Tensor]) -> None:
    save(folder / "ranker.safetensors", adapter | _arrays(head, "head."))
    graph = Graph()
    graph.save(
        folder / "ranker.onnx", _merged(folder, "ranker"), _VECTORS, graph.encoder(int(adapter["layers"][0]))
    )


def save(path: Path, tensors: Tensors) -> None:
    stored = dict(tensors)
    for name, tensor in tensors.items():
        if tensor.ndim == 2 and tensor.size > _SMALL:
            stored[name], stored[f"{name}.scale"] = quantise(tensor, 127)
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file({name: np.ascontiguousarray(tensor) for name, tensor in stored.items()}, path)


def _merged(folder: Path, name: str) -> Tensors:
    return store.merge(load_file(store.base_file()), store.read_trained(folder / f"{name}.safetensors"))


def _arrays(tensors: Mapping[str, Tensor], prefix: str = "") -> Tensors:
    return {prefix + name: tensor.detach().numpy() for name, tensor in tensors.items()}
