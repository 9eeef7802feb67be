"""Putting a record into something, and taking it out again."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER, OPERATE
from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.errand import Errand, stuck
from surefoot.deciders.rules.errands.apply import apply_verb
from surefoot.deciders.rules.errands.edit import edit
from surefoot.deciders.rules.finding import best_name
from surefoot.deciders.rules.matching.places import place_named
from surefoot.deciders.rules.routes import hunch, named_route
from surefoot.deciders.rules.ways import route_terms
from surefoot.language.meaning import terms
from surefoot.screens.labels import listed_terms

_CONTAINERS = frozenset(
    {
        "#cart",
        "#favorite",
        "#list",
        "#order",
        "#archive",
        "#wishlist",
        "#saved_for_later",
        "#playlist",
        "watchlist",
    }
)


def is_container(words: str) -> bool:
    """A list that a button on the record puts it in."""
    return bool(terms(words)) and terms(words) <= _CONTAINERS - {"#list", "#order"}


def attach(errand: Errand) -> Decision:
    clause = errand.clause
    place = terms(clause.destination)
    if place <= _CONTAINERS | {"#delete"} and place:
        # "Add to cart" is a button on the record.
        verb = place if place & {"#delete", "#archive", "#favorite", "#saved_for_later"} else place | {"#add"}
        return apply_verb(errand, verb)
    return edit(errand.recast(_as_edit(errand)))


def detach(errand: Errand) -> Decision:
    clause = errand.clause
    if not clause.destination:  # the record is the one that holds it
        return edit(errand)
    place = terms(clause.destination)
    is_attribute = terms(best_name(errand, clause.record).kind) & route_terms("attribute")
    # A row is deleted only from the very list named: "from the Editors group" must spare the user.
    generic = listed_terms("any_kind") | listed_terms("page") | {"app", "site", "system", "#database"}
    is_list = place <= _CONTAINERS | generic | (listed_terms("kind") - route_terms("membership"))
    if is_attribute or not is_list:
        return edit(errand.recast(_as_edit(errand)))
    if (
        place - generic <= errand.topic
        or place_named(clause.destination, errand.screen)
        or errand.did(OPERATE, ENTER)
    ):
        return apply_verb(errand.recast(replace(clause, intent="delete")))
    return (
        named_route(errand, place)
        or hunch(errand, clause.destination)
        or stuck(f"found no {clause.destination}")
    )


def _as_edit(errand: Errand) -> Clause:
    clause = errand.clause
    named = best_name(errand, clause.record)
    if terms(named.kind) & route_terms("attribute"):
        return replace(
            clause, record=clause.destination, assignments=(Assignment(named.kind, f'"{named.name}"'),)
        )
    place = best_name(errand, clause.destination)
    if terms(place.kind) & route_terms("membership"):
        return replace(clause, assignments=(Assignment(place.kind, f'"{place.name}"'),))
    return replace(clause, assignments=(Assignment("", clause.destination),))
