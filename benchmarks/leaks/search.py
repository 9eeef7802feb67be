"""Finding planted values in text and pictures. It shares no code with the redactor, and works the other way:
all text is decoded and stripped to letters and digits, and any ten in a row of a value are a find."""

import base64
import binascii
import html
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from urllib.parse import unquote

import numpy as np
from opencc import OpenCC
from PIL import Image

from .planted import VALUES

_RUN = 10
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]{12,}")
_PICTURE = re.compile(r"(?:iVBORw0KGg|[/_]9j[/_]|UklGR)[A-Za-z0-9+/_-]{100,}")  # PNG, JPEG or WebP
_simplified = OpenCC("t2s").convert


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", _simplified(text)).casefold()))


_PIECES = {
    bare[at : at + _RUN]: name
    for name, bare in ((name, _bare(value)) for name, value in VALUES.items())
    for at in range(max(len(bare) - _RUN, 0) + 1)
}


def _unescaped(text: str) -> str:
    for _ in range(3):
        text = re.sub(r"\\+u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text)
        text = html.unescape(unquote(re.sub(r"\\+[nrt]", " ", text)))
    return text.encode(errors="replace").decode()


def _from_base64(text: str) -> bytes:
    with suppress(binascii.Error):
        return base64.urlsafe_b64decode(text[: len(text) - (len(text) % 4 == 1)] + "==")
    return b""


def _readings(line: str) -> Iterator[str]:
    yield (plain := _unescaped(line))
    yield _unescaped(re.sub(r"<[^<>]*>", "", line))
    for run in _BASE64.findall(plain):
        yield from (_from_base64(run[shift:]).decode(errors="ignore") for shift in range(4))


@cache
def _ocr():
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False, "Det.limit_type": "max"})


@cache
def read_picture(content: bytes) -> str:
    pixels = np.array(Image.open(io.BytesIO(content)).convert("RGB"))
    return "\n".join(_ocr()(pixels[..., ::-1]).txts or ())


def in_text(text: str) -> Iterator[tuple[str, str]]:
    """The name of each value found, and the letters around it."""
    for reading in (each for line in text.splitlines() for each in _readings(line)):
        bare, shown = _bare(reading), -100
        for at, name in sorted((bare.find(piece), name) for piece, name in _PIECES.items()):
            if at > shown + 30 and at >= 0:
                shown = at
                yield name, bare[max(at - 20, 0) : at + 30]


def finds(content: bytes) -> Iterator[tuple[str, str, str]]:
    """Each is "text" or "picture", a value's name, and the letters around it."""
    if content.startswith(b"\x89PNG"):
        text, pictures = "", [content]
    else:
        text = content.decode(errors="replace")
        text, pictures = _PICTURE.sub("", text), map(_from_base64, _PICTURE.findall(text))
    yield from (("text", *found) for found in in_text(text))
    for picture in pictures:
        yield from (("picture", *found) for found in in_text(read_picture(picture)))
