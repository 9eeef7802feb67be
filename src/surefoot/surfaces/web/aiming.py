"""The last look at a target before input, and the account of what was sent."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from surefoot.core.action import Action
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.core.screen import Element
from surefoot.surfaces.web.bridge import Bridge
from surefoot.surfaces.web.frames import FrameView
from surefoot.surfaces.web.reader import Cause, Reader
from surefoot.surfaces.web.tabs import Tabs
from surefoot.surfaces.web.wire import describe


class Aim(NamedTuple):
    view: FrameView
    x: float
    y: float
    native: str  # the type of a native field
    focused: bool = False  # it takes the keyboard already

    def __str__(self) -> str:
        return f"{self.x:.0f},{self.y:.0f}"


class Aiming:
    """What every verb of a `Sender` is built from."""

    wary = False  # once a press has missed
    idle: tuple[int, ...] | None = None

    def __init__(
        self, action: Action, tabs: Tabs, reader: Reader, bridge: Bridge, deadline: Deadline
    ) -> None:
        self.commands: list[str] = []
        self.cause: Cause | None = None
        self.left_field = False
        self.fell_short = False
        self._action = action
        self._tabs = tabs
        self._tab = tabs.current
        self._page = self._tab.page
        self._reader = reader
        self._bridge = bridge
        self._deadline = deadline

    @property
    def _target(self) -> Element:
        if self._action.target is None:
            raise Obstructed("the action has no target")
        return self._action.target

    @property
    def _text(self) -> str:
        return self._action.text.value if self._action.text else ""

    def _ask(self, view: FrameView, command: str, **options: Any) -> Any:
        return self._bridge.call(partial(view.ask, command, **options), self._deadline)

    def _send(self, command: str, function: Callable[[], object]) -> None:
        """The command is noted first: input may land and yet its call fail, as when it ends the page."""
        if self._tab.dialog:
            raise Obstructed("covered by a dialog")
        self._deadline.cap(0)
        self.commands.append(command)
        try:
            self._bridge.call(function, self._deadline)
        except Obstructed:
            self.commands.pop()
            raise

    def _begin(self, view: FrameView, armed: dict[str, Any], frames: int = 0) -> None:
        self.cause = Cause(armed["since"], view, frames, self._tabs.arrivals, self.idle)

    def _aim(self, element: Element, *, frames: int = 0, **options: bool | str) -> Aim:
        if element.by_sight and element.box:
            top, point = self._tab.top, element.box.center
            self._begin(top, self._ask(top, "aimBySight", point=point), frames=2)
            return Aim(top, *point, native="")
        view = self._reader.view_of(element.ref)
        found = self._ask(view, "aim", target=describe(element), **options)
        self.left_field |= bool(found.get("leftField"))
        try:
            x, y = self._to_top(view, found)
        except Obstructed:
            if options.get("reveal"):
                raise
            # In view in its own frame, but not in the page around it.
            return self._aim(element, frames=frames, **options | {"reveal": True})
        if found.get("hover"):
            self._bridge.call(lambda: self._page.mouse.move(x, y), self._deadline)
            self._ask(view, "drawn")
            return self._aim(element, frames=frames, **options | {"hovered": True, "reveal": False})
        self._begin(view, found, frames)
        return Aim(view, x, y, found["native"], found.get("focused", False))

    def _to_top(self, view: FrameView, found: dict[str, Any]) -> list[float]:
        point: list[float] = found["point"]
        while view.parent:
            if found["scrolled"]:
                # The browser routes input to a frame by where it was last drawn.
                self._ask(view.parent, "drawn")
            point = self._ask(view.parent, "throughFrame", ref=view.ref, point=point)["point"]
            view = view.parent
        return point

    def _aim_hovering(self, *, frames: int = 0, **options: bool) -> Aim:
        """Where the target comes to rest with the pointer on it."""
        first = self._aim(self._target)
        self._bridge.call(lambda: self._page.mouse.move(first.x, first.y), self._deadline)
        return self._aim(self._target, frames=frames, hovered=True, wary=True, **options)

    def _aim_press(self) -> Aim:
        """The page is kept from hearing a press that misses, and says so when it is next asked."""
        return self._aim_hovering(presses=True) if self.wary else self._aim(self._target, presses=True)

    def _aim_foreseen(self) -> Aim | None:
        found, top = self._reader.foreseen(self._target.ref), self._tab.top
        if found is None:
            return None
        self._begin(top, found)
        x, y = found["point"]
        return Aim(top, x, y, native="")
