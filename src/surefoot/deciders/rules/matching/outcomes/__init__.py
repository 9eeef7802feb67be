"""What on the screen shows that a goal was reached. That something was clicked never does."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from surefoot.core.action import SENDING
from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules.matching.outcomes.answers import new_state, news, success
from surefoot.deciders.rules.matching.outcomes.changes import attached, created, deleted, edited
from surefoot.deciders.rules.matching.outcomes.commands import WEIGHTY, carried_out
from surefoot.deciders.rules.matching.outcomes.session import signed_in
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.language.text import same
from surefoot.language.values import resolve
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import listed_terms

__all__ = ["is_accounted_for", "news", "witness_of"]

_FINDERS: dict[str, Callable[[Situation], Element | None]] = {
    "sign_in": signed_in,
    "create": created,
    "edit": edited,
    "delete": deleted,
    "attach": attached,
    "detach": edited,
    "do": carried_out,
}


def witness_of(situation: Situation) -> Element | None:
    finder = _FINDERS.get(situation.clause.intent or "")
    return finder(situation) if finder else None


def is_accounted_for(situation: Situation) -> bool:
    """Whether a goal that was reached by the user's own steps has a witness, or is only their title."""
    clause = situation.clause
    verb = terms(clause.verb_words)
    if clause.intent in ("sign_in", "create", "edit", "delete", "attach", "detach"):
        given = [resolve(each.value, situation.inputs).value for each in clause.assignments]
        held = [
            each.value or each.name
            for each in situation.screen.controls
            if each.value or "checked" in each.states
        ]
        entered = (
            clause.intent == "edit"
            and not clause.record
            and all(any(same(one, value) for one in held) for value in given)
        )
        return entered or any(witness_of(at_the_time) for at_the_time in _each_moment(situation))
    if clause.intent == "do" and terms(clause.text) & (WEIGHTY | listed_terms("acts")):
        pressed = (label_terms(move.action.target) for move in situation.moves if move.action.target)
        is_shown = any(success(each) or new_state(each) for each in _each_moment(situation))
        return is_shown or any(verb & words for words in pressed)
    return True


def _each_moment(situation: Situation) -> Iterator[Situation]:
    """The end, and then what each earlier move showed: later steps may have left that screen."""
    yield situation
    for at, move in enumerate(situation.moves[:-1], 1):
        if move.action.verb in SENDING:
            screen = Screen(move.change.shown)
            yield Situation(
                situation.goal, situation.clause, screen, moves=situation.moves[:at], inputs=situation.inputs
            )
