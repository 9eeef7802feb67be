"""A criterion as it was read."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

Relation = Literal["equality", "containment", "beginning", "ending", "emptiness"]


class Amount(NamedTuple):
    """A range of numbers."""

    low: float
    high: float
    strict: bool = False  # the ends are left out

    def admits(self, number: float) -> bool:
        return self.low < number < self.high if self.strict else self.low <= number <= self.high


class Bounds(NamedTuple):
    """A range whose ends are quantities as they were written: "over 1.5 GB". An empty end is open."""

    low: str
    high: str
    strict: bool = False


@dataclass(frozen=True)
class Thing:
    """What a statement speaks of, or where: `the "Save" button`, `3 rows`, `the user list`."""

    name: str = ""
    kind: str = ""  # a `kind_` list of the grammar, such as "button", "row" or "page"
    quoted: bool = False  # the name is given word for word
    proper: bool = False  # the name is that of one record: "the user bob"
    record: bool = False  # only the row of this name will do, and no other row's cell: "bob is listed"
    described: bool = False  # it came with an article, so the name may be no text of the screen
    about: bool = False  # the name says what it is about: "an error about the password"
    also: tuple[str, ...] = ()  # further quotations that the same row holds
    amount: Amount | None = None
    every: bool = False
    guessed: bool = False  # no word gave its kind: "the inbox is open"
    ordinal: int | None = None  # of a row, from 0; -1 is the last

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.name, *self.also) if self.name else ()

    @property
    def is_exact(self) -> bool:
        """Whether the screen must have these very words. It may put an unquoted word another way."""
        return self.quoted or not any(map(str.isalpha, self.name))

    def __str__(self) -> str:
        return " ".join(filter(None, (f'"{self.name}"' if self.name else "", self.kind)))


ANYWHERE = Thing(kind="page")
ANY_LIST = Thing(kind="list")


@dataclass(frozen=True)
class Presence:
    thing: Thing
    place: Thing = ANYWHERE
    negated: bool = False


@dataclass(frozen=True)
class Count:
    thing: Thing  # without a name, whatever the place lists
    amount: Amount
    place: Thing = ANYWHERE
    negated: bool = False


@dataclass(frozen=True)
class Value:
    thing: Thing
    relation: Relation
    text: str = ""
    quoted: bool = False
    bounds: Bounds | None = None  # when the text is a quantity or a comparison with one
    place: Thing = ANYWHERE
    negated: bool = False


@dataclass(frozen=True)
class InState:
    thing: Thing
    state: str  # a `state_` list of the grammar, such as "checked" or "disabled"
    place: Thing = ANYWHERE
    negated: bool = False


@dataclass(frozen=True)
class EachRow:
    """ "Only bob is listed", "every row holds bob"."""

    thing: Thing
    place: Thing = ANYWHERE


@dataclass(frozen=True)
class Order:
    column: str
    descending: bool | None = None  # None: either way
    place: Thing = ANYWHERE
    negated: bool = False


@dataclass(frozen=True)
class Changed:
    """A record was added (it has no `old`), removed (no `new`) or renamed."""

    old: Thing | None
    new: Thing | None
    place: Thing = ANYWHERE


@dataclass(frozen=True)
class Marked:
    """A record bears these tags or badges. With no record, the screen lists them."""

    record: Thing | None
    marks: tuple[str, ...]
    as_tags: bool = False  # a badge will not do
    negated: bool = False


@dataclass(frozen=True)
class LinksTo:
    """A record's link goes to this address, or to that of the input with this name."""

    record: Thing
    address: str


@dataclass(frozen=True)
class Says:
    """The page's text says these words."""

    words: str


Reading = Presence | Count | Value | InState | EachRow | Order | Changed | Marked | LinksTo | Says


@dataclass(frozen=True)
class Statement:
    """One claim. Words alone cannot tell which reading is meant, so the first that fits the screen counts."""

    text: str
    quotations: tuple[str, ...]
    readings: tuple[Reading, ...]


@dataclass(frozen=True)
class Joined:
    word: Literal["and", "or"]
    parts: tuple[Part, ...]
    whole: Statement | None = None  # in case the word is part of a name: "the Terms and Conditions link"


@dataclass(frozen=True)
class Explained:
    """A statement, and in brackets after it, how to see that it holds."""

    statement: Part
    explanation: Part


Part = Statement | Joined | Explained
