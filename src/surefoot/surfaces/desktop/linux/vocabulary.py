"""AT-SPI's numbers for roles and states, and what they mean here."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.screen import Box, State
from surefoot.surfaces.desktop.system import Kind

CHECK_MENU_ITEM, MENU, PASSWORD, RADIO_MENU_ITEM, TERMINAL, TOGGLE_BUTTON = 8, 33, 40, 45, 60, 62
ROOT_PANE, DOCUMENT = 46, 94
_ROLES: dict[Kind, tuple[int, ...]] = {
    "button": (43, TOGGLE_BUTTON, 129),
    "checkbox": (7, CHECK_MENU_ITEM),
    "radio": (44, RADIO_MENU_ITEM),
    "switch": (130,),
    "link": (88,),
    "field": (PASSWORD, TERMINAL, DOCUMENT, 61, 77, 79),
    "spin": (52,),
    "slider": (15, 51),
    "combobox": (11,),
    "tab": (37,),
    "menubar": (34,),
    "menu": (41,),
    "item": (MENU, 35),
    "list": (31, 98),
    "table": (55, 65, 66),
    "row": (32, 90),
    "cell": (56,),
    "header": (10, 47, 57, 58),
    "treeitem": (91,),
    "label": (29, 73, 81, 116),
    "heading": (83,),
    "image": (26, 27),
    "progress": (42, 103),
    "statusbar": (54,),
    "message": (2, 101, 102),
    "dialog": (9, 16, 19, 22),
    "pane": (49,),
    "scrollbar": (48,),
    "canvas": (6, 18, 78),
    "ornament": (3, 50, 59, 64),
}
KINDS = {role: kind for kind, roles in _ROLES.items() for role in roles}

ACTIVE, BUSY, CHECKED, DEFUNCT, EDITABLE, ENABLED, EXPANDABLE, EXPANDED = (
    1 << n for n in (1, 3, 4, 6, 7, 8, 9, 10)
)
FOCUSED, MODAL, MULTI_LINE, PRESSED, SELECTED, SENSITIVE = (1 << n for n in (12, 16, 17, 20, 23, 24))
SHOWING, VERTICAL, VISIBLE, REQUIRED, INVALID, DEFAULT = (1 << n for n in (25, 29, 30, 33, 36, 39))
HORIZONTAL, CHECKABLE, READ_ONLY = (1 << n for n in (14, 41, 43))
LABELLED_BY = 2
_NOWHERE = -(1 << 30)  # GTK 3 puts what is not on the screen at the least integer

_PLAIN_STATES: dict[State, int] = {
    "busy": BUSY,
    "checked": CHECKED,
    "expanded": EXPANDED,
    "focused": FOCUSED,
    "multiline": MULTI_LINE,
    "selected": SELECTED,
    "required": REQUIRED,
    "invalid": INVALID,
    "default": DEFAULT,
}


def states_of(bits: int, role: int) -> set[State]:
    states = {state for state, bit in _PLAIN_STATES.items() if bits & bit}
    if not bits & (SENSITIVE | ENABLED):
        states.add("disabled")
    if bits & EXPANDABLE and not bits & EXPANDED:
        states.add("collapsed")
    if KINDS.get(role) == "field" and (bits & READ_ONLY or not bits & EDITABLE):
        states.add("readonly")
    if KINDS.get(role) != "field":
        states.discard("multiline")
    if role == PASSWORD:
        states.add("password")
    if role == DOCUMENT:
        states |= {"multiline", "virtual"}
    if role == TOGGLE_BUTTON and bits & PRESSED:
        states.add("checked")
    return states


def refs_of(children: Sequence[Sequence[str]] | None) -> list[str]:
    return [owner + path for owner, path in children or () if not path.endswith("/null")]


def box_of(extents: Sequence[int] | None) -> Box | None:
    return Box(*extents) if extents and extents[0] > _NOWHERE and min(extents[2:]) > 0 else None


def bits_of(words: Sequence[int] | None) -> int:
    return words[0] | words[1] << 32 if words else 0
