"""A clause that names exactly one control."""

from __future__ import annotations

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import OPERATE
from surefoot.deciders.rules.matching.carrying import carry
from surefoot.deciders.rules.matching.giving import fill
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.operations import operate
from surefoot.deciders.rules.matching.saving import needs_saving, setting_slot
from surefoot.deciders.rules.matching.using import use
from surefoot.deciders.rules.situation import Situation
from surefoot.screens.forms import companions, takes_value
from surefoot.screens.inputs import field_for_input
from surefoot.screens.labels import Fit, fits_plainly


def literal(situation: Situation) -> Decision | None:
    clause = situation.clause
    if carrying := carry(situation):
        decision: Decision | None = carrying
    elif clause.verb is not None:
        decision = operate(situation, Fit.PLAIN)
    elif situation.moves or clause.intent in ("sign_in", "fill", "search"):
        decision = None
    else:
        decision = _whole_label(situation) or _place(situation) or _setting(situation)
    sure = decision and (decision.finished or any(each.probability >= Fit.PLAIN for each in decision.choices))
    return decision if sure else None


def _whole_label(situation: Situation) -> Decision | None:
    """The clause is itself a label: "Add to cart"."""
    screen, clause = situation.screen, situation.clause
    found = [each for each in screen.usable if fits_plainly(clause.text, each.name) and not takes_value(each)]
    if len(found) != 1:
        return None
    empty = [each for each in companions(found[0], screen) if each.takes_text and not each.value]
    if found[0].role == "button" and any(field_for_input(given, empty) for given in situation.inputs):
        return None  # its form is to be filled first
    return Decision((Choice(Action(Verb.CLICK, found[0]), purpose=OPERATE, completes=True),))


def _place(situation: Situation) -> Decision | None:
    screen, clause = situation.screen, situation.clause
    if clause.intent != "open":
        return None
    ways = [each for each in screen.usable if not takes_value(each) and "selected" not in each.states]
    located = locate(clause.target, screen, ways, situation.inputs, least=Fit.EXACT)
    if located.one is None or located.one.href == screen.url != "":
        return None
    return use(located, situation)


def _setting(situation: Situation) -> Decision | None:
    """ "Set City to Paris", where no Save button has a say."""
    slot = setting_slot(situation, Fit.PLAIN)
    if slot is None or needs_saving(slot.field, situation):
        return None
    return fill(slot, situation, completes=True)
