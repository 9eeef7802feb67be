"""Which windows are ours, which is in front, and whether input may be sent."""

from __future__ import annotations

from collections.abc import Sequence
from time import monotonic, sleep
from typing import NamedTuple

from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.core.screen import Box
from surefoot.surfaces.desktop.apps import App
from surefoot.surfaces.desktop.system import Devices, System, Window
from surefoot.vision.coordinates import Monitor, Point, around, holds, overlap

_CORNER = 2  # pixels
_PAUSE_SECONDS = 1.0
_FRAME_SECONDS = 0.02
_TAKEN_OVER = "another window has taken over"


class Stage(NamedTuple):
    front: Window
    behind: tuple[Window, ...]  # what the front window is a dialog of, outermost first
    popups: tuple[Window, ...]
    mains: tuple[tuple[App, Window], ...]  # those that can be switched to
    ours: frozenset[str]
    everything: Sequence[Window]
    viewport: Box

    @property
    def cast(self) -> tuple[str, ...]:
        return tuple(window.id for window in (self.front, *self.popups))


class Brake:
    """A person stops the run by pushing the pointer into a corner."""

    def __init__(self) -> None:
        self._devices: Devices | None = None
        self._monitors: Sequence[Monitor] = ()
        self._left_at: Point = (0, 0)

    def arm(self, devices: Devices, monitors: Sequence[Monitor]) -> None:
        self._devices, self._monitors, self._left_at = devices, monitors, devices.pointer()

    def release(self) -> None:
        self._devices = None

    def moved(self, point: Point) -> None:
        self._left_at = int(point[0]), int(point[1])

    def check(self) -> None:
        if self._devices is None or (point := self._devices.pointer()) == self._left_at:
            return
        self._left_at = x, y = point

        def is_free(near: Point) -> bool:
            return any(holds(monitor.physical, near) for monitor in self._monitors)

        across, down = [(x - _CORNER, y), (x + _CORNER, y)], [(x, y - _CORNER), (x, y + _CORNER)]
        if not all(map(is_free, across)) and not all(map(is_free, down)):
            raise KeyboardInterrupt


class Desk:
    def __init__(self, system: System, brake: Brake, deadline: Deadline) -> None:
        self.system, self.brake = system, brake
        self.apps: list[App] = []
        self.monitors = system.windowing.monitors()
        brake.arm(system.devices, self.monitors)
        # Where the run was started from, and where a person answers its questions.
        self._terminal = next((each.id for each in system.windowing.windows(deadline) if each.active), "")
        self._front = ""
        self.pointer_is_stale = False
        self.tooltips: set[str] = set()  # that pass for popups
        self.input_at = float("-inf")

    def stage(self, deadline: Deadline) -> Stage | None:
        """None while the apps show no window."""
        everything = [
            each._replace(kind="tooltip") if each.id in self.tooltips and each.kind == "popup" else each
            for each in self.system.windowing.windows(deadline)
        ]
        owned = [(app, window) for app in self.apps for window in app.windows(everything)]
        ours = {window.id: window for _, window in owned}
        managed = [each for each in everything if each.id in ours and each.kind in ("normal", "dialog")]
        showing = [each for each in managed if each.showing]
        if not showing:
            return None
        front = max(reversed(showing), key=lambda each: (each.active, each.id == self._front))
        while not front.active and (above := [each for each in showing if each.parent == front.id]):
            front = above[-1]
        self._front, behind = front.id, [front]
        while (parent := ours.get(behind[0].parent)) and parent not in behind:
            behind.insert(0, parent)
        popups = tuple(each for each in ours.values() if each.kind == "popup" and each.pid == front.pid)
        mains = {
            window.id: (app, window)
            for app, window in owned
            if window in managed and window.parent not in ours
        }
        extent = around([overlap(each.box, each.frame) or each.box for each in (*behind, *popups)])
        viewport = overlap(extent, around([monitor.physical for monitor in self.monitors])) or extent
        by_age = tuple(mains[key] for key in sorted(mains))
        return Stage(front, tuple(behind[:-1]), popups, by_age, frozenset(ours), everything, viewport)

    def claim(self, stage: Stage, deadline: Deadline) -> None:
        """Make sure that keys would reach our front window. The focus is not fought over."""
        self.brake.check()
        windowing = self.system.windowing
        active = next((each for each in windowing.windows(deadline) if each.active), None)
        paused = monotonic() - self.input_at > _PAUSE_SECONDS
        if active is None or (active.id == self._terminal and paused and active.id not in stage.ours):
            windowing.activate(stage.front, deadline)
            windowing.catch_up(stage.front, deadline)
            active = next((each for each in windowing.windows(deadline) if each.active), None)
        if active is None or active.id not in stage.ours:
            raise Obstructed(_TAKEN_OVER)
        if active.id != stage.front.id:
            raise Obstructed("another of the app's windows came to the front")

    def point_at(self, point: Point, stage: Stage, deadline: Deadline) -> None:
        """Move the pointer there, if a click there would reach the window that is meant."""
        if not any(holds(monitor.physical, point) for monitor in self.monitors):
            raise Obstructed("it lies outside the screen")
        self.check_under(point, stage, deadline)
        self.brake.check()
        if self.pointer_is_stale and not stage.popups:
            self._enter_anew(point, stage, deadline)
        # Menus take no click from a pointer that has not moved inside them.
        self._move((point[0] - 1, point[1]))
        self._move(point)

    def _enter_anew(self, point: Point, stage: Stage, deadline: Deadline) -> None:
        """After a popover, GTK 4 loses the next click unless the pointer has left and come back."""
        x, y, width, height = stage.front.box
        outside = (
            (x - 2, point[1]),
            (x + width + 2, point[1]),
            (point[0], y - 2),
            (point[0], y + height + 2),
        )
        ways_out = [way for way in outside if any(holds(each.physical, way) for each in self.monitors)]
        for stop in (*ways_out[:1], (point[0], point[1] - 1), point):
            self._move(stop)
            sleep(_FRAME_SECONDS)  # motions within one frame are merged
            self.system.windowing.catch_up(stage.front, deadline)
        self.pointer_is_stale = False

    def _move(self, point: Point) -> None:
        self.system.devices.move(point)
        self.brake.moved(point)

    def check_under(self, point: Point, stage: Stage, deadline: Deadline) -> None:
        under = self.system.windowing.window_at(point, deadline)
        is_tip = (
            under is not None
            and under.id in stage.ours
            and (under.kind == "tooltip" or under.id in self.tooltips)
        )
        if under is None or not (under.id in stage.cast or is_tip):
            raise Obstructed("another window lies over it")
