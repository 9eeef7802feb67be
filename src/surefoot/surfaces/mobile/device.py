"""A device through its link: reads are tried again after a dead session, and input never is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic, sleep

from surefoot.core.deadline import Deadline
from surefoot.core.errors import SurfaceError
from surefoot.core.route import Platform
from surefoot.language import maestro
from surefoot.language.maestro import Command
from surefoot.surfaces.mobile.maestro.link import Link, Lost, Refused
from surefoot.surfaces.mobile.maestro.program import Program
from surefoot.surfaces.mobile.screens import Screens, View
from surefoot.surfaces.mobile.tree import Unreadable, parse

# A tree may fill late: a WebView's only once it has been asked for, and an app's after its launch returns.
_FILL_SECONDS = 2.0
_LAUNCH_SECONDS = 10.0
_BETWEEN_READS = 0.1  # Maestro sends no events, so waiting means reading again
_MOST_RESTARTS = 2  # with no action getting through in between


class Device:
    view: View

    def __init__(
        self, name: str, link: Link, program: Program, platform: Platform | None, app: str, notes: list[str]
    ) -> None:
        self.name, self.link, self.program, self.app, self.notes = name, link, program, app, notes
        self.screens = Screens(app)
        self.reads_web_views = False
        self._platform = platform
        self._said = ""
        self._read_at = 0.0
        self._restarts = 0
        self._known_dark = False

    @property
    def platform(self) -> Platform:
        return self._platform or "android"

    @property
    def age(self) -> float:
        """Of the view, in seconds."""
        return monotonic() - self._read_at

    def read(self, deadline: Deadline) -> View:
        while True:
            try:
                said = self.link.hierarchy(deadline, self.reads_web_views)
                break
            except Lost as error:
                self.recover(error, deadline)
            except Refused as error:
                raise self._unusable(error) from None
        if said != self._said or self.screens.awaits_scroll:
            try:
                tree = parse(said, self._platform)
            except Unreadable as error:
                raise SurfaceError(f"Maestro's account of the screen {error}; upgrade Maestro.") from None
            if tree.nodes:
                self._platform = tree.platform
            self._said, self.view = said, self.screens.view(tree)
        self._read_at = monotonic()
        return self.view

    def read_until(self, done: Callable[[View], bool], seconds: float, deadline: Deadline) -> View:
        """At least once more, unless it is done already."""
        end = monotonic() + seconds
        while not done(self.view):
            sleep(deadline.cap(max(0.0, _BETWEEN_READS - self.age)))
            self.read(deadline)
            if monotonic() >= end:
                break
        return self.view

    def look(self, deadline: Deadline, *, just_launched: bool = False) -> View:
        """Read, and read again if the tree has newly gone sparse."""
        self.read(deadline)
        if just_launched:
            self.read_until(self._shows_app, _LAUNCH_SECONDS, deadline)
        if self.view.layout.is_dark and not self._known_dark:
            self._ask_for_web_views(deadline)
            self.read_until(lambda view: not view.layout.is_dark, _FILL_SECONDS, deadline)
        self._known_dark = self.view.layout.is_dark
        return self.view

    def _shows_app(self, view: View) -> bool:
        return not view.layout.is_blank and "launcher" not in view.layout.app.lower()

    def _ask_for_web_views(self, deadline: Deadline) -> None:
        if not self.reads_web_views and any("WebView" in item.node.kind for item in self.view.layout.items):
            self.reads_web_views = True
            try:
                self.send([{"waitForAnimationToEnd": {"timeout": 500}}], deadline)
            except Refused:
                self.reads_web_views = False

    def send(self, commands: Sequence[Command], deadline: Deadline, seconds: float = 0.0) -> None:
        """One flow, once. Its header is required, and launches nothing."""
        head = maestro.header(
            maestro.literal(self.app or "any"), web=self._platform == "web", devtools=self.reads_web_views
        )
        self.link.run(maestro.flow(head, commands), deadline, seconds)
        self._restarts = 0

    def launch(self, *, relaunch: bool, clear_state: bool, deadline: Deadline) -> None:
        try:
            self.send([maestro.launch(relaunch=relaunch, clear_state=clear_state)], deadline)
        except Refused as error:
            if "not connected" in str(error):
                raise self._unusable(error) from None
            needs = "Maestro is 2.9 or later" if self._platform == "web" else "the app is installed"
            cure = f"check --app-id, and that {needs}"
            raise SurfaceError(f"Cannot launch {self.app} on {self.name} ({error.reason}); {cure}.") from None

    def recover(self, error: Lost, deadline: Deadline) -> None:
        self._restarts += 1
        if self._restarts <= _MOST_RESTARTS and "not connected" not in str(error):
            with suppress(Lost):
                self.link.restart(deadline)
                if (note := "Maestro's session died, and was started again.") not in self.notes:
                    self.notes.append(note)
                return
        raise self._unusable(error) from None

    def _unusable(self, error: Refused) -> SurfaceError:
        if "not connected" in str(error):
            return SurfaceError(
                f"The device {self.name} is not connected; connect it, or see `surefoot devices`."
            )
        return SurfaceError(
            f"Maestro cannot reach {self.name} ({error.reason}); check the device and run again."
        )
