"""Lets an exact step go on without the timers that are known to come to nothing."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.checks.writes import is_only_doubtful, open_writes
from surefoot.core.action import Action, Move
from surefoot.core.decision import Choice, Part, Situation
from surefoot.core.protocols import SparesTimers, Surface
from surefoot.core.result import Verdict
from surefoot.core.step import Do
from surefoot.core.task import ExpectedFailure, Sensitive
from surefoot.loop.audit import outcome_of
from surefoot.loop.seams import Layer
from surefoot.loop.verdict import Outcome

# The other steps read the screen or leave it, so they first wait for whatever is still out.
_ON_A_CONTROL = (Do.CLICK, Do.TICK, Do.UNTICK, Do.TOGGLE, Do.TYPE, Do.APPEND, Do.REPLACE, Do.SELECT)
_MOST_RUNS = 100  # far more than fit into the longest timer that is spared


def may_hurry(part: Part) -> bool:
    return part.exact and part.step is not None and part.step.do in _ON_A_CONTROL


class Hurry(Layer):
    """An action that needs consent is always waited for in full."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface if isinstance(surface, SparesTimers) else None
        self._hurries = False

    def classes(
        self, action: Action, situation: Situation, found: frozenset[Sensitive]
    ) -> frozenset[Sensitive]:
        self._hurries = may_hurry(situation.part) and not found
        return found

    def before(self, choice: Choice) -> None:
        if self._surface and self._hurries:
            self._surface.spare(())


class LateWrites:
    """A timer that a run ended without may yet send a write. The next verdict answers for that."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface if isinstance(surface, SparesTimers) else None
        self._runs: list[tuple[Sequence[Move], Sequence[ExpectedFailure]]] = []

    def watch(self, moves: Sequence[Move], expected: Sequence[ExpectedFailure]) -> None:
        if self._has_spared() and not any(open_writes(moves, expected)):
            self._runs = [*self._runs[-_MOST_RUNS:], (moves, expected)]

    def review(self, outcome: Outcome) -> Outcome:
        writes = [write for run in self._runs for _, write in open_writes(*run)]
        if self._has_spared():
            writes = [each for each in writes if each.status is not None]
        if writes or not self._has_spared():
            self._runs = []
        if not writes or outcome.reason.verdict is not Verdict.PASS:
            return outcome
        return outcome_of(min(writes, key=is_only_doubtful), "an earlier step sent late")

    def _has_spared(self) -> bool:
        return isinstance(self._surface, SparesTimers) and self._surface.has_spared()
