"""A recording holds no input's value, and serves any value."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import surefoot
from surefoot.core.recording import RecordedInstruction, RecordedPart
from surefoot.core.task import Input
from surefoot.replay.blanks import Blanks
from surefoot.safety.redaction import Redactor
from tests.replay.stage import Stage, people, profile, saying
from tests.support.screens import element, group, screen

NAMES = ("Zelda", "admin", "Mary Jane", "Quentin")


@pytest.mark.parametrize("secret", [True, False])
@pytest.mark.parametrize("first", NAMES[:3])
def test_a_row_named_by_an_input_follows_its_value(run, file, first, secret):
    def delete(name):
        app = people(*NAMES, delete_id=f"drop{first.replace(' ', '')}")
        result = run(
            app, "Delete the user {who}", inputs={"who": {"value": name, "secret": secret}}, yes=True
        )
        assert (result.verdict, app.pressed) == ("PASS", [f"Delete {name}"])
        return result

    delete(first)
    assert first.split()[0].lower() not in file.read_text().lower()
    assert delete("Quentin").replay.status == "replayed"


def test_the_rest_of_a_cell_that_an_input_names_may_differ(run, file):
    def delete(name, *rows):
        run(
            app := people(*rows, column=""),
            "Click Delete for {who}",
            inputs={"who": name},
            yes=True,
            frozen=file.exists(),
        )
        return app.pressed

    assert delete("Zelda", "Zelda · editor", "Quentin · guest") == ["Delete Zelda · editor"]
    assert delete("Quentin", "Zelda · editor", "Quentin · guest") == ["Delete Quentin · guest"]
    assert delete("Zelda", "Zelda Smith · editor", "Quentin · guest") == []


def test_an_echo_in_the_apps_own_spelling_is_not_kept_and_still_passes(run, file):
    for name in ("Zelda Quill", "Mary Jane"):
        app = profile(said=f"Saved as {name.lower().replace(' ', '-')}")
        assert run(app, "Set Name to {who} and save", inputs={"who": name}, frozen=file.exists())
        assert app.held == {"Name": name}
        assert "zelda" not in file.read_text().lower()


def test_an_echo_is_a_blank_too(run, file):
    def app(name):
        return profile(said=f"Saved as {name.upper()}")

    assert run(app("Zelda"), "Change the name to {name}", inputs={"name": "Zelda"})
    assert "zelda" not in file.read_text().lower()
    assert run(later := app("Quentin"), "Change the name to {name}", inputs={"name": "Quentin"}, frozen=True)
    assert later.held == {"Name": "Quentin"}


def test_quoted_passwords_are_kept_out_and_kept_apart(run, file):
    def app():
        fields = [element("textbox", name, "password", value="") for name in ("Old password", "New password")]
        return Stage(screen(group("form", fields, element("button", "Save"))), {"Save": saying("Saved")})

    goal = 'Type "{}" in Old password, type "{}" in New password, then click Save'
    assert run(app(), goal.format("hunter2", "Tr0ub4dor"))
    assert "hunter2" not in file.read_text()
    assert "Tr0ub4dor" not in file.read_text()
    result = run(later := app(), goal.format("Tr0ub4dor", "c0rrect horse"), frozen=True)
    assert (result.verdict, later.held) == (
        "PASS",
        {"Old password": "Tr0ub4dor", "New password": "c0rrect horse"},
    )
    assert "c0rrect" not in str(result)


def test_an_input_that_only_steers_is_decided_on_every_run(run):
    def app():
        return Stage(screen(element("checkbox", "Newsletter")))

    assert run(first := app(), "Set Newsletter to {answer}", inputs={"answer": "yes"})
    assert run(later := app(), "Set Newsletter to {answer}", inputs={"answer": "no"}, frozen=True)
    assert (first.held, later.held) == ({"Newsletter": True}, {})


@pytest.mark.parametrize(
    ("goal", "inputs", "other"),
    [
        ('Type "ann" in Name, then click Save', {"code": "x1y2"}, "instructions"),
        ('Type "Ann" in Name, then click Save', {"key": "x1y2"}, "inputs"),
    ],
)
def test_a_recording_of_another_task_is_not_replayed(run, goal, inputs, other):
    run(profile(), 'Type "Ann" in Name, then click Save', inputs={"code": "x1y2"})
    assert run(profile(), goal, inputs=inputs, frozen=True).reason == "needs_healing"
    result = run(profile(), goal, inputs=inputs)
    assert "replay" not in [step.source for step in result.steps]
    assert (result.replay.status, result.replay.written) == ("unused", True)
    assert f"made for other {other}" in str(result.notes)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.text("abc 1.é漢-(\\", min_size=4, max_size=12).filter(lambda text: text == text.strip()), st.booleans()
)
def test_words_with_a_value_in_them_come_back_whole(value, secret):
    redactor, given = Redactor(), Input("who", value, secret=secret)
    redactor.add(given)
    blanks, words = Blanks([given], redactor), f'Find "{value}" now'
    assert blanks.blank_words(words) == 'Find "{who}" now'
    assert blanks.fill('Find "{who}" now') == words
    assert blanks.fits('Find "{who}" now', words)
    assert not blanks.fits('Find "{who}" now', f'Find "{value}x" now')


def test_a_sign_in_s_user_name_is_not_taken_for_a_spelled_out_password():
    redactor = Redactor()
    redactor.add(Input("username", "admin"))
    blanks = Blanks([], redactor)
    blanks.learn_passwords(['click "Admin"'])
    assert "password" not in blanks.blank_words('click "Admin"')


@pytest.mark.parametrize(
    "steps",
    [
        ['click "admin"', 'expect "Assignee: admin" is not shown'],
        ['click "admin", then expect "Assignee: admin" is not shown'],
    ],
)
def test_a_replay_means_what_the_test_says_of_a_sign_in_s_user(monkeypatch, file, steps):
    def run(assignee, **options):
        app = Stage(screen(element("button", "admin")), {"admin": screen(element("text", assignee))})
        monkeypatch.setattr("surefoot.surfaces.web.open_web", lambda *_, **__: app)
        with surefoot.web("http://app.test/") as ui:
            ui.redactor.add(Input("username", "admin"))
            return ui.do(steps=steps, recording=file, **options)

    assert run("Assignee: nobody")
    assert "Assignee: {username}" in file.read_text()
    assert run("Assignee: nobody", frozen=True).replay.status == "replayed"
    assert run("Assignee: admin", frozen=True).verdict == "FAIL"


def test_parts_come_back_as_they_were_said_or_not_at_all():
    def said(*parts):
        recorded = RecordedInstruction('type "{who}", then type "{who}"', tuple(map(RecordedPart, parts)))
        blanks = Blanks([Input("who", "ann")], Redactor())
        return blanks.as_said(recorded, 'type "Ann", then type "{who}"', ["who"])

    assert said('type "{who}"', 'type "{who}"') == ['type "Ann"', 'type "{who}"']
    assert said('type "{who}"', 'expect "{other}" is not shown') is None
