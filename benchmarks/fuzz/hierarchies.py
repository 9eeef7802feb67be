"""Random trees in both of Maestro's shapes, some with fields of the wrong type or cut short."""

import json
from contextlib import suppress

from surefoot.surfaces.mobile import selectors
from surefoot.surfaces.mobile.screens import Screens
from surefoot.surfaces.mobile.tree import MAX_DEPTH, Unreadable, parse

TEXTS = [
    "",
    " ",
    "OK",
    "Delete",
    "Back",
    "0",
    "1",
    "•••",
    "Delete it?",
    "50%",
    "Password",
    "a",
    "登录",
    "\ud83d",
]
TEXTS += ["Vertical scroll bar, 2 pages", "Tab Bar", "Loading…", "00:00:01", "a\nb"]
KINDS = ["", "EditText", "Switch", "RecyclerView", "WebView", "Toast", "Button", "DrawerLayout", "Spinner"]
IDS = ["", "a.b:id/toolbar", "a.b:id/bottom_sheet", "x.inputmethod:id/k", "tabs", "email_field", "keyboard"]
MISFITS = [None, 1, -1.5, True, [], {}, [[]], "x", [1], {"a": 1}]
KEYS = {"txt": "text", "a11y": "accessibilityText", "val": "value", "hint": "hintText", "rid": "resource-id"}
KEYS |= {"cls": "class", "b": "bounds", "scroll": "scrollable"}


def node(chance, depth):
    left, top = (chance.choice([0, 0, 0, 16, 200, 600, -400]) for _ in range(2))
    width, height = (chance.choice([0, 1, 44, 44, 120, 400, 400, 800, 10**8]) for _ in range(2))
    fields = {key: chance.choice(TEXTS) for key in ("txt", "a11y", "val", "hint") if chance.random() < 0.3}
    fields |= {
        key: chance.random() < 0.3 for key in ("clickable", "checked", "focused", "selected", "scroll")
    }
    fields |= {"b": f"[{left},{top}][{left + width},{top + height}]", "rid": chance.choice(IDS)}
    fields |= {"cls": chance.choice(KINDS)}
    fields["c"] = [node(chance, depth - 1) for _ in range(chance.randrange(4) if depth else 0)]
    if chance.random() < 0.01:
        fields[chance.choice(list(fields))] = chance.choice(MISFITS)
    return fields


def in_full(entry):
    if not isinstance(entry, dict):
        return entry
    inner = entry.get("c")
    attributes = {KEYS.get(key, key): value for key, value in entry.items() if key != "c"}
    return {
        "attributes": attributes,
        "children": list(map(in_full, inner)) if isinstance(inner, list) else inner,
    }


def hierarchy(chance):
    roots = [node(chance, chance.randrange(5)) for _ in range(chance.randrange(4))]
    if chance.random() < 0.03:  # as deep as is taken, or very wide
        wrapper = node(chance, 0) | {"b": "[0,0][400,800]"}
        for _ in range(MAX_DEPTH - 6):
            roots = [wrapper | {"c": roots}]
    elif chance.random() < 0.01:
        roots = [{"b": "[0,0][400,800]", "c": [node(chance, 0) for _ in range(3)] * 300}]
    text = json.dumps(chance.choice([{"elements": roots}, in_full({"c": roots})]))
    text = text[: chance.randrange(len(text))] if chance.random() < 0.02 else text

    def read():
        with suppress(Unreadable):
            view = Screens().view(parse(text, chance.choice(["android", "ios", "web", None])))
            for item in view.layout.items[:10]:
                selectors.for_tap(item, view.layout)
                selectors.for_witness(item, view.layout)

    return text, read
