"""A run in a browser as a Playwright test."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from surefoot.api.access import header_input, login_inputs
from surefoot.api.emitting.saving import save_flow
from surefoot.api.options import Options
from surefoot.api.recordings import RecordingFile
from surefoot.core.access import split_login
from surefoot.core.action import Action
from surefoot.core.deadline import Deadline
from surefoot.core.protocols import Scriptable
from surefoot.core.result import Result
from surefoot.core.route import Checkpoint, Environment, Locator, Route
from surefoot.core.screen import Element
from surefoot.core.task import Task
from surefoot.expectations.syntax import read
from surefoot.records.flows import playwright_test
from surefoot.records.flows.generated import may_vary
from surefoot.records.flows.maestro_flow import Inexpressible
from surefoot.replay.route import RouteBuilder
from surefoot.safety.redaction import Redactor


class PlaywrightEmitter:
    """It also finds the locators for the route."""

    environment = Environment("web")

    def __init__(
        self,
        file: Path,
        surface: Scriptable,
        options: Options,
        store: RecordingFile,
        *,
        is_first_run: bool,
    ) -> None:
        self._file, self._surface, self._options, self._store = (
            file.absolute(),
            surface,
            options,
            store,
        )
        self._is_first_run = is_first_run
        texts = (text for each in options.steps for text in (each.goal, each.criterion))
        given = (each.value for each in options.inputs)
        self._said = "\n".join(filter(None, (options.goal, options.criterion, *texts, *given)))
        self.builder: RouteBuilder | None = RouteBuilder(self)

    def locate_target(self, action: Action, deadline: Deadline) -> Sequence[Locator]:
        found, dropped_on = (
            self._locate(each, deadline, is_target=True) if each else ()
            for each in (action.target, action.destination)
        )
        return [*(found or [Locator(tab=self._surface.tab)]), *dropped_on]

    def locate_witness(self, element: Element, deadline: Deadline) -> Sequence[Locator]:
        return self._locate(element, deadline, is_target=False)

    def _locate(self, element: Element, deadline: Deadline, *, is_target: bool) -> Sequence[Locator]:
        blanks, said = self._store.blanks, self._said

        def is_unusable(handle: str) -> bool:
            return not blanks.blank_handle(handle) or (is_in_row and may_vary(handle, said))

        # A row's link or box may be named by the row's id, and is then found by its row and its kind.
        is_in_row = element.group("row") is not None
        row = self._store.recorder.row_key(element, lambda cell: not may_vary(cell, said))
        if is_in_row and is_target and may_vary(element.name, said):
            element = element._replace(name="")
        found = self._surface.address(element, row, is_unusable, deadline)
        return [found] if found else []

    def emit(self, result: Result, task: Task, redactor: Redactor) -> Result:
        if not result or self.builder is None:
            return result
        options, route, blanks = self._options, self.builder.route, self._store.blanks
        said = [task.goal, *(each.goal for each in task.plan.instructions)]
        blanks.learn_passwords(said)
        # The address as given, since a redirect may have added a token that is good only once.
        given = options.url if self._is_first_run and options.url and "://" in options.url else None
        context: dict[str, str | bool] = {
            "storage_state": options.storage_state.as_posix() if options.storage_state else "",
            "locale": options.locale or "",
            "ignore_https_errors": options.ignore_https_errors,
        }
        setting = playwright_test.Setting(
            task.goal or "; ".join(said[1:]),
            split_login(given or route.start.url)[0],
            context,
            self._surface.tab,
            login_inputs(options) if self._surface.has_signed_in else None,
            {header.name: header_input(header).name for header in options.header},
        )
        try:
            source = playwright_test.write_test(route, setting, blanks)
            notes = [*result.notes, *map(redactor.text, _weakened(route))]
            return save_flow(self._file, source, replace(result, notes=notes))
        except Inexpressible as step:
            note = redactor.text(f"No test was written, because Playwright cannot {step}.")
            return replace(result, notes=[*result.notes, note])


def _weakened(route: Route) -> Iterator[str]:
    for stage in route.stages:
        if isinstance(stage, Checkpoint) and read(stage.statement) and not stage.shown_whole:
            yield f"The test does not check `{stage.statement}` itself, but only what came and went."
