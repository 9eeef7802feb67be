"""Playwright's synchronous calls, made side by side and given up on in time.

`evaluate` and the mouse have no timeout, and block for as long as a script spins or a dialog is open. So
each call runs in its own greenlet, as Playwright runs event handlers, while the caller waits on the loop.
"""

from __future__ import annotations

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from greenlet import greenlet

from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SurfaceError
from surefoot.surfaces.web import internals

if TYPE_CHECKING:
    from playwright.sync_api import Page, Playwright

T = TypeVar("T")


class Interrupted(Exception):
    """Something happened that the waiting call may never get past, such as a dialog."""


class _Waiting(threading.local):
    depth = 0
    is_cancelled = False  # by a Ctrl-C that has yet to be raised
    interrupt: KeyboardInterrupt | None = None


_waiting = _Waiting()


def in_our_call() -> bool:
    """False while events are being delivered for the sake of the user's own Playwright call."""
    return _waiting.depth > 0


class Call(Generic[T]):
    def __init__(self, function: Callable[[], T], on_done: Callable[[], None]) -> None:
        self.done = False
        self.error: Exception | None = None
        self._function = function
        self._on_done = on_done

    def run(self) -> None:
        try:
            self._value = self._function()
        except Exception as error:  # noqa: BLE001 - raised again by result()
            self.error = error
        self.done = True
        self._on_done()

    def result(self) -> T:
        if self.error:
            raise self.error
        return self._value


class Bridge:
    def __init__(self, owner: Page | Playwright) -> None:
        self._loop = internals.event_loop(owner)
        self._run_loop_until = internals.loop_runner(owner)
        self._news = asyncio.Event()
        self.interrupted: Callable[[], bool] = lambda: False

    def notify(self) -> None:
        """Have the waiting caller look at its condition again."""
        self._news.set()

    def start(self, function: Callable[[], T], delay: float = 0) -> Call[T]:
        call = Call(function, self.notify)
        schedule = partial(self._loop.call_later, delay) if delay else self._loop.call_soon
        schedule(lambda: greenlet(call.run).switch())
        return call

    def wait(self, condition: Callable[[], object], seconds: float) -> bool:
        """Deliver events until the condition holds or the time is up."""
        from playwright.sync_api import Error

        async def until() -> bool:
            try:
                async with asyncio.timeout(seconds):
                    while not (_waiting.is_cancelled or condition()):
                        self._news.clear()
                        await self._news.wait()
            except TimeoutError:
                return False
            return True

        _waiting.depth += 1
        try:
            with self._holding_ctrl_c():
                return bool(self._run_loop_until(until()))
        except Error:
            raise SurfaceError("Playwright's driver ended during the run; run it again.") from None
        except KeyboardInterrupt as interrupt:
            # One that lands in a task leaves the loop, and comes again when that task's result is read.
            if interrupt is _waiting.interrupt:
                return self.wait(condition, seconds)
            _waiting.interrupt = interrupt
            raise
        finally:
            _waiting.depth -= 1

    @contextmanager
    def _holding_ctrl_c(self) -> Iterator[None]:
        """Playwright would log an interrupt that lands in a listener, so it is raised after the wait."""
        is_main = threading.current_thread() is threading.main_thread()
        if not (is_main and signal.getsignal(signal.SIGINT) is signal.default_int_handler):
            yield
            return

        def hold(*_: object) -> None:
            signal.signal(signal.SIGINT, signal.default_int_handler)  # A second one is not held.
            _waiting.is_cancelled = True
            self._loop.call_soon_threadsafe(self.notify)

        signal.signal(signal.SIGINT, hold)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            if _waiting.is_cancelled:
                _waiting.is_cancelled = False
                raise KeyboardInterrupt

    def finish(self, calls: Sequence[Call[Any]], deadline: Deadline, patience: float = float("inf")) -> None:
        """Wait for the calls. Some may be unfinished when the patience runs out."""

        def finished() -> bool:
            return all(call.done for call in calls)

        self.wait(lambda: finished() or self.interrupted(), deadline.cap(patience))
        if finished():
            return
        if self.interrupted():
            raise Interrupted
        if not deadline.remaining:
            raise OutOfTime

    def call(self, function: Callable[[], T], deadline: Deadline) -> T:
        deadline.cap(0)  # With no time left, nothing is sent.
        call = self.start(function)
        while not call.done:
            self.finish([call], deadline)
        return call.result()

    def attempt(self, function: Callable[[], object], seconds: float) -> None:
        """For cleaning up, where neither a failure nor a hang may stop the rest."""
        if self._loop.is_closed():
            return
        call = self.start(function)
        with suppress(SurfaceError):
            self.wait(lambda: call.done, seconds)
