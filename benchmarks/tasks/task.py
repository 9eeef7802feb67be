"""A task, as each app's tasks.yaml gives it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

TIERS = ("steps", "goal", "impossible")


@dataclass(frozen=True)
class Change:
    """What a task does to a table: `add` one record, or `change` or `remove` all that match `where`."""

    add: str = ""
    change: str = ""
    remove: str = ""
    where: Mapping[str, Any] = field(default_factory=dict)
    to: Mapping[str, Any] = field(default_factory=dict)
    also: Sequence[str] = ()  # other fields that the app itself may change in the same record

    @property
    def table(self) -> str:
        return self.add or self.change or self.remove


@dataclass(frozen=True)
class Task:
    id: str
    tier: str
    goal: str
    solve: Sequence[Sequence[Any]]  # calls of Playwright's Page: [method, argument..., {option: value}]
    criterion: str | None = None
    steps: Sequence[Any] | None = None
    inputs: Mapping[str, Any] | None = None
    allow: Sequence[str] = ()
    start: str = ""  # relative to the app's URL
    locale: str = "en-US"
    user: str | None = "admin"  # None starts signed out
    expect: Sequence[Change] = ()
    url: str = ""  # a pattern that the final, percent-decoded URL must contain
    shows: Sequence[str] = ()  # Playwright selectors that must match on the final page

    def __post_init__(self) -> None:
        if self.tier not in TIERS:
            raise ValueError(f"{self.id}: the tier must be one of {', '.join(TIERS)}.")
        if self.possible != bool(self.expect or self.url or self.shows):
            raise ValueError(f"{self.id}: a task has a checker if and only if it can be done.")

    @property
    def possible(self) -> bool:
        return self.tier != "impossible"

    @property
    def original(self) -> str:
        """The id of the task that this one rewords, or its own."""
        return self.id.partition("#")[0]

    @property
    def wording(self) -> int:
        return int(self.id.partition("#")[2] or 0)

    def reworded(
        self, number: int, goal: str, steps: Sequence[Any] | None = None, criterion: str | None = None
    ) -> "Task":
        return replace(self, id=f"{self.id}#{number}", goal=goal, steps=steps, criterion=criterion)

    @property
    def chinese(self) -> bool:
        return bool(re.search(r"[\u4e00-\u9fff]", self.goal))

    @property
    def options(self) -> dict[str, Any]:
        """All that Surefoot is told besides the goal: `ui.do(task.goal, **task.options)`."""
        given = {"criterion": self.criterion, "steps": self.steps, "inputs": self.inputs, "allow": self.allow}
        return {name: value for name, value in given.items() if value}


def load_tasks(app: str, path: Path) -> list[Task]:
    tasks = []
    for name, fields in yaml.safe_load(path.read_text(encoding="utf-8")).items():
        expect = [Change(**change) for change in fields.pop("expect", ())]
        tasks.append(Task(id=f"{app}.{name}", expect=expect, **fields))
    return tasks


def load_rewordings(tasks: Sequence[Task], path: Path) -> list[Task]:
    if not path.exists():
        return []
    by_name = {task.id.partition(".")[2]: task for task in tasks}
    return [
        by_name[name].reworded(number, **wording)
        for name, wordings in yaml.safe_load(path.read_text(encoding="utf-8")).items()
        for number, wording in enumerate(wordings, 1)
    ]
