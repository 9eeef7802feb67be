"""--emit-flow: a run that passed, written down as a regression test."""

from __future__ import annotations

from pathlib import Path

from surefoot.api.emitting.maestro import MaestroEmitter
from surefoot.api.emitting.playwright import PlaywrightEmitter
from surefoot.api.emitting.recorded import SurefootEmitter
from surefoot.api.options import Options
from surefoot.api.recordings import RecordingFile
from surefoot.core.protocols import Scriptable
from surefoot.core.task import Input

Emitter = MaestroEmitter | PlaywrightEmitter | SurefootEmitter


def choose_emitter(
    file: Path,
    surface: object,
    options: Options,
    store: RecordingFile,
    inputs: tuple[Input, ...],
    *,
    is_first_run: bool,
) -> Emitter:
    if file.suffix.lower() != ".py":
        return MaestroEmitter(file, surface, options, inputs, is_first_run=is_first_run)
    if isinstance(surface, Scriptable):
        return PlaywrightEmitter(file, surface, options, store, is_first_run=is_first_run)
    return SurefootEmitter(file, options, store)
