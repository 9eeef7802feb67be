"""How widgets are laid out: the order of reading, rows, and what scrolls."""

from __future__ import annotations

from surefoot.core.screen import Box
from surefoot.surfaces.desktop.system import Node
from surefoot.vision.coordinates import around, overlap


def arrange(node: Node) -> Box | None:
    """Sorts the children in place, and returns the room that the node takes."""
    placed = [(arrange(child), child) for child in node.children]
    boxes = [box for box, _ in placed if box]
    if len(boxes) == len(placed) > 1 and node.kind not in ("table", "sheet", "item", "menu"):
        lines: list[list[tuple[Box, Node]]] = []
        for box, child in sorted(zip(boxes, node.children, strict=True), key=lambda each: each[0].y):
            if lines and box.y + min(box.height, lines[-1][0][0].height) / 2 < _bottom(lines[-1][0][0]):
                lines[-1].append((box, child))
            else:
                lines.append([(box, child)])
        node.children = [child for line in lines for _, child in sorted(line, key=lambda each: each[0].x)]
    return node.box or (around(boxes) if boxes else None)


def rows_of(table: Node) -> list[list[Node]]:
    """The cells of a table that has no nodes for its rows."""
    cells = [child for child in table.children if child.kind in ("cell", "treeitem", "checkbox")]
    width = max(table.columns, 1)
    if len(cells) % width == 0:
        return [cells[at : at + width] for at in range(0, len(cells), width)]
    # Hidden columns leave gaps.
    rows: dict[object, list[Node]] = {}
    for cell in cells:
        rows.setdefault(round(cell.box.y) if cell.box else cell.ref, []).append(cell)
    return list(rows.values())


def _bottom(box: Box) -> float:
    return box.y + box.height


def fills(box: Box, pane: Box) -> bool:
    shared = overlap(box, pane)
    return shared is not None and shared.height > pane.height / 2


def scroll_range(node: Node) -> tuple[float, float, float] | None:
    """Qt wraps a scroll bar in a container of its own."""
    parts = (
        part for child in node.children for part in (child.children if child.kind == "group" else [child])
    )
    ranges = (part.range for part in parts if part.kind == "scrollbar" and part.range)
    return next((each for each in ranges if each[2] > each[0]), None)
