"""Which field an input is meant for."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.core.task import Input
from surefoot.language.meaning import identifier_words, likeness, terms
from surefoot.screens.forms import label_terms

_IDENTIFYING = frozenset({"#username", "#user", "#account", "#email", "#phone", "#sign_in"})
LEAST_INPUT_FIT = 0.55


def is_password(given: Input) -> bool:
    name = terms(identifier_words(given.name))
    return "#password" in name or ("#password" in terms(given.description) and not name & _IDENTIFYING)


def input_fit(given: Input, field: Element) -> float:
    """From 0 to 1: how surely this input is meant for this field."""
    name = identifier_words(given.name)
    says_password = is_password(given)
    if "password" in field.states and not says_password and not terms(name) & terms(field.name):
        return 0.0
    if says_password and "password" not in field.states and "#password" not in label_terms(field):
        return 0.0
    labels = (field.name, identifier_words(field.identifier), field.input_type)
    scores = [likeness(name, label) for label in labels]
    scores += [0.9 * likeness(given.description, label) for label in labels[:2]]
    if terms(field.name) and terms(field.name) <= terms(given.description):
        scores.append(0.7)
    if terms(name) == {"#user"} and "#username" in label_terms(field):
        scores.append(0.9)
    if says_password and "password" in field.states:
        scores.append(0.6)
    return max(scores)


def field_for_input(given: Input, fields: Sequence[Element]) -> Element | None:
    usable = [each for each in fields if each.role not in TOGGLE_ROLES]
    best = max(
        usable, key=lambda field: (input_fit(given, field), likeness(given.name, field.name)), default=None
    )
    return best if best and input_fit(given, best) >= LEAST_INPUT_FIT else None


def identifies_user(given: Input) -> bool:
    words = terms(identifier_words(given.name)) | terms(given.description)
    return bool(words & (_IDENTIFYING | {"#name", "#admin"})) and "#password" not in terms(
        identifier_words(given.name)
    )
