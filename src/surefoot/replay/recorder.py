"""A run's dealings with its recording: replaying the old one, and noting what the next one needs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from surefoot.core.action import Action
from surefoot.core.decision import Situation
from surefoot.core.protocols import OutcomeJudge, SparesTimers
from surefoot.core.recording import RecordedInstruction, RecordedPart, RecordedStep, Recording
from surefoot.core.result import Healing, Reason
from surefoot.core.route import RouteStep
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do
from surefoot.core.task import PlanSource, Sensitive, Task
from surefoot.loop.hurry import may_hurry
from surefoot.loop.proof import Proof
from surefoot.loop.seams import Answer, Ask, Replay, Taken, Work
from surefoot.loop.sources.chain import Proposal
from surefoot.loop.stop import HandOver, Stop
from surefoot.replay.blanks import Blanks, reworded
from surefoot.replay.healing import called
from surefoot.replay.noting import NewStep, PartWriter
from surefoot.replay.places import Places, is_as_sketched, picked_by, picks_by_place
from surefoot.replay.player import Player
from surefoot.replay.sketching import Wording, row_key

_READING = (Do.EXPECT, Do.WAIT, Do.REMEMBER)
_FINAL = frozenset({Sensitive.DELETE, Sensitive.PAY})
_WEIGHTY = _FINAL | {Sensitive.EXIT}


@dataclass
class _Visit:
    """One part of this run."""

    situation: Situation
    work: Work
    instruction: int
    player: Player | None
    end: Screen
    taken: list[NewStep] = field(default_factory=list)
    proof: Proof | None = None
    picked: list[str] = field(default_factory=list)
    has_stranger: bool = False  # another record has the place that the recorded one had

    @property
    def is_by_place(self) -> bool:
        part, recorded = self.situation.part, self.work.recorded
        if part.step and part.step.do in _READING:
            return False
        ranks = (each.target.rank for each in (recorded.steps if recorded else ()) if each.target)
        was_by_place = bool(recorded and recorded.picked) or any(each is not None for each in ranks)
        return was_by_place or picks_by_place(part)

    @property
    def healed(self) -> list[Healing]:
        """Another record in the recorded one's place is no renaming."""
        moved = "The step picks by place, and another record has that place now."
        return [
            Healing("moved", moved, each.step) if self.has_stranger and each.kind == "renamed" else each
            for each in (self.player.healed if self.player else ())
        ]

    @property
    def naming(self) -> str:
        """The words that may name a record."""
        return "" if self.is_by_place else self.wording.text

    @property
    def wording(self) -> Wording:
        return Wording.of(self.situation, [each.act.move for each in self.taken])


class Recorder(Replay):
    """The first source of actions. It also has a say in what the others decide in a recorded step's place."""

    def __init__(
        self,
        blanks: Blanks,
        recording: Recording | None,
        judge: OutcomeJudge,
        places: Places,
        *,
        frozen: bool,
    ) -> None:
        self._places = places
        self._is_irreversible = False  # the proposed action, by the decider's word
        self._blanks = blanks
        self._recording = recording
        self._judge = judge
        self._frozen = frozen
        self._steps_ahead = 0  # parts that have recorded steps, and have not begun
        self._visits: list[_Visit] = []
        self._afresh: list[Healing] = []
        self.notes: list[str] = []

    @property
    def healed(self) -> list[Healing]:
        return [*(each for visit in self._visits for each in visit.healed), *self._afresh]

    def parts_of(self, instruction: int, words: str) -> Sequence[RecordedPart] | None:
        recorded = self._recording.instructions[instruction:] if self._recording else ()
        given = self._recording.inputs if self._recording else ()
        if recorded and (texts := self._blanks.as_said(recorded[0], words, given)):
            self._steps_ahead = sum(bool(part.steps) for each in recorded for part in each.parts)
            return [replace(each, text=text) for each, text in zip(recorded[0].parts, texts, strict=True)]
        if self._frozen:
            message = (
                "There are no recorded steps for it, and --frozen forbids deciding them; run once without it."
            )
            raise Stop(Reason.NEEDS_HEALING, message)
        if recorded:
            self._afresh.append(
                Healing("replaced", f'"{recorded[0].text}" had no recorded steps, and was decided afresh.')
            )
        return None

    def begin(self, situation: Situation, work: Work) -> None:
        """A part that is live, such as a course, is decided on every run."""
        stepper, recorded, player = work.prover.stepper, work.recorded, None
        if recorded and not (work.is_live or recorded.live):
            last = self._visits[-1].player if self._visits else None
            astray, lost = (last.astray, last.lost) if last else (False, False)
            player = Player(recorded, self._blanks, work.prover, self._judge, self._frozen, astray, lost)
            self._steps_ahead -= bool(recorded.steps)
        work.is_live |= bool(recorded and recorded.live)
        # A step that was handed over to the decider has no proof. What it did is part of the decider's work.
        begun = self._visits.pop().taken if self._visits and self._visits[-1].proof is None else []
        self._visits.append(_Visit(situation, work, stepper.segment, player, stepper.screen, begun))

    def propose(self, situation: Situation, ask: Ask) -> Answer:
        visit, answer = self._visits[-1], self._lead(situation, ask)
        self._is_irreversible = isinstance(answer, Proposal) and answer.decision.irreversible
        choice = answer.choice if isinstance(answer, Proposal) else None
        if choice and visit.is_by_place and (element := picked_by(choice, situation.part, situation.screen)):
            self._compare_pick(visit, element, situation.screen)
        return answer

    def _compare_pick(self, visit: _Visit, element: Element, screen: Screen) -> None:
        recorded, step = visit.work.recorded, visit.player and visit.player.taking
        now = self._places.names_of(element, screen)
        if recorded and recorded.picked:
            was = recorded.picked
            is_same = self._places.is_same(was, now, self._blank_name)
        elif step and step.target:
            was = step.target.row or (step.target.name,)
            is_same = is_as_sketched(element, reworded(step.target, self._blanks.fill), screen)
        else:
            return
        if not is_same:
            visit.has_stranger = True
            self._places.note_stranger(visit.situation.part.text, was, now)

    def _blank_name(self, name: str) -> str:
        return self._blanks.blank_seen(name, is_data=True)

    def _lead(self, situation: Situation, ask: Ask) -> Answer:
        visit = self._visits[-1]
        if (player := visit.player) is None:
            return ask(situation)

        def rest_of_chain() -> Proposal | None:
            try:
                answer = ask(situation)
            except HandOver:
                assert visit.work.for_decider
                answer = ask(replace(situation, part=visit.work.for_decider()))
            assert not isinstance(answer, Proof)
            return answer

        lead = player.lead(situation, rest_of_chain)
        if player.taking and not player.departs:
            self._hurry(player, player.taking, situation)
        return lead

    def _hurry(self, player: Player, step: RecordedStep, situation: Situation) -> None:
        """A step need not wait for its idle timers, if another is to be taken before anything is judged."""
        surface = player.prover.stepper.surface
        goes_on = player.has_more or (not _is_judged_next(situation) and self._steps_ahead)
        if goes_on and isinstance(surface, SparesTimers):
            surface.spare(step.idle)

    def classes(
        self, action: Action, situation: Situation, found: frozenset[Sensitive]
    ) -> frozenset[Sensitive]:
        """A step that needed consent needs it under any new name."""
        player = self._visits[-1].player
        classes = found.union(player.taking.sensitive) if player and player.taking else found
        if classes & _FINAL or (self._is_irreversible and not classes):
            self._places.forbid(action, situation.screen, self._visits[-1].naming)
        return classes

    def unvouched(self, classes: frozenset[Sensitive]) -> frozenset[Sensitive]:
        """Where healing would delete, pay or leave and the recording did not, no standing consent counts."""
        player = self._visits[-1].player
        if player is None or not player.departs:
            return frozenset()
        return classes.intersection(_WEIGHTY).difference(*(step.sensitive for step in player.recorded.steps))

    def after(self, taken: Taken) -> None:
        visit = self._visits[-1]
        stepper = visit.work.prover.stepper
        visit.end = stepper.screen
        act = RouteStep(taken.move, taken.before, visit.end, (), taken.choice.completes)
        idle = stepper.surface.idle_timers() if isinstance(stepper.surface, SparesTimers) else ()
        visit.taken.append(NewStep(act, taken.classes, taken.irreversible, idle))
        self._places.note(taken.move, taken.before, visit.naming)
        if visit.is_by_place and (element := picked_by(taken.choice, visit.situation.part, taken.before)):
            visit.picked += self._places.names_of(element, taken.before)
        if visit.player:
            visit.player.note(visit.taken[-1])

    def end(self, proof: Proof, situation: Situation) -> Proof:
        visit = self._visits[-1]
        stepper = visit.work.prover.stepper
        if not may_hurry(situation.part) and _is_judged_next(
            situation
        ):  # its last steps may have been needless
            stepper.await_spared()
        visit.proof, visit.end, player = proof, stepper.screen, visit.player
        if visit.is_by_place and not visit.taken and proof.witness and proof.witness.ref in visit.end.by_ref:
            # A box that was ticked already is picked with no action.
            visit.picked += self._places.names_of(proof.witness, visit.end)
            self._compare_pick(visit, proof.witness, visit.end)
        if player is None:
            return proof
        player.close(replace(situation, moves=tuple(each.act.move for each in visit.taken)))
        last = player.last
        # That a control was operated is too little where the recording knows what should come of it.
        # So is a thing's being gone, where the app used to say that it had succeeded.
        is_absence = proof.kind == "witnessed" and not (proof.witness and proof.witness.ref)
        is_thin = proof.kind == "operated" or bool(is_absence and last and last.succeeds)
        if is_thin and last and player.astray and (last.succeeds or not situation.later):
            lack = "a message of success" if last.succeeds else last.shows or last.lands
            self.notes.append(f"When it was recorded, {called(last)} led to {lack}; this time it did not.")
            return Proof("none")
        return proof

    def row_key(self, element: Element, lasts: Callable[[str], bool]) -> tuple[str, ...]:
        """For a test that is written from this run. A row that was picked by its place is found by that."""
        visit = self._visits[-1]
        by_place = visit.wording.ordinal is not None and visit.proof is None
        screen = visit.work.prover.stepper.screen
        return () if by_place else row_key(element, screen, visit.wording, lasts)

    def recording(self, task: Task) -> Recording:
        """Of this run, once it has passed."""
        blank, said = self._blanks.blank_words, [each.goal for each in task.plan.instructions]
        self._blanks.learn_passwords([task.goal, *said])
        instructions = (
            RecordedInstruction(
                blank(text), tuple(self._part(each) for each in self._visits if each.instruction == at)
            )
            for at, text in enumerate(said)
        )
        inputs = tuple(sorted(each.name for each in task.inputs))
        return Recording(
            blank(task.goal), inputs, tuple(instructions), task.plan.source is PlanSource.PLANNER
        )

    def _part(self, visit: _Visit) -> RecordedPart:
        player, recorded = visit.player, visit.work.recorded
        # A stranger is never written down, or the next run would take it for the record that was meant.
        if recorded and (visit.has_stranger or (player and not player.healed)):
            return replace(recorded, text=self._blanks.blank_words(recorded.text))
        way: list[NewStep | RecordedStep] = player.way if player else [*visit.taken]
        writer = PartWriter(visit.situation, self._blanks, visit.wording)
        part = writer.write(way, visit.proof, visit.end, live=visit.work.is_live)
        return replace(part, picked=tuple(dict.fromkeys(map(self._blank_name, visit.picked))))


def _is_judged_next(situation: Situation) -> bool:
    step = situation.later[0].step if situation.later else None
    return bool(situation.criterion) or not situation.later or (step is not None and step.do in _READING)
