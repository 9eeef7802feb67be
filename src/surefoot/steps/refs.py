"""The short refs, such as e12, by which a step can name what a caller was last shown."""

from __future__ import annotations

from surefoot.core.screen import Element, Screen
from surefoot.screens.rows import own_names

_Identity = tuple[str, str, str, tuple[str, ...]]


class Refs:
    """A ref is never given twice, so a stale one cannot come to mean another control."""

    def __init__(self) -> None:
        self._refs: dict[_Identity, str] = {}
        self._identities: dict[str, _Identity] = {}
        self._passwords: set[str] = set()
        self._given = 0

    def give(self, screen: Screen) -> dict[str, str]:
        """A ref for each element in sight, by the surface's own. A ref lapses once its element is gone."""
        known = self._refs
        # What a dialog covers for a while is still the same control when the dialog has closed.
        unseen = {each.ref for each in screen.elements if not each.in_sight}
        self._refs = {identity: ref for identity, ref in known.items() if identity[0] in unseen}
        for element in screen.elements:
            if element.in_sight:
                identity = _identity(element, screen)
                self._given += identity not in known
                self._refs[identity] = known.get(identity, f"e{self._given}")
                if "password" in element.states:
                    self._passwords.add(self._refs[identity])
        self._identities = {ref: identity for identity, ref in self._refs.items()}
        return {identity[0]: ref for identity, ref in self._refs.items()}

    def is_password(self, ref: str) -> bool:
        """Even if the ref has lapsed, since a text that is meant for it is a password all the same."""
        return ref in self._passwords

    def find(self, ref: str, screen: Screen) -> Element | None:
        identity = self._identities.get(ref)
        element = screen.by_ref.get(identity[0]) if identity else None
        return element if element and _identity(element, screen) == identity else None


def _identity(element: Element, screen: Screen) -> _Identity:
    """A list may draw another record with the same nodes, so the row's name is part of it."""
    row = element.group("row")
    record = (
        own_names(row, screen) if row and not any(each.takes_text for each in screen.members(row)) else ()
    )
    return element.ref, element.role, element.name, tuple(record)
