"""The words of a sentence that its gist has passed over, and that could give it another meaning.

A remark may say anything. But the order itself, the phrase that holds the record's name, and whatever
else an "it" could stand for, must all be explained before anything is changed.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, pairwise, takewhile

from surefoot.deciders.rules.gist.deeds import is_statement
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.values import counts
from surefoot.deciders.rules.gist.whole import Gist
from surefoot.deciders.rules.gist.words import Word, pieces_of
from surefoot.language.meaning import terms
from surefoot.screens.labels import listed_terms, undoing

_SMALL = (
    "glue",
    "to",
    "stating",
    "then",
    "wish",
    "not",
    "mark",
    "pointing",
    "owning",
    "giving",
    "edit",
    "delete",
    "when",
)


def doubts_in(gist: Gist) -> list[Word]:
    spent = {word for each in (*gist.values, *gist.former) if not each.weak for word in each.words}
    # Chinese may say after a value what sort of thing it is.
    spent |= {
        word for each in gist.values for word in each.after[:1] if word.has("han") and not word.has("concept")
    }
    suspects = (*_of_orders(gist), *_around_record(gist), *_beside_values(gist), *_other_things(gist))
    words = [word for word in dict.fromkeys(suspects) if word in gist.free and word not in spent]
    words = [word for word in words if _has_weight(word, gist) and not _points_at_record(word, gist)]
    if gist.deed.intent == "create":  # "for our colleague", "in this project"
        return [word for word in words if not is_kind_word(word)]
    return [*words, *_other_people(gist)]


def is_explained(word: Word, known: frozenset[str]) -> bool:
    """`known` are the terms of the fields, values and controls that the run means to use."""
    meanings = word.terms.union(terms(undoing(word.text)), *map(terms, word.hints))
    return not meanings.isdisjoint(known) or any(
        len(term) > 5 and word.text.startswith(term.lstrip("#")[:6]) for term in known
    )


def _has_weight(word: Word, gist: Gist) -> bool:
    if word.has("when"):
        return not word.has("present")
    is_plain = word.terms <= terms(gist.kind) | listed_terms("any_kind") | listed_terms(
        "any_value"
    ) | listed_terms("whole")
    return not (word.is_listed or word.has("mark") or is_plain or word.start == gist.deed.cue.start)


def _points_at_record(word: Word, gist: Gist) -> bool:
    """ "That bill", in a word that no list has; or the "name" of "whose name is X"."""
    record = gist.record
    if record and word in record.before and word.terms <= listed_terms("naming"):
        return record.follows("to", "naming") or record.lead == word
    leads = (lead for lead, noun in pairwise(gist.words) if noun == word)
    return not word.has("concept") and any(lead.has("pointing") and not lead.has("owner") for lead in leads)


def _is_noun(word: Word) -> bool:
    return not (word.has(*_SMALL) or word.is_literal)


def _run(words: Iterable[Word]) -> list[Word]:
    """The words up to the next small one, past any article."""
    return list(takewhile(_is_noun, dropwhile(lambda word: word.has("article", "new"), words)))


def _of_orders(gist: Gist) -> Iterator[Word]:
    for piece in pieces_of(gist.words):
        is_main = piece[0].start <= gist.deed.cue.start <= piece[-1].start
        if is_main and not is_statement(piece):
            yield from _without_purpose(piece, gist)
        elif is_main:  # "X should be done by Friday"
            yield from (
                word
                for word in piece
                if word.start > gist.deed.cue.start and not word.text.endswith(("ed", "ing"))
            )


def _without_purpose(piece: Sequence[Word], gist: Gist) -> Sequence[Word]:
    """ "Pin it so it stays on top" has said all by "so". "Edit it so it says X" has not."""
    cue = gist.deed.cue
    ends = (at for at, word in enumerate(piece) if word.has("purpose") and word.start > cue.start)
    return piece[: next(ends, len(piece))] if cue.has("command", "delete", "moving") else piece


def _refers_to_thing(gist: Gist) -> bool:
    """Whether the order leaves it to an "it", or to no word at all, what it is about."""
    order = gist.deed.piece
    names_it = any(word.has("known", "person") or (gist.kind and word.text == gist.kind) for word in order)
    return not names_it and not any(word.has("pointing") for word in order)


def _around_record(gist: Gist) -> Iterator[Word]:
    """ "Ann's manager", "the Mug lid", "the large Mug" and "the comments of the post" are not the record."""
    record = gist.record
    if record is None:
        return
    after = [word for word in record.after if word.text != gist.kind or not gist.kind]
    if after and after[0].has("owning"):
        yield from _run(after[1:])
    elif after and not after[0].has("han") and not _may_be_verb(after):
        yield from list(takewhile(_is_noun, after))[:1]
    before = [word for word in reversed(record.before) if word.text != gist.kind or not gist.kind]
    adjectives = list(takewhile(_is_noun, before))
    if any(word.has("article") for word in before[len(adjectives) :][:1]):
        yield from adjectives
    is_in_order = gist.deed.piece[0].start <= record.start <= gist.deed.piece[-1].start
    if record.follows("whose") and (is_in_order or _refers_to_thing(gist)):
        heads = dropwhile(lambda word: word.has("article", "whose"), before)
        yield from (
            word
            for word in takewhile(_is_noun, heads)
            if word.terms != {"#copy"} and not word.text.endswith("ed")
        )


def _may_be_verb(words: Sequence[Word]) -> bool:
    return words[0].text.endswith(("ed", "s")) or any(
        word.has("onto", "article", "speaking") for word in words[1:2]
    )


def _nouns(piece: Sequence[Word]) -> Iterator[Word]:
    for at, (lead, _) in enumerate(pairwise(piece)):
        is_predicate = any(word.has("copula") for word in piece[max(0, at - 1) : at])
        if lead.has("article", "pointing") and not is_predicate:
            yield from _run(piece[at + 1 :])


def _beside_values(gist: Gist) -> Iterator[Word]:
    """In "Ann wants a meeting with Design" the value is the meeting's."""
    for value in filter(counts, gist.values):
        yield from _nouns(gist.piece_of(value.words[0]))


def _other_things(gist: Gist) -> Iterator[Word]:
    """In "Acme sent an invoice, delete it" it is the invoice that is to go."""
    if gist.record is None or any(map(counts, gist.values)):
        return
    is_taken_off = gist.deed.intent == "delete" and not any(
        word.text == gist.kind for word in gist.deed.piece
    )
    for piece in pieces_of(gist.words):
        if piece[0].start <= gist.deed.cue.start <= piece[-1].start:
            continue
        if _refers_to_thing(gist):
            yield from _nouns(piece)
        elif is_taken_off:  # "she is on the blacklist, take her off"
            places = (_run(piece[at + 1 :]) for at, word in enumerate(piece) if word.has("upon", "inside"))
            yield from (word for place in places for word in place)


def _other_people(gist: Gist) -> Iterator[Word]:
    """ "His account" is the record, and "his colleague" is another."""
    for at, (lead, word) in enumerate(pairwise(gist.free), 2):
        is_of_record = any(
            each.terms and each.terms <= listed_terms("whole") for each in gist.free[at : at + 1]
        )
        if (
            lead.has("owning", "owner")
            and word.terms
            and word.terms <= listed_terms("people")
            and not is_of_record
        ):
            yield word
