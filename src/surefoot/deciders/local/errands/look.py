"""Goals that change no data: opening a place, and searching."""

from __future__ import annotations

from surefoot.core.action import Text
from surefoot.core.decision import Decision
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.local import thresholds
from surefoot.deciders.local.errand import ARRIVE, ENTER, EXPLORE, SEARCH, Errand, stuck
from surefoot.deciders.local.finding import best_name, kind_terms, reach_record
from surefoot.deciders.local.routes import further, hunch, is_harmless, named_route
from surefoot.deciders.local.searching import has_searched, next_search_action, search_box
from surefoot.language.lexicon import without
from surefoot.language.matching.forms import label_terms, password_to_sign_in
from surefoot.language.matching.labels import Fit, listed_terms
from surefoot.language.matching.locate import locate
from surefoot.language.matching.operations import OPERATE
from surefoot.language.matching.outcomes import fact, news, place_named
from surefoot.language.matching.records import find_records
from surefoot.language.matching.references import references
from surefoot.language.matching.values import named_input, resolve, text_for
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted
from surefoot.language.tone import is_denial, is_empty_result

_FINDING = ("find", "locate", "找")


def open_place(errand: Errand) -> Decision:
    clause, screen = errand.clause, errand.screen
    phrase = clause.target
    plain = resolve(phrase, errand.inputs).value
    if not errand.just_did(SEARCH) and (witness := place_named(plain, screen) or _arrival(errand)):
        return errand.conclude(witness)
    ways = [
        each
        for each in errand.pressable
        if (not errand.has_tried(each) and each.href != screen.url)
        or (not each.href and not errand.has_tried(each))
    ]
    located = locate(phrase, screen, ways, errand.inputs, least=Fit.SYNONYM)
    if located.elements and len({each.group("row") for each in located.elements}) == 1:
        return errand.press(located.elements[0], ARRIVE)
    here = locate(
        phrase, screen, [each for each in screen.usable if each.href == screen.url], least=Fit.SYNONYM
    ).one
    if here and screen.url:
        return errand.conclude(fact(f'This is the page that "{here.name}" leads to'))
    named = best_name(errand, phrase)
    if (
        kind_terms(named.kind, errand)
        or any(each.row for each in find_records(phrase, screen, errand.inputs))
        or not named.name
    ):
        if decision := _open_record(errand, phrase):
            return decision
    partly = [
        each
        for each in locate(phrase, screen, ways, errand.inputs).elements
        if is_harmless(each, screen) or each.role == "link"
    ]
    if partly and not is_quoted(phrase):
        return errand.press(partly[0], ARRIVE if len(partly) == 1 else EXPLORE, thresholds.LIKELY)
    return (
        named_route(errand, terms(plain))
        or _by_search(errand, phrase)
        or further(errand)
        or hunch(errand, plain)
        or stuck(f"could not find {phrase}")
    )


def _arrival(errand: Errand) -> Element | None:
    """The control that bears the place's name led somewhere that is no wall and no error."""
    last, screen = errand.last(), errand.screen
    if (
        last is None
        or last.purpose not in (ARRIVE, ENTER, OPERATE)
        or not last.effect.verified
        or not last.action.target
    ):
        return None
    walled = password_to_sign_in(screen) is not None and "#sign_in" not in terms(errand.clause.text)
    fresh = news(errand.situation)
    if (
        (walled and len(screen.usable) < 12)
        or (screen.status or 200) >= 400
        or any(is_denial(each.name) for each in fresh[:20])
    ):
        return None
    return fact(f'"{last.action.target.name}" is open')


def _open_record(errand: Errand, phrase: str) -> Decision | None:
    reached = reach_record(errand, phrase, loosely=not is_quoted(best_name(errand, phrase).name))
    if isinstance(reached, Decision):
        return reached if reached.choices or errand.moves else None
    if reached.anchor is None:
        return errand.conclude(fact(f"The screen is that of {phrase}"))
    members = (
        [each for each in errand.screen.members(reached.row) if each in errand.pressable]
        if reached.row
        else []
    )
    viewers = [each for each in members if label_terms(each) & {"#open", "#details"}]
    links = [each for each in members if each.role == "link" and is_harmless(each, errand.screen)]
    way = (
        reached.anchor
        if reached.anchor.is_control and reached.anchor.role not in TOGGLE_ROLES
        else next(iter(viewers + links), reached.anchor)
    )
    return None if errand.has_tried(way) else errand.press(way, ENTER)


def _by_search(errand: Errand, phrase: str) -> Decision | None:
    if errand.did(SEARCH) and (has_searched(errand) or not errand.just_did(SEARCH)):
        return None
    names = [
        each.name for each in references(phrase) if each.name and not each.context and each.ordinal is None
    ]
    topic = min(names, key=len) if names else phrase
    words = [
        word for word in resolve(topic, errand.inputs).value.split() if terms(word) - listed_terms("page")
    ]
    query = " ".join(words)
    return (
        next_search_action(errand, Text(query), thresholds.HUNCH)
        if query and query in errand.situation.goal
        else None
    )


def search(errand: Errand) -> Decision:
    clause, screen = errand.clause, errand.screen
    phrase = clause.assignments[0].value
    named = best_name(errand, phrase)
    kind = kind_terms(named.kind, errand)
    on_screen = (
        kind <= errand.topic
        or any(label_terms(each) & kind for each in errand.pressable)
        or errand.did(SEARCH)
    )
    if named.kind and named.name and on_screen and not named_input(phrase, errand.inputs):
        query = Text(
            named.name, next((each.name for each in errand.inputs if each.value == named.name), None)
        )
    else:
        query, kind = text_for(phrase, errand.inputs), frozenset()
    must_exist = bool(kind) or clause.verb_words.lower().startswith(_FINDING)
    if has_searched(errand):
        return _results(errand, phrase, query, must_exist=must_exist)
    place = kind or kind_terms(without(clause.target, "labels", "page"), errand)
    if not errand.did(SEARCH) and not place <= errand.topic and (route := named_route(errand, place)):
        return route
    if decision := next_search_action(errand, query):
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
