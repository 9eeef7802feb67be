"""A person's hints. A model reads them in its situation; code carries out the latest if it can."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from surefoot.core.action import Effect, Move, Source
from surefoot.core.decision import Choice, Decision, Part, Situation
from surefoot.core.step import Do, Scope, Step, Target
from surefoot.language import tone
from surefoot.language.templates import escape
from surefoot.language.text import contains
from surefoot.language.values import text_of
from surefoot.loop.sources.chain import Proposal
from surefoot.loop.sources.offers import is_offered
from surefoot.screens.names import is_on_screen
from surefoot.steps.describing import target_for
from surefoot.steps.finding import find
from surefoot.steps.operating import Lookup, operate
from surefoot.steps.parsing import parse

_MOST_ACTIONS = 6  # for one step of a hint
_NEVER_ACTING = (Do.EXPECT, Do.REMEMBER)


class Hints:
    def __init__(self, lookup: Lookup) -> None:
        self.given: list[str] = []
        self._lookup = lookup
        self._unread = ""
        self._pending: list[Step] = []
        self._moves: list[Move] = []
        self._completes = False

    def add(self, hint: str) -> None:
        self.given.append(hint)
        self._unread, self._pending, self._moves = hint, [], []

    def lead(self, situation: Situation) -> Proposal | None:
        """The next action that the latest hint plainly names."""
        if self._unread:
            self._pending, self._unread = _steps_of(self._unread, situation), ""
        while self._pending:
            step = self._pending[0]
            part = Part(self.given[-1], step, exact=True, texts=(text_of(step.text, situation.inputs),))
            hinted = replace(situation, part=part, moves=tuple(self._moves))
            choices = operate(step, hinted, self._lookup).choices if len(self._moves) < _MOST_ACTIONS else ()
            if choices and choices[0].probability and is_offered(choices[0].action, hinted):
                self._completes = choices[0].completes
                choice: Choice = choices[0]._replace(completes=False)
                return Proposal(Decision((choice,)), Source.PERSON, choice)
            self._drop()
        return None

    def note(self, move: Move) -> None:
        if self._pending:
            self._moves.append(move)
            if self._completes and move.effect is not Effect.BLOCKED:
                self._drop()

    def _drop(self) -> None:
        del self._pending[0]
        self._moves = []


def _steps_of(hint: str, situation: Situation) -> list[Step]:
    """Steps; or else the row that the missed step meant, or a remark that names one control."""
    screen, missed = situation.screen, situation.part.step
    if steps := parse(hint, situation.inputs, partial(is_on_screen, screen)).steps:
        return [each.step for each in steps if each.step.do not in _NEVER_ACTING]
    if tone.has_negation(hint):
        return []
    if (
        missed
        and missed.target
        and len(find(missed.target._replace(scope=Scope(hint)), missed.do, screen)) == 1
    ):
        return [missed._replace(target=missed.target._replace(scope=Scope(escape(hint))))]
    named = [each for each in screen.usable if contains(hint, each.name) and not each.takes_text]
    fullest = [each for each in named if all(contains(each.name, other.name) for other in named)]
    target: Target | None = target_for(fullest[0], Do.CLICK, screen) if len(fullest) == 1 else None
    return [Step(Do.CLICK, target)] if target else []
