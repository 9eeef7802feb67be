"""Text as Python source. It is only ever written as a string literal, and an input as a lookup."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import count
from typing import Protocol

from surefoot.core.action import Text
from surefoot.language.quoting import INPUT_NAME

FORMAT_VERSION = 1
_LONGEST_NAME = 60


class Blanking(Protocol):
    """Puts "{name}" for each input's value."""

    @property
    def values(self) -> dict[str, str]: ...

    def blank_seen(self, text: str, *, is_data: bool) -> str: ...

    def blank_cell(self, cell: str) -> str: ...

    def blank_words(self, words: str) -> str: ...

    def blank_typed(self, text: Text) -> str: ...

    def blank_handle(self, handle: str) -> str: ...

    def fill_given(self, text: str) -> str: ...


def literal(text: str) -> str:
    escaped = ('\\"' if each == '"' else each if each == "'" else repr(each)[1:-1] for each in text)
    return f'"{"".join(escaped)}"'


def function_name(goal: str) -> str:
    words = "_".join(re.findall("[a-z0-9]+", goal.lower()))
    return f"test_{words[:_LONGEST_NAME].rstrip('_') or 'flow'}"


class Environment:
    """The variables that hold a test's inputs. The prefix keeps "user" apart from the shell's USER."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {*names, "password"}
        self.used: dict[str, str] = {}

    def split(self, blanked: str) -> list[str]:
        """Plain text and the names of inputs by turns."""
        parts, done = [], 0
        for blank in INPUT_NAME.finditer(blanked):
            if blank[1] in self._names:
                parts += [blanked[done : blank.start()], blank[1]]
                done = blank.end()
        return [*parts, blanked[done:]]

    def expression(self, blanked: str) -> str:
        parts = enumerate(self.split(blanked))
        return (
            " + ".join(self.lookup(part) if at % 2 else literal(part) for at, part in parts if part) or '""'
        )

    def lookup(self, name: str) -> str:
        return f"os.environ[{literal(self.variable(name))}]"

    def variable(self, name: str) -> str:
        if name not in self.used:
            stem = "_".join(["INPUT", *re.findall("[A-Z0-9]+", name.upper())])
            names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
            self.used[name] = next(each for each in names if each not in self.used.values())
        return self.used[name]

    def heading(self) -> list[str]:
        lines = [f"# Written by Surefoot after a PASS (test format {FORMAT_VERSION})."]
        return lines + [f"# Set {name} to the input {literal(given)}." for given, name in self.used.items()]
