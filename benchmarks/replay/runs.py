"""One run of a task: by Surefoot, or by the test that it wrote."""

import os
import runpy
import time
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from playwright.sync_api import Error as BrowserError
from playwright.sync_api import expect

import surefoot
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.records.flows.python import Environment

from ..tasks.app import App, Trial
from ..tasks.task import Task
from .breaking import watch_controls


class Run(NamedTuple):
    passed: bool
    seconds: float
    detail: str
    asked: int = 0  # actions that came from anywhere but the recording, or that the decider proposed
    healed: tuple[str, ...] = ()


class Recorded(NamedTuple):
    recording: Path
    script: Path
    last_control: str


def record(app: App, task: Task, folder: Path) -> Recorded | None:
    """None if the task does not pass in the first place."""
    recording, script = folder / f"{task.id}.json", folder / f"{task.id}.py"
    with app.open(task, load=False) as trial:
        used = watch_controls(trial.page)
        passed = by_surefoot(trial, folder, recording=recording, emit_flow=script).passed
        return Recorded(recording, script, "".join(used[-1:])) if passed and trial.judge().done else None


def _start(trial: Trial) -> str:
    """Both kinds of run get a blank tab in a fresh context, and load the first page inside their time."""
    return trial.app.url + trial.task.start


def by_surefoot(trial: Trial, folder: Path, **options: Any) -> Run:
    url, proposals, decide = _start(trial), [], ReaderDecider.decide

    def counted(*arguments: Any) -> Any:
        decision = decide(*arguments)
        proposals.extend(decision.choices[:1])
        return decision

    started = time.perf_counter()
    try:
        with mock.patch.object(ReaderDecider, "decide", counted), surefoot.web(url, page=trial.page) as ui:
            result = ui.do(
                trial.task.goal, **trial.task.options, output=folder / "run", max_seconds=60, **options
            )
    except surefoot.SurefootError as error:
        return Run(False, time.perf_counter() - started, str(error))
    asked = max(len(proposals), sum(step.source != "replay" for step in result.steps))
    healed = tuple(each.message for each in result.replay.healed)
    detail = " ".join([f"{result.reason}: {result.message}", *result.notes])
    return Run(bool(result), time.perf_counter() - started, detail, asked, healed)


def by_script(trial: Trial, file: Path, patience: float = 15.0) -> Run:
    """The test's function is called on the trial's page, as pytest-playwright would call it on its own."""
    if not file.exists():
        return Run(False, 0.0, "no test was written")
    test = next(value for name, value in runpy.run_path(str(file)).items() if name.startswith("test_"))
    variables = {"START_URL": _start(trial)}
    for name, given in (trial.task.inputs or {}).items():
        variables[Environment(()).variable(name)] = str(given["value"] if isinstance(given, dict) else given)
    trial.page.context.set_default_timeout(1000 * patience)
    trial.page.context.set_default_navigation_timeout(30_000)
    expect.set_options(timeout=1000 * patience)
    started = time.perf_counter()
    try:
        with mock.patch.dict(os.environ, variables):
            test(trial.page)
    except (AssertionError, BrowserError, KeyError) as error:
        return Run(False, time.perf_counter() - started, " ".join(str(error).split())[:300])
    return Run(True, time.perf_counter() - started, "")
