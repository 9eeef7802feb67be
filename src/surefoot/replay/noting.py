"""Writing down how a part was carried out, with blanks where the inputs were."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from surefoot.core.action import Effect, Source, Text, Verb
from surefoot.core.decision import Situation
from surefoot.core.eyes import POINTED
from surefoot.core.purposes import COMPUTE, READ, WRITE
from surefoot.core.recording import Ending, RecordedPart, RecordedStep, Target, Witness
from surefoot.core.route import RouteStep
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do
from surefoot.core.task import LIKENESS, Sensitive
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.templates import names_in
from surefoot.language.text import contains, fold
from surefoot.language.values import resolve
from surefoot.loop.proof import Proof
from surefoot.replay.blanks import Blanks, reworded
from surefoot.replay.outcomes import ANY, NUMBERED, new_lines, path_of, tells_success
from surefoot.replay.route import without_detours
from surefoot.replay.sketching import Wording, sketch
from surefoot.screens.forms import companions, takes_value
from surefoot.screens.rows import own_names, record_row

_ENDINGS: dict[str, Ending] = {
    "operated": "operated",
    "idle": "operated",
    "witnessed": "witnessed",
    "none": "none",
}
_ON_FIELDS = (Verb.TYPE, Verb.SELECT, Verb.TOGGLE, Verb.UPLOAD)


class NewStep(NamedTuple):
    """An action that is not in the recording yet."""

    act: RouteStep
    classes: frozenset[Sensitive]
    irreversible: bool
    idle: tuple[int, ...] = ()


@dataclass(frozen=True)
class PartWriter:
    """For one part."""

    situation: Situation
    blanks: Blanks
    wording: Wording

    def write(
        self,
        way: Sequence[NewStep | RecordedStep],
        proof: Proof | None,
        end: Screen,
        *,
        live: bool,
    ) -> RecordedPart:
        recorded = RecordedPart(self.blanks.blank_words(self.situation.part.text))
        news = [each for each in way if isinstance(each, NewStep)]
        # How far a list must be searched depends on what it holds at the time.
        searches = any(
            each.act.move.action.until is not None or (each.act.move.search and each.act.move.search.passed)
            for each in news
        )
        if live or searches or self._is_found_afresh() or any(self._is_fleeting(each.act) for each in news):
            return replace(recorded, live=True)
        steps = tuple(self._steps(way))
        if steps and (self._hides_an_input(steps) or self._picks_by_reason(news)):
            return replace(recorded, live=True)
        witness = self._witness(proof.witness, end) if proof and proof.kind == "witnessed" and steps else None
        texts = [f"{_texts_of(step)} {step.shows}" for step in steps]
        texts += [witness.target.name, witness.value or "", *witness.target.row] if witness else []
        if any(map(LIKENESS.search, texts)):
            return replace(recorded, live=True)
        return replace(
            recorded, ending=_ENDINGS[proof.kind if proof else "none"], witness=witness, steps=steps
        )

    def _steps(self, way: Sequence[NewStep | RecordedStep]) -> Iterator[RecordedStep]:
        is_new = all(isinstance(each, NewStep) for each in way)
        for _, run in groupby(way, key=type):
            stretch = list(run)
            yield from (each for each in stretch if isinstance(each, RecordedStep))
            news = {id(each.act): each for each in stretch if isinstance(each, NewStep)}
            acts = without_detours([each.act for each in news.values()])
            for at, act in enumerate(acts):
                yield from self._already_so(act, acts[:at]) if is_new else ()
                yield self._step(news[id(act)])

    def _step(self, new: NewStep) -> RecordedStep:
        act, named = new.act, self.situation.part.step
        move, action = act.move, act.move.action
        flips = act.asked_for and named is not None and named.do in (Do.CLICK, Do.TOGGLE)
        sets = action.verb is Verb.TOGGLE and action.target and (action.target.role == "radio" or not flips)
        step = RecordedStep(
            action.verb,
            action.target and self._target(action.target, act.before),
            action.text and self.blanks.blank_typed(action.text),
            action.key,
            action.direction,
            action.destination and self._target(action.destination, act.before),
            action.seconds,
            checked="checked" not in action.target.states if sets and action.target else None,
            shuts=action.verb is Verb.CLICK and bool(action.target and "expanded" in action.target.states),
            effect=move.effect,
            sensitive=tuple(sorted(new.classes)),
            irreversible=new.irreversible,
            purpose=move.purpose,
            completes=act.asked_for,
        )
        if action.verb is Verb.SELECT and action.text:  # an option is the app's own text
            step = replace(step, text=self._blank(action.text.value, is_data=True))
        if action.verb in _ON_FIELDS:  # a timer may store the value, and show nothing of that
            return step
        step = self._with_outcome(step, act)
        commits = step.succeeds or step.sensitive or step.irreversible or step.purpose == "commit"
        return replace(step, idle=new.idle) if action.verb is Verb.CLICK and not commits else step

    def _with_outcome(self, step: RecordedStep, act: RouteStep) -> RecordedStep:
        headings = (each.name for each in new_lines(act.move, act.before) if each.role == "heading")
        shows, path = self._blank(next(headings, "")), path_of(act.after)
        # The page of a record that an input or a place picks is another's next time.
        target = step.target
        varies = target and (
            target.rank is not None or self.blanks.blanks_in(" ".join((target.name, *target.row)))
        )
        parts = [part and (self.blanks.blank_handle(part) or ANY) for part in path]
        is_steady = not varies or {ANY, NUMBERED} & set(parts)
        return replace(
            step,
            lands="/".join(parts) if path != path_of(act.before) and is_steady else "",
            shows="" if varies and not self.blanks.blanks_in(shows) else shows,
            succeeds=tells_success(act.move, act.before),
        )

    def _already_so(self, act: RouteStep, earlier: Sequence[RouteStep]) -> Iterator[RecordedStep]:
        """Values that were wanted in a form and needed no action. Next time they may."""
        button, part, inputs = act.move.action.target, self.situation.part, self.situation.inputs
        if part.step or button is None or button.role != "button" or not button.group("form"):
            return
        touched = {each.move.action.target.ref for each in earlier if each.move.action.target}
        touched |= {each.action.target.ref for each in self.situation.earlier if each.action.target}
        wanted = [Text(each.value, each.name) for each in inputs]
        wanted += part.values
        for field in filter(takes_value, companions(button, act.before)):
            held = field.name if field.role == "radio" and "checked" in field.states else field.value
            text = next((each for each in wanted if held and fold(each.value) == fold(held)), None)
            if text and field.ref not in touched and field.in_sight and "disabled" not in field.states:
                step = RecordedStep(Verb.TYPE, self._target(field, act.before), was_so=True, purpose="fill")
                if field.role == "radio":
                    yield replace(step, do=Verb.TOGGLE, checked=True, effect=Effect.TOGGLED)
                elif field.options:
                    yield replace(
                        step, do=Verb.SELECT, text=self.blanks.blank_typed(text), effect=Effect.SELECTED
                    )
                elif field.takes_text:
                    yield replace(step, text=self.blanks.blank_typed(text), effect=Effect.FILLED)

    def _target(self, element: Element, screen: Screen) -> Target:
        raw = sketch(element, screen, self.wording)
        target = reworded(raw, self._blank)
        cells = {cell: self.blanks.blank_cell(cell, self.situation.part.text) for cell in raw.row}
        if raw.is_record and not cells:
            cells = {raw.name: self.blanks.blank_cell(raw.name, self.situation.part.text)}
        target = replace(
            target,
            name=cells.get(raw.name) or self._blank(raw.name, is_data=raw.is_record or bool(raw.names)),
            names=self._blank(raw.names, is_data=True),
            id=self.blanks.blank_handle(raw.id),
            href=self.blanks.blank_handle(raw.href),
            row=tuple(cells[cell] for cell in raw.row),
            under=self._blank(raw.under, is_data=True),
            after=self._blank(raw.after, is_data=True),
            before=self._blank(raw.before, is_data=True),
            caption=self._blank(raw.caption, is_data=raw.told_by == "caption"),
        )
        picked_by = (target.name, *target.row, target.under, target.after, target.before)
        if self.blanks.blanks_in(" ".join(picked_by)):  # its address is that of today's record
            is_named = target.name != raw.name and not raw.names
            target = replace(target, href="", is_record=raw.is_record or is_named)
        if target.told_by in ("id", "href") and not getattr(target, target.told_by or ""):
            target = replace(target, told_by=None)
        # Another value has other neighbours, and links to the same place mean nothing without that place.
        varies = target.name != raw.name or raw.href or not raw.is_record
        return replace(target, beside=()) if target.is_record and not target.href and varies else target

    def _blank(self, text: str, *, is_data: bool = False) -> str:
        return self.blanks.blank_seen(text, is_data=is_data, about=self.situation.part.text)

    def _witness(self, element: Element | None, screen: Screen) -> Witness | None:
        if element is None or element.ref not in screen.by_ref or "password" in element.states:
            return None
        found = self._target(element, screen)
        target = Target(
            found.role, self._blank(element.name, is_data=True), row=found.row, within=found.within
        )
        value = element.value and self._blank(element.value, is_data=True)
        return Witness(target, value, "checked" in element.states, "selected" in element.states)

    def _is_found_afresh(self) -> bool:
        """A selector finds its own control on every run, and a kept value is another on every run."""
        part = self.situation.part
        target = part.step.target if part.step else None
        kept = {each.name for each in self.situation.inputs} - self.blanks.values.keys()
        return bool(target and target.by in ("css", "testid")) or not kept.isdisjoint(names_in(part.text))

    def _is_fleeting(self, act: RouteStep) -> bool:
        """Whether the action rests on something that a later run must find out for itself."""
        move, target, text = act.move, act.move.action.target, act.move.action.text
        if (
            move.source is Source.ANSWERS
            or move.purpose in (READ, POINTED, COMPUTE)
            or (target and target.ref == POINTED)
        ):
            return True
        if text is None or move.action.verb is Verb.SELECT:
            return False
        was_said = bool(text.input) or text in self.situation.part.texts or text.value in self.wording.text
        was_said = was_said or text.value in resolve(f'"{self.situation.goal}"', self.situation.inputs).value
        # A name is also looked for in the other Chinese script.
        was_said = was_said or fold(text.value) in fold(self.blanks.blank_words(self.situation.part.text))
        was_said = was_said or move.purpose == WRITE
        return not was_said or self.blanks.fill_given(self.blanks.blank_typed(text)) != text.value

    def _picks_by_reason(self, news: Sequence[NewStep]) -> bool:
        """A model chose a table's row that the instruction has no word of, as for "the cheapest"."""
        picks = [
            (each.act, row)
            for each in news
            if (target := each.act.move.action.target) and (row := record_row(target, each.act.before))
        ]
        if not picks or self.situation.part.reading or self.wording.ordinal is not None:
            return False
        act, row = picks[-1]
        cells = [each for each in act.before.members(row) if each.role in ("text", "link", "heading")]
        said = terms(" , ".join([self.wording.text, *(each.value for each in self.situation.inputs)]))
        is_unnamed = all(said.isdisjoint(terms(name)) for name in own_names(row, act.before))
        is_unsaid = not any(contains(self.wording.text, each.name) for each in cells if each.role == "text")
        is_table = any(each.description for each in cells if each.role == "text")
        return act.move.source is Source.DECIDER and is_table and is_unnamed and is_unsaid

    def _hides_an_input(self, steps: Sequence[RecordedStep]) -> bool:
        """An input chose the actions without showing in them: "yes" ticked a box, "42" pressed two keys."""
        values = self.blanks.values
        shown = {values[name] for step in steps for name in self.blanks.blanks_in(_texts_of(step))}
        said = self.blanks.blanks_in(self.blanks.blank_words(self.situation.part.text))
        choices = [each.target for each in steps if each.target and each.do in (Verb.TOGGLE, Verb.SELECT)]
        labels = " | ".join(f"{each.name} | {each.caption} | {identifier_words(each.id)}" for each in choices)
        meant = (each.name for each in self.situation.inputs if contains(labels, identifier_words(each.name)))
        return any(values[name] not in shown for name in (*said, *meant))


def _texts_of(step: RecordedStep) -> str:
    targets = filter(None, (step.target, step.onto))
    texts = ((each.name, *each.row, each.under, each.caption, each.after, each.before) for each in targets)
    return " ".join((step.text or "", *(text for some in texts for text in some)))
