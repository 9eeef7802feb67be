"""A task from its first look to its Result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from surefoot.checks import Scene
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Part, Situation
from surefoot.core.errors import OutOfTime
from surefoot.core.events import Listener, RunStarted, SegmentFinished, SegmentStarted
from surefoot.core.eyes import LooksAtPictures
from surefoot.core.lesson import Memory
from surefoot.core.person import Person
from surefoot.core.protocols import Decider, OutcomeJudge, SeesTraffic, Surface
from surefoot.core.result import PlanRecord, Reason, Result, Segment, Usage, Verdict
from surefoot.core.screen import Screen
from surefoot.core.task import Input, Instruction, PlanSource, Task
from surefoot.expectations import ExactEvidence
from surefoot.loop.audit import Audit
from surefoot.loop.describe import alternative, named
from surefoot.loop.diagnosis import diagnose
from surefoot.loop.hurry import Hurry, LateWrites
from surefoot.loop.instruction import Instructions
from surefoot.loop.kept import Kept
from surefoot.loop.loop import Loop
from surefoot.loop.person.asking import Asking
from surefoot.loop.person.helping import Help
from surefoot.loop.reading import Reading
from surefoot.loop.same_record import SameRecord
from surefoot.loop.seams import Layer, Replay, Route
from surefoot.loop.sources.chain import Asked, Chain, Chooser
from surefoot.loop.sources.steps import Steps
from surefoot.loop.sources.taught import Taught
from surefoot.loop.stepping import Stepper
from surefoot.loop.verdict import Case, Outcome, closely
from surefoot.safety.redaction import Redactor
from surefoot.safety.shield import Shielded
from surefoot.steps.passwords import passwords_in
from surefoot.steps.refs import Refs
from surefoot.vision.surface import Sighted

_OUT_OF_TIME = Outcome(Reason.MAX_SECONDS, "The time budget is spent; see --max-seconds.")
_CONFIRMED = "A step had no visible effect, but what was expected after it came true."
_MOST_CONSIDERED = 9


class Extras(NamedTuple):
    """What a session adds to the bare loop."""

    person: Person | None = None
    memory: Memory | None = None
    choosers: Sequence[Chooser] = ()  # asked after the decider
    guide: Callable[[Task, Stepper, Asking, Taught, str], Layer] | None = None  # for courses and quizzes
    judge: OutcomeJudge | None = None
    kept: Kept | None = None
    refs: Refs | None = None
    is_course: Callable[[str], bool] | None = None  # whether the guide can take an instruction whole
    layers: Sequence[Layer] = ()  # the session's own, in front of all the others
    stays_open: bool = False  # whether more calls may follow a run


class Runner:
    """Runs tasks on one surface, one after another. All that leaves it is redacted."""

    def __init__(
        self, surface: Surface, decider: Decider, redactor: Redactor, extras: Extras | None = None
    ) -> None:
        self._surface = surface
        self._decider = Shielded(decider, redactor) if decider.remote else decider
        self._redactor = redactor
        self._extras = extras or Extras()
        self._kept = self._extras.kept or Kept()
        self._asked: Chooser = Asked(self._decider)
        if isinstance(decider, LooksAtPictures) and isinstance(surface, Sighted):
            from surefoot.vision.pointing import SeeingDecider

            decider.use_camera(surface.picture_for_model)
            self._asked = SeeingDecider(self._decider, decider.eyes, surface, redactor)
        self._evidence = ExactEvidence(surface, self._decider)
        self.traffic = surface.traffic() if isinstance(surface, SeesTraffic) else None
        self._home = ""
        self._late = LateWrites(surface)

    def check(
        self, criterion: str, inputs: tuple[Input, ...], deadline: Deadline, listener: Listener
    ) -> Result:
        stepper = self._begin(inputs, deadline, listener)
        self._kept.check([(criterion, ())])
        used = self._decider.usage

        def judge() -> Outcome:
            stepper.await_spared()
            scene = Scene(stepper.look(), None, (), self._kept.inputs)
            return Case(criterion, scene, self._evidence, deadline).finished(())

        outcome = self._late.review(_in_time(lambda: closely(stepper, judge)))
        self._diagnose(outcome, stepper, criterion)
        return self._result(outcome, stepper, used)

    def run(
        self,
        task: Task,
        deadline: Deadline,
        listener: Listener,
        route: Route | None = None,
        replay: Replay | None = None,
    ) -> Result:
        stepper = self._begin(task.inputs, deadline, listener)
        stepper.route, stepper.expect_seconds = route, task.expect_seconds
        used, plan = self._decider.usage, PlanRecord(task.plan.source, list(task.plan.instructions))
        said = [*(each.goal for each in plan.instructions), task.goal]
        self._hide_passwords(said, stepper.screen, task)
        reading = Reading(task, self._decider, self._kept, self._extras.is_course)
        self._kept.check(_texts_of(task, reading))
        segments: list[Segment] = []

        def carry_out() -> Outcome:
            start = stepper.look_before(next(iter(reading.unseen[0]), None))
            self._home = self._home or start.site
            self._hide_passwords(said, start, task)
            stepper.emit(RunStarted(task.goal, task.criterion, plan, start.url))
            instructions = self._instructions(task, stepper, reading, replay or Replay())
            outcome = self._segments(instructions, segments)
            if outcome.reason.verdict is Verdict.PASS:
                outcome = self._overall(outcome, instructions, start)
                _settle_idle(instructions, segments)
            if outcome.reason.verdict is Verdict.PASS and instructions.idle:
                return Outcome(Reason.NO_EFFECT, instructions.idle[0].message)
            last = plan.instructions[-1]
            if task.criterion or not last.criterion:
                self._checkpoint(Instruction(task.goal or last.goal, task.criterion), outcome, stepper)
            return outcome

        outcome = self._late.review(_in_time(carry_out))
        self._late.watch(stepper.moves, task.expected_failures)
        failed = [at for at, each in enumerate(segments) if each.verdict is not Verdict.PASS]
        self._diagnose(outcome, stepper, (failed and segments[failed[-1]].criterion) or task.criterion)
        result = replace(self._result(outcome, stepper, used), failed_segment=failed[-1] if failed else None)
        return replace(result, plan=self._redactor.apply(plan), segments=self._redactor.apply(segments))

    def _diagnose(self, outcome: Outcome, stepper: Stepper, criterion: str | None) -> None:
        if outcome.reason.verdict is not Verdict.PASS:
            stepper.emit(diagnose(stepper, outcome, criterion, self._kept.inputs))

    def _begin(self, inputs: tuple[Input, ...], deadline: Deadline, listener: Listener) -> Stepper:
        for given in inputs:
            self._redactor.add(given)
        self._kept.begin(inputs)
        if isinstance(self._surface, Sighted):
            self._surface.rest()
        return Stepper(self._surface, self._redactor, deadline, listener, traffic=self.traffic)

    def _instructions(self, task: Task, stepper: Stepper, reading: Reading, replay: Replay) -> Instructions:
        """Puts the loop together for one task."""
        extras, decider = self._extras, self._decider
        asking, taught = Asking(extras.person, stepper), Taught(extras.memory, self._redactor)
        steps = Steps(stepper, extras.refs or Refs())
        threshold = decider.threshold if task.min_action_confidence is None else task.min_action_confidence
        chain = Chain((steps, taught, self._asked, *extras.choosers), threshold, stepper.deadline)
        help = Help(asking, taught, steps)
        guides = [extras.guide(task, stepper, asking, taught, self._home)] if extras.guide else []
        layers = (*extras.layers, SameRecord(stepper), help, *guides, replay, Hurry(self._surface))
        loop = Loop(task, stepper, chain, layers, help, self._home)
        audit = Audit(stepper, task.expected_failures)
        return Instructions(
            loop, reading, self._evidence, decider, replay, self._kept, audit, extras.stays_open
        )

    def _hide_passwords(self, texts: Sequence[str], screen: Screen, task: Task) -> None:
        for password in passwords_in(texts, screen, task.inputs):
            self._redactor.add_password(password)
        self._redactor.spare("\n".join(texts))

    def _segments(self, instructions: Instructions, segments: list[Segment]) -> Outcome:
        """Each instruction in turn, until one does not pass."""
        task, stepper = instructions.loop.task, instructions.loop.stepper
        for at, instruction in enumerate(task.plan.instructions):
            # The last instruction leads to the final screen, so the task's criterion is evidence for it.
            is_last = at == len(task.plan.instructions) - 1
            criterion = instruction.criterion or (task.criterion if is_last else None)
            stepper.segment, taken = at, len(stepper.steps)
            self._hide_passwords([instruction.goal], stepper.screen, task)
            stepper.emit(SegmentStarted(at, instruction.goal))
            outcome = _in_time(partial(instructions.carry_out, at, Instruction(instruction.goal, criterion)))
            if criterion and outcome.reason.verdict is Verdict.PASS:
                instructions.confirm(criterion, outcome.witness)
            outcome = _in_time(partial(instructions.reviewed, at, outcome))
            has_passed = outcome.reason.verdict is Verdict.PASS
            _settle_idle(instructions, segments)
            idle = next((each for each in instructions.idle if each.segment == at and has_passed), None)
            own = Outcome(Reason.NO_EFFECT, idle.message) if idle else outcome
            verdict, steps = (own.reason.verdict, own.reason, own.explained), len(stepper.steps) - taken
            segments.append(
                Segment(
                    instruction.goal,
                    instruction.criterion,
                    *verdict,
                    named(own.witness),
                    steps,
                    instructions.read,
                )
            )
            stepper.emit(SegmentFinished(at, segments[-1]))
            if not has_passed:
                break
            if instruction.criterion:
                self._checkpoint(instruction, outcome, stepper)
        return outcome

    def _checkpoint(self, instruction: Instruction, outcome: Outcome, stepper: Stepper) -> None:
        if stepper.route and outcome.reason.verdict is Verdict.PASS:
            scene = Scene(stepper.screen, None, tuple(stepper.moves), self._kept.inputs)
            stepper.route.passed(instruction, outcome.witness, scene, self._evidence, stepper.deadline)

    def _overall(self, last: Outcome, instructions: Instructions, start: Screen) -> Outcome:
        """With every instruction done, the final screen must still answer for the task as a whole."""
        task, stepper = instructions.loop.task, instructions.loop.stepper
        moves, has_own = tuple(stepper.moves), task.plan.instructions[-1].criterion
        if last.reason is Reason.ALREADY_SATISFIED and moves:
            met = Reason.CRITERION_MET if task.criterion else Reason.GOAL_MET
            last = last._replace(reason=met, message="Every instruction is done.")

        def scene() -> Scene:
            return Scene(stepper.screen, stepper.as_known(start), moves, self._kept.inputs)

        if task.criterion and has_own:
            outcome = closely(
                stepper, lambda: Case(task.criterion, scene(), self._evidence, stepper.deadline).finished(())
            )
            if outcome.reason.verdict is Verdict.PASS:
                instructions.confirm(task.criterion, outcome.witness)
            return instructions.audit.review(outcome, is_final=True)
        is_checked = task.criterion or has_own or last.reason is Reason.CRITERION_MET
        if (
            is_checked
            or task.plan.source is PlanSource.GOAL
            or self._is_accounted_for(task.goal, scene(), stepper)
        ):
            return last
        message = f"The steps were done, but nothing shows that `{task.goal}` was; give a criterion."
        return Outcome(Reason.NO_EVIDENCE, message)

    def _is_accounted_for(self, goal: str, scene: Scene, stepper: Stepper) -> bool:
        """A model is asked only where code finds no witness of the goal."""
        situation, judge = (
            Situation(goal, Part(goal), scene.screen, moves=scene.moves, inputs=scene.inputs),
            self._extras.judge,
        )
        if (
            not goal
            or judge is None
            or judge.is_accounted_for(situation, may_download=not self._decider.is_model)
        ):
            return True
        if not self._decider.is_model:
            return False
        lines = tuple(each for each in self._evidence.witnesses(scene) if each.ref)
        claim = Claim(
            f"this has been carried out, or is only a title for the actions done: {goal}",
            scene.screen,
            lines,
            scene.moves,
        )
        holds, _, witness = self._decider.judge(claim, stepper.deadline)
        return bool(holds and witness and self._evidence.admits(witness, scene, stepper.deadline))

    def _result(self, outcome: Outcome, stepper: Stepper, used_before: Usage) -> Result:
        result = Result(
            verdict=outcome.reason.verdict,
            reason=outcome.reason,
            message=outcome.explained,
            decider=self._decider.name,
            models=list(self._decider.models),
            goal_probability=outcome.probability,
            witness=named(self._redactor.apply(outcome.witness)),
            steps=stepper.steps,
            considered=[alternative(choice) for choice in outcome.considered[:_MOST_CONSIDERED]],
            notes=[
                *self._decider.notes,
                *stepper.notes,
                *(memory.notes if (memory := self._extras.memory) else ()),
            ],
            usage=self._decider.usage - used_before,
        )
        return self._redactor.apply(result)


def _texts_of(task: Task, reading: Reading) -> list[tuple[str | None, Sequence[Part]]]:
    """All that may hold a {name}, in the order in which it is needed."""
    texts: list[tuple[str | None, Sequence[Part]]] = []
    for instruction, steps in zip(task.plan.instructions, reading.unseen, strict=True):
        texts += [(instruction.goal, steps), (instruction.criterion, ())]
    return [*texts, (task.criterion, ()), (task.goal, ())]


def _settle_idle(instructions: Instructions, segments: list[Segment]) -> None:
    """An instruction with a step that had no visible effect passes once a later check has vouched for it."""
    open_ones = {each.segment for each in instructions.idle}
    for at, segment in enumerate(segments):
        if segment.reason is Reason.NO_EFFECT and at not in open_ones:
            segments[at] = replace(
                segment, verdict=Verdict.PASS, reason=Reason.CRITERION_MET, message=_CONFIRMED
            )


def _in_time(work: Callable[[], Outcome]) -> Outcome:
    try:
        return work()
    except OutOfTime:
        return _OUT_OF_TIME
