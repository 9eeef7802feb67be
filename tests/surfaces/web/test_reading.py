"""What a page is read as."""

import io

import pytest
from PIL import Image

from surefoot.core.deadline import Deadline


def test_text_comes_in_lines_as_a_person_reads_it(show):
    ui = show("""<h1>Users<a href="#">¶</a></h1><p>The user "<a href="/bob">bob</a>" was <b>add</b>ed.</p>
        <p>One<br>Two</p><div style="display: flex"><span>Total:</span><span>$5</span></div>
        <p><a href="/a">Home</a> | <a href="/b">Help</a></p><label>Name: <input></label>""")
    assert ui.texts == ["Users", 'The user "bob" was added.', "One", "Two", "Total: $5"]
    assert [control.name for control in ui.screen.controls][1:] == ["bob", "Home", "Help", "Name"]


def test_text_that_a_person_cannot_see_is_left_out(show):
    styles = [
        "display: none",
        "visibility: hidden",
        "opacity: 0",
        "height: 0; overflow: hidden",
        "font-size: 0",
        "color: transparent",
        "position: absolute; left: -9999px",
        "position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0)",
        "position: absolute; clip-path: inset(50%)",
        "position: fixed; top: 100%",
        "text-indent: -9999px",
        "transform: scale(0)",
        "content-visibility: hidden",
    ]
    hidden = "".join(f'<div style="{style}"><b>{style}</b></div>' for style in styles)
    ui = show(f"""{hidden}<details><summary>More</summary>Bare<p>Folded</p></details>
        <div style="height: 30px; overflow: hidden"><p style="margin-top: 90px">Cut off</p></div>
        <div style="visibility: hidden"><p style="visibility: visible">Shown</p></div>""")
    assert ui.texts == ["Shown"]


def test_tables_lists_and_cards_are_rows(show):
    card = '<div class="c"><h3>{}</h3><p>$5</p><button>Buy</button></div>'
    ui = show(f"""<table><caption>Staff</caption><tr><th>Name<th>Admin
        <tr><td>ann<td><input type="checkbox"><tr><td>bob<td><input type="checkbox"></table>
        <ul><li>Milk <button>Drop</button></ul><div>{card.format("Hat")}{card.format("Cap")}</div>
        <nav><ul><li><a href="/">Home</a></ul></nav>
        <ul style="display: flex"><li><a href="/">Add</a><li><button>Print</button></ul>""")
    rows = dict.fromkeys(filter(None, (element.group("row") for element in ui.screen.elements)))
    assert [ui.screen.text_of(row) for row in rows] == [
        "ann | Admin",
        "bob | Admin",
        "Milk | Drop",
        "Hat | $5 | Buy",
        "Cap | $5 | Buy",
    ]
    assert (ui.get("bob").description, ui.get("bob").group("list").name) == ("Name", "Staff")
    assert ui.get("Hat").group("list") == ui.get("Cap").group("list")


def test_fields_and_icons_get_names(show):
    ui = show("""<label for="a">Labelled *</label><input id="a"><input aria-label="Aria">
        <input placeholder="Hint">
        <div><label>Stray</label><div><input placeholder="e.g. 5"></div></div>
        <table><tr><td>Beside:</td><td><input></td></tr></table><p><input type="checkbox"> After</p>
        <button title="Titled"></button><button><img alt="Pictured"></button>
        <button><i class="fa fa-trash-alt"></i></button><button><i class="material-icons">zoom_in</i></button>
        <input type="submit" value="Send">""")
    names = "Labelled, Aria, Hint, Stray, Beside, After, Titled, Pictured, trash alt, zoom in, Send"
    assert [element.name for element in ui.screen.elements] == names.split(", ")


def test_a_field_that_is_about_errors_is_not_marked_wrong(show):
    ui = show("""<input aria-label="Retries" name="app-failure_limit" class="failure_limit" id="on-error">
        <input aria-label="Limit" name="failure_limit" class="is-invalid">""")
    assert ["invalid" in each.states for each in ui.screen.controls] == [False, True]


def test_a_section_is_not_named_by_a_dialog_in_it(show):
    ui = show("<section><dialog><h2>Rate us</h2></dialog><p>Two new posts</p><button>Read</button></section>")
    assert not any(group.name for group in ui.screen.usable[0].groups)


def test_a_form_s_values_and_states(show):
    ui = show("""<form><fieldset><legend>Account</legend>
        <input aria-label="Mail" type="email" name="mail" required aria-invalid="true" readonly>
        <input aria-label="Secret" type="password" value="hunter2"></fieldset>
        <select aria-label="Size"><option>S<option selected>M<option disabled>L</select>
        <select aria-label="Tags" multiple><option selected>a<option>b<option selected>c</select>
        <button type="button" disabled>Help</button><button class="pulse">Save</button></form>""")
    mail, secret, size, tags, help_, save = ui.screen.controls
    assert (mail.states, mail.input_type, mail.identifier) == (
        {"required", "invalid", "readonly"},
        "email",
        "mail",
    )
    assert (secret.value, secret.states, secret.group("fieldset").name) == (
        "hunter2",
        {"password"},
        "Account",
    )
    assert (size.role, size.value, size.options) == ("combobox", "M", ("S", "M"))
    assert (tags.role, tags.value, tags.states) == ("listbox", "a\nc", {"multiple"})
    assert (help_.states, save.states) == ({"disabled"}, {"default", "highlighted"})


def test_a_password_stays_one_when_it_is_shown(show):
    ui = show(
        """<input id="p" type="password" aria-label="Key"><button onclick="p.type = 'text'">Show</button>"""
    )
    ui.click("Show")
    assert "password" in ui.get("Key").states


def test_messages_by_role_and_by_class(show):
    ui = show("""<div role="alert">A</div><div role="alert" class="alert alert-success">B</div>
        <div class="form-row errors"><ul class="errorlist"><li>C</ul><p>D</p><input aria-label="F"></div>
        <div class="invalid-feedback">E</div><div class="toast">G</div><p aria-live="polite">H</p>
        <button class="btn-danger">I</button><span class="badge bg-danger">J</span>""")
    roles = "alert status alert text textbox alert status status button text"
    assert [element.role for element in ui.screen.elements] == roles.split()


def test_the_browser_s_refusal_of_a_form_is_a_new_alert_each_time(show):
    ui = show(
        """<form oninput="this.checkValidity()">
        <input aria-label="Mail" type="email" required><button>Go</button>"""
    )

    def alerts():
        return [element for element in ui.screen.elements if element.role == "alert"]

    ui.click("Go")
    [first] = alerts()
    ui.click("Go")
    [second] = alerts()
    assert (first.name, first.description) == (ui.run("document.forms[0][0].validationMessage"), "Mail")
    assert first.ref != second.ref
    ui.act("type", "Mail", "x")
    assert not alerts()


@pytest.mark.parametrize("message", ['role="status"', 'class="msg"'])
def test_a_message_written_again_has_a_new_ref(show, message):
    ui = show(
        f"""<button onclick="m.textContent = 'Saved'">Save</button><button>Dead</button>
        <p id="m" {message}>"""
    )
    refs = [ui.click(name).elements[-1].ref for name in ("Save", "Dead", "Save")]
    assert refs[0] == refs[1] != refs[2]


@pytest.mark.parametrize(
    ("html", "verb"),
    [
        ("<details><summary>Open</summary>{}</details>", "click"),
        (
            '<button aria-controls="p" onclick="p.hidden = false">Open</button><hr><p id="p" hidden>{}</p>',
            "click",
        ),
        ('<button popovertarget="p">Open</button><div id="p" popover>{}</div>', "click"),
        ('<div><button onclick="p.hidden = false">Open</button><ul id="p" hidden><li>{}</ul></div>', "click"),
        (
            """<style>li ul { display: none } li:hover > ul { display: block }</style>
            <nav><ul><li><span>Open</span><ul><li>{}</ul></ul></nav>""",
            "hover",
        ),
    ],
)
def test_a_shut_control_names_its_opener(show, html, verb):
    ui = show(html.replace("{}", """<a href="#" onclick="document.title = 'Hit'">Inner</a>"""))
    assert (ui.get("Inner").states, ui.get("Inner").opener) == ({"hidden"}, ui.get("Open").ref)
    assert "collapsed" in ui.get("Open").states
    ui.act(verb, "Open")
    assert ui.click("Inner").title == "Hit"


def test_nested_menus_have_a_chain_of_openers(show):
    ui = show("""<button aria-haspopup="true">File</button><ul role="menu" hidden>
        <li role="menuitem">Export<ul role="menu" hidden><li role="menuitem">PDF</ul></ul>""")
    assert (ui.get("PDF").opener, ui.get("Export").opener) == (ui.get("Export").ref, ui.get("File").ref)


@pytest.mark.parametrize(
    "modal",
    [
        '<dialog id="d"><h2>Sure?</h2><button>Yes</button></dialog><script>d.showModal()</script>',
        """<div style="position: fixed; inset: 0; background: #0007; display: grid; place-items: center">
        <div style="background: white"><h2>Sure?</h2><button>Yes</button></div></div>""",
        """<div style="position: fixed; inset: 0; background: #0007"></div>
        <div style="position: fixed; inset: 40%"><h2>Sure?</h2>
        There is no way back. <button>Yes</button></div>""",
    ],
)
def test_a_modal_is_a_dialog_and_covers_the_rest(show, modal):
    ui = show(
        f'<p>Behind</p><button>Near</button><p style="margin-top: 3000px"><a href="/">Far</a></p>{modal}'
    )
    assert [element.name for element in ui.screen.elements if not element.in_sight] == [
        "Behind",
        "Near",
        "Far",
    ]
    assert ui.get("Yes").group("dialog").name == "Sure?"


def test_a_cookie_banner_is_a_dialog_that_covers_only_what_is_under_it(show):
    ui = show("""<button>Top</button><button style="position: absolute; bottom: 9px">Under</button>
        <div style="position: fixed; inset: auto 0 0; height: 80px; background: gray">
        We store a little data. <button>Accept</button></div>""")
    assert [control.name for control in ui.screen.usable] == ["Top", "Accept"]
    assert ui.get("Accept").group("dialog")


LONG = "".join(f'<tr><td>row {n}<td><input type="checkbox" aria-label="pick {n}">' for n in range(200))


def test_unchanged_elements_stay_the_same_objects(show):
    ui = show(f"""<button onclick="n.textContent++">Add</button><p id="n">1</p><table>{LONG}</table>""")
    before = ui.screen
    assert ui.look() is before
    after = ui.click("Add")
    assert [b.name for a, b in zip(before.elements, after.elements, strict=True) if a is not b] == [
        "Add",
        "2",
    ]
    assert (after.elements[-1].box, after.elements[-1].states) == (None, {"offscreen"})


@pytest.mark.parametrize(
    "change",
    [
        "document.querySelectorAll('input').forEach((box) => (box.checked = true))",
        "t.rows[150].cells[0].firstChild.data = 'edited'",
        "t.rows[150].remove()",
        "t.tBodies[0].prepend(t.rows[199])",
        "document.body.className = 'short'",
        "document.body.className = 'blank'",
        "document.body.className = 'noted'",
        "scrollTo(0, 2000)",
    ],
)
def test_a_change_out_of_view_reads_the_same_as_a_fresh_look(show, change):
    ui = show(f"""<style>.short tr:nth-child(even) {{ display: none }} .blank table {{ visibility: hidden }}
        #note {{ display: none }} .noted #note {{ display: block }}</style>
        <table id="t">{LONG}</table><div><div><p id="note">Note</p></div></div>""")
    before = ui.screen
    ui.run(f"void ({change})")
    assert ui.look().elements != before.elements
    assert ui.screen.elements == ui.surface.read_all(Deadline(10)).elements


def test_a_witness_is_confirmed_by_looking_at_it(show):
    ui = show("""<p style="color: white">White on white</p><p style="margin-top: 3000px">Far</p>
        <div style="position: relative; margin-top: 3000px">Papered over
        <div style="position: absolute; inset: 0; background: gray"></div></div>""")
    assert [ui.surface.confirm_visible(e, Deadline(10)) for e in ui.screen.elements] == [False, True, False]


def test_a_screenshot_paints_over_secrets_in_any_frame(show, pages):
    inner = pages.add("<p>Hello, ann</p>", host="localhost")
    ui = show(f"""<input type="password" aria-label="Key"><p>Public</p><input aria-label="Who" value="ann">
        <iframe src="{inner}" style="margin: 99px"></iframe>
        <style>a::after {{ content: attr(data-who) }}</style>
        <a href="#" aria-label="Badge" data-who="ann"></a>
        <canvas id="tag" width="90" height="30" aria-label="Tag"></canvas>
        <script>tag.getContext("2d").fillText("ann", 9, 20)</script>""")
    image = Image.open(io.BytesIO(ui.surface.screenshot(lambda text: "ann" in text, Deadline(20))))

    def is_flat(name):
        x, y, width, height = ui.get(name).box
        return len(image.crop((x, y, x + width, y + height)).getcolors(9999)) == 1

    assert [is_flat(name) for name in ("Key", "Public", "Who", "Hello, ann")] == [True, False, True, True]
    assert is_flat("Badge")
    assert is_flat("Tag")


def test_a_strict_content_security_policy_changes_nothing(show):
    ui = show("""<meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; require-trusted-types-for 'script'"><input aria-label="Name">""")
    ui.surface.mark(ui.screen.elements, Deadline(10))
    assert ui.act("type", "Name", "ann").elements[0].value == "ann"


def test_fields_named_like_a_form_s_own_properties_do_no_harm(show):
    names = ["id", "action", "children", "style", "title", "href", "control", "rows", "hidden"]
    fields = "".join(f'<input name="{name}" aria-label="{name}">' for name in names)
    ui = show(f"<form>{fields}</form><p>After</p>")
    assert [element.name for element in ui.screen.elements] == [*names, "After"]


@pytest.mark.parametrize("late", [False, True])
def test_listeners_that_frameworks_add_in_passing_make_no_controls(show, late):
    page = """<h1><span id=portal>Posts</span></h1><div id=toast><p role=status>Saved</p></div>
        <div><label id=kind>Kind</label><div role=combobox aria-labelledby=kind>News</div></div>
        <div><table><thead><tr><th id=city>City<th id=age class=is-sortable>Age</table></div>
        <div><div><div><div><div><table><tr><td>Oslo<td>40</table></div></div></div></div></div>
        <script>for (const node of [portal, toast, kind, city, age]) node.addEventListener("click", () => {});
        for (const node of [city, age]) node.addEventListener("contextmenu", () => {});
        portal.addEventListener("animationiteration", () => {})</script>"""
    ui = show(page, late=late)
    assert [(each.role, each.name) for each in ui.screen.controls] == [
        ("combobox", "Kind"),
        ("button", "Age"),
    ]
    assert ui.get("Oslo").description == "City"


def test_a_rule_that_is_added_with_no_event_is_noticed(show):
    ui = show("<style></style><p>One</p><p id=two>Two</p>")
    ui.run("document.styleSheets[0].insertRule('#two { visibility: hidden }')")
    ui.until(lambda _: ui.texts == ["One"])


def test_a_canvas_with_room_for_words_is_a_dark_zone(show):
    assert show("<canvas></canvas>").screen.gaps == {"dark_zones"}


def test_a_widget_that_replaces_a_select_takes_its_label(show):
    ui = show("""<label for="b">Branch</label><select id="b" style="display: none"></select>
        <p><span role="combobox" aria-labelledby="v" tabindex="0"><span id="v">Central</span></span></p>""")
    assert [(each.name, each.value) for each in ui.screen.usable] == [("Branch", "Central")]


def test_a_label_names_no_field_of_another_form_that_shares_its_id(show):
    ui = show("""<form><label for="p">Paid by</label><input id="p"></form>
        <form><label for="p">Payer</label><input id="p"></form>""")
    assert ui.get("Paid by").role == "textbox"


def test_a_dropdown_that_holds_its_own_menu_is_the_button_that_opens_it(show):
    ui = show("""<div class="dropdown" role="menu" aria-haspopup="menu" tabindex="0"><span>Labels</span>
        <div class="menu" style="display: none"><a href="#" role="menuitem">urgent</a></div></div>""")
    assert (ui.get("Labels").role, ui.get("urgent").opener) == ("button", ui.get("Labels").ref)


def test_a_slider_that_states_no_value_has_the_number_beside_it(show):
    ui = show("""<label>Guests</label><div><span class="ui-slider-handle" tabindex="0" style="padding: 9px"
        onkeydown="shown.textContent -= event.key == 'ArrowLeft' ? 1 : -1">
        </span></div><p id="shown">2</p>""")
    ui.act("type", "Guests", "5")
    assert ui.get("Guests").value == "5"


def test_a_slider_that_is_cropped_away_is_worked_by_its_thumb(show):
    ui = show("""<div role=group id=all aria-label=Heat><div style="position: absolute; padding: 9px">
        <div style="position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0)">
        <input type=range id=own aria-label=Heat aria-labelledby="own all" max=1 step=0.1 value=0
        onkeyup="document.title = value"></div>
        </div><p>0.00</p><p>1.00</p></div>""")
    assert [(each.name, each.in_sight) for each in ui.screen.controls] == [("Heat", True)]
    assert ui.act("type", "Heat", "0.3").title == "0.3"


@pytest.mark.parametrize(
    ("html", "name"),
    [
        ("<div><label>Path</label><span>a.md</span><label>New name</label><input></div>", "New name"),
        ("<p>Source</p><div><div aria-hidden=true>1<br>2</div><div contenteditable>a</div></div>", "Source"),
        ("<input type=date>", "date"),
        ("<div contenteditable>a</div>", "editor"),
    ],
)
def test_a_field_with_no_label_of_its_own(show, html, name):
    assert [each.name for each in show(html).screen.controls] == [name]


def test_a_box_that_is_cropped_away_is_worked_by_its_label(show):
    ui = show("""<label><span style="position: absolute; width: 1px; height: 1px; overflow: hidden;
        clip: rect(0, 0, 0, 0)"><input type=checkbox></span><b>Email me</b></label>""")
    assert [(each.name, each.in_sight) for each in ui.screen.controls] == [("Email me", True)]


def test_the_word_that_an_icon_font_draws_is_no_text(show):
    ui = show("""<button><span style="font-family: 'Material Symbols Rounded'; display: inline-block"
        >keyboard_arrow_right</span> Reviews</button>""")
    assert ([each.name for each in ui.screen.controls], ui.texts) == (["Reviews"], [])


def test_a_page_that_a_menu_has_made_deaf_is_covered(show):
    ui = show("""<body style="pointer-events: none"><button>Columns</button>
        <div role=menu style="pointer-events: auto"><div role=menuitem>Rename</div></div>""")
    assert [each.name for each in ui.screen.usable] == ["Rename"]


def test_a_code_editor_has_the_focus_of_its_hidden_field(show):
    ui = show("""<label>Query</label><div class=CodeMirror onclick="keys.focus()">
        <div style="height: 0; overflow: hidden"><textarea id=keys></textarea></div>
        <pre class=CodeMirror-line>select 1</pre></div>""")
    assert "focused" not in ui.get("Query").states
    ui.act("click", "Query")
    assert "focused" in ui.get("Query").states


def test_an_editor_s_placeholder_is_not_its_value(show):
    ui = show("<div contenteditable=true aria-placeholder=Query><span>Query</span></div>")
    assert [each.value for each in ui.screen.controls] == [""]


def test_a_dropdown_in_a_modal_does_not_free_what_is_behind_the_modal(show):
    tester = show("""<button style="position: absolute; top: 60px; left: 20px">Behind</button>
      <div style="position: fixed; inset: 0; background: #0007"><div role=dialog style="background: white">
      <input aria-label=City id=city style="height: 30px"></div></div>
      <ul role=listbox style="position: absolute; top: 36px; left: 0; width: 200px; height: 90px; margin: 0;
        background: white"><li role=option>Oslo</ul><script>city.focus()</script>""")
    assert "covered" in tester.get("Behind").states
