"""The keyless decider: a learned model reads the instruction, and code carries out each act that it finds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from surefoot.core.action import Move, Source
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Decision, Judgement, Part, Situation
from surefoot.core.result import Usage
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.reader.acts import Act, Span
from surefoot.deciders.reader.model import ModelMissing, Reader

if TYPE_CHECKING:
    from surefoot.deciders.judging import Judge
    from surefoot.deciders.reader.attempt import Attempt

_LONGEST_LABEL = 80  # characters


class ReaderDecider:
    """Its modules load only when it is asked, since a run of plain steps has no use for them."""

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
        """Ahead of the screens. A replay gets no further than this, so it starts no download."""
        from surefoot.deciders.reader.model.store import is_fetched

        return [self._parts(text, inputs, None) if is_fetched() else [Part(text)] for text in instructions]

    def _parts(self, text: str, inputs: Sequence[Input], situation: Situation | None) -> list[Part]:
        from surefoot.deciders.reader.parts import parts_of

        try:
            readings = self._reader.read(text, _labels(situation.screen) if situation else (), inputs)
        except ModelMissing as missing:
            return [Part(text, refusal=f"It is not in the step language. {missing}")]
        return parts_of(text, readings, inputs, partial(self._support, situation) if situation else None)

    def refine(self, parts: Sequence[Part], situation: Situation) -> list[Part]:
        """Each new screen has other labels, so the instruction is read again."""
        from surefoot.deciders.reader.parts import Note, goes_on_from, parts_of

        note, inputs = parts[0].reading, situation.inputs
        if not isinstance(note, Note) or not note.place:
            return self._parts(note.text if isinstance(note, Note) else parts[0].text, inputs, situation)
        readings = self._reader.read(note.text, _labels(situation.screen), inputs)
        same = [each for each in readings if goes_on_from(each, note, note.place + len(parts))]
        return parts_of(note.text, same, inputs, partial(self._support, situation), note.place) or list(parts)

    def _support(self, situation: Situation, parts: Sequence[Part]) -> float:
        """The screen speaks for a reading by what could be done about it here. Nothing is done yet."""
        from surefoot.deciders.reader.supporting import support

        attempt = self._attempt(parts[0], replace(situation, later=tuple(parts[1:])))
        return support(attempt, _decision(attempt)) if attempt else 1.0

    def decide(self, situation: Situation, deadline: Deadline) -> Decision:
        part = situation.part
        parts = [part] if part.reading else self._parts(part.text, situation.inputs, None)
        if parts[1:] or (attempt := self._attempt(parts[0], situation)) is None:
            return Decision(why=parts[0].refusal or "it is not one step or goal", unread=True)
        return _decision(attempt)

    def _attempt(self, part: Part, situation: Situation) -> Attempt | None:
        from surefoot.deciders.reader.attempt import Attempt
        from surefoot.deciders.reader.parts import Note

        if not isinstance(note := part.reading, Note):
            return None
        situation = replace(situation, part=part)
        return Attempt(note.act, situation, self._reader.fit, note.text, note.subject, note.certainty)

    def ends_with(self, move: Move, situation: Situation, after: Screen) -> bool:
        from surefoot.deciders.reader.goals.confirming import has_only_begun

        return not has_only_begun(move, situation, after)

    def witness_of(self, situation: Situation) -> Element | None:
        from surefoot.deciders.reader.attempt import Attempt
        from surefoot.deciders.reader.goals.outcome import witness_of

        part = situation.part
        parts = [part] if part.reading else self.divide([part.text], situation.inputs)[0]
        attempt = self._attempt(parts[-1], situation)
        if attempt is None and any(_deletes(move) for move in situation.moves):
            # With no model, a replay's own steps still tell that a row should be gone.
            deletion = Act("command", (Span("c", "delete", 0, 0),))
            attempt = Attempt(deletion, situation, self._reader.fit, part.text)
        return witness_of(attempt) if attempt else None

    def is_accounted_for(self, situation: Situation, *, may_download: bool) -> bool:
        """A goal in which the reader finds no act is only a title. One that it could not read may be more."""
        from surefoot.deciders.reader.attempt import Attempt
        from surefoot.deciders.reader.goals.outcome import CHANGING, is_borne_out
        from surefoot.deciders.reader.model.store import is_fetched

        if not is_fetched() and {move.source for move in situation.moves} == {Source.REPLAY}:
            return True  # they were accounted for when they were recorded, and have gone the same way
        if not (may_download or is_fetched()):
            return False
        parts = self._parts(situation.goal, situation.inputs, None)
        if not self._reader.models:
            return False
        if parts[0].refusal:
            best = self._reader.read(situation.goal, (), situation.inputs)[0]
            # "Change the contact" leaves its value to the steps, so it is enough that they show an outcome.
            is_title = bool(best.refused) and all(span.role != "x" for span in best.refused)
            attempts = (Attempt(act, situation, self._reader.fit, situation.goal) for act in best.acts)
            return all(
                each.act.type not in CHANGING or (is_title and is_borne_out(each)) for each in attempts
            )
        return all(map(is_borne_out, filter(None, (self._attempt(each, situation) for each in parts))))

    def judge(self, claim: Claim, deadline: Deadline) -> Judgement:
        return self._judge.judge(claim)

    def close(self) -> None:
        """Models stay loaded for the next run in this process."""


def _decision(attempt: Attempt) -> Decision:
    from surefoot.deciders.reader.acting import carry_out
    from surefoot.deciders.reader.goals.frames import pursue, whole_label
    from surefoot.deciders.reader.goals.native import in_native_app

    is_step = attempt.situation.part.step is not None
    # "Clear search" may be a button's label, and not a step on the field Search.
    may_be_label = is_step and attempt.act.type != "click" and attempt.act.first("a")
    if may_be_label and (labelled := whole_label(attempt)):
        return labelled
    return in_native_app(attempt) or (carry_out(attempt) if is_step else pursue(attempt))


def _deletes(move: Move) -> bool:
    from surefoot.screens.forms import label_terms

    target = move.action.target
    return move.source is Source.REPLAY and target is not None and "#delete" in label_terms(target)


def _labels(screen: Screen) -> set[str]:
    texts = (text for each in screen.elements for text in (each.name, each.title, *each.options))
    return {text for text in texts if 0 < len(text) <= _LONGEST_LABEL}
