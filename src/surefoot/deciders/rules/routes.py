"""Finding the way to something that is not on the screen, by actions that change no data."""

from __future__ import annotations

from urllib.parse import parse_qsl, urlsplit

from surefoot.core.action import Action, Effect, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER, EXPLORE, PREPARE, SEARCH
from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.errand import Errand, act
from surefoot.deciders.rules.gist.literals import literals_in
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.records import route_of
from surefoot.deciders.rules.ways import harmless_ways, is_main_place, names_settings, route_terms
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.quoting import unquote
from surefoot.language.text import fold
from surefoot.screens.forms import dismissal, label_terms, open_dialog
from surefoot.screens.labels import listed_terms


def kindred(kind: frozenset[str]) -> frozenset[str]:
    """The kind, and the other words that apps have for it."""
    lists = (route_terms(key) for key in word_lists("routes") if key.startswith("akin."))
    return kind.union(*(words for words in lists if kind & words))


def _likely_places(wanted: frozenset[str]) -> frozenset[str]:
    places = (key for key in word_lists("routes") if key.startswith("under.") and wanted & route_terms(key))
    return frozenset().union(*(terms(key.removeprefix("under.")) for key in places))


def _place_terms(way: Element) -> frozenset[str]:
    """ "Manage users" and "User list" are both the place for users."""
    label = label_terms(way)
    return label - listed_terms("page") - route_terms("managing") or label - listed_terms("page") or label


def address_terms(control: Element) -> frozenset[str]:
    """The words in the last parts of a link's path, and in the query by which some apps name a page."""
    named = (value for _, value in parse_qsl(urlsplit(control.href).query) if value.isalpha())
    return terms(identifier_words(" ".join((*route_of(control.href).split("/")[-2:], *named))))


def _ways_to_places(errand: Errand) -> list[Element]:
    """Not to records. The cards of a settings page are places all the same."""
    last = errand.last()
    is_in_hub = bool(last and last.purpose == EXPLORE and last.action.target and _is_hub(last.action.target))
    return [
        each
        for each in harmless_ways(errand)
        if not errand.is_listed(each) or (is_in_hub and not each.group("form") and _is_hub(each))
    ]


def has_detours_left(errand: Errand) -> bool:
    return len(errand.did(EXPLORE, PREPARE, SEARCH)) < thresholds.MOST_DETOURS


def named_route(errand: Errand, wanted: frozenset[str]) -> Decision | None:
    """A way whose label or address has the words."""
    wanted = wanted - listed_terms("page") - listed_terms("any_kind") or wanted
    if not wanted or not has_detours_left(errand):
        return None

    def score(way: Element) -> float:
        label = _place_terms(way) | label_terms(way) & wanted
        shared = 0 if errand.is_listed(way) and not label <= wanted else len(wanted & label)
        if not shared:
            return (
                0.3 * len(wanted & address_terms(way)) / len(wanted)
                if way.href and not way.group("row")
                else 0.0
            )
        # "Users" leads to users. "Users who forgot their password" leads elsewhere.
        return shared / len(label) * (0.5 + 0.5 * shared / len(wanted)) + 0.01 * way.in_sight

    best = max(harmless_ways(errand), key=score, default=None)
    return errand.press(best, EXPLORE, thresholds.LIKELY) if best and score(best) >= 0.28 else None


def spelled_route(errand: Errand) -> Decision | None:
    """A link whose whole name the goal spells as a name: "post it in Marketplace"."""
    names = {
        fold(unquote(each.text))
        for each in literals_in(words_of(errand.clause.text), errand.clause.text)
        if not each.weak
    }
    spelled = (
        [each for each in harmless_ways(errand) if each.href and fold(each.name) in names] if names else []
    )
    is_sure = len({each.href for each in spelled}) == 1 and has_detours_left(errand)
    return errand.press(spelled[0], EXPLORE, thresholds.HUNCH) if is_sure else None


def usual_place(errand: Errand, words: str) -> Decision | None:
    """A way to where such things are kept: a password is under Users, or else under Settings."""
    wanted = terms(words)
    places = _likely_places(wanted) | wanted & {"#settings"}
    places |= kindred(places & {"#user"}) & {"#username", "#account"}
    ways = _ways_to_places(errand) if has_detours_left(errand) else []
    usual = (each for each in ways if _place_terms(each) & places and _place_terms(each) <= places | wanted)
    way = min(usual, key=lambda each: each not in errand.newly_offered, default=None)
    return errand.press(way, EXPLORE, thresholds.HUNCH) if way else None


def hunch(errand: Errand, words: str, *, anywhere: bool = False) -> Decision | None:
    """The next-best way: where such things are kept, a like-minded label, what is shut, or the way back."""
    if not has_detours_left(errand):
        return None
    if escape := out_of_menu(errand):
        return escape
    is_among_tabs = "#settings" in terms(words) & errand.topic and any(
        each.role == "tab" for each in harmless_ways(errand)
    )
    if not is_among_tabs and (usual := usual_place(errand, words)):
        return usual
    ways = _ways_to_places(errand)
    shut = [each for each in ways if each.in_sight and _is_shut(each, errand.screen)]
    hubs = _hubs(errand, ways)
    is_setting = "#settings" in terms(words)
    within = _within_hub(errand, ways) if is_setting else []
    way = _similar(errand, words, within if is_setting and (within or hubs) else ways)
    way = way or next((each for each in shut if each.role == "tab" and is_setting and not hubs), None)
    way = way or next(iter(shut if anywhere else (*within, *hubs, *shut)), None)
    if way is None and anywhere and not _is_off_course(errand):
        way = next(
            (each for each in ways if each.href and label_terms(each) <= listed_terms("kind") and each.name),
            None,
        )
    main = (each for each in ways if "selected" not in each.states and is_main_place(each, errand.screen))
    if way := way or next(main, None) or next(iter(hubs), None):
        return errand.press(way, EXPLORE, thresholds.HUNCH)
    return _retreat(errand, ways)


def out_of_menu(errand: Errand) -> Decision | None:
    """Shuts a menu of our own opening, under which the page takes no clicks."""
    last, screen = errand.last(), errand.screen
    if last is None or last.purpose not in (EXPLORE, ENTER) or last.action.verb is not Verb.CLICK:
        return None
    covered = sum("covered" in each.states for each in screen.controls)
    is_modal = covered > len(screen.usable) and not last.change.navigated
    is_menu = last.action.target is not None and "collapsed" in last.action.target.states
    return act(Action(Verb.PRESS, key="Escape"), PREPARE, thresholds.HUNCH) if is_modal and is_menu else None


def _is_hub(way: Element) -> bool:
    label = label_terms(way)
    return (bool(label) and label <= route_terms("hubs")) or names_settings(label)


def _hubs(errand: Errand, ways: list[Element]) -> list[Element]:
    """What the main pages do not have is mostly under the settings: the record's own, or else the app's."""
    here = errand.topic & route_terms("hubs")
    hubs = [
        each
        for each in ways
        if _is_hub(each) and (not here or each in errand.newly_offered or here.isdisjoint(label_terms(each)))
    ]
    return sorted(
        hubs, key=lambda each: (each not in errand.newly_offered, not each.in_sight, len(label_terms(each)))
    )


def _within_hub(errand: Errand, ways: list[Element]) -> list[Element]:
    """The sections of the settings that were last entered, the general ones first."""
    entries = [move for move in errand.did(EXPLORE) if move.action.target and _is_hub(move.action.target)]
    sections = [each for move in reversed(entries) for each in errand.brought_by(move) if each in ways]
    sections = [each for each in sections if each.in_sight and (each.role == "tab" or not each.group("form"))]
    return sorted(
        sections, key=lambda each: not (_is_hub(each) or label_terms(each) & route_terms("general"))
    )


def _is_shut(way: Element, screen: Screen) -> bool:
    """A tab or a menu whose content cannot be known without opening it."""
    if way.group("row") or any(each.opener == way.ref for each in screen.controls):
        return False
    return way.role == "tab" or "collapsed" in way.states or label_terms(way) in ({"#menu"}, {"#more"})


def _similar(errand: Errand, words: str, ways: list[Element]) -> Element | None:
    near = sorted(
        (each for each in ways if each.name), key=lambda each: ("offscreen" in each.states, not each.in_sight)
    )
    near = near[: thresholds.MOST_EMBEDDED]
    scores = errand.similarities(words, [each.name for each in near]) if near and words.strip() else None
    if not scores or max(scores) < thresholds.SIMILAR:
        return None
    return near[scores.index(max(scores))]


def _is_off_course(errand: Errand) -> bool:
    return any(move.change.navigated for move in errand.did(EXPLORE)[-1:] if move.action.verb is Verb.CLICK)


def _retreat(errand: Errand, ways: list[Element]) -> Decision | None:
    """Out of a dead end: close what we opened, go back, or start again from the home page."""
    screen, last = errand.screen, errand.last()
    dialog = open_dialog(screen)
    closer = dismissal(dialog, screen) if dialog else None
    if closer and not errand.has_tried(closer):
        return errand.press(closer, EXPLORE, thresholds.HUNCH)
    depth = sum(
        -1 if move.action.verb is Verb.BACK else 1
        for move in errand.did(EXPLORE, ENTER, SEARCH)
        if move.change.navigated
    )
    went_home = any(
        move.action.target and label_terms(move.action.target) == {"#home"} for move in errand.moves
    )
    if depth > went_home and Verb.BACK in errand.situation.verbs and last and last.effect is not Effect.NONE:
        return act(Action(Verb.BACK), EXPLORE, thresholds.HUNCH)
    home = next((each for each in ways if label_terms(each) == {"#home"}), None)
    return errand.press(home, EXPLORE, thresholds.HUNCH) if home else None


def unopened(errand: Errand) -> Decision | None:
    """A tab or a section that may hold what a clause names."""
    menus = {each.opener for each in errand.screen.controls}  # what these hold is known already
    shut = [
        each
        for each in harmless_ways(errand)
        if each.in_sight and each.ref not in menus and not each.group("nav") and not errand.is_listed(each)
    ]
    way = next(
        (
            each
            for each in shut
            if each.role == "tab" or ("collapsed" in each.states and each.role != "combobox")
        ),
        None,
    )
    return errand.press(way, EXPLORE, thresholds.HUNCH) if way and has_detours_left(errand) else None
