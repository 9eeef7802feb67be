"""A step of the step language, as data. In its texts `{name}` stands for a value, and `{{` for a brace."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal, NamedTuple

from surefoot.core.action import Direction


class Do(StrEnum):
    CLICK = "click"
    DOUBLE_CLICK = "double-click"
    RIGHT_CLICK = "right-click"
    HOVER = "hover over"
    TICK = "tick"
    UNTICK = "untick"
    TOGGLE = "toggle"
    TYPE = "type"  # with no target, at the focus; an empty text clears the field
    APPEND = "append"
    REPLACE = "replace"
    SELECT = "select"
    UPLOAD = "upload"
    DRAG = "drag"
    PRESS = "press"
    SCROLL = "scroll"  # once; with a destination or `to_end`, as far as that
    WAIT = "wait"  # for `seconds`, or until the criterion in `text` holds
    BACK = "go back"
    GO_TO = "go to"
    RELOAD = "reload"
    HIDE_KEYBOARD = "hide the keyboard"
    EXPECT = "expect"  # the criterion in `text`
    REMEMBER = "remember"  # the target's value, under the name in `text`
    ACCEPT = "accept the dialog"
    DISMISS = "dismiss the dialog"
    SIGN_IN = "sign in"


TYPING = (Do.TYPE, Do.APPEND, Do.REPLACE)
TICKING = (Do.TICK, Do.UNTICK, Do.TOGGLE)


Kind = Literal[
    "",
    "button",
    "link",
    "field",
    "dropdown",
    "checkbox",
    "radio",
    "switch",
    "tab",
    "option",
    "menu item",
    "text",
    "row",
    "result",
]
ScopeKind = Literal["", "row", "section", "dialog", "menu", "form"]


class Scope(NamedTuple):
    """The row, card, section or dialog that holds a target. With no name, its kind and place tell which."""

    name: str = ""
    kind: ScopeKind = ""
    nth: int | None = None
    quoted: bool = True


class Target(NamedTuple):
    """How a step names a control. With no name, its kind and place tell which."""

    name: str = ""
    kind: Kind = ""
    nth: int | None = None  # counted from 0 in the order that a person sees; -1 is the last
    scope: Scope | None = None
    by: Literal["name", "ref", "testid", "css"] = "name"
    quoted: bool = True


class Step(NamedTuple):
    do: Do
    target: Target | None = None
    text: str = ""
    old: str = ""  # what a replacement takes out
    key: str = ""
    direction: Direction = "down"
    to_end: bool = False
    destination: Target | None = None
    seconds: float = 0.0
    quoted: bool = True  # False for an option that was named without quotes
    together: tuple[Target, ...] = ()  # the boxes that the next steps tick; all must be there first
