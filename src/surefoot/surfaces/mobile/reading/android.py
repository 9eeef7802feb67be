"""Android: which windows count, and what lies over what."""

from __future__ import annotations

import re
from collections import Counter

from surefoot.language.lexicon import is_one_of
from surefoot.surfaces.mobile.reading.android_views import Views
from surefoot.surfaces.mobile.reading.items import Item, Layout, cover, enclose
from surefoot.surfaces.mobile.tree import Node, Rect, Tree, around

_SYSTEM = "com.android.systemui:"
_SYSTEM_BAR = re.compile(r"com\.android\.systemui:id/(?:status_bar|navigation_bar)|:id/taskbar_")
_KEYBOARD = re.compile(
    r"^[\w.]*(?:inputmethod|honeyboard|swiftkey|baidu\.input|iflytek\.inputm|wetype)[\w.]*:|^android:id/inputArea$"
)
_SHEET = re.compile(r"(?i)bottom_?sheet|touch_outside|parentPanel|nav(?:igation)?_?view$|dialog")
_SHEET_SHARE = 0.25  # of the screen; anything smaller that takes taps is a control
_MODAL_SHARE = 0.8
_LEAST_KEYS = 10


def read_android(tree: Tree) -> Layout:
    layout = Layout(tree, _screen(tree))
    windows = []
    for window in tree.roots:
        nodes = tree.within(window)
        docked = next((node for node in nodes if node.identifier and _KEYBOARD.search(node.identifier)), None)
        if (
            docked
            and window.rect.top == 0
            and any(_is_apps(node, docked) for node in nodes[: docked.start - window.start])
        ):
            layout.keyboard = docked.rect
            windows.append(window)
        elif docked or _has_keys(window, nodes, tree):
            keys = [node.rect for node in nodes if node.clickable or node.label or node.text]
            edge = around(keys or [window.rect])
            layout.keyboard = Rect(window.rect.left, edge.top, window.rect.right, window.rect.bottom)
        elif not _is_system_bar(window, nodes):
            windows.append(window)
    # Maestro lists windows in any order, so they are stacked by what they are.
    for window in sorted(windows, key=lambda each: _depth(each, layout)):
        _add_window(window, layout)
    packages = (node.identifier.partition(":id/") for window in windows for node in tree.within(window))
    counts = Counter(package for package, found, _ in packages if found and "." in package)
    layout.app = max(sorted(counts), key=counts.__getitem__, default="")
    return layout


def _screen(tree: Tree) -> Rect:
    """No size is given. A dialog may be the only window, and then it is in the middle."""
    edge = around([window.rect for window in tree.roots] or [Rect(0, 0, 1, 1)])
    tallest = max((window.rect for window in tree.roots), key=lambda rect: rect.height, default=edge)
    bottom = tallest.bottom + tallest.top if tallest.left > 0 else 0
    return Rect(0, 0, edge.right + max(edge.left, 0), max(edge.bottom, bottom))


def _is_apps(node: Node, keyboard: Node) -> bool:
    """Content above a keyboard that shares its window."""
    return bool(node.text or node.hint) and node.rect.top < keyboard.rect.top


def _has_keys(window: Node, nodes: list[Node], tree: Tree) -> bool:
    """A keyboard of an unknown make: one-letter keys, while a field in another window has the focus."""
    typing = any(node.focused and "EditText" in node.kind and not window.holds(node) for node in tree.nodes)
    is_docked = window.rect.left == 0
    return typing and is_docked and sum(len(node.label or node.text) == 1 for node in nodes) >= _LEAST_KEYS


def _is_system_bar(window: Node, nodes: list[Node]) -> bool:
    narrow, long = sorted((window.rect.width, window.rect.height))
    return 4 * narrow < long and any(
        node.identifier.startswith(_SYSTEM) or _SYSTEM_BAR.search(node.identifier) for node in nodes
    )


def _depth(window: Node, layout: Layout) -> tuple[object, ...]:
    """Smaller ones are in front. Of two that fill the screen, a sheet is, or else the emptier."""
    nodes = layout.tree.within(window)
    size = layout.screen.area if window.rect.area >= _MODAL_SHARE * layout.screen.area else window.rect.area
    is_sheet = any(_SHEET.search(node.short_id) for node in nodes[:12])
    return -size, is_sheet, -len(nodes), window.rect, [node.text or node.label for node in nodes]


def _add_window(window: Node, layout: Layout) -> None:
    views = Views(layout.tree, layout.screen, skipped=_KEYBOARD)
    views.walk(window)
    _find_sheets(window, views, layout)
    items, below = views.items + views.panes, layout.items + layout.panes
    floats = window.rect.left > 0 and window.rect.top > 0
    if below or floats or window.rect.top > layout.screen.height / 4:
        if not any(item.is_control or item.role == "progressbar" for item in items):
            for item in views.items:
                item.role = "status" if item.role in ("text", "heading") else item.role
        elif floats and all(item.holder("row") for item in views.items):
            enclose(items, "menu")
            cover(below, window.rect)
        else:
            enclose(items, "dialog")
            cover(below)
    layout.items += views.items
    layout.panes += views.panes


def _find_sheets(window: Node, views: Views, layout: Layout) -> None:
    """A sheet, drawer or scrim within a window comes after what it covers, which stays in the tree."""
    everything = views.items + views.panes
    nodes, whole = layout.tree.within(window), layout.screen.area
    drawers = [node.children[-1] for node in nodes if "DrawerLayout" in node.kind and node.children[1:]]
    for node in nodes:
        named = node in drawers or bool(node.identifier and _SHEET.search(node.short_id))
        swallows_taps = node.clickable and node.rect.area >= _SHEET_SHARE * whole
        if not (named or swallows_taps or _is_panel(node, layout)):
            continue
        earlier = [
            item for item in everything if item.node.end <= node.start and "covered" not in item.states
        ]
        is_scrim = node.clickable and not any(_is_content(item, node) for item in views.items)
        on_top = [
            item
            for item in everything
            if item.node is not node
            and (node.holds(item.node) or (is_scrim and item.node.start > node.start))
        ]
        hides = [item for item in earlier if item.role != "pane" and node.rect.holds(item.rect.center)]
        if not hides or not any(item.is_control or item.role == "progressbar" for item in on_top):
            continue
        floats = node.rect.left > 0 and node.rect.bottom < layout.screen.bottom
        modal = is_scrim or floats or node in drawers or node.rect.area >= _MODAL_SHARE * whole
        cover(earlier if modal else hides)
        enclose(on_top, "dialog")
        views.items = [item for item in views.items if item.node is not node]


def _is_panel(node: Node, layout: Layout) -> bool:
    """Shaped like a sheet or an alert: larger than a bar, and smaller than a clear layer over everything."""
    rect, screen = node.rect, layout.screen
    if len(node.children) < 2 or rect.width < 0.7 * screen.width or rect.top < screen.height / 4:
        return False
    return rect.height > screen.height / 6 and not any(each.scrollable for each in layout.tree.within(node))


def _is_content(item: Item, node: Node) -> bool:
    return node.holds(item.node) and bool(item.name) and not is_one_of(item.name, "mobile", "scrim")
