"""What a screen states about each record: a row's cells, or the fields of the record that is open."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from surefoot.checks.criteria.framing import figure_in, is_word, means, phrases
from surefoot.checks.layout.labelling import COLONS, is_tag, pairs_in, sheet_rows
from surefoot.checks.layout.lists import (
    is_done,
    is_table,
    likeliest,
    lists_of,
    naming_cells,
    rows_of,
    wrapped_cells,
)
from surefoot.checks.layout.pages import address_terms, page_signs, page_terms, topic_of
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.meaning import term_list, terms

_KEEPS = frozenset({"#save", "#submit", "#edit"})
_LABELLED = re.compile(r"([^:：]{1,30}?)\s*(?:: |：)\s*(.+)")
_LONGEST_PIECE = 100
_BESIDE = 4
_RECORD_ADDRESS = re.compile(r"(?<!page)/\d+/?(?:[#?]|$)")
_NUMBERED = re.compile(r"#?(\d+)\. (\D.*)|(.+) #(\d+)")
_ASIDE = re.compile(r"\s*[(（].*[)）]\s*$")


class Fact(NamedTuple):
    element: Element
    label: str
    value: str = ""
    flag: bool | None = None  # of a switch or a yes-or-no cell
    is_key: bool = False  # it names the record


class Record(NamedTuple):
    facts: list[Fact]
    topic: frozenset[str]  # what sort of record it is
    is_row: bool = True
    is_main: bool = False  # a row of the one list that the page is about


def rows_as_records(view: View) -> Iterator[Record]:
    lists = lists_of(view.visible)
    main, topic = likeliest(lists), page_terms(view)
    for ref, rows in lists.items():
        own = terms(" ".join(group.name for group in rows[0][0].groups if group.kind != "row"))
        # A cart's page may also list what is recommended.
        is_main = list(main) == [ref] and (
            is_table(rows) or (not view.says_empty and (not own or bool(own & topic)))
        )
        for row in rows:
            yield Record(_row_facts(view, row), own | topic if is_main else own, is_main=is_main)


def open_record(view: View) -> Record:
    facts = [*stored_fields(view), *_stated(view), *_properties(view)]
    # A label that stands twice belongs to two things.
    single = [
        fact for fact in facts if all(other[2:4] == fact[2:4] for other in facts if other.label == fact.label)
    ]
    topic = page_terms(view)
    is_plural = "#details" not in topic and all(sign.name.endswith("s") for sign in page_signs(view)[:1])
    is_list = is_plural or not topic.isdisjoint({"#list", "#select"})
    if is_list and not (_RECORD_ADDRESS.search(view.screen.url) or any(sheet_rows(view))):
        return Record([*_names_of_page(view), *single], frozenset(), is_row=False)
    beside = [*_side_panel(view), *_sheets(view), *_badges(view)]
    return Record([*_names_of_page(view), *single, *beside], topic | topic_of(view), is_row=False)


def _properties(view: View) -> Iterator[Fact]:
    """A label with a colon, then a link or a cell. Of "new → closed", only what the actions brought."""
    for label, value in pairwise(view.visible):
        is_pair = (
            label.role == "text"
            and label.name.endswith(COLONS)
            and label.groups == value.groups
            and value.role in ("text", "link")
        )
        if not is_pair or value.name.endswith(COLONS) or "struck" in value.states or label.group("nav"):
            continue
        _, arrow, latest = value.name.rpartition("→")
        if value.ref not in view.previews and (
            view.is_news(value) if arrow else value.role == "link" or record_of(value)
        ):
            yield _fact(value, label.name.rstrip(":： "), latest.strip())


def _side_panel(view: View) -> Iterator[Fact]:
    """Rows of a label and a value, where the label may be the button that changes it."""
    for label, *_ in rows_of(view.visible).values():
        row = label.group("row")
        values = [each for each in view.screen.members(row) if each.in_sight and each != label] if row else []
        is_label = label.role == "text" or "collapsed" in label.states
        is_known = len(terms(label.name)) == 1 and min(terms(label.name)).startswith("#")
        if is_label and is_known and not label.description and all(each.role == "link" for each in values):
            names = ", ".join(each.name for each in values)
            yield from (_fact(first, label.name, names) for first in values[:1])


def _sheets(view: View) -> Iterator[Fact]:
    """A table of one row that is named after the record: "Order information"."""
    for rows in lists_of(view.visible).values():
        holder = rows[0][0].group("list")
        about = terms(holder.name) - {"#details"} if holder else frozenset()
        if len(rows) == 1 and is_table(rows) and about and about <= address_terms(view.screen.url):
            yield from (_fact(cell, cell.description, cell.name) for cell in rows[0] if cell.role == "text")


def _badges(view: View) -> Iterator[Fact]:
    """A word beside the record's heading is its state, if it is a usual one or the actions put it there."""
    for heading in (sign for sign in page_signs(view)[:1] if sign.role == "heading"):
        at = view.visible.index(heading)
        for each in view.visible[max(0, at - _BESIDE) : at + _BESIDE]:
            is_label = each.role == "text" or (each.role == "link" and each.name.islower())
            is_alone = len(term_list(each.name)) == 1 and not (each.group("nav") or record_of(each))
            is_state = each.role == "text" and means(each.name, "state") and each.ref not in view.previews
            if is_label and is_alone and (is_state or view.is_news(each)):
                yield Fact(each, phrases("quality")[0], each.name)


def without_aside(text: str) -> str:
    return _ASIDE.sub("", text)


def _fact(element: Element, label: str, value: str) -> Fact:
    label = without_aside(label)
    if element.role in ("checkbox", "switch"):
        return Fact(element, label, flag="checked" in element.states)
    flag = True if is_word(value, "yes") else False if is_word(value, "no") else None
    return Fact(element, label, value, flag, is_key=means(label, "key"))


def _row_facts(view: View, row: list[Element]) -> list[Fact]:
    facts: list[Fact] = []
    names, tags = naming_cells(row), [cell for cell in row[1:] if is_tag(cell)]
    for cell in row[1:] if wrapped_cells(row) else row:
        if cell in tags and cell not in names:
            facts.append(Fact(cell, phrases("tag")[0], cell.name))
        elif cell.role == "switch":
            facts.append(_fact(cell, cell.description or cell.name, ""))
        elif cell.value and terms(cell.name) == {"#quantity"}:
            facts.append(_fact(cell, cell.name, cell.value))
        elif facts and "struck" in cell.states and "struck" not in facts[0].element.states:
            continue  # an old value
        elif cell.name and not view.is_ticking(cell) and _is_data(cell, is_first=not facts or cell in names):
            facts.append(_fact(cell, cell.description, cell.name))
            if (bare := without_aside(cell.name)) != cell.name and figure_in(bare) is not None:
                facts.append(_fact(cell, cell.description, bare))
            if not cell.description and (inline := _LABELLED.fullmatch(cell.name)):
                facts.append(_fact(cell, inline[1], inline[2]))
    naming = names if wrapped_cells(row) else naming_cells([fact.element for fact in facts])
    facts = [
        fact._replace(is_key=fact.element in naming and fact.value == fact.element.name) for fact in facts
    ]
    facts += [part for fact in facts if fact.is_key for part in _number_and_name(fact)]
    first = next((fact for fact in facts if fact.is_key), None)
    if first and (done := is_done(row)) is not None:
        facts += [Fact(first.element, word, flag=done) for word in phrases("done")]
        facts += [Fact(first.element, word, flag=not done) for word in phrases("undone")]
    return facts


def _number_and_name(key: Fact) -> list[Fact]:
    """Either of them names "5. Charged twice" and "Charged twice #5"."""
    match = _NUMBERED.fullmatch(key.value)
    return [key._replace(value=part) for part in match.groups() if part] if match else []


def _is_data(cell: Element, is_first: bool) -> bool:
    """A link may be an action: "Approve" does not say that it is approved."""
    if cell.name.endswith(COLONS) or cell.name.startswith("→"):
        return False  # a label, or a line of a history
    if cell.role not in ("link", "button"):
        return cell.role in ("text", "heading", "image")
    is_verb = all(term.startswith("#") for term in terms(cell.name))
    if cell.description and cell.role == "link":
        return means(cell.description, "key") or not (is_verb or "#action" in terms(cell.description))
    return is_first and not is_verb


def _names_of_page(view: View) -> Iterator[Fact]:
    for sign in (*view.headings[:2], *page_signs(view)):
        for name in dict.fromkeys([sign.name, *sign.name.split(": ", 1)]):
            key = Fact(sign, "", name, is_key=True)
            yield from (key, *_number_and_name(key))


def stored_fields(view: View) -> Iterator[Fact]:
    """Fields as the app filled them: not a refused or blank form, a filter, or what is yet to be saved."""
    if view.is_refusing or _is_for_adding(view):
        return
    unsaved = _unsaved(view)
    saved = {
        each.group("form") for each in view.visible if each.role == "button" and terms(each.name) & _KEEPS
    }
    for field in view.visible:
        if field.ref in unsaved or field.group("form") not in saved or "password" in field.states:
            continue
        has_value = field.role in ("textbox", "combobox", "listbox") and field.value
        if has_value or field.role in ("checkbox", "switch"):
            yield _fact(field, field.name, field.value or "")
        elif field.role == "radio" and "checked" in field.states and (question := field.group("fieldset")):
            yield _fact(field, question.name, field.name)


def _unsaved(view: View) -> set[str]:
    unsaved: set[str] = set()
    for move in view.scene.moves:
        unsaved.update(
            new.ref
            for old, new in move.change.altered
            if old.value != new.value or "checked" in old.states ^ new.states
        )
        if any(tone.is_success(each.name) and not each.is_control for each in move.change.appeared):
            unsaved.clear()
        elif move.action.target:
            unsaved.add(move.action.target.ref)
    return unsaved


def _is_for_adding(view: View) -> bool:
    """ "Add user", but not "Issue 5: Add a dark theme"."""
    dialogs = {group.name for each in view.visible if (group := each.group("dialog"))}
    heads = dialogs or {sign.name for sign in page_signs(view)}
    return any("#add" in terms(head.partition(": ")[0]) for head in heads)


def _stated(view: View) -> Iterator[Fact]:
    """ "Status: Shipped", labels and values that take turns, and switches, which need no saving."""
    for each in view.visible:
        if each.role == "switch" and not (record_of(each) and each.description):
            yield _fact(each, each.name, "")
        elif each.role == "textbox" and "readonly" in each.states and each.value and not each.group("form"):
            yield _fact(each, each.name, each.value)
        elif _is_piece(view, each) and not each.group("list") and (match := _LABELLED.fullmatch(each.name)):
            yield _fact(each, match[1], match[2])
    sheet = list(sheet_rows(view))
    for label, values in sheet:
        yield _fact(values[-1], label.name.rstrip(":： "), ", ".join(each.name for each in values))
    read = {record_of(label) for label, _ in sheet}
    rest = (each for each in view.visible if record_of(each) not in read)
    for groups, pieces in groupby(rest, lambda each: each.groups if _is_piece(view, each) else None):
        run = [each for each in pieces if not _LABELLED.fullmatch(each.name)]
        run = [each for each in run if "→" not in each.name]
        if groups is None or (groups and groups[0].kind in ("list", "nav", "menu")):  # headers and captions
            continue
        yield from (_fact(value, label.name.rstrip(":： "), value.name) for label, value in pairs_in(run))


def _is_piece(view: View, element: Element) -> bool:
    is_short = len(element.name) <= _LONGEST_PIECE and not element.description
    return (
        element.role == "text"
        and is_short
        and "struck" not in element.states
        and not view.is_ticking(element)
    )
