"""Putting an emitted test in its file."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from surefoot.core.errors import SetupError
from surefoot.core.result import Result
from surefoot.records.folder import RunFolder


def save_flow(file: Path, text: str, result: Result) -> Result:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        RunFolder(file.parent).write(file.name, text.encode())
    except (OSError, SetupError):
        raise SetupError(
            f"The run passed, but {file} cannot be written; choose another --emit-flow."
        ) from None
    return replace(result, artifacts=replace(result.artifacts, flow=str(file)))
