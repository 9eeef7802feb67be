"""From an instruction to its clauses, and from the kind of clause to the rules that carry it out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from surefoot.core.action import Action, Move, Verb
from surefoot.core.decision import Decision, Part, Situation
from surefoot.core.purposes import EXPLORE, WAITING
from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.errand import Errand, Similarities, act, is_sure, stuck
from surefoot.deciders.rules.errands.apply import apply_verb
from surefoot.deciders.rules.errands.chores import chore
from surefoot.deciders.rules.errands.create import create, fill_form
from surefoot.deciders.rules.errands.edit import edit
from surefoot.deciders.rules.errands.explicit import carry_out
from surefoot.deciders.rules.errands.filtering import filter_list
from surefoot.deciders.rules.errands.look import open_place
from surefoot.deciders.rules.errands.membership import attach, detach
from surefoot.deciders.rules.errands.other import do
from surefoot.deciders.rules.errands.search import search
from surefoot.deciders.rules.errands.sign_in import pass_wall, sign_in
from surefoot.deciders.rules.errands.sorting import sort_list
from surefoot.deciders.rules.grasping import grasp, without_doubt
from surefoot.deciders.rules.instructions import is_stepwise, read_instructions
from surefoot.deciders.rules.literal import literal
from surefoot.deciders.rules.matching.records import find_records
from surefoot.deciders.rules.matching.regrouping import regroup
from surefoot.deciders.rules.parts import as_rules_see, clause_of, part_of
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.screens.forms import declines, password_to_sign_in, question_in, shows_captcha
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import record_row

_ERRANDS: dict[str | None, Callable[[Errand], Decision]] = {
    "sign_in": sign_in,
    "fill": fill_form,
    "create": create,
    "edit": edit,
    "delete": apply_verb,
    "attach": attach,
    "detach": detach,
    "search": search,
    "open": open_place,
    "filter": filter_list,
    "sort": sort_list,
    "do": do,
}
# Goals that are pursued on this side of a sign-in form.
_OUTSIDE = frozenset({"#sign_in", "#sign_up", "#sign_out", "#forgot"})


def divide(instructions: Sequence[str], inputs: Sequence[Input]) -> list[list[Part]]:
    return [[part_of(each, Screen(()), inputs) for each in some] for some in read_instructions(instructions)]


def refine(parts: Sequence[Part], situation: Situation, *, among_steps: bool) -> list[Part]:
    screen, inputs = situation.screen, situation.inputs
    known = {clause: part for part in parts if isinstance(clause := part.reading, Clause)}
    clauses = [each.reading for each in parts if isinstance(each.reading, Clause)]
    stepwise, later = among_steps or is_stepwise(situation.goal), len(situation.later) >= len(parts)
    first, *rest = regroup(clauses, screen, inputs, stepwise=stepwise, later=later)
    return [
        part_of(first, screen, inputs),
        *(known.get(each) or part_of(each, screen, inputs) for each in rest),
    ]


def decide(situation: Situation, similarities: Similarities) -> Decision:
    if (clause := clause_of(situation.part)) is None:
        return Decision(why="it is more than one step or goal", unread=True)
    errand = Errand(as_rules_see(situation, clause), similarities)
    plain = literal(errand.situation)
    decision = plain or _by_errand(errand)
    is_looking = clause.intent == "open" and bool(situation.moves) and not _only_lists(errand)
    is_unknown = clause.loose or (
        clause.intent == "do" and not terms(clause.verb_words) & listed_terms("acts")
    )
    return replace(
        decision,
        operated=decision.finished and (clause.verb is not None or plain is not None),
        until_criterion=is_looking and password_to_sign_in(situation.screen) is None,
        unread=is_unknown and not decision.finished and not is_sure(decision),
    )


def ends_with(move: Move, situation: Situation, after: Screen) -> bool:
    clause, shown = clause_of(situation.part), move.change.shown
    if clause is None:
        return True
    if clause.intent == "open":
        return not password_to_sign_in(after) or mentions(clause.text, "labels", "sign_in")
    asks_for_more = clause.intent in ("create", "delete") and any(each.takes_text for each in shown)
    is_command = clause.intent == "delete" or terms(clause.verb_words) & listed_terms("acts")
    may_back_out = is_command and any(
        each.group("dialog") and each.is_control and declines(each) for each in shown
    )
    return not (asks_for_more or may_back_out or question_in(shown))


def _only_lists(errand: Errand) -> bool:
    """A list that we passed on the way may show the words of the record that is to be opened."""
    screen, is_passing = errand.screen, errand.situation.moves[-1].purpose == EXPLORE
    found = find_records(errand.clause.target, screen, errand.inputs) if is_passing else []
    return any(record_row(each.anchor, screen) for each in found)


def _by_errand(errand: Errand) -> Decision:
    if particular := chore(errand):
        return particular
    grasped = grasp(errand)
    if grasped is None:
        return stuck("the names on this screen leave its meaning in doubt")
    errand = errand.recast(grasped.clause)
    return without_doubt(_pursue(errand), errand, grasped.doubts)


def _pursue(errand: Errand) -> Decision:
    clause, screen = errand.clause, errand.screen
    if clause.verb is not None:
        return carry_out(errand)
    if errand.is_on_its_way():
        return act(Action(Verb.WAIT, seconds=2.0), WAITING)
    outside = clause.intent == "fill" or not _OUTSIDE.isdisjoint(terms(clause.text))
    if not outside and clause.intent != "sign_in" and (signing := pass_wall(errand)):
        return signing
    decision = _ERRANDS[clause.intent](errand)
    if decision.finished or is_sure(decision):
        return decision
    walled = shows_captcha(screen) or (not outside and password_to_sign_in(screen) is not None)
    return replace(decision, sign_in=decision.sign_in or walled)
