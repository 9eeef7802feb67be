"""When a part is over, and what shows that it was carried out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from surefoot.checks import Evidence, Finding, Scene, asks_for_refusal, find_refusal
from surefoot.checks.freshness import is_fresh
from surefoot.core.action import SENDING, Effect, Move, Source, Verb
from surefoot.core.decision import Situation
from surefoot.core.protocols import Decider, Divides
from surefoot.core.purposes import READING
from surefoot.core.result import Reason
from surefoot.core.screen import STATUS_BAR, Element, Screen
from surefoot.core.step import Do
from surefoot.loop.describe import summarize
from surefoot.loop.expecting import patiently
from surefoot.loop.stop import Stop
from surefoot.screens.forms import filtered_as_typed, is_search_box, label_terms

if TYPE_CHECKING:
    from surefoot.loop.sources.chain import Proposal
    from surefoot.loop.stepping import Stepper

REACHED = 0.8
NOT_REACHED = 0.2
# A press may be meant to show nothing. A field or a box that has not changed has failed.
_MAY_SHOW_NOTHING = (*SENDING, Verb.RIGHT_CLICK, Verb.SCROLL)


class Proof(NamedTuple):
    """What shows that a part was carried out.

    "idle": its control was operated with no visible effect. "skipped": a person said to go on without it.
    "none": there is no sign of the outcome.
    """

    kind: Literal["operated", "witnessed", "idle", "skipped", "none"]
    witness: Element | None = None
    probability: float | None = None


class Unmet(Exception):
    """A model takes the work for done while the criterion does not hold, and is to be asked again."""

    def __init__(self, why: str) -> None:
        self.why = why


@dataclass(frozen=True)
class Prover:
    stepper: Stepper
    evidence: Evidence
    decider: Decider
    baseline: Screen  # as the part found it

    def _scene(self, situation: Situation) -> Scene:
        baseline = self.stepper.as_known(self.baseline)
        return Scene(situation.screen, baseline, situation.moves, situation.inputs)

    def is_for_model(self, situation: Situation) -> bool:
        return self.decider.is_model and not situation.part.exact

    def for_decider(self, situation: Situation) -> Situation:
        """A model is offered only the witnesses that would be admitted."""
        if not self.decider.is_model:
            return situation
        return replace(situation, witnesses=self.evidence.witnesses(self._scene(situation)))

    def on_arrival(self, situation: Situation) -> Proof | None:
        """A statement to check, or to wait for."""
        step, stepper = situation.part.step, self.stepper
        if step is None or not step.text or step.do not in (Do.EXPECT, Do.WAIT):
            return None

        def judge() -> Finding:
            scene = Scene(stepper.screen, None, situation.moves, situation.inputs, situation.earlier)
            return self.evidence.judge(step.text, scene, stepper.deadline)

        finding = judge()
        if finding.holds:
            return Proof("witnessed", finding.witness, finding.probability)
        if finding.holds is None and stepper.look_closer():
            return self.on_arrival(situation)
        if step.do is Do.EXPECT and stepper.expect_seconds:
            if (finding := patiently(stepper, finding, judge)).holds:
                return Proof("witnessed", finding.witness, finding.probability)
        elif step.do is Do.EXPECT and stepper.catch_up():
            return self.on_arrival(situation)
        if step.do is Do.EXPECT:
            reason = Reason.NO_EVIDENCE if finding.holds is None else Reason.CRITERION_NOT_MET
            raise Stop(reason, finding.why, witness=finding.witness, unread=finding.unread)
        return None

    def newly_shows(self, statement: str | None, situation: Situation) -> Element | None:
        """The witness of a statement that has come true since the part began."""
        if not statement:
            return None
        scene = replace(self._scene(situation), baseline=None)
        finding = self.evidence.judge(statement, scene, self.stepper.deadline)
        baseline = self.stepper.as_known(self.baseline)
        return finding.witness if finding.holds and is_fresh(finding.witness, baseline) else None

    def of_decision(self, proposal: Proposal, situation: Situation) -> Proof | None:
        """None unless a chooser says that there is no more to do."""
        decision, is_model = proposal.decision, self.is_for_model(situation)
        if decision.until_criterion and self.newly_shows(situation.criterion, situation):
            return Proof("none", probability=0.0)
        if not decision.finished:
            return None
        if is_model and situation.criterion and not situation.unmet:
            finding = self.evidence.judge(situation.criterion, self._scene(situation), self.stepper.deadline)
            if not finding.holds:
                raise Unmet(finding.why)
        witness, reached = decision.witness, decision.reached
        is_sure, refusal = (reached or 0) >= REACHED, self.standing_refusal(situation)
        if decision.operated and not is_model:
            return Proof("operated", witness)
        if witness and is_sure and self.admits(witness, situation, proposal.source):
            return Proof("witnessed", witness, reached)
        if refusal and not is_sure:
            raise Stop(Reason.REFUSED, f"The app refused: {refusal.name}", witness=refusal)
        sent = [move for move in situation.moves if move.effect is not Effect.BLOCKED]
        if (
            decision.operated
            and is_sure
            and sent
            and not refusal
            and all(move.effect.verified for move in sent)
        ):
            return Proof("operated", _witness_of(sent[-1], situation.screen), reached)
        if is_model and reached is not None and reached <= NOT_REACHED and sent and not situation.criterion:
            message = f"The actions were done, but the decider finds that `{situation.part.text}` was not."
            raise Stop(Reason.CRITERION_NOT_MET, message)
        return Proof("none", probability=reached)

    def admits(self, witness: Element, situation: Situation, source: Source = Source.LITERAL) -> bool:
        # Code found this one by the goal's own rules. It may be a field, or a fact that no element shows.
        by_code = source is not Source.DECIDER or not self.decider.is_model
        if by_code and (witness.is_control or witness.ref not in situation.screen.by_ref):
            return witness.in_sight
        return self.evidence.admits(witness, self._scene(situation), self.stepper.deadline)

    def of_operation(self, move: Move, situation: Situation) -> Proof | None:
        """The part named this very action. None if that has not finished it."""
        stepper, decider = self.stepper, self.decider
        if move.effect is Effect.BLOCKED:
            return None
        if move.effect is Effect.NONE and _repeats_live_search(move, stepper.moves[-2:-1]):
            return Proof("operated", move.action.target)
        if move.effect is Effect.NONE and situation.part.step and move.action.verb in _MAY_SHOW_NOTHING:
            return Proof("idle", move.action.target)
        if not move.effect.verified:
            outcome = "had no effect" if move.effect is Effect.NONE else "did not leave the field as asked"
            alert = next(
                (each for each in move.change.appeared if each.role == "alert" and each.in_sight), None
            )
            said = f' The app says: "{alert.name}"' if alert else ""
            raise Stop(Reason.NO_EFFECT, f"{summarize(stepper.redactor.apply(move.action))} {outcome}.{said}")
        if situation.part.intent and not situation.part.step and isinstance(decider, Divides):
            if not decider.ends_with(move, situation, stepper.screen):
                return None
        return Proof("operated", _witness_of(move, stepper.screen))

    def refusal_of(self, move: Move, situation: Situation) -> Element | None:
        """A complaint while a form is being filled may pass, but one in answer to sending it is final.

        A model is only told of it, since words such as "failed" may as well be what was asked for.
        """
        if move.action.verb not in (*SENDING, Verb.GO_TO, Verb.RELOAD) or move.purpose in READING:
            return None
        refusal = find_refusal(move, self.stepper.screen)
        is_advice = move.source is Source.DECIDER and self.decider.is_model
        if refusal and (is_advice or self._is_expected(refusal, situation)):
            self.stepper.moves[-1] = replace(self.stepper.moves[-1], refusal=refusal)
            return None
        return refusal

    def standing_refusal(self, situation: Situation) -> Element | None:
        """What a model was told might be a refusal of the last thing that it sent."""
        sent = (
            move for move in reversed(situation.moves) if move.action.verb in SENDING and move.effect.verified
        )
        return next((move.refusal for move in sent), None) if self.is_for_model(situation) else None

    def _is_expected(self, refusal: Element, situation: Situation) -> bool:
        """Whether the very next step expects this refusal."""
        step = situation.later[0].step if situation.later else None
        if step is None or step.do is not Do.EXPECT:
            return False
        scene = Scene(self.stepper.screen, inputs=situation.inputs)
        return wants_refusal(step.text, refusal, self.evidence.judge(step.text, scene, self.stepper.deadline))


def wants_refusal(criterion: str, refusal: Element | None, finding: Finding) -> bool:
    witness = finding.witness
    is_complaint = witness is not None and (witness == refusal or witness.role == "alert")
    return bool(finding.holds) and (is_complaint or asks_for_refusal(criterion))


def _repeats_live_search(move: Move, before: list[Move]) -> bool:
    """Enter or Search has nothing left to do where the list was filtered as the query was typed."""
    target = move.action.target
    if target is None or not before or not filtered_as_typed(before[0]):
        return False
    return (move.action.key == "Enter" and is_search_box(target)) or label_terms(target) == {"#search"}


def _witness_of(move: Move, screen: Screen) -> Element | None:
    """The clearest sign of an operation's effect, among what the action itself brought."""
    target = move.action.target
    if target and move.effect in (Effect.FILLED, Effect.SELECTED, Effect.TOGGLED):
        return screen.by_ref.get(target.ref, target)
    gone = [each for each in move.change.vanished if each.role != "status"]
    stood = {
        (each.role, each.name) for each in (*gone, *dict(move.change.altered)) if "hidden" not in each.states
    }
    shown = [each for each in move.change.shown if each.in_sight and each.name]
    shown = [each for each in shown if (each.role, each.name) not in stood]
    shown = [each for each in shown if each.identifier != STATUS_BAR or each.role == "status"]
    by_clarity = (
        next((each for each in shown if each.role == role), None) for role in ("status", "heading", "text")
    )
    return next(filter(None, by_clarity), target)
