"""The session that stays open between calls, and what a caller may and may not choose for it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import count
from typing import Any

from surefoot.api.options import Options
from surefoot.api.session import Session
from surefoot.api.settings import read_options
from surefoot.api.warm_browser import WarmBrowser, on_page
from surefoot.core.errors import SurfaceError, UsageError
from surefoot.mcp_server.desk import Desk

_NO_TARGET: dict[str, Any] = {"url": None, "device": None, "app": (), "window": (), "screen": None}


class Workspace:
    def __init__(self, options: Options, notes: Sequence[str], desk: Desk) -> None:
        self._options = replace(options, words_consent=False)
        self._notes = notes
        self._desk = desk
        # A profile or a running browser is the user's own session, which no fresh context would have.
        self._browser = None if options.profile or options.cdp else WarmBrowser(options)
        self._closers = ExitStack()
        self._session: Session | None = None
        self._target: dict[str, Any] = {}
        self._numbers = count(1)

    @contextmanager
    def session(self, target: Mapping[str, str | None], *, afresh: bool = False) -> Iterator[Session]:
        """The open one, unless the call names another target. With none named, the last or the server's."""
        named = read_options(target)
        if self._session is None or afresh or named not in ({}, self._target):
            options = self._options_for(named or self._target)
            self._end_session()
            self._session, self._target = self._open(options), named or self._target
        try:
            yield self._session
        except SurfaceError:
            self._end_session()
            raise

    def close(self) -> None:
        self._end_session()
        if self._browser:
            self._browser.close()

    def _options_for(self, target: Mapping[str, Any]) -> Options:
        options = self._options
        if len(target.keys() - {"app_id"}) > 1:
            raise UsageError("Give only one of url, device and window.")
        if target.keys() - {"app_id"}:
            options = replace(options, **_NO_TARGET)
        options = replace(options, **target)
        if (options.device, options.app_id) != (self._options.device, self._options.app_id):
            options = replace(options, clear_state=False)  # it was given for the server's own app
        if options.device or options.window:
            return replace(options, cdp=None)
        if not (options.url or options.cdp or options.app or options.screen):
            raise UsageError("Nothing is open yet; give url, device or window.")
        return options

    def _open(self, options: Options) -> Session:
        if options.output:
            options = replace(options, output=options.output / f"session-{next(self._numbers)}")
        with ExitStack() as closers:
            if options.url and self._browser:
                options = on_page(options, closers.enter_context(self._browser.page()))
            session = Session(
                options, self._notes, one_shot=True, listener=self._desk.notice, person=self._desk
            )
            closers.enter_context(session).open()
            self._closers = closers.pop_all()
        return session

    def _end_session(self) -> None:
        self._session = None
        self._closers.close()
