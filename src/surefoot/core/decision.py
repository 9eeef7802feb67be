"""What a decider is told, and what it answers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from surefoot.core.action import Action, Move, Text, Verb
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause


@dataclass(frozen=True)
class Situation:
    """Everything that is known when the next action is chosen."""

    goal: str  # the whole instruction
    clause: Clause  # the part of it now being carried out
    screen: Screen
    criterion: str | None = None  # given with an instruction's last clause
    later: tuple[Clause, ...] = ()  # what the task will do after this clause
    moves: tuple[Move, ...] = ()  # made for this clause
    earlier: tuple[Move, ...] = ()  # made before it
    inputs: tuple[Input, ...] = ()
    answers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    texts: tuple[Text, ...] = ()  # inputs and spans of the instruction: what may be typed
    hints: tuple[str, ...] = ()  # from a person
    verbs: frozenset[Verb] = frozenset(Verb)  # what this surface can do

    @cached_property
    def candidates(self) -> tuple[Action, ...]:
        """The plain use of each control, then the actions on no control. Text is left to the chooser."""
        actions = [Action(plain_verb(control), control) for control in self.screen.usable]
        for control in self.screen.usable:
            if control.takes_text and control.value and "multiline" not in control.states:
                actions.append(Action(Verb.PRESS, control, key="Enter"))
        for pane in self.screen.panes:
            if "more_below" in pane.states:
                actions.append(Action(Verb.SCROLL, pane, direction="down"))
            if "more_above" in pane.states:
                actions.append(Action(Verb.SCROLL, pane, direction="up"))
        actions += [Action(Verb.HIDE_KEYBOARD), Action(Verb.BACK), Action(Verb.WAIT)]
        return tuple(action for action in actions if action.verb in self.verbs)


def plain_verb(control: Element) -> Verb:
    """What one ordinarily does with a control."""
    if control.options:
        return Verb.SELECT
    if control.takes_text or control.role == "slider":
        return Verb.TYPE
    if control.role == "file":
        return Verb.UPLOAD
    return Verb.TOGGLE if control.role in TOGGLE_ROLES else Verb.CLICK


class Choice(NamedTuple):
    action: Action
    probability: float = 1.0
    purpose: str = ""  # comes back in the Move
    completes: bool = False  # the clause names this very action: once its effect is seen, the clause is done


@dataclass(frozen=True)
class Decision:
    choices: tuple[Choice, ...] = ()  # best first; none means "nothing here fits"
    finished: bool = False  # the clause needs no more actions
    reached: float | None = None  # probability that its outcome is on the screen
    witness: Element | None = None  # what shows that
    sign_in: bool = False  # a sign-in wall is in the way
    irreversible: bool = False  # the best choice needs consent, whatever the guard thinks
    why: str = ""  # for a person, when nothing fits


@dataclass(frozen=True)
class Claim:
    """A statement that code could not check exactly."""

    text: str
    screen: Screen
    evidence: tuple[Element, ...]  # the elements that may serve as its witness
    moves: tuple[Move, ...] = ()  # made for this instruction


class Judgement(NamedTuple):
    holds: bool | None  # False only from a calibrated decider; None when it cannot tell
    probability: float | None = None
    witness: Element | None = None
