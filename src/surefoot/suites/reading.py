"""A suite file, checked in full before anything runs."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from surefoot.api import documents, values
from surefoot.api.yaml_nodes import InvalidAt
from surefoot.core.inert import inert
from surefoot.core.task import Input, Instruction
from surefoot.language.templates import fill, names_in
from surefoot.suites.definition import MAX_NAME, MAX_TESTS, name_in, retries_in, tags_in
from surefoot.suites.document import Items, Table, located, reading, texts_in
from surefoot.suites.fields import Fields
from surefoot.suites.flows import Flows, Written, read_checked, refuse_variables

_LONGEST_SLUG = 48


@dataclass(frozen=True)
class Stage:
    """What one run does: a test's own task, a sign-in, or the steps of a `before` or an `after`."""

    name: str  # empty for a test's own task
    steps: tuple[Written, ...] = ()
    goal: Written | None = None
    criterion: Written | None = None  # its text is the instruction's `goal`

    @property
    def written(self) -> list[Written]:
        """In the order in which each is needed."""
        return list(filter(None, (*self.steps, self.criterion, self.goal)))

    @property
    def instructions(self) -> Sequence[Written]:
        """One for each segment of the result."""
        return self.steps or [*filter(None, [self.goal])]

    @property
    def options(self) -> dict[str, Any]:
        return {
            "steps": tuple(each.instruction for each in self.steps),
            "goal": self.goal and self.goal.instruction.goal,
            "criterion": self.criterion and self.criterion.instruction.goal,
        }


@dataclass(frozen=True)
class Case:
    name: str
    tags: tuple[str, ...]
    skip: str | None
    signs_in: bool
    retries: int
    block: Table = field(repr=False)
    task: Stage = field(repr=False)
    before: tuple[Stage, ...] = field(repr=False)
    after: tuple[Stage, ...] = field(repr=False)
    values: tuple[Input, ...] = ()  # its set of `each`

    @property
    def stages(self) -> tuple[Stage, ...]:
        return (*self.before, self.task, *self.after)

    @property
    def slug(self) -> str:
        """For file names: its own on any file system, and the same whatever other tests there are."""
        words = re.sub(r"[\W_]+", "-", self.name.lower())[:_LONGEST_SLUG].strip("-")
        return f"{words or 'test'}-{hashlib.sha256(self.name.encode()).hexdigest()[:6]}"


@dataclass(frozen=True, eq=False)
class Suite:
    file: Path
    block: Table = field(repr=False)
    flows: Flows = field(repr=False)
    sign_in: tuple[Table, Stage] | None = field(repr=False)
    cases: tuple[Case, ...] = field(repr=False)

    def recording(self, name: str, stage: Stage) -> Path:
        ending = stage.name.replace("'s ", "-") if stage.name != name else ""
        return recordings_beside(self.file) / ".".join(filter(None, (name, ending, "json")))


def recordings_beside(suite: Path) -> Path:
    return suite.with_name(f"{suite.stem.removesuffix('.surefoot')}.recordings")


def read_suite(file: Path, content: bytes | None = None) -> Suite:
    root = read_checked(file, content)
    reader = _Reader(file, root)
    with located(file):
        return Suite(file, root, reader.flows, reader.sign_in(), reader.cases())


def input_names(*blocks: Table) -> set[str]:
    return {str(name).strip() for block in blocks for name in block.get("inputs", ())}


class _Reader:
    """Checks what the shapes alone cannot: files, flows, and how one key bears on another."""

    def __init__(self, file: Path, root: Table) -> None:
        self._file, self._root = file, root
        self._fields = Fields(file.parent, None)
        self.flows = Flows(file, root)
        with located(file):
            self._fields.options(root)
        self._before, self._after = (self._around(root, key, f"suite's {key}") for key in ("before", "after"))

    def sign_in(self) -> tuple[Table, Stage] | None:
        block = self._root.get("sign_in")
        return (block, self._task(block, "sign-in")) if isinstance(block, Table) else None

    def cases(self) -> tuple[Case, ...]:
        cases: dict[str, Case] = {}
        for block in _tables(self._root, "tests"):
            for case in _for_each(self._case(block)):
                if case.name in cases:
                    line = cases[case.name].block.line
                    raise InvalidAt(
                        f"The test on line {line} has the same name; give each its own", block.line
                    )
                if len(cases) == MAX_TESTS:
                    raise InvalidAt(f"The suite has more than the limit of {MAX_TESTS:,} tests", block.line)
                cases[case.name] = case
        return tuple(cases.values())

    def _case(self, block: Table) -> Case:
        root = self._root
        tags = (tag for each in (root, block) for text in texts_in(each.get("tags")) for tag in tags_in(text))
        case = Case(
            inert(name_in(str(block["name"]))),  # never the goal's words, which may quote a password
            tuple(dict.fromkeys(tags)),
            _skip(block),
            _signs_in(block, root),
            retries_in(block.get("retries", root.get("retries", 0))),
            block,
            self._task(block, ""),
            (*self._before, *self._around(block, "before", "before")),
            (*self._around(block, "after", "after"), *self._after),
        )
        inputs = input_names(block, root).union(*_tables(block, "each"))
        for written in (each for stage in case.stages for each in stage.written):
            with located(written.file):
                refuse_variables("\n".join(written.texts), inputs, written.node.line)
        return case

    def _task(self, block: Table, name: str) -> Stage:
        self._fields.options(block)
        goal, criterion = (
            Written(Instruction(str(block[key]).strip()), self._file, block[key]) if key in block else None
            for key in ("goal", "criterion")
        )
        return Stage(name, self.flows.written_out(block.get("steps"), self._file), goal, criterion)

    def _around(self, block: Table, key: str, name: str) -> tuple[Stage, ...]:
        return (Stage(name, self.flows.written_out(block[key], self._file)),) if key in block else ()


def _tables(block: Table, key: str) -> list[Table]:
    listed = block.get(key)
    return [each for each in listed if isinstance(each, Table)] if isinstance(listed, Items) else []


def _for_each(case: Case) -> Iterator[Case]:
    """Named by its values, so that adding a set renames no other test and loses no recording."""
    sets, names = _tables(case.block, "each"), set[str]()
    if not sets:
        yield case
    for number, given in enumerate(sets, 1):
        texts = {str(name): str(value) for name, value in given.items()}
        refuse_variables("\n".join(texts.values()), set(), given.line)
        with reading('"each"', given):
            inputs = documents.inputs(
                {name: {"value": text, "secret": False} for name, text in texts.items()}
            )
        if texts.keys().isdisjoint(names_in(case.name)):
            name = f"{case.name} [{', '.join(texts.values())[:MAX_NAME]}]"
        else:
            name = fill(case.name, texts)[: 2 * MAX_NAME]
        name = inert(re.sub(":+", ":", " ".join(name.split())))
        name = f"{name} ({number})" if name in names or not name else name
        names.add(name)
        yield replace(case, name=name, values=inputs)


def _skip(block: Table) -> str | None:
    if (node := block.get("skip")) is None:
        return None
    try:
        return "skipped in the suite" if values.switch(node) else None
    except values.Invalid:
        return inert(values.text(node))


def _signs_in(block: Table, root: Table) -> bool:
    if (node := block.get("sign_in")) is None:
        return "sign_in" in root
    if (wanted := values.switch(node)) and "sign_in" not in root:
        raise InvalidAt('A test\'s "sign_in" is true, but the suite has no sign_in; add one', node.line)
    return wanted
