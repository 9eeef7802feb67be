"""xa11y in a process of its own, since a call into an app that hangs cannot be interrupted.

One JSON request a line comes in, and one answer goes out. xa11y's boxes and points are pixels on Windows
and points on macOS, as those of the screenshots are.
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import xa11y

_FLAGS = ("enabled", "focused", "selected", "editable", "required", "busy", "modal", "checked", "expanded")
_IN_MENUS = ("menu", "menu_item", "menu_bar", "combo_box")
_NOWHERE = -(1 << 30)  # GTK 3 calls a shut menu visible, and puts it at the least integer


class Worker:
    def __init__(self) -> None:
        self._elements: dict[str, xa11y.Element] = {}
        self._room = 0

    @cached_property
    def _input(self) -> xa11y.InputSim:
        return xa11y.input_sim()

    def windows(self) -> list[dict[str, Any]]:
        found = []
        for app in xa11y.App.list():
            with suppress(xa11y.PlatformError, xa11y.TimeoutError, xa11y.SelectorNotMatchedError):
                for ref, window in _with_refs(str(app.pid), app.windows()):
                    self._elements[ref] = window
                    described = _describe(ref, window) | {"pid": app.pid or 0, "app": app.name}
                    found.append(described | {"active": window.active, "minimized": bool(window.minimized)})
        return found

    def tree(self, ref: str, most: int) -> dict[str, Any]:
        self._room = most
        root = self._node(ref, self._elements[ref], in_menu=False)
        # On macOS the menu bar belongs to the app, not to a window.
        app = self._elements[ref].parent()
        bars = [each for each in (app.children() if app else ()) if each.role == "menu_bar"]
        root["children"] += [self._node(*each, in_menu=True) for each in _with_refs(ref, bars)]
        return root

    def _node(self, ref: str, element: xa11y.Element, *, in_menu: bool) -> dict[str, Any]:
        self._elements[ref] = element
        self._room -= 1
        node: dict[str, Any] = _describe(ref, element) | {"children": [], "partial": self._room <= 0}
        in_menu = in_menu or element.role in _IN_MENUS
        with suppress(xa11y.PlatformError):
            for child_ref, child in _with_refs(ref, element.children() if self._room > 0 else []):
                if child.visible or in_menu:
                    node["children"].append(self._node(child_ref, child, in_menu=in_menu))
        return node

    def element(self, ref: str, method: str, *arguments: Any) -> bool:
        try:
            getattr(self._elements[ref], method)(*arguments)
        except (xa11y.ActionNotSupportedError, xa11y.InvalidActionDataError, xa11y.PlatformError, KeyError):
            return False
        return True

    def send(self, method: str, arguments: list[Any], options: dict[str, Any]) -> None:
        points = (tuple(each) if isinstance(each, list) else each for each in arguments)
        getattr(self._input, method)(*points, **options)


def _with_refs(parent: str, elements: list[xa11y.Element]) -> list[tuple[str, xa11y.Element]]:
    """An id may be missing or shared, so it is joined with the place among like siblings."""
    seen: Counter[str] = Counter()
    found = []
    for element in elements:
        key = f"{element.role}:{element.stable_id or ''}"
        seen[key] += 1
        found.append((f"{parent}/{key}:{seen[key]}", element))
    return found


def _describe(ref: str, element: xa11y.Element) -> dict[str, Any]:
    bounds, raw = element.bounds, element.raw
    placed = bounds is not None and element.visible and bounds.x > _NOWHERE and bounds.width > 0
    numbers = (element.min_value, element.numeric_value, element.max_value)
    return {
        "ref": ref,
        "role": element.role,
        "native": [raw[key] for key in ("ax_role", "ax_subrole", "atspi_role") if key in raw],
        "class": raw.get("class_name", ""),
        "is_on": element.checked == "on" or (element.role == "switch" and raw.get("AXValue") == 1),
        "name": element.name or "",
        "value": element.value,
        "description": element.description or "",
        "identifier": raw.get("automation_id") or raw.get("ax_identifier") or "",
        "range": None if None in numbers else numbers,
        "box": [bounds.x, bounds.y, bounds.width, bounds.height] if bounds and placed else None,
        **{flag: getattr(element, flag) for flag in _FLAGS},
    }


def serve() -> None:
    worker = Worker()
    calls: dict[str, Callable[..., object]] = {
        "windows": worker.windows, "tree": worker.tree, "element": worker.element, "send": worker.send,
    }  # fmt: skip
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        try:
            answer = {"result": calls[name](*arguments)}
        except (xa11y.XA11yError, ValueError, KeyError) as error:
            answer = {"error": type(error).__name__}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    serve()
