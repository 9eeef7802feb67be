"""One run of the command, something done to it on the way, and what must hold afterwards."""

import json
import os
import re
import signal
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from surefoot import SurefootError
from surefoot.records.recording import read_recording
from tests.support.command import Command, wait_until

from .errands import Errand

GRACE = 15  # seconds past its budget in which a run must have started Python, taken a picture and closed
EXIT_CODES = {"PASS": 0, "FAIL": 1, "UNCERTAIN": 3}
_DEBRIS = re.compile(r"Traceback|Internal error|Exception|Warning|Task was|Error:|^\s+at ", re.MULTILINE)


class Moment(NamedTuple):
    """So long after so many lines of progress, which keeps a seed's meaning on a slower machine."""

    lines: int
    delay: float


@dataclass
class Trial:
    errand: Errand
    folder: Path  # for all that the run writes
    budget: float
    flags: dict = field(default_factory=dict)
    env: dict = field(default_factory=dict)
    struck: bool = False
    killed_outright: bool = False  # so that it could not clean up
    ticks: list[float] = field(default_factory=list)  # its start, each line of progress, and its end
    stderr: str = ""

    def run(self, moment: Moment | None = None, strike: Callable[["Trial"], bool] | None = None) -> list[str]:
        """`strike` is tried from that moment on, until it finds its mark. Returns what went wrong."""
        with TemporaryDirectory() as private:
            self.command, self.recording = Command(), self.folder / "recording.json"
            self._recorded = self.recording.exists()
            files = {
                "output": self.folder / "out",
                "recording": self.recording,
                "emit_flow": self.folder / "t.py",
            }
            flags = {"steps": list(self.errand.steps), "max_seconds": self.budget, "yes": True, **files}
            flags |= self.errand.prepare(Path(private)) | self.flags
            env = {"SUREFOOT_DECIDER": "local", "SUREFOOT_DATA": private, "TMPDIR": private}
            self.process = self.command.start("verify", env=env | self.errand.env | self.env, **flags)
            with self.process:
                try:
                    return self._watch(moment, strike)
                finally:
                    for process in self.command.processes():
                        with suppress(psutil.Error):
                            process.kill()

    def _watch(self, moment: Moment | None, strike: Callable[["Trial"], bool] | None) -> list[str]:
        self.ticks = [time.monotonic()]
        listener = threading.Thread(target=self._listen, daemon=True)
        listener.start()
        if moment and strike:
            self._until(lambda: len(self.ticks) > moment.lines and _takes_signals(self.process.pid))
            time.sleep(moment.delay)
            self.struck = self._until(lambda: strike(self))
        try:
            self.process.wait(max(self.ticks[0] + self.budget + GRACE - time.monotonic(), 0))
        except subprocess.TimeoutExpired:
            self.ending, self.seconds = "hung", self.budget + GRACE
            return ["it hung past its budget"]
        ended = time.monotonic()
        self.seconds = ended - self.ticks[0]
        wait_until(lambda: not self.command.processes(), 3 if self.killed_outright else GRACE)
        self.left = self.command.processes()
        listener.join(1)
        self.ticks.append(ended)
        return [*self._faults_of_output(), *self._faults_of_files(), *self._faults_outside()]

    def _until(self, condition: Callable[[], bool]) -> bool:
        """False if the run ends first."""
        while self.process.poll() is None and time.monotonic() < self.ticks[0] + self.budget:
            if condition():
                return True
            time.sleep(0.01)
        return False

    def _listen(self) -> None:
        with suppress(ValueError):
            for line in self.process.stderr:
                self.stderr += line
                if re.match(r" +\d+\. |PASS (?!\d+/)", line):
                    self.ticks.append(time.monotonic())

    def _faults_of_output(self):
        os.set_blocking(self.process.stdout.fileno(), False)  # what was left behind may hold it open
        code, stdout = self.process.returncode, self.process.stdout.buffer.read()
        self.verdict = json.loads(stdout)["verdict"] if stdout else None
        self.ending = self.verdict or {2: "could not run", 130: "interrupted"}.get(code, f"exit {code}")
        if code not in (EXIT_CODES.get(self.verdict, 2), 130) and not (
            code < 0 and self._was_signalled(code)
        ):
            yield f"exit code {code} with the verdict {self.verdict}"
        if _DEBRIS.search(self.stderr) and not self.killed_outright:
            yield "it printed a traceback"
        if code == 2 and not re.search(r"(?m)^surefoot: .+\n\Z", self.stderr):
            yield "it did not say why it could not run"

    def _was_signalled(self, code: int) -> bool:
        """Python gives its signals up as it exits."""
        return self.killed_outright or (self.struck and bool(self.stderr) and -code != signal.SIGKILL)

    def _faults_of_files(self):
        trace = self.folder / "out" / "run.json"
        try:
            if self.recording.exists() or self._recorded:
                if read_recording(self.recording) is None:
                    yield "the recording was lost"
            if trace.exists():
                json.loads(trace.read_bytes())
            for test in self.folder.glob("*.py"):
                compile(test.read_text() or "(", test, "exec")
        except (SurefootError, ValueError, SyntaxError) as error:
            yield f"a file is damaged: {error}"

    def _faults_outside(self):
        if self.verdict == "PASS" and not self.errand.sent:
            yield "a false PASS"
        if self.errand.sent > 1:
            yield f"the app got it {self.errand.sent} times"
        if self.left and not self.killed_outright:
            yield f"it left {self.left}"


def _takes_signals(pid: int) -> bool:
    """Whether Python has got as far as Surefoot's own code, which handles SIGTERM."""
    caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{pid}/status").read_text())[1]
    return bool(int(caught, 16) >> (signal.SIGTERM - 1) & 1)
