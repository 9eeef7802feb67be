"""Statements about one record, however they are worded. True is PASS, False is FAIL and None is UNCERTAIN."""

import pytest

from tests.checks.scenes import move, rows, table, text
from tests.support.screens import element, group, screen

STAFF = screen(
    element("heading", "Employees"),
    table(
        ("ID", "Name", "Job title", "Department", "Manager", "Balance", "Remote"),
        ("1", "Joan Berg", "Director", "Sales", "Tom Kim", "-5.00", "Yes"),
        ("2", "Tom Kim", "Analyst", "Sales Operations", "Ada Roth", "$12.50", "No"),
        ("3", "张伟东", "Analyst", "Shipping", "Joan Berg", "40", "No"),
    ),
)
ROW_CASES = [
    ("Joan Berg is a Director", True),
    ("Joan Berg's row shows Director", True),
    ("Director appears in Joan Berg's row", True),
    ("the table lists Joan Berg with the job title Director", True),
    ("Joan Berg has been moved to the Sales department", True),
    ("Joan Berg 的職位已改為 Director", True),
    ("Tom Kim is the manager of Joan Berg", True),
    ("employee 2 is an Analyst", True),
    ("Tom Kim has a balance of $12.5", True),
    ("Joan Berg is remote", True),
    ("Tom Kim is not remote", True),
    ("Joan Berg's job title is not Analyst", True),
    ("Joan Berg's job title is Analyst", None),
    ('Joan Berg\'s job title is "Analyst"', False),
    ("Tom Kim is a Director", None),
    ("Tom Kim is in Sales", None),
    ("Joan Berg is the manager of Tom Kim", None),
    ("Joan Berg is Tom Kim", None),
    ("列表中有 Joan Berg，部门是 Sales", True),
    ("列表中有 Tom Kim，部门是 Sales", None),
    ("Joan Berg is a Director and Tom Kim is remote", None),
    ("Joan Berg manages Tom Kim", None),
    ("Ada Roth is an Analyst", None),
    ("Ada Roth's job title is Analyst", None),
    ("Joan Berg is not a Director", None),
    ("Joan Berg will be a Director", None),
    ("Joan Berg is a Senior Director", None),
    ("Joan is a Director", None),
    ("2 employees are Analysts", None),
    ("Tom Kim has a balance of €12.50", False),
    ("Joan Berg is listed with balance 5.00", None),
    ("Tom Kim is remote", None),
    ("Joan Berg is a new record", None),
    ("the employee Joan Berg exists", True),
    ("Joan Berg is on", None),
    ("Joan Berg has a badge", None),
    ("all employees are Analysts", None),
    ("张伟东已发货", None),
    ("张伟的职位是 Analyst", None),
    ("列表中有张伟", None),
    ("Tom Kim 已不在列表中", False),
    ("列表里没有 Tom Kim 了", False),
]


@pytest.mark.parametrize(("criterion", "holds"), ROW_CASES)
def test_a_row_bears_out_only_what_all_its_words_say(judge, criterion, holds):
    assert judge(criterion, STAFF).holds is holds


def test_what_is_said_of_every_row_needs_every_page(judge):
    authors = table(("Name", "Country"), ("Nora Vane", "Canada"), ("Luc Perrin", "Canada"))
    whole = screen(element("heading", "Authors"), authors)
    for criterion in (
        "only authors from Canada are shown",
        "the table is filtered to 2 rows",
        "只显示 Canada 的作者",
    ):
        assert judge(criterion, whole).holds is True
        assert judge(criterion, screen(*whole.elements, element("link", "Next page"))).holds is None
    assert judge("all authors from Canada are shown", whole).holds is None
    assert judge("every row has name Canada", whole).holds is None


def issue(*news, assignee="daniel", heading="Issue 5: Add a dark theme"):
    fields = (
        element("combobox", "Assigned To", value=assignee, options=("-", "daniel", "mei")),
        element("combobox", "Status", value="resolved", options=("unread", "resolved")),
        element("textbox", "Watchers", value="admin, mei"),
        element("button", "Submit Changes"),
    )
    notes = table(("Messages",), ("Seen on a tablet",))
    return screen(element("heading", heading), *news, group("form", *fields), notes)


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("the issue is assigned to daniel", True),
        ("the dark theme issue is resolved", True),
        ("工單已指派給 daniel", True),
        ("issue 5 has mei among the watchers", True),
        ('"Seen on a tablet" appears under Messages', True),
        ("issue 6 is assigned to daniel", None),
        ("the issue is assigned to mei", None),
        ("the issue is assigned by daniel", None),
        ("the order is resolved", None),
        ("daniel is resolved", None),
    ],
)
def test_the_open_record(judge, criterion, holds):
    assert judge(criterion, issue()).holds is holds


def test_a_field_speaks_for_its_record_only_once_it_is_stored(judge):
    claim, before = "the issue is assigned to daniel", issue(assignee="-")
    field = before.elements[1]
    chosen = screen(*(each._replace(value="daniel") if each is field else each for each in before.elements))
    saved = screen(element("status", "Saved"), *chosen.elements)
    choosing = move("select", field, before, chosen, "daniel")
    assert judge(claim, chosen, before, [choosing]).holds is None
    assert judge(claim, saved, before, [choosing, move("click", before.elements[4], chosen, saved)]).holds
    assert judge(claim, issue(element("alert", "Permission denied"))).holds is None
    assert judge(claim, issue(heading="New issue")).holds is None


def test_labels_and_values_that_take_turns(judge):
    order = screen(
        element("heading", "Order A-2041"), *map(text, ("Customer", "Mia Wong", "Status", "Packed"))
    )
    assert judge("the order is packed", order).holds is True
    assert judge("订单的客户是 Mia Wong", order).holds is True
    assert judge("the customer is Packed", order).holds is None


def test_a_label_on_a_records_page_is_not_something_that_it_has(judge):
    boxes = (element("checkbox", "Active", "checked"), element("checkbox", "Superuser status"))
    page = screen(element("heading", "priya"), group("form", *boxes, element("button", "Save")))
    assert judge("priya is active", page).holds is True
    assert judge("priya has Superuser status", page).holds is None


def test_the_main_heading_is_not_any_heading(judge):
    page = screen(element("heading", "Sorting HOWTO"), element("heading", "Key Functions"), title="Docs")
    assert judge('"Sorting HOWTO" is the heading of the page', page).holds is True
    assert judge("頁面上有「Key Functions」這個標題", page).holds is True
    assert judge('"Key Functions" is the heading of the page', page).holds is None


def test_a_ticked_todo_is_not_active(judge):
    todos = (("Pay rent", "checked"), ("Buy milk",))
    page = screen(group("list", *(group("row", element("checkbox", *each), text(each[0])) for each in todos)))
    assert judge("Buy milk is still active", page).holds is True
    assert judge("Pay rent is still active", page).holds is None


def test_an_error_belongs_to_its_field(judge):
    page = screen(
        element("textbox", "Name"), element("textbox", "Email"), element("alert", "Not a valid address")
    )
    assert judge("the Email field shows an error", page).holds is True
    assert judge("an error is shown for Email", page).holds is True
    assert judge("the Name field shows an error", page).holds is None


def departments(*names, url="http://hr.test/departments"):
    return screen(element("heading", "Departments"), rows(*names), url=url)


@pytest.mark.parametrize(
    ("criterion", "pressed", "holds"),
    [
        ("Sales was deleted", "Delete", True),
        ("the Sales department has been removed", "Delete", True),
        ("“Sales”已删除", "Delete", True),
        ("Sales is gone", "Delete", True),
        ("there is no Sales department", "Delete", True),
        ("Sales was deleted", "Active only", None),
        ("Legal was deleted", "Delete", None),
        ("Marketing was deleted", "Delete", None),
    ],
)
def test_a_removal_is_seen_in_the_list(judge, criterion, pressed, holds):
    before, after = (
        departments("Sales", "Sales Operations", "Legal"),
        departments("Sales Operations", "Legal"),
    )
    moves = [move("click", element("button", pressed), before, after)]
    assert judge(criterion, after, before, moves).holds is holds


@pytest.mark.parametrize(
    ("criterion", "names", "holds"),
    [
        ("Research was added", ("Sales", "Legal", "Research"), True),
        ("已新增 Research", ("Sales", "Legal", "Research"), True),
        ('"Legal" was renamed to "Research"', ("Sales", "Research"), True),
        ("Legal was added", ("Sales", "Legal", "Research"), None),
        ("Research was added", ("Sales", "Research"), None),
        ("Research was added", ("Research",), None),
        ('"Sales" was renamed to "Research"', ("Sales", "Research"), None),
    ],
)
def test_an_addition_and_a_renaming_are_seen_in_the_list(judge, criterion, names, holds):
    before, after = departments("Sales", "Legal"), departments(*names)
    moves = [move("type", element("textbox", "Name"), before, after, "Research")]
    assert judge(criterion, after, before, moves).holds is holds


@pytest.mark.parametrize(
    "shown",
    [[text("Deleting Legal would also delete:"), rows("Joan Berg")], [text("Welcome to the directory")]],
)
def test_a_record_is_not_gone_from_a_list_that_was_only_left(judge, shown):
    before, after = departments("Sales", "Legal"), screen(*shown, url="http://hr.test/elsewhere")
    moves = [move("click", element("link", "Delete"), before, after)]
    assert judge("Legal is no longer in the list", after, before, moves).holds is None
    assert judge("Legal was deleted", after, before, moves).holds is None


def test_a_message_about_a_longer_name_is_about_another_record(judge):
    page = screen(element("status", "The supplier “Harbor Textiles” was added successfully."))
    assert judge("the supplier Harbor Textiles was created", page).holds is True
    assert judge('the supplier "Harbor" was created', page).holds is None
    assert judge("the supplier Textile was created", page).holds is None


def test_the_last_page_of_a_list_is_not_the_whole_list(judge):
    books = (element("heading", "Books"), text("42 rows"), rows("Dune", "Emma"))
    assert judge("the table has 42 rows", screen(*books)).holds is True
    assert judge("Ulysses is not in the list", screen(*books, element("link", "Previous page"))).holds is None


@pytest.mark.parametrize(
    ("header", "criterion", "holds"),
    [
        ("Previous role", "Greta's role is Admin", False),
        ("Previous role", "Greta is an Admin", False),
        ("Previous role", "Greta's previous role is Admin", True),
        ("Inviter's role", "Greta's role is Admin", False),
        ("Previous role", "Greta's role is Viewer", True),
    ],
)
def test_a_value_under_a_qualified_header_is_not_the_records_own(judge, header, criterion, holds):
    people = table(("Name", header, "Role"), ("Greta", "Admin", "Viewer"), ("Paulo", "Viewer", "Admin"))
    assert bool(judge(criterion, screen(element("heading", "Role changes"), people)).holds) == holds
