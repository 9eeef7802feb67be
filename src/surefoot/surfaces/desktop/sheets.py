"""Finding a spreadsheet among a window's widgets: its Name Box, its formula bar and its current cell."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from surefoot.core.screen import Box
from surefoot.screens.sheets import ADDRESS, NAME_BOX
from surefoot.surfaces.desktop.system import Node
from surefoot.vision.coordinates import grown

_LEAST_SHARE = 0.3  # of the window, for a grid that is only drawn


class Sheets:
    def __init__(self) -> None:
        # A Name Box is known by the address in it, and must still be known while it holds something else.
        self._name_boxes: set[str] = set()

    def apply(self, root: Node, is_drawn: Callable[[Box], bool]) -> None:
        """Leaves in each sheet the current cell, and the others that hold something."""
        nodes = list(root.walk())
        sheets = [each for each in nodes if each.kind == "sheet"]
        fields = [each for each in nodes if each.kind == "field" and each.box and not each.labelled_by]
        box = next((each for each in fields if each.ref in self._name_boxes), None) or next(
            (each for each in fields if not each.name and ADDRESS.fullmatch(each.text or "")), None
        )
        if box and not sheets:
            sheets = _drawn_sheet(root, box, fields)
        address = box.text if box and "focused" not in box.states else ""
        for sheet in sheets:
            sheet.children = [cell for cell in sheet.children if cell.text != "" or cell.name == address]
            for cell in sheet.children:
                if cell.name == address:
                    cell.states |= sheet.states & {"focused"}
                    # Calc goes on telling the old text of a current cell that has been emptied.
                    if (
                        cell.box
                        and not cell.description
                        and not is_drawn(grown(cell.box, -cell.box.height / 4))
                    ):
                        cell.text = ""
        if box and sheets:
            self._name_boxes.add(box.ref)
            box.name, box.identifier = "Name Box", NAME_BOX


def _drawn_sheet(root: Node, box: Node, fields: list[Node]) -> list[Node]:
    """Gnumeric tells the tree nothing of its cells, but the formula bar shows what the current one holds."""
    line = sorted((each for each in fields if _is_level(each.box, box.box)), key=lambda each: each.box or ())
    bar = next((right for left, right in pairwise(line) if left is box and not right.name), None)
    grid = max(
        (each for each in root.walk() if each.kind == "group" and not each.children), key=_area, default=None
    )
    if bar is None or grid is None or _area(grid) < _LEAST_SHARE * _area(root):
        return []
    bar.name = "Formula Bar"
    sheet, entry = Node(f"{grid.ref}:sheet", "sheet", states=grid.states, partial=True), bar.text or ""
    if "focused" not in box.states and ADDRESS.fullmatch(address := box.text or ""):
        # The result of a formula is only drawn, so the cell's value is not known.
        formula, text = (entry, None) if entry.startswith("=") else ("", entry)
        sheet.children = [Node(f"{grid.ref}:{address}", "cell", address, formula, text=text)]
    root.children.append(sheet)
    return [sheet]


def _is_level(one: Box | None, other: Box | None) -> bool:
    return bool(one and other and one.y <= other.center[1] <= one.y + one.height)


def _area(node: Node) -> float:
    return node.box.width * node.box.height if node.box else 0
