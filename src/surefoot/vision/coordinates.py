"""The one place where points change their coordinate system.

physical    the desktop's pixels, or on macOS its points; monitors beside the primary may have negative ones
screenshot  the pixels of a picture of some part of the desktop, which may have been resized
window      what an app's toolkit reports, in a scale and from an origin of its own
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from surefoot.core.screen import Box

Point = tuple[float, float]
Space = Literal["physical", "screenshot", "window"]

_WIDEST_BORDER = 16  # in a toolkit's units
_ROUNDING = 2  # likewise


class Placement(NamedTuple):
    """Where a space lies: its point `origin` is the physical point `anchor`."""

    origin: Point = (0, 0)
    anchor: Point = (0, 0)
    scale: float = 1  # physical pixels in one of its units

    def to_physical(self, point: Point) -> Point:
        return (
            self.anchor[0] + (point[0] - self.origin[0]) * self.scale,
            self.anchor[1] + (point[1] - self.origin[1]) * self.scale,
        )

    def from_physical(self, point: Point) -> Point:
        return (
            self.origin[0] + (point[0] - self.anchor[0]) / self.scale,
            self.origin[1] + (point[1] - self.anchor[1]) / self.scale,
        )


PHYSICAL = Placement()


class Monitor(NamedTuple):
    physical: Box
    scale: float = 1


@dataclass(frozen=True)
class Transformer:
    screenshot: Placement = PHYSICAL
    window: Placement = PHYSICAL

    def box(self, box: Box, source: Space, target: Space) -> Box:
        placements = {"physical": PHYSICAL, "screenshot": self.screenshot, "window": self.window}
        old, new = placements[source], placements[target]
        ratio = old.scale / new.scale
        return Box(*new.from_physical(old.to_physical((box.x, box.y))), box.width * ratio, box.height * ratio)


def picture_of(region: Box, width: float) -> Placement:
    """The screenshot space of a picture, so many pixels wide, of a physical region."""
    return Placement((0, 0), (region.x, region.y), region.width / width)


def fit_window(reported: Box, outlines: Iterable[Box]) -> tuple[Placement, float]:
    """A toolkit's window space, and by how many pixels it misfits.

    Toolkits scale by themselves and do not say by how much, nor whether the box that they report for a
    window has its title bar or its shadow. So it is fitted to each physical outline that the window has.
    """
    fits = []
    for outline in outlines:
        ratio = outline.width / reported.width
        # A common scale with an even border around the content is likelier than an odd scale.
        # The border of a small window can add a quarter to the ratio.
        nearest = max(0.25, round(ratio * 4) / 4)
        rarity = _ROUNDING if nearest > 3 and nearest % 1 else 0
        for scale, penalty in ((nearest, rarity), (max(0.25, nearest - 0.25), 0), (ratio, _ROUNDING)):
            across = (outline.width - reported.width * scale) / 2
            down = (outline.height - reported.height * scale) / 2
            excess = max(0, -across - scale, across - _WIDEST_BORDER * scale)
            misfit = abs(across - down) + excess + abs(across) / 8 + penalty * scale
            anchor = outline.x + across, outline.y + down
            fits.append((Placement((reported.x, reported.y), anchor, scale), misfit))
    return min(fits, key=lambda fit: fit[1])


def holds(box: Box, point: Point) -> bool:
    return box.x <= point[0] < box.x + box.width and box.y <= point[1] < box.y + box.height


def overlap(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    width = min(one.x + one.width, other.x + other.width) - x
    height = min(one.y + one.height, other.y + other.height) - y
    return Box(x, y, width, height) if width > 0 and height > 0 else None


def around(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Box(x, y, right - x, bottom - y)


def grown(box: Box, margin: float) -> Box:
    return Box(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin)
