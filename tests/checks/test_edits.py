"""Statements about what a run did, in free wording. True is PASS, False is FAIL and None is UNCERTAIN."""

from dataclasses import replace

import pytest

from benchmarks.judging.run import JudgeAlone
from surefoot.checks import Evidence, Scene
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Part, Situation
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.loop.proof import Proof
from surefoot.loop.verdict import Case
from tests.checks.scenes import move, rows, table, text
from tests.support.screens import element, group, screen

HEADERS = ("Name", "Job title", "Manager")
JOAN, TOM = ("Joan Berg", "Analyst", "Ada Roth"), ("Tom Kim", "Clerk", "Eve Low")
NEXT = element("button", "Next page")


def staff(*records, says=None, more=(), url="http://app/employees"):
    news = [element("status", says)] if says else []
    return screen(element("heading", "Employees"), *news, table(HEADERS, *records), *more, url=url)


def named(page, name):
    return next(each for each in page.elements if each.name == name)


def in_row(page, name, after, label="Delete"):
    cell = named(page, name)
    done = move("click", element("button", label, within=cell.groups), page, after)
    return replace(done, context=page.text_of(cell.group("row")))


def filled(start, opener, values, end, button="Save", held=None):
    """The moves from a list, through a form, to the app's answer."""
    fields = [element("textbox", label, value=(held or {}).get(label, "")) for label in HEADERS]
    form = screen(group("form", *fields, element("button", button)), url="http://app/form")
    opening = (
        in_row(start, opener, form, "Edit") if held else move("click", element("link", opener), start, form)
    )
    typing = [move("type", named(form, label), form, form, value) for label, value in values.items()]
    return end, start, [opening, *typing, move("click", named(form, button), form, end)]


def hired(says, *shown, **options):
    values = {"Name": "Lena Fox", "Job title": "Cook", "Manager": "Eve Low"}
    return filled(staff(JOAN), "Create", values, staff(JOAN, *shown, says=says), **options)


def promoted(title, says="Saved"):
    end = staff(("Joan Berg", title, "Ada Roth"), TOM, says=says)
    return filled(staff(JOAN, TOM), "Joan Berg", {"Job title": "Director"}, end, held={"Name": "Joan Berg"})


@pytest.mark.parametrize("says", ["Record was successfully created.", "操作成功", None])
@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("the employee has been created", True),
        ("Lena Fox now exists as an employee", True),
        ("the new employee shows up in the table", True),
        ("新员工已添加", True),
        ("名单里多了一位 Lena Fox", True),
        ("Lena Fox was added with the job title Cook", True),
        ("Lena Fox was added with the job title Eve Low", None),
        ("Eve Low was added", None),
        ("Joan Berg was added", None),
        ("the customer was created", None),
        ("two employees were added", None),
        ("the employee was deleted", None),
        ("the employee will be created", None),
        ("the employee was not created", None),
    ],
)
def test_a_record_that_was_added(judge, says, criterion, holds):
    assert judge(criterion, *hired(says, ("Lena Fox", "Cook", "Eve Low"))).holds is holds


def test_with_no_message_none_is_claimed_and_a_preview_adds_nothing(judge):
    lena = ("Lena Fox", "Cook", "Eve Low")
    assert not judge("a message confirms the creation", *hired(None, lena)).holds
    assert not judge("the employee has been created", *hired(None, lena, button="Preview")).holds
    assert not judge("the employee has been created", *hired(None)).holds


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("Joan Berg's record was updated", True),
        ("her job title was changed to Director", True),
        ("the new job title is displayed", True),
        ("A confirmation of the update is shown", True),
        ("职位已更新", True),
        ("Tom Kim's record was updated", None),
        ("the manager was updated", None),
        ("the job title was changed from Director", None),
        ("the employee was created", None),
    ],
)
def test_a_record_that_was_changed(judge, criterion, holds):
    assert judge(criterion, *promoted("Director")).holds is holds


def test_the_row_outweighs_the_message(judge):
    assert not judge("her job title was changed to Director", *promoted("Analyst")).holds
    assert not judge("the employee has been created", *hired("操作成功")).holds


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("Joan Berg is no longer in the list", True),
        ("名单里找不到 Joan Berg", True),
        ("the row is gone", True),
        ("the employee no longer appears in the table", True),
        ("both rows are gone", None),
        ("Eve Smith is no longer in the list", None),
        ("Joan was deleted", None),
        ("Tom Kim is no longer in the list", False),
        ("the table has no rows", None),
    ],
)
def test_a_record_that_was_deleted_from_a_list_with_other_pages(judge, criterion, holds):
    before, after = staff(JOAN, TOM, more=[NEXT]), staff(TOM, says="删除成功", more=[NEXT])
    assert judge(criterion, after, before, [in_row(before, "Joan Berg", after)]).holds is holds


def test_a_question_is_no_message_of_success(judge):
    before = staff(JOAN)
    after = screen(*before.elements, group("dialog", text("是否确认删除“Joan Berg”？")), url=before.url)
    for criterion in ("出現刪除成功的訊息", "the row is gone", "the employee was deleted"):
        assert not judge(criterion, after, before, [in_row(before, "Joan Berg", after)]).holds


def test_a_list_that_is_not_on_the_screen_fails_nothing(judge):
    form = screen(element("textbox", "Name", value=""), url="http://app/form")
    moves = [move("click", element("link", "Create"), staff(JOAN), form)]
    assert judge('"Joan Berg" is in the list', form, staff(JOAN), moves).holds is None


def ticket(state, *more):
    sheet = group("list", group("row", text("Owned by:"), element("link", "tom")))
    heading = element("heading", "Search is slow")
    return screen(element("link", state), heading, sheet, *more, url="http://app/ticket/4")


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("the ticket is closed", True),
        ("the ticket is closed as duplicate", True),
        ("工单已关闭", True),
        ("the owner is tom", True),
        ("the ticket is closed as fixed", None),
        ("the ticket is open", None),
        ("the resolution is new", None),
        ("the ticket was created", None),
    ],
)
def test_the_state_of_the_open_record(judge, criterion, holds):
    before = ticket("new", element("button", "Submit"))
    after = ticket("closed", group("list", group("row", text("Resolution:"), text("fixed → duplicate"))))
    moves = [move("click", named(before, "Submit"), before, after)]
    assert judge(criterion, after, before, moves).holds is holds


def test_a_comment_is_added_to_its_record_and_creates_no_other(judge):
    before = ticket(
        "new", element("textbox", "Your text", "multiline", value=""), element("button", "Submit")
    )
    after = ticket("new", text("Seen again"), element("textbox", "Your text", "multiline", value=""))
    moves = [
        move("type", named(before, "Your text"), before, before, "Seen again"),
        move("click", named(before, "Submit"), before, after),
    ]
    verdicts = {"the comment is posted": True, "能看到评论 Seen again": True, "the ticket was created": None}
    assert {each: judge(each, after, before, moves).holds for each in verdicts} == verdicts


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("显示的是 sqlite3 模块的文档", True),
        ("the sqlite3 docs are open", True),
        ("the csv docs are open", None),
        ("search results for sqlite3 are shown", None),
        ("Tides and Tables is listed and Salt Road is listed", True),
        ("the Salt Road page is displayed", None),
    ],
)
def test_what_a_page_is_about(judge, criterion, holds):
    page = screen(element("heading", "sqlite3 — An interface"), rows("Tides and Tables", "Salt Road"))
    assert judge(criterion, page).holds is holds


def test_the_box_that_selects_a_row_does_not_switch_its_record_off(judge):
    cells = element("checkbox", "Acme"), text("Acme", description="Name")
    page = screen(group("list", group("row", *cells, element("switch", "On", "checked", description="On"))))
    assert not judge("Acme is disabled", page).holds
    assert not judge("Acme is turned off", page).holds


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("only Joan Berg and Tom Kim are listed", True),
        ("列表里只有 Joan Berg 和 Tom Kim", True),
        ("only Joan Berg and Ada Roth are listed", None),
        ("the button says Unstar", True),
        ("the button says Star", None),
    ],
)
def test_several_names_and_a_label(judge, criterion, holds):
    assert judge(criterion, staff(JOAN, TOM, more=[element("button", "Unstar")])).holds is holds


def test_a_title_that_the_run_wrote_is_no_refusal(judge):
    form = screen(element("textbox", "Title", value=""), element("button", "Create ticket"))
    made = screen(element("heading", "Login failed"), url="http://app/ticket/5")
    moves = [
        move("type", named(form, "Title"), form, form, "Login failed"),
        move("click", named(form, "Create ticket"), form, made),
    ]
    assert judge("the ticket was created", made, form, moves).holds


@pytest.mark.parametrize(
    ("line", "is_witness"),
    [("closed → reopened", True), ("Reopened", True), ("reopened → closed", False), ("Closed", False)],
)
def test_a_goal_is_witnessed_by_the_state_that_its_verb_leaves(line, is_witness):
    before, after = ticket("new", element("button", "Submit")), ticket("new", text(line))
    moves = (move("click", named(before, "Submit"), before, after),)
    witness = ReaderDecider().witness_of(Situation("reopen it", Part("reopen it"), after, moves=moves))
    assert (witness is not None) is is_witness


@pytest.mark.parametrize(
    ("intent", "criterion"), [("edit", "the Name field is Lena"), ("delete", '"Joan Berg" is gone')]
)
def test_typing_alone_neither_stores_nor_deletes(intent, criterion):
    field, save = element("textbox", "Name", value=""), element("button", "Save")
    before = screen(
        group("form", field, save), table(HEADERS, JOAN) if intent == "delete" else text("Profile")
    )
    field, save = named(before, "Name"), named(before, "Save")
    after = screen(field._replace(value="Lena"), save)
    scene = Scene(after, before, (move("type", field, before, after, "Lena"),))
    case = Case(criterion, scene, Evidence(None, JudgeAlone(entailment=False)), Deadline(60))
    part = Part("do it", intent=intent)
    assert case.finished([(part, Proof("operated"))]).reason == "criterion_met"
    assert case.finished([(part, Proof("none"))]).reason == "no_evidence"


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("order 50022 has the status Shipped", True),
        ("the order is assigned to ines", True),
        ("the order is open", True),
        ("order 50021 has the status Shipped", None),
        ("order 50022 has the status Lost", None),
        ("the order is assigned to tom", None),
    ],
)
def test_the_sheet_the_side_panel_and_the_badge_of_a_record(judge, criterion, holds):
    page = screen(
        element("heading", "Order #50022"),
        text("Open"),
        group("list", group("row", text("Shipped", description="Status")), name="Order information"),
        group("list", group("row", text("Lost", description="Status")), name="Parcels"),
        group("list", group("row", element("button", "Assignees", "collapsed"), element("link", "ines"))),
        url="http://app/orders/50022/",
    )
    assert judge(criterion, page).holds is holds


def test_a_button_is_not_shown_because_its_action_was_done(judge):
    assert not judge("Save is shown", *promoted("Director")).holds


def test_a_count_by_a_heading_and_a_label_by_a_link_fail_nothing(judge):
    page = ticket("new", element("link", "Change History (1)"), text("Seen again"))
    assert judge('the change history contains "Seen again"', page).holds is not False
    assert judge('the page shows "Owned by: tom"', page).holds is not False
