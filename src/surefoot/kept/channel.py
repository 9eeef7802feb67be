"""The private line between a command and its kept session. Each command loads it, so it imports little.

A session is found through a small record in a folder that only the user can enter. On Windows the line is
a named pipe, whose two ends prove to each other that they can read the record. Elsewhere it is a socket
in that folder. Messages are JSON.
"""

from __future__ import annotations

import json
import os
import stat
import sys
from contextlib import suppress
from hashlib import blake2s

from surefoot.core.errors import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from socket import socket
    from typing import Any

USES_PIPES = sys.platform == "win32"
_LONGEST_FOLDER = 78  # bytes; macOS allows a socket's path 104
_PIPES = "\\\\.\\pipe\\surefoot-" if sys.platform == "win32" else None


class Channel:
    """Every call raises OSError or EOFError once the other end is gone."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def send(self, message: object) -> None:
        self._connection.send_bytes(json.dumps(message).encode())

    def has_news(self, seconds: float) -> bool:
        """Whether a message has come, or the end."""
        return bool(self._connection.poll(seconds))

    def receive(self, seconds: float) -> Any:
        if not self.has_news(seconds):
            raise TimeoutError
        return json.loads(self._connection.recv_bytes())

    def close(self) -> None:
        self._connection.close()


class _Socket:
    """As a connection of `multiprocessing`, which takes longer to import than a step takes to run."""

    def __init__(self, connected: socket) -> None:
        self._socket = connected
        self._unread = bytearray()
        self.close = connected.close

    def send_bytes(self, message: bytes) -> None:
        self._socket.settimeout(30)
        self._socket.sendall(message + b"\n")

    def poll(self, seconds: float) -> bool:
        self._socket.settimeout(seconds)
        try:
            while b"\n" not in self._unread and (more := self._socket.recv(1 << 20)):
                self._unread += more
        except TimeoutError:
            return False
        return True

    def recv_bytes(self) -> bytes:
        message, is_whole, self._unread = self._unread.partition(b"\n")
        if not is_whole:
            raise EOFError
        return bytes(message)


class Place:
    """Where the session of this name, for the working folder, is to be found."""

    def __init__(self, name: str) -> None:
        self.folder = _private_folder()
        try:
            self.working_folder = os.getcwd()
        except OSError:
            raise SetupError("The working folder is gone; change to one that exists.") from None
        identity = os.fsencode(f"{os.path.normcase(self.working_folder)}\0{name}")
        self.record = os.path.join(self.folder, blake2s(identity, digest_size=8).hexdigest())

    def read(self) -> dict[str, Any] | None:
        """The session's pid and address. None if there is no session."""
        try:
            _check_private(self.folder)
            with open(self.record, "rb") as stream:
                return dict(json.loads(stream.read()))
        except (OSError, ValueError, TypeError):
            return None

    def remove(self, record: dict[str, Any]) -> None:
        """What that session left here, and not the record of a newer one."""
        for path in (record["address"], *([self.record] if self.read() == record else [])):
            with suppress(OSError):
                os.unlink(path)
        with suppress(OSError):
            os.rmdir(self.folder)


def connect(record: dict[str, Any], seconds: float) -> Channel:
    """Raises FileNotFoundError or ConnectionRefusedError if the session's process is gone."""
    if not USES_PIPES:
        import socket

        connected = socket.socket(socket.AF_UNIX)
        connected.settimeout(seconds)
        try:
            connected.connect(record["address"])
        except OSError:
            connected.close()
            raise
        return Channel(_Socket(connected))
    from multiprocessing import AuthenticationError, connection

    pipe, key = connection.Client(record["address"]), bytes.fromhex(record["key"])
    if not pipe.poll(seconds):
        raise TimeoutError
    try:
        connection.answer_challenge(pipe, key)
        connection.deliver_challenge(pipe, key)
    except (AuthenticationError, AssertionError):  # another program has taken the name of a dead session
        raise ConnectionRefusedError from None
    return Channel(pipe)


class Listener:
    """It listens before its record can be read, so a refused connection always means a dead session."""

    def __init__(self, place: Place) -> None:
        self._place, unique = place, os.urandom(6).hex()
        address = _PIPES + unique if _PIPES else os.path.join(place.folder, f"{unique}.sock")
        self._record = {"pid": os.getpid(), "address": address, "key": os.urandom(32).hex() * USES_PIPES}
        try:
            try:
                self._listen(address)
            except FileNotFoundError:  # another session has ended just now, and removed the empty folder
                self._listen(address)
        except OSError as error:
            cause = error.strerror or error
            raise SetupError(f"Cannot keep a session in {place.folder} ({cause}); set TMPDIR.") from None

    def _listen(self, address: str) -> None:
        os.makedirs(self._place.folder, 0o700, exist_ok=True)
        _check_private(self._place.folder)
        self._listener: Any
        if USES_PIPES:
            from multiprocessing import connection

            self._listener = connection.Listener(address, backlog=64)
        else:
            import socket

            self._listener = socket.create_server(address, family=socket.AF_UNIX)
        if not _PIPES:
            os.chmod(address, 0o600)
        draft = f"{self._place.record}.{os.getpid()}"
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as stream:
            json.dump(self._record, stream)
        os.replace(draft, self._place.record)

    def accept(self) -> Any:
        """The next caller, to be given to `admit` on a thread of its own."""
        return self._listener.accept()

    def admit(self, caller: Any) -> Channel:
        if not USES_PIPES:
            return Channel(_Socket(caller[0]))
        from multiprocessing import AuthenticationError, connection

        key = bytes.fromhex(str(self._record["key"]))
        try:
            connection.deliver_challenge(caller, key)
            connection.answer_challenge(caller, key)
        except (AuthenticationError, AssertionError):
            caller.close()
            raise EOFError from None
        return Channel(caller)

    @property
    def can_be_found(self) -> bool:
        """Not once its record or its folder is deleted, or a newer session has taken its name."""
        return self._place.read() == self._record and os.path.isdir(self._place.working_folder)

    def withdraw(self) -> None:
        with suppress(OSError):
            self._listener.close()
        self._place.remove(self._record)


def _private_folder() -> str:
    if sys.platform == "win32":
        return os.path.join(os.environ.get("LOCALAPPDATA") or os.path.expanduser("~"), "surefoot-sessions")
    name = f"surefoot-{os.getuid()}"
    folder = os.path.join(os.environ.get("TMPDIR", ""), name)
    fits = os.path.isabs(folder) and len(os.fsencode(folder)) <= _LONGEST_FOLDER
    return folder if fits else os.path.join("/tmp", name)


def _check_private(folder: str) -> None:
    """Anyone could have made it first. On Windows, it lies within the user's own profile."""
    status = os.lstat(folder)
    if sys.platform != "win32":
        if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.getuid() or status.st_mode & 0o077:
            raise SetupError(f"{folder} is not a folder that only you can enter; remove it, or set TMPDIR.")
