"""The `maestro` executable, and processes that leave nothing behind."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from surefoot.core.deadline import Deadline
from surefoot.core.errors import SetupError
from surefoot.surfaces.mobile.maestro.link import Lost

INSTALL = "install it from https://docs.maestro.dev, or name it in SUREFOOT_MAESTRO"
_QUIET = {
    "MAESTRO_CLI_NO_ANALYTICS": "1",
    "MAESTRO_DISABLE_UPDATE_CHECK": "true",
    "MAESTRO_CLI_ANALYSIS_NOTIFICATION_DISABLED": "true",
}
# Java otherwise prints in the system's own encoding, and writes "?" for what that lacks.
_UTF_8 = [f"-D{each}.encoding=UTF-8" for each in ("file", "stdout", "stderr", "sun.stdout", "sun.stderr")]
_VERSION_SECONDS = 60.0
_GRACE_SECONDS = 2.0

Version = tuple[int, ...]


class Finished(NamedTuple):
    code: int
    stdout: str
    stderr: str


class Program:
    def __init__(self) -> None:
        named = os.environ.get("SUREFOOT_MAESTRO")
        usual = shutil.which("maestro") or shutil.which("maestro", path=Path.home() / ".maestro" / "bin")
        found = shutil.which(named) if named else usual
        if found is None:
            problem = (
                f"SUREFOOT_MAESTRO names {named}, which is not a program"
                if named
                else "Maestro is not installed"
            )
            raise SetupError(f"{problem}; {INSTALL}.")
        self.path = str(Path(found).absolute())
        self._version: Version | None = None

    def start(
        self, *arguments: str, stdout: int | IO[bytes], stderr: IO[bytes], folder: Path | None = None
    ) -> subprocess.Popen[bytes]:
        """In a session of its own, so that the drivers that it starts can be ended with it."""
        java = {"JAVA_OPTS": " ".join([os.environ.get("JAVA_OPTS", ""), *_UTF_8])}
        try:
            return subprocess.Popen(
                [self.path, *arguments],
                stdin=subprocess.PIPE,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                env=os.environ | _QUIET | java,
                start_new_session=True,
            )
        except OSError as error:
            raise SetupError(f"Cannot start {self.path} ({error.strerror}); {INSTALL}.") from None

    def run(
        self, *arguments: str, deadline: Deadline, seconds: float, folder: Path | None = None
    ) -> Finished:
        # Files, since a pipe would stay open for as long as a driver that inherited it lives.
        with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
            timeout = deadline.cap(seconds)
            process = self.start(*arguments, stdout=stdout, stderr=stderr, folder=folder)
            try:
                code = process.wait(timeout)
            except subprocess.TimeoutExpired:
                deadline.cap(0)
                raise Lost(f"no answer in {seconds:g} seconds") from None
            finally:
                end(process, patient=False)
            return Finished(code, text_in(stdout), text_in(stderr))

    def version(self, deadline: Deadline) -> Version:
        """Asked only when it matters, since it starts a JVM."""
        if self._version is None:
            try:
                said = self.run("--version", deadline=deadline, seconds=_VERSION_SECONDS)
            except Lost as error:
                raise SetupError(f"`maestro --version` gave {error}; install Maestro again.") from None
            found = re.search(r"^(?:\D*)(\d+)\.(\d+)\.(\d+)\S*$", said.stdout, re.MULTILINE)
            if said.code or found is None:
                why = last_line(said.stderr or said.stdout)
                raise SetupError(f"Maestro does not start ({why}); it needs Java 17 or later.")
            self._version = tuple(map(int, found.groups()))
        return self._version


def end(process: subprocess.Popen[bytes], *, patient: bool) -> None:
    """A patient end lets it leave by itself once its input closes. Either way, its whole session goes."""
    try:
        if patient and process.stdin:
            with suppress(OSError, subprocess.TimeoutExpired):
                process.stdin.close()
                process.wait(_GRACE_SECONDS)
        if process.poll() is None and sys.platform != "win32":
            with suppress(OSError, subprocess.TimeoutExpired):
                os.killpg(process.pid, signal.SIGTERM)
                process.wait(_GRACE_SECONDS)
    finally:
        with suppress(OSError):
            if sys.platform == "win32":
                subprocess.run(
                    ["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False
                )
            else:
                os.killpg(process.pid, signal.SIGKILL)
        _end_session(process.pid)
        process.wait()
        if process.stdin:
            with suppress(OSError):
                process.stdin.close()


def _end_session(leader: int) -> None:
    """Maestro's Chrome has a process group of its own, but stays in the session."""
    if sys.platform != "win32":
        with suppress(OSError):
            if sys.platform == "linux":
                listed = [each.name for each in Path("/proc").iterdir()]
            else:
                ps = subprocess.run(["ps", "-A", "-o", "pid="], capture_output=True, text=True, check=False)
                listed = ps.stdout.split()
            for number in map(int, filter(str.isdecimal, listed)):
                with suppress(OSError):
                    if number and os.getsid(number) == leader:
                        os.kill(number, signal.SIGKILL)


def text_in(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode("utf-8", "replace")


def last_line(output: str) -> str:
    """Past any stack trace."""
    lines = [line for line in output.splitlines() if line.strip() and not line[0].isspace()]
    return lines[-1][:200].rstrip(".") if lines else "it said nothing"
