"""From what was done and seen to a verdict on one instruction."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from surefoot.checks import Evidence, Scene, find_refusal
from surefoot.checks.freshness import is_fresh
from surefoot.core.action import Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Part
from surefoot.core.result import Reason
from surefoot.core.screen import MESSAGE_ROLES, Element
from surefoot.core.step import Do
from surefoot.language.tone import is_pending, is_success
from surefoot.loop.proof import Proof, wants_refusal
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Stop
from surefoot.screens.forms import label_terms

_GIVING = (Verb.TYPE, Verb.SELECT, Verb.TOGGLE, Verb.UPLOAD, Verb.DRAG)
_KEEPING = frozenset({"#save", "#submit", "#add", "#edit", "#confirm"})
_STUCK = (Reason.NO_WAY_FORWARD, Reason.LOW_CONFIDENCE)
_IN_DOUBT = (*_STUCK, Reason.NO_EVIDENCE, Reason.NO_EFFECT, Reason.LOOP)
_NOT_UNDERSTOOD = "The wording was not understood"
# Goals that describe a state to be in, which may hold without our having done the usual thing.
_STATES = ("sign_in", "open", "do", "filter", "sort")


class Outcome(NamedTuple):
    reason: Reason
    message: str
    witness: Element | None = None
    probability: float | None = None
    considered: Sequence[Choice] = ()
    unread: bool = False  # the wording is at fault, and not the screen

    @classmethod
    def of(cls, stop: Stop) -> Outcome:
        return cls(stop.reason, stop.message, stop.witness, considered=stop.considered, unread=stop.unread)

    @property
    def explained(self) -> str:
        """The message. Where the user could be in doubt, it says whether wording or screen was at fault."""
        if self.reason not in _IN_DOUBT or _NOT_UNDERSTOOD in self.message:
            return self.message
        if self.unread:
            return f"{self.message} {_NOT_UNDERSTOOD}; write it in steps, which `surefoot explain` can check."
        return f"{self.message} The wording was understood, but the screen did not bear it out."


def closely(stepper: Stepper, judge: Callable[[], Outcome]) -> Outcome:
    """Evidence that the tree lacks may be late, or in its dark zones."""
    outcome = judge()
    if outcome.reason in (Reason.NO_EVIDENCE, Reason.CRITERION_NOT_MET) and stepper.catch_up():
        outcome = judge()
    return judge() if outcome.reason is Reason.NO_EVIDENCE and stepper.look_closer() else outcome


@dataclass(frozen=True)
class Case:
    """One instruction, once there is nothing more to do for it."""

    criterion: str | None
    scene: Scene
    evidence: Evidence
    deadline: Deadline
    by_model: bool = False  # a model was told of every complaint, and has had the last word on it

    def finished(self, proofs: Sequence[tuple[Part, Proof]]) -> Outcome:
        is_vouched = (
            self.by_model and bool(proofs) and not proofs[-1][0].exact and proofs[-1][1].kind == "witnessed"
        )
        if not is_vouched and (refusal := self._standing_refusal()):
            return self.refused(Stop(Reason.REFUSED, f"The app refused: {refusal.name}", witness=refusal))
        unproven = [part for part, proof in proofs if proof.kind == "none"]
        if self.criterion is not None:
            return self._by_criterion(self.criterion, unproven, last=proofs[-1][0] if proofs else None)
        if unproven or not proofs:
            what = f"`{unproven[0].text}`" if unproven else "the instruction"
            return Outcome(
                Reason.NO_EVIDENCE, f"Nothing on the screen shows that {what} was done; give a criterion."
            )
        last = proofs[-1][1]
        if (step := proofs[-1][0].step) and step.text and step.do in (Do.EXPECT, Do.WAIT):
            return Outcome(
                Reason.CRITERION_MET, f"It holds that {step.text}.", last.witness, last.probability
            )
        if not self.scene.moves:
            return Outcome(
                Reason.ALREADY_SATISFIED, "It was already so; no action was needed.", last.witness, 1.0
            )
        if all(proof.kind in ("operated", "idle") for _, proof in proofs):
            if not self.scene.moves[-1].refusal and (warning := self._unexplained_warning()):
                message = f"The app answered with a warning that may be a refusal: {warning.name}"
                return Outcome(Reason.NO_EVIDENCE, message, warning)
            message = "Each control was operated and had its effect."
            return Outcome(Reason.ACTIONS_VERIFIED, message, last.witness, 1.0)
        seen = f": {last.witness.name}" if last.witness and last.witness.name else "."
        return Outcome(
            Reason.GOAL_MET, f"The screen shows that it was done{seen}", last.witness, last.probability
        )

    def _by_criterion(self, criterion: str, unproven: list[Part], last: Part | None) -> Outcome:
        finding = self.evidence.judge(criterion, self.scene, self.deadline)
        if not finding.holds:
            reason = Reason.NO_EVIDENCE if finding.holds is None else Reason.CRITERION_NOT_MET
            return Outcome(reason, finding.why, finding.witness, finding.probability, unread=finding.unread)
        if not self.scene.moves and last is not None:
            message = f"No action was needed. {finding.why}"
            return Outcome(Reason.ALREADY_SATISFIED, message, finding.witness, finding.probability)
        if unproven and not (finding.absence or is_fresh(finding.witness, self.scene.baseline)):
            message = f"The criterion held before `{unproven[0].text}` too, so it does not show that."
            return Outcome(Reason.NO_EVIDENCE, message, finding.witness)
        if unproven and (undone := self._left_undone(unproven[-1], finding.absence)):
            return Outcome(Reason.NO_EVIDENCE, f"{finding.why} But {undone}.", finding.witness)
        return Outcome(Reason.CRITERION_MET, finding.why, finding.witness, finding.probability)

    def _left_undone(self, part: Part, by_absence: bool) -> str | None:
        """A form shows what was typed before that is stored, and a search hides a row as a deletion does."""
        actions = [move.action for move in self.scene.moves if move.action.target]
        if part.intent == "delete" and by_absence:
            targets = (each for action in actions if (each := action.target))
            tried = any("#delete" in label_terms(each) or each.group("row") for each in targets)
            return None if tried else "nothing was deleted"
        field = actions[-1].target if actions and actions[-1].verb in _GIVING else None
        if (
            part.intent not in ("create", "edit")
            or field is None
            or field.ref not in self.scene.screen.by_ref
        ):
            return None
        holder = field.group("form") or field.group("dialog")
        buttons = (
            each for each in self.scene.screen.usable if each.role == "button" and holder in each.groups
        )
        return "the form was not sent" if any(label_terms(each) & _KEEPING for each in buttons) else None

    def stopped(self, stop: Stop, part: Part | None) -> Outcome:
        """An early end is final, unless the criterion wants that refusal, or a state that was already so."""
        if self.criterion is None or part is None:
            return Outcome.of(stop)
        if stop.reason is Reason.REFUSED:
            return self.refused(stop)
        nothing_to_do = stop.reason in _STUCK and part.intent in _STATES and not part.values[1:]
        if not nothing_to_do or any(not move.effect.verified for move in self.scene.moves):
            return Outcome.of(stop)
        finding = self.evidence.judge(self.criterion, self.scene, self.deadline)
        if not finding.holds or finding.absence or (finding.witness and finding.witness.is_control):
            return Outcome.of(stop)
        outcome = self._by_criterion(self.criterion, [part], last=part)
        return outcome if outcome.reason is not Reason.NO_EVIDENCE else Outcome.of(stop)

    def refused(self, stop: Stop) -> Outcome:
        """A refusal fails the instruction, unless it is what the criterion asks for."""
        if self.criterion is not None:
            finding = self.evidence.judge(self.criterion, self.scene, self.deadline)
            if wants_refusal(self.criterion, stop.witness, finding):
                return Outcome(Reason.CRITERION_MET, finding.why, finding.witness, finding.probability)
        return Outcome.of(stop)

    def _unexplained_warning(self) -> Element | None:
        """A new alert that reads as neither success nor a question."""
        change = self.scene.moves[-1].change
        stood = {each.name for each in change.vanished}
        alerts = [each for each in change.appeared if each.role == "alert" and each.name not in stood]
        if (
            change.navigated
            and self.scene.moves[-1].action.target
            and self.scene.moves[-1].action.target.href
        ):
            return None  # part of the page that the link leads to
        unread = (each for each in alerts if each.in_sight and not each.group("dialog"))
        return next((each for each in unread if not (is_success(each.name) or is_pending(each.name))), None)

    def _standing_refusal(self) -> Element | None:
        """A complaint about the last value that was given, still on the screen."""
        last = self.scene.moves[-1:]
        if not last or last[0].action.verb not in _GIVING:
            return None
        refusal = find_refusal(last[0], self.scene.screen)
        return refusal if refusal and refusal.role in MESSAGE_ROLES | {"text"} else None
