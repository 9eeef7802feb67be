"""Whether a tiling says what its record says: who is meant, and which label goes with which value."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from surefoot.checks.criteria.framing import Words, figure_in, is_word, means
from surefoot.checks.records import Fact, Record
from surefoot.checks.tiling import Tile
from surefoot.checks.view import View
from surefoot.core.screen import Element
from surefoot.language.meaning import terms
from surefoot.language.text import contains, same

_VERBS = ("is", "has")
_VALUES = ("value", "member", "excerpt")
_QUANTIFIERS = ("every", "only")


class Parse:
    """A statement as one tiling reads it."""

    def __init__(self, words: Words, tiles: Sequence[Tile], record: Record) -> None:
        self.record = record
        self._words = words
        self._all = tiles
        self._tiles = [tile for tile in tiles if tile.kind != "frame"]
        self._values = [tile for tile in tiles if tile.kind in _VALUES]
        self._verb = next((tile.span[0] for tile in tiles if tile.kind in _VERBS), None)
        self._owners = [tile for tile in self._values if self._is_owner(tile)]
        self._labelled: set[Tile] = set()
        self.is_universal = any(tile.kind in _QUANTIFIERS for tile in tiles)
        self.facts = list(dict.fromkeys(tile.fact for tile in tiles if tile.fact))

    def is_sound(self) -> bool:
        return (
            bool(self.facts)
            and not (
                self._all[-1].kind == "frame" and self._words.is_place_word(self._all[-1].span)
            )  # "is on"
            and self._labels_agree()
            and all(map(self._value_fits, self._values))
            and not any(map(self._is_predicate_noun, self._tiles))
            and (self._is_of_each_row() if self.is_universal else self._is_of_this_record())
        )

    def rivals(self, rows: Iterable[Record]) -> list[Record]:
        """The rows that the statement may as well be about."""
        if self.is_universal:
            return [row for row in rows if row.is_main]
        return [
            row
            for row in (rows if self.record.is_row else ())
            if all(any(self._also_names(tile, fact) for fact in row.facts) for tile in self._subject())
        ]

    def agrees_with(self, other: Parse | None) -> bool:
        """A number means one thing under "ID" and another under "Views"."""
        return other is not None and {fact.label for fact in other.facts} == {
            fact.label for fact in self.facts
        }

    def witness(self, view: View) -> Element | None:
        subject = [tile.fact for tile in self._subject()]
        said = [fact for fact in self.facts if fact not in subject] or self.facts
        seen = all(view.first_seen([fact.element]) for fact in self.facts if fact.element.ref)
        return said[-1].element if seen else None

    def _also_names(self, tile: Tile, fact: Fact) -> bool:
        assert tile.fact
        if tile.kind == "excerpt":
            return contains(fact.value, self._words.text(tile.span))
        return fact.label == tile.fact.label and same(fact.value, tile.fact.value)

    def _before(self, tile: Tile, skipping: tuple[str, ...] = ()) -> list[str]:
        """The kinds of the tiles before it, nearest first."""
        earlier = self._tiles[: self._tiles.index(tile)]
        return [each.kind for each in reversed(earlier) if each.kind not in skipping]

    def _after(self, tile: Tile) -> list[str]:
        return [each.kind for each in self._tiles[self._tiles.index(tile) + 1 :]]

    def _is_owner(self, tile: Tile) -> bool:
        """ "The manager of Joan" and "Joan's manager" are about Joan; "has a budget of 5" is not about 5."""
        before = self._before(tile, skipping=("noun",))
        if tile.fact and not tile.fact.is_key and figure_in(tile.fact.value) is not None:
            return False
        if before[:1] == ["owner"]:
            return before[1:3] != ["label", "has"] or not self._values.index(tile)
        return self._after(tile)[:1] == ["possessive"]

    def _subject(self) -> list[Tile]:
        """The values that say which record is meant: a first and a last name stand side by side."""
        values = [tile for tile in self._values if not self._is_quantity(tile)]
        if self._owners or not values:
            return self._owners
        pairs = takewhile(lambda pair: pair[0].span[1] == pair[1].span[0], pairwise(values))
        return [values[0], *(second for _, second in pairs if second.fact and second.fact.is_key)]

    def _labels_agree(self) -> bool:
        kinds = ("label", "not", "yes", "no", *_VALUES)
        queue = [tile for tile in self._tiles if tile.kind in kinds and tile not in self._owners]
        while queue:
            first = queue.pop(0)
            pair = {tile.kind: tile for tile in (first, *queue[:1]) if tile.fact == first.fact}
            value = next((pair[kind] for kind in ("value", "member") if kind in pair), None)
            if value and "label" in pair and self._may_pair(pair["label"], value):
                self._labelled.add(value)
                del queue[0]
            elif first.kind not in _VALUES and not self._takes_flag(first, queue):
                return False
        return True

    def _may_pair(self, label: Tile, value: Tile) -> bool:
        """In "Tom manages Joan" the label is a verb, and Tom is not the one who has a manager."""
        assert value.fact
        is_verb = self._verb is None or (label.span < value.span and self._verb > value.span[0])
        is_figure = figure_in(value.fact.value) is not None
        return not is_verb or is_figure or value.fact.is_key or self.is_universal

    def _takes_flag(self, first: Tile, queue: list[Tile]) -> bool:
        """Takes "not staff", "Remote is on" or "is disabled" from the queue, if the record agrees."""
        run = [first]
        while queue and queue[0].kind not in _VALUES and run[-1].kind not in ("yes", "no"):
            if queue[0].kind == "label" and any(tile.kind == "label" for tile in run):
                break
            run.append(queue.pop(0))
        last, facts = run[-1], {tile.fact for tile in run if tile.fact}
        fact = facts.pop() if len(facts) == 1 else None
        if fact is None or fact.flag is None or last.kind == "not":
            return False
        if last.kind != "label":
            # "On" in "not on the list" is no state.
            if last != self._all[-1] and self._all[self._all.index(last) + 1].kind != "owner":
                return False
            if all(tile.kind != "label" for tile in run) and not self._is_the_status(fact):
                return False
        return fact.flag is (sum(tile.kind in ("not", "no") for tile in run) % 2 == 0)

    def _is_the_status(self, switch: Fact) -> bool:
        own = {"#status", "#enable"}.union(*(terms(fact.value) for fact in self.record.facts if fact.is_key))
        switches = [fact for fact in self.record.facts if fact.element.role == "switch"]
        return self.record.is_row and len(switches) == 1 and terms(switch.label) <= own

    def _value_fits(self, tile: Tile) -> bool:
        fact, before, after = tile.fact, self._before(tile), self._after(tile)
        assert fact
        if tile.kind == "excerpt":  # "the dark theme issue"
            return after[:1] == ["noun"] and tile in self._subject()
        if tile.kind == "member":
            is_within = "has" in before or after[:2] == ["is", "label"]
            return is_within and tile in self._labelled
        if tile in self._labelled:
            return True
        if figure_in(fact.value) is not None and tile.span[0] not in self._words.quoted:
            # A bare whole number may be of any column, and before a noun it counts.
            names_it = fact.is_key and before[:1] == ["noun"]
            is_held = self.record.is_row and before[:1] == ["has"] and not after
            is_price = not fact.value.replace(",", "").isdecimal() and after[:1] != ["noun"]
            return names_it or is_held or is_price or self._is_quantity(tile)
        if fact.is_key or tile in self._owners:
            return True
        # Another record's name needs its label: Joan is not Tom because Tom is her manager.
        is_second_subject = "value" in before and after[:1] == ["is"]
        if is_second_subject or (means(fact.label, "relation") and before[:1] != ["has"]):
            return False
        # Of the open record, "the order is Leeds" says nothing; "the order is packed" does.
        return fact.flag is None and (self.record.is_row or means(fact.label, "quality"))

    def _is_quantity(self, tile: Tile) -> bool:
        """The 2 of "2 mugs"."""
        assert tile.fact
        counted = next((each.fact for each in self._values if each.span[0] == tile.span[1]), None)
        return terms(tile.fact.label) == {"#quantity"} and counted is not None and counted.is_key

    def _is_predicate_noun(self, tile: Tile) -> bool:
        """On a page called "Admin", bob is not thereby an admin."""
        if tile.kind == "noun" and self.record.is_row and self._after(tile)[:2] == ["is", "value"]:
            return "value" not in self._before(tile) and not self.is_universal
        if tile.kind != "noun" or not set(self._before(tile)) & set(_VALUES):
            return False
        previous = self._all[: self._all.index(tile)]
        between = list(takewhile(lambda each: each.kind == "frame", reversed(previous)))
        in_place = any(self._words.is_place_word(each.span) for each in (*between, previous[-1]))
        return self._before(tile)[0] in _VERBS and not in_place

    def _is_of_each_row(self) -> bool:
        if not self.record.is_main:
            return False
        # "All shipped orders are shown" speaks of orders that may be missing.
        quantifier = next(tile for tile in self._tiles if tile.kind in _QUANTIFIERS)
        if quantifier.kind == "only":
            return "value" not in self._before(quantifier)
        return self._verb is not None and all(tile.span[0] > self._verb for tile in self._tiles if tile.fact)

    def _is_of_this_record(self) -> bool:
        subject = self._subject()
        is_named = bool(subject) and all(map(self._names_it, subject))
        if not self.record.is_row and not self._owners:
            early = (tile for tile in self._values if self._verb is None or tile.span[0] < self._verb)
            if not all(tile in self._labelled or self._names_it(tile) for tile in early):
                return False
            subject = [tile for tile in subject if is_named and tile not in self._labelled]
            if not subject and not any(tile.kind in ("noun", "label") for tile in self._tiles):
                return False
        elif not is_named:
            return False
        if any(tile.fact for tile in self._tiles if tile not in subject):
            return self._verb is not None or any(tile.kind == "label" for tile in self._tiles)
        # It says only that the record is there.
        if not self.record.is_row:
            return self._is_the_open_record(subject)
        beside = (
            tile for tile in self._all if subject[-1].span[1] == tile.span[0] or tile.span[1] == self._verb
        )
        if "has" not in self._before(subject[0]) and any(
            is_word(self._words.text(each.span), "own_page") for each in beside
        ):
            return False  # a link to its page is not that page
        is_listed = self.record.is_main or any(tile.kind == "noun" for tile in self._tiles)
        after = self._after(subject[-1])
        rest = (tile.span for tile in self._all if tile.span > subject[-1].span)
        is_there = "is" not in after or any(map(self._words.is_of_presence, rest))
        return is_listed and is_there and self._verb is not None and "has" not in after

    def _is_the_open_record(self, subject: list[Tile]) -> bool:
        """ "The issue X exists", on its own page; but not "X is in the list"."""
        frames = [tile.span for tile in self._all if tile.kind == "frame"]
        is_named = (
            bool(subject) and "noun" in self._before(subject[0]) and "has" not in self._after(subject[-1])
        )
        return is_named and self._verb is not None and not any(map(self._words.is_place_word, frames))

    def _names_it(self, tile: Tile) -> bool:
        """By its name, or as "Omar's order"."""
        assert tile.fact
        before, after = self._before(tile)[:2], self._after(tile)[:2]
        of_noun = after == ["possessive", "noun"] or before == ["owner", "noun"]
        return tile.fact.is_key or (self.record.is_row and of_noun)
