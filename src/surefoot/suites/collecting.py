"""A suite file as pytest's collector, and its tests as functions, so that a conftest's fixtures apply."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from surefoot.core.errors import UsageError
from surefoot.core.inert import inert
from surefoot.suites.reading import Case, Suite, read_suite, recordings_beside

if TYPE_CHECKING:
    from surefoot.api.options import Options
    from surefoot.suites.bench import Holdings
    from surefoot.suites.document import Table

_SIGN_IN = "sign-in"


class SuiteFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            suite = read_suite(self.path)
        except UsageError as error:
            raise self.CollectError(inert(str(error))) from None
        for tag in {tag for case in suite.cases for tag in case.tags}:
            self.config.addinivalue_line("markers", f"{tag}: a tag in a Surefoot suite")
        for case in suite.cases:
            yield SuiteTest.from_parent(self, name=case.name, suite=suite, case=case)


def _needs(_surefoot_holdings: Holdings) -> None:
    """Its arguments tell pytest which fixtures a suite's test takes."""


class SuiteTest(pytest.Function):
    def __init__(self, *, suite: Suite, case: Case, **node: Any) -> None:
        super().__init__(callobj=_needs, **node)
        self.suite, self.case = suite, case
        for tag in case.tags:
            self.add_marker(tag)
        if case.skip:
            self.add_marker(pytest.mark.skip(reason=case.skip))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.block.line - 1, self.name

    def setup(self) -> None:
        """Whatever goes wrong before the test's own task is an error, and no verdict on the app."""
        from surefoot.suites.signing_in import Kept, SignIn

        super().setup()
        holdings: Holdings = self.funcargs["_surefoot_holdings"]  # type: ignore[assignment]
        options = self._options(self.case.block, self.case.slug, holdings)
        if self.case.signs_in and self.suite.sign_in:
            kept = holdings.bench.sign_ins.setdefault(self.suite.file, Kept())
            sign_in = self._options(self.suite.sign_in, _SIGN_IN, holdings, options)
            session = SignIn(sign_in, kept, holdings).open(options)
        else:
            session = holdings.open(options)
        self._task = partial(session.perform, options)

    def runtest(self) -> None:
        self._task()

    def teardown(self) -> None:
        vars(self).pop("_task", None)  # pytest keeps every item to the end

    def _options(self, block: Table, name: str, holdings: Holdings, test: Options | None = None) -> Options:
        """A sign-in that has no target of its own, nor one from the suite, takes the `test`'s."""
        from surefoot.suites.fields import TARGET_KEYS
        from surefoot.suites.layers import options_for

        bench, flags = holdings.bench, holdings.bench.flags
        settings = bench.settings
        if test and "target" not in self.suite.block:
            target = {key: value for key in TARGET_KEYS if (value := getattr(test, key))}
            flags, settings = target | flags, replace(settings, **target)
        options = options_for(self.suite, block, settings, flags)
        if bench.records and (options.goal or options.steps):
            return replace(options, recording=recordings_beside(self.suite.file) / f"{name}.json")
        return options
