"""A situation as the rules see it, with clauses in place of parts."""

from __future__ import annotations

from dataclasses import dataclass

from surefoot.core.action import Move, Text, Verb
from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause


@dataclass(frozen=True)
class Situation:
    goal: str  # the whole instruction
    clause: Clause  # the part of it now being carried out
    screen: Screen
    criterion: str | None = None  # given with an instruction's last clause
    later: tuple[Clause, ...] = ()  # what the task will do after this clause
    moves: tuple[Move, ...] = ()  # made for this clause
    earlier: tuple[Move, ...] = ()  # made before it
    inputs: tuple[Input, ...] = ()
    texts: tuple[Text, ...] = ()  # inputs and spans of the instruction: what may be typed
    hints: tuple[str, ...] = ()  # from a person
    verbs: frozenset[Verb] = frozenset(Verb)  # what this surface can do
