"""The loop's rules, on real pages. The server's record of requests is the judge."""

import pytest

import surefoot

SAVES = "<button onclick=\"fetch('/hit', {method: 'POST'}); note.textContent = 'Saved'\">Save</button>"
NOTE = "<p id=note role=status></p>"
CLOCK = "<p id=clock></p><script>setInterval(() => clock.textContent = Date.now(), 40)</script>"


@pytest.fixture
def do(page, pages):
    def run(html, goal=None, **options):
        with surefoot.web(pages.add(html), page=page) as ui:
            return ui.do(goal, **options)

    return run


def outcome(result):
    return result.verdict, result.reason


def test_a_named_control_with_an_effect_passes(do):
    result = do(SAVES + NOTE, "click Save")
    assert outcome(result) == ("PASS", "actions_verified")
    assert [(step.action, step.source, step.effect) for step in result.steps] == [
        ("click", "literal", "changed")
    ]


@pytest.mark.parametrize("rest", ["", CLOCK], ids=["still", "clock"])
def test_a_dead_button_is_clicked_once_and_does_not_pass(do, rest):
    result = do(f"<button>Save</button>{rest}", "click Save")
    assert (*outcome(result), len(result.steps)) == ("UNCERTAIN", "no_effect", 1)


def test_a_message_left_by_an_earlier_step_is_no_evidence(do):
    other = "<button onclick=\"this.textContent = 'Working'\">Store</button>"
    steps = [{"goal": f"click {name}", "criterion": '"Saved" is shown'} for name in ("Save", "Store")]
    result = do(SAVES + other + NOTE, steps=steps)
    assert [segment.verdict for segment in result.segments] == ["PASS", "UNCERTAIN"]
    assert result.failed_segment == 1


def test_the_final_screen_must_meet_the_original_criterion(do):
    steps = [{"goal": "click Save", "criterion": '"Saved" is shown'}]
    result = do(SAVES + NOTE, "save and publish", steps=steps, criterion='"Published" is shown')
    assert (result.segments[0].verdict, result.verdict) == ("PASS", "FAIL")


def test_steps_that_fall_short_of_the_goal_do_not_pass(do):
    assert outcome(do(SAVES + NOTE, "Delete the user bob", steps=["click Save"])) == (
        "UNCERTAIN",
        "no_evidence",
    )


def test_the_steps_share_one_budget(do, pages):
    result = do(SAVES + NOTE, steps=["click Save"] * 3, max_steps=2)
    assert (*outcome(result), len(pages.received("/hit"))) == ("UNCERTAIN", "max_steps", 2)


def test_a_state_that_already_holds_passes_with_no_action(do):
    result = do("<label><input type=checkbox checked> Dark mode</label>", "turn on dark mode")
    assert (*outcome(result), result.steps) == ("PASS", "already_satisfied", [])


def test_namesakes_are_listed_and_none_is_clicked(do, pages):
    rows = "".join(f"<tr><td>{name}<td>{SAVES}" for name in ("ann", "bob"))
    result = do(f"<table>{rows}</table>{NOTE}", "click Save")
    assert (*outcome(result), len(result.considered)) == ("UNCERTAIN", "low_confidence", 2)
    assert not pages.received("/hit")


def test_a_refusal_fails(do):
    page = "<button onclick=\"note.textContent = 'Could not save: disk full'\">Save</button>" + NOTE
    result = do(page, "click Save")
    assert (*outcome(result), result.witness.name) == ("FAIL", "app_refused", "Could not save: disk full")


def test_a_goal_is_not_met_because_something_was_clicked(do):
    row = "<tr><td>bob<td><button onclick=\"this.className = 'x'; note.textContent = 'Hmm'\">Delete</button>"
    assert do(f"<table>{row}</table>{NOTE}", "delete bob", yes=True).verdict == "UNCERTAIN"


def test_a_password_quoted_in_the_goal_is_in_no_output(do):
    result = do("<label>Code <input type=password></label>", 'type "xk3-plum-77" into Code')
    assert result.verdict == "PASS"
    assert "xk3-plum-77" not in str(result.to_dict())


def test_one_label_is_not_cut_at_its_and(do):
    button = "<button onclick=\"note.textContent = 'Kept open'\">Save and continue editing</button>"
    result = do(SAVES + button + NOTE, "click Save and continue editing")
    assert [step.target.name for step in result.steps] == ["Save and continue editing"]


def test_a_check_within_the_goal_is_judged(do):
    assert do(SAVES + NOTE, 'click Save and verify that "Saved" is shown').verdict == "PASS"
    assert do(SAVES + NOTE, 'click Save and verify that "Sent" is shown').verdict == "FAIL"


def test_a_goal_goes_on_through_a_dialog_that_asks_no_question(do, pages):
    dialog = """<button onclick="box.showModal()">Delete account</button>
    <dialog id=box><p>This is for good.</p>
    <button onclick="box.close()">Cancel</button>
    <button onclick="fetch('/hit', {method: 'POST'}); box.close();
      note.textContent = 'Account deleted'">Delete</button>
    </dialog>"""
    result = do(dialog + NOTE, "Delete account", yes=True)
    assert (result.verdict, len(pages.received("/hit"))) == ("PASS", 1)


def test_a_warning_that_cannot_be_read_keeps_an_action_from_passing(do):
    page = "<button onclick=\"said.textContent = 'Quota: 0 left'\">Save</button><p id=said role=alert></p>"
    assert do(page, "click Save").verdict != "PASS"


def test_a_description_of_a_text_is_not_typed(do, page):
    assert do("<label>Answer <input></label>", "type the total into Answer").verdict == "UNCERTAIN"
    assert page.input_value("input") == ""


def test_a_name_in_another_column_is_not_the_record(do, pages):
    delete = "<button onclick=\"fetch('/hit', {method: 'POST'})\">Delete</button>"
    table = f"<table><tr><th>Title<th>Author<th></tr><tr><td>Spring sale<td>Ann Lee<td>{delete}</table>"
    assert do(table, "Delete Ann Lee", yes=True).verdict == "UNCERTAIN"
    assert not pages.received("/hit")


def test_a_read_only_date_is_picked_from_its_calendar(do, page):
    calendar = """<label>Due <input readonly id=due onclick="draw()"></label><div id=sheet></div><script>
    let month = 11;
    function draw() {
      const days = [30, 1, 2, 30].map(day => `<button onclick="pick(${day})">${day}</button>`).join("");
      sheet.innerHTML = `<button onclick="month--; draw()">Prev</button><p>2026-${month}</p>${days}`;
    }
    function pick(day) { due.value = `2026-${month}-${day}`; sheet.innerHTML = "" }</script>"""
    assert do(calendar, "select 2026-10-30 as the Due").verdict == "PASS"
    assert page.input_value("#due") == "2026-10-30"


def test_an_item_is_found_in_its_rows_menu(do, pages):
    rows = "".join(
        f"<tr><td>{name}<td><button onclick=\"show('{name}')\">More</button>" for name in ("ann", "bob")
    )
    script = """<div id=menu role=menu></div><script>function show(name) {
      menu.innerHTML = `<p role=menuitem onclick="fetch('/hit?who=${name}'); this.remove()">Archive</p>`
    }</script>"""
    assert do(f"<table>{rows}</table>{script}", "In the row of bob, click Archive").verdict == "PASS"
    assert [request.query for request in pages.received("/hit")] == [{"who": "bob"}]


def test_an_error_that_is_gone_when_the_page_settles_still_counts(do):
    page = """<button onclick="save()">Save</button><p id=box></p><p id=count></p>
    <script>async function save() {
      box.innerHTML = "<b role=alert>Could not save the draft</b>";
      await fetch("/slow?delay=500"); box.innerHTML = "";
      await fetch("/slow?delay=200"); count.textContent = "1 draft" }</script>"""
    assert do(page, "click Save").verdict != "PASS"


def test_the_only_field_does_not_stand_in_for_one_that_is_not_there(do, page):
    assert do("<label>Email <input id=email></label>", 'type "Bo" into Nickname').verdict == "UNCERTAIN"
    assert page.input_value("input") == ""
