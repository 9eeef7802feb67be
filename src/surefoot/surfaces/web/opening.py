"""Getting a page to work on: the user's own, one in a running browser, or one in a browser that we start."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from surefoot.core.access import Access
from surefoot.core.deadline import Deadline
from surefoot.core.errors import SetupError, SurefootError, SurfaceError, UsageError
from surefoot.surfaces.web.addresses import to_url
from surefoot.surfaces.web.bridge import Bridge
from surefoot.surfaces.web.browsers import find_browser
from surefoot.surfaces.web.driver import running_playwright
from surefoot.surfaces.web.emulation import Emulation
from surefoot.surfaces.web.internals import DISABLED_FEATURES
from surefoot.surfaces.web.surface import WebSurface

if TYPE_CHECKING:
    from playwright.sync_api import Page, Playwright

T = TypeVar("T")

BROWSER_FLAGS = [
    # After a click, Chromium would hold the page's tasks back until it has drawn the next frame.
    f"--disable-features={','.join(DISABLED_FEATURES)},DeferRendererTasksAfterInput",
    # Playwright already turns off background networking, updates and sync. These stop what is left.
    "--disable-domain-reliability",
    "--no-pings",
    "--disable-smooth-scrolling",
    # Chrome's default, but not the headless shell's: a stuck frame must not stop the page around it.
    "--site-per-process",
]
_SECONDS_TO_CLOSE = 5.0


def open_web(
    url: str | None,
    *,
    page: Page | None = None,
    headed: bool = False,
    profile: Path | None = None,
    storage_state: Path | None = None,
    cdp: str | None = None,
    downloads: Path | None = None,
    emulation: Emulation | None = None,
    access: Access | None = None,
    deadline: Deadline,
) -> WebSurface:
    """A surface on `url`. With `page` or `cdp` and no URL, on the page that is already open."""
    _check_options(url, page, profile, storage_state, cdp)
    address = None if url is None else to_url(url)
    emulation = emulation or Emulation()
    with ExitStack() as cleanup:
        ours = page is None and not cdp
        if page is None:
            playwright = cleanup.enter_context(running_playwright(deadline.remaining + _SECONDS_TO_CLOSE))
            opener = _Opener(playwright, Bridge(playwright), cleanup, deadline)
            if cdp:
                page = opener.attach(cdp, bool(address))
            else:
                page = opener.launch(headed, profile, storage_state, emulation)
        if not ours and emulation != Emulation():
            bridge, undo = Bridge(page), ExitStack()
            cleanup.callback(bridge.attempt, undo.close, _SECONDS_TO_CLOSE)
            bridge.call(partial(emulation.impose, page, undo), deadline)
        surface = WebSurface(
            page, ours=ours, downloads=downloads, access=access or Access(), cleanup=cleanup.pop_all()
        )
    with ExitStack() as on_failure:
        on_failure.callback(surface.close)
        surface.start(address, deadline, headed=headed)
        on_failure.pop_all()
    return surface


def launch_options(*, headed: bool, with_profile: bool = False) -> dict[str, Any]:
    if headed and sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        raise SetupError("There is no display to show a browser on; set DISPLAY, or run it headless.")
    program = find_browser(headless=not (headed or with_profile))
    return {"executable_path": program, "headless": not headed, "args": BROWSER_FLAGS, "handle_sigint": False}


def sandboxed(launch: Callable[..., T], options: dict[str, Any]) -> T:
    """Starts the browser in its sandbox, unless that cannot run: as root, or where namespaces are denied."""
    from playwright.sync_api import Error

    if sys.platform != "linux" or os.geteuid() != 0:
        try:
            return launch(**options, chromium_sandbox=True)
        except Error as error:
            if not re.search("sandbox|namespace", str(error), re.IGNORECASE):
                raise
    return launch(**options)


def cdp_endpoint(address: str) -> str:
    """From a URL, a host and port, or a port."""
    return address if "://" in address else f"http://{'127.0.0.1:' if address.isdigit() else ''}{address}"


def _check_options(
    url: str | None, page: Page | None, profile: Path | None, storage_state: Path | None, cdp: str | None
) -> None:
    from playwright.sync_api import Page

    options = {"page": page, "--profile": profile, "--storage-state": storage_state, "--cdp": cdp}
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        raise UsageError(f"{given[0]} and {given[1]} each say which browser session to use; give only one.")
    if url is None and page is None and not cdp:
        raise UsageError("There is no page to open; give a URL.")
    if page is not None and not isinstance(page, Page):
        raise UsageError("`page` must be a Page of Playwright's synchronous API.")
    if page is not None and page.is_closed():
        raise SurfaceError("The page is closed; pass one that is open.")
    if storage_state and not storage_state.is_file():
        raise UsageError(f"There is no storage state at {storage_state}; give a file that Playwright saved.")


class _Opener:
    def __init__(
        self, playwright: Playwright, bridge: Bridge, cleanup: ExitStack, deadline: Deadline
    ) -> None:
        self._chromium = playwright.chromium
        self._bridge = bridge
        self._cleanup = cleanup
        self._deadline = deadline

    def attach(self, address: str, new_tab: bool) -> Page:
        browser = self._call(
            lambda: self._chromium.connect_over_cdp(cdp_endpoint(address), timeout=15_000),
            lambda _: SurfaceError(
                f"No browser answers at {address}; start one with --remote-debugging-port."
            ),
        )
        self._at_close(browser.close)  # Only disconnects.
        context = browser.contexts[0]
        if context.pages and not new_tab:
            return context.pages[-1]
        page = self._call(context.new_page, _cannot_start)
        self._at_close(page.close)
        return page

    def launch(
        self, headed: bool, profile: Path | None, storage_state: Path | None, emulation: Emulation
    ) -> Page:
        options = launch_options(headed=headed, with_profile=profile is not None)
        window = emulation.context_options(headed=headed)
        if profile:
            return self._launch_profile(profile, options | window)
        browser = self._call(lambda: sandboxed(self._chromium.launch, options), _cannot_start)
        self._at_close(browser.close)
        bad_state = UsageError(f"{storage_state} is not a storage state; give a file that Playwright saved.")
        context = self._call(
            lambda: browser.new_context(**window, storage_state=storage_state),
            lambda cause: bad_state if storage_state else _cannot_start(cause),
        )
        return self._call(context.new_page, _cannot_start)

    def _launch_profile(self, profile: Path, options: dict[str, Any]) -> Page:
        try:
            profile.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise UsageError(
                f"Cannot keep a profile in {profile} ({error.strerror}); give a folder."
            ) from None
        busy = UsageError(f"The profile {profile} is in use; close the browser that has it, or give another.")
        context = self._call(
            lambda: sandboxed(partial(self._chromium.launch_persistent_context, profile), options),
            lambda cause: (
                busy if re.search("Singleton|in use|existing browser", cause) else _cannot_start(cause)
            ),
        )
        self._at_close(context.close)
        return context.pages[0] if context.pages else self._call(context.new_page, _cannot_start)

    def _at_close(self, close: Callable[[], None]) -> None:
        self._cleanup.callback(self._bridge.attempt, close, _SECONDS_TO_CLOSE)

    def _call(self, function: Callable[[], T], failure: Callable[[str], SurefootError]) -> T:
        from playwright.sync_api import Error

        try:
            return self._bridge.call(function, self._deadline)
        except (Error, OSError, ValueError, TypeError, AttributeError) as error:
            raise failure(str(error)) from None


def _cannot_start(cause: str) -> SurefootError:
    reason = cause.partition("\n")[0].partition(": ")[2] or "it exited"
    return SetupError(
        f"The browser did not start ({reason}); set SUREFOOT_BROWSER to a working Chrome or Edge."
    )
