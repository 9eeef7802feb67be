"""What the loop asks a person, and what they can answer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from surefoot.core.screen import Element
from surefoot.core.task import Sensitive


class Need(StrEnum):
    PICK = "pick"  # one of the options, a click on the screen, or a hint
    CONFIRM = "confirm"
    SIGN_IN = "sign_in"  # also a CAPTCHA
    ANSWER = "answer"  # a quiz question: some of the options, or text


@dataclass(frozen=True)
class Question:
    need: Need
    text: str
    options: tuple[str, ...] = ()
    classes: frozenset[Sensitive] = frozenset()  # that a yes would allow


@dataclass(frozen=True)
class Answer:
    """Empty when the person says no, or when the need went away by itself."""

    yes: bool = False
    picked: tuple[int, ...] = ()  # indexes into the options
    text: str = ""
    clicked: Element | None = None  # the person did it on the screen
    skip: bool = False  # go on without what was asked for
    quit: bool = False


class Person(Protocol):
    def ask(self, question: Question, watch: Callable[[], Answer | None]) -> Answer:
        """Wait for an answer, calling `watch` meanwhile: the person may answer on the screen instead."""


class Approver:
    """A base for a person who is only asked to confirm. In all else, the run goes as an unattended one."""
