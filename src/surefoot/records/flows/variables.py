"""Inputs as environment variables, so that no value is written into a flow."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import count

from surefoot.core.action import Text
from surefoot.core.task import LIKENESS, Input
from surefoot.language import maestro

# Maestro sets or reads these itself.
_MAESTROS_OWN = re.compile(
    r"API_.*|CLOUD_.*|CLI_.*|DISABLE_.*|DRIVER_.*|SHARD_.*|USE_.*|DEVICE_UDID|FILENAME|VERSION|OPTS|DIR|HOME"
)
_PASSWORD = "password"


class Variables:
    def __init__(self, inputs: Sequence[Input], redact: Callable[[str], str]) -> None:
        """`redact` turns each value into "{name}"."""
        self._inputs, self._redact = inputs, redact
        names = "|".join(re.escape(name) for name in (_PASSWORD, *(each.name for each in inputs)))
        self._placeholder = re.compile(rf"\{{({names})\}}")
        self._passwords: list[str] = []
        self.used: dict[str, str] = {}  # the variable of each input that the flow needs

    def holds_input(self, text: str) -> bool:
        return self._redact(text) != text

    def can_write(self, text: str) -> bool:
        """No variable holds what an app has made of an input."""
        return not LIKENESS.search(self._redact(text))

    def typed(self, text: Text, *, is_password: bool) -> str:
        name = text.input or next((each.name for each in self._inputs if each.value == text.value), None)
        if name is None and is_password:
            # Passwords that the goal quotes have no names, and may be several: an old one and a new one.
            if text.value not in self._passwords:
                self._passwords.append(text.value)
            number = (
                self._passwords.index(text.value) + 1 + any(each.name == _PASSWORD for each in self._inputs)
            )
            name = _PASSWORD if number == 1 else f"{_PASSWORD} {number}"
        return f"${{{self._variable(name)}}}" if name and text.value else self.literal(text.value)

    def whole(self, name: str) -> str:
        """A variable for a text that cannot be written down."""
        return f"${{{self._variable(name)}}}"

    def literal(self, text: str) -> str:
        parts = self._split(text)
        if len(parts) == 1:
            return maestro.literal(text)
        if not re.search(r"[$}\\]", "".join(parts[::2])):
            return "".join(f"${{{part}}}" if at % 2 else part for at, part in enumerate(parts))
        terms = [part if at % 2 else maestro.expression(part) for at, part in enumerate(parts) if part]
        return f"${{{' + '.join(terms)}}}"

    def pattern(self, text: str) -> str:
        parts = enumerate(self._split(text))
        return "".join(rf"\Q${{{part}}}\E" if at % 2 else maestro.pattern(part) for at, part in parts)

    def sentence(self, text: str) -> str:
        """For a remote model, which gets names and never values."""
        return maestro.literal(self._redact(text))

    def _split(self, text: str) -> list[str]:
        """Plain text and variables by turns."""
        if not self.holds_input(text):
            return [text]
        parts = self._placeholder.split(self._redact(text))
        return [self._variable(part) if at % 2 else part for at, part in enumerate(parts)]

    def _variable(self, name: str) -> str:
        if name not in self.used:
            stem = "_".join(re.findall("[A-Z0-9]+", name.upper()))
            if not stem or _MAESTROS_OWN.fullmatch(stem):
                stem = f"INPUT_{stem}".rstrip("_")
            names = (f"MAESTRO_{stem}" if number == 1 else f"MAESTRO_{stem}_{number}" for number in count(1))
            self.used[name] = next(each for each in names if each not in self.used.values())
        return self.used[name]
