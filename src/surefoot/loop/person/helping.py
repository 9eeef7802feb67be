"""A person's help at a dead end, and what is learned from it."""

from __future__ import annotations

from typing import NamedTuple

from surefoot.core.action import Move, Source, Verb
from surefoot.core.decision import Choice, Situation, plain_verb
from surefoot.core.result import Reason
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do
from surefoot.language.meaning import terms
from surefoot.loop.person.asking import MOST_OPTIONS, Asking
from surefoot.loop.person.hints import Hints
from surefoot.loop.proof import Proof
from surefoot.loop.seams import Answer, Ask, Layer, Taken, Work
from surefoot.loop.sources.chain import Proposal, dead_end
from surefoot.loop.sources.steps import Steps
from surefoot.loop.sources.taught import Taught, press
from surefoot.loop.stop import Stop
from surefoot.screens.walls import is_walled


class Pick(NamedTuple):
    choice: Choice
    by_hand: bool  # the person has carried it out themselves


class Help(Layer):
    """As a layer, it carries out a hint before any other source is asked."""

    def __init__(self, asking: Asking, taught: Taught, steps: Steps) -> None:
        self.asking = asking
        self._taught = taught
        self._hints = Hints(steps.lookup)
        self.hints, self.heed = self._hints.given, self._hints.add
        self._stand_in: tuple[Move, Screen] | None = (
            None  # a person's click, where the step's target is missing
        )

    def begin(self, situation: Situation, work: Work) -> None:
        self._part, self._work, self._stand_in = situation.part, work, None

    def propose(self, situation: Situation, ask: Ask) -> Answer:
        return self._hints.lead(situation) or ask(situation)

    def after(self, taken: Taken) -> None:
        move, target, step = taken.move, taken.move.action.target, self._part.step
        self._hints.note(move)
        if move.source is not Source.PERSON or self._work.is_led or not move.effect.verified:
            return
        if target is None or move.action.verb not in (Verb.CLICK, Verb.TOGGLE):
            return
        if step is None:
            self._taught.learn(target, taken.before, "goal", self._part.text)
        opens = "collapsed" in target.states or any(each.group("menu") for each in move.change.shown)
        self._stand_in = (move, taken.before) if step and step.do is Do.CLICK and not opens else None

    def at_dead_end(
        self, proposal: Proposal, situation: Situation, work: Work, threshold: float
    ) -> Pick | Proof | None:
        """Raises Stop when nobody is there. None means that the screen is to be read again."""
        decision, prover = proposal.decision, work.prover
        # Ask for a sign-in if the decider reports one, or if it has no action and the page is a sign-in form.
        if decision.sign_in or (
            self.asking.is_attended and not decision.choices and is_walled(situation.screen)
        ):
            if self.asking.is_attended or not prover.standing_refusal(situation):
                self.asking.sign_in()
                return None
        if stand_in := self._accepted_stand_in(situation):
            return prover.of_operation(stand_in, situation)
        has_helped = any(move.source in (Source.PERSON, Source.MEMORY) for move in situation.moves)
        if has_helped and situation.part.step is None and prover.newly_shows(situation.criterion, situation):
            return Proof("none")
        refusal = prover.standing_refusal(situation)
        stop = _refused(refusal) if refusal else dead_end(proposal, situation, threshold)
        if refusal or not self.asking.is_attended:
            raise stop
        answer, choice = self.asking.pick(_candidates(proposal, situation), stop)
        if answer.text:
            self._hints.add(answer.text)
        return choice and Pick(choice, answer.clicked is not None)

    def at_refusal(self, refusal: Element, situation: Situation) -> None:
        """A sign-in that fails on the way to a goal is left to the person. Any other refusal ends the run."""
        part, screen = situation.part, self._work.prover.stepper.screen
        on_the_way = part.step is None and part.intent != "sign_in"
        if not (on_the_way and self.asking.is_attended and is_walled(screen)):
            raise _refused(refusal)
        self.asking.sign_in()

    def _accepted_stand_in(self, situation: Situation) -> Move | None:
        """With the target still missing after it, the person's click was the one that the step meant."""
        if self._stand_in is None or situation.moves[-1:] != self._stand_in[:1]:
            return None
        move, screen = self._stand_in
        if move.action.target:
            self._taught.learn(move.action.target, screen, "goal", situation.part.text)
        return move


def _refused(refusal: Element) -> Stop:
    return Stop(Reason.REFUSED, f"The app refused: {refusal.name}", witness=refusal)


def _candidates(proposal: Proposal, situation: Situation) -> list[Choice]:
    """The source's own; with none, whatever can be pressed, the likeliest first."""
    if choices := [each for each in proposal.decision.choices if each.action.target]:
        return choices
    wanted = terms(situation.part.text)
    controls = [each for each in situation.screen.usable if plain_verb(each) in (Verb.CLICK, Verb.TOGGLE)]
    controls.sort(
        key=lambda each: (
            -len(terms(each.name) & wanted),
            "highlighted" not in each.states,
            each.role != "button",
        )
    )
    return [Choice(press(each), 0.0) for each in controls[:MOST_OPTIONS]]
