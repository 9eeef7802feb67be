"""Splitting a compound goal into instructions: once, before the loop begins."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from surefoot.core.deadline import Deadline
from surefoot.core.result import Usage


class Planner(Protocol):
    @property
    def remote(self) -> bool:
        """If so, it is told the goal with names in place of secrets."""

    @property
    def usage(self) -> Usage: ...

    @property
    def models(self) -> Sequence[str]: ...

    def split(self, goal: str, deadline: Deadline) -> list[str]:
        """One or more instructions, or a ServiceError."""

    def close(self) -> None: ...


@runtime_checkable
class TellsCompound(Protocol):
    """A decider that can say, more cheaply than a planner, whether there is anything to split."""

    def is_compound(self, goal: str, deadline: Deadline) -> bool: ...
