"""Steps in Chromium, with no decider. The page's own list of what it was told is the judge."""

import pytest

import surefoot


def button(label, what=None):
    return f"""<button onclick="hit('{what or label}')">{label}</button>"""


def table(headers, *rows):
    head = "".join(f"<th>{each}" for each in headers)
    body = "".join(
        f"<tr>{''.join(f'<td>{cell}' for cell in row)}<td>{button('Edit', f'edit {row[0]}')}" for row in rows
    )
    return f"<table><thead><tr>{head}<th><tbody>{body}</table>"


USERS = table(["Name", "Manager"], ["bobby", "bob"], ["bob", "ann"])
FORM = """<label>Title <input id=title value=Draft></label><label>Comment <input id=comment></label>
<label>备注 <input id=note></label><label>Password <input id=secret type=password></label>
<label>City <select id=city><option>Oslo<option>Paris</select></label>
<label>城市 <select id=town><option>上海<option>北京</select></label>
<label><input type=checkbox id=me>Remember me</label><label><input type=checkbox id=wo>记住我</label>"""
POINTER = """<button ondblclick="hit('double')" oncontextmenu="hit('right'); return false">Tile</button>
<button onmouseenter="hit('over')">Tip</button>
<div draggable=true>A</div><div ondragover="event.preventDefault()" ondrop="hit('dropped')">B</div>"""
KEYS = """<script>onkeydown = (e) => {
    if (e.key !== 'Control') { hit((e.ctrlKey ? '^' : '') + e.key); return false } }</script>"""
LONG = """<div style='height: 4000px'></div>
<script>onscroll = () => scrollY > 3000 && !hits.length && hit('end')</script>"""
RESULTS = (
    "<ul>"
    + "".join(f"<li><a href='#' onclick=\"hit({n})\">Hit {n}</a><p>About {n}" for n in (1, 2, 3))
    + "</ul>"
)
SETTINGS = """<button onclick="panel.hidden = false">Settings</button><div id=panel hidden>
<label><input type=checkbox id=digest checked>Weekly digest</label>
<button onclick="hit(digest.checked)">Save</button></div>"""


@pytest.mark.parametrize(
    ("html", "wordings", "hits"),
    [
        (button("Save") + button("保存", "Save"), ['click "Save"', "点击“保存”"], ["Save"]),
        (USERS, ["click Edit in the row of bob", 'click "Edit" in "bob"'], ["edit bob"]),
        (USERS.replace(">Edit", ">编辑"), ["点击 bob 所在行的编辑"], ["edit bob"]),
        (RESULTS, ["click the second result"], ["2"]),
        (button("Next"), ["click Next twice"], ["Next", "Next"]),
        (KEYS, ["press Ctrl+S"], ["^s"]),
        (KEYS, ["按回车键"], ["Enter"]),
        (LONG, ["scroll to the bottom", "滚动到底部"], ["end"]),
        (POINTER, ["double-click Tile", "双击 Tile"], ["double"]),
        (POINTER, ["right-click Tile", "右键点击 Tile"], ["right"]),
        (POINTER, ["hover over Tip", "悬停在 Tip 上"], ["over"]),
        (POINTER, ["drag A to B", "把 A 拖到 B"], ["dropped"]),
        (SETTINGS, ["Settings > Weekly digest off > Save"], ["false"]),
        ("<p>Saved</p><p>已保存</p>", ['verify that "Saved" is shown', "验证页面显示“已保存”"], []),
        ("<script>setTimeout(() => hit('late'), 2500)</script>", ['wait until "is done" is shown'], ["late"]),
        (
            "<i data-testid=save onclick=\"hit('i')\">&nbsp;x</i>",
            ["click testid=save", "click css=body > i"],
            ["i"],
        ),
    ],
)
def test_each_operation(app, html, wordings, hits):
    for wording in wordings:
        app.page.mouse.move(0, 0)
        result = app.run(html, wording)
        assert (result.verdict, app.hits) == ("PASS", hits), result.message


def test_fields(app):
    steps = [
        'type "hello" into Comment', "enter the password", "clear the Title field",
        "在备注输入框中输入“你好”", "select Paris from City", "城市选择北京", 'tick "Remember me"',
        "勾选“记住我”", 'append " there" to "Comment"', 'replace "hello" with "{{hi}}" in "Comment"',
        'click "Title"', 'type "12"',
    ]  # fmt: skip
    assert app.run(FORM, steps=steps, inputs={"password": "opal-door-9"})
    held = [app.value(f"#{each}") for each in ("title", "comment", "note", "secret", "city", "town")]
    assert held == ["12", "{hi} there", "你好", "opal-door-9", "Paris", "北京"]
    assert app.page.evaluate("me.checked && wo.checked")


def test_an_upload(app, tmp_path):
    (photo := tmp_path / "me.png").write_bytes(b"png")
    html = '<label>Avatar <input type=file onchange="hit(this.files[0].name)"></label>'
    assert app.run(html, "upload {photo} to Avatar", inputs={"photo": str(photo)})
    assert app.hits == ["me.png"]


@pytest.mark.parametrize(
    ("html", "step", "suggested"),
    [
        (button("C++"), 'click "C#"', 'click "C++"'),
        (button("Blue Mug XL"), 'click "Blue Mug"', 'click "Blue Mug XL"'),
        (button("Documentation") + button("Exit"), 'click "Documents"', 'click "Documentation"'),
        (USERS, "click Edit", 'click "Edit" in "bobby"; click "Edit" in "bob"'),
        (USERS, 'click "Edit" in "ann"', 'click "Edit" in "bob"'),
        (FORM, 'type "x" into "Titel"', 'type "x" into "Title"'),
        (FORM, 'select "Par" from "City"', '"Oslo", "Paris"'),
    ],
)
def test_a_miss_touches_nothing_and_lists_what_would_work(app, html, step, suggested):
    result = app.run(html, step)
    assert (result.verdict, result.steps, app.hits) == ("UNCERTAIN", [], [])
    assert suggested in result.message
    assert "the screen did not bear it out" in result.message


def test_a_namesake_in_another_table_is_not_guessed_at(app):
    html = "<table><tr><th>Name<th>Role<tr><td>bob<td>Admin<tr><td>eve<td>Guest</table>" + USERS
    assert (app.run(html, 'click "Edit" in "bob"').verdict, app.hits) == ("UNCERTAIN", [])


def test_what_does_not_matter_in_a_name(app):
    card = "<a href='#' onclick=\"hit('card')\"><h3>Blue Mug</h3><p>Holds a pint</p></a>"
    html = button("Inbox (3)", "inbox") + button("確 定", "ok") + button("Save As…", "as") + card
    assert app.run(html, steps=['click "inbox"', 'click "确定"', 'click "Save As"', 'click "Blue Mug"'])
    assert app.hits == ["inbox", "ok", "as", "card"]


def test_order_is_as_seen_and_sections_have_names(app):
    reversed_row = (
        f"<div style='display: flex; flex-direction: row-reverse'>{button('Go', 1)}{button('Go', 2)}</div>"
    )
    html = f"{reversed_row}<h2>Billing</h2>{button('Change', 3)}<h2>Shipping</h2>{button('Change', 4)}"
    assert app.run(html, steps=['click the first "Go"', 'click "Change" in "Shipping"'])
    assert app.hits == ["2", "4"]


def test_a_ref_works_until_its_control_changes(app):
    with app.open(USERS) as ui:
        assert "inspect again" in ui.do("click e3").message
        first, second = (each.ref for each in ui.screen().elements if each.name == "Edit")
        assert ui.do(f"click {second}")
        app.page.evaluate("document.querySelector('td').firstChild.data = 'carol'")
        assert (ui.do(f"click {first}").verdict, app.hits) == ("UNCERTAIN", ["edit bob"])


def test_a_kept_value_outlives_its_page_and_its_call(app):
    app.add(table(["Number", "State"], ["A-17", "Open"], ["A-18", "Open"]), "/orders")
    with app.open("<dl><dt>Order number<dd>A-18</dl>") as ui:
        steps = ['remember "Order number" as number', "go to /orders", "reload", 'click "Edit" in {number}']
        assert ui.do(steps=steps)
        assert app.hits == ["edit A-18"]
        assert ui.check('"{number}" is shown')
        assert ui.do("go back")


@pytest.mark.parametrize(
    "given",
    [
        {"steps": ['click "Go"', 'type "{nme}" into "Name"']},
        {"goal": 'click "Go"', "criterion": '"{nme}" is gone'},
    ],
)
def test_a_misspelt_name_is_an_error_before_any_action(app, given):
    with pytest.raises(surefoot.UsageError, match=r"\{nme\} is no input.*\{name\}"):
        app.run(button("Go"), inputs={"name": "Zelda"}, **given)
    assert app.hits == []


@pytest.mark.parametrize(("step", "answer"), [("accept the dialog", "true"), ("dismiss the dialog", "false")])
def test_a_dialog_is_answered(app, step, answer):
    assert app.run("<button onclick=\"hit(confirm('Go on?'))\">Go</button>", f'click "Go", {step}')
    assert app.hits == [answer]


def test_sign_in_uses_the_inputs(app):
    html = """<h1>Sign in</h1><form onsubmit="hit(u.value + p.value);
    this.outerHTML = '<a href=/>Log out</a>'; return false">
    <label>Email <input id=u></label>
    <label>Password <input id=p type=password></label><button>Sign in</button></form>"""
    inputs = {"user": "ann@example.org", "new password": "other-Key-2", "password": "opal-door-9"}
    assert app.run(html, "sign in", inputs=inputs).reason == "goal_met"
    assert app.hits == ["ann@example.orgopal-door-9"]
    assert app.run(html, "sign in").reason == "needs_sign_in"


def test_a_statement_among_steps_never_acts(app):
    html = "<label>Price <input id=price value=40></label>" + button("Save")
    result = app.run(html, steps=["the price should be 45", 'click "Save"'])
    assert (result.reason, result.steps, app.value("#price")) == ("criterion_not_met", [], "40")


@pytest.mark.parametrize(
    ("rest", "verdict"),
    [
        ({"steps": ['click "Quiet"', 'click "Go"']}, "UNCERTAIN"),
        ({"steps": ['click "Quiet"', 'click "Go"'], "criterion": '"Always" is shown'}, "UNCERTAIN"),
        ({"steps": ['click "Quiet"', 'click "Go"'], "criterion": '"is done" is shown'}, "PASS"),
        ({"goal": 'click "Quiet", click "Go", expect "is done" is shown'}, "PASS"),
    ],
)
def test_after_a_step_with_no_effect_only_a_new_truth_passes(app, rest, verdict):
    result = app.run(f"<p>Always</p><button>Quiet</button>{button('Go')}", **rest)
    assert (result.verdict, app.hits) == (verdict, ["Go"])
    assert result.failed_segment == (None if result else 0)
    assert "Quiet had no effect" in str(result.notes)


def test_a_refusal_that_the_next_step_expects_is_no_failure(app):
    html = """<button onclick="this.insertAdjacentHTML('afterend', '<p role=alert>Name is required.</p>')"
    >Save</button>"""
    assert app.run(html, steps=['click "Save"', 'expect "Name is required" is shown'])
    assert app.run(html, steps=['click "Save"', 'expect "Save" is shown']).reason == "app_refused"


def test_steps_replay_with_what_they_remember_afresh(app):
    steps = ['remember "Code" as code', 'type {code} into "Again"', 'click "Go"', 'expect "is done" is shown']
    for code, status in (("K-1", "unused"), ("K-2", "replayed")):
        html = f"<p>Code: {code}</p><label>Again <input id=again></label>{button('Go')}"
        result = app.run(html, steps=steps, recording="steps.json", frozen=status == "replayed")
        assert (result.verdict, result.replay.status, app.value("#again")) == ("PASS", status, code)


def test_a_double_click_is_for_the_text_and_not_the_box_that_is_named_after_it(app):
    html = """<ul><li><input type=checkbox><span ondblclick="hit('edit')">Call Bo</span></ul>"""
    assert app.run(html, 'double-click "Call Bo"')
    assert app.hits == ["edit"]


@pytest.mark.parametrize(
    ("second", "ticked"),
    [
        ("<input type=checkbox> B", ["A", "B"]),
        ("<input type=checkbox checked disabled> B", ["A"]),
        ("<input type=checkbox> B2", []),
        ("<input type=checkbox disabled> B", []),
        ("<input type=checkbox> B</label><label><input type=checkbox> B", []),
    ],
)
def test_a_list_of_boxes_is_ticked_whole_or_not_at_all(app, second, ticked):
    boxes = f"<label><input type=checkbox> A</label><label>{second}</label>"
    form = f"<form onchange='hit(event.target.labels[0].innerText.trim())'>{boxes}</form>"
    result = app.run(form, 'Tick "A" and "B"')
    assert (app.hits, bool(result)) == (ticked, bool(ticked))
    assert ticked or '"B"' in result.message


def test_an_expectation_finds_a_field_by_the_name_of_its_row(app):
    def cells(name, count, state=""):
        return [
            name,
            f"<input aria-label=Qty value={count}>",
            f"<input type=checkbox aria-label=Gift {state}>",
        ]

    rows = cells("Mug", 2, "checked"), cells("Mug XL", 3), cells("Cup", 4), cells("Cup", 2)
    expected = {
        'the "Qty" field in "Mug" is "2"': "PASS",
        '"Qty" in "Mug XL" is "3"': "PASS",
        'the "Gift" checkbox in "Mug" is checked': "PASS",
        'the "Gift" checkbox in "Mug XL" is checked': "FAIL",
        'the "Qty" field in "Mug" is "3"': "FAIL",
        'the "Qty" field in "Cup" is "2"': "UNCERTAIN",
        'the "Qty" field in "XL" is "3"': "UNCERTAIN",
    }
    with app.open(table(["Name", "Qty", "Gift"], *rows)) as ui:
        assert {each: ui.do(steps=[f"expect {each}"]).verdict for each in expected} == expected


def test_the_name_under_which_a_value_is_kept_is_no_password(app):
    html = "<label>Welcome / Change password / <input value=soon></label>"
    result = app.run(html, steps=['remember "Welcome / Change password /" as due'])
    assert (result.verdict, result.segments[0].goal) == (
        "PASS",
        'remember "Welcome / Change password /" as due',
    )


def test_typing_selects_nothing_in_a_plain_text_field(app):
    with app.open(f"{FORM}<label>Day <input type=date></label>") as ui:
        refused = ui.do('select "Paris" from "Comment"')
        assert (refused.verdict, "does not offer Paris" in refused.message) == ("UNCERTAIN", True)
        assert ui.do('select "2027-01-05" from "Day"')
