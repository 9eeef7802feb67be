"""The planner that needs no model: it cuts the goal where the embedded reader does."""

from __future__ import annotations

from surefoot.core.deadline import Deadline
from surefoot.core.result import Usage
from surefoot.deciders.rules.instructions import read_instructions
from surefoot.deciders.rules.sentences import sentences
from surefoot.language.text import has_han


class ReaderPlanner:
    remote = False
    usage = Usage()
    models = ()

    def split(self, goal: str, deadline: Deadline) -> list[str]:
        """A clause that only adds to the one before ("and save", "but do not submit") stays with it."""
        steps: list[str] = []
        for sentence in sentences(goal):
            joined = ("，" if has_han(sentence.text) else ", ").join([*steps[-1:], sentence.text])
            if steps and _count(joined) <= max(_count(steps[-1]), 1):
                steps[-1] = joined
            else:
                steps.append(sentence.text)
        return steps if len(steps) > 1 else [goal]


def _count(instruction: str) -> int:
    return len(read_instructions([instruction])[0])
