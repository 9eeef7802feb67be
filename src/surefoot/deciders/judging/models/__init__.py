"""The models that the judge may ask. Each is fetched and loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.deciders.judging.models.entailer import Entailer
from surefoot.deciders.reader.model import ModelMissing, Reader


class Models:
    """The judge can do without either, and then says so in its notes."""

    def __init__(self) -> None:
        self._reader, self._entailer = Reader(), Entailer()
        self._missing: list[str] = []

    @property
    def models(self) -> list[str]:
        return self._reader.models + self._entailer.models

    @property
    def notes(self) -> list[str]:
        return self._missing + self._entailer.notes

    def similarities(self, query: str, texts: Sequence[str]) -> list[float] | None:
        """Good for ranking, and no proof that any of them fits."""
        try:
            return None if self._missing else self._reader.similarities(query, texts)
        except ModelMissing as missing:
            self._missing = [f"Ran without the reader's model. {missing}"]
            return None

    def entailment(self, premise: str, hypothesis: str) -> float | None:
        return self._entailer.probability(premise, hypothesis)
