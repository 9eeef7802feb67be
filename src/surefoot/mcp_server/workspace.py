"""The session that stays open between calls, and what a caller may and may not choose for it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from surefoot.api.options import Options
from surefoot.api.settings import read_options
from surefoot.api.warm_browser import WarmBrowser, on_page
from surefoot.core.errors import SurfaceError, UsageError
from surefoot.core.task import Sensitive
from surefoot.kept.calls import CallQueue
from surefoot.kept.session import KeptSession
from surefoot.mcp_server.files import NoLocalFiles, check_address, place_for_suite, spare_folder
from surefoot.records.folder import run_name
from surefoot.surfaces.web.addresses import site_of, to_url

if TYPE_CHECKING:
    from surefoot.kept.saving import Saved

_NO_TARGET: dict[str, Any] = {"url": None, "device": None, "app": (), "window": (), "screen": None}


class Workspace:
    def __init__(
        self, options: Options, notes: Sequence[str], calls: CallQueue, *, allow_files: bool = False
    ) -> None:
        self.options = options
        self._allow_files = allow_files
        self._notes = notes
        self._calls = calls
        # A profile or a running browser is the user's own session, which no fresh context would have.
        self._browser = None if options.profile or options.cdp else WarmBrowser(options)
        self._closers = ExitStack()
        self._session: KeptSession | None = None
        self._target: dict[str, Any] = {}
        self._numbers = count(1)

    @contextmanager
    def session(self, target: Mapping[str, str | None], *, afresh: bool = False) -> Iterator[KeptSession]:
        """The open one, unless the call names another target. With none named, the last or the server's."""
        named = read_options(target)
        if self._session is None or afresh or named not in ({}, self._target):
            options = self._options_for(named or self._target)
            self.end_session()
            self._session, self._target = self._open(options), named or self._target
        try:
            yield self._session
        except SurfaceError:
            if not self._session.is_alive():
                self.end_session()
            raise

    def save(self, file: str, name: str | None) -> Saved:
        if self._session is None:
            raise UsageError("Nothing is open, so there is nothing to save; call open and do first.")
        return self._session.save(place_for_suite(file, self._spare_folder or Path.cwd()), name)

    @cached_property
    def _spare_folder(self) -> Path | None:
        return spare_folder()

    def close(self) -> None:
        self.end_session()
        if self._browser:
            self._browser.close()

    def _options_for(self, target: Mapping[str, Any]) -> Options:
        options = self.options
        if len(target.keys() - {"app_id"}) > 1:
            raise UsageError("Give only one of url, device and window.")
        for name in () if self._allow_files else ("url", "app_id"):
            if target.get(name, getattr(options, name)) != getattr(options, name):
                check_address(target[name])
        if target.keys() - {"app_id"}:
            options = replace(options, **_NO_TARGET)
        options = replace(options, **target)
        if self._is_another_site(options.url):
            options = replace(options, inputs=(), header=())  # they were given for the server's own site
        if (options.device, options.app_id) != (self.options.device, self.options.app_id):
            options = replace(options, clear_state=False)  # it was given for the server's own app
        if options.device or options.window:
            return replace(options, cdp=None)
        if not (options.url or options.cdp or options.app or options.screen):
            raise UsageError("Nothing is open yet; give url, device or window.")
        return options

    def _is_another_site(self, url: str | None) -> bool:
        own = self.options
        if not (url and own.url) or own.yes or Sensitive.OFFSITE in own.allow:
            return False
        return site_of(to_url(url)) != site_of(to_url(own.url))

    def _open(self, options: Options) -> KeptSession:
        if options.output:
            options = replace(options, output=options.output / f"session-{next(self._numbers)}")
        elif self._spare_folder:
            options = replace(options, output=self._spare_folder / "runs" / run_name())
        with ExitStack() as closers:
            if options.url and self._browser:
                options = on_page(options, closers.enter_context(self._browser.page()))
            session = KeptSession(
                options,
                self._notes,
                with_reports=True,
                listener=self._calls.notice,
                person=self._calls,
                layers=() if self._allow_files else (NoLocalFiles(self.options.inputs),),
            )
            closers.enter_context(session).open()
            self._closers = closers.pop_all()
        return session

    def end_session(self) -> None:
        self._session = None
        self._closers.close()
