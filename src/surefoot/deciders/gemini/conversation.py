"""The turns so far, kept short by a janitor that works in the background.

A thought signature must go back unchanged on the part that carried it, and cannot be moved onto a summary. So
the model's contents are never edited, and history is cut only between turns. Each observation starts one.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from surefoot.core.errors import OutOfTime, ServiceError
from surefoot.deciders.gemini.client import Call, from_user
from surefoot.deciders.prompting.lines import clip
from surefoot.deciders.remote import in_background

KEPT_TURNS = 4  # never summarised
TIDY_AT = 10
MOST_TURNS = 16  # sent whole; while the janitor is behind, older ones go as one line each
_MOST_LINES = 300
_LONGEST_SUMMARY = 3000


@dataclass
class Turn:
    """An observation in brief, without its screenshot, and the model's answer to it."""

    seen: str
    call: Call
    outcome: str = "It was not carried out."

    @property
    def contents(self) -> list[Any]:
        calls = [part.function_call for part in self.call.content.parts or () if part.function_call]
        outcomes = [self.outcome, *["Ignored: one call a turn."] * (len(calls) - 1)]
        responses = [
            {"function_response": {"id": call.id, "name": call.name, "response": {"result": outcome}}}
            for call, outcome in zip(calls, outcomes, strict=True)
        ]
        return [from_user(self.seen), self.call.content, {"role": "user", "parts": responses}]

    @property
    def line(self) -> str:
        return f"{clip(self.seen, 120)} -> {self.outcome}"


class Conversation:
    def __init__(self, summarise: Callable[[str], str]) -> None:
        self._summarise = summarise
        self._summary = ""
        self._turns: list[Turn] = []
        self._tidying: tuple[Future[str], int] | None = None  # with the number of turns that it covers
        self._tidy_at = TIDY_AT
        self.failures = 0

    def add(self, turn: Turn) -> None:
        self._turns.append(turn)
        if self._tidying is None and len(self._turns) >= self._tidy_at:
            old = self._turns[:-KEPT_TURNS][:_MOST_LINES]
            record = "\n".join([self._summary, *(f"{each.seen} -> {each.outcome}" for each in old)])
            self._tidying = in_background(lambda: self._summarise(record.strip())), len(old)

    def contents(self) -> list[Any]:
        """What goes before the next observation. It never waits for the janitor."""
        self._take_summary()
        older, whole = self._turns[:-MOST_TURNS], self._turns[-MOST_TURNS:]
        earlier = "\n".join([self._summary, *(each.line for each in older[-_MOST_LINES:])]).strip()
        opening = [from_user(f"Earlier in this task:\n{earlier}")] if earlier else []
        return [*opening, *(content for turn in whole for content in turn.contents)]

    def _take_summary(self) -> None:
        if self._tidying is None or not self._tidying[0].done():
            return
        (work, covered), self._tidying = self._tidying, None
        try:
            summary = clip(work.result(), _LONGEST_SUMMARY)
        except (ServiceError, OutOfTime):
            summary = ""
        if summary:
            self._summary, self._turns, self._tidy_at = summary, self._turns[covered:], TIDY_AT
        else:
            self.failures += 1
            self._tidy_at = len(self._turns) + KEPT_TURNS * self.failures
