"""A run on a phone or the desktop as a pytest test on our own API, with its recording beside it."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from surefoot.api.emitting.saving import save_flow
from surefoot.api.options import Options
from surefoot.api.recordings import RecordingFile
from surefoot.core.result import Result
from surefoot.core.task import Task
from surefoot.records.flows import surefoot_test
from surefoot.records.recording import read_recording, write_recording
from surefoot.replay.route import RouteBuilder
from surefoot.safety.redaction import Redactor


class SurefootEmitter:
    builder: RouteBuilder | None = None

    def __init__(self, file: Path, options: Options, store: RecordingFile) -> None:
        self._file, self._options, self._store = file.absolute(), options, store
        self._recording = self._file.with_suffix(".recording.json")
        read_recording(self._recording)  # raises if some other file has that name

    def emit(self, result: Result, task: Task, redactor: Redactor) -> Result:
        if not result:
            return result
        options, blanks = self._options, self._store.blanks
        recording = self._store.recorder.recording(task)
        opener, names = "desktop", ["app", "window"]
        if options.device:
            opener, names = "mobile", ["device", "app_id", "relaunch", "clear_state"]
        target = {name: getattr(options, name) for name in names}
        result = save_flow(
            self._file, surefoot_test.write_test(task, opener, target, self._recording.name, blanks), result
        )
        # The test passes a quoted password as one more input.
        write_recording(self._recording, replace(recording, inputs=tuple(sorted(blanks.values))))
        return result
