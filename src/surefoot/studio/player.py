"""Running a test's steps on the live app, and keeping the picture of it and their verdicts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from queue import SimpleQueue
from time import monotonic
from typing import Any

from surefoot.api.options import Options
from surefoot.core.errors import SurfaceError, UsageError
from surefoot.core.events import Event, SegmentFinished, SegmentStarted, StepStarted, Stopped
from surefoot.core.person import Answer, Approver, Question
from surefoot.core.result import Reason, Result, Segment, Verdict
from surefoot.core.task import Sensitive
from surefoot.kept.journal import Entry
from surefoot.kept.listing import Listing
from surefoot.studio.doubts import Doubts, Mark
from surefoot.studio.live import Live, Opener, StudioSetup
from surefoot.studio.offers import view_of
from surefoot.suites.reading import Stage, Suite
from surefoot.suites.signing_in import signed_in

_REST = 4  # between pictures that nobody asked for, in multiples of the time that the last one took


class Player(Approver):
    def __init__(self, shared: StudioSetup, publish: Callable[[], None]) -> None:
        self._opener, self._publish = Opener(shared, self._notice, self), publish
        self.listing: Listing | None = None
        self.view: dict[str, Any] = {"picture": 0, "title": "", "url": "", "spots": [], "names": []}
        self.png = b""
        self.marks: dict[str, Mark] = {}  # by row
        self.running = ""  # the row
        self.reports: list[str] = []
        self.question: Question | None = None
        self.answers: SimpleQueue[bool] = SimpleQueue()
        self.granted: set[Sensitive] = set()
        self.just_allowed: frozenset[Sensitive] = frozenset()  # for the step that was added last
        self.is_stopped = False
        self._rows: Sequence[str] = ()  # for each instruction of the run
        self._nearest: list[str] = []
        self._doubts = Doubts()
        self._next_picture = 0.0

    @property
    def is_open(self) -> bool:
        return self._opener.live is not None

    @property
    def live(self) -> Live:
        if self._opener.live is None:
            raise UsageError("The app is not open; press Restart.")
        return self._opener.live

    def start(self, suite: Suite | None, options: Options) -> None:
        """With the sign-in of the `suite`."""
        self.running = "sign-in"
        try:
            signed_in(suite, options, self._opener)
        except BaseException:
            self.close()
            raise
        finally:
            self.running = ""
        self.marks = {"sign-in": {"verdict": "PASS"}}
        self.granted.clear()

    def close(self) -> None:
        self.marks, self.just_allowed, self._doubts = {}, frozenset(), Doubts()
        self._opener.closers.close()

    def perform(
        self, options: Options, stage: Stage, rows: Sequence[str]
    ) -> tuple[Result, list[Entry], Mark]:
        """`rows` has the row of each instruction, and then that of the criterion."""
        self._rows, self._nearest, self.running = rows, [], rows[0]
        self.marks = {row: mark for row, mark in self.marks.items() if row not in rows}
        try:
            result, entries = self.live.perform(options, stage)
        finally:
            self._rows, self.running = (), ""
        ending: Mark = {"problems": self.live.problems(entries), "nearest": self._nearest}
        if result.artifacts.report:
            self.reports.append(result.artifacts.report)
            ending["report"] = f"report/{len(self.reports) - 1}"
        self.marks = {row: mark for row, mark in self.marks.items() if row not in rows}
        for row, segment in zip(rows, result.segments, strict=False):
            self._mark(row, segment)
        at = result.failed_segment
        # The last instruction answers for the criterion too, but it is the criterion's row that is false.
        is_unmet = at == len(rows) - 2 and stage.criterion and result.reason is Reason.CRITERION_NOT_MET
        if is_unmet and result.steps and result.steps[-1].segment == at:
            self.marks[rows[-2]], at = {"verdict": "PASS"}, None
        row = rows[-1] if at is None else rows[at]
        mark = self.marks.get(row, {}) | {"verdict": result.verdict, "message": result.message} | ending
        self.marks[row] = mark
        with suppress(SurfaceError):
            self._doubts.review(result, entries, mark, self.live.look)
        return result, entries, mark

    def refresh(self, *, if_due: bool = False) -> None:
        if not self.is_open or (if_due and monotonic() < self._next_picture):
            return
        began = monotonic()
        with suppress(SurfaceError):  # a step that is run says what is wrong
            png, self.listing = self.live.screenshot(), self.live.look()
            self.view = view_of(self.listing) | {"picture": self.view["picture"] + (png != self.png)}
            self.png = png
        self._next_picture = monotonic() + _REST * (monotonic() - began)

    def asking_first(self, options: Options) -> Options:
        """For a step that is not in the test yet: only the command line's consent holds."""
        return replace(options, allow=self._opener.shared.settings.allow, words_consent=False)

    def ask(self, question: Question, watch: Callable[[], Answer | None]) -> Answer:
        self.answers, self.question = SimpleQueue(), question
        self._publish()
        is_allowed = not self.is_stopped and self.answers.get()
        self.question = None
        self.granted |= question.classes if is_allowed else set()
        self._publish()
        return Answer(yes=is_allowed)

    def _notice(self, event: Event) -> None:
        if isinstance(event, SegmentStarted | StepStarted) and self.is_stopped:
            raise UsageError("The run was stopped.")
        if isinstance(event, Stopped):
            self._nearest = event.nearest
        elif isinstance(event, SegmentStarted) and self._rows[1:]:
            self.running = self._rows[event.index]
            self.refresh(if_due=True)
            self._publish()
        elif isinstance(event, SegmentFinished) and self._rows:
            self._mark(self._rows[event.index], event.segment)

    def _mark(self, row: str, segment: Segment) -> None:
        """A row that stands for several steps shows the first of them that did not pass."""
        earlier = self.marks.get(row, {"verdict": Verdict.PASS})
        if earlier["verdict"] == Verdict.PASS:
            reading = [*earlier.get("reading", ()), *segment.reading]
            self.marks[row] = {"verdict": segment.verdict, "message": segment.message, "reading": reading}
