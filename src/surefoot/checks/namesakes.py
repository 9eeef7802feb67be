"""A record of the same name in another list of the screen is not the one that a statement means."""

from __future__ import annotations

from surefoot.checks.criteria.parts import Presence, Reading, Statement, Thing
from surefoot.checks.layout.lists import is_links, is_sheet, is_table, lists_of
from surefoot.checks.layout.naming import Rows, is_attribute
from surefoot.checks.layout.pages import page_signs
from surefoot.checks.matching import has_words
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language.meaning import terms

_OF_ANY_LIST = frozenset({"#list", "#table", "#all"})


def other_list(view: View, statement: Statement, witness: Element) -> str | None:
    """The caption of the witness's list, if the statement lists a record and may well mean another list."""
    holder = witness.group("list") if record_of(witness) else None
    if holder is None or not any(_lists_a_record(view, each, witness) for each in statement.readings):
        return None
    lists = {ref: rows for ref, rows in lists_of(view.visible).items() if not is_sheet(rows)}
    if len(lists) < 2 or holder.ref not in lists:
        return None
    captions = _captions(view)
    caption = captions.get(holder.ref, "")
    if not caption or _is_named(caption, statement):
        return None
    # The columns of a board are all the page's own. A second table, or a list after the main one, is not.
    earlier = list(lists)[: list(lists).index(holder.ref)]
    has_rival = any(
        is_table(rows)
        or (ref in earlier and not captions.get(ref) and not (is_links(rows) and len(rows[0]) == 1))
        for ref, rows in lists.items()
        if ref != holder.ref
    )
    return caption if has_rival else None


def _lists_a_record(view: View, reading: Reading, witness: Element) -> bool:
    if not isinstance(reading, Presence) or not reading.thing.name:
        return False
    thing, rows = reading.thing, Rows(view, view.visible)
    if thing.kind != "row" and is_attribute(witness, witness.name):
        return False
    is_mere_text = thing.quoted and not thing.record and reading.place.kind == "page"
    return thing.kind == "row" or (
        not is_mere_text and rows.is_meant(witness, Thing(witness.name, record=True))
    )


def _is_named(caption: str, statement: Statement) -> bool:
    own = {term for term in terms(caption) - _OF_ANY_LIST if not term.isdecimal()}
    return has_words(statement.text, caption) or own <= terms(statement.text)


def _captions(view: View) -> dict[str, str]:
    """By each list's ref, its name or the heading over it. It is empty where it is only the page's own."""
    signs = {sign.name for sign in page_signs(view)}
    own = terms(" , ".join(signs)) | _OF_ANY_LIST
    captions: dict[str, str] = {}
    heading = ""
    for each in view.visible:
        if each.role == "heading" and not record_of(each):
            heading = each.name
        elif record_of(each) and (holder := each.group("list")) and holder.ref not in captions:
            caption = holder.name or heading
            captions[holder.ref] = "" if caption in signs or terms(caption) <= own else caption
    return captions
