"""Where a run of steps divides, when no verb begins the next: "Members > New, name Ivy, Save"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from surefoot.core.action import Verb
from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.clauses import TOPIC, other_readings, read_clause, trim
from surefoot.deciders.rules.gist.words import TOPIC as GIST
from surefoot.deciders.rules.gist.words import pieces_of, words_of
from surefoot.deciders.rules.instructions import read_steps
from surefoot.deciders.rules.manner import is_plainly_read
from surefoot.deciders.rules.matching.chatter import VERBS, is_chatter
from surefoot.deciders.rules.matching.grounding import POINTER_VERBS, ground, without_heading
from surefoot.deciders.rules.matching.lists import each_of_list
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.operations import can_operate, control_for
from surefoot.deciders.rules.matching.places import place_named
from surefoot.deciders.rules.matching.records import find_records, topic_of
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import terms
from surefoot.language.phrasing import cuts_in, reading
from surefoot.language.quoting import is_quoted, unquote
from surefoot.language.text import same
from surefoot.language.values import named_input
from surefoot.screens.forms import holder_of, takes_value
from surefoot.screens.labels import Fit, listed_terms

_MOST_CUTS = 6


@dataclass(frozen=True)
class Cutter:
    screen: Screen
    inputs: tuple[Input, ...]
    stepwise: bool  # the instruction spells out its actions
    goes_on: bool  # more steps follow this clause

    def first_step(self, clause: Clause) -> list[Clause]:
        """The clause as what is to be done on this screen, and then what is left of it."""
        if (page := reading(clause.text, TOPIC, "on_page")) and "core" not in page:
            return [Clause(clause.text, intent="open", target=page["name"])]
        if any(reading(each.value, TOPIC, "again") is not None for each in clause.assignments):
            return [clause]  # only the moves tell where
        whole = self.as_it_fits(clause)
        if whole and not self._runs_on(whole):
            return self._with_field(whole) or [whole]
        if not (self.stepwise or clause.verb) or self._is_in_menu_bar(clause):
            return [whole or clause]
        verb = next((word for word in words_of(clause.text) if word.has("press", "typing", "choose")), None)
        if verb and verb.start and not clause.verb and is_aside(clause.text[: verb.start]):
            return self._continued(clause.text[verb.start :], clause)  # "when it opens click OK"
        verbs = sum(word.has("press", "enter", "choose") for word in words_of(clause.text))
        if clause.verb and clause.record and verbs == 1 and (steps := self._grounded(clause)):
            return steps  # the words before its comma say where
        for head, tail in self._cuts(clause.text):
            if self._is_aside(tail) and (steps := self._understood(read_clause(head))):
                return steps
            if self.is_needless(read_clause(head), next(iter(read_steps(tail)), clause)):
                return self._continued(tail, clause)
            if not self._is_aside(tail) and (
                steps := self._understood(read_clause(head)) or _way(head, clause)
            ):
                return [*steps, *read_steps(_with_verb(tail, steps[-1], clause.text))]
        return [whole] if whole else self._grounded(clause) or [self._without_verb(clause)]

    def _without_verb(self, clause: Clause) -> Clause:
        """A step that is only a record's name opens it: "ticket 5". "Then on Headers" goes on clicking."""
        first = words_of(clause.text)[:1]
        if clause.intent != "do" or any(word.has("command", "edit") for word in first):
            return clause
        click = Clause(clause.text, Verb.CLICK, target=clause.text.removeprefix("on "))
        if click.target != clause.text and can_operate(click, self.screen, self.inputs, Fit.PLAIN):
            return click
        is_listed = any(each.row for each in find_records(clause.text, self.screen, self.inputs))
        return Clause(clause.text, intent="open", target=clause.text) if is_listed else clause

    def _is_in_menu_bar(self, clause: Clause) -> bool:
        """ "File > New" is one command, where the screen knows what its menus hold."""
        path = (reading(clause.text, "chores", "menu_path") or {}).get("path", "")
        names = [unquote(each.strip()) for each in re.split("-?[>»›]", unquote(path))]
        items = (each for each in self.screen.controls if path and same(each.name, names[-1]))
        return any(
            group.kind == "menu" and same(group.name, names[0]) for each in items for group in each.groups
        )

    def is_needless(self, step: Clause, following: Clause) -> bool:
        """Whether it only says where or when the next step is, or opens the way to it."""
        if (page := reading(step.text, TOPIC, "on_page")) and "core" not in page:
            return self._is_here(page["name"])
        says_where = step.verb is None and self._is_aside(without_heading(step.text, self.screen))
        words = words_of(step.text)
        asks = any(
            word.is_literal or word.is_proper or word.has("wish", "press", "ordering") for word in words
        )
        is_remark = step.intent == "do" and any(word.has("speaker") for word in words[:2]) and not asks
        return says_where or is_remark or self._only_opens_way(step, following)

    def _is_aside(self, text: str) -> bool:
        """Small words may spell a label: "New item"."""
        return is_aside(text) and all(each.name != text for each in self.screen.usable)

    def _is_here(self, page: str) -> bool:
        """Whether "on the Billing page" only says where we are."""
        ways = [each for each in self.screen.usable if each.role in ("link", "tab", "menuitem")]
        way = None if is_aside(page) else locate(page, self.screen, ways, least=Fit.PLAIN).one
        if way and not place_named(page, self.screen):
            return "selected" in way.states or way.href == self.screen.url != ""
        return bool(way) or is_aside(page) or terms(page) <= _said_on(self.screen)

    def _only_opens_way(self, step: Clause, following: Clause) -> bool:
        """A menu that we cannot tell by its description is opened anyway, on the way to its item."""
        if (
            not any(word.has("opening_up") for word in words_of(step.text))
            or step.assignments
            or self._understood(step)
        ):
            return False
        following = read_clause(next((head for head, _ in self._cuts(following.text)), following.text))
        words = following.target or next((each.value for each in following.assignments), following.text)
        hidden = [each for each in self.screen.controls if "hidden" in each.states and each.opener]
        in_sight = (
            locate(each, self.screen, self.screen.usable, least=Fit.SYNONYM) for each in (step.target, words)
        )
        is_hidden = locate(words, self.screen, hidden, self.inputs, least=Fit.PLAIN).one is not None
        return is_hidden and not any(each.elements for each in in_sight if each.fit >= Fit.PLAIN)

    def as_it_fits(self, clause: Clause) -> Clause | None:
        """ "Put 555 in Phone" is typing if there is such a field, and "put bob in Editors" is not."""
        clause = self._without_purpose(clause)
        if clause.verb and can_operate(clause, self.screen, self.inputs, Fit.PARTIAL):
            return clause

        def least(reading: Clause) -> Fit:
            if clause.verb in (Verb.CLICK, Verb.TOGGLE) and reading.verb is Verb.SELECT:
                return Fit.PLAIN  # choosing an option is far from clicking something like it
            is_step = clause.intent == "open" or (
                self.stepwise and clause.intent == "do" and bool(reading.assignments)
            )
            return Fit.SYNONYM if clause.verb is None and not is_step else Fit.PARTIAL

        readings = other_readings(clause)
        return next(
            (each for each in readings if can_operate(each, self.screen, self.inputs, least(each))), None
        )

    def _without_purpose(self, clause: Clause) -> Clause:
        """ "Click Search to open the search fields" names no field."""
        brief = reading(clause.target, TOPIC, "purposed") if clause.verb is Verb.CLICK else None
        if brief is None or not brief["why"].islower() or not words_of(brief["why"])[0].has("open", "reach"):
            return clause
        bare = replace(clause, target=brief["core"])
        fits, fits_bare = (can_operate(each, self.screen, self.inputs, Fit.PLAIN) for each in (clause, bare))
        return bare if fits_bare and not fits else clause

    def _with_field(self, clause: Clause) -> list[Clause]:
        """Words that name a field are not to be typed into whichever has the focus."""
        if clause.verb is not Verb.TYPE or any(
            each.field or is_quoted(each.value) or named_input(each.value, self.inputs)
            for each in clause.assignments
        ):
            return []
        found = ground(clause.text, self.screen, self.inputs)
        return found if all(any(given.field for given in each.assignments) for each in found) else []

    def _continued(self, tail: str, clause: Clause) -> list[Clause]:
        first, *rest = read_steps(tail) or [clause]
        return [*self.first_step(first), *rest] if first != clause else [clause]

    def _understood(self, clause: Clause) -> list[Clause]:
        first, *others = each_of_list(clause, self.screen)
        fitting = self.as_it_fits(first)
        return [fitting, *others] if fitting else self._grounded(clause, is_cut=True)

    def _grounded(self, clause: Clause, *, is_cut: bool = False) -> list[Clause]:
        """A goal's own verb is left to its errand, which sees the deed through; a click would not."""
        pointed = any(word.has("pointing", "pronoun") for word in words_of(clause.text))
        known = clause.record if pointed or clause.record not in clause.text else ""
        found = ground(clause.text, self.screen, self.inputs, known if clause.verb else "")
        names_box = bool(found) and any("#search" in terms(each.field) for each in found[0].assignments)
        if (
            clause.intent == "search"
            and found
            and found[0].intent == "search"
            and not is_plainly_read(clause)
        ):
            return found
        if found and _departs_from(clause, found[0]):
            return []
        if (
            not found
            or clause.intent in ("sign_in", "expect")
            or (clause.intent == "search" and not names_box)
        ):
            return []
        if (
            clause.intent == "open"
            and clause.verb_words
            and found[0].assignments
            and not _gives_value(clause.text)
        ):
            return []  # "open ticket 5" puts no 5 into a box about tickets
        if found[0].verb is Verb.SELECT and not (clause.verb or is_cut or self.goes_on):
            return [replace(found[0], verb=None, intent="edit")]  # the last word on a form saves it
        if clause.verb or found[0].verb is not Verb.CLICK:
            return found
        names_control = any(word.has("press", "control", "row", "agree") for word in words_of(clause.text))
        # "Delete next to X" and "settings page" are no goals, where they are one step of several.
        says_where = any(word.has("place") for word in words_of(clause.text)[1:])
        names_control |= self.stepwise and says_where and clause.text.startswith(found[0].target)
        control = control_for(found[0], self.screen, self.inputs, Fit.PARTIAL)
        sends = control is not None and control.role == "button" and holder_of(control) is not None
        is_no_goal = clause.intent == "do" and not terms(clause.verb_words) & listed_terms("acts")
        is_whole_label = same(found[0].target, clause.text)
        is_label = (
            (is_cut or (self.stepwise and (sends or is_no_goal or (is_whole_label and self.goes_on))))
            and clause.text.startswith(found[0].target)
            and (found[0].target[0].isupper() or is_whole_label)
        )
        if clause.intent == "open" and is_plainly_read(clause):
            ways = [each for each in self.screen.controls if not takes_value(each)]
            if not names_control or locate(clause.target, self.screen, ways, least=Fit.SYNONYM).one:
                return []
        goes_there = (is_cut or clause.intent in ("do", "open")) and any(
            word.has("reach") for word in words_of(clause.text)
        )
        return found if names_control or is_label or goes_there else []

    def _runs_on(self, clause: Clause) -> bool:
        """Whether a value with no quotes has swallowed the next step."""
        values = (given.value for given in clause.assignments if not is_quoted(given.value))
        for _, tail in (cut for value in values for cut in self._cuts(value)):
            following = next((head for head, _ in self._cuts(tail)), tail)
            step = read_clause(following)
            is_label = any(same(each.name, following) for each in self.screen.controls)
            if (
                is_label
                or (step.verb and self.as_it_fits(step))
                or ground(following, self.screen, self.inputs)
            ):
                return True
        return False

    def _cuts(self, text: str) -> Iterator[tuple[str, str]]:
        pauses = cuts_in(text, TOPIC, "pause")[:_MOST_CUTS]
        slight = [cut for cut in cuts_in(text, TOPIC, "slight_pause") if not pauses or cut[1] < pauses[0][0]]
        for start, end in (*pauses[:1], *slight[:_MOST_CUTS], *pauses[1:]):
            if (head := trim(text[:start])) and (tail := trim(text[end:])):
                yield head, tail


def _departs_from(clause: Clause, other: Clause) -> bool:
    """A hover is no typing, and a text for a field that is not there goes into no other."""
    if clause.verb in POINTER_VERBS:
        return other.verb is not clause.verb
    has_field = clause.verb is Verb.TYPE and bool(clause.assignments[0].field)
    is_loose = (
        any(not each.field and clause.assignments[0].field in each.value for each in other.assignments)
        if has_field
        else False
    )
    return has_field and (other.verb is Verb.CLICK or is_loose)


def _said_on(screen: Screen) -> frozenset[str]:
    said = (terms(each.name) for each in screen.elements if each.in_sight and not each.group("row"))
    return topic_of(screen).union(*said)


def is_aside(text: str) -> bool:
    """Words such as "when it asks" or "on the left", which ask for nothing."""
    return all(is_chatter(word) and not word.has(*VERBS, "saving", "agree") for word in words_of(text))


def _gives_value(text: str) -> bool:
    return any(word.has("enter", "choose", "giving") for word in words_of(text))


def _with_verb(tail: str, step: Clause, whole: str) -> str:
    """In "a tick by A and another by B" the second half borrows the verb of the first."""
    joint = words_of(whole[: whole.rindex(tail)])[-1:] if tail in whole else ()
    following = pieces_of(words_of(tail))[:1]
    if step.verb is not Verb.TOGGLE or not joint or not joint[0].has("and") or not following:
        return tail
    verb = word_lists(GIST, "en")["untick" if step.turn_on is False else "tick"][0]
    return tail if any(word.has(*VERBS, "saving") for word in following[0]) else f"{verb} {tail}"


def _way(head: str, whole: Clause) -> list[Clause]:
    """A piece that only leads somewhere may take several actions, so no screen has to fit it yet."""
    clause = read_clause(head)
    leads = clause.intent in ("open", "search") or (
        clause.intent == "do" and bool(clause.record) and words_of(head)[0].has("edit")
    )
    if clause.verb is Verb.CLICK and whole.verb is Verb.CLICK and is_quoted(clause.target):
        return [clause]
    return [clause] if leads and (clause.intent == "do" or is_plainly_read(clause)) else []
