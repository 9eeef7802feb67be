"""Which field each of a sentence's values is for, by the labels, options and contents of one form."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from surefoot.core.clause import Assignment
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.language.clauses import NAME_FIELD
from surefoot.language.gist.deeds import Gist
from surefoot.language.gist.literals import Literal, is_kind_word
from surefoot.language.gist.reading import counts, field_words, name_among, state_of, unplaced, value_of
from surefoot.language.gist.words import Range, Word, place_of, words_of
from surefoot.language.matching.forms import label_terms
from surefoot.language.matching.labels import listed_terms, undoing
from surefoot.language.matching.slots import naming_field
from surefoot.language.meaning import terms
from surefoot.language.quoting import quote, unquote
from surefoot.language.text import fold, same

_NAMED = 0.5  # the share of a label's terms that a sentence must have
_SHORTEST_ROOT = 6  # letters
_HINTED = 0.6
_PHONE = re.compile(r"\+?\d[\d -]{5,}\d")
_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}")
_NUMBER = re.compile(r"-?\d[\d,]*(?:\.\d+)?")
_OF_SHAPE = {"email": "#email", "url": "#link", "phone": "#phone", "date": "#date"}


class Mention(NamedTuple):
    strength: float
    words: tuple[Word, ...]
    hints: tuple[Word, ...] = ()  # other words that point the same way


def shape_of(value: str) -> str:
    if "@" in value and " " not in value:
        return "email"
    tests = (
        ("date", _DATE),
        ("number", _NUMBER) if len(value) < 8 else ("phone", _PHONE),
        ("number", _NUMBER),
    )
    return next(
        (shape for shape, pattern in tests if pattern.fullmatch(value)), "url" if "://" in value else ""
    )


def _shape_held(field: Element) -> str:
    if "much" in label_terms(field) or label_terms(field) & {"#amount", "#price", "#quantity"}:
        return "number"
    by_label = (shape for shape, term in _OF_SHAPE.items() if term in label_terms(field))
    by_type = {"tel": "phone", "email": "email", "url": "url", "date": "date", "number": "number"}
    return next(by_label, "") or by_type.get(field.input_type) or shape_of(field.value or "")


@dataclass(frozen=True)
class Placing:
    gist: Gist
    fields: Sequence[Element]
    first_values: Mapping[str, str | None]  # by ref, of the fields that the run has changed
    columns: Mapping[str, str]  # the header over each folded value that a list has shown

    def assignments(self) -> tuple[Assignment, ...]:
        """A value that no field takes is kept, with the user's word for its field."""
        chosen, spent = self._choices()
        labels = {
            word for mention in self._mentions.values() for word in mention.words if mention.strength >= 1
        }
        values = [
            each
            for each in self.gist.values
            if counts(each) or each == self._name
            if not any(start < each.end and each.start < end for start, end in spent)
            and not (labels.issuperset(each.words) and not each.follows("giving"))
        ]
        typed, left = self._typed(values, taken=set(chosen))
        given = [*chosen.values(), *typed, *self._toggles(spent)]
        given += [unplaced(each, self.gist) for each in left if self._must_go_in(each, given)]
        if not given and self.gist.deed.intent == "edit" and (state := state_of(self.gist)):
            return (Assignment("", state),)
        return tuple(given)

    def _must_go_in(self, value: Literal, given: Sequence[Assignment]) -> bool:
        return not (
            value.weak and given and not value.follows("giving") and not field_words(value, self.gist)
        )

    @cached_property
    def _name(self) -> Literal | None:
        return name_among(self.gist) if self.gist.deed.intent == "create" else None

    @cached_property
    def _free(self) -> list[Word]:
        """The words that may speak of a field: a long name's own words do not."""
        in_text = {
            word for each in self.gist.values if each.follows("giving", "naming") for word in each.words
        }
        in_name = {
            word
            for each in self.gist.values
            if not each.weak and not any(same(unquote(each.text), field.name) for field in self.fields)
            for word in each.words
            if word.is_literal or word.has("capital") or each.words[-1] != word
        }
        return [
            word
            for word in self.gist.free
            if (word not in in_text | in_name and not word.has("mark")) or word.has("article")
        ]

    @cached_property
    def _mentions(self) -> dict[str, Mention]:
        found = {each.ref: self._mention(each) for each in self.fields}
        found = {ref: mention for ref, mention in found.items() if mention.strength >= _NAMED}
        # "Last name" is no mention of Name, and one word stands for the label that it fits best.
        return {
            ref: mention
            for ref, mention in found.items()
            if not any(
                set(mention.words) <= set(other.words)
                and (other.strength, len(other.words)) > (mention.strength, len(mention.words))
                for other in found.values()
            )
        }

    def _mention(self, field: Element) -> Mention:
        legend = next((group.name for group in field.groups if group.kind == "fieldset"), "")
        wanted = terms(legend) if field.role == "radio" and legend else label_terms(field)
        before = self.fields[: self.fields.index(field)][-1:]
        if not terms(field.name) and before and before[0].role == "radio":  # ( ) reassign to [    ]
            wanted = terms(before[0].name)
        wanted = wanted - listed_terms("prompt") - listed_terms("any_kind") or wanted
        is_toggle = field.role in ("checkbox", "switch")
        free = [
            word
            for word in self._free
            if not (word.has("edit", "glue", "wish") and not word.has("concept"))
            and word.text != self.gist.kind
        ]
        direct = [
            word
            for word in free
            if wanted & (_positive(word) | word.terms if is_toggle else word.terms)
            and not word.terms & {"#edit", "#add"}
        ]
        was = self.first_values.get(field.ref, field.value) or ""
        if held := [each for each in self.gist.former if _is_same_value(unquote(each.text), was)]:
            return Mention(1.0, held[0].words, tuple(self._free))
        spelled = place_of(field.name, self.gist.text) if len(wanted) > 1 else None
        if spelled and (inside := [word for word in self._free if spelled[0] <= word.start < spelled[1]]):
            return Mention(1.0, tuple(inside))
        hints = [
            word for word in self._free if word not in direct and any(_hints(word, term) for term in wanted)
        ]
        if direct:
            said = frozenset().union(*(_positive(word) | word.terms for word in direct))
            return Mention(len(wanted & said) / len(wanted), tuple(direct), tuple(hints))
        return Mention(_HINTED if hints and len(wanted) <= 2 else 0.0, tuple(hints))

    def _choices(self) -> tuple[dict[str, Assignment], list[Range]]:
        """The options that the sentence names, by their field's ref, and where they stand."""
        found = sorted(self._options(), key=lambda each: (each[0][0] - each[0][1], -self._strength(each[1])))
        chosen: dict[str, Assignment] = {}
        spent: list[Range] = []
        for place, field, option in found:
            if any(start < place[1] and place[0] < end for start, end in spent):
                continue
            rivals = [other for at, other, _ in found if at == place and other.ref != field.ref]
            if any(
                self._strength(other) == self._strength(field) and other.name != field.name
                for other in rivals
            ):
                continue
            spent.append(place)
            was = self.first_values.get(field.ref, field.value) or ""
            others = sum(other.ref == field.ref and at != place for at, other, _ in found)
            if not (others and same(was, option)):
                label = "" if field.role == "radio" or not field.name else quote(field.name)
                chosen[field.ref + (option if "multiple" in field.states else "")] = Assignment(
                    label, quote(option)
                )
        return chosen, spent

    @cached_property
    def _spoken_for(self) -> frozenset[str]:
        """The words of the options that were chosen, and of their fields."""
        chosen, spent = self._choices()
        options = (word for word in self.gist.words if any(start <= word.start < end for start, end in spent))
        labels = (word for ref in chosen if ref in self._mentions for word in self._mentions[ref].words)
        return frozenset(fold(word.text) for word in (*options, *labels))

    def _strength(self, field: Element) -> float:
        return self._mentions[field.ref].strength if field.ref in self._mentions else 0.0

    def _options(self) -> Iterator[tuple[Range, Element, str]]:
        text, folded = self.gist.text, fold(self.gist.text)
        concepts = {
            word.terms: (word.start, word.end)
            for word in self.gist.free
            if word.has("concept", "foreign") and word.terms
        }
        for field in self.fields:
            listed = (value for value, header in self.columns.items() if same(header, field.name))
            offered = field.options or (
                (field.name,) if field.role == "radio" else tuple(listed) if field.role == "combobox" else ()
            )
            for option in offered:
                place = (place_of(option, text) if fold(option) in folded else None) or concepts.get(
                    terms(option)
                )
                if place and self._may_be_option(place, field):
                    yield (
                        place,
                        field,
                        option
                        if field.options or field.role == "radio"
                        else text[slice(*place)].strip("\"“”「」`'"),
                    )

    def _may_be_option(self, place: Range, field: Element) -> bool:
        """Not the record's name, a part of a longer name, what the field used to hold, or a mere word."""
        words = [word for word in self.gist.words if place[0] < word.end and word.start < place[1]]
        if not words or any(word not in self.gist.free for word in words):
            return False
        lead = next(
            (word for word in reversed(self.gist.words) if word.end <= place[0] and not word.has("article")),
            None,
        )
        if lead and lead.has("former") and self.gist.deed.intent == "edit":
            return False
        value = next((each for each in self.gist.values if words[0] in each.words), None)
        if value and (value == self._name or (value.start, value.end) != place):
            rest = [word for word in value.words if word not in words]
            whole = words[0].start == place[0] and words[-1].end == place[1]
            return (
                value != self._name
                and whole
                and all(word.has("concept") and not word.is_proper for word in rest)
            )
        is_plain = all(word.is_listed or is_kind_word(word) for word in words)
        is_given = lead is not None and lead.has("to", "giving", "edit") and not words[0].has("glue", "new")
        return (
            not is_plain or is_given or (words[0].has("command", "done") and self.gist.deed.intent == "edit")
        )

    def _typed(self, values: list[Literal], taken: set[str]) -> tuple[list[Assignment], list[Literal]]:
        fields = [each for each in self.fields if each.role not in TOGGLE_ROLES and each.ref not in taken]
        pairs = [(self._fit(value, field, fields), value, field) for value in values for field in fields]
        given, left = [], list(values)
        for fit, value, field in sorted(pairs, key=lambda pair: -pair[0]):
            is_tied = any(
                other == fit and same_value == value and rival.name != field.name and rival in fields
                for other, same_value, rival in pairs
            )
            if fit > 0 and value in left and field in fields and not is_tied:
                label = quote(field.name) if field.name and field != naming_field(self.fields) else NAME_FIELD
                given.append(Assignment(label if field.name or label == NAME_FIELD else "", value_of(value)))
                left.remove(value)
                fields.remove(field)
        return given, left

    def _fit(self, value: Literal, field: Element, fields: Sequence[Element]) -> float:
        """Above 0 if the value may go there. A word for its field that this label lacks rules that out."""
        shape, held = shape_of(unquote(value.text)), _shape_held(field)
        named_as = [
            word
            for word in words_of(field_words(value, self.gist))
            if fold(word.text) not in self._spoken_for
        ]
        named_as = [word for word in named_as if not is_kind_word(word) or word.terms & label_terms(field)]
        mention = self._mentions.get(field.ref)
        own = {fold(word.text) for word in (*mention.words, *mention.hints)} if mention else set()
        if any(
            fold(word.text) not in own and not word.text.endswith("er") and not _is_vague(word)
            for word in named_as
        ):
            return 0.0
        agrees = bool(shape) and (
            shape == held or ({shape, held} == {"number", "phone"} and held != "number")
        )
        if mention:
            beside = bool(named_as) and all(fold(word.text) in own for word in named_as)
            if not (beside or agrees) and (
                (mention.strength < 1 and (held or shape))
                or (held and not shape)
                or shape in ("email", "url")
            ):
                return 0.0
            if value == self._name and not beside and field != naming_field(self.fields):
                return 0.0
            near = min(abs(word.start - value.start) for word in mention.words)
            return 1 + mention.strength + 2 * beside + agrees - near / 1000
        if agrees and not any(each.ref in self._mentions and _shape_held(each) == held for each in fields):
            return 0.5
        if (
            value.follows("inside")
            and not shape
            and value != self._name
            and label_terms(field) & {"#city", "#location"}
        ):
            return 0.45
        is_unread_list = field.role == "combobox" and not field.options
        if (
            is_unread_list
            and not shape
            and value != self._name
            and value.follows("to")
            and not self._is_renaming(value)
        ):
            return 0.3  # its options will tell
        renames = self.gist.deed.intent == "edit" and not shape and self._is_renaming(value)
        return 0.4 if (value == self._name or renames) and field == naming_field(self.fields) else 0.0

    def _is_renaming(self, value: Literal) -> bool:
        """ "X should say Y", and "change X to Y" where both are names of a kind."""
        if any(word.has("naming") for word in self.gist.free if not word.is_literal):
            return True
        record = self.gist.record
        alike = record is not None and (
            value.shape == "quoted" or bool(terms(record.text) & terms(value.text))
        )
        return (
            alike
            and value.follows("giving", "to")
            and not self._mentions
            and not self.gist.deed.cue.has("moving")
        )

    def _toggles(self, spent: Sequence[Range]) -> Iterator[Assignment]:
        for field in self.fields:
            mention = self._mentions.get(field.ref)
            if field.role not in ("checkbox", "switch") or not mention or not field.name:
                continue
            if any(start <= word.start < end for word in mention.words for start, end in spent):
                continue
            if mention.strength < 1 and all(map(is_kind_word, mention.words)):
                continue
            # In "it went live too early, unpublish it" the order has the last word.
            ordered = [word for word in mention.words if word.start >= self.gist.deed.piece[0].start]
            said = (ordered or list(mention.words))[-1]
            piece = [word for word in self.gist.piece_of(said) if word not in mention.words]
            denials = sum(word.has("not", "off", "delete") for word in piece)
            denials += said.terms.isdisjoint(label_terms(field)) and _positive(said) != said.terms
            yield Assignment(quote(field.name), "off" if denials % 2 else "on")


def _is_same_value(one: str, other: str) -> bool:
    both_numbers = _NUMBER.fullmatch(one) and _NUMBER.fullmatch(other)
    return (
        float(one.replace(",", "")) == float(other.replace(",", ""))
        if both_numbers
        else bool(one) and same(one, other)
    )


def _hints(word: Word, term: str) -> bool:
    """By a list, or by a shared root: "directed" for Director."""
    root = term.lstrip("#")[:_SHORTEST_ROOT]
    return (len(root) == _SHORTEST_ROOT and fold(word.text).startswith(root) and not word.is_listed) or any(
        tag.startswith("hint.") and terms(tag.removeprefix("hint.")) == {term} for tag in word.tags
    )


def _is_vague(word: Word) -> bool:
    return word.terms <= listed_terms("any_value") | {"#count", "#quantity"} or (
        word.has("han") and not word.has("concept")
    )


def _positive(word: Word) -> frozenset[str]:
    """The terms of what the word is the opposite of, or else its own."""
    return terms(undoing(word.text)) or word.terms


def without_record(gist: Gist) -> Gist:
    """For a setting, every name is a value."""
    return replace(gist, record=None, values=(*filter(None, [gist.record]), *gist.values))
