"""The closed lists: a chooser points only at what is on the screen, and types only what was said or seen.

The exception is a text that the instruction asks a chat model to write.
"""

from __future__ import annotations

from collections.abc import Iterator

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Situation
from surefoot.core.eyes import POINTED
from surefoot.core.purposes import COMPUTE, WRITE
from surefoot.core.screen import Element
from surefoot.language.text import simplify
from surefoot.language.values import text_of

_ON_NO_CONTROL = (Verb.PRESS, Verb.SCROLL, Verb.BACK, Verb.WAIT, Verb.HIDE_KEYBOARD, Verb.RELOAD)


def is_offered(action: Action, situation: Situation, purpose: str = "") -> bool:
    target, text, screen = action.target, action.text, situation.screen
    if action.verb not in situation.verbs:
        return False
    if target is None:
        if text and action.verb is Verb.GO_TO:  # a page must not be able to suggest an address
            return text in situation.part.texts or _is_in(text.value, _said(situation))
        return may_type(text, "", situation) if text else action.verb in _ON_NO_CONTROL
    if screen.by_ref.get(target.ref) != target and target not in screen.panes and target.ref != POINTED:
        return False
    if not target.in_sight or "disabled" in target.states:
        return False
    if action.verb not in (Verb.TYPE, Verb.SELECT, Verb.UPLOAD):
        return True
    if text is None:
        return False
    if action.verb is Verb.SELECT:
        return text.value in target.options
    if action.verb is Verb.UPLOAD:
        return any(text == (given.value, given.name) for given in situation.inputs)
    return purpose in (WRITE, COMPUTE) or may_type(text, target.value or "", situation)


def may_type(text: Text, held: str, situation: Situation) -> bool:
    if text in situation.part.texts or any(text.value == given.value for given in situation.inputs):
        return True
    new = _new_part(text.value, held)
    given = (*(each.value for each in situation.inputs), *(each.value for each in situation.part.texts))
    answers = (answer for options in situation.answers.values() for answer in options)
    return any(_is_in(new, each) for each in (_said(situation), iter(given), answers, _seen(situation)))


def _is_in(text: str, sources: Iterator[str]) -> bool:
    return any(text in source or text in simplify(source) for source in sources)


def _said(situation: Situation) -> Iterator[str]:
    said = (situation.goal, situation.part.text, situation.task, *situation.hints)
    return (text_of(words, situation.inputs).value for words in said)


def _seen(situation: Situation) -> Iterator[str]:
    changes = [move.change for move in (*situation.earlier, *situation.moves)]
    gone: Iterator[Element] = (each for change in changes for each in (*change.vanished, *change.shown))
    for each in (*situation.screen.elements, *gone):
        yield from (each.name, "" if "password" in each.states else each.value or "", *each.options)


def _new_part(text: str, held: str) -> str:
    """A text may keep the beginning and the end of what the field holds, as when a tag is added."""
    start = _common_start(text, held)
    end = len(text) - _common_start(text[start:][::-1], held[start:][::-1])
    return text[start:end].strip(" ,;，、\n")


def _common_start(one: str, other: str) -> int:
    differences = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differences, min(len(one), len(other)))
