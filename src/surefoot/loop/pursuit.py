"""The loop: carry out one clause, an action at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING

from surefoot.checks import Evidence, find_refusal
from surefoot.core.action import SENDING, Move, Source
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.protocols import Decider
from surefoot.core.purposes import EXPLORE
from surefoot.core.result import Reason
from surefoot.core.task import Sensitive, Task
from surefoot.course.guide import Guide
from surefoot.course.journey import AGAIN, BROWSING, PLAY
from surefoot.loop.person.asking import Asking
from surefoot.loop.person.helping import Help
from surefoot.loop.person.hints import Hints
from surefoot.loop.person.walls import is_captcha, is_walled
from surefoot.loop.proof import Proof, Prover
from surefoot.loop.repetition import Repetition
from surefoot.loop.sources.chain import AT_A_WALL, Chooser, Proposal, consult, dead_end
from surefoot.loop.sources.taught import Taught
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Stop
from surefoot.safety.passwords import passwords_in
from surefoot.screens.forms import question_in

if TYPE_CHECKING:
    from surefoot.replay.recorder import Recorder

_ONLY_LOOKING = (EXPLORE, *BROWSING)
_GUESSERS = (Source.MEMORY, Source.DECIDER, Source.VISION)


@dataclass
class Pursuit:
    task: Task
    stepper: Stepper
    decider: Decider
    choosers: Sequence[Chooser]
    evidence: Evidence
    asking: Asking
    taught: Taught
    home: str  # the site that the run began on
    recorder: Recorder | None = None
    allowed: frozenset[Sensitive] = frozenset()
    hints: Hints = field(default_factory=Hints)
    _confirmed: frozenset[Sensitive] | None = None  # by a person, for the last action

    def __post_init__(self) -> None:
        self._guide = Guide(self.task, self.stepper, self.asking, self.taught)

    def pursue(self, situation: Situation) -> Proof:
        stepper, guide, tried = self.stepper, self._guide, Repetition()
        prover = Prover(stepper, self.evidence, self.decider.remote, stepper.screen)
        help, first = Help(self.asking, self.hints, self.taught), len(stepper.moves)
        situation, self._confirmed = guide.begin(situation, prover, tried), None
        if self.recorder:
            self.recorder.begin(situation, prover, live=guide.aim is not None)
        while True:
            began = perf_counter()
            situation = self._update(situation, first)
            lead = prover.on_arrival(situation) or self.hints.lead(situation) or guide.lead(situation)
            if lead is AGAIN:
                continue
            outcome = lead if isinstance(lead, Proof) else self._decide(lead, situation, tried, prover)
            if not lead and _is_empty_handed(outcome) and not guide.is_in_charge and stepper.catch_up():
                continue
            if isinstance(outcome, Proposal):
                # What is wanted may be drawn right here, where the tree cannot see it.
                is_lost = outcome.choice is None or outcome.choice.purpose == EXPLORE
                if is_lost and outcome.source is not Source.REPLAY and stepper.look_closer():
                    continue
                outcome = self._act(outcome, situation, tried, prover, help, began)
            if outcome:
                return self.recorder.end(outcome, situation) if self.recorder else outcome

    def _update(self, situation: Situation, first: int) -> Situation:
        stepper = self.stepper
        stepper.deadline.cap(0)
        clauses = (situation.clause, *situation.later, *self.hints.pending)
        for password in passwords_in(
            [*(each.text for each in clauses), situation.goal], stepper.screen, self.task.inputs
        ):
            stepper.redactor.add_password(password)
        return replace(
            situation,
            screen=stepper.screen,
            moves=tuple(stepper.moves[first:]),
            earlier=tuple(stepper.moves[:first]),
            hints=tuple(self.hints.given),
            verbs=stepper.surface.verbs,
        )

    @property
    def _threshold(self) -> float:
        chosen = self.task.min_action_confidence
        return self.decider.threshold if chosen is None else chosen

    def _decide(
        self, lead: Proposal | None, situation: Situation, tried: Repetition, prover: Prover
    ) -> Proposal | Proof | None:
        """None when a person has answered a question meanwhile."""
        guide = self._guide
        # The embedded decider knows nothing of courses that the guide does not.
        if lead and (lead.choice or lead is AT_A_WALL or not self.decider.remote):
            return lead
        choosers = (self.taught, *self.choosers)
        if guide.is_in_charge:
            choosers = tuple(each for each in self.choosers if each.source is not Source.LITERAL)
        now = replace(situation, screen=self.stepper.screen)
        ask = partial(consult, choosers, now, self._threshold, tried, self.stepper.deadline)
        proposal = self.recorder.lead(now, ask) if self.recorder else ask()
        if not isinstance(proposal, Proposal):
            return proposal
        if proposal.decision.finished and not guide.is_in_charge:
            return prover.of_decision(proposal, situation)
        if proposal.choice is None:
            return lead if lead and not proposal.decision.choices else proposal
        if proposal.source not in _GUESSERS:
            return proposal
        if (target := proposal.choice.action.target) and is_captcha(target):
            return AT_A_WALL
        return None if guide.forbids(proposal.choice, situation) else proposal

    def _act(
        self,
        proposal: Proposal,
        situation: Situation,
        tried: Repetition,
        prover: Prover,
        help: Help,
        began: float,
    ) -> Proof | None:
        stepper, guide = self.stepper, self._guide
        choice, source, by_hand = proposal.choice, proposal.source, False
        if choice is None:
            if self._needs_sign_in(proposal.decision, situation):
                self.asking.sign_in()
                return None
            if stand_in := help.accept_stand_in(situation):
                return prover.of_operation(stand_in, situation)
            if help.has_helped(situation) and prover.newly_shows(situation.criterion, situation):
                return Proof("none")
            choice, by_hand = help.seek(proposal, situation, dead_end(proposal, situation, self._threshold))
            if choice is None:
                return None
            source = Source.PERSON
        classes = guide.classes(choice.action, situation, self.home)
        classes = self.recorder.classes(classes) if self.recorder else classes
        if not by_hand:
            self._check_budget(choice)
            by_hand = self._guard(choice, classes, proposal.decision.irreversible)
        unseen = None if by_hand else guide.before(choice)
        move = stepper.perform(choice, source, began, proposal.decision.choices, done=by_hand, unseen=unseen)
        tried.note(situation.screen, choice.action, move.effect, sensitive=bool(classes))
        if self.recorder:
            self.recorder.note(
                move, situation.screen, choice, classes, irreversible=proposal.decision.irreversible
            )
        self.hints.note(move)
        guide.after(move, situation.screen)
        self._heed_refusal(move, situation)
        if guide.is_in_charge:
            return None
        if source is Source.PERSON:
            help.note(move, situation)
        return prover.of_operation(move, situation) if choice.completes else None

    def _needs_sign_in(self, decision: Decision, situation: Situation) -> bool:
        """A decider may say so; and one that has nothing to offer at a wall need not."""
        may_help = self._guide.aim is not None or (self.asking.is_attended and not decision.choices)
        return decision.sign_in or (may_help and is_walled(situation.screen))

    def _check_budget(self, choice: Choice) -> None:
        free = sum(move.purpose == PLAY for move in self.stepper.moves)
        if choice.purpose != PLAY and len(self.stepper.steps) - free >= self.task.max_steps:
            message = f"The budget of {self.task.max_steps} actions is spent; see --max-steps."
            raise Stop(Reason.MAX_STEPS, message)

    def _guard(self, choice: Choice, classes: frozenset[Sensitive], irreversible: bool) -> bool:
        """Returns only with consent: whether a person gave it by doing the thing themselves."""
        needed, earlier, self._confirmed = classes - self.allowed, self._confirmed, None
        if self.recorder and (unvouched := self.recorder.unvouched(classes)):
            return self.asking.confirm(choice, needed | unvouched, cure="to record it, delete the recording")
        if not needed and not (irreversible and not classes and self.allowed != frozenset(Sensitive)):
            return False
        self._confirmed = needed
        # A person's yes also covers the app's own "Are you sure?".
        if earlier is not None and needed <= earlier and question_in(self.stepper.moves[-1].change.shown):
            return False
        return self.asking.confirm(choice, needed)

    def _heed_refusal(self, move: Move, situation: Situation) -> None:
        """A complaint while a form is being filled may pass; one in answer to sending it is final."""
        if move.action.verb not in SENDING or move.purpose in _ONLY_LOOKING:
            return
        if refusal := find_refusal(move, self.stepper.screen):
            on_the_way = situation.clause.verb is None and situation.clause.intent != "sign_in"
            if not (on_the_way and self.asking.is_attended and is_walled(self.stepper.screen)):
                raise Stop(Reason.REFUSED, f"The app refused: {refusal.name}", witness=refusal)
            self.asking.sign_in()


def _is_empty_handed(outcome: Proposal | Proof | None) -> bool:
    if isinstance(outcome, Proof):
        return outcome.kind == "none" and outcome.probability is None
    return outcome is not None and outcome.choice is None and not outcome.decision.choices
