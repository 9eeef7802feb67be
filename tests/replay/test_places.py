"""A step that picks by place follows the place, but nothing is deleted or paid for in another's stead."""

import json
from pathlib import Path

import pytest

import surefoot
from surefoot.api.options import Options
from surefoot.kept.session import KeptSession
from tests.replay.stage import Stage, deleting, people, saying
from tests.support.screens import element, group, screen

STEPS = ["tick the second checkbox", 'click "Delete"']


def table(*names, first=1, column="Name"):
    rows = [
        group(
            "row",
            element("checkbox", ""),
            element("text", f"id{number}", description="Id"),
            element("text", name, description=column),
        )
        for number, name in enumerate(names, first)
    ]
    page = screen(
        element("textbox", "Name", value=""),
        element("button", "Add"),
        group("list", *rows),
        element("button", "Delete"),
    )
    return Stage(page, {"Delete": saying("Done")})


def loose(*names):
    lines = [[element("checkbox", ""), element("text", name)] for name in names]
    return Stage(screen(*lines, element("button", "Delete")), {"Delete": saying("Done")})


@pytest.mark.parametrize("app", [table, loose])
def test_another_record_in_that_place_is_not_deleted(run, app):
    assert run(app("Ann", "Bob", "Cy"), steps=STEPS, yes=True)
    result = run(later := app("Ann", "Cy", "Di"), steps=STEPS, yes=True)
    assert (result.reason, later.pressed) == ("needs_healing", [])
    assert "Bob" in result.message
    assert run(app("Ann", "Bob", "Cy"), steps=STEPS, yes=True, frozen=True)


@pytest.mark.parametrize("is_older", [False, True])
def test_nor_by_its_own_button(run, file, is_older):
    run(people("Ann", "Bob"), "Click the first Delete button", yes=True)
    if is_older:
        recording = json.loads(file.read_text())
        del recording["instructions"][0]["parts"][0]["picked"]
        file.write_text(json.dumps(recording))
    assert not run(app := people("Cy", "Ann"), "Click the first Delete button", yes=True)
    assert app.pressed == []


def test_nor_in_a_later_call_or_a_later_run(monkeypatch):
    def pressed(*names):
        app = table(*names)
        monkeypatch.setattr("surefoot.surfaces.web.open_web", lambda *_, **__: app)
        with surefoot.web("http://app.test/", recording="flow.json", yes=True) as ui:
            for step in STEPS:
                ui.do(step)
        return app.pressed

    assert [pressed("Ann", "Bob"), pressed("Ann", "Cy"), pressed("Ann", "Cy")] == [["Delete"], [], []]


def test_harmless_steps_follow_the_place_and_a_named_row_is_still_deleted(run):
    steps = ['click the first "Open"', 'click "Delete" in "Bob"']

    def app(*names):
        rows = [
            group("row", element("text", each), element("button", "Open"), element("button", "Delete"))
            for each in names
        ]
        return Stage(screen(group("list", *rows)), {"Open": saying("Opened"), "Delete": deleting})

    assert run(app("Ann", "Bob"), steps=steps, yes=True)
    assert run(later := app("Cy", "Bob"), steps=steps, yes=True)
    assert later.pressed == ["Open Cy", "Delete Bob"]


def test_the_row_that_the_run_has_added_is_deleted_under_any_name_and_id(run):
    def delete(name, *rows, first):
        app = table("Ann", column="Code")
        app.on["Add"] = table(*rows, first=first, column="Code").screen
        steps = ['type {name} into "Name"', 'click "Add"', "tick the first checkbox", 'click "Delete"']
        run(app, steps=steps, inputs={"name": name}, yes=True)
        return "Delete" in app.pressed

    assert delete("Quoll", "Quoll", "Ann", first=7)
    assert delete("Numbat", "Numbat", "Ann", first=8)
    assert not delete("Bilby", "Ann", "Bilby", first=9)


def test_a_kept_session_saves_the_row_by_its_name(monkeypatch):
    monkeypatch.setattr("surefoot.surfaces.web.open_web", lambda *_, **__: table("Ann", "Bob"))
    with KeptSession(Options(url="http://app.test/")) as session:
        session.do(goal=STEPS[0])
        assert session.save(Path("users.surefoot.yaml")).steps == ['tick the checkbox in "id2"']
