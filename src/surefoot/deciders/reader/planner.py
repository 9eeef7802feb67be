"""The planner that needs no key: it cuts the goal where the step language or the reader does."""

from __future__ import annotations

from surefoot.core.deadline import Deadline
from surefoot.core.result import Usage
from surefoot.deciders.reader.model import Reader
from surefoot.deciders.reader.parts import parts_of
from surefoot.steps.parsing import parse


class ReaderPlanner:
    remote = False
    usage = Usage()

    def __init__(self) -> None:
        self._reader = Reader()
        self.models = self._reader.models

    def split(self, goal: str, deadline: Deadline) -> list[str]:
        """A goal that is refused stays whole, so that no piece of it is done without its condition."""
        steps = [each.text for each in parse(goal).steps]
        steps = steps or [each.text for each in parts_of(goal, self._reader.read(goal), ())]
        return steps if len(steps) > 1 else [goal]

    def close(self) -> None:
        """The model stays loaded for the next run in this process."""
