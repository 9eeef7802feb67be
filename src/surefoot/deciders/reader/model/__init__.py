"""The learned model: it reads an instruction into acts, and says which label some words mean."""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from surefoot.core.errors import SetupError
from surefoot.core.task import Input
from surefoot.deciders.reader.acts import Reading, Sort

if TYPE_CHECKING:
    from surefoot.deciders.reader.model.networks import Embeddings, Tagger
    from surefoot.deciders.reader.model.ranking import Ranker

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
NAME = f"{REPOSITORY}@{REVISION[:7]}"

Loaded = TypeVar("Loaded")
_loading = threading.Lock()


class ModelMissing(SetupError):
    """The base model cannot be had. The message says how to get it."""


class Reader:
    """Cheap to make and to import: the whole process shares one model, loaded when it is first needed."""

    def __init__(self) -> None:
        self.models: list[str] = []  # names the model once it has served

    def start(self) -> None:
        """Begins loading on a thread. It downloads nothing and never raises; `read` and `fit` do both."""
        threading.Thread(target=_load_if_fetched, name="surefoot-reader").start()

    def load(self) -> None:
        """Gets everything ready now, with the download if there has been none."""
        _loaded(_tagger)
        _loaded(_ranker)

    def read(self, text: str, labels: Collection[str] = (), inputs: Sequence[Input] = ()) -> list[Reading]:
        """The best readings, likeliest first, and at least one. `labels` are the names on screen."""
        tagger = _loaded(_tagger)
        self.models[:] = [NAME]
        return tagger.read(text, labels, inputs)

    def fit(self, sort: Sort, words: str, labels: Sequence[str]) -> list[float]:
        """The probability that each label fits. Several may, and all are low when none does."""
        ranker = _loaded(_ranker)
        self.models[:] = [NAME]
        return ranker.fit(sort, words, labels)

    def similarities(self, query: str, texts: Sequence[str]) -> list[float]:
        """The cosine of each text with the query."""
        if not texts:
            return []
        wanted, *vectors = _loaded(_ranker).label_vectors([query, *texts])
        self.models[:] = [NAME]
        return [float(each @ wanted) for each in vectors]


def fit_if_fetched(words: str, labels: Sequence[str]) -> list[float]:
    """How well each control's label means the words, for work that must need no download. Else zeros."""
    from surefoot.deciders.reader.model import store

    if store.is_fetched():
        with suppress(ModelMissing):
            return Reader().fit("control", words, labels)
    return [0.0] * len(labels)


def _loaded(load: Callable[[], Loaded]) -> Loaded:
    with _loading:
        try:
            return load()
        except ModelMissing:
            raise
        except Exception as error:  # The libraries' errors for a damaged file share no narrower class.
            from surefoot.deciders.reader.model import store

            raise ModelMissing(
                f"The reader's model could not be loaded ({type(error).__name__}); "
                f"delete its folders in {store.cache()} and run `surefoot fetch`."
            ) from error


def _load_if_fetched() -> None:
    from surefoot.deciders.reader.model import store

    if store.is_fetched():
        with suppress(ModelMissing):
            Reader().load()


@cache
def _embeddings() -> Embeddings:
    from surefoot.deciders.reader.model.networks import Embeddings

    return Embeddings()


@cache
def _tagger() -> Tagger:
    from surefoot.deciders.reader.model.networks import Tagger

    return Tagger(_embeddings())


@cache
def _ranker() -> Ranker:
    from surefoot.deciders.reader.model.ranking import Ranker

    return Ranker(_embeddings())
