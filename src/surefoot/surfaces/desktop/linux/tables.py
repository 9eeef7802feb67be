"""The part of a big table that is in view. Asking such a table for its children would freeze the app."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence

from surefoot.core.screen import Box
from surefoot.screens.sheets import ADDRESS
from surefoot.surfaces.desktop.linux import vocabulary as atspi
from surefoot.surfaces.desktop.linux.bus import ACCESSIBLE, ATSPI, COMPONENT, Bus, Reply
from surefoot.surfaces.desktop.system import Node
from surefoot.vision.coordinates import overlap

_TABLE = ATSPI + "Table"
_INSET = 4  # from the table's edge
_ALL_COLUMNS = 20  # a table with no more is read in its whole width
_MOST_COLUMNS = 1024
_LEAST_ROWS, _LEAST_CELLS = 60, 200


class Table:
    def __init__(self, bus: Bus, node: Node, *, in_window: bool) -> None:
        self._bus, self._ref, self._box = bus, node.ref, node.box or Box(0, 0, 0, 0)
        self._coordinates = int(in_window)

    async def _at(self, x: float, y: float) -> str | None:
        hit = await self._bus.call(
            self._ref, COMPONENT, "GetAccessibleAtPoint", "iiu", int(x), int(y), self._coordinates
        )
        return next(iter(atspi.refs_of(hit and [hit])), None)

    async def _middle(self) -> int:
        """The index of the child that is halfway down the view."""
        hit = await self._at(self._box.x + 2 * _INSET, self._box.center[1])
        return (hit and await self._bus.call(hit, ACCESSIBLE, "GetIndexInParent")) or 0

    async def _box_of(self, ref: str) -> Box | None:
        return atspi.box_of(await self._bus.call(ref, COMPONENT, "GetExtents", "u", self._coordinates))

    def _ask_for(self, row: int, column: int) -> Reply:
        return self._bus.call(self._ref, _TABLE, "GetAccessibleAt", "ii", row, column)

    async def items(self, count: int) -> list[str]:
        """Of a list."""
        indexes = _around(await self._middle(), _LEAST_CELLS, count)
        return await _refs(
            [self._bus.call(self._ref, ACCESSIBLE, "GetChildAtIndex", "i", at) for at in indexes]
        )

    async def cells(self, width: int) -> tuple[list[str], int]:
        """The headers and then the cells, row by row, and how many columns that is."""
        bus, ref = self._bus, self._ref
        middle = max(0, await bus.call(ref, _TABLE, "GetRowAtIndex", "i", await self._middle()) or 0)
        columns: Sequence[int] = range(min(width, _ALL_COLUMNS))
        if width > _ALL_COLUMNS:
            shown = await asyncio.gather(
                *[self._is_shown(middle, at) for at in range(min(width, _MOST_COLUMNS))]
            )
            columns = [at for at, is_shown in enumerate(shown) if is_shown] or columns
        height = await bus.get(ref, "Table", "NRows") or 0
        rows = _around(middle, max(_LEAST_ROWS, _LEAST_CELLS // len(columns)), height)
        asked = [bus.call(ref, _TABLE, "GetColumnHeader", "i", column) for column in columns]
        asked += [self._ask_for(row, column) for row in rows for column in columns]
        return await _refs(asked), len(columns)

    async def _is_shown(self, row: int, column: int) -> bool:
        boxes = [await self._box_of(ref) for ref in await _refs([self._ask_for(row, column)])]
        return any(box and overlap(box, self._box) for box in boxes)

    async def sheet(self) -> list[Node]:
        """Empty unless the cells are named by their addresses, as a spreadsheet's are."""
        rows, columns = await asyncio.gather(self._lines(down=True), self._lines(down=False))
        return await asyncio.gather(*[self._cell(row, column) for row in rows for column in columns])

    async def _lines(self, *, down: bool) -> list[tuple[str, Box]]:
        """The number of each row in view, or the letters of each column, with the box of one of its cells.

        Going from cell to cell skips what is hidden or filtered out. The far edges seldom have merged cells.
        """
        x, y, width, height = self._box
        at, end = (y, y + height) if down else (x, x + width)
        lines: dict[str, Box] = {}
        while at + _INSET < end:
            point = (x + width - _INSET, at + 1) if down else (at + 1, y + height - _INSET)
            if (hit := await self._at(*point)) is None:
                break
            name = self._bus.get(hit, "Accessible", "Name")
            box = await self._box_of(hit)
            if box is None or (address := ADDRESS.fullmatch((await name or "").rpartition(" ")[2])) is None:
                break
            lines[address[2 if down else 1]] = box
            at = max(at + _INSET, box.y + box.height if down else box.x + box.width)
        return list(lines.items())

    async def _cell(self, row: tuple[str, Box], column: tuple[str, Box]) -> Node:
        (number, down), (letters, across), bus = row, column, self._bus
        address, box = letters + number, Box(across.x, down.y, across.width, down.height)
        # The app makes a new object whenever it is asked for a cell, so the ref is made of the address.
        node = Node(f"{self._ref}:{address}", "cell", address, text="", box=box)
        for ref in await _refs([self._ask_for(int(number) - 1, _index_of(letters))]):
            node.text = await bus.call(ref, ATSPI + "Text", "GetText", "ii", 0, -1) or ""
            if node.text and (
                formula := (await bus.call(ref, ACCESSIBLE, "GetAttributes") or {}).get("Formula")
            ):
                # The bridge cuts it at the first colon or semicolon, and leaves that one's escape.
                node.description = "=" + formula.replace("\\", "") + ("…" if formula.endswith("\\") else "")
        return node


async def _refs(asked: Sequence[Reply]) -> list[str]:
    return atspi.refs_of([child for each in asked if (child := await each)])


def _around(middle: int, count: int, total: int) -> Sequence[int]:
    first = max(0, middle - count // 2)
    return range(first, min(total, first + count))


def _index_of(letters: str) -> int:
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(reversed(letters))) - 1
