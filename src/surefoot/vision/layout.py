"""From the pixels of a region with no tree to its text, buttons, fields and toggles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from surefoot.core.screen import Box, Role, State
from surefoot.vision import ocr
from surefoot.vision.change import Pixels
from surefoot.vision.coordinates import grown, overlap
from surefoot.vision.pixels import (
    area,
    background,
    between,
    bounds,
    crop,
    edges,
    encloses,
    extent,
    ink,
    runs,
    shifted,
)
from surefoot.vision.shapes import Mark, find_shapes, is_plain, rub_out_tall_carets
from surefoot.vision.writing import count_bullets, find_writing, is_faint

BULLET = "•"
_LEGIBLE = 0.5
_COLUMN_GAP = 1.1  # in heights of the line: words farther apart than this are separate labels
_MENU_GAP = 1.4  # in widths of a letter
_TALLEST_LINE = 5  # a plate this many times as high as its text is a panel
_MOST_LINES = 400
_BAND = 25  # rows around a change


class Piece(NamedTuple):
    """Something that was read. Boxes are in the region's pixels."""

    role: Role
    name: str
    box: Box
    value: str | None = None
    states: frozenset[State] = frozenset()
    print: Pixels | None = None  # the pixels of its value, or else of its name
    doubtful: bool = False  # faint text may be a value after all, and one bullet may be a dot


class _Plate(NamedTuple):
    box: Box
    writing: Box | None
    plain: bool


class Layout(NamedTuple):
    pixels: Pixels
    lines: list[Box]
    pieces: list[Piece]  # in reading order


def read_layout(original: Pixels, earlier: Layout | None = None) -> Layout:
    """An `earlier` reading of the same region spares work, and says which plates are fields."""
    if earlier and earlier.pixels.shape != original.shape:
        earlier = None
    if earlier and np.array_equal(earlier.pixels, original):
        return earlier
    pixels = original.copy()
    boxes, marks = find_shapes(pixels)
    if rub_out_tall_carets(pixels, boxes):
        boxes, marks = find_shapes(pixels)
    fields = [each.box for each in earlier.pieces if each.role == "textbox"] if earlier else []
    lines = _find_lines(original, earlier)[:_MOST_LINES]
    plates = list(_plates(pixels, boxes, lines, marks, fields))
    marks = [mark for mark in marks if not any(encloses(plate.box, mark.box) for plate in plates)]
    taken = [grown(plate.box, 3) for plate in plates] + [grown(mark.box, 1) for mark in marks]
    read = (_text(pixels, part) for line in lines for part in _parts(pixels, line, taken))
    texts = [piece for piece in read if piece and any(map(str.isalnum, piece.name))]
    toggles = [toggle for mark in marks if (toggle := _toggle(mark, texts))]
    texts = [each for each in texts if not any(encloses(toggle.box, each.box) for toggle in toggles)]
    beside = [_label_beside(plate.box, texts, [each.box for each in plates]) for plate in plates]
    free = [text for text in texts if not any(text is label for label in beside)]
    controls = (
        _control(pixels, plate, label or _label_above(plate.box, free), _is_known(plate.box, fields))
        for plate, label in zip(plates, beside, strict=True)
    )
    return Layout(original, lines, _in_reading_order([*texts, *toggles, *filter(None, controls)]))


def _find_lines(pixels: Pixels, earlier: Layout | None) -> list[Box]:
    """Detection is most of the cost, so only the bands that changed are searched again."""
    if earlier is None:
        return ocr.find_lines(pixels) if ink(pixels).any() else []
    stale = (
        np.convolve((pixels != earlier.pixels).any(axis=(1, 2)), np.ones(_BAND), "same")[: len(pixels)] > 0
    )
    kept = list(earlier.lines)
    while cut := [line for line in kept if stale[int(line.y) : int(edges(line)[3])].any()]:
        for line in cut:
            stale[max(int(line.y) - 4, 0) : int(edges(line)[3]) + 4] = True
            kept.remove(line)
    bands = [between(0, top, pixels.shape[1], bottom) for top, bottom in runs(stale)]
    return kept + [shifted(line, band) for band in bands for line in ocr.find_lines(crop(pixels, band))]


def _is_known(box: Box, fields: Sequence[Box]) -> bool:
    return any(area(overlap(box, each)) > 0.7 * max(area(box), area(each)) for each in fields)


def _plates(
    pixels: Pixels, boxes: list[Box], lines: list[Box], marks: list[Mark], fields: Sequence[Box]
) -> Iterator[_Plate]:
    """Those that hold one label at most: not the holes in letters, and not panels."""

    def is_hole(box: Box) -> bool:
        return any(
            encloses(line, box) and box.height < 0.8 * line.height and box.width < line.height
            for line in lines
        )

    boxes = [box for box in boxes if not is_hole(box) and area(box) < 0.9 * area(extent(pixels))]
    for box in boxes:
        inner = [each for each in (*boxes, *(mark.box for mark in marks)) if area(each) < area(box)]
        is_field = _is_known(box, fields)
        if not is_field and any(encloses(box, each) for each in inner):
            continue
        writing = find_writing(pixels, box)
        held = [line for line in lines if encloses(box, line)]
        stacked = any(one.center[1] > edges(other)[3] for one in held for other in held)
        is_panel = stacked or (writing is not None and box.height > _TALLEST_LINE * max(writing.height, 10))
        is_panel |= (
            box.y < box.height / 4 and box.width > 0.95 * pixels.shape[1] > 8 * box.height
        )  # a menu bar
        # A character such as 国 is a plate too, but one that its strokes fill.
        is_character = box.width < 1.3 * box.height and area(writing) > 0.45 * area(box)
        if is_field or not (is_panel or is_character):
            yield _Plate(box, writing, is_plain(background(crop(pixels, box))))


def _parts(pixels: Pixels, line: Box, taken: Sequence[Box]) -> Iterator[Box]:
    """The detector runs neighbouring labels together, so a line is cut at controls and at wide gaps."""
    free = np.ones(int(line.width), bool)
    for box in taken:
        if (shared := overlap(line, box)) is None:
            continue
        left, top, right, bottom = edges(line)
        if shared.height > 0.5 * min(line.height, box.height):
            free[int(shared.x - left) : int(edges(shared)[2] - left)] = False
        elif box.center[1] > line.center[1]:
            line = between(left, top, right, shared.y)
        else:
            line = between(left, edges(shared)[3], right, bottom)
    for start, end in runs(free):
        stretch = Box(line.x + start, line.y, end - start, line.height)
        drawn = ink(crop(pixels, stretch))
        if (whole := bounds(drawn)) is None or whole.height < 4 or (whole.width < 4 and not free.all()):
            continue
        words: list[tuple[int, int]] = []
        strokes, widest = list(runs(np.asarray(drawn.any(axis=0)))), _COLUMN_GAP * whole.height
        if line.y < line.height:
            widest = min(widest, _gap_of_menu_bar(strokes) or widest)
        for left, right in strokes:
            joins = words and left - words[-1][1] <= widest
            words.append((words.pop()[0] if joins else left, right))
        yield from (shifted(between(left, whole.y, right, edges(whole)[3]), stretch) for left, right in words)


def _gap_of_menu_bar(strokes: Sequence[tuple[int, int]]) -> float | None:
    """A menu bar's words stand closer than other labels, but wider apart than a space of any font."""
    if not (pairs := list(pairwise(strokes))):
        return None
    gap = _MENU_GAP * median(after[0] - before[0] for before, after in pairs)
    return gap if sum(after[0] - before[1] > gap for before, after in pairs) > 1 else None


def _print(pixels: Pixels, writing: Box, within: Box | None = None) -> Pixels:
    framed = grown(writing, 2)
    return crop(pixels, overlap(framed, within or framed) or framed).copy()


def _text(pixels: Pixels, writing: Box, within: Box | None = None) -> Piece | None:
    printed = _print(pixels, writing, within)
    text, confidence = ocr.read_line(printed)
    return Piece("text", text, grown(writing, 2), print=printed) if text and confidence >= _LEGIBLE else None


def _toggle(mark: Mark, texts: Sequence[Piece]) -> Piece | None:
    left, top, right, bottom = edges(mark.box)
    for text in texts:
        if top <= text.box.center[1] <= bottom and -2 <= text.box.x - right <= 1.5 * mark.box.height:
            _, upper, end, lower = edges(text.box)
            box = between(left, min(top, upper), end, max(bottom, lower))
            states: frozenset[State] = frozenset({"checked"} if mark.checked else ())
            return Piece(mark.role, text.name, box, states=states, print=text.print)
    return None


def _label_beside(plate: Box, texts: Sequence[Piece], plates: Sequence[Box]) -> Piece | None:
    """The nearest text to the left, with no other control between."""
    left, top, _, bottom = edges(plate)
    beside = [
        each for each in texts if top <= each.box.center[1] <= bottom and edges(each.box)[2] <= left + 4
    ]
    if nearest := max(beside, key=lambda each: each.box.x, default=None):
        way = between(edges(nearest.box)[2], top, left, bottom)
        if way.width <= 16 * nearest.box.height and not any(overlap(way, each) for each in plates):
            return nearest
    return None


def _label_above(plate: Box, texts: Sequence[Piece]) -> Piece | None:
    left, top, right, _ = edges(plate)
    above = [
        each
        for each in texts
        if -4 <= top - edges(each.box)[3] <= 1.2 * each.box.height
        and abs(each.box.x - left) <= each.box.height
        and edges(each.box)[2] <= right + each.box.height
    ]
    return above[0] if above else None


def _control(pixels: Pixels, plate: _Plate, label: Piece | None, was_field: bool) -> Piece | None:
    box, writing = plate.box, plate.writing
    name = label.name.rstrip(":： *") if label else ""
    may_be_field = was_field or (plate.plain and box.width >= 2 * box.height)
    if writing is None:
        is_field = may_be_field and (was_field or label or 4 * box.height <= box.width < 40 * box.height)
        return Piece("textbox", name, box, "") if is_field else None
    before, after = writing.x - box.x, edges(box)[2] - edges(writing)[2]
    text = _text(pixels, writing, box)
    if not was_field and abs(before - after) <= 4 + 0.15 * (before + after):
        return text and text._replace(role="button", box=box)
    printed = _print(pixels, writing, box)
    if may_be_field and text and is_faint(printed):
        return Piece("textbox", name or text.name, box, "", doubtful=True)
    if not was_field and not (may_be_field and label):
        return text
    if bullets := count_bullets(printed, text.name if text else ""):
        return Piece(
            "textbox",
            name,
            box,
            BULLET * bullets,
            frozenset({"password"} if bullets > 1 else ()),
            doubtful=bullets == 1,
        )
    value = _lines(pixels, writing, box) or (text.name if text else "…")
    return Piece("textbox", name, box, value, print=printed)


def _lines(pixels: Pixels, writing: Box, plate: Box) -> str:
    """The text of a field that has several lines."""
    rows = runs(np.asarray(ink(crop(pixels, plate)).any(axis=1)))
    rows = [(top, bottom) for top, bottom in rows if bottom - top >= 8]
    if len(rows) < 2 or writing.height < 24:
        return ""
    boxes = (Box(writing.x, plate.y + top, writing.width, bottom - top) for top, bottom in rows)
    return "\n".join(line.name for box in boxes if (line := _text(pixels, box, plate)))


def _in_reading_order(pieces: list[Piece]) -> list[Piece]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda each: each.box.center[1]):
        first = rows[-1][0].box if rows else None
        if first and piece.box.center[1] - first.center[1] < min(piece.box.height, first.height) / 2:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [piece for row in rows for piece in sorted(row, key=lambda each: each.box.x)]
