"""A person's hints. A model reads them in its situation; code reads the latest as an instruction."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Effect, Move, Source
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.screen import Element
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.instructions import read_instructions
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.operations import operate
from surefoot.language import tone
from surefoot.language.text import contains
from surefoot.loop.sources.chain import Proposal
from surefoot.loop.sources.offers import is_offered, texts_for
from surefoot.loop.sources.taught import press
from surefoot.screens.labels import Fit

_MOST_ACTIONS = 6  # for one clause of a hint


class Hints:
    def __init__(self) -> None:
        self.given: list[str] = []
        self.pending: list[Clause] = []
        self._moves: list[Move] = []
        self._completes = False

    def add(self, hint: str) -> None:
        self.given.append(hint)
        self.pending, self._moves = list(read_instructions([hint])[0]), []

    def lead(self, situation: Situation) -> Proposal | None:
        """The next action that the latest hint plainly names."""
        while self.pending:
            clause = self.pending[0]
            texts = texts_for(clause, situation.inputs)
            hinted = replace(
                situation, goal=clause.text, clause=clause, moves=tuple(self._moves), texts=texts
            )
            choice = _choice(hinted, situation.clause) if len(self._moves) < _MOST_ACTIONS else None
            if choice and is_offered(choice.action, hinted):
                self._completes = choice.completes
                choice = choice._replace(completes=False)
                return Proposal(Decision((choice,)), Source.PERSON, choice)
            self._drop()
        return None

    def note(self, move: Move) -> None:
        if self.pending:
            self._moves.append(move)
            if self._completes and move.effect is not Effect.BLOCKED:
                self._drop()

    def _drop(self) -> None:
        del self.pending[0]
        self._moves = []


def _choice(hinted: Situation, goal: Clause) -> Choice | None:
    if hinted.clause.verb is not None:
        decision = operate(hinted, Fit.PARTIAL)
        if choice := next((each for each in decision.choices if each.probability >= Fit.PARTIAL), None):
            return choice
    control = None if tone.has_negation(hinted.clause.text) else _spoken_of(hinted, goal)
    return Choice(press(control), completes=True) if control else None


def _spoken_of(hinted: Situation, goal: Clause) -> Element | None:
    """A bare label, words that narrow the goal's own target, or a remark that names one control."""
    screen, words = hinted.screen, hinted.clause.text
    for phrase in (words, *((f"{goal.target} {words}", f"{goal.target} in {words}") if goal.target else ())):
        if found := locate(phrase, screen, screen.usable, hinted.inputs, least=Fit.SYNONYM).one:
            return found
    named = [each for each in screen.usable if contains(words, each.name) and not each.takes_text]
    fullest = [each for each in named if all(contains(each.name, other.name) for other in named)]
    return fullest[0] if len(fullest) == 1 else None
