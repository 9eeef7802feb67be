"""Maestro over MCP: the JVM and the device's driver start once, and are kept."""

from __future__ import annotations

import base64

from surefoot.core.deadline import Deadline
from surefoot.surfaces.mobile.maestro.link import Lost, Refused
from surefoot.surfaces.mobile.maestro.program import Program
from surefoot.surfaces.mobile.maestro.server import NoServer, Server, text_of

TOOLS = frozenset({"list_devices", "inspect_screen", "run"})
_FIRST_CALL_SECONDS = 300.0  # it installs and starts the driver
_CALL_SECONDS = 90.0


class McpLink:
    def __init__(self, program: Program, server: Server, device: str) -> None:
        self._program, self._server, self._device = program, server, device
        self._seconds = _FIRST_CALL_SECONDS

    def _patience(self) -> float:
        seconds, self._seconds = self._seconds, _CALL_SECONDS
        return seconds

    def hierarchy(self, deadline: Deadline, web_views: bool) -> str:
        """The session reads web views as the header of its last flow told it to."""
        return text_of(
            self._server.call("inspect_screen", {"device_id": self._device}, deadline, self._patience())
        )

    def run(self, flow: str, deadline: Deadline, seconds: float = 0.0) -> None:
        self._server.call(
            "run", {"device_id": self._device, "yaml": flow}, deadline, self._patience() + seconds
        )

    def screenshot(self, deadline: Deadline) -> bytes:
        result = self._server.call("take_screenshot", {"device_id": self._device}, deadline, self._patience())
        for block in result.content:
            if block.type == "image":
                return base64.b64decode(block.data)
        raise Refused("it sent no picture")

    def restart(self, deadline: Deadline) -> None:
        """A dead driver stays in the server's cache, so only a new server helps."""
        self._server.close()
        try:
            self._server = Server(self._program, deadline)
        except NoServer as error:
            raise Lost(error.args[0]) from None
        self._seconds = _FIRST_CALL_SECONDS

    def close(self) -> None:
        self._server.close()
