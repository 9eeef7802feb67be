"""Each verb as real input."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic

from surefoot.core.action import Action, Direction, Verb
from surefoot.core.errors import Obstructed
from surefoot.core.screen import Element
from surefoot.language.text import fold
from surefoot.surfaces.desktop.grip import NOTCHES, Grip
from surefoot.surfaces.desktop.keyboard import press, type_at_focus, type_into
from surefoot.surfaces.desktop.looking import WINDOW

_DRAG_STOPS = 8


def perform(grip: Grip, action: Action) -> None:
    target = action.target
    if target and target.ref.startswith(WINDOW):
        _switch(grip, target)
        return
    grip.recheck()
    if action.verb is Verb.SCROLL:
        _scroll(grip, target, action.direction)
    elif action.verb is Verb.PRESS:
        press(grip, action.key, target and grip.find(target))
    elif action.verb is Verb.TYPE and target is None:
        type_at_focus(grip, action.text.value if action.text else "")
    elif target is None:
        raise Obstructed("it names nothing to act on")
    else:
        _use(grip, grip.find(target), action)


def _use(grip: Grip, target: Element, action: Action) -> None:
    text = action.text.value if action.text else ""
    uses: dict[Verb, Callable[[], object]] = {
        Verb.CLICK: lambda: grip.click(target),
        Verb.TOGGLE: lambda: _toggle(grip, target),
        Verb.DOUBLE_CLICK: lambda: grip.click(target, count=2),
        Verb.RIGHT_CLICK: lambda: grip.click(target, "right"),
        Verb.HOVER: lambda: grip.note("move to", grip.aim(target)),
        Verb.TYPE: lambda: type_into(grip, target, text),
        Verb.SELECT: lambda: _select(grip, target, text),
        Verb.DRAG: lambda: _drag(grip, target, action.destination),
    }
    if action.verb not in uses:
        raise Obstructed(f"a desktop app has no {action.verb}")
    uses[action.verb]()


def _toggle(grip: Grip, target: Element) -> None:
    """A tick that only pixels show can be seen only by opening its menu again."""
    grip.click(target)
    if target.ref not in grip.looker.ticks:
        return
    grip.looker.ticks.forget(target.ref)
    grip.settle()
    if grip.view.screen.by_ref.get(target.ref, target).role == "checkbox":
        return  # the tree has told
    for menu in reversed(target.groups):
        opener = grip.view.screen.by_ref.get(menu.ref.removesuffix(":menu"))
        if opener is None or not opener.in_sight:
            break
        grip.click(opener)
        grip.settle()
    grip.looker.camera.at_rest(grip.view.stage.viewport, grip.view.scale, grip.deadline.cap(0.5))
    grip.refresh(grip.looker.look(grip.deadline))
    for _ in target.groups:
        if grip.view.stage.popups:
            grip.key("Escape")
            grip.settle()


def _select(grip: Grip, target: Element, text: str) -> None:
    if not grip.view.stage.popups:
        grip.click(target)
        grip.settle()
    listed = (
        each for each in grip.view.screen.usable if each.group("menu") and fold(each.name) == fold(text)
    )
    option = next(listed, None)
    if option is None:
        grip.key("Escape")
        raise Obstructed("its list does not show that choice")
    grip.click(grip.find(option))


def _scroll(grip: Grip, pane: Element | None, direction: Direction) -> None:
    screen = grip.view.screen
    wide = [
        each for each in (*screen.panes, *screen.elements) if each.role in ("pane", "canvas") and each.box
    ]
    if pane is None:
        pane = max(wide, key=lambda each: each.box.width * each.box.height if each.box else 0, default=None)
    grip.wheel(pane or Element("", "canvas", "", box=grip.view.stage.front.box), direction, NOTCHES)


def _drag(grip: Grip, target: Element, destination: Element | None) -> None:
    if destination is None:
        raise Obstructed("it has nowhere to go")
    end = grip.point(grip.find(destination))
    start, stage = grip.point(grip.find(target)), grip.view.stage
    grip.desk.check_under(end, stage, grip.deadline)
    grip.desk.point_at(start, stage, grip.deadline)
    grip.devices.hold(True)
    try:
        for stop in range(1, _DRAG_STOPS + 1):
            point = (
                start[0] + (end[0] - start[0]) * stop / _DRAG_STOPS,
                start[1] + (end[1] - start[1]) * stop / _DRAG_STOPS,
            )
            grip.devices.move(point)
            grip.desk.brake.moved(point)
            grip.desk.system.windowing.catch_up(stage.front, grip.deadline)
    finally:
        grip.devices.hold(False)
    grip.note(f"drag {start[0]:.0f},{start[1]:.0f} to", end)


def _switch(grip: Grip, tab: Element) -> None:
    stage = grip.desk.stage(grip.deadline)
    wanted = [window for _, window in stage.mains if WINDOW + window.id == tab.ref] if stage else []
    if stage is None or not wanted:
        raise Obstructed("its window has closed")
    grip.desk.claim(stage, grip.deadline)
    grip.desk.system.windowing.activate(wanted[0], grip.deadline)
    grip.commands.append("activate the window")
    grip.desk.input_at = monotonic()
