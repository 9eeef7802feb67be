"""iOS gives no roles, so they are told from shape, place and wording."""

from __future__ import annotations

import re
from collections import Counter

from surefoot.core.screen import Role
from surefoot.language.lexicon import is_one_of, mentions, starts_with
from surefoot.language.meaning import identifier_words
from surefoot.language.text import same
from surefoot.surfaces.mobile.reading.ios_labels import (
    KNOB,
    TAPPABLE,
    is_icon,
    is_prose,
    make_tabs,
    settle_part,
)
from surefoot.surfaces.mobile.reading.items import BULLETS, Holder, Item, acts, states_of, tidy
from surefoot.surfaces.mobile.tree import Node, Rect, Tree

_ROW_HEIGHTS = range(36, 220)
_LEAST_ROW = 44  # points: the lowest that iOS makes a row which takes a tap
_BAR_HEIGHTS = range(40, 170)

Holders = tuple[Holder, ...]


def is_scroll_bar(node: Node) -> bool:
    if not (node.value or node.text).endswith("%"):
        return False
    has_thumb = any(min(child.rect.width, child.rect.height) <= 3 for child in node.children)
    return has_thumb or mentions(node.label, "mobile", "scroll_bar")


def _label(node: Node) -> str:
    return tidy(node.label or node.text)


def _value(node: Node) -> str:
    return node.value or (node.text if node.label or node.hint else "")


class Views:
    def __init__(self, tree: Tree, screen: Rect, skipped: list[Node]) -> None:
        self._tree, self._screen = tree, screen
        self._web = tree.platform == "web"
        self._skipped = {*skipped, *filter(is_scroll_bar, tree.nodes)}
        self._ids = Counter(node.identifier for node in tree.nodes)
        self.guessed: list[Item] = []  # buttons only because nothing says otherwise
        self._seen: set[tuple[str, Rect]] = set()
        self.items: list[Item] = []
        self.panes: list[Item] = []
        self.bars: list[Node] = []

    def walk(self, root: Node) -> None:
        # The label of the app itself is its name, which is not on the screen.
        if root.rect == self._screen and not self._web:
            self._visit_children(root, (), "")
        else:
            self._visit(root, (), "")

    def _visit(self, node: Node, holders: Holders, said: str) -> None:
        """`said` is the label of the control around the node, which its parts repeat."""
        rect = node.rect.cut_to(self._screen)
        if node in self._skipped or not rect.area:
            return
        label = _label(node)
        if self._is_field(node):
            self._add_field(node, rect, holders)
            said = label or tidy(node.hint)
        elif self._is_bar(node):
            self._add_bar(node, holders)
            return
        elif is_one_of(label, "mobile", "tab_bar"):
            first = len(self.items)
            self._visit_children(node, (Holder("nav"), *holders), "")
            make_tabs(self.items[first:])
            return
        elif _value(node) in ("0", "1") and _value(node) != node.label:
            self._add_switch(node, rect, holders, said)
            return
        elif label and label != said and not self._is_container(node, label):
            self._add_label(node, label, rect, holders)
            said = label
        elif not label and node.identifier and not node.children and max(rect.width, rect.height) < KNOB:
            self._add(Item(node, "button", "", rect, holders))
        self._visit_children(node, holders, said)

    def _visit_children(self, node: Node, holders: Holders, said: str) -> None:
        if not node.children:
            return
        bars = [child for child in node.children if is_scroll_bar(child)]
        in_row = any(holder.kind == "row" for holder in holders)
        parts = [] if in_row else [child for child in node.children if child.rect.height < node.rect.height]
        cells = list(filter(self._is_cell, parts))
        alike = Counter((cell.rect.left, cell.rect.width, cell.rect.height) for cell in cells)
        if not bars:
            cells = [cell for cell in cells if alike[cell.rect.left, cell.rect.width, cell.rect.height] > 1]
        if self._scrolls(node, bars, cells):
            self.panes.append(Item(node, "pane", "", node.rect.cut_to(self._screen)))
        whole, rows = Holder("list"), set(cells)
        has_full_rows = not self._web and any(cell.rect.height >= _LEAST_ROW for cell in cells)
        for child in node.children:
            if child in rows and has_full_rows and child.rect.height < _LEAST_ROW:
                self._add_section_title(child, holders)
            elif child in rows:
                self._add_cell(child, (Holder("row"), whole, *holders))
            else:
                self._visit(child, holders, said)

    def _scrolls(self, node: Node, bars: list[Node], cells: list[Node]) -> bool:
        if self._web or node.rect.height < self._screen.height / 5:
            return False
        if upright := [bar for bar in bars if bar.rect.height > bar.rect.width]:
            return re.findall(r"\d+", upright[0].label) != ["1"]  # "Vertical scroll bar, 2 pages"
        bottom = min(node.rect.bottom, self._screen.bottom)
        return len(cells) > 2 and cells[-1].rect.bottom + cells[-1].rect.height > bottom

    def _is_cell(self, node: Node) -> bool:
        if not node.children or node.rect.height not in _ROW_HEIGHTS or node in self._skipped:
            return False
        if node.rect.width < 0.7 * self._screen.width or not node.rect.cut_to(self._screen).area:
            return False
        nodes = self._tree.within(node)
        return any(map(_label, nodes)) and not any(map(self._is_field, nodes)) and not self._is_bar(node)

    def _is_bar(self, node: Node) -> bool:
        """A navigation bar spans the top, and has the page's title for its identifier."""
        rect, screen = node.rect, self._screen
        spans = rect.width == screen.width and rect.height in _BAR_HEIGHTS and rect.top < screen.height / 8
        named = bool(node.identifier) and not node.label
        return spans and named and bool(node.children) and not self._web and node not in self.bars

    def _is_container(self, node: Node, label: str) -> bool:
        if is_one_of(label, "mobile", "furniture"):
            return True
        inner = [each for each in self._tree.within(node)[1:] if _label(each) and each not in self._skipped]
        large = node.rect.height >= _ROW_HEIGHTS.stop or len(set(map(_label, inner)) - {label}) > 1
        return bool(inner) and large and not self._web

    def _is_field(self, node: Node) -> bool:
        if node.hint or (_value(node) and not _value(node).strip(BULLETS)):
            return True
        if (
            any(child.identifier == "magnifyingglass" for child in node.children)
            and node.rect.width > 2 * KNOB
        ):
            return True
        if (
            node.label
            and _value(node)
            and starts_with(node.label, "mobile", "asked_for")
            and not node.children
        ):
            return not self._web and starts_with(node.label, "labels", "prompt")
        if not node.identifier or node.rect.width < 2 * node.rect.height:
            return (
                node.focused
                and not self._web
                and node.rect.height < _ROW_HEIGHTS.stop
                and not acts(node.label)
            )
        words = identifier_words(node.identifier)
        if mentions(words, "mobile", "not_field") or (self._web and node.children):
            return False
        if not self._web:
            return node.focused or (
                mentions(words, "mobile", "field") and not any(map(_label, node.children))
            )
        if self._ids[node.identifier] == 2:
            # A <label> takes the id of its field, and comes first.
            return any(each.identifier == node.identifier for each in self._tree.nodes[: node.start])
        asks = mentions(words, "mobile", "field") or mentions(words, "mobile", "asked_for")
        return (asks or starts_with(node.text, "mobile", "asked_for")) and node.rect.height < KNOB

    def _add(self, item: Item) -> bool:
        """False for the second copy of a node, which iOS sometimes gives."""
        if (item.name, item.rect) in self._seen:
            return False
        self._seen.add((item.name, item.rect))
        item.states |= states_of(item.node)
        self.items.append(item)
        return True

    def _add_field(self, node: Node, rect: Rect, holders: Holders) -> None:
        held = node.value or node.text
        name, hint = tidy(node.label), tidy(node.hint)
        # An empty field gives its placeholder as its value.
        value = "" if held == node.hint else held
        self._add(
            Item(node, "textbox", name or hint, rect, holders, value, hint if name and hint != name else "")
        )

    def _add_switch(self, node: Node, rect: Rect, holders: Holders, said: str) -> None:
        item = Item(node, "switch", tidy(node.label) or said, rect, holders)
        if rect.width > 2 * KNOB:  # the whole line is the switch, but only the knob takes a tap
            knobs = [each.rect for each in self._tree.within(node)[1:] if _value(each) in ("0", "1")]
            item.rect = knobs[-1] if knobs else rect._replace(left=rect.right - KNOB)
        if _value(node) == "1":
            item.states.add("checked")
        self._add(item)

    def _add_label(self, node: Node, label: str, rect: Rect, holders: Holders) -> None:
        repeats = [each for each in self._tree.within(node)[1:] if _label(each) == label]
        role: Role = "text" if is_prose(label) else "button"
        words = identifier_words(node.identifier) if node.identifier != label else ""
        if is_one_of(label, "mobile", "busy"):
            role = "progressbar"
        elif "error" in words.lower():
            role = "alert"
        elif is_button := bool(re.search(r"(?i)\b(?:button|btn|link)\b", words)):
            role = "button"
        elif re.search(r"(?i)\b(?:label|title|message|text)\b", words):
            role = "text"
        elif (repeats and rect.height <= KNOB) or (label.isdecimal() and rect.height >= _ROW_HEIGHTS.start):
            role = "button"
        value = _value(node)
        item = Item(node, role, label, rect, holders, value if value and value != label else None)
        item.stands_for = repeats
        if self._add(item) and role == "button" and not repeats and not is_button:
            self.guessed.append(item)

    def _add_bar(self, node: Node, holders: Holders) -> None:
        self.bars.append(node)
        first, bar = len(self.items), Holder("nav")
        self._visit_children(node, holders, "")
        for item in self.items[first:]:
            central = abs(item.rect.center[0] - node.rect.center[0]) < 8 and not item.stands_for
            if item.role in ("button", "text") and (same(item.name, node.identifier) or central):
                item.role = "heading"
            elif item.role == "button" and not acts(item.name):
                item.holders = (bar, *item.holders)
        self.guessed = [item for item in self.guessed if not node.holds(item.node)]

    def _add_section_title(self, node: Node, holders: Holders) -> None:
        """It is no row, and only what offers something, such as "See All" at its end, takes a tap."""
        first = len(self.items)
        self._visit_children(node, holders, "")
        if not self.items[first:]:
            self._add_label(node, _label(node), node.rect.cut_to(self._screen), holders)
        title = min(self.items[first:], key=lambda item: item.rect.left, default=None)
        if title in self.guessed and title and not acts(title.name):
            title.role = "text"
            self.guessed.remove(title)

    def _add_cell(self, node: Node, holders: Holders) -> None:
        """The cell takes the tap, and is named by its own label or by its leading text."""
        first, own = len(self.items), _label(node)
        rect = node.rect.cut_to(self._screen)
        if _value(node) in ("0", "1") and own:
            holders[0].name = own
            self._add_switch(node, rect, holders, "")
            return
        self._visit_children(node, holders, "")
        parts = self.items[first:]
        self.guessed = [item for item in self.guessed if not node.holds(item.node)]
        words = [
            part for part in parts if part.name and part.role in ("button", "text") and not is_icon(part)
        ]
        words.sort(key=lambda part: (part.rect.top // TAPPABLE, part.rect.left))
        lead = next((part for part in words if same(part.name, own)), words[0] if words else None)
        name = holders[0].name = (lead.name if lead else own) or next((part.name for part in parts), "")
        for part in parts:
            settle_part(part, name)
        switched = any(part.role == "switch" for part in parts)
        if lead and (switched or not self._web):
            self.items.remove(lead)
        if lead and len(name) == 1 and len(parts) == 1:  # a letter of an index
            self.items.append(Item(node, "text", name, rect, holders[2:]))
        elif lead and self._web and not switched:
            lead.role = "text" if is_prose(name) else "button"
        elif name and not switched:
            item = Item(node, "link", name, rect, holders, _value(node) or None, states=states_of(node))
            item.stands_for = [lead.node] if lead else []
            item.description = "" if same(own, name) else own
            self.items.insert(first, item)
