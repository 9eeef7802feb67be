"""Which row is the record. True is PASS, False is FAIL and None is UNCERTAIN."""

import pytest

from surefoot.steps.scopes import rows_named
from tests.checks.scenes import Model, move, rows, table, text
from tests.support.screens import element, group, screen

HEADERS = ("Name", "Role", "Mentor", "Notes")
KAI = ("Kai Berg", "Site Admin", "Una Roy", "Covers for Max Day on most weekends")
BERGMAN = ("Kai Berg Jr", "Viewer", "Kai Berg", "New")
CREW = screen(
    element("heading", "Crew"),
    table(HEADERS, KAI, BERGMAN),
    element("heading", "Alumni"),
    table(HEADERS[:2], ("Eve Orr", "Viewer")),
)


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("Kai Berg is listed", True),
        ("Una Roy is listed", None),
        ('"Una Roy" is in the table', None),
        ('"Una Roy" is not in the table', None),
        ('"Una Roy" is shown', True),
        ('the user "Una Roy" exists', None),
        ('"Max Day" is listed', None),
        ('"Kai" is listed', None),
        ('"Lou" is listed', False),
        ("Eve Orr is listed", None),
        ('"Eve Orr" is in the Alumni table', True),
        ('a row with "Viewer" is shown', True),
        ('a row with "Kai Berg" and "Una Roy" is shown', True),
        ('a row with "Kai Berg" and "Viewer" is shown', None),
        ('a row with "Kai Berg" and "Admin" is shown', None),
        ('the row of Kai Berg shows "Max Day"', True),
        ('the row of Kai Berg shows "Admin"', None),
    ],
)
def test_a_record_is_the_row_whose_own_name_it_is(judge, criterion, holds):
    assert judge(criterion, CREW).holds is holds


def test_first_and_last(judge):
    page = screen(table(HEADERS, KAI, BERGMAN))
    names = ("Kai Berg Jr", "Kai Berg", "Lou")
    assert [judge(f'the last row is "{name}"', page).holds for name in names] == [True, None, False]
    partial = screen(table(HEADERS, KAI, BERGMAN), gaps=frozenset({"loading"}))
    assert judge('the last row is "Kai Berg Jr"', partial).holds is None


@pytest.mark.parametrize(
    ("lines", "holds"),
    [
        (["Jug × 3"], True),
        (["Jug $4.00"], True),
        (["Jug - Ann", "Pan - Bo"], True),
        (["Jug - cracked", "Pan"], None),
        (["Jug - red", "Jug - blue"], None),
        (["Jug XL"], None),
        (["Jug+"], None),
    ],
)
def test_what_may_share_a_line_with_the_name(judge, lines, holds):
    assert judge('the list contains "Jug"', screen(rows(*lines))).holds is holds


def test_a_row_that_the_run_made_may_say_more_but_a_search_result_may_not(judge):
    field = element("textbox", "Item", value="")
    before, typed = screen(field), screen(field._replace(value="Jug"))
    for left, holds in ((field, True), (typed.elements[0], None)):
        after = screen(left, rows("Jug added today"))
        moves = [move("type", field, before, typed, "Jug"), move("press", field, typed, after, key="Enter")]
        assert judge('"Jug" is listed', after, before, moves).holds is holds


def test_a_deleted_record_is_gone_though_others_mention_it_but_a_standing_cell_is_not(judge):
    delete = element("button", "Delete")
    before, after = screen(delete, table(HEADERS, KAI, BERGMAN)), screen(delete, table(HEADERS, BERGMAN))
    assert judge('"Kai Berg" is not listed', after, before, [move("click", delete, before, after)]).holds
    same = [move("click", delete, before, before)]
    assert judge('"Una Roy" is not in the list', before, before, same).holds is None


def test_a_state_is_not_taken_from_the_row_of_a_longer_name(judge):
    page = screen(
        group("list", group("row", element("checkbox", "Pay rent late", "checked"), text("Pay rent late")))
    )
    assert judge('"Pay rent late" is completed', page).holds is True
    assert judge('"Pay rent" is completed', page).holds is None
    assert judge('"Pay rent" is checked', page).holds is None


def test_a_model_cannot_take_a_lookalike_for_a_quoted_name(judge):
    assert judge('"Jug" is listed', screen(rows("Jug XL")), decider=Model("Jug XL")).holds is None
    assert judge('"Eve Orr" is listed', CREW, decider=Model("Eve Orr")).holds is None


@pytest.mark.parametrize("lead", ["2026-03-04", "1007"])
def test_a_row_that_begins_with_a_date_or_a_number_goes_by_what_it_is_for(judge, lead):
    page = screen(table(("Entry", "For what", "Owner"), (lead, "Paint", "Una")))
    assert [judge(f'"{name}" is listed', page).holds for name in ("Paint", "Una")] == [True, None]
    orders = screen(table(("Entry", "Customer"), (lead, "Una")))
    assert judge('"Una" is listed', orders).holds is None


def test_a_column_that_is_headed_with_the_kind_and_name_has_the_names():
    shown = screen(element("heading", "会员"), table(("推荐人", "会员姓名"), ("马丽", "何平")))
    assert (len(rows_named("何平", shown)), len(rows_named("马丽", shown))) == (1, 0)


def test_a_suggestion_is_not_in_the_list(judge):
    shown = screen(group("menu", element("option", "Renata")), table(("Name", "Role"), ("Otto", "Owner")))
    assert judge("Renata is listed", shown).holds is None


def test_a_search_that_the_run_did_not_make_may_hide_the_record(judge):
    box = element("searchbox", "Search", value="zz")
    shown = screen(box, table(("Name", "Role"), ("Lizzy", "Editor")))
    assert judge("Omar is no longer listed", shown).holds is None
    assert judge("Ozzy is no longer listed", shown).holds
    assert judge("Omar is no longer listed", shown, shown, [move("type", box, shown, shown, "zz")]).holds
