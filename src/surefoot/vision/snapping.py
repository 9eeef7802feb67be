"""From a model's rough point to the element that it meant."""

from __future__ import annotations

from collections.abc import Iterable

from surefoot.core.action import Verb
from surefoot.core.screen import Element
from surefoot.language.meaning import terms
from surefoot.language.text import has_han
from surefoot.vision.coordinates import Point
from surefoot.vision.pixels import area, distance

_CLEARLY_NEARER = 6.0


def contradicts(label: str, name: str) -> bool:
    """Whether two names, in one script, have no word in common."""
    return (
        bool(terms(label) and terms(name))
        and has_han(label) == has_han(name)
        and not terms(label) & terms(name)
    )


def near(point: Point, label: str, verb: Verb, elements: Iterable[Element], reach: float) -> list[Element]:
    """What the point may mean, nearest first; one alone when that is clear.

    An element that bears the model's label beats a nearer one. Disabled controls take part, so that a point
    at one never slides to its neighbour.
    """
    found = [
        (distance(each.box, point), area(each.box), each)
        for each in elements
        if each.box and each.in_sight and _fits(each, label, verb) and distance(each.box, point) <= reach
    ]
    found.sort(key=lambda entry: (entry[0], not entry[2].is_control, entry[1]))
    named = [entry for entry in found if terms(entry[2].name) & terms(label)]
    exact = [entry for entry in named if terms(entry[2].name) == terms(label)]
    found = exact or named or found
    found = [entry for entry in found if entry[2].is_control] or found
    # A control that lies within another, as a row's button does, is the more particular.
    if found[1:] and (found[1][0] == 0 or found[1][0] - found[0][0] >= _CLEARLY_NEARER):
        del found[1:]
    return [element for _, _, element in found]


def _fits(element: Element, label: str, verb: Verb) -> bool:
    if verb is Verb.TYPE:
        return element.takes_text
    return element.is_control or (element.role != "canvas" and bool(terms(element.name) & terms(label)))
