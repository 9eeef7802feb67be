"""Real input, sent once the target has been checked again."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic

from surefoot.core.action import Action, Direction, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.core.screen import Box, Element
from surefoot.language.text import fold
from surefoot.surfaces.desktop.camera import Frame
from surefoot.surfaces.desktop.desk import Desk
from surefoot.surfaces.desktop.looking import WINDOW, Looker, View
from surefoot.surfaces.desktop.system import Button
from surefoot.vision.coordinates import Point, grown, holds, overlap

_NOTCHES = 5
_MOST_SCROLLS = 60
_DRAG_STOPS = 8
_MOST_KEYS = 200  # longer text goes through the tree
_KEYS_AT_ONCE = 32  # between checks of the focus
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_DISTANCE = 7
# With no tree to name the toolkit: Control+a is "home" in some.
_SELECT_ALL_BLIND = ("End", "Control+End", "Shift+Home", "Control+Shift+Home")


class Hands:
    """One action, from the view on which it was decided."""

    def __init__(self, desk: Desk, looker: Looker, view: View, deadline: Deadline) -> None:
        self._desk, self._looker, self._deadline = desk, looker, deadline
        self._devices, self._trees = desk.system.devices, desk.system.trees
        self._decided = self.view = view
        self.commands: list[str] = []
        self.before: Frame = view.frame  # just before the input
        self.stirring: list[Box] = []  # what changed by itself since the decision

    def perform(self, action: Action) -> None:
        target = action.target
        if target and target.ref.startswith(WINDOW):
            self._switch(target)
            return
        self._recheck()
        if action.verb is Verb.SCROLL:
            self._scroll(target, action.direction)
        elif action.verb is Verb.PRESS:
            self._press(action.key, target and self._find(target))
        elif target is None:
            raise Obstructed("it names nothing to act on")
        else:
            self._use(self._find(target), action)

    def _use(self, target: Element, action: Action) -> None:
        text = action.text.value if action.text else ""
        uses: dict[Verb, Callable[[], object]] = {
            Verb.CLICK: lambda: self._click(target),
            Verb.TOGGLE: lambda: self._toggle(target),
            Verb.DOUBLE_CLICK: lambda: self._click(target, count=2),
            Verb.RIGHT_CLICK: lambda: self._click(target, "right"),
            Verb.HOVER: lambda: self._note("move to", self._aim(target)),
            Verb.TYPE: lambda: self._type(target, text),
            Verb.SELECT: lambda: self._select(target, text),
            Verb.DRAG: lambda: self._drag(target, action.destination),
        }
        if action.verb not in uses:
            raise Obstructed(f"a desktop app has no {action.verb}")
        uses[action.verb]()

    def _recheck(self) -> None:
        decided = self._decided
        if (stage := self._desk.stage(self._deadline)) is None:
            raise Obstructed("its window has closed")
        self._desk.claim(stage, self._deadline)
        self._refresh(self._looker.look(self._deadline))
        if self.view.stage.front.id != decided.stage.front.id or set(self.view.stage.cast) - set(
            decided.stage.cast
        ):
            raise Obstructed("a window opened or closed after the action was chosen")
        self.before = self.view.frame
        if self.before.region == decided.frame.region:
            self.stirring = decided.frame.changed(self.before, decided.scale)

    def _refresh(self, view: View | None) -> None:
        if view is None:
            raise Obstructed("its window has closed")
        self.view = view

    def _settle(self) -> None:
        self._desk.input_at = monotonic()
        self._refresh(self._looker.settled(self.view.stage.front, self._deadline))

    def _find(self, target: Element) -> Element:
        """The target as it is now, scrolled into view."""
        if target.by_sight:
            return self._find_by_sight(target)
        now = self.view.screen.by_ref.get(target.ref)
        if now is None:
            raise Obstructed("it is gone")
        if now.is_control and (now.name, "checked" in now.states) != (
            target.name,
            "checked" in target.states,
        ):
            raise Obstructed("it changed after the action was chosen")
        if barred := now.states & {"disabled", "covered", "hidden"}:
            raise Obstructed(f"it is {min(barred)}")
        return self._reveal(now) if "offscreen" in now.states else now

    def _find_by_sight(self, target: Element) -> Element:
        if target.box is None or self.view.stage.viewport != self._decided.stage.viewport:
            raise Obstructed("its window moved after the action was chosen")
        area = target.box.width * target.box.height
        shared = (overlap(box, target.box) for box in self.stirring)
        if sum(box.width * box.height for box in shared if box) > area / 2:
            raise Obstructed("something else is drawn there now")
        return target

    def _reveal(self, target: Element) -> Element:
        notches, way = _NOTCHES, None
        for _ in range(_MOST_SCROLLS):
            screen = self.view.screen
            pane = next(
                (each for each in screen.panes if each.ref == self.view.pane_of.get(target.ref)), None
            )
            if pane is None:
                break
            previous, way = way, self._way_to(target, pane)
            notches = 1 if previous not in (None, way) else notches
            self._wheel(pane, way, notches)
            self._settle()
            if (now := self.view.screen.by_ref.get(target.ref)) is None:
                break
            if "offscreen" not in (target := now).states:
                # Scrolling glides, and says nothing while it does.
                self._looker.camera.at_rest(self.view.stage.viewport, self.view.scale, self._deadline.cap(1))
                self._refresh(self._looker.look(self._deadline))
                if "offscreen" not in (target := self.view.screen.by_ref.get(target.ref, now)).states:
                    self.before = self.view.frame
                    return target
        raise Obstructed("it could not be scrolled into view")

    def _way_to(self, target: Element, pane: Element) -> Direction:
        if target.box and pane.box:
            return "up" if target.box.y < pane.box.y else "down"
        fellows = [each for each in self.view.screen.elements if self.view.pane_of.get(each.ref) == pane.ref]
        first = next(
            (each for each in fellows if each.ref == target.ref or "offscreen" not in each.states), target
        )
        return "up" if first.ref == target.ref and "more_above" in pane.states else "down"

    def _point(self, target: Element) -> Point:
        panes = (each.box for each in self.view.screen.panes if each.ref == self.view.pane_of.get(target.ref))
        box = target.box
        for limit in (*panes, self.view.stage.viewport):
            box = overlap(box, limit) if box and limit else box
        if box is None:
            raise Obstructed("it has no place on the screen")
        if target.role in ("checkbox", "radio") and not target.by_sight:
            # Stretched by its layout, it may answer only on its mark and its words.
            box = box._replace(width=min(box.width, box.height))
        return box.center

    def _aim(self, target: Element) -> Point:
        point = x, y = self._point(target)
        shift = _DOUBLE_CLICK_DISTANCE * self.view.scale
        again = monotonic() - self._desk.input_at < _DOUBLE_CLICK_SECONDS and self._devices.pointer() == (
            int(x),
            int(y),
        )
        if again and target.box and holds(grown(target.box, -2), (x + shift, y)):
            point = x + shift, y  # or two clicks would count as a double one
        self._desk.point_at(point, self.view.stage, self._deadline)
        return point

    def _click(self, target: Element, button: Button = "left", count: int = 1) -> None:
        point, stage = self._aim(target), self.view.stage
        if "collapsed" in target.states and target.role == "menuitem" and stage.popups:
            self._settle()  # pointing may open it, and then a click would shut it
            if "expanded" in self.view.screen.by_ref.get(target.ref, target).states:
                self._note("move to", point)
                return
            stage = self.view.stage
        elif target.by_sight or target.role == "canvas":
            self._desk.system.windowing.catch_up(stage.front, self._deadline)
            self.before = self._looker.camera.at_rest(
                stage.viewport, self.view.scale, self._deadline.cap(0.3)
            )
        self._desk.claim(stage, self._deadline)
        self._desk.check_under(point, stage, self._deadline)
        self._devices.click(button, count)
        self._note({"right": "right-click"}.get(button, "click" if count == 1 else "double-click"), point)

    def _note(self, command: str, point: Point) -> None:
        self.commands.append(f"{command} {point[0]:.0f},{point[1]:.0f}")
        self._desk.input_at = monotonic()

    def _toggle(self, target: Element) -> None:
        """A tick that only pixels show can be seen only by opening its menu again."""
        self._click(target)
        if target.ref not in self._looker.ticks:
            return
        self._looker.ticks.forget(target.ref)
        self._settle()
        if self.view.screen.by_ref.get(target.ref, target).role == "checkbox":
            return  # the tree has told
        for menu in reversed(target.groups):
            opener = self.view.screen.by_ref.get(menu.ref.removesuffix(":menu"))
            if opener is None or not opener.in_sight:
                break
            self._click(opener)
            self._settle()
        self._looker.camera.at_rest(self.view.stage.viewport, self.view.scale, self._deadline.cap(0.5))
        self._refresh(self._looker.look(self._deadline))
        for _ in target.groups:
            if self.view.stage.popups:
                self._key("Escape")
                self._settle()

    def _key(self, chord: str) -> None:
        self._desk.claim(self.view.stage, self._deadline)
        self._devices.press(chord)
        self.commands.append(f"press {chord}")
        self._desk.input_at = monotonic()

    def _press(self, chord: str, target: Element | None) -> None:
        if target and not self._focus(target):
            raise Obstructed("it does not take the keyboard")
        self._key(chord)

    def _focus(self, target: Element) -> bool:
        if target.by_sight or target.role == "canvas":
            if "focused" not in target.states:
                self._click(target)
                self._desk.system.windowing.catch_up(self.view.stage.front, self._deadline)
            return True
        if "focused" not in target.states and target.takes_text:
            self._click(target)
            self._settle()
        if not self._has_focus(target) and self._trees.focus(target.ref, self._deadline):
            self._settle()
        return self._has_focus(target)

    def _has_focus(self, target: Element) -> bool:
        return "focused" in self.view.screen.by_ref.get(target.ref, target).states

    def _type(self, target: Element, text: str) -> None:
        if target.role == "slider":
            self._slide(target, text)
            return
        text = text.replace("\r\n", "\n")
        plain = not any(character < " " or character == "\x7f" for character in text)
        if not plain and (
            "multiline" not in target.states or not text.replace("\n", "").replace("\t", "").isprintable()
        ):
            raise Obstructed("the text holds a line break or a control code, which would act as a key")
        if target.by_sight or target.role == "canvas":
            self._focus(target._replace(states=frozenset()))
            self._strike(text, _SELECT_ALL_BLIND)
            return
        focused = self._focus(target)
        by_keys = focused and plain and len(text) <= _MOST_KEYS and self._devices.has_keys_for(text)
        select_all = (f"{self._desk.system.shortcut}+a",)
        if not by_keys:
            if not self._write(target, text) and focused:
                self._strike(text, select_all)
            return
        self._strike(text, select_all)
        if target.input_type == "number":
            self._key("Tab")  # it takes its value on losing the focus
        elif "multiline" in target.states and "password" not in target.states:
            self._settle()
            # An editor may close brackets or complete words as they are typed.
            if len(self.view.screen.by_ref.get(target.ref, target).value or "") > len(text):
                self._write(target, text)

    def _write(self, target: Element, text: str) -> bool:
        if done := self._trees.set_value(target.ref, text, self._deadline):
            self.commands.append("set <text>")
        return done

    def _strike(self, text: str, select_all: tuple[str, ...]) -> None:
        for chord in select_all if text else (*select_all, "Backspace"):
            self._key(chord)
        for at in range(0, len(text), _KEYS_AT_ONCE):
            self._desk.claim(self.view.stage, self._deadline)
            self._devices.type(text[at : at + _KEYS_AT_ONCE], self.view.stage.front, self._deadline)
            self._desk.input_at = monotonic()
        self.commands.append("type <text>")

    def _slide(self, target: Element, text: str) -> None:
        try:
            number = float(text.rstrip("% "))
        except ValueError:
            raise Obstructed("a slider takes a number") from None
        self._trees.set_value(target.ref, number, self._deadline)
        self.commands.append("set <text>")

    def _select(self, target: Element, text: str) -> None:
        if not self.view.stage.popups:
            self._click(target)
            self._settle()
        listed = (
            each for each in self.view.screen.usable if each.group("menu") and fold(each.name) == fold(text)
        )
        option = next(listed, None)
        if option is None:
            self._key("Escape")
            raise Obstructed("its list does not show that choice")
        self._click(self._find(option))

    def _scroll(self, pane: Element | None, direction: Direction) -> None:
        screen = self.view.screen
        wide = [
            each for each in (*screen.panes, *screen.elements) if each.role in ("pane", "canvas") and each.box
        ]
        if pane is None:
            pane = max(
                wide, key=lambda each: each.box.width * each.box.height if each.box else 0, default=None
            )
        self._wheel(pane or Element("", "canvas", "", box=self.view.stage.front.box), direction, _NOTCHES)

    def _wheel(self, pane: Element, direction: Direction, notches: int) -> None:
        point = self._point(pane)
        changeable = ("slider", "combobox", "textbox")
        if pane.box and any(
            each.role in changeable
            and self.view.pane_of.get(each.ref) == pane.ref
            and "multiline" not in each.states
            for each in self.view.screen.elements
        ):
            # The wheel would turn such a control as it passed; over the scroll bar it cannot.
            point = pane.box.x + pane.box.width - 5 * self.view.scale, point[1]
        self._desk.claim(self.view.stage, self._deadline)
        self._desk.point_at(point, self.view.stage, self._deadline)
        self._devices.wheel(direction, notches)
        self._note(f"scroll {direction} at", point)

    def _drag(self, target: Element, destination: Element | None) -> None:
        if destination is None:
            raise Obstructed("it has nowhere to go")
        end = self._point(self._find(destination))
        start, stage = self._point(self._find(target)), self.view.stage
        self._desk.check_under(end, stage, self._deadline)
        self._desk.point_at(start, stage, self._deadline)
        self._devices.hold(True)
        try:
            for stop in range(1, _DRAG_STOPS + 1):
                point = (
                    start[0] + (end[0] - start[0]) * stop / _DRAG_STOPS,
                    start[1] + (end[1] - start[1]) * stop / _DRAG_STOPS,
                )
                self._devices.move(point)
                self._desk.brake.moved(point)
                self._desk.system.windowing.catch_up(stage.front, self._deadline)
        finally:
            self._devices.hold(False)
        self._note(f"drag {start[0]:.0f},{start[1]:.0f} to", end)

    def _switch(self, tab: Element) -> None:
        stage = self._desk.stage(self._deadline)
        wanted = [window for _, window in stage.mains if WINDOW + window.id == tab.ref] if stage else []
        if stage is None or not wanted:
            raise Obstructed("its window has closed")
        self._desk.claim(stage, self._deadline)
        self._desk.system.windowing.activate(wanted[0], self._deadline)
        self.commands.append("activate the window")
        self._desk.input_at = monotonic()
