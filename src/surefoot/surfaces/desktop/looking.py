"""One look at the apps: their windows, widgets and pixels, as a Screen."""

from __future__ import annotations

from time import monotonic, sleep
from typing import NamedTuple

from surefoot.core.deadline import Deadline
from surefoot.core.screen import Box, Element, Gap, Group, GroupKind, Screen
from surefoot.language.text import contains
from surefoot.surfaces.desktop.apps import App
from surefoot.surfaces.desktop.camera import Camera, Frame
from surefoot.surfaces.desktop.compose import Composer, covered
from surefoot.surfaces.desktop.desk import Desk, Stage
from surefoot.surfaces.desktop.sheets import Sheets
from surefoot.surfaces.desktop.system import Window
from surefoot.surfaces.desktop.ticking import Ticking
from surefoot.surfaces.desktop.ticks import Ticks
from surefoot.vision.change import is_blank
from surefoot.vision.coordinates import holds, overlap

WINDOW = "window:"  # starts the ref of the tab that stands for a window
_WINDOWS = Group("windows", "nav")
_DARK_GROUPS: dict[str, GroupKind] = {"dialog": "dialog", "popup": "menu"}
_QUIET_SECONDS = 0.025
_QUIET_AFTER_WINDOWS = 0.1  # a new window fills itself in bursts
_LONGEST_STIR = 1.5
_TREE_SECONDS = 5.0  # for a new window's tree to appear
_MOST_LOOKS = 3
_TITLE_BAR = 48
_TIP_PADDING = 32


class View(NamedTuple):
    screen: Screen
    stage: Stage
    frame: Frame
    scale: float
    pane_of: dict[str, str]
    treeless: bool

    @property
    def is_dark(self) -> bool:
        return "dark_zones" in self.screen.gaps


class Looker:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.camera = Camera(self.pause)
        self.ticking = Ticking()
        self.ticks = Ticks()
        self._sheets = Sheets()
        self._first_seen: dict[str, float] = {}

    def pause(self, seconds: float) -> None:
        self._desk.brake.check()
        sleep(seconds)

    def stirred(self) -> float:
        system = self._desk.system
        return max(system.windowing.stirred(), system.trees.stirred(self.ticking.refs))

    def settled(self, window: Window | None, deadline: Deadline) -> View | None:
        """A look once the app has dealt with its input and has stopped announcing changes."""
        began, windowing = monotonic(), self._desk.system.windowing
        if window:
            windowing.catch_up(window, deadline)
        caught_up, view = monotonic(), None
        for _ in range(_MOST_LOOKS):
            self._await_quiet(began, caught_up, deadline)
            looked, earlier = monotonic(), view
            view = self.look(deadline)
            while view and view.treeless and self._is_tree_due(view.stage.front):
                self.pause(deadline.cap(_QUIET_AFTER_WINDOWS))
                view = self.look(deadline)
            if view and window and view.stage.front.id != window.id:
                window = view.stage.front
                windowing.catch_up(window, deadline)
            if view is None or self.stirred() < looked or (earlier and earlier.screen == view.screen):
                break
        if view and view.is_dark:
            view = view._replace(
                frame=self.camera.at_rest(view.stage.viewport, view.scale, deadline.cap(0.5))
            )
        return view

    def _await_quiet(self, began: float, caught_up: float, deadline: Deadline) -> None:
        while True:
            reshaped = self._desk.system.windowing.stirred()
            calm = max(self.stirred() + _QUIET_SECONDS, caught_up + _QUIET_SECONDS)
            if reshaped > min(began, self._desk.input_at) and self._is_new_window(deadline):
                calm = max(calm, reshaped + _QUIET_AFTER_WINDOWS)
            if (left := min(calm, caught_up + _LONGEST_STIR) - monotonic()) <= 0:
                return
            self.pause(deadline.cap(left))

    def _is_new_window(self, deadline: Deadline) -> bool:
        stage = self._desk.stage(deadline)
        return stage is None or not stage.front.active or stage.front.id not in self._first_seen

    def _is_tree_due(self, window: Window) -> bool:
        young = monotonic() - self._first_seen[window.id] < _TREE_SECONDS
        return young and self._desk.system.trees.is_due(window)

    def _note_tooltips(self, texts: list[Box], stage: Stage, scale: float) -> bool:
        """GTK 4 gives a tooltip the window of a menu; it is the one that just fits the tip's text."""
        found = {
            popup.id
            for popup in stage.popups
            for text in texts
            if all(0 <= popup.box[side] - text[side] <= _TIP_PADDING * scale for side in (2, 3))
        }
        self._desk.tooltips |= found
        return bool(found)

    def look(self, deadline: Deadline) -> View | None:
        deadline.cap(0)
        if (stage := self._desk.stage(deadline)) is None:
            return None
        self._first_seen.setdefault(stage.front.id, monotonic())
        windows = (*stage.behind, stage.front)
        read = self._desk.system.trees.read
        trees = [read(each, stage.popups if each is stage.front else (), deadline) for each in windows]
        frame = self.camera.grab(stage.viewport)
        elements = _tabs(stage)
        composer = None

        def is_drawn(box: Box) -> bool:
            return not is_blank(frame.crop(box))

        for window, tree in zip(windows, trees, strict=True):
            if tree:
                self.ticks.apply(tree, frame)
                self._sheets.apply(tree.root, is_drawn if window is stage.front else lambda box: True)
                self._desk.pointer_is_stale |= tree.has_popover
            composer = tree and Composer(window, tree, is_drawn)
            own = composer.elements if composer else []
            if not _is_usable(own, window, tree.scale if tree else 1):
                own = [*own, _canvas(window)]
            elements += own if window is stage.front else map(covered, own)
        scale = trees[-1].scale if trees[-1] else 1
        if composer and self._note_tooltips(composer.tooltips, stage, scale):
            return self.look(deadline)
        elements += [_canvas(popup) for popup in stage.popups if not _shows(popup.box, elements)]
        gaps: set[Gap] = set(composer.gaps if composer else ())
        if any(each.role == "canvas" and each.in_sight for each in elements):
            gaps.add("dark_zones")
        if any("busy" in each.states for each in elements):
            gaps.add("loading")
        ticking = self.ticking.refs
        screen = Screen(
            tuple(
                each._replace(states=each.states | {"ticking"}) if each.ref in ticking else each
                for each in elements
            ),
            title=next((each.title for each in reversed(windows) if each.title), ""),
            site=self._desk.apps[0].name,  # every app that was given is trusted alike
            viewport=stage.viewport,
            gaps=frozenset(gaps),
            panes=tuple(composer.panes) if composer else (),
        )
        return View(screen, stage, frame, scale, composer.pane_of if composer else {}, composer is None)


def _tabs(stage: Stage) -> list[Element]:
    """With several windows to work in, each is offered as a tab."""
    current = (stage.behind or (stage.front,))[0]

    def tab(app: App, window: Window) -> Element:
        program = window.app or app.name
        name = (
            window.title
            if contains(window.title, program.rpartition("-")[2])
            else f"{window.title} - {program}"
        )
        element = Element(
            WINDOW + window.id, "tab", name, groups=(_WINDOWS,), description=app.name, identifier="window"
        )
        return element._replace(states=frozenset({"selected"})) if window.id == current.id else element

    return [tab(*main) for main in stage.mains] if len(stage.mains) > 1 else []


def _canvas(window: Window) -> Element:
    kind = _DARK_GROUPS.get(window.kind)
    groups = (Group(f"dark:{window.id}:{kind}", kind, window.title),) if kind else ()
    box = overlap(window.box, window.frame) or window.box
    return Element(f"dark:{window.id}", "canvas", "", box=box, groups=groups)


def _is_usable(elements: list[Element], window: Window, scale: float) -> bool:
    """A shell with nothing but the buttons of its title bar is no tree."""
    if window.box.height <= 3 * _TITLE_BAR * scale:
        return bool(elements)
    top = window.box.y + _TITLE_BAR * scale
    return any(each.role != "button" or (each.box and each.box.center[1] > top) for each in elements)


def _shows(popup: Box, elements: list[Element]) -> bool:
    return any(each.box and each.group("menu") and holds(popup, each.box.center) for each in elements)
