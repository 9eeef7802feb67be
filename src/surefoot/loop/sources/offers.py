"""The closed lists: a chooser may point only at what is on the screen, and type only what was said."""

from __future__ import annotations

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Situation
from surefoot.core.eyes import POINTED
from surefoot.core.screen import Element
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.matching.carrying import texts_read
from surefoot.deciders.rules.matching.files import file_to_open, file_to_save
from surefoot.language.quoting import quotations
from surefoot.language.sums import sum_in
from surefoot.language.text import simplify
from surefoot.language.values import resolve

_ON_NO_CONTROL = (Verb.PRESS, Verb.SCROLL, Verb.BACK, Verb.WAIT, Verb.HIDE_KEYBOARD)


def texts_for(clause: Clause, inputs: tuple[Input, ...]) -> tuple[Text, ...]:
    spans = (
        *(given.value for given in clause.assignments),
        *quotations(clause.text),
        clause.record,
        sum_in(clause.text),
    )
    texts = [Text(given.value, given.name) for given in inputs] + [
        resolve(span, inputs) for span in spans if span
    ]
    return tuple(
        dict.fromkeys(
            filter(None, (*texts, file_to_save(clause.text, inputs), file_to_open(clause.text, inputs)))
        )
    )


def is_offered(action: Action, situation: Situation) -> bool:
    target, screen = action.target, situation.screen
    if action.verb not in situation.verbs:
        return False
    if target is None:
        return action.verb in _ON_NO_CONTROL
    if screen.by_ref.get(target.ref) != target and target not in screen.panes and target.ref != POINTED:
        return False
    if not target.in_sight or "disabled" in target.states:
        return False
    if action.verb not in (Verb.TYPE, Verb.SELECT, Verb.UPLOAD):
        return True
    if action.text is None:
        return False
    if action.verb is Verb.SELECT:
        return action.text.value in target.options
    if action.verb is Verb.UPLOAD:
        return any(action.text == (given.value, given.name) for given in situation.inputs)
    return action.text in situation.texts or _was_said(_new_part(action.text.value, target), situation)


def _new_part(text: str, field: Element) -> str:
    """A text may keep the beginning and the end of what the field holds, as when a tag is added."""
    held = field.value or ""
    start = _common_start(text, held)
    end = len(text) - _common_start(text[start:][::-1], held[start:][::-1])
    return text[start:end].strip(" ,;，、")


def _common_start(one: str, other: str) -> int:
    differences = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differences, min(len(one), len(other)))


def _was_said(text: str, situation: Situation) -> bool:
    clause = situation.clause
    said = (situation.goal, clause.record, clause.target, *(given.value for given in clause.assignments))
    answers = (answer for options in situation.answers.values() for answer in options)
    read = texts_read((*situation.earlier, *situation.moves))
    sources = (*(resolve(words, situation.inputs).value for words in said), *situation.hints, *answers, *read)
    seen = (
        words for each in situation.screen.elements for words in (each.name, each.value or "", *each.options)
    )
    return any(text in source or text in simplify(source) for source in sources) or any(
        text in words for words in seen
    )
