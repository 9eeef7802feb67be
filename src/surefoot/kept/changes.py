"""What a caller has not been told yet, so that most steps need no `inspect`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from surefoot.core.screen import MESSAGE_ROLES, Element, Group
from surefoot.kept.listing import STATES, Line, Listing, in_lines, shortened
from surefoot.screens.rows import in_menu

MOST_LINES = 100
_MOST_ROWS = 10  # of one list, so that what follows a long one is reached
_SHORTEST_SUMMARY = 4  # lines; fewer cost no more than saying that they are left out
_MOST_GONE = 5
_LONGEST_MENTION = 40


class Changes:
    def __init__(self) -> None:
        self._heading: str | None = None
        # What each element said when it was last in sight, by its ref. What a dialog covers is still known.
        self._told: dict[str, tuple[Hashable, Element]] = {}

    def note(self, listing: Listing) -> None:
        """The caller knows this screen now."""
        covered = {each.ref for each in listing.screen.elements if "covered" in each.states}
        self._told = {ref: told for ref, told in self._told.items() if told[1].ref in covered}
        self._told |= {listing.refs[each.ref]: (_content(each, listing), each) for each in listing.elements}
        self._heading = listing.heading

    def lines(self, listing: Listing) -> list[str]:
        """What is new or different since the last screen, or all of the first one."""
        heading, told = self._heading, self._told
        self.note(listing)
        now = self._told
        lapsed = [told[ref] for ref in told if ref not in now]
        spare = Counter(content for content, _ in lapsed)
        news: list[Element] = []
        redrawn: set[str] = set()  # a new page repeats the menus of the last, and a list its rows
        for each in listing.elements:
            ref = listing.refs[each.ref]
            content = now[ref][0]
            if ref in told and (told[ref][0] == content or "ticking" in each.states):
                continue
            news.append(each)
            if spare[content] > 0:
                spare[content] -= 1
                redrawn |= set() if each.role in MESSAGE_ROLES else {each.ref}
        head = [] if heading == listing.heading else [listing.heading]
        left = [each for content, each in lapsed if spare[content] > 0]
        gone = [] if len(lapsed) == len(told) else _gone(left, listing)
        return [*head, *_printed(in_lines(news), redrawn, listing), *gone]


def _gone(left: Sequence[Element], listing: Listing) -> list[str]:
    """Without what is still in sight and merely says something else."""
    in_sight = {each.ref for each in listing.elements}
    names = list(dict.fromkeys(filter(None, (_mention(each) for each in left if each.ref not in in_sight))))
    more = f" (+{len(names) - _MOST_GONE} more)" if names[_MOST_GONE:] else ""
    listed = (shortened(listing.redactor.text(each), _LONGEST_MENTION) for each in names[:_MOST_GONE])
    return [f"gone: {' | '.join(listed)}{more}"] if names else []


def _content(element: Element, listing: Listing) -> Hashable:
    row = tuple(listing.names_of(element.group("row")))
    # Which link of a menu is the current one goes without saying, once the page has been named.
    states = (element.states & STATES) - ({"selected"} if element.role == "link" else set())
    return element.role, element.name, element.value, states, element.options, row


def _mention(element: Element) -> str:
    dialog = element.group("dialog")
    return f"dialog {dialog.name}".strip() if dialog else element.name


def _printed(lines: Sequence[Line], redrawn: set[str], listing: Listing) -> list[str]:
    printed: list[str] = []
    dialog, left_out = None, 0
    for line in _abridged(lines, redrawn, listing):
        # A message is the app's answer, and may well stand at the end of the page.
        if len(printed) >= MOST_LINES and (isinstance(line, str) or line[0].role not in MESSAGE_ROLES):
            left_out += 1
        elif isinstance(line, str):
            printed.append(line)
        else:
            if (holder := line[0].group("dialog")) and holder != dialog:
                printed.append(f"dialog: {shortened(listing.redactor.text(holder.name))}".strip())
            dialog = holder
            printed.append(listing.line(line, with_links=False))
    return printed[: 2 * MOST_LINES] + ([f"({left_out} more lines; see inspect)"] if left_out else [])


def _abridged(lines: Sequence[Line], redrawn: set[str], listing: Listing) -> Iterator[Line | str]:
    """With a summary in place of each long stretch that is as it was, and of the far rows of a list."""
    places: dict[Group | None, dict[Group, int]] = {}

    def kind_of(line: Line) -> str:
        first = line[0]
        if all(each.ref in redrawn for each in line):
            return "same"
        if (
            (row := first.group("row")) is None
            or in_menu(first)
            or (first.group("form") and first.takes_text)
        ):
            return "new"
        rows = places.setdefault(first.group("list"), {})
        is_far = rows.setdefault(row, len(rows)) >= _MOST_ROWS
        return "far" if is_far and first.role not in MESSAGE_ROLES else "new"

    for kind, some in groupby(lines, kind_of):
        stretch = list(some)
        if kind == "new" or len(stretch) < _SHORTEST_SUMMARY:
            yield from stretch
        elif kind == "far":
            yield f"({len({line[0].group('row') for line in stretch})} more rows; see inspect)"
        else:
            ends = (listing.redactor.text(each.name) for each in (stretch[0][0], stretch[-1][-1]))
            first, last = (shortened(each, _LONGEST_MENTION) for each in ends)
            yield f"({len(stretch)} lines as before, with new refs: {first} … {last})"
