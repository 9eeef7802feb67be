"""Sentence vectors from an ONNX encoder, each computed once."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

_LONGEST_TEXT = 200
_MOST_TOKENS = 32
_MOST_KEPT = 50_000
_BATCH = 64


class Vectors:
    def __init__(self, graph: Path, tokenizer: Path) -> None:
        # ONNX Runtime sends usage data unless this is set before it starts.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Idle threads that spin would take the cores from the browser.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.intra_op_num_threads = min(4, os.cpu_count() or 1)
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        spec = Tokenizer.from_file(str(tokenizer))
        spec.padding = None
        self._tokenizer = spec.compile()
        self._known: dict[str, NDArray[np.float32]] = {}

    def cosines(self, query: str, labels: Sequence[str]) -> list[float]:
        if len(self._known) > _MOST_KEPT:
            self._known = {}
        known = self._known
        by_length: dict[int, dict[str, list[int]]] = {}
        for text in dict.fromkeys((query, *labels)):
            if text not in known:
                *ids, end = self._tokenizer.encode(text[:_LONGEST_TEXT]).ids
                ids = [*ids[: _MOST_TOKENS - 1], end]
                by_length.setdefault(len(ids), {})[text] = ids
        # Texts of one length need no padding, which would cost as much as words do.
        for encoded in by_length.values():
            texts = list(encoded)
            for start in range(0, len(texts), _BATCH):
                batch = texts[start : start + _BATCH]
                known.update(zip(batch, self._encode([encoded[text] for text in batch]), strict=True))
        cosines: list[float] = (np.stack([known[label] for label in labels]) @ known[query]).tolist()
        return cosines

    def _encode(self, batch: list[list[int]]) -> NDArray[np.float32]:
        ids = np.array(batch, dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        pooled: NDArray[np.float32] = self._session.run(None, feed)[0].mean(axis=1)
        pooled /= np.linalg.norm(pooled, axis=1, keepdims=True)
        return pooled
