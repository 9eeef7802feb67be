"""The one stream that tells traces, progress lines and reports what a run does. Events arrive redacted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from surefoot.core.result import PlanRecord, Segment, Step


@dataclass(frozen=True)
class RunStarted:
    goal: str
    criterion: str | None
    plan: PlanRecord
    url: str


@dataclass(frozen=True)
class SegmentStarted:
    index: int
    goal: str


@dataclass(frozen=True)
class StepStarted:
    """Sent before the input, so that a crash leaves a record of what may have landed."""

    number: int
    summary: str


@dataclass(frozen=True)
class StepFinished:
    number: int
    summary: str
    step: Step


@dataclass(frozen=True)
class MediaProgress:
    name: str
    position: float
    duration: float | None
    over: bool


@dataclass(frozen=True)
class SegmentFinished:
    index: int
    segment: Segment


Event = RunStarted | SegmentStarted | StepStarted | StepFinished | MediaProgress | SegmentFinished
Listener = Callable[[Event], None]
