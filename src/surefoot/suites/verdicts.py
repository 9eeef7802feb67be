"""A verdict other than PASS, as a test's failure."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from surefoot.api.wording import closing_details, in_words, step_in_words
from surefoot.core.inert import inert

if TYPE_CHECKING:
    from surefoot.core.result import Result

_LAST_STEPS = 8


class NotPassed(AssertionError):
    """Its message shows the evidence, and `result` holds all of it."""

    def __init__(self, result: Result) -> None:
        super().__init__("\n".join(map(inert, _evidence(result))))
        self.result = result


class Failed(NotPassed):
    """There is evidence against."""


class Uncertain(NotPassed):
    """There is not enough evidence either way."""


def require_pass(result: Result) -> Result:
    __tracebackhide__ = True
    if not result:
        raise (Failed if result.verdict == "FAIL" else Uncertain)(result)
    return result


def _from_trace(result: Result) -> list[tuple[str, str]]:
    from surefoot.records.report.pasting import for_yaml
    from surefoot.records.report.traffic import trouble_in_words

    try:
        trace = json.loads(Path(result.artifacts.trace or "").read_bytes())
    except (OSError, ValueError):
        return []
    nearest = (for_yaml(step) for event in trace["events"] for step in event.get("nearest", ()))
    untold = [("would work", step) for step in nearest if step not in result.message]
    return [*list(trouble_in_words(trace))[-_LAST_STEPS:], *untold]


def _evidence(result: Result) -> Iterator[str]:
    yield f"{result.verdict} ({result.reason}): {result.message}"
    details = []
    if result.failed_segment is not None:
        details.append(("instruction", result.segments[result.failed_segment].goal))
    for number, step in list(enumerate(result.steps, 1))[-_LAST_STEPS:]:
        details.append((f"step {number}", step_in_words(step)))
    details.append(("witness", in_words(result.witness)))
    for label, detail in [*details, *_from_trace(result), *closing_details(result)]:
        if detail:
            yield f"  {label:<12}{detail}"
