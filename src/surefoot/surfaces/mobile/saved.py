"""A saved hierarchy as a Surface that can only be looked at."""

from __future__ import annotations

from surefoot.core.action import Action, Receipt, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import UsageError
from surefoot.core.screen import Screen
from surefoot.surfaces.mobile.screens import Screens
from surefoot.surfaces.mobile.tree import parse


def screen_in(text: str) -> Screen:
    """Raises Unreadable if the text is no hierarchy."""
    return Screens().view(parse(text)).screen


class SavedSurface:
    verbs: frozenset[Verb] = frozenset()

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def observe(self, deadline: Deadline) -> Screen:
        return self._screen

    def settle(self, deadline: Deadline) -> Screen:
        return self._screen

    def act(self, action: Action, deadline: Deadline) -> Receipt:
        raise UsageError("A saved screen takes no actions; use `check` or `inspect`, or give --device.")

    def close(self) -> None:
        """It holds nothing."""
