"""The answer, in the shape of the JSON that the command prints."""

from __future__ import annotations

from dataclasses import asdict, astuple, dataclass, field
from enum import StrEnum
from operator import add, sub
from typing import Any, Literal

from surefoot.core.action import Effect, Source, Verb
from surefoot.core.task import Instruction, PlanSource

FORMAT_VERSION = 1

HealingKind = Literal["renamed", "moved", "added", "dropped", "replaced"]


class Verdict(StrEnum):
    PASS = "PASS"
    FAIL = "FAIL"
    UNCERTAIN = "UNCERTAIN"


class Reason(StrEnum):
    CRITERION_MET = "criterion_met"
    GOAL_MET = "goal_met"
    ACTIONS_VERIFIED = "actions_verified"
    ALREADY_SATISFIED = "already_satisfied"

    REFUSED = "app_refused"
    REQUEST_FAILED = "request_failed"
    CRITERION_NOT_MET = "criterion_not_met"

    NO_EVIDENCE = "no_evidence"
    LOW_CONFIDENCE = "low_confidence"
    NO_WAY_FORWARD = "no_way_forward"
    NO_EFFECT = "no_effect"
    UNFINISHED = "unfinished"
    LOOP = "loop_detected"
    MAX_STEPS = "max_steps"
    MAX_SECONDS = "max_seconds"
    NEEDS_CONFIRMATION = "needs_confirmation"
    NEEDS_SIGN_IN = "needs_sign_in"
    NEEDS_ANSWER = "needs_answer"
    NEEDS_HEALING = "needs_healing"
    MEDIA_STALLED = "media_stalled"
    PERSON_QUIT = "person_quit"

    @property
    def verdict(self) -> Verdict:
        if self in (Reason.CRITERION_MET, Reason.GOAL_MET, Reason.ACTIONS_VERIFIED, Reason.ALREADY_SATISFIED):
            return Verdict.PASS
        failures = (Reason.REFUSED, Reason.REQUEST_FAILED, Reason.CRITERION_NOT_MET)
        return Verdict.FAIL if self in failures else Verdict.UNCERTAIN


@dataclass(frozen=True)
class Record:
    """Reads as the JSON does, too: `step.action` or `step["action"]`."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __getitem__(self, name: str) -> Any:
        if name not in self.__dataclass_fields__:
            raise KeyError(name)
        return getattr(self, name)


@dataclass(frozen=True)
class Named(Record):
    """An element as a result names it."""

    role: str
    name: str
    value: str | None = None


@dataclass(frozen=True)
class Alternative(Record):
    action: Verb
    target: Named | None
    probability: float


@dataclass(frozen=True)
class Step(Record):
    action: Verb
    target: Named | None
    source: Source
    probability: float
    commands: list[str]
    effect: Effect
    ms: dict[str, float]  # decide, act, settle, total
    segment: int = 0
    text: str | None = None  # what was typed or selected, or the key
    obstacle: str | None = None
    alternatives: list[Alternative] = field(default_factory=list)


@dataclass(frozen=True)
class Segment(Record):
    """How one instruction went."""

    goal: str
    criterion: str | None
    verdict: Verdict
    reason: Reason
    message: str
    witness: Named | None
    steps: int
    reading: list[str] = field(default_factory=list)  # the instruction, or what was done for it, as steps


@dataclass(frozen=True)
class PlanRecord(Record):
    source: PlanSource
    instructions: list[Instruction]


@dataclass(frozen=True)
class Healing(Record):
    """One way in which a run had to depart from its recording."""

    kind: HealingKind
    message: str
    step: int | None = None  # index into `steps`; None for a recorded step that was not taken


@dataclass(frozen=True)
class Replay(Record):
    """What became of a recording. "unused": there was none for these instructions and inputs."""

    status: Literal["unused", "replayed", "healed", "broken"]
    healed: list[Healing] = field(default_factory=list)
    written: bool = False


@dataclass(frozen=True)
class Usage(Record):
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0.0  # US dollars

    def __add__(self, other: Usage) -> Usage:
        return Usage(*map(add, astuple(self), astuple(other)))

    def __sub__(self, other: Usage) -> Usage:
        return Usage(*map(sub, astuple(self), astuple(other)))


@dataclass(frozen=True)
class Artifacts(Record):
    trace: str | None = None
    screenshot: str | None = None
    report: str | None = None
    flow: str | None = None
    recording: str | None = None


@dataclass(frozen=True, kw_only=True)
class Result(Record):
    """A verdict with its evidence. True only on PASS."""

    version: int = FORMAT_VERSION
    verdict: Verdict
    reason: Reason
    message: str
    decider: str
    models: list[str] = field(default_factory=list)
    goal_probability: float | None = None
    witness: Named | None = None
    plan: PlanRecord | None = None
    segments: list[Segment] = field(default_factory=list)
    failed_segment: int | None = None  # index into `segments`
    steps: list[Step] = field(default_factory=list)
    considered: list[Alternative] = field(default_factory=list)  # when it stopped rather than guess
    replay: Replay | None = None  # with --recording
    notes: list[str] = field(default_factory=list)
    usage: Usage = Usage()
    artifacts: Artifacts = Artifacts()
    downloads: list[str] = field(default_factory=list)  # absolute paths

    def __bool__(self) -> bool:
        return self.verdict is Verdict.PASS
