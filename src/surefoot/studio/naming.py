"""Turning the passwords that a person types into inputs, so that a step holds only their names."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from surefoot.core.screen import Screen
from surefoot.core.step import TYPING
from surefoot.core.task import ALIKE, LIKENESS, Input
from surefoot.language.quoting import INPUT_NAME
from surefoot.language.templates import names_in
from surefoot.language.text import fold
from surefoot.language.values import text_of
from surefoot.safety.redaction import Redactor
from surefoot.safety.spellings import is_everyday
from surefoot.steps.parsing import parse
from surefoot.steps.passwords import passwords_in
from surefoot.steps.printing import show
from surefoot.steps.tokens import quote
from surefoot.suites.shapes import VARIABLE


class Naming:
    """A password's value is kept in a variable of this process, which is where the suite looks for it."""

    def __init__(self) -> None:
        self.made: dict[str, Any] = {}  # by name, each new input as the file has it
        self.known: Sequence[Input] = ()  # the test's inputs
        self.taken: Collection[str] = ()  # the names that any part of the suite has
        self._passwords: dict[str, str] = {}  # names, by value
        self._redactor = Redactor()

    def password(self, value: str) -> str:
        """Its name in braces."""
        name = next((each.name for each in self.known if each.value == value), self._passwords.get(value))
        if name is None:
            name = self._passwords[value] = self._free("password", value)
            self.made[name] = {"env": _variable(name)}
            os.environ[_variable(name)] = value
        if not is_everyday(value):  # such a word, elsewhere in a step, is the app's own
            self._redactor.add(Input(name, value))
        return f"{{{name}}}"

    def forget(self, name: str) -> None:
        """A password that was mistyped leaves its name to the next."""
        if variable := self.made.pop(name).get("env"):
            del os.environ[variable]
        self._passwords = {value: each for value, each in self._passwords.items() if each != name}

    def file(self, path: str) -> str:
        """A step can upload only what an input names."""
        name = next((each.name for each in self.known if each.value == path), None)
        if name is None:
            self.made[name := self._free("file", path)] = {"value": path, "secret": "false"}
        return f"{{{name}}}"

    def in_step(self, text: str, screen: Screen, found: Iterable[str] = ()) -> str:
        """`found` are passwords that the words alone may not show to be so."""
        passwords = {*found, *passwords_in([text], screen, self.known)}
        steps = [each.step for each in parse(text, self.known, among_steps=True).steps]

        def named(template: str) -> str:
            typed = text_of(template, self.known)
            is_password = not names_in(template) and any(each in typed.value for each in passwords)
            return self.password(typed.value) if is_password else template

        hidden = [
            each._replace(text=named(each.text), old=named(each.old)) if each.do in TYPING else each
            for each in steps
        ]
        if hidden != steps:
            text = ", then ".join(map(show, hidden))
        for value in sorted(() if steps else passwords, key=len, reverse=True):
            spelled = rf"[\"“'‘「]?(?<![{{A-Za-z0-9]){re.escape(value)}(?![}}A-Za-z0-9])[\"”'’」]?"
            if re.search(spelled, text):
                text = re.sub(spelled, self.password(value), text)
        return self._redactor.text(text) if any(each in text for each in self._passwords) else text

    def in_value(self, name: str, value: str, screen: Screen, found: Collection[str]) -> str:
        """Of a flow's `with`."""
        is_password = value in {
            *found,
            *passwords_in([f"type {quote(value)} into {quote(name)}"], screen, ()),
        }
        return self.password(value) if is_password and not names_in(value) else value

    def _free(self, stem: str, value: str) -> str:
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        used = {*self.taken, *self.made, *(each.name for each in self.known)}
        return next(each for each in names if each not in used and os.getenv(_variable(each), value) == value)


def writable(text: str, hidden: str, values: Mapping[str, str]) -> str:
    """`hidden` is the text with names for secrets. If they would not bring it back, no step can hold it."""
    if fold(INPUT_NAME.sub(lambda name: values.get(name[1], name[0]), hidden)) == fold(text):
        return hidden
    return hidden if LIKENESS.search(hidden) else f"{{{ALIKE}input}}"


def _variable(name: str) -> str:
    return f"INPUT_{name.upper()}"


def unset_variables(blocks: Iterable[Any], given: Collection[str]) -> list[str]:
    """Those that the inputs of these blocks need."""
    names = []
    for name, form in (each for block in blocks for each in block.get("inputs", {}).items()):
        form = form if isinstance(form, dict) else {"value": form}
        needed = [
            each for each in VARIABLE.finditer(form.get("value", "")) if not each[1] and each[3] is None
        ]
        names += [] if name in given else [form.get("env"), *(each[2] for each in needed)]
    return [str(each) for each in dict.fromkeys(names) if each and each not in os.environ]
