"""Reaching a device: the lock, the link to Maestro, and the app's launch."""

from __future__ import annotations

import re
from contextlib import ExitStack

from surefoot.core.deadline import Deadline
from surefoot.core.errors import SurfaceError, UsageError
from surefoot.core.route import Platform
from surefoot.surfaces.mobile.device import Device
from surefoot.surfaces.mobile.maestro.cli_link import CliLink
from surefoot.surfaces.mobile.maestro.devices import devices_of, hold
from surefoot.surfaces.mobile.maestro.link import Link
from surefoot.surfaces.mobile.maestro.mcp_link import TOOLS, McpLink
from surefoot.surfaces.mobile.maestro.program import Program
from surefoot.surfaces.mobile.maestro.server import NoServer, Server
from surefoot.surfaces.mobile.surface import MobileSurface

_BROWSER = "chromium"
_SIMULATOR = re.compile(r"[0-9A-F]{8}(?:-[0-9A-F]{4}){3}-[0-9A-F]{12}", re.IGNORECASE)
_PLATFORMS: dict[str, Platform] = {"android": "android", "ios": "ios", "web": "web"}


def open_mobile(
    name: str,
    *,
    app_id: str | None = None,
    relaunch: bool = False,
    clear_state: bool = False,
    mcp: bool = True,
    lock: bool = True,
    deadline: Deadline,
) -> MobileSurface:
    if (relaunch or clear_state) and not app_id:
        raise UsageError(f"{'--relaunch' if relaunch else '--clear-state'} needs the app; give --app-id.")
    if name == _BROWSER and not app_id:
        raise UsageError("The chromium device needs a page; give its address as --app-id.")
    program, notes = Program(), []
    with ExitStack() as held, ExitStack() as started:
        if lock:
            held.callback(hold(name, f"Another run is using the device {name}"))
        server = _server(program, deadline) if mcp else None
        link: Link = McpLink(program, server, name) if server else CliLink(program, name)
        started.callback(link.close)
        if server:
            platform = _platform_of(name, server, deadline)
        elif name == _BROWSER:
            cure = "use Maestro 2.6 or later, without --no-mcp"
            raise UsageError(
                f"Each Maestro command opens a new browser, so the chromium device needs MCP; {cure}."
            )
        else:
            platform = "ios" if _SIMULATOR.fullmatch(name) else None
            if mcp:
                notes.append(
                    "This Maestro has no usable MCP server, so each call starts it anew; upgrade it."
                )
        if lock and platform == "ios":
            held.callback(
                hold(
                    "ios driver",
                    "Another run is using Maestro's iOS driver, which serves one simulator at a time",
                )
            )
        device = Device(name, link, program, platform, app_id or "", notes)
        if app_id:
            device.launch(relaunch=relaunch, clear_state=clear_state, deadline=deadline)
        device.look(deadline, just_launched=bool(app_id))
        held.push(started.pop_all())
        return MobileSurface(device, held.pop_all())


def _server(program: Program, deadline: Deadline) -> Server | None:
    """Every version gives the same name and number over MCP, so its tools must tell."""
    try:
        server = Server(program, deadline)
    except NoServer:
        program.version(deadline)  # which tells of a missing Java
        return None
    if server.tools >= TOOLS:
        return server
    server.close()
    return None


def _platform_of(name: str, server: Server, deadline: Deadline) -> Platform | None:
    devices = devices_of(server, deadline)
    device = next((each for each in devices if each.id == name), None)
    if device is None:
        ready = ", ".join(each.id for each in devices if each.ready)
        cure = f"use one of {ready}" if ready else "connect or boot one"
        raise SurfaceError(f"There is no device {name}; {cure} (see `surefoot devices`).")
    if not device.ready:
        raise SurfaceError(f"The device {name} is not connected; boot it, or see `surefoot devices`.")
    return _PLATFORMS.get(device.platform)
