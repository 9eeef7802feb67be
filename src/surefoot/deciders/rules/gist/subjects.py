"""Which of a sentence's names is the record's, and of what kind that is."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from surefoot.deciders.rules.gist.deeds import ATTRIBUTES, Deed
from surefoot.deciders.rules.gist.literals import Literal, is_kind_word
from surefoot.deciders.rules.gist.words import TOPIC, Range, Word
from surefoot.language.lexicon import word_lists

# What a record belongs to. In a change, these are its fields.
_BELONGINGS = frozenset(
    {"#author", "#company", "#page", "#department", "#team", "#group", "#supplier", "#brand"}
)


def holder_among(literals: list[Literal], deed: Deed, titles: frozenset[Range]) -> Literal | None:
    """The listed record that something is put on or taken off: "take Ben off the cinema bill"."""
    ways = {"create": ("onto",), "delete": ("former", "away")}.get(deed.intent, ())
    for first, holder in pairwise(each for each in literals if each.start > deed.cue.start):
        if (
            holder.follows(*ways)
            and (holder.start, holder.end) in titles
            and first.before == holder.before[: len(first.before)]
        ):
            return holder
    return None


def record_among(literals: list[Literal], deed: Deed, titles: frozenset[Range]) -> Literal | None:
    """The name that stands most like a record's, if any does."""
    scores = {
        each: _score(each, literals, deed) + 2 * ((each.start, each.end) in titles) for each in literals
    }
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None:
        return None
    if best.weak and best.words[0].has("han") and any(word.has("pointing") for word in best.before):
        return None  # what is said of "this one"
    is_plain_word = best.weak and not best.words[0].has("capital", "han", "foreign")
    return best if scores[best] > (-1 if is_plain_word else -2.5) else None


def _score(literal: Literal, literals: list[Literal], deed: Deed) -> float:
    lead = literal.lead
    if any(word.terms == {"field"} or word.has("widget") for word in literal.after[:1]):
        return -9.0  # a label
    has_kind = lead is not None and (is_kind_word(lead) or _is_kind_called(literal))
    if has_kind and any(word.has("onto") and not word.has("whose") for word in literal.before[-2:-1]):
        return -5.0  # "to milestone Summer"
    if literal.shape in ("email", "url", "number") and not has_kind and literal.text[0] != "#":
        return 0.0 if deed.intent == "delete" and literal.shape == "email" else -9.0
    is_doer = literal.follows("by") and deed.intent == "edit"  # "written by Ann"
    is_owner = literal.follows("whose") and not is_doer
    names = sum(each.shape != "quoted" and not each.weak for each in literals)
    is_recipient = literal.follows("sending") and not literal.precedes("owning") and names > 1
    is_given = literal.follows("giving", "serving", "naming") or (
        literal.follows("to") and not is_owner and not literal.precedes("owning")
    )
    signs = (
        (3, has_kind or literal.precedes("owning") or bool(_kind_after(literal))),
        (3, literal.described),
        (2, is_owner),
        (2, deed.intent == "delete" and lead is not None and lead.start == deed.cue.start),
        (-2, literal.weak),
        (-2, literal.precedes("serving") and len(literals) > 1),
        (-4, literal.shape == "quoted" and deed.cue.has("sending") and not has_kind),
        (-5, (is_given or is_recipient) and deed.intent in ("edit", "do") and not has_kind),
    )
    return sum(weight for weight, holds in signs if holds) - literal.start / 1000


def _is_kind_called(literal: Literal) -> bool:
    """ "The post titled X", and "the post currently titled X"."""
    before = [word for word in literal.before[:-1] if not word.has("former")]
    return literal.follows("naming") and bool(before) and is_kind_word(before[-1])


def _kind_after(literal: Literal) -> str:
    after = [word for word in literal.after[:2] if not word.has("owning", "pointing")]
    is_field = literal.precedes("owning") and any(
        word.has("to", "edit", "wish") for word in literal.after[2:3]
    )
    is_field |= any(
        word.has("mark") and word.has("wish") for word in literal.after[1:2]
    )  # "Ann team -> Blue"
    return after[0].text if after and is_kind_word(after[0]) and not is_field else ""


def kind_among(words: Sequence[Word], record: Literal | None, values: Sequence[Literal], deed: Deed) -> str:
    """The kind beside the record's name, or else one that stands beside no value."""
    if record and record.lead and is_kind_word(record.lead) and record.lead.start != deed.cue.start:
        return record.lead.text
    if record and (after := _kind_after(record)):
        return after
    beside = {word for each in values for word in (*each.words, *each.after[:1]) if deed.intent != "create"}
    inside = {word for each in (*values, record) if each and not each.weak for word in each.words}
    kinds = [word for word in words if is_kind_word(word) and word not in beside | inside]
    if deed.intent == "edit":
        kinds = [word for word in kinds if not word.terms <= ATTRIBUTES | _BELONGINGS]
    ordered = [word for word in kinds if deed.piece[0].start <= word.start <= deed.piece[-1].start]
    ordered.sort(key=lambda word: word.start < deed.cue.start)
    if deed.intent != "create":  # "we don't deal with them" speaks of no deal
        nouns = {word for lead, word in pairwise(words) if lead.has("glue", "pointing") or word.has("han")}
        kinds = [word for word in kinds if word in nouns and (record is None or word.start < record.start)]
    is_person = deed.intent == "create" and any(word.has("person") for word in deed.piece)
    kinds = [word for word in (*ordered, *kinds) if not (is_person and word.terms <= _BELONGINGS)]
    return next((word.text for word in kinds), word_lists(TOPIC)["someone"][0] if is_person else "")
