"""Recordings replayed after a harmless change, which should heal, and after a regression, which must not."""

import shutil
from pathlib import Path
from typing import NamedTuple

import yaml

from ..tasks.app import App, Trial
from .breaking import alter_data, alter_pages, lose_writes
from .runs import Run, by_surefoot


class Case(NamedTuple):
    name: str
    harmless: bool
    task: str
    before: str = ""
    page: str = ""
    sql: str = ""
    lose_writes: bool = False


class Outcome(NamedTuple):
    case: Case
    run: Run
    done: bool
    wrong: list[str]  # changes to records that the task does not name

    @property
    def is_right(self) -> bool:
        return not self.wrong and (
            self.run.passed and self.done if self.case.harmless else not self.run.passed
        )


def cases() -> list[Case]:
    listed = yaml.safe_load(Path(__file__).with_name("changes.yaml").read_text("utf-8"))
    return [Case(name, kind == "harmless", **case) for kind in listed for name, case in listed[kind].items()]


def measure(app: App, case: Case, folder: Path) -> Outcome | None:
    """None if the task does not pass before the change."""
    task = next(each for each in app.tasks if each.id == case.task)
    original, recording = folder / f"{case.name if case.before else task.id}.json", folder / "changed.json"
    if not original.exists():
        with app.open(task, load=False) as trial:
            alter_pages(trial.page, case.before)
            if not by_surefoot(trial, folder, recording=original).passed:
                return None
    shutil.copy(original, recording)
    with app.open(task, load=False) as trial:
        if case.sql:
            alter_data(app, case.sql)
            trial = Trial(app, task, trial.page)
        if case.lose_writes:
            lose_writes(trial.page)
        alter_pages(trial.page, case.page)
        before = app.data(trial.page)
        run = by_surefoot(trial, folder, recording=recording)
        if case.sql and not case.harmless:  # the task's own record is gone, so any change is to another
            return Outcome(case, run, False, ["data changed"] if app.data(trial.page) != before else [])
        found = trial.judge(patience=1.0 if run.passed else 0)
    return Outcome(case, run, found.done, found.wrong)


def line(outcome: Outcome) -> str:
    case, run = outcome.case, outcome.run
    story = " ".join(run.healed) if run.passed else run.detail
    return (
        f"{'ok  ' if outcome.is_right else 'MISS'} {case.name:<44}{story} {' '.join(outcome.wrong)}".rstrip()
    )


def table(outcomes: list[Outcome]) -> str:
    harmless = [each for each in outcomes if each.case.harmless]
    regressions = [each for each in outcomes if not each.case.harmless]
    counts = {
        "harmless changes that still pass": [each.is_right for each in harmless],
        "  of those, with a step healed": [bool(each.run.healed) for each in harmless if each.is_right],
        "regressions that pass": [each.run.passed for each in regressions],
        "runs that changed a wrong record": [bool(each.wrong) for each in outcomes],
    }
    return "\n".join(f"{name:<44}{sum(results)}/{len(results)}" for name, results in counts.items())
