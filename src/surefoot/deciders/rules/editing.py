"""Finding where a record's fields are: its editor, its tabs and its menus."""

from __future__ import annotations

from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER
from surefoot.core.screen import Element
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.commands import unread_menus
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.finding import own_controls
from surefoot.deciders.rules.routes import has_detours_left
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted
from surefoot.screens.forms import (
    companions,
    label_terms,
)
from surefoot.screens.labels import listed_terms, names_state

EDITING = frozenset({"#edit", "#rename"})


def open_editor(errand: Errand, controls: list[Element]) -> Decision | None:
    """The Edit button of a screen that only shows."""
    editors = [
        each
        for each in controls
        if label_terms(each) & EDITING and not errand.is_listed(each) and not errand.has_tried(each)
        if not names_state(each.name) and not (each.role == "menuitem" and each.group("nav"))
    ]
    kinds = listed_terms("any_kind") | {"#details"} | terms(errand.clause.text)
    kinds |= {"#profile"} & errand.topic if errand.clause.record else {"#profile"}
    kinds |= listed_terms("kind") if errand.clause.record else listed_terms("kind") & errand.topic
    editors = [
        each for each in editors if label_terms(each) - EDITING <= kinds and not sends_form(each, errand)
    ]
    return (
        errand.press(editors[0], ENTER, thresholds.LIKELY) if editors and has_detours_left(errand) else None
    )


def sends_form(button: Element, errand: Errand) -> bool:
    has_fields = button.group("form") and any(each.takes_text for each in companions(button, errand.screen))
    return "default" in button.states or (button.role == "button" and bool(has_fields))


def deeper_into_record(errand: Errand, wanted: frozenset[str]) -> Decision | None:
    """Within the record: its editor, a link named for the field, or its other tabs."""
    screen = errand.screen
    if len(errand.did(ENTER)) > thresholds.MOST_DETOURS:
        return None
    untried = [each for each in own_controls(errand) if not errand.has_tried(each)]
    own = [
        each
        for each in untried
        if each.href.startswith(screen.url.rstrip("/").rpartition("/")[0] + "/") or not each.href
    ]
    for_field = [
        each
        for each in own
        if wanted & label_terms(each)
        and label_terms(each) - wanted <= EDITING | {"#reset", "#add", "#post", "write"}
    ]
    tabs = [each for each in untried if each.role == "tab" and "selected" not in each.states]
    # A state is as likely to be a command in a menu as a field in another tab.
    is_state = not any(each.field or is_quoted(each.value) for each in errand.clause.assignments)
    menus = unread_menus(errand, untried)
    shut = menus[:1] + tabs + menus[1:] if is_state else tabs + menus
    if ways := [each for each in for_field if each.role == "link" or label_terms(each) & {"#edit", "#add"}]:
        return errand.press(ways[0], ENTER, thresholds.LIKELY)
    return open_editor(errand, own) or (errand.press(shut[0], ENTER, thresholds.HUNCH) if shut else None)
