"""Signing in, when that is the goal and when a wall stands before another."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ARRIVE, EXPLORE, SIGN_IN
from surefoot.core.screen import Element
from surefoot.deciders.rules.clause import Assignment
from surefoot.deciders.rules.clauses import NAME_FIELD
from surefoot.deciders.rules.errand import Errand, stuck
from surefoot.deciders.rules.formwork import next_value, no_field_for, place_inputs, place_values, send
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.outcomes import witness_of
from surefoot.language.lexicon import is_one_of, mentions
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import contains
from surefoot.language.values import resolve
from surefoot.screens.forms import companions, password_to_sign_in, shows_captcha, takes_value
from surefoot.screens.inputs import identifies_user
from surefoot.steps.filling import Slot

_SIGNING = frozenset({"#sign_in", "#next"})


def sign_in(errand: Errand) -> Decision:
    screen, assignments = errand.screen, errand.clause.assignments
    fields = _form(errand)
    if fields and not has_sent_password(errand):
        return _fill_and_send(errand, fields, assignments)
    if errand.did(SIGN_IN, ARRIVE):
        return errand.conclude()
    if witness := witness_of(errand.situation):
        names = [resolve(each.value, errand.inputs).value for each in assignments if each.field == NAME_FIELD]
        names += [] if names else [each.value for each in errand.inputs if identifies_user(each)][:1]
        if all(any(contains(each.name, name) for each in screen.elements) for name in names):
            return errand.conclude(witness)
        return stuck("someone else seems to be signed in")
    ways = [
        each
        for each in errand.pressable
        if mentions(each.name, "labels", "sign_in") and not errand.has_tried(each)
    ]
    ways = [
        each
        for each in ways
        if terms(each.name) <= {"#sign_in", "#sign_up", "#password", "#account", "#username", "#email"}
    ]
    return errand.press(ways[0], EXPLORE) if ways else stuck("there is no sign-in form here")


def pass_wall(errand: Errand) -> Decision | None:
    """Sign in on the way to another goal, if the inputs allow."""
    fields = _form(errand) if password_to_sign_in(errand.screen) else []
    if not fields or has_sent_password(errand):
        return None
    decision = _fill_and_send(errand, fields, ())
    return decision if decision.choices else None


def has_sent_password(errand: Errand) -> bool:
    moves = errand.did(SIGN_IN)
    typed = [
        at for at, move in enumerate(moves) if move.action.target and "password" in move.action.target.states
    ]
    return bool(typed) and any(move.action.verb in (Verb.CLICK, Verb.PRESS) for move in moves[typed[0] :])


def _form(errand: Errand) -> list[Element]:
    """The fields of the sign-in form, or of its first page, which asks only who is there."""
    screen = errand.screen
    anchor = password_to_sign_in(screen)
    if anchor is None and errand.clause.intent == "sign_in":
        titles = (
            screen.title,
            *(each.name for each in screen.elements if each.role in ("heading", "button")),
        )
        titled = any(mentions(title, "labels", "sign_in") for title in titles)
        asking = [each for each in screen.usable if each.takes_text]
        passwords = [each for each in asking if "password" in each.states]
        who = [
            each
            for each in asking
            if terms(each.name) & {"#username", "#email", "#phone", "#account", "#user"}
        ]
        first_page = titled and not any(move.action.verb is not Verb.TYPE for move in errand.did(SIGN_IN))
        anchor = (
            passwords[0]
            if len(passwords) == 1 and not witness_of(errand.situation)
            else who[0]
            if who and first_page
            else None
        )
    return (
        [each for each in companions(anchor, screen) if takes_value(each) and each.in_sight] if anchor else []
    )


def _fill_and_send(errand: Errand, fields: list[Element], assignments: Sequence[Assignment]) -> Decision:
    password = next((each for each in fields if "password" in each.states), None)
    before = fields[: fields.index(password)] if password else fields
    who = next((each for each in reversed(before) if each.takes_text), None)
    named = [each.value for each in assignments if each.field == NAME_FIELD]
    slots = [Slot(who, resolve(named[0], errand.inputs))] if who and named else []
    # "As the administrator" is a description when an input says who that is.
    if slots and not slots[0].text.input and named[0].isalpha() and is_one_of(named[0], "labels", "someone"):
        slots = [] if any(map(identifies_user, errand.inputs)) else slots
    others = [each for each in assignments if each.field != NAME_FIELD]
    placed, homeless = place_values(errand, others, [each for each in fields if not slots or each != who])
    homeless = [each for each in homeless if password or "#password" not in terms(each.field)]
    if homeless and not errand.did(SIGN_IN):
        way = locate(f"sign in {homeless[0].value}", errand.screen, errand.screen.usable).one
        return errand.press(way, ARRIVE) if way and not homeless[0].field else no_field_for(homeless, errand)
    slots = place_inputs(errand, slots + placed, fields, new=False)
    if who and all(slot.field != who for slot in slots):
        spare = [each for each in errand.inputs if all(each.name != slot.text.input for slot in slots)]
        spare = [each for each in spare if "#password" not in terms(identifier_words(each.name))]
        likely = [each for each in spare if identifies_user(each)] or (spare if len(spare) == 1 else [])
        slots += [Slot(who, Text(each.value, each.name)) for each in likely[:1]]
    needed = [
        each
        for each in (who, password)
        if each and not each.value and all(slot.field != each for slot in slots)
    ]
    if needed or shows_captcha(errand.screen):
        return Decision(sign_in=True, why="no input fits the sign-in form")
    slots.sort(key=lambda slot: fields.index(slot.field))
    last = password or who or fields[0]
    return (
        next_value(errand, slots, SIGN_IN)
        or send(errand, last, _SIGNING, SIGN_IN)
        or stuck("the form has no button")
    )
