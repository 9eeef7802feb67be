"""Spreadsheets and big tables. LibreOffice itself is run by benchmarks/chores."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import surefoot
from surefoot.core.deadline import Deadline
from surefoot.core.screen import Box
from surefoot.surfaces.desktop.linux.office import Office
from surefoot.surfaces.desktop.linux.tables import Table
from surefoot.surfaces.desktop.sheets import Sheets
from surefoot.surfaces.desktop.system import Node


def test_cells_are_reached_by_address_and_typed_into(sample):
    app = sample("tables", "Sheet", "sheet")
    with surefoot.desktop(app.command) as ui:
        steps = ['remember "B2" as n', "type {n} into cell Z900", 'expect "Z900" is "3"', "go to cell D4"]
        result = ui.do(steps=[*steps, 'type "a b"', "press Enter", 'type "=1+1"'])
        assert result, result.message
        assert ui.check('"D5" is empty').verdict == "UNCERTAIN"  # the result of a formula is only drawn
        assert not ui.do('append "0" to "D5"')
        assert not ui.do('type "a b" into "C1"')
        assert "This cell is locked" in [each.name for each in ui.screen().elements]  # no key answered it
    assert app.state == {"A1": "Item", "B2": "3", "C1": "locked", "Z900": "3", "D4": "a b", "D5": "=1+1"}


def test_a_big_table_is_read_where_it_is_scrolled_to(sample, surface):
    app = sample("tables", "Table", "table")
    desk = surface(app.command)
    app.wait_for("A1")  # written once it has scrolled
    screen = desk.settle(Deadline(60))
    cells = {each.name: each for each in screen.elements if each.group("row")}
    assert cells["r300c30"].description == "Column 30"
    assert "offscreen" not in cells["r300c30"].states
    assert "offscreen" in cells["r280c30"].states
    assert {"r296c29", "r304c31"} <= cells.keys()
    assert len(cells) < 1000
    assert "virtual_rows" in screen.gaps


class Calc:
    """Answers as Calc 7.4 did on the bus, for a sheet of which a filter shows the rows 1, 2 and 200000."""

    ROWS = (1, 2, 200_000)
    TEXTS = {"A1": "Item", "B200000": "24"}  # noqa: RUF012

    async def call(self, ref, interface, member, signature="", *body):
        address = ref.rpartition("/")[2]
        if member == "GetAccessibleAtPoint":
            return ":1.3", f"/{'AB'[(body[0] - 41) // 82]}{self.ROWS[(body[1] - 157) // 17]}"
        if member == "GetAccessibleAt":
            return ":1.3", f"/{'AB'[body[1]]}{body[0] + 1}"
        if member == "GetExtents" and (cell := re.fullmatch(r"([AB])(\d+)", address)):
            return 41 + 82 * "AB".index(cell[1]), 157 + 17 * self.ROWS.index(int(cell[2])), 82, 17
        if member == "GetExtents":
            return {"root": (0, 19, 1280, 856), "holder": (0, 44, 1280, 856)}[address]
        if member == "GetAttributes":
            return {"B200000": {"Formula": "SUM(B2\\"}, "entry": {"toolkit": "gtk"}}.get(address, {})
        return self.TEXTS.get(address, "")

    async def get(self, ref, interface, name):
        return ref.rpartition("/")[2]


def test_calcs_cells_in_view_are_listed_where_they_are_drawn():
    sheet = Node(":1.3/table", "sheet", box=Box(41, 157, 164, 51), states={"focused"})
    entry = Node(":1.3/entry", "field", text="B2", box=Box(4, 124, 126, 34))
    root = Node(":1.3/root", "group", children=[entry, sheet])

    async def read():
        sheet.children = await Table(Calc(), sheet, in_window=False).sheet()
        await Office(Calc()).align(root, Node(":1.3/holder", "group"))

    with ThreadPoolExecutor() as pool:  # The tests' browser may have a loop running in this thread.
        pool.submit(asyncio.run, read()).result()
    (sheets := Sheets()).apply(root, lambda box: True)
    assert [
        (each.name, each.text, each.description, each.box[:2], each.states) for each in sheet.children
    ] == [
        ("A1", "Item", "", (41, 182), set()),
        ("B2", "", "", (123, 199), {"focused"}),
        ("B200000", "24", "=SUM(B2…", (123, 216), set()),
    ]
    assert (entry.name, entry.box.y) == ("Name Box", 124)

    entry.text = "A1"  # Calc tells the old text of a current cell that was emptied
    sheets.apply(root, lambda box: False)
    assert sheet.children[0].text == ""
