"""Menu toggles that only pixels show: some apps draw a tick box beside an item and tell the tree nothing."""

from __future__ import annotations

import numpy as np

from surefoot.core.screen import Box
from surefoot.surfaces.desktop.camera import Frame
from surefoot.surfaces.desktop.system import Tree
from surefoot.vision.change import Mask

_INK = 14  # of 255, from the menu's background
_SIDES = (10, 20)  # the least and the most of a tick box, at scale 1
_GUTTER = 32


class Ticks:
    def __init__(self) -> None:
        self._known: dict[str, bool] = {}  # as last seen
        self._sides: set[int] = set()  # of empty boxes, which no icon resembles

    def __contains__(self, ref: str) -> bool:
        return ref in self._known

    def forget(self, ref: str | None = None) -> None:
        self._known = {} if ref is None else {key: on for key, on in self._known.items() if key != ref}

    def apply(self, tree: Tree, frame: Frame) -> None:
        """Turn such items into checkboxes. The tree's own word, where it gives any, stands."""
        menus = [node for node in tree.root.walk() if node.kind in ("item", "menu")]
        items = [
            item for menu in menus for item in menu.children if item.kind == "item" and not item.children
        ]
        drawn = [(item, _tick_box(frame, item.box, tree.scale)) for item in items if item.box]
        self._sides.update(found[0] for _, found in drawn if found and not found[1])
        for item, found in drawn:
            if found and found[0] in self._sides:
                self._known[item.ref] = found[1]
        for item in items:
            if item.ref in self._known:
                item.kind = "checkbox"
                if self._known[item.ref]:
                    item.states.add("checked")


def _tick_box(frame: Frame, item: Box, scale: float) -> tuple[int, bool] | None:
    """The side of the square at the start of the item, and whether anything is drawn in it."""
    pixels = frame.crop(Box(item.x + scale, item.y + 2 * scale, _GUTTER * scale, item.height - 4 * scale))
    if min(pixels.shape[:2]) < _SIDES[0]:
        return None
    scale /= frame.transformer.screenshot.scale
    colours = pixels[..., :3].astype(np.int16)
    ink = np.abs(colours - colours[0, 2]).max(axis=2) > _INK
    if (square := _first_shape(ink)) is None:
        return None
    shape = ink[square]
    height, width = shape.shape
    corner = round(3 * scale)
    if abs(height - width) > scale or not _SIDES[0] * scale <= width <= _SIDES[1] * scale:
        return None
    edges = (shape[0], shape[-1], shape[:, 0], shape[:, -1])
    if not all(edge[corner:-corner].all() for edge in edges):
        return None
    inside = colours[square][corner:-corner, corner:-corner]
    return width, bool(np.ptp(inside, axis=(0, 1)).max() > 3 * _INK)


def _first_shape(ink: Mask) -> tuple[slice, slice] | None:
    used = np.atleast_1d(ink.any(axis=0))
    if not used.any():
        return None
    left = int(used.argmax())
    right = left + int(np.append(used[left:], False).argmin())
    rows = np.flatnonzero(ink[:, left:right].any(axis=1))
    return slice(rows[0], rows[-1] + 1), slice(left, right)
