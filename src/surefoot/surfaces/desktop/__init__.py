"""Native apps: the accessibility tree says what is there, pixels say the rest, and the input is real."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from importlib.util import find_spec
from typing import TYPE_CHECKING

from surefoot.core.deadline import Deadline
from surefoot.core.errors import SetupError

if TYPE_CHECKING:
    from surefoot.surfaces.desktop.surface import DesktopSurface


def open_desktop(
    apps: Sequence[str] = (), windows: Sequence[str] = (), *, deadline: Deadline, portable: bool = False
) -> DesktopSurface:
    """Start these commands and find these titles. `portable` uses xa11y even on Linux."""
    _check_basics()
    from surefoot.surfaces.desktop.opening import open_surface

    return open_surface(apps, windows, deadline, portable=portable)


def describe_desktop(deadline: Deadline) -> str:
    """What a run would work on. Raises what a run would raise if it could not."""
    _check_basics()
    from surefoot.surfaces.desktop.desk import Brake
    from surefoot.surfaces.desktop.opening import connect

    with ExitStack() as closers:
        monitors = connect(closers, Brake(), deadline).windowing.monitors()
    sizes = ", ".join(f"{each.physical.width:g}x{each.physical.height:g}" for each in monitors)
    return f"{'X11 with AT-SPI' if sys.platform == 'linux' else 'xa11y'}, monitors {sizes}"


def _check_basics() -> None:
    linux = sys.platform == "linux"
    if not all(map(find_spec, ("mss", "psutil", *(("dbus_fast", "Xlib") if linux else ("xa11y",))))):
        raise SetupError("Desktop apps need the desktop extra; run: pip install 'surefoot[desktop]'")
    if not linux:
        return
    session = os.environ.get("XDG_SESSION_TYPE", "")
    if session == "wayland" or (os.environ.get("WAYLAND_DISPLAY") and session != "x11"):
        raise SetupError(
            "Wayland lets no program see or drive another's windows; sign in to an X11 (Xorg) session, "
            "or run under Xvfb with XDG_SESSION_TYPE=x11 and no WAYLAND_DISPLAY."
        )
    if not os.environ.get("DISPLAY"):
        raise SetupError(
            "There is no desktop, since DISPLAY is not set; run in an X11 session or under Xvfb."
        )
