"""Running the installed `surefoot` command as a user does."""

import json
import os
import shutil
import subprocess
import sysconfig
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass

import psutil
import pytest

SUREFOOT = shutil.which("surefoot", path=sysconfig.get_path("scripts"))
MARK = "TEST_COMMAND_MARK"


def wait_until(condition, seconds=30):
    end = time.monotonic() + seconds
    while not (outcome := condition()) and time.monotonic() < end:
        time.sleep(0.02)
    return outcome


@dataclass
class Finished:
    code: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)

    @property
    def refusal(self):
        """The one line of a run that could not be made."""
        assert (self.code, self.stdout, self.stderr.count("\n")) == (2, "", 1), self.stderr
        assert "Internal error" not in self.stderr
        return self.stderr


class Command:
    """Keywords become flags: `max_steps=3`, `yes=True`, and lists and dicts as JSON."""

    def __init__(self):
        self.mark = uuid.uuid4().hex

    def __call__(self, *arguments, timeout=120, **flags):
        return self.finish(self.start(*arguments, **flags), timeout)

    def start(self, *arguments, env=None, program=SUREFOOT, **flags):
        words = [program, *arguments]
        for name, value in flags.items():
            if value is not None:
                words.append(f"--{name.replace('_', '-')}")
            if value is not None and value is not True:
                words.append(
                    json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value
                )
        return subprocess.Popen(
            list(map(str, words)),
            env={**os.environ, MARK: self.mark, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )

    def finish(self, process, timeout=120):
        stdout, stderr = process.communicate(timeout=timeout)
        return Finished(process.returncode, stdout, stderr)

    def processes(self):
        """Everything alive that these commands started, known by a mark in its environment."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get(MARK) == self.mark:
                    found.append(process)
        return found


@pytest.fixture
def command():
    """Also fails the test if a command leaves a process behind."""
    runner = Command()
    yield runner
    wait_until(lambda: not runner.processes(), 15)
    left = runner.processes()
    for process in left:
        with suppress(psutil.Error):
            process.kill()
    assert not left
