"""What the user asked for."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

ALIKE = "~"  # "{~name}" hides what only resembles an input, so the input cannot be put back for it
LIKENESS = re.compile(rf"\{{{ALIKE}[^{{}}]+\}}")

LONGEST_CRITERION = 2000


class Sensitive(StrEnum):
    """Classes of action that need consent."""

    SUBMIT = "submit"
    EXIT = "exit"
    DELETE = "delete"
    PAY = "pay"
    OFFSITE = "offsite"


@dataclass(frozen=True)
class Input:
    name: str
    value: str = field(repr=False)
    description: str = ""
    secret: bool = True
    variable: str = field(default="", compare=False)  # of the environment, if the value came from there


@dataclass(frozen=True)
class Instruction:
    goal: str
    criterion: str | None = None


@dataclass(frozen=True)
class ExpectedFailure:
    """Writes that may fail or stay unanswered."""

    path: str  # * stands for any text
    method: str = ""
    status: int | None = None

    def __str__(self) -> str:
        return f"{self.method} {self.path} {self.status or ''}".strip()


class PlanSource(StrEnum):
    GOAL = "goal"  # the goal is the one instruction
    STEPS = "steps"  # the user's own
    PLANNER = "planner"  # a planner's words, which are never consent


@dataclass(frozen=True)
class Plan:
    source: PlanSource
    instructions: tuple[Instruction, ...]


@dataclass(frozen=True)
class Task:
    goal: str
    plan: Plan
    criterion: str | None = None
    inputs: tuple[Input, ...] = ()
    answers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    allow: frozenset[Sensitive] = frozenset()
    words_consent: bool = True  # False when the goal is an agent's: "submit it" then allows nothing
    expected_failures: tuple[ExpectedFailure, ...] = ()
    max_steps: int = 16
    max_seconds: float = 300.0
    expect_seconds: float = 0.0  # how long an `expect` may take to come true, once the screen has settled
    media_rate: float | None = None  # None: as the player has it
    min_action_confidence: float | None = None  # None: the decider's own threshold
