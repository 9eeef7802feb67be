"""A model gets the whole instruction, and no rule cuts, pre-empts or ends its work.

These are runs in Chromium with a fake deciding. The page's own state is the judge.
"""

import pytest

from tests.support.jev_oracle import Oracle, Script, first
from tests.support.small_app import DONE, button, overriding

NOTIFY = """<label><input type=checkbox id=n> Notify</label>
<button onclick="hit(n.checked ? 'saved with Notify' : 'saved without')">Save</button>"""
CLAIM = "<h1>Expense claim</h1><p>Amount: {}</p>" + button("Approve")
IMPORTS = """<a href=# onclick="hit('Import')">Import</a><h2>Log</h2><p id=log>3 entries</p>
<button onclick="log.textContent = 'The log is empty'; hit('Clear log', '')">Clear log</button>"""


def field(label, value="", tag="input"):
    box = f'<input id=f value="{value}">' if tag == "input" else f"<textarea id=f>{value}</textarea>"
    return f"""<label>{label} {box}</label><button onclick="hit(f.value, 'Done')">Save</button>"""


def typing(text, **details):
    """Types once, and then saves."""
    oracle = Oracle(Script("", ("^type",), DONE, {"": text}, **details))

    def choose(state, question):
        return first('"Save"' if "actions_done" in state else "^type", question["criteria"])

    return overriding(oracle, next=choose)


@pytest.mark.parametrize(
    "goal", ["Tick Notify and don't forget to click Save", "Click Save, but first tick Notify"]
)
def test_no_clause_is_dropped_or_done_out_of_order(app, jev, goal):
    jev.mind = Oracle(Script("", (r'"Notify" \[off', "Save"), DONE))
    assert (app.run(NOTIFY, goal).verdict, app.hits) == ("PASS", ["saved with Notify"])
    assert {request.json["state"]["instruction"] for request in jev.requests} == {goal}


def test_a_constraint_does_not_become_an_instruction(app, jev):
    goal = "Change my nickname to Zed, keeping my username"
    jev.mind = Oracle(Script("", (r"Nickname.*\(empty", "Save"), DONE, {"Nickname": "Zed"}))
    html = """<label>Username <input id=u value=ann></label><label>Nickname <input id=n></label>
        <button onclick="hit(u.value + ' is ' + n.value)">Save</button>"""
    assert (app.run(html, goal).verdict, app.hits) == ("PASS", ["ann is Zed"])
    assert {request.json["state"]["instruction"] for request in jev.requests} == {goal}


def test_a_label_inside_the_instruction_is_not_clicked_for_it(app, jev):
    jev.mind = Oracle(Script("", ("Clear log",), "log is empty"))
    result = app.run(IMPORTS, "Empty the import log but keep the table", yes=True)
    assert (result.verdict, app.hits) == ("PASS", ["Clear log"])


@pytest.mark.parametrize(("amount", "hits"), [("9,000", []), ("90", ["Approve"])])
def test_a_condition_is_weighed_before_any_action(app, jev, amount, hits):
    def choose(state, question):
        return first("Approve", question["criteria"]) if first("Amount: 90$", state["screen"]) else "none"

    jev.mind = overriding(Oracle(Script("", done=DONE)), next=choose)
    result = app.run(CLAIM.format(amount), "Click Approve, unless the amount is over 100")
    assert (result.verdict, app.hits) == ("PASS" if hits else "UNCERTAIN", hits)


LONG = " ".join(f"Remark number {n} is of no account." for n in range(60))


@pytest.mark.parametrize(
    ("goal", "text", "requests"),
    [
        ("Order 102 went out today, so it should say shipped", "shipped", 4),
        ("102号订单今天发走了所以状态应该写已经发货才对", "已经发货", 4),
        ("The language is C# from now on", "C#", 4),
        ('Have it say "on its way", as agreed', "on its way", 3),  # a quotation is asked about ahead
        (f"{LONG} It should say that the van left at dawn today. {LONG}", "the van left at dawn", 7),
        (f"Put down all of this: {LONG}", LONG, 6),
    ],
    ids=["word", "Chinese", "symbol", "quotation", "deep in a long one", "long text"],
)
def test_any_span_can_be_typed_into_any_field(app, jev, goal, text, requests):
    jev.mind = typing(text)
    assert (app.run(field("Status"), goal).verdict, app.hits) == ("PASS", [text])
    assert (len(jev.requests), jev.refusals) == (requests, [])


def test_a_text_that_nobody_wrote_is_refused_as_not_understood(app, jev):
    jev.mind = typing("14")
    result = app.run(field("Quantity", "7"), "Set the quantity to double what it is now")
    assert (result.verdict, result.steps, app.page.input_value("#f")) == ("UNCERTAIN", [], "7")
    assert "not understood" in result.message


@pytest.mark.parametrize(
    ("goal", "text", "details", "result"),
    [
        ("Also tag it blue", "blue", {"how": "after a comma"}, "red, tired, blue"),
        ("The red tag should be green", "green", {"how": "a part", "part": "red"}, "green, tired"),
        ("It is not red any more", "", {"how": "a part", "part": "red,"}, "tired"),
        ("Its only tag should be green", "green", {}, "green"),
        ("It needs no tags", "", {}, ""),
    ],
)
def test_a_text_can_join_what_a_field_holds(app, jev, goal, text, details, result):
    jev.mind = typing(text, **details)
    assert (app.run(field("Tags", "red, tired"), goal).verdict, app.hits) == ("PASS", [result])


def test_a_text_that_an_earlier_screen_showed_can_be_typed(app, jev):
    html = f"""<div id=a><button onclick="p.innerText = 'Your code is QX-4471 today'; this.remove()"
        >Reveal</button><p id=p></p><button onclick="a.remove(); b.hidden = false">Onward</button></div>
        <div id=b hidden>{field("Code")}</div>"""
    jev.mind = Oracle(Script("", ("Reveal", "Onward", r"\(empty", "Save"), DONE, {"Code": "QX-4471"}))
    assert (app.run(html, "Get a code and hand it in").verdict, app.hits) == ("PASS", ["QX-4471"])


def test_one_click_does_not_end_an_instruction_about_every_row(app, jev):
    archive = """<td><button onclick="const row = this.closest('tr'); hit(row.cells[0].innerText, '');
        row.cells[1].innerText = 'archived'">Archive</button>"""
    rows = {"Ash": "expired", "Birch": "current", "Cedar": "expired"}
    html = "<table>" + "".join(f"<tr><td>{name}<td>{state}{archive}" for name, state in rows.items())

    def reached(state, question):
        return 0.04 if first("^expired", state["screen"]) else 0.96

    jev.mind = overriding(Oracle(Script("", ("Archive.*expired",), "archived")), reached=reached)
    result = app.run(html + "</table>", "Click Archive on every expired row", yes=True)
    assert (result.verdict, app.hits) == ("PASS", ["Ash", "Cedar"])


def test_it_goes_on_while_a_dialog_hides_the_criterion(app, jev):
    html = """<h1 id=h>No token</h1>
        <button onclick="h.innerText = 'Token ready'; d.showModal()">Issue</button>
        <dialog id=d><p>A token was issued</p><button onclick="d.close(); hit('Got it', '')">Got it</button>
        </dialog>"""
    jev.mind = Oracle(Script("", ("Got it", "Issue"), "token was issued|Token ready"))
    result = app.run(html, "Get me a token", criterion='"Token ready" is shown')
    assert (result.reason, app.hits) == ("criterion_met", ["Got it"])
    told = [each.json for each in jev.requests if "criterion_not_met" in each.json["state"]]
    assert "`criterion_not_met`" in told[0]["questions"]["next"]["instructions"]


def test_an_action_with_no_effect_is_reported_and_not_offered_again(app, jev):
    jev.mind = Oracle(Script("", ("Dead", "Alive"), DONE))
    result = app.run(f"<button>Dead</button>{button('Alive')}", "Get it going")
    assert (result.verdict, app.hits) == ("PASS", ["Alive"])
    second = jev.requests[1].json
    assert second["state"]["actions_done"] == ['click button "Dead": no effect']
    assert not first("Dead", second["questions"]["next"]["criteria"])


def test_a_field_that_changed_the_text_is_reported(app, jev):
    jev.mind = Oracle(Script("", (r"\(empty",), texts={"": "abcdef"}), attempted=0.1)
    assert not app.run("<label>Code <input maxlength=3></label>", "The code is abcdef")
    assert 'not as asked, and holds "abc"' in jev.requests[-1].json["state"]["actions_done"][0]


def test_a_standing_notice_does_not_fail_a_good_sign_in(app, jev, pages):
    pages.add("<p role=alert>This repo is archived. You cannot push.</p><p>Signed in as ann</p>", "/home")
    html = """<form action=/home method=post><label>Password <input type=password name=p></label>
        <button>Sign in</button></form>"""
    jev.mind = Oracle(Script("", (r"\(empty", "Sign in"), "Signed in as", {"": "{password}"}))
    result = app.run(html, "Get me into my account", inputs={"password": "s3cret-Value"})
    assert (result.verdict, pages.received("/home")[0].body) == ("PASS", b"p=s3cret-Value")


def test_words_of_failure_only_advise_the_model(app, jev):
    html = button("Flag", "Build 12 failed, and now counts as failed")
    jev.mind = Oracle(Script("", ("Flag",), "counts as failed"))
    assert (app.run(html, "Flag this build as broken").verdict, app.hits) == ("PASS", ["Flag"])
    assert "may be a refusal" in jev.requests[-1].json["state"]["actions_done"][0]


def test_a_refusal_that_the_model_cannot_get_past_is_a_fail(app, jev):
    html = "<button onclick=\"hit('Flag', 'Error: permission denied'); this.remove()\">Flag</button>"
    jev.mind = Oracle(Script("", ("Flag",)))
    assert (app.run(html, "Flag this build as broken").reason, app.hits) == ("app_refused", ["Flag"])


@pytest.mark.parametrize(
    ("html", "goal", "witness"),
    [
        (
            "<p id=p>email text</p><button onclick=\"p.innerText = 'email text not null'\">Require</button>",
            "Make the email column mandatory",
            "email text not null",
        ),
        ("<button onclick=\"this.innerText = '取消点赞'\">点赞</button>", "给这篇文章点个赞", "取消点赞"),
    ],
)
def test_a_witness_is_not_vetoed_for_its_words(app, jev, html, goal, witness):
    jev.mind = Oracle(Script("", ("^click button",), witness))
    result = app.run(html, goal)
    assert (result.reason, result.witness.name, len(result.steps)) == ("goal_met", witness, 1)
    assert witness in app.page.inner_text("body")


def test_only_what_may_be_a_witness_is_offered_as_one(app, jev):
    jev.mind = typing("shipped")
    app.run("<p>Help text</p>" + field("Status"), "It should say shipped")
    last = jev.requests[-1].json
    offered = [last["state"]["screen"].get(key) for key in last["questions"]["witness"]["criteria"]]
    assert offered == ["(new) status: Done", None]


def test_an_unquoted_word_is_judged_by_the_model(app, jev):
    html = "<label>Country <select id=c><option>France<option>Deutschland</select></label>"
    chosen = '"Country" = "Deutschland"'
    jev.mind = Oracle(Script("", ('select "Deutschland"',), chosen), truths={"Germany": chosen})
    result = app.run(html, "I have moved to Berlin", criterion="the country is Germany")
    assert (result.reason, app.page.input_value("#c")) == ("criterion_met", "Deutschland")


def test_a_row_that_is_gone_is_a_witness(app, jev):
    row = "<li>{} <button onclick='this.parentNode.remove()'>Done with it</button>"
    jev.mind = Oracle(Script("", ("Milk",), "fact: .*Milk.* no longer"))
    result = app.run(f"<ul>{row.format('Milk')}{row.format('Tea')}</ul>", "I have bought the milk")
    assert (result.reason, app.page.locator("li").count()) == ("goal_met", 1)


ACTIONS = """<p ondblclick="hit('double')" oncontextmenu="hit('right'); return false">Report</p>
<p onmouseenter="hit('hover')">Hint</p><p id=plain>Caption</p>
<label>Day <input onclick="hit('field')"></label>
<p draggable=true>Card</p><h2 ondragover="return false" ondrop="hit('drop')">Finished</h2>
<label>Area <select onchange="hit(this.value)">{}<option>Lapland</select></label>
<script>onkeydown = (e) => e.key.length == 1 && hit(`key ${{e.ctrlKey}} ${{e.key}}`)
onclick = (e) => e.target == plain && hit('plain')</script>""".format(
    "".join(f"<option>Region {n}" for n in range(300))
)


@pytest.mark.parametrize(
    ("goal", "action", "general", "hit"),
    [
        ("Give the paper two quick taps", '^double click .*"Report"', "^double click", "double"),
        ("Bring up the paper's context menu", '^right click .*"Report"', "^right click", "right"),
        ("Rest the pointer on the tip", '^hover .*"Hint"', "^hover", "hover"),
        ("Poke the subtitle", '^click .*"Caption"', "^click a text", "plain"),
        ("Poke the date box", '^click textbox "Day"', "^click a text", "field"),
        ("Move the note to the last column", '^drag .*"Card"', "^drag", "drop"),
        ("Use the shortcut ctrl+k here", r"^press Control\+k", "^press a key", "key true k"),
        ("Head for the reindeer", '^select "Lapland"', "^select another", "Lapland"),
    ],
)
def test_every_kind_of_action_is_on_offer(app, jev, goal, action, general, hit):
    jev.mind = Oracle(Script("", (action, general), operated=action, onto="Finished"))
    result = app.run(ACTIONS, goal)
    assert (result.reason, app.hits[-1:]) == ("actions_verified", [hit])
    assert len(jev.requests) == (4 if hit == "drop" else 3)


def test_it_can_reload_and_go_to_an_address_that_the_user_gave(app, jev, pages):
    pages.add(lambda _: f"<h1>Visit {len(pages.received('/orders'))}</h1>", "/orders")

    def choose(state, question):
        return first("^reload" if "actions_done" in state else "^go to", question["criteria"])

    jev.mind = overriding(Oracle(Script("", ('^go to "/orders"',), "Visit 2")), next=choose)
    assert app.run("<h1>Home</h1>", "Have a look at /orders, and then a fresh one")
    assert len(pages.received("/orders")) == 2


@pytest.mark.parametrize("decider", ["jev", "gemini"])
@pytest.mark.parametrize(
    "goal",
    [
        'Click "Approve", unless the amount is over 100',
        'Click "Approve". No, wait: leave it.',
        "点击“Approve”，除非金额超过100",
        "Click Next until the course is over, except if the amount is over 100",
        ('Click "Approve". ' + "Mind\nthe  gap. " * 700)[:9970] + "But not if it is over 100.",
    ],
    ids=["condition", "correction", "Chinese", "course", "longest"],
)
def test_nothing_is_done_before_a_request_has_held_all_of_it(app, jev, chat, decider, goal):
    jev.mind = Oracle(more=0.9)
    chat.mind = lambda asked: {"probability": 0.9} if "probability" in asked.wants else {"status": "stuck"}
    result = app.run(CLAIM.format("9,000") + button("Next"), goal, decider)
    states = [each.json["state"] for each in jev.requests] + [each.state for each in chat.requests]
    assert (result.verdict, result.steps, app.hits) == ("UNCERTAIN", [], [])
    assert {state["instruction"] for state in states} == {goal}


def test_a_password_is_hidden_from_the_question_about_a_course(app, jev):
    jev.mind = Oracle(more=0.9)
    app.run(button("Next"), 'Finish the course, and if asked the password is "s3cret-Value"')
    assert jev.requests
    assert "s3cret" not in jev.everything_sent


@pytest.mark.parametrize("decider", ["jev", "gemini"])
def test_a_plain_course_is_left_to_the_rules_once_the_model_has_seen_it(app, jev, chat, decider):
    jev.mind, chat.mind = Oracle(), lambda asked: {"probability": 0.05}
    html = """<h1 id=h>Lesson 1</h1>
        <button onclick="h.innerText = 'Course complete'; this.remove()">Next</button>"""
    assert app.run(html, "Finish the course", decider)
    assert (app.page.inner_text("h1"), len(jev.requests) + len(chat.requests)) == ("Course complete", 1)
