"""One clause of a run that has a recording: its steps in turn, each decided again only if it must be."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from surefoot.core.action import Action, Effect, Move, Source, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.recording import Passage, RecordedStep, Target, Witness
from surefoot.core.result import Healing, HealingKind, Reason
from surefoot.core.screen import Element, Screen
from surefoot.language.matching.forms import open_dialog, question_in
from surefoot.language.matching.labels import closest
from surefoot.language.matching.operations import PREPARE
from surefoot.language.matching.outcomes import witness_of
from surefoot.language.matching.reaching import way_to
from surefoot.language.text import fold
from surefoot.loop.chain import Proposal, sure
from surefoot.loop.describe import summarize
from surefoot.loop.offers import is_offered
from surefoot.loop.proof import Proof, Prover, is_fresh
from surefoot.loop.replay import healing
from surefoot.loop.replay.blanks import Blanks, reworded
from surefoot.loop.replay.finding import Match, find
from surefoot.loop.replay.noting import Deed
from surefoot.loop.replay.outcomes import ANY, has_arrived, went_as_recorded
from surefoot.loop.stop import Stop

Ask = Callable[[], Proposal]  # the rest of the chain

_MOST_WAITS = 2
_RECORD_AFRESH = "if the app is meant to be so, delete the recording"


class Fit(NamedTuple):
    """A recorded step on this screen."""

    action: Action
    exact: bool


@dataclass
class Player:
    passage: Passage
    blanks: Blanks
    prover: Prover
    frozen: bool
    astray: bool  # the last step did not lead where it did before
    lost: bool  # and that was to another page
    way: list[Deed | RecordedStep] = field(default_factory=list)  # for the next recording
    healed: list[Healing] = field(default_factory=list)
    taking: RecordedStep | None = None  # the step that the proposed action is, or stands in for
    departs: bool = False  # the proposed action is not just as recorded
    last: RecordedStep | None = None
    _at: int = 0
    _waits: int = 0
    _stop: Stop | None = None

    @property
    def _left(self) -> tuple[RecordedStep, ...]:
        return self.passage.steps[self._at :]

    def lead(self, situation: Situation, ask: Ask) -> Proposal | Proof | None:
        """None to be asked again, on a screen that has been read more closely."""
        if self._stop:
            raise self._stop
        self.taking, self.departs = None, False
        while self._left:
            step = self._left[0]
            fit = self._fit(step, situation)
            if self._is_needless(step, fit, situation):
                self.way.append(step)
                self._at += 1
                if step.completes and fit:
                    return Proof("operated", fit.action.target)
            elif not (fit and fit.exact) and self._is_outlived(step, situation):
                self._drop(1)
            else:
                return self._attempt(step, fit, situation, ask)
        return self._ending(situation, ask)

    def note(self, deed: Deed) -> None:
        leg, step = deed.leg, self.taking
        move, self.taking = leg.move, None
        if move.effect is Effect.BLOCKED:
            return
        if (
            step is None
            and move.source is Source.PERSON
            and self._left
            and self._left[0].do is move.action.verb
        ):
            step, self.departs = self._left[0], True
        if step is None and self._left and self._has_replaced(self._left[0], deed):
            step, self.departs = self._left[0], True
        if step is None:
            if move.action.verb not in healing.IDLE:
                self.way.append(deed)
                self._heal("added", f"Had to {summarize(move.action._replace(text=None))}.", taken=True)
            return
        self._at, self._waits, self.last = self._at + 1, 0, step
        self.way.append(deed if self.departs else step)
        if self.departs:
            self._report(step, move)
        self.astray = not went_as_recorded(step, self.blanks.fill(step.shows), move, leg.before, leg.after)
        self.lost = self.astray and bool(step.lands) and not step.succeeds
        stays = self.lost and leg.after.url == leg.before.url and not open_dialog(leg.after)
        if step.effect.verified and (stays or not move.effect.verified) and step.do not in healing.IDLE:
            message = f"The recorded step {healing.called(step)} no longer has its effect."
            self._stop = Stop(Reason.NO_EFFECT, message)

    def close(self, situation: Situation) -> None:
        """The clause is over. What is left of its steps must be of no weight."""
        if self._stop:
            raise self._stop
        if not situation.moves and not self.way:  # it was already so, which may not last
            self.way += self._left
        elif missed := next((each for each in self._left if not self._may_pass_by(each)), None):
            raise self._misfit(missed, f"the app no longer has that step; {_RECORD_AFRESH}")
        else:
            self._drop(len(self._left))

    def _filled(self, target: Target) -> Target:
        return reworded(target, self.blanks.fill)

    def _fit(self, step: RecordedStep, situation: Situation) -> Fit | None:
        screen, ends = situation.screen, list[Match | None]()
        for target in (step.target, step.onto):
            match = find(self._filled(target), screen) if target else None
            if target and match is None and target.role != "pane":
                return None
            ends.append(match)
        element, destination = (each.element if each else None for each in ends)
        text = None if step.text is None else self.blanks.fill_typed(step.text)
        if text and element and step.do is Verb.SELECT:
            if (option := closest(text.value, element.options, loosely=False)) is None:
                return None
            text = Text(option, text.input)
        action = Action(step.do, element, text, step.key, step.direction, destination, step.seconds)
        return Fit(action, all(each.exact for each in ends if each))

    def _is_ready(self, step: RecordedStep, situation: Situation) -> bool:
        fit = self._fit(step, situation)
        return fit is not None and fit.exact and is_offered(fit.action, situation)

    def _is_needless(self, step: RecordedStep, fit: Fit | None, situation: Situation) -> bool:
        """Whether things are as the step would leave them. That is no healing."""
        if step.do in healing.IDLE and not step.completes:
            then = next((each for each in self._left if each.do not in healing.IDLE), None)
            return step.do not in situation.verbs or (then is not None and self._is_ready(then, situation))
        element = fit.action.target if fit and fit.exact and not self.lost else None
        if fit is None or element is None or not element.in_sight:
            return False
        if step.checked is not None:
            return step.checked == ("checked" in element.states)
        if step.was_so and fit.action.text:
            return fold(element.value or "") == fold(fit.action.text.value)
        is_open = "expanded" in element.states and not step.completes
        return step.do is Verb.CLICK and (is_open or (element.role == "tab" and "selected" in element.states))

    def _is_outlived(self, step: RecordedStep, situation: Situation) -> bool:
        """Its popup or menu is gone, or the place that it led to is reached without it."""
        screen, rest = situation.screen, self._left[1:]
        if "loading" in screen.gaps:
            return False
        if healing.is_passing(step):
            if step.target and step.target.within == "dialog" and step.purpose != PREPARE:
                return not (open_dialog(screen) or question_in(screen.elements))
            then = next((each for each in rest if not healing.is_passing(each)), None)
            return then is None or self._is_ready(then, situation) or self._is_ready(rest[0], situation)
        is_there = ANY not in step.lands and has_arrived(step, self.blanks.fill(step.shows), screen)
        return healing.is_way(step) and is_there

    def _may_pass_by(self, step: RecordedStep) -> bool:
        return healing.is_passing(step) or healing.is_way(step)

    def _has_replaced(self, step: RecordedStep, deed: Deed) -> bool:
        leg, shows = deed.leg, self.blanks.fill(step.shows)
        is_there = has_arrived(step, shows, leg.after) and not has_arrived(step, shows, leg.before)
        return healing.is_way(step) and leg.move.action.verb is step.do and is_there

    def _attempt(
        self, step: RecordedStep, fit: Fit | None, situation: Situation, ask: Ask
    ) -> Proposal | None:
        screen, element = situation.screen, fit.action.target if fit else None
        is_disabled = element is not None and element.in_sight and "disabled" in element.states
        if (is_disabled or (fit is None and "loading" in screen.gaps)) and self._waits < _MOST_WAITS:
            self._waits += 1
            return sure(Action(Verb.WAIT), Source.REPLAY, "wait")
        if fit is None and step.target and step.target.drawn and self.prover.stepper.look_closer():
            return None
        if is_disabled:
            raise Stop(Reason.NO_WAY_FORWARD, f"Could not {healing.called(step)}: it is disabled.")
        blocked = [move for move in situation.moves[-2:] if move.effect is Effect.BLOCKED]
        if fit and is_offered(fit.action, situation) and not self.lost and len(blocked) < 2:
            self._admit(step, departs=not fit.exact)
            choice = Choice(fit.action, purpose=step.purpose, completes=step.completes)
            return Proposal(Decision((choice,), irreversible=step.irreversible), Source.REPLAY, choice)
        way = way_to(element, situation) if element and not element.in_sight else None
        if way and way.verb is Verb.HIDE_KEYBOARD:
            return sure(way, Source.REPLAY, PREPARE)
        self._forbid_if_frozen(step)
        asks = self.astray and question_in(screen.elements) is not None
        if (
            way
            and element
            and not asks
            and ("hidden" in element.states or healing.deals_with_popup(way, screen))
        ):
            self.departs = True
            return sure(way, Source.LITERAL, PREPARE)
        return self._vet(ask(), situation)

    def _vet(self, proposal: Proposal, situation: Situation) -> Proposal:
        """Another source has decided in place of the next step."""
        choice, screen = proposal.choice, situation.screen
        if choice is None:
            if proposal.decision.finished or proposal.decision.sign_in:
                return proposal
            why = proposal.decision.why or "nothing takes its place"
            return proposal._replace(stop=self._misfit(self._left[0], why, proposal.decision.choices))
        for passed, step in enumerate(self._left):
            target = step.target and self._filled(step.target)
            if self._is_choice(choice, step, target, situation):
                self._drop(passed)
                self._admit(step, departs=True)
                decision = replace(
                    proposal.decision, irreversible=proposal.decision.irreversible or step.irreversible
                )
                return proposal._replace(decision=decision, choice=choice._replace(completes=step.completes))
            if not self._may_pass_by(step):
                break
        wanted = [self._filled(each.target) for each in self._left if each.target]
        leads_on = not self.astray and healing.only_leads_on(choice, screen)
        leads_on = leads_on and not healing.strays(choice.action.target, wanted, screen)
        if leads_on or choice.action.verb in healing.IDLE or healing.deals_with_popup(choice.action, screen):
            self.departs = True
            return proposal._replace(choice=choice._replace(completes=False))
        why = f"to {summarize(choice.action._replace(text=None))} instead is no healing; {_RECORD_AFRESH}"
        return Proposal(
            Decision((choice,)), proposal.source, stop=self._misfit(self._left[0], why, (choice,))
        )

    def _is_choice(
        self, choice: Choice, step: RecordedStep, target: Target | None, situation: Situation
    ) -> bool:
        fit = self._fit(step, situation)
        if fit and fit.action[:2] == choice.action[:2] and choice.action.key == step.key:
            return True
        # Where a link leads shows whether it has taken a way's place.
        if (healing.is_way(step) and (step.lands or step.shows)) or (fit and fit.exact and not self.lost):
            return False
        text = None if step.text is None else self.blanks.fill(step.text)
        return healing.stands_in(choice, step, target, text, situation.screen)

    def _ending(self, situation: Situation, ask: Ask) -> Proposal | Proof:
        """The steps are done. Their outcome is looked for afresh; more actions would only hide its lack."""
        screen, ending = situation.screen, self.passage.ending
        is_held_up = self.astray and bool(open_dialog(screen) or question_in(screen.elements))
        if situation.moves and ending == "witnessed":
            witness = self._witness(self.passage.witness, situation) or witness_of(situation)
            if witness and self.prover.admits(witness, situation):
                return Proof("witnessed", witness, 1.0)
        if self.passage.steps and ending == "none" and not is_held_up and situation.moves:
            return Proof("none")
        proposal = ask()
        choice = proposal.choice
        if proposal.decision.finished or (choice and choice.action.verb in healing.IDLE):
            return proposal
        if (
            not situation.moves
            or not self.passage.steps
            or (choice and healing.deals_with_popup(choice.action, screen))
        ):
            if choice:
                self._forbid_if_frozen(None)
                self.departs = bool(self.passage.steps)
            return proposal
        return Proof("none")

    def _witness(self, recorded: Witness | None, situation: Situation) -> Element | None:
        match = (
            find(replace(self._filled(recorded.target), is_record=True), situation.screen)
            if recorded
            else None
        )
        if recorded is None or match is None or not match.exact:
            return None
        element = match.element
        now = (fold(element.value or ""), "checked" in element.states, "selected" in element.states)
        is_same = now == (fold(self.blanks.fill(recorded.value or "")), recorded.checked, recorded.selected)
        return element if is_same and _is_news(element, situation, self.prover.baseline) else None

    def _admit(self, step: RecordedStep, *, departs: bool) -> None:
        if departs:
            self._forbid_if_frozen(step)
        self.taking, self.departs = step, departs

    def _drop(self, count: int) -> None:
        for step in self._left[:count]:
            if step.do in healing.IDLE:
                self.way.append(step)
            else:
                self._forbid_if_frozen(step)
                self._heal("dropped", f"There was no more need to {healing.called(step)}.", taken=False)
        self._at += count

    def _report(self, step: RecordedStep, move: Move) -> None:
        was, now = step.target, move.action.target
        if was and now and (was.role, fold(self.blanks.fill(was.name))) != (now.role, fold(now.name)):
            self._heal("renamed", f"<{was.role}> {was.name} is now <{now.role}> {now.name}.", taken=True)
        else:
            self._heal("moved", f"The step {healing.called(step)} was found in another place.", taken=True)

    def _heal(self, kind: HealingKind, message: str, *, taken: bool) -> None:
        self.healed.append(Healing(kind, message, len(self.prover.stepper.steps) - 1 if taken else None))

    def _forbid_if_frozen(self, step: RecordedStep | None) -> None:
        if self.frozen:
            what = f"step {healing.called(step)} no longer fits" if step else "steps are no longer enough"
            message = f"The recorded {what}, and --frozen forbids healing; run once without it."
            raise Stop(Reason.NEEDS_HEALING, message)

    def _misfit(self, step: RecordedStep, why: str, considered: tuple[Choice, ...] = ()) -> Stop:
        message = f"The recorded step {healing.called(step)} no longer fits: {why}."
        return Stop(Reason.NEEDS_HEALING, message, considered=considered)


def _is_news(element: Element, situation: Situation, baseline: Screen) -> bool:
    if "selected" in element.states and element.is_control:
        return any(each.ref == element.ref for move in situation.moves for each in move.change.shown)
    return is_fresh(element, baseline)
