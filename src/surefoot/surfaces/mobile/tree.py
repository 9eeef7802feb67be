"""Maestro's hierarchy, from either of its two JSON shapes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from surefoot.core.route import Platform
from surefoot.core.screen import Box

MAX_DEPTH = 200
MAX_NODES = 5_000  # a real screen has hundreds, and reading overlapping ones takes their square
_BOUNDS = re.compile(r"\[(-?\d{1,9}),(-?\d{1,9})\]\[(-?\d{1,9}),(-?\d{1,9})\]")
_START = re.compile(r"^\s*\{", re.MULTILINE)
# A node's field, then its key in `inspect_screen` and in `maestro hierarchy`.
_TEXTS = (
    ("text", "txt", "text"),
    ("label", "a11y", "accessibilityText"),
    ("value", "val", "value"),
    ("hint", "hint", "hintText"),
    ("identifier", "rid", "resource-id"),
    ("kind", "cls", "class"),
    ("error", "", "error"),  # `inspect_screen` leaves it out
)
_FLAGS = ("clickable", "checked", "focused", "selected")

Point = tuple[int, int]


class Unreadable(Exception):
    """The text is not a hierarchy. The message goes on from "it"."""


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return max(self.right - self.left, 0) * max(self.bottom - self.top, 0)

    @property
    def center(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.width, self.height)

    def at(self, across: float, down: float) -> Point:
        return int(self.left + across * self.width), int(self.top + down * self.height)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def cut_to(self, other: Rect) -> Rect:
        return Rect(
            max(self[0], other[0]), max(self[1], other[1]), min(self[2], other[2]), min(self[3], other[3])
        )

    def is_level_with(self, other: Rect) -> bool:
        return self.top <= other.center[1] <= self.bottom or other.top <= self.center[1] <= other.bottom


def around(rects: list[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


@dataclass(eq=False, slots=True)
class Node:
    rect: Rect
    text: str = field(default="", repr=False)
    label: str = ""
    value: str = field(default="", repr=False)
    hint: str = ""
    identifier: str = ""
    kind: str = ""  # the class, on Android
    error: str = ""
    clickable: bool = False
    checked: bool = False
    focused: bool = False
    selected: bool = False
    scrollable: bool = False
    enabled: bool = True
    children: list[Node] = field(default_factory=list, repr=False)
    # Its number in tree order, which is the order of painting, and one past its last descendant's.
    start: int = 0
    end: int = 0

    @property
    def short_id(self) -> str:
        return self.identifier.rpartition("/")[2]

    def holds(self, other: Node) -> bool:
        return self.start <= other.start < self.end


@dataclass(frozen=True)
class Tree:
    platform: Platform
    roots: list[Node]
    nodes: list[Node]  # in tree order

    def within(self, node: Node) -> list[Node]:
        """The node and its descendants."""
        return self.nodes[node.start : node.end]


def parse(text: str, platform: Platform | None = None) -> Tree:
    """Maestro calls a web page's hierarchy iOS, so give the platform where it is known."""
    document = _document(text)
    compact = "elements" in document
    nodes: list[Node] = []
    roots = list(_nodes(document["elements"] if compact else [document], compact, nodes, 0))
    if platform is None:
        schema = document.get("ui_schema")
        said = schema.get("platform") if isinstance(schema, dict) else None
        platform = "android" if said == "android" or any(node.kind for node in nodes) else "ios"
    return Tree(platform, roots, nodes)


def _document(text: str) -> dict[str, Any]:
    """The JSON, past any banner that Maestro printed ahead of it."""
    for start, _ in zip(_START.finditer(text), range(10), strict=False):
        try:
            document = json.JSONDecoder().raw_decode(text, start.end() - 1)[0]
        except RecursionError:
            raise Unreadable("is nested too deeply") from None
        except ValueError:
            continue
        # Anything but the outermost object is indented, and a piece of a broken file is no screen.
        outermost = start[0].lstrip("\r\n") == "{" or start.start() == 0
        if outermost and not {"elements", "attributes", "children"}.isdisjoint(document):
            return dict(document)
    raise Unreadable("is not the JSON that `maestro hierarchy` or `inspect_screen` gives")


def _nodes(entries: object, compact: bool, nodes: list[Node], depth: int) -> Iterator[Node]:
    """A node without a size gives its place to its children, as `inspect_screen` has it."""
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise Unreadable("has an element that is not an object")
    if depth > MAX_DEPTH or len(nodes) + len(entries) > MAX_NODES:
        raise Unreadable(f"has more than the limit of {MAX_NODES:,} elements or {MAX_DEPTH} levels")
    for entry in entries:
        node = _node(entry, compact)
        inner = entry.get("c" if compact else "children") or []
        if not node.rect.area and not node.kind.endswith("Toast"):
            yield from _nodes(inner, compact, nodes, depth + 1)
            continue
        node.start = len(nodes)
        nodes.append(node)
        if inner:
            node.children = list(_nodes(inner, compact, nodes, depth + 1))
        node.end = len(nodes)
        yield node


def _node(entry: Mapping[str, Any], compact: bool) -> Node:
    given = entry if compact else entry.get("attributes") or {}
    if not isinstance(given, dict):
        raise Unreadable("has attributes that are not an object")
    bounds = _BOUNDS.fullmatch(str(given.get("b" if compact else "bounds")))
    node = Node(Rect(*map(int, bounds.groups())) if bounds else Rect(0, 0, 0, 0))
    for name, short, full in _TEXTS:
        if text := given.get(short if compact else full):
            setattr(node, name, str(text))
    for name in _FLAGS:
        if entry.get(name, given.get(name)) in (True, "true"):
            setattr(node, name, True)
    node.scrollable = given.get("scroll" if compact else "scrollable") in (True, "true")
    node.enabled = entry.get("enabled", given.get("enabled")) not in (False, "false")
    return node
