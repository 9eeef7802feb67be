"""A command's side of a kept session: starting one, asking it, and ending it. It imports little."""

from __future__ import annotations

import json
import os
import sys
from contextlib import closing, suppress

from surefoot.core.errors import SurefootError, SurfaceError, UsageError
from surefoot.kept.channel import Place, connect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

DEFAULT_NAME = "default"
# A session that is at work says so every second.
SILENCE_SECONDS = 20.0


class NoSession(UsageError):
    pass


class _Silent(SurfaceError):
    pass


class Client:
    """Each answer has `lines` or `data` to print, and may have a `verdict`."""

    def __init__(self, name: str | None) -> None:
        self._place = Place(name or DEFAULT_NAME)
        self._is_named = name is not None

    @property
    def exists(self) -> bool:
        return self._place.read() is not None

    def ask(self, command: str, **arguments: object) -> dict[str, Any]:
        if (record := self._place.read()) is None:
            which = "of that name " if self._is_named else ""
            raise NoSession(
                f"No session {which}is open in this folder (an idle one ends by itself); "
                "start one with `surefoot open URL`."
            )
        is_sent = False
        try:
            with closing(connect(record, SILENCE_SECONDS)) as channel:
                channel.send({"command": command, **arguments})
                is_sent = True
                while (answer := channel.receive(SILENCE_SECONDS)) is None:
                    pass
                if answer.get("is_last"):
                    with suppress(OSError, EOFError):  # its end of the line closes as its process exits
                        channel.receive(SILENCE_SECONDS)
        except (TimeoutError, BlockingIOError):
            raise _Silent("The session does not answer; end it with `surefoot close`.") from None
        except PermissionError:
            raise SurfaceError("This command may not connect to the session; check its sandbox.") from None
        except (OSError, EOFError):
            self._place.remove(record)
            what = "during this command, which may have been carried out in part" if is_sent else "earlier"
            raise NoSession(f"The session's process died {what}; start anew with `surefoot open`.") from None
        return _checked(answer)

    def close(self) -> bool:
        """Returns once the app is closed. False if no session was there."""
        record = self._place.read()
        try:
            self.ask("close")
        except NoSession:
            return False
        except _Silent:
            import signal

            # It still holds its end of the line, so the pid is still its own.
            assert record
            with suppress(OSError):
                os.kill(record["pid"], getattr(signal, "SIGKILL", signal.SIGTERM))
            self._place.remove(record)
        return True

    def start(self, program: Sequence[str], settings: bytes) -> dict[str, Any]:
        """Run the session's process, and give its first answer. The settings hold secrets, and go by pipe."""
        import subprocess

        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        process = subprocess.Popen(
            program,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=flags,
        )
        assert process.stdin
        assert process.stdout
        try:
            with suppress(OSError), process.stdin:
                process.stdin.write(settings)
            with process.stdout:
                line = process.stdout.readline()
            if not line:
                self.close()
                raise SurfaceError("The session's process died as it started; run `surefoot doctor`.")
            return _checked(json.loads(line))
        except BaseException as error:
            if not isinstance(error, SurefootError):
                process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(SILENCE_SECONDS)
            raise


def _checked(answer: dict[str, Any]) -> dict[str, Any]:
    if "error" in answer:
        raise SurefootError(answer["error"])
    return answer
