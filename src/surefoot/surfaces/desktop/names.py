"""What a person would call a widget. Toolkits pad names, double them, or give a class's name instead."""

from __future__ import annotations

import html
import re
from collections.abc import Sequence
from functools import lru_cache

from surefoot.core.screen import Box
from surefoot.surfaces.desktop.system import Kind, Node
from surefoot.vision.coordinates import overlap

_CLASS_NAME = re.compile(r"(?:Gtk|Adw|Hdy|Q)[A-Z][a-z]\w+")
_MARKUP = re.compile(r"</?(?:html|head|body|p|b|i|u|br|span|font|a|center|div|h\d|qt|nobr)\b[^<>]*>")
_SHORTCUT = re.compile(
    r"\s*[(\[](?:(?:Ctrl|Alt|Shift|Meta)\+[^()\[\]]+|F\d+|Escape|Enter|Delete|&?[A-Z])[)\]](?=[.…:：]*$)"
)
_LABELLED: frozenset[Kind] = frozenset({"field", "spin", "slider", "combobox", "switch"})
_COLONS = ":："
_FARTHEST_LABEL = 12  # in heights of the label, across; one height down


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    if _MARKUP.search(text):
        text = html.unescape(_MARKUP.sub(" ", text))
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def label(text: str) -> str:
    """Of a control: also without its shortcut or its mnemonic."""
    words = tidy(text).split()
    half = len(words) // 2
    if words[:half] == words[half:]:
        words = words[:half]
    name = _SHORTCUT.sub("", " ".join(words))
    return "" if _CLASS_NAME.fullmatch(name) else name


def words_in(node: Node) -> str:
    """The node's own name, or else those of its parts."""
    return " ".join(_pieces(node))


def title_in(node: Node, name: str) -> str:
    """Of a name that was joined from several labels: the first of them that has letters."""
    pieces = _pieces(node)
    if len(pieces) < 2 or " ".join(pieces) != name:
        return ""
    return next((piece for piece in pieces if any(map(str.isalpha, piece))), "")


def _pieces(node: Node) -> list[str]:
    own = tidy(node.name) if node.kind in ("cell", "row", "label") else label(node.name)
    if own and not _CLASS_NAME.fullmatch(own):
        return [own]
    parts = (child for child in node.children if child.kind in ("group", "label", "cell", "button"))
    return list(dict.fromkeys(piece for part in parts if _speaks(part) for piece in _pieces(part)))


def _speaks(part: Node) -> bool:
    return part.kind != "group" or not part.name


def caption(text: str) -> str:
    return label(text).rstrip(_COLONS + " ")


def is_caption(text: str) -> bool:
    return text.rstrip().endswith(tuple(_COLONS))


def label_beside(box: Box, labels: Sequence[Node], controls: Sequence[Box], *, far: bool) -> Node | None:
    """The label to the left on the same line, or else just above. A switch may be `far` from its own."""
    middle = box.center[1]
    start = max(
        (each.x for each in controls if each.y <= middle <= each.y + each.height and each.x < box.x - 1),
        default=None,
    )
    found = []
    for node in labels:
        if node.box is None:
            continue
        x, y, width, height = node.box
        across, down = box.x - x - width, box.y - y - height
        if box.y <= y + height / 2 <= box.y + box.height and across >= -2 and (start is None or x > start):
            if far or across <= _FARTHEST_LABEL * height:
                found.append((0, across, node))
        elif -2 <= down <= height and abs(x - box.x) <= height:
            found.append((1, down, node))
    return min(found, key=lambda each: each[:2])[2] if found else None


def _label_after(box: Box, labels: Sequence[Node]) -> Node | None:
    beside = box._replace(x=box.x + box.width, width=box.height)
    return next((each for each in labels if each.box and overlap(each.box, beside)), None)


def captions_in(nodes: list[Node]) -> tuple[dict[str, str], set[str]]:
    """Each field's label, and the labels that are nothing more than that."""
    labels = {node.ref: node for node in nodes if node.kind == "label" and node.name.strip()}
    controls = [node.box for node in nodes if node.box and node.kind in _LABELLED | {"button", "checkbox"}]
    claimed = {node.labelled_by for node in nodes if node.labelled_by}
    free = [node for ref, node in labels.items() if ref not in claimed]
    row_of = {part.ref: row.ref for row in nodes if row.kind == "row" for part in row.walk()}
    captions, absorbed = {}, set()
    for node in nodes:
        found = labels.get(node.labelled_by)
        unnamed = node.kind in ("combobox", "switch") or not label(node.name) or node.name == node.text
        if not found and node.box and node.kind in _LABELLED and unnamed:
            near = [each for each in free if row_of.get(each.ref) in (None, row_of.get(node.ref))]
            found = label_beside(node.box, near, controls, far=node.kind != "field")
            if found and "multiline" in node.states and not is_caption(found.name):
                found = None  # a banner above an editor
        if not found and node.box and node.kind in ("checkbox", "radio") and not node.name:
            found = _label_after(node.box, free)
        if found and (node.kind in _LABELLED or not node.name):
            captions[node.ref] = caption(found.name)
            if found.ref == node.labelled_by or is_caption(found.name):
                absorbed.add(found.ref)
    return captions, absorbed
