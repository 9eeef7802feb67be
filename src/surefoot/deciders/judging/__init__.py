"""Judging, with no key, the statements that code cannot check exactly."""

from surefoot.deciders.judging.judge import Judge
from surefoot.deciders.judging.questions import Answerer

__all__ = ["Answerer", "Judge"]
