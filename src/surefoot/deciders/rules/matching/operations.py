"""Carrying out a clause that names an operation on a control."""

from __future__ import annotations

from surefoot.core.action import Action, Effect, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.matching.giving import give_value
from surefoot.deciders.rules.matching.locate import Located, locate
from surefoot.deciders.rules.matching.records import find_records
from surefoot.deciders.rules.matching.targets import focused_control, is_named_here, locate_target
from surefoot.deciders.rules.matching.using import only_choice, use
from surefoot.deciders.rules.situation import Situation
from surefoot.language.lexicon import is_one_of
from surefoot.screens.labels import Fit
from surefoot.screens.rows import record_row

_LONGEST_WAIT = 10.0


def operate(situation: Situation, least: Fit) -> Decision:
    """The next action, taking no match that is worse than `least`."""
    clause = situation.clause
    match clause.verb:
        case Verb.TYPE | Verb.SELECT | Verb.UPLOAD:
            return give_value(situation, least)
        case Verb.PRESS if not clause.target:
            return only_choice(Action(Verb.PRESS, focused_control(situation), key=clause.key))
        case Verb.SCROLL:
            return _scroll(situation, least)
        case Verb.WAIT:
            return _wait(situation)
        case Verb.BACK | Verb.HIDE_KEYBOARD:
            return only_choice(Action(clause.verb))
        case _:
            phrase = f"{clause.target} in {clause.record}" if clause.record else clause.target
            located = locate_target(phrase, situation, least)
            if not located.elements and clause.record and is_named_here(clause.record, situation):
                located = locate_target(clause.target, situation, least)
                located = Located(
                    tuple(each for each in located.elements if not record_row(each, situation.screen)),
                    located.fit,
                )
            return use(located, situation)


def can_operate(clause: Clause, screen: Screen, inputs: tuple[Input, ...], least: Fit) -> bool:
    decision = operate(Situation(clause.text, clause, screen, inputs=inputs), least)
    return decision.finished or any(choice.probability >= least for choice in decision.choices)


def control_for(clause: Clause, screen: Screen, inputs: tuple[Input, ...], least: Fit) -> Element | None:
    """What the operation would be aimed at first."""
    decision = operate(Situation(clause.text, clause, screen, inputs=inputs), least)
    aims = (choice.action.target for choice in decision.choices if choice.probability >= least)
    return decision.witness if decision.finished else next(aims, None)


def _scroll(situation: Situation, least: Fit) -> Decision:
    clause, screen = situation.clause, situation.screen
    pane = locate(clause.target, screen, screen.panes, least=Fit.PARTIAL).one if clause.target else None
    action = Action(Verb.SCROLL, pane, direction=clause.direction)
    if not clause.destination:
        return only_choice(action)
    if not is_one_of(clause.destination, "keys", "edge"):
        target = locate(
            clause.destination, screen, [each for each in screen.elements if each.in_sight], least=least
        )
        found = [] if target.one else find_records(clause.destination, screen, situation.inputs)
        target = (
            Located((found[0].anchor,), Fit.SYNONYM) if len(found) == 1 and least <= Fit.SYNONYM else target
        )
        if target.one and "offscreen" not in target.one.states:
            return Decision(finished=True, reached=1.0, witness=target.one)
        if target.one:
            return only_choice(Action(Verb.HOVER, target.one), target.fit)
    more = "more_above" if clause.direction == "up" else "more_below"
    moving = [each for each in ([pane] if pane else screen.panes) if more in each.states]
    if moving and not any(move.effect is Effect.NONE for move in situation.moves):
        return Decision((Choice(action._replace(target=moving[0])),))
    if is_one_of(clause.destination, "keys", "edge"):
        return Decision(finished=True)
    return Decision(why=f"scrolling did not bring {clause.destination} into view")


def _wait(situation: Situation) -> Decision:
    clause = situation.clause
    if not clause.destination:
        return only_choice(Action(Verb.WAIT, seconds=clause.seconds or 2.0))
    return Decision((Choice(Action(Verb.WAIT, seconds=_LONGEST_WAIT)),))
