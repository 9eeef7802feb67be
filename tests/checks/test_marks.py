"""Tags, badges, links and running text. True is PASS, False is FAIL and None is UNCERTAIN."""

from dataclasses import replace

import pytest

from tests.checks.scenes import move, table, text
from tests.support.screens import element, group, screen

HEADERS = ("Title", "Tags")


def bookmarks(*records):
    return screen(element("heading", "Bookmarks"), table(HEADERS, *records), url="http://app/bookmarks")


@pytest.mark.parametrize(
    ("criterion", "passes"),
    [
        ('"Night trains" is tagged travel', True),
        ('"Night trains" is tagged travel and rail', True),
        ('"Night trains" has the tag rail', True),
        ('"Night trains" is tagged baking', False),
        ('"Night trains" is tagged travel and baking', False),
        ('"Night trains" is tagged trav', False),
        ('"Rye bread" is tagged travel', False),
        ('"Night trains" is not tagged travel', False),
    ],
)
def test_a_tag_counts_only_for_the_record_that_bears_it(judge, criterion, passes):
    page = bookmarks(("Night trains", "travel, rail"), ("Rye bread", "baking"))
    assert (judge(criterion, page).holds is True) is passes


@pytest.mark.parametrize(
    ("criterion", "passes"),
    [
        ('"Manual" points to https://docs.example/v2', True),
        ('"Manual" points to https://docs.example', False),
        ('"Manual" points to https://shop.example', False),
    ],
)
def test_a_link_points_only_to_its_own_whole_address(judge, criterion, passes):
    page = screen(
        element("link", "Manual", href="https://docs.example/v2/"),
        element("link", "Shop", href="https://shop.example"),
    )
    assert (judge(criterion, page).holds is True) is passes


@pytest.mark.parametrize(
    ("line", "passes"),
    [
        ("Welcome. The kitchen opens at nine on Sundays.", True),
        ("The kitchen opens at ten on Sundays.", False),
        ("It is not true that the kitchen opens at nine.", False),
    ],
)
def test_the_page_says_only_what_it_states(judge, line, passes):
    page = screen(element("heading", "Hours"), text(line))
    assert (judge("the page says the kitchen opens at nine", page).holds is True) is passes


def tickets(*states):
    names = ("Printer jam", "Lost badge", "Slow wifi")
    rows = (
        group(
            "row",
            element("checkbox", "Select"),
            text(name, description="Title"),
            text(state, description="Status"),
        )
        for name, state in zip(names, states, strict=True)
    )
    members = element("heading", "Tickets"), group("list", *rows), element("button", "Close")
    return screen(*members, url="http://app/tickets")


@pytest.mark.parametrize(
    ("criterion", "states", "passes"),
    [
        ("both tickets are closed", ("Closed", "Closed", "Open"), True),
        ("both tickets are closed", ("Closed", "Open", "Closed"), False),
        ("all three tickets are closed", ("Closed", "Closed", "Open"), False),
        ("both invoices are closed", ("Closed", "Closed", "Open"), False),
    ],
)
def test_both_means_the_two_records_that_the_run_worked_on(judge, criterion, states, passes):
    start, end = tickets("Open", "Open", "Open"), tickets(*states)
    boxes = [each for each in start.elements if each.role == "checkbox"]
    moves = [ticking(start, box) for box in boxes[:2]]
    moves.append(move("click", start.elements[-1], start, end))
    assert (judge(criterion, end, start, moves).holds is True) is passes


def ticking(page, box):
    done = move("toggle", box, page, page)
    return replace(done, context=page.text_of(box.group("row")))
