"""What a decider is told, and what it answers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from surefoot.core.action import Action, Move, Search, Text, Verb
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.step import Step
from surefoot.core.task import Input

Intent = Literal[
    "sign_in",
    "course",
    "fill",  # a form, without sending it
    "create",
    "edit",
    "delete",
    "attach",  # put the record in a group, a cart or the like
    "detach",
    "search",
    "open",
    "filter",
    "sort",
    "do",  # any other command: the screen's own labels must explain it
]


@dataclass(frozen=True)
class Part:
    """A piece of an instruction that needs evidence of its own. For a model it is the whole instruction."""

    text: str
    step: Step | None = None  # the operation that it names
    exact: bool = False  # it was written in the step language, so `step` is no guess
    # What its reader has found in it. A model's part has none of these.
    intent: Intent | None = None
    records: tuple[str, ...] = ()  # what it may call the record that it is about
    nth: int | None = None  # the place by which it picks that record or a control
    values: tuple[Text, ...] = ()  # what it gives to fields
    texts: tuple[Text, ...] = ()  # all that may be typed for it, besides its own words
    refusal: str = ""  # why it cannot be carried out, whatever the screen shows
    reading: object = None  # the reader's own notes, handed back to it


@dataclass(frozen=True)
class Situation:
    """Everything that is known when the next action is chosen."""

    goal: str  # the whole instruction, as the user wrote it
    part: Part  # what of it is being carried out
    screen: Screen
    task: str = ""  # the overall goal, when the instruction is one of several steps toward it
    criterion: str | None = None  # given with an instruction's last part
    later: tuple[Part, ...] = ()  # what the task will do after this part
    moves: tuple[Move, ...] = ()  # made for this part
    earlier: tuple[Move, ...] = ()  # made before it
    inputs: tuple[Input, ...] = ()  # with the values that were kept by `remember`
    answers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    hints: tuple[str, ...] = ()  # from a person
    verbs: frozenset[Verb] = frozenset(Verb)  # what this surface can do
    # The rest is worked out only for a model.
    texts: tuple[Text, ...] = ()  # secrets that the instruction spells out, each under a name of its own
    witnesses: tuple[Element, ...] = ()  # all that may show the outcome; one with no ref states a fact
    unmet: str = ""  # why the criterion does not hold, after the decider took the work for done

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
    completes: bool = False  # the part names this very action: once its effect is seen, the part is done
    search: Search | None = None  # it only looks for the step's target, which costs no budget


@dataclass(frozen=True)
class Decision:
    choices: tuple[Choice, ...] = ()  # best first; none means "nothing here fits"
    finished: bool = False  # the part needs no more actions
    operated: bool = False  # and it asked only for controls to be operated, so their effects are its evidence
    until_criterion: bool = (
        False  # the choices only look for the way, so a criterion that has come true ends it
    )
    reached: float | None = None  # probability that its outcome is on the screen
    witness: Element | None = None  # what shows that
    sign_in: bool = False  # a sign-in wall is in the way
    irreversible: bool = False  # the best choice needs consent, whatever the guard thinks
    why: str = ""  # for a person, when nothing fits
    unread: bool = False  # nothing fits because the wording was not understood, whatever the screen shows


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
