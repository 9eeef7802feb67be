"""Calls are served one at a time, on one thread. A run that asks a question waits here for a later call."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from surefoot.core.errors import UsageError
from surefoot.core.events import Event, MediaProgress, StepStarted
from surefoot.core.person import Answer, Need, Question
from surefoot.mcp_server.replies import of_question


@dataclass
class Call:
    work: Callable[[], Any] | Answer
    only_looks: bool = False  # then it leaves a waiting question open
    reply: Future[Any] = field(default_factory=Future)


class Desk:
    """Also the loop's Person and its listener."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[Call | None] = SimpleQueue()
        self._put_back: deque[Call | None] = deque()
        self._waiting: Future[Any] = Future()  # of the call that gets the run's next question or its result
        self.refused: Question | None = None  # the consent that the last run lacked

    def submit(self, call: Call) -> Future[Any]:
        self._calls.put(call)
        return call.reply

    def stop(self) -> None:
        self._calls.put(None)

    def serve(self) -> None:
        while call := self._put_back.popleft() if self._put_back else self._calls.get():
            if isinstance(call.work, Answer):
                _fail(call.reply, UsageError("No question is waiting; call verify or do."))
            elif not call.reply.cancelled():
                self._waiting, self.refused = call.reply, None
                _settle(call.work, lambda: self._waiting)

    def ask(self, question: Question, watch: Callable[[], Answer | None]) -> Answer:
        if question.need is Need.CONFIRM:
            self.refused = question
            return Answer()
        if self._waiting.cancelled():
            return Answer(quit=True)
        _settle(lambda: of_question(question), lambda: self._waiting)
        while (call := self._calls.get()) and (isinstance(call.work, Answer) or call.only_looks):
            if not isinstance(call.work, Answer):
                _settle(call.work, lambda: call.reply)
            elif problem := _misfit(call.work, question):
                _fail(call.reply, UsageError(problem))
            else:
                self._waiting = call.reply
                return call.work
        self._put_back.append(call)
        return Answer(quit=True)

    def notice(self, event: Event) -> None:
        """No more input is sent for a caller that has cancelled, or left."""
        if isinstance(event, StepStarted | MediaProgress) and self._waiting.cancelled():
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
