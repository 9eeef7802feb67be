"""Which field each of a sentence's values is for, by the labels, options and contents of one form."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.rules.clause import Assignment
from surefoot.deciders.rules.clauses import NAME_FIELD
from surefoot.deciders.rules.gist.deeds import is_statement
from surefoot.deciders.rules.gist.literals import Literal, is_kind_word
from surefoot.deciders.rules.gist.values import counts, field_words, name_among, state_of, unplaced, value_of
from surefoot.deciders.rules.gist.whole import Gist
from surefoot.deciders.rules.gist.words import Word, overlaps, words_of
from surefoot.deciders.rules.matching.choices import choose, options_in
from surefoot.deciders.rules.matching.mentions import Mention, mentions_in
from surefoot.deciders.rules.matching.shapes import shape_held, shape_of, shapes_agree
from surefoot.deciders.rules.matching.slots import naming_field
from surefoot.language.meaning import terms
from surefoot.language.quoting import quote, unquote
from surefoot.language.text import fold, same
from surefoot.screens.forms import holds_list, label_terms
from surefoot.screens.labels import listed_terms, undoing


class Placing:
    """`first_values` are by ref, of the fields that the run has changed; `columns` give a value's header."""

    def __init__(
        self,
        gist: Gist,
        fields: Sequence[Element],
        first_values: Mapping[str, str | None],
        columns: Mapping[str, str],
    ) -> None:
        held = {each.ref: first_values.get(each.ref, each.value) or "" for each in fields}
        self._gist, self._fields, self._columns = gist, fields, columns
        self._name = name_among(gist) if gist.deed.intent == "create" else None
        self._mentions = mentions_in(gist, fields, held)
        self._chosen, self._spent = choose(list(options_in(gist, fields, columns)), self._mentions, held)

    def assignments(self) -> tuple[Assignment, ...]:
        """A value that no field takes is kept, with the user's word for its field."""
        gist = self._gist
        labels = {word for each in self._mentions.values() for word in each.words if each.strength >= 1}
        values = [
            each for each in gist.values if (counts(each) or each == self._name) and not self._is_spent(each)
        ]
        typed, left = self._typed(
            [each for each in values if each.follows("giving") or not labels.issuperset(each.words)]
        )
        given = [
            Assignment(quote(field.name) if field.name and field.role != "radio" else "", quote(label))
            for _, field, label in self._chosen
        ]
        given += typed
        given += list(self._toggles(in_remarks=not given))
        if given:
            left = [
                each for each in left if not each.weak or each.follows("giving") or field_words(each, gist)
            ]
            left = [each for each in left if not (each.weak and each.precedes("serving"))]  # "be stored as"
        given += [unplaced(each, gist) for each in left]
        state = state_of(gist) if not given and gist.deed.intent == "edit" else ""
        return (Assignment("", state),) if state else tuple(given)

    def _is_spent(self, words: Literal | Word) -> bool:
        return any(overlaps(place, (words.start, words.end)) for place in self._spent)

    def _typed(self, values: list[Literal]) -> tuple[list[Assignment], list[Literal]]:
        """The best pairs first. A value that two fields fit alike goes into neither."""
        taken = {each.field for each in self._chosen}
        fields = [each for each in self._fields if each.role not in TOGGLE_ROLES and each not in taken]
        fields = [each for each in fields if each.name or each == naming_field(self._fields)]
        fits = {(value, field): self._fit(value, field, fields) for value in values for field in fields}
        given, left = [], list(values)
        for (value, field), fit in sorted(fits.items(), key=lambda pair: -pair[1]):
            is_tied = any(fits[value, rival] == fit and rival.name != field.name for rival in fields)
            if fit > 0 and value in left and field in fields and not is_tied:
                is_for_name = field == naming_field(self._fields)
                given.append(Assignment(NAME_FIELD if is_for_name else quote(field.name), value_of(value)))
                left.remove(value)
                fields.remove(field)
        return given, left

    def _fit(self, value: Literal, field: Element, fields: Sequence[Element]) -> float:
        """Above 0 if the value may go there. A word for its field that this label lacks rules that out."""
        if value.shape == "name" and terms(value.text) == label_terms(field) != set():
            return 0.0  # it is the field's name
        mention = self._mentions.get(field.ref)
        own = {fold(word.text) for word in (*mention.words, *mention.hints)} if mention else set()
        named_as = self._words_for_field(value, field)
        if any(fold(word.text) not in own and not _is_vague(word) for word in named_as):
            return 0.0
        if mention:
            is_beside = bool(named_as) and all(fold(word.text) in own for word in named_as)
            return self._fit_to_mention(value, field, mention, is_beside=is_beside)
        shape, held = shape_of(unquote(value.text)), shape_held(field)
        header = self._columns.get(fold(unquote(value.text)))
        if header and same(header, field.name) and not shape and value != self._name:
            return 0.6  # other records have it there
        if shape:
            has_rival = any(each.ref in self._mentions and shape_held(each) == held for each in fields)
            if shapes_agree(shape, held) and not has_rival:
                return 0.5
        if value == self._name or (not shape and self._is_renaming(value)):
            is_in_use = value == self._name or bool(field.value)
            return 0.4 * (field == naming_field(self._fields) and is_in_use)
        if shape or not value.follows("to", "inside"):
            return 0.0
        if value.follows("inside") and label_terms(field) & {"#city", "#location"}:
            return 0.45
        is_unread_list = field.role == "combobox" and not field.options and bool(field.value)
        is_unread_list &= not holds_list(field)
        return 0.3 * (is_unread_list and not value.weak)  # its options will tell

    def _fit_to_mention(self, value: Literal, field: Element, mention: Mention, *, is_beside: bool) -> float:
        shape, held = shape_of(unquote(value.text)), shape_held(field)
        agrees = shapes_agree(shape, held)
        clashes = bool(held or shape) and (mention.strength < 1 or shape in ("", "email", "url"))
        is_misplaced_name = value == self._name and field != naming_field(self._fields)
        if not is_beside and ((clashes and not agrees) or is_misplaced_name):
            return 0.0
        distance = min(abs(word.start - value.start) for word in mention.words)
        return 1 + mention.strength + 2 * is_beside + agrees - distance / 1000

    def _words_for_field(self, value: Literal, field: Element) -> list[Word]:
        """Those beside the value, but for another choice's own: "prio critical: Crash"."""
        mentions = filter(None, (self._mentions.get(each.field.ref) for each in self._chosen))
        others = (
            *filter(self._is_spent, self._gist.words),
            *(word for each in mentions for word in each.words),
        )
        spoken_for = {fold(word.text) for word in others}
        words = (
            word for word in words_of(field_words(value, self._gist)) if fold(word.text) not in spoken_for
        )
        return [word for word in words if not is_kind_word(word) or word.terms & label_terms(field)]

    def _is_renaming(self, value: Literal) -> bool:
        """ "X should say Y", and "change X to Y" where both are names of a kind."""
        gist, record = self._gist, self._gist.record
        if gist.deed.intent != "edit":
            return False
        if any(word.has("naming") for word in gist.free if not word.is_literal):
            return bool(record or not gist.kind)
        alike = record is not None and (
            value.shape == "quoted" or bool(terms(record.text) & terms(value.text))
        )
        return alike and value.follows("giving", "to") and not (self._mentions or gist.deed.cue.has("moving"))

    def _toggles(self, *, in_remarks: bool) -> Iterator[Assignment]:
        gist = self._gist
        for field in (each for each in self._fields if each.role in ("checkbox", "switch") and each.name):
            mention = self._mentions.get(field.ref)
            if not mention or any(map(self._is_spent, mention.words)):
                continue
            if mention.strength < 1 and all(map(is_kind_word, mention.words)):
                continue
            # In "it went live too early, unpublish it" the order has the last word.
            ordered = [word for word in mention.words if word.start >= gist.deed.piece[0].start]
            said = (ordered or list(mention.words))[-1]
            if ordered or in_remarks or not is_statement(gist.piece_of(said)):
                others = (word for word in gist.piece_of(said) if word not in mention.words)
                denials = sum(word.has("not", "off", "delete") for word in others)
                denials += said.terms.isdisjoint(label_terms(field)) and bool(undoing(said.text))
                yield Assignment(quote(field.name), "off" if denials % 2 else "on")


def _is_vague(word: Word) -> bool:
    """It could be said of any field: "number", or the "catchier" of a name."""
    is_unknown = word.has("han") and not word.has("concept")
    is_comparison = word.text.endswith("er") and not word.has("concept")
    return is_unknown or is_comparison or word.terms <= listed_terms("any_value") | {"#count", "#quantity"}
