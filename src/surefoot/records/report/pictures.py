"""A run's screenshots, inside the page for as long as there is room."""

from __future__ import annotations

from binascii import b2a_base64
from collections.abc import Sequence
from pathlib import Path

from surefoot.records.report.markup import Html, tag

MOST_BYTES = 12 << 20


class Gallery:
    def __init__(self, folder: Path, *, beside: bool) -> None:
        """Once it is full, a picture is linked: by name if the page is `beside` it."""
        self._folder = folder
        self._beside = beside
        self._room = MOST_BYTES

    def figure(self, name: str | None, caption: str, spot: Sequence[float] | None = None) -> Html | None:
        """`spot` is marked: x, y, width and height as fractions of the picture."""
        if name is None or not (file := self._folder / name).is_file():
            return None
        image = tag("img", src=self._source(file), alt=caption, loading="lazy")
        mark = None
        if spot:
            edges = zip(("left", "top", "width", "height"), spot, strict=True)
            mark = tag("i.mark", style=";".join(f"{edge}:{100 * share:.2f}%" for edge, share in edges))
        # A ticked box enlarges the picture, so that the page needs no script.
        zoom = tag("input", type="checkbox", aria_label="Enlarge")
        return tag(
            "figure", tag("label.shot", zoom, tag("span.frame", image, mark)), tag("figcaption", caption)
        )

    def _source(self, file: Path) -> str:
        if self._room <= 0:
            return file.name if self._beside else file.absolute().as_uri()
        png = file.read_bytes()
        self._room -= len(png)
        return Html(f"data:image/png;base64,{b2a_base64(png, newline=False).decode()}")
