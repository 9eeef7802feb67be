"""Judging, with no key, the statements that code cannot check exactly."""

from surefoot.deciders.local.judging.judge import Judge

__all__ = ["Judge"]
