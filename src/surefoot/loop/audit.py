"""What speaks against a verdict that the screen alone would give: above all, a write that failed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from surefoot.checks import asks_for_refusal, find_refusal
from surefoot.checks.unfinished import (
    bad_notice,
    busy_control,
    dismissed_question,
    reverted_field,
    unanswered_prompt,
    unanswered_question,
)
from surefoot.checks.writes import failed_command, is_only_doubtful, open_writes, owes_write, witness_of
from surefoot.core.action import Move, Write
from surefoot.core.protocols import Downloads, SeesRequests, SeesTraffic
from surefoot.core.purposes import LOOKING
from surefoot.core.result import Reason, Verdict
from surefoot.core.screen import ERROR_PAGE, MESSAGE_ROLES, Element, fact
from surefoot.core.task import ExpectedFailure
from surefoot.loop.stepping import Stepper
from surefoot.loop.verdict import Outcome

# Seconds, on top of the settling of the action itself.
_ANSWER_PATIENCE = 10.0
_DELAY_PATIENCE = 11.0
_RETRY_PATIENCE = 3.0
_GLANCE = 0.1
# These ask something of the user, who needs to hear that first.
_KEPT = (Reason.NEEDS_CONFIRMATION, Reason.NEEDS_SIGN_IN, Reason.NEEDS_ANSWER, Reason.PERSON_QUIT)

# These say that something came about, and not only that a control was operated.
_OF_OUTCOMES = (Reason.CRITERION_MET, Reason.GOAL_MET)


@dataclass
class Audit:
    """Of one task. It asks nothing of the surface unless there is something to wait for."""

    stepper: Stepper
    expected: Sequence[ExpectedFailure]
    _asked_for: list[Write] = field(default_factory=list)  # failures that a criterion wanted to see
    _checked: int = 0  # how many moves came before the last criterion that held
    _witness: Element | None = None  # of that criterion
    _cited: set[str] = field(default_factory=set)  # the refs of all witnesses so far
    _wants_refusal: bool = False  # whether any criterion that held has asked for one

    def __post_init__(self) -> None:
        self._first_entry = self.stepper.traffic.count if self.stepper.traffic else 0

    def note_held(self, criterion: str, witness: Element | None) -> None:
        moves = self.stepper.moves
        self._cited.add(witness.ref if witness else "")
        self._wants_refusal |= asks_for_refusal(criterion)
        self._checked, self._witness = len(moves), witness
        if witness and not witness.ref:  # the criterion named this very request and its status
            self._asked_for += [
                write for _, write in self._failed() if witness_of(write).name == witness.name
            ]
        if failed := self._failed():
            move = failed[-1][0]
            # An alert may as well say "Saved", and a record may be called "Login failed".
            is_record = witness is not None and witness.group("row") and witness.role not in MESSAGE_ROLES
            if (asks_for_refusal(criterion) and not is_record) or (
                witness and witness == self._refusal(move)
            ):
                self._asked_for += [write for by, write in failed if by is move]

    def await_answers(self) -> None:
        """Before the final screen is judged."""
        self._wait_while(
            lambda: any(not each.is_abandoned for each in self._unanswered()) or self._busy() is not None,
            _ANSWER_PATIENCE,
        )

    def review(self, outcome: Outcome, *, is_final: bool) -> Outcome:
        if outcome.reason in _KEPT:
            return outcome
        if is_final and outcome.reason in _OF_OUTCOMES:
            self._await_deferred_write()
        if failure := self._failure(outcome):
            return failure
        return (is_final and outcome.reason.verdict is Verdict.PASS and self._doubt()) or outcome

    def _await_deferred_write(self) -> None:
        """The screen has been judged by now, so a message that goes meanwhile is not missed."""
        stepper, surface = self.stepper, self.stepper.surface
        if not (isinstance(surface, SeesRequests) and isinstance(surface, SeesTraffic)):
            return
        owes = partial(owes_write, stepper.moves)
        if owes():
            until = monotonic() + min(_DELAY_PATIENCE, stepper.deadline.remaining / 2)
            while owes() and monotonic() < until and surface.may_write_later(stepper.deadline):
                surface.await_traffic(lambda: not owes(), _GLANCE)
            if not owes():
                self.await_answers()

    def _failure(self, outcome: Outcome) -> Outcome | None:
        if outcome.reason is Reason.REFUSED and outcome.witness and self._is_the_apps(outcome.witness):
            return None
        if outcome.reason.verdict is Verdict.PASS:
            self._wait_while(lambda: any(_may_pass(write) for _, write in self._failed()), _RETRY_PATIENCE)
        if not (failed := self._failed()):
            return None
        move, write = min(failed, key=lambda each: is_only_doubtful(each[1]))
        if refusal := self._refusal(move):
            return Outcome(Reason.REFUSED, f"The app refused: {refusal.name}", refusal)
        return (
            outcome_of(write)
            if outcome.reason.verdict is Verdict.PASS or not is_only_doubtful(write)
            else None
        )

    def _doubt(self) -> Outcome | None:
        moves, screen = self.stepper.moves, self.stepper.screen
        # A criterion may be about the very thing that would otherwise raise a doubt.
        seen = self._witness if self._checked == len(moves) else None
        if unanswered := self._unanswered():
            return outcome_of(unanswered[0])
        if command := self._failed_command():
            return outcome_of(command)
        if lost := self._lost_downloads():
            return _unfinished(f'The download of "{lost[0]}" did not arrive.', fact(f"Download: {lost[0]}"))
        if screen.url.startswith(ERROR_PAGE):
            return _unfinished("The run ended on the browser's error page.", fact("The page did not load"))
        if (busy := self._busy()) and not (seen and seen.ref == busy.ref):
            return _unfinished(f'The control "{busy.name}" is still busy.', busy)
        if doubt := self._doubt_of_dialogs(is_cited=bool(seen and seen.group("dialog"))):
            return doubt
        if (reverted := reverted_field(moves, screen)) and not (seen and seen.ref == reverted.ref):
            return _unfinished(f'After saving, "{reverted.name}" does not hold what was sent.', reverted)
        unchecked = [move for move in moves[self._checked :] if move.purpose not in LOOKING]
        if any(move.aftermath.broke_frame for move in unchecked):
            message = "The action led its frame to an error page. If it should, give a criterion."
            return _unfinished(message, fact("The frame shows an error page"))
        if any(move.aftermath.left_unheard for move in unchecked):
            message = "The page left for another origin before it had handled the action; give a criterion."
            return _unfinished(message, fact("The page may have sent a request as it left"))
        if error := next((move.aftermath.error for move in unchecked if move.aftermath.error), ""):
            message = f"The page threw an error as it handled the action ({error}); give a criterion."
            return _unfinished(message, fact(error))
        return None

    def _doubt_of_dialogs(self, *, is_cited: bool) -> Outcome | None:
        moves, screen = self.stepper.moves, self.stepper.screen
        if not is_cited and (
            question := unanswered_question(moves, screen) or unanswered_prompt(moves, screen)
        ):
            cure = "Add a step that answers it, or a criterion about it."
            return _unfinished(f'A dialog is waiting for an answer: "{question.name}" {cure}', question)
        if not self._wants_refusal and (notice := bad_notice(moves)) and notice.ref not in self._cited:
            return _unfinished(f'The app gave a notice that may be a refusal: "{notice.name}"', notice)
        if question := dismissed_question(moves):
            message = (
                f'A dialog was dismissed to reach the next control, so this was not done: "{question.name}"'
            )
            return _unfinished(message, question)
        return None

    def _failed_command(self) -> Write | None:
        if self._wants_refusal or not (traffic := self.stepper.traffic):
            return None
        unasked = [each for each in traffic.unsuccessful(self._first_entry) if each not in traffic.expected]
        return failed_command(self.stepper.moves, unasked, self.expected)

    def _lost_downloads(self) -> list[str]:
        surface = self.stepper.surface
        return surface.finish_downloads(self.stepper.deadline)[1] if isinstance(surface, Downloads) else []

    def _failed(self) -> list[tuple[Move, Write]]:
        return [
            (move, write)
            for move, write in open_writes(self.stepper.moves, self.expected)
            if write.status is not None and not any(write is each for each in self._asked_for)
        ]

    def _unanswered(self) -> list[Write]:
        return [write for _, write in open_writes(self.stepper.moves, self.expected) if write.status is None]

    def _busy(self) -> Element | None:
        return busy_control(self.stepper.moves, self.stepper.screen)

    def _refusal(self, move: Move) -> Element | None:
        refusal = move.refusal or find_refusal(move, self.stepper.screen)
        return refusal if refusal and self._is_the_apps(refusal) else None

    def _is_the_apps(self, refusal: Element) -> bool:
        """Neither a bare status nor the browser's own error page is the app's word."""
        return bool(refusal.ref) and not self.stepper.screen.url.startswith(ERROR_PAGE)

    def _wait_while(self, condition: Callable[[], bool], seconds: float) -> None:
        if condition():
            until = monotonic() + min(seconds, self.stepper.deadline.remaining / 2)
            while condition() and monotonic() < until:
                self.stepper.glance(_GLANCE)
            self.stepper.take_late_change(settle=not condition())


def outcome_of(write: Write, sender: str = "the action sent") -> Outcome:
    """Of a write that has not succeeded."""
    witness = witness_of(write)
    if write.status is None:
        return _unfinished(f"It is not known what came of a request ({witness.name}).", witness)
    reason, what = (
        (Reason.UNFINISHED, "may have failed")
        if is_only_doubtful(write)
        else (Reason.REQUEST_FAILED, "failed")
    )
    message = f"A request that {sender} {what} ({witness.name}). If it should, see --expect-failure."
    return Outcome(reason, message, witness)


def _may_pass(write: Write) -> bool:
    """Whether it is a failure after which pages try again."""
    return write.status in (0, 408, 429) or (write.status or 0) >= 500


def _unfinished(message: str, witness: Element) -> Outcome:
    return Outcome(Reason.UNFINISHED, message, witness)
