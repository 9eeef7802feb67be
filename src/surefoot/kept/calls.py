"""Calls are served one at a time, on one thread. A run that asks a question waits here for a later call."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from surefoot.core.errors import UsageError
from surefoot.core.events import Event, MediaProgress, StepFinished, StepStarted
from surefoot.core.person import Answer, Need, Question

_TICK_SECONDS = 1.0


@dataclass
class Call:
    work: Callable[[], Any] | Answer
    only_looks: bool = False  # then it leaves a waiting question open
    on_step: Callable[[str], object] = lambda summary: None
    reply: Future[Any] = field(default_factory=Future)  # gets the work's outcome, or a Question


class CallQueue:
    """Also the loop's Person and its listener."""

    def __init__(self) -> None:
        self._queued: SimpleQueue[Call | None] = SimpleQueue()
        self._put_back: deque[Call | None] = deque()
        self._waiting = Call(Answer())  # the call that gets the run's next question or its result
        self._is_stopped = False
        self.refused: Question | None = None  # the consent that the last run lacked

    def submit(self, call: Call) -> Future[Any]:
        self._queued.put(call)
        return call.reply

    def stop(self) -> None:
        """A run that is under way sends no more input, and the calls behind it are not served."""
        self._is_stopped = True
        self._queued.put(None)

    def serve(self, waits_on: Callable[[float], bool] = lambda idle: True) -> None:
        """Until it is stopped, or `waits_on` says no. That is told the seconds since the last call."""
        while not self._is_stopped and (call := self._next(waits_on)):
            if isinstance(call.work, Answer):
                _fail(call.reply, UsageError("No question is waiting; call verify or do."))
            elif not call.reply.cancelled():
                self._waiting, self.refused = call, None
                _settle(call.work, lambda: self._waiting.reply)

    def _next(self, waits_on: Callable[[float], bool]) -> Call | None:
        if self._put_back:
            return self._put_back.popleft()
        since = monotonic()
        while True:
            with suppress(Empty):
                return self._queued.get(timeout=_TICK_SECONDS)
            if not waits_on(monotonic() - since):
                return None

    def ask(self, question: Question, watch: Callable[[], Answer | None]) -> Answer:
        if question.need is Need.CONFIRM:
            self.refused = question
            return Answer()
        if self._waiting.reply.cancelled():
            return Answer(quit=True)
        _settle(lambda: question, lambda: self._waiting.reply)
        while (call := self._queued.get()) and (isinstance(call.work, Answer) or call.only_looks):
            if not isinstance(call.work, Answer):
                _settle(call.work, lambda: call.reply)
            elif problem := _misfit(call.work, question):
                _fail(call.reply, UsageError(problem))
            else:
                self._waiting = call
                return call.work
        self._put_back.append(call)
        return Answer(quit=True)

    def notice(self, event: Event) -> None:
        """No more input is sent for a caller that has cancelled, or left."""
        if isinstance(event, StepFinished):
            self._waiting.on_step(event.summary)
        is_unwanted = self._is_stopped or self._waiting.reply.cancelled()
        if isinstance(event, StepStarted | MediaProgress) and is_unwanted:
            raise UsageError("The caller cancelled the run.")


def _misfit(answer: Answer, question: Question) -> str | None:
    if answer.quit or question.need is Need.SIGN_IN:
        return None
    if not (answer.picked or answer.text):
        return "Give pick, text or give_up."
    if not all(0 <= at < len(question.options) for at in answer.picked):
        return f"There are {len(question.options)} options, numbered from 1; pick among them, or give text."
    return "Pick one option." if question.need is Need.PICK and len(answer.picked) > 1 else None


def _settle(work: Callable[[], Any], reply: Callable[[], Future[Any]]) -> None:
    """`reply` is asked for afterwards: by then, another call may be the one that waits."""
    try:
        outcome = work()
    except Exception as error:  # noqa: BLE001 - raised again in the call that waits
        _fail(reply(), error)
    else:
        with suppress(InvalidStateError):
            reply().set_result(outcome)


def _fail(reply: Future[Any], error: Exception) -> None:
    with suppress(InvalidStateError):
        reply.set_exception(error)
