"""A video's progress: a bar on a terminal, and a line now and then in a log."""

from __future__ import annotations

import atexit
import sys
from typing import TYPE_CHECKING

from surefoot.cli.terminal import say
from surefoot.core.events import MediaProgress
from surefoot.core.inert import inert

if TYPE_CHECKING:
    from rich.progress import Progress

_LINE_SECONDS = 10
_LONGEST_NAME = 30


class MediaBar:
    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._mark: tuple[str, float] | None = None

    def show(self, event: MediaProgress) -> None:
        clock = _clock(event.position) + (f" / {_clock(event.duration)}" if event.duration else "")
        if sys.stderr.isatty():
            bar = self._bar or self._open(event.name)
            bar.update(
                bar.task_ids[0], completed=event.position, total=event.duration, clock=clock, refresh=True
            )
        elif event.over or self._mark != (event.name, event.position // _LINE_SECONDS):
            say(f"      {event.name} {clock}")
        self._mark = event.name, event.position // _LINE_SECONDS
        if event.over:
            self.close()

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            atexit.unregister(self.close)
        self._bar = self._mark = None

    def _open(self, name: str) -> Progress:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        self._bar = Progress(
            TextColumn("      {task.description}", markup=False),
            BarColumn(),
            TextColumn("{task.fields[clock]}"),
            console=Console(stderr=True),
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._bar.add_task(inert(name[:_LONGEST_NAME]), total=None, clock="")
        self._bar.start()
        atexit.register(self.close)  # gives the cursor back after Ctrl-C
        return self._bar


def _clock(seconds: float) -> str:
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"
