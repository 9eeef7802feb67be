"""A suite as it is being edited, and the file that it is saved to."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from surefoot.api.yaml_nodes import InvalidAt
from surefoot.core.errors import UsageError
from surefoot.studio.editing import Source, in_brackets, plain
from surefoot.suites.definition import TASK
from surefoot.suites.reading import Case, Suite, read_suite
from surefoot.suites.writing import content_of, draft_of, dump, text_in

Slot = int | str  # of a test: the index of one of its steps, or "goal" or "criterion"

_KEYED = re.compile(r"(?:use|goal): ")


def step_of(text: str) -> Any:
    """A step is its words, or for `use: a flow, with: {…}`, the table that this would be in braces."""
    if not _KEYED.match(text):
        return text
    try:
        return plain(Source(f"{{{text}}}").root)
    except InvalidAt:
        raise UsageError("That is not valid YAML; write it as use: a flow, with: {title: 'A'}.") from None


def words_of(step: Any) -> str:
    if isinstance(step, str):
        return str(step).strip()
    return in_brackets(dict(sorted(plain(step).items(), key=lambda each: each[0] == "criterion")))[1:-1]


@dataclass(frozen=True)
class Draft:
    """Each change gives a new one. Unlike a file, it may hold tests that have no steps yet."""

    file: Path
    source: Source

    @classmethod
    def of(cls, file: Path, content: bytes) -> Draft:
        if begun := _with_first_test(file, content):
            read_suite(file, begun.put(("tests", 0), "steps", ["wait"]).text.encode())
            return cls(file, begun)
        read_suite(file, content)
        draft = cls(file, Source(text_in(content, file)))
        return draft if draft.tests else draft.with_test("New test")

    @classmethod
    def new(cls, file: Path, settings: dict[str, Any]) -> Draft:
        return cls(file, Source(dump({**settings, "tests": [{"name": "New test"}]})))

    @property
    def tests(self) -> list[Any]:
        return list(self.source.root.get("tests", ()))

    @property
    def _empty(self) -> list[int]:
        return [at for at, test in enumerate(self.tests) if test.keys().isdisjoint(TASK)]

    @cached_property
    def suite(self) -> Suite:
        """Raises UsageError if a change has made it invalid. An empty test gets a step that is never run."""
        source = self.source
        for at in self._empty:
            source = source.put(("tests", at), "steps", ["wait"])
        return read_suite(self.file, source.text.encode())

    def test_of(self, case: Case) -> int:
        """Several cases share a test that has `each`."""
        return next(at for at, each in enumerate(self.suite.block["tests"]) if each is case.block)

    def content(self) -> bytes:
        """Without the empty tests, which a suite cannot hold."""
        source = self.source
        if len(self._empty) == len(self.tests):
            raise UsageError("No test has a step yet, so there is nothing to save.")
        for at in reversed(self._empty):
            source = source.remove(("tests", at))
        return source.text.encode()

    def with_test(self, name: str) -> Draft:
        test = {"name": name}
        if not self.tests:
            return self._with(self.source.put((), "tests", [test], block=dump({"tests": [test]}).rstrip()))
        last = self.tests[-1].line
        is_spaced = len(self.tests) == 1 or not self.source.text.split("\n")[last - 2].strip()
        return self._with(self.source.insert(("tests",), len(self.tests), test, spaced=is_spaced))

    def without_test(self, test: int) -> Draft:
        if len(self.tests) == 1:
            raise UsageError("A suite needs a test; add another before you delete this one.")
        return self._with(self.source.remove(("tests", test)))

    def with_step(self, test: int, at: int, step: Any) -> Draft:
        place, block, source = ("tests", test), self.tests[test], self.source
        if "steps" in block:
            return self._with(source.insert((*place, "steps"), at, step))
        # Beside steps, a goal would be only their title.
        steps = [str(block["goal"])] if "goal" in block else []
        steps.insert(at, step)
        source = source.put(place, "steps", steps, ("criterion", "after"), dump({"steps": steps}).rstrip())
        return self._with(source.remove((*place, "goal")) if "goal" in block else source)

    def with_changed(self, test: int, slot: Slot, step: Any) -> Draft:
        """With None in its place, the step is deleted."""
        place = ("tests", test, slot) if isinstance(slot, str) else ("tests", test, "steps", slot)
        return self._with(self.source.remove(place) if step is None else self.source.replace(place, step))

    def with_moved(self, test: int, step: int, to: int) -> Draft:
        return self._with(self.source.move(("tests", test, "steps"), step, to))

    def with_shared(self, test: int, count: int, flow: str) -> Draft:
        """The test's first steps become a flow that it uses, or with no name, join the suite's `before`."""
        steps, root, source = plain(self.tests[test]["steps"][:count]), self.source.root, self.source
        for _ in range(count - bool(flow)):
            source = source.remove(("tests", test, "steps", 0))
        if flow in self.suite.flows.by_name:
            raise UsageError("The suite has a flow of that name; give another.")
        if flow:
            source = source.replace(("tests", test, "steps", 0), {"use": flow})
        if flow and "flows" in root:
            source = source.put(("flows",), flow, steps, block=dump({flow: steps}).rstrip())
        elif flow or "before" not in root:
            key, data = ("flows", {flow: steps}) if flow else ("before", steps)
            source = source.put((), key, data, ("before", "tests"), dump({key: data}).rstrip())
        else:
            for step in steps:
                source = source.insert(("before",), len(source.root["before"]), step)
        return self._with(source)

    def with_input(self, name: str, form: Any) -> Draft:
        if "inputs" not in self.source.root:
            block, ahead = f"inputs:\n  {name}: {in_brackets(form)}", ("sign_in", "flows", "before", "tests")
            return self._with(self.source.put((), "inputs", {name: form}, ahead, block))
        is_known = name in self.source.root["inputs"]
        return self if is_known else self._with(self.source.put(("inputs",), name, form))

    def with_own_input(self, test: int, name: str, form: Any) -> Draft:
        """Of that test alone, so that the recordings of the others still fit."""
        place, block = ("tests", test), self.tests[test]
        if "inputs" in block:
            return self._with(self.source.put((*place, "inputs"), name, form))
        return self._with(
            self.source.put(place, "inputs", {name: form}, [key for key in block if key != "name"])
        )

    def without_input(self, name: str) -> Draft:
        return self._with(self.source.remove(("inputs", name)))

    def with_consent(self, test: int, classes: Iterable[str]) -> Draft:
        place, block, source = ("tests", test), self.tests[test], self.source
        for each in sorted(map(str, classes)):
            allowed = source.at(place).get("allow")
            if allowed is None:
                source = source.put(place, "allow", [each], [key for key in block if key != "name"])
            elif isinstance(allowed, str):
                source = source.replace((*place, "allow"), f"{allowed}, {each}")
            else:
                source = source.insert((*place, "allow"), len(allowed), each)
        return self._with(source)

    def _with(self, source: Source) -> Draft:
        return self if source is self.source else Draft(self.file, source)


def _with_first_test(file: Path, content: bytes) -> Source | None:
    """For a file with `tests: []`, which is no suite yet. None for any other."""
    with suppress(InvalidAt):
        source = Source(text_in(content, file))
        if isinstance(source.root, dict) and source.root.get("tests") == []:
            if len(source.root) == 1:
                return source.insert(("tests",), 0, {"name": "New test"})
            return Draft(file, source.remove(("tests",))).with_test("New test").source
    return None


def write(file: Path, content: bytes, known: bytes | None) -> None:
    """All or nothing, and only while the file holds what is `known` of it."""
    with draft_of(file) as draft:
        draft.write_bytes(content)
        if (found := content_of(file)) not in (None, known):
            cause = "exists already" if known is None else "has changed on disk"
            raise UsageError(f"{file.name} {cause}, and is left alone; save under another name, or open it.")
        if found is not None:
            shutil.copymode(file, draft)
