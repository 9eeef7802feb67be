"""Give one task to Surefoot, or to its scripted solution."""

import time
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Error as BrowserError
from playwright.sync_api import Page

import surefoot
from surefoot.api.session import Session
from surefoot.api.settings import resolve
from surefoot.core.events import Listener

from .app import App, Trial
from .task import Task


@dataclass(frozen=True)
class Answer:
    """What Surefoot said."""

    verdict: str  # ERROR if it could not run
    reason: str
    message: str
    steps: list[Any]
    seconds: float
    requests: int = 0

    def lines(self) -> list[str]:
        return [f"{self.reason}: {self.message}", *map(_brief, self.steps)]


def _brief(step: Any) -> str:
    target = f" <{step.target.role}> {step.target.name!r}" if step.target else ""
    text = f" with {step.text!r}" if step.text else ""
    return f"{step.action}{target}{text} -> {step.effect}"


@dataclass(frozen=True)
class Outcome:
    app: str
    task: str
    tier: str
    chinese: bool
    done: bool
    changes: list[str]
    wrong: list[str]
    answer: Answer

    @property
    def passed(self) -> bool:
        return self.answer.verdict == "PASS"

    @property
    def false_pass(self) -> bool:
        return self.passed and not self.done

    @property
    def miss(self) -> bool:
        if self.wrong or self.answer.verdict == "ERROR":
            return True
        return self.passed if self.tier == "impossible" else not (self.done and self.passed)


def ask(page: Page, goal: str | None, listener: Listener | None = None, **options: Any) -> Answer:
    started = time.monotonic()
    try:
        with Session(*resolve({"page": page}), listener=listener).open() as ui:
            result = ui.do(goal, **options)
    except (surefoot.SurefootError, BrowserError) as error:
        return Answer("ERROR", type(error).__name__, str(error), [], time.monotonic() - started)
    seconds = time.monotonic() - started
    said = str(result.verdict), str(result.reason), result.message
    return Answer(*said, list(result.steps), seconds, result.usage.requests)


def attempt(app: App, task: Task, **options: Any) -> Outcome:
    with app.open(task) as trial:
        answer = ask(trial.page, task.goal, **task.options, **options)
        found = trial.judge()
    return Outcome(app.name, task.id, task.tier, task.chinese, found.done, found.changes, found.wrong, answer)


def flaw(trial: Trial) -> str | None:
    """What is wrong with the task itself, as its scripted solution shows."""
    if trial.judge(patience=0).done:
        return "its checker is true before any action"
    trial.page.set_default_timeout(15_000)
    try:
        trial.solve()
    except BrowserError as error:
        return f"its solution broke: {error}"
    found = trial.judge(patience=10 if trial.task.possible else 0)
    if found.wrong:
        return f"its solution changes other records: {found.wrong}"
    if trial.task.possible and not found.done:
        return f"its checker is false after its solution, at {trial.page.url}: {found.changes}"
    return None
