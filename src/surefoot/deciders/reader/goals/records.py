"""Finding the record that a goal names, and never its look-alike."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import urlsplit

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER, EXPLORE, SEARCH
from surefoot.core.screen import Element, Group, Screen
from surefoot.core.task import Sensitive
from surefoot.deciders.reader.acts import Span
from surefoot.deciders.reader.attempt import Attempt, stuck
from surefoot.deciders.reader.goals.ways import explore, next_page, search_box, search_for, way_to_place
from surefoot.deciders.reader.scoring import LIKELY
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import contains, has_han, tokens
from surefoot.safety.guard import classify
from surefoot.screens.forms import is_search_box, label_terms
from surefoot.screens.labels import listed_terms, undecorated
from surefoot.screens.names import name_key
from surefoot.screens.rows import in_menu, listed_titles, own_names, query_of, rows_of, title_element
from surefoot.steps.calendars import read_date
from surefoot.steps.scopes import rows_named

_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_SURE = 0.78
_HEADINGS = 3  # so many at the top say what a page is about


class Reached(NamedTuple):
    """The record is a row or a link of this screen. With no `anchor`, the screen is the record's own."""

    anchor: Element | None = None
    row: Group | None = None


def reach_record(attempt: Attempt, span: Span | None, *, exactly: bool = False) -> Reached | Decision:
    """The record, or the next action toward it. `exactly` takes nothing but its own whole name."""
    nth, kind = attempt.situation.part.nth, attempt.words("k")
    if (span is None and nth is None) or _has_entered(attempt) or (span and _is_its_page(attempt, span)):
        return Reached()
    in_place = is_place_of(kind, attempt)
    # Where a list is at hand, it is searched before a way that is only a guess is taken.
    is_at_hand = bool(rows_of(attempt.screen) and search_box(attempt)) and not attempt.did(EXPLORE)
    if not in_place and (way := way_to_place(attempt, kind, _SURE if is_at_hand else LIKELY)):
        found = _found(attempt, span, exactly=True)
        if not (len(found) == 1 and _is_addressed_as(found[0], kind)):
            return way
    found = _found(attempt, span, exactly=exactly)
    # Where the app never speaks of that kind, it is just the user's word, unless this is a list of another.
    is_other = exactly and _is_known(kind) and any(map(_is_known, _headings_and_path(attempt.screen)))
    if len(found) == 1 and (in_place or not is_other or _is_addressed_as(found[0], kind)):
        return found[0]
    name = attempt.filled(span) if span else ""
    if found[1:]:
        return stuck(f'{len(found)} records fit "{name}"', *(each.anchor for each in found if each.anchor))
    is_list = (in_place or is_at_hand) if kind else bool(rows_of(attempt.screen) or attempt.did(SEARCH))
    further = (
        (search_for(attempt, name, until_found=True) or next_page(attempt)) if is_list and name else None
    )
    if further or (kind and in_place and attempt.did(SEARCH)):
        return further or stuck(f'there is no {kind} called "{name}"')
    hints = [kind, attempt.words("p"), attempt.words("f", "a")]
    ways = (way_to_place(attempt, each) for each in hints)
    further = (
        next(filter(None, ways), None)
        or search_for(attempt, name, until_found=True)
        or explore(attempt, [*hints, name if attempt.act.type == "open" else ""], lists=not kind)
    )
    return further or stuck(f'could not find "{name}"')


def _found(attempt: Attempt, span: Span | None, *, exactly: bool) -> list[Reached]:
    screen, nth = attempt.screen, attempt.situation.part.nth
    if span is None:
        titles = listed_titles(screen)[nth:][:1]
        return [Reached(each, each.group("row")) for each in titles]
    # Only to look at it may a record be found by another of its cells, as an order is by its customer.
    only_looks = attempt.act.type == "open" and not attempt.situation.later
    mentions = only_looks and is_place_of(attempt.words("k"), attempt)
    rows = rows_called(attempt, span, exactly=exactly, mentions=mentions)
    found = [Reached(_anchor(row, attempt.filled(span), attempt), row) for row in _of_kind(rows, attempt)]
    if not found:  # a card or an entry that is no row of a list
        key = name_key(attempt.filled(span))
        named = (each for each in attempt.pressable if key in (name_key(each.name), name_key(each.title)))
        found = [Reached(each) for each in named if each.in_sight and not attempt.is_listed(each)]
    addresses = {each.anchor.href if each.anchor else "" for each in found}
    return (
        found[:1]
        if len(addresses) == 1 and "/" in next(iter(addresses)).rstrip("#")
        else found[nth:][:1]
        if nth is not None
        else found
    )


def _of_kind(rows: list[Group], attempt: Attempt) -> list[Group]:
    """Where one list is headed with the goal's kind of record, a namesake in another list is not it."""
    kind, screen = terms(attempt.words("k")), attempt.screen
    captions: dict[Group | None, frozenset[str]] = {}
    heading = ""
    for each in screen.elements if kind and rows else ():
        heading = each.name if each.role == "heading" and not each.group("row") else heading
        holder = each.group("list")
        if holder and not in_menu(each) and (attempt.is_listed(each) or not each.group("row")):
            captions.setdefault(holder, terms(undecorated(holder.name or heading)))
    if kind not in captions.values():
        return rows
    return [row for row in rows if captions.get(screen.members(row)[0].group("list"), kind) == kind]


def is_page_of_another(attempt: Attempt, span: Span) -> bool:
    """A heading names another record of the kind, and the page at most mentions the one that is meant."""
    screen, name, kind = attempt.screen, attempt.filled(span), terms(attempt.words("k"))
    headings = _headings_and_path(screen)[:-1]
    stated = (each.value or each.name for each in screen.elements if each.in_sight and each.role != "link")
    if any(contains(each, name) for each in headings) or name_key(name) in map(name_key, stated):
        return False
    own = terms(" , ".join([attempt.text, *(move.context for move in attempt.did(ENTER))]))
    rests = (terms(each) - own for each in headings if kind and kind < terms(each))
    return any(any(map(str.isdigit, term)) for rest in rests for term in rest)


def _anchor(row: Group, name: str, attempt: Attempt) -> Element:
    """What opens the record: the link with its name or its number, its View link, or else the row itself."""
    screen = attempt.screen
    members = [each for each in screen.members(row) if each.in_sight]
    links = [each for each in members if each.role == "link"]
    own = [each for each in links if each.name in own_names(row, screen)]
    # A badge that other rows have too leads to no one record.
    shared = {each.name for each in screen.usable if each.href and each.group("row") not in (None, row)}
    ways = (
        *(each for each in own if contains(each.name, name)),
        *(each for each in own if each.name not in shared),
        *(each for each in links if not label_terms(each).isdisjoint({"#open", "#details"})),
        # A row that takes clicks as a whole is a button with all of the row's text.
        *(each for each in members[:1] if each.role == "button" and contains(each.name, name)),
    )
    title = title_element(row, screen)
    named = (each for each in members if title.name in shared and contains(each.name, name))
    return next(iter(ways), None) or next(named, title)


def rows_called(
    attempt: Attempt, span: Span, *, exactly: bool = False, mentions: bool = False
) -> list[Group]:
    """By their own name, or else by description. With `mentions`, any cell may have the name."""
    screen, name, kind = attempt.screen, attempt.filled(span), attempt.words("k")
    spellings = [name, f"#{name}", name.lstrip("#"), f"{kind} {name}", f"{name} {kind}"]
    noun, _, number = name.rpartition(" ")
    if number.lstrip("#").isdecimal() and not span.quoted and _is_known(noun) and is_place_of(noun, attempt):
        spellings += [number.lstrip("#"), f"#{number}"]  # in a list of tickets, "ticket 5" is "#5"
    named = (rows_named(each, screen) for each in dict.fromkeys(spellings) if each.strip())
    rows = [row for row in next(filter(None, named), []) if not in_menu(screen.members(row)[0])]
    rows = rows or _of_telling_column(name, screen)
    if rows or exactly:
        return rows
    if mentions and not name.isdecimal():
        cells = (
            each for each in screen.elements if each.description and name_key(each.name) == name_key(name)
        )
        rows = list(dict.fromkeys(row for each in cells if each.in_sight and (row := each.group("row"))))
    if rows or not _describes(span, attempt):
        return rows
    wanted = terms(_ORDINAL_ENDING.sub("", name)) - listed_terms("any_kind")
    others = [row for row in rows_of(screen) if not _is_look_alike(name, row, screen)]
    by_title = [row for row in others if wanted and wanted <= terms(" ".join(own_names(row, screen)))]
    # Other cells may add to a description, but some of it has to be in the record's own name.
    partly = [row for row in others if wanted & terms(" ".join(own_names(row, screen)))]
    return by_title or [row for row in partly if wanted <= terms(screen.text_of(row))]


def _is_look_alike(words: str, row: Group, screen: Screen) -> bool:
    """Words that are half of a name or more, as "blue mug" is of "Blue Mug XL", name another record."""
    names = (each.name for each in screen.members(row) if contains(each.name, words))
    return any(len(tokens(words)) <= len(tokens(each)) <= 2 * len(tokens(words)) for each in names)


def _of_telling_column(name: str, screen: Screen) -> list[Group]:
    """Where rows are named only by a date or an id, the column that best tells them apart serves too."""
    cells = [each for each in screen.elements if each.role == "text" and each.description and each.in_sight]
    ids = {each.name for each in cells if name_key(each.description) == "id"}
    found = [
        (row, each)
        for each in cells
        if name_key(each.name) == name_key(name) and (row := each.group("row"))
        if all(read_date(name) or name in ids for name in own_names(row, screen))
    ]
    columns: dict[str, set[str]] = {}
    for each in (each for each in cells if found and each.group("list") == found[0][1].group("list")):
        if each.name[:1].isalpha() and each.name not in ids:
            columns.setdefault(each.description, set()).add(each.name)
    telling = max(columns, key=lambda header: len(columns[header]), default="")
    # A column of users or of customers only mentions records that are kept elsewhere.
    is_own = len(columns.get(telling, ())) > 2 and not _is_known(telling)
    return [row for row, cell in found if cell.description == telling and is_own]


def _describes(span: Span, attempt: Attempt) -> bool:
    """ "The VPN ticket" describes a record. "Blue Mug" and "bob" are names, of which no part will do."""
    if span.quoted or has_han(span.text) or span.text.istitle():
        return False
    has_article = attempt.text[: span.start].lower().endswith("the ")
    return has_article or any(kind.start >= span.end for kind in attempt.act.all("k")) or " " in span.text


def only_result(screen: Screen) -> list[Element]:
    """After a search that found one record, "the ticket" is that one."""
    titles = listed_titles(screen) if query_of(screen) else []
    return titles if len(titles) == 1 else []


def topic(attempt: Attempt) -> list[str]:
    """What the screen says that it is about."""
    screen = attempt.screen
    *headings, path = _headings_and_path(screen)
    current = [each.name for each in screen.usable if "selected" in each.states and each.role != "option"]
    came_by = (move.action.target for move in attempt.did(EXPLORE)[-1:])
    return [*headings, screen.title, *current[:_HEADINGS], path, *(each.name for each in came_by if each)]


def _headings_and_path(screen: Screen) -> list[str]:
    address = urlsplit(screen.url)
    headings = [each.name for each in screen.elements if each.role == "heading" and each.in_sight][:_HEADINGS]
    return [*headings, identifier_words(f"{address.path} {address.fragment.partition('?')[0]}")]


def is_place_of(kind: str, attempt: Attempt) -> bool:
    wanted = terms(kind) - listed_terms("any_kind")
    about = topic(attempt)
    if not kind or terms(kind) <= terms(" , ".join(about)):
        return bool(kind)
    return (not wanted and not way_to_place(attempt, kind)) or attempt.means(
        "way", kind, about[:1] + about[-1:]
    ) >= 1.5 * LIKELY


def _is_known(kind: str) -> bool:
    return not terms(kind).isdisjoint(listed_terms("kind") | listed_terms("part"))


def _is_addressed_as(found: Reached, kind: str) -> bool:
    """Its address, its column or its list says what it is."""
    anchor = found.anchor
    said = (
        [
            identifier_words(urlsplit(anchor.href).path),
            anchor.description,
            *(each.name for each in anchor.groups),
        ]
        if anchor
        else []
    )
    return terms(kind) <= terms(" , ".join(said))


def _has_entered(attempt: Attempt) -> bool:
    """We opened the record ourselves, and have not gone elsewhere since."""
    moves = (move for move in reversed(attempt.moves) if move.effect.verified)
    last = next(
        (
            move
            for move in moves
            if move.purpose == ENTER or (move.purpose in (EXPLORE, SEARCH) and move.change.navigated)
        ),
        None,
    )
    return last is not None and last.purpose == ENTER


def _is_its_page(attempt: Attempt, span: Span) -> bool:
    """A heading has the name and nothing else that could be a name, or a field holds just the name."""
    screen, name, kind = attempt.screen, attempt.filled(span), attempt.words("k")
    headings = [
        each for each in screen.elements if each.role == "heading" and each.in_sight and not each.group("row")
    ]
    idle = terms(kind) | listed_terms("kind") | listed_terms("page") | {"#edit", "#open", "#profile"}
    for heading in headings[:_HEADINGS]:
        if contains(heading.name, name) and (not name.isdecimal() or terms(kind) & terms(heading.name)):
            if name_key(name) in name_key(heading.name) and terms(heading.name) - terms(name) <= idle:
                return True
    typed = {
        move.action.target.ref for move in (*attempt.situation.earlier, *attempt.moves) if move.action.target
    }
    fields = (
        each for each in screen.usable if each.takes_text and each.ref not in typed and not each.group("row")
    )
    first = next((each for each in fields if not is_search_box(each)), None)
    return first is not None and name_key(first.value or "") == name_key(name)


def is_destructive(control: Element, attempt: Attempt) -> bool:
    classes = classify(Action(Verb.CLICK, control), attempt.screen, attempt.screen.site)
    return not classes.isdisjoint({Sensitive.DELETE, Sensitive.PAY})


def own_controls(attempt: Attempt, reached: Reached) -> list[Element]:
    """What can be pressed for this record alone: in its row, in what its row opened, or on its page."""
    screen = attempt.screen
    if reached.anchor:
        members = {each.ref for each in screen.members(reached.row)} if reached.row else set()
        own = (each for each in attempt.pressable if each.ref in members or each.opener in members)
        return [
            each
            for each in own
            if (each != reached.anchor and each.group("row") in (reached.row, None)) or each.opener in members
        ]
    entries = attempt.did(ENTER)
    # The list's toolbar is still there, also when a link has changed nothing but the address.
    if entries and not any(move.change.navigated and move.change.shown for move in entries):
        opened = {each.ref for each in attempt.brought_by(entries)}
        row = entries[0].action.target.group("row") if entries[0].action.target else None
        ours = (each for each in attempt.pressable if each.ref in opened or each.opener in opened)
        return [
            each
            for each in ours
            if not attempt.is_listed(each) or each.group("menu") or each.group("row") == row
        ]
    free = [each for each in attempt.pressable if not attempt.is_listed(each) or each.group("menu")]
    foreign = _of_other_things(attempt) if attempt.act.first("r") else set()
    # A link that the list's page had too belongs to the app, and to no record.
    standing = {each.href for move in entries for each in move.change.vanished if not each.group("row")}
    standing -= {"", screen.url, f"{screen.url}#"}
    return [each for each in free if each.ref not in foreign and each.href not in standing]


def sole_editor(controls: Sequence[Element]) -> list[Element]:
    """A record's only Edit control leads to its form, whatever the app calls that: "Edit metadata"."""
    editors = [each for each in controls if "#edit" in label_terms(each) and "/" in each.href]
    return editors[:1] if len({each.href for each in editors}) == 1 else []


def _of_other_things(attempt: Attempt) -> set[str]:
    """On a record's page, the refs of the buttons of what it only shows beside it, such as a related product.

    They stand under a later heading, which has a longer name or is the first of a titled series, or else the
    record has its own button of that name.
    """
    record, found, labels = attempt.words("r"), set(), set()
    shown = [each for each in attempt.screen.elements if each.in_sight and each.role != "image"]
    shown = [each for each in shown if not (in_menu(each) or each.group("dialog"))]
    starts = (at for at, each in enumerate(shown) if each.role == "heading" and contains(each.name, record))
    after = shown[next(starts, len(shown)) :]
    is_later = is_other = False
    for at, (before, each) in enumerate(pairwise(after)):
        if each.role == "heading":
            is_unknown = any(term[0] != "#" for term in terms(each.name) - terms(record))
            is_titled = before.role == "heading" and at > 0
            is_later, is_other = True, is_unknown and (is_titled or contains(each.name, record))
        elif each.role == "button" and not is_later:
            labels.add(each.name)
        elif each.role == "button" and (is_other or each.name in labels):
            found.add(each.ref)
    return found


def leads_to_page(anchor: Element, attempt: Attempt) -> bool:
    """Whether the record's title opens the record. A bookmark's title leaves the app instead."""
    stays = urlsplit(anchor.href).netloc in ("", urlsplit(attempt.screen.url).netloc)
    return anchor.role in ("link", "button") and stays and not attempt.has_tried(anchor)


def opens_menu(control: Element) -> bool:
    is_overflow = (
        not label_terms(control).isdisjoint({"#more", "#action", "#menu"}) or control.name in "⋮⋯…..."
    )
    return (
        control.role in ("button", "link", "menuitem")
        and "expanded" not in control.states
        and ("collapsed" in control.states or (is_overflow and bool(control.name)))
    )
