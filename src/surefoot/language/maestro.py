"""Writing Maestro's YAML so that text stays text: never a script, a pattern or another YAML type."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from urllib.parse import quote

from surefoot.core.action import Direction
from surefoot.core.route import Locator

Command = str | Mapping[str, object]

# Maestro's second pass takes one backslash from each of these.
_UNESCAPED_LATER = re.compile(r"\\\$\{[^$]*\}")
_PATTERN_SIGNS = re.compile(r"[\\.^$*+?()\[\]{|]")
_UNSAFE_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\uf8ff\ufeff\ufffe\uffff]")
_KEYS = {"Enter": "Enter", "Backspace": "Backspace"}
_ANDROID_KEYS = {"Tab": "Tab", "Escape": "Back"}
# The finger goes against the direction of travel.
_FINGER = {"down": "UP", "up": "DOWN", "left": "RIGHT", "right": "LEFT"}


def pattern(text: str) -> str:
    """A selector that matches this text alone. No "}" is left, since it could close an earlier "${"."""
    return _PATTERN_SIGNS.sub(r"\\\g<0>", text).replace("}", r"\x7d")


def expression(text: str) -> str:
    """JavaScript that gives this text, once Maestro has been over the result."""
    doubled = _UNESCAPED_LATER.sub(r"\\\g<0>", text)
    return f'decodeURIComponent("{quote(doubled, safe="", errors="replace")}")'


def literal(text: str) -> str:
    return f"${{{expression(text)}}}" if "${" in text else text


def selector(locator: Locator, write_pattern: Callable[[str], str] = pattern) -> dict[str, object]:
    text = write_pattern(locator.text)
    own: dict[str, object] = {"id": write_pattern(locator.identifier), "text": text}
    own = {"text": f".*{text}.*"} if locator.is_part else {key: part for key, part in own.items() if part}
    for _ in range(locator.above):
        own = {"containsChild": own}
    parts = {
        "css": literal(locator.css),
        "index": locator.nth,
        "checked": locator.checked,
        "selected": locator.selected,
        "enabled": locator.enabled,
        "focused": locator.focused,
        "containsDescendants": [{"text": write_pattern(each)} for each in locator.holding],
        "childOf": locator.within and selector(locator.within, write_pattern),
        "point": locator.point and f"{locator.point[0]}%,{locator.point[1]}%",
    }
    return own | {key: part for key, part in parts.items() if part not in ("", None, [])}


def launch(*, relaunch: bool, clear_state: bool) -> Command:
    """Left out, `permissions` grants them all, and "unset" revokes them. Empty, it changes none."""
    cleared = {"clearState": True} if clear_state else {}
    return {"launchApp": {"stopApp": relaunch or clear_state, **cleared, "permissions": {}}}


def press(key: str, platform: str) -> Command | None:
    """None for a key that Maestro would ignore there, or does not have."""
    name = (_KEYS | _ANDROID_KEYS if platform == "android" else _KEYS).get(key)
    return {"pressKey": name} if name else None


def scroll_page(direction: Direction) -> Command:
    return "scroll" if direction == "down" else {"swipe": {"direction": _FINGER[direction]}}


def header(app: str, *, web: bool, devtools: bool = False) -> dict[str, object]:
    return {"url" if web else "appId": app, **({"androidWebViewHierarchy": "devtools"} if devtools else {})}


def flow(head: Mapping[str, object], commands: Iterable[Command]) -> str:
    lines = [f"{key}: {value(each)}" for key, each in head.items()]
    lines.append("---")
    for command in commands:
        lines.append(f"- {command}" if isinstance(command, str) else f"- {value(command)[1:-1]}")
    return "\n".join(lines) + "\n"


def value(data: object) -> str:
    """One line of YAML, with every string in double quotes."""
    if isinstance(data, Mapping):
        return "{" + ", ".join(f"{key}: {value(each)}" for key, each in data.items()) + "}"
    if isinstance(data, list):
        return f"[{', '.join(map(value, data))}]"
    return _UNSAFE_IN_YAML.sub(lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(data, ensure_ascii=False))
