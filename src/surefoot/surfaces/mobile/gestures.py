"""An action as the commands of one flow."""

from __future__ import annotations

from typing import NamedTuple

from surefoot.core.action import Action, Direction, Verb
from surefoot.core.errors import Obstructed
from surefoot.core.screen import FIELD_ROLES, Element
from surefoot.language import maestro
from surefoot.language.maestro import Command
from surefoot.surfaces.focus import check_typing_at_focus
from surefoot.surfaces.mobile.reading import Item
from surefoot.surfaces.mobile.screens import View
from surefoot.surfaces.mobile.selectors import for_tap
from surefoot.surfaces.mobile.tree import Point, Rect

_TAPS = {
    Verb.CLICK: "tapOn",
    Verb.TOGGLE: "tapOn",
    Verb.DOUBLE_CLICK: "doubleTapOn",
    Verb.RIGHT_CLICK: "longPressOn",
}
_UNSEEN_LENGTH = 50  # erased from a field whose content cannot be read
# Erasing goes back from the cursor, so the tap goes past the text, but short of any button at the end.
_END_OF_TEXT = ((0.8, 0.5), (0.7, 0.5))
_END_OF_LINES = ((0.8, 0.9),)
# Where the finger lands and lifts, as shares of the pane: slow and short enough to skip no row.
_STROKES: dict[Direction, tuple[tuple[float, float], tuple[float, float]]] = {
    "down": ((0.5, 0.75), (0.5, 0.25)),
    "up": ((0.5, 0.25), (0.5, 0.75)),
    "right": ((0.8, 0.5), (0.2, 0.5)),
    "left": ((0.2, 0.5), (0.8, 0.5)),
}
_STROKE_MS, _DRAG_MS = 700, 2000
# Around a tap, Maestro otherwise reads a moving screen ten times, and sleeps between the reads.
# A second outlasts the systems' own transitions, and the surface waits for anything slower by its cause.
SETTLE = {"waitToSettleTimeoutMs": 1000}


class Gesture(NamedTuple):
    command: Command
    summary: str  # never holds typed text


def item_of(element: Element, view: View) -> Item:
    """The element as it is now, if it can still take input."""
    item = view.items.get(element.ref)
    if item is None:
        raise Obstructed("it is no longer on the screen")
    if "disabled" in item.states:
        raise Obstructed("it is disabled")
    if "covered" in item.states:
        raise Obstructed("it is covered")
    return item


def gestures(action: Action, view: View) -> list[Gesture]:
    target, layout = action.target, view.layout
    if action.verb in _TAPS and target:
        return [_tap(target, view, _TAPS[action.verb])]
    if action.verb is Verb.TYPE:
        return _type(action, view)
    if action.verb is Verb.PRESS:
        return _press(action, view)
    if action.verb is Verb.SCROLL:
        return [_scroll(action, view)]
    if action.verb is Verb.DRAG and target and action.destination:
        return [_swipe(_spot(target, view), _spot(action.destination, view), _DRAG_MS)]
    if action.verb is Verb.BACK:
        return _back(view)
    if action.verb is Verb.HIDE_KEYBOARD:
        if layout.keyboard is None:  # on Android it is the Back key, and would leave the screen
            raise Obstructed("no keyboard is up")
        return [Gesture("hideKeyboard", "hideKeyboard")]
    raise Obstructed(f"Maestro has no way to {action.verb.replace('_', ' ')}")


def pane_of(action: Action, view: View) -> Element | None:
    if action.target and action.target.role == "pane":
        return action.target
    return view.screen.panes[-1] if view.screen.panes else None


def _spot(element: Element, view: View, *preferred: tuple[float, float]) -> Point:
    if element.by_sight and element.box:
        point: Point | None = round(element.box.center[0]), round(element.box.center[1])
    else:
        point = view.layout.spot(item_of(element, view), *preferred)
    if point is None or not view.layout.screen.holds(point):
        raise Obstructed("no part of it is free to tap")
    return point


def _tap_at(point: Point, command: str = "tapOn") -> Gesture:
    place = f"{point[0]},{point[1]}"
    return Gesture({command: {"point": place, **SETTLE}}, f"{command} {place}")


def _tap(element: Element, view: View, command: str = "tapOn") -> Gesture:
    """By a selector where one fits it alone: Maestro then finds it again just before the tap, at no call."""
    if not element.by_sight and "ticking" not in element.states:
        for locator in for_tap(item_of(element, view), view.layout):
            if locator.nth is None:
                summary = f"#{locator.identifier}" if locator.identifier else f'"{locator.text}"'
                return Gesture({command: maestro.selector(locator) | SETTLE}, f"{command} {summary}")
    return _tap_at(_spot(element, view), command)


def _type(action: Action, view: View) -> list[Gesture]:
    text, field = action.text.value if action.text else "", action.target
    if not text.isprintable() and any(ord(each) < 32 for each in text):
        # Android drops them, and on iOS a line break is the Return key, which may send the form.
        raise Obstructed("Maestro cannot type line breaks, tabs or other control characters")
    steps = []
    if field:
        item = None if field.by_sight else item_of(field, view)
        if item and item.role not in FIELD_ROLES:
            raise Obstructed("it is not a text field")
        steps += _clear(field, item, view)
    else:
        check_typing_at_focus(text, view.screen)
        takes_keys = view.layout.keyboard or any("focused" in each.states for each in view.layout.shown)
        if view.layout.tree.platform == "ios" and not takes_keys:
            raise Obstructed("nothing has the focus; first tap where the text goes")
    if text:
        steps.append(Gesture({"inputText": maestro.literal(text)}, "inputText <text>"))
    return steps


def _clear(field: Element, item: Item | None, view: View) -> list[Gesture]:
    """Focus the field, and erase what it holds."""
    if item is None:
        held = _UNSEEN_LENGTH if field.value else 0
    elif view.layout.tree.platform == "web":
        held = len(item.node.text)  # which may be a value that was taken for the placeholder
    else:
        held = len(item.value or "")
    if item and "focused" in item.states and not held:
        return []
    if item and held:
        tall = item.rect.height > view.layout.screen.height / 10
        tap = _tap_at(_spot(field, view, *(_END_OF_LINES if tall else _END_OF_TEXT)))
    else:
        tap = _tap(field, view)
    return [tap, Gesture({"eraseText": held}, "eraseText")] if held else [tap]


def _press(action: Action, view: View) -> list[Gesture]:
    platform, target = view.layout.tree.platform, action.target
    command = maestro.press(action.key, platform)
    if command is None or (action.key == "Escape" and not _has_overlay(view)):
        raise Obstructed(f"Maestro cannot press {action.key} here")
    key = Gesture(command, f"pressKey {action.key}")
    if target is None or target.by_sight or "focused" in item_of(target, view).states:
        return [key]
    if not target.takes_text:
        raise Obstructed("only a text field takes keys")
    return [_tap_at(_spot(target, view, *_END_OF_TEXT)), key]


def _has_overlay(view: View) -> bool:
    return bool(view.layout.keyboard) or any(
        item.holder("dialog") or item.holder("menu") for item in view.layout.shown
    )


def _scroll(action: Action, view: View) -> Gesture:
    pane, layout = pane_of(action, view), view.layout
    if layout.tree.platform == "web":
        return Gesture(maestro.scroll_page(action.direction), f"scroll {action.direction}")
    rect = item_of(pane, view).rect if pane else layout.screen
    if layout.keyboard:  # a stroke across it would type
        rect = rect.cut_to(Rect(rect.left, rect.top, rect.right, layout.keyboard.top))
    if not rect.area:
        raise Obstructed("it is covered")
    start, end = _STROKES[action.direction]
    return _swipe(rect.at(*start), rect.at(*end), _STROKE_MS)


def _swipe(start: Point, end: Point, ms: int) -> Gesture:
    ends = {"start": f"{start[0]},{start[1]}", "end": f"{end[0]},{end[1]}"}
    return Gesture({"swipe": {**ends, "duration": ms}}, f"swipe {ends['start']} to {ends['end']}")


def _back(view: View) -> list[Gesture]:
    layout = view.layout
    if layout.tree.platform != "ios":
        # Android's first Back only puts the keyboard away.
        closing = [Gesture("hideKeyboard", "hideKeyboard")] if layout.keyboard else []
        return [*closing, Gesture("back", "back")]
    # Maestro's `back` does nothing on iOS, and reports success.
    for ref, item in view.items.items():
        if item is layout.back:
            return [_tap(view.screen.by_ref[ref], view)]
    raise Obstructed("this iOS screen has no back button")
