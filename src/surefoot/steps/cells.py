"""Going to a spreadsheet's cell by its address, through the Name Box."""

from __future__ import annotations

from surefoot.core.action import Action, Effect, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.purposes import PREPARE
from surefoot.core.step import Do, Target
from surefoot.screens.sheets import ADDRESS, cell_at, name_box
from surefoot.steps.finding import find


def way_to_cell(target: Target, do: Do, situation: Situation) -> Decision | None:
    """None if the target is no cell, or if the step can be done to it as it is listed."""
    screen, address = situation.screen, target.name.upper()
    is_plain = (
        target.by == "name" and target.kind in ("", "field") and (target.scope, target.nth) == (None, None)
    )
    if not (is_plain and ADDRESS.fullmatch(address) and (box := name_box(screen))):
        return None
    cell = cell_at(address, screen)
    if cell is None and any(each.is_control for each in find(target, do, screen)):
        return None  # a sheet's tab may be called "Q1"
    sent = [move for move in situation.moves if move.action.target and move.effect is not Effect.BLOCKED]
    verbs = [move.action.verb for move in sent if move.action.target and move.action.target.ref == box.ref]
    if cell and do is Do.CLICK and Verb.PRESS in verbs and "focused" in cell.states:
        return Decision(finished=True, reached=1.0, witness=cell)
    if cell and (cell.box or do is not Do.CLICK):
        return None
    if Verb.PRESS in verbs:
        return Decision(why=f"the sheet did not go to the cell {address}")
    if verbs and box.value == address:
        return Decision((Choice(Action(Verb.PRESS, box, key="Enter"), purpose=PREPARE),))
    return Decision((Choice(Action(Verb.TYPE, box, Text(address)), purpose=PREPARE),))
