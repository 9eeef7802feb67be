"""From a sentence's gist to clauses."""

from __future__ import annotations

from dataclasses import replace

from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.clauses import NAME_FIELD
from surefoot.deciders.rules.gist.deleting import beyond_deleting
from surefoot.deciders.rules.gist.looking import look
from surefoot.deciders.rules.gist.orders import LOOKING, has_unread_order, requests
from surefoot.deciders.rules.gist.values import (
    counts,
    is_label,
    name_among,
    record_phrase,
    state_of,
    unplaced,
    value_of,
)
from surefoot.deciders.rules.gist.whole import Gist, read_gist
from surefoot.deciders.rules.gist.words import said


def read_by_gist(text: str, subject: str) -> list[Clause] | None:
    """None unless every order in the text is understood. `subject` is the record last spoken of."""
    clauses: list[Clause] = []
    for request in requests(text):
        gist = read_gist(request)
        if gist is None or has_unread_order(gist):
            return None
        found = _several(gist) or [clause_of(gist)]
        refers_back = any(word.has("pointing", "pronoun") for word in gist.words)
        if refers_back and not found[0].record and found[0].intent in ("edit", "delete", "do"):
            found = [replace(found[0], record=subject)]
        if found[0].intent in ("edit", "do") and not (found[0].record or gist.values):
            return None  # nothing in it is a name or a value
        clauses += found
        subject = found[-1].record or subject
    return clauses if all(map(is_whole, clauses)) else None


def is_whole(clause: Clause) -> bool:
    if clause.intent == "delete":
        return bool(clause.record) and (clause.loose or not clause.assignments)
    if clause.intent == "open":
        return bool(clause.target)
    return (
        bool(clause.assignments) if clause.intent in ("edit", "detach", "search", "filter", "sort") else True
    )


def _several(gist: Gist) -> list[Clause]:
    """ "Add A and B" makes two records. Whether "delete A and B" names two is for a screen to tell."""
    names = [each for each in (gist.record, *gist.values) if each and not each.weak]
    names.sort(key=lambda each: each.start)
    joined = any(each.follows("and") for each in names[1:])
    if len(names) < 2 or not all(each.follows("and") or not each.before for each in names[1:]):
        return []
    if gist.deed.intent == "create" and (joined or gist.kind.endswith("s")):
        singles = (clause_of(replace(gist, values=(each,))) for each in names)
        return [
            replace(each, text=f"{each.verb_words} {each.assignments[0].value}", loose=False)
            for each in singles
            if each.assignments
        ]
    if not joined or not (gist.deed.intent == "delete" or state_of(gist)):
        return []
    whole = names[0]._replace(
        words=tuple(word for word in gist.words if names[0].start <= word.start < names[-1].end)
    )
    clause = clause_of(replace(gist, record=whole, values=()))
    return [replace(clause, record=said(whole.words, gist.text), loose=False)]


def clause_of(gist: Gist) -> Clause:
    """As far as the words alone can tell."""
    intent, cue = gist.deed.intent, gist.deed.cue
    clause = Clause(gist.text, intent=intent, verb_words=gist.text[cue.start : cue.end])
    if intent in LOOKING:
        return look(gist, clause)
    values = tuple(unplaced(each, gist) for each in gist.values if counts(each) and not is_label(each))
    if intent == "create":
        name = name_among(gist)
        others = tuple(each for each in values if not name or each.value != name.text)
        first = (Assignment(NAME_FIELD, value_of(name)),) if name else ()
        return replace(clause, target=gist.kind, assignments=(*first, *others), loose=True)
    if intent == "delete":
        values = beyond_deleting(gist)
    elif intent == "edit" and not values and (state := state_of(gist)):
        values = (Assignment("", state),)
    return replace(clause, record=record_phrase(gist), assignments=values, loose=True)
