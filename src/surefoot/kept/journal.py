"""What a session has done, as steps that would do it again: with no refs, and with inputs by name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from surefoot.checks import asks_for_refusal
from surefoot.checks.writes import open_writes
from surefoot.core.action import Move, Source, Text, Verb
from surefoot.core.decision import Situation
from surefoot.core.purposes import SCROLL
from surefoot.core.result import Reason, Result, Verdict
from surefoot.core.screen import Screen
from surefoot.core.step import Do, Step, Target
from surefoot.core.task import LIKENESS, ExpectedFailure, Input, Instruction, Sensitive
from surefoot.loop.proof import Proof
from surefoot.loop.seams import Layer, Taken, Work
from surefoot.safety.redaction import PASSWORD, Redactor
from surefoot.screens.rows import record_row
from surefoot.steps.describing import step_for, target_for
from surefoot.steps.printing import show
from surefoot.steps.refs import Refs

_SHORTEST_KEPT = 3  # a shorter value is too likely to be some control's name by chance


@dataclass
class Entry:
    step: Step  # not redacted yet, since a later step may show a text in it to be secret
    inputs: tuple[Input, ...] = ()  # as they were then
    taken: Sequence[Taken] = ()
    segment: int = 0
    is_idle: bool = False  # it had no visible effect
    witness: str = ""  # redacted, as a result has it

    @property
    def is_check(self) -> bool:
        return self.step.do in (Do.EXPECT, Do.WAIT) and bool(self.step.text)

    @property
    def consent(self) -> frozenset[Sensitive]:
        return frozenset().union(*(each.classes for each in self.taken))


@dataclass
class _Part:
    situation: Situation
    segment: int
    written: Step | None  # None where a decider chooses the actions
    taken: list[Taken] = field(default_factory=list)


class Journal(Layer):
    """Hears of each part and action from the loop. `close_run` then tells it what came of them."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.values: dict[str, str] = {}  # what `remember` has kept
        self.expected: dict[ExpectedFailure, None] = {}
        self.left_out = 0  # steps that reached the app and did not pass
        self._run: list[Entry] = []
        self._part: _Part | None = None
        # Steps that did not pass. A check that comes next may show that they were meant that way.
        self._held: list[Entry] = []
        self._refusal = ""
        self._passwords: dict[str, Input] = {}

    def attach(self, refs: Refs, redactor: Redactor) -> None:
        self._refs, self._redactor = refs, redactor

    def begin(self, situation: Situation, work: Work) -> None:
        self._give_up_part()
        step = situation.part.step
        is_written = step is not None and (situation.part.exact or step.do in (Do.EXPECT, Do.WAIT))
        self._part = _Part(situation, work.prover.stepper.segment, step if is_written else None)

    def after(self, taken: Taken) -> None:
        assert self._part
        self._part.taken.append(taken)

    def end(self, proof: Proof, situation: Situation) -> Proof:
        part, self._part = self._part, None
        assert part
        was_helped = any(each.move.source in (Source.PERSON, Source.MEMORY) for each in part.taken)
        step = part.written and self._durable(part.written, part)
        if step is None or was_helped or (part.taken and LIKENESS.search(self.printed(step))):
            self._run += self._actions(part)
        else:
            entry = self._entry(step, part, part.taken)
            witness = self._redactor.text(proof.witness.name) if proof.witness else ""
            self._run.append(replace(entry, is_idle=proof.kind == "idle", witness=witness))
        if step and step.do is Do.REMEMBER and proof.witness:
            self.values[step.text] = proof.witness.value or ""
        return proof

    def close_run(
        self,
        result: Result | None,
        instructions: Sequence[Instruction],
        criterion: str | None,
        inputs: tuple[Input, ...],
        expected: Sequence[ExpectedFailure],
    ) -> list[Entry]:
        """Gives the run's entries. With no result, it ended in an error."""
        self._give_up_part()
        run, self._run = [replace(each, inputs=(*inputs, *each.inputs)) for each in self._run], []
        for at, segment in enumerate(result.segments if result is not None else ()):
            if segment.criterion and segment.verdict is Verdict.PASS and (own := instructions[at].criterion):
                run.append(Entry(Step(Do.EXPECT, text=own), inputs, segment=at))
        run.sort(key=lambda each: each.segment)
        if result and criterion:
            witness = result.witness.name if result.witness else ""
            run.append(Entry(Step(Do.EXPECT, text=criterion), inputs, witness=witness))
        self.expected |= dict.fromkeys(expected)
        failed = [] if result is None or result else _at_fault(run, result, expected)
        if failed:  # a check can vouch only for the latest of these
            self.left_out, self._held = self.unsaved, []
        for entry in run:
            if any(entry is each for each in failed):
                self._held.append(entry)
            else:
                self._add(entry)
        if failed and result is not None:
            self._refusal = result.witness.name if result.witness else ""
        return run

    @property
    def unsaved(self) -> int:
        return self.left_out + len(self._held)

    def printed(self, step: Step) -> str:
        return show(self._redactor.apply(step))

    def by_name(self, text: str) -> str:
        """A name on the screen as a step should give it: a kept value may differ on the next run."""
        kept = (name for name, value in self.values.items() if value == text and len(text) >= _SHORTEST_KEPT)
        return next((f"{{{name}}}" for name in kept), None) or self._redactor.text(text)

    def _add(self, entry: Entry) -> None:
        held, self._held = self._held, []
        if held and entry.is_check and self._vouches(entry, held[-1]):
            self.entries += held
        else:
            self.left_out += len(held)
        self.entries.append(entry)

    def _vouches(self, check: Entry, step: Entry) -> bool:
        if step.is_idle:
            return check.step.do is Do.WAIT
        shows_refusal = bool(self._refusal) and check.witness == self._refusal
        return shows_refusal or asks_for_refusal(check.step.text)

    def _give_up_part(self) -> None:
        """What it did has changed the screen, and later steps may rest on that."""
        if self._part:
            self._part.taken = [each for each in self._part.taken if each.move.purpose != SCROLL]
            self._run += self._actions(self._part)
        self._part = None

    def _actions(self, part: _Part) -> list[Entry]:
        return [
            self._entry(step_for(each.move.action, each.before, self.by_name), part, [each])
            for each in part.taken
            if each.move.effect.verified and each.move.action.verb is not Verb.WAIT
        ]

    def _entry(self, step: Step, part: _Part, taken: Sequence[Taken]) -> Entry:
        inputs = part.situation.inputs
        typed = next(filter(None, (_quoted_password(each.move) for each in taken)), None)
        if typed and step.do is Do.TYPE and not any(each.value == typed.value for each in inputs):
            # Passwords that steps quote have no names, and may be several: an old one and a new one.
            used = {each.name for each in (*inputs, *self._passwords.values())}
            names = (PASSWORD if number == 1 else f"{PASSWORD}_{number}" for number in count(1))
            named = Input(next(name for name in names if name not in used), typed.value)
            password = self._passwords.setdefault(typed.value, named)
            return Entry(step._replace(text=f"{{{password.name}}}"), (password,), taken, part.segment)
        return Entry(step, (), taken, part.segment)

    def _durable(self, step: Step, part: _Part) -> Step:
        screen = part.situation.screen
        target = self._by_row(step, part) or self._named(step.target, step.do, screen)
        step = step._replace(target=target, destination=self._named(step.destination, Do.CLICK, screen))
        if step.do is Do.GO_TO and screen.url.startswith("http"):  # so that the suite can run on another host
            origin = "/".join(screen.url.split("/")[:3])
            if step.text.startswith(f"{origin}/") and not step.text.startswith(f"{origin}//"):
                return step._replace(text=step.text.removeprefix(origin))
        return step

    def _by_row(self, step: Step, part: _Part) -> Target | None:
        """A row that was picked by its place is saved by its name, since the place may pass to another."""
        target, taken = step.target, next((each for each in part.taken if each.choice.completes), None)
        if not (target and taken) or all(each is None or each.nth is None for each in (target, target.scope)):
            return None
        element = taken.move.action.target
        if element is None or not record_row(element, taken.before):
            return None
        named = target_for(element, step.do, taken.before, self.by_name)
        return named if named.nth is None or named.scope else None

    def _named(self, target: Target | None, do: Do, screen: Screen) -> Target | None:
        element = target and target.by == "ref" and self._refs.find(target.name, screen)
        return target_for(element, do, screen, self.by_name) if element else target


def _quoted_password(move: Move) -> Text | None:
    target, text = move.action.target, move.action.text
    return text if target and "password" in target.states and text and text.value else None


def _at_fault(run: Sequence[Entry], result: Result, expected: Sequence[ExpectedFailure]) -> list[Entry]:
    """The steps that would not pass on a replay either."""
    has_idle = any(each.reason is Reason.NO_EFFECT for each in result.segments)
    faults = [each for each in run if each.is_idle and has_idle]
    if result.reason in (Reason.REFUSED, Reason.REQUEST_FAILED):
        acted = [each for each in run if each.taken]
        writes = open_writes([taken.move for each in acted for taken in each.taken], expected)
        failed = [move for move, write in writes if write.status is not None]
        faults += [
            each for each in acted if any(taken.move is move for taken in each.taken for move in failed)
        ] or acted[-1:]
    return faults
