"""--recording: choosing whether a file is replayed, and writing it after a PASS."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from surefoot.core.errors import SetupError
from surefoot.core.protocols import OutcomeJudge
from surefoot.core.recording import Recording
from surefoot.core.result import Replay, Result
from surefoot.core.task import Input, Instruction, Plan, PlanSource, Task
from surefoot.records.recording import read_recording, write_recording
from surefoot.replay.blanks import Blanks
from surefoot.replay.places import Places
from surefoot.replay.recorder import Recorder
from surefoot.safety.redaction import Redactor


class RecordingFile:
    """Made before the target opens, so that a file that cannot be used is reported at once."""

    def __init__(
        self,
        file: Path | None,
        task: Task,
        inputs: Sequence[Input],
        redactor: Redactor,
        judge: OutcomeJudge,
        places: Places,
        *,
        frozen: bool,
        plans: bool,
    ) -> None:
        """With no file, the run is only noted. `inputs` are all that the session has been given."""
        self._file = file and file.absolute()
        self._frozen = frozen and file is not None
        self._redactor = redactor
        self._stored = read_recording(self._file) if self._file else None
        self.blanks = Blanks(inputs, redactor)
        self._misfit = self._stored and _misfit(self._stored, task, self.blanks, plans=plans)
        if self._misfit:
            self.blanks.passwords.clear()
        for password in self.blanks.passwords.values():
            redactor.add_password(password)
        self._used = None if self._misfit else self._stored
        self.recorder = Recorder(self.blanks, self._used, judge, places, frozen=self._frozen)

    def plan(self, task: Task) -> Plan | None:
        """The plan of the recorded run, so that no planner is asked."""
        if self._used is None or not self._used.planned:
            return task.plan if self._used or self._frozen else None
        goals = (self.blanks.spelled_out(each.text, self._used.inputs) for each in self._used.instructions)
        return Plan(PlanSource.PLANNER, tuple(map(Instruction, goals)))

    def finish(self, result: Result, task: Task) -> Result:
        if self._file is None:
            return result
        healed, notes, written = self.recorder.healed, list(self.recorder.notes), False
        if self._misfit:
            notes.append(f"The recording was made for other {self._misfit}, so it was not replayed.")
        if result and not self._frozen and (healed or self._used is None):
            recording = self.recorder.recording(task)
            try:
                if recording != self._stored:
                    write_recording(self._file, recording)
                    written = True
            except SetupError as error:
                notes.append(f"The run passed, but {error}")
        replay = Replay("replayed", self._redactor.apply(healed), written)
        if self._used is None:
            replay = replace(replay, status="unused")
        elif healed or not result:
            replay = replace(replay, status="healed" if result else "broken")
        kept = str(self._file) if written or self._stored else None
        return replace(
            result,
            replay=replay,
            notes=[*result.notes, *self._redactor.apply(notes)],
            artifacts=replace(result.artifacts, recording=kept),
        )


def _misfit(recording: Recording, task: Task, blanks: Blanks, *, plans: bool) -> str:
    """What differs between the recorded task and this one."""
    if set(recording.inputs) != {each.name for each in task.inputs}:
        return "inputs"
    recorded, said = [recording.goal], [task.goal]
    if not (plans and recording.planned):
        recorded += [each.text for each in recording.instructions]
        said += [each.goal for each in task.plan.instructions]
    fits = len(recorded) == len(said) and all(map(blanks.fits, recorded, said))
    return "" if fits else "instructions"
