"""Whether a statement holds, going by its keywords: each name and noun must be borne out by the screen."""

from __future__ import annotations

import re
from collections.abc import Iterator

from surefoot.checks.criteria.keywords import Keywords, read_keywords
from surefoot.checks.criteria.parts import ANY_LIST, ANYWHERE, Amount, Count, Presence, Statement, Thing
from surefoot.checks.criteria.things import to_number
from surefoot.checks.exact.counts import check_count
from surefoot.checks.exact.words import check_words
from surefoot.checks.layout.lists import is_done, naming_cells, only_list
from surefoot.checks.layout.pages import page_sign, page_signs, topic_of
from surefoot.checks.layout.records import rows_as_records
from surefoot.checks.loose.edits import Edit, last_edit
from surefoot.checks.loose.record_match import unread_marks
from surefoot.checks.loose.reports import EDITS, misreports, of_edit, of_new_page, of_remark, of_those
from surefoot.checks.matching import marked_words, same
from surefoot.checks.scene import Finding, decided
from surefoot.checks.view import View, record_of
from surefoot.core.action import Verb
from surefoot.core.screen import TEXT_ROLES, Element
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import contains, has_han, spaced
from surefoot.screens.forms import is_search_box

_PLAIN = ("the", "is", "has", "seen", "in", "word")
_OF_LISTS = (*_PLAIN, "name", "list", "results", "record", "page", "and", "all", "both")
_THERE = ("seen", "in", "list", "results")
_NUMBERING = re.compile(r"^[\d.]+ | #\d+$")


def by_keywords(view: View, statement: Statement) -> Finding | None:
    """It can find that a statement holds, and never that it does not."""
    if view.is_error_page:
        return None
    edit = last_edit(view)
    keywords = read_keywords(statement, _names(view, edit))
    if keywords is None or not _is_one_claim(keywords):
        return None
    if unread_marks(statement.text) - unread_marks(" ".join(keywords.texts("name"))):
        return None
    if marked_words(statement.text) != set().union(*map(marked_words, keywords.texts("name"))):
        return None
    found = next((each for each in _findings(view, keywords, edit) if each and each.holds), None)
    # A heading's own small words are none of the statement's: "Data Structures".
    heads = [_NUMBERING.sub("", sign.name) for sign in page_signs(view) if sign.role == "heading"]
    headed = None if found else read_keywords(statement, [head for head in heads if " " in head])
    return _page(view, headed) if headed else found


def is_misread(view: View, statement: Statement, witness: Element | None) -> bool:
    """Whether the witness is the app's message about something else than the statement speaks of."""
    edit = (
        last_edit(view) if witness and witness.role in TEXT_ROLES and tone.is_success(witness.name) else None
    )
    keywords = edit and edit.message == witness and read_keywords(statement, _names(view, edit))
    return bool(edit and keywords and misreports(keywords, edit))


def _names(view: View, edit: Edit | None) -> list[str]:
    topic = topic_of(view) | (edit.nouns if edit else set())
    listed = (each.name for each in view.cells_seen if each.role in ("text", "link", "heading"))
    names = [name for name in listed if not terms(name) <= topic and not name.endswith((":", "："))]
    queries = [each.value for each in view.visible if is_search_box(each) and each.value]
    own = [*edit.subjects, *(each.value for each in edit.givens)] if edit else []
    return [*names, *queries, *view.typed, *own]


def _is_one_claim(keywords: Keywords) -> bool:
    if keywords.kinds[-1:] == ["in"] and not has_han(keywords.pieces[-1].text):
        return False  # "Bluetooth is on"
    joins = (at for at, kind in enumerate(keywords.kinds) if kind == "and")
    return len(keywords.texts("not", "gone")) <= 1 and all(
        keywords.kind_at(at - 1) == keywords.kind_at(at + 1) == "name" for at in joins
    )


def _findings(view: View, keywords: Keywords, edit: Edit | None) -> Iterator[Finding | None]:
    if keywords.has("not", "gone"):
        yield of_those(keywords, edit) if edit and not keywords.has("name") else _absent(view, keywords, edit)
        return
    if edit:
        yield (
            of_edit(view, keywords, edit)
            or of_remark(view, keywords, edit)
            or of_new_page(view, keywords, edit)
        )
    if not keywords.has(*EDITS):
        yield from (
            check(view, keywords) for check in (_listed, _only_listed, _results, _page, _counted, _ticked_off)
        )


def _names_as_one(keywords: Keywords) -> bool:
    """One name, or several joined by "and"; a noun after them is a place, and not what they are."""
    first = keywords.first("name")
    last = max((at for at, kind in enumerate(keywords.kinds) if kind == "name"), default=-1)
    if (
        last < 0
        or keywords.kinds[first : last + 1] != (["name", "and"] * len(keywords.kinds))[: last + 1 - first]
    ):
        return False
    after = keywords.kinds[last + 1 :]
    if "word" in after[1:]:
        between = after[: after.index("word", 1)]
        return "has" not in between and (
            "in" in between or "gone" in between or between[-2:] == ["seen", "as"]
        )
    return "has" not in after or "gone" in after


def _absent(view: View, keywords: Keywords, edit: Edit | None) -> Finding | None:
    if not (
        keywords.has_only(*_OF_LISTS, "not", "gone", "from")
        and _names_as_one(keywords)
        and keywords.nouns <= topic_of(view)
    ):
        return None
    is_denied_first = keywords.first("not") < keywords.first("name")
    after = keywords.kinds[keywords.first("not") :]
    if not (
        keywords.has("gone")
        or is_denied_first
        or set(after) & set(_THERE)
        or (after == ["not"] and has_han(keywords.texts("not")[0]))
    ):
        return None
    names, in_list = keywords.texts("name"), keywords.has("list", "results", "record", "word")
    if (
        edit
        and edit.kind == "removed"
        and edit.message
        and all(any(same(name, each) for each in edit.subjects) for name in names)
    ):
        # The app says that it is deleted, so it is on no other page either.
        holders = (each for each in view.visible if not in_list or record_of(each))
        is_shown = any(same(each.name, name) for each in holders for name in names)
        is_listing = only_list(view.visible) or view.says_empty
        if is_listing and not is_shown:
            return decided(True, f'The row is gone, and the screen says "{edit.message.name}".', edit.message)
    readings = (
        Presence(Thing(name, quoted=True), ANY_LIST if in_list else ANYWHERE, negated=True) for name in names
    )
    findings = [check_words(view, reading) for reading in readings]
    return findings[0] if all(each and each.holds for each in findings) else None


def _listed(view: View, keywords: Keywords) -> Finding | None:
    """Each name is that of a row, in a list of that sort."""
    if not (keywords.has_only(*_OF_LISTS, "new", "as") and _names_as_one(keywords)):
        return None
    if (
        not keywords.has(*_THERE, "new")
        or keywords.kinds[-1] == "is"
        or (keywords.has("page") and not keywords.has("word", "list"))
    ):
        return None
    if keywords.has("page") and not keywords.has("in"):
        return None
    cells: list[Element | None] = []
    for name in keywords.texts("name"):
        fitting = (
            fact.element
            for row in rows_as_records(view)
            if (row.is_main or keywords.nouns) and keywords.nouns <= row.topic
            for fact in row.facts
            if fact.is_key and same(fact.value, name)
        )
        is_old = not view.scene.moves or any(same(name, each.name) for each in view.listed_before.values())
        cells.append(None if keywords.has("new") and is_old else view.first_seen(fitting))
    return decided(True, f'A row has "{cells[0].name}".', cells[0]) if cells[0] and all(cells) else None


def _only_listed(view: View, keywords: Keywords) -> Finding | None:
    """Each name has a row, and each row one of the names."""
    names, first = keywords.texts("name"), keywords.first("name")
    is_plain = keywords.has_only(*_OF_LISTS, "only") and keywords.nouns <= topic_of(view)
    if not (is_plain and "only" in keywords.kinds[:first] and names and keywords.has(*_THERE)):
        return None
    rows = [naming_cells(row) for row in only_list(view.visible)]
    cells = [
        next((cell for cell in row if any(same(cell.name, name) for name in names)), None) for row in rows
    ]
    found = {spaced(cell.name) for cell in cells if cell}
    if not all(cells) or found != set(map(spaced, names)):
        return None
    finding = view.by_absence(True, f"The list has only {' and '.join(names)}.", any_page=True)
    return decided(True, finding.why, cells[0]) if finding.holds else None


def _results(view: View, keywords: Keywords) -> Finding | None:
    """ "Results for mug are listed": that was searched for, and rows have it."""
    names = keywords.texts("name")
    if (
        not (keywords.has_only(*_PLAIN, "name", "results", "list", "page") and keywords.has("results"))
        or len(names) != 1
    ):
        return None
    is_query = any(is_search_box(each) and same(each.value or "", names[0]) for each in view.visible)
    if not is_query or keywords.nouns - {"#search"} or view.says_empty:
        return None
    baseline = view.scene.baseline
    hits = (each for each in view.visible if record_of(each) and contains(each.name, names[0]))
    hit = view.first_seen(each for each in hits if not (baseline and each.ref in baseline.by_ref))
    return decided(True, f'The results have "{hit.name}".', hit) if hit and view.scene.moves else None


def _page(view: View, keywords: Keywords) -> Finding | None:
    """The title or the main heading has all that the page is said to be about."""
    if not keywords.has_only(*_PLAIN, "name", "page", "open", "naming"):
        return None
    # Of a ticket, "open" may also be its state.
    is_closed = any(terms(each.name) == {"#close"} and tone.deeds(each.name) for each in view.visible)
    if not (keywords.has("page") or (keywords.has("open") and keywords.has("name") and not is_closed)):
        return None
    names, about = keywords.texts("name"), keywords.texts("name", "word")
    # "The page shows orders" may be about what is listed, and "bob is on the page" is not about whose it is.
    if not about or (
        keywords.first("seen", "has") > keywords.first("page")
        and not keywords.has("open", "is")
        and keywords.first("page") < keywords.first("name", "word")
        and len(keywords.texts("page")) == 1
    ):
        return None
    for text in about:
        sign = page_sign(view, Thing(text, "page", quoted=text in names))
        others = terms(" , ".join(about)) - terms(text)
        if not sign or sign.role == "link" or "#search" in terms(sign.name) - keywords.nouns:
            continue
        # The sort of record may be left to the address: "the page of the ticket X".
        if others <= terms(sign.name) or (names == [text] and others <= topic_of(view)):
            if all(contains(sign.name, name) for name in names) and not tone.is_negated(sign.name, text):
                return decided(True, f'The page is "{sign.name}".', sign)
    return None


def _ticked_off(view: View, keywords: Keywords) -> Finding | None:
    """ "Both are completed": those that the run ticked."""
    allowed = ("the", "it", "both", "all", "number", "word", "record", "is", "seen", "as", "done")
    if not (
        keywords.has_only(*allowed) and keywords.kinds[-1:] == ["done"] and keywords.nouns <= topic_of(view)
    ):
        return None
    moves = (*view.scene.earlier, *view.scene.moves)
    boxes = (move.action.target for move in moves if move.action.verb is Verb.TOGGLE and move.action.target)
    ticked = {box.name for box in boxes if record_of(box) and "checked" not in box.states}
    rows = [row for row in only_list(view.visible) if any(cell.name in ticked for cell in row if cell.name)]
    is_one = (
        keywords.has("the", "it")
        and not keywords.has("all")
        and {"are", "were"}.isdisjoint(keywords.texts("is"))
    )
    count = (
        to_number(keywords.texts("number")[0])
        if keywords.has("number")
        else 2
        if keywords.has("both")
        else int(is_one)
    )
    if not (rows and count == len(rows) == len(ticked) and all(map(is_done, rows))):
        return None
    return decided(True, f'"{rows[0][0].name}" is done.', rows[0][0])


def _counted(view: View, keywords: Keywords) -> Finding | None:
    numbers, at = keywords.texts("number"), keywords.first("number")
    if len(numbers) != 1 or not keywords.has_only(
        *_PLAIN, "number", "only", "list", "results", "record", "page"
    ):
        return None
    if keywords.kind_at(at + 1) not in ("record", "results", "word") or keywords.kind_at(at - 1) in (
        "the",
        "word",
        "page",
        "record",
    ):
        return None
    counted = Thing(" ".join(keywords.texts("word")))
    if not keywords.nouns <= topic_of(view) or len(keywords.texts("word")) > 1:
        return None
    return check_count(view, Count(counted, Amount(to_number(numbers[0]), to_number(numbers[0]))))
