"""One part of an instruction, as it was read."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from surefoot.core.action import Direction, Verb

Intent = Literal[
    "sign_in",
    "fill",  # a form, without sending it
    "create",
    "edit",
    "delete",
    "attach",  # put the record in the destination
    "detach",
    "search",
    "open",
    "filter",
    "sort",
    "expect",  # nothing to do: `destination` is a statement that must hold
    "do",  # any other verb: the screen's own labels must explain it
]


class Assignment(NamedTuple):
    """A value and where it goes. With no field, the screen must tell: "urgent", "priority urgent"."""

    field: str
    value: str


@dataclass(frozen=True)
class Clause:
    """Names an operation on a control (`verb`), an outcome to bring about (`intent`), or both.

    Phrases keep the user's quotes, and "{name}" in one stands for an input.
    """

    text: str
    verb: Verb | None = None
    intent: Intent | None = None
    verb_words: str = ""  # the verb as the user wrote it
    target: str = ""  # the control, the place, or the kind of thing
    record: str = ""  # the particular thing: "the user bob"
    assignments: tuple[Assignment, ...] = ()
    turn_on: bool | None = None  # the state wanted of a toggle
    key: str = ""
    direction: Direction = "down"
    destination: str = ""
    seconds: float | None = None
    closing: str = ""  # "and save", where that only ends the goal
    loose: bool = False  # read by its gist: each screen may tell better what the record and the values are
    negated: bool = False  # "do not submit"
