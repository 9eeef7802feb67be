"""An instruction is taken whole or not at all, and any step can be written and read back."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.step import Do, Scope, Step, Target
from surefoot.core.task import Input
from surefoot.language.templates import escape, fill, names_in
from surefoot.steps.parsing import parse
from surefoot.steps.printing import show

SEEDED = settings(
    derandomize=True, max_examples=300, deadline=None, suppress_health_check=["function_scoped_fixture"]
)
INPUTS = (Input("password", "s3cret"), Input("photo", "me.png"))


def read(text, on_screen=None, **options):
    known = on_screen and (lambda name: name in on_screen)
    return [show(each.step) for each in parse(text, INPUTS, known, **options).steps]


@pytest.mark.parametrize(
    ("written", "steps"),
    [
        ("click Edit in the row of bob", ['click "Edit" in the "bob" row']),
        ("点击 bob 所在行的编辑", ['click "编辑" in the "bob" row']),
        ("點擊「保存」兩次", ['click "保存"'] * 2),
        ("Click the 2nd Edit link.", ['click the second "Edit" link']),
        ("click the last result", ["click the last result"]),
        ("enter the password", ["type {password}"]),
        ("type 24.50 into Price, then press Enter", ['type "24.50" into "Price"', "press Enter"]),
        ("在备注输入框中输入“你好”，然后按回车键", ['type "你好" into the "备注" field', "press Enter"]),
        ("城市选择北京", ['select "北京" from "城市"']),
        ("press ctrl + shift + s", ["press Control+Shift+s"]),
        ('Tick "A", "B", and "C" and click "Go"', ['tick "A"', 'tick "B"', 'tick "C"', 'click "Go"']),
        ("取消勾选“甲”、“乙”和“丙”", ['untick "甲"', 'untick "乙"', 'untick "丙"']),
        ("go to cell b2, 在单元格C3中输入“5”", ['click the "B2" field', 'type "5" into the "C3" field']),
        ("press Delete", ['click "Delete"']),
        ("press the Delete key", ['press the "Delete" key']),
        ("go to /orders?page=2, reload", ["go to /orders?page=2", "reload"]),
        ("click css=.row > a.edit; click testid=save", ['click css=".row > a.edit"', 'click testid="save"']),
        ('把“F”中的“a”替换为“b”', ['replace "a" with "b" in "F"']),
        ('把“订单号”记为 number', ['remember "订单号" as number']),
        ("Settings > Weekly digest off > Save",
         ['click "Settings"', 'untick "Weekly digest"', 'click "Save"']),
        ('click Save and verify that "a" and "b" are shown and click Close',
         ['click "Save"', 'expect "a" and "b" are shown', 'click "Close"']),
        ('click "Go"\nwait 2 seconds\n', ['click "Go"', "wait 2 seconds"]),
    ],
)  # fmt: skip
def test_wordings(written, steps):
    assert read(written) == steps


@pytest.mark.parametrize(
    "written",
    [
        "Tick Notify and don't forget to click Save",
        "Click Save, but first tick Notify",
        "Click Save, first tick Notify",
        "Click Approve, unless the amount is over 100",
        "Click Archive on every expired row",
        "Tick Notify and click the green button",
        'Click Save and verify that "Saved" is shown and delete bob',
        'Tick "A" and "B" in "Extras"',
        'Tick "A" or "B"',
        "type the total into Amount",
        "type hello world into Comment",
        "在备注中输入你好但不要保存",
        "go to Settings",
        "the price should be 45",
        "",
    ],
)
def test_what_is_left_to_the_decider(written):
    assert read(written) == []


@pytest.mark.parametrize(
    "written",
    [
        "the price should be 45",
        "check Notebook is active",
        "dark mode is on.",
        "价格应该是45",
        '"Saved" is shown',
    ],
)
def test_among_steps_a_statement_is_an_assertion(written):
    [step] = parse(written, among_steps=True).steps
    assert step.step.do is Do.EXPECT
    assert step.step.text == written.removeprefix("check ").rstrip(".")


@pytest.mark.parametrize(
    "written", ["Delete the user that is inactive", "把价格改为45", "Open TV shows", "Mark it as done"]
)
def test_an_order_is_no_statement(written):
    assert read(written, among_steps=True) == []


def test_the_screen_says_where_an_unquoted_name_ends():
    assert read("click Save and continue editing", {"Save", "Save and continue editing"}) == [
        'click "Save and continue editing"'
    ]
    assert read("click Sign in with Google", {"Sign in with Google"}) == ['click "Sign in with Google"']
    assert read("Log off > Yes", {"Log off"}) == ['click "Log off"', 'click "Yes"']
    assert read("click Save", {"Save changes"}) == []


tricky = st.sampled_from([*"\"'“”‘’「」`{}\\\n,;.> 和", " and ", " in ", "e12", "css=", "{x}", "button"])
texts = st.lists(tricky | st.text(max_size=3), max_size=6).map("".join).map(escape)
names = texts.filter(str.strip)
places = st.none() | st.integers(-1, 200)
holders = st.sampled_from(["", "row", "section", "dialog", "menu", "form"])
scopes = st.none() | st.tuples(names, holders, places).map(lambda fields: Scope(*fields))
kinds = st.sampled_from(["", "button", "link", "field", "dropdown", "radio", "tab", "menu item", "row"])
targets = st.one_of(
    st.tuples(names, kinds, places, scopes).map(lambda fields: Target(*fields)),
    st.tuples(kinds.filter(bool), places, scopes).map(lambda fields: Target("", *fields)),
    st.tuples(names, st.sampled_from(["css", "testid"])).map(lambda pair: Target(pair[0], by=pair[1])),
    st.integers(1, 999).map(lambda number: Target(f"e{number}", by="ref")),
)
keys = st.sampled_from(
    ["Enter", "Delete", "Control+Shift+s", "a", "F2", "ArrowDown", "Meta+Enter", "Home", "+", "/"]
)
directions = st.sampled_from(["up", "down", "left", "right"])


def steps_that(*dos, **fields):
    return st.fixed_dictionaries({"do": st.sampled_from(dos), **fields}).map(lambda given: Step(**given))


steps = st.one_of(
    steps_that(
        Do.CLICK, Do.DOUBLE_CLICK, Do.RIGHT_CLICK, Do.HOVER, Do.TICK, Do.UNTICK, Do.TOGGLE, target=targets
    ),
    steps_that(Do.TYPE, Do.UPLOAD, target=st.none() | targets, text=texts | st.just("{photo}")),
    steps_that(Do.SELECT, target=st.none() | targets, text=names),
    steps_that(Do.APPEND, target=targets, text=texts),
    steps_that(Do.REPLACE, target=targets, text=texts, old=texts),
    steps_that(Do.DRAG, target=targets, destination=targets),
    steps_that(Do.PRESS, target=st.none() | targets, key=keys),
    steps_that(Do.SCROLL, target=st.none() | targets, direction=directions, to_end=st.booleans()),
    steps_that(Do.GO_TO, text=texts.map("/{}".format)),
    steps_that(Do.REMEMBER, target=targets, text=st.sampled_from(["number", "order_id", "编号"])),
    steps_that(Do.WAIT, seconds=st.sampled_from([0.0, 0.5, 30.0])),
    steps_that(Do.BACK, Do.RELOAD, Do.HIDE_KEYBOARD, Do.ACCEPT, Do.DISMISS, Do.SIGN_IN),
)


@SEEDED
@given(st.lists(steps, min_size=1, max_size=3), st.sampled_from(["; ", ", then ", "\n", "，然后"]))
def test_printing_and_then_parsing_gives_the_same_steps(some, joint):
    assert [each.step for each in parse(joint.join(map(show, some))).steps] == some


NO_STEPS = [
    "unless the amount is over 100", "if there is one", "but keep the table", "except for bob", "or cancel",
    "don't save", "before you leave", "after ticking Notify", "only on Mondays",
    "for every row", "delete bob",
    "no, wait", "is that right?", "without saving", "as long as nobody minds",
    "如果可以的话", "但不要提交",
    "除非金额超过100", "删除张三", "之前先保存",
]  # fmt: skip
plain_steps = st.sampled_from(
    ["click Save", "tick Notify", "type hello into Name", "点击保存", "press Enter"]
)


@SEEDED
@given(
    st.lists(steps.map(show) | plain_steps, min_size=1, max_size=3),
    st.sampled_from(NO_STEPS),
    st.sampled_from([", ", " and ", ". ", "; ", ", then ", "，"]),
    st.integers(0, 3),
)
def test_a_sentence_with_a_clause_that_is_no_step_is_never_taken(some, extra, joint, at):
    assert not parse(joint.join([*some[:at], extra, *some[at:]]), among_steps=True).steps


@SEEDED
@given(
    steps.map(show) | plain_steps,
    st.sampled_from([each for each in NO_STEPS if each not in ("delete bob", "删除张三")]),
)
def test_nor_is_one_whose_clause_follows_with_no_comma(step, extra):
    assert not parse(f"{step} {extra}", is_on_screen={"Save", "Notify", "Name", "保存"}.__contains__).steps


@SEEDED
@given(st.text('{}ab "', max_size=10))
def test_an_escaped_text_stands_for_itself(text):
    assert (fill(escape(text), {"a": "X"}), names_in(escape(text))) == (text, [])


def test_json_is_no_misspelt_name():
    json = '{"a": {"b": 1}}'
    assert (fill(json, {}), names_in(json)) == (json, [])


def test_every_step_in_the_docs_parses():
    page = (Path(__file__).parents[2] / "docs/steps.md").read_text("utf-8")
    table = page[page.index("## Steps") : page.index("Join steps")]
    cells = (cell for line in table.splitlines() for cell in line.split(" | ")[:2] if line.startswith("| `"))
    examples = [each for cell in cells for each in re.findall("`(.+?)`", cell)]
    assert len(examples) > 50
    assert [each for each in examples if not read(each)] == []
