"""Answering questions from the user's file or from a person, and keeping other sources off them."""

from __future__ import annotations

from dataclasses import dataclass, field

from surefoot.core.action import Action, Effect, Move, Source, Verb
from surefoot.core.decision import Choice, Situation
from surefoot.core.person import Need, Question
from surefoot.core.purposes import ANSWER, CHECK
from surefoot.core.result import Reason
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.core.task import Task
from surefoot.course.aim import Aim
from surefoot.course.answers import AnswerBook
from surefoot.course.giving import misfit, next_action
from surefoot.course.questions import Asked, find_questions, is_chosen
from surefoot.course.quizzes import has_quiz_sign, is_quiz, own_submit
from surefoot.course.words import WAYS_ON, is_labelled, says
from surefoot.language.comparing import exact_key
from surefoot.language.text import contains
from surefoot.loop.person.asking import Asking
from surefoot.loop.sources.chain import Proposal, sure
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Skipped, Stop


@dataclass
class _Given:
    asked: Asked
    answer: tuple[str, ...] | None  # None: a person gave it on the screen
    source: Source
    moves: list[Move] = field(default_factory=list)
    sent: bool = False
    away: bool = False  # the question has left the screen since


class Quiz:
    def __init__(self, task: Task, stepper: Stepper, asking: Asking) -> None:
        self._book = AnswerBook(task.answers)
        self._inputs = task.inputs
        self._stepper = stepper
        self._asking = asking
        self._given: dict[object, _Given] = {}
        self._rejected: dict[object, str] = {}
        self._skipped: set[object] = set()
        self._seen: tuple[Screen, Aim | None, list[Asked]] | None = None
        self.own_buttons: set[str] = set()  # refs that have sent a single question

    @property
    def has_answers(self) -> bool:
        return bool(self._book)

    @property
    def answered(self) -> int:
        return len(self._given)

    @property
    def unsent(self) -> list[Asked]:
        return [given.asked for given in self._given.values() if not given.sent]

    def questions(self, aim: Aim | None) -> list[Asked]:
        screen = self._stepper.screen
        if self._seen is None or self._seen[0] is not screen or self._seen[1] != aim:
            signed = has_quiz_sign(screen)
            found = find_questions(screen) if aim or signed or self._book else []
            quiz = [
                asked
                for asked in found
                if asked.identity in self._given
                or self._book.answer_to(asked) is not None
                or is_quiz(asked, screen, aim, self._inputs, signed=signed)
            ]
            self._seen = screen, aim, quiz
        return self._seen[2]

    def step(self, aim: Aim | None, *, may_send: bool) -> Proposal | Asked | None:
        """The next action for the questions in order, or the first one of a course that has no answer."""
        screen = self._stepper.screen
        for asked in self.questions(aim):
            given = self._recall(asked) or self._look_up(asked)
            if given is None:
                if aim and asked.identity not in self._skipped:
                    return asked
            elif not given.sent:
                if given.answer is not None and (
                    action := next_action(asked, given.answer, given.moves, screen)
                ):
                    return sure(action, given.source, ANSWER)
                is_latest = asked.identity == next(reversed(self._given))
                if may_send and is_latest and (button := self._own_submit(asked, aim)):
                    return sure(Action(Verb.CLICK, button), given.source, CHECK)
        return None

    def _recall(self, asked: Asked) -> _Given | None:
        """A question that comes up again blank, as in a retake, gets the same answer again."""
        given = self._given.get(asked.identity)
        if given and given.away and asked.is_blank:
            del self._given[asked.identity]
            if given.answer is not None:
                self._given[asked.identity] = _Given(asked, given.answer, given.source)
        return self._given.get(asked.identity)

    def _look_up(self, asked: Asked) -> _Given | None:
        answer = self._book.answer_to(asked)
        if answer is None or asked.identity in self._rejected or misfit(asked, answer):
            return None
        for identity, given in list(
            self._given.items()
        ):  # It was answered before all its options were drawn.
            if not given.sent and (given.asked.text, given.asked.controls[0].ref) == (
                asked.text,
                asked.controls[0].ref,
            ):
                del self._given[identity]
        return self._given.setdefault(asked.identity, _Given(asked, answer, Source.ANSWERS))

    def ask(self, asked: Asked) -> None:
        """Have a person answer it, or stop the run."""
        answer = self._book.answer_to(asked)
        if feedback := self._rejected.get(asked.identity):
            problem = f'The app said "{feedback}" to the answer for "{asked.text}".'
        elif answer is not None:
            problem = f'The answer to "{asked.text}" {misfit(asked, answer)}.'
        else:
            problem = f'There is no answer to "{asked.text}".'
        stop = Stop(Reason.NEEDS_ANSWER, f"{problem} Give it with --answers, or answer in `surefoot run`.")

        pressed = False

        def now() -> Asked | None:
            found = find_questions(self._stepper.screen)
            return next((each for each in found if each.identity == asked.identity), None)

        def is_settled(clicked: Element | None) -> bool:
            nonlocal pressed
            pressed |= asked.kind == "button" and any(
                clicked and clicked.ref == each.ref for each in asked.controls
            )
            if (current := now()) is None:
                return True
            moved = list(map(is_chosen, current.controls)) != list(map(is_chosen, asked.controls))
            return (moved or pressed) and not asked.takes_several

        several = " Choose all that apply." if asked.takes_several else ""
        question = Question(Need.ANSWER, problem + several, asked.options)
        try:
            said = self._asking.answer(question, asked.controls, stop, is_settled)
        except Skipped:
            self._stepper.notes.append(f'The person skipped the question "{asked.text}".')
            self._skipped.add(asked.identity)
            return
        current = now()
        if said and not misfit(asked, said):
            self._given[asked.identity] = _Given(asked, said, Source.PERSON)
        elif not said and (current is None or not current.is_blank or asked.kind == "text" or pressed):
            self._given[asked.identity] = _Given(asked, None, Source.PERSON, sent=current is None)

    def _own_submit(self, asked: Asked, aim: Aim | None) -> Element | None:
        if aim and aim.is_form:
            return None
        return own_submit(asked, self.questions(aim), self.unsent, self._stepper.screen)

    def sent_by(self, action: Action, aim: Aim | None) -> Asked | None:
        """The one answered question that this action would send."""
        if action.verb is not Verb.CLICK or not self._given:
            return None
        identity, given = next(reversed(self._given.items()))
        asked = (
            None
            if given.sent
            else next((each for each in self.questions(aim) if each.identity == identity), None)
        )
        return asked if asked and self._own_submit(asked, aim) == action.target else None

    def bars(self, choice: Choice, situation: Situation, aim: Aim | None) -> Asked | None:
        """The open question that a chooser's action would guess at, skip or send."""
        action, target = choice.action, choice.action.target
        if action.verb in (Verb.SCROLL, Verb.WAIT, Verb.HOVER, Verb.HIDE_KEYBOARD):
            return None
        told = " ".join(situation.hints if aim else (situation.goal, *situation.hints))
        touched = {move.action.target.ref for move in self._stepper.moves if move.action.target}
        for asked in self.questions(aim):
            own = target is not None and any(each.ref == target.ref for each in asked.controls)
            is_item = (
                target is not None and target.role == "option" and "expanded" in asked.controls[0].states
            )
            if target and (own or is_item):
                value = action.text.value if action.text else target.name
                opens = asked.kind == "select" and action.verb is Verb.CLICK and own
                named = opens or contains(told, value) or bool(action.text and action.text.input)
                return None if named else asked
            is_open = asked.identity not in (*self._given, *self._skipped) and touched.isdisjoint(
                c.ref for c in asked.controls
            )
            moves_on = target is None or is_labelled(target, *WAYS_ON) or says(target.name, "skipping")
            if is_open and (moves_on or (aim and target and target.role in ("button", "link"))):
                return asked
        return None

    def note(self, move: Move, before: list[Asked], sent: Asked | None) -> None:
        """Keep track of a move, given the questions that were on the screen before it."""
        if sent and move.action.target and move.effect is not Effect.BLOCKED:
            self.own_buttons.add(move.action.target.ref)
            for asked in before:
                if sent.goes_with(asked) and asked.identity in self._given:
                    self._given[asked.identity].sent = True
            self._heed_feedback(move, sent)
        elif move.purpose == ANSWER and (given := self._being_answered(move, before)):
            given.moves.append(move)
            if given.asked.kind in ("button", "radio") and move.effect.verified:
                # Some players mark an option the moment that it is chosen.
                remains = any(
                    each.identity == given.asked.identity for each in find_questions(self._stepper.screen)
                )
                given.sent = not remains
                self._heed_feedback(move, given.asked)

    def _being_answered(self, move: Move, before: list[Asked]) -> _Given | None:
        given = [(asked, self._given[asked.identity]) for asked in before if asked.identity in self._given]
        owners = [each for asked, each in given if move.action.target in asked.controls]
        dropdowns = [each for asked, each in given if asked.kind == "select" and each.moves]
        return next(iter(owners or dropdowns[::-1]), None)

    def _heed_feedback(self, move: Move, asked: Asked) -> None:
        own = {exact_key(text) for text in (*asked.options, *asked.lines)}
        lines = [each for each in move.change.shown if each.role in TEXT_ROLES and each.in_sight]
        # A player may instead mark the chosen option, in words for a screen reader.
        marked = ((old, new) for old, new in move.change.altered if old in asked.controls and is_chosen(old))
        lines += [new._replace(name=new.name.replace(old.name, "").strip(" .,")) for old, new in marked]
        verdict = next(
            (each for each in lines if says(each.name, "incorrect") and exact_key(each.name) not in own), None
        )
        given = self._given.get(asked.identity)
        if verdict is None or given is None:
            return
        answer = f' "{", ".join(given.answer)}"' if given.answer else ""
        message = f'The app said "{verdict.name}" to the answer{answer} for "{asked.text}".'
        if not self._asking.is_attended:
            raise Stop(Reason.REFUSED, message, witness=verdict)
        self._stepper.notes.append(message)
        self._rejected[asked.identity] = verdict.name
        del self._given[asked.identity]

    @property
    def awaits_retry(self) -> bool:
        return any(identity not in self._given for identity in self._rejected)

    def leave_slide(self) -> None:
        screen = self._stepper.screen
        shown = {each.identity for each in find_questions(screen)} if self._given else ()
        for identity, given in self._given.items():
            given.away |= identity not in shown and given.asked.controls[0].ref not in screen.by_ref
