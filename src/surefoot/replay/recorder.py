"""A run's dealings with its recording: replaying the old one, and noting what the next one needs."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import takewhile

from surefoot.core.action import Move
from surefoot.core.decision import Choice, Situation
from surefoot.core.protocols import SparesTimers
from surefoot.core.recording import RecordedPart, RecordedStep, Recording
from surefoot.core.result import Healing, Reason
from surefoot.core.route import RouteStep
from surefoot.core.screen import Element, Screen
from surefoot.core.task import PlanSource, Sensitive, Task
from surefoot.loop.proof import Proof, Prover
from surefoot.loop.sources.chain import Proposal
from surefoot.loop.stop import Stop
from surefoot.replay.blanks import Blanks
from surefoot.replay.healing import called, may_pass_by
from surefoot.replay.noting import Deed, Notary
from surefoot.replay.player import Ask, Player
from surefoot.replay.sketching import Wording, row_key

_WEIGHTY = frozenset({Sensitive.DELETE, Sensitive.PAY, Sensitive.EXIT})


@dataclass
class _Visit:
    """One clause of this run."""

    situation: Situation
    prover: Prover
    instruction: int
    live: bool
    player: Player | None
    end: Screen
    deeds: list[Deed] = field(default_factory=list)
    proof: Proof | None = None


class Recorder:
    """The first link of the chain. It also has a say in what the others decide in a recorded step's place."""

    def __init__(self, blanks: Blanks, recording: Recording | None = None, *, frozen: bool = False) -> None:
        self._blanks = blanks
        self._frozen = frozen
        self._replays = recording is not None
        self._unused = list(recording.clauses if recording else ())
        self._visits: list[_Visit] = []
        self._afresh: list[Healing] = []
        self._has_spared = False  # timers that no step has waited for since
        self.notes: list[str] = []

    @property
    def healed(self) -> list[Healing]:
        return [
            *(each for visit in self._visits if visit.player for each in visit.player.healed),
            *self._afresh,
        ]

    def begin(self, situation: Situation, prover: Prover, *, live: bool) -> None:
        """A `live` clause, such as a course, has its own guide and is never replayed."""
        stepper, text = prover.stepper, situation.clause.text
        ours = (each for each in self._unused if each.instruction == stepper.segment)
        passage = next((each for each in ours if self._blanks.fits(each.text, text)), None)
        if passage:
            self._pass_over(self._unused.index(passage))
            self._unused.pop(0)
        elif self._frozen:
            message = (
                f'"{text}" has no recorded steps, and --frozen forbids deciding them; run once without it.'
            )
            raise Stop(Reason.NEEDS_HEALING, message)
        elif self._replays:
            self._afresh.append(
                Healing("replaced", f'"{text}" had no recorded steps, and was decided afresh.')
            )
        live, player = live or bool(passage and passage.live), None
        if passage and not live:
            last = self._visits[-1].player if self._visits else None
            astray, lost = (last.astray, last.lost) if last else (False, False)
            player = Player(passage, self._blanks, prover, self._frozen, astray, lost)
        self._visits.append(_Visit(situation, prover, stepper.segment, live, player, stepper.screen))

    def lead(self, situation: Situation, ask: Ask) -> Proposal | Proof | None:
        player = self._visits[-1].player
        lead = player.lead(situation, ask) if player else ask()
        if player and player.taking and not player.departs:
            self._hurry(player, player.taking, situation)
        return lead

    def _hurry(self, player: Player, step: RecordedStep, situation: Situation) -> None:
        """A step need not wait for its idle timers, if another is to be taken before anything is judged."""
        surface = player.prover.stepper.surface
        goes_on = player.has_more or (not situation.criterion and any(each.steps for each in self._unused))
        if goes_on and isinstance(surface, SparesTimers):
            surface.spare(step.idle)
            self._has_spared |= bool(step.idle)
        else:
            self._has_spared = False

    def classes(self, found: frozenset[Sensitive]) -> frozenset[Sensitive]:
        """A step that needed consent needs it under any new name."""
        player = self._visits[-1].player
        return found.union(player.taking.sensitive) if player and player.taking else found

    def unvouched(self, classes: frozenset[Sensitive]) -> frozenset[Sensitive]:
        """Where healing would delete, pay or leave and the recording did not, no standing consent counts."""
        player = self._visits[-1].player
        if player is None or not player.departs:
            return frozenset()
        return classes.intersection(_WEIGHTY).difference(*(step.sensitive for step in player.passage.steps))

    def note(
        self, move: Move, before: Screen, choice: Choice, classes: frozenset[Sensitive], *, irreversible: bool
    ) -> None:
        visit = self._visits[-1]
        visit.end = visit.prover.stepper.screen
        surface, act = (
            visit.prover.stepper.surface,
            RouteStep(move, before, visit.end, (), choice.completes),
        )
        idle = surface.idle_timers() if isinstance(surface, SparesTimers) else ()
        visit.deeds.append(Deed(act, classes, irreversible, idle))
        if visit.player:
            visit.player.note(visit.deeds[-1])

    def end(self, proof: Proof, situation: Situation) -> Proof:
        visit = self._visits[-1]
        if self._has_spared and (situation.criterion or not situation.later):  # the last steps were needless
            self._has_spared = False
            visit.prover.stepper.settle()
        visit.proof, visit.end, player = proof, visit.prover.stepper.screen, visit.player
        if not situation.later:
            self._pass_over(len(self._unused))
        if player is None:
            return proof
        player.close(replace(situation, moves=tuple(each.act.move for each in visit.deeds)))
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

    def _pass_over(self, count: int) -> None:
        """The screen decides how words split into clauses. A new split must not do less than the old."""
        passed, self._unused = self._unused[:count], self._unused[count:]
        owed = [step for passage in passed for step in passage.steps if not may_pass_by(step)]
        afresh = takewhile(lambda visit: visit.player is None, reversed(self._visits))
        if missed := owed[sum(len(visit.deeds) for visit in afresh) :]:
            message = f"The recorded step {called(missed[0])} no longer has a place on this screen."
            raise Stop(Reason.NEEDS_HEALING, message)

    def row_key(self, element: Element) -> tuple[str, ...]:
        """For a test that is written from this run."""
        visit = self._visits[-1]
        wording = Wording(visit.situation.clause, visit.situation.inputs)
        return row_key(element, visit.prover.stepper.screen, wording)

    def recording(self, task: Task) -> Recording:
        """Of this run, once it has passed."""
        said = [each.goal for each in task.plan.instructions]
        self._blanks.learn_passwords([task.goal, *said])
        return Recording(
            self._blanks.blank_words(task.goal),
            tuple(map(self._blanks.blank_words, said)),
            tuple(sorted(each.name for each in task.inputs)),
            tuple(map(self._passage, self._visits)),
            planned=task.plan.source is PlanSource.PLANNER,
        )

    def _passage(self, visit: _Visit) -> RecordedPart:
        player = visit.player
        if player and not player.healed:
            return player.passage
        way: list[Deed | RecordedStep] = player.way if player else [*visit.deeds]
        notary = Notary(visit.situation, self._blanks)
        return notary.passage(visit.instruction, way, visit.proof, visit.end, live=visit.live)
