"""What nothing else is sure of goes to a person. With nobody there, the run stops and says what it needed."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.person import Answer, Need, Person, Question
from surefoot.core.protocols import ShowsPerson
from surefoot.core.result import Reason
from surefoot.core.screen import Element
from surefoot.core.task import Sensitive
from surefoot.language.matching.forms import password_to_sign_in, shows_captcha
from surefoot.loop.describe import describe, summarize
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Stop

_MOST_OPTIONS = 9


class Asking:
    def __init__(self, person: Person | None, stepper: Stepper) -> None:
        self._person = person
        self._stepper = stepper

    def ask(
        self, question: Question, unattended: Stop, watch: Callable[[], Answer | None] = lambda: None
    ) -> Answer:
        if self._person is None:
            raise unattended
        stepper, asked = self._stepper, monotonic()
        waited = 0.0

        def stop_the_clock() -> None:
            nonlocal waited
            stepper.deadline.extend(monotonic() - asked - waited)
            waited = monotonic() - asked

        def watch_patiently() -> Answer | None:
            stop_the_clock()
            return watch()

        answer = self._person.ask(stepper.redactor.apply(question), watch_patiently)
        stop_the_clock()
        if answer.quit:
            raise Stop(Reason.PERSON_QUIT, "The person ended the run.")
        return answer

    def confirm(self, choice: Choice, classes: frozenset[Sensitive]) -> None:
        """Returns only with a person's yes. No classes: the decider alone thinks it cannot be undone."""
        screen, target = self._stepper.screen, choice.action.target
        holder = target and (target.group("row") or target.group("dialog"))
        where = screen.text_of(holder)[:120] if holder else screen.title or screen.site
        what = f"{summarize(self._stepper.redactor.apply(choice.action))} ({where})"
        names = ",".join(sorted(classes))
        cure = f"--allow {names}" if classes else "--yes"
        stop = Stop(
            Reason.NEEDS_CONFIRMATION,
            f"Stopped before: {what}. It needs consent; give {cure}.",
            considered=[choice],
        )
        if not self.ask(Question(Need.CONFIRM, f"Allow this ({names or 'irreversible'})? {what}"), stop).yes:
            raise Stop(Reason.NEEDS_CONFIRMATION, f"The person did not allow: {what}.", considered=[choice])

    def sign_in(self) -> None:
        """Wait until a person has got past the wall."""
        stepper = self._stepper
        wall = "A CAPTCHA" if shows_captcha(stepper.screen) else "A sign-in form"
        stop = Stop(
            Reason.NEEDS_SIGN_IN,
            f"{wall} is in the way. Give the credentials with --inputs, or pass it in `surefoot run`.",
        )
        began_at = stepper.screen

        def passed() -> Answer | None:
            screen = stepper.look()
            walled = password_to_sign_in(screen) or shows_captcha(screen) or screen.gaps & {"loading"}
            moved = screen.usable and screen.by_ref.keys() != began_at.by_ref.keys()
            return Answer() if moved and not walled else None

        self.ask(Question(Need.SIGN_IN, f"{wall} is in the way. Please pass it in the app."), stop, passed)
        stepper.look()

    def pick(self, decision: Decision, unattended: Stop) -> tuple[Answer, Choice | None]:
        """Show the best candidates. The answer may be one of them, a click on the screen, or a hint."""
        if self._person is None:
            raise unattended
        stepper = self._stepper
        choices = [choice for choice in decision.choices if choice.action.target][:_MOST_OPTIONS]
        targets = [choice.action.target for choice in choices if choice.action.target]
        options = tuple(describe(target, stepper.screen) for target in targets)
        self._mark(targets)
        try:
            answer = self.ask(Question(Need.PICK, unattended.message, options), unattended, self._clicked)
        finally:
            self._mark([])
        if answer.clicked:
            return answer, Choice(Action(Verb.CLICK, answer.clicked))
        return answer, next((choices[at]._replace(probability=1.0) for at in answer.picked), None)

    def _mark(self, elements: list[Element]) -> None:
        if isinstance(self._stepper.surface, ShowsPerson):
            self._stepper.surface.mark(elements, self._stepper.deadline)

    def _clicked(self) -> Answer | None:
        surface = self._stepper.surface
        clicked = surface.person_click(self._stepper.deadline) if isinstance(surface, ShowsPerson) else None
        return Answer(clicked=clicked) if clicked else None
