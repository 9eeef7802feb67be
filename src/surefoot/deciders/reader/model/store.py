"""The model's files in the cache: the base model, fetched once, and its merge with what we trained."""

from __future__ import annotations

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from platformdirs import user_cache_path
from safetensors.numpy import load_file, save_file

from surefoot.deciders.downloads import Unavailable, require_online
from surefoot.deciders.reader.model import REPOSITORY, REVISION, ModelMissing, base
from surefoot.deciders.reader.model.base import Tensors

TRAINED = Path(__file__).with_name("trained")
BASE, GRAPH, WEIGHTS = "base.safetensors", "graph.onnx", "weights.bin"
# With a full eight bits, the products overflow on processors that lack VNNI instructions.
_LARGEST_WEIGHT = 63
_ALIGNMENT = 64


def cache() -> Path:
    return Path(os.environ.get("SUREFOOT_CACHE") or user_cache_path("surefoot")).expanduser()


def base_file() -> Path:
    return _once(cache() / f"base-{REVISION[:7]}", _fetch) / BASE


def is_fetched() -> bool:
    return (cache() / f"base-{REVISION[:7]}" / BASE).is_file()


def merged(name: str, trained: Path = TRAINED) -> Path:
    """The folder of the network of this name, ready to run."""
    graph, adapter, source = trained / f"{name}.onnx", trained / f"{name}.safetensors", base_file()

    def build(folder: Path) -> None:
        shutil.copyfile(graph, folder / GRAPH)
        with (folder / WEIGHTS).open("wb") as file:
            for _, offset, tensor in laid_out(merge(load_file(source), read_trained(adapter))):
                file.seek(offset)
                file.write(tensor.tobytes())

    version = hashlib.sha256(graph.read_bytes() + adapter.read_bytes()).hexdigest()[:12]
    return _once(cache() / f"{name}-{version}", build)


def read_trained(path: Path) -> Tensors:
    """Large matrices are stored as small integers, with a scale for each row."""
    stored = load_file(path)
    return {
        name: tensor * stored[f"{name}.scale"][:, None] if tensor.dtype == np.int8 else tensor
        for name, tensor in stored.items()
        if not name.endswith(".scale")
    }


def merge(pretrained: Tensors, trained: Tensors) -> Tensors:
    """What a graph reads: the layers that it uses, each with its low-rank update added, and its heads."""
    tensors = {name: tensor for name, tensor in trained.items() if name.startswith("graph.")}
    used = ("embeddings.", *(f"encoder.layer.{layer}." for layer in range(int(trained["layers"][0]))))
    for name in (name for name in pretrained if name.startswith(used)):
        tensor = trained.get(name, pretrained[name]).astype(np.float32)
        if f"{name}.up" in trained:
            tensor += trained[f"{name}.up"] @ trained[f"{name}.down"]
        if name.startswith("encoder.") and tensor.ndim == 2:
            values, tensors[f"{name}.scale"] = base.quantise(tensor, _LARGEST_WEIGHT)
            tensors[name] = values.T
        else:
            tensors[name] = tensor
    return tensors


def laid_out(tensors: Tensors) -> Iterator[tuple[str, int, np.ndarray]]:
    """Each tensor with its place in the weights file, which the graph refers to."""
    offset = 0
    for name, tensor in sorted(tensors.items()):
        yield name, offset, tensor
        offset += -(-tensor.nbytes // _ALIGNMENT) * _ALIGNMENT


def _once(folder: Path, build: Callable[[Path], None]) -> Path:
    """The folder appears whole or not at all, and only one process builds it."""
    if folder.is_dir():
        return folder
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.is_dir():
                partial = folder.with_suffix(".partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                build(partial)
                partial.rename(folder)
    except OSError as error:
        raise ModelMissing(
            f"The reader's model cannot be written to {folder.parent} ({error.strerror}); "
            "set SUREFOOT_CACHE to a folder with 1 GB free."
        ) from error
    return folder


def _fetch(folder: Path) -> None:
    named = os.environ.get("SUREFOOT_MODEL_DIR")
    source = Path(named).expanduser() if named else None
    try:
        if not source:
            require_online()
        with TemporaryDirectory(dir=folder) as scratch, _progress(shown=not source) as progress:
            save_file(base.get(source, Path(scratch), progress), folder / BASE)
        # The library keeps it private, but an image is often built by one user and run by another.
        (folder / BASE).chmod(0o644)
    except Unavailable as reason:
        raise ModelMissing(
            f"Reading free wording needs the model {REPOSITORY}, but {reason}; run `surefoot fetch` with "
            f"a network, or set SUREFOOT_MODEL_DIR to a folder that holds its {' and '.join(base.FILES)}."
        ) from reason


@contextmanager
def _progress(shown: bool) -> Iterator[base.Progress]:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True, quiet=not shown, soft_wrap=True, highlight=False)
    console.print(f"Downloading {base.BYTES / 1e6:.0f} MB of {REPOSITORY}, once, to read free wording.")
    columns = (BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=base.BYTES)
        yield lambda count: bar.advance(task, count)
