"""Each task that passes is replayed and its emitted test is run, on the app as it is and on a broken one."""

from pathlib import Path
from typing import NamedTuple

from ..tasks.app import App
from ..tasks.task import Task
from .breaking import break_app
from .runs import Run, by_script, by_surefoot, record


class Outcome(NamedTuple):
    task: str
    replay: Run
    script: Run
    broken_replay: Run | None  # None where the task got done in spite of the break
    broken_script: Run | None

    @property
    def flaws(self) -> list[str]:
        found = {
            f"replay: {self.replay.detail}": not self.replay.passed,
            f"replay decided {self.replay.asked} actions {self.replay.healed}": self.replay.asked,
            f"test: {self.script.detail}": not self.script.passed,
            "the break did not stop the task": None in (self.broken_replay, self.broken_script),
            "replay passed on the broken app": self.broken_replay and self.broken_replay.passed,
            "test passed on the broken app": self.broken_script and self.broken_script.passed,
        }
        return [flaw for flaw, holds in found.items() if holds]


def measure(app: App, task: Task, folder: Path) -> Outcome | None:
    """None if the task does not pass in the first place."""
    recorded = record(app, task, folder)
    if recorded is None:
        return None
    recording, script, last_control = recorded

    def run(*, scripted: bool, patience: float = 15.0, broken: bool = False) -> Run | None:
        with app.open(task, load=False) as trial:
            if broken:
                break_app(trial, last_control)
            done = (
                by_script(trial, script, patience)
                if scripted
                else by_surefoot(trial, folder, recording=recording)
            )
            if broken:
                return None if trial.judge(patience=0).done else done
            if done.passed and not trial.judge().done:
                return done._replace(passed=False, detail="passed, but the app's data says otherwise")
            return done

    replay, test = run(scripted=False), run(scripted=True)
    # Each wait is given the time that the whole test took on the sound app.
    broken_test = run(scripted=True, patience=max(test.seconds, 0.3), broken=True) if test.passed else test
    return Outcome(task.id, replay, test, run(scripted=False, broken=True), broken_test)


def line(outcome: Outcome) -> str:
    return "\n    ".join([f"{'MISS' if outcome.flaws else 'ok  '} {outcome.task}", *outcome.flaws])


def table(outcomes: list[Outcome]) -> str:
    replays, tests = ([run for run in (each[at] for each in outcomes) if run] for at in (3, 4))
    counts = {
        "replayed to PASS with no action decided": [
            each.replay.passed and not each.replay.asked for each in outcomes
        ],
        "emitted test passes": [each.script.passed for each in outcomes],
        "replay does not pass on the broken app": [not run.passed for run in replays],
        "emitted test fails on the broken app": [not run.passed for run in tests],
    }
    return "\n".join(f"{name:<44}{sum(results)}/{len(results)}" for name, results in counts.items())
