"""Which records a statement means by "both tickets" or "the bookmark": those that the run worked on."""

from __future__ import annotations

from collections.abc import Callable

from surefoot.checks.criteria.parts import Statement
from surefoot.checks.criteria.referring import read_reference
from surefoot.checks.layout.labelling import is_tag
from surefoot.checks.layout.lists import naming_cells, rows_of
from surefoot.checks.layout.pages import topic_of
from surefoot.checks.loose.edits import last_edit
from surefoot.checks.loose.submissions import last_submission
from surefoot.checks.matching import same
from surefoot.checks.scene import Finding
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language.meaning import term_list, terms

_NO_RECORDS = frozenset({"#page", "#list", "#table", "#form"})


def of_referents(
    view: View, statement: Statement, check: Callable[[Statement], Finding | None]
) -> Finding | None:
    """It holds if it does of each of them by name."""
    reference = read_reference(statement)
    submission = last_submission(view) if reference else None
    if reference is None or submission is None or view.is_refusing:
        return None
    rows, edit = submission.rows(with_ticked=True), last_edit(view)
    names = [max(submission.names_of(row), key=len, default="") for row in rows]
    were_deleted = edit is not None and edit.kind == "removed"
    nouns = edit.nouns if edit and were_deleted else topic_of(view)
    if len(rows) not in reference.counts or not all(_is_one(reference.noun, row, nouns) for row in rows):
        return None
    # A row that was only a way to this page is not what the page lists.
    if not all(names) or not (were_deleted or all(_is_listed(view, name) for name in names)):
        return None
    findings = [check(reference.said_of(name)) for name in names]
    for finding in findings:
        witness = finding.witness if finding and finding.holds else None
        if witness is None or not (were_deleted or record_of(witness)):
            return None
    return findings[0]


def _is_one(noun: str, row: list[Element], nouns: frozenset[str]) -> bool:
    """The noun is the list's sort or a tag of the row, and the words before it are of the row's name."""
    if not noun:
        return True
    *described, sort = term_list(noun) or [""]
    tags = {min(said) for cell in row if not _is_action(cell) and len(said := terms(cell.name)) == 1}
    name = terms(" , ".join(cell.name for cell in naming_cells(row)))
    return sort in (nouns | tags | {"#record"}) - _NO_RECORDS and set(described) <= name | nouns


def _is_action(cell: Element) -> bool:
    return cell.role != "text" and not is_tag(cell)


def _is_listed(view: View, name: str) -> bool:
    return any(same(cell.name, name) for row in rows_of(view.visible).values() for cell in naming_cells(row))
