"""Whether two frames differ in a way that a person would call a change.

Similarity over a whole screen cannot tell: a ticked box scores 0.9999, above an idle spinner. So the
changed regions are found first, what means nothing is dropped, and SSIM is applied to what is left.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from surefoot.core.screen import Box
from surefoot.vision.coordinates import grown

Pixels = NDArray[np.uint8]  # rows, columns, and three colours with or without a fourth byte
Mask = NDArray[np.bool_]

UNCHANGED = 0.995
_HOVER_TINT = 24  # of 255
_SSIM_WINDOW = 7
_MOST_SSIM_PIXELS = 40_000
_MOST_CELLS = 3_000  # with more, it is one big change, and its parts do not matter
# In pixels at scale 1:
_CELL = 4
_MARGIN = 8
_CARET_WIDTH = 2
_SHORTEST_CARET = 9
_RING_WIDTH = 4
_LARGEST_GLYPH = 24


class Region(NamedTuple):
    box: Box
    similarity: float  # SSIM of the box with a margin


def changes(before: Pixels, after: Pixels, scale: float = 1, ignored: Iterable[Box] = ()) -> list[Region]:
    """What changed, but for hover tints, carets, focus rings and the ignored boxes."""
    if before.shape != after.shape:
        return [Region(Box(0, 0, after.shape[1], after.shape[0]), 0.0)]
    found = []
    for box, mask in _groups(before, after, scale, ignored):
        if not _is_caret(mask, scale) and not _is_ring(mask, scale):
            crop = area(grown(box, _MARGIN * scale))
            found.append(Region(box, similarity(before[crop], after[crop])))
    return [region for region in found if region.similarity <= UNCHANGED]


def area(box: Box) -> tuple[slice, slice]:
    """A box as an index into a frame."""
    x, y, right, bottom = (max(0, round(at)) for at in (box.x, box.y, box.x + box.width, box.y + box.height))
    return slice(y, bottom), slice(x, right)


def is_blank(pixels: Pixels) -> bool:
    colours = pixels[::2, ::2, :3]
    return not colours.size or int(np.ptp(colours, axis=(0, 1)).max()) <= _HOVER_TINT


def similarity(one: Pixels, other: Pixels) -> float:
    """Mean SSIM over the colour channels, since red may turn into a green of the same brightness."""
    step = max(1, round((one.shape[0] * one.shape[1] / _MOST_SSIM_PIXELS) ** 0.5))
    x, y = (pixels[::step, ::step, :3].astype(np.float64) for pixels in (one, other))
    size = min(_SSIM_WINDOW, x.shape[0], x.shape[1])

    def mean(values: NDArray[np.float64]) -> NDArray[np.float64]:
        sums: NDArray[np.float64] = np.pad(values.cumsum(0).cumsum(1), ((1, 0), (1, 0), (0, 0)))
        return (
            sums[size:, size:] - sums[:-size, size:] - sums[size:, :-size] + sums[:-size, :-size]
        ) / size**2

    mean_x, mean_y = mean(x), mean(y)
    squares, product = mean_x**2 + mean_y**2, mean_x * mean_y
    low, high = (0.01 * 255) ** 2, (0.03 * 255) ** 2
    structure = (2 * (mean(x * y) - product) + high) / (mean(x * x + y * y) - squares + high)
    return float(((2 * product + low) / (squares + low) * structure).mean())


def _groups(
    before: Pixels, after: Pixels, scale: float, ignored: Iterable[Box]
) -> Iterator[tuple[Box, Mask]]:
    """Each cluster of pixels that differ by more than a tint."""
    rows = np.flatnonzero((_words(before) != _words(after)).any(axis=1))
    if not rows.size:
        return
    band = slice(rows[0], rows[-1] + 1)
    columns = np.flatnonzero((before[band] != after[band]).any(axis=0).any(axis=1))
    top, left = int(rows[0]), int(columns[0])
    old, new = (pixels[band, left : columns[-1] + 1] for pixels in (before, after))
    strong = np.maximum(old, new) - np.minimum(old, new) > _HOVER_TINT
    mask = strong[..., 0] | strong[..., 1] | strong[..., 2]
    for box in ignored:
        mask[area(box._replace(x=box.x - left, y=box.y - top))] = False
    for ys, xs in _clusters(mask, round(_CELL * scale)):
        y, x = int(ys.min()), int(xs.min())
        own = np.zeros((ys.max() - y + 1, xs.max() - x + 1), np.bool_)
        own[ys - y, xs - x] = True
        yield Box(left + x, top + y, own.shape[1], own.shape[0]), own


def _words(pixels: Pixels) -> NDArray[np.uint32] | Pixels:
    """Rows of whole pixels where that is free, which compare four times as fast."""
    rows = pixels.reshape(pixels.shape[0], -1)
    return rows.view(np.uint32) if pixels.shape[2] == 4 and rows.flags.c_contiguous else rows


def _clusters(mask: Mask, cell: int) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Pixels belong together when their cells of a coarse grid touch."""
    ys, xs = np.nonzero(mask)
    stride = mask.shape[1] // cell + 2
    cells = ys // cell * stride + xs // cell
    left = set(np.flatnonzero(np.bincount(cells)).tolist())
    if len(left) > _MOST_CELLS:
        yield ys, xs
        return
    steps = [row * stride + column for row in (-1, 0, 1) for column in (-1, 0, 1)]
    while left:
        members = [left.pop()]
        for member in members:
            touching = left.intersection([member + step for step in steps])
            left -= touching
            members += touching
        inside = np.isin(cells, members)
        yield ys[inside], xs[inside]


def _is_caret(mask: Mask, scale: float) -> bool:
    """A plain upright bar; or a stray pixel."""
    height, width = mask.shape
    is_bar = height >= _SHORTEST_CARET * scale and width <= _CARET_WIDTH * scale and mask.mean() > 0.9
    return bool(is_bar or mask.size == 1)


def _is_ring(mask: Mask, scale: float) -> bool:
    """An outline that is too big for a letter: the focus has moved."""
    edge = round(_RING_WIDTH * scale)
    height, width = mask.shape
    if width <= _LARGEST_GLYPH * scale or 2 * edge < height <= 3 * edge:
        return False
    if height <= 2 * edge:
        return height <= _CARET_WIDTH * scale + 1 and bool(mask.all(axis=1).any())  # one side of it
    return not mask[edge:-edge, edge:-edge].any()
