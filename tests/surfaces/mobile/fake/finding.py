"""Maestro's selectors, on nodes in the shape of `inspect_screen`."""

import re


def bounds(node):
    return tuple(map(int, re.findall(r"-?\d+", node.get("b", "0 0 0 0"))))


def middle(node):
    left, top, right, bottom = bounds(node)
    return (left + right) // 2, (top + bottom) // 2


def walk(nodes):
    for node in nodes:
        yield node
        yield from walk(node.get("c", []))


def fits(pattern, value):
    java = re.sub(r"(?s)\\Q(.*?)\\E|\\.", lambda m: m[0] if m[1] is None else re.escape(m[1]), pattern)
    try:
        return re.fullmatch(java, value, re.IGNORECASE | re.DOTALL) is not None
    except re.error:
        return pattern == value


def _passes(node, selector):
    if "text" in selector:
        texts = [node[key] for key in ("txt", "hint", "a11y") if key in node]
        texts += [text.replace("\n", " ") for text in texts]
        if not any(text == selector["text"] or fits(selector["text"], text) for text in texts):
            return False
    if "id" in selector:
        if "rid" not in node or not any(
            fits(selector["id"], each) for each in (node["rid"], node["rid"].split("/")[-1])
        ):
            return False
    if "containsChild" in selector and not any(
        _passes(child, selector["containsChild"]) for child in node.get("c", [])
    ):
        return False
    if not all(find(node.get("c", []), each) for each in selector.get("containsDescendants", [])):
        return False
    if "css" in selector and {key: node[key] for key in node if key != "c"} not in selector["css"]:
        return False
    return all(
        node.get(flag, flag == "enabled") == selector[flag]
        for flag in ("checked", "selected", "focused", "enabled")
        if flag in selector
    )


def find(nodes, selector):
    """Ambiguity is no error: without an index, the first clickable match is taken.

    In place of a CSS selector stand the nodes that the browser gave for it.
    """
    if "childOf" in selector:
        nodes = list(filter(None, [find(nodes, selector["childOf"])]))
    found = [node for node in walk(nodes) if _passes(node, selector)]
    found = [node for node in found if not any(_passes(inner, selector) for inner in walk(node.get("c", [])))]
    if "index" in selector:
        found = sorted(found, key=lambda node: bounds(node)[1::-1])[selector["index"] :]
    else:
        found.sort(key=lambda node: not node.get("clickable"))
    return found[0] if found else None
