"""A suite's shared sign-in: made once in each process, and again wherever a test meets the form."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from surefoot.api.options import Options
from surefoot.core.errors import SetupError
from surefoot.screens.walls import is_walled
from surefoot.suites.definition import TARGET_KEYS
from surefoot.suites.layers import options_for, staged
from surefoot.suites.listing import require_known_names
from surefoot.suites.reading import Stage, Suite
from surefoot.suites.resources import Resources
from surefoot.suites.session import CheckedSession
from surefoot.suites.verdicts import NotPassed

if TYPE_CHECKING:
    from playwright.sync_api import StorageState

MOST_FAILURES = 2  # a wrong password, tried by every test, would lock the account


@dataclass
class Kept:
    """In memory only: it holds the session's cookies."""

    done: bool = False
    is_in_page: bool = False  # the app keeps it where no new context can be given it
    state: StorageState | None = field(default=None, repr=False)
    failures: list[str] = field(default_factory=list)


def signed_in(suite: Suite | None, test: Options, resources: Resources) -> CheckedSession:
    """The test's session. A sign-in with no target of its own, nor one from the suite, takes the test's."""
    if suite is None or suite.sign_in is None:
        return resources.open(test)
    shared, (block, stage) = resources.shared, suite.sign_in
    flags, settings = shared.flags, shared.settings
    if "target" not in suite.block:
        target = {key: value for key in TARGET_KEYS if (value := getattr(test, key))}
        flags, settings = target | flags, replace(settings, **target)
    options = options_for(suite, block, settings, flags)
    require_known_names([stage], {each.name for each in options.inputs})
    options = staged(options, stage, suite.recording(stage.name, stage) if shared.records else None)
    return SignIn(options, stage, shared.sign_ins.setdefault(suite.file.resolve(), Kept()), resources).open(
        test
    )


@dataclass(repr=False)
class SignIn:
    options: Options
    stage: Stage
    kept: Kept
    resources: Resources

    def open(self, test: Options) -> CheckedSession:
        """The test's session, signed in."""
        if len(self.kept.failures) >= MOST_FAILURES:
            raise SetupError(self.kept.failures[-1])
        return self._open_page(test) if test.url else self._open_app(test)

    def _open_page(self, test: Options) -> CheckedSession:
        resources, kept = self.resources, self.kept
        if is_new := not kept.done:
            with resources.briefly():
                page = resources.page(self.options)
                self._perform(replace(self.options, page=page))
                kept.state = resources.shared.browser.state_of(page)
        page = resources.page(test, kept.state)
        session = self._session(replace(test, page=page))
        if not is_walled(session.screen()):
            return session
        session.close()
        if not (is_new or kept.is_in_page):  # it has expired, or a test has signed out
            kept.done = False
            return self._open_page(test)
        kept.is_in_page = True
        self._perform(replace(self.options, page=page, url=None, viewport=test.viewport, locale=test.locale))
        return self._session(replace(test, page=page, url=None))

    def _open_app(self, test: Options) -> CheckedSession:
        """A phone's app stays signed in between tests. One that is started afresh does not."""
        session = self._session(test)
        if not self.kept.done or test.app or test.clear_state or is_walled(session.screen()):
            self._perform(self.options, session)
        return session

    def _session(self, test: Options) -> CheckedSession:
        """The screen may show who is signed in, so the sign-in's inputs are secret here too."""
        session = self.resources.open(test)
        for each in self.options.inputs:
            session.redactor.add(each)
        return session

    def _perform(self, options: Options, session: CheckedSession | None = None) -> None:
        try:
            with self.resources.briefly():
                (session or self.resources.open(options)).perform(options, self.stage)
        except NotPassed as error:
            self.kept.failures.append(f"The suite's sign-in did not pass: {error}")
            raise SetupError(self.kept.failures[-1]) from None
        self.kept.done, self.kept.failures = True, []
