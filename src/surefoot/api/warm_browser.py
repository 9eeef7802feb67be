"""One browser that stays open, and a fresh context in it for each test or task."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from surefoot.api.options import Options
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SurfaceError, UsageError
from surefoot.surfaces.web.bridge import Bridge
from surefoot.surfaces.web.driver import running_playwright
from surefoot.surfaces.web.emulation import Emulation
from surefoot.surfaces.web.opening import cdp_endpoint, launch_options, sandboxed

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, StorageState

T = TypeVar("T")

_SECONDS_TO_START = 120.0
_SECONDS_TO_CLOSE = 5.0


class WarmBrowser:
    """Started at the first `page`, and again if it has died. `server` is a Playwright server's address."""

    def __init__(self, options: Options, server: str | None = None) -> None:
        if options.profile:
            raise UsageError("Each test has a fresh context, so --profile has no use; give --storage-state.")
        if options.cdp and server:
            raise UsageError("--cdp and --connect each say which browser to use; give only one.")
        self._options = options
        self._server = server
        self._closers = ExitStack()
        self._running: tuple[Browser, Bridge] | None = None

    @contextmanager
    def page(self, state: StorageState | None = None, options: Options | None = None) -> Iterator[Page]:
        """In a context that holds nothing but `state`, or what --storage-state gives.

        `options` are those of the session that will use it, where its viewport or locale may be its own.
        """
        browser, bridge = self._start()
        headed, stored = self._options.headed, state or self._options.storage_state
        window = emulation_of(options or self._options).context_options(headed=headed)
        context = _ask(
            bridge,
            lambda: browser.new_context(**window, storage_state=stored),
            "No browser context could be made",
            "check that --storage-state, if given, is a file that Playwright saved",
        )
        try:
            yield _ask(bridge, context.new_page, "No tab could be opened", "run it again")
        finally:
            if self._running and self._running[0] is browser:
                bridge.attempt(context.close, _SECONDS_TO_CLOSE)

    def state_of(self, page: Page) -> StorageState:
        """Cookies, local storage and IndexedDB."""
        return _ask(
            self._start()[1],
            lambda: page.context.storage_state(indexed_db=True),
            "The sign-in could not be read from the browser",
            "run it again",
        )

    def close(self) -> None:
        self._running = None
        self._closers.close()

    def _start(self) -> tuple[Browser, Bridge]:
        if self._running is None or not self._running[0].is_connected():
            self.close()
            playwright = self._closers.enter_context(running_playwright())
            chromium, bridge, headed = playwright.chromium, Bridge(playwright), self._options.headed
            if server := self._server:
                cure = "start one of this Playwright's version with `playwright run-server`"
                browser = _ask(bridge, lambda: chromium.connect(server), "No Playwright server answers", cure)
            elif cdp := self._options.cdp:
                endpoint = cdp_endpoint(cdp)
                cure = "start one with --remote-debugging-port"
                browser = _ask(
                    bridge, lambda: chromium.connect_over_cdp(endpoint), "No browser answers", cure
                )
            else:
                options, cure = launch_options(headed=headed), "run `surefoot doctor`"
                browser = _ask(
                    bridge, lambda: sandboxed(chromium.launch, options), "The browser did not start", cure
                )
            self._closers.callback(bridge.attempt, browser.close, _SECONDS_TO_CLOSE)
            self._running = browser, bridge
        return self._running


def emulation_of(options: Options) -> Emulation:
    return Emulation(options.viewport, options.locale, options.ignore_https_errors)


def on_page(options: Options, page: Page) -> Options:
    """These options, for a page that is open already."""
    return replace(options, page=page, cdp=None, profile=None, storage_state=None)


def _ask(bridge: Bridge, function: Callable[[], T], problem: str, cure: str) -> T:
    """Playwright's own message is left out: it repeats addresses, which may hold a token."""
    from playwright.sync_api import Error

    try:
        return bridge.call(function, Deadline(_SECONDS_TO_START))
    except (Error, OutOfTime, OSError, ValueError, TypeError, AttributeError):
        raise SurfaceError(f"{problem}; {cure}.") from None
