"""The background process of a kept session: it serves commands until it is closed or left idle."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread
from time import monotonic
from traceback import format_exception
from typing import Any

from surefoot.api.options import Options
from surefoot.api.preloading import preloading
from surefoot.core.errors import SurefootError, SurfaceError, UsageError, internal_fault, is_debugging
from surefoot.core.task import Input
from surefoot.kept.calls import Call, CallQueue
from surefoot.kept.channel import Channel, Listener, Place
from surefoot.kept.replies import Reply
from surefoot.kept.session import KeptSession

Answer = dict[str, Any]

_MOST_LINES = 200
_GLANCE, _HEARTBEAT, _PATIENCE = 0.02, 1.0, 30.0  # seconds
_ENDED = "The session ended before this command was done; start anew with `surefoot open`."


class Host:
    def __init__(self, name: str, options: Options, notes: Sequence[str], idle_seconds: float) -> None:
        self._name, self._options, self._notes, self._idle_seconds = name, options, notes, idle_seconds
        self._calls = CallQueue()
        self._closed: Future[Answer] = Future()
        self._threads: list[Thread] = []
        self._last_lines: list[Channel] = []  # they close with the process, which tells that it has exited

    def run(self, announce: Callable[[Answer], None]) -> None:
        """`announce` gets the answer to `open`, and raises OSError if nobody waits for it any more."""
        try:
            listener = Listener(Place(self._name))
        except SurefootError as error:
            return announce(_failure(error))
        try:
            Thread(target=self._accept, args=(listener,), daemon=True).start()
            self._serve(listener, announce)
        finally:
            listener.withdraw()
            self._closed.set_result({"is_last": True})
            for thread in list(self._threads):
                thread.join(_HEARTBEAT)
        return None

    def _serve(self, listener: Listener, announce: Callable[[Answer], None]) -> None:
        is_open = False
        try:
            with KeptSession(self._options, self._notes, listener=self._calls.notice) as self._session:
                # The loop is loaded as for a first step while the app starts, so that no `do` waits for it.
                with preloading(replace(self._options, goal='click "OK"')):
                    self._session.open()
                lines, is_open = self._session.changes(), True
                announce({"lines": [*self._session.problems(), *lines]})
                self._calls.serve(lambda idle: idle < self._idle_seconds and listener.can_be_found)
        except Exception as error:  # noqa: BLE001 - the command that waits reports it
            if not is_open:
                announce(_failure(error))

    def _accept(self, listener: Listener) -> None:
        while not self._closed.done():
            with suppress(OSError):
                thread = Thread(target=self._converse, args=(listener, listener.accept()), daemon=True)
                thread.start()
                self._threads = [*(each for each in self._threads if each.is_alive()), thread]

    def _converse(self, listener: Listener, caller: object) -> None:
        with suppress(OSError, EOFError, ValueError):
            channel = listener.admit(caller)
            answer: Answer = {}
            try:
                answer = self._answer(channel.receive(_PATIENCE), channel)
                channel.send(answer)
            finally:
                if answer.get("is_last"):
                    self._last_lines.append(channel)
                else:
                    channel.close()

    def _answer(self, request: dict[str, Any], channel: Channel) -> Answer:
        is_closing = request["command"] == "close"
        if is_closing:
            self._calls.stop()
        reply = self._closed if is_closing else self._calls.submit(Call(partial(self._work, **request)))
        try:
            self._await(channel, reply, self._closed)
            answer = reply.result(0)
        except (CancelledError, TimeoutError):
            return {"error": _ENDED}
        finally:
            if not is_closing:
                reply.cancel()  # no more input is sent for a command that was interrupted
        if answer.get("is_last"):
            self._await(channel, self._closed)
        return answer

    def _await(self, channel: Channel, *replies: Future[Answer]) -> None:
        beat = monotonic()
        while not any(each.done() for each in replies):
            wait(replies, _GLANCE, "FIRST_COMPLETED")
            if not any(each.done() for each in replies) and channel.has_news(1e-6):
                raise EOFError
            if monotonic() - beat > _HEARTBEAT:
                channel.send(None)
                beat = monotonic()

    def _work(self, command: str, **arguments: Any) -> Answer:
        try:
            if (work := _COMMANDS.get(command)) is None:
                raise UsageError("The session was started by another version of Surefoot; open it again.")
            return work(self._session, **arguments)
        except Exception as error:  # noqa: BLE001 - the command that waits reports it
            if isinstance(error, SurfaceError) and not self._session.is_alive():
                self._calls.stop()
                ended = "The session has ended; start anew with `surefoot open`."
                return {"error": f"{error} {ended}", "is_last": True}
            return _failure(error)


def _failure(error: Exception) -> Answer:
    if isinstance(error, SurefootError):
        return {"error": str(error)}
    return {"error": "".join(format_exception(error)) if is_debugging() else internal_fault(error)}


def _running(call: Callable[..., Reply]) -> Callable[..., Answer]:
    def run(session: KeptSession, given: dict[str, Any], as_json: bool, inputs: Any = ()) -> Answer:
        reply = call(session, [Input(**each) for each in inputs], **given)
        if not as_json:
            return {"verdict": reply.result.verdict, "lines": reply.lines()}
        data = {**reply.result.to_dict(), "changed": reply.changed, "problems": reply.problems}
        return {"verdict": reply.result.verdict, "data": data}

    return run


def _inspect(session: KeptSession, containing: str, start: int, as_json: bool) -> Answer:
    if as_json:
        return {"data": session.look().to_dict()}
    listing, lines, more = session.inspect(containing, start, _MOST_LINES)
    if more:
        lines.append(f"({more} more lines; give --start {start + _MOST_LINES}, or --containing)")
    lines = (lines or ["(no line has that)"]) if containing else [listing.heading, *lines]
    return {"lines": [*session.problems(), *lines, *listing.gaps]}


def _explain(session: KeptSession, given: dict[str, Any], inputs: Any) -> Answer:
    return {"data": session.explain([Input(**each) for each in inputs], **given).to_dict()}


def _save(session: KeptSession, file: str, name: str | None) -> Answer:
    saved = session.save(Path(file), name)
    return {
        "lines": [f'Saved the test "{saved.name}" in {file}, with {len(saved.steps)} steps.', *saved.notes]
    }


_COMMANDS: dict[str, Callable[..., Answer]] = {
    "do": _running(KeptSession.do),
    "check": _running(KeptSession.check),
    "inspect": _inspect,
    "explain": _explain,
    "save": _save,
}
