"""A person's help at a dead end, and what is learned from it."""

from __future__ import annotations

from dataclasses import dataclass

from surefoot.core.action import Move, Source, Verb
from surefoot.core.decision import Choice, Situation, plain_verb
from surefoot.core.screen import Screen
from surefoot.language.meaning import terms
from surefoot.loop.person.asking import MOST_OPTIONS, Asking
from surefoot.loop.person.hints import Hints
from surefoot.loop.sources.chain import Proposal
from surefoot.loop.sources.taught import Taught, press
from surefoot.loop.stop import Stop


@dataclass
class Help:
    """For one clause."""

    asking: Asking
    hints: Hints
    taught: Taught
    stand_in: tuple[Move, Screen] | None = None  # a person's click, where the clause's own target is missing

    def seek(self, proposal: Proposal, situation: Situation, stop: Stop) -> tuple[Choice | None, bool]:
        """A person's choice, and whether they have carried it out themselves."""
        if not self.asking.is_attended:
            raise stop
        answer, choice = self.asking.pick(_candidates(proposal, situation), stop)
        if answer.text:
            self.hints.add(answer.text)
        return choice, answer.clicked is not None

    def note(self, move: Move, situation: Situation) -> None:
        """A move that a person chose, outside a course."""
        target, clause = move.action.target, situation.clause
        if target is None or not move.effect.verified or move.action.verb not in (Verb.CLICK, Verb.TOGGLE):
            return
        if clause.verb is None:
            self.taught.learn(target, situation.screen, "goal", clause.text)
        opens = "collapsed" in target.states or any(each.group("menu") for each in move.change.shown)
        self.stand_in = (move, situation.screen) if clause.verb is Verb.CLICK and not opens else None

    def has_helped(self, situation: Situation) -> bool:
        """Whether a person, now or in an earlier run, has had a hand in a goal."""
        helped = any(move.source in (Source.PERSON, Source.MEMORY) for move in situation.moves)
        return helped and situation.clause.verb is None

    def accept_stand_in(self, situation: Situation) -> Move | None:
        """With the target still missing after it, the person's click was the one that the clause meant."""
        if self.stand_in is None or situation.moves[-1:] != self.stand_in[:1]:
            return None
        move, screen = self.stand_in
        if move.action.target:
            self.taught.learn(move.action.target, screen, "goal", situation.clause.text)
        return move


def _candidates(proposal: Proposal, situation: Situation) -> list[Choice]:
    """The source's own; with none, whatever can be pressed, the likeliest first."""
    if choices := [each for each in proposal.decision.choices if each.action.target]:
        return choices
    wanted = terms(situation.clause.text)
    controls = [each for each in situation.screen.usable if plain_verb(each) in (Verb.CLICK, Verb.TOGGLE)]
    controls.sort(
        key=lambda each: (
            -len(terms(each.name) & wanted),
            "highlighted" not in each.states,
            each.role != "button",
        )
    )
    return [Choice(press(each), 0.0) for each in controls[:MOST_OPTIONS]]
