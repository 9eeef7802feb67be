"""What the lines of a request must say for a task's outcome, or its criterion, to count as shown."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.tasks.task import Task


class Notes(NamedTuple):
    outcome: Sequence[str]
    criterion: Sequence[str]
    already: Mapping[int, str]
    calls: Sequence[int]  # how many calls of the solution belong to each instruction


@cache
def _all_notes() -> dict[str, dict[str, object]]:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


def notes_for(task: Task) -> Notes:
    app, _, name = task.id.partition(".")
    given = _all_notes()[app][name]
    given = given if isinstance(given, dict) else {"outcome": given}
    calls = given.get("calls") or ([1] * len(task.steps) if task.steps else [len(task.solve)])
    if sum(calls) != len(task.solve):
        raise ValueError(f"{task.id}: `calls` in outcomes.yaml must add up to {len(task.solve)}.")
    outcome, criterion = _listed(given["outcome"]), _listed(given.get("criterion", given["outcome"]))
    return Notes(outcome, criterion, given.get("already", {}), calls)


def _listed(patterns: str | list[str]) -> list[str]:
    return [patterns] if isinstance(patterns, str) else patterns


def showing(patterns: Sequence[str], lines: Mapping[str, str]) -> list[str] | None:
    """The keys of the lines at which the first pattern ends. None unless every pattern is borne out."""
    plain = {key: line.removeprefix("(new) ") for key, line in lines.items()}
    text, keys = "\n".join(plain.values()), list(plain)
    # A message or a fact may name the very record that is gone, and so may the box that searched for it.
    content = "\n".join(each for each in plain.values() if not re.match(r"(status|fact):|\w+box .* = ", each))
    found = []
    for pattern in patterns:
        if pattern.startswith("!"):
            if re.search(pattern[1:], content, re.MULTILINE):
                return None
        elif matches := list(re.finditer(pattern, text, re.MULTILINE)):
            found = found or [keys[text.count("\n", 0, each.end())] for each in matches]
        else:
            return None
    return found
