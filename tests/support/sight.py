"""For tests of vision: an app drawn on a canvas, and a stand-in for a model's eyesight."""

from pathlib import Path

import numpy as np
import pytest

KIOSK = (Path(__file__).parent / "kiosk.html").read_text("utf-8")
STAR, BIN = "#dd8800", "#cc2222"  # the kiosk's icons: 12 pixels wide, and 6 apart


@pytest.fixture
def kiosk(page, pages):
    """Gives the address of the app, with other markup after it. page.evaluate("state") is what it holds."""
    page.set_viewport_size({"width": 640, "height": 480})
    return lambda query="", after="": pages.add(KIOSK + after) + query


def middle_of(colour, picture):
    """Of the pixels that have this colour, or None."""
    rows, columns = np.nonzero((np.array(picture) == list(bytes.fromhex(colour[1:]))).all(axis=2))
    return (
        (float(columns.min() + columns.max() + 1) / 2, float(rows.min() + rows.max() + 1) / 2)
        if rows.size
        else None
    )


def rough_point(colour, picture, off):
    """In thousandths, and so many pixels off."""
    x, y = middle_of(colour, picture)
    return {"x": round(1000 * (x + off[0]) / picture.width), "y": round(1000 * (y + off[1]) / picture.height)}


def cell_of(colour, picture):
    """Read from the picture alone, by counting the grid's lines."""
    if (middle := middle_of(colour, picture)) is None:
        return {}
    is_line = (np.array(picture) == (255, 0, 255)).all(axis=2)
    column, row = (
        int((is_line.mean(axis=axis)[: int(at) + 1] > 0.5).sum()) for axis, at in enumerate(middle)
    )
    return {"cell": f"{chr(64 + column)}{row}"}


def short_sighted(colour, label, off):
    """A mind for a chat model's eyes that points `off` the thing of that colour, but can read a grid."""

    def mind(asked):
        picture = asked.pictures[-1]
        if "cell" in asked.wants:
            return cell_of(colour, picture)
        return {"point": {"label": label, **rough_point(colour, picture, off)}, "confidence": 0.9}

    return mind
