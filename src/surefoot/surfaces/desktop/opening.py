"""Taking the desktop, and starting or finding the apps on it."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from time import monotonic, sleep

from filelock import FileLock, Timeout

from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SetupError, SurefootError, SurfaceError, UsageError
from surefoot.surfaces.desktop.apps import App
from surefoot.surfaces.desktop.desk import Brake, Desk
from surefoot.surfaces.desktop.surface import DesktopSurface
from surefoot.surfaces.desktop.system import System, Window

_POLL_SECONDS = 0.03
_START_SECONDS = 60.0
_CLOSE_SECONDS = 1.5
_FIND_SECONDS = 3.0  # for a window that is asked for as it opens, or that a launcher has asked another for


def connect(closers: ExitStack, brake: Brake, deadline: Deadline, *, portable: bool = False) -> System:
    if portable or sys.platform != "linux":
        from surefoot.surfaces.desktop.portable import adapter
        from surefoot.surfaces.desktop.portable.remote import Remote

        remote = Remote(brake.check)
        closers.callback(remote.close)
        windows = adapter.Windows(remote)
        windows.windows(deadline)  # where a permission is missing, this says so
        shortcut = "Meta" if sys.platform == "darwin" else "Control"
        return System(windows, adapter.Elements(windows), adapter.Input(windows), shortcut)

    from surefoot.surfaces.desktop.linux.connection import Connection
    from surefoot.surfaces.desktop.linux.devices import XDevices
    from surefoot.surfaces.desktop.linux.trees import AtspiTrees
    from surefoot.surfaces.desktop.linux.windows import XWindows

    connection = Connection()
    closers.callback(connection.close)
    windowing = XWindows(connection, brake.check)
    devices = XDevices(connection, windowing)
    closers.callback(devices.give_keys_back)
    trees = AtspiTrees(brake.check)
    closers.callback(trees.close)
    trees.connect(deadline)
    return System(windowing, trees, devices)


def open_surface(
    apps: Sequence[str], titles: Sequence[str], deadline: Deadline, *, portable: bool
) -> DesktopSurface:
    with ExitStack() as closers:
        _lock(closers)
        brake = Brake()
        desk = Desk(connect(closers, brake, deadline, portable=portable), brake, deadline)
        windowing = desk.system.windowing
        for command in apps:
            app = App.start(command, windowing.windows(deadline))
            closers.callback(app.end)
            closers.callback(_close_politely, app, desk)
            desk.apps.append(app)
            _await_window(app, desk, deadline)
        desk.apps += [_find(title, desk, deadline) for title in titles]
        first = _managed(desk.apps[0], desk, deadline)[-1:]
        for window in first:
            windowing.activate(window, deadline)
        closers.callback(brake.release)
        return DesktopSurface(desk, closers.pop_all().close)


def _lock(closers: ExitStack) -> None:
    """Two runs would fight over one pointer."""
    display = re.sub(r"\W", "_", re.sub(r"^unix(?=:)|\.\d+$", "", os.environ.get("DISPLAY", "")))
    user = os.getuid() if sys.platform != "win32" else ""  # there each has a temporary folder
    lock = FileLock(Path(tempfile.gettempdir(), f"surefoot-{user}-display{display}.lock"), thread_local=False)
    try:
        closers.enter_context(lock.acquire(blocking=False))
    except Timeout:
        raise SetupError("Another run is using this display; wait for it, or use another display.") from None


def _managed(app: App, desk: Desk, deadline: Deadline) -> list[Window]:
    windows = app.windows(desk.system.windowing.windows(deadline))
    return [each for each in windows if each.kind in ("normal", "dialog")]


def _close_politely(app: App, desk: Desk) -> None:
    """So that it keeps its settings, and does not think that it crashed. A question goes unanswered."""
    deadline = Deadline(_CLOSE_SECONDS)
    with suppress(SurefootError, OutOfTime):
        windows = _managed(app, desk, deadline)
        if not windows or any(each.kind == "dialog" for each in windows):
            return
        for window in windows:
            desk.system.windowing.ask_to_close(window, deadline)
        while app.process and app.process.poll() is None:
            if any(each.kind == "dialog" for each in _managed(app, desk, deadline)):
                return
            sleep(deadline.cap(_POLL_SECONDS))


def _await_window(app: App, desk: Desk, deadline: Deadline) -> None:
    end, ended = monotonic() + _START_SECONDS, False
    while not any(window.showing for window in _managed(app, desk, deadline)):
        app.check_alive()
        if not ended and not app.is_running():
            end, ended = monotonic() + _FIND_SECONDS, True
        if monotonic() > end:
            raise SurfaceError(f'The app "{app.name}" opened no window; if it is open already, use --window.')
        desk.brake.check()
        sleep(deadline.cap(_POLL_SECONDS))


def _find(title: str, desk: Desk, deadline: Deadline) -> App:
    end = monotonic() + _FIND_SECONDS
    while (app := App.attach(title, desk.system.windowing.windows(deadline))) is None:
        if monotonic() > end:
            raise UsageError(f'No window has "{title}" in its title; open it, or start its app with --app.')
        sleep(deadline.cap(_POLL_SECONDS))
    return app
