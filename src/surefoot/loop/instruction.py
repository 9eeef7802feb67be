"""One instruction: each of its parts in turn, and then its verdict."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from surefoot.checks import Evidence, Scene
from surefoot.checks.freshness import is_fresh
from surefoot.checks.writes import owes_write
from surefoot.core.decision import Part, Situation
from surefoot.core.protocols import Decider
from surefoot.core.recording import RecordedPart
from surefoot.core.result import Reason, Verdict
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do
from surefoot.core.task import Instruction
from surefoot.language.values import text_of
from surefoot.loop.audit import Audit
from surefoot.loop.describe import summarize
from surefoot.loop.hurry import may_hurry
from surefoot.loop.kept import Kept
from surefoot.loop.loop import Loop
from surefoot.loop.proof import Proof, Prover
from surefoot.loop.reading import Reading
from surefoot.loop.seams import Replay, Work
from surefoot.loop.stop import HandOver, Stop
from surefoot.loop.verdict import Case, Outcome, closely
from surefoot.safety.consent import consent
from surefoot.steps.printing import show


class Idle(NamedTuple):
    """A step that had no visible effect, and that nothing has confirmed since."""

    message: str
    before: Screen
    segment: int


class _Piece(NamedTuple):
    """A stretch of an instruction that is read by itself: all of it, or one part of its recording."""

    text: str | None = None
    recorded: RecordedPart | None = None


@dataclass
class Instructions:
    """Carries out the instructions of one task."""

    loop: Loop
    reading: Reading
    evidence: Evidence
    decider: Decider
    replay: Replay
    kept: Kept
    audit: Audit
    stays_open: bool = False
    idle: list[Idle] = field(default_factory=list)
    read: list[str] = field(default_factory=list)  # the present instruction, in the step language
    _proofs: list[tuple[Part, Proof]] = field(default_factory=list)
    _left: list[Part] = field(default_factory=list)

    def carry_out(self, at: int, instruction: Instruction) -> Outcome:
        stepper = self.loop.stepper
        self.loop.allowed = consent(self.loop.task, instruction.goal)
        baseline, first = stepper.screen, len(stepper.moves)
        self._proofs, self._left, self.read = [], [], []
        pieces: list[_Piece] = []

        def case() -> Case:
            earlier, moves = tuple(stepper.moves[:first]), tuple(stepper.moves[first:])
            scene = Scene(stepper.screen, stepper.as_known(baseline), moves, self.kept.inputs, earlier)
            return Case(instruction.criterion, scene, self.evidence, stepper.deadline, self.decider.is_model)

        try:
            recorded = self.replay.parts_of(at, instruction.goal)
            pieces = [_Piece()] if recorded is None else [_Piece(each.text, each) for each in recorded]
            while pieces:
                self._piece(at, instruction, pieces.pop(0), pieces)
        except Stop as stop:
            stepper.stopped_in = next(iter(self._left), None)
            self.read += [self._printed(each) for each in self._left[1:] if each.exact]
            return case().stopped(stop, self._left[0] if len(self._left) == 1 and not pieces else None)
        is_last = at == len(self.loop.task.plan.instructions) - 1
        if instruction.criterion or (is_last and not self._is_lone_step()):
            stepper.await_spared()
        if is_last:
            self.audit.await_answers()
        return closely(stepper, lambda: case().finished(self._proofs))

    def _is_lone_step(self) -> bool:
        """One step of a session that goes on, which claims no outcome. The next call can do its waiting."""
        task, moves = self.loop.task, self.loop.stepper.moves
        is_one = len(moves) == 1 and all(may_hurry(part) for part, _ in self._proofs)
        return self.stays_open and is_one and not task.criterion and not owes_write(moves)

    def confirm(self, criterion: str, witness: Element | None) -> None:
        """A criterion that has come true since a step with no visible effect vouches for that step."""

        def is_new(before: Screen) -> bool:
            held = self.evidence.held_on(criterion, before, self.kept.inputs)
            return held is False or (
                held is None and bool(witness and witness.ref) and is_fresh(witness, before)
            )

        self.idle = [each for each in self.idle if not is_new(each.before)]
        self.audit.note_held(criterion, witness)

    def reviewed(self, at: int, outcome: Outcome) -> Outcome:
        """A check that comes next may ask for a failed write's refusal, so that is heard first."""
        task = self.loop.task
        is_last = at == len(task.plan.instructions) - 1
        if is_last:
            is_check_next = bool(task.criterion and task.plan.instructions[at].criterion)
        else:
            step = next((each.step for each in self.reading.after(at)), None)
            is_check_next = step is not None and step.do in (Do.EXPECT, Do.WAIT)
        if is_check_next and outcome.reason.verdict is Verdict.PASS:
            return outcome
        return self.audit.review(outcome, is_final=is_last)

    def _piece(self, at: int, instruction: Instruction, piece: _Piece, pieces: list[_Piece]) -> None:
        stepper, reading = self.loop.stepper, self.reading
        text, is_fixed = piece.text or instruction.goal, bool(piece.recorded and not piece.recorded.live)
        self._left = (
            [reading.recorded(at, text)] if is_fixed else reading.parts(at, stepper.screen, piece.text)
        )
        beyond = (*(reading.recorded(at, each.text or "") for each in pieces), *reading.after(at))
        start = began = stepper.screen, len(stepper.moves)

        def situation(first: int) -> Situation:
            part, *rest = self._left
            return Situation(
                instruction.goal,
                part,
                stepper.screen,
                task=self.loop.task.goal if self.loop.task.goal != instruction.goal else "",
                criterion=None if rest or pieces else instruction.criterion,
                later=(*rest, *beyond),
                earlier=tuple(stepper.moves[:first]),
                inputs=self.kept.inputs,
                answers=self.loop.task.answers,
            )

        while self._left:
            # A recording knows for itself which of a goal's steps may hurry.
            if not may_hurry(self._left[0]) and (self._left[0].step or not is_fixed):
                stepper.await_spared()
            if not is_fixed:
                self._left = reading.on_this_screen(self._left, situation(began[1]))
                if refusal := self._left[0].refusal:
                    raise Stop(Reason.NO_WAY_FORWARD, refusal, unread=True)
            prover = Prover(stepper, self.evidence, self.decider, began[0])
            try:
                self._part(
                    situation(began[1]), Work(prover, piece.recorded, partial(reading.for_decider, at, text))
                )
            except HandOver:
                self._left = reading.hand_over(at, text, self._left)
                began = start if self.decider.is_model else (stepper.screen, len(stepper.moves))
            else:
                self._left, began = self._left[1:], (stepper.screen, len(stepper.moves))

    def _part(self, situation: Situation, work: Work) -> None:
        stepper, step = self.loop.stepper, situation.part.step
        is_exact = situation.part.exact and step is not None
        stepper.is_new_step |= is_exact or not self._proofs
        if step and is_exact:
            texts = (text_of(step.text, situation.inputs),)
            situation = replace(situation, part=replace(situation.part, texts=texts))
        # What a guess led to is reported as the steps that would do the same.
        is_written = is_exact or bool(step and step.do in (Do.EXPECT, Do.WAIT))
        stepper.transcript, count = None if is_written else self.read, len(self.read)
        self.read += [self._printed(situation.part)] if is_written else []
        try:
            proof = self.loop.carry_out(situation, work)
        except HandOver:
            del self.read[count:]
            raise
        self._proofs.append((situation.part, proof))
        if proof.kind == "idle":
            message = f"{summarize(stepper.redactor.apply(stepper.moves[-1].action))} had no effect."
            self.idle.append(Idle(message, work.prover.baseline, stepper.segment))
            stepper.notes.append(f"The step {message}")
        elif proof.kind == "skipped":
            message = f"The person skipped `{situation.part.text}`."
            self.idle.append(Idle(message, stepper.screen, stepper.segment))
            stepper.notes.append(message)
        elif step and step.do is Do.REMEMBER:
            self.kept.keep(step, proof.witness)
        elif step and step.do in (Do.EXPECT, Do.WAIT) and step.text:
            self.confirm(step.text, proof.witness)
            if stepper.route and situation.later:
                scene = Scene(stepper.screen, None, tuple(stepper.moves), situation.inputs)
                what = Instruction(step.text, step.text)
                stepper.route.passed(what, proof.witness, scene, self.evidence, stepper.deadline)

    def _printed(self, part: Part) -> str:
        """Redacted before it is printed, since quoting could spell a secret in a way of its own."""
        assert part.step
        return show(self.loop.stepper.redactor.apply(part.step))
