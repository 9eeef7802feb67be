"""Namesakes, confirmations and messages that are about another record than the goal's."""

import pytest

from surefoot.core.action import Action, Change, Effect, Move, Source, Verb
from surefoot.core.decision import Part, Situation
from surefoot.core.screen import Element, Group, Screen
from surefoot.deciders.reader.acts import Act, Span
from surefoot.deciders.reader.attempt import Attempt
from surefoot.deciders.reader.goals.subjects import asks_about_another


def is_refused(question, record="Blue Mug", heading="Products"):
    row = (Group("r", "row"), Group("l", "list", heading))
    button = Element("b", "button", "Delete", groups=row)
    lines = tuple(Element(each, "text", each, groups=(Group("d", "dialog"),)) for each in question.split("|"))
    move = Move(Action(Verb.CLICK, button), Source.DECIDER, Effect.CHANGED, Change(lines), context=record)
    text = f"Delete {record}"
    act = Act("command", (Span("c", "Delete", 0, 6), Span("r", record, 7, len(text))))
    situation = Situation(text, Part(text), Screen((button, *lines)), moves=(move,))
    return asks_about_another(lines, Attempt(act, situation, None, text))


@pytest.mark.parametrize(
    "question",
    [
        "Are you sure?",
        "Delete item?|Deleted items cannot be restored.",
        "Do you really want to delete this price list entry permanently?",
        "Delete product|This will remove all associated reviews.",
        "Remove Blue Mug from the project?",
        "Delete “Blue Mug”? All of the following related items will be deleted:",
        "Delete “Product: Blue Mug”?",
        "Delete Product Blue Mug?",
        "Do you want to permanently delete the discontinued product Blue Mug?",
        "Delete Blue Mug and all 3 of its variants?",
        "This product will be permanently deleted.|Type DELETE to confirm",
        "Confirm deletion|Deleting a product is permanent.",
        "此操作将永久删除该文件，是否继续？",
        "删除确认|删除后无法恢复，确定要删除吗？",
        "确定删除选中的 1 条数据吗？",
    ],
)
def test_a_confirmation_about_the_record_is_answered(question):
    assert not is_refused(question)


@pytest.mark.parametrize(
    "question",
    [
        "You are about to delete the product Teapot.",
        "Delete product|Teapot will be deleted.",
        "Are you sure?|Do you want to delete the product “Teapot”?",
        "Delete Blue Mug XL?",
        "Delete Old Blue Mug?",
        "Delete “Old Blue Mug”?",
        "Are you sure?|This deletes “blue mug xl”.",
        "Delete all 14 products?",
        "Delete 3 items?",
        "Delete everything?",
        "Delete Blue Mug?|All products will be removed.",
        "Delete this workspace?",
        "将清空全部商品数据，是否继续？",
        "确定要删除茶壶吗？",
    ],
)
def test_one_that_goes_beyond_it_is_not(question):
    assert is_refused(question)


DELETING = "const row = this.closest('tr'); sent.push(row.cells[0].textContent + mark); row.remove()"


def table(*names, script=f"{DELETING}; say('Deleted')", mark=""):
    button = f"""<button onclick="const mark = '{mark}'; {script}">Delete</button>"""
    return f"<table><tr><th>Name<th>{''.join(f'<tr><td>{each}<td>{button}' for each in names)}</table>"


@pytest.mark.parametrize(("members", "expected"), [(["ines"], []), (["ines", "marlow"], ["marlow"])])
def test_a_namesake_in_another_table_is_left_alone(sent_by, members, expected):
    body = f"<h2>Members</h2>{table(*members)}<h2>Bots</h2>{table('marlow', 'deployer', mark=' the bot')}"
    verdict, sent = sent_by(body, "Delete the member marlow")
    assert (verdict == "PASS", sent) == (bool(expected), expected)


def test_a_page_that_mentions_the_record_is_not_its_page(sent_by):
    body = """<h1>Invoice INV-0419</h1><p>Replaces <a href=#old>INV-0391</a></p>
      <button onclick="sent.push('INV-0419'); say('Invoice deleted')">Delete</button>"""
    assert sent_by(body, "Delete invoice INV-0391") == ("UNCERTAIN", [])


def test_a_message_about_another_record_is_no_witness(sent_by):
    body = table("indexer", "mailer", script="say('mailer was deleted')")
    assert sent_by(body, 'Delete "indexer"')[0] == "UNCERTAIN"


def test_rows_that_change_places_under_the_pointer_are_found_again(sent_by):
    swap = """<script>addEventListener('pointerover', ({target}) => {
        if (target.localName !== 'button' || window.swapped) return;
        const [, one, other] = document.querySelectorAll('td:first-child, th:first-child');
        [one.textContent, other.textContent, window.swapped] = [other.textContent, one.textContent, true];
      })</script>"""
    assert sent_by(table("backup", "reindex") + swap, 'click "Delete" in "backup"') == ("PASS", ["backup"])


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        *((each, True) for each in ("确定删除李明华吗？", "确定删除“小李明”吗？", "确定删除欧阳李明吗？")),
        *(
            (each, False)
            for each in ("确定删除李明的资料吗？", "确定删除李明这个用户吗？", "确定删除用户李明吗？")
        ),
    ],
)
def test_a_chinese_name_must_be_whole(question, expected):
    assert is_refused(question, record="李明") == expected


@pytest.mark.parametrize(
    "script", ["say('Deleted')", "query.value = 'mail'; this.closest('tr').hidden = true"]
)
def test_a_row_that_stays_or_is_only_filtered_out_is_not_deleted(sent_by, script):
    body = "<input type=search id=query aria-label=Search>" + table("indexer", "mailer", script=script)
    assert sent_by(body, 'Delete "indexer"')[0] == "UNCERTAIN"


@pytest.mark.parametrize(
    ("own", "headings", "expected"),
    [
        ("<button disabled>Add to cart</button>", "<h2>Wool Socks</h2>", []),
        ("", "<h2>Trail Jacket Liner</h2>", []),
        ("", "<h2>Often bought with this</h2><h3>Wool Socks</h3>", []),
        ("", "<h2>Pick your size</h2>", [1]),
    ],
)
def test_a_button_of_something_else_on_the_records_page_is_left_alone(sent_by, own, headings, expected):
    button = """<button onclick="sent.push(1); say('Added to cart')">Add to cart</button>"""
    body = f"<h1>Trail Jacket</h1><p>Warm and light</p>{own}{headings}{button}"
    assert sent_by(body, "Add the Trail Jacket to the cart")[1] == expected


def test_typing_alone_does_not_do_what_the_forms_button_is_called(sent_by):
    body = "<form><label>Voucher code <input name=code></label><button>Apply</button></form>"
    verdict, sent = sent_by(body, "Apply the voucher code {voucher}", inputs={"voucher": "hq7-3390"})
    assert (verdict == "PASS") == bool(sent)
