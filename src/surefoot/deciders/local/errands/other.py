"""A goal whose verb the reader does not know: the labels on the screen must explain it."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.clause import Assignment, Clause
from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, ENTER, FILL, OPERATE
from surefoot.deciders.local.errand import Errand, is_sure
from surefoot.deciders.local.errands.apply import apply_verb
from surefoot.deciders.local.errands.edit import edit, edit_values
from surefoot.deciders.local.finding import is_current
from surefoot.language.matching.labels import listed_terms
from surefoot.language.matching.records import find_records
from surefoot.language.meaning import terms
from surefoot.language.quoting import quotations
from surefoot.language.text import contains


def do(errand: Errand) -> Decision:
    """Any other verb: a command of that name, or else a status that the record can be given."""
    errand = errand.recast(_around_record(errand))
    clause = errand.clause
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
    decision = apply_verb(errand)
    if may_be_status and not (decision.finished or is_sure(decision)) and not errand.did(COMMIT):
        if any(each.row for each in find_records(clause.record, errand.screen, errand.inputs)) or errand.did(
            FILL, ENTER
        ):
            return edit(errand.recast(as_status))
    return decision


def _around_record(errand: Errand) -> Clause:
    """In a sentence of unknown build, a listed record's name stands out, and the rest is the verb."""
    clause = errand.clause
    if (
        clause.assignments
        or quotations(clause.text)
        or find_records(clause.record, errand.screen, errand.inputs)
    ):
        return clause
    entered = [name for move in errand.moves for name in move.context.split(" | ")]
    listed = [
        each.name
        for each in errand.screen.elements
        if len(each.name) > 1
        and each.name in clause.text
        and errand.is_listed(each)
        and each.role != "button"
    ]
    name = max(
        (each for each in (*listed, *entered) if len(each) > 1 and each in clause.text), key=len, default=""
    )
    before, _, after = clause.text.partition(name) if name else ("", "", "")
    verb = " ".join(word for word in (*before.split(), *after.split()) if terms(word) - listed_terms("kind"))
    if not verb or not contains(clause.text, name) or len(terms(verb) - listed_terms("kind")) > 2:
        return clause
    return replace(clause, text=f'{verb} "{name}"', verb_words=verb, record=f'"{name}"')
