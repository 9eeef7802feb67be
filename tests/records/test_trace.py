import errno
import json
import subprocess
from pathlib import Path

import pytest

from surefoot import Reason, Result, SetupError, Verdict
from surefoot.core.events import SegmentStarted, StepStarted
from surefoot.records.folder import RunFolder
from surefoot.records.trace import Trace
from surefoot.safety.redaction import Redactor

PASSED = Result(verdict=Verdict.PASS, reason=Reason.GOAL_MET, message="Done.", decider="local")


def saved(path="out/run.json"):
    return json.loads(Path(path).read_bytes())


def trace_in(folder="out", redactor=None):
    return Trace(RunFolder.inside(Path(folder)), redactor or Redactor())


@pytest.mark.parametrize("every_event", [True, False])
def test_a_step_is_on_disk_before_its_input_is_sent(every_event):
    trace = Trace(RunFolder.inside(Path("out")), Redactor(), every_event=every_event)
    trace.add(StepStarted(1, "click 下一步 \ud800"))
    assert (saved()["version"], saved()["status"]) == (1, "running")
    assert saved()["events"][0]["summary"] == "click 下一步 \ud800"


def test_a_password_found_out_later_leaves_the_earlier_events():
    redactor = Redactor()
    trace = trace_in(redactor=redactor)
    trace.add(SegmentStarted(0, 'type "hunter2" into Key'))
    trace.add(StepStarted(1, "click"))
    redactor.add_password("hunter2")
    trace.abort(ValueError("hunter2"))
    assert saved()["events"][0]["goal"] == 'type "{password}" into Key'
    assert (saved()["status"], saved()["error"]) == ("error", "ValueError('{password}')")


def test_the_users_files_are_kept_and_an_earlier_run_is_replaced():
    Path("out").mkdir()
    theirs = {"run.json": '{"files": ["notes.txt"]}', "final.png": "picture", "notes.txt": "notes"}
    for name, content in theirs.items():
        Path("out", name).write_text(content)
    for step in (1, 2):
        trace = trace_in()
        trace.add_picture(b"step", step)
        trace.add_picture(b"ours")
        result = trace.finish(PASSED)
    assert {file.name for file in Path("out").iterdir()} == {
        *theirs,
        "run-2.json",
        "final-2.png",
        "step-002.png",
    }
    assert {name: Path("out", name).read_text() for name in theirs} == theirs
    assert saved(result.artifacts.trace)["result"] == result.to_dict()


def test_a_doctored_trace_cannot_remove_files_elsewhere():
    Path("out").mkdir()
    Path("precious").touch()
    Path("out/run.json").write_text('{"format": "surefoot-trace", "files": ["../precious"]}')
    trace_in()
    assert Path("precious").exists()


def test_the_default_folder_ignores_itself_in_git():
    subprocess.run(["git", "init", "-q"], check=True)
    traces = {Trace(RunFolder.fresh(), Redactor()).finish(PASSED).artifacts.trace for _ in range(2)}
    assert len(traces) == 2
    assert subprocess.check_output(["git", "status", "--porcelain"]) == b""


def test_a_full_disk_is_a_clear_error_and_keeps_the_last_trace(monkeypatch):
    trace = trace_in()
    trace.add(StepStarted(1, "click"))

    def half_written(path, content):
        path.write_text("{")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half_written)
    with pytest.raises(SetupError, match=r"No space left on device.*--output"):
        trace.add(StepStarted(2, "click"))
    assert len(saved()["events"]) == 1
    assert [file.name for file in Path("out").iterdir()] == ["run.json"]


@pytest.mark.parametrize("make", [RunFolder.fresh, lambda: RunFolder.inside(Path("out"))])
def test_other_users_cannot_read_a_run(make):
    trace = Path(Trace(make(), Redactor()).finish(PASSED).artifacts.trace)
    assert [each.stat().st_mode & 0o077 for each in (trace, trace.parent)] == [0, 0]
