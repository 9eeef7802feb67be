"""Getting to the record that a goal is about."""

from __future__ import annotations

from typing import NamedTuple

from surefoot.core.action import Move
from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER, EXPLORE, SEARCH
from surefoot.core.screen import Element, Group, Screen
from surefoot.deciders.rules.errand import Errand, stuck
from surefoot.deciders.rules.matching.records import Found, RecordName, find_records, record_names, route_of
from surefoot.deciders.rules.matching.references import TOPIC, ordinal_of
from surefoot.deciders.rules.matching.shapes import is_file_name
from surefoot.deciders.rules.matching.slots import naming_field
from surefoot.deciders.rules.paging import further
from surefoot.deciders.rules.routes import address_terms, hunch, kindred, named_route, usual_place
from surefoot.deciders.rules.rows import is_aside, names_its_row
from surefoot.deciders.rules.searching import has_searched, search_for_name, search_whole_app
from surefoot.deciders.rules.ways import route_terms
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import term_list, terms
from surefoot.language.phrasing import reading
from surefoot.language.quoting import quotations
from surefoot.language.text import contains, same, tokens
from surefoot.screens.forms import is_search_box, label_terms, takes_value
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import rows_of

_SHORTEST_PAGE = 10  # rows


class Reached(NamedTuple):
    """The record is a row of this screen, or the screen is the record's own."""

    anchor: Element | None = None
    row: Group | None = None


def best_name(errand: Errand, phrase: str) -> RecordName:
    """The reading that has a kind, if any has."""
    names = record_names(phrase, errand.screen, errand.inputs) or [RecordName(phrase)]
    counted = ordinal_of(phrase)
    if counted:
        return RecordName("", counted[1])
    if described := next((each for each in names if each.loose and not each.kind), None):
        if not any(
            each.kind and terms(each.kind) <= listed_terms("kind") | listed_terms("any_kind")
            for each in names
        ):
            return described
    return next((each for each in names if each.kind), names[min(1, len(names) - 1)])


def kind_terms(kind: str, errand: Errand) -> frozenset[str]:
    """In the app's own word, where it has another: people say "account" for its users."""
    wanted = terms(kind) - listed_terms("any_kind") - listed_terms("page")
    wanted = frozenset({"#account"}) if wanted == {"#username"} else wanted
    if not wanted and any(label_terms(each) == terms(kind) for each in errand.pressable if each.group("nav")):
        return terms(kind) - listed_terms("page")  # "task" is any record, but not where Tasks is a place
    if not wanted or wanted <= errand.vocabulary:
        return wanted
    head = [term for term in term_list(kind) if term in wanted][-1:]
    if (known := wanted & errand.vocabulary & listed_terms("kind")) and known.issuperset(head):
        return known  # the other words describe it: "a critical issue"
    for key in word_lists("routes"):
        if key.startswith("akin.") and wanted & route_terms(key):
            spoken = (
                word
                for each in word_lists("routes")[key]
                for word in terms(each)
                if word in errand.vocabulary
            )
            return frozenset(list(spoken)[:1]) or wanted
    return wanted


def reach_record(errand: Errand, phrase: str, *, hint: str = "", loosely: bool = False) -> Reached | Decision:
    """The record, or the next action toward it. `hint` has words about where such a record might be."""
    if (
        is_current(errand, phrase)
        or _has_entered(errand, phrase)
        or _is_record_page(errand, phrase, loosely=loosely)
    ):
        return Reached()
    named = best_name(errand, phrase)
    kind = kind_terms(named.kind, errand)
    found = [
        each
        for each in find_records(phrase, errand.screen, errand.inputs, loosely=loosely)
        if _is_usable(each, errand)
    ]
    mentions = [each for each in found if _is_mention(each, errand)]
    found = [each for each in found if each not in mentions]
    if mentions and not found and (route := named_route(errand, terms(mentions[0].anchor.description))):
        return route
    if len({each.anchor.href for each in found}) == 1 and found[0].anchor.href:
        found = found[:1]
    fitting = [each for each in found if _is_of_kind(each, errand)]
    in_place = kind <= errand.topic
    addressed = any(_is_addressed_as(each.anchor, kind) for each in fitting)
    if not named.name and not ((in_place or addressed) and fitting):
        return stuck(f"{phrase} is not on this screen")  # counting on another would find something else
    if not in_place and not addressed and (route := named_route(errand, kind)):
        return route
    # A kind that the app never speaks of is just the user's word for these rows, unless they are of another.
    other_kinds = errand.topic & listed_terms("kind") - kind - _site_name(errand.screen)
    is_part = bool(kind & listed_terms("part")) and not (named.loose or _is_a_title(found))
    if not fitting and not other_kinds and not is_part:
        fitting = found
    if len(fitting) == 1:
        return Reached(fitting[0].anchor, fitting[0].row)
    if fitting:
        return stuck(f"{len(fitting)} records are called {named.name}", *(each.anchor for each in fitting))
    return _look_further(errand, named, in_place, hint) or stuck(f"could not find {phrase}")


def _is_a_title(found: list[Found]) -> bool:
    """The email "Your card was declined" is a record. That of "Ann Lee" is a part of one."""
    return any(len(words := each.named.name.split()) > 2 and words[-1].islower() for each in found)


def _site_name(screen: Screen) -> frozenset[str]:
    """The terms of the link that heads every page. "Team links" lists no teams."""
    first = next((each for each in screen.usable if each.href), None)
    is_site = first is not None and len(terms(first.name)) > 1 and contains(screen.title, first.name)
    return terms(first.name) if first and is_site else frozenset()


def is_current(errand: Errand, phrase: str) -> bool:
    """ "This ticket" is the one whose page the run began on."""
    folder = terms(route_of(errand.screen.url).rpartition("/")[0].rpartition("/")[2])
    is_its_kind = bool(folder) and folder == terms(phrase) <= listed_terms("kind")
    return (is_its_kind or reading(phrase, TOPIC, "current") is not None) and not errand.did(EXPLORE)


def _is_usable(found: Found, errand: Errand) -> bool:
    """A name with nothing to press on or beside it is only a mention."""
    members = errand.screen.members(found.row) if found.row else [found.anchor]
    return (
        found.anchor.role not in ("status", "alert")
        and found.anchor.ref not in errand.echoes
        and (
            any(each.is_control for each in members)
            or (found.row is not None and bool(found.anchor.description))
            or (is_file_name(found.anchor.name) and found.anchor.group("list") is not None)
        )
    )


def _is_mention(found: Found, errand: Errand) -> bool:
    """ "Ann" in a post's Author column is not the record Ann, and deleting her must not delete the post."""
    if found.row is None or (found.named.kind and kind_terms(found.named.kind, errand) <= errand.topic):
        return False
    return is_aside(found.anchor, errand.screen) or not (
        found.named.kind or names_its_row(found.anchor, errand.screen)
    )


def _is_of_kind(found: Found, errand: Errand) -> bool:
    kind = kind_terms(found.named.kind, errand)
    around = errand.topic | address_terms(found.anchor) | terms(found.anchor.description)
    around = around.union(*(terms(group.name) for group in found.anchor.groups))
    around |= terms(errand.screen.text_of(found.row)) if found.row else frozenset()
    return kind <= around or _is_addressed_as(found.anchor, kind)


def _is_addressed_as(link: Element, kind: frozenset[str]) -> bool:
    """Its address says what it is, in the user's word or in one akin."""
    words = address_terms(link)
    return kind <= words or (len(kind) == 1 and not words.isdisjoint(kindred(kind)))


def _look_further(errand: Errand, named: RecordName, in_place: bool, hint: str) -> Decision | None:
    searched_here = has_searched(errand)
    rows = rows_of(errand.screen)
    listing = any(errand.is_listed(each) for each in errand.screen.elements) or errand.just_did(SEARCH)
    # On the way through an app's lists, a short one has been read whole.
    listing &= not (errand.did(EXPLORE) and len(rows) < _SHORTEST_PAGE and not further(errand))
    in_place &= bool(named.kind) or listing or not errand.did(EXPLORE)
    if not (named.kind or listing) and (decision := usual_place(errand, hint)):
        return decision
    if (in_place or listing) and (decision := search_for_name(errand, named.name)):
        return decision
    if in_place and (decision := further(errand) or search_whole_app(errand, named.name)):
        return decision
    if kind_terms(named.kind, errand) and in_place and listing:
        # The list of such records was read, and it is not there. It may be under another filter.
        return None if searched_here else named_route(errand, kind_terms(named.kind, errand))
    return named_route(errand, kind_terms(named.kind, errand) or terms(errand.clause.target)) or hunch(
        errand, f"{named.kind} {hint}", anywhere=True
    )


def _has_entered(errand: Errand, phrase: str) -> bool:
    """We opened the record ourselves and have not gone elsewhere since."""
    entered = False
    for move in errand.moves:
        if move.purpose == ENTER and move.effect.verified:
            entered |= not _was_of_another(move, errand, phrase)
        elif move.purpose in (EXPLORE, SEARCH) and move.change.navigated:
            entered = False
    return entered


def _was_of_another(entry: Move, errand: Errand, phrase: str) -> bool:
    """A later screen may show that the sentence is about another record than the row that we opened."""
    target = entry.action.target
    if target is None or not target.group("row") or not quotations(phrase):
        return False
    name = terms(best_name(errand, phrase).name)
    return bool(name) and name.isdisjoint(terms(f"{entry.context} {target.name}") | address_terms(target))


def own_controls(errand: Errand) -> list[Element]:
    """What can be pressed for the record that is open. Over its list, only what its row has opened."""
    entries = errand.did(ENTER)
    is_over_list = bool(entries) and not any(move.change.navigated for move in entries)
    from_row = is_over_list and entries[0].action.target and entries[0].action.target.group("row")
    opened = {each.ref for move in entries for each in move.change.shown}
    if from_row:
        return [
            each
            for each in errand.pressable
            if each.ref in opened and (each.group("menu") or not errand.is_listed(each))
        ]
    return [each for each in errand.pressable if not errand.is_listed(each)]


def _is_record_page(errand: Errand, phrase: str, *, loosely: bool) -> bool:
    screen = errand.screen
    headings = [
        each for each in screen.elements if each.role == "heading" and each.in_sight and not each.group("row")
    ][:3]
    fields = [
        each
        for each in errand.controls
        if takes_value(each) and not each.group("row") and not is_search_box(each)
    ]
    field = naming_field(fields)
    typed = {
        move.action.target.ref for move in (*errand.situation.earlier, *errand.moves) if move.action.target
    }
    held = field.value if field and field.ref not in typed else None
    for named in record_names(phrase, screen, errand.inputs):
        if not kind_terms(named.kind, errand) <= errand.topic and not named.name.isdigit():
            continue
        if held and same(held, named.name):
            return True
        for heading in headings:
            if _titles(heading.name, named) or (
                loosely and contains(heading.name, named.name) and not rows_of(screen)
            ):
                return True
    return False


def _titles(heading: str, named: RecordName) -> bool:
    """ "bob", "Edit user bob" or "Issue 3": the name, and nothing else that could be a name."""
    joined = f"{named.kind}{named.name}"
    if named.name.isdigit() and not (
        named.kind and (contains(heading, joined) or terms(named.kind) <= terms(heading))
    ):
        return False
    if not contains(heading, named.name) and not contains(heading, joined):
        return False
    rest = terms(heading) - terms(named.name) - terms(named.kind) - frozenset(tokens(joined)) - terms(joined)
    return rest <= listed_terms("kind") | listed_terms("page") | {"#edit", "#open", "#profile"}
