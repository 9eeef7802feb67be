"""From the type of a goal to its procedure, and what all of them share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import (
    ARRIVE,
    COMMIT,
    CONFIRM,
    ENTER,
    EXPLORE,
    FILL,
    OPERATE,
    SEARCH,
    TURN,
    WAITING,
)
from surefoot.core.task import Input
from surefoot.deciders.reader.attempt import Attempt, do, is_going, stuck
from surefoot.deciders.reader.goals.calculating import calculate
from surefoot.deciders.reader.goals.changing import change
from surefoot.deciders.reader.goals.commands import command, sign_out
from surefoot.deciders.reader.goals.confirming import confirm
from surefoot.deciders.reader.goals.copying import copy
from surefoot.deciders.reader.goals.creating import create
from surefoot.deciders.reader.goals.looking import narrow, open_place, search, sort
from surefoot.deciders.reader.goals.membership import membership
from surefoot.deciders.reader.goals.outcome import conclude
from surefoot.deciders.reader.goals.restating import restatements
from surefoot.deciders.reader.goals.ways import sign_in_first
from surefoot.deciders.reader.scoring import EXACT
from surefoot.language.meaning import terms
from surefoot.screens.forms import companions, password_to_sign_in, shows_captcha
from surefoot.screens.inputs import field_for_input, identifies_user, is_password
from surefoot.screens.names import name_key
from surefoot.steps.signing_in import sign_in

# Goals that are pursued on this side of a sign-in form.
_OUTSIDE = frozenset({"#sign_in", "#sign_up", "#sign_out", "#forgot"})


def pursue(attempt: Attempt) -> Decision:
    screen, situation = attempt.screen, attempt.situation
    if attempt.did(COMMIT, CONFIRM):
        return confirm(attempt) or conclude(attempt)
    if not screen.elements and "loading" in screen.gaps and not attempt.did(WAITING):
        return do(Action(Verb.WAIT), WAITING)
    is_outside = attempt.act.type == "sign_in" or not _OUTSIDE.isdisjoint(terms(situation.part.text))
    if decision := whole_label(attempt) or (None if is_outside else sign_in_first(attempt)):
        return decision
    decision = _FRAMES.get(attempt.act.type, _unknown)(attempt)
    if not is_going(decision):
        others = (_FRAMES[act.type](replace(attempt, act=act)) for act in restatements(attempt))
        decision = next((each for each in others if _acts_here(each, attempt)), decision)
    is_walled = shows_captcha(screen) or (not is_outside and password_to_sign_in(screen) is not None)
    return decision if is_going(decision) else replace(decision, sign_in=decision.sign_in or is_walled)


def _acts_here(decision: Decision, attempt: Attempt) -> bool:
    """A restatement is worth only what it finds at hand, so it does not look any further."""
    if not decision.choices:
        return decision.finished and bool(attempt.did(FILL, OPERATE))
    choice = decision.choices[0]
    is_in_row = choice.action.target is not None and attempt.is_listed(choice.action.target)
    return is_going(decision) and (choice.purpose not in (ENTER, EXPLORE, SEARCH, TURN) or is_in_row)


def whole_label(attempt: Attempt) -> Decision | None:
    """All of its words are one control's name, as in "Add to cart"."""
    screen, key = attempt.screen, name_key(attempt.situation.part.text.rstrip(".。"))
    found = [each for each in attempt.pressable if each.in_sight and name_key(each.name) == key]
    if attempt.moves or attempt.act.type == "sign_in" or len({each.href or each.ref for each in found}) != 1:
        return None
    empty = [each for each in companions(found[0], screen) if each.takes_text and not each.value]
    if found[0].role == "button" and any(field_for_input(each, empty) for each in attempt.situation.inputs):
        return None  # its form is to be filled first
    return attempt.press(
        found[0], ARRIVE if attempt.act.type in ("open", "create") else OPERATE, completes=True
    )


def _sign_in(attempt: Attempt) -> Decision:
    """As the step does it, with what the goal spells out in place of the inputs."""
    spelled: dict[bool, Input] = {}
    for name, value in attempt.act.pairs:
        if (text := attempt.value(value)) is None or (value.role == "i" and not text.input):
            continue
        words = attempt.filled(name) if name else value.text if value.role == "i" else ""
        is_secret = "#password" in terms(words) or (not words and False in spelled)
        spelled[is_secret] = Input("password" if is_secret else "username", text.value)
    is_a_role = (
        False in spelled
        and any(map(identifies_user, attempt.situation.inputs))
        and attempt.means("field", spelled[False].value, ["administrator", "user"]) > EXACT
    )
    spelled = {secret: given for secret, given in spelled.items() if secret or not is_a_role}
    kept = (
        each
        for each in attempt.situation.inputs
        if is_password(each) not in spelled or not (is_password(each) or identifies_user(each))
    )
    decision = sign_in(replace(attempt.situation, inputs=(*kept, *spelled.values())))
    names = {each.value: each.name for each in attempt.situation.inputs}
    choices = (
        each._replace(action=each.action._replace(text=text._replace(input=names.get(text.value))))
        if (text := each.action.text)
        else each
        for each in decision.choices
    )
    return replace(decision, choices=tuple(choices), unread=False)


def _open_listed_file(attempt: Attempt) -> Decision:
    """With no Open dialog, a file is a record like any other."""
    spans = tuple(replace(each, role="r") if each.role == "v" else each for each in attempt.act.spans)
    return open_place(replace(attempt, act=replace(attempt.act, type="open", spans=spans, pairs=())))


def _unknown(attempt: Attempt) -> Decision:
    """A course with no sign of one here may be a command after all: "complete the fire safety training"."""
    return (
        command(attempt)
        if attempt.act.type == "course" and attempt.act.first("r")
        else stuck("nothing here does that")
    )


_FRAMES: dict[str, Callable[[Attempt], Decision]] = {
    "sign_in": _sign_in,
    "sign_out": sign_out,
    "open": open_place,
    "search": search,
    "filter": narrow,
    "create": create,
    "command": command,
    "calculate": calculate,
    "copy": copy,
    "open_file": _open_listed_file,
    **dict.fromkeys(("set", "on", "off"), change),
    **dict.fromkeys(("put_in", "take_out"), membership),
    **dict.fromkeys(("sort_up", "sort_down"), sort),
}
