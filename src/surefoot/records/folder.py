"""The folder that holds one run's artifacts. It only ever replaces files that an earlier trace lists."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from time import strftime

from surefoot.core.errors import SetupError
from surefoot.core.files import replacing

TRACE_FORMAT = "surefoot-trace"
_RUNS = Path(".surefoot", "runs")
_TRACE = "run.json"
# Screenshots and traces show whatever the app showed, so other users of the machine may not read them.
_PRIVATE_FOLDER, _PRIVATE_FILE = 0o700, 0o600


class RunFolder:
    def __init__(self, path: Path, trace_name: str = _TRACE) -> None:
        self.path = path
        self.trace_name = trace_name

    @classmethod
    def fresh(cls) -> RunFolder:
        """A new folder under .surefoot/runs."""
        with _writing(_RUNS):
            path = runs_folder() / run_name()
            path.mkdir(_PRIVATE_FOLDER)
        return cls(path)

    @classmethod
    def inside(cls, path: Path) -> RunFolder:
        """A folder of the user's choice. An earlier run's files in it make way; nothing else does."""
        with _writing(path):
            path = path.absolute()
            path.mkdir(_PRIVATE_FOLDER, parents=True, exist_ok=True)
            name = next(name for name in _numbered(_TRACE) if _make_way(path / name))
        return cls(path, name)

    def free_name(self, wanted: str) -> str:
        return next(name for name in _numbered(wanted) if not os.path.lexists(self.path / name))

    def write(self, name: str, content: bytes) -> None:
        """All or nothing: a reader, or a crash, finds the old content or the new."""
        with _writing(self.path), replacing(self.path / name) as draft:
            draft.touch(_PRIVATE_FILE)
            draft.write_bytes(content)


def runs_folder() -> Path:
    """Made if need be, and git is told to ignore it."""
    runs = _RUNS.absolute()
    if not (ignore := runs / ".gitignore").exists():
        runs.mkdir(parents=True, exist_ok=True)
        ignore.write_text("*\n")
    return runs


def run_name() -> str:
    return f"{strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


def _numbered(name: str) -> Iterator[str]:
    yield name
    stem, suffix = name.rsplit(".", 1)
    yield from (f"{stem}-{number}.{suffix}" for number in count(2))


def _make_way(trace: Path) -> bool:
    """Whether the name is free, once an earlier trace of that name and the files it lists are removed."""
    if not os.path.lexists(trace):
        return True
    try:
        earlier = json.loads(trace.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False
    if not isinstance(earlier, dict) or earlier.get("format") != TRACE_FORMAT:
        return False
    listed = earlier.get("files")
    for file in trace.parent.iterdir():
        if file == trace or (isinstance(listed, list) and file.name in listed):
            file.unlink(missing_ok=True)
    return True


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        cure = "make room there, or choose a folder with --output"
        raise SetupError(f"Cannot write the run's files in {path} ({cause}); {cure}.") from None
