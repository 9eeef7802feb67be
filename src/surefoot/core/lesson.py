"""What a person has taught, kept between runs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

# In a course: something to visit, or the way to the next slide. Elsewhere: a step toward one goal.
LessonKind = Literal["visit", "forward", "goal"]


class Lesson(NamedTuple):
    site: str
    label: str  # as it was on the screen
    key: str  # the label without its numbers and punctuation
    kind: LessonKind
    goal: str = ""  # the wording that it serves, for the kind "goal"


class Memory(Protocol):
    @property
    def notes(self) -> Sequence[str]:
        """What the user should know about the store."""

    def lessons(self, site: str) -> Sequence[Lesson]: ...

    def add(self, lesson: Lesson) -> None: ...
