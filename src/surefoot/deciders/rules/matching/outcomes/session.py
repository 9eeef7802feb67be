"""What shows that someone has signed in."""

from __future__ import annotations

from surefoot.core.screen import TEXT_ROLES, Element, fact
from surefoot.deciders.rules.matching.outcomes.answers import (
    entered,
    news,
)
from surefoot.deciders.rules.matching.places import is_doubtful
from surefoot.deciders.rules.situation import Situation
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import contains
from surefoot.language.tone import is_success
from surefoot.screens.forms import label_terms, password_to_sign_in


def signed_in(situation: Situation) -> Element | None:
    screen = situation.screen
    if password_to_sign_in(screen) or any(
        "#code" in terms(each.name) for each in screen.usable if each.takes_text
    ):
        return None
    way_out = next((each for each in screen.controls if mentions(each.name, "labels", "sign_out")), None)
    if not situation.moves:
        return fact(f'Signed in: the screen offers "{way_out.name}"') if way_out else None
    names = entered(situation)
    greetings = (
        each
        for each in news(situation)
        if each.role in TEXT_ROLES
        and not is_doubtful(each.name, "")
        and (
            "#welcome" in terms(each.name)
            or is_success(each.name)
            or any(contains(each.name, name) for name in names)
        )
    )
    if greeting := next(greetings, None):
        return greeting
    if way_out:
        return fact(f'Signed in: the screen offers "{way_out.name}"')
    offers_sign_in = any(mentions(each.name, "labels", "sign_in") for each in screen.usable)
    inside = any(
        label_terms(each) & {"#profile", "#account", "#dashboard", "#settings"} for each in screen.controls
    )
    return fact("The sign-in form gave way to the app") if inside and not offers_sign_in else None
