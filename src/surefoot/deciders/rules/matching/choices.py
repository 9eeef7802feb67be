"""The options of a form that a sentence names."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from surefoot.core.screen import Element
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.values import name_among
from surefoot.deciders.rules.gist.whole import Gist
from surefoot.deciders.rules.gist.words import Range, overlaps, place_of
from surefoot.deciders.rules.matching.mentions import Mention
from surefoot.language.meaning import terms
from surefoot.language.quoting import unquote
from surefoot.language.text import fold, same

_NEAR = 4  # words from a "not" to what it denies


class Option(NamedTuple):
    place: Range
    field: Element
    label: str


def options_in(gist: Gist, fields: Sequence[Element], columns: Mapping[str, str]) -> Iterator[Option]:
    """A dropdown that draws its options only when opened offers at least what its column has shown."""
    text, folded = gist.text, fold(gist.text)
    words = (word for word in gist.free if word.has("concept", "foreign") and word.terms)
    concepts = {word.terms: (word.start, word.end) for word in words}
    for field in fields:
        own = (field.name,) if field.role == "radio" else field.options
        seen = (
            value
            for value, header in columns.items()
            if field.role == "combobox" and same(header, field.name)
        )
        for label in own or seen:
            place = (place_of(label, text) if fold(label) in folded else None) or concepts.get(terms(label))
            if place and _may_be_option(place, gist):
                yield Option(place, field, label if own else unquote(text[slice(*place)]))


def _may_be_option(place: Range, gist: Gist) -> bool:
    """Not the record's name, a part of a longer name, what is denied or past, or a mere word."""
    words = [word for word in gist.words if overlaps(place, (word.start, word.end))]
    if not words or any(word not in gist.free for word in words):
        return False
    before = [word for word in gist.piece_of(words[0]) if word.end <= place[0] and not word.has("article")]
    is_edit = gist.deed.intent == "edit"
    if any(word.has("not") for word in before[-_NEAR:]) or (is_edit and before and before[-1].has("former")):
        return False
    value = next((each for each in gist.values if words[0] in each.words), None)
    if value and gist.deed.intent == "create" and value == name_among(gist):
        return False
    if value and (value.start, value.end) != place:
        rest = (word for word in value.words if word not in words)
        is_whole = (words[0].start, words[-1].end) == place
        return is_whole and all(word.has("concept") and not word.is_proper for word in rest)
    is_given = bool(before) and before[-1].has("to", "giving", "edit") and not words[0].has("glue", "new")
    is_plain = all(word.is_listed or is_kind_word(word) for word in words)
    return not is_plain or is_given or (is_edit and words[0].has("command", "done"))


def choose(
    options: Sequence[Option], mentions: Mapping[str, Mention], held: Mapping[str, str]
) -> tuple[list[Option], list[Range]]:
    """Those that leave no doubt, and the places of all that are thereby explained."""

    def strength(field: Element) -> float:
        return mentions[field.ref].strength if field.ref in mentions else 0.0

    chosen: list[Option] = []
    spent: list[Range] = []
    for option in sorted(options, key=lambda each: (each.place[0] - each.place[1], -strength(each.field))):
        place, field, label = option
        rivals = (each.field for each in options if each.place == place and each.field.name != field.name)
        if any(overlaps(place, each) for each in spent) or strength(field) in map(strength, rivals):
            continue
        others = {each.label for each in options if each.field == field and not overlaps(each.place, place)}
        others = set() if "multiple" in field.states else others - {label}
        is_old = same(held[field.ref], label)
        if is_old or all(same(held[field.ref], each) for each in others):
            spent.append(place)
            chosen += [] if is_old and others else [option]
    return chosen, spent
