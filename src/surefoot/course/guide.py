"""What a course adds to the loop: a lead ahead of the other sources, and limits on them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from surefoot.core.action import Action
from surefoot.core.decision import Choice, Situation
from surefoot.core.protocols import ScreensGoals
from surefoot.core.purposes import FORWARD
from surefoot.core.task import Sensitive, Task
from surefoot.course.aim import Aim, aim_of, clicked_in
from surefoot.course.journey import AGAIN, Journey, Lead
from surefoot.course.media import Watching
from surefoot.course.pictures import Sight
from surefoot.course.questions import Asked
from surefoot.course.quiz import Quiz
from surefoot.course.searching import Fit
from surefoot.course.words import WAYS_ON, WORDS, is_labelled, says
from surefoot.language.text import contains, fold
from surefoot.loop.person.asking import Asking
from surefoot.loop.proof import Proof
from surefoot.loop.seams import Answer, Ask, Layer, Taken, Work
from surefoot.loop.sources.chain import AT_A_WALL, Proposal
from surefoot.loop.sources.taught import Taught
from surefoot.loop.stepping import Stepper
from surefoot.safety.consent import consent
from surefoot.safety.guard import classify
from surefoot.screens.forms import takes_value
from surefoot.screens.walls import is_walled


class Guide(Layer):
    """For one task. A part that is not about a course meets only the answers, and media that gates it."""

    def __init__(
        self, task: Task, stepper: Stepper, asking: Asking, taught: Taught, home: str, fit: Fit
    ) -> None:
        self._task = task
        self._stepper = stepper
        self._asking = asking
        self._taught = taught
        self._home = home
        self._fit = fit
        self._quiz = Quiz(task, stepper, asking)
        self._watching = Watching(stepper, task.media_rate)
        self._journey: Journey | None = None
        self._before: tuple[list[Asked], Asked | None, Sight | None] = ([], None, None)

    def begin(self, situation: Situation, work: Work) -> None:
        earlier, decider = self.aim, work.prover.decider
        self._work, self._journey = work, None
        # No rule acts on a model's instruction before the model has seen it.
        self._is_unseen = work.prover.is_for_model(situation) and not work.recorded
        aim = aim_of(situation.part, under_way=earlier is not None and earlier.goes_to_the_end)
        if aim and decider.is_model and isinstance(decider, ScreensGoals) and not work.recorded:
            aim = None if decider.asks_for_more(situation.goal, self._stepper.deadline) else aim
        if aim:
            parts = (self._stepper, self._asking, self._taught, self._quiz, self._watching, self._fit)
            self._journey, work.is_live = Journey(aim, *parts, work.prover, work.tried), True

    @property
    def aim(self) -> Aim | None:
        return self._journey.aim if self._journey else None

    def propose(self, situation: Situation, ask: Ask) -> Answer:
        lead = self._journey.lead(situation) if self._journey else self._beside_a_course(situation)
        is_led = self._work.is_led = self._journey is not None and self._journey.is_in_charge
        if lead is AGAIN:
            return None
        # The keyless decider knows nothing of courses that the guide does not.
        if isinstance(lead, Proof) or (
            lead and (lead.choice or lead is AT_A_WALL or not self._work.prover.decider.is_model)
        ):
            return self._at_wall(lead, situation)
        answer = ask(
            replace(situation, part=replace(situation.part, step=None)) if self._journey else situation
        )
        was_unseen, self._is_unseen = self._is_unseen, False
        if not isinstance(answer, Proposal) or (answer.decision.finished and not is_led):
            return answer
        barred = answer.choice and answer.is_guess and self._quiz.bars(answer.choice, situation, self.aim)
        if was_unseen and not self._journey and (barred or answer.choice is None):
            if (own := self._beside_a_course(situation)) is not None:
                return None if own is AGAIN else own
        if barred:  # it would guess at a question, or pass it by
            self._quiz.ask(barred)
            return None
        is_stuck = answer.choice is None and not answer.decision.choices
        return self._at_wall(lead if lead and is_stuck else answer, situation)

    def _at_wall(self, answer: Proposal | Proof, situation: Situation) -> Answer:
        is_stuck = isinstance(answer, Proposal) and answer.choice is None
        return AT_A_WALL if is_stuck and self._journey and is_walled(situation.screen) else answer

    def _beside_a_course(self, situation: Situation) -> Lead:
        if self._quiz.has_answers and not self._is_unseen and _leaves_answers_to_file(situation):
            if isinstance(step := self._quiz.step(None, may_send=False), Proposal):
                return step
        media = self._watching.pending()
        if media and not self._watching.interrupted and _is_gated(situation, playing=media.playing):
            self._watching.wait_out(media, lambda start: False)
            return AGAIN
        return None

    def classes(
        self, action: Action, situation: Situation, found: frozenset[Sensitive]
    ) -> frozenset[Sensitive]:
        """The wording of a quiz's options is no action of ours."""
        screen, target = situation.screen, action.target
        if not (self._quiz.answered and target):
            return found
        questions = self._quiz.questions(self.aim)
        if any(target in each.controls and not _may_be_a_command(each) for each in questions):
            return found & {Sensitive.OFFSITE}
        options = {
            control.ref for each in questions if not _may_be_a_command(each) for control in each.controls
        }
        rest = replace(screen, elements=tuple(each for each in screen.elements if each.ref not in options))
        classes = classify(action, rest, self._home) | (found & {Sensitive.OFFSITE})
        if self._quiz.sent_by(action, self.aim):
            if not self._task.words_consent:
                return classes
            offered = replace(self._task, allow=frozenset({Sensitive.SUBMIT}))
            return classes - (consent(offered, situation.goal) & {Sensitive.SUBMIT})
        hands_in = self.aim and not self.aim.is_form and self._quiz.unsent
        return (
            classes | {Sensitive.SUBMIT} if hands_in and is_labelled(target, "finish", "check") else classes
        )

    def before(self, choice: Choice) -> Callable[[], bool] | None:
        quiz, journey = self._quiz, self._journey
        is_watched = choice.purpose == FORWARD and journey and not journey.is_recorded
        sight = Sight(self._stepper) if is_watched else None
        questions = quiz.questions(self.aim) if quiz.answered else []
        self._before = questions, quiz.sent_by(choice.action, self.aim), sight
        return sight.has_changed if sight else None

    def after(self, taken: Taken) -> None:
        move, screen = taken.move, taken.before
        (questions, sent, sight), self._before = self._before, ([], None, None)
        self._quiz.note(move, questions, sent)
        if self._journey:
            self._journey.note(move, screen, sight)
        else:
            self._watching.interrupted = None


def _may_be_a_command(asked: Asked) -> bool:
    """Two buttons under a question may be "Delete" and "Keep", and a list of commands may run one."""
    return (asked.kind == "button" and len(asked.controls) == 2) or (
        asked.kind == "select" and not asked.asks
    )


def _leaves_answers_to_file(situation: Situation) -> bool:
    """An instruction that gives values itself, or names some other control, is taken at its word."""
    part = situation.part
    if part.step is None:
        return part.intent in ("do", "fill", "create", None) and not part.values
    label = fold(clicked_in(part))
    return any(WORDS.any(key).search(label) for key in ("forward", "hand_in", "check", "finish"))


def _is_gated(situation: Situation, *, playing: bool) -> bool:
    """Whether the part cannot get on before the media ends."""
    part, screen = situation.part, situation.screen
    ways = [each for each in screen.controls if "covered" not in each.states and is_labelled(each, *WAYS_ON)]
    if clicked := clicked_in(part):
        ways = [each for each in ways if contains(clicked, each.name)]
        awaited = bool(ways) or (playing and WORDS.fits("forward", fold(clicked)))
    elif part.step is None and part.intent in ("do", None):
        if playing and (says(part.text, "whole_named") or says(part.text, "part_named")):
            return True
        ways = [each for each in ways if is_labelled(each, "forward") and each.in_sight]
        awaited = bool(ways)
    else:
        return False
    # A form that is not filled in explains a locked button better than a video that stands still.
    form = any(takes_value(each) and each.role != "slider" and not each.value for each in screen.usable)
    return awaited and not any(each in screen.usable for each in ways) and (playing or not form)
