"""What a word processor's tree needs: the text of a document, and LibreOffice's widgets in their places."""

from __future__ import annotations

import asyncio

from surefoot.surfaces.desktop.linux import vocabulary as atspi
from surefoot.surfaces.desktop.linux.bus import ACCESSIBLE, ATSPI, COMPONENT, Bus
from surefoot.surfaces.desktop.system import Node

_MOST_PARTS = 400  # of one table or document


class Office:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._is_gtk: dict[str, bool] = {}

    async def read_document(self, node: Node) -> None:
        """It is one field, which holds the paragraphs in view, and has the focus when one of them has."""

        async def lines(ref: str) -> list[str]:
            state = self._bus.call(ref, ACCESSIBLE, "GetState")
            text = self._bus.call(ref, ATSPI + "Text", "GetText", "ii", 0, -1)
            count = await self._bus.get(ref, "Accessible", "ChildCount") or 0
            if atspi.bits_of(await state) & atspi.FOCUSED:
                node.states.add("focused")
            asked = [
                self._bus.call(ref, ACCESSIBLE, "GetChildAtIndex", "i", index)
                for index in range(min(count, _MOST_PARTS))
            ]
            parts = atspi.refs_of([each for each in await asyncio.gather(*asked) if each])
            inner = [line for some in await asyncio.gather(*map(lines, parts)) for line in some]
            return inner if (own := await text) is None else [own, *inner]

        node.text = "\n".join(await lines(node.ref))

    async def align(self, root: Node, holder: Node) -> None:
        """LibreOffice places its own widgets as if its GTK menu bar took no room, and GTK's ones rightly.

        Its root pane fills the GTK container that holds it, so the two boxes tell by how much.
        """
        asked = [self._bus.call(ref, COMPONENT, "GetExtents", "u", 0) for ref in (root.ref, holder.ref)]
        boxes = list(filter(None, map(atspi.box_of, await asyncio.gather(*asked))))
        if len(boxes) == 2 and boxes[0] != boxes[1] and boxes[0][2:] == boxes[1][2:]:
            await self._move(root, boxes[1].x - boxes[0].x, boxes[1].y - boxes[0].y)

    async def _move(self, node: Node, across: float, down: float) -> None:
        if node.ref not in self._is_gtk:
            attributes = await self._bus.call(node.ref, ACCESSIBLE, "GetAttributes")
            self._is_gtk[node.ref] = "toolkit" in (attributes or {})
        if self._is_gtk[node.ref]:
            return
        for each in node.walk() if node.kind == "sheet" else (node,):
            each.box = each.box and each.box._replace(x=each.box.x + across, y=each.box.y + down)
        if node.kind != "sheet":
            shown = (child for child in node.children if "hidden" not in child.states)
            await asyncio.gather(*[self._move(child, across, down) for child in shown])
