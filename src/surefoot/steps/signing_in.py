"""The step `sign in`: the inputs go into the sign-in form, which may ask who is there on a page before."""

from __future__ import annotations

from surefoot.core.action import Action, Move, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.purposes import ARRIVE, SIGN_IN
from surefoot.core.screen import TEXT_ROLES, Element, Screen, fact
from surefoot.core.task import Input
from surefoot.language.lexicon import is_one_of, mentions
from surefoot.language.meaning import terms
from surefoot.language.text import contains
from surefoot.language.tone import has_negation, is_refusal, is_success
from surefoot.screens.forms import companions, label_terms, password_to_sign_in, sending_button, shows_captcha
from surefoot.screens.inputs import field_for_input, identifies_user, is_password

_WHO = frozenset({"#username", "#email", "#phone", "#account", "#user"})
_SENDING = frozenset({"#sign_in", "#next"})
_INSIDE = frozenset({"#profile", "#account", "#dashboard", "#settings"})


def sign_in(situation: Situation) -> Decision:
    screen, moves = situation.screen, situation.moves
    typed = [
        at for at, move in enumerate(moves) if move.action.target and "password" in move.action.target.states
    ]
    if typed and any(move.action.text is None for move in moves[typed[0] :]):
        witness = signed_in(screen, moves)
        return Decision(finished=True, reached=1.0 if witness else None, witness=witness)
    if fields := _fields(screen, moves):
        return _fill(fields, situation)
    user = next((each.value for each in situation.inputs if identifies_user(each)), "")
    if not moves and (witness := signed_in(screen, ())):
        if user and not any(contains(each.name, user) for each in screen.elements):
            return Decision(why="someone else seems to be signed in")
        return Decision(finished=True, reached=1.0, witness=witness)
    ways = [each for each in screen.usable if is_one_of(each.name, "labels", "sign_in")]
    if ways and not moves:
        return Decision((Choice(Action(Verb.CLICK, ways[0]), purpose=ARRIVE),))
    return Decision(why="there is no sign-in form here", unread=True)


def _fields(screen: Screen, moves: tuple[Move, ...]) -> list[Element]:
    """Those of the sign-in form, or of its first page."""
    asking = [each for each in screen.usable if each.takes_text]
    passwords = [each for each in asking if "password" in each.states]
    anchor = password_to_sign_in(screen)
    if anchor is None and len(passwords) == 1 and not signed_in(screen, ()):
        anchor = passwords[0]
    has_sent = any(move.purpose == SIGN_IN and move.action.text is None for move in moves)
    titles = (screen.title, *(each.name for each in screen.elements if each.role in ("heading", "button")))
    if anchor is None and not has_sent and any(mentions(title, "labels", "sign_in") for title in titles):
        anchor = next((each for each in asking if terms(each.name) & _WHO), None)
    return [each for each in companions(anchor, screen) if each in asking] if anchor else []


def _fill(fields: list[Element], situation: Situation) -> Decision:
    password = next((each for each in fields if "password" in each.states), None)
    before = fields[: fields.index(password)] if password else fields
    who = next((each for each in before if terms(each.name) & _WHO), before[-1] if before else None)
    given = _placed(situation.inputs, fields, who, password)
    if shows_captcha(situation.screen) or any(
        each and not (each.value or each in given) for each in (who, password)
    ):
        return Decision(sign_in=True, why="no input fits the sign-in form")
    filled = {
        move.action.target.ref for move in situation.moves if move.action.target and move.effect.verified
    }
    for field in fields:
        if field in given and field.ref not in filled and field.value != given[field].value:
            text = Text(given[field].value, given[field].name)
            return Decision((Choice(Action(Verb.TYPE, field, text), purpose=SIGN_IN),))
    last = password or who or fields[0]
    button = sending_button(last, situation.screen, _SENDING)
    action = Action(Verb.CLICK, button) if button else Action(Verb.PRESS, last, key="Enter")
    return Decision((Choice(action, purpose=SIGN_IN),))


def _placed(
    inputs: tuple[Input, ...], fields: list[Element], who: Element | None, password: Element | None
) -> dict[Element, Input]:
    """Of "password" and "new password", the one with the plainer name is for signing in."""
    ordered = sorted(inputs, key=lambda each: -len(each.name))
    given = {field: each for each in ordered if (field := field_for_input(each, fields))}
    spare = [each for each in inputs if each not in given.values() and not is_password(each)]
    likely = [each for each in spare if identifies_user(each)] or (spare if len(spare) == 1 else [])
    return {who: likely[0]} | given if who and likely else given


def signed_in(screen: Screen, moves: tuple[Move, ...]) -> Element | None:
    """A greeting that the moves brought, a way to sign out, or the app in place of the form."""
    asks_for_code = any("#code" in terms(each.name) for each in screen.usable if each.takes_text)
    if password_to_sign_in(screen) or asks_for_code:
        return None
    typed = [move.action.text.value for move in moves if move.action.text]
    sent = max((at for at, move in enumerate(moves) if move.action.verb is not Verb.WAIT), default=0)
    for line in (screen.by_ref.get(each.ref) for move in moves[sent:] for each in move.change.shown):
        if (
            line
            and line.role in TEXT_ROLES
            and line.in_sight
            and not (is_refusal(line.name) or has_negation(line.name))
        ):
            if (
                "#welcome" in terms(line.name)
                or is_success(line.name)
                or any(contains(line.name, each) for each in typed)
            ):
                return line
    if way_out := next((each for each in screen.controls if mentions(each.name, "labels", "sign_out")), None):
        return fact(f'Signed in: the screen offers "{way_out.name}"')
    offers_sign_in = any(mentions(each.name, "labels", "sign_in") for each in screen.usable)
    is_inside = any(label_terms(each) & _INSIDE for each in screen.controls)
    return (
        fact("The sign-in form gave way to the app") if moves and is_inside and not offers_sign_in else None
    )
