"""What can be told of a suite's steps from their words alone, for `surefoot test --list`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from surefoot.api.deciders import decider_name
from surefoot.api.options import Options
from surefoot.core.errors import UsageError
from surefoot.core.screen import Screen
from surefoot.core.step import Do, Step
from surefoot.core.task import Input
from surefoot.expectations.syntax import Malformed, is_exact
from surefoot.language.templates import names_in
from surefoot.loop.kept import unknown_name
from surefoot.safety.redaction import Redactor
from surefoot.steps.parsing import parse
from surefoot.steps.passwords import passwords_in
from surefoot.steps.printing import show
from surefoot.suites.document import Text
from surefoot.suites.flows import Written
from surefoot.suites.reading import Case, Stage, Suite, input_names

if TYPE_CHECKING:
    from surefoot.deciders.reader.decider import ReaderDecider


class Remark(NamedTuple):
    place: str
    is_fault: bool  # the step cannot be carried out, whatever the screen shows
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {'error' if self.is_fault else 'note'}: {self.message}"


def kept_by(written: Written) -> list[str]:
    return [each.step.text for each in parse(written.instruction.goal).steps if each.step.do is Do.REMEMBER]


def require_known_names(stages: Iterable[Stage], inputs: set[str]) -> None:
    """Before the first action, and with the place, which the run itself does not know."""
    for remark in _unknown_names(stages, inputs):
        raise UsageError(f"{remark.place}: {remark.message}")


def _unknown_names(stages: Iterable[Stage], inputs: set[str]) -> Iterator[Remark]:
    written, known = [each for stage in stages for each in stage.written], set(inputs)
    if all(known.issuperset(names_in(text)) for each in written for text in each.texts):
        return
    for each in written:
        known.update(kept_by(each))
        for name in (name for text in each.texts for name in names_in(text) if name not in known):
            yield Remark(each.trail, True, unknown_name(name, known, 'add it to "inputs"'))


class Review:
    """Reads each step once, however many tests take it."""

    def __init__(self, settings: Options) -> None:
        self._given = {each.name for each in settings.inputs}
        self._has_model = decider_name(settings) != "local"
        self._seen: set[tuple[str, Sequence[str]]] = set()
        self._redactor = Redactor()
        self.remarks: dict[Remark, None] = {}

    @property
    def count(self) -> int:
        return len({place for place, _ in self._seen})

    @cached_property
    def _reader(self) -> ReaderDecider:
        from surefoot.deciders.reader.decider import ReaderDecider

        return ReaderDecider()

    def add(self, suite: Suite, cases: Sequence[Case]) -> None:
        for case in cases:
            names = input_names(suite.block, case.block) | {each.name for each in case.values}
            self._stages(suite, case.slug, case.stages, names, is_run=not case.skip)
        if suite.sign_in:
            block, stage = suite.sign_in
            self._stages(suite, stage.name, [stage], input_names(suite.block, block), is_run=True)
        read = {place for place, _ in self._seen}
        for flow in suite.flows.by_name.values():  # also those that only Python tests use
            for each in suite.flows.written_out(flow.steps, flow.file):
                if each.place not in read:
                    self._read(each, (), among_steps=True, is_needed=False)

    def _stages(
        self, suite: Suite, slug: str, stages: Sequence[Stage], names: set[str], *, is_run: bool
    ) -> None:
        names |= self._given
        self.remarks |= dict.fromkeys(
            each._replace(is_fault=is_run) for each in _unknown_names(stages, names)
        )
        inputs = [Input(name, "") for name in sorted(names)]
        for stage in stages:
            is_needed = is_run and not suite.recording(slug, stage).is_file()
            for each in stage.steps:
                self._read(each, inputs, among_steps=True, is_needed=is_needed)
            if stage.goal and not stage.steps:
                self._read(stage.goal, inputs, among_steps=False, is_needed=is_needed)
            if stage.criterion and self._is_new(stage.criterion):
                self._criterion(stage.criterion, stage.criterion.instruction.goal)

    def _is_new(self, written: Written) -> bool:
        if (key := (written.place, tuple(written.texts))) in self._seen:
            return False
        self._seen.add(key)
        if isinstance(written.node, Text) and written.node.has_close_comment:
            self._remark(written, "What follows # is a comment; if it is part of the step, quote the step.")
        return True

    def _read(self, written: Written, inputs: Sequence[Input], *, among_steps: bool, is_needed: bool) -> None:
        if not self._is_new(written):
            return
        text = written.instruction.goal
        for password in passwords_in([text], Screen(()), ()):
            self._redactor.add_password(password)
        # `go to {page}` is a step once that stands for an address, which only a run can tell.
        addresses = [Input(name, "/") for name in names_in(text)]
        found = parse(text, [*inputs, *addresses], among_steps=among_steps)
        steps = [each.step for each in found.steps]
        for criterion in filter(None, (*map(_criterion_of, steps), written.instruction.criterion)):
            self._criterion(written, criterion)
        if not steps:
            self._guess(written, found.unread, inputs, among_steps=among_steps, is_needed=is_needed)

    def _guess(
        self, written: Written, unread: str, inputs: Sequence[Input], *, among_steps: bool, is_needed: bool
    ) -> None:
        """A goal is meant to be in free words, so it is remarked on only if it cannot be read."""
        text = written.instruction.goal
        where = f" from `{unread}` on" if unread and unread != text else ""
        problem = f"`{text}` is not in the step language{where}."
        parts = [] if self._has_model else self._reader.divide([text], inputs)[0]
        if refusal := next((each.refusal for each in parts if each.refusal), ""):
            self._remark(written, f"{problem} {refusal}", is_fault=is_needed)
        elif among_steps and parts and all(each.step for each in parts):
            guess = "; ".join(show(each.step) for each in parts if each.step)
            self._remark(written, f"{problem} The decider guesses: {guess}")
        elif among_steps:
            self._remark(written, f"{problem} It is left to the decider.")

    def _criterion(self, written: Written, criterion: str) -> None:
        try:
            if not is_exact(criterion):
                self._remark(written, f"No exact check reads `{criterion}`. It is left to the decider.")
        except Malformed as error:
            self._remark(written, str(error), is_fault=True)

    def _remark(self, written: Written, message: str, *, is_fault: bool = False) -> None:
        self.remarks[Remark(written.place, is_fault, self._redactor.text(message))] = None


def _criterion_of(step: Step) -> str:
    return step.text if step.do in (Do.EXPECT, Do.WAIT) else ""
