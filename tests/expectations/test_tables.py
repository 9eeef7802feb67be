"""The exact criteria about tables and values, on tables that Chromium draws."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.checks import Scene
from surefoot.core.deadline import Deadline
from surefoot.core.task import Input
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.expectations import ExactEvidence
from surefoot.expectations.syntax import Malformed, is_exact, read
from surefoot.steps.parsing import parse
from surefoot.surfaces.web import open_web
from tests.docs.reading import text_of
from tests.support.pages import Reply
from tests.support.screens import element, group, screen

HEAD = """<thead><tr><th><input type=checkbox aria-label=All><th>Name<th><button>Status ▲</button><th>Price
<th>Code<th>Note<th>Paid<th></thead>"""


def row(name, status, price, code, paid=""):
    return f"""<tr><td><input type=checkbox aria-label=Pick><td><a href=#>{name}</a><td>{status}<td>{price}
    <td>{code} <button aria-label=Copy>⧉</button><td><td><input type=checkbox {paid}>
    <td><button title="Edit it">Edit</button>"""


ROWS = (
    row("Blue Mug", "Open", "$1,200.00", "T-0001", "checked")
    + row("Blue Mug XL", "<span role=status>Not open</span>", "$9.50", "T-0002")
    + row("茶杯", "<ul><li>Open</ul>", "<div><s>$40</s></div><div>$30</div>", "T-0003")
)
ORDERS = f"<h2>Orders</h2><table>{HEAD}<tbody>{ROWS}</table>"
STAFF = "<table><caption>Staff</caption><tr><th>Name<th>Role<tr><td>Ann<td>Admin<tr><td>Bob<td>Admin</table>"
WHOLE = {
    'the "Status" cell of "Blue Mug" is "Open"': True,
    'the "Status" cell of "Blue Mug XL" is "Open"': False,
    'the "Status" cell of "Blue Mug XL" contains "open"': True,
    'the "Status" cell of "Blue" is "Open"': False,
    'the "Name" cell of "T-0002" is "Blue Mug XL"': None,
    'the "Name" cell of the row where "Code" is {code} is "Blue Mug XL"': True,
    'the "Name" cell of the row where "Status" is "Open" is "Blue Mug"': None,
    'the "Price" cell of the last row is "$30"': True,
    'the "Price" cell of the first row is over 1000': True,
    'the "Paid" cell of the second row is "checked"': False,
    'the "Note" cell of "茶杯" is empty': True,
    'the "Colour" cell of "茶杯" is empty': None,
    r'every "Code" cell matches the pattern "T-\d{4}"': True,
    r'every "Code" cell matches the pattern "T-\d{3}"': False,
    'every "Status" cell is "Open"': False,
    'every "Status" cell is over 3': None,
    'every "Note" cell is not empty': False,
    'no "Status" cell is "Closed"': True,
    'no "Status" cell is "Open"': False,
    'in every row, "Price" is under "$2,000" and "Name" is not empty': True,
    'in every row, "Price" is under 100 and "Name" is not empty': False,
    'there are 2 rows where "Status" is "Open"': True,
    'there is 1 row where "Status" is "Open"': False,
    'there are 3 rows where "Status" is "Open"': False,
    'there is one row where "Status" is "Open" and "Price" is at most 30': True,
    'there is no row where "Stauts" is "Closed"': None,
    'there is no row where a cell is "Zed"': None,
    'in the "Staff" table, there is no row where a cell is "Zed"': True,
    'the "Name" column is "Ann", "Bob"': None,
    'the "Name" column is "Ann", "Bob" in the "Staff" table': True,
    'in the "Staff" table the "Name" column is "Bob", "Ann"': False,
    'in the "Staff" table the "Name" column is "Bob" and "Ann" in any order': True,
    'in the "Orders" table the "Name" column is "Blue Mug", "Blue Mug XL"': False,
    'every "Role" cell is "Admin" and every "Status" cell is "Open"': False,
    r'"Total" matches the pattern "\d+ items"': True,
    '"Total" is exactly "12"': False,
    r'a line matches the pattern "Total: \d+ items"': True,
    r'a line matches the pattern "Total"': False,
    r'the URL matches the pattern ".*/page\d+\.html"': True,
    "“Blue Mug”的“Status”单元格是“Open”": True,
    "最后一行的“Code”單元格不是“T-0003”": False,
    "“Code”是“T-0003”的行的“Price”单元格小于 31": True,
    r"每个“Code”单元格都匹配模式“T-\d+”": True,
    "没有“Status”单元格包含“Not”": False,
    "每一行的“Name”不为空且“Price”大于 9": True,
    "“Status”是“Open”的行有 2 行": True,
    "没有“Status”是“Open”的行": False,
    "“Staff”表中“Name”列依次是“Ann”、“Bob”": True,
    "“Staff”表中“Name”列是“Bob”、“Ann”，顺序不限": True,
    "“Total”正好是“12 items”": True,
}
EVERY, NONE = 'every "Status" cell is not "Closed"', 'there is no row where "Status" is "Closed"'
COUNT, SOME = 'there are 2 rows where "Status" is "Open"', 'there is a row where "Status" is "Open"'
EMPTY = f"<table>{HEAD}<tbody></table>"
PAGES = {
    "whole": (f"{ORDERS}<h2>People</h2>{STAFF}<p>Total: 12 items</p>", WHOLE),
    "empty": (
        EMPTY,
        {EVERY: False, NONE: True, SOME: False, 'there are at most 2 rows where "Name" is "a"': False},
    ),
    "said to be empty": (
        f"<table>{HEAD}<tr><td colspan=8>No records found</table>",
        {EVERY: False, NONE: True},
    ),
    "a notice": (
        "<table><tr><th>Name<th>Status<tr><td colspan=2>Time for tea</table>",
        {EVERY: None, 'every "Name" cell is not empty': None},
    ),
    "empty for a failed request": (f"{EMPTY}<script>fetch('/broken')</script>", {NONE: None}),
    "paged": (
        f"{ORDERS}<p>1-3 of 57</p>",
        {
            **dict.fromkeys((EVERY, NONE, COUNT, 'the "Price" cell of the last row is "$30"')),
            **dict.fromkeys((f"{EVERY} on this page", SOME, f"{COUNT}，仅限本页"), True),
            'every "Status" cell is "Open"': False,
        },
    ),
    "virtual": (ORDERS.replace("<table", "<table aria-rowcount=90"), dict.fromkeys((EVERY, NONE, COUNT))),
    "covered": (f"{ORDERS}<dialog id=d>Hi</dialog><script>d.showModal()</script>", {EVERY: None, NONE: None}),
    "header apart": (
        f"<div><div><table>{HEAD}</table></div><div><table><tbody>{ROWS}</table></div></div>",
        {COUNT: True, 'there is no row where "Status" is "Open"': False},
    ),
    "with totals": (
        "<table><tr><th>Item<th>Price<tr><td>Tea<td>4<tr><td>Jam<td>3<tr><td>Total<td>7</table>",
        {
            'there is a row where "Price" is over 5': False,
            'the "Price" cell of the last row is "3"': True,
            'the "Price" cell of "Total" is "7"': True,
        },
    ),
    "icons": (
        """<style>.icon-ok::before, .icon-remove::before, .dot::before { content: "●" }</style>
        <table><tr><th>Name<th>Admin<th>Mood<tr><td>Ann<td><span class=icon-ok></span><td><i class=dot></i>
        <tr><td>Bob<td><span class=icon-remove></span><td><span></span></table>""",
        {
            'the "Admin" cell of "Ann" is "checked"': True,
            'the "Admin" cell of "Ann" is empty': False,
            'the "Admin" cell of "Bob" is not "checked"': True,
            'there is no row where "Admin" is "checked"': False,
            'the "Admin" cell of "Ann" is not "Yes"': None,
            'the "Mood" cell of "Ann" is not "checked"': None,
            'the "Mood" cell of "Bob" is empty': True,
        },
    ),
    "an icon before the words": (
        """<style>i::before { content: "\\f013" }</style><table><tr><th>Column<th>Limit<th>Tags
        <tr><td><a href=#><i class="fa fa-cog"></i></a> Review<td>3<td><div>bug</div><div>late</div>
        <tr><td><a href=#><i class="fa fa-cog"></i></a> Done<td>5<td><a href=#>Edit</a> old</table>""",
        {
            'there is no row where "Column" is "Review"': False,
            'no "Column" cell is "Review"': False,
            'the "Limit" cell of "Review" is "3"': True,
            'the "Limit" cell of "cog" is "3"': False,
            'there is no row where "Tags" is "late"': None,
            'no "Tags" cell is "old"': None,
            'no "Tags" cell is "new"': True,
            'there is a row where "Tags" is "late"': False,
        },
    ),
    "an icon of an empty box": (
        """<style>i::before { content: "□" }</style><table><tr><th>Name<th>Admin
        <tr><td>Ann<td><i class=icon-check-box-outline-blank></i></table>""",
        {'the "Admin" cell of "Ann" is "checked"': None},
    ),
    "one header twice": (ORDERS.replace("<th>Note", "<th>Code"), {'no "Code" cell is empty': None}),
    "a cell over two rows": (
        "<table><tr><th>Team<th>Name<th>Status"
        "<tr><td rowspan=2>A<td>Ann<td>Open<tr><td>Bob<td>Closed</table>",
        {NONE: False},
    ),
}


@pytest.mark.parametrize(("html", "expected"), PAGES.values(), ids=PAGES)
def test_what_holds(html, expected, page, pages):
    pages.add(Reply("", 500), "/broken")
    deadline = Deadline(120)
    surface = open_web(pages.add(html), page=page, deadline=deadline)
    evidence = ExactEvidence(surface, ReaderDecider())
    scene = Scene(surface.observe(deadline), inputs=(Input("code", "T-0002"),))
    found = {criterion: evidence.judge(criterion, scene, deadline) for criterion in expected}
    surface.close()
    assert [each for each in expected if not read(each)] == []
    assert {text: each.why for text, each in found.items() if each.holds is not expected[text]} == {}


def test_each_is_one_step_and_so_is_each_in_the_docs():
    section = text_of("docs/expectations.md")
    rows = [
        line
        for line in section.splitlines()
        if line.startswith("|") and re.search("`[^`|]*[一-龥][^`|]*` [|]$", line)
    ]
    documented = re.findall("`([^`]+)`", "".join(rows))
    assert len(documented) > 40
    for criterion in (*WHOLE, *documented):
        assert read(criterion), criterion
        assert [each.step.text for each in parse(f"expect {criterion}").steps] == [criterion]


@pytest.mark.parametrize(
    "criterion",
    ['"A" matches the pattern "("', 'every "A" cell is over "tall"', 'no request to "api/a" was made'],
)
def test_what_no_screen_could_meet_is_an_error(criterion):
    with pytest.raises(Malformed):
        is_exact(criterion)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(list(WHOLE)), st.sampled_from(["unless it is paid", 'or "B" is shown', "除非已付款"]))
def test_none_is_read_with_words_left_over(criterion, rest):
    assert read(f"{criterion} {rest}") == ()


@pytest.mark.parametrize(
    ("criterion", "said"),
    [
        ('the "Limit" cell of "Ready" is "3"', 'no such row; its rows are "Review", "Done".'),
        ('"Complexity: 8" is shown', 'the nearest line is "Complexity: 80".'),
    ],
)
def test_a_miss_says_what_is_there(criterion, said):
    def cells(name):
        cog = element("link", "cog", description="Column", drawn_as="icon")
        return cog, element("text", name, description="Column"), element("text", "3", description="Limit")

    table = group("list", group("row", *cells("Review")), group("row", *cells("Done")))
    scene = Scene(screen(element("text", "Complexity: 80"), table))
    finding = ExactEvidence(None, ReaderDecider()).judge(criterion, scene, Deadline(5))
    assert finding.holds is False
    assert finding.why.endswith(said)
