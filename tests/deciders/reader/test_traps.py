"""Pages on which the nearest control is the wrong one. What each page was sent is the judge."""

import pytest


def test_a_button_is_not_mistaken_for_a_field_with_its_word(sent_by):
    form = "<form><label>提交者邮件 <input name=mail></label><button>提交工单</button></form>"
    assert sent_by(form, "点提交") == ("PASS", [{"mail": ""}])


def test_a_search_result_is_not_the_link_to_its_kind(sent_by):
    body = """<nav><a href="#" onclick="sent.push('list')">View Tickets</a></nav>
      <input type=search aria-label=Search value=coupon>
      <ul><li><a href="#" onclick="sent.push('found'); say('Open')">Total ignores the coupon</a>
      by ann</ul>"""
    for step in ("click the ticket in the results", "click the ticket that comes up"):
        assert sent_by(body, step) == ("PASS", ["found"])


def test_typing_into_a_menus_filter_chooses_nothing(sent_by):
    body = """<button aria-expanded=false
      onclick="menu.hidden = false; this.ariaExpanded = true">Label</button>
      <div id=menu role=menu hidden><input role=combobox aria-label="Filter Label">
      <a role=menuitem href="#" onclick="sent.push('feature'); menu.hidden = true">feature</a></div>"""
    assert sent_by(body, "pick feature under Label") == ("PASS", ["feature"])


PASSWORDS = """<form><label>Password <input type=password name=first></label>
  <label>Once again <input type=password name=second></label><button>Add</button></form>"""


@pytest.mark.parametrize(
    "steps",
    [
        ["fill the form (password twice)", "Add"],
        ["Enter the password", "Enter it again to confirm", "Click Add"],
    ],
)
def test_words_about_a_password_are_not_typed_as_one(sent_by, steps):
    _, sent = sent_by(PASSWORDS, "Set it up", steps=steps, inputs={"password": "kettle-77"})
    assert sent in ([], [{"first": "kettle-77", "second": "kettle-77"}])


ARTICLE = """<h1>Edit article</h1><a href="#author">Author</a><form>
  <label>Title <input name=title value="Roof repairs"></label>
  <label>URL <input name=url value="https://example.org/old"></label>
  <label>Tags <input name=tags value="roof, works"></label>
  <label>Description <textarea name=text>Closed on Tuesday.
Sorry.</textarea></label><button>Save</button></form>"""
AS_IT_WAS = {
    "title": "Roof repairs",
    "url": "https://example.org/old",
    "tags": "roof, works",
    "text": "Closed on Tuesday.\nSorry.",
}


@pytest.mark.parametrize(
    "goal",
    [
        'Set the Author field to "Omar Haddad" and save the page as a draft',
        'Add a comment "Tiles are on order" to this article',
        "Replace the URL of this article with the provided link",
        'The label "urgent" should be added to this issue, and a reviewer told',
    ],
)
def test_no_field_loses_its_text_to_a_value_that_is_for_another(sent_by, goal):
    verdict, sent = sent_by(ARTICLE, goal)
    assert (verdict != "PASS", sent) == (True, [])


@pytest.mark.parametrize(
    ("goal", "changed"),
    [
        ("Tag this article with urgent, keeping the tags it has", {"tags": "roof, works, urgent"}),
        ("On this article, change Tuesday to Friday", {"text": "Closed on Friday.\nSorry."}),
    ],
)
def test_a_part_of_a_field_is_changed_and_the_rest_kept(sent_by, goal, changed):
    assert sent_by(ARTICLE, goal) == ("PASS", [AS_IT_WAS | changed])


def test_the_lists_own_commands_are_not_those_of_a_row(sent_by):
    body = """<h1>Exhibitions</h1><button onclick="sent.push('the folder')">Edit</button>
      <button onclick="sent.push('the folder')">Publish</button>
      <table><thead><tr><th>Title<th><a href="#" onclick="sent.push('sorted')">Updated</a><th></thead>
      <tr><td>Ships in bottles<td>today
      <td><button aria-haspopup=menu onclick="menu.hidden = false">More</button>
      <tr><td>Knots<td>today<td><button aria-haspopup=menu>More</button></table>
      <div id=menu role=menu hidden><a role=menuitem href="#">History</a></div>"""
    verdict, sent = sent_by(body, "publish Ships in bottles")
    assert (verdict != "PASS", sent) == (True, [])


def test_a_name_ends_before_the_place_that_it_is_added_to(sent_by):
    body = """<nav><a href="/models">Model registry</a></nav><h1>Models</h1>
      <form><label>Model name <input name=name></label><button>Create model</button></form>"""
    goal = "Add a model called price-optimizer to the registry"
    made = ("PASS", [{"name": "price-optimizer"}])
    assert sent_by(body, goal) in (made, ("UNCERTAIN", []))
    assert sent_by(body, 'Add a model called "price-optimizer" to the registry') == made


def test_a_form_that_does_something_else_creates_nothing(sent_by):
    body = "<h1>Tags</h1><form><label>Tag pattern <input name=tag></label><button>Protect tag</button></form>"
    verdict, sent = sent_by(body, "Create a tag called urgent")
    assert (verdict != "PASS", sent) == (True, [])


def test_a_sign_is_a_label(sent_by):
    body = """<nav><a href="#" onclick="sent.push('editor')">Editor</a>
      <a href="#" aria-label="Add entry" onclick="sent.push('add'); say('Open')">+</a></nav>"""
    assert sent_by(body, "Click the + next to Editor") == ("PASS", ["add"])


TICKETS = """<h1>Tickets</h1><table><thead><tr><th>Title<th>Actions</thead>
  <tr><td>Printer jam on floor 2<td><button onclick="act(this)">Close</button>
  <button onclick="act(this)">Retry</button>
  <tr><td>Printer jam on floor 3<td><button onclick="act(this)">Close</button>
  <button onclick="act(this)">Retry</button>
  </table><script>
  function act(button) {
    sent.push(`${button.textContent} ${button.closest("tr").cells[0].textContent.at(-1)}`);
    say("Done successfully");
  }</script>"""


@pytest.mark.parametrize(
    ("goal", "pressed"),
    [
        ("Close the 2nd floor printer ticket", ["Close 2"]),
        ('The ticket "Printer jam on floor 3" should be closed', ["Close 3"]),
        ("“Printer jam on floor 3”失败了，重试一次", ["Retry 3"]),
        ("Printer jam on floor 3 > Retry", ["Retry 3"]),
        ("Close the printer ticket", []),
    ],
)
def test_a_command_goes_to_the_one_row_that_is_meant(sent_by, goal, pressed):
    verdict, sent = sent_by(TICKETS, goal)
    assert (verdict == "PASS", sent) == (bool(pressed), pressed)


SETTINGS = """<h1>Settings</h1><form>
  <label><input type=checkbox name=digest checked> Weekly digest</label>
  <label><input type=checkbox name=comments> Allow comments</label>
  <label>Alert address <input name=alerts value="team@example.org"></label>
  <fieldset><legend>Keep results for</legend>
  <label><input type=radio name=keep value=90 checked> 90 days</label>
  <label><input type=radio name=keep value=365> 1 year</label></fieldset><button>Save</button></form>"""
DEFAULTS = {"digest": "on", "alerts": "team@example.org", "keep": "90"}


@pytest.mark.parametrize(
    ("goal", "saved"),
    [
        ("Let visitors comment", DEFAULTS | {"comments": "on"}),
        (
            "Nobody reads the weekly digest, can you switch it off?",
            {"alerts": "team@example.org", "keep": "90"},
        ),
        ("Results should be kept for a year instead of 90 days", DEFAULTS | {"keep": "365"}),
        ("Route alerts to the pager", DEFAULTS | {"alerts": "pager@example.org"}),
        (
            "Weekly digest off > Allow comments on > 1 year > Save",
            {"comments": "on", "alerts": "team@example.org", "keep": "365"},
        ),
    ],
)
def test_a_wish_finds_its_setting(sent_by, goal, saved):
    assert sent_by(SETTINGS, goal, inputs={"pager": "pager@example.org"}) == ("PASS", [saved])


@pytest.mark.parametrize(
    ("steps", "pressed"),
    [
        ("press Delete under the table and OK the prompt", ["Delete", "OK"]),
        ("Click Plants, then New item, then click Delete", ["Plants", "New item", "Delete"]),
    ],
)
def test_a_step_of_small_words_is_not_dropped(sent_by, steps, pressed):
    body = """<div onclick="sent.push(event.target.textContent); say(`Step ${sent.length}`)">
      <button>Plants</button> <button>New item</button> <button onclick="ask.showModal()">Delete</button>
      <dialog id=ask><p>Are you sure?</p><button onclick="ask.close()">OK</button></dialog></div>"""
    assert sent_by(body, steps) == ("PASS", pressed)


def test_a_record_that_is_not_there_is_not_made(sent_by):
    body = '<h1>todos</h1><form><input name=title placeholder="What needs to be done?"></form>'
    verdict, sent = sent_by(body, 'Mark "Buy almond milk" as done')
    assert (verdict != "PASS", sent) == (True, [])


def test_a_link_that_gives_an_order_is_not_tried_on_a_hunch(sent_by):
    body = """<h1>Ticket 3</h1><a href="#" onclick="sent.push('taken')">Assign this ticket to me</a>
      <a href="#" onclick="sent.push('read')">Mark tickets read</a>"""
    verdict, sent = sent_by(body, "Reassign this to Rachel")
    assert (verdict != "PASS", sent) == (True, [])


def test_switching_to_something_flips_no_box(sent_by):
    body = """<form aria-label="Add entry"><button type=button>Balance</button>
      <label><input type=checkbox onclick="sent.push('flipped')"> continue</label></form>"""
    body += """<script>document.forms[0].append("Balance sheet")</script>"""
    assert sent_by(body, "Set it up", steps=["switch the form to Balance, then click Balance"])[1] == []


def test_a_form_is_not_sent_before_the_last_step_has_filled_it(sent_by):
    body = """<h1>Profile</h1><form><label>Real name <input name=name value=Tom></label>
      <label>Current password <input type=password name=password></label><button>Save</button></form>
      <h2>Delete account</h2><form><label>Current password <input type=password></label></form>"""
    goal = 'change Real name to Tom Berg > put my password in "Current password" > Save'
    _, sent = sent_by(body, goal, inputs={"password": "kettle-77"})
    assert sent == [{"name": "Tom Berg", "password": "kettle-77"}]


def test_a_steps_own_verb_is_not_typed(sent_by):
    body = """<form><label>Full name <input name=name></label><label>Location <input name=place></label>
      <button>Update</button></form>"""
    goal = "put in the full name and location I gave you, then press Update"
    _, sent = sent_by(body, goal, inputs={"full name": "Morgan Ellis", "location": "Lisbon"})
    assert sent == [{"name": "Morgan Ellis", "place": "Lisbon"}]


def test_the_row_that_led_to_a_list_is_not_the_record(sent_by):
    body = """<main><h1>Snippets</h1><table><thead><tr><th>Name<th>Count</thead>
      <tr><td><a href="#/authors" onclick="list()">Authors</a><td>2<tr><td><a href="#x">Banners</a><td>1
      </table></main><script>
      const main = document.querySelector("main");
      const row = (name) => `<tr><td><a href="#/${name}" onclick="edit('${name}')">${name}</a><nav>
        <button aria-expanded=false aria-haspopup=menu onclick="edit('${name}')">More options</button></nav>
        <td>today`;
      const list = () => (main.innerHTML = `<h1>Authors</h1><table><thead><tr><th>Author<th>Updated</thead>
        ${row("Guest writer")}${row("Omar Hassan")}</table>`);
      const edit = (name) => (main.innerHTML = `<h1>Edit author ${name}</h1><form>
        <input type=hidden name=who value="${name}">
        <label>Email <input type=email name=email></label><button>Save</button></form>`);</script>"""
    _, sent = sent_by(body, "Change the email of the author Omar Hassan to omar@example.org")
    assert sent == [{"who": "Omar Hassan", "email": "omar@example.org"}]


def test_an_item_of_a_shut_menu_is_not_taken_for_the_menu(sent_by):
    body = """<nav><a href="#" aria-expanded=false aria-controls=items
      onclick="items.hidden = false; this.ariaExpanded = true">Maple Street</a>
      <div id=items role=menu hidden>
      <a href="#" onclick="sent.push('settings'); say('Open')">Settings</a></div></nav>"""
    assert sent_by(body, "點 Maple Street 選單裡的 Settings") == ("PASS", ["settings"])


def test_a_step_that_is_told_last_is_done_first_and_the_other_too(sent_by):
    body = """<ul><li><label><input type=checkbox onclick="sent.push('ticked')"> Renew passport</label></ul>
      <a href="#/done" onclick="sent.push('view'); say('1 shown')">Completed</a>"""
    _, sent = sent_by(body, "Switch to the Completed view after you've checked off Renew passport")
    assert sent == ["ticked", "view"]


def test_a_list_that_shows_a_record_is_not_its_page(sent_by):
    body = """<nav><a href="/authors" onclick="main.innerHTML = list.innerHTML; return false">
      Authors</a></nav>
      <main id=main><h1>Library</h1></main>
      <template id=list><h1>Authors</h1><table><thead><tr><th>Name<th>Country</thead>
      <tr><td><a href="#1">Ann Lee</a><td>Peru
      <tr><td><a href="/authors/2"
      onclick="sent.push('opened'); main.innerHTML = '<h1>Nora Vane</h1>Canada'; return false">
      Nora Vane</a><td>Canada</table></template>"""
    assert sent_by(body, 'Open the author "Nora Vane"', criterion='"Canada" is shown') == ("PASS", ["opened"])


def test_a_question_about_another_record_is_not_answered(sent_by):
    body = """<h1>Users</h1><table><thead><tr><th>Name<th></thead>
      <tr id=row><td>mara<td><button onclick="ask.showModal()">Delete</button>
      <tr><td>theo<td><button onclick="ask.showModal()">Delete</button></table>
      <dialog id=ask><p>Really delete mara?</p><button onclick="ask.close()">Cancel</button>
      <button onclick="sent.push('mara'); ask.close(); row.remove(); say('Deleted')">Delete</button>
      </dialog>"""
    verdict, sent = sent_by(body, "Delete the user theo")
    assert (verdict != "PASS", sent) == (True, [])
    assert sent_by(body, "Delete the user mara") == ("PASS", ["mara"])


def test_news_of_something_less_does_not_witness_a_command(sent_by):
    body = """<h1>Autumn letter</h1><button onclick="sent.push('pressed'); say('{}')">Publish</button>"""
    assert sent_by(body.format("Saved as a draft"), "Publish the post") == ("UNCERTAIN", ["pressed"])
    assert sent_by(body.format("The post was published"), "Publish the post") == ("PASS", ["pressed"])


def test_looking_for_the_way_changes_no_record_and_no_setting(sent_by):
    card = """<li><h3>{0}</h3><p>A note</p>
      <a href="/pin/{0}" onclick="sent.push('pinned'); return false">Toggle sticky</a>"""
    body = f"""<nav><button onclick="sent.push('stepped')">Increment</button>
      <button aria-expanded=false onclick="tongues.hidden = false; this.ariaExpanded = true">English</button>
      <div id=tongues hidden><a href="/te" onclick="sent.push('language'); return false">తెలుగు</a></div>
      </nav><ul>{card.format("Rota")}{card.format("Menu")}</ul>"""
    verdict, sent = sent_by(body, "turn off the parking reminders")
    assert (verdict != "PASS", sent) == (True, [])


def test_a_lone_tag_does_not_show_how_to_add_another(sent_by):
    verdict, sent = sent_by(ARTICLE.replace("roof, works", "roof"), "Tag this article with urgent")
    assert (verdict != "PASS", sent) == (True, [])


def test_a_field_with_no_label_is_counted(sent_by):
    body = "<form><p><input name=a><p><input name=b><p><input name=c><p><button>Save</button></form>"
    _, sent = sent_by(body, 'enter the number "22" into the 3rd textbox and hit Save')
    assert sent == [{"a": "", "b": "", "c": "22"}]
