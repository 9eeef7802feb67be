"""Reading a step from the labels in it: the screen's controls, a value, and no other word of weight."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise, takewhile

from surefoot.core.action import Verb
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.gist.literals import is_kind_word, is_of_another
from surefoot.deciders.rules.gist.words import TOPIC, Range, Word, overlaps, place_of, words_of
from surefoot.deciders.rules.matching.chatter import (
    BEFORE_VALUE,
    VERBS,
    is_chatter,
    only_describes,
    picks_by_place,
    value_beside,
)
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.operations import can_operate, control_for
from surefoot.deciders.rules.matching.records import find_records
from surefoot.deciders.rules.matching.slots import find_slot
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import terms
from surefoot.language.phrasing import reading
from surefoot.language.quoting import is_quoted, mask, quote, unquote
from surefoot.language.text import fold, same, tokens
from surefoot.language.values import named_input
from surefoot.screens.forms import (
    affirmation,
    agrees,
    dialog_field,
    is_search_box,
    open_dialog,
    question_in,
    takes_value,
)
from surefoot.screens.inputs import field_for_input
from surefoot.screens.labels import Fit, fits_plainly, listed_terms, undecorated
from surefoot.screens.rows import record_row

POINTER_VERBS = (Verb.DOUBLE_CLICK, Verb.RIGHT_CLICK, Verb.HOVER)
_MOST_PLACES = 12


def ground(text: str, screen: Screen, inputs: tuple[Input, ...], record: str = "") -> list[Clause]:
    """The operations that the words mean here; none if the screen leaves one of them unexplained."""
    step = _Step(text, screen, inputs, record)
    cues = frozenset().union(*(word.tags for word in step.words if not word.is_literal))
    if "not" in cues:
        return []
    filling = _Step(without_heading(text, screen), screen, inputs, record)
    ways: list[Callable[[], Iterator[list[Clause]]]] = [step.keys, step.answers, filling.inputs_given]
    if cues & {"tick", "untick", "flip"} or any(word.has("on", "off") for word in step.words[1:][-1:]):
        ways += [step.toggles]
    is_label = any(fits_plainly(text, each.name) for each in screen.controls)
    is_pressing = is_label or "press" in cues or ("reach" in cues and not cues & {"enter", "choose"})
    ways += [step.presses, filling.values] if is_pressing else [filling.values, step.presses]
    ways += [step.options, step.detours, step.spelled]
    found = next((found for way in ways for found in way()), [])
    if not found and (brief := reading(text, "clauses", "purposed")) and not _names_something(brief["why"]):
        found = ground(brief["core"], screen, inputs, record)
    return [replace(found[0], text=text)] if len(found) == 1 else found


def _names_something(words: str) -> bool:
    """Or tells which one is meant: the ticket that "comes up"."""
    telling = ("quoted", "number", "code", "email", "row")
    said = words_of(words)
    return all(word.has("aside") for word in said) or any(
        word.is_proper or word.has(*telling) for word in said
    )


def _are_idle(words: Sequence[Word]) -> bool:
    """In "click the + next to Editor" the sign is a label."""
    if any(joint.has("then") and word.has("agree") for joint, word in pairwise(words)):
        return False  # "and OK the prompt" is a step
    has_sign = any(lead.has("press", "article") and word.text in "+×⋮…" for lead, word in pairwise(words))
    return all(is_chatter(word) or is_kind_word(word) for word in words) and not (
        has_sign or picks_by_place(words)
    )


def without_heading(text: str, screen: Screen) -> str:
    """ "Under Add Component" says where the fields are, and is not to be typed."""
    words = words_of(text)
    if not any(word.has("inside") for word in words):
        return text
    headings = {fold(group.name) for each in screen.controls for group in each.groups}
    headings |= {fold(each.name) for each in screen.elements if not each.is_control}
    headings -= {fold(each.name) for each in screen.controls if takes_value(each)}
    for start, end in _Step(text, screen, (), "").places:
        beside = [word for word in words if word.end <= start and not word.has("article")][-1:]
        beside += [word for word in words if word.start >= end and word.has("han")][:1]
        if fold(unquote(text[start:end])) in headings and any(word.has("inside") for word in beside):
            return f"{text[:start]} {text[end:]}"
    return text


@dataclass(frozen=True)
class _Step:
    text: str
    screen: Screen
    inputs: tuple[Input, ...]
    record: str  # that an earlier clause spoke of

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return words_of(self.text)

    @cached_property
    def cores(self) -> list[Range]:
        runs = (list(run) for idle, run in groupby(self.words, is_chatter) if not idle)
        return [(run[0].start, run[-1].end) for run in runs]

    @cached_property
    def places(self) -> list[Range]:
        """Where a label may stand: the words of weight first, and the longest of those."""
        folded = fold(self.text)
        names = {
            name for each in self.screen.elements for name in (each.name, *(g.name for g in each.groups))
        }
        names = {
            bare
            for name in names
            for bare in (name, undecorated(name))
            if bare and fold(bare).strip(" :*") in folded
        }
        labels = filter(None, (place_of(name, self.text) for name in sorted(names)))
        concepts = ((word.start, word.end) for word in self.words if word.has("concept", "quoted"))
        found = dict.fromkeys([*labels, *self.cores, *concepts])

        def rank(place: Range) -> tuple[bool, int]:
            inside = (word for word in self.words if place[0] < word.end and word.start < place[1])
            return all(map(is_chatter, inside)), place[0] - place[1]

        return sorted(found, key=rank)[:_MOST_PLACES]

    def _name(self, place: Range) -> str:
        return self.text[slice(*place)]

    def _rest(self, *places: Range) -> list[Word]:
        return [word for word in words_of(self.text, places) if not word.has("known")]

    def _pairs(self) -> Iterator[tuple[Range, str, list[Word]]]:
        """A control's place, the name of what holds it, and the other words, all of which are idle."""
        for place in self.places:
            others = (each for each in self.places if each[1] <= place[0] or place[1] <= each[0])
            others = (each for each in others if tokens(self._name(each)))
            for around in (None, *others):
                rest = self._rest(place, around) if around else self._rest(place)
                if _are_idle(rest):
                    context = self._name(around) if around else self.record
                    if around and (not self._holds(around, place) or is_of_another(self.text[around[0] :])):
                        continue
                    if around and any(word.has("offset") for word in rest) and self._is_row(around):
                        continue  # "the row below Ann" is not hers
                    if context or not any(word.has("row") for word in rest):
                        yield place, context, rest

    def _is_row(self, place: Range) -> bool:
        found = find_records(self._name(place), self.screen, self.inputs)
        return any(record_row(each.anchor, self.screen) for each in found)

    def _holds(self, around: Range, place: Range) -> bool:
        """Whether the wording makes one name the surroundings of the other."""
        words = [word for word in words_of(self.text, (place, around)) if not word.has("article")]
        at = next(at for at, word in enumerate(words) if word.start == around[0])
        before = [word for word in words[max(0, at - 2) : at] if not word.has("han", "known")]
        marked = any(word.has("to", "whose", "place", "inside") for word in before) or any(
            word.has("owning", "row") or (word.has("han") and word.has("inside", "place", "pointing", "glue"))
            for word in words[at + 1 : at + 2]
        )
        return marked or not terms(self._name(place)).isdisjoint(listed_terms("acts"))

    def _fits(self, clause: Clause, least: Fit = Fit.PARTIAL) -> bool:
        return can_operate(clause, self.screen, self.inputs, least)

    def presses(self) -> Iterator[list[Clause]]:
        for least in (Fit.SYNONYM, Fit.PARTIAL):
            for place, context, rest in self._pairs():
                name = self._name(place)
                is_idle = all(map(is_chatter, words_of(name.lower())))
                if any(
                    word.has("tick", "untick", "enter") and not word.has("reach", "control") for word in rest
                ):
                    continue
                is_kind = all(is_kind_word(word) or is_chatter(word) for word in words_of(name))
                if is_kind and not is_idle and any(word.has("aside") for word in self.words):
                    continue  # "the ticket that comes up" is no link called Tickets
                if least is Fit.PARTIAL and (is_idle or len(self.cores) > 1 + bool(context)):
                    continue
                if is_idle and any(word.start > place[0] and word.has("press") for word in rest):
                    continue
                verb = next(
                    (verb for verb in POINTER_VERBS if any(word.has(verb) for word in rest)), Verb.CLICK
                )
                for target in dict.fromkeys((name + self._noun_after(place, rest), name)):
                    clause = Clause(self.text, verb, target=target, record=context)
                    control = control_for(clause, self.screen, self.inputs, least)
                    is_pressed = any(word.has("press") for word in rest)
                    if control and (is_pressed or control.role not in TOGGLE_ROLES):
                        yield [clause]

    def _noun_after(self, place: Range, rest: list[Word]) -> str:
        after = (word for word in self.words if word.start >= place[1])
        beside = takewhile(lambda word: word.has("control", "place") and word in rest, after)
        return next((f" {word.text}" for word in beside if word.has("control")), "")

    def toggles(self) -> Iterator[list[Clause]]:
        for place, context, rest in self._toggled_pairs():
            off = any(word.has("untick", "off") for word in rest)
            on = any(word.has("tick") for word in rest) or (
                bool(rest) and any(word.has("on") for word in (rest[-1], *rest[1:2]))
            )
            wanted = False if off else True if on else None
            noun = "switch" if any(word.has("flip") for word in rest) else "checkbox"
            name = self._name(place)
            outside = self._rest(place) if len(words_of(name)) > 1 else self.words
            if wanted is None and any(word.has("onto") and word.has("becoming") for word in outside):
                continue  # "switch the form to Balance"
            for target, record in ((name, context), *([] if context else [(f"the {noun}", name)])):
                clause = Clause(self.text, Verb.TOGGLE, target=target, record=record, turn_on=wanted)
                box = control_for(clause, self.screen, self.inputs, Fit.PARTIAL)
                # A row may have both a switch and a box that selects it.
                if box and (
                    box.role == noun
                    or not any(
                        each.role == noun and each.groups == box.groups for each in self.screen.controls
                    )
                ):
                    yield [clause]

    def _toggled_pairs(self) -> Iterator[tuple[Range, str, list[Word]]]:
        """A row's name is enough to tell its box."""
        yield from self._pairs()
        for place in self.places:
            rest = self._rest(place)
            if _are_idle(rest):
                yield place, "", rest

    def values(self) -> Iterator[list[Clause]]:
        in_place = any(word.has("held_text", "pronoun") for word in self.words)  # "change its text to"
        verbs = [
            word for word in self.words if word.has("typing", "choose") or (in_place and word.has("enter"))
        ]
        fields = [each for each in self.screen.controls if takes_value(each)]
        for place in self.places:
            rest = self._rest(place)
            is_verb = any(word.has(*VERBS, "done") for word in words_of(self._name(place).lower()))
            empties = any(word.has("emptying") for word in rest) and all(map(is_chatter, rest))
            if (value := '""' if empties else value_beside(words_of(self.text, (place,)), self.text)) is None:
                continue
            given = (Assignment(self._name(place), value),)
            clause = Clause(self.text, Verb.TYPE if empties else Verb.SELECT, assignments=given)
            is_the_verb = place[0] == self.words[0].start
            if terms(self._name(place)) == {"#search"} and (
                is_the_verb or not any(word.has("control") for word in self.words)
            ):
                yield [Clause(self.text, intent="search", assignments=(Assignment("", value),))]
            elif self._has_field(given[0], fields, Fit.PLAIN if empties or is_verb else Fit.PARTIAL):
                if self._fits(clause):
                    yield [clause]
        if self.cores and verbs:
            start, end = self.cores[0][0], self.cores[-1][1]
            between = (word for word in self.words if start < word.start < end)
            lead = next((word for word in reversed(self.words) if word.end <= start), None)
            stands_clear = is_quoted(self.text[start:end]) or (lead is not None and lead.has(*BEFORE_VALUE))
            verb = Verb.SELECT if verbs[0].has("choose") else Verb.TYPE
            clause = Clause(self.text, verb, assignments=(Assignment("", self.text[start:end]),))
            if len(self.cores) == 1 or all(word.has("article") or not is_chatter(word) for word in between):
                if (stands_clear or verb is Verb.SELECT) and self._fits(clause):
                    yield [clause]

    def _has_field(self, given: Assignment, fields: list[Element], least: Fit) -> bool:
        """A search box takes anything, so it must be called by its own name."""
        slot = find_slot(given, self.screen, fields, self.inputs, least)
        if slot is None:
            return dialog_field(given.field, self.screen) is not None
        is_searching = slot.fit >= Fit.SYNONYM or not terms(self.text).isdisjoint({"#search", "#filter"})
        return is_searching or not is_search_box(slot.field)

    def options(self) -> Iterator[list[Clause]]:
        """An option's name, and no other word."""
        given = Assignment("", self.text)
        fields = [each for each in self.screen.usable if each.options or each.role == "radio"]
        slot = find_slot(given, self.screen, fields, (), Fit.PLAIN)
        if slot and same(slot.text.value or slot.field.name, self.text):
            yield [Clause(self.text, Verb.SELECT, assignments=(given,))]

    def inputs_given(self) -> Iterator[list[Clause]]:
        """ "Fill in the name and the email that I gave you": each word of weight is an input or its field."""
        if not self.inputs or any(word.has("press", "counting") for word in self.words):
            return
        fields = [each for each in self.screen.usable if takes_value(each) and each.role not in TOGGLE_ROLES]
        found = [self._input_for(self._name(place), fields) for place in self.cores]
        clauses = [
            Clause(" ".join(each).strip(), Verb.TYPE, assignments=(each,))
            for each in dict.fromkeys(found)
            if each
        ]
        if found and all(found) and all(map(self._fits, clauses)):
            yield clauses

    def _input_for(self, words: str, fields: Sequence[Element]) -> Assignment | None:
        field = locate(words, self.screen, fields, least=Fit.SYNONYM).one
        fitting = (each for each in self.inputs if field and field_for_input(each, fields) == field)
        given = named_input(words, self.inputs) or next(fitting, None)
        return Assignment(words if field else "", f"{{{given.name}}}") if given else None

    def keys(self) -> Iterator[list[Clause]]:
        keys = [word for word in self.words if mask(word.text).lower() in word_lists(TOPIC)["enter_key"]]
        rest = (word for word in self.words if word not in keys[-1:])
        is_verb = keys == list(self.words[:1]) and any(word.has("pronoun") for word in self.words)
        if keys and not is_verb and all(is_chatter(word) or word.has("saving", "agree") for word in rest):
            yield [Clause(self.text, Verb.PRESS, key="Enter")]

    def answers(self) -> Iterator[list[Clause]]:
        """ "Say yes when it asks": the control that agrees to the question on the screen."""
        says_yes = [word for word in words_of(self.text.lower()) if word.has("agree")]
        if not says_yes or not all(
            is_chatter(word) or word.has("agree") for word in words_of(self.text.lower())
        ):
            return
        dialog = open_dialog(self.screen)
        loose = [each for each in self.screen.usable if each.role == "button" and agrees(each)]
        is_asked = len(loose) == 1 and question_in(self.screen.elements)
        if button := affirmation(dialog, self.screen) if dialog else loose[0] if is_asked else None:
            yield [Clause(self.text, Verb.CLICK, target=f"{quote(button.name)} button")]

    def spelled(self) -> Iterator[list[Clause]]:
        """One label is given as a name, and the other words only describe it: click the queued post "X"."""
        if not any(word.has("press", "reach") for word in self.words):
            return
        for place in self.places:
            own = [word for word in self.words if overlaps(place, (word.start, word.end))]
            is_name = own[0].is_literal or own[0].is_proper if own else False
            if not is_name or (own[0].start, own[-1].end) != place:
                continue
            clause = Clause(self.text, Verb.CLICK, target=self._name(place))
            control = control_for(clause, self.screen, self.inputs, Fit.PLAIN) or self._title(place)
            if (
                control
                and control.role not in TOGGLE_ROLES
                and only_describes(words_of(self.text, (place,)), control, self.screen)
            ):
                yield [
                    replace(clause, target=f"the row of {clause.target}")
                    if control == self._title(place)
                    else clause
                ]

    def _title(self, place: Range) -> Element | None:
        found = find_records(self._name(place), self.screen, self.inputs)
        return found[0].anchor if len(found) == 1 and found[0].row and found[0].anchor.href else None

    def detours(self) -> Iterator[list[Clause]]:
        """ "Under Admin, click Components", where Admin must be opened first."""
        ways = [each for each in self.screen.usable if each.role in ("link", "tab", "menuitem")]
        if len(self.cores) != 2 or not any(word.has("press", "reach") for word in self.words):
            return
        for first, second in (self.cores, self.cores[::-1]):
            beside = (word for word in self.words if word.end <= first[0] or word.has("han"))
            way = locate(self._name(first), self.screen, ways, least=Fit.PLAIN).one
            if way and (way.href or not way.group("row")) and any(word.has("inside") for word in beside):
                if not words_of(way.name)[0].terms & listed_terms("acts"):
                    yield [
                        Clause(self._name(each), Verb.CLICK, target=self._name(each))
                        for each in (first, second)
                    ]
