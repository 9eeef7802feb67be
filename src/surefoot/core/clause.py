"""One part of an instruction, as it was read."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from surefoot.core.action import Direction, Verb


class Assignment(NamedTuple):
    """A value that the clause gives, and the words that say where it goes (empty if it does not say)."""

    field: str
    value: str  # "{name}" stands for an input


@dataclass(frozen=True)
class Clause:
    """Either names an operation on a control (`verb`), or an outcome to bring about (`intent`)."""

    text: str
    verb: Verb | None = None
    intent: str = ""  # a concept of the vocabulary: "create", "delete", "open", "sign_in"...
    verb_words: str = ""  # the verb as the user wrote it
    target: str = ""  # the control, or the kind of thing
    quoted: bool = False  # the target was given word for word
    roles: frozenset[str] = frozenset()  # "the Save button"
    record: str = ""  # the particular thing: "in the row of bob", "the user named bob"
    ordinal: int | None = None  # from 0; -1 is the last
    assignments: tuple[Assignment, ...] = ()
    turn_on: bool | None = None  # the state wanted of a toggle
    key: str = ""
    direction: Direction = "down"
    destination: str = ""
    seconds: float | None = None
    negated: bool = False  # "do not submit"
