"""The orders in a sentence: where one request ends, and whether each was understood."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from surefoot.deciders.rules.gist.deeds import deed_of, is_statement
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.whole import Gist
from surefoot.deciders.rules.gist.words import Word, pieces_of, words_of

LOOKING = ("search", "filter", "sort", "open")


def orders(words: Sequence[Word]) -> list[list[Word]]:
    """The pieces, also cut at an "and" or a "then" before a verb."""
    orders: list[list[Word]] = []
    for piece in pieces_of(words):
        orders.append([])
        for at, word in enumerate(piece):
            joins = word.has("then") and orders[-1]
            if joins and any(_may_be_verb(each, piece[at + 2 :]) for each in piece[at + 1 : at + 2]):
                orders.append([])
            orders[-1].append(word)
    return orders


def _may_be_verb(word: Word, following: Sequence[Word]) -> bool:
    if word.is_literal or word.is_proper or word.has("glue"):
        return False
    takes_object = any(
        each.has("article", "pointing", "glue") and not each.has("to") for each in following[:1]
    )
    return deed_of([word, *following[:3]]) is not None if word.is_listed else takes_object


def requests(text: str) -> Iterator[str]:
    """A new request begins where a change gives way to a look, or one deed to another of its own."""
    words = words_of(text)
    start, last = 0, None
    for order in orders(words):
        deed = deed_of(order)
        if deed is None or is_statement(order):
            continue
        if deed.intent == "edit" and not _is_switch(deed.cue):  # it may only say how: "update it"
            last = last or ("edit" if any(word.is_literal or word.is_proper for word in order) else None)
            continue
        alike = last in (None, "open", deed.intent) or (last in LOOKING and deed.intent in LOOKING)
        if not alike and deed.intent != "open":
            yield text[start : order[0].start].strip(" ,，;；")
            start = order[0].start
        last = deed.intent
    yield text[start:]


def _is_switch(word: Word) -> bool:
    return word.has("done", "on", "off")


def has_unread_order(gist: Gist) -> bool:
    """ "And notify her manager" must not be dropped in silence."""
    named = {word for each in (gist.record, *gist.values) if each for word in each.words if not each.weak}
    for order in orders(gist.words):
        first = next((word for word in order if not word.has("glue", "then")), None)
        if first is None or first in named or first.is_literal or is_statement(order):
            continue
        if is_kind_word(first) and first == order[-1]:  # "Omar, one of our authors, has moved"
            continue
        is_main = any(word.start == gist.deed.cue.start for word in order)
        names_field = bool(named.intersection(order)) and not _may_be_verb(
            first, order[order.index(first) + 1 :]
        )
        if (
            first.has("command")
            and not is_main
            and not (first.has("sending") and gist.deed.cue.has("sending"))
        ):
            return True
        if not (is_main or first.is_listed or names_field or first.has("han") or gist.deed.intent in LOOKING):
            return True
    return False


def switching_in(text: str) -> list[Word]:
    """The last order, if it follows a remark and is no more than "turn it off"."""
    *remarks, order = pieces_of(words_of(text)) or [[]]
    is_bare = all(word.has("glue", "flip", "on", "off", "then") for word in order)
    has_verb = any(word.has("flip", "off") and not word.has("glue") for word in order)
    return (
        order
        if remarks and is_bare and has_verb and any(word.has("pronoun", "pointing") for word in order)
        else []
    )
