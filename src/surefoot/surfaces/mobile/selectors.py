"""Locators that find one node and no other, by Maestro's own rules on the whole hierarchy."""

from __future__ import annotations

from collections.abc import Iterator

from surefoot.core.route import Finder, Locator
from surefoot.core.screen import FIELD_ROLES, TOGGLE_ROLES
from surefoot.surfaces.mobile.reading import Item, Layout
from surefoot.surfaces.mobile.tree import Node, Tree


def matches(locator: Locator, tree: Tree) -> list[Node]:
    """In the order that `index` counts. Where a node and its descendant both match, the descendant counts."""
    nodes = tree.nodes
    if locator.within:
        scopes = matches(locator.within, tree)
        nodes = tree.within(min(scopes, key=lambda node: node.start)) if scopes else []
    found = [node for node in nodes if _fits(locator, node)]
    found = [
        node
        for node, after in zip(found, [*found[1:], None], strict=False)
        if not (after and node.holds(after))
    ]
    for _ in range(locator.above):
        outer = (next((each for each in reversed(nodes) if _is_above(each, node)), None) for node in found)
        found = list(dict.fromkeys(filter(None, outer)))
    for text in locator.holding:
        parts = matches(Locator(text), tree)
        found = [node for node in found if any(_is_above(node, part) for part in parts)]
    return sorted(found, key=lambda node: (node.rect.top, node.rect.left))


def finder(tree: Tree) -> Finder:
    return lambda locator: [node.rect.bottom for node in matches(locator, tree)][locator.nth or 0 :]


def _is_above(outer: Node, node: Node) -> bool:
    return outer is not node and outer.holds(node)


def _fits(locator: Locator, node: Node) -> bool:
    text, identifier = locator.text.lower(), locator.identifier.lower()
    texts = (each for each in (node.text, node.hint, node.label) if each)
    return (
        (not identifier or identifier in (node.identifier.lower(), node.short_id.lower()))
        and (not text or any(text in each.lower() if locator.is_part else _is(text, each) for each in texts))
        and locator.checked in (None, node.checked)
        and locator.selected in (None, node.selected)
        and locator.enabled in (None, node.enabled)
        and locator.focused in (None, node.focused)
    )


def _is(wanted: str, text: str) -> bool:
    return wanted in (text.lower(), text.lower().replace("\n", " "))


def for_tap(item: Item, layout: Layout) -> list[Locator]:
    """Maestro taps the middle of its match, whatever lies there, so that spot must reach the item."""
    found = [
        locator
        for node in (item.node, *item.stands_for)
        for locator, match in _pinned(_descriptions(node, item), node, layout.tree)
        if layout.is_free(item, match.rect.center)
    ]
    # In a list, an id is shared by rows that are not on the screen now.
    in_row = item.holder("row") is not None
    return sorted(dict.fromkeys(found), key=lambda each: (each.nth is not None, in_row and not each.text))


def for_witness(item: Item, layout: Layout) -> list[Locator]:
    """These match only while the item says what it says now."""
    node = item.node
    if item.role in TOGGLE_ROLES:
        return _for_toggle(item, layout.tree)
    if item.role in FIELD_ROLES and item.value and "password" not in item.states:
        return [Locator(node.text, node.short_id)] if node.text else []
    found = []
    for each in (node, *item.stands_for):
        texts = [text for text in (each.hint, each.text, each.label) if text.strip()]
        texts.sort(key=lambda text: " ".join(text.split()) != item.name)
        wordings = [Locator(text, each.short_id) for text in texts[:1]]
        if item.role in FIELD_ROLES:
            wordings = [Locator(each.hint or each.label, each.short_id)]
        for locator, match in _pinned(wordings, each, layout.tree):
            current = item.role == "tab" and match.selected
            found.append(locator._replace(selected=True, nth=None) if current else locator)
    if not node.enabled:
        return [each._replace(enabled=False) for each in found if each.nth is None]
    return found + [each._replace(enabled=True) for each in found if item.is_control and each.nth is None]


def _for_toggle(item: Item, tree: Tree) -> list[Locator]:
    """Maestro filters by state before it counts, so an index would not do, but its row may."""
    node, checked = item.node, "checked" in item.states
    if node.checked != checked or not (node.kind or node.value):  # a picture of a tick has no state
        return []
    pinned = _pinned(_descriptions(node, item), node, tree)
    found = [each._replace(checked=checked) for each, _ in pinned if each.nth is None]
    labels = matches(Locator(item.name), tree) if item.name else []
    if len(labels) == 1 and (checked or node.identifier):
        above = [each for each in reversed(tree.nodes[: labels[0].start]) if each.holds(labels[0])]
        levels = next((at for at, each in enumerate(above, 1) if each.holds(node)), None)
        if levels:
            found.append(
                Locator(identifier=node.short_id, checked=checked, within=Locator(item.name, above=levels))
            )
    return found


def by_place(point: tuple[float, float], layout: Layout) -> Locator:
    x, y = point
    return Locator(point=(round(100 * x / layout.screen.width), round(100 * y / layout.screen.height)))


def _descriptions(node: Node, item: Item) -> list[Locator]:
    # What a field holds, and a switch's "1", will be different next time.
    changing = node is item.node and (item.role in FIELD_ROLES or item.role == "switch")
    shown = node.text if not changing or (node.text == item.description and not item.value) else ""
    texts = [text for text in (node.hint, shown, node.label) if text.strip() and text != item.value]
    return [
        Locator(identifier=node.short_id),
        *(Locator(text) for text in texts),
        *(Locator(text, node.short_id) for text in texts),
    ]


def _pinned(locators: list[Locator], node: Node, tree: Tree) -> Iterator[tuple[Locator, Node]]:
    """Each locator that finds the node or a part of it, with an index if it finds others too."""
    for locator in locators:
        found = matches(locator, tree) if locator.text or locator.identifier else []
        index = next((at for at, match in enumerate(found) if node.holds(match)), None)
        if index is not None:
            yield locator if len(found) == 1 else locator._replace(nth=index), found[index]
