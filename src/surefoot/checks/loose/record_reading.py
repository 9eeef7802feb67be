"""Whether a segmentation says what its record says: who is meant, and which label goes with which value."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from surefoot.checks.criteria.framing import Words, figure_in, is_word, means
from surefoot.checks.layout.records import Fact, Record
from surefoot.checks.loose.segmentation import Segment
from surefoot.checks.matching import same
from surefoot.checks.view import View
from surefoot.core.screen import Element
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import contains

_VERBS = ("is", "has")
_VALUES = ("value", "member", "excerpt")
_QUANTIFIERS = ("every", "only")


class RecordReading:
    """A statement as one segmentation reads it."""

    def __init__(self, words: Words, segments: Sequence[Segment], record: Record) -> None:
        self.record = record
        self._words = words
        self._all = segments
        self._segments = [segment for segment in segments if segment.kind != "frame"]
        self._values = [segment for segment in segments if segment.kind in _VALUES]
        self._verb = next((segment.span[0] for segment in segments if segment.kind in _VERBS), None)
        self._owners = [segment for segment in self._values if self._is_owner(segment)]
        self._labelled: set[Segment] = set()
        self.is_universal = any(segment.kind in _QUANTIFIERS for segment in segments)
        self.facts = list(dict.fromkeys(segment.fact for segment in segments if segment.fact))

    def is_sound(self) -> bool:
        return (
            bool(self.facts)
            and not (
                self._all[-1].kind == "frame" and self._words.is_place_word(self._all[-1].span)
            )  # "is on"
            and self._labels_agree()
            and all(map(self._value_fits, self._values))
            and not any(map(self._is_predicate_noun, self._segments))
            and (self._is_of_each_row() if self.is_universal else self._is_of_this_record())
        )

    def rivals(self, rows: Iterable[Record]) -> list[Record]:
        """The rows that the statement may as well be about."""
        if self.is_universal:
            return [row for row in rows if row.is_main]
        return [
            row
            for row in (rows if self.record.is_row else ())
            if all(any(self._also_names(segment, fact) for fact in row.facts) for segment in self._subject())
        ]

    def agrees_with(self, other: RecordReading | None) -> bool:
        """A number means one thing under "ID" and another under "Views"."""
        return other is not None and {fact.label for fact in other.facts} == {
            fact.label for fact in self.facts
        }

    def witness(self, view: View) -> Element | None:
        subject = [segment.fact for segment in self._subject()]
        said = [fact for fact in self.facts if fact not in subject] or self.facts
        seen = all(view.first_seen([fact.element]) for fact in self.facts if fact.element.ref)
        return said[-1].element if seen else None

    def _also_names(self, segment: Segment, fact: Fact) -> bool:
        assert segment.fact
        if segment.kind == "excerpt":
            return contains(fact.value, self._words.text(segment.span))
        return fact.label == segment.fact.label and same(fact.value, segment.fact.value)

    def _before(self, segment: Segment, skipping: tuple[str, ...] = ()) -> list[str]:
        """The kinds of the segments before it, nearest first."""
        earlier = self._segments[: self._segments.index(segment)]
        return [each.kind for each in reversed(earlier) if each.kind not in skipping]

    def _after(self, segment: Segment) -> list[str]:
        return [each.kind for each in self._segments[self._segments.index(segment) + 1 :]]

    def _is_owner(self, segment: Segment) -> bool:
        """ "The manager of Joan" and "Joan's manager" are about Joan; "has a budget of 5" is not about 5."""
        before = self._before(segment, skipping=("noun",))
        if segment.fact and not segment.fact.is_key and figure_in(segment.fact.value) is not None:
            return False
        if before[:1] == ["owner"]:
            return before[1:3] != ["label", "has"] or not self._values.index(segment)
        return self._after(segment)[:1] == ["possessive"]

    def _subject(self) -> list[Segment]:
        """The values that say which record is meant: a first and a last name stand side by side."""
        values = [segment for segment in self._values if not self._is_quantity(segment)]
        if self._owners or not values:
            return self._owners
        pairs = takewhile(lambda pair: pair[0].span[1] == pair[1].span[0], pairwise(values))
        return [values[0], *(second for _, second in pairs if second.fact and second.fact.is_key)]

    def _labels_agree(self) -> bool:
        kinds = ("label", "not", "yes", "no", *_VALUES)
        queue = [
            segment for segment in self._segments if segment.kind in kinds and segment not in self._owners
        ]
        while queue:
            first = queue.pop(0)
            pair = {segment.kind: segment for segment in (first, *queue[:1]) if segment.fact == first.fact}
            value = next((pair[kind] for kind in ("value", "member") if kind in pair), None)
            if value and "label" in pair and self._may_pair(pair["label"], value):
                self._labelled.add(value)
                del queue[0]
            elif first.kind not in _VALUES and not self._takes_flag(first, queue):
                return False
        return True

    def _may_pair(self, label: Segment, value: Segment) -> bool:
        """In "Tom manages Joan" the label is a verb, and Tom is not the one who has a manager."""
        assert value.fact
        is_verb = self._verb is None or (label.span < value.span and self._verb > value.span[0])
        is_figure = figure_in(value.fact.value) is not None
        return not is_verb or is_figure or value.fact.is_key or self.is_universal

    def _takes_flag(self, first: Segment, queue: list[Segment]) -> bool:
        """Takes "not staff", "Remote is on" or "is disabled" from the queue, if the record agrees."""
        run = [first]
        while queue and queue[0].kind not in _VALUES and run[-1].kind not in ("yes", "no"):
            if queue[0].kind == "label" and any(segment.kind == "label" for segment in run):
                break
            run.append(queue.pop(0))
        last, facts = run[-1], {segment.fact for segment in run if segment.fact}
        fact = facts.pop() if len(facts) == 1 else None
        if fact is None or fact.flag is None or last.kind == "not":
            return False
        if last.kind != "label":
            # "On" in "not on the list" is no state.
            if last != self._all[-1] and self._all[self._all.index(last) + 1].kind != "owner":
                return False
            if all(segment.kind != "label" for segment in run) and not self._is_the_status(fact):
                return False
        return fact.flag is (sum(segment.kind in ("not", "no") for segment in run) % 2 == 0)

    def _is_the_status(self, switch: Fact) -> bool:
        own = {"#status", "#enable"}.union(*(terms(fact.value) for fact in self.record.facts if fact.is_key))
        switches = [fact for fact in self.record.facts if fact.element.role == "switch"]
        return self.record.is_row and len(switches) == 1 and terms(switch.label) <= own

    def _value_fits(self, segment: Segment) -> bool:
        fact, before, after = segment.fact, self._before(segment), self._after(segment)
        assert fact
        if segment.kind == "excerpt":  # "the dark theme issue"
            return after[:1] == ["noun"] and segment in self._subject()
        if segment.kind == "member":
            is_within = "has" in before or after[:2] == ["is", "label"]
            return is_within and segment in self._labelled
        if segment in self._labelled:
            return True
        if not fact.is_key and self._is_of_another_column(fact):
            return False
        if figure_in(fact.value) is not None and segment.span[0] not in self._words.quoted:
            # A bare whole number may be of any column, and before a noun it counts.
            names_it = fact.is_key and before[:1] == ["noun"]
            is_held = self.record.is_row and before[:1] == ["has"] and not after
            is_price = not fact.value.replace(",", "").isdecimal() and after[:1] != ["noun"]
            return names_it or is_held or is_price or self._is_quantity(segment)
        if fact.is_key or segment in self._owners:
            return True
        # Another record's name needs its label: Joan is not Tom because Tom is her manager.
        is_second_subject = "value" in before and after[:1] == ["is"]
        if is_second_subject or (means(fact.label, "relation") and before[:1] != ["has"]):
            return False
        # Of the open record, "the order is Leeds" says nothing; "the order is packed" does.
        return fact.flag is None and (self.record.is_row or means(fact.label, "quality"))

    def _is_of_another_column(self, fact: Fact) -> bool:
        """What stands under "Previous role" is not what the record is, and not its "role" either."""
        nouns = (terms(self._words.text(each.span)) for each in self._segments if each.kind == "noun")
        labels = [terms(each.label) for each in self.record.facts if not each.is_key and each != fact]
        return mentions(fact.label, "framing", "other_time") or any(noun in labels for noun in nouns)

    def _is_quantity(self, segment: Segment) -> bool:
        """The 2 of "2 mugs"."""
        assert segment.fact
        counted = next((each.fact for each in self._values if each.span[0] == segment.span[1]), None)
        return terms(segment.fact.label) == {"#quantity"} and counted is not None and counted.is_key

    def _is_predicate_noun(self, segment: Segment) -> bool:
        """On a page called "Admin", bob is not thereby an admin."""
        if segment.kind == "noun" and self.record.is_row and self._after(segment)[:2] == ["is", "value"]:
            return "value" not in self._before(segment) and not self.is_universal
        if segment.kind != "noun" or not set(self._before(segment)) & set(_VALUES):
            return False
        previous = self._all[: self._all.index(segment)]
        between = list(takewhile(lambda each: each.kind == "frame", reversed(previous)))
        in_place = any(self._words.is_place_word(each.span) for each in (*between, previous[-1]))
        return self._before(segment)[0] in _VERBS and not in_place

    def _is_of_each_row(self) -> bool:
        if not self.record.is_main:
            return False
        # "All shipped orders are shown" speaks of orders that may be missing.
        quantifier = next(segment for segment in self._segments if segment.kind in _QUANTIFIERS)
        if quantifier.kind == "only":
            return "value" not in self._before(quantifier)
        return self._verb is not None and all(
            segment.span[0] > self._verb for segment in self._segments if segment.fact
        )

    def _is_of_this_record(self) -> bool:
        subject = self._subject()
        is_named = bool(subject) and all(map(self._names_it, subject))
        if not self.record.is_row and not self._owners:
            early = (
                segment for segment in self._values if self._verb is None or segment.span[0] < self._verb
            )
            if not all(segment in self._labelled or self._names_it(segment) for segment in early):
                return False
            subject = [segment for segment in subject if is_named and segment not in self._labelled]
            if not subject and not any(segment.kind in ("noun", "label") for segment in self._segments):
                return False
        elif not is_named:
            return False
        if any(segment.fact for segment in self._segments if segment not in subject):
            return self._verb is not None or any(segment.kind == "label" for segment in self._segments)
        # It says only that the record is there.
        if not self.record.is_row:
            return self._is_the_open_record(subject)
        beside = (
            segment
            for segment in self._all
            if subject[-1].span[1] == segment.span[0] or segment.span[1] == self._verb
        )
        if "has" not in self._before(subject[0]) and any(
            is_word(self._words.text(each.span), "own_page") for each in beside
        ):
            return False  # a link to its page is not that page
        is_listed = self.record.is_main or any(segment.kind == "noun" for segment in self._segments)
        after = self._after(subject[-1])
        rest = (segment.span for segment in self._all if segment.span > subject[-1].span)
        is_there = "is" not in after or any(map(self._words.is_of_presence, rest))
        return is_listed and is_there and self._verb is not None and "has" not in after

    def _is_the_open_record(self, subject: list[Segment]) -> bool:
        """ "The issue X exists", on its own page; but not "X is in the list"."""
        frames = [segment.span for segment in self._all if segment.kind == "frame"]
        is_named = (
            bool(subject) and "noun" in self._before(subject[0]) and "has" not in self._after(subject[-1])
        )
        return is_named and self._verb is not None and not any(map(self._words.is_place_word, frames))

    def _names_it(self, segment: Segment) -> bool:
        """By its name, or as "Omar's order"."""
        assert segment.fact
        before, after = self._before(segment)[:2], self._after(segment)[:2]
        of_noun = after == ["possessive", "noun"] or before == ["owner", "noun"]
        return segment.fact.is_key or (self.record.is_row and of_noun)
