"""The session that a test works in."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from surefoot.api import documents, values
from surefoot.api.options import Options
from surefoot.api.session import Job, Session
from surefoot.core.errors import SurfaceError, UsageError
from surefoot.core.result import Result
from surefoot.expectations.tables import rows_as_text, tables_named
from surefoot.language.templates import escape, names_in
from surefoot.steps.tokens import quote
from surefoot.suites.flows import filled
from surefoot.suites.reading import Stage
from surefoot.suites.verdicts import require_pass

if TYPE_CHECKING:
    from surefoot.suites.flows import Flows

_MOST_READS = 3
_READ = "value"  # the name under which `value` keeps what it has read


class Run(NamedTuple):
    """One call of a test, for the report."""

    result: Result
    stage: Stage | None  # None for a Python test's own words
    attempt: int


class CheckedSession(Session):
    """A session whose results go to the report. Any verdict but PASS raises, unless `must_pass=False`."""

    on_run: Callable[[Result, Stage | None], None]
    flows: Flows | None = None  # of the suite that it was opened from
    _stage: Stage | None = None

    def _record(self, options: Options, job: Job) -> Result:
        result = super()._record(options, job)
        self.on_run(result, self._stage)
        return result

    @property
    def kept(self) -> dict[str, str]:
        """What `remember` has kept, by name."""
        return self._kept.values

    def perform(self, options: Options, stage: Stage) -> None:
        """Carry out the task that these options hold, or with only a criterion, check it."""
        own, self._stage = self._options, stage
        self._options = replace(options, output=own.output)
        self._learn(options.inputs)
        try:
            if options.goal or options.steps:
                self.do(recording=options.recording)
            else:
                self.check()
        finally:
            self._options, self._stage = own, None

    def do(self, goal: str | None = None, **given: Any) -> Result:
        __tracebackhide__ = True
        must_pass = given.pop("must_pass", True)
        result = super().do(goal, **given)
        return require_pass(result) if must_pass else result

    def check(self, criterion: str | None = None, **given: Any) -> Result:
        __tracebackhide__ = True
        must_pass = given.pop("must_pass", True)
        result = super().check(criterion, **given)
        return require_pass(result) if must_pass else result

    def use(self, flow: str, /, **texts: object) -> Result:
        """Take the steps of one of the suite's flows. Each keyword gives the text of a {name} in them."""
        __tracebackhide__ = True
        if self.flows is None:
            raise UsageError("This session has no flows; open it with surefoot.suite(FILE).")
        if (found := self.flows.by_name.get(flow)) is None:
            raise UsageError(f"{self.flows.unknown(flow)}.")
        written = self.flows.written_out(found.steps, found.file)
        needed = {name for each in written for text in each.texts for name in names_in(text)}
        if spare := sorted(texts.keys() - needed):
            raise UsageError(f'The flow "{flow}" has no {{{spare[0]}}}; correct the name.')
        try:
            given = {each.name: escape(each.value) for each in documents.inputs(texts)}
        except values.Invalid as error:
            raise UsageError(f"The flow's {error}.") from None
        self._stage = Stage(flow, written)
        try:
            return self.do(steps=[vars(filled(each.instruction, given)) for each in written])
        finally:
            self._stage = None

    def value(self, name: str, within: str | None = None) -> str:
        """What a field, a cell or a labelled value shows. `within` names its row, section or dialog."""
        __tracebackhide__ = True
        scope = f" in {quote(escape(within))}" if within else ""
        taken = {each.name for each in self._kept.inputs} | self._inputs.keys()
        kept_as = next(each for n in range(len(taken) + 1) if (each := _READ + "_" * n) not in taken)
        self.do(steps=[f"remember {quote(escape(name))}{scope} as {kept_as}"])
        return self._kept.pop(kept_as)

    def table(self, name: str | None = None, *, this_page: bool = False) -> list[dict[str, str]]:
        """Each row's cells by their column. It raises Uncertain unless all of the table could be read."""
        __tracebackhide__ = True
        named = f"{quote(escape(name))} " if name else ""
        for _ in range(_MOST_READS):
            self.do(steps=[f"expect the {named}table is read in full{' on this page' * this_page}"])
            screen = self.look()
            if len(found := tables_named(name or "", screen)) == 1 and not screen.gaps:
                return rows_as_text(found[0])
        raise SurfaceError("The table changes whenever it is read; expect what it ends as first.")
