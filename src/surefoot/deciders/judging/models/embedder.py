"""How close labels are in meaning to a query. Good for ranking; no proof that any of them fits."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from surefoot.deciders.judging.models.store import OnDemand, Pinned
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import term_list
from surefoot.language.text import fold, has_han

if TYPE_CHECKING:
    from surefoot.deciders.judging.models.vectors import Vectors

MODEL = Pinned(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("onnx/model_quantized.onnx", "tokenizer.json"),
    megabytes=23,
    purpose="match words by meaning",
)


def _load(graph: Path, tokenizer: Path) -> Vectors:
    from surefoot.deciders.judging.models.vectors import Vectors

    return Vectors(graph, tokenizer)


class Embedder(OnDemand["Vectors"]):
    def __init__(self) -> None:
        super().__init__(MODEL, _load)

    def similarities(self, query: str, labels: Sequence[str]) -> list[float] | None:
        """The cosine of each label with the query, or None when the model cannot be had."""
        if not labels:
            return []
        vectors = self.get()
        if vectors is None:
            return None
        texts, shares = zip(*map(_in_english, (query, *labels)), strict=True)
        cosines = vectors.cosines(texts[0], texts[1:])
        return [cosine * shares[0] * share for cosine, share in zip(cosines, shares[1:], strict=True)]


def _in_english(text: str) -> tuple[str, float]:
    """The model knows only English, so Chinese goes through the vocabulary. Also the share that it knew."""
    if not has_han(text):
        return fold(text), float(bool(text.strip()))
    english = word_lists("concepts", "en")
    found = term_list(text)
    known = [
        english.get(term[1:], (term,))[0] if term[0] == "#" else term for term in found if not has_han(term)
    ]
    return " ".join(known), len(known) / max(len(found), 1)
