"""The turns so far, kept short by a summary that is written in the background.

A thought signature must go back unchanged with the answer that carried it, and cannot be moved onto a
summary. So the model's answers are never edited, and history is cut only between turns. Between two
summaries it only grows at its end, which lets a service cache it.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from surefoot.core.errors import OutOfTime, ServiceError
from surefoot.deciders.chat.formats import Message, from_user
from surefoot.deciders.prompting.lines import clip
from surefoot.deciders.remote import in_background

KEPT_TURNS = 4  # never summarised
SUMMARISE_AT = 10
MOST_TURNS = 16  # sent whole; while the summary is late, older ones go as one line each
_MOST_LINES = 300
_LONGEST_SUMMARY = 3000


class Turn(NamedTuple):
    seen: str  # what came of the turn before, and the screen in brief
    answer: Message


class Conversation:
    def __init__(self, summarise: Callable[[str], str]) -> None:
        self._summarise = summarise
        self._summary = ""
        self._turns: list[Turn] = []
        self._pending: tuple[Future[str], int] | None = None  # with the number of turns that it covers
        self._summarise_at = SUMMARISE_AT
        self.failures = 0

    def add(self, turn: Turn) -> None:
        self._turns.append(turn)
        if self._pending is None and len(self._turns) >= self._summarise_at:
            old = self._turns[:-KEPT_TURNS][:_MOST_LINES]
            record = "\n".join([self._summary, *(f"{each.seen} -> {each.answer.text}" for each in old)])
            self._pending = in_background(lambda: self._summarise(record.strip())), len(old)

    def ending_with(self, latest: Message) -> list[Message]:
        """It never waits for a summary. The two roles take turns, as many a model's template demands."""
        self._take_summary()
        older, whole = self._turns[:-MOST_TURNS], self._turns[-MOST_TURNS:]
        earlier = "\n".join([self._summary, *(clip(each.seen, 300) for each in older[-_MOST_LINES:])]).strip()
        messages = [message for turn in whole for message in (from_user(turn.seen), turn.answer)]
        if earlier:
            messages[0] = from_user(f"Earlier in this task:\n{earlier}\n\n{messages[0].text}")
        return [*messages, latest]

    def _take_summary(self) -> None:
        if self._pending is None or not self._pending[0].done():
            return
        (work, covered), self._pending = self._pending, None
        try:
            summary = clip(work.result(), _LONGEST_SUMMARY)
        except (ServiceError, OutOfTime):
            summary = ""
        if summary:
            self._summary, self._turns, self._summarise_at = summary, self._turns[covered:], SUMMARISE_AT
        else:
            self.failures += 1
            self._summarise_at = len(self._turns) + KEPT_TURNS * self.failures
