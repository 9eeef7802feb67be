"""Running one test of a suite: its `before`, its task and its `after`, and again if it has retries."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace
from itertools import takewhile

from surefoot.core.errors import SurefootError, SurfaceError
from surefoot.language.templates import names_in
from surefoot.suites.layers import options_for, staged
from surefoot.suites.listing import kept_by, require_known_names
from surefoot.suites.reading import Case, Stage, Suite
from surefoot.suites.resources import Resources
from surefoot.suites.signing_in import signed_in
from surefoot.suites.verdicts import NotPassed


class Attempts:
    def __init__(self, suite: Suite, case: Case, resources: Resources) -> None:
        """Opens the first attempt's session. A fault in that is an error, and no verdict on the app."""
        self._suite, self._case, self._resources = suite, case, resources
        shared = resources.shared
        self._options = options_for(suite, case.block, shared.settings, shared.flags, case.values)
        require_known_names(case.stages, {each.name for each in self._options.inputs})
        self._held = resources.closers.enter_context(ExitStack())
        self._open()

    def run(self) -> None:
        __tracebackhide__ = True
        resources, given = self._resources, self._resources.shared.retries
        for _ in range(self._case.retries if given is None else given):
            try:
                return self._attempt()
            except (NotPassed, SurfaceError) as error:
                resources.note_failure(error)
            self._held.close()
            self._open()
        return self._attempt()

    def _open(self) -> None:
        with self._resources.into(self._held):
            suite = self._suite if self._case.signs_in else None
            self._session = signed_in(suite, self._options, self._resources)

    def _attempt(self) -> None:
        """The first failure is the test's, and every `after` is tried whatever came before it."""
        errors: list[Exception] = []
        try:
            for stage in (*self._case.before, self._case.task):
                self._perform(stage)
        except (NotPassed, SurefootError) as error:
            errors.append(error)
        for stage in self._case.after:
            try:
                if (possible := self._possible(stage) if errors else stage).steps:
                    self._perform(possible, is_whole=possible == stage)
            except (NotPassed, SurefootError) as error:
                errors.append(error)
        if errors:
            for later in errors[1:]:
                errors[0].add_note(str(later).partition("\n")[0])
            raise errors[0]

    def _possible(self, stage: Stage) -> Stage:
        """Its steps up to the first that needs a value which the test did not get as far as keeping."""
        known = {each.name for each in self._options.inputs} | self._session.kept.keys()
        known |= {name for each in stage.steps for name in kept_by(each)}
        steps = takewhile(
            lambda step: all(known.issuperset(names_in(each)) for each in step.texts), stage.steps
        )
        return replace(stage, steps=tuple(steps))

    def _perform(self, stage: Stage, *, is_whole: bool = True) -> None:
        options, records = self._options, self._resources.shared.records and is_whole
        if (
            stage.name and "max_steps" not in self._resources.shared.flags
        ):  # the file's budget is for the task
            options = replace(options, max_steps=None)
        recording = self._suite.recording(self._case.slug, stage) if records else None
        self._session.perform(staged(options, stage, recording), stage)
