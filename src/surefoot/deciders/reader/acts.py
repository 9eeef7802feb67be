"""What the model makes of an instruction. training/data/README.md defines each type and role."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Sort = Literal["control", "field", "command", "way", "option"]


@dataclass(frozen=True)
class Span:
    """`text` is the instruction's own `[start:end]`, without quotation marks. A `{name}` keeps its braces."""

    role: str
    text: str
    start: int
    end: int
    quoted: bool = False


@dataclass(frozen=True)
class Act:
    type: str
    spans: tuple[Span, ...] = ()
    # Every `v` and `i` span is here once, with its field if it has one. A field may have several values.
    pairs: tuple[tuple[Span | None, Span], ...] = ()

    def all(self, *roles: str) -> tuple[Span, ...]:
        return tuple(span for span in self.spans if span.role in roles)

    def first(self, *roles: str) -> Span | None:
        return next(iter(self.all(*roles)), None)


@dataclass(frozen=True)
class Reading:
    """One way to read an instruction. If anything is `refused`, none of its acts may be done."""

    acts: tuple[Act, ...]  # in the order in which they are to be done
    # Role `x` is what cannot be honoured. Any other role is a word that could not be placed in a whole act.
    refused: tuple[Span, ...] = ()
    remarks: tuple[Span, ...] = ()
    probability: float = 1.0
