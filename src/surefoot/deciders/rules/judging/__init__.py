"""Judging, with no key, the statements that code cannot check exactly."""

from surefoot.deciders.rules.judging.judge import Judge
from surefoot.deciders.rules.judging.questions import Answerer, answer_questions

__all__ = ["Answerer", "Judge", "answer_questions"]
