"""How courses, replay and emitted tests join the loop without its knowing them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from surefoot.checks import Evidence, Scene
from surefoot.core.action import Action, Move
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Part, Situation
from surefoot.core.recording import RecordedPart
from surefoot.core.route import Locator, RouteStep
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Instruction, Sensitive
from surefoot.loop.proof import Proof, Prover
from surefoot.loop.repetition import Repetition
from surefoot.loop.sources.chain import Proposal

# An action to take, the end of the part, or None to look again because the screen has changed meanwhile.
Answer = Proposal | Proof | None
Ask = Callable[[Situation], Answer]


@dataclass
class Work:
    """One part of an instruction, under way."""

    prover: Prover
    recorded: RecordedPart | None = None  # how an earlier run did it
    for_decider: Callable[[], Part] | None = None  # the same words as the decider reads them
    tried: Repetition = field(default_factory=Repetition)
    is_live: bool = False  # its actions depend on more than a recording can keep
    is_led: bool = False  # only a layer may say that it is done


class Taken(NamedTuple):
    """An action that was taken."""

    move: Move
    before: Screen
    choice: Choice
    classes: frozenset[Sensitive]
    irreversible: bool


class Layer:
    """Stands in front of the sources of actions. Each method does nothing until a subclass overrides it."""

    def begin(self, situation: Situation, work: Work) -> None:
        """A part begins."""

    def propose(self, situation: Situation, ask: Ask) -> Answer:
        """`ask` gives the answer of all that stands behind this layer."""
        return ask(situation)

    def classes(
        self, action: Action, situation: Situation, found: frozenset[Sensitive]
    ) -> frozenset[Sensitive]:
        """What the action needs consent for."""
        return found

    def unvouched(self, classes: frozenset[Sensitive]) -> frozenset[Sensitive]:
        """Those of the classes for which only a person's consent will do."""
        return frozenset()

    def before(self, choice: Choice) -> Callable[[], bool] | None:
        """The input is about to be sent. May return a test for an effect that no element shows."""
        return None

    def after(self, taken: Taken) -> None:
        """The action has had its effect."""

    def end(self, proof: Proof, situation: Situation) -> Proof:
        return proof


class Replay(Layer):
    def parts_of(self, instruction: int, words: str) -> Sequence[RecordedPart] | None:
        """How the recording divides that instruction's words. None if there is no recording of it."""
        return None


class Route(Protocol):
    """Notes the way that a run takes, for a test that is written from it."""

    def aim(self, action: Action, deadline: Deadline) -> tuple[Locator, ...]: ...

    def add(self, act: RouteStep) -> None: ...

    def passed(
        self, what: Instruction, witness: Element | None, scene: Scene, evidence: Evidence, deadline: Deadline
    ) -> None:
        """An instruction, or its criterion, has passed on this scene."""
