"""One step: guard, act, settle, verify the effect, and tell the listeners."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import TYPE_CHECKING

from surefoot.core.action import Action, Change, Effect, Move, Receipt, Source, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Part
from surefoot.core.errors import Obstructed
from surefoot.core.events import Event, Listener, StepFinished, StepStarted
from surefoot.core.eyes import POINTED
from surefoot.core.protocols import (
    AimsAhead,
    SeesBeyondTree,
    SeesRequests,
    SparesTimers,
    Surface,
    TellsBystanders,
)
from surefoot.core.result import Step
from surefoot.core.route import RouteStep
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do
from surefoot.core.traffic import Traffic
from surefoot.loop.describe import alternative, entered, named, summarize
from surefoot.loop.effect import outcome_of
from surefoot.safety.redaction import Redactor
from surefoot.screens.changes import change_between
from surefoot.steps.describing import step_for
from surefoot.steps.printing import show
from surefoot.vision.extra import INSTALL
from surefoot.vision.surface import Sighted

if TYPE_CHECKING:
    from surefoot.loop.seams import Route

# How long an action that seems to have done nothing is given, for causes that a surface cannot see.
_LATE_EFFECT_SECONDS = 1.0
_MOST_ALTERNATIVES = 4
_NEEDS_OCR = f"Part of the screen has no accessibility tree. To have it read, run: {INSTALL}"


@dataclass
class Stepper:
    """A run's hold on its surface: the current screen and the steps so far."""

    surface: Surface
    redactor: Redactor
    deadline: Deadline
    listener: Listener
    screen: Screen = field(default_factory=lambda: Screen(()))
    steps: list[Step] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    segment: int = 0
    route: Route | None = None
    transcript: list[str] | None = None  # gets each action as a step, while actions are being guessed
    stopped_in: Part | None = None  # the part that could not be carried out
    expect_seconds: float = 0.0
    traffic: Traffic | None = None
    is_new_step: bool = True  # the next action is the first of a step or a goal
    _awaited: Screen | None = None  # the screen before the last move, until that has had its extra time

    def emit(self, event: Event) -> None:
        self.listener(self.redactor.apply(event))

    def look(self) -> Screen:
        return self._saw(self.surface.observe(self.deadline))

    def look_before(self, part: Part | None) -> Screen:
        step = part.step if part else None
        if step and step.do is Do.CLICK and step.target and isinstance(self.surface, AimsAhead):
            self.surface.expect_click(step.target.name)
        return self.look()

    def look_closer(self) -> bool:
        """Read the parts of this screen that its tree cannot see into. False if that has been done."""
        if not isinstance(self.surface, Sighted):
            return False
        if self.surface.look_closer(self.deadline):
            self.look()
            return True
        if self.surface.has_unread_zones and _NEEDS_OCR not in self.notes:
            self.notes.append(_NEEDS_OCR)
        return False

    def catch_up(self) -> bool:
        """Before giving up, let the last action finish what no surface could see it start. True if it did."""
        hurried = self.screen
        if self.await_spared() and change_between(hurried, self.screen):
            return True
        before, settled, self._awaited = self._awaited, self.screen, None
        if before is None or not change_between(settled, self.wait(_LATE_EFFECT_SECONDS)):
            return False
        self.moves[-1] = replace(self.moves[-1], change=change_between(before, self.screen))
        return True

    def await_spared(self) -> bool:
        """Let the timers run that earlier steps went on without. False if there are none."""
        if has_spared := isinstance(self.surface, SparesTimers) and self.surface.has_spared():
            self.take_late_change(settle=True)
        return has_spared

    def glance(self, seconds: float) -> None:
        """Look again soon, without waiting for anything to settle."""
        self.surface.act(Action(Verb.WAIT, seconds=seconds), self.deadline)
        self.look()

    def take_late_change(self, *, settle: bool) -> None:
        """What has come since the last action settled is still its doing."""
        if settle:
            self.settle()
        if self._awaited:
            self.moves[-1] = replace(self.moves[-1], change=change_between(self._awaited, self.screen))

    def as_known(self, earlier: Screen) -> Screen:
        """An earlier screen, with whatever a closer look has since found that it may have held."""
        return self.surface.as_known(earlier) if isinstance(self.surface, Sighted) else earlier

    def wait(self, seconds: float) -> Screen:
        """Until the screen changes."""
        self.surface.act(Action(Verb.WAIT, seconds=seconds), self.deadline)
        return self.settle()

    def settle(self) -> Screen:
        return self._saw(self.surface.settle(self.deadline))

    def _saw(self, screen: Screen) -> Screen:
        self.redactor.observe(screen)
        self.screen = screen
        return screen

    def perform(
        self,
        choice: Choice,
        source: Source,
        began: float,
        others: tuple[Choice, ...] = (),
        *,
        done: bool = False,
        unseen: Callable[[], bool] | None = None,
    ) -> Move:
        """Send the action once, unless a person has `done` it already, and see what came of it.

        `unseen` is the caller's own test for an effect that no element shows.
        """
        action, before = choice.action, self.screen
        by_sight = choice.purpose == POINTED or (action.target is not None and action.target.by_sight)
        if action.text and action.target and "password" in action.target.states:
            self.redactor.add_password(action.text.value)
        number, summary = len(self.steps) + 1, summarize(self.redactor.apply(action))
        announced = perf_counter()
        self.emit(StepStarted(number, summary, before.spot(action.target)))
        began += perf_counter() - announced  # a listener's screenshot is no part of the step
        if self.traffic and self.is_new_step and action.verb is not Verb.WAIT:
            self.is_new_step, self.traffic.step_began = False, self.traffic.count
        locators = self.route.aim(action, self.deadline) if self.route else ()
        had_keyboard = Verb.HIDE_KEYBOARD in self.surface.verbs
        decided = perf_counter()
        receipt, obstacle = Receipt(), ""
        try:
            receipt = receipt if done else self.surface.act(action, self.deadline)
        except Obstructed as obstruction:
            obstacle = str(obstruction)
        acted = perf_counter()
        try:
            effect, change = (
                self._blocked(before) if obstacle else self._verify(action, before, unseen, sent=not done)
            )
        except Obstructed as obstruction:  # the input missed, and was kept from the app
            receipt, obstacle = Receipt(), str(obstruction)
            effect, change = self._blocked(before)
        effect = Effect.UNEXPECTED if receipt.fell_short else effect
        now = action.target and self.screen.by_ref.get(action.target.ref)
        if action.text and now and "password" in now.states:  # some fields show that only once typed in
            self.redactor.add_password(action.text.value)
        ended = perf_counter()
        times = {
            "decide": decided - began,
            "act": acted - decided,
            "settle": ended - acted,
            "total": ended - began,
        }
        step = Step(
            action=action.verb,
            target=named(action.target and action.target._replace(value=None)),
            source=Source.VISION if by_sight and source not in (Source.PERSON, Source.REPLAY) else source,
            probability=round(choice.probability, 3),
            commands=list(receipt.commands),
            effect=effect,
            ms={name: round(1000 * seconds, 1) for name, seconds in times.items()},
            segment=self.segment,
            text=entered(self.redactor.apply(action._replace(target=None))),
            obstacle=obstacle or None,
            alternatives=[alternative(other) for other in others if other != choice][:_MOST_ALTERNATIVES],
        )
        holder = action.target and (action.target.group("row") or action.target.group("dialog"))
        move = Move(action, source, effect, change, before.url, before.text_of(holder) if holder else "")
        if isinstance(self.surface, SeesRequests) and not done and action.verb is not Verb.WAIT:
            move = replace(move, aftermath=self.surface.aftermath())
        self.moves.append(replace(move, purpose=choice.purpose, obstacle=obstacle, search=choice.search))
        if self.route:
            delay = self.surface.longest_timer() if isinstance(self.surface, SparesTimers) else 0
            act = RouteStep(self.moves[-1], before, self.screen, locators, choice.completes, had_keyboard)
            self.route.add(replace(act, left_field=receipt.left_field, delay=delay))
        if (
            self.transcript is not None
            and effect.verified
            and action.verb is not Verb.WAIT
            and not choice.search
        ):
            self.transcript.append(show(step_for(action, before, self.redactor.text)))
        self._awaited = before if effect.verified and action.verb is not Verb.WAIT else None
        self.steps.append(step)
        self.emit(StepFinished(number, summary, step, self.screen.spot(now)))
        return self.moves[-1]

    def _blocked(self, before: Screen) -> tuple[Effect, Change]:
        return Effect.BLOCKED, change_between(before, self.look())

    def _outcome(self, action: Action, before: Screen, after: Screen, *, sent: bool) -> tuple[Effect, Change]:
        bystanders: frozenset[str] = frozenset()
        if sent and action.verb not in (Verb.WAIT, Verb.HOVER) and isinstance(self.surface, TellsBystanders):
            bystanders = self.surface.bystanders()
        return outcome_of(action, before, after, bystanders)

    def _verify(
        self, action: Action, before: Screen, unseen: Callable[[], bool] | None, *, sent: bool
    ) -> tuple[Effect, Change]:
        effect, change = self._outcome(action, before, self.settle(), sent=sent)
        if change.navigated and not (change.shown or change.vanished) and "#/" in self.screen.url:
            # The address of a single-page app changes before its content does.
            return self._outcome(action, before, self.wait(_LATE_EFFECT_SECONDS), sent=sent)
        if effect is not Effect.NONE or action.verb is Verb.SCROLL:
            return effect, change
        if unseen and unseen():
            return Effect.CHANGED, change
        by_tree_alone = action.target and action.verb in (Verb.TYPE, Verb.SELECT, Verb.TOGGLE)
        # The pixels of a dragged thing also change when it is only selected.
        by_tree_alone = by_tree_alone or (action.verb is Verb.DRAG and _is_listed(action.target, before))
        if not by_tree_alone and isinstance(self.surface, SeesBeyondTree):
            if self.surface.changed_unseen(self.deadline):
                return Effect.CHANGED, change
        effect, change = self._outcome(action, before, self.wait(_LATE_EFFECT_SECONDS), sent=sent)
        return Effect.CHANGED if effect is Effect.NONE and unseen and unseen() else effect, change


def _is_listed(target: Element | None, screen: Screen) -> bool:
    return target is not None and target.role != "canvas" and target.ref in screen.by_ref
