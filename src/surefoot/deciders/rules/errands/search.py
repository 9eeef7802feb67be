"""Searching, where that is the goal."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Text
from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, SEARCH
from surefoot.core.screen import fact
from surefoot.deciders.rules.errand import Errand, stuck
from surefoot.deciders.rules.errands.look import is_reading_matter, open_place
from surefoot.deciders.rules.finding import best_name, kind_terms
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.outcomes import news
from surefoot.deciders.rules.matching.places import subject_of
from surefoot.deciders.rules.matching.records import find_records
from surefoot.deciders.rules.routes import hunch, named_route
from surefoot.deciders.rules.searching import (
    by_several_fields,
    has_searched,
    next_search_action,
    search_box,
)
from surefoot.language.lexicon import starts_with, without
from surefoot.language.quoting import is_quoted, quotations
from surefoot.language.tone import is_empty_result
from surefoot.language.values import named_input, text_for
from surefoot.screens.forms import label_terms


def search(errand: Errand) -> Decision:
    clause, screen = errand.clause, errand.screen
    if errand.did(COMMIT):
        listed = any(each.group("row") for each in news(errand.situation))
        return errand.conclude(fact("The results are shown") if listed else None)
    phrase = clause.assignments[0].value
    named = best_name(errand, phrase)
    kind = kind_terms(named.kind, errand)
    typed = [move.action.text for move in errand.did(SEARCH) if move.action.text]
    on_screen = (
        kind <= errand.topic
        or any(label_terms(each) & kind for each in errand.pressable)
        or any(each.value == named.name for each in typed)
    )
    if named.kind and named.name and on_screen and not named_input(phrase, errand.inputs):
        query = Text(
            named.name, next((each.name for each in errand.inputs if each.value == named.name), None)
        )
    else:
        quoted = [each for each in quotations(phrase) if not each.startswith("{")] or _sole_name(phrase)
        query, kind = text_for(quoted[0] if len(quoted) == 1 else phrase, errand.inputs), frozenset()
    finding = starts_with(clause.verb_words, "labels", "finding")
    if finding and errand.situation.later and (decision := _at_hand(errand, phrase)):
        return decision
    if (
        finding
        and is_reading_matter(named.kind)
        and not is_quoted(phrase)
        and subject_of(phrase) != phrase.removeprefix("the ")
    ):
        return open_place(errand.recast(replace(clause, intent="open", target=phrase)))  # "the guide on X"
    must_exist = bool(kind) or finding
    if has_searched(errand):
        return _results(errand, phrase, query, must_exist=must_exist)
    place = kind or kind_terms(without(clause.target, "labels", "page"), errand)
    if not errand.did(SEARCH) and not place <= errand.topic and (route := named_route(errand, place)):
        return route
    if decision := by_several_fields(errand) or next_search_action(errand, query):
        return decision
    if errand.did(SEARCH):
        return errand.conclude()
    if must_exist and search_box(errand) is None and (found := find_records(phrase, screen, errand.inputs)):
        return errand.conclude(fact(f'"{found[0].anchor.name}" is listed'))
    return (
        named_route(errand, frozenset({"#search"}))
        or hunch(errand, phrase, anywhere=True)
        or stuck("found no search box")
    )


def _sole_name(phrase: str) -> list[str]:
    """ "Mail sent to ann" is looked for by "ann"."""
    words = words_of(phrase)
    names = [word.text for word in words if word.is_literal or word.is_proper]
    others = [word for word in words if word.text not in names]
    is_said_of_it = any(map(is_kind_word, others)) and any(word.has("to", "whose") for word in others)
    return (
        names
        if is_said_of_it and sum(not (word.is_listed or is_kind_word(word)) for word in others) < 2
        else []
    )


def _at_hand(errand: Errand, phrase: str) -> Decision | None:
    """ "Find X and delete it" needs no search while X is in sight."""
    found = find_records(phrase, errand.screen, errand.inputs, loosely=best_name(errand, phrase).loose)
    return errand.conclude(fact(f'"{found[0].anchor.name}" is listed')) if found and found[0].row else None


def _results(errand: Errand, phrase: str, query: Text, *, must_exist: bool) -> Decision:
    fresh = [each for each in news(errand.situation) if not each.takes_text]
    empty = next((each for each in fresh if is_empty_result(each.name)), None)
    found = find_records(f'"{query.value}"', errand.screen, (), loosely=True)
    listed = next((each.anchor for each in found if each.row), None)
    if listed and not empty:
        return errand.conclude(fact(f'The results list "{listed.name}"'))
    if must_exist:
        return errand.conclude()
    return errand.conclude(
        fact(f"The search was run: {empty.name}" if empty else f"The results for {phrase} are shown")
    )
