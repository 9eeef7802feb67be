"""Using an app's own search box."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import SEARCH, WAITING
from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.errand import Errand, act
from surefoot.deciders.rules.formwork import next_value, place_values, send
from surefoot.deciders.rules.gist.whole import read_gist
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.placing import Placing
from surefoot.deciders.rules.matching.records import route_of
from surefoot.deciders.rules.matching.slots import naming_field
from surefoot.deciders.rules.routes import has_detours_left
from surefoot.language.meaning import terms
from surefoot.language.quoting import quotations, unquote
from surefoot.language.text import simplify
from surefoot.screens.forms import filtered_as_typed, is_search_box, query_button, takes_value
from surefoot.screens.labels import Fit
from surefoot.steps.filling import Slot
from surefoot.steps.reaching import reach, was_tried


def search_box(errand: Errand) -> Element | None:
    """The one for the screen's content. A box that only filters the navigation is none."""
    typed = [each for each in errand.controls if each.takes_text and "password" not in each.states]
    queried = [each for each in typed if each.role != "combobox" and query_button(each, errand.screen)]
    boxes = [each for each in typed if is_search_box(each)]
    boxes = [
        each
        for each in boxes
        if not each.group("nav") or "#filter" not in terms(each.name) | terms(each.description)
    ]
    # Of a query's several fields, the one for names.
    boxes += [] if set(boxes) & set(queried) else filter(None, [naming_field(queried)])
    ours = [move.action.target.ref for move in errand.did(SEARCH)[-1:] if move.action.target]
    return max(
        boxes,
        key=lambda box: (box.ref in ours, box.in_sight, not box.group("nav"), box in queried),
        default=None,
    )


def search_whole_app(errand: Errand, name: str) -> Decision | None:
    """A list's own box only narrows what the list holds, and that may be just the open tickets."""
    last = errand.last()
    if last is None or last.purpose != SEARCH or last.change.navigated or not has_searched(errand):
        return None
    used = {move.action.target.ref for move in errand.did(SEARCH) if move.action.target}
    boxes = (each for each in errand.screen.usable if is_search_box(each) and each.ref not in used)
    box = next((each for each in boxes if each.group("nav") and each.group("form")), None)
    return (
        act(Action(Verb.TYPE, box, _as_text(name, errand)), SEARCH, thresholds.HUNCH)
        if box and name
        else None
    )


def _as_text(name: str, errand: Errand) -> Text:
    return Text(name, next((each.name for each in errand.inputs if each.value == name), None))


def has_searched(errand: Errand) -> bool:
    """On this screen, with nothing more to send."""
    last = errand.last()
    if last is None or last.purpose != SEARCH or not last.effect.verified:
        return False
    return last.action.verb is not Verb.TYPE or filtered_as_typed(last)


def next_search_action(errand: Errand, query: Text, score: float = thresholds.SURE) -> Decision | None:
    box = search_box(errand)
    if box is None:
        return None
    if not box.in_sight:
        way = reach(box, errand.situation, Fit.SYNONYM)
        return way if way.choices else None
    last = errand.last()
    if box.value != query.value or last is None or last.purpose != SEARCH:
        return act(Action(Verb.TYPE, box, query), SEARCH, score)
    button = query_button(box, errand.screen)
    ways = [
        Action(Verb.PRESS, box, key="Enter"),
        *([Action(Verb.CLICK, button)] if button and button.in_sight else []),
    ]
    if button and "default" not in button.states:  # Enter would not press it
        ways.reverse()
    untried = next((each for each in ways if not was_tried(each, errand.moves[-2:])), None)
    return act(untried, SEARCH, score) if untried else None


def search_for_name(errand: Errand, name: str) -> Decision | None:
    """By the whole name, and where that finds nothing by its other spelling or all but its last word."""
    if not name or name.lstrip("#").isdigit():
        return None
    is_exact = any(unquote(each) == name for each in quotations(errand.clause.text))
    given = _as_text(name, errand).input
    if not (is_exact or given) and name[0].islower() and words_of(name)[0].has("glue", "stating", "wish"):
        return None  # a stretch of the sentence, and no name
    shorter = name.rpartition(" ")[0] if not (is_exact or given) and name.split()[-1].islower() else ""
    return search_in_turn(errand, [Text(name, given), Text(simplify(name)), Text(shorter)], thresholds.LIKELY)


def search_in_turn(errand: Errand, queries: list[Text], score: float) -> Decision | None:
    """The next action of the search that is under way, or else the next query. Each page is asked once."""
    queries = list({each.value: each for each in reversed(queries) if each.value}.values())[::-1]
    run = list(takewhile(lambda move: move.purpose in (SEARCH, WAITING), reversed(errand.moves)))
    typed = [move.action.text.value for move in run if move.action.text]
    if typed and not has_searched(errand):
        return next_search_action(
            errand, next((each for each in queries if each.value == typed[0]), queries[0]), score
        )
    here = route_of(errand.screen.url)
    if not has_detours_left(errand) or (
        not typed and any(route_of(move.url) == here for move in errand.did(SEARCH))
    ):
        return None
    query = next((each for each in queries if each.value not in typed), None)
    return next_search_action(errand, query, score) if query else None


def by_several_fields(errand: Errand) -> Decision | None:
    """A search form with a field for each thing that is known: "films by Lang from 1931"."""
    gist, screen = read_gist(errand.clause.text), errand.screen
    fields = [each for each in errand.controls if takes_value(each) and each.in_sight]
    fields = [
        each
        for each in fields
        if "#search" in errand.topic | _words_above(each, screen) or query_button(each, screen)
    ]
    if gist is None or len(fields) < 2 or sum(not each.weak for each in gist.values) < 2:
        return None
    spelled_out = replace(gist, values=tuple(each for each in gist.values if not each.weak))
    slots, homeless = place_values(errand, Placing(spelled_out, fields, {}, {}).assignments(), fields)
    if homeless or len(slots) < 2:
        return None
    # One word is left over, and so is one field.
    spare = [each for each in fields if each.takes_text and all(each != slot.field for slot in slots)]
    labels = errand.topic.union(*(terms(each.name) for each in screen.elements))
    named = {word for each in gist.values if not each.weak for word in (*each.words, *each.before[-2:])}
    idle = ("glue", "to", "search", "open", "mark")
    left = [word for word in gist.words if not (word.has(*idle) or word in named or word.terms <= labels)]
    if len(left) > 1 or (left and len(spare) != 1):
        return None
    slots += [Slot(spare[0], Text(word.text)) for word in left]
    return next_value(errand, slots) or send(errand, slots[-1].field, frozenset({"#search"}))


def _words_above(field: Element, screen: Screen) -> frozenset[str]:
    """The caption over the run of controls that the field is in."""
    before = screen.elements[: screen.elements.index(field)]
    return terms(next((each.name for each in before if not each.is_control and not each.group("row")), ""))
