"""Controls apart from their words: the plates of buttons and fields, and the marks of toggles."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np

from surefoot.core.screen import Box
from surefoot.vision.change import Mask, Pixels
from surefoot.vision.coordinates import grown
from surefoot.vision.pixels import area, background, bounds, contrast, crop, encloses, runs

_EDGE = 8  # a gradient changes by less than this from one pixel to the next
_EDGE_IN_NOISE = 32
_LEAST_HEIGHT = 12
_MARK_SIDES = range(9, 65)
_RECTANGULAR, _ROUND = 0.88, 0.7  # shares of its bounding box that an outline encloses
_CONVEX = 0.92
_TINT = 24
_MARKED = 60


class Mark(NamedTuple):
    box: Box
    role: Literal["checkbox", "radio"]
    checked: bool


def is_plain(colour: Pixels) -> bool:
    """White, grey or black. Fields are; the bars of a chart and banners are not."""
    return int(colour.max()) - int(colour.min()) <= _TINT


def find_shapes(pixels: Pixels) -> tuple[list[Box], list[Mark]]:
    """The insides of evenly coloured rectangles, and whatever is drawn like a checkbox or a radio button."""
    import cv2

    outlines, family = cv2.findContours(
        _edges(pixels).astype(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE
    )
    plates, marks = [], []
    for outline, (*_, parent) in zip(outlines, family[0] if outlines else (), strict=True):
        x, y, width, height = cv2.boundingRect(outline)
        fullness = cv2.contourArea(outline) / max((width - 1) * (height - 1), 1)
        if parent >= 0:  # a hole in the edges, and so a flat region
            if fullness >= _RECTANGULAR and min(width, height) >= _LEAST_HEIGHT:
                plates.append(Box(x + 1, y + 1, width - 2, height - 2))
        elif height in _MARK_SIDES and abs(width - height) <= 1 + height // 10 and fullness >= _ROUND:
            role: Literal["checkbox", "radio"] = "checkbox" if fullness >= _RECTANGULAR else "radio"
            is_convex = cv2.contourArea(outline) >= _CONVEX * cv2.contourArea(cv2.convexHull(outline))
            if mark := is_convex and _mark(pixels, Box(x, y, width - 1, height - 1), role):
                marks.append(mark)
    return [each for each in plates if not any(_is_within(each, mark.box) for mark in marks)], marks


def _edges(pixels: Pixels) -> Mask:
    steps = np.zeros(pixels.shape[:2], np.int16)
    steps[:, 1:] = contrast(pixels[:, 1:], pixels[:, :-1])
    steps[1:] = np.maximum(steps[1:], contrast(pixels[1:], pixels[:-1]))
    # A phone's screenshots come as JPEG, which surrounds every real edge with faint ones.
    strong = steps > _EDGE_IN_NOISE
    is_noisy = np.count_nonzero(steps > 1) > 2 * np.count_nonzero(strong)
    return strong if is_noisy else steps > _EDGE


def rub_out_tall_carets(pixels: Pixels, plates: list[Box]) -> bool:
    """Some carets are as high as their field, and cut it in two. Its border runs on past them."""
    found = False
    for plate in plates:
        x, y, height = int(plate.x), int(plate.y), int(plate.height)
        paper, reach = background(crop(pixels, plate)), 3 + height // 8
        if x < reach + 3 or y < 2:
            continue
        strip, border = pixels[y + 1 : y + height - 1, x - reach : x], pixels[y - 2, x - reach - 3 : x + 3]
        bar = np.flatnonzero((contrast(strip, paper) > 2 * _MARKED).all(axis=0))
        if not bar.size or bar[0] == 0 or contrast(pixels[y, x - reach + bar[0] - 1], paper) > _EDGE:
            continue
        runs_on = contrast(border[0], border[-1]) <= _EDGE < contrast(border[-1], paper)
        if runs_on and contrast(strip[0, bar[0]], border[-1]) > _MARKED:
            column = pixels[y - 1 : y + height + 1, x - reach + bar[0] : x]
            column[:] = pixels[y - 1 : y + height + 1, x + 1 : x + 2]
            found = True
    return found


def _is_within(plate: Box, mark: Box) -> bool:
    return encloses(mark, plate) and area(plate) <= area(mark)


def _mark(pixels: Pixels, box: Box, role: Literal["checkbox", "radio"]) -> Mark | None:
    """A letter has no space around it, a chart's legend is tinted, and an icon is not blank or ticked."""
    gap = max(box.height // 4, 3)
    before, after = (
        crop(pixels, box._replace(x=x, width=gap)) for x in (box.x - gap - 1, box.x + box.width + 1)
    )
    if not after.size or any(
        side.size and contrast(side, background(side)).max() > _MARKED for side in (before, after)
    ):
        return None
    inside = crop(pixels, grown(box, -max(round(box.height * (0.16 if role == "checkbox" else 0.24)), 2)))
    corner = inside[0, 0]
    drawn = contrast(inside, corner) > _MARKED
    if not drawn.any():
        is_hollow = contrast(crop(pixels, box), corner).max() > _EDGE and is_plain(corner)
        is_solid = contrast(corner, background(after)) > 2 * _MARKED
        return Mark(box, role, False) if is_hollow and not is_solid else None
    return Mark(box, role, True) if _is_blot(drawn) or (role == "checkbox" and _is_tick(drawn)) else None


def _is_blot(drawn: Mask) -> bool:
    box = bounds(drawn)
    if box is None or not drawn[drawn.shape[0] // 2, drawn.shape[1] // 2] or 5 * drawn.sum() < drawn.size:
        return False
    return abs(box.width - box.height) <= 2 and bool(drawn.sum() >= 0.65 * area(box))


def _is_tick(drawn: Mask) -> bool:
    rows = drawn[drawn.any(axis=1)]
    top, bottom = (np.flatnonzero(row).mean() / drawn.shape[1] for row in (rows[0], rows[-1]))
    return bool(top > 0.6 > bottom and len(runs(rows[0])) == 1 and len(runs(rows[-1])) == 1)
