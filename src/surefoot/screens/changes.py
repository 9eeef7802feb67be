"""How one screen differs from the one before."""

from __future__ import annotations

import re
from collections.abc import Hashable

from surefoot.core.action import Change
from surefoot.core.screen import Element, Screen

# These come and go with scrolling and pointing, whatever the app does.
_INCIDENTAL = frozenset({"focused", "offscreen", "highlighted", "ticking"})
_TIME = re.compile(r"\d{1,2}:\d\d(?::\d\d)?")


def content(element: Element) -> Hashable:
    """What an element tells a person, wherever it is and whichever node draws it."""
    return element.role, element.name, element.value, element.states - _INCIDENTAL


def change_between(before: Screen, after: Screen) -> Change:
    if after.elements is before.elements and after.url == before.url:
        return Change()
    old, new = before.by_ref, after.by_ref
    appeared, altered = [], []
    for element in [each for each in after.elements if old.get(each.ref) is not each]:
        earlier = old.get(element.ref)
        if "ticking" in element.states:
            continue
        if earlier is None:
            appeared.append(element)
        elif content(earlier) != content(element) and not _is_clock(earlier, element):
            altered.append((earlier, element))
    vanished = [each for each in before.elements if each.ref not in new and "ticking" not in each.states]
    replaced = bool(old) and len(vanished) == len(old)
    moved_on = replaced or after.url.removesuffix("#") != before.url.removesuffix("#")
    return Change(tuple(appeared), tuple(vanished), tuple(altered), navigated=moved_on)


def _is_clock(before: Element, after: Element) -> bool:
    """For surfaces that cannot tell what changes by itself: a line in which only the time of day moved."""
    return (
        not after.is_control
        and before.name != after.name
        and _TIME.sub("", before.name) == _TIME.sub("", after.name) != after.name
    )
