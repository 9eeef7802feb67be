"""The recording's file."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import surefoot
from surefoot.core.action import Verb
from surefoot.core.recording import RecordedInstruction, RecordedPart, RecordedStep, Recording, Target
from surefoot.records.recording import as_text, read_recording, write_recording
from tests.replay.stage import profile

SAMPLE = Path(__file__).parent / "data" / "version-1.recording.json"
GOAL = {"goal": "Change the name to {name}", "inputs": {"name": "Zelda"}}


def test_a_recording_of_version_1_replays(run, file):
    shutil.copy(SAMPLE, file)
    result = run(app := profile(), **GOAL, frozen=True)
    assert (result.verdict, app.held, app.pressed) == ("PASS", {"Name": "Zelda"}, ["Save"])
    assert result.artifacts.recording == str(file.absolute())


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda text: text[:200], r"is damaged \(it is not JSON\)"),
        (
            lambda text: text.replace('"click"', '"run"'),
            r"damaged \(at instructions.0.parts.0.steps.1.do\)",
        ),
        (lambda text: text.replace('"version": 1', '"version": "one"'), r"is damaged \(at version\)"),
        (lambda text: text.replace('"version": 1', '"version": 3'), "newer Surefoot"),
        (lambda text: '{"name": "my-package"}', "is not a Surefoot recording"),
        (lambda text: "[" * 100_000, "is not a Surefoot recording"),
        (lambda text: "my notes", "is not a Surefoot recording"),
        (lambda text: text + " " * (9 << 20), "over 8 MiB"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_kept(run, file, damage, complaint):
    file.write_text(content := damage(SAMPLE.read_text()))
    with pytest.raises(surefoot.UsageError, match=complaint):
        run(app := profile(), **GOAL)
    assert (file.read_text(), app.held) == (content, {})


def test_an_edited_recording_types_nothing_that_the_task_does_not_say(run, file):
    file.write_text(SAMPLE.read_text().replace('"text": "{name}"', '"text": "Mallory"'))
    run(app := profile(), **GOAL)
    assert "Mallory" not in app.held.values()


def test_an_empty_file_is_no_recording_yet(run, file):
    file.touch()
    assert run(profile(), **GOAL).replay.written


def test_a_failed_write_leaves_the_old_file_and_the_verdict(run, file, monkeypatch):
    shutil.copy(SAMPLE, file)
    rename = Path.replace

    def full_disk(draft, target):
        if target.name == file.name:
            raise OSError(28, "No space left on device")
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", full_disk)
    result = run(profile("Save profile"), **GOAL)
    assert (result.verdict, result.replay.written, file.read_text()) == ("PASS", False, SAMPLE.read_text())
    assert "cannot be written" in str(result.notes)
    assert not list(Path().glob("*.tmp"))


def test_each_call_of_a_session_has_its_own_file(monkeypatch, file):
    for status in ("unused", "replayed"):
        monkeypatch.setattr("surefoot.surfaces.web.open_web", lambda *_, **__: profile())
        with surefoot.web("http://app.test/", recording=file) as ui:
            results = [ui.do('Type "Ann" in Name'), ui.do("Click Save")]
        assert [each.replay.status for each in results] == [status, status]


def test_a_plan_is_replayed_without_its_planner(run, monkeypatch):
    goal = 'Type "Ann" in Name, then click Save'
    assert run(profile(), goal, plan=True).plan.source == "planner"
    monkeypatch.delattr("surefoot.deciders.reader.planner.ReaderPlanner")
    result = run(profile(), goal, plan=True)
    assert (result.verdict, result.plan.source, result.replay.status) == ("PASS", "planner", "replayed")


@settings(derandomize=True, max_examples=50, deadline=None, suppress_health_check=["function_scoped_fixture"])
@given(st.text())
def test_any_text_survives_and_stays_on_its_line(text):
    step = RecordedStep(Verb.TYPE, Target("textbox", text, row=(text,), nth=(0, 2)), text)
    recording = Recording(text, ("user",), (RecordedInstruction(text, (RecordedPart(text, steps=(step,)),)),))
    write_recording(file := Path("any.json"), recording)
    assert read_recording(file) == recording
    lines = as_text(recording).splitlines()
    assert all(line.isprintable() for line in lines)
    assert json.loads(lines[-5])["do"] == "type"
