"""What OCR finds in dark zones, as Elements that keep their refs from one look to the next."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from surefoot.core.screen import BY_SIGHT, Box, Element, Role, Screen, State
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.safety.redaction import Redactor
from surefoot.screens.forms import agrees
from surefoot.vision import ocr
from surefoot.vision.change import Pixels
from surefoot.vision.coordinates import grown, holds, overlap
from surefoot.vision.dialogs import with_dialog
from surefoot.vision.layout import BULLET, Layout, Piece, read_layout
from surefoot.vision.misreading import UNREAD, is_part_of_secret, shows, without_near_secrets
from surefoot.vision.pixels import area, crop, encloses, extent, rescaled

_FIGURES = re.compile(r"\d+")


class Frame(NamedTuple):
    """A picture, and the viewport that it covers."""

    pixels: Pixels
    viewport: Box

    def in_picture(self, box: Box) -> Box:
        return rescaled(box, self.viewport, extent(self.pixels))

    def of(self, box: Box) -> Pixels:
        return crop(self.pixels, self.in_picture(box))


def differ_in_figures(one: Element, other: Element) -> bool:
    return one.name != other.name and _FIGURES.sub("0", one.name) == _FIGURES.sub("0", other.name)


class Reader:
    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor
        self._numbers = count(1)
        self._layouts: dict[str, Layout] = {}  # these two by the zone's ref
        self._seen: dict[str, list[tuple[Element, Piece]]] = {}
        self.typed: dict[str, str] = {}  # by the field's ref
        self.ticking: set[str] = set()
        self.focus = ""  # ref of the field that was last clicked or typed in, which is where a key goes

    def keep_only(self, zones: Sequence[Element]) -> None:
        for ref in self._layouts.keys() - {zone.ref for zone in zones}:
            del self._layouts[ref]
            for element, _ in self._seen.pop(ref, ()):
                self.typed.pop(element.ref, None)

    def read(self, zone: Element, frame: Frame, tree: Screen, above: Sequence[Element] = ()) -> list[Element]:
        """Without what the tree has already, such as a toolbar over a canvas, or a zone `above` it shows."""
        earlier, seen = list(self._seen.get(zone.ref, ())), []
        known = [
            each.box
            for each in tree.elements
            if each.box
            and each.in_sight
            and each.role not in ("canvas", "image")
            and 2 * area(each.box) < area(zone.box)
        ]
        layout = self._layouts[zone.ref] = self._layout(zone, frame)
        for piece, box in _placed(layout, zone):
            is_under = any(each.box and holds(each.box, box.center) for each in above)
            if not is_under and not any(encloses(each, box) for each in known):
                ref = _take_same(piece, earlier) or f"{BY_SIGHT}{next(self._numbers)}"
                seen.append((self._element(ref, piece, box, zone), piece))
        self._seen[zone.ref] = seen
        return self.last_read(zone)

    def last_read(self, zone: Element) -> list[Element]:
        return with_dialog([element for element, _ in self._seen[zone.ref]])

    def is_sure_of(self, element: Element) -> bool:
        """Whether it may be a witness: it reads the same a second way, or as what was typed there."""
        for known, piece in (pair for seen in self._seen.values() for pair in seen):
            if known.ref == element.ref and not piece.doubtful and known.value != UNREAD:
                was_typed = bool(known.value) and known.value == self.typed.get(known.ref)
                return was_typed or piece.print is None or ocr.is_sure(piece.print)
        return False

    def secret_boxes(self, zone: Element, frame: Frame) -> Iterator[Box]:
        redactor, secrets = self._redactor, self._redactor.values
        filled = [
            piece.box
            for element, piece in self._seen.get(zone.ref, ())
            if redactor.is_secret(self.typed.get(element.ref, ""))
        ]
        # A masked picture lacks some fields, so its layout is not remembered in place of the real one.
        layout = self._layout(zone, frame)
        self._layouts.setdefault(zone.ref, layout)
        for piece, box in _placed(layout, zone):
            is_hidden = piece.value and (
                _is_password(piece) or any(encloses(each, piece.box) for each in filled)
            )
            if is_hidden or any(
                redactor.is_secret(text)
                or without_near_secrets(text, secrets) != text
                or is_part_of_secret(text, secrets)
                for text in (piece.name, piece.value or "")
            ):
                yield grown(box, 1)

    def _layout(self, zone: Element, frame: Frame) -> Layout:
        assert zone.box
        return read_layout(frame.of(zone.box), self._layouts.get(zone.ref))

    def _element(self, ref: str, piece: Piece, box: Box, zone: Element) -> Element:
        states: set[State] = set(piece.states)
        if _is_password(piece):
            states.add("password")
        if ref == self.focus:
            states.add("focused")
        if ref in self.ticking:
            states.add("ticking")
        name = without_near_secrets(piece.name, self._redactor.values)
        value = piece.value and self._value(ref, piece)
        return Element(ref, _role(piece), name, value, box, frozenset(states), zone.groups, site=zone.site)

    def _value(self, ref: str, piece: Piece) -> str:
        read, typed = piece.value or "", self.typed.get(ref)
        if typed and read.strip(BULLET):
            is_full = (
                piece.print is not None and piece.print.shape[1] > piece.box.width - 1.5 * piece.box.height
            )
            if shows(read, typed, full=is_full):
                return typed
            if self._redactor.is_secret(typed):
                return UNREAD
        return without_near_secrets(read, self._redactor.values)


def _placed(layout: Layout, zone: Element) -> list[tuple[Piece, Box]]:
    """Each piece, with its box on the screen."""
    assert zone.box
    return [(each, rescaled(each.box, extent(layout.pixels), zone.box)) for each in layout.pieces]


def _is_password(piece: Piece) -> bool:
    return piece.role == "textbox" and (
        "password" in piece.states or mentions(piece.name, "labels", "password")
    )


def _role(piece: Piece) -> Role:
    """A banner is drawn like a button, and a flat "OK" like text."""
    if (
        piece.role == "button"
        and len(piece.name) > 12
        and (tone.is_success(piece.name) or tone.is_refusal(piece.name))
    ):
        return "text"
    is_answer = piece.role == "text" and len(piece.name) <= 8 and agrees(Element("", "button", piece.name))
    return "button" if is_answer and not tone.is_success(piece.name) else piece.role


def _take_same(piece: Piece, earlier: list[tuple[Element, Piece]]) -> str | None:
    """The ref of what stood in that place, or of the same words elsewhere."""
    alike = [at for at, (_, old) in enumerate(earlier) if old.role == piece.role]
    here = [at for at in alike if 2 * area(overlap(earlier[at][1].box, piece.box)) > area(earlier[at][1].box)]
    if piece.role != "text":  # another label in the same place is another control
        here = [at for at in here if _FIGURES.sub("", earlier[at][1].name) == _FIGURES.sub("", piece.name)]
    namesakes = [at for at in alike if earlier[at][1].name == piece.name != ""]
    found = [at for at in here if at in namesakes] or (namesakes if len(namesakes) == 1 else here)
    return earlier.pop(found[0])[0].ref if found else None
