"""The app, opened as a suite's test would find it, in a kept session that runs steps as that test does."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from surefoot.api.options import Options
from surefoot.api.warm_browser import on_page
from surefoot.core.action import Action, Direction, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.core.events import Listener
from surefoot.core.person import Person
from surefoot.core.result import Result
from surefoot.core.screen import Element
from surefoot.kept.journal import Entry
from surefoot.kept.session import KeptSession
from surefoot.suites.layers import staged
from surefoot.suites.reading import Stage
from surefoot.suites.resources import Resources, SharedSetup
from surefoot.suites.session import CheckedSession
from surefoot.suites.verdicts import NotPassed


class _Session(CheckedSession):
    def move(self, action: Action) -> None:
        """Outside any run, so that it has no verdict and leaves no trace."""
        deadline = Deadline(self._options.max_seconds)
        with self._plain_errors(), suppress(Obstructed):
            self._open(deadline).act(action, deadline)
            self._open(deadline).settle(deadline)


class Live(KeptSession):
    """Each call brings its own inputs and consent, since the test may have been edited since the last."""

    _kind_of_session = _Session
    _session: _Session

    def start(self) -> CheckedSession:
        self._results: list[Result] = []
        self._session.on_run = lambda result, stage: self._results.append(result)
        return self._session.open()

    @property
    def kept(self) -> dict[str, str]:
        return self._session.kept

    def redact(self, text: str) -> str:
        return self._session.redactor.text(text)

    def by_name(self, text: str) -> str:
        return self._journal.by_name(text)

    def scroll(self, direction: Direction, x: float, y: float) -> None:
        """The innermost pane at that place on the picture that goes further, or else any that does."""
        screen, more = self._session.look(), "more_below" if direction == "down" else "more_above"

        def rank(pane: Element) -> tuple[bool, float]:
            left, top, width, height = screen.spot(pane) or (0, 0, 1, 1)
            return not (0 <= x - left <= width and 0 <= y - top <= height), width * height

        pane = min(
            (each for each in screen.panes if each.in_sight and more in each.states), key=rank, default=None
        )
        if pane or not screen.url:  # a phone or a desktop may not tell whether there is more
            self._session.move(Action(Verb.SCROLL, pane, direction=direction))

    def perform(self, options: Options, stage: Stage) -> tuple[Result, list[Entry]]:
        self._results = []
        self._journal.close_run(None, (), None, (), ())  # the sign-in's steps are not this call's
        with suppress(NotPassed):
            self._session.perform(staged(options, stage, None), stage)
        return self._results[-1], self._journal.close_run(None, (), None, options.inputs, ())


class StudioSetup(SharedSetup):
    """With Studio's command line in place of pytest's. It neither replays nor writes recordings."""

    def __init__(self, settings: Options, flags: Mapping[str, Any]) -> None:
        self.settings, self.flags, self.records, self._server = settings, dict(flags), False, None
        self.sign_ins = {}


class Opener(Resources):
    """Opens the sessions that a suite's sign-in asks for. The last of them is the test's."""

    live: Live | None = None

    def __init__(self, shared: StudioSetup, listener: Listener, person: Person) -> None:
        super().__init__(shared, None)  # type: ignore[arg-type]
        self._listener, self._person = listener, person

    def open(self, options: Options) -> CheckedSession:
        is_web = options.url or options.page
        options = (
            on_page(options, options.page or self.page(options)) if is_web else replace(options, cdp=None)
        )
        live = self.closers.enter_context(Live(options, listener=self._listener, person=self._person))
        session, self.live = live.start(), live
        self.closers.callback(setattr, self, "live", None)
        return session
