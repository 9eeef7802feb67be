"""Each verb, and what the page does in answer: dialogs, tabs, downloads."""

import pytest

from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.core.screen import BY_SIGHT, Box, Element
from tests.support.pages import Reply


@pytest.mark.parametrize("text", ["new words", "新的文字", "", "a+", "two\nlines"])
@pytest.mark.parametrize(
    "field",
    ['<textarea aria-label="F">old</textarea>', '<div contenteditable="true" aria-label="F">old</div>'],
)
def test_typing_replaces_the_content_and_ends_with_a_key(show, field, text):
    ui = show(f"{field}<script>onkeyup = () => (document.title = 'key')</script>")
    ui.act("type", "F", text)
    assert (ui.get("F").value, ui.screen.title) == (text, "key")
    assert ui.receipt.commands[-1] == "type <text>"


def test_a_line_break_in_a_one_line_field_submits_nothing(show, pages):
    ui = show('<form action="/sent"><input aria-label="F" maxlength="4"></form>')
    ui.act("type", "F", "one\ntwo\n")
    assert not pages.received("/sent")


def test_a_masked_field_that_takes_one_key_at_a_time(show):
    ui = show("""<input id="f" aria-label="Phone"><script>f.onbeforeinput = (e) => {
        if (e.data === null) return;
        e.preventDefault();
        if (e.data.length == 1) f.value += (f.value.length == 3 ? "-" : "") + e.data }</script>""")
    assert ui.act("type", "Phone", "5551234").elements[0].value == "555-1234"


def test_text_that_a_field_uses_up_is_not_typed_again(show):
    ui = show("""<input aria-label="Code"
        oninput="if (this.value.length == 4) { document.title += this.value; this.value = '' }">""")
    assert ui.act("type", "Code", "1234").title == "1234"


def test_a_code_spreads_over_one_character_boxes(show):
    ui = show("<p>" + '<input maxlength="1" oninput="this.nextSibling?.focus()">' * 3)
    assert [box.value for box in ui.act("type", ui.screen.usable[0], "123").elements] == ["1", "2", "3"]


def test_text_never_goes_to_a_field_that_steals_the_focus(show):
    ui = show('<input aria-label="A" onfocus="b.focus()"><input id="b" aria-label="B">')
    assert [field.value for field in ui.act("type", "A", "secret").elements] == ["", ""]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("date", "2027-03-09", "2027-03-09"),
        ("date", "March 9th, 2027", "2027-03-09"),
        ("date", "2027年3月9日", "2027-03-09"),
        ("date", "25/03/2027", "2027-03-25"),
        ("time", "2:30 pm", "14:30"),
        ("datetime-local", "2027-03-09 08:05", "2027-03-09T08:05"),
        ("range", "70%", "70"),
    ],
)
def test_dates_times_and_ranges_are_set(show, kind, text, value):
    ui = show(f'<input type="{kind}" aria-label="F" onchange="document.title = this.value">')
    assert ui.act("type", "F", text).title == value


def test_an_ambiguous_date_is_refused_without_repeating_it(show):
    with pytest.raises(Obstructed, match=r"^the text is not a valid date$"):
        show('<input type="date" aria-label="F">').act("type", "F", "03/04/2027")


def test_a_custom_slider_is_moved_by_its_keys(show):
    ui = show("""<div role="slider" aria-label="Volume" aria-valuenow="20" tabindex="0" style="height: 20px"
        onkeydown="this.ariaValueNow = +this.ariaValueNow + (event.key == 'ArrowRight' ? 5 : -5)"></div>""")
    assert [ui.act("type", "Volume", text).elements[0].value for text in ("45", "10")] == ["45", "10"]


def test_selecting_adds_to_a_multiple_list(show):
    ui = show(
        '<select multiple aria-label="S" onchange="document.title = 1"><option selected>a<option>b</select>'
    )
    assert (ui.act("select", "S", "b").title, ui.get("S").value) == ("1", "a\nb")
    with pytest.raises(Obstructed, match=r"^it has no such option$"):
        ui.act("select", "S", "c")


@pytest.mark.parametrize("reaction", ["location = '/elsewhere'", "confirm('Sure?')"])
def test_a_selection_that_ends_or_holds_the_page_was_still_sent(show, reaction):
    ui = show(f'<select aria-label="S" onchange="{reaction}"><option>a<option>b</select>')
    ui.act("select", "S", "b")
    assert (ui.receipt.commands, ui.texts[-1]) in [(("select <text>",), text) for text in ("ok", "Sure?")]


@pytest.mark.parametrize("style", ["display: none", "position: absolute; width: 1px; height: 1px"])
def test_a_hidden_select_behind_a_drawn_one_is_the_control(show, style):
    ui = show(f"""<label for="focusser">Team</label>
        <div class="select2-container"><a href="#">None</a><input id="focusser"></div>
        <select style="{style}" aria-hidden="true" tabindex="-1" onchange="document.title = this.value">
        <option>None<option>Sales</select>""")
    assert ui.outline == [("combobox", "Team")]
    assert ui.act("select", "Team", "Sales").title == "Sales"


def test_a_custom_dropdown_is_no_native_select(show):
    ui = show("""<span id="l">City</span>
        <div id="c" role="combobox" aria-labelledby="l" aria-expanded="false"
        onclick="o.hidden = false">None</div>
        <ul id="o" role="listbox" hidden onclick="c.textContent = event.target.textContent; o.hidden = true">
        <li role="option">Oslo<li role="option">Rome</ul>""")
    assert (ui.get("City").options, ui.get("Rome").opener) == ((), ui.get("City").ref)
    ui.click("City")
    ui.click("Rome")
    assert ui.get("City").value == "Rome"


@pytest.mark.parametrize(
    ("verb", "event"), [("double_click", "dblclick"), ("right_click", "contextmenu"), ("hover", "mouseenter")]
)
def test_mouse_verbs_work_on_plain_text(show, verb, event):
    ui = show(f'<p on{event}="document.title = event.isTrusted">Words</p>')
    assert ui.act(verb, "Words").title == "true"


def test_keys_and_chords(show):
    ui = show("""<input aria-label="A"><input aria-label="B"><script>onkeydown = (e) =>
        (document.title = [e.target.ariaLabel, e.ctrlKey, e.key])</script>""")
    assert ui.act("press", "B", key="Control+k").title == "B,true,k"
    with pytest.raises(Obstructed, match="no such key"):
        ui.act("press", key="Control+Nonsense")
    assert ui.act("press", key="Escape").title == "B,false,Escape"


@pytest.mark.parametrize(
    "html",
    [
        """<p draggable="true">Card</p><p style="margin-top: 200px" ondragover="event.preventDefault()"
        ondrop="document.title = 'dropped'">Bin</p>""",
        """<p onmousedown="event.preventDefault(); held = 1">Card</p>
        <p style="margin-top: 2000px" onmouseup="if (held) document.title = 'dropped'">Bin</p>""",
    ],
)
def test_dragging(show, html):
    ui = show(html)
    assert ui.act("drag", "Card", destination=ui.get("Bin")).title == "dropped"


@pytest.mark.parametrize(
    "html",
    [
        '<label>Attach <input id="f" type="file"></label>',
        '<label for="f">Attach</label><input id="f" type="file" hidden>',
        """<button onclick="f.click()">Attach</button>
        <script>f = Object.assign(document.createElement("input"), {type: "file"})</script>""",
    ],
)
def test_uploading(show, tmp_path, html):
    (tmp_path / "cv.txt").write_text("my life")
    ui = show(html)
    with pytest.raises(Obstructed, match="does not exist"):
        ui.act("upload", "Attach", str(tmp_path / "none.txt"))
    ui.act("upload", "Attach", str(tmp_path / "cv.txt"))
    assert ui.run("f.files[0].text()") == "my life"


@pytest.mark.parametrize("attribute", ["", "download", 'target="_blank"'])
def test_downloads_are_saved_and_never_overwrite(show, pages, tmp_path, attribute):
    pages.add(Reply(b"a,b", headers={"Content-Disposition": "attachment; filename=data.csv"}), "/get")
    (tmp_path / "data.csv").write_text("mine")
    ui = show(f'<a href="/get?delay=100" {attribute}>Export</a>', downloads=tmp_path)
    assert not ui.click("Export").gaps
    assert ui.surface.changed_unseen(Deadline(5))
    assert [(tmp_path / name).read_text() for name in ("data.csv", "data (2).csv")] == ["mine", "a,b"]
    assert ui.outline == [("link", "Export")]


def test_a_target_found_by_sight_gets_input_only_on_a_canvas(show):
    ui = show("""<canvas tabindex="0" onkeypress="document.title += event.key"></canvas><p>Words</p>""")
    field = Element(f"{BY_SIGHT}1", "textbox", "Name", box=Box(20, 20, 50, 20))
    assert ui.act("type", field, "ann").title == "ann"
    with pytest.raises(Obstructed, match="covered"):
        ui.click(field._replace(box=ui.get("Words").box))


def test_back(show, pages):
    ui = show(f'<a href="{pages.add("<p>Second</p>")}">On</a>')
    ui.click("On")
    ui.act("back")
    assert ui.outline == [("link", "On")]
    with pytest.raises(Obstructed, match="no earlier page"):
        ui.act("back")


@pytest.mark.parametrize(
    "opener", ['<a target="_blank" href="{}">Open</a>', """<a onclick="window.open('{}')">Open</a>"""]
)
@pytest.mark.parametrize("way_back", ["click", "back"])
def test_a_new_tab_is_followed_and_left(show, pages, opener, way_back):
    ui = show(opener.format(pages.add('<button onclick="window.close()">Done</button>') + "?delay=200"))
    assert ui.click("Open").elements[0].name == "Done"
    ui.act(way_back, "Done" if way_back == "click" else None)
    ui.until(lambda screen: screen.elements[0].name == "Open")


@pytest.mark.parametrize(
    ("script", "button", "answer"),
    [
        ("alert('Sure?')", "OK", "undefined"),
        ("confirm('Sure?')", "OK", "true"),
        ("confirm('Sure?')", "Cancel", "false"),
    ],
)
@pytest.mark.parametrize("wrapper", ["{}", "setTimeout(() => {}, 100)"])
def test_a_native_dialog_waits_for_its_answer(show, script, button, answer, wrapper):
    ui = show(f'<button onclick="{wrapper.format(f"this.after({script} + ``)")}">Go</button>')
    ui.click("Go")
    assert ui.get(button).group("dialog").name == "Sure?"
    assert ui.look().usable[0].name == "OK"
    assert ui.surface.screenshot(lambda _: False, Deadline(5)).startswith(b"\x89PNG")
    with pytest.raises(Obstructed, match="covered by a dialog"):
        ui.click("Go")
    ui.click(button)
    assert ui.texts == [answer]


def test_a_prompt_takes_text_and_what_follows_is_waited_for(show):
    ui = show("""<button onclick="const who = prompt('Name?', 'x');
        fetch('/save?delay=200').then(() => this.after(who))">Go</button>""")
    ui.click("Go")
    ui.act("type", "Name?", "ann")
    assert ui.get("Name?").value == "ann"
    ui.click("OK")
    assert ui.texts == ["ann"]


def test_leaving_a_page_with_unsaved_work_is_asked(show, pages):
    ui = show(f'<a href="{pages.add("<p>Away</p>")}">Go</a><script>onbeforeunload = () => true</script>')
    ui.click("Go")
    assert not ui.click("Cancel").gaps
    ui.click("Go")
    ui.click("Leave")
    assert ui.texts == ["Away"]


def test_a_dialog_while_the_page_loads(show):
    ui = show("<script>alert('Hello')</script><p>Loaded</p>")
    assert ui.outline == [("status", "Hello"), ("button", "OK")]
    ui.click("OK")
    assert ui.texts == ["Loaded"]
