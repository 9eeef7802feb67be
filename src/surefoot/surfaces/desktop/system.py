"""What the desktop surface needs of an operating system. Boxes and points are physical pixels."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from surefoot.core.action import Direction
from surefoot.core.deadline import Deadline
from surefoot.core.screen import Box, State
from surefoot.vision.coordinates import Monitor, Point

Kind = Literal[
    "button", "checkbox", "radio", "switch", "link", "field", "spin", "slider", "combobox",
    "tab", "menubar", "menu", "item", "list", "table", "sheet", "row", "cell", "header", "treeitem",
    "label", "heading", "image", "progress", "statusbar", "message", "dialog",
    "pane", "scrollbar", "canvas", "group", "ornament",
]  # fmt: skip
Button = Literal["left", "right"]

# An app that is silent for this long is taken to hang.
PATIENCE_SECONDS = 30.0
MOST_NODES = 5_000


@dataclass(slots=True)
class Node:
    """A widget as its toolkit describes it."""

    ref: str
    kind: Kind
    name: str = ""
    description: str = ""
    identifier: str = ""
    text: str | None = None
    range: tuple[float, float, float] | None = None  # least, current, most
    box: Box | None = None
    states: set[State] = field(default_factory=set)
    children: list[Node] = field(default_factory=list)
    labelled_by: str = ""
    columns: int = 0  # of a table whose children are its cells
    floats: bool = False  # drawn over its window's other widgets
    partial: bool = False  # has more children than were read

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


class Window(NamedTuple):
    id: str
    pid: int
    title: str
    app: str
    box: Box  # what the app draws
    frame: Box  # with the title bar, and without the shadow
    kind: Literal["normal", "dialog", "popup", "tooltip"] = "normal"
    parent: str = ""
    active: bool = False
    showing: bool = True  # not minimised, nor on another workspace


class Tree(NamedTuple):
    root: Node
    scale: float = 1  # physical pixels in one of the toolkit's
    has_popover: bool = False  # one of GTK 4's is open


class Windowing(Protocol):
    def monitors(self) -> Sequence[Monitor]: ...

    def windows(self, deadline: Deadline) -> Sequence[Window]:
        """From the bottom to the top."""

    def window_at(self, point: Point, deadline: Deadline) -> Window | None:
        """The one that a click there would reach."""

    def activate(self, window: Window, deadline: Deadline) -> None: ...

    def ask_to_close(self, window: Window, deadline: Deadline) -> None: ...

    def catch_up(self, window: Window, deadline: Deadline) -> bool:
        """Wait until the app has taken in the input sent so far. False if it has no way to say."""

    def stirred(self) -> float:
        """When a window last opened, closed, moved or changed its title, on the monotonic clock."""


class Trees(Protocol):
    def read(self, window: Window, popups: Sequence[Window], deadline: Deadline) -> Tree | None:
        """The window's widgets, with those of its open popups."""

    def is_due(self, window: Window) -> bool:
        """Whether the app's toolkit has a tree, so that a missing one is worth waiting for."""

    def forget(self, ref: str | None = None) -> None:
        """Read this widget afresh from now on; or, once, all of them."""

    def stirred(self, ignored: Collection[str]) -> float:
        """When a widget other than these last announced a change."""

    def set_value(self, ref: str, value: str | float, deadline: Deadline) -> bool: ...

    def focus(self, ref: str, deadline: Deadline) -> bool: ...


class Devices(Protocol):
    def pointer(self) -> Point: ...

    def move(self, point: Point) -> None: ...

    def click(self, button: Button, count: int) -> None: ...

    def hold(self, down: bool) -> None:
        """The left button."""

    def wheel(self, direction: Direction, notches: int) -> None: ...

    def press(self, chord: str) -> None:
        """W3C key names joined by "+". Raises Obstructed if there is no such key."""

    def has_keys_for(self, text: str) -> bool: ...

    def type(self, text: str, window: Window, deadline: Deadline) -> None: ...


class System(NamedTuple):
    windowing: Windowing
    trees: Trees
    devices: Devices
    shortcut: str = "Control"  # the modifier of Select All


def keys_of(chord: str) -> list[str]:
    """The plus key may end a chord."""
    return [*filter(None, chord[:-1].split("+")), "+"] if chord.endswith("+") else chord.split("+")
