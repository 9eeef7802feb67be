"""Opening a place or a record."""

from __future__ import annotations

from surefoot.core.action import Text
from surefoot.core.decision import Decision
from surefoot.core.purposes import APPROACH, ARRIVE, ENTER, EXPLORE, OPERATE, SEARCH
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen, fact
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.errand import Errand, stuck
from surefoot.deciders.rules.errands.described import open_described
from surefoot.deciders.rules.finding import best_name, reach_record
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.outcomes import news
from surefoot.deciders.rules.matching.places import is_doubtful, place_named, subject_of
from surefoot.deciders.rules.matching.records import find_records
from surefoot.deciders.rules.matching.references import TOPIC, ordinal_of, references
from surefoot.deciders.rules.paging import further
from surefoot.deciders.rules.routes import hunch, named_route
from surefoot.deciders.rules.searching import (
    has_searched,
    search_box,
    search_in_turn,
)
from surefoot.deciders.rules.ways import is_harmless, leaves_site
from surefoot.language.meaning import terms
from surefoot.language.phrasing import reading
from surefoot.language.quoting import is_quoted, unquote
from surefoot.language.text import contains
from surefoot.language.tone import is_denial
from surefoot.language.values import resolve
from surefoot.screens.forms import label_terms, open_dialog, password_to_sign_in
from surefoot.screens.labels import Fit, lead_of, listed_terms


def open_place(errand: Errand) -> Decision:
    clause, screen = errand.clause, errand.screen
    phrase = clause.target
    plain = resolve(phrase, errand.inputs).value
    approached = errand.just_did(APPROACH)
    if not errand.just_did(SEARCH) and (
        witness := place_named(plain, screen, roughly=approached) or _arrival(errand)
    ):
        return errand.conclude(witness)
    if decision := _part_of_place(errand):
        return decision
    if not is_quoted(phrase) and (decision := open_described(errand)):
        return decision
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
    subject = subject_of(plain)
    listed = any(errand.is_listed(each.anchor) for each in find_records(phrase, screen, errand.inputs))
    is_record = not is_reading_matter(named.kind) if named.kind else listed
    if (is_record or not named.name) and (decision := _open_record(errand, phrase)):
        return decision
    if errand.just_did(APPROACH):
        return errand.conclude(_sole_result(errand))
    if not is_quoted(phrase) and (decision := _best_way(errand, subject, ways)):
        return decision
    return (
        _by_search(errand, subject)
        or named_route(errand, terms(plain))
        or (None if errand.did(SEARCH) else further(errand) or hunch(errand, plain))
        or stuck(f"could not find {phrase}")
    )


def _part_of_place(errand: Errand) -> Decision | None:
    """ "The history of the Parking page": first the page, then the link that came with it."""
    phrase, screen = errand.clause.target, errand.screen
    if locate(phrase, screen, errand.pressable, errand.inputs, least=Fit.SYNONYM).elements or errand.did(
        SEARCH
    ):
        return None
    for part in (
        each for each in references(phrase) if each.context and terms(each.name) - listed_terms("page")
    ):
        taken = [
            move
            for move in errand.did(EXPLORE)
            if move.action.target
            and locate(part.context, screen, [move.action.target], least=Fit.SYNONYM).one
        ]
        if taken or place_named(part.context, screen):
            own = errand.brought_by(taken[-1]) if taken else errand.pressable
            way = locate(part.name, screen, own, least=Fit.SYNONYM).one
            return errand.press(way, ARRIVE) if way and not errand.has_tried(way) else None
        links = [each for each in errand.pressable if each.href and is_harmless_way(each, screen)]
        way = locate(part.context, screen, links, errand.inputs, least=Fit.SYNONYM).one
        if way and not is_reading_matter(part.name):
            return errand.press(way, EXPLORE, thresholds.LIKELY)
    return None


def is_reading_matter(kind: str) -> bool:
    return terms(kind) <= listed_terms("reading_matter") | listed_terms("page")


def _best_way(errand: Errand, subject: str, ways: list[Element]) -> Decision | None:
    """The link that is most about the subject. Every number must be in it: 3.9 is not 3.10."""
    wanted = terms(subject)
    numbers = {term for term in wanted if any(map(str.isdigit, term))}

    def score(way: Element) -> float:
        lead, whole = terms(lead_of(way.name)), terms(way.name)
        shared = len(wanted & whole)
        if not shared or not numbers <= whole or not is_harmless_way(way, errand.screen):
            return 0.0
        covered = shared / len(wanted)
        return covered + len(wanted & lead) / max(len(lead), 1) / 2 if covered >= thresholds.COVERED else 0.0

    best = max(ways, key=score, default=None)
    if best is None or not score(best):
        return None
    complete = wanted <= terms(best.name)
    if not complete and not errand.did(SEARCH) and search_box(errand):
        return None
    exact = (
        complete
        and terms(lead_of(best.name)) - listed_terms("reading_matter") - listed_terms("page") <= wanted
    )
    return errand.press(best, ARRIVE if exact else APPROACH, thresholds.LIKELY)


def is_harmless_way(way: Element, screen: Screen) -> bool:
    """A title may hold any verb, "What's New", but no command is that long."""
    return is_harmless(way, screen) or (
        way.role == "link" and len(terms(way.name)) > 2 and not leaves_site(way, screen)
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
    href = last.action.target.href
    is_elsewhere = "/" in href and not (
        "#" in href and href.partition("#")[0] == last.url.partition("#")[0] and "#/" not in href
    )
    if is_elsewhere and not last.change.navigated and open_dialog(screen) is None:
        return None  # whatever changed, the link led nowhere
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
        return reached if reached.choices or errand.moves or ordinal_of(phrase) else None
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


def _by_search(errand: Errand, subject: str) -> Decision | None:
    if not subject or (errand.did(SEARCH) and not errand.just_did(SEARCH)):
        return None
    key = _key_word(errand.clause.target)
    if key and has_searched(errand) and len(results := _results_with(key, errand)) == 1:
        return errand.press(results[0], APPROACH, thresholds.LIKELY)
    return search_in_turn(errand, [Text(key or subject)], thresholds.HUNCH)


def _key_word(phrase: str) -> str:
    """Of a page that is known only by what it says, the longest word that no list has."""
    told = reading(phrase, TOPIC, "by_content")
    words = [word for word in words_of(told["core"]) if not word.is_listed and word.terms] if told else []
    return (
        unquote(max(words, key=lambda word: (word.is_literal, not word.has("concept"), len(word.text))).text)
        if words
        else ""
    )


def _results_with(word: str, errand: Errand) -> list[Element]:
    """The links over the lines of a search's results that have the word."""
    found, title, before = {}, None, None
    for each in (
        each for each in news(errand.situation) if each.ref not in errand.echoes and not each.group("form")
    ):
        follows_title = title is not None and before == title
        title = each if each.href and not follows_title and is_harmless_way(each, errand.screen) else title
        before = each
        if title and not each.takes_text and contains(each.name, word):
            found[title.href] = title
    return list(found.values())


def _sole_result(errand: Errand) -> Element | None:
    word = _key_word(errand.clause.target)
    lines = (each for each in errand.screen.elements if word and not each.is_control and each.in_sight)
    return next(
        (each for each in lines if contains(each.name, word) and not is_doubtful(each.name, word)), None
    )
