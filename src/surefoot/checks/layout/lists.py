"""The lists of a screen, their rows, and the cells that say which record a row is."""

from __future__ import annotations

from collections.abc import Iterable

from surefoot.checks.criteria.framing import means
from surefoot.checks.criteria.things import GRAMMAR, NUMBER
from surefoot.checks.view import record_of
from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import tokens
from surefoot.screens.order import as_seen
from surefoot.screens.rows import sums_up, without_icons

Lists = dict[str, list[list[Element]]]  # the rows of each list, by its ref


def rows_of(elements: Iterable[Element]) -> dict[str, list[Element]]:
    rows: dict[str, list[Element]] = {}
    for element in elements:
        if row := record_of(element):
            rows.setdefault(row, []).append(element)
    return rows


def lists_of(elements: Iterable[Element]) -> Lists:
    lists: Lists = {}
    for row in rows_of(elements).values():
        if not (len(row) <= 2 and any(tone.is_empty_result(cell.name) for cell in row)):
            holder = row[0].group("list")
            lists.setdefault(holder.ref if holder else "", []).append(row)
    return lists


def is_table(rows: list[list[Element]]) -> bool:
    return any(cell.description and not cell.is_control for cell in rows[0])


def is_sheet(rows: list[list[Element]]) -> bool:
    """Each row is a label and its value, so that all of them are of one record."""
    labels = [row[0].name.rstrip(":： ") for row in rows if row[0].role == "text"]
    has_columns = len({cell.description for row in rows for cell in row if cell.role == "text"}) > 1
    known = sum(means(label, "property") for label in labels)
    return not has_columns and len(set(labels)) == len(rows) > 2 and 2 * known >= len(rows)


def is_links(rows: list[list[Element]]) -> bool:
    """Also a toolbar: one row of controls."""
    cells = [cell for row in rows for cell in row if tokens(cell.name)]
    is_toolbar = len(rows) == 1 and len(cells) > 2 and all(cell.is_control for cell in cells)
    return is_toolbar or all(cell.role in ("link", "button") for cell in cells)


def likeliest(lists: Lists) -> Lists:
    """Tables before other lists, and those before lists of links alone, such as a filter or a footer."""
    lists = {ref: rows for ref, rows in lists.items() if not is_sheet(rows)} or lists
    tables = {ref: rows for ref, rows in lists.items() if is_table(rows)}
    return tables or {ref: rows for ref, rows in lists.items() if not is_links(rows)} or lists


def only_list(elements: Iterable[Element]) -> list[list[Element]]:
    """The rows of the one list that could be meant; none if there are several."""
    lists = list(likeliest(lists_of(elements)).values())
    return [row for row in lists[0] if not sums_up(row)] if len(lists) == 1 else []


def naming_cells(row: list[Element]) -> list[Element]:
    """Those that say which record it is: under a header such as "ID", and the first one with words."""
    row = without_icons(row)
    cells = [cell for cell in row if cell.role in ("text", "heading", "link", "button") and cell.name]
    if wrapped := wrapped_cells(row):
        return [cell for cell in wrapped if _may_be_a_name(cell.name)][:2] or cells[:1]
    if cells[1:] and cells[0].role == "text" and not cells[0].description and means(cells[0].name, "badge"):
        cells = cells[1:] if cells[1].role in ("link", "heading") else cells
    # A link's description may be its tooltip, and not its column's header.
    if cells and not (cells[0].role == "link" and _has_only_tooltips(cells)):
        cells = [cell for cell in cells if cell.description] or cells
    first = next((cell for cell in cells if not NUMBER.fullmatch(cell.name.strip("$€£¥%"))), None)
    # A date tells no record from another, so any column with words may.
    is_dated = first is not None and not any(map(str.isalpha, first.name))
    worded = [each for each in cells if is_dated and each.role == "text" and each.name[0].isalpha()]
    others = [each for each in worded if not mentions(each.description, "framing", "relation")]
    return [cell for cell in cells if cell is first or cell in others or means(cell.description, "key")]


def _has_only_tooltips(cells: list[Element]) -> bool:
    texts = [cell for cell in cells if cell.role == "text"]
    is_some_bare = bool(texts) or not cells[0].description
    return is_some_bare and not any(cell.description for cell in texts)


def wrapped_cells(row: list[Element]) -> list[Element]:
    """The texts of a row that is one link. Its name is the first or the second: a sender, a subject."""
    link = row[0] if row and row[0].role == "link" else None
    inner = [cell for cell in row[1:] if link and cell.role in ("text", "heading") and cell.name in link.name]
    return inner if len(inner) > 1 else []


def _may_be_a_name(text: str) -> bool:
    is_labelled = ": " in text and means(text.partition(": ")[0], "property")
    return any(map(str.isalpha, text)) and not is_labelled and not GRAMMAR.fits("moment", text)


def in_seen_order(rows: list[list[Element]]) -> list[list[Element]]:
    """A style sheet may draw the rows in another order than the document's."""
    by_first = {row[0].ref: row for row in rows}
    return [by_first[each.ref] for each in as_seen([row[0] for row in rows])]


def is_done(row: list[Element]) -> bool | None:
    """Of a checklist's row; None for any other."""
    if any("struck" in each.states for each in row):
        return True
    boxes = [each for each in row if each.role == "checkbox"]
    # A box that selects its row for an action says nothing of the record.
    if len(boxes) != 1 or "#select" in terms(boxes[0].name) or is_table([row]):
        return None
    return "checked" in boxes[0].states
