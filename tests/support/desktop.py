"""A real X desktop of the tests' own: Xvfb with two monitors, openbox, and the accessibility bus."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.command import wait_until

MONITOR = (1600, 1200)
SYSTEM_PYTHON = "/usr/bin/python3"  # the one with Tk and GTK bindings
_MARK = "TEST_DESKTOP_MARK"
_PROGRAMS = ("Xvfb", "openbox", "dbus-daemon", "dbus-send", "xrandr", "xprop")
_OF_ANOTHER_DESKTOP = (
    "AT_SPI_BUS_ADDRESS", "DBUS_SESSION_BUS_ADDRESS", "DISPLAY", "GDK_SCALE", "GTK_A11Y", "GTK_IM_MODULE",
    "LANGUAGE", "LC_ALL", "NO_AT_BRIDGE", "QT_IM_MODULE", "QT_SCALE_FACTOR", "SESSION_MANAGER",
    "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_CURRENT_DESKTOP",
)  # fmt: skip
# New windows open on the monitor that holds the pointer.
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <placement><monitor>Mouse</monitor><primaryMonitor>Mouse</primaryMonitor></placement>
  <theme><animateIconify>no</animateIconify></theme>
  <mouse><context name="Client"><mousebind button="Left" action="Press">
    <action name="Focus"/><action name="Raise"/>
  </mousebind></context></mouse>
</openbox_config>"""


class XDesktop:
    """A context manager. `env` is the whole environment of a program on this desktop."""

    def __init__(self, monitor=MONITOR):
        self._monitor = monitor
        self.folder = Path(tempfile.mkdtemp(prefix="desktop-"))
        self.env = {name: value for name, value in os.environ.items() if name not in _OF_ANOTHER_DESKTOP}
        self.settings = {
            _MARK: uuid.uuid4().hex,
            "XDG_RUNTIME_DIR": str(self.folder),
            "XDG_SESSION_TYPE": "x11",
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "GTK_USE_PORTAL": "0",
            "GIO_USE_VFS": "local",
        }
        self._started = []
        self._services = 0

    def __enter__(self):
        try:
            self._start_services()
        except BaseException:
            self.__exit__()
            raise
        return self

    def _start_services(self):
        width, height = self._monitor
        self.forget_settings()
        screen = f"-screen 0 {2 * width}x{height}x24 -dpi 96 -nolisten tcp -noreset -displayfd 1"
        self._set(DISPLAY=":" + self._serve(f"Xvfb {screen}"))
        for name, x, output in (("left", 0, "screen"), ("right", width, "none")):
            self.run(f"xrandr --setmonitor {name} {width}/423x{height}/317+{x}+0 {output}")
        bus = f"dbus-daemon --session --nofork --print-address --address=unix:path={self.folder}/bus"
        self._set(DBUS_SESSION_BUS_ADDRESS=self._serve(bus))
        self.run("dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress")
        (self.folder / "openbox.xml").write_text(_OPENBOX)
        self.start(f"openbox --sm-disable --config-file {self.folder}/openbox.xml")
        assert wait_until(lambda: "window id" in self.run("xprop -root _NET_CLIENT_LIST"))
        self._services = len(self._started)
        self.use_monitor(0)

    def _set(self, **variables):
        self.settings.update(variables)
        self.env.update(self.settings)

    def _serve(self, command):
        """Start a server, and return the line by which it says that it is ready."""
        with self.start(command, stdout=subprocess.PIPE).stdout as output:
            return output.readline().strip()

    def forget_settings(self):
        """From now on apps start as they do for a new user."""
        home = Path(tempfile.mkdtemp(dir=self.folder))
        self.gsettings = home / "config/glib-2.0/settings/keyfile"
        self.gsettings.parent.mkdir(parents=True)
        # Or the calculator would fetch exchange rates.
        self.gsettings.write_text("[org/gnome/calculator]\nrefresh-interval=0\n")
        self._set(XDG_CONFIG_HOME=str(home / "config"), XDG_DATA_HOME=str(home / "data"))

    def run(self, command, **options):
        words = shlex.split(command)
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, timeout=60, **options)
        return done.stdout

    def start(self, command, env=None, stdout=subprocess.DEVNULL):
        """Start a program, which is ended after the test."""
        process = subprocess.Popen(
            shlex.split(command),
            env=self.env | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        )
        self._started.append(process)
        return process

    def move_pointer(self, x, y):
        from Xlib.display import Display

        display = Display(self.env["DISPLAY"])
        display.screen().root.warp_pointer(x, y)
        display.sync()
        display.close()

    def use_monitor(self, number):
        """Have new windows open on the left monitor (0) or the right one (1)."""
        self.move_pointer(number * self._monitor[0] + 40, 40)

    def end_apps(self):
        self._end(self._services)

    def _end(self, first):
        while len(self._started) > first:
            process = self._started.pop()
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(3)
            process.kill()
            process.wait()

    def __exit__(self, *exception):
        self._end(0)
        # The bus starts services of its own.
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.pid != os.getpid() and process.environ().get(_MARK) == self.settings[_MARK]:
                    process.kill()
        shutil.rmtree(self.folder, ignore_errors=True)


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"needs {', '.join(missing)}; see scripts/system-packages.txt")


@pytest.fixture(scope="session")
def x_desktop():
    if sys.platform != "linux":
        pytest.skip("the desktop tests run on Linux")
    require(*_PROGRAMS)
    with XDesktop() as started:
        yield started


@pytest.fixture
def desktop(x_desktop, monkeypatch):
    """The worker's desktop, empty. This process and the commands that it runs are pointed at it."""
    x_desktop.forget_settings()
    x_desktop.use_monitor(0)
    for name in _OF_ANOTHER_DESKTOP:
        monkeypatch.delenv(name, raising=False)
    for name, value in x_desktop.settings.items():
        monkeypatch.setenv(name, value)
    yield x_desktop
    x_desktop.end_apps()
