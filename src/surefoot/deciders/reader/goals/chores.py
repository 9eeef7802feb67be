"""Goals that are particular to apps with windows, menus and documents."""

from __future__ import annotations

from surefoot.core.decision import Decision
from surefoot.deciders.reader.attempt import Attempt


def chore(attempt: Attempt) -> Decision | None:
    return None
