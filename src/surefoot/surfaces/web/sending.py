"""Sending input: real mouse and keyboard events, each after a last look at the target."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from surefoot.core.action import Action, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed, OutOfTime
from surefoot.core.screen import Element
from surefoot.surfaces.focus import check_typing_at_focus
from surefoot.surfaces.web.bridge import Bridge
from surefoot.surfaces.web.frames import FrameView
from surefoot.surfaces.web.keyboard import replace_drawn_text, replace_text, type_keys
from surefoot.surfaces.web.reader import Cause, Reader
from surefoot.surfaces.web.tabs import Tabs
from surefoot.surfaces.web.wire import describe

# Inputs whose parts are typed in an order that depends on the browser's locale, or not typed at all.
_SET_DIRECTLY = frozenset({"date", "time", "datetime-local", "month", "week", "color", "range"})
_MOST_SLIDER_STEPS = 1000


class Aim(NamedTuple):
    view: FrameView
    x: float
    y: float
    native: str  # the type of a native field

    def __str__(self) -> str:
        return f"{self.x:.0f},{self.y:.0f}"


class Sender:
    """Carries out one action."""

    wary = False  # once a press has missed
    idle: tuple[int, ...] | None = None

    def __init__(
        self, action: Action, tabs: Tabs, reader: Reader, bridge: Bridge, deadline: Deadline
    ) -> None:
        self.commands: list[str] = []
        self.cause: Cause | None = None
        self.left_field = False
        self._action = action
        self._tabs = tabs
        self._tab = tabs.current
        self._page = self._tab.page
        self._reader = reader
        self._bridge = bridge
        self._deadline = deadline

    def perform(self) -> None:
        verbs: dict[Verb, Callable[[], None]] = {
            Verb.CLICK: self._click,
            Verb.TOGGLE: self._click,
            Verb.DOUBLE_CLICK: self._double_click,
            Verb.RIGHT_CLICK: self._right_click,
            Verb.HOVER: self._hover,
            Verb.TYPE: self._type if self._action.target else self._type_at_focus,
            Verb.SELECT: self._select,
            Verb.PRESS: self._press,
            Verb.SCROLL: self._scroll,
            Verb.DRAG: self._drag,
            Verb.UPLOAD: self._upload,
            Verb.BACK: self._back,
        }
        if self._action.verb not in verbs:
            raise Obstructed(f"a browser cannot {self._action.verb.replace('_', ' ')}")
        verbs[self._action.verb]()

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

    def _aim(self, element: Element, *, frames: int = 0, **options: bool) -> Aim:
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
        return Aim(view, x, y, found["native"])

    def _to_top(self, view: FrameView, found: dict[str, Any]) -> list[float]:
        point: list[float] = found["point"]
        while view.parent:
            if found["scrolled"]:
                # The browser routes input to a frame by where it was last drawn.
                self._ask(view.parent, "drawn")
            point = self._ask(view.parent, "throughFrame", ref=view.ref, point=point)["point"]
            view = view.parent
        return point

    def _aim_hovering(self, *, frames: int = 0, presses: bool = False) -> Aim:
        """Where the target comes to rest with the pointer on it."""
        first = self._aim(self._target)
        self._bridge.call(lambda: self._page.mouse.move(first.x, first.y), self._deadline)
        return self._aim(self._target, frames=frames, presses=presses, hovered=True, wary=True)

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

    def _click(self) -> None:
        aim = self._aim_foreseen() or self._aim_press()

        def click() -> None:
            if self.cause and not self._target.by_sight:
                self._reader.settle_ahead(aim.view, self.cause, self._deadline)
            self._page.mouse.click(aim.x, aim.y)

        self._send(f"click {aim}", click)

    def _double_click(self) -> None:
        aim = self._aim_press()
        self._send(f"double-click {aim}", lambda: self._page.mouse.dblclick(aim.x, aim.y))

    def _right_click(self) -> None:
        aim = self._aim_press()
        self._send(f"right-click {aim}", lambda: self._page.mouse.click(aim.x, aim.y, button="right"))

    def _hover(self) -> None:
        aim = self._aim(self._target, frames=1, passive=True)
        self._send(f"move {aim}", lambda: self._page.mouse.move(aim.x, aim.y))

    def _type(self) -> None:
        target = self._target
        if target.by_sight:
            self._click()
            keyboard, filled = self._page.keyboard, bool(target.value)
            self._send("type <text>", lambda: replace_drawn_text(keyboard, self._text, filled=filled))
            return
        if "readonly" in target.states:
            raise Obstructed("it is read-only")
        if not (target.takes_text or target.role == "slider"):
            raise Obstructed("it does not take text")
        aim = self._aim_press()
        if aim.native in _SET_DIRECTLY:
            self._send("set <text>", partial(aim.view.ask, "setValue", ref=target.ref, text=self._text))
        elif target.role == "slider":
            self._slide(aim.view)
        else:
            self._send(f"click {aim}", lambda: self._page.mouse.click(aim.x, aim.y))
            field = self._ask(aim.view, "selectContent", ref=target.ref)
            self._send("type <text>", partial(replace_text, aim.view, target.ref, self._text, field))

    def _type_at_focus(self) -> None:
        check_typing_at_focus(self._text, self._reader.screen(self._deadline))
        view = self._tab.top
        while (inner := view.children.get(self._ask(view, "focusedFrame"))) and inner.readable:
            view = inner
        self._begin(view, self._ask(view, "arm"), 2)
        self._send(
            "type <text>", partial(type_keys, self._page.keyboard, self._tab.devtools.session, self._text)
        )

    def _slide(self, view: FrameView) -> None:
        number = re.search(r"-?\d+(\.\d+)?", self._text)
        if not number:
            raise Obstructed("the text is not a valid number")
        wanted, ref = float(number.group()), self._target.ref
        self._ask(view, "focus", target=describe(self._target))
        value = self._ask(view, "sliderValue", ref=ref)
        rising = wanted > value
        key = "ArrowRight" if rising else "ArrowLeft"
        self.commands.append(f"press {key} until <text>")
        for _ in range(_MOST_SLIDER_STEPS):
            if value == wanted or (wanted > value) != rising:
                return
            self._bridge.call(lambda: self._page.keyboard.press(key), self._deadline)
            before, value = value, self._ask(view, "sliderValue", ref=ref)
            if value == before:
                return

    def _select(self) -> None:
        aim = self._aim(self._target)
        self._send("select <text>", partial(aim.view.ask, "choose", ref=self._target.ref, text=self._text))

    def _press(self) -> None:
        from playwright.sync_api import Error

        target, key = self._action.target, self._action.key
        view = self._reader.view_of(target.ref) if target else self._tab.top
        self._begin(
            view, self._ask(view, "focus", target=describe(target)) if target else self._ask(view, "arm"), 1
        )
        try:
            self._send(f"press {key}", lambda: self._page.keyboard.press(key))
        except Error as error:
            if "Unknown key" not in error.message:
                raise
            for modifier in set(key.split("+")) & {"Control", "Shift", "Alt", "Meta"}:
                self._bridge.call(partial(self._page.keyboard.up, modifier), self._deadline)
            self.commands.clear()
            raise Obstructed("there is no such key") from None

    def _scroll(self) -> None:
        target, direction = self._action.target, self._action.direction
        # With no target, a page that does not scroll itself may hold a frame that does.
        scrolling = (view for view in self._tab.top.walk() if view.readable and view.panes)
        view = self._reader.view_of(target.ref) if target else next(scrolling, self._tab.top)
        self._begin(
            view, self._ask(view, "scroll", target=target and describe(target), direction=direction), 2
        )
        self.commands.append(f"scroll {direction}")

    def _drag(self) -> None:
        destination, mouse = self._action.destination, self._page.mouse
        if destination is None:
            raise Obstructed("the drag has no destination")
        self._aim(destination, passive=True)
        start = self._aim_hovering(frames=2)
        cause = self.cause

        def lift() -> None:
            mouse.move(start.x, start.y)
            mouse.down()
            mouse.move(start.x + 6, start.y + 6, steps=2)

        self._send(f"drag from {start}", lift)
        try:
            end = self._aim(destination, passive=True, dragging=True)
        except Obstructed:
            end = start  # Put it back.
        self.cause = cause
        self._bridge.call(lambda: mouse.move(end.x, end.y, steps=8), self._deadline)
        self._ask(end.view, "drawn")
        self._bridge.call(lambda: mouse.move(end.x, end.y + 1), self._deadline)
        self._send(f"drop at {end}", mouse.up)

    def _upload(self) -> None:
        from playwright.sync_api import TimeoutError as PlaywrightTimeout

        target = self._target
        paths = [Path(line).expanduser() for line in self._text.splitlines()]
        if not paths or not all(path.is_file() for path in paths):
            raise Obstructed("the file to upload does not exist")
        if len(paths) > 1 and target.role == "file" and "multiple" not in target.states:
            raise Obstructed("it takes only one file")
        aim = self._aim_press()

        def choose() -> None:
            if node := aim.native == "file" and aim.view.node(target.ref):
                node.set_input_files(paths)
                return
            with self._page.expect_file_chooser(timeout=3000) as chooser:
                # Playwright turns on the catching of file dialogs without waiting, so a click could beat it.
                self._page.evaluate("0")
                self._page.mouse.click(aim.x, aim.y)
            chooser.value.set_files(paths)

        try:
            self._send("upload <text>", choose)
        except PlaywrightTimeout:
            self.commands[-1] = f"click {aim}"

    def _back(self) -> None:
        from playwright.sync_api import TimeoutError as PlaywrightTimeout

        armed = self._ask(self._tab.top, "arm")
        self._begin(self._tab.top, armed)
        if armed["canGoBack"]:
            try:
                timeout = 1000 * self._deadline.cap(30)
                self._send("back", lambda: self._page.go_back(wait_until="commit", timeout=timeout))
            except PlaywrightTimeout:
                raise OutOfTime from None
        elif self._tab is not self._tabs.first:
            self._send("close tab", self._page.close)
        else:
            raise Obstructed("there is no earlier page")
