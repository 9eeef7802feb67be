"""What a course adds to the loop: a lead ahead of the other sources, and limits on them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from surefoot.core.action import Action, Move, Verb
from surefoot.core.decision import Choice, Situation
from surefoot.core.screen import Screen
from surefoot.core.task import Sensitive, Task
from surefoot.course.aim import Aim, aim_of
from surefoot.course.journey import AGAIN, FORWARD, Journey, Lead
from surefoot.course.media import Watching
from surefoot.course.pictures import Sight
from surefoot.course.questions import Asked
from surefoot.course.quiz import Quiz
from surefoot.course.words import WAYS_ON, WORDS, is_labelled, says
from surefoot.language.quoting import unquote
from surefoot.language.text import contains, fold
from surefoot.loop.person.asking import Asking
from surefoot.loop.proof import Prover
from surefoot.loop.repetition import Repetition
from surefoot.loop.sources.chain import Proposal
from surefoot.loop.sources.taught import Taught
from surefoot.loop.stepping import Stepper
from surefoot.safety.consent import consent
from surefoot.safety.guard import classify
from surefoot.screens.forms import takes_value


class Guide:
    """For one task. A clause that is not about a course meets only the answers, and media that gates it."""

    def __init__(self, task: Task, stepper: Stepper, asking: Asking, taught: Taught) -> None:
        self._task = task
        self._stepper = stepper
        self._asking = asking
        self._taught = taught
        self._quiz = Quiz(task, stepper, asking)
        self._watching = Watching(stepper, task.media_rate)
        self._journey: Journey | None = None
        self._before: tuple[list[Asked], Asked | None, Sight | None] = ([], None, None)

    def begin(self, situation: Situation, prover: Prover, tried: Repetition) -> Situation:
        """The situation as the other sources should see it."""
        earlier = self.aim
        aim = aim_of(situation.clause, under_way=earlier is not None and earlier.goes_to_the_end)
        if aim is None:
            self._journey = None
            return situation
        parts = (self._stepper, self._asking, self._taught, self._quiz, self._watching)
        self._journey = Journey(aim, *parts, prover, tried)
        return replace(situation, clause=replace(situation.clause, verb=None, intent="do"))

    @property
    def aim(self) -> Aim | None:
        return self._journey.aim if self._journey else None

    @property
    def is_in_charge(self) -> bool:
        """Whether only the course's own witness, or the criterion, can end the clause."""
        return self._journey is not None and self._journey.is_in_charge

    def lead(self, situation: Situation) -> Lead:
        if self._journey:
            return self._journey.lead(situation)
        if self._quiz.has_answers and _leaves_answers_to_file(situation):
            if isinstance(step := self._quiz.step(None, may_send=False), Proposal):
                return step
        media = self._watching.pending()
        if media and not self._watching.interrupted and _is_gated(situation, playing=media.playing):
            self._watching.wait_out(media, lambda start: False)
            return AGAIN
        return None

    def forbids(self, choice: Choice, situation: Situation) -> bool:
        """Whether a chooser's action would guess at a question or pass it by. If so, a person is asked."""
        asked = self._quiz.bars(choice, situation, self.aim)
        if asked:
            self._quiz.ask(asked)
        return asked is not None

    def classes(self, action: Action, situation: Situation, home: str) -> frozenset[Sensitive]:
        """What the action needs consent for. The wording of a quiz's options is no deed of ours."""
        screen, target = situation.screen, action.target
        if not (self._quiz.answered and target):
            return classify(action, screen, home)
        questions = self._quiz.questions(self.aim)
        if any(target in each.controls and not _may_be_a_deed(each) for each in questions):
            return classify(action, screen, home) & {Sensitive.OFFSITE}
        options = {control.ref for each in questions if not _may_be_a_deed(each) for control in each.controls}
        rest = replace(screen, elements=tuple(each for each in screen.elements if each.ref not in options))
        classes = classify(action, rest, home)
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
        """Called ahead of each action. Returns a way to see an effect that no element shows."""
        target, quiz = choice.action.target, self._quiz
        sight = Sight(self._stepper, target) if target and choice.purpose == FORWARD else None
        questions = quiz.questions(self.aim) if quiz.answered else []
        self._before = questions, quiz.sent_by(choice.action, self.aim), sight
        return sight.has_changed if sight else None

    def after(self, move: Move, screen: Screen) -> None:
        """`screen` is the one that the move was made on."""
        (questions, sent, sight), self._before = self._before, ([], None, None)
        self._quiz.note(move, questions, sent)
        if self._journey:
            self._journey.note(move, screen, sight)
        else:
            self._watching.interrupted = None


def _may_be_a_deed(asked: Asked) -> bool:
    """Two buttons under a question may be "Delete" and "Keep", and a list of commands may run one."""
    return (asked.kind == "button" and len(asked.controls) == 2) or (
        asked.kind == "select" and not asked.asks
    )


def _leaves_answers_to_file(situation: Situation) -> bool:
    """An instruction that gives values itself, or names some other control, is taken at its word."""
    clause = situation.clause
    if clause.verb is None:
        return clause.intent in ("do", "fill", "create") and not clause.assignments
    label = fold(unquote(clause.target))
    return clause.verb is Verb.CLICK and any(
        WORDS.any(key).search(label) for key in ("forward", "hand_in", "check", "finish")
    )


def _is_gated(situation: Situation, *, playing: bool) -> bool:
    """Whether the clause cannot get on before the media ends."""
    clause, screen = situation.clause, situation.screen
    ways = [each for each in screen.controls if "covered" not in each.states and is_labelled(each, *WAYS_ON)]
    if clause.verb is Verb.CLICK:
        ways = [each for each in ways if contains(clause.target, each.name)]
        awaited = bool(ways) or (playing and WORDS.fits("forward", fold(unquote(clause.target))))
    elif clause.verb is None and clause.intent == "do":
        if playing and (says(clause.text, "whole_named") or says(clause.text, "part_named")):
            return True
        ways = [each for each in ways if is_labelled(each, "forward") and each.in_sight]
        awaited = bool(ways)
    else:
        return False
    # A form that is not filled in explains a locked button better than a video that stands still.
    form = any(takes_value(each) and each.role != "slider" and not each.value for each in screen.usable)
    return awaited and not any(each in screen.usable for each in ways) and (playing or not form)
