"""A suite's steps, each with its place in a file, and with the flows that they `use` written out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from surefoot.api.documents import MAX_INSTRUCTIONS
from surefoot.api.yaml_nodes import InvalidAt
from surefoot.core.task import Instruction
from surefoot.language.templates import names_in
from surefoot.steps.tokens import quote, tokenize
from surefoot.suites.definition import SUITE
from surefoot.suites.document import Items, Node, Table, line_of, located, place, read_document, texts_in

MAX_FILES = 100
MAX_NESTING = 20
_BLANK = re.compile(r"\{\{|\{([^{}]+)\}")


@dataclass(frozen=True)
class Written:
    """A step as it is run, and where it is written."""

    instruction: Instruction
    file: Path
    node: Node = field(repr=False)  # the item of its list, whose `span` says where that is
    used_at: tuple[str, ...] = ()  # the place of each `use` that led to it, the nearest first

    @property
    def place(self) -> str:
        return place(self.file, self.node.line)

    @property
    def trail(self) -> str:
        return ", used at ".join((self.place, *self.used_at))

    @property
    def texts(self) -> list[str]:
        return list(filter(None, (self.instruction.goal, self.instruction.criterion)))


class Flow(NamedTuple):
    name: str
    file: Path
    steps: Node


def read_checked(file: Path, content: bytes | None = None) -> Table:
    with located(file):
        root = read_document(file, content)
        if root is None or isinstance(root, Items):
            raise InvalidAt('A suite needs "tests:", with a list of tests under it', root.line if root else 1)
        if isinstance(root, Table) and "version" in root:  # a newer file has keys that are unknown here
            SUITE.keys["version"].shape.check(root["version"], '"version"')
        SUITE.check(root, "A suite")
    assert isinstance(root, Table)
    return root


class Flows:
    """Those of a file, and of the files that it includes."""

    def __init__(self, file: Path, root: Table) -> None:
        self.by_name: dict[str, Flow] = {}
        self._files = {file.resolve()}
        self._gather(file, root)
        for flow in self.by_name.values():
            self.written_out(flow.steps, flow.file)

    def _gather(self, file: Path, root: Table) -> None:
        with located(file):
            for name in texts_in(root.get("include")):
                other = (file.parent / name).resolve()
                if not other.is_file():
                    raise InvalidAt(f"There is no file {name[:200]} to include beside this one", name.line)
                if len(self._files) > MAX_FILES:
                    raise InvalidAt(f"The suite includes more than the limit of {MAX_FILES} files", name.line)
                if other not in self._files:
                    self._files.add(other)
                    self._gather(other, read_checked(other))
            own = root.get("flows")
            for key, steps in own.items() if isinstance(own, Table) else ():
                if known := self.by_name.get(key):
                    there = place(known.file, line_of(known.name))
                    raise InvalidAt(f"The flow at {there} has the same name; give each its own", line_of(key))
                self.by_name[key] = Flow(key, file, steps)

    def written_out(self, steps: Node | None, file: Path) -> tuple[Written, ...]:
        if steps is None:
            return ()
        with located(file):
            found = tuple(islice(self._steps(steps, file, ()), MAX_INSTRUCTIONS + 1))
            if len(found) > MAX_INSTRUCTIONS:
                problem = f"With their flows, these are more than the limit of {MAX_INSTRUCTIONS:,} steps"
                raise InvalidAt(problem, steps.line)
        return found

    def unknown(self, name: str) -> str:
        close = get_close_matches(name[:80], self.by_name, n=1)
        cure = f'the nearest is "{close[0]}"' if close else 'add it under "flows:", or include its file'
        return f'There is no flow called "{name[:80]}"; {cure}'

    def _steps(self, steps: Node, file: Path, within: tuple[str, ...]) -> Iterator[Written]:
        assert isinstance(steps, Items)
        with located(file):
            for node in steps:
                if not isinstance(node, Table):
                    yield Written(Instruction(str(node).strip()), file, node)
                elif "use" in node:
                    yield from self._used(node, file, within)
                else:
                    criterion = str(node["criterion"]).strip() if "criterion" in node else None
                    yield Written(Instruction(str(node["goal"]).strip(), criterion), file, node)

    def _used(self, step: Table, file: Path, within: tuple[str, ...]) -> Iterator[Written]:
        name, block = str(step["use"]), step.get("with")
        if name not in self.by_name:
            raise InvalidAt(self.unknown(name), step.line)
        if name in within:
            raise InvalidAt(f'The flow "{name}" comes to use itself; take this step out', step.line)
        if len(within) >= MAX_NESTING:
            raise InvalidAt(f"Flows are nested more deeply than the limit of {MAX_NESTING}", step.line)
        given = {key: str(text) for key, text in block.items()} if isinstance(block, Table) else {}
        flow, here, needed = self.by_name[name], place(file, step.line), set[str]()
        for each in self._steps(flow.steps, flow.file, (*within, name)):
            needed.update(*map(names_in, each.texts))
            yield replace(each, instruction=filled(each.instruction, given), used_at=(*each.used_at, here))
        if spare := next((key for key in given if key not in needed), None):
            raise InvalidAt(f'The flow "{name}" has no {{{spare}}}; correct the name', line_of(spare))


def filled(instruction: Instruction, given: Mapping[str, str]) -> Instruction:
    if not given:
        return instruction
    criterion = instruction.criterion and _fill(instruction.criterion, given)
    return Instruction(_fill(instruction.goal, given), criterion)


def _fill(step: str, given: Mapping[str, str]) -> str:
    """Whatever holds a given {name} is quoted anew, so that no value can be read as words of the step."""
    for token in reversed(tokenize(step)):
        text = token.text if token.kind == "quoted" else step[token.start : token.end]
        if not given.keys().isdisjoint(names_in(text)):
            text = _BLANK.sub(lambda blank: given.get(blank[1], blank[0]), text)
            step = step[: token.start] + quote(text) + step[token.end :]
    return step


def refuse_variables(text: str, inputs: set[str], line: int) -> None:
    """Filled in, a variable's value would reach reports and models; left as it is, it would be typed."""
    if names := [each for each in re.findall(r"\$\{([A-Z_][A-Z0-9_]*)\}", text) if each not in inputs]:
        cure = f'add the input {names[0].lower()}: "${{{names[0]}}}" and write {{{names[0].lower()}}}'
        raise InvalidAt(f"Variables are not filled in here; {cure}", line)
