"""Locators for a Maestro flow, worked out on the page as Maestro's browser would read it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from surefoot.core.action import Action, Verb
from surefoot.core.route import Locator
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.surfaces.mobile.selectors import matches
from surefoot.surfaces.mobile.tree import Node, Rect, Tree
from surefoot.surfaces.web.frames import FrameView

_NEAR = 250  # pixels: what is no further apart is in Maestro's window together
_FIRST_WINDOW = 560  # pixels: an index counts only what is in the window
_MOST_ANCHORS, _MOST_PIECES = 12, 4
# Maestro asks the browser about a CSS selector once for each node in reach, and for each node above that.
_MOST_NODES_FOR_CSS = 30
_WRONG_FIELD = "send keys to {}, as it would take an earlier one of the same class for it"


class MaestroPage:
    def __init__(self, frames: Mapping[FrameView, Any], tops: Mapping[FrameView, float]) -> None:
        """`frames` has each frame's `maestroView`, and `tops` how far down the window each frame begins."""
        nodes: list[Node] = []
        self._lasting: dict[Node, Locator] = {}  # what of it will be the same in a later run
        self._item: dict[str, Any] = {"unseen": True}
        self._own: list[Node] = []  # those of the item's frame
        self._is_framed = False
        top: Mapping[str, Any] = next((told for view, told in frames.items() if not view.parent), {})
        self._scrolled, self._focus_gets_keys = top.get("scrolled", 0), top.get("focusGetsKeys", True)
        for view, told in frames.items():
            first, down = len(nodes), self._scrolled + tops.get(view, 0)
            for each in told["nodes"]:
                left, upper, right, lower = each["box"]
                rect = Rect(*map(round, (left, upper + down, right, lower + down)))
                node = Node(
                    rect, each["text"], identifier=each["id"], start=len(nodes), end=first + each["end"]
                )
                nodes.append(node)
                text = "" if each["hasPassingText"] or not node.text.strip() else node.text
                self._lasting[node] = Locator(text, "" if each["hasPassingId"] else node.identifier)
            # Maestro does not reach into a frame within a frame.
            if told["item"] and not (view.parent and view.parent.parent):
                self._item, self._own, self._is_framed = told["item"], nodes[first:], bool(view.parent)
        self.tree = Tree("web", nodes[:1], nodes)

    def for_action(self, action: Action) -> list[Locator]:
        item, sends_keys = self._item, action.verb in (Verb.TYPE, Verb.PRESS)
        if action.target is None:
            return [Locator(obstacle=_WRONG_FIELD)] if sends_keys and not self._focus_gets_keys else []
        if obstacle := self._obstacle():
            return [Locator(obstacle=obstacle)]
        if sends_keys and not item["getsKeys"]:
            return [Locator(obstacle=_WRONG_FIELD)]
        found = self._for_tap(by_id_first=action.verb is not Verb.CLICK)
        if action.verb is Verb.SELECT:
            if (option := self._option()) is None:
                return [Locator(obstacle="choose in {}: it does so only in a page's first plain dropdown")]
            return [each._replace(option=option) for each in found]
        return found

    def for_witness(self, element: Element) -> list[Locator]:
        if obstacle := self._obstacle():
            return [Locator(obstacle=obstacle)]
        item, node = self._item, self._node()
        pieces = [self._own[at] for at in item["pieces"]]
        if node is None or len(pieces) > _MOST_PIECES:
            return []
        if element.role in TOGGLE_ROLES:
            found = [each for each in self._for_tap(by_id_first=False) if not each.css]
            return self._in_state(found, item["state"]) if item["state"] else []
        said, identifier = Locator(node.text), self._lasting[node].identifier
        if pieces and element.value is None:
            # Maestro knows only each node's own text, so a line with markup is a node that holds the rest.
            first, *others = pieces
            node = next(each for each in self._around(first) if all(map(each.holds, others)))
            levels = list(self._around(first)).index(node)
            holding = tuple(each.text for each in others)
            said = Locator(first.text, self._lasting[first].identifier, above=levels, holding=holding)
        elif node.text.strip() and "password" not in element.states:
            said = said._replace(identifier=identifier)
        elif identifier and (not element.value or "password" in element.states):
            said = Locator(identifier=identifier)
        else:
            return []
        row = self._own[item["row"]] if item.get("row") is not None else None
        scoped = [
            (said._replace(within=scope, depth=depth), area) for scope, area, depth in self._scopes(node)
        ]
        # Another row may come to say the same, so a row's witness is looked for only there.
        in_row = [each for each, area in scoped if row and row.holds(area)]
        found = in_row or [said._replace(depth=self._depth(node)), *(each for each, _ in scoped[:1])]
        if item["state"]:
            return self._in_state(found, item["state"])
        return found + (self._in_state(found, ":enabled") if item["canBeDisabled"] else [])

    def _obstacle(self) -> str:
        if self._item.get("unseen"):
            return "see {}, which is in a shadow root, a frame within a frame or the browser's own dialog"
        if self._item["needsOtherWidth"]:
            return "see {}, which the page hides in a window 1024 pixels wide, as Maestro's is"
        return (
            "scroll to {}, as it scrolls only the page, up and down" if self._item["needsScrolling"] else ""
        )

    def _node(self) -> Node | None:
        return self._own[self._item["at"]] if self._item.get("at") is not None else None

    def _depth(self, *nodes: Node) -> int | None:
        return None if self._item["isFixed"] else max(node.rect.bottom for node in nodes)

    def _around(self, node: Node) -> Iterator[Node]:
        """The node, and then its ancestors."""
        return (each for each in reversed(self.tree.nodes[: node.start + 1]) if each.holds(node))

    def _scopes(self, node: Node) -> Iterator[tuple[Locator, Node, int | None]]:
        """Each ancestor that a text or an id near the node can name, from the innermost."""
        inner = node
        for area in list(self._around(node))[1:]:
            others = (each for each in self.tree.within(area) if not inner.holds(each))
            near = (each for each in others if abs(each.rect.top - node.rect.top) < _NEAR)
            anchors = [(each, Locator(self._lasting[each].text)) for each in near if self._lasting[each].text]
            # A number is likelier than a word to be different next time.
            anchors.sort(key=lambda pair: any(map(str.isdigit, pair[1].text)))
            if identifier := self._lasting[area].identifier:
                anchors.insert(_MOST_ANCHORS - 1, (area, Locator(identifier=identifier)))
            for anchor, locator in anchors[:_MOST_ANCHORS]:
                if matches(locator, self.tree) == [anchor]:
                    depth = self._depth(node) if anchor.holds(node) else self._depth(node, anchor)
                    yield locator._replace(above=list(self._around(anchor)).index(area)), area, depth
                    break
            inner = area

    def _for_tap(self, *, by_id_first: bool) -> list[Locator]:
        """What finds only the item's own nodes: in the page, within a part of it, by an index, or by CSS."""
        parts, node = [self._own[at] for at in self._item["standIns"]], self._node()
        if node is None or not parts:
            return []
        longest = sorted(parts, key=lambda part: -len(self._lasting[part].text.strip()))
        texts = [(part, Locator(self._lasting[part].text)) for part in longest[:1]]
        names = [(parts[0], Locator(identifier=self._lasting[parts[0]].identifier))]
        wanted = names + texts if by_id_first else texts + names
        alone, scoped, counted = [], [], []
        for part, plain in (pair for pair in wanted if pair[1] != Locator()):
            found = matches(plain, self.tree)
            if found and set(found) <= set(parts):
                alone.append(plain._replace(depth=self._depth(*found)))
                continue
            for scope, _, depth in self._scopes(part):
                within = matches(locator := plain._replace(within=scope, depth=depth), self.tree)
                scoped += [locator] if within and set(within) <= set(parts) else []
                break
            if part in found and part.rect.bottom < _FIRST_WINDOW and not self._scrolled:
                counted.append(plain._replace(nth=found.index(part)))
        by_css = [
            Locator(css=self._item["path"], within=scope, depth=depth)
            for scope, area, depth in self._scopes(node)
            if area.end - area.start <= _MOST_NODES_FOR_CSS and not self._is_framed
        ]
        return [*alone, *scoped, *counted, *by_css[:1]]

    def _in_state(self, found: list[Locator], state: str) -> list[Locator]:
        """Maestro reads no states of a page, but can ask the browser whether a selector holds."""
        # The browser is given five seconds to find anything at all, so `html` is there to be found.
        css = f"html, :root:has({self._item['path']}{state}) *"
        return [] if self._is_framed else [Locator(css=css, within=each, depth=each.depth) for each in found]

    def _option(self) -> Locator | None:
        """Maestro lists the options only while the dropdown has the focus, and takes any text like them."""
        node, text = self._node(), self._item["option"]
        if node is None or text is None or self._is_framed:
            return None
        wanted = (Locator(text, within=scope) for scope, _, _ in self._scopes(node))
        return next(
            (each for each in (Locator(text), *wanted) if set(matches(each, self.tree)) <= {node}), None
        )
