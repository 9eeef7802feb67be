"""Sorting a list. The order of the cells is the witness."""

from __future__ import annotations

import re

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ARRIVE, FILL
from surefoot.core.screen import Screen, fact
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.finding import kind_terms
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.routes import named_route
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import likeness, terms
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import Fit

_MOST_CLICKS = 3  # a header goes round ascending, descending and unsorted
_NUMBER = re.compile(r"\D{0,3}?(-?\d[\d,]*(?:\.\d+)?)\D{0,3}")


def sort_list(errand: Errand) -> Decision:
    clause, screen = errand.clause, errand.screen
    column, order = clause.assignments[0]
    descending = "#descending" in terms(order) or mentions(order, "labels", "reversed")
    column = next((name for name in ("price", "date") if mentions(column, "labels", f"by_{name}")), column)
    kind = kind_terms(clause.target, errand)
    clicks = errand.did(ARRIVE)
    if not clicks and not kind <= errand.topic and (route := named_route(errand, kind)):
        return route
    header, cells = _column(column, screen)
    if clicks and len(set(cells)) > 1 and _is_sorted(cells, descending=descending):
        way = "descending" if descending else "ascending"
        return errand.conclude(fact(f"The rows are in {way} order of {header}"))
    ways = [each for each in errand.pressable if not errand.is_listed(each) and not each.group("nav")]
    name = header or column
    found = (
        locate(f'"{name}"', screen, ways, least=Fit.SYNONYM).elements
        or locate(f"sort {name}", screen, ways).elements
    )
    if not found and header:  # a header that shows no sign of being clickable
        found = tuple(
            each
            for each in screen.elements
            if each.name == header and each.in_sight and not each.group("row")
        )
    found = tuple(each for each in found if each.group("list")) or found
    if found and len(clicks) < _MOST_CLICKS and (cells or not clicks):
        return errand.press(found[0], ARRIVE)
    return errand.conclude() if clicks else _by_dropdown(errand, terms(column) | terms(order))


def _column(words: str, screen: Screen) -> tuple[str, list[str]]:
    """The header that the words mean, and the cells under it."""
    wanted = terms(words)
    cells = [
        each for each in screen.elements if each.description and each.group("row") and not each.takes_text
    ]
    headers = {each.description for each in cells if terms(each.description)}
    fitting = (
        each for each in sorted(headers) if wanted and (wanted <= terms(each) or terms(each) <= wanted)
    )
    header = max(fitting, key=lambda each: likeness(each, words), default="")
    return header, list(
        {each.group("row"): each.name for each in cells if each.description == header}.values()
    )


def _by_dropdown(errand: Errand, wanted: frozenset[str]) -> Decision:
    for field in (each for each in errand.controls if each.options and "#sort" in label_terms(each)):
        if option := next((each for each in field.options if wanted <= terms(each)), None):
            return (
                errand.conclude(field)
                if field.value == option
                else act(Action(Verb.SELECT, field, Text(option)), FILL)
            )
    return stuck(f"found no way to sort by {errand.clause.assignments[0].field}")


def _is_sorted(cells: list[str], *, descending: bool) -> bool:
    """In any of the orders that apps use: by number, by character, or ignoring case."""
    numbers = [float(match[1].replace(",", "")) for cell in cells if (match := _NUMBER.fullmatch(cell))]
    if len(numbers) == len(cells):
        return numbers == sorted(numbers, reverse=descending)
    return any(
        keys == sorted(keys, reverse=descending) for keys in (cells, [cell.casefold() for cell in cells])
    )
