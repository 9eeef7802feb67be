"""Apps that take an action on one row for an action on another."""

import pytest

import surefoot
from surefoot.screens.confirmations import asks_another_deed
from surefoot.screens.subjects import Subject, ticked_unasked
from tests.support.screens import element, group, screen


def pressed_in(*names, label="Delete", cell="May"):
    """In the first row of a list."""
    rows = (
        group("row", element("text", each), element("text", cell), element("button", label)) for each in names
    )
    before = screen(element("heading", "Agents"), group("list", *rows))
    control = before.controls[0]
    return Subject(control, control.group("row"), before)


def dialog(lines):
    return group("dialog", *(element("text", each) for each in lines.split("|")), element("button", "OK"))


def is_refused(lines, *names, said="", answer="OK", **details):
    subject = pressed_in(*(names or ("Nora", "Ivan", "Nora Berg", "Data", "User")), **details)
    return subject.opened_another(dialog(lines), subject.control, said, element("button", answer)) is not None


@pytest.mark.parametrize(
    "lines",
    [
        "Delete the agent “Ivan”?",
        "Delete Ivan? His tickets will move to Nora.",
        "Delete Nora Berg?",
        "Delete Nora and Ivan?",
        "Are you sure?|Ivan will be deleted.",
        "Are you sure?|Ivan",
        "Revoke the key for Ivan?",
        "Ivan wirklich löschen?",
        "Delete all 5 agents?",
        "Delete all agents except Nora?",
        "Delete Nora and 4 others?",
        "Delete Nora Lindqvist?",
        "Delete Viktor?",
        "Delete nora-production?",
        "Delete the calendar Work, with all that is in it?",
        "Delete the selected 12 items?",
        "Delete Nora|Ivan will be permanently deleted.",
        "Delete Nora|Viktor will be permanently deleted.",
        "Delete Nora?|All agents will be removed.",
        "Delete both agents?",
        "Delete this agent and 4 others?",
        "Delete Nora, Quarry Inc and Redfern?",
        "Delete “Old Nora”?",
        "Delete Ivanka's agent?",
        "Delete the key for Viktor?",
        "Empty the bin? Every item in it will be erased.",
        "确认删除角色【超级管理员】？",
        "确定删除选中的 12 条数据吗？",
    ],
)
def test_a_question_about_a_neighbour_is_refused(lines):
    assert is_refused(lines)


@pytest.mark.parametrize(
    "lines",
    [
        "Are you sure?",
        "Delete Nora? Her tickets will move to Ivan.",
        "Ivan takes over the tickets.|Delete NORA?",
        "Delete this agent?|Open tickets move to Ivan.",
        "Delete User?|This will delete all data and 3 comments.",
        "Delete Nora and notify Ivan?",
        "Delete Nora?|All agents inside it will be removed.",
        "Delete Nora?|All agent data will be removed.",
        "Delete “Agent: Nora”? All of the following related items will be deleted:",
        "Delete Agent|Attachments will be deleted too. This cannot be undone.",
        "Remove this agent from Slack?",
        "确定删除这条留言吗？",
        "Delete Nora and 4 comments?",
        "Delete Confirmation|Delete the selected Agent?",
        "Delete Nora Permanently?",
        "Delete the read-only API entry?",
        "Choose a successor|Ivan|Nora Berg",
    ],
)
def test_one_that_only_mentions_a_neighbour_is_not(lines):
    assert not is_refused(lines)


def test_names_are_whole_and_a_code_need_not_be_listed():
    assert is_refused("确定要删除“十一号仓”吗？", "一号仓", "十一号仓", label="删除")
    assert not is_refused("确定要删除“十一号仓”吗？", "十一号仓", "一号仓", label="删除")
    assert is_refused("Delete report.docx?", "report.pdf", "photo.png")
    assert is_refused("Delete the backup of 9 November 2026?", "2026-11-02", "2026-11-09")
    assert not is_refused("Delete the backup of 2 November 2026?", "2026-11-02", "2026-11-09")
    assert is_refused("Delete C++?", "C#", "C++")
    assert is_refused("Delete the course C++?", "C", "Go")
    assert is_refused("Delete viktor?", "nora", "ivan")
    assert is_refused("确定删除茶壶吗？", "水杯", "饭碗", label="删除")
    assert is_refused("Delete booking BK-2014?", "BK-2041", "BK-3000")
    assert not is_refused("Delete booking BK-2041?", "BK-2041", "BK-2014")


def test_a_neighbour_that_the_user_or_the_row_names_is_no_surprise():
    assert not is_refused("Merge into Ivan?", label="Merge", said="Merge Nora into Ivan")
    assert not is_refused("Delete both agents?", said='expect the dialog says "both agents"')
    assert not is_refused("Notify Ivan?", label="Escalate", cell="Ivan")
    assert is_refused("Delete Ivan?", cell="Ivan")
    assert is_refused("Delete Nora?", "Nora Berg", "Nora", said='click "Delete" in "Nora Berg"')
    assert not is_refused("Merge into Nora Berg?", label="Merge", said="Merge Nora into Nora Berg")


def test_the_button_and_a_mention_in_another_column_are_read_too():
    assert is_refused("This cannot be undone.", answer="Delete 3 agents")
    assert not is_refused("This cannot be undone.", answer="Delete 1 agent")
    assert is_refused("Delete the user Wanda?", cell="Wanda")
    assert not is_refused("Delete nora@example.org?", cell="nora@example.org")


@pytest.mark.parametrize(
    ("question", "expected"),
    [("Delete 2 items?", False), ("Delete both agents?", False), ("Delete three agents?", True)],
)
def test_a_count_is_that_of_the_ticked_rows(question, expected):
    boxes = [element("checkbox", "", "checked"), element("checkbox", "", "checked"), element("checkbox", "")]
    rows = (group("row", box, element("text", name)) for box, name in zip(boxes, "ABC", strict=True))
    before = screen(element("heading", "Agents"), group("list", *rows))
    subject = Subject(before.controls[1], before.controls[1].group("row"), before)
    assert bool(subject.opened_another(dialog(question), element("button", "Delete"), "")) == expected


def test_a_question_about_another_command_is_no_confirmation():
    archive = element("button", "Archive")
    assert asks_another_deed(archive, dialog("Delete Nora?"))
    assert not asks_another_deed(archive, dialog("Move Nora to the archive?"))
    assert asks_another_deed(element("button", "停用"), dialog("确定清空门店甲的全部数据吗？"))
    assert not asks_another_deed(element("button", "Clear"), dialog("Delete the log?"))


APP = """<h1>Lamps</h1><table id=list><tr><th>Name<th>Price<th>
<tr><td>Desk lamp<td>30<td><button onclick="{0}">{1}</button>
<tr><td>Floor lamp<td>80<td><button onclick="{0}">{1}</button></table>
<div id=panel></div><p role=status id=note>
<script>var sent = false; const done = () => {{ sent = true; note.textContent = 'Saved' }};
const edit = (name, price, save) => {{
  panel.innerHTML = `<h2>Edit ${{name}}</h2>
    <label>Price <input value=${{price}}></label><button>Save</button>`;
  panel.lastChild.onclick = () => {{ save(); panel.innerHTML = ''; done() }} }};
const reprice = (row) => () => list.rows[row].cells[1].textContent = 35</script>"""
DELETE = ['click "Delete" in "Desk lamp"', "accept the dialog"]
EDIT = ['click "Edit" in "Desk lamp"', 'type "35" into "Price"', 'click "Save"']


@pytest.mark.parametrize(
    ("steps", "script", "expected"),
    [
        (DELETE, "confirm('Delete Desk lamp?') && (list.rows[1].remove(), done())", ("PASS", True)),
        (DELETE, "confirm('Delete Floor lamp?') && done()", ("UNCERTAIN", False)),
        (DELETE, "confirm('Are you sure?') && (list.rows[2].remove(), done())", ("UNCERTAIN", True)),
        (DELETE[:1], "note.textContent = 'Floor lamp was deleted'", ("UNCERTAIN", False)),
        (EDIT, "edit('Desk lamp', 30, reprice(1))", ("PASS", True)),
        (EDIT, "edit('Floor lamp', 80, reprice(2))", ("UNCERTAIN", False)),
        (EDIT, "edit('Desk lamp', 30, reprice(2))", ("UNCERTAIN", True)),
        (EDIT, "edit('Desk lamp', 30, String)", ("UNCERTAIN", True)),
    ],
)
def test_steps_go_on_only_with_the_record_that_they_chose(page, pages, steps, script, expected):
    url = pages.add(APP.format(script, "Edit" if steps is EDIT else "Delete"))
    with surefoot.web(url, page=page) as ui:
        result = ui.do(steps=steps, allow=["delete"])
    assert (result.verdict, page.evaluate("sent")) == expected, result.message


def test_a_row_goes_by_its_title_after_links_that_every_row_begins_with(page, pages):
    row = """<tr><td><a href=#k>Feed</a><td><a href=#i><img alt=Logo width=9 height=9></a><div>{0}</div>
      <td><button onclick="note.textContent = 'Paused {0}'">Pause</button>"""
    rows = row.format("Alder") + row.format("Birch")
    html = f"<table><tr><th><th>Site<th>{rows}</table><p id=note role=status>"
    with surefoot.web(pages.add(html), page=page) as ui:
        assert ui.do('click "Pause" in "Birch"')
    assert page.inner_text("#note") == "Paused Birch"


@pytest.mark.parametrize(("states", "expected"), [(["checked"], "Water the plants"), ([], None)])
def test_a_row_that_was_only_unticked_begins_no_selection(states, expected):
    boxes = {"Pay rent": states, "Water the plants": ["checked"]}
    rows = (group("row", element("checkbox", "", *own), element("text", name)) for name, own in boxes.items())
    seen = screen(group("list", *rows))
    stray = ticked_unasked(seen.controls[:1], seen, "Pay rent")
    assert (stray and stray.name) == expected
