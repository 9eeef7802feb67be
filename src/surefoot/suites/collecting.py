"""A suite file as pytest's collector, and its tests as functions, so that a conftest's fixtures apply."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from surefoot.core.errors import UsageError
from surefoot.core.inert import inert
from surefoot.suites.reading import Case, Suite, read_suite

if TYPE_CHECKING:
    from surefoot.suites.resources import Resources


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


def _needs(_surefoot_resources: Resources) -> None:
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
        from surefoot.suites.attempts import Attempts

        super().setup()
        resources: Resources = self.funcargs["_surefoot_resources"]  # type: ignore[assignment]
        self._attempts = Attempts(self.suite, self.case, resources)

    def runtest(self) -> None:
        self._attempts.run()

    def teardown(self) -> None:
        vars(self).pop("_attempts", None)  # pytest keeps every item to the end
