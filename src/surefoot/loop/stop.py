"""Ending the work on a part early."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.decision import Choice
from surefoot.core.result import Reason
from surefoot.core.screen import Element


class Stop(Exception):
    def __init__(
        self,
        reason: Reason,
        message: str,
        *,
        witness: Element | None = None,
        considered: Sequence[Choice] = (),
        unread: bool = False,
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.witness = witness
        self.considered = considered
        self.unread = unread  # the wording is at fault, and not the screen


class Skipped(Exception):
    """The person says to go on without what was asked for."""


class Redirected(Exception):
    """The person typed a step in place of an answer."""

    def __init__(self, step: str) -> None:
        self.step = step


class HandOver(Exception):
    """A step's unquoted name is on no control, so the instruction is the decider's after all."""
