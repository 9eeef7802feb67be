"""Each task that passes is replayed and its emitted test is run, on the app as it is and on a broken one."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

from ..tasks.app import App
from ..tasks.task import Task
from .breaking import break_app, watch_controls
from .runs import Run, by_script, by_surefoot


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
    recording, script = folder / f"{task.id}.json", folder / f"{task.id}.py"
    with app.open(task) as trial:
        used = watch_controls(trial.page)
        if not (
            by_surefoot(trial, folder, recording=recording, emit_flow=script).passed and trial.judge().done
        ):
            return None

    def run(*, scripted: bool, patience: float = 15.0, broken: bool = False) -> Run | None:
        with app.open(task) as trial:
            if broken:
                break_app(trial, used[-1] if used else "")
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
    broken_test = run(scripted=True, patience=max(test.seconds, 0.3), broken=True)
    return Outcome(task.id, replay, test, run(scripted=False, broken=True), broken_test)


def line(outcome: Outcome) -> str:
    times = f"replay {outcome.replay.seconds:5.2f} s, test {outcome.script.seconds:5.2f} s"
    return "\n    ".join([f"{outcome.task:<36}{times}", *outcome.flaws])


def table(outcomes: list[Outcome]) -> str:
    both = [each for each in outcomes if each.replay.passed and each.script.passed]
    replays, tests = ([run for run in (each[at] for each in outcomes) if run] for at in (3, 4))
    counts = {
        "replayed to PASS with no action decided": [
            each.replay.passed and not each.replay.asked for each in outcomes
        ],
        "emitted test passes": [each.script.passed for each in outcomes],
        "replay does not pass on the broken app": [not run.passed for run in replays],
        "emitted test fails on the broken app": [not run.passed for run in tests],
        "replay is no slower than the test": [each.replay.seconds <= each.script.seconds for each in both],
    }
    rows = [f"{name:<44}{sum(results)}/{len(results)}" for name, results in counts.items()]
    for name, measured in (("total", sum), ("median", median)) if both else ():
        replay, test = (measured(each[at].seconds for each in both) for at in (1, 2))
        rows.append(f"{name + ' seconds, replay and test':<44}{replay:.2f}, {test:.2f}")
    return "\n".join(rows)
