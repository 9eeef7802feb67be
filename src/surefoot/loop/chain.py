"""The sources of actions, in order: the cheapest one that is sure decides."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from surefoot.core.action import Source
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.protocols import Decider
from surefoot.loop.offers import is_offered
from surefoot.loop.repetition import Repetition


class Chooser(Protocol):
    @property
    def source(self) -> Source: ...

    def propose(self, situation: Situation, deadline: Deadline) -> Decision | None:
        """None when it has nothing to say. It may raise Stop."""


class Asked:
    """A decider as a link of the chain."""

    source = Source.DECIDER

    def __init__(self, decider: Decider) -> None:
        self.propose = decider.decide


class Proposal(NamedTuple):
    decision: Decision
    source: Source
    choice: Choice | None = None  # the one to act on
    circling: bool = False  # all that was sure has been tried on this very screen


def consult(
    choosers: Sequence[Chooser], situation: Situation, threshold: float, tried: Repetition, deadline: Deadline
) -> Proposal:
    unsure = Proposal(Decision(), Source.DECIDER)
    for chooser in sorted(choosers, key=lambda each: list(Source).index(each.source)):
        decision = chooser.propose(situation, deadline)
        if decision is None:
            continue
        offered = tuple(choice for choice in decision.choices if is_offered(choice.action, situation))
        decision = replace(decision, choices=offered)
        sure = [choice for choice in offered if choice.probability >= threshold]
        fresh = next((choice for choice in sure if not tried.is_spent(situation.screen, choice.action)), None)
        if decision.finished or fresh:
            return Proposal(decision, chooser.source, None if decision.finished else fresh)
        if chooser.source is not Source.VISION or offered:
            unsure = Proposal(decision, chooser.source, circling=unsure.circling or bool(sure))
    return unsure
