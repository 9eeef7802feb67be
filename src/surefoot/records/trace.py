"""run.json: a whole, valid account of the run so far, whenever the process may die."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from time import monotonic, strftime
from typing import Any, Protocol, TypeVar

from surefoot.core.action import Effect, Verb
from surefoot.core.errors import SetupError, SurefootError
from surefoot.core.events import Event, StepFinished, StepStarted
from surefoot.core.result import Result
from surefoot.core.traffic import Traffic
from surefoot.records.folder import TRACE_FORMAT, RunFolder
from surefoot.records.traffic import summary_of

TRACE_VERSION = 1
_FRESH_SECONDS = 1.0
_encode = json.JSONEncoder(ensure_ascii=False, default=vars).encode

T = TypeVar("T")


class Redacts(Protocol):
    revision: int

    def apply(self, subject: T) -> T: ...


class Trace:
    def __init__(self, folder: RunFolder, redactor: Redacts, *, every_event: bool = True) -> None:
        """Without `every_event`, it is saved only before input and at the end: cheap for short runs."""
        self._every_event = every_event
        self._folder = folder
        self._redactor = redactor
        self._revision = redactor.revision
        self._started, self._clock = strftime("%Y-%m-%dT%H:%M:%S%z"), monotonic()
        self._events: list[tuple[float, Event]] = []
        self._lines: list[str] = []  # the events, encoded once
        self._status = "running"
        self._error: str | None = None
        self._result: Result | None = None
        self._files: list[str] = []
        self._step_pictures: dict[int, str] = {}
        self._pictures_before: dict[int, str] = {}
        self._latest_picture: tuple[float, str] | None = None
        self._screenshot: str | None = None
        self._traffic: Traffic | None = None
        self._marks: list[int] = []  # where each step's traffic begins, after what came before the first
        self._summaries: dict[int, dict[str, Any]] = {}

    def follow(self, traffic: Traffic) -> None:
        """From where the session's last trace left off, so that the first has the loading of the page."""
        self._traffic, self._marks = traffic, [traffic.traced]

    def _summarize_traffic(self) -> None:
        """Only at the end, when late answers have come and every secret is known."""
        if traffic := self._traffic:
            traffic.traced = traffic.count
            for number, (start, end) in enumerate(pairwise([*self._marks, traffic.count])):
                if end > start and (summary := summary_of(traffic.between(start, end), self._redactor.apply)):
                    self._summaries[number] = summary

    def add(self, event: Event) -> None:
        if self._traffic and isinstance(event, StepStarted):
            self._marks.append(self._traffic.count)
        self._events.append((round(monotonic() - self._clock, 3), event))
        if self._every_event or isinstance(event, StepStarted):
            self._save()

    def add_picture(self, png: bytes, step: int | None = None) -> None:
        """The screen after a step, or at the end."""
        name = self._keep("final.png" if step is None else f"step-{step:03}.png", png)
        self._latest_picture = monotonic(), name
        if step is None:
            self._screenshot = name
        else:
            self._step_pictures[step] = name
        self._save()

    def add_picture_before(self, step: int, take: Callable[[], bytes | None]) -> None:
        """The screen that a step acts on. The last step's picture serves while it is fresh."""
        if self._latest_picture and monotonic() - self._latest_picture[0] < _FRESH_SECONDS:
            self._pictures_before[step] = self._latest_picture[1]
        elif png := take():
            self._pictures_before[step] = self._keep(f"before-{step:03}.png", png)
            self._save()

    def _keep(self, wanted: str, png: bytes) -> str:
        self._files.append(name := self._folder.free_name(wanted))
        self._write(name, png)
        return name

    def finish(self, result: Result, *, with_report: bool = False) -> Result:
        """The result, now with its artifacts."""
        if report := with_report and self._folder.free_name("report.html"):
            self._files.append(report)
        artifacts = replace(
            result.artifacts,
            trace=str(self._folder.path / self._folder.trace_name),
            screenshot=str(self._folder.path / self._screenshot) if self._screenshot else None,
            report=str(self._folder.path / report) if report else None,
        )
        self._summarize_traffic()
        self._status, self._result = "finished", replace(result, artifacts=artifacts)
        content = self._save()
        if report:
            from surefoot.records.report.run import run_page

            self._write(report, run_page(json.loads(content), self._folder.path).encode())
        return self._result

    def abort(self, error: BaseException) -> None:
        self._summarize_traffic()
        if isinstance(error, KeyboardInterrupt):
            self._status = "interrupted"
        else:
            self._status = "error"
            self._error = str(error) if isinstance(error, SurefootError) else repr(error)
        self._save()

    def _write(self, name: str, content: bytes) -> None:
        """Whoever reads of a failure must not take it that the app is untouched, and do the work twice."""
        try:
            self._folder.write(name, content)
        except SetupError as error:
            steps = (event for _, event in self._events if isinstance(event, StepFinished))
            sent = [each for each in steps if each.step.effect is not Effect.BLOCKED]
            if not (sent := [each for each in sent if each.step.action is not Verb.WAIT]):
                raise
            last = f"step {sent[-1].number} ({sent[-1].summary})"
            raise SetupError(f"{error} Actions were already sent to the app, up to {last}.") from None

    def _save(self) -> str:
        if self._revision != self._redactor.revision:  # a quoted text has turned out to be a password
            self._revision, self._lines = self._redactor.revision, []
            self._events = self._redactor.apply(self._events)
        self._lines += (
            _encode({"event": type(event).__name__, "seconds": seconds, **vars(event)})
            for seconds, event in self._events[len(self._lines) :]
        )
        head = {
            "format": TRACE_FORMAT,
            "version": TRACE_VERSION,
            "status": self._status,
            "started": self._started,
            "seconds": round(monotonic() - self._clock, 3),
            "error": self._redactor.apply(self._error),
            "files": self._files,
            "screenshot": self._screenshot,
            "pictures": self._step_pictures,
            "pictures_before": self._pictures_before,
            "traffic": self._summaries,
            "result": self._result,
        }
        events = ",\n".join(self._lines)
        content = f'{_encode(head)[:-1]},\n"events": [\n{events}\n]}}\n'
        self._write(self._folder.trace_name, content.encode("utf-8", "backslashreplace"))
        return content
