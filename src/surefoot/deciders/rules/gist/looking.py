"""The clause for a sentence that changes no data: to open, search, filter or sort."""

from __future__ import annotations

from dataclasses import replace
from itertools import dropwhile

from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.gist.deeds import is_statement
from surefoot.deciders.rules.gist.literals import Literal, is_kind_word
from surefoot.deciders.rules.gist.orders import orders
from surefoot.deciders.rules.gist.values import (
    field_words,
    record_phrase,
    value_of,
)
from surefoot.deciders.rules.gist.whole import Gist
from surefoot.deciders.rules.gist.words import Word, pieces_of, said
from surefoot.language.meaning import terms
from surefoot.language.quoting import quote, unquote
from surefoot.screens.labels import listed_terms


def look(gist: Gist, clause: Clause) -> Clause:
    """With no target and no assignments where a word of the order would be left out."""
    cue = gist.deed.cue
    asked = next(order for order in orders(gist.words) if order[-1].start >= cue.start)
    content = [word for word in gist.words if word.has("again") or not (word.is_listed or word.has("mark"))]
    content = [word for word in content if word.start != cue.start]
    kind = gist.kind if terms(gist.kind) != {"#page"} else ""
    if clause.intent == "open":
        if (
            sum(
                not is_statement(order) and any(word in content for word in order)
                for order in orders(gist.words)
            )
            > 1
        ):
            return clause
        if name := _name_added(gist):
            kinds = (word.text for word in reversed(asked) if is_kind_word(word) and not _is_of_pages(word))
            return replace(clause, target=f"{next(kinds, '')} {quote(name)}".strip())
        return replace(clause, target=_place(gist, [word for word in content if word in asked] or content))
    about = [word for word in content if not kind or unquote(word.text) != kind]
    if clause.intent == "sort":
        given = _ordering(gist, about)
    elif clause.intent == "search":
        given = _query(gist, about)
    else:
        given = _conditions(gist, [word for word in about if word in asked], kind)
    return replace(clause, target=kind, assignments=given)


def _name_added(gist: Gist) -> str:
    """In "open one author's page, she is Ann Lee" the remark says which."""
    *_, remark = pieces_of(gist.words)
    name = list(dropwhile(lambda word: word.has("stating"), remark))
    is_name = bool(name) and all(word.is_proper or word.has("quoted") for word in name)
    return unquote(said(name, gist.text)) if is_name and any(word.has("copula") for word in remark) else ""


def _is_of_pages(word: Word) -> bool:
    return word.terms <= listed_terms("page") | listed_terms("any_kind")


def _place(gist: Gist, content: list[Word]) -> str:
    record = gist.record
    if record and not record.weak and terms(gist.kind) - {"#page"}:
        others = (word for word in content if word not in record.words and word.text != gist.kind)
        if all(_is_of_pages(word) or word.terms <= {"#name", "#title", "#edit"} for word in others):
            return record_phrase(gist)
    return said(content, gist.text)


def _names(gist: Gist) -> list[Literal]:
    return [each for each in gist.values if not each.weak and unquote(each.text) != gist.kind]


def _query(gist: Gist, about: list[Word]) -> tuple[Assignment, ...]:
    texts = [each.text for each in _names(gist)] or [word.text for word in about if not _is_of_pages(word)]
    return (Assignment("", quote(unquote(texts[0]))),) if len(texts) == 1 else ()


def _conditions(gist: Gist, about: list[Word], kind: str) -> tuple[Assignment, ...]:
    asked = [word for word in gist.words if word.start > gist.deed.cue.start and word.text != kind]
    asked = [word for word in asked if not word.has("glue", "filter", "mark", "to")]
    names = _names(gist)
    if not names:
        return (Assignment("", said(asked, gist.text)),) if asked else ()
    spent = {word for each in names for word in each.words}
    labels = " ".join(field_words(each, gist) for each in names)
    is_all_said = all(word in spent or word.has("concept") or word.text in labels for word in about)
    if not is_all_said or any(word.has("not") for word in gist.words):
        return ()
    return tuple(Assignment(field_words(each, gist), value_of(each)) for each in names)


def _ordering(gist: Gist, about: list[Word]) -> tuple[Assignment, ...]:
    way = next((word.text for word in gist.words if word.has("upward", "downward")), "")
    columns = [
        word for word in about if word.text != way and not word.terms <= {"#column", "#table", "#order"}
    ]
    columns = [word for word in columns if word.start > gist.deed.cue.start] or columns
    return (Assignment(unquote(said(columns, gist.text)), way),) if columns else ()
