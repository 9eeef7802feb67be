"""The keyless decider. It divides an instruction into clauses, and carries each out by rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from surefoot.core.action import Move
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Part, Situation
from surefoot.core.result import Usage
from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.deciders.rules import thresholds

if TYPE_CHECKING:
    from surefoot.deciders.judging import Judge
    from surefoot.deciders.judging.models import Embedder


class LocalDecider:
    """The rules load only when they are asked, since a run of plain steps has no use for them."""

    name = "local"
    remote = False
    is_model = False
    threshold = thresholds.ACT
    usage = Usage()

    def __init__(self) -> None:
        self._used: list[Judge | Embedder] = []

    @cached_property
    def _judge(self) -> Judge:
        from surefoot.deciders.judging import Judge

        self._used.append(judge := Judge())
        return judge

    @cached_property
    def _embedder(self) -> Embedder:
        from surefoot.deciders.judging.models import Embedder

        self._used.append(embedder := Embedder())
        return embedder

    @property
    def models(self) -> Sequence[str]:
        return list(dict.fromkeys(model for each in self._used for model in each.models))

    @property
    def notes(self) -> Sequence[str]:
        return list(dict.fromkeys(note for each in self._used for note in each.notes))

    def divide(self, instructions: Sequence[str], inputs: Sequence[Input]) -> list[list[Part]]:
        from surefoot.deciders.rules.deciding import divide

        return divide(instructions, inputs)

    def refine(self, parts: Sequence[Part], situation: Situation, *, among_steps: bool) -> list[Part]:
        from surefoot.deciders.rules.deciding import refine

        return refine(parts, situation, among_steps=among_steps)

    def ends_with(self, move: Move, situation: Situation, after: Screen) -> bool:
        from surefoot.deciders.rules.deciding import ends_with

        return ends_with(move, situation, after)

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        from surefoot.deciders.rules.deciding import decide

        return decide(situation, self._embedder.similarities)

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        return self._judge.judge(claim)

    def close(self) -> None:
        """Models stay loaded for the next run in this process."""
