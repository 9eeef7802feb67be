"""Pictures as arrays, and the boxes in them."""

from __future__ import annotations

import io
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from surefoot.core.screen import Box
from surefoot.vision import change
from surefoot.vision.change import Mask, Pixels

_INK = 48  # how far from the background, in any channel, a pixel of a letter is
_PAINT = 0x33


class Fitted(NamedTuple):
    png: bytes
    across: float = 1  # the shares of its width and height that are not padding
    down: float = 1


def decode(png: bytes) -> Pixels:
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


def encode(pixels: Pixels) -> bytes:
    output = io.BytesIO()
    Image.fromarray(pixels).save(output, "PNG", compress_level=3)
    return output.getvalue()


def resized(pixels: Pixels, factor: float) -> Pixels:
    size = max(round(pixels.shape[1] * factor), 1), max(round(pixels.shape[0] * factor), 1)
    return np.array(Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC))


def fitted(png: bytes, least: int, most: int) -> Fitted:
    """A picture whose sides are within a service's limits: shrunk, and padded at the right and the foot."""
    size = Image.open(io.BytesIO(png)).size
    if least <= min(size) and max(size) <= most:
        return Fitted(png)
    pixels = resized(decode(png), min(most / max(size), 1))
    height, width = pixels.shape[:2]
    sheet = np.pad(pixels, ((0, max(least - height, 0)), (0, max(least - width, 0)), (0, 0)))
    return Fitted(encode(sheet), width / sheet.shape[1], height / sheet.shape[0])


def extent(pixels: Pixels) -> Box:
    return Box(0, 0, pixels.shape[1], pixels.shape[0])


def crop(pixels: Pixels, box: Box) -> Pixels:
    """A view of as much of the box as is in the picture."""
    return pixels[change.area(box)]


def paint_over(pixels: Pixels, boxes: Iterable[Box]) -> None:
    for box in boxes:
        crop(pixels, box)[:] = _PAINT


def background(pixels: Pixels) -> Pixels:
    """The colour at the rim."""
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    return np.asarray(np.median(rim, axis=0), np.uint8)


def contrast(pixels: Pixels, other: Pixels) -> NDArray[np.int16]:
    difference = np.abs(pixels.astype(np.int16) - other)
    red, green, blue = np.moveaxis(difference, -1, 0)
    return np.asarray(np.maximum(np.maximum(red, green), blue))


def ink(pixels: Pixels) -> Mask:
    return contrast(pixels, background(pixels)) > _INK


def runs(flags: Mask) -> list[tuple[int, int]]:
    """Where each stretch of true values starts and ends."""
    turns = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(turns[::2], turns[1::2], strict=True))


def bounds(mask: Mask) -> Box | None:
    rows, columns = (runs(np.asarray(mask.any(axis=axis))) for axis in (1, 0))
    return between(columns[0][0], rows[0][0], columns[-1][1], rows[-1][1]) if rows else None


def between(left: float, top: float, right: float, bottom: float) -> Box:
    return Box(left, top, right - left, bottom - top)


def edges(box: Box) -> tuple[float, float, float, float]:
    return box.x, box.y, box.x + box.width, box.y + box.height


def shifted(box: Box, origin: Box) -> Box:
    """A box of a crop, in the picture that `origin` was cut from."""
    return box._replace(x=box.x + origin.x, y=box.y + origin.y)


def area(box: Box | None) -> float:
    return box.width * box.height if box else 0.0


def distance(box: Box, point: tuple[float, float]) -> float:
    """Zero inside."""
    left, top, right, bottom = edges(box)
    x, y = point
    return float(np.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)))


def encloses(outer: Box, inner: Box) -> bool:
    """Whether the middle of one box is in the other."""
    return distance(outer, inner.center) == 0


def rescaled(box: Box, source: Box, target: Box) -> Box:
    """The same part of `target` as the box is of `source`."""
    across, down = target.width / source.width, target.height / source.height
    x, y = target.x + (box.x - source.x) * across, target.y + (box.y - source.y) * down
    return Box(x, y, box.width * across, box.height * down)
