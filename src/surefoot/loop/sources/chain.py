"""The sources of actions, in order: the cheapest one that is sure decides."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, Protocol

from surefoot.core.action import Action, Source, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.protocols import Decider
from surefoot.core.result import Reason
from surefoot.loop.describe import summarize
from surefoot.loop.sources.offers import is_offered
from surefoot.loop.stop import HandOver, Stop
from surefoot.screens.walls import is_captcha

if TYPE_CHECKING:
    from surefoot.loop.seams import Work

_UNWRITTEN = "the text to type is not in the instruction, the inputs or the screen"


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

    @property
    def is_guess(self) -> bool:
        return self.source in (Source.MEMORY, Source.DECIDER, Source.VISION)


AT_A_WALL = Proposal(Decision(sign_in=True), Source.LITERAL)


def sure(action: Action, source: Source, purpose: str) -> Proposal:
    choice = Choice(action, purpose=purpose)
    return Proposal(Decision((choice,)), source, choice)


@dataclass(frozen=True)
class Chain:
    choosers: Sequence[Chooser]
    threshold: float
    deadline: Deadline

    def consult(self, situation: Situation, work: Work) -> Proposal | None:
        """None if a step's selector has brought more of the screen to light."""
        unsure = Proposal(Decision(), Source.DECIDER)
        for chooser in self.choosers:
            if chooser.source is Source.DECIDER and situation.part.exact:
                continue  # a step means just what it says
            told = work.prover.for_decider(situation) if chooser.source is Source.DECIDER else situation
            if (decision := chooser.propose(told, self.deadline)) is None:
                continue
            if work.prover.stepper.screen is not situation.screen and chooser.source is Source.LITERAL:
                return None
            if decision.unread and situation.part.exact:
                raise HandOver
            offered = tuple(
                each for each in decision.choices if is_offered(each.action, situation, each.purpose)
            )
            if decision.choices and not offered and decision.choices[0].action.verb is Verb.TYPE:
                if work.prover.is_for_model(situation):
                    decision = replace(decision, why=_UNWRITTEN, unread=True)
            proposal = Proposal(replace(decision, choices=offered), chooser.source)
            likely = [each for each in offered if each.probability and each.probability >= self.threshold]
            fresh = (each for each in likely if not work.tried.is_spent(situation.screen, each.action))
            if decision.finished:
                return proposal
            if choice := next(fresh, None):
                is_barred = proposal.is_guess and choice.action.target and is_captcha(choice.action.target)
                return AT_A_WALL if is_barred else proposal._replace(choice=choice)
            if chooser.source is not Source.VISION or offered:
                unsure = proposal._replace(circling=unsure.circling or bool(likely))
        return unsure


def dead_end(proposal: Proposal, situation: Situation, threshold: float) -> Stop:
    """Why the run stops, if there is nobody to ask."""
    if proposal.stop:
        return proposal.stop
    decision, last = proposal.decision, situation.moves[-1:]
    doing = f"`{situation.part.text}`"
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
        message = f"Could not do {doing}: {decision.why or 'nothing on the screen fits'}."
    return Stop(reason, message, considered=decision.choices, unread=decision.unread)
