"""A spreadsheet on a screen. Each cell is a field that is called by its address."""

from __future__ import annotations

import re

from surefoot.core.screen import Element, Screen

CELL = "cell"  # a cell's input type; its description is its formula, or as much of that as the app tells
NAME_BOX = "name-box"  # the identifier of the field that shows the current cell's address, and takes another
ADDRESS = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,6})")


def name_box(screen: Screen) -> Element | None:
    return next((each for each in screen.usable if each.identifier == NAME_BOX), None)


def cell_at(address: str, screen: Screen) -> Element | None:
    """Only the current cell is listed, and those in view that hold something."""
    return next((each for each in screen.controls if (each.input_type, each.name) == (CELL, address)), None)
