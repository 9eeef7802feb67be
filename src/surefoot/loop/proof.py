"""When a clause is over, and what shows that it was carried out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from surefoot.checks import Evidence, Scene
from surefoot.core.action import Effect, Move, Source, Verb
from surefoot.core.decision import Situation
from surefoot.core.purposes import EXPLORE
from surefoot.core.result import Reason
from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules.matching.records import find_records, record_row
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.loop.describe import summarize
from surefoot.loop.sources.chain import Proposal
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Stop
from surefoot.screens.forms import (
    declines,
    filtered_as_typed,
    is_search_box,
    label_terms,
    password_to_sign_in,
    question_in,
)
from surefoot.screens.labels import listed_terms

REACHED = 0.8
NOT_REACHED = 0.2


class Proof(NamedTuple):
    """What shows that a clause was carried out. "none": it was tried, with no sign of the outcome."""

    kind: Literal["operated", "witnessed", "none"]
    witness: Element | None = None
    probability: float | None = None


@dataclass(frozen=True)
class Prover:
    stepper: Stepper
    evidence: Evidence
    remote: bool  # the decider is
    baseline: Screen  # as the clause found it

    def _scene(self, situation: Situation) -> Scene:
        return Scene(
            situation.screen, self.stepper.as_known(self.baseline), situation.moves, situation.inputs
        )

    def on_arrival(self, situation: Situation) -> Proof | None:
        """A statement to wait for or to check; or the criterion of a goal that changes no data."""
        clause = situation.clause
        if clause.destination and (clause.intent == "expect" or clause.verb is Verb.WAIT):
            scene = replace(self._scene(situation), baseline=None)
            finding = self.evidence.judge(clause.destination, scene, self.stepper.deadline)
            if finding.holds is None and self.stepper.look_closer():
                return self.on_arrival(replace(situation, screen=self.stepper.screen))
            if clause.intent == "expect" and not finding.holds:
                reason = Reason.NO_EVIDENCE if finding.holds is None else Reason.CRITERION_NOT_MET
                raise Stop(reason, finding.why)
            return Proof("witnessed", finding.witness, finding.probability) if finding.holds else None
        wandering = clause.intent == "open" and situation.moves and not self.remote
        if wandering and password_to_sign_in(situation.screen) is None and not _only_lists(situation):
            return Proof("none") if self.newly_shows(situation.criterion, situation) else None
        return None

    def newly_shows(self, statement: str | None, situation: Situation) -> Element | None:
        """The witness of a statement that has come true since the clause began."""
        if not statement:
            return None
        scene = replace(self._scene(situation), baseline=None)
        finding = self.evidence.judge(statement, scene, self.stepper.deadline)
        baseline = self.stepper.as_known(self.baseline)
        return finding.witness if finding.holds and is_fresh(finding.witness, baseline) else None

    def of_decision(self, proposal: Proposal, situation: Situation) -> Proof:
        """A chooser says that there is no more to do."""
        witness, reached = proposal.decision.witness, proposal.decision.reached
        by_code = (
            situation.clause.verb is not None and proposal.source is not Source.VISION and not self.remote
        )
        if by_code or proposal.source is Source.LITERAL:
            return Proof("operated", witness)
        if witness and (reached or 0) >= REACHED and self.admits(witness, situation):
            return Proof("witnessed", witness, reached)
        says_no = self.remote and reached is not None and reached <= NOT_REACHED
        if says_no and situation.moves and not situation.criterion:
            message = f'The actions were done, but the decider finds that "{situation.clause.text}" was not.'
            raise Stop(Reason.CRITERION_NOT_MET, message)
        return Proof("none", probability=reached)

    def admits(self, witness: Element, situation: Situation) -> bool:
        # Code found this one by the goal's own rules. It may be a field, or a fact that no element shows.
        if not self.remote and (witness.is_control or witness.ref not in situation.screen.by_ref):
            return witness.in_sight
        return self.evidence.admits(witness, self._scene(situation), self.stepper.deadline)

    def of_operation(self, move: Move, situation: Situation) -> Proof | None:
        """The clause named this very action. None if that has not finished it."""
        clause, shown, screen = situation.clause, move.change.shown, self.stepper.screen
        if move.effect is Effect.BLOCKED:
            return None
        if move.effect is Effect.NONE and _repeats_live_search(move, self.stepper.moves[-2:-1]):
            return Proof("operated", move.action.target)
        if not move.effect.verified:
            outcome = "had no effect" if move.effect is Effect.NONE else "did not leave the field as asked"
            raise Stop(Reason.NO_EFFECT, f"{summarize(self.stepper.redactor.apply(move.action))} {outcome}.")
        # A goal's control may only have begun it.
        if clause.verb is None and clause.intent == "open":
            if password_to_sign_in(screen) and not mentions(clause.text, "labels", "sign_in"):
                return None
        elif clause.verb is None:
            asks_for_more = clause.intent in ("create", "delete") and any(each.takes_text for each in shown)
            is_deed = clause.intent == "delete" or terms(clause.verb_words) & listed_terms("acts")
            may_back_out = is_deed and any(
                each.group("dialog") and each.is_control and declines(each) for each in shown
            )
            if asks_for_more or may_back_out or question_in(shown):
                return None
        return Proof("operated", _witness_of(move, screen))


def _repeats_live_search(move: Move, before: list[Move]) -> bool:
    """Enter or Search has nothing left to do where the list was filtered as the query was typed."""
    target = move.action.target
    if target is None or not before or not filtered_as_typed(before[0]):
        return False
    return (move.action.key == "Enter" and is_search_box(target)) or label_terms(target) == {"#search"}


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


def _only_lists(situation: Situation) -> bool:
    """A list that we passed on the way may show the words of the record that is to be opened."""
    screen, is_passing = situation.screen, situation.moves[-1].purpose == EXPLORE
    found = find_records(situation.clause.target, screen, situation.inputs) if is_passing else []
    return any(record_row(each.anchor, screen) for each in found)
