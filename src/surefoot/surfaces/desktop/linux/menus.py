"""The items of shut menus: read once, since they are many, but with their ticks read every time."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from surefoot.surfaces.desktop.linux import vocabulary as atspi
from surefoot.surfaces.desktop.linux.bus import ACCESSIBLE, Bus, Reply
from surefoot.surfaces.desktop.system import Node

_MOST_ITEMS = 400
_POLLED_DEPTH = 2  # deeper menus do not show their ticks until they are open


class ShutMenus:
    def __init__(self, bus: Bus, ask: Callable[[str, str], Reply]) -> None:
        self._bus = bus
        self._ask = ask
        self.known: dict[str, list[Node]] = {}  # by what opens each
        self.toggles: set[str] = set()  # Qt tells a toggle from a command only while it is on
        self.suspects: set[str] = set()  # may have become one

    async def items(self, opener: str) -> list[Node]:
        if (items := self.known.get(opener)) is None:
            items = self.known[opener] = await self._shut_items(opener)
        return await self._with_ticks(items, 1)

    async def _shut_items(self, ref: str) -> list[Node]:
        found = await asyncio.gather(
            *map(
                self._shut_item,
                atspi.refs_of(await self._bus.call(ref, ACCESSIBLE, "GetChildren"))[:_MOST_ITEMS],
            )
        )
        return [item for some in found for item in some]

    async def _shut_item(self, ref: str) -> list[Node]:
        name, state = self._bus.get(ref, "Accessible", "Name"), self._bus.call(ref, ACCESSIBLE, "GetState")
        role = await self._bus.call(ref, ACCESSIBLE, "GetRole")
        kind, bits = atspi.KINDS.get(role), atspi.bits_of(await state)
        if kind in ("menu", "list") or (role == atspi.MENU and not await name):
            return await self._shut_items(ref)
        if kind not in ("item", "checkbox", "radio", "row", "cell") or not await name:
            return []
        if bits & (atspi.CHECKED | atspi.CHECKABLE):
            self.toggles.add(ref)
        item = Node(ref, kind, await name, states={"hidden"})
        if kind == "item":
            item.children = await self._shut_items(ref)
        return [item]

    async def _with_ticks(self, items: Sequence[Node], depth: int) -> list[Node]:
        polled = {
            item.ref: self._ask(item.ref, "GetState")
            for item in items
            if item.ref in self.suspects
            or (depth <= _POLLED_DEPTH and (item.kind in ("checkbox", "radio") or item.ref in self.toggles))
        }
        fresh = []
        for item in items:
            if item.ref in polled and atspi.bits_of(await polled[item.ref]) & atspi.CHECKED:
                self.toggles.add(item.ref)
                item = replace(
                    item, kind="radio" if item.kind == "radio" else "checkbox", states={"hidden", "checked"}
                )
            elif item.ref in polled and item.ref in self.toggles and item.kind == "item":
                item = replace(item, kind="checkbox")
            elif item.ref not in polled and item.kind in ("checkbox", "radio"):
                item = replace(item, kind="item")
            elif item.children:
                item = replace(item, children=await self._with_ticks(item.children, depth + 1))
            fresh.append(item)
        return fresh
