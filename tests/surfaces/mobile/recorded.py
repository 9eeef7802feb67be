"""Screens that other projects recorded from running apps, as `inspect_screen` would give them.

Three are real `inspect_screen` payloads. The others have real content in a wrapper that is derived here.
"""

import json
from pathlib import Path
from xml.etree import ElementTree

DATA = Path(__file__).parents[4] / "shared" / "data" / "mobile"
FLAGS = ("clickable", "checked", "focused", "selected")


def payload(name):
    text = (DATA / name).read_text("utf-8")
    if name.startswith("inspect_"):
        return text
    ios = "_ios_" in name
    if name.startswith("tree_"):
        root = _from_tree(json.loads(text)["viewHierarchy"], ios)
    else:
        root = (_from_xcuitest if ios else _from_uiautomator)(ElementTree.fromstring(text))
    return json.dumps({"ui_schema": {"platform": "ios" if ios else "android"}, "elements": [root]})


def _compact(**keys):
    return {key: value for key, value in keys.items() if value or (key, value) == ("enabled", False)}


def _from_tree(node, ios):
    return _compact(
        b="[{},{}][{},{}]".format(*(node.get(key, 0) for key in ("x1", "y1", "x2", "y2"))),
        txt=node.get("text"),
        a11y=node.get("accessibilityText"),
        hint=node.get("hintText"),
        rid=node.get("resourceId"),
        cls=None if ios else node.get("className"),
        scroll=node.get("scrollable"),
        enabled=node.get("enabled"),
        c=[_from_tree(child, ios) for child in node.get("children", [])],
        **{flag: node.get(flag) for flag in FLAGS},
    )


def _from_uiautomator(node):
    return _compact(
        b=node.get("bounds"),
        txt=node.get("text"),
        a11y=node.get("content-desc"),
        hint=node.get("hint"),
        rid=node.get("resource-id"),
        cls=node.get("class"),
        scroll=node.get("scrollable") == "true",
        enabled=False if node.get("enabled") == "false" else None,
        c=[_from_uiautomator(child) for child in node],
        **{flag: node.get(flag) == "true" for flag in FLAGS},
    )


def _from_xcuitest(node):
    """Without the control types, which Maestro drops."""
    x, y, width, height = (int(node.get(key, 0)) for key in ("x", "y", "width", "height"))
    label, name = node.get("label"), node.get("name")
    value = None if node.get("value") == label else node.get("value")
    return _compact(
        b=f"[{x},{y}][{x + width},{y + height}]",
        txt=value,
        val=value,
        a11y=label,
        rid=None if name == label else name,
        c=[_from_xcuitest(child) for child in node],
    )
