"""Reading a value on the screen, and typing it elsewhere. The clipboard is never used.

Reading is an action of its own, a hover, so what was read is in the history and in the trace.
"""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Action, Move, Text, Verb
from surefoot.core.decision import Choice, Decision, Part
from surefoot.core.purposes import READ
from surefoot.core.step import Do, Scope, Target
from surefoot.deciders.reader.attempt import Attempt, stuck
from surefoot.deciders.reader.goals.calculating import EQUALS
from surefoot.deciders.reader.goals.windows import (
    is_called,
    main_field,
    means_a_window,
    switch_to,
    window_named,
)
from surefoot.deciders.reader.parts import Note
from surefoot.screens.keypads import display_called, display_of, number_on
from surefoot.steps.finding import find
from surefoot.steps.remembering import unlabelled, values_named

_SURE = 0.85  # the least fit of a field whose text is to be replaced


def copy(attempt: Attempt) -> Decision:
    act, situation = attempt.act, attempt.situation
    words = attempt.words("f", "d")
    is_carried = is_called("carried", words) and not act.first("s")
    if not act.first("p") and not (is_carried and _last_read(situation.earlier)):
        is_wanted = any(_is_copy(each) for each in situation.later)
        if is_wanted or is_called("result", words):
            return _read(attempt, words, completes=True)
        return stuck("the clipboard is not used, so say where the value is to be typed")
    if text := _last_read((*situation.earlier, *attempt.moves) if is_carried else attempt.moves):
        return _type(attempt, Text(text))
    if is_carried and any(move.purpose == EQUALS for move in situation.earlier):
        words = "result"
    return _read(attempt, words, completes=False)


def _is_copy(part: Part) -> bool:
    return isinstance(part.reading, Note) and part.reading.act.type == "copy"


def _last_read(moves: Sequence[Move]) -> str:
    """Nothing, if a sum has been worked since."""
    for move in reversed(moves):
        if move.purpose == EQUALS:
            break
        if move.purpose == READ and move.effect.verified and move.action.target:
            return unlabelled(move.action.target)
    return ""


def _read(attempt: Attempt, words: str, *, completes: bool) -> Decision:
    screen, source = attempt.screen, attempt.words("s")
    window = window_named(source or ("calculator" if is_called("result", words) else ""), screen)
    if switching := switch_to(window):
        return switching
    is_whole = not source or window is not None or means_a_window(source, screen)
    if display := display_called(words, screen):
        found = [display] if number_on(display) else []
    elif is_called("whole_text", words):
        found = (
            list(filter(None, [main_field(screen)])) if is_whole else find(Target(source), Do.TYPE, screen)
        )
    else:
        target = Target(words, scope=None if is_whole else Scope(source))
        # Only the element is kept in the move, so its value must be plain from it alone.
        found = [each for each, value in values_named(target, screen) if value == unlabelled(each)]
    if len(found) != 1 or "password" in found[0].states or not unlabelled(found[0]):
        return stuck(f'no one value here is called "{attempt.words("f", "d")}"')
    return Decision((Choice(Action(Verb.HOVER, found[0]), purpose=READ, completes=completes),))


def _type(attempt: Attempt, text: Text) -> Decision:
    screen, place = attempt.screen, attempt.words("p")
    fields = [each for each in screen.usable if each.takes_text]
    if not place:
        found = [each for each in fields if "focused" in each.states and each != display_of(screen)]
    elif means_a_window(place, screen):
        if switching := switch_to(window_named(place, screen)):
            return switching
        found = [main] if (main := main_field(screen)) else fields
    else:
        found = attempt.best("field", place, fields, _SURE)
    if len(found) != 1:
        return stuck(f'no one field here is called "{place}"' if place else "no field is named")
    return Decision((Choice(Action(Verb.TYPE, found[0], text), completes=True),))
