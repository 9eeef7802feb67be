"""Whether a name in a row is that row's own, or only a mention of another record."""

from __future__ import annotations

from surefoot.core.screen import Element, Screen
from surefoot.language.meaning import terms
from surefoot.language.text import same
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import listed_terms

_NAMING_COLUMNS = frozenset(
    {
        "#name",
        "#title",
        "#username",
        "#email",
        "#first_name",
        "#last_name",
        "#phone",
        "#nickname",
        "#description",
    }
    | {"id", "sku", "code", "number", "#summary"}
)


_DISTINCT = 0.7


def is_aside(link: Element, screen: Screen) -> bool:
    """A card's tag or author: a link to another place than its first link, and shorter than some other."""
    row = link.group("row")
    links = (
        [each for each in screen.members(row) if each.href and each.in_sight and terms(each.name)]
        if row
        else []
    )
    if link not in links or link.description or links[0].href == link.href:
        return False
    return len(link.name) < len(links[0].name) and label_terms(links[0]).isdisjoint(listed_terms("acts"))


def names_its_row(cell: Element, screen: Screen) -> bool:
    row = cell.group("row")
    if (
        row is None
        or not cell.description
        or "://" in cell.description
        or terms(cell.description) & _NAMING_COLUMNS
    ):
        return True
    cells = [each for each in screen.members(row) if each.role in ("text", "link", "heading")]
    worded = [each for each in cells if any(map(str.isalpha, each.name))]
    telling = next((each for each in worded if _tells_rows_apart(each, screen)), next(iter(worded), cell))
    return same(telling.name, cell.name)


def _tells_rows_apart(cell: Element, screen: Screen) -> bool:
    """Whether the cell's column has few values twice, unlike a status or an owner."""
    table = cell.group("list")
    column = {
        each.group("row"): each.name
        for each in (screen.members(table) if table else ())
        if each.description == cell.description and each.role == cell.role
    }
    return len(set(column.values())) >= _DISTINCT * len(column)
