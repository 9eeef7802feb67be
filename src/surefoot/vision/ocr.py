"""The OCR engine: where the lines of text are, and what one says. It runs on this machine."""

from __future__ import annotations

import os
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from surefoot.core.errors import SetupError
from surefoot.core.screen import Box
from surefoot.vision.change import Pixels
from surefoot.vision.coordinates import overlap
from surefoot.vision.extra import INSTALL
from surefoot.vision.pixels import background, between, contrast, extent, resized

_LONGEST_SIDE = 1920
_STRIDE = 32  # the detector takes multiples of this, and would stretch anything else
_SURE = 0.85


class Reading(NamedTuple):
    text: str
    confidence: float


@cache
def _engine() -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    try:
        from rapidocr import RapidOCR
    except ImportError as error:
        raise SetupError(f"OCR cannot be loaded ({error}); run: {INSTALL}") from None
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            # The defaults suit photographs: they enlarge a small window, and pad every word to a long line.
            "Det.limit_type": "max",
            "Det.limit_side_len": _LONGEST_SIDE,
            "Rec.rec_img_shape": [3, 48, 96],
            "EngineConfig.onnxruntime.intra_op_num_threads": min(os.cpu_count() or 1, 4) // 2 or 1,
        }
    )


def _padded(pixels: Pixels, top: int, left: int, height: int, width: int) -> Pixels:
    sheet = np.empty((height, width, 3), np.uint8)
    sheet[:] = background(pixels)
    sheet[top : top + pixels.shape[0], left : left + pixels.shape[1]] = pixels
    return sheet


def find_lines(pixels: Pixels) -> list[Box]:
    height, width = (-(-side // _STRIDE) * _STRIDE for side in pixels.shape[:2])
    sheet = _padded(pixels, 0, 0, max(height, width // 8 + 1), width)
    found = _engine()(sheet[..., ::-1], use_det=True, use_rec=False).boxes
    corners = [] if found is None else np.rint(found).astype(int)
    boxes = (
        overlap(between(*each.min(0).tolist(), *each.max(0).tolist()), extent(pixels)) for each in corners
    )
    return [box for box in boxes if box]


def read_line(pixels: Pixels) -> Reading:
    """The pixels hold one line, with a rim of background."""
    return _read(pixels.tobytes(), pixels.shape[0], pixels.shape[1])


@lru_cache(maxsize=1024)
def _read(data: bytes, height: int, width: int) -> Reading:
    margin = max(height // 8, 1)
    pixels = np.frombuffer(data, np.uint8).reshape(height, width, 3)
    sheet = _padded(pixels, margin, 2 * margin, height + 2 * margin, width + 4 * margin)
    read = _engine()(resized(sheet, 48 / sheet.shape[0])[..., ::-1], use_det=False, use_rec=True)
    return Reading(read.txts[0].strip(), float(read.scores[0])) if read.txts else Reading("", 0.0)


def self_test() -> None:
    sample = Image.new("RGB", (110, 32), "white")
    ImageDraw.Draw(sample).text((8, 4), "Ready 42", "black", font_size=20)
    pixels = np.array(sample)
    if not find_lines(pixels) or read_line(pixels).text != "Ready 42":
        raise SetupError(f"OCR cannot read a sample; reinstall it: {INSTALL}")


def is_sure(pixels: Pixels) -> bool:
    """Whether the line reads the same, with confidence, once it is redrawn in black on white and wider."""
    strength = contrast(pixels, background(pixels)).astype(np.float32)
    grey = (255 - 255 * strength / max(float(strength.max()), 1)).astype(np.uint8)
    wider = np.repeat(np.repeat(grey, 4, axis=0), 5, axis=1)
    first, second = read_line(pixels), read_line(np.stack([wider] * 3, axis=2))
    agree = "".join(first.text.split()) == "".join(second.text.split())
    return agree and min(first.confidence, second.confidence) >= _SURE
