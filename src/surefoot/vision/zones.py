"""Dark zones: the parts of a screen that its tree cannot see into."""

from __future__ import annotations

from surefoot.core.screen import Element, Screen
from surefoot.vision.coordinates import overlap

_LEAST_SIDE = 16


def canvases(screen: Screen) -> list[Element]:
    return [each for each in screen.elements if each.role == "canvas"]


def dark_zones(screen: Screen) -> list[Element]:
    """Each with its box cut to the viewport. A surface that names none may mean the whole of it."""
    if screen.viewport is None:
        return []
    found = canvases(screen)
    if not found and "dark_zones" in screen.gaps:
        found = [Element(f"viewport of {screen.site}", "canvas", "", box=screen.viewport)]
    shown = (each._replace(box=overlap(each.box, screen.viewport)) for each in found if each.box)
    return [each for each in shown if each.in_sight and each.box and min(each.box[2:]) >= _LEAST_SIDE]


def is_blind(screen: Screen) -> bool:
    """The tree offers nothing to do, so the pixels are all there is."""
    return "dark_zones" in screen.gaps and not screen.usable
