from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from surefoot.api.options import ALL_BUT_THE_TASK
from surefoot.cli import runs, terminal
from surefoot.core.errors import UsageError

if TYPE_CHECKING:
    import pytest

    from surefoot.suites.reading import Case, Suite

TOPICS = ALL_BUT_THE_TASK
WITHOUT = ("recording", "emit_flow", "profile", "screen", "app", "window", "no_lock")
PASSES_ON = True  # what follows `--` is pytest's
_COULD_NOT_RUN = 2


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="a suite, SUITE::NAME, or a folder of *.surefoot.yaml files")
    add("-k", "--grep", metavar="WORDS", help="only tests whose name or tags match, as in pytest")
    add("--include-tags", metavar="TAG,...", action="append", default=[], help="only tests with one of these")
    add("--exclude-tags", metavar="TAG,...", action="append", default=[], help="no test with one of these")
    add("--last-failed", "--lf", action="store_true", help="only tests that did not pass last time")
    add("--list", action="store_true", help="list the tests and read every step, without running them")
    add("--retries", metavar="N", help="further attempts at a test that does not pass")
    add("-n", "--workers", metavar="N", help="this many processes, or auto")
    add("-x", "--exitfirst", action="store_true", help="stop at the first test that does not pass")
    add("-v", "--verbose", action="store_true", help="a line for each test")
    add("-e", "--env", metavar="NAME=VALUE", action="append", default=[], help="a value for ${NAME}")
    add("--junit", "--junitxml", "--junit-xml", metavar="FILE", help="write JUnit XML")
    add("--report", metavar="FILE", help="where the HTML report goes")
    add("--connect", metavar="URL", help="use the browser of a Playwright server")
    add("--no-recordings", action="store_true", help="neither replay nor write recordings")
    add("--schema", action="store_true", help="print the JSON Schema of a suite, and exit")
    parser.epilog = f"Whatever follows -- goes to pytest. {parser.epilog}"


def run(arguments: Namespace) -> int:
    if arguments.schema:
        from surefoot.suites.definition import schema

        terminal.emit_json(schema())
        return 0
    _check(arguments)
    import pytest

    ending = _Ending()
    code = pytest.main(list(_pytest_arguments(arguments)), plugins=[ending])
    if ending.interrupted:
        raise KeyboardInterrupt
    if code == pytest.ExitCode.NO_TESTS_COLLECTED:
        raise UsageError("No test was found; name a suite, end its name in .surefoot.yaml, or select more.")
    if code == pytest.ExitCode.OK:
        return _review(ending.cases, arguments) if arguments.list else 0
    if "FAIL" in ending.verdicts:
        return runs.EXIT_CODES["FAIL"]
    is_uncertain = "UNCERTAIN" in ending.verdicts and "ERROR" not in ending.verdicts
    return runs.EXIT_CODES["UNCERTAIN"] if is_uncertain else _COULD_NOT_RUN


def _review(cases: dict[Suite, list[Case]], arguments: Namespace) -> int:
    from surefoot.suites.listing import Review

    review = Review(runs.options(arguments)[0])
    for suite, listed in cases.items():
        review.add(suite, listed)
    faults = len({each.place for each in review.remarks if each.is_fault})
    terminal.emit_lines([*map(str, review.remarks), f"Steps read: {review.count}. With errors: {faults}."])
    return _COULD_NOT_RUN if faults else 0


def _check(arguments: Namespace) -> None:
    """A fault that is plain before pytest starts gets one sentence."""
    from surefoot.suites.reading import read_suite
    from surefoot.suites.settings import read_retries

    read_retries(arguments.retries)
    if runs.options(arguments)[0].frozen and arguments.no_recordings:
        raise UsageError("--frozen replays recordings and --no-recordings ignores them; give only one.")
    if not re.fullmatch(r"auto|[0-9]{1,3}", arguments.workers or "0"):
        raise UsageError("--workers must be a whole number, or auto.")
    for path in dict.fromkeys(Path(each.partition("::")[0]) for each in arguments.paths):
        if path.suffix.lower() in (".yaml", ".yml") and not path.is_dir():
            read_suite(path)
        elif not path.is_dir():
            raise UsageError(f"{path} is neither a folder nor a .yaml file; name a suite.")


def _pytest_arguments(arguments: Namespace) -> Iterator[str]:
    yield from ("-psurefoot", "--surefoot-only", "--assert=plain", "--no-header", "--tb=short")
    for name, value in runs.given(arguments).items():
        joint = "\n" if name == "header" else ","
        yield f"--surefoot-set={name}={joint.join(value) if isinstance(value, list) else value}"
    yield from (f"--surefoot-env={each}" for each in arguments.env)
    valued = {
        "--junitxml": arguments.junit,
        "--numprocesses": arguments.workers,
        "--surefoot-retries": arguments.retries,
        "--surefoot-report": arguments.report,
        "--surefoot-connect": arguments.connect,
    }
    yield from (f"{name}={value}" for name, value in valued.items() if value)
    switches = {
        "--last-failed": arguments.last_failed,
        "--exitfirst": arguments.exitfirst,
        "--verbose": arguments.verbose,
        "--surefoot-no-recordings": arguments.no_recordings,
    }
    yield from (name for name, is_on in switches.items() if is_on)
    yield from ("--collect-only", "--quiet") if arguments.list else ()
    yield from (f"-k={arguments.grep}",) if arguments.grep else ()
    wanted, unwanted = _any_of(arguments.include_tags), _any_of(arguments.exclude_tags)
    if wanted or unwanted:
        yield "-m=" + " and ".join(filter(None, (wanted, unwanted and f"not {unwanted}")))
    yield from arguments.passed_on
    for given in arguments.paths or ["."]:  # absolute, or xdist cannot find them in a remote worker's copy
        path, colons, name = given.partition("::")
        yield f"{Path(path).resolve()}{colons}{name}"


def _any_of(given: list[str]) -> str:
    tags = ",".join(given).replace(",", " ").split()
    return f"({' or '.join(tags)})" if tags else ""


class _Ending:
    """A pytest plugin that learns what pytest's own exit code does not tell."""

    def __init__(self) -> None:
        self.interrupted = False
        self.verdicts: set[str] = set()
        self.cases: dict[Suite, list[Case]] = {}

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        from surefoot.suites.collecting import SuiteTest

        for item in session.items:
            if isinstance(item, SuiteTest):
                self.cases.setdefault(item.suite, []).append(item.case)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.interrupted = excinfo.type is KeyboardInterrupt  # pytest stops itself with subclasses

    def pytest_unconfigure(self, config: pytest.Config) -> None:
        from surefoot.pytest_plugin import REPORTER

        if ledger := getattr(config.pluginmanager.get_plugin(REPORTER), "ledger", None):
            self.verdicts = set(ledger.counts)
