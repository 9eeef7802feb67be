"""What nothing else is sure of goes to a person. With nobody there, the run stops and says what it needed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from time import monotonic

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Choice
from surefoot.core.person import Answer, Approver, Need, Person, Question
from surefoot.core.protocols import ShowsPerson
from surefoot.core.result import Reason
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Sensitive
from surefoot.loop.describe import describe, entered, summarize
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Redirected, Skipped, Stop
from surefoot.screens.forms import shows_captcha
from surefoot.screens.walls import is_walled
from surefoot.steps.parsing import is_quoted, parse

MOST_OPTIONS = 9
_LONGEST_PLACE = 120


class Asking:
    def __init__(self, person: Person | None, stepper: Stepper) -> None:
        self._person = person
        self._stepper = stepper

    @property
    def is_attended(self) -> bool:
        return self._person is not None and not isinstance(self._person, Approver)

    def ask(
        self,
        question: Question,
        unattended: Stop,
        watch: Callable[[], Answer | None] = lambda: None,
        marked: Sequence[Element] | None = None,
    ) -> Answer:
        """The time that this takes is not the run's. `marked` are numbered on the screen meanwhile."""
        if self._person is None or not (self.is_attended or question.need is Need.CONFIRM):
            raise unattended
        stepper, since = self._stepper, monotonic()

        def stop_the_clock() -> None:
            nonlocal since
            now = monotonic()
            stepper.deadline.extend(now - since)
            since = now

        def watch_patiently() -> Answer | None:
            stop_the_clock()
            return watch()

        self._mark(marked)
        answer = self._person.ask(stepper.redactor.apply(question), watch_patiently)
        stop_the_clock()
        self._mark(None if marked is None else [])
        if answer.quit:
            raise Stop(Reason.PERSON_QUIT, "The person ended the run.")
        if answer.skip:
            raise Skipped
        if question.need is not Need.PICK and is_step(answer.text, question):
            stepper.look()
            raise Redirected(answer.text)
        return answer

    def confirm(self, choice: Choice, classes: frozenset[Sensitive], cure: str = "") -> bool:
        """Returns only with consent: whether the person gave it by doing the thing themselves.

        With no classes, the decider alone thinks that it cannot be undone.
        """
        screen, target = self._stepper.screen, choice.action.target
        what = f"{summarize(self._stepper.redactor.apply(choice.action))} ({_place(target, screen)})"
        names = ",".join(sorted(classes))
        cure = cure or (f"give --allow {names}" if classes else "give --yes")
        message = f"Stopped before: {what}. It needs consent; {cure}."

        def done_by_hand() -> Answer | None:
            answer = self._clicked()
            return (
                answer if answer and answer.clicked and target and answer.clicked.ref == target.ref else None
            )

        answer = self.ask(
            Question(Need.CONFIRM, f"Allow this ({names or 'irreversible'})? {what}", classes=classes),
            Stop(Reason.NEEDS_CONFIRMATION, message, considered=[choice]),
            done_by_hand,
            [target] if target else None,
        )
        if not (answer.yes or answer.clicked):
            raise Stop(Reason.NEEDS_CONFIRMATION, f"The person did not allow: {what}.", considered=[choice])
        return answer.clicked is not None

    def sign_in(self) -> None:
        """Wait until a person has got past the wall."""
        stepper, began_at = self._stepper, self._stepper.screen
        wall = "A CAPTCHA" if shows_captcha(began_at) else "A sign-in form"
        cure = "Pass it" if shows_captcha(began_at) else "Give the credentials with --inputs, or sign in"
        stop = Stop(Reason.NEEDS_SIGN_IN, f"{wall} is in the way. {cure} during `surefoot run`.")

        def passed() -> Answer | None:
            screen = stepper.look()
            moved = (
                screen.elements and _outline(screen) != _outline(began_at) and "loading" not in screen.gaps
            )
            return Answer() if moved and not is_walled(screen) else None

        deed = "solve it" if shows_captcha(began_at) else "sign in"
        text = f"{wall} is in the way. Please {deed} in the app's window; the run then goes on by itself."
        self.ask(Question(Need.SIGN_IN, text), stop, passed)
        stepper.settle()

    def pick(self, candidates: Sequence[Choice], unattended: Stop) -> tuple[Answer, Choice | None]:
        """Show the best candidates. The answer may be one of them, a click on the screen, or a hint."""
        stepper, screen = self._stepper, self._stepper.screen
        offered = [(choice, target) for choice in candidates if (target := choice.action.target)][
            :MOST_OPTIONS
        ]
        options = tuple(_option(choice.action, target, screen) for choice, target in offered)
        locked = {each.ref for each in screen.controls if "disabled" in each.states}

        def acted() -> Answer | None:
            if answer := self._clicked():
                return answer
            now = stepper.look()
            unlocked = now.url != screen.url or any(each.ref in locked for each in now.usable)
            return (self._clicked() or Answer()) if unlocked else None

        question = Question(Need.PICK, unattended.message, options)
        answer = self.ask(question, unattended, acted, [target for _, target in offered])
        if answer.clicked:
            stepper.screen = screen  # its effect is measured from there
            clicked = screen.by_ref.get(answer.clicked.ref, answer.clicked)
            action = Action(Verb.TOGGLE if clicked.role in TOGGLE_ROLES else Verb.CLICK, clicked)
            known = next((choice for choice, _ in offered if choice.action == action), Choice(action))
            return answer, known._replace(probability=1.0)
        stepper.look()
        picked = [offered[at][0] for at in answer.picked if 0 <= at < len(offered)]
        return answer, picked[0]._replace(probability=1.0) if picked else None

    def answer(
        self,
        question: Question,
        controls: Sequence[Element],
        unattended: Stop,
        is_settled: Callable[[Element | None], bool],
    ) -> tuple[str, ...]:
        """A person's answer to a quiz question. Empty if they gave it on the screen.

        `is_settled` is told what they last clicked, if anything.
        """

        def answered() -> Answer | None:
            click = self._clicked()
            self._stepper.look()
            return Answer() if is_settled(click.clicked if click else None) else None

        answer = self.ask(question, unattended, answered, controls)
        self._stepper.settle()
        picked = tuple(question.options[at] for at in answer.picked if 0 <= at < len(question.options))
        return picked or ((answer.text,) if answer.text else ())

    def _mark(self, elements: Sequence[Element] | None) -> None:
        if elements is not None and self.is_attended and isinstance(self._stepper.surface, ShowsPerson):
            self._stepper.surface.mark(elements, self._stepper.deadline)

    def _clicked(self) -> Answer | None:
        """A click that does something: not one that merely brings the window forward, or enters a field."""
        surface = self._stepper.surface
        clicked = surface.person_click(self._stepper.deadline) if isinstance(surface, ShowsPerson) else None
        acts = clicked is not None and not clicked.takes_text and clicked.role not in ("text", "heading")
        return Answer(clicked=clicked) if acts else None


def is_step(text: str, question: Question) -> bool:
    """An answer may read like a step, such as "press the alarm", so a step must quote its names."""
    steps = parse(text).steps if text and text not in question.options else ()
    return bool(steps) and all(is_quoted(each.step) for each in steps)


def _outline(screen: Screen) -> object:
    return screen.url, [each.ref for each in screen.usable]


def _place(target: Element | None, screen: Screen) -> str:
    holder = target and (target.group("row") or target.group("dialog"))
    if holder:
        return screen.text_of(holder)[:_LONGEST_PLACE]
    return ", ".join(filter(None, (screen.title[:_LONGEST_PLACE], (target and target.site) or screen.site)))


def _option(action: Action, target: Element, screen: Screen) -> str:
    """With what tells it from its namesakes."""
    row, text = target.group("row"), entered(action)
    within = screen.text_of(row) if row else next((group.name for group in target.groups if group.name), "")
    deed = f"{action.verb.value} {text} in " if text is not None else ""
    place = f" in {within[:_LONGEST_PLACE]}" if within and within != target.name else ""
    return f"{deed}{describe(target, screen)}{place}"
