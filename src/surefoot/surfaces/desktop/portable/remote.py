"""Calls into the xa11y worker, each with a deadline."""

from __future__ import annotations

import json
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Any

from surefoot.core.deadline import Deadline
from surefoot.core.errors import SetupError, SurfaceError
from surefoot.surfaces.desktop.system import PATIENCE_SECONDS

_SLICE_SECONDS = 0.05
_DENIED = {
    "darwin": "Apps may not be read; allow your terminal under System Settings > Privacy & Security, "
    "in Accessibility and in Screen Recording, and start it again.",
    "win32": "The app may not be read, since it runs as administrator; run both as the same user.",
}


class Refused(Exception):
    """xa11y could not do it, as when the window has gone."""


class Remote:
    def __init__(self, watch: Callable[[], None]) -> None:
        self._watch = watch
        self._process: subprocess.Popen[str] | None = None
        self._answers: SimpleQueue[str] = SimpleQueue()

    def call(self, deadline: Deadline, *request: object) -> Any:
        process = self._process or self._start()
        answer = None
        try:
            with suppress(OSError):
                print(json.dumps(request), file=process.stdin, flush=True)
            answer = self._await(deadline)
        finally:
            if answer is None:
                self.close()  # its late answer would be taken for the next one's
        if answer.get("error") == "PermissionDeniedError":
            raise SetupError(_DENIED.get(sys.platform, "Apps may not be read; turn accessibility on."))
        if "error" in answer:
            raise Refused(answer["error"])
        return answer["result"]

    def _await(self, deadline: Deadline) -> dict[str, Any]:
        end = monotonic() + PATIENCE_SECONDS
        while monotonic() < end:
            with suppress(Empty):
                if not (line := self._answers.get(timeout=deadline.cap(_SLICE_SECONDS))):
                    raise SurfaceError(
                        "xa11y stopped; run `surefoot doctor`, or install the desktop extra again."
                    )
                return dict(json.loads(line))
            self._watch()
        raise SurfaceError(f"The app has not answered for {PATIENCE_SECONDS:g} seconds; restart it.")

    def _start(self) -> subprocess.Popen[str]:
        # -P keeps the script's folder off the path.
        command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
        self._process = process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        )
        self._answers = SimpleQueue()
        threading.Thread(target=_relay, args=(process.stdout, self._answers), daemon=True).start()
        return process

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            with suppress(OSError):
                if process.stdin:
                    process.stdin.close()


def _relay(output: IO[str], answers: SimpleQueue[str]) -> None:
    with output:
        for line in output:
            answers.put(line)
    answers.put("")
