"""Replay with a remote decider, from the command line, on a phone and on the desktop."""

# ruff: noqa: F811 - fixtures that are imported

import runpy
from pathlib import Path

import pytest

import surefoot
from tests.replay.stage import people, profile
from tests.support.desktop import require
from tests.support.fake_jev import jev  # noqa: F401
from tests.support.jev_oracle import Oracle, Script
from tests.surfaces.mobile.conftest import maestro  # noqa: F401
from tests.surfaces.mobile.fake.app import APP_ID

TEST = Path("test_flow.py")


def emitted_test():
    (test,) = (value for name, value in runpy.run_path(str(TEST)).items() if name.startswith("test_"))
    return test


def test_what_jev_found_replays_with_no_request_and_heals_with_one(run, jev):
    def jev_presses(button):
        jev.mind = Oracle(Script("", (f'click button "{button}"',), done="Profile saved"))

    steps = ['Type "Ann" in Name', "Make it stick"]
    jev_presses("Save")
    assert run(profile(), steps=steps).usage.requests
    replayed = run(profile(), steps=steps)
    assert (replayed.verdict, replayed.decider, replayed.usage.requests) == ("PASS", "jev", 0)
    jev_presses("Engrave")
    healed = run(profile("Engrave"), steps=steps)
    assert (healed.verdict, healed.usage.requests) == ("PASS", 1)
    assert [step.source for step in healed.steps] == ["replay", "decider"]
    assert run(profile("Engrave"), steps=steps, decider="local", frozen=True)


def test_a_decider_cannot_heal_onto_another_record(run, jev):
    jev.mind = Oracle(Script("", ('click button "Delete".*Bob',), done="deleted"))
    assert run(people("Ann", "Bob"), "Get rid of Bob", yes=True)
    result = run(app := people("Ann", "Bobby"), "Get rid of Bob", yes=True)
    assert (result.reason, result.considered[0].target.name, app.pressed) == ("needs_healing", "Delete", [])


def test_the_command_says_what_healed(command, pages, file):
    html = "<button id=go onclick=\"out.textContent = 'Saved'\">{}</button><p role=status id=out></p>"
    assert command("verify", url=pages.add(html.format("Save")), goal="Click Save", recording=file).code == 0
    done = command("verify", url=pages.add(html.format("Apply")), goal="Click Save", recording=file)
    assert (done.code, done.json["replay"]["status"]) == (0, "healed")
    assert "<button> Save is now <button> Apply." in done.stderr


def test_on_a_phone(maestro, file, monkeypatch):
    goal, criterion = "切换到验证码登录，输入手机号，然后点击获取验证码", "页面提示“验证码已发送”"

    def verify(phone, **options):
        device = maestro.start_at("android")
        return surefoot.verify(
            goal,
            criterion=criterion,
            device=device,
            app_id=APP_ID,
            inputs={"phone": phone},
            recording=file,
            **options,
        )

    assert verify("13912345678", emit_flow=TEST)
    assert "5678" not in file.read_text() + TEST.read_text()
    assert verify("15500001111", frozen=True).replay.status == "replayed"
    assert maestro.phone("android").app.codes_sent == ["15500001111"]
    monkeypatch.setenv("INPUT_PHONE", "15500002222")
    maestro.start_at("android", broken=["send_code"])
    with pytest.raises(AssertionError, match="no longer has its effect"):
        emitted_test()()


def test_on_the_desktop(desktop, monkeypatch, tmp_path):
    require("mousepad")
    saved = tmp_path / "note.txt"
    goal = f"Type {{note}} and save it as {saved}"
    assert surefoot.verify(goal, app="mousepad", inputs={"note": "first draft"}, emit_flow=TEST)
    recording = TEST.with_suffix(".recording.json")
    written = recording.read_text()
    assert "first draft" not in written + TEST.read_text()
    saved.unlink()
    monkeypatch.setenv("INPUT_NOTE", "second thoughts")
    monkeypatch.setenv("SUREFOOT_FROZEN", "1")
    emitted_test()()
    assert saved.read_text().strip() == "second thoughts"
    assert '"live"' not in written
