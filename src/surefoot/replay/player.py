"""One part of a run that has a recording: its steps in turn, each decided again only if it must be."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from surefoot.core.action import Action, Effect, Move, Source, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.protocols import OutcomeJudge
from surefoot.core.purposes import PREPARE
from surefoot.core.recording import RecordedPart, RecordedStep, Target
from surefoot.core.result import Healing, HealingKind, Reason
from surefoot.core.route import RouteStep
from surefoot.language.text import fold
from surefoot.loop.describe import summarize
from surefoot.loop.proof import Proof, Prover
from surefoot.loop.sources.chain import Proposal, sure
from surefoot.loop.sources.offers import is_offered
from surefoot.loop.stop import Stop
from surefoot.replay import healing
from surefoot.replay.blanks import Blanks, reworded
from surefoot.replay.fitting import Fit, Fitting
from surefoot.replay.noting import NewStep
from surefoot.replay.outcomes import has_arrived, leaves_page, went_as_recorded
from surefoot.replay.successors import successor
from surefoot.screens.changes import change_between
from surefoot.screens.forms import open_dialog, question_in
from surefoot.steps.reaching import way_to

Ask = Callable[[], Proposal | None]  # the rest of the chain

_MOST_WAITS = 2
_RECORD_AFRESH = "if the app is meant to be so, delete the recording"


@dataclass
class Player:
    recorded: RecordedPart
    blanks: Blanks
    prover: Prover
    judge: OutcomeJudge
    frozen: bool
    astray: bool  # the last step did not lead where it did before
    lost: bool  # and that was to another page
    way: list[NewStep | RecordedStep] = field(default_factory=list)  # for the next recording
    healed: list[Healing] = field(default_factory=list)
    taking: RecordedStep | None = None  # the step that the proposed action is, or stands in for
    departs: bool = False  # the proposed action is not just as recorded
    last: RecordedStep | None = None
    _act: RouteStep | None = None
    _at: int = 0
    _waits: int = 0
    _stop: Stop | None = None

    @property
    def _left(self) -> tuple[RecordedStep, ...]:
        return self.recorded.steps[self._at :]

    @property
    def has_more(self) -> bool:
        """Than the step that it is taking."""
        return len(self._left) > 1

    def _ends_with(self, step: RecordedStep) -> bool:
        """A goal's own control may only have begun it, so that more steps or a witness had to follow."""
        return step.completes and step is self.recorded.steps[-1] and self.recorded.ending == "operated"

    def lead(self, situation: Situation, ask: Ask) -> Proposal | Proof | None:
        """None to be asked again, on a screen that has been read more closely."""
        if self._stop:
            raise self._stop
        self.taking, self.departs = None, False
        while self._left:
            if proof := self._outcome(situation):
                return proof
            step, here = self._left[0], self._on(situation)
            fit = here.fit(step)
            if here.is_needless(step, fit):
                self.way.append(step)
                self._at += 1
                if self._ends_with(step) and fit:
                    return Proof("operated", fit.action.target)
            elif not (fit and fit.exact) and here.is_outlived(step):
                self._drop(1)
            else:
                return self._attempt(step, fit, situation, ask)
        return self._outcome(situation) or self._ending(situation, ask)

    def note(self, new: NewStep) -> None:
        act, step = new.act, self.taking
        move, self.taking = act.move, None
        if move.effect is Effect.BLOCKED:
            return
        if (
            step is None
            and move.source is Source.PERSON
            and self._left
            and self._left[0].do is move.action.verb
        ):
            step, self.departs = self._left[0], True
        if step is None and self._left and self._has_replaced(self._left[0], new):
            step, self.departs = self._left[0], True
        if step is None:
            if move.action.verb not in healing.IDLE:
                self.way.append(new)
                self._heal("added", f"Had to {summarize(move.action._replace(text=None))}.", taken=True)
            elif self.astray:  # the outcome may only have been slow
                self._compare()
            return
        self._at, self._waits, self.last = self._at + 1, 0, step
        self.way.append(new if self.departs else step)
        if self.departs:
            self._report(step, move)
        self._act, stepper = act, self.prover.stepper
        self._compare()
        if self.astray and move.effect.verified and stepper.catch_up():
            self._compare()
        stays = self.lost and stepper.screen.url == act.before.url and not open_dialog(stepper.screen)
        if step.effect.verified and (stays or not move.effect.verified) and step.do not in healing.IDLE:
            message = f"The recorded step {healing.called(step)} no longer has its effect."
            self._stop = Stop(Reason.NO_EFFECT, message)

    def close(self, situation: Situation) -> None:
        """The part is over. What is left of its steps must be of no weight."""
        if self._stop:
            raise self._stop
        if not situation.moves and not self.way:  # it was already so, which may not last
            self.way += self._left
        elif missed := next((each for each in self._left if not healing.may_pass_by(each)), None):
            raise self._misfit(missed, f"the app no longer has that step; {_RECORD_AFRESH}")
        else:
            self._drop(len(self._left))

    def _compare(self) -> None:
        """Has the last step led where it did before?"""
        step, act, screen = self.last, self._act, self.prover.stepper.screen
        if step and act:
            move = act.move
            move = move if screen is act.after else replace(move, change=change_between(act.before, screen))
            self.astray = not went_as_recorded(step, self.blanks.fill(step.shows), move, act.before, screen)
            self.lost = self.astray and leaves_page(step) and not step.succeeds

    def _on(self, situation: Situation) -> Fitting:
        return Fitting(self._left, situation, self.blanks, self.lost)

    def _wait(self, most: int) -> Proposal | None:
        self._waits += 1
        return sure(Action(Verb.WAIT), Source.REPLAY, "wait") if self._waits <= most else None

    def _has_replaced(self, step: RecordedStep, new: NewStep) -> bool:
        act, shows = new.act, self.blanks.fill(step.shows)
        is_there = has_arrived(step, shows, act.after) and not has_arrived(step, shows, act.before)
        return healing.is_way(step) and act.move.action.verb is step.do and is_there

    def _attempt(
        self, step: RecordedStep, fit: Fit | None, situation: Situation, ask: Ask
    ) -> Proposal | None:
        screen, element = situation.screen, fit.action.target if fit else None
        is_disabled = element is not None and element.in_sight and "disabled" in element.states
        is_pending = is_disabled or (fit is None and "loading" in screen.gaps)
        if is_pending and (waiting := self._wait(_MOST_WAITS)):
            return waiting
        if fit is None and step.target and step.target.drawn and self.prover.stepper.look_closer():
            return None
        if is_disabled:
            raise Stop(Reason.NO_WAY_FORWARD, f"Could not {healing.called(step)}: it is disabled.")
        blocked = [move for move in situation.moves[-2:] if move.effect is Effect.BLOCKED]
        if fit and is_offered(fit.action, situation, step.purpose) and not self.lost and len(blocked) < 2:
            self._admit(step, departs=not fit.exact)
            choice = Choice(fit.action, purpose=step.purpose, completes=self._ends_with(step))
            return Proposal(Decision((choice,), irreversible=step.irreversible), Source.REPLAY, choice)
        way = way_to(element, situation) if element and not element.in_sight else None
        if way and way.verb is Verb.HIDE_KEYBOARD:
            return sure(way, Source.REPLAY, PREPARE)
        if self.frozen and fit is None and (waiting := self._wait(1)):  # it may only be late
            return waiting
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
        proposal = ask()
        return proposal and self._vet(proposal, situation)

    def _vet(self, proposal: Proposal, situation: Situation) -> Proposal:
        """Another source has decided in place of the next step."""
        choice, screen = proposal.choice, situation.screen
        if choice is None:
            if proposal.decision.finished or proposal.decision.sign_in:
                return proposal
            why = proposal.decision.why or "nothing takes its place"
            stop = self._misfit(self._left[0], why, proposal.decision.choices)
            return self._wait(1) or proposal._replace(stop=stop)
        for passed, step in enumerate(self._left):
            target = step.target and self._on(situation).filled(step.target)
            if self._is_choice(choice, step, target, situation):
                self._drop(passed)
                self._admit(step, departs=True)
                decision = replace(
                    proposal.decision, irreversible=proposal.decision.irreversible or step.irreversible
                )
                return proposal._replace(
                    decision=decision, choice=choice._replace(completes=self._ends_with(step))
                )
            if not healing.may_pass_by(step):
                break
        wanted = [self._on(situation).filled(each.target) for each in self._left if each.target]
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
        fit = self._on(situation).fit(step)
        if fit and fit.action[:2] == choice.action[:2] and choice.action.key == step.key:
            return True
        # Where a link leads shows whether it has taken a way's place.
        if (healing.is_way(step) and (step.lands or step.shows)) or (fit and fit.exact and not self.lost):
            return False
        text = None if step.text is None else self.blanks.fill(step.text)
        target = target and healing.beyond_its_row(target, choice, situation.moves)
        return healing.stands_in(choice, step, target, text, situation.screen)

    def _outcome(self, situation: Situation) -> Proof | None:
        """Looked for afresh, once nothing but waiting is left."""
        is_done = all(each.do is Verb.WAIT and not each.completes for each in self._left)
        if not (is_done and situation.moves and self.recorded.ending == "witnessed"):
            return None
        witness = self._on(situation).witness(self.recorded.witness, self.prover.baseline)
        witness = witness or (None if situation.part.exact else self.judge.witness_of(situation))
        return (
            Proof("witnessed", witness, 1.0) if witness and self.prover.admits(witness, situation) else None
        )

    def _ending(self, situation: Situation, ask: Ask) -> Proposal | Proof | None:
        """The steps are done, and show no outcome. More actions would only hide that."""
        screen, ending = situation.screen, self.recorded.ending
        is_held_up = self.astray and bool(open_dialog(screen) or question_in(screen.elements))
        if self.recorded.steps and ending == "none" and not is_held_up and situation.moves:
            return Proof("none")
        is_operated = ending == "operated" and bool(situation.moves) and not is_held_up
        if is_operated and self.prover.is_for_model(situation):
            return Proof("operated", situation.moves[-1].action.target)
        if (proposal := ask()) is None:
            return None
        choice = proposal.choice
        # Its reader would choose a value again if that had not been taken. Other actions are misreadings.
        touched = {move.action.target.ref for move in situation.moves if move.action.target}
        again = choice and choice.action.target and choice.action.target.ref in touched
        if is_operated and not (situation.part.step or proposal.decision.finished or again):
            return Proof("operated", situation.moves[-1].action.target)
        if proposal.decision.finished or (choice and choice.action.verb in healing.IDLE):
            return proposal
        if (
            not situation.moves
            or not self.recorded.steps
            or (choice and healing.deals_with_popup(choice.action, screen))
        ):
            if choice:
                self._forbid_if_frozen(None)
                self.departs = bool(self.recorded.steps)
            return proposal
        return Proof("none")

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
            raise self._needs_healing(step, message)

    def _misfit(self, step: RecordedStep, why: str, considered: tuple[Choice, ...] = ()) -> Stop:
        message = f"The recorded step {healing.called(step)} no longer fits: {why}."
        return self._needs_healing(step, message, considered)

    def _needs_healing(
        self, step: RecordedStep | None, message: str, considered: tuple[Choice, ...] = ()
    ) -> Stop:
        screen, target = self.prover.stepper.screen, step and step.target
        target = target and reworded(target, self.blanks.fill)
        if step and target and (new := successor(step, target, screen)):
            message = f"<{target.role}> {target.name} may now be <{new.role}> {new.name}. {message}"
            text = None if step.text is None else self.blanks.fill_typed(step.text)
            considered = (Choice(Action(step.do, new, text, step.key)),)
        return Stop(Reason.NEEDS_HEALING, message, considered=considered)
