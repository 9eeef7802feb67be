"""What code adds to a model's answer before the loop sees it."""

from __future__ import annotations

from surefoot.core.action import SENDING, Action, Verb
from surefoot.core.decision import Situation
from surefoot.core.screen import Element
from surefoot.deciders.prompting.lines import label_of
from surefoot.deciders.prompting.state import answering
from surefoot.deciders.rules.matching.outcomes import witness_of
from surefoot.deciders.rules.matching.places import fact
from surefoot.deciders.rules.matching.saving import needs_saving
from surefoot.language.meaning import terms
from surefoot.language.quoting import quotations
from surefoot.language.text import has_han
from surefoot.screens.forms import is_search_box, label_terms

_LOOKING = ("open", "search", "filter", "sort")


def is_the_operation(action: Action, situation: Situation) -> bool:
    """Whether this is the very operation that an explicit clause names, and not a step toward it."""
    clause, target = situation.clause, action.target
    if clause.verb is None or target is None:
        return False
    if clause.verb in (Verb.TYPE, Verb.UPLOAD):
        return action.verb is clause.verb
    if clause.verb is Verb.SELECT:
        picks = action.verb in (Verb.SELECT, Verb.TOGGLE) or target.role == "option"
        return picks and _fits_quotation(clause.assignments[0].value, action)
    alike = (Verb.CLICK, Verb.TOGGLE) if clause.verb is Verb.CLICK else (clause.verb,)
    return action.verb in alike and _fits_quotation(clause.target, action)


def _fits_quotation(phrase: str, action: Action) -> bool:
    """A model may find "Sign in" for a quoted "Log in", but "Cart" is never the quoted "Checkout"."""
    label = action.text.value if action.text else label_of(action.target) if action.target else ""
    quoted = quotations(phrase)[:1]
    if not quoted or not terms(label) or has_han(quoted[0]) != has_han(label):
        return True
    return not terms(quoted[0]).isdisjoint(terms(label))


def actions_are_done(situation: Situation) -> bool:
    """Whether the last action could have brought the outcome about, as opposed to looking for the way."""
    last = answering(situation.moves)[:1]
    if not last or not last[0].effect.verified or last[0].action.verb not in SENDING:
        return False
    target, intent = last[0].action.target, situation.clause.intent
    if target is None or situation.clause.verb is not None:
        return False
    if is_search_box(target) or "#search" in label_terms(target):
        return intent in ("search", "filter")
    if target.role == "link":
        return bool(label_terms(target) & terms(situation.clause.text)) and intent in ("open", "do")
    return "collapsed" not in target.states


def may_be_over(situation: Situation) -> bool:
    """A cheap guess, for asking ahead about the next clause."""
    last = answering(situation.moves)[:1]
    if not last or last[0].action.verb not in SENDING:
        return False
    return situation.clause.intent in _LOOKING or witness_of(situation) is not None


def witness_for(picked: Element | None, situation: Situation) -> Element | None:
    """The model's witness, or code's own where the outcome is an absence or what a form now holds."""
    clause = situation.clause
    if picked is not None and picked.takes_text and picked.value:
        unsaved = clause.intent == "edit" and not clause.record and not needs_saving(picked, situation)
        if clause.intent == "fill" or unsaved:
            return fact(f'"{picked.name}" holds the value')
    if picked is None or picked.is_control:
        return witness_of(situation) or picked
    return picked


def is_already_so(action: Action, situation: Situation) -> bool:
    if action.verb is not Verb.TOGGLE or action.target is None:
        return False
    choosing = action.target.role == "radio" or situation.clause.verb is Verb.SELECT
    return (choosing or situation.clause.turn_on) == ("checked" in action.target.states)
