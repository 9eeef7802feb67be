"""A hierarchy has no handles, so things are known from one read to the next by what and where they are."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable
from itertools import count

from surefoot.core.screen import FIELD_ROLES, MESSAGE_ROLES, TOGGLE_ROLES
from surefoot.language import tone
from surefoot.surfaces.mobile.reading import Item, Layout

_SECONDS = re.compile(r"\d+(?::\d\d){2}|\d+(?= ?(?:s\b|sec|秒))", re.IGNORECASE)
# With less than this share of a page left, it is another page; the second applies when the title changed.
_SAME_PAGE, _SAME_RETITLED_PAGE = 0.25, 0.7


class Identities:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._known: dict[Hashable, tuple[str, Item]] = {}  # on this page, in view or not
        self._page: set[Hashable] = set()  # in view at the last read
        self._title = ""
        self.page_number = 0

    def refs(self, layout: Layout, *, scrolled: bool) -> list[str]:
        """One for each item. Fields that lost their name to typing get it back."""
        self._recognise_fields(layout)
        keys = _keys(layout.items)
        page = {key for key, item in zip(keys, layout.items, strict=True) if not item.holder("dialog")}
        if page and not scrolled and self._is_new_page(page, layout):
            # A message that outlives its page is still the old message.
            self._known = {key: known for key, known in self._known.items() if _is_message(known[1])}
            self.page_number += 1
        refs = []
        for key, item in zip(keys, layout.items, strict=True):
            ref, earlier = self._known.get(key) or (f"m{next(self._numbers)}", item)
            if "ticking" in earlier.states or earlier.name != item.name:
                item.states.add("ticking")
            self._known[key] = ref, item
            refs.append(ref)
        # A line or a dialog that goes and comes again is news. Scrolling, or a dialog in front, only hides.
        gone = self._known.keys() - set(keys)
        for key in gone:
            item = self._known[key][1]
            lasting = item.is_control or item.holder("row") or scrolled or not page
            if item.holder("dialog") or not lasting:
                del self._known[key]
        if page:
            self._page, self._title = page, _page_title(layout)
        return refs

    def _is_new_page(self, page: set[Hashable], layout: Layout) -> bool:
        kept = len(page & self._page) / max(min(len(page), len(self._page)), 1)
        return kept < (_SAME_PAGE if _page_title(layout) == self._title else _SAME_RETITLED_PAGE)

    def _recognise_fields(self, layout: Layout) -> None:
        """A placeholder that was the only name of a field goes once the field holds text."""
        known = self._known.values() if _page_title(layout) == self._title else ()
        earlier = [item for _, item in known if item.role in FIELD_ROLES]
        for item in layout.items:
            if item.role not in FIELD_ROLES:
                continue
            node = item.node
            twins = [
                each
                for each in earlier
                if each.node.identifier == node.identifier
                and (each.rect == item.rect or (node.identifier and not item.holder("row")))
            ]
            twin = twins[0] if len(twins) == 1 else None
            if layout.tree.platform == "web":
                _tell_placeholder(item, twin)
            if twin and item.value and not (node.hint or node.label) and twin.name:
                item.name, item.role = twin.name, twin.role
                item.states |= twin.states & {"password"}


def _tell_placeholder(field: Item, earlier: Item | None) -> None:
    """On the web one text serves for both, so what a field shows at first is taken for its placeholder."""
    field.description = earlier.description if earlier else field.value or ""
    field.name = field.name or field.description
    if field.value == field.description:
        field.value = ""


def _page_title(layout: Layout) -> str:
    return next(
        (item.name for item in layout.items if item.role == "heading" and not item.holder("dialog")), ""
    )


def _is_message(item: Item) -> bool:
    if item.role == "text" and not item.holder("row"):
        return tone.is_success(item.name) or tone.is_refusal(item.name)
    return item.role in MESSAGE_ROLES


def _keys(items: list[Item]) -> list[Hashable]:
    seen: Counter[Hashable] = Counter()
    keys: list[Hashable] = []
    for item in items:
        row = item.holder("row")
        # A Compose toggle that is off looks like a button.
        role = "control" if item.role in TOGGLE_ROLES | {"button"} and not row else item.role
        name = item.name if row else _SECONDS.sub("#", item.name)
        key = role, name, item.node.identifier, row and row.name, bool(item.holder("dialog"))
        seen[key] += 1
        keys.append((key, seen[key]))
    return keys
