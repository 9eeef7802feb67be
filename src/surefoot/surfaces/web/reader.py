"""Reading every frame of the current tab, at once or when what an action caused is over."""

from __future__ import annotations

from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed, SurfaceError
from surefoot.core.screen import Screen
from surefoot.surfaces.web.addresses import site_of
from surefoot.surfaces.web.bridge import Bridge, Call, Interrupted
from surefoot.surfaces.web.compose import Composer
from surefoot.surfaces.web.frames import FrameView
from surefoot.surfaces.web.tabs import Tab, Tabs

LONGEST_SETTLE = 10.0
FRAME_PATIENCE = 2.0  # beyond any settling, before a frame counts as unread
_POPUP_PATIENCE = 5.0
_AIM_LIFE = 0.05
_ALWAYS_READ_FRAMES = 3
_MOST_ROUNDS = 4
_MOST_FAILURES = 20


class Cause(NamedTuple):
    """The last input."""

    since: float  # by the page's clock, in milliseconds
    view: FrameView | None = None  # the frame that took it
    frames: int = 0  # to be drawn before its result can be told
    arrivals: int = 0  # popups and downloads before it
    idle: tuple[int, ...] | None = None  # given if it is in a hurry: timers that its recording found idle

    def options(self, patience: Deadline) -> dict[str, Any]:
        return {"since": self.since, "cap": 1000 * patience.remaining, "idle": self.idle}


def _patience(deadline: Deadline) -> Deadline:
    return Deadline(min(LONGEST_SETTLE, 0.8 * deadline.remaining))


class Reader:
    def __init__(self, tabs: Tabs, bridge: Bridge) -> None:
        self.composer = Composer()
        self.watchword = ""
        self.idle_timers: tuple[int, ...] = ()  # of the last settling
        self.longest_timer = 0
        self.has_spared = False
        self._tabs = tabs
        self._bridge = bridge
        self._last = Screen(())
        self._ahead: dict[tuple[FrameView, Cause], Call[Any]] = {}
        self._silent: dict[FrameView, Call[Any]] = {}
        self._quiet: dict[FrameView, tuple[str, Call[Any] | None]] = {}

    def view_of(self, ref: str) -> FrameView:
        for view in self._tabs.current.top.walk():
            if view.owns(ref):
                return view
        raise Obstructed("it is no longer on the page")

    def forget_page(self, url: str) -> None:
        """A new page may raise a dialog before it can be read, and the old one is not behind that."""
        self._last = Screen((), url=url, site=site_of(url), viewport=self._last.viewport)

    def settle_ahead(self, view: FrameView, cause: Cause, deadline: Deadline) -> None:
        """Send the question along with a click, which saves a round trip. The page holds it until then."""
        options = cause.options(_patience(deadline)) | {"ahead": True}
        self._ahead = {(view, cause): self._bridge.start(partial(self._read_frame, view, "settle", options))}

    def foreseen(self, ref: str) -> dict[str, Any] | None:
        """The aim that came with the last reading, if it is at this element and only a moment old."""
        top = self._tabs.current.top
        found: dict[str, Any] | None = top.reply.pop("foreseen", None)
        return found if found and found["ref"] == ref and monotonic() - top.read_at < _AIM_LIFE else None

    def screen(self, deadline: Deadline, cause: Cause | None = None, **reading: bool | str | float) -> Screen:
        """`reading` may be `thorough`, within a `cap`, or name the control `likely` to be clicked."""
        try:
            return self._screen(deadline, cause, reading)
        finally:
            self._ahead.clear()

    def _screen(self, deadline: Deadline, cause: Cause | None, reading: dict[str, Any]) -> Screen:
        from playwright.sync_api import Error

        patience = _patience(deadline)
        failures, self.idle_timers, self.longest_timer = 0, (), 0
        while True:
            tab = self._tabs.current
            if tab.dialog:
                return tab.dialog.screen(self._last)
            try:
                if cause:
                    self._settle(tab, cause, patience, deadline)
                else:
                    self._read_tree(tab.top, "report", deadline, **reading)
            except Interrupted:
                continue
            except Error as error:
                # A navigation ends the script that was running; the new page is read instead.
                failures += 1
                if failures > _MOST_FAILURES:
                    reason = error.message.partition("\n")[0]
                    raise SurfaceError(
                        f"The page cannot be read ({reason}); reload it and try again."
                    ) from None
                self._bridge.wait(tab.page.is_closed, deadline.cap(0.005 * (failures - 1)))
                continue
            if tab is self._tabs.current and not tab.dialog:
                self._last = self.composer.screen(tab.top)
                return self._last

    def _settle(self, tab: Tab, cause: Cause, patience: Deadline, deadline: Deadline) -> None:
        # The frame that took the input goes first, since the others only hear of it from there.
        first = next((view for view in tab.top.walk() if view is cause.view), tab.top)
        asked = self._ahead.pop((first, cause), None)
        replies = self._collect({first: asked}, deadline, patience.remaining) if asked else []
        if not replies or "tooSoon" in replies[0]:
            replies = self._read(
                [first], "settle", deadline, cause.options(patience) | {"frames": cause.frames}
            )
        self.idle_timers = tuple(sorted(ms for reply in replies for ms in reply["idleTimers"]))
        self.longest_timer = round(max((reply["longestTimer"] for reply in replies), default=0))
        self.has_spared = any(reply["spared"] for reply in replies)
        if any(reply["opening"] for reply in replies):
            self._bridge.wait(
                lambda: self._tabs.arrivals > cause.arrivals, min(_POPUP_PATIENCE, patience.remaining)
            )
        done = {first}
        for _ in range(_MOST_ROUNDS):
            replies = self._read_tree(tab.top, "settle", deadline, done, **cause.options(patience))
            self.has_spared |= any(reply["spared"] for reply in replies)
            if not any(reply["waited"] for reply in replies) or not patience.remaining:
                break
            done = set()
        if self._tabs.saving:
            self._bridge.finish(self._tabs.saving, deadline, patience.remaining)

    def _read_tree(
        self,
        top: FrameView,
        command: str,
        deadline: Deadline,
        done: set[FrameView] | None = None,
        **options: Any,
    ) -> list[dict[str, Any]]:
        """Read the frames that are known side by side, then those that they turn out to hold."""
        done = set(done or ())
        replies = []
        if options.get("thorough"):
            self._quiet.clear()
        while views := [view for view in top.walk() if view not in done and not self._is_quiet(view)]:
            replies += self._read(views, command, deadline, options)
            done.update(views)
        self._listen_to_minor_frames(top)
        return replies

    def _is_quiet(self, view: FrameView) -> bool:
        watchword, news = self._quiet.get(view, ("", None))
        return news is not None and not news.done and watchword == self.watchword

    def _listen_to_minor_frames(self, top: FrameView) -> None:
        """Beyond the largest few, a frame is read again only when it says that something happened there."""

        def size(view: FrameView) -> float:
            window = view in self.composer.placements and self.composer.placements[view].window
            return window.width * window.height if window else 0

        minor = sorted(list(top.walk())[1:], key=size, reverse=True)[_ALWAYS_READ_FRAMES:]
        self._quiet = {
            view: self._quiet[view]
            if self._is_quiet(view)
            else (self.watchword, self._bridge.start(partial(view.ask, "untilStale")))
            for view in minor
            if view.readable and not view.reply["media"] and not view.reply["gaps"]
        }

    def _read(
        self, views: list[FrameView], command: str, deadline: Deadline, options: dict[str, Any]
    ) -> list[dict[str, Any]]:
        # A frame that never answered is not waited for again until it does.
        self._silent = {view: call for view, call in self._silent.items() if not call.done}
        calls = {
            view: self._bridge.start(partial(self._read_frame, view, command, options))
            for view in views
            if view not in self._silent
        }
        return self._collect(calls, deadline, options.get("cap", 0) / 1000)

    def _collect(
        self, calls: dict[FrameView, Call[Any]], deadline: Deadline, settling: float
    ) -> list[dict[str, Any]]:
        from playwright.sync_api import Error

        self._bridge.finish(list(calls.values()), deadline, FRAME_PATIENCE + settling)
        replies = []
        for view, call in calls.items():
            while view.parent is None and not call.done:
                self._bridge.finish([call], deadline)
            view.readable = call.done and not call.error
            if not call.done:
                self._silent[view] = call
            elif view.parent is None or not isinstance(call.error, Error):
                replies.append(call.result())
                self._tabs.writes.read(replies[-1], self._tabs.newest.page.url)
        return replies

    def _read_frame(self, view: FrameView, command: str, options: dict[str, Any]) -> dict[str, Any]:
        from playwright.sync_api import Error

        for _ in range(3 if view.parent else 0):
            try:
                return view.read(command, watch=self.watchword, **options)
            except Error:
                if view.frame.is_detached():
                    raise
        return view.read(command, watch=self.watchword, **options)
