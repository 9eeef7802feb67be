"""xa11y's windows, elements and input, in the shape that the surface takes."""

from __future__ import annotations

import sys
from collections.abc import Collection, Sequence
from time import monotonic, sleep
from typing import Any

from surefoot.core.action import Direction
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed, SurfaceError
from surefoot.core.screen import Box, State
from surefoot.surfaces.desktop.portable import native
from surefoot.surfaces.desktop.portable.fields import Fields, is_editor
from surefoot.surfaces.desktop.portable.remote import Refused, Remote
from surefoot.surfaces.desktop.system import (
    MOST_NODES,
    PATIENCE_SECONDS,
    Button,
    Kind,
    Node,
    Tree,
    Window,
    keys_of,
)
from surefoot.vision.coordinates import Monitor, Point, holds

_KINDS: dict[str, Kind] = {
    "button": "button", "check_box": "checkbox", "radio_button": "radio", "switch": "switch", "link": "link",
    "text_field": "field", "text_area": "field", "spin_button": "spin", "slider": "slider",
    "combo_box": "combobox", "tab": "tab", "menu_bar": "menubar", "menu": "menu", "menu_item": "item",
    "list": "list", "table": "table", "list_item": "row", "table_row": "row", "table_cell": "cell",
    "tree_item": "treeitem", "static_text": "label", "heading": "heading", "image": "image",
    "progress_bar": "progress", "status": "statusbar", "alert": "message", "dialog": "dialog",
    "scroll_bar": "scrollbar", "separator": "ornament", "tooltip": "ornament", "scroll_thumb": "ornament",
}  # fmt: skip
_SAME_STATES: tuple[State, ...] = ("focused", "selected", "required", "busy", "expanded")
_STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
# xa11y hands its steps to the system as they are, and each system has its own signs for right and down.
_SIGNS = {"win32": (1, -1), "darwin": (-1, -1)}
_POLL_SECONDS = 0.06
_FRESH_SECONDS = 0.05
_LONGEST_CATCH_UP = 1.5


class Windows:
    def __init__(self, remote: Remote, platform: str = sys.platform) -> None:
        self._remote, self.platform = remote, platform
        self.fields = Fields(platform)
        self._monitors = native.monitors()
        self._listed: list[Window] = []
        self._stirred = 0.0
        self._recent: dict[object, tuple[float, Any]] = {}

    def _ask(self, deadline: Deadline, *request: object) -> Any:
        """Reading is slow, and one look asks the same thing several times."""
        at, answer = self._recent.get(request, (0.0, None))
        if monotonic() - at > _FRESH_SECONDS:
            answer = self._remote.call(deadline, *request)
            self._recent[request] = monotonic(), answer
        return answer

    def do(self, deadline: Deadline, *request: object) -> Any:
        self._recent.clear()
        return self._remote.call(deadline, *request)

    def monitors(self) -> Sequence[Monitor]:
        return self._monitors

    def windows(self, deadline: Deadline) -> Sequence[Window]:
        """No order is given, so the active window is taken to be on top."""
        try:
            described = self._ask(deadline, "windows")
        except Refused as refusal:
            raise SurfaceError(
                f"The desktop's windows cannot be listed ({refusal}); run `surefoot doctor`."
            ) from None
        listed: list[Window] = []
        for each in (each for each in described if each["box"]):
            box = Box(*each["box"])
            window = Window(
                each["ref"],
                each["pid"],
                each["name"],
                each["app"],
                box,
                box,
                active=each["active"],
                showing=not each["minimized"],
            )
            if each["role"] != "window" or each["modal"]:
                parent = next((other.id for other in reversed(listed) if other.pid == window.pid), "")
                window = window._replace(kind="dialog", parent=parent)
            listed.append(window)
        listed.sort(key=lambda window: window.active)
        if listed != self._listed:
            self._listed, self._stirred = listed, monotonic()
        return listed

    def window_at(self, point: Point, deadline: Deadline) -> Window | None:
        """A menu is no window here, so what reaches past the active window counts as part of it."""
        top = self.windows(deadline)[-1:]
        return top[0] if top and top[0].active and native.process_at(point) in (None, top[0].pid) else None

    def activate(self, window: Window, deadline: Deadline) -> None:
        self.do(deadline, "element", window.id, "activate")

    def ask_to_close(self, window: Window, deadline: Deadline) -> None:
        self.do(deadline, "element", window.id, "close")

    def catch_up(self, window: Window, deadline: Deadline) -> bool:
        """xa11y's events are not to be relied on, so this reads until two readings agree."""
        end, earlier = monotonic() + _LONGEST_CATCH_UP, None
        while monotonic() < end:
            sleep(deadline.cap(_POLL_SECONDS))
            if (now := (self.windows(deadline), self.tree(window, deadline))) == earlier:
                break
            earlier = now
        return True

    def tree(self, window: Window, deadline: Deadline) -> dict[str, Any] | None:
        try:
            return dict(self._ask(deadline, "tree", window.id, MOST_NODES))
        except Refused:
            return None

    def stirred(self) -> float:
        return self._stirred


class Elements:
    def __init__(self, windows: Windows) -> None:
        self._windows = windows

    def read(self, window: Window, popups: Sequence[Window], deadline: Deadline) -> Tree | None:
        described = self._windows.tree(window, deadline)
        monitor = next(
            (each for each in self._windows.monitors() if holds(each.physical, window.box.center)), None
        )
        if not described:
            return None
        scale = monitor.scale if monitor else 1
        root = self._node(described, scale, in_menu=False)
        self._windows.fields.note_focus(root)
        return Tree(root, scale)

    def _node(self, given: dict[str, Any], scale: float, *, in_menu: bool) -> Node:
        kind, box = _kind(given), given["box"] and Box(*given["box"])
        held: dict[State, bool] = {
            "disabled": not given["enabled"],
            "checked": given["is_on"],
            "mixed": given["checked"] == "mixed",
            "collapsed": given["expanded"] is False,
            **{state: bool(given[state]) for state in _SAME_STATES},
        }
        if in_menu and not box:
            held = {"hidden": True, "checked": held["checked"]}
        children = [
            self._node(child, scale, in_menu=in_menu or kind in ("item", "menu", "combobox"))
            for child in given["children"]
        ]
        is_bare_menu = kind in ("menu", "list") and not box
        node = Node(
            given["ref"],
            "group" if is_bare_menu else kind,
            "" if is_bare_menu or (kind == "field" and given["name"] == given["value"]) else given["name"],
            given["description"],
            given["identifier"],
            text=given["value"],
            range=given["range"] and tuple(given["range"]),
            box=box,
            states={state for state, is_so in held.items() if is_so},
            children=_without_bare_menus(children) if kind in ("item", "combobox") else children,
            partial=given["partial"],
        )
        if kind == "field":
            self._windows.fields.complete(node, given, scale)
        return node

    def is_due(self, window: Window) -> bool:
        return False

    def forget(self, ref: str | None = None) -> None:
        """Nothing is kept."""

    def stirred(self, ignored: Collection[str]) -> float:
        return 0.0

    def set_value(self, ref: str, value: str | float, deadline: Deadline) -> bool:
        method = "set_value" if isinstance(value, str) else "set_numeric_value"
        return bool(self._windows.do(deadline, "element", ref, method, value))

    def focus(self, ref: str, deadline: Deadline) -> bool:
        return bool(self._windows.do(deadline, "element", ref, "focus"))


def _kind(given: dict[str, Any]) -> Kind:
    kind = _KINDS.get(given["role"], "group")
    if is_editor(given):
        return "field"
    if "toggle button" in given["native"]:
        return "button"
    if kind == "menu" and "menu" in given["native"]:
        return "item"  # GTK's is both
    return "checkbox" if kind == "item" and given["checked"] else kind


def _without_bare_menus(children: list[Node]) -> list[Node]:
    return [item for child in children for item in (child.children if child.kind == "group" else [child])]


class Input:
    def __init__(self, windows: Windows) -> None:
        self._windows = windows
        self._at = [0, 0]

    def _send(self, method: str, *arguments: object, **options: object) -> None:
        try:
            self._windows.do(Deadline(PATIENCE_SECONDS), "send", method, arguments, options)
        except Refused:
            raise Obstructed("the system did not take that input") from None

    def pointer(self) -> Point:
        return native.pointer()

    def move(self, point: Point) -> None:
        self._at = [int(each) for each in point]
        self._send("move_to", self._at)

    def click(self, button: Button, count: int) -> None:
        self._send("click", self._at, button=button, count=count)

    def hold(self, down: bool) -> None:
        self._send("mouse_down" if down else "mouse_up")

    def wheel(self, direction: Direction, notches: int) -> None:
        steps = zip(_STEPS[direction], _SIGNS.get(self._windows.platform, (1, 1)), strict=True)
        self._send("scroll", self._at, *(notches * step * sign for step, sign in steps))

    def press(self, chord: str) -> None:
        *held, key = keys_of(chord)
        self._send("chord", key, held=held)
        if chord == "Control+a":
            self._windows.fields.note_selecting_all()

    def has_keys_for(self, text: str) -> bool:
        return self._windows.platform != "linux" or text.isascii()

    def type(self, text: str, window: Window, deadline: Deadline) -> None:
        self._send("type_text", text)
        self._windows.fields.note_typing(len(text))
