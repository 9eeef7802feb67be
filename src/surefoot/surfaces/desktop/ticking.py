"""Telling a clock or a running counter from a number that an action changed."""

from __future__ import annotations

import re
from collections import Counter

from surefoot.core.screen import Element, Screen

_NUMBERS = re.compile(r"\d+")


class Ticking:
    def __init__(self) -> None:
        self.refs: set[str] = set()
        self._steady: set[str] = set()
        self._idle_changes: Counter[str] = Counter()

    def note(self, before: Screen, after: Screen, *, idle: bool) -> None:
        for old, new in _altered(before, after):
            if not _counts(old, new):
                self.refs.discard(new.ref)
                del self._idle_changes[new.ref]
            elif idle:
                self._idle_changes[new.ref] += 1
                if self._idle_changes[new.ref] > 1:
                    self.refs.add(new.ref)

    def doubtful(self, before: Screen, after: Screen) -> set[str]:
        """When nothing changed but numbers that have never been watched: their refs."""
        altered = [(old, new) for old, new in _altered(before, after) if new.ref not in self.refs]
        if before.by_ref.keys() != after.by_ref.keys() or not all(_counts(*pair) for pair in altered):
            return set()
        return {new.ref for _, new in altered} - self._steady

    def watched(self, refs: set[str], before: Screen, after: Screen) -> None:
        moved = {new.ref for old, new in _altered(before, after) if _counts(old, new)}
        self.refs |= refs & moved
        self._steady |= refs - moved


def _altered(before: Screen, after: Screen) -> list[tuple[Element, Element]]:
    pairs = ((before.by_ref.get(element.ref), element) for element in after.elements)
    return [(old, new) for old, new in pairs if old and _said(old) != _said(new)]


def _said(element: Element) -> object:
    return element.name, element.value, element.states - {"focused", "offscreen", "ticking"}


def _counts(old: Element, new: Element) -> bool:
    return not new.is_control and _NUMBERS.sub("", old.name) == _NUMBERS.sub("", new.name)
