"""A hold on the app for one action: the target checked again, brought into view, and pointed at."""

from __future__ import annotations

from time import monotonic

from surefoot.core.action import Direction
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.core.screen import Box, Element, Screen
from surefoot.surfaces.desktop.camera import Frame
from surefoot.surfaces.desktop.desk import Desk
from surefoot.surfaces.desktop.looking import Looker, View
from surefoot.surfaces.desktop.system import Button
from surefoot.vision.coordinates import Point, grown, holds, overlap

NOTCHES = 5  # of the wheel, in one scroll
_MOST_SCROLLS = 60
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_DISTANCE = 7


class Grip:
    """Starts from the view on which the action was decided."""

    def __init__(self, desk: Desk, looker: Looker, view: View, deadline: Deadline) -> None:
        self.desk, self.looker, self.deadline = desk, looker, deadline
        self.devices = desk.system.devices
        self._decided = self.view = view
        self.commands: list[str] = []
        self.fell_short = False  # input was sent, but not all that the action needed
        self.before: Frame = view.frame  # just before the input
        self.stirring: list[Box] = []  # what changed by itself since the decision

    def recheck(self) -> None:
        decided = self._decided
        if (stage := self.desk.stage(self.deadline)) is None:
            raise Obstructed("its window has closed")
        self.desk.claim(stage, self.deadline)
        self.refresh(self.looker.look(self.deadline))
        if self.view.stage.front.id != decided.stage.front.id or set(self.view.stage.cast) - set(
            decided.stage.cast
        ):
            raise Obstructed("a window opened or closed after the action was chosen")
        self.before = self.view.frame
        if self.before.region == decided.frame.region:
            self.stirring = decided.frame.changed(self.before, decided.scale)

    def refresh(self, view: View | None) -> None:
        if view is None:
            raise Obstructed("its window has closed")
        self.view = view

    def settle(self) -> None:
        self.desk.input_at = monotonic()
        self.refresh(self.looker.settled(self.view.stage.front, self.deadline))

    def find(self, target: Element) -> Element:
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
        if now.role == "button" and target.ref in self._decided.screen.by_ref:
            if _record_of(now, self.view.screen) != _record_of(target, self._decided.screen):
                raise Obstructed("its row shows another record now")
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
        notches, way = NOTCHES, None
        for _ in range(_MOST_SCROLLS):
            screen = self.view.screen
            pane = next(
                (each for each in screen.panes if each.ref == self.view.pane_of.get(target.ref)), None
            )
            if pane is None:
                break
            previous, way = way, self._way_to(target, pane)
            notches = 1 if previous not in (None, way) else notches
            self.wheel(pane, way, notches)
            self.settle()
            if (now := self.view.screen.by_ref.get(target.ref)) is None:
                break
            if "offscreen" not in (target := now).states:
                # Scrolling glides, and says nothing while it does.
                self.looker.camera.at_rest(self.view.stage.viewport, self.view.scale, self.deadline.cap(1))
                self.refresh(self.looker.look(self.deadline))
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

    def point(self, target: Element) -> Point:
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

    def aim(self, target: Element) -> Point:
        point = x, y = self.point(target)
        shift = _DOUBLE_CLICK_DISTANCE * self.view.scale
        again = monotonic() - self.desk.input_at < _DOUBLE_CLICK_SECONDS and self.devices.pointer() == (
            int(x),
            int(y),
        )
        if again and target.box and holds(grown(target.box, -2), (x + shift, y)):
            point = x + shift, y  # or two clicks would count as a double one
        self.desk.point_at(point, self.view.stage, self.deadline)
        return point

    def click(self, target: Element, button: Button = "left", count: int = 1) -> None:
        point, stage = self.aim(target), self.view.stage
        if "collapsed" in target.states and target.role == "menuitem" and stage.popups:
            self.settle()  # pointing may open it, and then a click would shut it
            if "expanded" in self.view.screen.by_ref.get(target.ref, target).states:
                self.note("move to", point)
                return
            stage = self.view.stage
        elif target.by_sight or target.role == "canvas":
            self.desk.system.windowing.catch_up(stage.front, self.deadline)
            self.before = self.looker.camera.at_rest(stage.viewport, self.view.scale, self.deadline.cap(0.3))
        self.desk.claim(stage, self.deadline)
        self.desk.check_under(point, stage, self.deadline)
        self.devices.click(button, count)
        self.note({"right": "right-click"}.get(button, "click" if count == 1 else "double-click"), point)

    def note(self, command: str, point: Point) -> None:
        self.commands.append(f"{command} {point[0]:.0f},{point[1]:.0f}")
        self.desk.input_at = monotonic()

    def key(self, chord: str) -> None:
        self.desk.claim(self.view.stage, self.deadline)
        self.devices.press(chord)
        self.commands.append(f"press {chord}")
        self.desk.input_at = monotonic()

    def wheel(self, pane: Element, direction: Direction, notches: int) -> None:
        point = self.point(pane)
        changeable = ("slider", "combobox", "textbox")
        if pane.box and any(
            each.role in changeable
            and self.view.pane_of.get(each.ref) == pane.ref
            and "multiline" not in each.states
            for each in self.view.screen.elements
        ):
            # The wheel would turn such a control as it passed; over the scroll bar it cannot.
            point = pane.box.x + pane.box.width - 5 * self.view.scale, point[1]
        self.desk.claim(self.view.stage, self.deadline)
        self.desk.point_at(point, self.view.stage, self.deadline)
        self.devices.wheel(direction, notches)
        self.note(f"scroll {direction} at", point)


def _record_of(control: Element, screen: Screen) -> str:
    """Toolkits use a row's widgets again for other data. Its first words tell which."""
    row = control.group("row")
    cells = (each for each in screen.members(row) if each.role != "button") if row else ()
    return next((each.name for each in cells if each.name and "ticking" not in each.states), "")
