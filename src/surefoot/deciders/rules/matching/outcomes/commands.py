"""What shows that a command such as "reopen" or "sign out" was carried out."""

from __future__ import annotations

from surefoot.core.screen import Element, fact
from surefoot.deciders.rules.matching.outcomes.answers import (
    answering,
    new_state,
    news,
    success,
)
from surefoot.deciders.rules.matching.outcomes.marks import new_badge
from surefoot.deciders.rules.matching.places import place_named
from surefoot.deciders.rules.matching.records import route_of
from surefoot.deciders.rules.situation import Situation
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.screens.forms import label_terms, question_in

# These reach other people or move money, so only the app's own word will do.
WEIGHTY = frozenset(
    {"#submit", "#send", "#publish", "#buy", "#pay", "#checkout", "#order", "#sign_up", "#reply"}
)


def carried_out(situation: Situation) -> Element | None:
    clause, screen = situation.clause, situation.screen
    if not situation.moves:
        return None
    if "#sign_out" in terms(clause.text):
        if any(mentions(each.name, "labels", "sign_out") for each in screen.controls):
            return None
        way_in = any(mentions(each.name, "labels", "sign_in") for each in screen.usable)
        return success(situation) or (fact("Signed out: the screen offers to sign in") if way_in else None)
    message = success(situation) or new_state(situation)
    last = answering(situation.moves)[0]
    control = last.action.target
    if message or control is None or (terms(clause.text) | label_terms(control)) & WEIGHTY:
        return message
    if badge := new_badge(situation):
        return badge
    if (
        terms(clause.verb_words) == {"#edit"}
        and (situation.later or "#open" in terms(clause.text))
        and any(each.takes_text for each in news(situation))
    ):
        return fact(f"The editor of {clause.record} is open")
    if question_in(news(situation)) or any(each.takes_text for each in news(situation)):
        return None
    if last.change.navigated:
        # The same page again, where "Reopen" has given way to "Close".
        is_spent = route_of(last.url) == route_of(screen.url) and all(
            each.name != control.name for each in screen.controls
        )
        is_the_deed = control.role == "button" and terms(clause.verb_words) & label_terms(control)
        return (
            fact(f'"{control.name}" took effect')
            if is_spent and is_the_deed
            else place_named(control.name, screen)
        )
    now = screen.by_ref.get(control.ref)
    spent = (
        now is None
        or not now.in_sight
        or now.name != control.name
        or now.states - {"focused"} != control.states - {"focused"}
    )
    return fact(f'"{control.name}" took effect') if spent else None
