"""The sources of actions, in order: the cheapest one that is sure decides."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from surefoot.core.action import Action, Source
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.protocols import Decider
from surefoot.core.result import Reason
from surefoot.loop.describe import summarize
from surefoot.loop.repetition import Repetition
from surefoot.loop.sources.offers import is_offered
from surefoot.loop.stop import Stop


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
    stop: Stop | None = None  # the proposer's own account of a dead end


AT_A_WALL = Proposal(Decision(sign_in=True), Source.LITERAL)


def sure(action: Action, source: Source, purpose: str) -> Proposal:
    choice = Choice(action, purpose=purpose)
    return Proposal(Decision((choice,)), source, choice)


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
        likely = [choice for choice in offered if choice.probability >= threshold]
        fresh = next(
            (choice for choice in likely if not tried.is_spent(situation.screen, choice.action)), None
        )
        if decision.finished or fresh:
            return Proposal(decision, chooser.source, None if decision.finished else fresh)
        if chooser.source is not Source.VISION or offered:
            unsure = Proposal(decision, chooser.source, circling=unsure.circling or bool(likely))
    return unsure


def dead_end(proposal: Proposal, situation: Situation, threshold: float) -> Stop:
    """Why the run stops, if there is nobody to ask."""
    if proposal.stop:
        return proposal.stop
    decision, last = proposal.decision, situation.moves[-1:]
    doing = f'"{situation.clause.text}"'
    if last and not last[0].effect.verified:
        problem = last[0].obstacle or "it had no effect"
        reason = Reason.NO_WAY_FORWARD if last[0].obstacle else Reason.NO_EFFECT
        message = f"Tried to {summarize(last[0].action._replace(text=None))} for {doing}, but {problem}."
    elif proposal.circling:
        reason, message = Reason.LOOP, f"The run came back to the same screen and action for {doing}."
    elif decision.choices and not decision.why:
        reason, message = (
            Reason.LOW_CONFIDENCE,
            f"No action for {doing} reached a confidence of {threshold:g}.",
        )
    else:
        reason = Reason.LOW_CONFIDENCE if decision.choices else Reason.NO_WAY_FORWARD
        message = f"Could not {doing}: {decision.why or 'nothing on the screen fits'}."
    return Stop(reason, message, considered=decision.choices)
