"""Telling a clock or a running counter from a number that an action changed."""

from __future__ import annotations

import re
from collections import Counter
from time import monotonic

from surefoot.core.screen import Element, Screen

_NUMBERS = re.compile(r"\d+")
_AT_REST_SECONDS = 2.5  # then a count has ended, as a download's does


class Ticking:
    def __init__(self) -> None:
        self.refs: dict[str, float] = {}  # and when each was last seen to tick
        self._steady: set[str] = set()
        self._idle_changes: Counter[str] = Counter()

    def note(self, before: Screen, after: Screen, *, idle: bool) -> None:
        for old, new in _altered(before, after):
            self._idle_changes[new.ref] += idle
            if not _counts(old, new):
                self._forget(new.ref)
            elif new.ref in self.refs or self._idle_changes[new.ref] > 1:
                self.refs[new.ref] = monotonic()
        for ref in [ref for ref, at in self.refs.items() if monotonic() - at > _AT_REST_SECONDS]:
            self._forget(ref)

    def _forget(self, ref: str) -> None:
        self.refs.pop(ref, None)
        del self._idle_changes[ref]

    def doubtful(self, before: Screen, after: Screen) -> set[str]:
        """When nothing changed but numbers that have never been watched: their refs."""
        altered = [(old, new) for old, new in _altered(before, after) if new.ref not in self.refs]
        if before.by_ref.keys() != after.by_ref.keys() or not all(_counts(*pair) for pair in altered):
            return set()
        return {new.ref for _, new in altered} - self._steady

    def watched(self, refs: set[str], before: Screen, after: Screen) -> None:
        moved = {new.ref for old, new in _altered(before, after) if _counts(old, new)}
        self.refs |= dict.fromkeys(refs & moved, monotonic())
        self._steady |= refs - moved


def _altered(before: Screen, after: Screen) -> list[tuple[Element, Element]]:
    pairs = ((before.by_ref.get(element.ref), element) for element in after.elements)
    return [(old, new) for old, new in pairs if old and _said(old) != _said(new)]


def _said(element: Element) -> object:
    return element.name, element.value, element.states - {"focused", "offscreen", "ticking"}


def _counts(old: Element, new: Element) -> bool:
    return not new.is_control and _NUMBERS.sub("", old.name) == _NUMBERS.sub("", new.name)
