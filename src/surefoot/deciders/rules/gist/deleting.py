"""Whether a sentence deletes its record, or only something of it."""

from __future__ import annotations

from itertools import pairwise

from surefoot.deciders.rules.clause import Assignment
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.whole import Gist
from surefoot.deciders.rules.gist.words import Word
from surefoot.language.meaning import terms
from surefoot.screens.labels import listed_terms

_GROUPS = frozenset({"#group", "#team", "#role", "#project", "#category", "#department", "#course"})
_IDLE = (
    "glue",
    "delete",
    "take",
    "away",
    "wish",
    "pointing",
    "owning",
    "stating",
    "naming",
    "mark",
    "then",
    "when",
)


def beyond_deleting(gist: Gist) -> tuple[Assignment, ...]:
    """Whatever else the sentence says of what is to go. "Remove Ann's phone" must not delete Ann."""
    order = [word for word in gist.free if any(word.start == each.start for each in gist.deed.piece)]
    words = [
        word
        for word in order
        if not (word.has(*_IDLE) or is_kind_word(word) or _is_own_noun(word, order, gist))
    ]
    words += [*_other_kinds(order, gist), *_parts_spoken_of(order, gist)]
    others = (each for each in gist.values if not each.weak and not each.follows("not"))
    names = (
        each.text
        for each in others
        if not (each.words[0].has("han") and each.precedes("stating") and each.before)
    )
    if gist.record and (
        gist.record.follows("to") or (gist.record.lead and gist.record.lead.terms == {"#name"})
    ):  # "whose name is X"
        words = [word for word in words if not word.terms <= {"#name", "#title", "#username"}]
    return tuple(Assignment("", text) for text in (*(word.text for word in words), *names))


def _is_own_noun(word: Word, order: list[Word], gist: Gist) -> bool:
    """In "delete that bill" a noun that no list has is the user's word for the record."""
    is_pointed_at = any(lead.has("pointing") and noun == word for lead, noun in pairwise(order))
    is_unknown = not word.has("concept") and not word.hints
    return is_pointed_at and is_unknown and not (gist.record and gist.record.precedes("owning"))


def _other_kinds(order: list[Word], gist: Gist) -> list[Word]:
    """Taking Ann out of a team leaves Ann, and so does removing her comment."""
    beside = (gist.record.lead, *gist.record.after[:2]) if gist.record else ()

    def is_left(word: Word) -> bool:
        leaves = any(each.has("away", "former") for each in order[: order.index(word)])
        return leaves and word.terms <= _GROUPS and word not in beside and not word.text.endswith("s")

    kinds = (word for word in order if is_kind_word(word) and word.terms != {"#page"})
    return [word for word in kinds if word.terms != terms(gist.kind) or is_left(word)]


def _parts_spoken_of(order: list[Word], gist: Gist) -> list[Word]:
    """In "Ann's phone is wrong, delete it" it is the phone that is to go."""
    record = gist.record
    if (
        record is None
        or any(word.has("person") for word in order)
        or gist.deed.piece[0].start <= record.start <= gist.deed.piece[-1].start
    ):
        return []
    remarks = [word for word in gist.free if word not in order and word.terms != terms(gist.kind)]
    owned = [word for word in record.after[1:2] if record.precedes("owning") and word in remarks]
    return owned or [word for word in remarks if word.terms and word.terms <= listed_terms("part")]
