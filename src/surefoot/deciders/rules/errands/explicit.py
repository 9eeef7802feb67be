"""A clause that names an operation, when no control bears that very name in plain sight."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER, TURN
from surefoot.core.screen import Element
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.commands import opens_menu
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.errands.sign_in import pass_wall
from surefoot.deciders.rules.matching.locate import Located, locate
from surefoot.deciders.rules.matching.operations import operate
from surefoot.deciders.rules.matching.records import find_records
from surefoot.deciders.rules.matching.references import TOPIC, ordinal_of, references
from surefoot.deciders.rules.matching.using import use
from surefoot.deciders.rules.paging import further
from surefoot.deciders.rules.routes import unopened
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.language.phrasing import readings
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import Fit


def carry_out(errand: Errand) -> Decision:
    decision = operate(_counted_on(errand), Fit.PARTIAL)
    if decision.choices or decision.finished:
        return decision
    return _through_menu(errand) or further(errand) or pass_wall(errand) or unopened(errand) or decision


def _counted_on(errand: Errand) -> Situation:
    """Past a page of ten, "the 12th result" is the second."""
    counted, turned = ordinal_of(errand.clause.target), errand.did(TURN)
    if counted is None or not turned:
        return errand.situation
    passed = {
        each.group("row") for move in turned for each in move.change.vanished if not each.group("nav")
    } - {None}
    place = f"the {counted[0] - len(passed) + 1}th {counted[1]}"
    return replace(errand.situation, clause=replace(errand.clause, target=place))


def _through_menu(errand: Errand) -> Decision | None:
    """ "Archive for bob" and "CSV from the Export menu": an item that is drawn only once its menu opens."""
    clause, screen = errand.clause, errand.screen
    if clause.verb is Verb.SELECT:
        placed = [(value, field) for field, value in clause.assignments if field]
    elif clause.record:
        placed = [(clause.target, clause.record)]
    else:
        placed = [(each.name, each.context) for each in references(clause.target) if each.context]
    for name, context in placed:
        if opened := errand.did(ENTER):
            shown = [now for each in opened[-1].change.shown if (now := screen.by_ref.get(each.ref))]
            controls = [each for each in shown if each.is_control]
            if (located := locate(name, screen, controls, errand.inputs, least=Fit.SYNONYM)).one:
                return use(located, errand.situation)
        elif menu := _menu_of(context, errand):
            own = {"#more", "#menu", "#action", "dropdown", "icon", "button"}
            if terms(name) <= own | ({"#settings"} & label_terms(menu)):
                return use(Located((menu,)), errand.situation)  # the menu itself was asked for
            return errand.press(menu, ENTER, thresholds.LIKELY)
    return None


def _menu_of(context: str, errand: Errand) -> Element | None:
    screen = errand.screen
    named = locate(context, screen, errand.pressable, errand.inputs, least=Fit.SYNONYM).one
    if named and (opens_menu(named) or "#menu" in terms(context)) and "expanded" not in named.states:
        return named
    cores = (context, *(parts["core"] for parts in readings(context, TOPIC, "surroundings")))
    found = next(filter(None, (find_records(core, screen, errand.inputs) for core in cores)), [])
    members = screen.members(found[0].row) if len(found) == 1 and found[0].row else []
    return next((each for each in members if each in errand.pressable and opens_menu(each)), None)
