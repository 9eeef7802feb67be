"""From a window's widgets to the elements that the loop reads."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from surefoot.core.screen import PASSIVE_ROLES, STATUS_BAR, Box, Element, Gap, Group, Role, State
from surefoot.language import tone
from surefoot.screens.sheets import CELL
from surefoot.surfaces.desktop import names
from surefoot.surfaces.desktop.layout import arrange, fills, rows_of, scroll_range
from surefoot.surfaces.desktop.system import Kind, Node, Tree, Window
from surefoot.vision.coordinates import holds

_ROLES: dict[Kind, Role] = {
    "button": "button", "header": "button", "checkbox": "checkbox", "radio": "radio", "switch": "switch",
    "link": "link", "field": "textbox", "spin": "textbox", "slider": "slider", "combobox": "combobox",
    "tab": "tab", "item": "menuitem", "heading": "heading", "image": "image", "progress": "progressbar",
}  # fmt: skip
_OF_POINTING: frozenset[State] = frozenset({"selected", "focused"})  # in a menu, these follow the pointer
_LONGEST_MESSAGE = 200
_SMALLEST_CANVAS = 48
_LARGE_SHARE = 0.15  # of a window


class Place(NamedTuple):
    """What a widget takes from those around it."""

    groups: tuple[Group, ...] = ()
    opener: str = ""
    aloft: bool = False  # in an open menu or popover
    message: bool = False
    pane: Node | None = None

    def inside(self, group: Group) -> Place:
        return self._replace(groups=(group, *self.groups))


class Composer:
    def __init__(self, window: Window, tree: Tree, is_drawn: Callable[[Box], bool]) -> None:
        self.elements: list[Element] = []
        self.panes: list[Element] = []
        self.gaps: set[Gap] = set()
        self.pane_of: dict[str, str] = {}
        self._window, self._scale, self._is_drawn = window, tree.scale, is_drawn
        self._aloft: set[str] = set()
        self._spared: set[str] = set()  # usable while a menu is open
        root = tree.root
        arrange(root)
        shown = [node for node in root.walk() if "hidden" not in node.states]
        self._tips = {names.tidy(node.description) for node in shown if node.description}
        self._captions, self._absorbed = names.captions_in(shown)
        place = Place(message=root.kind == "message")
        # What explains a question is no complaint: "The file already exists."
        self._is_message_box = root.kind == "message"
        self._asks = window.kind == "dialog" and any(
            node.kind == "label" and node.name.rstrip().endswith(("?", "？")) for node in shown
        )
        if window.kind == "dialog" or root.kind in ("dialog", "message"):
            place = place.inside(Group(root.ref, "dialog", window.title or names.label(root.name)))
        tips = [child for child in root.children[1:] if self._is_tooltip(child)]
        self.tooltips = [part.box for tip in tips for part in tip.walk() if part.kind == "label" and part.box]
        self._all((child for child in root.children if child not in tips), place)
        if self._aloft:
            free = self._aloft | self._spared
            self.elements = [
                each if each.ref in free or not each.in_sight else covered(each) for each in self.elements
            ]

    def _is_tooltip(self, node: Node) -> bool:
        """GTK 4 hangs it from the window as a plain container."""
        parts = [part for part in node.walk() if part.kind != "group"]
        return len(parts) == 1 and parts[0].kind == "label" and names.tidy(parts[0].name) in self._tips

    def _all(self, nodes: Iterable[Node], place: Place) -> None:
        for node in nodes:
            if node.partial:
                self.gaps.add("virtual_rows" if node.kind in ("table", "list", "sheet") else "truncated")
            inner = place
            if node.floats:
                inner = Place((Group(node.ref, "menu", names.label(node.name)),), aloft=True)
            if node.box and (bar := scroll_range(node)):
                self._pane(node, bar)
                inner = inner._replace(pane=node)
            _HANDLERS.get(node.kind, Composer._control)(self, node, inner)

    def _add(
        self, node: Node, place: Place, role: Role, name: str, value: str | None = None, **more: object
    ) -> None:
        states = frozenset(node.states)
        if place.pane and place.pane.box and place.pane is not node:
            self.pane_of[node.ref] = place.pane.ref
            if (
                node.box
                and not holds(place.pane.box, node.box.center)
                and not fills(node.box, place.pane.box)
            ):
                states |= {"offscreen"}
        if role in ("text", "alert", "status", "heading", "image", "canvas"):
            states &= {"offscreen"}
        elif node.kind in ("item", "checkbox", "radio") and (place.opener or node.kind == "item"):
            states -= _OF_POINTING
        opener = place.opener if "hidden" in states else ""
        if not opener and place.aloft:
            self._aloft.add(node.ref)
        description = names.label(node.description)
        element = Element(
            node.ref,
            role,
            name,
            value,
            node.box,
            states,
            place.groups,
            description,
            node.identifier,
            opener=opener,
            title=names.title_in(node, name) if node.children and role not in PASSIVE_ROLES else "",
        )
        self.elements.append(element._replace(**more) if more else element)  # type: ignore[arg-type]

    def _name(self, node: Node) -> str:
        own = "" if node.kind in ("field", "spin") and node.name == node.text else names.words_in(node)
        return self._captions.get(node.ref) or own

    def _control(self, node: Node, place: Place) -> None:
        name, role = self._name(node), _ROLES[node.kind]
        if node.kind == "tab" and "focused" in node.states:  # Qt's word for the current one
            node.states = node.states - {"focused"} | {"selected"}
        if node.kind in ("button", "checkbox", "radio", "link", "tab", "image"):
            name = name or names.label(node.description)
        if name or node.kind not in ("image", "tab", "header", "heading"):
            value = f"{node.range[1]:g}" if node.range else None
            self._add(node, place, role, name, value)
        if node.kind == "tab":
            self._all((child for child in node.children if child.kind != "label"), place)
        elif node.kind == "button":
            self._all(
                (part for part in node.walk() if part.kind == "menu" or (part.floats and part is not node)),
                place,
            )

    def _field(self, node: Node, place: Place) -> None:
        if "focused" in node.states and not place.aloft and "multiline" not in node.states:
            self._spared.add(node.ref)  # its completions may be open
        self._add(
            node,
            place,
            "textbox",
            self._name(node),
            node.text or "",
            input_type="number" if node.kind == "spin" else "",
        )
        self._all((child for child in node.children if child.kind == "button"), place)

    def _combobox(self, node: Node, place: Place) -> None:
        parts = [part for child in node.children for part in child.walk()]
        entry = next((part for part in parts if part.kind == "field" and "readonly" not in part.states), None)
        choices = [part for part in parts if part.kind in ("item", "row", "cell", "radio") and part.name]
        own = names.label(node.name)
        shown = (names.tidy(part.name) for part in parts if part.kind == "label" and not choices)
        value = names.tidy(node.text or "") or next((text for text in shown if text != own), own)
        name = self._captions.get(node.ref) or ("" if own == value else own)
        if entry:
            self._captions.setdefault(entry.ref, name)
            self._field(entry, place)
        else:
            options = tuple(names.tidy(choice.name) for choice in choices)
            self._add(node, place, "combobox", name, value, options=options)
        self._spared.add(node.ref)
        menu = Place((Group(f"{node.ref}:menu", "menu", name),), aloft=True)
        popup = next((part for part in parts if part.kind == "list"), None)
        for choice in choices:
            if "hidden" not in choice.states:
                self._add(choice, menu._replace(pane=popup), "option", names.tidy(choice.name))

    def _item(self, node: Node, place: Place) -> None:
        if not (name := names.words_in(node)) and not node.children:
            return
        parts = [child for child in node.children if child.kind not in ("label", "group", "image")]
        if parts:
            node.states -= {"expanded", "collapsed"}
            node.states.add("collapsed" if all("hidden" in part.states for part in parts) else "expanded")
        self._add(node, place, "menuitem", name)
        menu = Group(f"{node.ref}:menu", "menu", name)
        outer = tuple(group for group in place.groups if group.kind == "menu")
        self._all(parts, Place((menu, *outer), node.ref, aloft=True))

    def _menubar(self, node: Node, place: Place) -> None:
        self._spared.update(child.ref for child in node.children)
        self._all(node.children, place)

    def _menu(self, node: Node, place: Place) -> None:
        if not place.aloft:
            place = Place((Group(node.ref, "menu", names.label(node.name)),), aloft=True)
        self._all(node.children, place)

    def _label(self, node: Node, place: Place) -> None:
        if (text := names.tidy(node.name or node.text or "")) and node.ref not in self._absorbed:
            is_plain = self._asks or any(group.kind == "row" for group in place.groups)
            role = "text" if is_plain else _tone(text, place.message)
            # A message box that tells of no success is most often an error, in whatever words.
            is_warning = role == "status" and self._is_message_box and not tone.is_success(text)
            self._add(node, place, "alert" if is_warning else role, text)

    def _statusbar(self, node: Node, place: Place) -> None:
        """While a menu item is pointed at, its tip is shown here, which is no news."""
        labels = [part for part in node.walk() if part.kind == "label"]
        for part in (node, *labels):
            part.identifier = STATUS_BAR
        tips = [part for part in (node, *labels) if names.tidy(part.name) in self._tips]
        self._absorbed.update(part.ref for part in tips)
        if all(names.tidy(part.name) != names.tidy(node.name) for part in labels) and names.label(node.name):
            self._label(node, place)
        self._all(node.children, place)

    def _message(self, node: Node, place: Place) -> None:
        self._all(node.children, place._replace(message=True))
        if not node.children:
            self._label(node, place._replace(message=True))

    def _group(self, node: Node, place: Place) -> None:
        if node.kind == "group" and (name := names.label(node.name)) and len(node.children) > 1:
            place = place.inside(Group(node.ref, "section", name))
        elif node.kind == "dialog":  # a macOS sheet, or a dialog that Windows lists within its owner
            place = place.inside(Group(node.ref, "dialog", names.label(node.name)))
        self._all(node.children, place)
        if node.box and not node.children and self._is_dark(node.box, node.kind) and self._is_drawn(node.box):
            self._add(node, place, "canvas", names.label(node.name))
            self.gaps.add("dark_zones")

    def _is_dark(self, box: Box, kind: Kind) -> bool:
        _, _, width, height = self._window.box
        large = box.width * box.height >= _LARGE_SHARE * width * height
        return min(box[2:]) >= _SMALLEST_CANVAS * self._scale and (
            kind == "canvas" or (large and kind == "group")
        )

    def _list(self, node: Node, place: Place) -> None:
        place = place.inside(Group(node.ref, "list", self._name(node) if node.name else ""))
        headers = [child for child in node.children if child.kind == "header" and child.name]
        rows = rows_of(node)
        in_rows = {cell.ref for row in rows for cell in row}
        self._all((child for child in node.children if child.ref not in in_rows), place)
        for row in rows:
            self._cells(row, headers[: len(row)], place.inside(Group(f"{row[0].ref}:row", "row")))

    def _sheet(self, node: Node, place: Place) -> None:
        for cell in node.children:
            self._add(
                cell, place, "textbox", cell.name, cell.text, input_type=CELL, description=cell.description
            )

    def _cells(self, cells: list[Node], headers: list[Node], place: Place) -> None:
        first = next((cell for cell in cells if names.words_in(cell)), None)
        for at, cell in enumerate(cells):
            column = names.tidy(headers[at].name) if len(headers) == len(cells) else ""
            for box in (part for part in cell.walk() if part.kind == "checkbox"):
                self._add(box, place, "checkbox", names.words_in(box) or column)
            if cell.kind != "checkbox" and (text := names.words_in(cell)):
                self._add(cell, place, _choice(cell) if cell is first else "text", text, description=column)

    def _row(self, node: Node, place: Place) -> None:
        """It is chosen by its first words."""
        place = place.inside(Group(f"{node.ref}:row", "row"))
        if any(child.kind == "cell" for child in node.children):
            self._cells(node.children, [], place)
            return
        lead = next((part for part in node.walk() if part.kind == "label" and part.name.strip()), None)
        if name := names.tidy(lead.name) if lead else names.words_in(node):
            self._absorbed.add(lead.ref if lead else "")
            self._add(node, place, _choice(node), name)
        self._all(node.children, place)

    def _pane(self, node: Node, bar: tuple[float, float, float]) -> None:
        least, current, most = bar
        more: dict[State, bool] = {"more_above": current > least, "more_below": current < most - 0.5}
        more["virtual"] = any(part.partial for part in (node, *node.children))
        states = frozenset(state for state, holds in more.items() if holds)
        self.panes.append(
            Element(node.ref, "pane", names.label(node.name), f"0,{current:g}", node.box, states)
        )

    def _nothing(self, node: Node, place: Place) -> None:
        pass


_HANDLERS: dict[Kind, Callable[[Composer, Node, Place], None]] = {
    "field": Composer._field, "spin": Composer._field, "combobox": Composer._combobox, "item": Composer._item,
    "menubar": Composer._menubar, "menu": Composer._menu, "label": Composer._label,
    "statusbar": Composer._statusbar, "message": Composer._message, "list": Composer._list,
    "table": Composer._list, "row": Composer._row, "cell": Composer._row, "treeitem": Composer._row,
    "group": Composer._group, "dialog": Composer._group, "pane": Composer._group, "canvas": Composer._group,
    "sheet": Composer._sheet, "scrollbar": Composer._nothing, "ornament": Composer._nothing,
}  # fmt: skip


def covered(element: Element) -> Element:
    return element._replace(states=element.states - {"focused"} | {"covered"})


def _choice(node: Node) -> Role:
    return (
        "option"
        if node.kind != "treeitem" and node.states.isdisjoint({"expanded", "collapsed"})
        else "treeitem"
    )


@lru_cache(maxsize=4096)
def _tone(text: str, in_message: bool) -> Role:
    """Toolkits do not say which labels are errors, so their words must."""
    if len(text) > _LONGEST_MESSAGE:
        return "text"
    if tone.is_refusal(text):
        return "alert"
    return "status" if in_message or tone.is_success(text) else "text"
