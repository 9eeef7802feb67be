"""Reading one app's widgets, with many calls in flight and none for what cannot matter."""

from __future__ import annotations

import asyncio
from typing import NamedTuple

from surefoot.surfaces.desktop.linux import vocabulary as atspi
from surefoot.surfaces.desktop.linux.bus import ACCESSIBLE, ATSPI, COMPONENT, Bus, Reply
from surefoot.surfaces.desktop.linux.menus import ShutMenus
from surefoot.surfaces.desktop.linux.office import Office
from surefoot.surfaces.desktop.linux.tables import Table
from surefoot.surfaces.desktop.linux.vocabulary import box_of
from surefoot.surfaces.desktop.system import MOST_NODES, Kind, Node

Question = tuple[str, str]  # a ref, and what is asked of it

_LEAVES: frozenset[Kind] = frozenset(
    {"checkbox", "radio", "switch", "spin", "slider", "image", "progress", "header"}
)
_ASKING: frozenset[Kind] = frozenset(
    {"field", "spin", "slider", "combobox", "switch", "checkbox", "list", "table"}
)
_IN_MENUS: frozenset[Kind] = frozenset({"item", "combobox"})
_MOST_CHILDREN = 400
_SHEET_COLUMNS = 256  # no spreadsheet has fewer
_MOST_CHARACTERS = 200_000


class Facts(NamedTuple):
    """What does not change while a widget lives."""

    role: int
    kind: Kind
    description: str = ""
    labelled_by: str = ""
    identifier: str = ""


class Walker:
    def __init__(self, bus: Bus, toolkit: str, version: str) -> None:
        self._bus = bus
        # GTK 4 marks only its window as showing, lists only what is visible, and has no screen coordinates.
        self.is_gtk4 = toolkit.lower() == "gtk" and not version.startswith(("2", "3"))
        self._shown = atspi.VISIBLE if self.is_gtk4 else atspi.SHOWING
        self._facts: dict[str, Facts] = {}
        self.menus = ShutMenus(bus, self._ask)
        self._office = Office(bus)
        self._needed: dict[str, list[Question]] = {}  # for each window
        self._asked: list[Question] = []
        self._ahead: dict[Question, Reply] = {}
        self._room = 0
        self._popups_open = False

    def forget(self, ref: str | None = None) -> None:
        if ref is None:
            self.menus.known.clear()
            self._facts.clear()
        elif self.menus.known.pop(ref, None) is None:
            self._facts.pop(ref, None)

    async def read(self, ref: str, *, popups_open: bool) -> Node | None:
        self._room, self._popups_open = MOST_NODES, popups_open
        # What was needed last time is asked for in one burst, and not a level of the tree at a time.
        self._ahead = {question: self._send(*question) for question in self._needed.get(ref, ())}
        self._asked = self._needed[ref] = []
        try:
            return await self._node(ref, scrolls=False, top=True)
        finally:
            self._ahead = {}

    def _ask(self, ref: str, what: str) -> Reply:
        self._asked.append((ref, what))
        return self._ahead.pop((ref, what), None) or self._send(ref, what)

    def _send(self, ref: str, what: str) -> Reply:
        if what == "Name":
            return self._bus.get(ref, "Accessible", what)
        return self.extents(ref) if what == "GetExtents" else self._bus.call(ref, ACCESSIBLE, what)

    async def children(self, ref: str) -> list[str]:
        return atspi.refs_of(await self._send(ref, "GetChildren"))

    async def bits(self, ref: str) -> int:
        return atspi.bits_of(await self._bus.call(ref, ACCESSIBLE, "GetState"))

    def extents(self, ref: str) -> Reply:
        return self._bus.call(ref, COMPONENT, "GetExtents", "u", int(self.is_gtk4))

    async def _node(self, ref: str, *, scrolls: bool, top: bool = False) -> Node | None:
        if (facts := self._facts.get(ref)) and facts.kind == "ornament":
            return None
        state = self._ask(ref, "GetState")
        role, kind, description, labelled_by, identifier = facts or await self._learn(ref)
        bits = atspi.bits_of(await state)
        offscreen = not bits & self._shown
        if (
            kind == "ornament"
            or bits & atspi.DEFUNCT
            or (offscreen and not (scrolls and bits & atspi.VISIBLE))
        ):
            return None
        self._room -= 1
        node = Node(
            ref,
            kind,
            "",
            description,
            identifier,
            states=atspi.states_of(bits, role),
            labelled_by=labelled_by,
        )
        node.floats = bool(bits & atspi.MODAL) and not top
        if kind == "scrollbar":
            return await self._scrollbar(node, bits)
        if kind == "group" and not top and not node.floats:
            return await self._container(node, scrolls)
        name, extents = self._ask(ref, "Name"), self._ask(ref, "GetExtents")
        await (self._office.read_document(node) if role == atspi.DOCUMENT else self._content(node))
        node.name, node.box = await name or "", None if offscreen else box_of(await extents)
        if offscreen or (kind == "cell" and node.box is None):  # GTK calls every cell showing
            node.states.add("offscreen")
        if self.is_gtk4 and (node.box is None or node.name == "GtkLabel"):
            return None  # on a page that has never been shown, or empty
        if kind == "menubar" and node.box is None:
            return None  # LibreOffice keeps a second one, of no height
        if kind == "item" and (bits & (atspi.CHECKED | atspi.CHECKABLE) or ref in self.menus.toggles):
            self.menus.toggles.add(ref)
            node.kind = "checkbox"
        elif kind in _IN_MENUS:
            await self._menu(node)
        elif self._has_parts(node) and role != atspi.DOCUMENT:
            await self._descend(node, scrolls or kind in ("pane", "table"))
        if kind == "cell" and not node.name and not node.children and await self._toggles_on_click(ref):
            node.kind = "checkbox"
        return node

    def _has_parts(self, node: Node) -> bool:
        if node.kind == "tab":
            return "selected" in node.states
        if node.kind == "button":
            return "expanded" in node.states or not node.name or node.name.startswith(("Gtk", "Adw"))
        return node.kind not in _LEAVES and node.kind != "label"

    async def _container(self, node: Node, scrolls: bool) -> Node:
        """Most nodes only arrange others."""
        await self._descend(node, scrolls)
        if not node.children:
            node.box = box_of(await self._ask(node.ref, "GetExtents"))
        elif len(node.children) > 1 and not self.is_gtk4:
            node.name = await self._ask(node.ref, "Name") or ""
        for child in node.children:
            if (facts := self._facts.get(child.ref)) and facts.role == atspi.ROOT_PANE:
                await self._office.align(child, node)
        return node

    async def _descend(self, node: Node, scrolls: bool) -> None:
        is_long = node.kind in ("table", "list")
        refs = await self._cells(node) if is_long else atspi.refs_of(await self._ask(node.ref, "GetChildren"))
        if node.kind == "sheet":
            return
        if len(refs) > self._room:
            refs, node.partial = refs[: max(self._room, 0)], True
        if len(refs) == 1:
            found = [await self._node(refs[0], scrolls=scrolls)]
        else:
            found = await asyncio.gather(*[self._node(ref, scrolls=scrolls) for ref in refs])
        node.children = [child for child in found if child]

    async def _cells(self, node: Node) -> list[str]:
        """A spreadsheet's cells are given to the node, and have no refs to be followed."""
        bus, ref = self._bus, node.ref
        count = await bus.get(ref, "Accessible", "ChildCount") or 0
        if node.kind == "table":
            node.columns = await bus.get(ref, "Table", "NColumns") or 0
        if 0 <= count <= _MOST_CHILDREN:
            return await self.children(ref)
        node.partial, table = True, Table(bus, node, in_window=self.is_gtk4)
        if node.columns >= _SHEET_COLUMNS and (cells := await table.sheet()):
            node.kind, node.children = "sheet", cells
            return []
        if node.columns <= 0:
            return await table.items(count)
        refs, node.columns = await table.cells(node.columns)
        return refs

    async def _content(self, node: Node) -> None:
        if node.kind in ("field", "spin"):
            # GTK 4 gives nothing for "up to the end".
            count = min(await self._bus.get(node.ref, "Text", "CharacterCount") or 0, _MOST_CHARACTERS)
            node.text = (
                count and await self._bus.call(node.ref, ATSPI + "Text", "GetText", "ii", 0, count)
            ) or ""
            node.partial = count == _MOST_CHARACTERS
        elif node.kind in ("slider", "progress"):
            node.range = await self._range(node.ref)
        elif node.kind == "combobox":
            chosen = await self._bus.call(node.ref, ATSPI + "Selection", "GetSelectedChild", "i", 0)
            if chosen and not chosen[1].endswith("/null"):
                node.text = await self._bus.get("".join(chosen), "Accessible", "Name")

    async def _range(self, ref: str) -> tuple[float, float, float] | None:
        asked = [self._bus.get(ref, "Value", f"{which}Value") for which in ("Minimum", "Current", "Maximum")]
        least, current, most = [await each for each in asked]
        return None if None in (least, current, most) else (least, current, most)

    async def _scrollbar(self, node: Node, bits: int) -> Node | None:
        if bits & atspi.HORIZONTAL:
            return None
        node.range, node.box = await self._range(node.ref), box_of(await self.extents(node.ref))
        return node if bits & atspi.VERTICAL or (node.box and node.box.height > node.box.width) else None

    async def _menu(self, opener: Node) -> None:
        """An open menu is read like anything else; a shut one comes from the last time that it was."""
        ref = opener.ref
        if self._popups_open or opener.kind == "combobox":
            await self._descend(opener, scrolls=False)
        parts = (each for child in opener.children for each in child.walk())
        if self._popups_open and any(each.kind not in ("menu", "list", "group", "field") for each in parts):
            self.menus.known.pop(ref, None)  # many are filled as they open
            return
        if opener.kind == "combobox":
            opener.children = [
                child for child in opener.children if child.kind not in ("list", "menu", "item")
            ]
        opener.children += await self.menus.items(ref)

    async def _toggles_on_click(self, ref: str) -> bool:
        return bool(await self._bus.call(ref, ATSPI + "Action", "GetName", "i", 0) == "toggle")

    async def _learn(self, ref: str) -> Facts:
        bus = self._bus
        role = await bus.call(ref, ACCESSIBLE, "GetRole")
        kind = atspi.KINDS.get(role, "group")
        if role == atspi.MENU and self.is_gtk4:
            kind = "menu"  # in GTK 3 it is also the item that opens it
        facts = Facts(role or 0, kind)
        if role == atspi.TOGGLE_BUTTON and await self._toggles_on_click(ref):
            kind = "switch"
        if kind in _ASKING or kind in ("button", "item", "link", "radio", "image", "tab"):
            description, identifier = bus.get(ref, "Accessible", "Description"), ""
            label = ""
            if kind in _ASKING:
                relations, attributes = (
                    bus.call(ref, ACCESSIBLE, each) for each in ("GetRelationSet", "GetAttributes")
                )
                labels = [
                    found for sort, found in await relations or () if sort == atspi.LABELLED_BY and found
                ]
                label = "".join(labels[0][0]) if labels else ""
                extras = await attributes or {}
                identifier, placeholder = extras.get("id", ""), extras.get("placeholder-text", "")
            else:
                placeholder = ""
            facts = Facts(role, kind, placeholder or await description or "", label, identifier)
        if role is not None:
            self._facts[ref] = facts
        return facts
