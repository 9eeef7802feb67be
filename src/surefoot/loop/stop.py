"""Ending an instruction early."""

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
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.witness = witness
        self.considered = considered
