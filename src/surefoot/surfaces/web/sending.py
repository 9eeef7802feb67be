"""Sending input: real mouse and keyboard events, each after a last look at the target."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from surefoot.core.action import Verb
from surefoot.core.errors import Obstructed, OutOfTime
from surefoot.surfaces.focus import check_typing_at_focus
from surefoot.surfaces.web.aiming import Aiming
from surefoot.surfaces.web.frames import FrameView
from surefoot.surfaces.web.keyboard import fill_parts, replace_drawn_text, replace_text, type_keys
from surefoot.surfaces.web.uploading import give_files
from surefoot.surfaces.web.wire import describe

# Inputs whose parts are typed in an order that depends on the browser's locale, or not typed at all.
_SET_DIRECTLY = frozenset({"date", "time", "datetime-local", "month", "week", "color", "range"})
_MOST_SLIDER_STEPS = 1000


class Sender(Aiming):
    """Carries out one action."""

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
        elif target.input_type in ("parts", "boxes"):
            pieces = self._ask(aim.view, "divideText", ref=target.ref, text=self._text)
            self._send("type <text>", partial(fill_parts, aim.view, target.ref, pieces))
        else:
            if not aim.focused:  # A box that is open for renaming may shut at any click.
                self._send(f"click {aim}", lambda: self._page.mouse.click(aim.x, aim.y))
            field = self._ask(aim.view, "selectContent", ref=target.ref, text=self._text)
            self._send("type <text>", partial(replace_text, aim.view, target.ref, field))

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
        options = {"target": target and describe(target), "direction": direction, "until": self._action.until}
        self._begin(view, self._ask(view, "scroll", **options), 2)
        self.commands.append(f"scroll {direction}")

    def _drag(self) -> None:
        destination, mouse = self._action.destination, self._page.mouse
        if destination is None:
            raise Obstructed("the drag has no destination")
        self._aim(destination, passive=True)
        start = self._aim_hovering(frames=2, grips=True)
        cause = self.cause

        def lift() -> None:
            mouse.move(start.x, start.y)
            mouse.down()
            start.view.ask("hold", since=cause and cause.since)
            mouse.move(start.x + 9, start.y + 9, steps=3)
            start.view.ask("drawn")

        self._send(f"drag from {start}", lift)
        try:
            end = self._aim(destination, passive=True, dragged=self._target.ref)
        except Obstructed:
            end = start  # Put it back.
        self.cause = cause
        self._bridge.call(lambda: mouse.move(end.x, end.y, steps=8), self._deadline)
        # A list that was still making way for the thing did not hear where it came to rest.
        for nudge in (1, 0):
            self._ask(end.view, "hold", since=cause and cause.since)
            self._ask(end.view, "drawn")
            self._bridge.call(partial(mouse.move, end.x, end.y + nudge), self._deadline)
        self._ask(end.view, "drawn")
        self._send(f"drop at {end}", mouse.up)

    def _upload(self) -> None:
        target = self._target
        paths = [Path(line).expanduser().absolute() for line in self._text.splitlines()]
        if not paths or not all(path.is_file() for path in paths):
            raise Obstructed("the file to upload does not exist")
        if len(paths) > 1 and target.role == "file" and "multiple" not in target.states:
            raise Obstructed("it takes only one file")
        aim = self._aim_press()
        upload = partial(give_files, paths, aim, target.ref, self._tab, self._deadline)

        def send() -> None:
            self.fell_short = not upload()

        self._send("upload <text>", send)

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
