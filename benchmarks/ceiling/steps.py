"""Print a solution in the step language, and run it with no model."""

from collections.abc import Sequence
from typing import Any

from benchmarks.tasks.app import Trial
from benchmarks.tasks.attempt import ask
from surefoot.core.events import Listener
from surefoot.core.step import Step
from surefoot.steps.describing import step_for
from surefoot.steps.printing import show

from .report import Attempt
from .tracing import Traced


def steps_of(solution: Sequence[Traced]) -> list[Step]:
    return [step_for(action, screen) for action, screen, _ in solution]


def attempt(
    trial: Trial, solution: Sequence[Traced], listener: Listener | None = None, **options: Any
) -> Attempt:
    steps = steps_of(solution)
    printed = [show(step) for step in steps]
    ways = [step.target.by for step in steps if step.target]
    given = {name: value for name, value in trial.task.options.items() if name in ("inputs", "allow")}
    answer = ask(trial.page, None, listener, steps=printed, **given, **options)
    faults = ["a step names a ref"] * ("ref" in ways)
    faults += ["the decider chose an action"] * any(step.source == "decider" for step in answer.steps)
    counts = {"steps": len(steps), "by testid": ways.count("testid"), "by css": ways.count("css")}
    return Attempt(answer, printed, faults, counts)
