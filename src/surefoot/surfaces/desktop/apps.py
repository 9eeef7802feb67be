"""The apps that a run was given: starting them, knowing their windows, and ending those that it started."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

import psutil

from surefoot.core.errors import SetupError, SurfaceError, UsageError
from surefoot.language.text import fold
from surefoot.surfaces.desktop.system import Window

_MARK = "SUREFOOT_STARTED_APP"  # inherited, so it also finds what a launcher script has left running
_ACCESSIBLE = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "ACCESSIBILITY_ENABLED": "1"}
_INACCESSIBLE = ("NO_AT_BRIDGE", "GTK_A11Y")
_GRACE_SECONDS = 3.0
_MOST_LISTED = 5


@dataclass
class App:
    name: str
    strangers: frozenset[str]  # windows that were there before, and were not asked for
    pids: set[int] = field(default_factory=set)
    process: subprocess.Popen[bytes] | None = None
    mark: str = ""
    _checked: set[int] = field(default_factory=set)

    @classmethod
    def start(cls, command: str, present: Sequence[Window]) -> App:
        """The command is split as a shell would split it, but no shell runs it."""
        try:
            words = [command] if os.path.isfile(command) else shlex.split(command, posix=os.name != "nt")  # noqa: PTH113
        except ValueError:
            raise UsageError("--app has a quotation mark that is never closed; close it.") from None
        words = [word.strip('"') if os.name == "nt" else word for word in words]
        app = cls(Path(words[0]).stem, frozenset(window.id for window in present), mark=uuid4().hex)
        inherited = {name: value for name, value in os.environ.items() if name not in _INACCESSIBLE}
        try:
            app.process = subprocess.Popen(
                words,
                env=inherited | _ACCESSIBLE | {_MARK: app.mark},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=sys.platform != "win32",
            )
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", None) or "it is not a command"
            raise SetupError(
                f'The app "{words[0]}" cannot be started ({why}); install it, or give its path.'
            ) from None
        except KeyboardInterrupt:
            for process in app._started():
                process.kill()
            raise
        app.pids.add(app.process.pid)
        return app

    @classmethod
    def attach(cls, title: str, present: Sequence[Window]) -> App | None:
        """The one window with this title; failing that, with these words in its title, or of this app."""
        windows, wanted = [each for each in present if each.kind in ("normal", "dialog")], fold(title)
        found = (
            [each for each in windows if fold(each.title) == wanted]
            or [each for each in windows if wanted in fold(each.title)]
            or [each for each in windows if wanted == fold(each.app) and each.kind == "normal"]
        )
        if len(found) > 1:
            titles = ", ".join(f'"{each.title}"' for each in found[:_MOST_LISTED])
            raise UsageError(
                f'{len(found)} windows fit --window "{title}" ({titles}); give more of the title.'
            )
        if not found:
            return None
        others = frozenset(each.id for each in windows if each.id != found[0].id)
        return cls(found[0].app or found[0].title, others, {found[0].pid})

    def windows(self, present: Sequence[Window]) -> list[Window]:
        """Its own, and the dialogs that hang from them, which another process may draw."""
        own = {each.id for each in present if each.id not in self.strangers and self._is_mine(each)}
        for _ in present:
            if not (more := {each.id for each in present if each.parent in own} - own):
                break
            own |= more
        pids = {each.pid for each in present if each.id in own} - {0}
        return [
            each
            for each in present
            if each.id in own or (each.kind in ("popup", "tooltip") and each.pid in pids)
        ]

    def _is_mine(self, window: Window) -> bool:
        if self.process and window.pid not in self.pids | self._checked:
            self._checked.add(window.pid)
            with suppress(psutil.Error, ValueError):
                if psutil.Process(window.pid).environ().get(_MARK) == self.mark:
                    self.pids.add(window.pid)
        # A second start of some apps only asks the first to open a window.
        handed_over = self.process is not None and self.process.poll() == 0 and len(self.pids) == 1
        if handed_over and window.kind == "normal" and _is_named(window, self.name):
            self.pids.add(window.pid)
        return window.pid in self.pids

    def check_alive(self) -> None:
        if self.process and (code := self.process.poll()):
            raise SurfaceError(
                f'The app "{self.name}" ended with status {code}; run it by itself to see why.'
            )

    def has_ended_unseen(self) -> bool:
        """It is gone, and was not our child, so nothing tells whether it quit or crashed."""
        return self.process is None and all(map(_has_ended, self.pids))

    def is_running(self) -> bool:
        return bool(self.process and (self.process.poll() is None or self._started()))

    def _started(self) -> list[psutil.Process]:
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get(_MARK) == self.mark:
                    found.append(process)
        return found

    def end(self) -> None:
        if self.process is None:
            return
        started = self._started()
        self.process.terminate()
        for process in started:
            with suppress(psutil.Error):
                if process.pid != self.process.pid:
                    process.terminate()
        for process in psutil.wait_procs(started, _GRACE_SECONDS)[1]:
            with suppress(psutil.Error):
                process.kill()
        self.process.kill()
        self.process.wait()


def _has_ended(pid: int) -> bool:
    try:
        return bool(pid) and psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.Error as error:
        return isinstance(error, psutil.NoSuchProcess)


def _is_named(window: Window, name: str) -> bool:
    return bool(window.app) and fold(name).rpartition("-")[2] in fold(window.app)
