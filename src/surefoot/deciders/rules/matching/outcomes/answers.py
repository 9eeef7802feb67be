"""What the app said and showed in answer to the last thing that was sent."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.checks.criteria.framing import means
from surefoot.core.action import SENDING, Move, Verb
from surefoot.core.screen import TEXT_ROLES, Element
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.places import is_doubtful
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.language.quoting import quotations
from surefoot.language.text import contains, same, tokens
from surefoot.language.tone import deeds, has_negation, is_negated, is_success
from surefoot.language.values import resolve
from surefoot.screens.forms import label_terms, question_in

_FILLING = (Verb.TYPE, Verb.SELECT, Verb.TOGGLE)
_LONGEST_MESSAGE = 300


def answering(moves: Sequence[Move]) -> Sequence[Move]:
    """The last move that could have sent anything, and any waiting after it."""
    last = max((at for at, move in enumerate(moves) if move.action.verb is not Verb.WAIT), default=0)
    return moves[last:]


def news(situation: Situation) -> list[Element]:
    """What the app has just said and still shows. A reloaded page's standing text is not news."""
    moves = answering(situation.moves)
    filling = (move for move in situation.moves if move.action.verb in _FILLING and not move.change.navigated)
    previews = (
        {each.ref for move in filling for each in move.change.appeared}
        if moves[:1] and moves[0].change.navigated
        else ()
    )
    gone = (
        each
        for move in moves[:1]
        for each in move.change.vanished
        if each.ref not in previews or (each.is_control and each.role != "link")
    )
    stood = {(each.role, each.name) for each in gone}
    shown = (situation.screen.by_ref.get(each.ref) for move in moves for each in move.change.shown)
    return [
        each
        for each in shown
        if each and each.in_sight and (each.role == "status" or (each.role, each.name) not in stood)
    ]


def success(situation: Situation) -> Element | None:
    removing = situation.clause.intent in ("delete", "detach") or "#delete" in terms(
        situation.clause.verb_words
    )
    lines = [
        each for each in news(situation) if each.role in TEXT_ROLES and len(each.name) <= _LONGEST_MESSAGE
    ]
    if question_in(lines):
        return None
    # "Confirm" is borne out by the news of whatever was confirmed.
    confirms = terms(situation.clause.verb_words) in ({"#confirm"}, {"#accept"})
    for line in sorted(lines, key=lambda each: each.role != "status"):
        said = terms(line.name)
        # A cell, a badge and a line of a history tell of some state, and not of this deed.
        is_state = "→" in line.name or (
            means(line.name, "state") and not said <= terms(situation.clause.text)
        )
        in_record = line.role != "status" and ((line.group("row") and line.description) or is_state)
        opposite = (
            "#add" in said and "#delete" not in said
            if removing
            else "#delete" in said - terms(situation.clause.text)
            and not (confirms and _was_asked_to_delete(situation))
        )
        if is_success(line.name) and not (
            in_record
            or opposite
            or _is_of_another(line, situation)
            or "#cancel" in said - terms(situation.clause.text)
        ):
            return line
    return None


def _is_of_another(message: Element, situation: Situation) -> bool:
    """It quotes a name, and neither the goal nor what the run worked on has that."""
    names = [terms(each) for each in quotations(message.name)] if situation.clause.record else []
    moves = (*situation.earlier, *situation.moves)
    own = [situation.goal, *(each.value for each in situation.inputs), *(move.context for move in moves)]
    is_named = any(word.is_literal or word.has("capital") for word in words_of(situation.clause.record))
    return is_named and any(names) and all(name.isdisjoint(terms(" , ".join(own))) for name in names)


def _was_asked_to_delete(situation: Situation) -> bool:
    pressed = (move.action.target for move in (*situation.earlier[-1:], *situation.moves))
    return any(each and "#delete" in label_terms(each) for each in pressed)


def new_state(situation: Situation) -> Element | None:
    """The record now bears the verb as its state: "closed", "Status: closed → reopened", 已关闭."""
    verb = terms(situation.clause.verb_words)
    if (
        not situation.moves
        or answering(situation.moves)[0].action.verb not in SENDING
        or question_in(news(situation))
    ):
        return None
    for each in news(situation):
        state = each.name.rpartition("→")[2].strip()
        is_label = each.role == "text" or (each.role == "link" and state.islower())
        if (
            is_label
            and not each.group("nav")
            and verb == terms(state)
            and deeds(state)
            and len(tokens(state)) <= 4
        ):
            return None if has_negation(state) else each
    return None


def entered(situation: Situation) -> list[str]:
    fills = (move.action for move in situation.moves if move.action.text and move.action.target)
    said = [resolve(each.value, situation.inputs).value for each in situation.clause.assignments]
    return [
        _as_said(each.text.value, each.target.value or "", said)
        for each in fills
        if each.text and each.target and "password" not in each.target.states
    ]


def _as_said(text: str, held: str, said: list[str]) -> str:
    """Of a text that kept the rest of what its field held, the user's own part."""
    own = (each for each in said if held and each in text and each != text and each not in held)
    return next(own, text)


def rendering(situation: Situation, value: str) -> Element | None:
    """The app's own rendering of a value that was sent: a row or a heading, not a field or an echo."""
    fresh = news(situation)
    if question_in(fresh) or situation.moves[-1].action.verb not in (*SENDING, Verb.WAIT):
        return None
    for each in fresh:
        stated = not each.takes_text and contains(each.name, value) and not is_negated(each.name, value)
        if stated and (same(each.name, value) or not is_doubtful(each.name, value)):
            return each
    return None
