"""The devices that Maestro knows, and the lock that keeps two runs off one of them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from typing import NamedTuple

from surefoot.core.deadline import Deadline
from surefoot.core.errors import SetupError
from surefoot.surfaces.mobile.maestro.link import Refused
from surefoot.surfaces.mobile.maestro.program import Program
from surefoot.surfaces.mobile.maestro.server import NoServer, Server, text_of

_LIST_SECONDS = 90.0


class Device(NamedTuple):
    id: str
    name: str
    platform: str
    ready: bool  # booted and connected; the browser starts when it is first used


def devices_of(server: Server, deadline: Deadline) -> list[Device]:
    try:
        listed = json.loads(text_of(server.call("list_devices", {}, deadline, _LIST_SECONDS)))["devices"]
        named = [
            (str(each["device_id"]), str(each.get("name", "")), str(each["platform"]).lower(), each)
            for each in listed
        ]
    except Refused as error:
        raise SetupError(
            f"Maestro cannot list the devices ({error.reason}); run `surefoot doctor`."
        ) from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise SetupError(
            "Maestro's list of devices cannot be read; upgrade Maestro to 2.7 or later."
        ) from None
    return [
        Device(id, name, platform, bool(each.get("connected")) or platform == "web")
        for id, name, platform, each in named
    ]


def list_devices(program: Program, deadline: Deadline) -> list[Device]:
    try:
        server = Server(program, deadline)
    except NoServer as error:
        program.version(deadline)  # which tells of a missing Java
        cure = "upgrade Maestro to 2.7 or later"
        raise SetupError(
            f"Maestro's MCP server, which lists devices, does not start ({error.args[0]}); {cure}."
        ) from None
    try:
        return devices_of(server, deadline)
    finally:
        server.close()


def hold(name: str, refusal: str) -> Callable[[], None]:
    """Take a lock that the system frees when this process dies. Returns what frees it sooner."""
    from filelock import FileLock, Timeout
    from platformdirs import user_state_path

    folder = user_state_path("surefoot") / "locks"
    lock = FileLock(folder / f"{hashlib.sha256(name.encode()).hexdigest()[:24]}.lock", thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise SetupError(f"{refusal}; wait for it to end, or give --no-lock.") from None
    except OSError as error:
        raise SetupError(f"Cannot lock the device in {folder} ({error.strerror}); give --no-lock.") from None
    return lock.release
