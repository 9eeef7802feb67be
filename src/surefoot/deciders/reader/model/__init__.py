"""The learned model: it reads an instruction into acts, and says which label some words mean."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from surefoot.core.errors import SetupError
from surefoot.core.task import Input
from surefoot.deciders.reader.acts import Reading, Sort


class ModelMissing(SetupError):
    """The base model cannot be had. The message says how to get it."""


class Reader:
    """Cheap to make: the whole process shares one loaded model."""

    def __init__(self) -> None:
        self.models: list[str] = []  # names the model once it has served

    def start(self) -> None:
        """Begins loading on a thread. It never raises; `read` and `fit` do."""

    def read(self, text: str, labels: Collection[str] = (), inputs: Sequence[Input] = ()) -> list[Reading]:
        """The best readings, likeliest first, and at least one. `labels` are the names on screen."""
        raise ModelMissing("This build has no trained reader.")

    def fit(self, sort: Sort, words: str, labels: Sequence[str]) -> list[float]:
        """For each label on its own, the probability that it fits. All are low when none does."""
        raise ModelMissing("This build has no trained reader.")
