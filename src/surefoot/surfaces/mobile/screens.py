"""Successive hierarchies as Screens, with what scrolling has shown about each list."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from surefoot.core.action import Direction
from surefoot.core.screen import Element, Gap, Group, Screen, State
from surefoot.surfaces.mobile.identity import Identities
from surefoot.surfaces.mobile.reading import Item, Layout, read
from surefoot.surfaces.mobile.reading.items import Holder
from surefoot.surfaces.mobile.tree import Tree

_ROOM_TO_SPARE = 1 / 3  # a list that leaves this much of its pane empty has no more rows


@dataclass(frozen=True)
class View:
    """One read: the Screen, and the items behind its refs."""

    screen: Screen
    layout: Layout
    items: dict[str, Item]


class Screens:
    def __init__(self, app: str = "") -> None:
        self._app = app
        self._identities = Identities()
        self._scroll: tuple[str, Direction, Hashable] | None = None
        self._ends: set[tuple[str, Direction, Hashable]] = set()  # a scroll from here changed nothing
        self._moved: set[str] = set()

    @property
    def awaits_scroll(self) -> bool:
        return self._scroll is not None

    def expect_scroll(self, view: View, ref: str, direction: Direction) -> None:
        self._scroll = ref, direction, _content(view.items[ref], view.layout) if ref in view.items else None

    def view(self, tree: Tree) -> View:
        layout, scroll = read(tree), self._scroll
        self._scroll = None
        refs = self._identities.refs(layout, scrolled=scroll is not None)
        items = dict(zip(refs, layout.items, strict=True))
        groups = self._groups(layout)
        elements = tuple(_element(ref, item, groups) for ref, item in items.items())
        gaps: set[Gap] = {"dark_zones"} if layout.is_dark else set()
        if layout.busy:
            gaps.add("loading")
        panes: list[Element] = []
        # The largest comes last, where the loop looks for the main one.
        for pane in sorted(layout.panes, key=lambda each: each.rect.area):
            if "covered" in pane.states:
                continue
            ref = f"pane{self._identities.page_number}:{pane.node.short_id}:{pane.rect.left}:{len(panes)}"
            if self._may_hold_more(ref, pane, layout, scroll):
                gaps.add("virtual_rows")
            items[ref] = pane
            panes.append(_element(ref, pane, groups))
        screen = Screen(
            elements,
            title=layout.title,
            site=self._app or layout.app,
            viewport=layout.screen.box,
            gaps=frozenset(gaps),
            panes=tuple(panes),
        )
        return View(screen, layout, items)

    def _may_hold_more(
        self, ref: str, pane: Item, layout: Layout, scroll: tuple[str, Direction, Hashable] | None
    ) -> bool:
        """Also gives the pane its states."""
        content = _content(pane, layout)
        if scroll and scroll[0] == ref:
            if scroll[2] == content:
                self._ends.add(scroll)
            else:
                self._moved.add(ref)
        inner = [item.rect.bottom for item in layout.items if pane.node.holds(item.node)]
        roomy = pane.rect.bottom - max(inner, default=pane.rect.top) > _ROOM_TO_SPARE * pane.rect.height
        if roomy and ref not in self._moved and layout.tree.platform != "web":
            return False
        below, above = ((ref, way, content) not in self._ends for way in ("down", "up"))
        # Android calls a list scrollable only if it can move, so one that is at its foot has more above.
        above = above and (ref in self._moved or (not below and layout.tree.platform == "android"))
        flags: dict[State, bool] = {"virtual": True, "more_below": below, "more_above": above}
        pane.states |= {state for state, holds in flags.items() if holds}
        return below or above or ref in self._moved

    def _groups(self, layout: Layout) -> dict[Holder, Group]:
        groups: dict[Holder, Group] = {}
        seen: Counter[str] = Counter()
        for item in layout.items + layout.panes:
            for holder in item.holders:
                if holder not in groups:
                    # A ref is never redacted, so it holds no text from the screen.
                    key = f"{holder.kind}{self._identities.page_number}:{hash(holder.name):x}"
                    seen[key] += 1
                    name = "" if holder.kind == "row" else holder.name
                    groups[holder] = Group(f"{key}:{seen[key]}", holder.kind, name)
        return groups


def _content(pane: Item, layout: Layout) -> Hashable:
    return hash(tuple((item.name, item.rect) for item in layout.items if pane.node.holds(item.node)))


def _element(ref: str, item: Item, groups: dict[Holder, Group]) -> Element:
    return Element(
        ref,
        item.role,
        item.name,
        item.value,
        item.rect.box,
        frozenset(item.states),
        tuple([groups[holder] for holder in item.holders]),
        item.description,
        item.node.short_id,
    )
