"""The loop: carry out one clause, an action at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import Literal, NamedTuple

from surefoot.core.action import Effect, Move, Source, Verb
from surefoot.core.decision import Choice, Situation
from surefoot.core.protocols import Decider
from surefoot.core.result import Reason
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Sensitive, Task
from surefoot.language.lexicon import mentions
from surefoot.language.matching.forms import password_to_sign_in, question_in
from surefoot.loop.asking import Asking
from surefoot.loop.chain import Chooser, Proposal, consult
from surefoot.loop.describe import summarize
from surefoot.loop.evidence import Evidence, Scene, find_refusal
from surefoot.loop.guard import classify
from surefoot.loop.passwords import passwords_in
from surefoot.loop.repetition import Repetition
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Stop

REACHED = 0.8
NOT_REACHED = 0.2
_SENDING = (Verb.CLICK, Verb.DOUBLE_CLICK, Verb.PRESS)
_EXPLORING = "explore"


class Proof(NamedTuple):
    """What shows that a clause was carried out. "none": it was tried, with no sign of the outcome."""

    kind: Literal["operated", "witnessed", "none"]
    witness: Element | None = None
    probability: float | None = None


@dataclass
class Pursuit:
    task: Task
    stepper: Stepper
    decider: Decider
    choosers: Sequence[Chooser]
    evidence: Evidence
    asking: Asking
    home: str  # the site that the run began on
    allowed: frozenset[Sensitive] = frozenset()
    hints: list[str] = field(default_factory=list)

    def pursue(self, situation: Situation) -> Proof:
        stepper, tried = self.stepper, Repetition()
        baseline, first = stepper.screen, len(stepper.moves)
        confirmed: frozenset[Sensitive] | None = None
        while True:
            began = perf_counter()
            situation = self._update(situation, first)
            scene = Scene(stepper.screen, baseline, situation.moves, self.task.inputs)
            if proof := self._has_arrived(situation, scene):
                return proof
            proposal = consult(self.choosers, situation, self._threshold(), tried, stepper.deadline)
            if proposal.decision.finished:
                return self._proof_of(proposal, situation, scene)
            choice, source, by_hand = proposal.choice, proposal.source, False
            if choice is None:
                choice, by_hand = self._turn_to_person(proposal, situation)
                source = Source.PERSON
            if choice is None:
                continue
            if len(stepper.steps) >= self.task.max_steps:
                raise Stop(
                    Reason.MAX_STEPS,
                    f"The budget of {self.task.max_steps} actions is spent; see --max-steps.",
                )
            classes = classify(choice.action, stepper.screen, self.home)
            if not by_hand:
                confirmed = self._guard(choice, classes, proposal.decision.irreversible, confirmed)
            move = stepper.perform(choice, source, began, proposal.decision.choices, done=by_hand)
            tried.note(situation.screen, choice.action, move.effect, sensitive=bool(classes))
            self._heed_refusal(move)
            if choice.completes and self._is_complete(move, situation):
                return Proof("operated", _witness_of(move, stepper.screen))

    def _update(self, situation: Situation, first: int) -> Situation:
        stepper = self.stepper
        stepper.deadline.cap(0)
        for password in passwords_in((situation.clause, *situation.later), stepper.screen, self.task.inputs):
            stepper.redactor.add_password(password)
        return replace(
            situation,
            screen=stepper.screen,
            moves=tuple(stepper.moves[first:]),
            earlier=tuple(stepper.moves[:first]),
            hints=tuple(self.hints),
            verbs=stepper.surface.verbs,
        )

    def _threshold(self) -> float:
        chosen = self.task.min_action_confidence
        return self.decider.threshold if chosen is None else chosen

    def _has_arrived(self, situation: Situation, scene: Scene) -> Proof | None:
        """A statement to wait for or to check; or the criterion of a goal that changes no data."""
        clause = situation.clause
        statement = clause.destination if clause.intent == "expect" or clause.verb is Verb.WAIT else None
        if not statement:
            wandering = clause.intent == "open" and situation.moves and not self.decider.remote
            statement = (
                situation.criterion if wandering and password_to_sign_in(scene.screen) is None else None
            )
        if not statement:
            return None
        finding = self.evidence.judge(statement, replace(scene, baseline=None), self.stepper.deadline)
        if clause.intent == "expect" and not finding.holds:
            raise Stop(Reason.NO_EVIDENCE if finding.holds is None else Reason.CRITERION_NOT_MET, finding.why)
        if clause.intent == "open":
            return Proof("none") if finding.holds and is_fresh(finding.witness, scene.baseline) else None
        return Proof("witnessed", finding.witness, finding.probability) if finding.holds else None

    def _proof_of(self, proposal: Proposal, situation: Situation, scene: Scene) -> Proof:
        decision = proposal.decision
        witness, reached = decision.witness, decision.reached
        if (
            situation.clause.verb is not None
            and proposal.source is not Source.VISION
            and not self.decider.remote
        ):
            return Proof("operated", witness)
        if proposal.source is Source.LITERAL:
            return Proof("operated", witness)
        if witness and (reached or 0) >= REACHED and self._admits(witness, scene):
            return Proof("witnessed", witness, reached)
        return Proof("none", probability=reached)

    def _admits(self, witness: Element, scene: Scene) -> bool:
        if self.decider.remote:
            return self.evidence.admits(witness, scene, self.stepper.deadline)
        # Code found this one by the goal's own rules. It may be a field, or a fact that no element shows.
        if witness.is_control or witness.ref not in scene.screen.by_ref:
            return witness.in_sight
        return self.evidence.admits(witness, scene, self.stepper.deadline)

    def _turn_to_person(self, proposal: Proposal, situation: Situation) -> tuple[Choice | None, bool]:
        """A person's choice, and whether they have carried it out themselves."""
        decision = proposal.decision
        if decision.sign_in:
            self.asking.sign_in()
            return None, False
        answer, choice = self.asking.pick(decision, _dead_end(proposal, situation, self._threshold()))
        if answer.text:
            self.hints.append(answer.text)
        if choice is None:
            self.stepper.look()
        return choice, answer.clicked is not None

    def _guard(
        self,
        choice: Choice,
        classes: frozenset[Sensitive],
        irreversible: bool,
        confirmed: frozenset[Sensitive] | None,
    ) -> frozenset[Sensitive] | None:
        """Returns what a person has just confirmed, which also covers the app's own "Are you sure?"."""
        needed = classes - self.allowed
        if not needed and not (irreversible and not classes and self.allowed != frozenset(Sensitive)):
            return None
        last = self.stepper.moves[-1:]
        if confirmed is None or not needed <= confirmed or question_in(last[0].change.shown) is None:
            self.asking.confirm(choice, needed)
        return needed

    def _heed_refusal(self, move: Move) -> None:
        """A complaint while a form is being filled may pass; one in answer to sending it is final."""
        if move.action.verb in _SENDING and move.purpose != _EXPLORING:
            if refusal := find_refusal(move, self.stepper.screen):
                raise Stop(Reason.REFUSED, f"The app refused: {refusal.name}", witness=refusal)

    def _is_complete(self, move: Move, situation: Situation) -> bool:
        clause, shown = situation.clause, move.change.shown
        if move.effect is Effect.BLOCKED:
            return False
        if not move.effect.verified:
            outcome = "had no effect" if move.effect is Effect.NONE else "did not leave the field as asked"
            raise Stop(Reason.NO_EFFECT, f"{summarize(self.stepper.redactor.apply(move.action))} {outcome}.")
        if clause.verb is not None:
            return True
        # A goal's control may only have begun it.
        if password_to_sign_in(self.stepper.screen) and clause.intent == "open":
            return mentions(clause.text, "labels", "sign_in")
        asks_for_more = clause.intent in ("create", "delete") and any(each.takes_text for each in shown)
        return clause.intent == "open" or not (asks_for_more or question_in(shown))


def _witness_of(move: Move, screen: Screen) -> Element | None:
    """The clearest sign of an operation's effect."""
    target = move.action.target
    if target and move.effect in (Effect.FILLED, Effect.SELECTED, Effect.TOGGLED):
        return screen.by_ref.get(target.ref, target)
    shown = [each for each in move.change.shown if each.in_sight and each.name]
    by_clarity = (
        next((each for each in shown if each.role == role), None) for role in ("status", "heading", "text")
    )
    return next(filter(None, by_clarity), target)


def is_fresh(witness: Element | None, baseline: Screen | None) -> bool:
    """Whether the witness says something that the earlier screen did not."""
    if witness is None or baseline is None:
        return False
    if witness.role in ("status", "alert"):
        return baseline.by_ref.get(witness.ref) != witness
    said = (witness.name, witness.value, "checked" in witness.states)
    if witness.is_control:
        return all((each.name, each.value, "checked" in each.states) != said for each in baseline.controls)
    return all((each.role, each.name) != (witness.role, witness.name) for each in baseline.elements)


def _dead_end(proposal: Proposal, situation: Situation, threshold: float) -> Stop:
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
