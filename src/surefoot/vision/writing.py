"""The marks inside a button or a field: which are its text, and which a caret or a password's dots."""

from __future__ import annotations

import numpy as np

from surefoot.core.screen import Box
from surefoot.vision.change import Mask, Pixels
from surefoot.vision.pixels import background, bounds, contrast, crop, edges, ink, runs, shifted

_FAINT = 155


def is_faint(printed: Pixels) -> bool:
    """As a placeholder is. The very darkest pixels may be a JPEG's overshoot."""
    strokes = contrast(printed, background(printed))[ink(printed)]
    return not strokes.size or bool(np.percentile(strokes, 95) < _FAINT)


def find_writing(pixels: Pixels, plate: Box) -> Box | None:
    """Where the plate's text is. Its rounded corners and its caret are rubbed out first."""
    import cv2

    inside = crop(pixels, plate)
    paper, drawn = background(inside), ink(inside)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(drawn.astype(np.uint8))
    for number, (x, y, width, height, size) in enumerate(stats[1:].tolist(), 1):
        right, below = plate.width - x - width, plate.height - y - height
        is_corner = min(x, right) <= 1 and min(y, below) <= 1 and min(x, right, y, below) == 0
        is_grip = max(right, below) <= 4 and y > plate.height / 2
        is_outline = width > 0.9 * plate.width and size < 0.3 * width * height + width
        if (is_corner and 2 * height <= plate.height + 1) or is_grip or is_outline:
            inside[labels == number], drawn[labels == number] = paper, False
    for left, right in _carets(drawn):
        inside[:, left:right], drawn[:, left:right] = paper, False
    found = bounds(drawn)
    return found and shifted(found, plate)


def _carets(drawn: Mask) -> list[tuple[int, int]]:
    """A thin bar at either end of the text, and taller than any letter."""
    heights, whole = drawn.sum(axis=0), bounds(drawn)
    if whole is None or heights.max() < max(whole.height, 0.45 * drawn.shape[0]):
        return []
    bars = [
        (left, right) for left, right in runs(heights == heights.max()) if right - left <= whole.height / 5
    ]
    if len(bars) != 1 or min(bars[0][0] - whole.x, edges(whole)[2] - bars[0][1]) > 2:
        return []
    letters = np.delete(drawn, np.s_[max(bars[0][0] - 1, 0) : bars[0][1] + 1], axis=1)
    if not letters.any():
        return bars
    is_taller = letters.sum(axis=0).max() < 0.85 * heights.max() and whole.height >= 0.6 * drawn.shape[0]
    # An "l" is tall and thin too, but it stands on the line.
    baseline = np.quantile([np.flatnonzero(column)[-1] for column in letters.T if column.any()], 0.6)
    return bars if is_taller and edges(whole)[3] - 1 > baseline else []


def count_bullets(printed: Pixels, text: str) -> int:
    """How many characters a masked field holds. OCR cannot count them, but they are evenly spaced."""
    if any(each.isalnum() and each not in "oO0x" for each in text):
        return 0
    drawn = contrast(printed, background(printed))
    blots, whole = runs(np.asarray((drawn > 0.6 * drawn.max()).any(axis=0))), bounds(ink(printed))
    widths = [right - left for left, right in blots]
    is_solid = drawn[drawn.shape[0] // 2, sum(blots[0]) // 2] > 0.5 * drawn.max()
    alike = whole is not None and max(widths) - min(widths) <= 2 and abs(widths[0] - whole.height) <= 3
    return len(blots) if alike and is_solid and "x" not in text else 0
