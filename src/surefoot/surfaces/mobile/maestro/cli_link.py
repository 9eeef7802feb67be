"""Maestro by its commands. Each call starts a JVM, so this is the fallback."""

from __future__ import annotations

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from surefoot.core.deadline import Deadline
from surefoot.language.maestro import flow, header
from surefoot.surfaces.mobile.maestro.link import DEAD_DRIVER, Lost, Refused, failure
from surefoot.surfaces.mobile.maestro.program import Program, last_line

_CALL_SECONDS = 300.0
_KEEP_DRIVER = "--no-reinstall-driver"
_TELLING = re.compile(
    rf"^.*(?:not found: |not connected|Unable to|Couldn't|Exception|{DEAD_DRIVER.pattern}).*$", re.MULTILINE
)


class CliLink:
    def __init__(self, program: Program, device: str) -> None:
        self._program, self._device = program, device
        self._has_driver = False
        self._can_keep_driver = True

    def hierarchy(self, deadline: Deadline, web_views: bool) -> str:
        flags = ["--android-webview-hierarchy", "devtools"] if web_views else []
        return self._command(["hierarchy", *flags], deadline, _CALL_SECONDS)

    def run(self, flow: str, deadline: Deadline, seconds: float = 0.0) -> None:
        with TemporaryDirectory(prefix="surefoot-", ignore_cleanup_errors=True) as folder:
            self._test(flow, Path(folder), deadline, seconds)

    def screenshot(self, deadline: Deadline) -> bytes:
        with TemporaryDirectory(prefix="surefoot-", ignore_cleanup_errors=True) as folder:
            self._test(
                flow(header("any", web=False), [{"takeScreenshot": "screen"}]), Path(folder), deadline, 0
            )
            for picture in Path(folder).rglob("screen.png"):
                return picture.read_bytes()
        raise Refused("it wrote no picture")

    def restart(self, deadline: Deadline) -> None:
        self._has_driver = False

    def close(self) -> None:
        """Nothing outlives a call."""

    def _test(self, text: str, folder: Path, deadline: Deadline, seconds: float) -> None:
        """Typed text is in the flow and in Maestro's log, so both go in a folder that is then removed."""
        (folder / "step.yaml").write_text(text, "utf-8")
        arguments = ["test", "--no-ansi", "--debug-output", str(folder), str(folder / "step.yaml")]
        self._command(arguments, deadline, _CALL_SECONDS + seconds, folder)

    def _command(
        self, arguments: list[str], deadline: Deadline, seconds: float, folder: Path | None = None
    ) -> str:
        name, *rest = arguments
        keep = [_KEEP_DRIVER] if self._has_driver and self._can_keep_driver else []
        done = self._program.run(
            "--device", self._device, name, *keep, *rest, deadline=deadline, seconds=seconds, folder=folder
        )
        if done.code == 0:
            self._has_driver = True
            return done.stdout
        said = f"{done.stdout}\n{done.stderr}"
        if keep and f"Unknown option: '{_KEEP_DRIVER}'" in said:  # refused before anything was done
            self._can_keep_driver = False
            return self._command(arguments, deadline, seconds, folder)
        if not 0 < done.code < 128:
            raise Lost("its process was killed")
        telling = _TELLING.search(said)
        raise failure(telling[0].strip() if telling else last_line(said))
