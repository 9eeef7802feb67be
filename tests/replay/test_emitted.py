"""Emitted Playwright tests, run on the pages that they were written from and on broken ones."""

import ast
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import Error, expect

import surefoot
from surefoot.records.flows.python import literal
from surefoot.surfaces.web import find_browser

TEST = Path("test_flow.py")
SAY = """<p role=status id=out></p>
<script>const say = (text) => { if (!window.broken) out.textContent = text }</script>"""
SIGN_IN = """<h1>Sign in</h1>
<form onsubmit="event.preventDefault(); say('Welcome, ' + user.value.toUpperCase())">
<label>User <input id=user></label><label>Password <input type=password></label>
<button>Log in</button></form>"""
ROW = """<tr id='user-{0}'><td>{0} · {1}<td>{1}@example.org<td><button
onclick="fetch('/hit?who={0}'); confirm('Delete {0}?') && say('Deleted {0}')">Delete</button>"""


@pytest.fixture
def emit(page):
    def emit(url, goal=None, **options):
        with surefoot.web(url, page=page) as ui:
            result = ui.do(goal, emit_flow=TEST, **options)
        assert result, result.message
        assert result.artifacts.flow == str(TEST.absolute()), result.notes
        return TEST.read_text()

    return emit


@pytest.fixture
def execute(page, monkeypatch):
    def execute(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        (test,) = (value for name, value in runpy.run_path(str(TEST)).items() if name.startswith("test_"))
        test(page)

    return execute


def assert_fails_when_broken(page, execute):
    page.add_init_script("window.broken = true")
    expect.set_options(timeout=300)
    try:
        with pytest.raises((AssertionError, Error), match="Locator expected"):
            execute()
    finally:
        expect.set_options(timeout=None)


def test_pytest_playwright_runs_it_with_other_inputs_and_without_surefoot(emit, pages):
    inputs = {"user": "zelda", "password": "s3cr3t-Word"}
    source = emit(pages.add(SIGN_IN + SAY), "Log in", inputs=inputs, criterion='"Welcome, {user}" is shown')
    assert not any(word in source.lower() for word in ("zelda", "s3cr3t", "import surefoot"))
    assert 'page.get_by_role("button", name="Log in", exact=True).click()' in source
    Path("conftest.py").write_text(
        "import sys, pytest\nsys.modules['surefoot'] = None\n"
        "@pytest.fixture(scope='session')\ndef browser_type_launch_args():\n"
        f"    return {{'executable_path': {str(find_browser(headless=True))!r}}}\n"
    )
    variables = {"INPUT_USER": "quentin", "INPUT_PASSWORD": "other", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "pytest_playwright.pytest_playwright", TEST],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert "1 passed" in ran.stdout, ran.stdout + ran.stderr + source


def test_a_row_in_a_frame_follows_its_input_through_a_native_dialog(emit, execute, page, pages):
    rows = "".join(map(ROW.format, ("zelda", "quentin", "quentina"), ("editor", "guest", "owner")))
    inner = pages.add(f"<table>{rows}</table>{SAY}", host="localhost")
    url = pages.add(f"<h1>Users</h1><iframe title=People width=600 height=300 src='{inner}'></iframe>")
    source = emit(
        url,
        "Click Delete for {who}, then click OK",
        inputs={"who": "zelda"},
        yes=True,
        criterion='"Deleted {who}" is shown',
    )
    assert "zelda" not in source
    execute(INPUT_WHO="quentin")
    assert [each.query["who"] for each in pages.received("/hit")] == ["zelda", "quentin"]
    assert_fails_when_broken(page, execute)


def test_a_form_in_a_new_tab(emit, execute, page, pages):
    form = pages.add(
        "<h1>Order</h1><label>Size <select id=size><option>Small<option>Large</select></label>"
        "<label><input id=gift type=checkbox hidden><span>&#9744;</span> Gift</label>"
        '<label>Passcode <input id=code type=password></label><button onclick="fetch(`/hit?got=${size.value}'
        "${gift.checked}${code.value}`).then(() => say('Saved as order ' + Date.now()))\">Save</button>" + SAY
    )
    steps = ["Click Order", "Select Large in Size", "Tick Gift", 'Type "hunter2" in Passcode', "Click Save"]
    assert "hunter2" not in emit(pages.add(f"<a target=_blank href='{form}'>Order</a>"), steps=steps)
    execute(INPUT_PASSWORD="x")
    assert [each.query["got"] for each in pages.received("/hit")] == ["Largetruehunter2", "Largetruex"]


def test_a_shadow_root_an_upload_a_prompt_and_an_alert(emit, execute, page, pages):
    url = pages.add(
        "<div><template shadowrootmode=open><label>Title <input></label></template></div>"
        "<label>Photo <input type=file id=photo></label><button aria-label=Rename "
        "onclick=\"alert(`Saved ${prompt('New name')} ${photo.files[0].name}`)\">&#9998;</button>"
    )
    Path("cat.png").touch()
    steps = ['Type "Cat" in Title', "Upload {picture} to Photo", "Click Rename", 'Type "Tom"', "Click OK"]
    source = emit(url, steps=steps, inputs={"picture": "cat.png"}, criterion='"Saved Tom" is shown')
    execute(INPUT_PICTURE="cat.png")
    assert page.get_by_label("Title").input_value() == "Cat"
    TEST.write_text(source.replace('"Tom"', '"Rex"'))
    with pytest.raises(AssertionError):
        execute()


def test_an_absence_is_asserted(emit, execute, page, pages):
    item = "<li><span>{}</span> <button onclick='window.broken || this.parentNode.remove()'>Delete</button>"
    url = pages.add(f"<ul>{''.join(map(item.format, ('Milk', 'Bread', 'Tea')))}</ul>")
    emit(url, 'Delete "Milk"', criterion='"Milk" is no longer listed', yes=True)
    execute()
    assert_fails_when_broken(page, execute)


def test_screen_text_stays_text(emit, execute, page, pages):
    label = "Go \"); open('pwned', 'w') #\\ {x} <b>\x1b[31m\u202e"
    script = f"<script>go.textContent = {label!r}; go.onclick = () => say('Done ' + go.textContent)</script>"
    source = emit(pages.add(f"<button id=go></button>{SAY}{script}"), "Click the first button")
    assert all(line.isprintable() for line in source.splitlines())
    assert "open" not in {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
    execute()
    assert_fails_when_broken(page, execute)


def test_nothing_is_written_without_a_pass(page, pages):
    with surefoot.web(pages.add("<button>Save</button>"), page=page) as ui:
        assert not ui.do("Click Publish", emit_flow=TEST)
    assert not TEST.exists()


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text())
def test_a_literal_is_its_text(text):
    assert ast.literal_eval(literal(text)) == text
    assert literal(text).isprintable()


def test_an_input_that_the_app_respells_is_not_written(emit, execute, pages):
    slug = "say('Saved as ' + who.value.toLowerCase().replace(' ', '-'))"
    url = pages.add(f'<label>Name <input id=who></label><button onclick="{slug}">Save</button>{SAY}')
    steps = ["Type {who} into Name", 'Click "Save"']
    source = emit(url, steps=steps, criterion='"Saved as" is shown', inputs={"who": "Zelda Quill"})
    assert "zelda" not in source.lower()
    execute(INPUT_WHO="Mary Jane")


def test_a_code_editor_and_selects_behind_widgets(emit, execute, pages):
    url = pages.add(
        """<div class=CodeMirror aria-label=Query onclick="keys.focus()" style="border: 1px solid">
        <textarea id=keys style="opacity: 0; height: 0" oninput="line.textContent = value">old</textarea>
        <pre class=CodeMirror-line id=line>old</pre></div>
        <label for=size>Size</label><div class=select2-container>Small</div>
        <select id=size hidden onchange="previousElementSibling.textContent = value">
        <option>Small<option>Large</select>
        <div style="position: relative; border: 1px solid" onclick="say('Open')"><input role=combobox
        readonly aria-label=City style="border: 0"><b style="position: absolute; inset: 0">Choose</b></div>
        <button onclick="fetch(`/hit?got=${line.textContent}${size.value}`).then(() => say('Saved'))"
        >Save</button>"""
        + SAY
    )
    emit(url, steps=['Type "new" in Query', "Select Large in Size", "Click City", "Click Save"])
    execute()
    assert [each.query["got"] for each in pages.received("/hit")] == ["newLarge"] * 2


def test_what_a_dialog_only_covered_proves_nothing(emit, execute, page, pages):
    url = pages.add(
        """<h1>Pantry</h1><ul><li id=milk><span>Milk</span> <button onclick="sure.showModal()">Delete</button>
        <li><span>Tea</span> <button>Delete</button></ul><dialog id=sure>Are you sure?
        <button onclick="window.broken || milk.remove(); sure.close()">OK</button></dialog>"""
    )
    emit(url, steps=["Click Delete for Milk", "Click OK"], yes=True)
    execute()
    assert_fails_when_broken(page, execute)


def test_the_state_of_a_drawn_switch_is_asserted(emit, execute, page, pages):
    url = pages.add(
        """<div class=switch style="width: 40px" onclick="window.broken || (box.checked = !box.checked)">
        <input id=box type=checkbox aria-label=Alerts style="position: absolute; width: 0; height: 0">
        <div style="height: 20px; background: gray"></div></div>"""
    )
    emit(url, "Turn on Alerts")
    execute()
    assert_fails_when_broken(page, execute)


def test_a_witness_that_shows_only_under_the_pointer(emit, execute, page, pages):
    url = pages.add(
        """<style>a { visibility: hidden } div:hover a { visibility: visible }</style><div id=note>Notes</div>
        <button onclick="window.broken || (note.innerHTML += ' <a href=#1>Permalink</a>')">Add</button>"""
    )
    emit(url, "Click Add", criterion="there is a Permalink link")
    execute()
    assert_fails_when_broken(page, execute)


def test_it_gives_an_editor_the_time_to_hand_over_its_text(emit, execute, pages):
    editor = """<label>Body <input oninput="setTimeout(() => (window.kept = value), 300)"></label>
    <button onclick="say('Saved: ' + window.kept)">Save</button>"""
    emit(
        pages.add(editor + SAY), 'Type "Hello" in Body, then click Save', criterion='"Saved: Hello" is shown'
    )
    execute()


def test_it_asserts_the_text_that_was_sent(emit, execute, pages, page):
    ticket = """<label>Comment <textarea id=draft></textarea></label><p id=posted></p><button onclick="
    document.body.append('History'); if (!window.broken) posted.append(draft.value);
    draft.value = ''">Add</button>"""
    emit(pages.add(f"<h1>Ticket</h1>{ticket}"), 'Type "Seen again" in Comment, then click Add')
    execute()
    assert_fails_when_broken(page, execute)


def test_a_count_that_is_the_only_news_may_not_vary(emit, execute, pages, page):
    inbox = """<p id=count>1-14 of 14</p><p id=took>Served in 40 ms</p><button onclick="
    took.textContent = 'Served in 7 ms';
    count.textContent = window.broken ? '1-13 of 13' : '1-12 of 12'">Tidy</button>"""
    assert "Served" not in emit(pages.add(inbox), "click Tidy")
    execute()
    assert_fails_when_broken(page, execute)


def test_it_leaves_a_field_whose_popup_covers_the_next_control(emit, execute, pages, page):
    form = """<label>Skill <input role=combobox aria-controls=list aria-expanded=false
    onfocus="list.hidden = false; ariaExpanded = true"
    onblur="list.hidden = true; ariaExpanded = false"></label>
    <ul id=list role=listbox hidden
    style="position: absolute; margin: 0; width: 300px; height: 99px; background: #eee">
    <li role=option>Welding</ul><p><button onclick="say('Saved')">Save</button></p>"""
    emit(pages.add(form + SAY), "click the Skill field, then click Save", criterion='"Saved" is shown')
    page.set_default_timeout(5000)
    execute()


def test_a_token_in_the_start_address_is_not_written_down(emit, execute, pages):
    url = pages.add(f"""<button onclick="say('Joined')">Join</button>{SAY}""") + "?token=k3Jd92xQ"
    assert "k3Jd92xQ" not in emit(url, 'click "Join"')
    execute(START_URL=url)
