"""The kept session as an object, in a real browser. The app's server is the judge."""

from pathlib import Path

import pytest
import yaml

import surefoot
from surefoot.api.settings import resolve
from surefoot.core.step import Do
from surefoot.kept.session import KeptSession
from tests.kept.shop import SECRET, ref_of, serve_shop
from tests.support.pages import Reply


@pytest.fixture
def opened(page):
    sessions = []

    def open_at(url, **options):
        sessions.append(KeptSession(resolve({"url": url, "page": page, **options})[0]).open())
        return sessions[-1], sessions[-1].changes()

    yield open_at
    for each in sessions:
        each.close()


def test_replies_say_what_changed_and_refs_become_durable_steps(opened, pages):
    session, first = opened(serve_shop(pages), allow=["delete"])
    assert any(line.endswith("<combobox> Size = Small (options: Small | Large)") for line in first)
    edit, delete = (ref_of(first, f'<button> {name} in "Red Mug"') for name in ("Edit", "Delete"))
    assert session.step_for(edit) == 'click "Edit" in "Red Mug"'
    assert session.step_for(ref_of(first, "Size"), Do.SELECT, "Large") == 'select "Large" from "Size"'

    assert session.do(goal=f"click {edit}").lines() == ["PASS", "<status> Editing Red Mug"]
    asked = session.do(goal=f"click {delete}")
    assert "dialog: Delete Red Mug?" in asked.changed
    assert not [line for line in asked.changed if "Blue" in line or line.startswith("gone")]
    done = session.do(goal=f"click {ref_of(asked.changed, '<button> Yes')}")
    assert done.changed[-1].startswith("gone: Red Mug")
    assert not [line for line in done.changed if "Help" in line]
    assert session.do(goal=f"click {ref_of(first, '<button> Edit in')}").result  # it was only covered
    assert not session.do(goal=f"click {edit}").result
    assert [each.query["name"] for each in pages.received("/edit")] == ["Red Mug", "Blue Mug"]
    assert session.steps == [
        'click "Edit" in "Red Mug"',
        'click "Delete" in "Red Mug"',
        'click "Yes"',
        'click "Edit" in "Blue Mug"',
    ]


def test_a_new_page_leaves_out_the_old_menu_and_the_far_rows(opened, pages):
    menu = (
        "<nav>"
        + "".join(f"<a href=/{each}>{each}</a> " for each in ("home", "list", "a", "b", "c"))
        + "</nav>"
    )
    rows = "".join(f"<tr><td><a href=/{at}>Order {at}</a><td>open" for at in range(40))
    pages.add(f"{menu}<table>{rows}</table><button>Export</button><p>e1 &lt;button> Pay", "/list")
    session, _ = opened(pages.add(menu))
    changed = session.do(goal='click "list"').changed
    assert (changed[0], changed[3]) == ("page: /list", "row: Order 1 | open")
    assert (changed[-4], changed[-2]) == ("(30 more rows; see inspect)", "| e1 <button> Pay")
    assert changed[-1] == "(5 lines as before, with new refs)"
    found = session.inspect("order 33", 0, 10)[1]
    assert [line.split(" ", 1)[1] for line in found] == ["<link> Order 33 -> /33", "open"]


def test_failed_requests_and_page_errors_are_told_once(opened, pages):
    for path in ("/stock", "/order"):
        pages.add(Reply("", 500), path)
    app = """<button onclick="fetch('/stock?key=k3y').then(() => { this.after('No stock'); missing() })">
    Load</button>
    <button onclick="fetch('/order', {method: 'POST'}); this.after('Ordered')">Order</button>"""
    session, _ = opened(pages.add(app))
    problems = session.do(goal='click "Load"').problems + session.do(goal="wait 0.1 seconds").problems
    assert sorted(problems) == [
        "failed request: /stock: 500",
        "page error: ReferenceError: missing is not defined",
    ]
    ordered = session.do(goal='click "Order"', max_seconds=2)
    assert (ordered.result.reason, ordered.problems) == (
        "request_failed",
        ["failed request: POST /order: 500"],
    )
    assert 'click "Order"' not in session.steps


def test_words_give_no_consent_and_neither_does_a_call(opened, pages):
    session, _ = opened(pages.add("<button onclick=\"fetch('/sent')\">Submit</button>"))
    assert session.do(goal='click "Submit"').result.reason == "needs_confirmation"
    with pytest.raises(surefoot.UsageError, match="--yes is fixed"):
        session.do(goal='click "Submit"', yes=True)
    assert not pages.received("/sent")


def test_a_refusal_is_saved_only_with_a_check_for_it_and_no_password_is(opened, pages):
    session, first = opened(serve_shop(pages, signed_in=False))
    field = ref_of(first, "Password")
    assert not session.do(steps=['click "Nothing"', f'type "{SECRET}" into {field}']).result
    for wrong, is_checked in (("first-guess-1", False), ("other-guess-2", True)):
        assert (
            session.do(steps=[f'type "{wrong}" into {field}', 'click "Enter"']).result.reason == "app_refused"
        )
        assert not session.do(goal='click "Enter"').result  # once more, which is not saved twice
        assert not is_checked or session.check(criterion='"Wrong password" is shown').result
    assert not session.do(goal=f'type "{SECRET}" into {field}, click "Enter", expect "Typo" is shown').result
    saved = session.save(Path("shop.surefoot.yaml"))
    assert saved.steps == [
        'type {password} into "Password"',
        'type {password_2} into "Password"',
        'click "Enter"',
        'expect "Wrong password" is shown',
        'type {password_3} into "Password"',
        'click "Enter"',
    ]
    assert yaml.safe_load(saved.file.read_text())["inputs"]["password_3"] == {"env": "INPUT_PASSWORD_3"}
    kept = b"".join(each.read_bytes() for each in Path().rglob("*") if each.is_file())
    assert not [each for each in (SECRET, "first-guess-1") if each.encode() in kept]
