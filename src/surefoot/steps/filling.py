"""The next action that brings a field to its value, whatever kind of widget it is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from surefoot.core.action import Action, Effect, Move, Text, Verb
from surefoot.core.screen import FIELD_ROLES, TOGGLE_ROLES, Element, Screen
from surefoot.language.text import contains, same
from surefoot.screens.labels import closest
from surefoot.screens.names import name_key, whole_label
from surefoot.steps.calendars import is_date_picker, next_in_calendar, read_date, worded_date

_CHOSEN_BY_TYPING = ("date", "time", "month", "week", "datetime-local", "color", "parts", "datalist")
_ITEM_ROLES = ("option", "menuitem", "treeitem")


class Slot(NamedTuple):
    """A field and what it should come to hold."""

    field: Element
    text: Text = Text("")
    turn_on: bool = True  # for a toggle
    whole: bool = False  # an option must bear the text as its whole name
    is_choice: bool = False  # typing the text only narrows a list, from which it must then be picked

    def option_among(self, labels: Sequence[str]) -> str | None:
        wanted = self.text.value
        return whole_label(wanted, labels) if self.whole else closest(wanted, tuple(labels))

    def is_shown_by(self, value: str) -> bool:
        return name_key(value) == name_key(self.text.value) if self.whole else same(value, self.text.value)


def is_filled(slot: Slot, moves: Sequence[Move] = ()) -> bool:
    field, wanted = slot.field, slot.text.value
    if field.role in TOGGLE_ROLES:
        return ("checked" in field.states) == slot.turn_on
    if is_date_picker(field) and (day := worded_date(field.value or "")):
        return day == read_date(wanted)
    held = (
        (field.value or "").split("\n")
        if not field.takes_text or field.role == "combobox"
        else [field.value or ""]
    )
    if slot.is_choice and _only_narrowed(slot, moves):
        return _was_taken(slot, moves)
    if field.takes_text and field.role != "combobox":
        return wanted in held or _entered(slot, moves)
    is_open = "expanded" in field.states or field.group("menu")
    if field.role == "combobox" and not field.options and is_open and _entered(slot, moves):
        return _picked(slot, moves)
    return any(map(slot.is_shown_by, held)) or _picked(slot, moves) or _entered(slot, moves)


def _entered(slot: Slot, moves: Sequence[Move]) -> bool:
    """It went in, though the app shows it in a format of its own."""
    return any(
        move.action.target is not None
        and move.action.target.ref == slot.field.ref
        and move.action.text == slot.text
        and move.effect in (Effect.FILLED, Effect.SELECTED)
        for move in moves
    )


def _only_narrowed(slot: Slot, moves: Sequence[Move]) -> bool:
    """Typing chooses nothing, except a date, a colour or one of the browser's own suggestions."""
    is_typed = any(move.action.verb is Verb.TYPE for move in moves)
    return is_typed and slot.field.input_type not in _CHOSEN_BY_TYPING


def _was_taken(slot: Slot, moves: Sequence[Move]) -> bool:
    """What was offered was clicked. A chip of it came, or the field has a new value, which may be a code."""
    first = next((move.action.target for move in moves if move.action.target and not move.purpose), None)
    is_new = bool(slot.field.value) and first is not None and slot.field.value != first.value
    for move in moves:
        item = move.action.target
        if move.action.verb is Verb.CLICK and item and slot.option_among(_labels(item)):
            chips = [each.name for each in move.change.shown if each.role != "alert" and each.ref != item.ref]
            if is_new or any(contains(text, slot.text.value) for text in (slot.field.value or "", *chips)):
                return True
    return False


def _picked(slot: Slot, moves: Sequence[Move]) -> bool:
    """An item was clicked, and the closed dropdown now shows it."""
    clicks = [move for move in moves if move.action.verb is Verb.CLICK]
    items = [move.action.target for move in clicks if move.action.target]
    shown = (slot.field.value or "").split("\n")
    shown += [  # or a chip of it stands in the same box
        slot.text.value
        for move in clicks
        for each in move.change.shown
        if each.groups and each.groups == slot.field.groups and contains(each.name, slot.text.value)
    ]
    return any(_was_counted(slot, move) for move in clicks) or any(
        slot.option_among(_labels(item)) and any(value and closest(value, (item.name,)) for value in shown)
        for item in items
        if item.role in _ITEM_ROLES
    )


def _was_counted(slot: Slot, click: Move) -> bool:
    """The option became selected, and the field changed a summary such as "4 items"."""
    item, altered = click.action.target, {was.ref: (was, now) for was, now in click.change.altered}
    if not (item and slot.option_among(_labels(item)) and {item.ref, slot.field.ref} <= altered.keys()):
        return False
    (was, now), (before, after) = altered[item.ref], altered[slot.field.ref]
    is_new = before.value != after.value and not contains(before.value or "", slot.text.value)
    return "selected" in now.states - was.states and is_new


def _is_pick(move: Move) -> bool:
    return move.action.verb is Verb.CLICK and move.effect.verified and not move.purpose


def _labels(item: Element) -> tuple[str, ...]:
    return (item.name, item.title) if item.title else (item.name,)


def next_fill(slot: Slot, screen: Screen, moves: Sequence[Move]) -> Action | None:
    """None when there is no way left to try."""
    field = slot.field
    if field.role in TOGGLE_ROLES:
        return Action(Verb.TOGGLE, field) if slot.turn_on or field.role != "radio" else None
    if field.options:
        return Action(Verb.SELECT, field, slot.text)
    if is_date_picker(field):
        wanted = read_date(slot.text.value)
        return next_in_calendar(field, wanted, screen, moves) if wanted else None
    if field.role == "file":
        return Action(Verb.UPLOAD, field, slot.text) if slot.text.input else None
    if field.role not in ("combobox", "listbox") and not (slot.is_choice and field.role in FIELD_ROLES):
        return Action(Verb.TYPE, field, slot.text)
    return _in_custom_dropdown(slot, screen, moves)


def _in_custom_dropdown(slot: Slot, screen: Screen, moves: Sequence[Move]) -> Action | None:
    field, text = slot.field, slot.text
    on_field = [move for move in moves if move.action.target and move.action.target.ref == field.ref]
    tried = [move.action.verb for move in on_field]
    # A grid's cell may open its list along with its field.
    openings = on_field + [move for move in moves if move.action.verb is Verb.DOUBLE_CLICK]
    opened = {each.ref for move in openings for each in move.change.shown}
    if menu := field.group("menu"):
        opened |= {each.ref for each in screen.members(menu)}
    if openings or menu or "expanded" in field.states or field.role == "listbox":
        # In a list that takes several choices, a second click would take the first back.
        clicked = {move.action.target.ref for move in moves if _is_pick(move) and move.action.target}
        items = [
            each
            for each in screen.usable
            if each.ref not in {field.ref, *clicked}
            and (each.role == "option" or (each.ref in opened and not each.takes_text))
        ]
        if label := slot.option_among([each.name for each in items]):
            return Action(Verb.CLICK, next(each for each in items if each.name == label))
        if len(titled := [each for each in items if each.title and slot.is_shown_by(each.title)]) == 1:
            return Action(Verb.CLICK, titled[0])
    if not tried and "expanded" not in field.states and not field.takes_text:
        return Action(Verb.CLICK, field)
    boxes = [each for each in screen.usable if each.takes_text and each.ref in opened and not each.value]
    if field.takes_text and Verb.TYPE not in tried:
        return Action(Verb.TYPE, field, text)
    if boxes and not field.takes_text:
        return Action(Verb.TYPE, boxes[0], text)
    return None
