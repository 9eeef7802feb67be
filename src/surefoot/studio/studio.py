"""Serves the page's commands one at a time on the app's own thread, and tells the page what is new."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Condition
from time import monotonic
from typing import Any

from pydantic import ValidationError, validate_call

from surefoot.core.errors import SurefootError, internal_fault, is_debugging
from surefoot.kept.calls import Call, CallQueue
from surefoot.records.folder import RunFolder
from surefoot.studio.commands import Commands
from surefoot.studio.live import StudioSetup
from surefoot.studio.workbench import Workbench

_LONGEST_WAIT = 20.0  # of the page, for news
_QUIET = ("offers", "read", "files")  # these change nothing
_OF_THE_FILE = ("add", "edit", "delete", "move", "share", "rename", "save")  # these leave the app alone


class Studio:
    def __init__(self, file: Path, shared: StudioSetup) -> None:
        self._work = Workbench(file, shared, self._publish)
        self.player, self._calls, self._news = self._work.player, CallQueue(), Condition()
        commands = Commands(self._work)
        names = [name for name in vars(Commands) if not name.startswith("_")]
        self._commands = {name: validate_call(getattr(commands, name)) for name in names}
        self._state, self._revision, self._is_busy, self._outdated = "", 0, True, ""
        self._watched_until = 0.0
        self._publish()
        self._calls.submit(Call(partial(self._carry_out, "restart", {})))

    def serve(self, say: Callable[[str], None]) -> None:
        """Until it is interrupted."""
        try:
            self._calls.serve(self._when_idle)
        finally:
            if self._work.is_dirty:
                folder = RunFolder.fresh()
                folder.write("unsaved.yaml", self._work.draft.source.text.encode())
                say(f"The changes that were not saved are in {folder.path / 'unsaved.yaml'}")
            self.player.close()
            self._work.shared.close()

    def has(self, name: str) -> bool:
        return name in self._commands or name in ("state", "stop", "answer")

    def call(self, name: str, arguments: dict[str, Any]) -> Any:
        """From any thread. The state, a stop and an answer are served at once, even during a run."""
        if name == "state":
            with self._news:
                self._watched_until = monotonic() + 2 * _LONGEST_WAIT
                self._news.wait_for(lambda: self._revision != arguments.get("since"), _LONGEST_WAIT)
                return json.loads(self._state) | {"revision": self._revision}
        if name in ("stop", "answer"):
            self.player.is_stopped |= name == "stop"
            return self.player.answers.put(arguments.get("yes") is True)
        return self._calls.submit(Call(partial(self._carry_out, name, arguments))).result()

    def _carry_out(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        command = partial(self._commands[name], **arguments)
        if name in _QUIET:
            return _attempt(command)
        self._work.notice, self._is_busy, self.player.is_stopped = None, True, False
        self._publish()
        if error := (reply := _attempt(command)).get("error"):
            self._work.notice = {"verdict": "ERROR", "message": error}
        if name not in _OF_THE_FILE:
            _attempt(self.player.refresh)
        self._is_busy, self._outdated = False, "" if name in ("open", "save") else self._outdated
        self._publish()
        return reply | {"revision": self._revision}

    def _when_idle(self, seconds: float) -> bool:
        """The app and the file may both change by themselves."""
        if monotonic() < self._watched_until:
            _attempt(partial(self.player.refresh, if_due=True))
            self._outdated = _attempt(self._work.follow_file).get("error", "")
            self._publish()
        return True

    def _publish(self) -> None:
        state = json.dumps(self._work.state() | {"isBusy": self._is_busy, "outdated": self._outdated})
        with self._news:
            if state != self._state:
                self._state, self._revision = state, self._revision + 1
                self._news.notify_all()


def _attempt(command: Callable[[], Any]) -> dict[str, Any]:
    """Whatever goes wrong, Studio stays open, since it may hold unsaved work."""
    try:
        return {"value": command()}
    except SurefootError as error:
        return {"error": str(error).partition("\n")[0]}
    except ValidationError:
        return {"error": "That request is malformed; reload this page."}
    except Exception as error:
        if is_debugging():
            raise
        return {"error": internal_fault(error)}
