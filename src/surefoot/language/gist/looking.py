"""The clause for a sentence that changes no data: to open, search, filter or sort."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.clause import Assignment, Clause
from surefoot.language.gist.orders import orders
from surefoot.language.gist.values import (
    field_words,
    record_phrase,
    value_of,
)
from surefoot.language.gist.whole import Gist
from surefoot.language.gist.words import Word, said
from surefoot.language.matching.labels import listed_terms
from surefoot.language.meaning import terms
from surefoot.language.quoting import quote, unquote


def look(gist: Gist, clause: Clause) -> Clause:
    content = [word for word in gist.words if not word.is_listed and not word.has("mark")]
    about = [
        word for word in content if unquote(word.text) != gist.kind and not word.terms <= listed_terms("page")
    ]
    strong = [each for each in gist.values if not each.weak and unquote(each.text) != gist.kind]
    clause_start = gist.deed.cue.start
    clause = replace(clause, target=gist.kind if terms(gist.kind) != {"#page"} else "")
    if clause.intent == "open":
        if gist.record and gist.kind and not gist.record.weak and terms(gist.kind) != {"#page"}:
            return replace(clause, target=record_phrase(gist))
        asked = next(order for order in orders(gist.words) if order[-1].start >= clause_start)
        order = [word for word in content if word.start > clause_start and word in asked] or content
        return replace(clause, target=said(order, gist.text))
    if clause.intent == "search":
        query = strong[0].text if len(strong) == 1 else said(about, gist.text) if len(about) == 1 else ""
        return replace(clause, assignments=(Assignment("", quote(unquote(query))),) if query else ())
    if clause.intent == "sort":
        return replace(clause, assignments=_ordering(gist, about))
    wanted = tuple(Assignment(field_words(each, gist), value_of(each)) for each in strong)
    asked = [
        word
        for word in gist.words
        if word.start > clause_start and not word.has("glue", "filter", "mark", "to")
    ]
    asked = [word for word in asked if word.text != gist.kind]
    loose = (Assignment("", said(asked, gist.text)),) if asked else ()
    return replace(clause, assignments=wanted or loose)


def _ordering(gist: Gist, about: list[Word]) -> tuple[Assignment, ...]:
    way = [word for word in gist.words if word.has("upward", "downward")]
    columns = [word for word in about if word not in way]
    return (Assignment(unquote(columns[-1].text), way[0].text if way else ""),) if columns else ()
