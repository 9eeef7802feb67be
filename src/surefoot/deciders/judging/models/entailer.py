"""Whether one sentence implies another, in English, in Chinese or across the two."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from surefoot.deciders.judging.models.store import OnDemand, Pinned

MODEL = Pinned(
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    ("model.safetensors", "tokenizer.json"),
    megabytes=574,
    purpose="judge statements that the screen puts in other words",
)


def _load(weights: Path, tokenizer: Path) -> Callable[[str, str], float]:
    from surefoot.deciders.judging.models.deberta import Deberta

    return lru_cache(maxsize=4096)(Deberta(weights, tokenizer).entailment)


class Entailer(OnDemand[Callable[[str, str], float]]):
    def __init__(self) -> None:
        super().__init__(MODEL, _load)

    def probability(self, premise: str, hypothesis: str) -> float | None:
        """None when the model cannot be had."""
        entailment = self.get()
        return entailment(premise, hypothesis) if entailment else None
