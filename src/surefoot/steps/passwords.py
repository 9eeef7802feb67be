"""The passwords that instructions spell out, given what the step language knows of their words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from surefoot.core.screen import Screen
from surefoot.core.step import Do
from surefoot.core.task import Input
from surefoot.safety import passwords
from surefoot.steps.parsing import is_quoted, parse


def passwords_in(instructions: Sequence[str], screen: Screen, inputs: Sequence[Input]) -> list[str]:
    """`remember "Password hint" as v` holds a label and a variable's name, and neither is a password."""
    if not any(passwords.passwords_in(instructions, screen, inputs)):
        return []  # Most instructions hold none, and need not be parsed.
    return list(passwords.passwords_in(map(_without_remember_steps, instructions), screen, inputs))


@lru_cache(maxsize=1024)
def _without_remember_steps(instruction: str) -> str:
    for step, words, start in reversed(parse(instruction).steps):
        if step.do is Do.REMEMBER and is_quoted(step):
            instruction = instruction[:start] + instruction[start + len(words) :]
    return instruction
