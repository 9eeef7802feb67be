"""What a caller has not been told yet, so that most steps need no `inspect`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from surefoot.core.screen import MESSAGE_ROLES, Element
from surefoot.kept.abridging import abridged, lists_of
from surefoot.kept.listing import STATES, Listing, in_lines, shortened
from surefoot.language.text import without_age

_SHORTEST_SUMMARY = 4  # lines; fewer cost no more than saying that they are left out
_MOST_NAMED = 5
_LONGEST_MENTION = 40
_MOST_PAGES = 20
_ORIGIN = re.compile(r"https?://[^/]+(?=/)")


class _Visit(NamedTuple):
    """A page as the caller last saw it."""

    told: list[tuple[Hashable, Element]]  # without its dialogs and messages
    lists: list[list[str]]  # the names of their records


class Changes:
    def __init__(self) -> None:
        self._title: str | None = None
        self._url = ""
        # What each element said when it was last in sight, by its ref. What a dialog covers is still known.
        self._told: dict[str, tuple[Hashable, Element]] = {}
        self._visits: dict[str, _Visit] = {}

    def note(self, listing: Listing) -> None:
        """The caller knows this screen now."""
        covered = {each.ref for each in listing.screen.elements if "covered" in each.states}
        self._told = {ref: told for ref, told in self._told.items() if told[1].ref in covered}
        self._told |= {listing.refs[each.ref]: (_content(each, listing), each) for each in listing.elements}
        self._title, self._url = listing.title, listing.url
        lasting = [
            (content, each)
            for content, each in self._told.values()
            if not each.group("dialog") and each.role not in MESSAGE_ROLES
        ]
        names = ([listing.names_of(row) for row in rows] for rows in lists_of(listing))
        lists = [[min(each, key=str.isdigit) for each in rows if each] for rows in names]
        self._visits.pop(_page(listing), None)
        self._visits[_page(listing)] = _Visit(lasting, lists)
        self._visits = dict(list(self._visits.items())[-_MOST_PAGES:])

    def lines(self, listing: Listing) -> list[str]:
        """What is new or different since the last screen, or all of the first one."""
        head, told = self._head(listing), self._told
        visit = self._visits.get(_page(listing), _Visit([], []))
        has_left = _page(listing) != next(reversed(self._visits), None)
        self.note(listing)
        now = self._told
        lapsed = [told[ref] for ref in told if ref not in now]
        is_all_new = len(lapsed) == len(told)
        # A page that the caller comes back to is compared with itself, and not with the one between.
        if has_returned := has_left and is_all_new and bool(visit.told):
            lapsed = visit.told
        spare = Counter(content for content, _ in lapsed)
        news: set[str] = set()
        redrawn: list[Element] = []  # a new page repeats the menus of the last, and a list its rows
        for each in listing.elements:
            ref = listing.refs[each.ref]
            content = now[ref][0]
            if ref in told and (told[ref][0] == content or "ticking" in each.states):
                continue
            is_known = ref not in told and spare[content] > 0
            spare[content] -= 1
            if not is_known or each.role in MESSAGE_ROLES:
                news.add(each.ref)
            elif each.is_control or _ageless(each) == each.name:
                redrawn.append(each)
        if (count := len(in_lines(redrawn))) < _SHORTEST_SUMMARY:
            count, news = 0, news | {each.ref for each in redrawn}
        same = [f"({count} lines as before, with new refs)"] if count else []
        if count and (rows := _rearranged(visit, self._visits[_page(listing)])):
            same.append(f"rows now: {_some_of(rows, listing)}")
        left = [each for content, each in lapsed if spare[content] > 0]
        gone = _gone(left, listing) if not is_all_new or (has_returned and count) else []
        return [*head, *abridged(listing, news), *same, *gone]

    def _head(self, listing: Listing) -> list[str]:
        """On the same site the address is a path, as `go to` takes it."""
        if (listing.title, listing.url) == (self._title, self._url):
            return []
        origin = _ORIGIN.match(self._url)
        is_same_site = origin and listing.url.startswith(f"{origin[0]}/")
        address = listing.url[origin.end() :] if origin and is_same_site else listing.url
        return [" ".join(filter(None, ("page:", listing.title, address)))]


def _page(listing: Listing) -> str:
    return f"{listing.title} {listing.url.partition('?')[0]}"


def _rearranged(then: _Visit, now: _Visit) -> list[str]:
    """The page's longest list, if it was sorted, filtered or shortened. Each row alone is as it was."""
    before = max(then.lists, key=len, default=[])
    known = set(before)
    rows = max(now.lists, key=lambda each: len(known.intersection(each)), default=[])
    kept = [each for each in rows if each in known]
    is_in_order = kept == [each for each in before if each in kept]
    return rows if kept and (len(rows) < len(before) or not is_in_order) else []


def _gone(left: Sequence[Element], listing: Listing) -> list[str]:
    """Without what is still in sight and merely says something else."""
    in_sight = {each.ref for each in listing.elements}
    names = list(dict.fromkeys(filter(None, (_mention(each) for each in left if each.ref not in in_sight))))
    return [f"gone: {_some_of(names, listing)}"] if names else []


def _some_of(names: Sequence[str], listing: Listing) -> str:
    more = f" (+{len(names) - _MOST_NAMED} more)" if names[_MOST_NAMED:] else ""
    listed = (shortened(listing.redactor.text(each), _LONGEST_MENTION) for each in names[:_MOST_NAMED])
    return " | ".join(listed) + more


def _content(element: Element, listing: Listing) -> Hashable:
    row = tuple(listing.names_of(element.group("row")))
    # Which link of a menu is the current one goes without saying, once the page has been named.
    states = (element.states & STATES) - ({"selected"} if element.role == "link" else set())
    return element.role, _ageless(element), element.value, states, element.options, row


def _ageless(element: Element) -> str:
    """It is no news that "2 minutes ago" has become "3 minutes ago"."""
    return element.name if element.role in MESSAGE_ROLES else without_age(f"a {element.name}")[2:]


def _mention(element: Element) -> str:
    dialog = element.group("dialog")
    return f"dialog {dialog.name}".strip() if dialog else element.name
