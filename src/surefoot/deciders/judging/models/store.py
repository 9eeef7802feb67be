"""A model's files: from the Hugging Face cache, or downloaded into it once."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar, cast

from surefoot.deciders.downloads import Unavailable, require_online

Loaded = TypeVar("Loaded")

_PROBE_SECONDS = 5.0


class Pinned(NamedTuple):
    repository: str
    revision: str
    files: tuple[str, ...]
    megabytes: int
    purpose: str

    @property
    def name(self) -> str:
        return f"{self.repository}@{self.revision[:7]}"


def fetch(model: Pinned) -> list[Path]:
    """The paths of the model's files. Once they are cached, this uses no network."""
    # Otherwise the hub's client reports on the program that calls it.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import try_to_load_from_cache

    cached = [try_to_load_from_cache(model.repository, file, revision=model.revision) for file in model.files]
    paths = [Path(path) for path in cached if isinstance(path, str)]
    if len(paths) == len(cached):
        return paths
    require_online()
    return _download(model)


def _download(model: Pinned) -> list[Path]:
    from httpx2 import HTTPError
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    try:
        # A download retries for a long time, so a dead network is found out first.
        address = hf_hub_url(model.repository, model.files[-1], revision=model.revision)
        get_hf_file_metadata(address, token=False, timeout=_PROBE_SECONDS)
        print(
            f"Downloading {model.repository} ({model.megabytes} MB, once) to {model.purpose}.",
            file=sys.stderr,
        )
        return [
            Path(hf_hub_download(model.repository, file, revision=model.revision, token=False))
            for file in model.files
        ]
    except (OSError, HTTPError) as error:
        raise Unavailable(f"it could not be downloaded ({type(error).__name__})") from error


@cache
def _load_once(model: Pinned, load: Callable[..., object]) -> object:
    try:
        return load(*fetch(model))
    except Unavailable as reason:
        return reason


class OnDemand(Generic[Loaded]):
    """One user of a model that the whole process shares, with the record of whether it served."""

    def __init__(self, model: Pinned, load: Callable[..., Loaded]) -> None:
        self._model = model
        self._load = load
        self.models: list[str] = []
        self.notes: list[str] = []

    def get(self) -> Loaded | None:
        loaded = _load_once(self._model, self._load)
        if isinstance(loaded, Unavailable):
            model = self._model
            self.notes[:] = [f"Ran without {model.repository}, which helps to {model.purpose}: {loaded}."]
            return None
        self.models[:] = [self._model.name]
        return cast("Loaded", loaded)
