"""A goal whose verb the reader does not know: the labels on the screen must explain it."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, ENTER, FILL, LOOKING, OPERATE
from surefoot.deciders.rules.changing import edit_values, set_preference
from surefoot.deciders.rules.clause import Assignment
from surefoot.deciders.rules.errand import Errand, is_sure, stuck
from surefoot.deciders.rules.errands.apply import apply_verb
from surefoot.deciders.rules.errands.edit import edit
from surefoot.deciders.rules.finding import is_current
from surefoot.deciders.rules.gist.deeds import is_statement
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.preferences import preference_in
from surefoot.deciders.rules.matching.records import find_records
from surefoot.language.meaning import terms


def do(errand: Errand) -> Decision:
    """Any other verb: a command of that name, or else a status that the record can be given."""
    clause = errand.clause
    words = words_of(clause.text)
    if not clause.loose and words and words[0].has("article", "speaker") and is_statement(words):
        return _as_preference(errand) or stuck("it tells how things are, and not what to do")
    as_status = replace(clause, intent="edit", assignments=(Assignment("", clause.verb_words),))
    may_be_status = bool(clause.record and not clause.assignments) and not errand.did(OPERATE)
    at_record = errand.did(ENTER) or is_current(errand, clause.record)
    if may_be_status and at_record and (decision := edit_values(errand.recast(as_status))):
        return decision
    has_button = any("#reply" in terms(each.name) and each.in_sight for each in errand.pressable)
    if terms(clause.verb_words) == {"#reply"} and at_record and not has_button and not errand.did(OPERATE):
        comment = tuple(each._replace(field="comment") for each in clause.assignments)
        if decision := edit_values(errand.recast(replace(clause, intent="edit", assignments=comment))):
            return decision
    if errand.did(FILL) and not errand.did(OPERATE, ENTER) and (decision := _as_preference(errand)):
        return decision
    decision = apply_verb(errand)
    has_command = decision.finished or (is_sure(decision) and decision.choices[0].purpose not in LOOKING)
    if not (has_command or errand.did(OPERATE, ENTER)) and (preferred := _as_preference(errand)):
        return preferred
    if may_be_status and not (decision.finished or is_sure(decision)) and not errand.did(COMMIT):
        if any(each.row for each in find_records(clause.record, errand.screen, errand.inputs)) or errand.did(
            FILL, ENTER
        ):
            return edit(errand.recast(as_status))
    return decision


def _as_preference(errand: Errand) -> Decision | None:
    """ "Hide the sidebar" may be a box to untick."""
    last = errand.did(FILL)[-1].action.target if errand.did(FILL) else None
    if last and preference_in(errand.clause.text, [last], errand.screen, errand.inputs) is None:
        return None
    return set_preference(errand.recast(replace(errand.clause, intent="edit", record="")))
