"""Locators for a Playwright test. Each is tried on the live page, since Playwright names things its way."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from surefoot.core.route import Call, Chain, Locator
from surefoot.core.screen import Element
from surefoot.surfaces.web.frames import FrameView

if TYPE_CHECKING:
    from playwright.sync_api import ElementHandle, Page

_ARIA_ROLES = frozenset(
    {"button", "link", "textbox", "searchbox", "combobox", "listbox", "option", "checkbox", "radio", "switch"}
    | {"tab", "menuitem", "treeitem", "slider", "heading"}
)
_ROWS = frozenset({"row", "listitem", "article"})
# Text may be drawn by a node inside the one that was read, or by the block around it.
_PLACE = """(nodes, [node, loosely]) => [
  nodes.length,
  nodes.findIndex((each) => each === node || (loosely && (node.contains(each) || each.contains(node)))),
]"""


@cache
def _script() -> str:
    return Path(__file__).with_suffix(".js").read_text("utf-8")


def address(
    view: FrameView, element: Element, row: Sequence[str], is_private: Callable[[str], bool]
) -> Locator | None:
    """A selector can take no variable, so one that `is_private` is not used."""
    frames: list[Call] = []
    inner = view
    owners = []
    while inner.parent:
        owners.append((inner.parent, inner.ref))
        inner = inner.parent
    for parent, ref in reversed(owners):
        frame = parent.node(ref)
        if frame is None:
            return None
        frames += [
            *_Search(view.frame.page, tuple(frames), frame, is_private).by_selector(),
            Call("content_frame"),
        ]
    node = view.node(element.ref)
    return _Search(view.frame.page, tuple(frames), node, is_private).best(element, row) if node else None


class _Search:
    def __init__(
        self, page: Page, frames: Chain, node: ElementHandle, is_private: Callable[[str], bool]
    ) -> None:
        found = node.evaluate_handle(_script())
        self._page, self._frames, self._is_private = page, frames, is_private
        self._node = found.get_property("node")
        self._facts: dict[str, Any] = found.evaluate("found => found.facts")
        self._loosely = False

    def by_selector(self) -> Chain:
        chains = ((call,) for call in self._selectors())
        return next(filter(self._is_only, chains), (Call("locator", self._facts["path"]),))

    def best(self, element: Element, row: Sequence[str]) -> Locator:
        self._loosely = not element.is_control or element.role in ("button", "option")
        worded, scope = list(self._by_words(element)), self._row(row)
        bare = [Call("get_by_role", element.role)] if element.role in _ARIA_ROLES else []
        # What proves something must do so by its words.
        marked: list[Chain] = [(call,) for call in self._selectors()]
        if not element.is_control and element.name:
            marked = [(*chain, Call("filter", self._facts["text"], keyword="has_text")) for chain in marked]
        chains: list[Chain]
        if scope:
            is_key = bool(worded) and list(row) == [element.name] and not self._is_private(element.name)
            chains = [(call,) for call in worded[:1] if is_key]
            chains += [(*scope, call) for call in (*worded, *bare)] + [(*scope, *chain) for chain in marked]
        else:
            chains = [(call,) for call in worded]
            chains += [(*holder, call) for holder in self._holders() for call in worded[:2]] + marked
        chain = next(filter(self._is_only, chains), None) or self._counted(chains, marked[-1][1:])
        hovered = (*self._frames, *scope) if scope and not self._facts["shown"] else ()
        told = {name: self._facts[name] for name in ("holds", "shown", "boxed", "wraps")}
        return Locator(chain=(*self._frames, *chain), hovered=hovered, **told)

    def _by_words(self, element: Element) -> Iterator[Call]:
        facts, name = self._facts, element.name
        if not name and element.group("row"):  # its labels may spell out the row's id
            facts = {**facts, "labels": [each for each in facts["labels"] if not self._is_private(each)]}
        if element.role in _ARIA_ROLES:
            for words in dict.fromkeys(filter(None, (name, *facts["labels"]))):
                yield Call("get_by_role", element.role, words, exact=True)
        yield from (Call("get_by_label", label, exact=True) for label in facts["labels"])
        if facts["placeholder"]:
            yield Call("get_by_placeholder", facts["placeholder"], exact=True)
        if name and element.role in _ARIA_ROLES and not element.group("row"):
            yield Call("get_by_role", element.role, name)
        if facts["testId"] and element.is_control and not self._is_private(facts["testId"]):
            yield Call("get_by_test_id", facts["testId"])
        if name and not element.takes_text:
            yield Call("get_by_text", name, exact=True)
            if not element.is_control:
                yield Call("get_by_text", name)

    def _selectors(self) -> list[Call]:
        *specific, tag = self._facts["selectors"]
        return [
            Call("locator", each) for each in (*(css for css in specific if not self._is_private(css)), tag)
        ]

    def _holders(self) -> Iterator[Chain]:
        for holder in self._facts["holders"]:
            if holder["role"] and holder["role"] not in _ROWS:
                yield (Call("get_by_role", holder["role"]),)
            elif not holder["selector"].isalnum() and not self._is_private(holder["selector"]):
                yield (Call("locator", holder["selector"]),)

    def _row(self, cells: Sequence[str]) -> Chain:
        """The nearest thing around the node that those cells pick out alone."""
        for keyword in ("has", "has_text") if cells else ():
            for holder in self._facts["holders"]:
                css = holder["selector"].partition("[")[0]
                first = (
                    Call("get_by_role", holder["role"]) if holder["role"] in _ROWS else Call("locator", css)
                )
                chain = (first, *(Call("filter", cell, keyword=keyword) for cell in cells))
                if not self._is_private(css) and self._place(chain, loosely=True) == [1, 0]:
                    return chain
        return ()

    def _counted(self, chains: list[Chain], proof: Chain) -> Chain:
        for chain in chains:
            if (place := self._place(chain, loosely=self._loosely)[1]) >= 0:
                return (*chain, Call("nth", place))
        return (Call("locator", self._facts["path"]), *proof)

    def _is_only(self, chain: Chain) -> bool:
        return self._place(chain, loosely=self._loosely and chain[-1].method == "get_by_text") == [1, 0]

    def _place(self, chain: Chain, *, loosely: bool) -> list[int]:
        found: Any = self._page
        for call in (*self._frames, *chain):
            found = self._apply(found, call)
        place: list[int] = found.evaluate_all(_PLACE, [self._node, loosely])
        return place

    def _apply(self, found: Any, call: Call) -> Any:
        if call.method == "content_frame":
            return found.content_frame
        if call.keyword == "has":
            return found.filter(has=self._page.get_by_text(str(call.argument), exact=True))
        if call.keyword:
            return found.filter(has_text=call.argument)
        options = {"name": call.name, "exact": call.exact}
        return getattr(found, call.method)(call.argument, **{key: on for key, on in options.items() if on})
