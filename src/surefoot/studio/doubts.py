"""Steps that do not pass by themselves, and that a later step accounts for, as it would in a whole run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from surefoot.checks import asks_for_refusal
from surefoot.checks.unfinished import unanswered_question
from surefoot.core.result import Reason, Result, Verdict
from surefoot.core.screen import Element
from surefoot.kept.journal import Entry
from surefoot.kept.listing import Listing

Mark = dict[str, Any]  # a verdict, and what the page shows with it

_REFUSALS = (Reason.REFUSED, Reason.REQUEST_FAILED)


@dataclass
class Doubts:
    _marks: list[Mark] = field(default_factory=list)
    _question: Element | None = None  # that their dialog asks
    _shown: set[str] = field(default_factory=set)  # that dialog's texts, or the refusal, redacted

    def review(
        self, result: Result, entries: Sequence[Entry], mark: Mark, look: Callable[[], Listing]
    ) -> None:
        """Passes the marks that this run accounts for, and holds its own if a later one may do so."""
        if result and not self._marks:
            return
        listing = look()
        moves = [taken.move for each in entries for taken in each.taken]
        is_answered = self._question is not None and not self._still_asks(listing)
        is_answered &= any(move.action.target and move.action.target.group("dialog") for move in moves)
        question = unanswered_question(moves, listing.screen) if result.reason is Reason.UNFINISHED else None
        witness, redact = result.witness.name if result.witness else None, listing.redactor.text
        if result:
            if is_answered or (entries and self._expects(entries[0])):
                for each in self._marks:
                    each["verdict"] = Verdict.PASS
            elif self._still_asks(listing):  # it may be answered after more steps
                return
            self._marks, self._question = [], None
        elif question and witness == redact(question.name) and not any(m.aftermath.error for m in moves):
            # One dialog may lead to the next.
            self._marks, self._question = [*(self._marks if is_answered else ()), mark], question
            dialog = question.group("dialog")
            self._shown = {redact(each.name) for each in listing.screen.elements if dialog in each.groups}
        else:
            self._marks, self._question = [mark] * (result.reason in _REFUSALS), None
            self._shown = {witness or ""}

    def _still_asks(self, listing: Listing) -> bool:
        now = listing.screen.by_ref.get(self._question.ref) if self._question else None
        return bool(now and self._question and now.in_sight and now.name == self._question.name)

    def _expects(self, entry: Entry) -> bool:
        is_shown = bool(entry.witness) and entry.witness in self._shown
        return entry.is_check and (is_shown or (not self._question and asks_for_refusal(entry.step.text)))
