"""Whether a course is over, and what to say when it cannot go on."""

from __future__ import annotations

from dataclasses import dataclass

from surefoot.checks import find_refusal
from surefoot.checks.freshness import is_fresh
from surefoot.core.action import Move, Source, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.result import Reason
from surefoot.core.screen import TEXT_ROLES, Element, fact
from surefoot.course.advancing import Ways, complaint_in
from surefoot.course.aim import Aim, aim_of, clicked_in
from surefoot.course.completion import Completion, find_completion, find_failure, mentions_completion
from surefoot.course.hosting import NO_HOST, Report, read_report
from surefoot.course.media import Watching
from surefoot.course.quiz import Quiz
from surefoot.course.quizzes import has_quiz_sign
from surefoot.course.words import is_labelled, lines_of, says
from surefoot.language import tone
from surefoot.language.text import contains
from surefoot.loop.proof import Proof, Prover
from surefoot.loop.sources.chain import Proposal
from surefoot.loop.stop import Stop
from surefoot.screens.forms import open_dialog

_GUESS = 0.1


@dataclass
class Ending:
    aim: Aim
    prover: Prover
    quiz: Quiz
    watching: Watching
    handed_in: Move | None = None  # on this slide

    def __post_init__(self) -> None:
        self._watched_before = self.watching.finished
        self.report = self._first_report = read_report(self.prover.stepper, NO_HOST)

    def hear(self) -> Report:
        self.report = read_report(self.prover.stepper, self.report)
        return self.report

    @property
    def _is_denied(self) -> bool:
        """The host outranks the screen, but it speaks only of the course as a whole."""
        aim = self.aim
        is_whole = aim.kind == "finish" and not (aim.is_part or aim.is_test or aim.until)
        return self.report.wants_more and (is_whole or self.report.status == "failed")

    def early(self, ways: Ways) -> Proof | None:
        """An end that comes though there is more that could be pressed."""
        situation, aim = ways.situation, self.aim
        if witness := self.prover.newly_shows(aim.until, situation):
            return Proof("witnessed", witness, 1.0)
        if not aim.goes_to_the_end or aim.until:
            return None
        failure = find_failure(ways.screen) if self.quiz.answered or self.handed_in else None
        if failure and is_fresh(failure, self.prover.baseline):
            raise Stop(Reason.REFUSED, f"The course says: {failure.name}", witness=failure)
        found = self._completion(ways)
        # A receipt in a popup is gone once that is closed.
        leads_on = any(is_labelled(each, "forward", "start") for each in ways.screen.controls)
        is_last_word = self.handed_in and open_dialog(ways.screen) and not leads_on
        if found is None or self._is_denied or not (found.is_whole or is_last_word):
            return None
        if situation.criterion:
            is_met = self.prover.newly_shows(situation.criterion, situation)
            return Proof("witnessed", found.witness, 1.0) if is_met and not self._has_more(ways) else None
        return None if self._has_more(ways) or not situation.moves else Proof("witnessed", found.witness, 1.0)

    def _has_more(self, ways: Ways) -> bool:
        """Whether a screen that speaks of completion still asks for something."""
        if self.handed_in or self.aim.is_part:
            return False
        if ways.labelled("hand_in") or (ways.barred and not self.aim.is_test):
            return True
        goes_on = [*ways.open, *ways.labelled("finish")]
        told = any(says(line.name, "more_to_come") for line in lines_of(ways.screen))
        return not self.aim.is_test and any(told or is_labelled(each, "start") for each in goes_on)

    def _completion(self, ways: Ways) -> Completion | None:
        situation = ways.situation

        def admits(line: Element) -> bool:
            is_ours = is_fresh(line, self.prover.baseline) if situation.moves else self._is_named(line, ways)
            return is_ours and self.prover.admits(line, situation)

        found = find_completion(ways.screen, self.aim, admits) or self._receipt(ways)
        return found if found and admits(found.witness) else None

    def _is_named(self, line: Element, ways: Ways) -> bool:
        """With nothing done yet, a line may speak of some other course than the goal's."""
        heading = next((each.name for each in lines_of(ways.screen) if each.role == "heading"), "")
        names = (line.name, heading, ways.screen.title)
        return not self.aim.name or any(contains(name, self.aim.name) for name in names)

    def _receipt(self, ways: Ways) -> Completion | None:
        """The app's word that the last hand-in went through, with nothing to say that more is wanted."""
        shown = self.handed_in.change.shown if self.handed_in else ()
        lines = [each for each in shown if each.role in TEXT_ROLES and each.ref in ways.screen.by_ref]
        if find_failure(ways.screen) or any(says(line.name, "unfinished") for line in lines_of(ways.screen)):
            return None
        receipts = (
            line for line in lines if tone.is_success(line.name) and not says(line.name, "part_named")
        )
        good = (line for line in receipts if self.aim.is_form or says(line.name, "receipt"))
        return next((Completion(line, False) for line in good), None)

    def reports_on_leaving(self, ways: Ways) -> bool:
        """Whether the screen says that it is complete, where the host has yet to be told."""
        return (
            self._is_denied and self.report.status != "failed" and mentions_completion(ways.screen, self.aim)
        )

    def stops_short(self, ways: Ways) -> bool:
        """Whether a goal that asks for less than the whole course has got as far as it should."""
        if self.aim.kind != "answer":
            return self.aim.kind == "visit"
        past = not (ways.barred or open_dialog(ways.screen) or has_quiz_sign(ways.screen))
        alone = ways.is_next_step("forward") or says(self.aim.text, "one_question")
        return bool(self.quiz.answered) and (past or alone)

    def before(self, button: Element, ways: Ways) -> Proof | None:
        """The last button is left alone if a later step presses it, or if arriving was the goal."""
        situation = ways.situation
        for later in situation.later[:1] if self.aim.kind != "hand_in" else ():
            aim = aim_of(later, under_way=True)
            if (aim and aim.kind == "hand_in") or contains(clicked_in(later), button.name):
                return Proof("operated", button)
        arrived = self.aim.kind == "through" and self.prover.newly_shows(situation.criterion, situation)
        return Proof("none") if arrived else None

    def at_last(self, ways: Ways, *, waited: bool) -> Proof | None:
        """With nothing left to press. `waited`: nor did anything come up by itself."""
        situation, kind, report = ways.situation, self.aim.kind, self.hear()
        if report.status == "failed" and self.quiz.answered and report != self._first_report:
            if waited or kind == "answer":
                raise Stop(Reason.REFUSED, str(report), witness=fact(str(report)))
        if kind == "watch":
            ended = next((each for each in ways.screen.media if each.ended), None)
            media = self.watching.last if self.watching.finished > self._watched_before else ended
            return media and Proof("witnessed", fact(f'"{media.name}" has played to its end'), 1.0)
        if kind in ("answer", "visit"):
            done = self.quiz.answered if kind == "answer" else ways.slide.visited
            targets = (move.action.target for move in reversed(situation.moves) if move.effect.verified)
            return Proof("operated", next(targets, None)) if done else None
        if self._is_denied:
            return None
        found = None if self.aim.until else self._completion(ways)
        if found and found.is_whole and (situation.moves or not ways.forward or found.witness.role != "text"):
            return Proof("witnessed", found.witness, 1.0)
        is_over = (waited and self.handed_in) if ways.forward else (waited or self.handed_in)
        if found and is_over and not ways.open:
            return Proof("witnessed", found.witness, 1.0)
        is_ours = report != self._first_report or not (self.aim.name or self.aim.is_test or self.aim.is_form)
        if report.is_done and is_ours and waited and not (self.aim.until or find_failure(ways.screen)):
            return Proof("witnessed", fact(str(report)), 1.0)
        if situation.criterion and not self.aim.until:
            if self.prover.newly_shows(situation.criterion, situation) or (waited and self.handed_in):
                return Proof("none")
        return None

    def stuck(self, ways: Ways) -> Proposal:
        guesses = tuple(Choice(action, _GUESS) for action in ways.guesses())
        stop = self._why(ways)
        stop.considered = guesses
        stop.message += f" {self.report}" if self.report.wants_more else ""
        return Proposal(Decision(guesses), Source.LITERAL, stop=stop)

    def _why(self, ways: Ways) -> Stop:
        moves, screen = ways.situation.moves, ways.screen
        if ways.open:
            return Stop(Reason.LOOP, f'"{ways.open[0].name}" leads round to the same screens again.')
        if ways.forward:
            name = ways.forward[0].name
            tried = (move for move in reversed(moves) if move.action.target)
            last = next(
                (move for move in tried if move.action.target and move.action.target.ref in ways.held), None
            )
            if last and not ways.barred and any(move.action.verb is Verb.TYPE for move in moves[-3:]):
                if refusal := find_refusal(last, screen):
                    return Stop(Reason.REFUSED, f"The app refused: {refusal.name}", witness=refusal)
            complaint = last and complaint_in(last)
            state = (
                f'is answered with "{complaint.name}"'
                if complaint
                else "does nothing"
                if last
                else "is locked"
            )
            return Stop(
                Reason.NO_WAY_FORWARD, f'"{name}" {state}, and nothing here says that the end is reached.'
            )
        if moves:
            cure = "" if ways.situation.criterion or self.report.status else "; give a criterion"
            message = f"There is no way on from here, and nothing says that it is complete{cure}."
            return Stop(Reason.NO_WAY_FORWARD, message)
        return Stop(
            Reason.NO_WAY_FORWARD, f'Could not "{self.aim.text}": nothing here starts it or leads on.'
        )
