"""What the tests of one process share, and what each of them holds while it runs."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from surefoot.api.options import Options, flag
from surefoot.api.settings import read_options, resolve
from surefoot.api.warm_browser import WarmBrowser, on_page
from surefoot.core.errors import SetupError
from surefoot.suites.session import CheckedSession, Run
from surefoot.suites.settings import given_options, given_retries

if TYPE_CHECKING:
    from playwright.sync_api import Page, StorageState

    from surefoot.suites.reading import Suite
    from surefoot.suites.signing_in import Kept

DEFAULTS = {"expect_seconds": 5.0}


class SharedSetup:
    def __init__(self, config: pytest.Config) -> None:
        self.given = given_options(config)
        self.flags = read_options(self.given, flag)
        self.settings, self.notes = resolve(self.given, flag, DEFAULTS)
        self.retries = given_retries(config)
        self.records = not config.getoption("surefoot_no_recordings")
        self.sign_ins: dict[Path, Kept] = {}
        self.suites: dict[Path, Suite] = {}  # those that Python tests have opened
        self._server = config.getoption("surefoot_connect") or os.environ.get("SUREFOOT_CONNECT")

    @cached_property
    def browser(self) -> WarmBrowser:
        return WarmBrowser(self.settings, self._server)

    def close(self) -> None:
        if "browser" in vars(self):
            self.browser.close()


@dataclass(repr=False)
class Resources:
    """One test's pages, devices and sessions, all given up when it ends, and its results."""

    shared: SharedSetup
    request: pytest.FixtureRequest
    runs: list[Run] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # of the attempts that were followed by another
    closers: ExitStack = field(default_factory=ExitStack)
    _sessions: int = 0

    @contextmanager
    def into(self, closers: ExitStack) -> Iterator[None]:
        """What is opened within is given up by these `closers`."""
        lasting, self.closers = self.closers, closers
        try:
            yield
        finally:
            self.closers = lasting

    @contextmanager
    def briefly(self) -> Iterator[None]:
        """What is opened within is given up at its end."""
        with ExitStack() as closers, self.into(closers):
            yield

    def note_failure(self, error: Exception) -> None:
        """An attempt is over, and another follows."""
        self.failures.append(str(error).partition("\n")[0])

    def page(self, options: Options, state: StorageState | None = None) -> Page:
        return self.closers.enter_context(self.shared.browser.page(state, options))

    def open(self, options: Options) -> CheckedSession:
        """A web target that has no page gets one in a fresh context."""
        if options.url or options.page:
            options = on_page(options, options.page or self.page(options))
        elif options.device or options.app or options.window:
            options = replace(options, cdp=None)
            # All the apps of a desktop share one pointer and one keyboard.
            self.closers.enter_context(_turn_at(options.device or f"desktop {os.getenv('DISPLAY')}"))
        self._sessions += 1
        if options.output and options.output == self.shared.settings.output:
            test = hashlib.sha256(self.request.node.nodeid.encode()).hexdigest()[:12]
            options = replace(options, output=options.output / f"{test}-{self._sessions}")
        session = self.closers.enter_context(CheckedSession(options, self.shared.notes))
        session.on_run = lambda result, stage: self.runs.append(Run(result, stage, len(self.failures) + 1))
        return session.open()

    def options(self, given: Mapping[str, object]) -> Options:
        """A Python test's own options beat the command line's, whose target is only a default."""
        flags = {name: value for name, value in self.shared.given.items() if name not in ("url", "device")}
        own = {name: value for name, value in given.items() if value is not None}
        return resolve(flags | own, defaults=DEFAULTS)[0]


@contextmanager
def _turn_at(device: str) -> Iterator[None]:
    """Workers queue for a device. The system frees the lock of one that dies."""
    from filelock import FileLock
    from platformdirs import user_state_path

    file = user_state_path("surefoot") / "locks" / f"turn-{hashlib.sha256(device.encode()).hexdigest()[:24]}"
    with ExitStack() as held:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(file, is_singleton=True))
        except OSError as error:
            raise SetupError(
                f"Cannot lock the device in {file.parent} ({error.strerror}); allow it."
            ) from None
        yield
