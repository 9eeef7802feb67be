"""The tables of a screen, as rows of cells under their columns' headers."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from surefoot.core.screen import MESSAGE_ROLES, TOGGLE_ROLES, Element, Group, Screen, per_screen
from surefoot.core.step import Scope
from surefoot.language import tone
from surefoot.screens.names import name_key, other_names
from surefoot.screens.order import as_seen
from surefoot.screens.rows import sums_up
from surefoot.steps.scopes import regions


@dataclass
class Row:
    group: Group
    members: list[Element] = field(default_factory=list)

    def cell(self, column: str) -> list[Element]:
        """What carries the cell's text. A button, an icon or a struck-out price yields to the rest."""
        members = [each for each in self.members if each.description == column and _text(each)]
        lines = [each.name for each in members if not each.is_control and each.role != "image"]
        # A line holds the words of its links.
        members = [
            each for each in members if each.role != "link" or not any(each.name in it for it in lines)
        ]
        members = [each for each in members if "struck" not in each.states] or members
        members = [each for each in members if not each.drawn_as] or members
        return [each for each in members if each.role not in ("button", "image", *TOGGLE_ROLES)] or members

    def pieces(self, column: str) -> set[str]:
        """Each text that a person could take for the whole cell: a line, a control, a line less its links."""
        members = [each for each in self.members if each.description == column and not each.drawn_as]
        members = [each for each in members if each.role not in ("image", *TOGGLE_ROLES)]
        pieces = {_text(each) for each in members if "struck" not in each.states}
        controls = [each.name for each in members if each.is_control and each.name]
        for line in tuple(pieces) if controls else ():
            pieces.update(re.split("|".join(map(re.escape, controls)), line))
        return {each.strip() for each in pieces} - {""}

    def text(self, column: str) -> str:
        return " ".join(map(_text, self.cell(column)))


@dataclass
class Table:
    group: Group
    headers: list[Element] = field(default_factory=list)
    listed: dict[Group, Row] = field(default_factory=dict)
    is_partly_covered: bool = False
    has_body_apart: bool = False

    @cached_property
    def _used(self) -> list[str]:
        """The headers that cells carry. Outside a headed column, a control's description is its tooltip."""
        cells = [each for row in self.listed.values() for each in row.members if each.description]
        found = [each for each in cells if not each.is_control or self.header_of(each.description)]
        return list(dict.fromkeys(each.description for each in found))

    def header_of(self, column: str) -> list[Element]:
        return [each for each in self.headers if not _keys(column).isdisjoint(_keys(each.name))]

    @cached_property
    def columns(self) -> list[str]:
        """One in which every cell is empty is known only by its header, if the others match theirs."""
        own = {header.ref: column for column in self._used for header in self.header_of(column)}
        if len(set(own.values())) < len(self._used) or (self.listed and not self._used):
            return self._used
        # Among headers that are plain text, a button sorts or filters, and heads no column of its own.
        has_plain = any(each.role == "text" and each.ref in own for each in self.headers)
        roles = ("text",) if has_plain else ("text", "link", "button")
        named = (each for each in self.headers if each.ref in own or each.role in roles)
        return list(dict.fromkeys(own.get(each.ref, each.name) for each in named))

    def columns_named(self, name: str) -> list[str]:
        """With a name twice if two columns have it."""
        found = [each for each in self.columns if name_key(each) == name_key(name)]
        found = found or [each for each in self.columns if name_key(name) in _keys(each)]
        roles = [each.role for column in found for each in self.header_of(column)]
        return found * max(map(roles.count, roles), default=1)

    @cached_property
    def rows(self) -> list[Row]:
        """In the order that a person sees, and without those of totals."""
        by_first = {row.members[0].ref: row for row in self.listed.values() if not sums_up(row.members)}
        return [by_first[each.ref] for each in as_seen([row.members[0] for row in by_first.values()])]

    @cached_property
    def pictures(self) -> dict[str, set[str]]:
        """The names of each column's pictures."""
        found: dict[str, set[str]] = {}
        for each in (each for row in self.rows for each in row.members if each.role == "image"):
            found.setdefault(each.description, set()).add(each.name)
        return found

    @property
    def may_be_a_notice(self) -> bool:
        """Its only row may be a line across all columns, such as "Nothing here yet", and no record."""
        is_one = _is_one_line(self.rows) and len(self.columns) > 1
        return is_one and self.rows[0].members[0].description in ("", self.columns[0])


def _text(element: Element) -> str:
    if element.role in TOGGLE_ROLES:
        return "checked" if "checked" in element.states else "unchecked"
    if "password" in element.states:
        return "•" if element.value else ""
    return (element.name if element.value is None else element.value).strip()


def _keys(header: str) -> set[str]:
    """A header is named as a button is, so that the arrow of the sorted column does not count."""
    return {name_key(header), *other_names(Element("", "button", header))}


@per_screen
def tables_of(screen: Screen) -> list[Table]:
    """A list of tags in a cell is that cell's text, and a card around a table is no part of it."""
    found = _gathered(screen, lambda group: True)
    real = {each.group for each in found if each.columns and not _is_in_a_cell(each)}
    return [each for each in _gathered(screen, real.__contains__) if each.columns and not each.has_body_apart]


def _gathered(screen: Screen, is_table: Callable[[Group], bool]) -> list[Table]:
    """Each element goes to the innermost list that holds it."""
    tables: dict[Group, Table] = {}
    for element in screen.elements:
        groups = element.groups
        lists = (at for at, each in enumerate(groups) if each.kind == "list" and is_table(each))
        if "hidden" not in element.states and (at := next(lists, None)) is not None:
            _add(tables.setdefault(groups[at], Table(groups[at])), element, groups[at - 1] if at else None)
    found = [each for each in tables.values() if each.headers or each.listed]
    for table in found:
        rows = list(table.listed.values())
        if _is_one_line(rows) and tone.is_empty_result(rows[0].members[0].name):
            table.listed.clear()
    for head, body in pairwise(found):  # a table whose body scrolls keeps its header in a table of its own
        if head.headers and not head.listed and body.listed and not body.headers and _is_head_of(head, body):
            body.headers, head.has_body_apart = head.headers, True
    return found


def _is_one_line(rows: Sequence[Row]) -> bool:
    return len(rows) == 1 and len({each.description for each in rows[0].members}) == 1


def _add(table: Table, element: Element, inner: Group | None) -> None:
    if not element.in_sight:
        table.is_partly_covered = True
    elif inner and inner.kind == "row":
        table.listed.setdefault(inner, Row(inner)).members.append(element)
    elif (
        not table.listed and element.role not in MESSAGE_ROLES and element.name not in ("", table.group.name)
    ):
        table.headers.append(element)


def _is_head_of(head: Table, body: Table) -> bool:
    described = (each.description for row in body.listed.values() for each in row.members)
    return any(head.header_of(each) for each in set(filter(None, described)))


def _is_in_a_cell(table: Table) -> bool:
    """A list of tags in a cell carries that cell's header, and is no table of its own."""
    return bool(table.listed) and not table.headers and len(table.columns) == 1


def tables_named(name: str, screen: Screen) -> list[Table]:
    """By its caption, or the section or heading that it stands under. With no name, all of them."""
    if not name:
        return tables_of(screen)
    held = {
        group
        for members in regions(Scope(name, "section"), screen)
        for each in members
        for group in each.groups
    }
    return [each for each in tables_of(screen) if each.group in held]


def rows_as_text(table: Table) -> list[dict[str, str]]:
    return [{column: row.text(column) for column in table.columns} for row in table.rows]
