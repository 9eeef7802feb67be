"""Stops a run when the app takes an action on one row for an action on another, whoever chose it."""

from __future__ import annotations

from surefoot.core.action import SENDING, Action, Effect, Move, Verb
from surefoot.core.decision import Choice, Situation
from surefoot.core.result import Reason
from surefoot.core.screen import Element, fact
from surefoot.core.step import Do
from surefoot.language.tone import is_success
from surefoot.language.values import text_of
from surefoot.loop.proof import Proof
from surefoot.loop.seams import Layer, Taken, Work
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Stop
from surefoot.safety.guard import classify
from surefoot.safety.sites import acted_on
from surefoot.screens.confirmations import DESTROYING, asks_another_deed
from surefoot.screens.forms import declines, label_terms, question_in
from surefoot.screens.rows import in_menu, record_row
from surefoot.screens.subjects import Subject, ticked_unasked, titled_as_sibling

_PASSIVE = (Verb.WAIT, Verb.HOVER, Verb.SCROLL)
_ON_A_ROW = (*SENDING, Verb.RIGHT_CLICK, Verb.TOGGLE, Verb.SELECT)
_LONGEST_TRAIL = 20  # moves, from the one on the row


class SameRecord(Layer):
    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper
        self._subject: Subject | None = None
        self._first = 0  # the place of the move on its row
        self._said: list[str] = []  # the user's words, part by part
        self._first_said = 0  # the place of those that led to that move
        self._last: Taken | None = None
        self._names_button = False
        self._work: Work | None = None

    def begin(self, situation: Situation, work: Work) -> None:
        part, self._work = situation.part, work
        self._said.append(text_of(part.text, situation.inputs).value)
        self._names_button = bool(part.step and part.step.do is Do.CLICK)

    def before(self, choice: Choice) -> None:
        screen = self._stepper.screen
        self._check_selection(choice.action)
        target = acted_on(choice.action, screen) if self._subject else None
        if not (self._subject and (trail := self._trail())):
            return
        refs, pressed = _opened(trail, self._subject)
        is_at_hand = target.ref in refs if target else choice.action.verb is Verb.PRESS
        if not (is_at_hand and self._goes_ahead(choice.action, target)):
            return
        shown = [each for each in screen.elements if each.ref in refs and each.in_sight]
        opened = [each for each in shown if each.group("dialog") == (target or each).group("dialog")]
        if line := self._subject.opened_another(opened, pressed, self._expected(), target):
            what = "another record than the one that was chosen"
        elif target and self._subject.destroys_another(target, self._expected()):
            line, what = target, "another record than the one that was chosen"
        elif not self._names_button and (line := asks_another_deed(pressed, opened)):
            what = f'another action than "{pressed.name}"'
        else:
            return
        message = f'Stopped, because the app has opened something about {what}: "{line.value or line.name}"'
        raise Stop(Reason.UNFINISHED, message, witness=line)

    def _check_selection(self, action: Action) -> None:
        """A command for deleting that stands in no row is for whatever the app holds to be chosen."""
        screen, command = self._stepper.screen, action.target
        if not (command and action.verb in SENDING and self._last and not command.group("row")):
            return
        if label_terms(command).isdisjoint(DESTROYING):
            return
        chosen, said = self._last.move.action.target, " , ".join(self._said)
        if chosen and (title := titled_as_sibling(chosen, self._last.before, command, screen)):
            message = f'Stopped, because "{chosen.name}" was chosen and the app shows "{title.name}".'
            raise Stop(Reason.UNFINISHED, message, witness=title)
        toggled = (move.action.target for move in self._stepper.moves if move.action.verb is Verb.TOGGLE)
        ticked = [now for each in toggled if each and (now := screen.by_ref.get(each.ref))]
        if not command.group("dialog") and (box := ticked_unasked(ticked, screen, said)):
            message = f'Stopped, because "{box.name}" is ticked too. Add a step that ticks or unticks it.'
            raise Stop(Reason.UNFINISHED, message, witness=box)

    def after(self, taken: Taken) -> None:
        action, is_led = taken.move.action, self._work and self._work.is_led
        if action.verb not in _PASSIVE:
            self._last = taken
        if action.target and action.verb in _ON_A_ROW and taken.move.effect is not Effect.BLOCKED:
            # A course may resume at another lesson than the one that was pressed.
            if not is_led and (row := record_row(action.target, taken.before)):
                self._subject = Subject(action.target, row, taken.before)
                self._first, self._first_said = len(self._stepper.moves) - 1, len(self._said) - 1

    def end(self, proof: Proof, situation: Situation) -> Proof:
        subject, trail = self._subject, self._trail()
        if not (subject and trail):
            return proof
        messages = [each for move in trail for each in move.change.shown if each.role == "status"]
        for each in messages:
            if subject.tells_of_another(each.name, self._expected()) and is_success(each.name):
                raise Stop(
                    Reason.UNFINISHED, f'The app speaks of another record: "{each.name}"', witness=each
                )
        earlier = (each for move in trail for each in move.change.replaced)
        if all(each.group("row") in (None, subject.row) for each in earlier):
            return proof
        was_sent = bool(messages) or any(move.aftermath.writes for move in trail)
        if name := subject.changed_another(self._stepper.screen, was_sent=was_sent):
            message = f'The row that was acted on is as it was, and that of "{name}" has changed or gone.'
            raise Stop(Reason.UNFINISHED, message, witness=fact(message))
        return proof

    def _expected(self) -> str:
        """The user's words, and the rows that the run has ticked, which may be asked about together."""
        ticked = (move.context for move in self._stepper.moves if move.action.verb is Verb.TOGGLE)
        return " , ".join([*self._said[self._first_said :], *ticked])

    def _trail(self) -> list[Move]:
        """The move on the row and those in what it brought, until the run turns to something else."""
        moves = self._stepper.moves[self._first :] if self._subject else []
        moves = [move for move in moves if move.effect is not Effect.BLOCKED]
        brought: set[str] = set()
        for at, move in enumerate(moves):
            target, verb = move.action.target, move.action.verb
            follows = verb in _PASSIVE or (target.ref in brought if target else verb is Verb.PRESS)
            if at >= _LONGEST_TRAIL or (at and not follows and not _is_for_selection(at, self._subject)):
                self._subject = None
                return []
            brought.update(each.ref for each in move.change.shown)
        return moves

    def _goes_ahead(self, action: Action, target: Element | None) -> bool:
        """Looking around and backing out do no harm."""
        if action.verb in (*_PASSIVE, Verb.GO_TO, Verb.RELOAD, Verb.BACK) or action.key == "Escape":
            return False
        if target and target.role in ("link", "tab") and not target.group("dialog"):
            return bool(classify(action, self._stepper.screen, ""))
        return not (target and declines(target))


def _is_menu_item(control: Element) -> bool:
    """A link of the site's own navigation leads away from the record."""
    return bool(control.group("menu")) or (
        in_menu(control) and bool(control.group("row")) and not control.href
    )


def _is_for_selection(at: int, subject: Subject | None) -> bool:
    """A toolbar's command is for the row that was just ticked or clicked."""
    return at == 1 and subject is not None and subject.control.role in ("checkbox", "radio", "text")


def _opened(trail: list[Move], subject: Subject) -> tuple[set[str], Element]:
    """The refs of what should be about the record, and the control that brought the last of that."""
    refs: set[str] = set()
    pressed = subject.control
    for at, move in enumerate(trail):
        target, shown = move.action.target, move.change.shown
        if at and move.action.verb not in _PASSIVE:
            asks = question_in(each for each in shown if each.group("dialog"))
            leads_on = target and (_is_menu_item(target) or label_terms(target) == {"#edit"})
            if not (target and (asks or leads_on or _is_for_selection(at, subject))):
                break
            pressed = target
        refs.update(each.ref for each in shown)
    return refs, pressed
