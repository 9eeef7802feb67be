"""A DeBERTa-v3 classifier of sentence pairs. training/entailment.py writes its weightless graph."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from surefoot.deciders.runtime import open_network

GRAPH = Path(__file__).with_suffix(".onnx")
# Up to this distance a relative position is its own bucket, so longer pairs are not taken.
MOST_TOKENS = 128
_WORDS = "deberta.embeddings.word_embeddings.weight"


def network_weights(file: Any) -> dict[str, Any]:
    """Two thirds of the file are word vectors, of which a pair needs few, so those stay on disk."""
    names = (name for name in list(file.keys()) if name != _WORDS and name.endswith(("weight", "bias")))
    return {name.removeprefix("deberta."): file.get_tensor(name) for name in names}


class Deberta:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        spec = Tokenizer.from_file(str(tokenizer))
        spec.padding = spec.truncation = None
        self._tokenizer = spec.compile()
        file: Any = safe_open(weights, framework="numpy")
        self._words, self._weights = file.get_slice(_WORDS), network_weights(file)
        self._network = open_network(GRAPH, self._weights)

    def entailment(self, premise: str, hypothesis: str) -> float:
        """The probability that the premise implies the hypothesis; 0 for a pair too long to read whole."""
        ids = self._tokenizer.encode((premise, hypothesis)).ids
        if len(ids) > MOST_TOKENS:
            return 0.0
        words = np.concatenate([self._words[token : token + 1] for token in ids]).astype(np.float32)
        places = np.arange(len(ids), dtype=np.int64)
        distances = places[:, None] - places + MOST_TOKENS
        return float(self._network.run(None, {"words": words, "distances": distances})[0])
