"""What shows that a record was created, changed or deleted."""

from __future__ import annotations

from surefoot.core.action import SENDING
from surefoot.core.screen import Element, fact
from surefoot.deciders.rules.matching.outcomes.answers import (
    answering,
    entered,
    new_state,
    news,
    rendering,
    success,
)
from surefoot.deciders.rules.matching.outcomes.marks import flipped, new_badge
from surefoot.deciders.rules.matching.places import is_doubtful
from surefoot.deciders.rules.matching.records import find_records, record_names, route_of
from surefoot.deciders.rules.matching.references import references
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.language.text import contains, same, spaced
from surefoot.screens.forms import label_terms, question_in


def created(situation: Situation) -> Element | None:
    values = entered(situation)
    if message := success(situation):
        return message
    still_in_form = values and any(
        each.value == values[0] and each.takes_text for each in situation.screen.usable
    )
    return rendering(situation, values[0]) if values and not still_in_form else None


def edited(situation: Situation) -> Element | None:
    if not situation.moves:
        return None
    if sign := success(situation) or new_state(situation) or new_badge(situation) or flipped(situation):
        return sign
    values = entered(situation)
    shown = [rendering(situation, value) for value in values]
    if values and all(shown):
        return shown[0]
    # The server sent the form back holding what was saved.
    if values and situation.moves[-1].change.navigated and situation.moves[-1].action.verb in SENDING:
        fields = [
            next((each for each in situation.screen.controls if each.value == value), None)
            for value in values
        ]
        return (
            fact(f'After saving, "{fields[0].name}" holds the new value')
            if fields[0] and all(fields)
            else None
        )
    return None


def deleted(situation: Situation) -> Element | None:
    screen, clause = situation.screen, situation.clause
    pressed = (each for move in situation.moves if (each := move.action.target))
    asked = any(
        "#delete" in label_terms(each) | terms(each.value or "") or each.group("row") for each in pressed
    )
    if not asked or question_in(news(situation)):
        return None
    counted = any(each.ordinal is not None for each in references(clause.record))
    left = (
        []
        if counted
        else [each for each in find_records(clause.record, screen, situation.inputs) if each.row]
    )
    if any(each.anchor.role != "status" and "struck" not in each.anchor.states for each in left):
        message = success(situation)
        return message if message and message.role == "status" else None
    return success(situation) or _gone(situation)


def _gone(situation: Situation) -> Element | None:
    """The record's row left a list that is still there."""
    screen, last = situation.screen, answering(situation.moves)[0]
    chosen = [move for move in situation.moves if move.action.target and move.action.target.group("row")]
    if not chosen or screen.gaps or route_of(chosen[-1].url) != route_of(screen.url):
        return None
    cells = chosen[-1].context.split(" | ")
    names = [named.name for named in record_names(situation.clause.record, screen, situation.inputs)]
    # An open menu's words are among a row's cells, and go when it shuts.
    commands = {each.name for move in situation.moves for each in move.change.vanished if each.group("menu")}
    cells = [cell for cell in cells if cell not in commands and "#delete" not in terms(cell)] or cells
    name = next((cell for cell in cells if any(contains(cell, each) for each in names)), max(cells, key=len))
    if any(same(each.name, name) for each in screen.elements if each.group("row")):
        return None
    return fact(f'"{name}" is no longer listed') if last.change.vanished else None


def attached(situation: Situation) -> Element | None:
    if witness := edited(situation):
        return witness
    place = terms(situation.clause.destination)
    for move in answering(situation.moves):
        before = {
            spaced(each.name) for each in (*move.change.vanished, *(was for was, _ in move.change.altered))
        }
        for each in move.change.shown:
            counts = place & terms(each.name) and any(character in "123456789" for character in each.name)
            if counts and spaced(each.name) not in before and not is_doubtful(each.name, ""):
                return fact(each.name)
    return None
