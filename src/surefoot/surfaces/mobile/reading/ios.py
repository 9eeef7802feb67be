"""iOS, and web pages, which Maestro describes the same way: what counts, and what lies over what."""

from __future__ import annotations

import re

from surefoot.language.lexicon import is_one_of, mentions
from surefoot.language.meaning import identifier_words, terms
from surefoot.surfaces.mobile.reading.ios_labels import refine
from surefoot.surfaces.mobile.reading.ios_views import Views, is_scroll_bar
from surefoot.surfaces.mobile.reading.items import Item, Layout, acts, cover, enclose
from surefoot.surfaces.mobile.tree import Node, Rect, Tree, around

_STATUS_BAR = 70  # points: the tallest there is
_LEAST_DIALOG = 100  # points: taller than any toolbar or tab bar
_KEYBOARD_ID = re.compile(r"(?i)^(?:inputView|SystemInputAssistantView|UIKeyboard.*|keyboard)$")
_LEAST_KEYS = 10
_WHOLE = 0.97


def read_ios(tree: Tree) -> Layout:
    if not tree.roots:
        return Layout(tree, Rect(0, 0, 1, 1))
    app = max(tree.roots, key=lambda root: root.rect.area)
    web = tree.platform == "web"
    screen = Rect(0, 0, app.rect.right, app.rect.bottom) if web else app.rect
    layout = Layout(tree, screen, app="" if web else app.label)
    roots = [root for root in tree.roots if web or root is app or root.rect.bottom > _STATUS_BAR]
    keyboards = [] if web else _keyboards(roots, app, layout)
    if keyboards:
        layout.keyboard = around([node.rect for node in keyboards])
    views = Views(tree, screen, skipped=keyboards)
    for root in roots:
        views.walk(root)
    layout.items, layout.panes = views.items, views.panes
    stack = _Stack(layout, views.bars)
    stack.sort_out(roots)
    stack.mark_lone_dialog(app)
    stack.mark_popover(app)
    refine(views.items, views.guessed, screen)
    if web and _goes_on(app, layout):
        layout.panes.append(Item(app, "pane", "", screen))
    mute = [node for node in tree.within(app) if not web and _is_dark(node, layout, stack)]
    if mute:
        layout.items.append(Item(mute[0], "canvas", "", mute[0].rect.cut_to(screen)))
    layout.back = _back(layout, views.bars)
    return layout


def _keyboards(roots: list[Node], app: Node, layout: Layout) -> list[Node]:
    """The panels at the foot of the screen that hold a keyboard."""
    found = []
    screen, first_window = layout.screen, app.children[0] if app.children else app
    waiting = list(roots)
    while waiting:
        node = waiting.pop()
        if node.rect.top < screen.height / 3:
            waiting += node.children
            continue
        if node.rect.top >= screen.bottom or node.rect.width < _WHOLE * screen.width:
            continue
        nodes = layout.tree.within(node)
        marked = any(
            _KEYBOARD_ID.match(each.identifier)
            or (each.children and is_one_of(each.label, "mobile", "keyboard"))
            for each in nodes
        )
        keys = [each.label for each in nodes if len(each.label) == 1]
        if first_window.holds(node):  # where digits are the app's own keypad
            keys = [key for key in keys if key.isascii() and key.isalpha()]
        if marked or len(set(keys)) >= _LEAST_KEYS:
            found.append(node)
    return found


class _Stack:
    """Later siblings are painted over earlier ones, but for navigation bars, which stay on top."""

    def __init__(self, layout: Layout, bars: list[Node]) -> None:
        self._layout, self._bars = layout, bars
        self._counts = [0] * (len(layout.tree.nodes) + 1)
        for item in layout.items:
            self._counts[item.node.start + 1] += 1
        for at in range(1, len(self._counts)):
            self._counts[at] += self._counts[at - 1]

    def count(self, node: Node) -> int:
        return self._counts[node.end] - self._counts[node.start]

    def _items(self, first: Node, last: Node) -> list[Item]:
        everything = self._layout.items + self._layout.panes
        return [item for item in everything if first.start <= item.node.start < last.end]

    def _is_whole(self, node: Node) -> bool:
        return node.rect.cut_to(self._layout.screen).area >= _WHOLE * self._layout.screen.area

    def _panel(self, node: Node) -> Node:
        """What is drawn, inside any clear wrappers that span the screen."""
        while self._is_whole(node) and len(filled := list(filter(self.count, node.children))) == 1:
            node = filled[0]
        return node

    def sort_out(self, siblings: list[Node]) -> None:
        filled = list(filter(self.count, siblings))
        reach = filled[0].rect if filled else None
        for at, node in enumerate(filled):
            if node.children:
                self.sort_out(node.children)
            if at and reach and node.children and node.rect.cut_to(reach).area:
                self._lay_over(node, filled[:at])
            if node in self._bars:
                cover(
                    (
                        each
                        for each in self._items(node, filled[-1])
                        if not node.holds(each.node) and each.holder("row")
                    ),
                    node.rect,
                )
            reach = around([node.rect, reach or node.rect])

    def _lay_over(self, node: Node, earlier: list[Node]) -> None:
        panel, below = self._panel(node), self._items(earlier[0], earlier[-1])
        on_a_page = any(map(self._is_whole, earlier))
        if self._is_whole(panel):
            if on_a_page and self.count(panel) > 2:
                cover(below)
            return
        hidden = [
            item
            for item in below
            if item.role != "pane"
            and panel.rect.holds(item.rect.center)
            and (on_a_page or not any(bar.holds(item.node) for bar in self._bars))
        ]
        on_top = self._items(node, node)
        asks = any(item.name.endswith(("?", "？")) for item in on_top[:2])
        dims = (self._is_whole(node) and on_a_page) or (asks and _is_alert(panel.rect, self._layout.screen))
        if panel.rect.height >= _LEAST_DIALOG and self.count(panel) > 1 and (hidden or dims):
            cover(below)
            enclose(on_top, "dialog")
        else:
            cover(hidden)

    def mark_lone_dialog(self, app: Node) -> None:
        """iOS often leaves out what is under an alert or a sheet."""
        panel, screen = self._panel(app), self._layout.screen
        if self._layout.tree.platform == "web" or self._is_whole(panel) or self.count(panel) < 2:
            return
        dimmed = any(node.rect.left <= -screen.width for node in self._layout.tree.nodes[: panel.start])
        if _is_alert(panel.rect, screen) or dimmed:
            enclose(self._items(panel, panel), "dialog")

    def mark_popover(self, app: Node) -> None:
        """A popover may lie anywhere, but comes after a layer that takes every tap beside it."""
        for layer in self._layout.tree.within(app):
            if layer.identifier == "PopoverDismissRegion":
                everything = self._items(app, app)
                cover(item for item in everything if item.node.start < layer.end)
                enclose([item for item in everything if item.node.start >= layer.end], "dialog")


def _is_alert(rect: Rect, screen: Rect) -> bool:
    return rect.left > 0.08 * screen.width and abs(rect.center[1] - screen.center[1]) < 0.05 * screen.height


def _goes_on(body: Node, layout: Layout) -> bool:
    """Maestro leaves out what is off the window, but gives the whole page's size."""
    last = max((item.node.rect.bottom for item in layout.items), default=0)
    return body.rect.top < 0 or body.rect.bottom - last > _LEAST_DIALOG


def _is_dark(node: Node, layout: Layout, stack: _Stack) -> bool:
    """A web view or a canvas with nothing in it: by its name, or as all that there is under a bar."""
    if stack.count(node) or node.rect.cut_to(layout.screen).area < layout.screen.area / 2:
        return False
    if re.search(r"(?i)web_?view|canvas", node.identifier):
        return True
    only_bars = all(item.rect.bottom < layout.screen.height / 5 for item in layout.items)
    return only_bars and not any(map(is_scroll_bar, layout.tree.nodes))


def _back(layout: Layout, bars: list[Node]) -> Item | None:
    """Named so, or else the button at the start of the bar, which bears the last page's title."""
    high = [item for item in layout.shown if item.is_control and item.rect.top < layout.screen.height / 5]
    for item in high:
        named = mentions(identifier_words(item.node.identifier), "mobile", "back")
        if named or is_one_of(item.name, "mobile", "back"):
            return item
    for item in high:
        leads = item.rect.left < 24 and item.role == "button" and any(bar.holds(item.node) for bar in bars)
        if leads and item.name and not acts(item.name) and terms(item.name).isdisjoint({"#menu", "#more"}):
            return item
    return None
