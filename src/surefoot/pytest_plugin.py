"""The pytest plugin. Every pytest run loads it, so the rest is imported only once a test needs it."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from pathlib import Path
from time import time
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from surefoot.suites.fixture import Surefoot
    from surefoot.suites.ledger import Ledger
    from surefoot.suites.resources import Resources, SharedSetup
    from surefoot.suites.session import CheckedSession

SUITE_ENDINGS = (".surefoot.yaml", ".surefoot.yml")
REPORTER = "surefoot-reporter"
_RESOURCES = "_surefoot_resources"


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("surefoot").addoption
    add(
        "--surefoot-frozen", action="store_true", help="replay recordings as they are: heal and write nothing"
    )
    add("--surefoot-no-recordings", action="store_true", help="neither replay nor write suites' recordings")
    add("--surefoot-retries", metavar="N", help="further attempts at a suite's test that does not pass")
    add("--surefoot-report", metavar="FILE", help="where the HTML report goes")
    add("--surefoot-connect", metavar="URL", help="use a Playwright server's browser")
    add(
        "--surefoot-set", metavar="NAME=VALUE", action="append", default=[], help="any option, as headed=true"
    )
    add(
        "--surefoot-env",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="a variable, on every worker",
    )
    add("--surefoot-only", action="store_true", help="collect only suites, and any YAML file that is named")


def pytest_configure(config: pytest.Config) -> None:
    for setting in config.getoption("surefoot_env"):
        name, equals, value = setting.partition("=")
        if not (name and equals):
            raise pytest.UsageError("A variable is given as NAME=VALUE.")
        os.environ[name] = value
    if not (config.getoption("surefoot_report") or ".html").lower().endswith((".html", ".htm")):
        raise pytest.UsageError("The report's name must end in .html.")
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Reporter(config), REPORTER)


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    return (collection_path.suffix == ".py" and config.getoption("surefoot_only")) or None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_named = parent.config.getoption("surefoot_only") and parent.session.isinitpath(file_path)
    if not file_path.name.lower().endswith((".yaml", ".yml") if is_named else SUITE_ENDINGS):
        return None
    from surefoot.suites.collecting import SuiteFile

    return SuiteFile.from_parent(parent, path=file_path)


@pytest.fixture(scope="session")
def _surefoot_shared(request: pytest.FixtureRequest) -> Iterator[SharedSetup]:
    from surefoot.suites.resources import SharedSetup

    # A thread can hold one Playwright, and pytest-playwright would start its own beside ours.
    if request.config.pluginmanager.has_plugin("playwright"):
        request.getfixturevalue("playwright")
    shared = SharedSetup(request.config)
    yield shared
    shared.close()


@pytest.fixture
def _surefoot_resources(_surefoot_shared: SharedSetup, request: pytest.FixtureRequest) -> Iterator[Resources]:
    from surefoot.suites.resources import Resources

    if "page" in request.fixturenames:
        request.getfixturevalue("page")  # first, so that it outlives the sessions on it
    resources = Resources(_surefoot_shared, request)
    with resources.closers:
        yield resources


@pytest.fixture(name="surefoot")
def surefoot_fixture(_surefoot_resources: Resources) -> Surefoot:
    """Surefoot's web(), mobile(), desktop(), suite() and verify(). Any verdict but PASS fails the test."""
    from surefoot.suites.fixture import Surefoot

    return Surefoot(_surefoot_resources)


@pytest.fixture
def ui(page: Any, _surefoot_resources: Resources) -> CheckedSession:
    """A Surefoot session on the test's Playwright `page`. A verdict other than PASS fails the test."""
    return _surefoot_resources.open(_surefoot_resources.options({"page": page}))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    is_decisive = call.when == "call" or (call.when == "setup" and not report.passed)
    if is_decisive and _RESOURCES in getattr(item, "fixturenames", ()):
        from surefoot.suites.outcomes import attach

        attach(item, call, report, getattr(item, "funcargs", {}).get(_RESOURCES))
    return report


class Reporter:
    """In the one process that hears of every test."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._began = time()
        self._setups: dict[str, float] = {}
        self.ledger: Ledger | None = None

    def _open_ledger(self) -> Ledger:
        from surefoot.suites.ledger import Ledger

        self.ledger = self.ledger or Ledger(self._config, self._began)
        return self.ledger

    def _is_of_a_suite(self, nodeid: str) -> bool:
        endings = (".yaml", ".yml") if self._config.getoption("surefoot_only") else SUITE_ENDINGS
        return nodeid.partition("::")[0].lower().endswith(endings)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed and self._is_of_a_suite(report.nodeid):
            self._open_ledger().add_error(report.nodeid, report.longreprtext)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        setup_seconds = self._setups.pop(report.nodeid, 0.0)
        if payload := vars(report).pop("surefoot", None):  # pytest keeps every report to the end
            vars(report)["surefoot_verdict"] = payload["entry"]["verdict"]
            vars(report)["surefoot_flaky"] = bool(payload["entry"]["flaky"])
            self._open_ledger().add(report, payload, setup_seconds + report.duration)
        elif report.when == "setup":
            self._setups[report.nodeid] = report.duration
        elif report.failed and self._is_of_a_suite(report.nodeid):
            self._open_ledger().add_error(report.nodeid, "The test did not end cleanly; see pytest's output.")

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, Any] | None:
        if report.failed and getattr(report, "surefoot_verdict", None) == "UNCERTAIN":
            return ("failed", "U", ("UNCERTAIN", {"yellow": True})) if report.when == "call" else None
        if report.passed and getattr(report, "surefoot_flaky", False):
            return "flaky", "R", ("FLAKY", {"yellow": True})
        return None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.ledger:
            self.ledger.finish()
            if not self.ledger.is_complete and session.exitstatus == pytest.ExitCode.OK:
                session.exitstatus = pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.ledger:
            terminalreporter.section("surefoot")
            for line in self.ledger.lines:
                terminalreporter.line(line)
