"""Keys and text, sent only where the focus is known to be."""

from __future__ import annotations

import unicodedata
from time import monotonic

from surefoot.core.errors import Obstructed
from surefoot.core.screen import Element
from surefoot.screens.sheets import CELL, cell_at, name_box
from surefoot.surfaces.desktop.grip import Grip
from surefoot.surfaces.focus import check_typing_at_focus

_MOST_KEYS = 200  # longer text goes through the tree
_KEYS_AT_ONCE = 32  # between checks of the focus
# With no tree to name the toolkit: Control+a is "home" in some.
_SELECT_ALL_BLIND = ("End", "Control+End", "Shift+Home", "Control+Shift+Home")


def press(grip: Grip, chord: str, target: Element | None) -> None:
    if target and not _focus(grip, target):
        raise Obstructed("it does not take the keyboard")
    grip.key(chord)


def _focus(grip: Grip, target: Element) -> bool:
    if target.by_sight or target.role == "canvas":
        if "focused" not in target.states:
            grip.click(target)
            grip.desk.system.windowing.catch_up(grip.view.stage.front, grip.deadline)
        return True
    if "focused" not in target.states and target.takes_text:
        grip.click(target)
        grip.settle()
    if not _has_focus(grip, target) and grip.desk.system.trees.focus(target.ref, grip.deadline):
        grip.settle()
    return _has_focus(grip, target)


def _has_focus(grip: Grip, target: Element) -> bool:
    return "focused" in grip.view.screen.by_ref.get(target.ref, target).states


def type_into(grip: Grip, target: Element, text: str) -> None:
    if target.role == "slider":
        _slide(grip, target, text)
        return
    text = text.replace("\r\n", "\n")
    codes = {character for character in text if unicodedata.category(character) == "Cc"}
    if codes - (set("\n\t") if "multiline" in target.states else set()):
        raise Obstructed("the text holds a line break or a control code, which would act as a key")
    if target.input_type == CELL:
        _enter(grip, target, text)
        return
    if target.by_sight or target.role == "canvas":
        _focus(grip, target._replace(states=frozenset()))
        _strike(grip, text, _SELECT_ALL_BLIND)
        return
    focused = _focus(grip, target)
    by_keys = focused and not codes and len(text) <= _MOST_KEYS and grip.devices.has_keys_for(text)
    select_all = (f"{grip.desk.system.shortcut}+a",)
    if not by_keys:
        if not _write(grip, target, text) and focused:
            _strike(grip, text, select_all)
        return
    _strike(grip, text, select_all)
    if target.input_type == "number":
        grip.key("Tab")  # it takes its value on losing the focus
    elif ("multiline" in target.states or target.group("dialog")) and "password" not in target.states:
        grip.settle()
        # An editor may close brackets as they are typed, and a file dialog may complete the name.
        if len(grip.view.screen.by_ref.get(target.ref, target).value or "") > len(text):
            _write(grip, target, text)


def _enter(grip: Grip, cell: Element, text: str) -> None:
    """A cell takes its text on Enter, which moves on. It is made current again, so that it can be read."""
    # Delete would clear every selected cell, and going to this one leaves no other selected.
    if ("focused" not in cell.states or not text) and not _go_to(grip, cell.name):
        raise Obstructed("the sheet did not go to it")
    window = grip.view.stage.front.id

    def is_interrupted() -> bool:
        grip.settle()
        grip.fell_short = grip.view.stage.front.id != window
        return grip.fell_short

    if text:
        _send_text(grip, text[0])
        if is_interrupted():  # the cell is locked, and further keys would answer the dialog that says so
            return
        _send_text(grip, text[1:])
    grip.key("Delete")  # after a text, this drops the completion that the sheet offers
    if text:
        grip.key("Enter")
        if not is_interrupted():
            _go_to(grip, cell.name)


def _go_to(grip: Grip, address: str) -> bool:
    if (box := name_box(grip.view.screen)) is None or not _focus(grip, box):
        return False
    _strike(grip, address, (f"{grip.desk.system.shortcut}+a",))
    grip.key("Enter")
    grip.settle()
    cell = cell_at(address, grip.view.screen)
    return cell is not None and "focused" in cell.states


def type_at_focus(grip: Grip, text: str) -> None:
    check_typing_at_focus(text, grip.view.screen)
    _send_text(grip, text)


def _write(grip: Grip, target: Element, text: str) -> bool:
    if done := grip.desk.system.trees.set_value(target.ref, text, grip.deadline):
        grip.commands.append("set <text>")
    return done


def _strike(grip: Grip, text: str, select_all: tuple[str, ...]) -> None:
    for chord in select_all if text else (*select_all, "Backspace"):
        grip.key(chord)
    _send_text(grip, text)


def _send_text(grip: Grip, text: str) -> None:
    for at in range(0, len(text), _KEYS_AT_ONCE):
        grip.desk.claim(grip.view.stage, grip.deadline)
        grip.devices.type(text[at : at + _KEYS_AT_ONCE], grip.view.stage.front, grip.deadline)
        grip.desk.input_at = monotonic()
    grip.commands.append("type <text>")


def _slide(grip: Grip, target: Element, text: str) -> None:
    try:
        number = float(text.rstrip("% "))
    except ValueError:
        raise Obstructed("a slider takes a number") from None
    grip.desk.system.trees.set_value(target.ref, number, grip.deadline)
    grip.commands.append("set <text>")
