"""A run that passed, as it is kept for replay. In all its text, "{name}" stands for an input's value."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from surefoot.core.action import Direction, Effect, Verb
from surefoot.core.screen import GroupKind, Role
from surefoot.core.task import Sensitive

Ending = Literal["operated", "witnessed", "none"]
Mark = Literal["id", "href", "caption", "after", "before", "nth"]


@dataclass(frozen=True)
class Target:
    """How to know an element again."""

    role: Role
    # The ways to find it, best first.
    name: str = ""
    id: str = ""
    href: str = ""
    hint: str = ""  # its placeholder or tooltip
    beside: tuple[str, ...] = ()  # the controls next to it, which therefore are not it
    # Whose it is. These must hold, whichever way finds it.
    row: tuple[str, ...] = ()  # cells that tell its row from the others; "…" at an end is any text
    rank: int | None = None  # the row's place, for "the first"; -1 is the last
    under: str = ""  # the line that says which record the screen is about
    is_record: bool = False  # its name is data, so that another name means another thing
    names: str = ""  # the record in its label, as in "Delete Bob"
    within: GroupKind | None = None
    caption: str = ""  # of that group
    # Among namesakes: the mark that tells it from them.
    told_by: Mark | None = None
    after: str = ""
    before: str = ""
    nth: tuple[int, int] | None = None  # its place, and their number
    drawn: bool = False  # read from the pixels


@dataclass(frozen=True)
class RecordedStep:
    do: Verb
    target: Target | None = None
    text: str | None = None
    key: str = ""
    direction: Direction = "down"
    onto: Target | None = None
    seconds: float = 2.0
    checked: bool | None = None  # the state to leave a toggle in; None flips it
    was_so: bool = False  # the field already held this, and needed no action
    shuts: bool = False  # the control was open, and the click closed it
    # What came of it.
    effect: Effect = Effect.CHANGED
    lands: str = ""  # the path that it led to, with "*" for a part with a digit and "?" for any part
    shows: str = ""  # the heading that it brought
    succeeds: bool = False  # the app answered with a message of success
    idle: tuple[int, ...] = ()  # the lengths of timers that it began, and that came to nothing
    sensitive: tuple[Sensitive, ...] = ()
    irreversible: bool = False  # by the decider's word
    purpose: str = ""
    completes: bool = False


@dataclass(frozen=True)
class Witness:
    target: Target
    value: str | None = None
    checked: bool = False
    selected: bool = False


@dataclass(frozen=True)
class RecordedPart:
    """How one part of an instruction was carried out."""

    text: str  # read only if its steps no longer fit, or if it has none
    live: bool = False  # its actions depend on more than can be kept, so it is decided on every run
    ending: Ending = "none"
    witness: Witness | None = None
    picked: tuple[str, ...] = ()  # the names of the record that it picked by its place
    steps: tuple[RecordedStep, ...] = ()


@dataclass(frozen=True)
class RecordedInstruction:
    text: str
    parts: tuple[RecordedPart, ...]


@dataclass(frozen=True)
class Recording:
    goal: str
    inputs: tuple[str, ...]  # their names
    instructions: tuple[RecordedInstruction, ...]
    planned: bool = False  # the instructions are a planner's
