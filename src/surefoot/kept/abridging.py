"""The news of a screen in fewer characters than `inspect` takes.

A control loses its ref here only if a step can name it by what is printed: its label, and its row's name.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import groupby

from surefoot.core.screen import MESSAGE_ROLES, Element, Group
from surefoot.kept.listing import LONGEST_NAME, STATES, Line, Listing, in_lines, shortened
from surefoot.language.text import fold
from surefoot.screens.rows import record_row, sums_up

MOST_LINES = 100
_MOST_ROWS = 10  # of one list, so that what follows a long one is reached
_FEWEST_LEFT_OUT = 4  # rows; fewer are not worth a call of `inspect`
_SHORTEST_LIST = 7  # rows; in a shorter one every control keeps its ref
_SHORTEST_RUN = 5  # links or buttons that share a line
_LONGEST_HELP = 80  # of a text among a form's fields

# A line to print, with the first element that it is about.
_Printed = tuple[Element, str]


def abridged(listing: Listing, news: Collection[str]) -> list[str]:
    """The lines for the elements with these refs of the surface's."""
    printed: list[str] = []
    dialog, left_out = None, 0
    for first, text in _Abridger(listing, news).lines():
        # A message is the app's answer, and may well stand at the end of the page.
        if len(printed) >= MOST_LINES and first.role not in MESSAGE_ROLES:
            left_out += 1
            continue
        if (holder := first.group("dialog")) and holder != dialog:
            printed.append(f"dialog: {shortened(listing.redactor.text(holder.name))}".strip())
        dialog = holder
        is_title = holder and first.role in ("text", "heading") and text.partition(" ")[2] == holder.name
        printed += [] if is_title else [text]
    return printed[: 2 * MOST_LINES] + ([f"({left_out} more lines; see inspect)"] if left_out else [])


def lists_of(listing: Listing) -> list[dict[Group, list[Element]]]:
    """The records of each list, with what is in sight of each."""
    lists: dict[Group | None, dict[Group, list[Element]]] = {}
    for each in listing.elements:
        if row := record_row(each, listing.screen):
            lists.setdefault(each.group("list"), {}).setdefault(row, []).append(each)
    return [
        {row: members for row, members in rows.items() if not sums_up(members)} for rows in lists.values()
    ]


class _Abridger:
    def __init__(self, listing: Listing, news: Collection[str]) -> None:
        self._listing, self._news = listing, news
        self._labels = Counter(fold(each.name) for each in listing.elements if each.is_control)
        lists = lists_of(listing)
        long = [rows for rows in lists if len(rows) >= _SHORTEST_LIST]
        self._records = {row: members for rows in long for row, members in rows.items()}
        self._row_of = {each.ref: row for row, members in self._records.items() for each in members}
        self._row_names = Counter(name for rows in lists for row in rows for name in listing.names_of(row))
        self._common: set[Hashable] = set()  # the controls that every row of a list has
        for rows in long:
            kinds = [{_kind(each) for each in members if each.is_control} for members in rows.values()]
            self._common |= set.intersection(*kinds[1:])  # the first row may be the header
        self._known: set[Hashable] = set()  # the kinds of control and the columns that rows have shown
        self._learn([each for each in listing.elements if each.ref in self._row_of and each.ref not in news])

    def lines(self) -> Iterator[_Printed]:
        places: dict[Group | None, dict[Group, int]] = {}

        def is_far(element: Element) -> bool:
            row = element.group("row")
            if row is None or element.group("nav") or element.group("menu") or element.role in MESSAGE_ROLES:
                return False
            if element.group("form") and element.takes_text:
                return False
            rows = places.setdefault(element.group("list"), {})
            return rows.setdefault(row, len(rows)) >= _MOST_ROWS

        for far, some in groupby((each for each in self._listing.elements if each.ref in self._news), is_far):
            stretch = list(some)
            if far and (rows := len({each.group("row") for each in stretch})) >= _FEWEST_LEFT_OUT:
                yield stretch[0], f"({rows} more rows; see inspect)"
                continue
            for row, members in groupby(stretch, lambda each: self._row_of.get(each.ref)):
                news = list(members)
                yield from self._row(row, news) if row else self._loose(news)

    def _row(self, row: Group, news: list[Element]) -> Iterator[_Printed]:
        """One line, once an earlier row has shown what such a row holds. A changed cell brings its row."""
        members, holder = self._records[row], news[0].group("list")
        is_named = any(self._row_names[name] == 1 for name in self._listing.names_of(row))
        is_like_others = ("list", holder) in self._known
        is_new = len(news) == len(members)
        if is_named and is_like_others and (is_new or any(each.role == "text" for each in news)):
            cells = [each for each in members if self._is_cell(each)]
            news = [each for each in news if not self._is_cell(each)]
            if said := [each for each in cells if _kind(each) not in self._common]:
                yield said[0], f"row: {self._listing.cells(said)}"
        self._learn(news)
        for line in _without_echoes(in_lines(news)):
            yield line[0], self._listing.line(line, with_links=False)

    def _is_cell(self, element: Element) -> bool:
        if not element.is_control:
            return element.role in ("text", "heading")
        column = element.group("list"), element.description
        is_known = _kind(element) in self._known or (element.role == "link" and column in self._known)
        return is_known and _can_be_quoted(element) and not element.takes_text and not element.options

    def _learn(self, shown: Sequence[Element]) -> None:
        for each in shown:
            holder = each.group("list")
            self._known |= {("list", holder), _kind(each)}
            self._known |= {(holder, each.description)} if each.role == "link" else set()

    def _loose(self, news: list[Element]) -> Iterator[_Printed]:
        """What is in no long list. A menu or a toolbar takes one line."""
        for role, some in groupby(_without_echoes(in_lines(news)), self._plain_role):
            run = list(some)
            if role and len(run) >= _SHORTEST_RUN:
                yield run[0][0], f"{role}s: {self._listing.cells([line[0] for line in run])}"
                continue
            for line in run:
                is_help = line[0].role == "text" and line[0].group("form") and not line[0].group("dialog")
                shown = self._listing.cells(line, _LONGEST_HELP) if is_help else None
                yield line[0], f"| {shown}" if shown else self._listing.line(line, with_links=False)

    def _plain_role(self, line: Line) -> str:
        first = line[0]
        is_plain = first.role in ("link", "button") and _can_be_quoted(first) and not first.group("dialog")
        return first.role if is_plain and self._labels[fold(first.name)] == 1 else ""


def _kind(element: Element) -> Hashable:
    return element.group("list"), element.role, element.name, element.value, element.states & STATES


def _can_be_quoted(control: Element) -> bool:
    return 0 < len(control.name) <= LONGEST_NAME and set(control.name).isdisjoint('|"{}')


def _without_echoes(lines: Sequence[Line]) -> Iterator[Line]:
    """Without the pieces of text that the label of the control before them is made of."""
    label = None
    for line in lines:
        if line[0].role != "text" or " ".join(each.name for each in line) != label:
            yield line
        label = line[0].name if line[0].is_control else None
