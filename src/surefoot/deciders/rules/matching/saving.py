"""Which field a setting is, and whether it counts only once its form is saved."""

from __future__ import annotations

from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.references import references
from surefoot.deciders.rules.matching.slots import find_slot
from surefoot.deciders.rules.matching.targets import fields_at_work
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.language.quoting import quotations
from surefoot.language.values import text_for
from surefoot.screens.forms import SAVING, dialog_field, label_terms, sending_button, takes_value
from surefoot.screens.labels import Fit, listed_terms
from surefoot.steps.filling import Slot


def setting_slot(situation: Situation, least: Fit) -> Slot | None:
    """The one field on this screen that "set X to Y" or "turn X on" is about."""
    clause, screen = situation.clause, situation.screen
    if clause.intent != "edit" or clause.record or len(clause.assignments) > 1:
        return None
    fields = fields_at_work([each for each in screen.controls if takes_value(each)], situation)
    if clause.turn_on is None:
        given = clause.assignments[0]
        if least is Fit.PARTIAL and (prompt := dialog_field(given.field, screen)):
            return Slot(prompt, text_for(given.value, situation.inputs), fit=least)
        return find_slot(given, screen, fields, situation.inputs, least)
    toggles = [each for each in fields if each.role in TOGGLE_ROLES]
    located = locate(clause.target, screen, toggles, situation.inputs, least=least)
    return Slot(located.one, turn_on=clause.turn_on, fit=located.fit) if located.one else None


def needs_saving(field: Element, situation: Situation) -> bool:
    """Whether a setting counts only once its form is saved, and the user has not seen to that."""
    clause = situation.clause
    if goes_on_here(situation):
        return False
    phrase = clause.target or clause.assignments[0].field
    names_control = bool(quotations(phrase)) or any(each.roles for each in references(phrase))
    if names_control and not situation.criterion:
        return False
    button = sending_button(field, situation.screen)
    return button is not None and not label_terms(button).isdisjoint(
        SAVING | {"#confirm", "#submit", "#complete"}
    )


def goes_on_here(situation: Situation) -> bool:
    """Whether the user's next words fill in or send this same form."""
    following = situation.later[0] if situation.later else None
    if following is None or following.intent == "expect":
        return False
    if following.intent == "do":
        verb = terms(following.verb_words)
        is_other_deed = verb & (listed_terms("acts") | {"#close", "#previous", "#refresh"})
        return bool(verb & (SAVING | {"#submit", "#send"})) or not is_other_deed
    if following.intent == "attach":  # "put my password in Confirm" is typing
        fields = [each for each in situation.screen.usable if each.takes_text]
        return locate(following.destination, situation.screen, fields).fit >= Fit.PLAIN
    return following.intent in (None, "fill") or (following.intent == "edit" and not following.record)
