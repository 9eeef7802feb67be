"""Signs of a new state where the app says nothing: a badge on the record, a button that turned round."""

from __future__ import annotations

from surefoot.core.action import SENDING
from surefoot.core.screen import Element, fact
from surefoot.deciders.rules.matching.outcomes.answers import answering, news
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.language.text import tokens
from surefoot.language.tone import has_negation
from surefoot.screens.forms import question_in

_LONGEST_BADGE = 2


def _wanted(situation: Situation) -> frozenset[str]:
    """The one state that the clause asks for: "pin" it, mark it "unread", turn on "private"."""
    clause = situation.clause
    if clause.intent == "detach" or clause.turn_on is False or has_negation(clause.verb_words):
        return frozenset()
    if not clause.assignments:
        return terms(clause.target if clause.turn_on else clause.verb_words)
    only, *others = clause.assignments
    return frozenset() if others else terms(only.value)


def _was_sent(situation: Situation) -> bool:
    last = answering(situation.moves)[0].action
    return last.verb in SENDING and not question_in(news(situation))


def new_badge(situation: Situation) -> Element | None:
    """The row that was worked on has gained the state as a text of its own."""
    screen, wanted = situation.screen, _wanted(situation)
    in_rows = [move for move in situation.moves if move.action.target and move.action.target.group("row")]
    if not (wanted and in_rows and _was_sent(situation)):
        return None
    before = in_rows[-1].context.split(" | ")
    if any(terms(cell) == wanted and len(tokens(cell)) == 1 for cell in before):
        return None
    for each in screen.elements:
        row = each.group("row")
        is_badge = each.role == "text" and each.in_sight and len(tokens(each.name)) <= _LONGEST_BADGE
        if row and is_badge and terms(each.name) == wanted and each.name not in before:
            if _is_the_same_row(situation, before, row.ref) and not has_negation(each.name):
                return each
    return None


def _is_the_same_row(situation: Situation, before: list[str], ref: str) -> bool:
    """It alone has the cell that the row began with."""
    rows = (each.group("row") for each in situation.screen.elements if each.name == before[0])
    return {row.ref for row in rows if row} == {ref}


def flipped(situation: Situation) -> Element | None:
    """The button that offered the state now offers its opposite: "Mark unread" has become "Mark read"."""
    control, wanted = answering(situation.moves)[0].action.target, _wanted(situation)
    now = situation.screen.by_ref.get(control.ref) if control else None
    if not (control and now and wanted and control.role == "button" and _was_sent(situation)):
        return None
    offered, offers = set(tokens(control.name)), set(tokens(now.name))
    lost, gained = " ".join(offered - offers), " ".join(offers - offered)
    if terms(lost) != wanted or not (lost == f"un{gained}" or gained == f"un{lost}"):
        return None
    return fact(f'"{control.name}" has become "{now.name}"')
