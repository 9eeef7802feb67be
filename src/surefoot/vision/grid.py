"""Zooming in on a part of a picture, with or without a labelled grid over it."""

from __future__ import annotations

from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw

from surefoot.core.screen import Box
from surefoot.vision.change import Pixels
from surefoot.vision.coordinates import Point
from surefoot.vision.pixels import crop, encode, resized

SIDE = 8  # cells
CELLS = tuple(f"{column}{row}" for row in range(1, SIDE + 1) for column in ascii_uppercase[:SIDE])
_CELL_PIXELS = 80
_MARGIN = 32  # labels stand here, so that they hide nothing
_LINE_COLOUR = "#ff00ff"


def square_around(point: Point, side: float, picture: Box) -> Box:
    """In whole pixels, and moved or shrunk to lie within the picture."""
    side = max(round(min(side, picture.width, picture.height)), 1)
    x = min(max(round(point[0] - side / 2), 0), picture.width - side)
    y = min(max(round(point[1] - side / 2), 0), picture.height - side)
    return Box(x, y, side, side)


def _enlarged(pixels: Pixels, square: Box) -> Pixels:
    return resized(crop(pixels, square), SIDE * _CELL_PIXELS / square.width)


def zoomed(pixels: Pixels, square: Box) -> bytes:
    return encode(_enlarged(pixels, square))


def gridded(pixels: Pixels, square: Box) -> bytes:
    end = _MARGIN + SIDE * _CELL_PIXELS
    sheet = Image.new("RGB", (end + 1, end + 1), "white")
    sheet.paste(Image.fromarray(_enlarged(pixels, square)), (_MARGIN, _MARGIN))
    pen = ImageDraw.Draw(sheet)
    for number, at in enumerate(range(_MARGIN, end + 1, _CELL_PIXELS)):
        pen.line((at, _MARGIN, at, end), _LINE_COLOUR)
        pen.line((_MARGIN, at, end, at), _LINE_COLOUR)
        if number < SIDE:
            middle = at + _CELL_PIXELS / 2
            pen.text((middle, _MARGIN / 2), ascii_uppercase[number], "black", anchor="mm", font_size=22)
            pen.text((_MARGIN / 2, middle), str(number + 1), "black", anchor="mm", font_size=22)
    return encode(np.array(sheet))


def cell_box(cell: str, square: Box) -> Box:
    row, column = divmod(CELLS.index(cell), SIDE)
    side = square.width / SIDE
    return Box(square.x + column * side, square.y + row * side, side, side)
