"""A task from its first look to its Result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from surefoot.checks import Evidence, Scene
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Situation
from surefoot.core.errors import OutOfTime
from surefoot.core.events import Listener, RunStarted, SegmentFinished, SegmentStarted
from surefoot.core.eyes import LooksAtPictures
from surefoot.core.lesson import Memory
from surefoot.core.person import Person
from surefoot.core.protocols import Decider, Surface
from surefoot.core.result import PlanRecord, Reason, Result, Segment, Usage, Verdict
from surefoot.core.screen import Screen
from surefoot.core.task import Input, Instruction, PlanSource, Task
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.instructions import is_stepwise, read_instructions
from surefoot.deciders.rules.literal import Literal
from surefoot.deciders.rules.matching.outcomes import is_accounted_for
from surefoot.deciders.rules.matching.regrouping import regroup
from surefoot.loop.describe import alternative, named
from surefoot.loop.person.asking import Asking
from surefoot.loop.proof import Proof
from surefoot.loop.pursuit import Pursuit
from surefoot.loop.sources.chain import Asked, Chooser
from surefoot.loop.sources.offers import texts_for
from surefoot.loop.sources.taught import Taught
from surefoot.loop.stepping import Stepper
from surefoot.loop.stop import Stop
from surefoot.loop.verdict import Case, Outcome
from surefoot.replay.route import RouteBuilder, witnesses_of
from surefoot.safety.consent import consent
from surefoot.safety.passwords import passwords_in
from surefoot.safety.redaction import Redactor
from surefoot.safety.shield import Shielded
from surefoot.vision.surface import Sighted

if TYPE_CHECKING:
    from surefoot.replay.recorder import Recorder

_OUT_OF_TIME = Outcome(Reason.MAX_SECONDS, "The time budget is spent; see --max-seconds.")
_MOST_CONSIDERED = 9


class Runner:
    """Runs tasks on one surface, one after another. All that leaves it is redacted."""

    def __init__(
        self,
        surface: Surface,
        decider: Decider,
        redactor: Redactor,
        person: Person | None = None,
        choosers: Sequence[Chooser] = (),
        memory: Memory | None = None,
    ) -> None:
        self._surface = surface
        self._decider = Shielded(decider, redactor) if decider.remote else decider
        self._redactor = redactor
        self._person = person
        self._memory = memory
        asked: Chooser = Asked(self._decider)
        if isinstance(decider, LooksAtPictures) and isinstance(surface, Sighted):
            from surefoot.vision.pointing import SeeingDecider

            decider.use_camera(surface.picture_for_model)
            asked = SeeingDecider(self._decider, decider.eyes, surface, redactor)
        self._choosers = (Literal(), *choosers, asked)
        self._evidence = Evidence(surface, self._decider)
        self._home = ""

    def check(
        self, criterion: str, inputs: tuple[Input, ...], deadline: Deadline, listener: Listener
    ) -> Result:
        stepper = self._begin(inputs, deadline, listener)
        used = self._decider.usage

        def judge() -> Outcome:
            scene = Scene(stepper.look(), None, (), inputs)
            return Case(criterion, scene, self._evidence, deadline).finished(())

        return self._result(_in_time(lambda: _closely(stepper, judge)), stepper, used)

    def run(
        self,
        task: Task,
        deadline: Deadline,
        listener: Listener,
        builder: RouteBuilder | None = None,
        recorder: Recorder | None = None,
    ) -> Result:
        stepper = self._begin(task.inputs, deadline, listener)
        stepper.builder = builder
        used, plan = self._decider.usage, PlanRecord(task.plan.source, list(task.plan.instructions))
        clauses = read_instructions(each.goal for each in plan.instructions)
        said = [clause for some in (*clauses, *read_instructions([task.goal])) for clause in some]
        segments: list[Segment] = []

        def carry_out() -> Outcome:
            texts = [*(each.goal for each in plan.instructions), task.goal]
            self._hide_passwords(texts, stepper.screen, task)
            start = stepper.look_before(next(iter(said), None))
            self._home = self._home or start.site
            self._hide_passwords(texts, start, task)
            stepper.emit(RunStarted(task.goal, task.criterion, plan, start.url))
            asking, taught = Asking(self._person, stepper), Taught(self._memory, self._redactor)
            pursuit = Pursuit(
                task,
                stepper,
                self._decider,
                self._choosers,
                self._evidence,
                asking,
                taught,
                self._home,
                recorder,
            )
            outcome = self._segments(pursuit, clauses, segments)
            if outcome.reason.verdict is Verdict.PASS:
                outcome = self._overall(outcome, pursuit, start)
                last = plan.instructions[-1]
                if task.criterion or not last.criterion:
                    self._checkpoint(Instruction(task.goal or last.goal, task.criterion), outcome, pursuit)
            return outcome

        outcome = _in_time(carry_out)
        failed = next((at for at, each in enumerate(segments) if each.verdict is not Verdict.PASS), None)
        result = replace(self._result(outcome, stepper, used), failed_segment=failed)
        return replace(result, plan=self._redactor.apply(plan), segments=self._redactor.apply(segments))

    def _begin(self, inputs: tuple[Input, ...], deadline: Deadline, listener: Listener) -> Stepper:
        for given in inputs:
            self._redactor.add(given)
        if isinstance(self._surface, Sighted):
            self._surface.rest()
        return Stepper(self._surface, self._redactor, deadline, listener)

    def _hide_passwords(self, texts: Sequence[str], screen: Screen, task: Task) -> None:
        for password in passwords_in(texts, screen, task.inputs):
            self._redactor.add_password(password)

    def _segments(self, pursuit: Pursuit, clauses: list[list[Clause]], segments: list[Segment]) -> Outcome:
        """Each instruction in turn, until one does not pass."""
        task, stepper = pursuit.task, pursuit.stepper
        for at, instruction in enumerate(task.plan.instructions):
            later = [clause for some in clauses[at + 1 :] for clause in some]
            # The last instruction leads to the final screen, so the task's criterion is evidence for it.
            is_last = at == len(clauses) - 1
            criterion = instruction.criterion or (task.criterion if is_last else None)
            stepper.segment, taken = at, len(stepper.steps)
            self._hide_passwords([instruction.goal], stepper.screen, task)
            stepper.emit(SegmentStarted(at, instruction.goal))
            outcome = _in_time(
                partial(
                    self._instruction, pursuit, Instruction(instruction.goal, criterion), clauses[at], later
                )
            )
            reason, steps = outcome.reason, len(stepper.steps) - taken
            segments.append(
                Segment(
                    instruction.goal,
                    instruction.criterion,
                    reason.verdict,
                    reason,
                    outcome.message,
                    named(outcome.witness),
                    steps,
                )
            )
            stepper.emit(SegmentFinished(at, segments[-1]))
            if reason.verdict is not Verdict.PASS:
                break
            if instruction.criterion:
                self._checkpoint(instruction, outcome, pursuit)
        return outcome

    def _checkpoint(self, instruction: Instruction, outcome: Outcome, pursuit: Pursuit) -> None:
        stepper, criterion = pursuit.stepper, instruction.criterion
        if stepper.builder and outcome.reason.verdict is Verdict.PASS:
            scene = Scene(stepper.screen, None, tuple(stepper.moves), pursuit.task.inputs)
            shown = [outcome.witness]
            if criterion:
                shown = witnesses_of(criterion, outcome.witness, scene, self._evidence, stepper.deadline)
            stepper.builder.checkpoint(criterion or instruction.goal, shown, stepper.screen, stepper.deadline)

    def _instruction(
        self, pursuit: Pursuit, instruction: Instruction, left: list[Clause], later: list[Clause]
    ) -> Outcome:
        task, stepper = pursuit.task, pursuit.stepper
        pursuit.allowed = consent(task, instruction.goal)
        baseline, first = stepper.screen, len(stepper.moves)
        proofs: list[tuple[Clause, Proof]] = []
        stepwise = len(task.plan.instructions) > 1 or is_stepwise(instruction.goal)

        def case() -> Case:
            earlier, moves = tuple(stepper.moves[:first]), tuple(stepper.moves[first:])
            scene = Scene(stepper.screen, stepper.as_known(baseline), moves, task.inputs, earlier)
            return Case(instruction.criterion, scene, self._evidence, stepper.deadline)

        try:
            while left:
                clause, *rest = left = regroup(
                    left, stepper.screen, task.inputs, stepwise=stepwise, later=bool(later)
                )
                situation = Situation(
                    instruction.goal,
                    clause,
                    stepper.screen,
                    criterion=None if rest else instruction.criterion,
                    later=(*rest, *later),
                    inputs=task.inputs,
                    answers=task.answers,
                    texts=texts_for(clause, task.inputs),
                )
                proofs.append((clause, pursuit.pursue(situation)))
                left = rest
        except Stop as stop:
            return case().stopped(stop, left)
        return _closely(stepper, lambda: case().finished(proofs))

    def _overall(self, last: Outcome, pursuit: Pursuit, start: Screen) -> Outcome:
        """With every instruction done, the final screen must still answer for the task as a whole."""
        task, stepper = pursuit.task, pursuit.stepper
        moves = tuple(stepper.moves)
        if last.reason is Reason.ALREADY_SATISFIED and moves:
            met = Reason.CRITERION_MET if task.criterion else Reason.GOAL_MET
            last = last._replace(reason=met, message="Every instruction is done.")

        def judge() -> Outcome:
            scene = Scene(stepper.screen, stepper.as_known(start), moves, task.inputs)
            return Case(task.criterion, scene, self._evidence, stepper.deadline).finished(())

        if task.criterion and task.plan.instructions[-1].criterion:
            return _closely(stepper, judge)
        if task.criterion or task.plan.source is PlanSource.GOAL or task.plan.instructions[-1].criterion:
            return last
        for clause in read_instructions([task.goal])[0]:
            if not is_accounted_for(
                Situation(task.goal, clause, stepper.screen, moves=moves, inputs=task.inputs)
            ):
                message = (
                    f'The steps were done, but nothing shows that "{clause.text}" was; give a criterion.'
                )
                return Outcome(Reason.NO_EVIDENCE, message)
        return last

    def _result(self, outcome: Outcome, stepper: Stepper, used_before: Usage) -> Result:
        result = Result(
            verdict=outcome.reason.verdict,
            reason=outcome.reason,
            message=outcome.message,
            decider=self._decider.name,
            models=list(self._decider.models),
            goal_probability=outcome.probability,
            witness=named(self._redactor.apply(outcome.witness)),
            steps=stepper.steps,
            considered=[alternative(choice) for choice in outcome.considered[:_MOST_CONSIDERED]],
            notes=[*self._decider.notes, *stepper.notes, *(self._memory.notes if self._memory else ())],
            usage=self._decider.usage - used_before,
        )
        return self._redactor.apply(result)


def _closely(stepper: Stepper, judge: Callable[[], Outcome]) -> Outcome:
    """Evidence that the tree lacks may be late, or in its dark zones."""
    outcome = judge()
    if outcome.reason in (Reason.NO_EVIDENCE, Reason.CRITERION_NOT_MET) and stepper.catch_up():
        outcome = judge()
    return judge() if outcome.reason is Reason.NO_EVIDENCE and stepper.look_closer() else outcome


def _in_time(work: Callable[[], Outcome]) -> Outcome:
    try:
        return work()
    except OutOfTime:
        return _OUT_OF_TIME
