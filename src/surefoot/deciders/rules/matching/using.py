"""Doing to a control that was found what the clause says."""

from __future__ import annotations

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.rules.matching.locate import Located, locate
from surefoot.deciders.rules.matching.references import TOPIC, ordinal_of
from surefoot.deciders.rules.situation import Situation
from surefoot.language.lexicon import is_one_of, without
from surefoot.language.meaning import terms
from surefoot.language.phrasing import reading
from surefoot.screens.labels import Fit
from surefoot.steps.reaching import reach

_AMBIGUOUS = 0.3


def use(located: Located, situation: Situation) -> Decision:
    """Do to the located control what the clause says."""
    clause, target = situation.clause, located.one
    words = clause.target or clause.text
    verb = clause.verb or Verb.CLICK
    if target is None:
        rivals = tuple(Choice(Action(verb, each), _AMBIGUOUS) for each in located.elements if each.in_sight)
        why = f"{len(rivals)} controls fit {words}" if rivals else f"nothing here is called {words}"
        return Decision(rivals, why=why)
    if not target.in_sight or "disabled" in target.states:
        return reach(target, situation, located.fit.value)
    if (
        target.role in TOGGLE_ROLES
        and verb is Verb.SELECT
        and target.group("menu")
        and "checked" not in target.states
    ):
        return only_choice(Action(Verb.CLICK, target), located.fit)  # its menu may close on it
    if target.role in TOGGLE_ROLES and verb in (Verb.CLICK, Verb.TOGGLE, Verb.SELECT):
        wanted = True if target.role == "radio" or verb is Verb.SELECT else clause.turn_on
        if wanted == ("checked" in target.states):
            return Decision(finished=True, reached=1.0, witness=target)
        return only_choice(Action(Verb.TOGGLE, target), located.fit)
    if target.role == "tab" and "selected" in target.states and verb in (Verb.CLICK, Verb.SELECT):
        return Decision(finished=True, reached=1.0, witness=target)
    if verb is Verb.DRAG:
        onto = _drop_place(target, situation)
        if onto.one is None:
            return Decision(why=f"no one place here is called {clause.destination}")
        return only_choice(Action(verb, target, destination=onto.one), min(located.fit, onto.fit))
    return only_choice(
        Action(Verb.CLICK if verb is Verb.SELECT else verb, target, key=clause.key), located.fit
    )


def _drop_place(target: Element, situation: Situation) -> Located:
    """A named place, or the row that now stands where the dragged one is to be."""
    screen, words = situation.screen, situation.clause.destination
    peers = [
        each
        for each in screen.elements
        if each.role == target.role and each.group("row") and each.group("list") == target.group("list")
    ]
    counted, shift = ordinal_of(words), reading(words, TOPIC, "shift")
    if target in peers and is_one_of(without(words, "labels", "article"), "keys", "edge"):
        at = 0 if "top" in terms(words) else len(peers) - 1
    elif target in peers and shift:
        places = 1 if "one" in shift else int(shift["places"])
        at = peers.index(target) + (-places if "up" in shift else places)
    elif target in peers and counted and reading(counted[1], TOPIC, "position") is not None:
        at = counted[0] % len(peers) if counted[0] < 0 else counted[0]
    else:
        others = [each for each in screen.elements if each.in_sight and each.ref != target.ref]
        return locate(words, screen, others, situation.inputs)
    return Located((peers[at],), Fit.PLAIN) if 0 <= at < len(peers) else Located()


def only_choice(action: Action, fit: Fit = Fit.EXACT) -> Decision:
    return Decision((Choice(action, fit.value, completes=True),))
