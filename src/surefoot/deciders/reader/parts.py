"""From the model's readings of an instruction to the loop's parts."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from surefoot.core.action import Text
from surefoot.core.decision import Intent, Part
from surefoot.core.task import Input
from surefoot.deciders.reader.acting import nth_of, step_of
from surefoot.deciders.reader.acts import Act, Reading, Span
from surefoot.deciders.reader.goals.calculating import sum_of
from surefoot.deciders.reader.goals.outcome import CHANGING
from surefoot.deciders.reader.refusing import certainty, refusal, sound
from surefoot.language.meaning import terms
from surefoot.language.values import text_of

MOST_SUPPORT = 4.0
_INTENTS: dict[str, Intent] = {
    "sign_in": "sign_in",
    "open": "open",
    "search": "search",
    "create": "create",
    "put_in": "attach",
    "take_out": "detach",
    "filter": "filter",
    "course": "course",
    **dict.fromkeys(("set", "on", "off"), "edit"),
    **dict.fromkeys(("sort_up", "sort_down"), "sort"),
}
_SAVING = ("create", "set", "on", "off", "put_in", "take_out", "command", "sign_in", "search", "filter")
_JOINT = re.compile(r"(?:[\s,;.:，。；、>→-]|\b(?:and|then)\b|然后|再|并)+$", re.IGNORECASE)


class Note(NamedTuple):
    """What the reader keeps of a part, to carry it out and to read its instruction again."""

    act: Act
    text: str  # the words that were read
    place: int  # of the act among the reading's acts
    subject: Span | None
    certainty: float


def parts_of(
    text: str,
    readings: Sequence[Reading],
    inputs: Sequence[Input],
    support: Callable[[Sequence[Part]], float] | None = None,
    done: int = 0,
) -> list[Part]:
    """The parts after the first `done`, by the reading that the model and the screen make likeliest.

    `support` says how many times likelier the screen makes some parts, up to `MOST_SUPPORT`.
    """
    usable = sound(readings)
    rivals = [each for each in usable if each.probability * MOST_SUPPORT > usable[0].probability]
    # A reading that asks for less is easier to carry out, which is no sign that it was meant.
    rivals = [each for each in rivals if _changes(each) >= _changes(usable[0])]

    def parts(reading: Reading) -> list[Part]:
        acts = _merged(reading.acts)
        subjects = [None, *map(_subject, acts)]
        notes = [Note(act, text, at, subjects[at], certainty(act, usable)) for at, act in enumerate(acts)]
        return [_part(note, acts, inputs) for note in notes[done:]]

    chosen = likeliest = next(iter(rivals), None)
    if support and rivals[1:]:
        chosen = max(rivals, key=lambda each: each.probability * support(parts(each)))
    # The screen picks among readings, but it cannot lift a doubt about the model's own best one.
    if not done and (why := refusal(text, readings, likeliest) or refusal(text, readings, chosen)):
        return [Part(text, refusal=why)]
    return parts(chosen) if chosen else []


def _changes(reading: Reading) -> bool:
    return any(act.type in (*CHANGING, "type", "choose", "tick", "untick") for act in reading.acts)


def _subject(act: Act) -> Span | None:
    return act.first("r", "n") or (act.first("v") if act.type == "search" else None)


def goes_on_from(reading: Reading, note: Note, total: int) -> bool:
    """Whether a new reading has the note's act in the same place, and drops none of the `total` acts."""
    acts = _merged(reading.acts)
    if len(acts) < total or reading.refused:
        return False
    (start, end), (old_start, old_end) = _extent(acts[note.place]), _extent(note.act)
    return start < old_end and old_start < end


def _merged(acts: Sequence[Act]) -> list[Act]:
    """A goal saves its form and answers its question, so an "and save" after it is part of it."""
    merged: list[Act] = []
    for act in acts:
        last = merged[-1] if merged else None
        if last and last.type in _SAVING and act.type in ("submit", "accept"):
            closing = tuple(replace(span, role="closing") for span in act.spans)
            merged[-1] = replace(last, spans=last.spans + closing)
        elif (
            last
            and last.type in ("create", "set")
            and act.type == "set"
            and act.pairs
            and not act.first("r", "n")
        ):
            merged[-1] = replace(last, spans=last.spans + act.spans, pairs=last.pairs + act.pairs)
        else:
            merged.append(act)
    return merged


def _extent(act: Act) -> tuple[int, int]:
    return min((span.start - span.quoted for span in act.spans), default=0), max(
        (span.end + span.quoted for span in act.spans), default=0
    )


def _part(note: Note, acts: Sequence[Act], inputs: Sequence[Input]) -> Part:
    act, text = note.act, note.text
    if len(acts) > 1:
        start, end = _extent(act)
        following = min((at for other in acts if (at := _extent(other)[0]) >= end), default=len(text))
        text = text[start:end] + _JOINT.sub("", text[end:following])
    step, deletes = step_of(act, inputs), any("#delete" in terms(each.text) for each in act.all("c"))
    values = tuple(text_of(span.text, inputs) for span in act.all("v", "n"))
    return Part(
        text,
        step,
        intent=None if step else "delete" if deletes else _INTENTS.get(act.type, "do"),
        records=tuple(text_of(span.text, inputs).value for span in act.all("r", "s")),
        nth=nth_of(act),
        values=values,
        texts=(Text(signs),) if (signs := sum_of(act)) else values,
        reading=note,
    )
