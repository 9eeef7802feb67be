"""Give Surefoot a task in its own words, with a loopback Jev server that knows the solution."""

import os
from collections.abc import Sequence
from typing import Any
from unittest.mock import patch

from benchmarks.tasks.app import Trial
from benchmarks.tasks.attempt import ask
from surefoot.core.events import Event, SegmentStarted, StepFinished
from surefoot.deciders.prompting.lines import named, phrase
from tests.support.fake_jev import FakeJev

from .mind import Mind
from .report import Attempt
from .tracing import Traced


def attempt(trial: Trial, solution: Sequence[Traced]) -> Attempt:
    mind = Mind(trial.task, solution)

    def follow(event: Event) -> None:
        if isinstance(event, SegmentStarted):
            mind.begin(event.index)
        elif isinstance(event, StepFinished):
            mind.note(event.step)

    def answer(*asked: Any) -> Any:
        mind.asked_with = list(server.requests[-1].json["questions"])
        return mind(*asked)

    with FakeJev(answer) as server, patch.dict(os.environ, server.env):
        result = ask(trial.page, trial.task.goal, listener=follow, decider="jev", **trial.task.options)
    log = [f"{mind.done} of the solution's {len(solution)} actions were taken"]
    log += [f"next: {phrase(mind.wanted.action, named(mind.wanted.target))}"] if mind.wanted else []
    log += [f"last request: {request.text}" for request in server.requests[-1:]]
    return Attempt(
        result, log, list(map(str, server.refusals)), {"requests": len(server.requests), **mind.counts}
    )
