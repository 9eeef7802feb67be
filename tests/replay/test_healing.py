"""What replays, what heals, and what must not."""

import html
from pathlib import Path

import pytest

from surefoot.core.action import Verb
from surefoot.core.recording import RecordedStep, Target
from surefoot.core.screen import Element, Screen
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.replay.finding import find
from surefoot.replay.outcomes import has_arrived
from tests.replay.stage import Stage, deleting, people, profile, saying, under_dialog
from tests.support.screens import element, group, screen

SAVE = 'Type "Ann" in Name, then click Save'
SET = "Change the name to Ann"


def kinds(result):
    return [each.kind for each in result.replay.healed]


def with_popup(stage, text, *buttons):
    stage.on |= dict.fromkeys(buttons, stage.screen)
    stage.screen = under_dialog(stage.screen, text, *buttons)
    return stage


@pytest.mark.parametrize("goal", [SAVE, SET])
def test_a_replay_asks_no_decider_and_leaves_the_file_alone(run, file, monkeypatch, goal):
    first = run(profile(), goal)
    assert (first.verdict, first.replay.status, first.replay.written) == ("PASS", "unused", True)
    monkeypatch.setattr(ReaderDecider, "decide", lambda *_: pytest.fail("asked"))
    written, app = file.stat().st_ino, profile()
    again = run(app, goal)
    assert (again.verdict, again.replay.status) == ("PASS", "replayed")
    assert [step.source for step in again.steps] == ["replay", "replay"]
    assert (app.held, app.pressed, file.stat().st_ino) == ({"Name": "Ann"}, ["Save"], written)


def test_the_criterion_is_judged_afresh_and_may_change(run):
    assert run(profile(), SAVE, criterion='"Profile saved" is shown')
    result = run(profile(), SAVE, criterion='"Welcome" is shown')
    assert (result.verdict, result.replay.status, result.steps[0].source) == ("FAIL", "broken", "replay")


@pytest.mark.parametrize("goal", [SAVE, SET])
@pytest.mark.parametrize(("name", "identifier"), [("Apply", "go"), ("Save profile", ""), ("Update", "")])
def test_a_renamed_button_heals_once_and_changes_one_line(run, file, goal, name, identifier):
    run(profile(save_id=identifier), goal)
    before = file.read_text().splitlines()
    result = run(profile(name, save_id=identifier), goal)
    assert (result.verdict, result.replay.status, result.replay.written) == ("PASS", "healed", True)
    assert result.replay.healed[0].to_dict() == {
        "kind": "renamed",
        "message": f"<button> Save is now <button> {name}.",
        "step": 1,
    }
    assert sum(old != new for old, new in zip(before, file.read_text().splitlines(), strict=True)) == 1
    assert run(profile(name, save_id=identifier), goal, frozen=True).replay.status == "replayed"


def test_frozen_neither_heals_nor_records(run, file):
    app = profile()
    assert (run(app, SAVE, frozen=True).reason, app.held, file.exists()) == ("needs_healing", {}, False)
    run(profile(save_id="go"), SAVE)
    before, app = file.read_bytes(), profile("Apply", save_id="go")
    result = run(app, SAVE, frozen=True)
    assert (result.verdict, result.reason, app.pressed) == ("UNCERTAIN", "needs_healing", [])
    assert "click <button> Save" in result.message
    assert file.read_bytes() == before


def test_a_healed_run_that_fails_rewrites_nothing(run, file):
    run(profile(save_id="go"), SAVE)
    before = file.read_bytes()
    result = run(profile("Apply", save_id="go", said="Error: could not save"), SAVE)
    assert (result.verdict, kinds(result), file.read_bytes()) == ("FAIL", ["renamed"], before)


def test_a_popup_comes_and_goes(run):
    def app():
        return with_popup(profile(), "We use cookies.", "Accept all", "Reject all")

    run(profile(), SAVE)
    assert run(app(), SAVE, frozen=True).reason == "needs_healing"
    came = run(stage := app(), SAVE)
    assert (came.verdict, kinds(came), stage.pressed) == ("PASS", ["added"], ["Reject all", "Save"])
    assert run(app(), SAVE).replay.status == "replayed"
    assert run(profile(), SAVE, frozen=True).reason == "needs_healing"
    went = run(profile(), SAVE)
    assert (went.verdict, kinds(went)) == ("PASS", ["dropped"])


def test_a_confirmation_comes_and_goes(run):
    def asking():
        app = people("Ann", "Bob")
        app.on |= {"Delete": under_dialog(app.screen, "Delete this user?", "OK", "Cancel")}
        app.on["OK"] = deleting
        return app

    options = {"goal": "Delete the user Bob", "allow": ["delete"]}
    run(people("Ann", "Bob"), **options)
    came = run(app := asking(), **options)
    assert (came.verdict, kinds(came), app.pressed) == ("PASS", ["added"], ["Delete Bob", "OK"])
    went = run(people("Ann", "Bob"), **options)
    assert (went.verdict, kinds(went)) == ("PASS", ["dropped"])


def dead():
    app = profile()
    del app.on["Save"]
    return app


@pytest.mark.parametrize("goal", [SAVE, SET])
@pytest.mark.parametrize(
    "broken",
    [
        dead,
        lambda: profile(None),
        lambda: profile(None, others=()),
        lambda: profile(states=["disabled"]),
        lambda: profile("Cancel", save_id="go"),
        lambda: profile("Delete", save_id="go"),
        lambda: profile("Help"),
        lambda: profile(field="Phone"),
        lambda: with_popup(profile(), "Something went wrong.", "Close"),
    ],
)
def test_a_regression_is_not_healed_away(run, goal, broken):
    assert run(profile(save_id="go"), goal)
    app = broken()
    assert not run(app, goal, yes=True)
    assert app.pressed in ([], ["Save"])


def test_a_click_that_no_longer_brings_its_message_does_not_pass(run):
    run(profile(), SAVE)
    app = profile()
    app.on["Save"] = saying("Tip of the day", role="text")
    result = run(app, SAVE)
    assert result.reason == "no_evidence"
    assert "led to a message of success" in str(result.notes)


def test_a_step_is_not_taken_on_the_wrong_page(run):
    def app(place):
        page = screen(element("heading", place), element("button", "Archive"), url=f"http://app.test/{place}")
        start = screen(element("link", "Drafts", href="/Drafts"), url="http://app.test/")
        return Stage(start, {"Drafts": page, "Archive": saying("Archived")})

    assert run(app("Drafts"), "Click Drafts, then click Archive")
    assert not run(wrong := app("Invoices"), "Click Drafts, then click Archive", frozen=True)
    assert wrong.pressed == ["Drafts"]


@pytest.mark.parametrize("goal", ["Delete the user Bob", "Click Delete in the row of Bob"])
@pytest.mark.parametrize("rows", [("Ann", "Bobby"), ("Bob Smith", "Ann"), ("Bob Smith",), ("Ann",)])
def test_a_look_alike_record_is_never_taken(run, goal, rows):
    assert run(people("Ann", "Bob"), goal, yes=True)
    assert not run(app := people(*rows), goal, yes=True)
    assert app.pressed == []


def test_a_row_is_found_wherever_it_is(run):
    run(people("Ann", "Bob"), "Delete the user Bob", yes=True)
    result = run(app := people("Bobby", "Bob", "Cy", "Ann"), "Delete the user Bob", yes=True, frozen=True)
    assert (result.verdict, app.pressed) == ("PASS", ["Delete Bob"])


def test_a_namesake_in_another_section_is_not_taken(run):
    def app(*sections):
        parts = [
            group("section", element("heading", each), element("button", "Save"), name=each)
            for each in sections
        ]
        return Stage(screen(*parts), {"Save": saying("Saved")})

    assert run(app("Profile", "Billing"), "Click Save in the Billing section")
    assert run(app("Billing", "Profile"), "Click Save in the Billing section", frozen=True)
    assert not run(lone := app("Profile"), "Click Save in the Billing section")
    assert lone.pressed == []


def test_a_button_on_another_record_s_page_is_not_pressed(run):
    def app(name):
        page = screen(element("heading", f"User {name}"), element("button", "Delete"))
        return Stage(page, {"Delete": saying("User deleted")})

    assert run(app("Bob"), "Delete the user Bob", yes=True)
    assert not run(other := app("Ann"), "Delete the user Bob", yes=True)
    assert other.pressed == []


@pytest.mark.parametrize("label", ["Delete", "Remove", "Tidy"])
def test_a_sensitive_step_needs_consent_under_any_name(run, label):
    run(people("Ann", "Bob", delete_id="drop"), "Delete the user Bob", allow=["delete"])
    app = people("Ann", "Bob", delete=label, delete_id="drop")
    assert (run(app, "Delete the user Bob").reason, app.pressed) == ("needs_confirmation", [])
    assert run(app, "Delete the user Bob", allow=["delete"])
    assert app.pressed == [f"{label} Bob"]


def test_healing_gets_no_consent_that_the_recording_did_not_need(run):
    run(profile(), SET)
    app = profile()
    app.on["Save"] = under_dialog(app.screen, "Pay $40 to save this?", "OK", "Cancel")
    assert (run(app, SET, yes=True).reason, app.pressed) == ("needs_confirmation", ["Save"])


def test_a_toggle_is_set_and_not_flipped(run):
    def app(*states):
        return Stage(screen(element("checkbox", "Newsletter", *states)))

    run(app(), "Tick Newsletter")
    assert run(ticked := app("checked"), "Tick Newsletter", frozen=True).reason == "already_satisfied"
    assert ticked.held == {}


def test_a_value_that_needed_no_action_is_set_when_it_does(run):
    def app(country):
        fields = [
            element("textbox", "Name", value=""),
            element("combobox", "Country", value=country, options=("Peru", "Chad")),
        ]
        return Stage(screen(group("form", fields, element("button", "Save"))), {"Save": saying("Saved")})

    goal = "Change the name to Ann and the country to Peru"
    assert run(app("Peru"), goal)
    assert run(later := app("Chad"), goal)
    assert later.held == {"Name": "Ann", "Country": "Peru"}


def test_a_row_s_command_may_move_into_its_menu(run):
    run(people("Ann", "Bob"), "Delete the user Bob", yes=True)
    app = people("Ann", "Bob", delete="More")
    menu = group("menu", element("menuitem", "Edit"), element("menuitem", "Delete"))
    app.on = {"More": screen(list(app.screen.elements), menu), "Delete": deleting}
    result = run(app, "Delete the user Bob", yes=True)
    assert (result.verdict, kinds(result), app.pressed) == (
        "PASS",
        ["added", "renamed"],
        ["More Bob", "Delete"],
    )


@pytest.mark.parametrize(
    ("label", "pressed"), [("Remove Bob", True), ("Delete Bobby", False), ("Remove Ann", False)]
)
def test_a_label_that_names_its_record_must_go_on_naming_it(run, label, pressed):
    def app(name):
        return Stage(screen(element("button", name, identifier="drop")), {name: saying("Deleted")})

    assert run(app("Delete Bob"), "Delete Bob", yes=True)
    assert bool(run(later := app(label), "Delete Bob", yes=True)) == bool(later.pressed) == pressed


def test_one_of_two_named_rows_is_not_enough(run):
    def app(*names):
        rows = [group("row", element("checkbox", name), element("text", name)) for name in names]
        return Stage(
            screen(group("list", *rows), element("button", "Archive")), {"Archive": saying("Archived")}
        )

    goal = "Tick the rows for SO-1 and SO-2, then click Archive"
    assert run(app("SO-1", "SO-2", "SO-3"), goal)
    assert not run(later := app("SO-1", "SO-3"), goal)
    assert later.pressed == []


def test_a_form_that_comes_back_empty_is_not_the_record_s_page(run):
    def app(path):
        start = screen(element("button", "Create"), url="http://app.test/issue")
        return Stage(start, {"Create": screen(element("text", "Details"), url=f"http://app.test/{path}")})

    assert run(app("issue7"), "Click Create")
    assert run(app("issue8"), "Click Create")
    assert not run(app("issue?again"), "Click Create")


def test_a_heading_is_the_same_with_another_number():
    screen = Screen((Element("1", "heading", "Comment by Ann, 1 second ago"),))
    assert has_arrived(RecordedStep(Verb.CLICK), "Comment by Ann, 0 seconds ago", screen)
    assert not has_arrived(RecordedStep(Verb.CLICK), "Comment by Bob, 0 seconds ago", screen)


def test_names_that_differ_only_in_case_are_told_apart():
    seen = screen(group("nav", element("link", "Admin"), element("link", "admin")))
    found = [find(Target("link", name, within="nav"), seen) for name in ("Admin", "admin")]
    assert [each.element for each in found] == list(seen.controls)


def test_the_report_leads_with_the_new_name_in_a_step_that_can_be_pasted(run):
    def app(name):
        links = [element("link", "Add a note", href="/notes"), element("link", name, href="/v2/new")]
        return Stage(screen(links), {name: screen(element("heading", "Form"), url="http://app.test/form")})

    assert run(app("Add a user"), steps=['click "Add a user"'])
    result = run(app("Invite: member"), steps=['click "Add a user"'], frozen=True)
    assert result.message.startswith("<link> Add a user may now be <link> Invite: member.")
    report = html.unescape(Path(result.artifacts.report).read_text("utf-8"))
    assert """>'click "Invite: member"'\nclick "Add a note"<""" in report
    assert "no longer fits<" in report


def test_a_renamed_link_in_a_list_of_links_is_known_by_its_neighbours(run):
    def app(name):
        names = ("Edit the task", "Duplicate", name, "Add a link", "Add a comment", "Close")
        rows = [group("row", element("link", each, href=f"/7/{at}")) for at, each in enumerate(names)]
        return Stage(screen(element("button", "Sub-Tasks"), group("list", *rows)), {name: saying("Opened")})

    assert run(app("Add a sub-task"), steps=['click "Add a sub-task"'])
    result = run(app("New checklist item"), steps=['click "Add a sub-task"'], frozen=True)
    assert result.message.startswith("<link> Add a sub-task may now be <link> New checklist item.")
