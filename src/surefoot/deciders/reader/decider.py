"""The keyless decider: a learned model reads the instruction, and code carries out each act that it finds."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from surefoot.core.action import Move
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Part, Situation
from surefoot.core.result import Usage
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.reader.acting import carry_out
from surefoot.deciders.reader.attempt import Attempt
from surefoot.deciders.reader.goals.confirming import has_only_begun
from surefoot.deciders.reader.goals.frames import pursue
from surefoot.deciders.reader.goals.outcome import is_borne_out, witness_of
from surefoot.deciders.reader.model import ModelMissing, Reader
from surefoot.deciders.reader.parts import Note, goes_on_from, parts_of

if TYPE_CHECKING:
    from surefoot.deciders.judging import Judge

_LONGEST_LABEL = 80  # characters


class ReaderDecider:
    name = "local"
    remote = False
    is_model = False
    threshold = 0.5
    usage = Usage()

    def __init__(self) -> None:
        self._reader = Reader()
        self._judges: list[Judge] = []

    @cached_property
    def _judge(self) -> Judge:
        from surefoot.deciders.judging import Judge

        self._judges.append(Judge())
        return self._judges[0]

    @property
    def models(self) -> Sequence[str]:
        return [*self._reader.models, *(model for each in self._judges for model in each.models)]

    @property
    def notes(self) -> Sequence[str]:
        return [note for each in self._judges for note in each.notes]

    def divide(self, instructions: Sequence[str], inputs: Sequence[Input]) -> list[list[Part]]:
        return [self._parts(text, inputs, None) for text in instructions]

    def _parts(self, text: str, inputs: Sequence[Input], screen: Screen | None) -> list[Part]:
        try:
            readings = self._reader.read(text, _labels(screen), inputs)
        except ModelMissing as missing:
            return [Part(text, refusal=f"It is not in the step language, and there is no reader. {missing}")]
        return parts_of(text, readings, inputs, screen)

    def refine(self, parts: Sequence[Part], situation: Situation, *, among_steps: bool) -> list[Part]:
        """Each new screen has other labels, so the instruction is read again."""
        note, screen, inputs = parts[0].reading, situation.screen, situation.inputs
        if not isinstance(note, Note) or not note.place:
            return self._parts(note.text if isinstance(note, Note) else parts[0].text, inputs, screen)
        readings = self._reader.read(note.text, _labels(screen), inputs)
        same = [each for each in readings if goes_on_from(each, note, note.place + len(parts))]
        return parts_of(note.text, same, inputs, screen, note.place) or list(parts)

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        if (attempt := self._attempt(situation)) is None:
            return Decision(why=situation.part.refusal or "it is not one step or goal", unread=True)
        return carry_out(attempt) if situation.part.step else pursue(attempt)

    def _attempt(self, situation: Situation) -> Attempt | None:
        note = situation.part.reading
        if not isinstance(note, Note):
            parts = self._parts(situation.part.text, situation.inputs, None)
            note = parts[0].reading if len(parts) == 1 else None
        return (
            Attempt(note.act, situation, self._reader.fit, note.text, note.subject)
            if isinstance(note, Note)
            else None
        )

    def ends_with(self, move: Move, situation: Situation, after: Screen) -> bool:
        return not has_only_begun(move, situation, after)

    def witness_of(self, situation: Situation) -> Element | None:
        attempt = self._attempt(situation)
        return witness_of(attempt) if attempt else None

    def is_accounted_for(self, situation: Situation) -> bool:
        notes = (each.reading for each in self._parts(situation.goal, situation.inputs, None))
        attempts = (
            Attempt(each.act, situation, self._reader.fit, each.text)
            for each in notes
            if isinstance(each, Note)
        )
        return all(map(is_borne_out, attempts))

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        return self._judge.judge(claim)

    def close(self) -> None:
        """Models stay loaded for the next run in this process."""


def _labels(screen: Screen | None) -> set[str]:
    texts = (
        text
        for each in (screen.elements if screen else ())
        for text in (each.name, each.title, *each.options)
    )
    return {text for text in texts if 0 < len(text) <= _LONGEST_LABEL}
