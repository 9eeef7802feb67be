"""Filtering and sorting a list."""

from __future__ import annotations

import re
from itertools import pairwise

from surefoot.core.action import Action, Text, Verb
from surefoot.core.clause import Assignment
from surefoot.core.decision import Decision
from surefoot.core.screen import Element
from surefoot.deciders.local.errand import ARRIVE, COMMIT, FILL, Errand, act, stuck
from surefoot.deciders.local.finding import kind_terms
from surefoot.deciders.local.formwork import next_value, place_values
from surefoot.deciders.local.routes import hunch, is_harmless, named_route
from surefoot.language.lexicon import is_one_of, mentions
from surefoot.language.matching.forms import companions, is_search_box, label_terms, takes_value
from surefoot.language.matching.labels import Fit, listed_terms
from surefoot.language.matching.locate import locate
from surefoot.language.matching.outcomes import fact
from surefoot.language.matching.values import resolve
from surefoot.language.meaning import terms
from surefoot.language.text import fold

_APPLYING = frozenset({"#filter", "#search", "#run"})
_MOST_SORT_CLICKS = 3


def filter_list(errand: Errand) -> Decision:
    clause = errand.clause
    kind = kind_terms(clause.target, errand) or frozenset().union(
        *(terms(each.value) & listed_terms("kind") for each in clause.assignments if not each.field)
    )
    chosen = [move for move in errand.did(ARRIVE) if move.effect.verified]
    left = clause.assignments[len(chosen) :]
    if not left or errand.did(COMMIT):
        return errand.conclude(
            fact("The filter is applied") if errand.last() and errand.moves[-1].effect.verified else None
        )
    if choice := _filter_link(
        errand, left[0], listed_terms("any_kind") | listed_terms("kind") & errand.topic
    ):
        if "selected" in choice.states and not chosen and len(left) == 1:
            return errand.conclude(choice)
        return errand.press(choice, ARRIVE)
    fields = [
        each
        for each in errand.controls
        if takes_value(each) and not each.group("row") and _only_filters(each, errand)
    ]
    slots, homeless = place_values(errand, left, fields)
    if slots and not homeless:
        buttons = [
            each
            for each in companions(slots[0].field, errand.screen)
            if each.role == "button" and _applies(each)
        ]
        if decision := next_value(errand, slots):
            return decision
        return errand.press(buttons[0], COMMIT) if buttons else errand.conclude(slots[0].field)
    if not kind <= errand.topic and (route := named_route(errand, kind)):
        return route
    if (
        not clause.verb_words.startswith(("filter", "narrow"))
        and not errand.did(FILL, ARRIVE)
        and clause.target
    ):
        return stuck(f"found no filter for {left[0].value}")
    return (
        named_route(errand, frozenset({"#filter"}))
        or hunch(errand, clause.text)
        or stuck(f"found no filter for {left[0].value}")
    )


def _applies(button: Element) -> bool:
    return bool(label_terms(button) & _APPLYING) or fold(button.name) in ("apply", "应用", "套用")


def _only_filters(field: Element, errand: Errand) -> bool:
    """Whether changing the field can do no more than change the view."""
    if not field.group("form"):
        return not field.takes_text or is_search_box(field) or field.role == "combobox"
    buttons = [
        each
        for each in companions(field, errand.screen)
        if each.role == "button" and "default" in each.states
    ]
    return all(map(_applies, buttons))


def _filter_link(errand: Errand, given: Assignment, spare: frozenset[str]) -> Element | None:
    """The link for a value; where it says only Yes or No, the heading above it tells of what."""
    value = resolve(given.value, errand.inputs).value
    wanted = (terms(value) | terms(given.field)) - spare or terms(value)
    denied = (
        mentions(value, "labels", "negative") or is_one_of(value, "labels", "off") or wanted == {"#disable"}
    )
    subject = (
        frozenset({"#enable"})
        if wanted == {"#disable"}
        else wanted - listed_terms("negative") - listed_terms("on") - listed_terms("off")
    )
    undone = wanted <= listed_terms("undone") | {"#complete"} and wanted != {"#complete"}
    found = []
    for each in errand.pressable:
        if (each.description and each.group("row")) or not (
            is_harmless(each, errand.screen) or (each.role == "button" and not each.group("form"))
        ):
            continue
        label = frozenset(term for term in terms(each.name) if not term.isdigit()) or terms(each.name)
        above = frozenset().union(*(terms(group.name) for group in each.groups))
        if undone and label and label <= listed_terms("undone") | {"#complete"} and label != {"#complete"}:
            found.append(each)
        elif is_one_of(each.name, "labels", "off" if denied else "on"):
            if subject and subject <= above:
                found.append(each)
        elif (
            label
            and not denied
            and label - spare <= wanted <= label | above
            and label & terms(value)
            and not label & listed_terms("acts") - wanted
        ):
            found.append(each)
    return found[0] if found and len({each.href or each.ref for each in found}) == 1 else None


def sort_list(errand: Errand) -> Decision:
    clause, screen = errand.clause, errand.screen
    column, order = clause.assignments[0]
    descending = "#descending" in terms(order) or mentions(order, "labels", "reversed")
    cells = [
        each for each in screen.elements if each.group("row") and each.description and not each.takes_text
    ]
    headers = {
        each.description for each in cells if terms(column) and terms(column) <= terms(each.description)
    }
    header = min(headers, key=len, default="")
    values = list({each.group("row"): each.name for each in cells if each.description == header}.values())
    clicks = errand.did(ARRIVE)
    in_order = len(set(values)) > 1 and _is_sorted(values, descending=descending)
    if in_order and clicks:
        return errand.conclude(
            fact(f"The rows are in {'descending' if descending else 'ascending'} order of {header}")
        )
    ways = [
        each
        for each in errand.pressable
        if not (each.group("row") and each.description) and not each.group("nav")
    ]
    way = (
        locate(column, screen, ways, least=Fit.SYNONYM).elements
        or locate(f"sort {column}", screen, ways).elements
    )
    if way and len(clicks) < _MOST_SORT_CLICKS and (values or not clicks):
        return errand.press(way[0], ARRIVE)
    if clicks:
        return errand.conclude()
    wanted = terms(column) | terms(order)
    for field in (each for each in errand.controls if each.options and "#sort" in label_terms(each)):
        if option := next((each for each in field.options if wanted <= terms(each)), None):
            return (
                errand.conclude(field)
                if field.value == option
                else act(Action(Verb.SELECT, field, Text(option)), FILL)
            )
    kind = kind_terms(clause.target, errand)
    return (None if kind <= errand.topic else named_route(errand, kind)) or stuck(
        f"found no way to sort by {column}"
    )


def _is_sorted(values: list[str], *, descending: bool) -> bool:
    """In any of the orders that apps use: by number, by character, or ignoring case."""
    numbers = [re.sub(r"[^\d.-]", "", value) for value in values]
    keys: list[list[float]] | list[list[str]] = [values, [value.casefold() for value in values]]
    if all(re.fullmatch(r"-?\d+(\.\d+)?", number) for number in numbers):
        keys = [[float(number) for number in numbers]]
    return any(all((b <= a) if descending else (a <= b) for a, b in pairwise(key)) for key in keys)  # type: ignore[operator]
