"""The one stream that tells traces, progress lines and reports what a run does. Events arrive redacted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from surefoot.core.result import PlanRecord, Segment, Step
from surefoot.core.screen import Box


@dataclass(frozen=True)
class RunStarted:
    goal: str
    criterion: str | None
    plan: PlanRecord
    url: str


@dataclass(frozen=True)
class CheckStarted:
    criterion: str


@dataclass(frozen=True)
class SegmentStarted:
    index: int
    goal: str


@dataclass(frozen=True)
class StepStarted:
    """Sent before the input, so that a crash leaves a record of what may have landed."""

    number: int
    summary: str
    spot: Box | None = None  # of the target, as `Screen.spot` gives it


@dataclass(frozen=True)
class StepFinished:
    number: int
    summary: str
    step: Step
    spot: Box | None = None  # of the target afterwards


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


@dataclass(frozen=True)
class Control:
    role: str
    name: str
    states: list[str]
    step: str  # that would operate it; empty if it is disabled


@dataclass(frozen=True)
class Stopped:
    """The screen on which a run ended without a PASS."""

    url: str
    title: str
    controls: list[Control]
    more_controls: int  # that are not listed
    nearest: list[str]  # steps that would work in place of the one that did not


Event = (
    RunStarted
    | CheckStarted
    | SegmentStarted
    | StepStarted
    | StepFinished
    | MediaProgress
    | SegmentFinished
    | Stopped
)
Listener = Callable[[Event], None]
