"""A replay timed beside its emitted test, in turns."""

import gc
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from statistics import median
from typing import NamedTuple

from ..tasks.app import App
from ..tasks.task import Task
from .runs import by_script, by_surefoot, record

TURNS = ("replay", "test", "test", "replay")


class Outcome(NamedTuple):
    task: str
    replay: float
    test: float


def in_turn(tasks: list[Task]) -> list[Task]:
    """Spelled-out tasks and goals alternate, since the time may not do for all."""
    tiers = ([task for task in tasks if task.tier == tier] for tier in ("steps", "goal"))
    return [task for pair in zip_longest(*tiers) for task in pair if task]


def measure(app: App, task: Task, folder: Path) -> Outcome | None:
    """The better of two runs for each. None unless all of them pass."""
    recorded = record(app, task, folder)
    if recorded is None:
        return None
    seconds: dict[str, list[float]] = {side: [] for side in TURNS}
    for side in TURNS:
        with app.open(task, load=False) as trial:
            forget_texts()
            if side == "replay":
                run = by_surefoot(trial, folder, recording=recorded.recording)
            else:
                run = by_script(trial, recorded.script)
        if not run.passed:
            return None
        seconds[side].append(run.seconds)
    return Outcome(task.id, min(seconds["replay"]), min(seconds["test"]))


def forget_texts() -> None:
    """Surefoot remembers how it read each text. In a real suite, this goal and these pages would be new."""
    cached = type(lru_cache(len))
    for each in gc.get_objects():
        if type(each) is cached and each.__module__.startswith("surefoot") and each.cache_info().maxsize:
            each.cache_clear()


def line(outcome: Outcome) -> str:
    return f"{outcome.task:<36}replay {outcome.replay:5.2f} s, test {outcome.test:5.2f} s"


def table(outcomes: list[Outcome]) -> str:
    ratios = [each.replay / each.test for each in outcomes]
    replay, test = sum(each.replay for each in outcomes), sum(each.test for each in outcomes)
    rows = {
        "replay is no slower than the test": f"{sum(ratio <= 1 for ratio in ratios)}/{len(ratios)}",
        "total seconds, replay and test": f"{replay:.2f}, {test:.2f} ({replay / test:.2f}x)",
        "replay over test: least, median, most": ", ".join(f"{of(ratios):.2f}x" for of in (min, median, max)),
    }
    return "\n".join(f"{name:<44}{figures}" for name, figures in rows.items())
