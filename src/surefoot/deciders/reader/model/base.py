"""Gets the part of the base model that the reader uses, from the hub or from a folder."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from surefoot.deciders.downloads import Unavailable
from surefoot.deciders.reader.model import REPOSITORY, REVISION
from surefoot.language.text import fold, has_han

Tensors = dict[str, NDArray[Any]]
Progress = Callable[[int], None]

FILES = (_WEIGHTS, _TOKENIZER) = ("model.safetensors", "tokenizer.json")
WIDTH = 384

# The table of word pieces is four fifths of the file. It runs from common pieces to rare ones, and ends with
# single characters. The rare ones added nothing to the ranker, so they are not downloaded.
_COMMON, _CHARACTERS, _PIECES = 120_000, 243_000, 250_002
_TABLE_START, _ROW_BYTES = 819_136, WIDTH * 4
_RANGES = (
    (_TOKENIZER, 0, 9_081_518),
    (_WEIGHTS, 0, _TABLE_START + _COMMON * _ROW_BYTES),
    (_WEIGHTS, _TABLE_START + _CHARACTERS * _ROW_BYTES, 470_641_600),
)
BYTES = sum(end - start for _, start, end in _RANGES)
_SHA256 = "33c2ac9053c6b18a1ba30057b53049c1a650fb553acec03173f6049013aab8f3"
_CHUNK_BYTES = 1 << 20
_TIMEOUT_SECONDS = 15.0
_ATTEMPTS = 3


def get(folder: Path | None, scratch: Path, progress: Progress) -> Tensors:
    """With no folder it downloads. The bytes go through the scratch folder, so that memory stays small."""
    digest = hashlib.sha256()
    for name, start, end in _RANGES:
        (scratch / name).touch()
        with (scratch / name).open("r+b") as copy:
            copy.seek(start)
            for chunk in _read(folder / name, start, end) if folder else _download(name, start, end):
                copy.write(chunk)
                digest.update(chunk)
                progress(len(chunk))
    if digest.hexdigest() != _SHA256:
        raise Unavailable(f"the files {f'in {folder}' if folder else 'received'} are not those of that model")
    return _prune(scratch)


def _read(path: Path, start: int, end: int) -> Iterator[bytes]:
    if not path.is_file():
        raise Unavailable(f"{path} is missing")
    with path.open("rb") as file:
        file.seek(start)
        for position in range(start, end, _CHUNK_BYTES):
            yield file.read(min(_CHUNK_BYTES, end - position))


def _download(name: str, start: int, end: int) -> Iterator[bytes]:
    """A transfer that breaks off goes on from where it was."""
    from httpx2 import HTTPError, InvalidURL

    for attempt in range(1, _ATTEMPTS + 1):
        before = start
        try:
            with _request(name, start, end) as (chunks, position):
                for chunk in chunks:
                    wanted = chunk[max(0, start - position) : end - position]
                    position += len(chunk)
                    start += len(wanted)
                    yield wanted
                    if start == end:
                        return
        except (HTTPError, InvalidURL) as error:
            if start == before or attempt == _ATTEMPTS:
                raise Unavailable(f"it could not be downloaded ({type(error).__name__})") from error


@contextmanager
def _request(name: str, start: int, end: int) -> Iterator[tuple[Iterator[bytes], int]]:
    """The body, and where in the file it starts: a mirror may answer with the whole file."""
    import httpx2

    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    address = f"{hub}/{REPOSITORY}/resolve/{REVISION}/{name}"
    headers = {"Range": f"bytes={start}-{end - 1}", "Accept-Encoding": "identity"}
    with httpx2.stream(
        "GET", address, headers=headers, follow_redirects=True, timeout=_TIMEOUT_SECONDS
    ) as reply:
        if not reply.is_success:
            raise Unavailable(f"the hub answered {reply.status_code}")
        yield reply.iter_bytes(), start if reply.status_code == 206 else 0


def _prune(folder: Path) -> Tensors:
    from safetensors import safe_open

    with safe_open(folder / _WEIGHTS, "numpy") as file:
        names = [name for name in file.keys() if name.startswith(("encoder.", "embeddings."))]  # noqa: SIM118
        tensors = {
            name: file.get_tensor(name).astype(np.float16)
            for name in names
            if not name.endswith(("word_embeddings.weight", "position_ids"))
        }
    vocabulary = json.loads((folder / _TOKENIZER).read_bytes())["model"]["vocab"]
    rows = _rows([piece for piece, _ in vocabulary])
    table = np.memmap(folder / _WEIGHTS, np.float32, "r", _TABLE_START, (_PIECES, WIDTH))
    ids = np.array(list(rows.values()))
    blocks = [quantise(table[block], 127) for block in np.array_split(ids, 16)]
    return tensors | {
        "table": np.concatenate([values for values, _ in blocks]),
        "table.scale": np.concatenate([scales for _, scales in blocks]),
        "pieces": np.frombuffer("\n".join(rows).encode(), np.uint8),
        "scores": np.array([vocabulary[row][1] for row in ids], np.float32),
    }


def _rows(pieces: list[str]) -> dict[str, int]:
    """Text is folded before it is cut, so "Paris" stands in for "paris" where the model has only that."""
    rows: dict[str, int] = {}
    for row in (*range(_COMMON), *range(_CHARACTERS, _PIECES)):
        piece = pieces[row]
        if len(piece) == 1 or piece.lstrip("▁").isascii() or has_han(piece):
            if (folded := fold(piece)) and (folded == piece or folded not in rows):
                rows[folded] = row
    return rows


def quantise(matrix: NDArray[Any], largest: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Small integers, and a scale for each row."""
    scales = (np.abs(matrix).max(axis=1).clip(min=1e-8) / largest).astype(np.float32)
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales
