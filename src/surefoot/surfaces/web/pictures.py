"""Screenshots with secrets painted over. The page itself is never touched."""

from __future__ import annotations

import io
import textwrap
from collections.abc import Iterable

from surefoot.core.screen import Box

_PAINT = "#333333"
_MARGIN = 2


def paint_over(png: bytes, boxes: Iterable[Box], viewport: Box) -> bytes:
    boxes = list(boxes)
    if not boxes:
        return png
    from PIL import Image, ImageDraw

    image = Image.open(io.BytesIO(png)).convert("RGB")
    scale = image.width / viewport.width
    draw = ImageDraw.Draw(image)
    for x, y, width, height in boxes:
        corners = (x - _MARGIN, y - _MARGIN, x + width + _MARGIN, y + height + _MARGIN)
        draw.rectangle([scale * corner for corner in corners], fill=_PAINT)
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=1)
    return output.getvalue()


def draw_dialog(message: str) -> bytes:
    """A stand-in, since the browser takes no screenshot while a native dialog is open."""
    from PIL import Image, ImageDraw

    image = Image.new("RGB", (640, 240), "#dddddd")
    text = "\n".join(["The browser is showing a dialog:", "", *textwrap.wrap(message, 60)[:7]])
    ImageDraw.Draw(image).multiline_text((24, 24), text, fill="black", font_size=18)
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()
