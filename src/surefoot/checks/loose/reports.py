"""Whether a statement is a true report of what the run has just done to a record."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from surefoot.checks.criteria.framing import means, phrases
from surefoot.checks.criteria.keywords import Keywords
from surefoot.checks.layout.pages import page_signs
from surefoot.checks.loose.edits import Edit, is_value
from surefoot.checks.loose.submissions import Given
from surefoot.checks.scene import Finding, decided
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language.meaning import terms
from surefoot.language.text import contains, has_han

EDITS = {"added": {"added"}, "changed": {"changed"}, "saved": {"added", "changed"}, "removed": {"removed"}}
_UNREAD = ("only", "open", "results", "done", "posted")
_OWN_TEXT = frozenset({"#description", "#content", "#summary", "#address"})
_THINGS = ("word", "record", "details", "it", "both", "number")
_OF_SAYING = ("has", "seen", "confirms", "message", "in")
_OF_A_PAGE = ("is", "seen", "open", "has", "the", "word")
_VERBS = ("is", "has", "seen", "naming", *EDITS)


def of_edit(view: View, keywords: Keywords, edit: Edit) -> Finding | None:
    keywords = (
        keywords.recast("page", "word")
        if edit.nouns == {"#page"} and keywords.kinds.count("page") == 1
        else keywords
    )
    claimed = [EDITS[kind] for kind in keywords.kinds if kind in EDITS]
    if (
        keywords.has(*_UNREAD)
        or not all(edit.kind in kinds for kinds in claimed)
        or not _is_as_many(keywords, edit)
    ):
        return None
    is_of_message = keywords.has("message", "confirms")
    # "The page says that it was saved", but not "the page was saved".
    is_of_page = keywords.has("page") and keywords.kind_at(keywords.first("page") + 1) not in _OF_SAYING
    said = _values_said(view, keywords, edit)
    if (
        said is None
        or is_of_page
        or (is_of_message and not edit.message)
        or not _is_well_placed(keywords, edit)
    ):
        return None
    if keywords.has("seen") and not (is_of_message or keywords.has("success", "name", *_THINGS)):
        return None  # "Save is shown"
    if edit.witness is None:
        return _gone(edit) if claimed else None
    if claimed or (
        is_of_message and keywords.has("success", "confirms") and not keywords.has("word", "name")
    ):
        witness = edit.witness if edit.message or all(each in edit.shown for each in said) else None
    else:
        witness = None if is_of_message or keywords.has("success") else _shown(view, keywords, edit, said)
    if witness is None:
        return None
    why = f'The record was {edit.kind}: the screen shows "{witness.value or witness.name}".'
    return decided(True, why, witness)


def of_new_page(view: View, keywords: Keywords, edit: Edit) -> Finding | None:
    """ "The new ticket's page is shown with its summary": the app went on to what was added."""
    at = keywords.first("page")
    is_its_page = keywords.kinds[:at] in (["the", "new", "word"], ["new", "word"], ["the", "word"])
    rest = keywords.pieces[at + 1 :]
    is_plain = keywords.has("seen", "open") and all(each.kind in _OF_A_PAGE for each in rest)
    if edit.kind != "added" or not (keywords.has("page") and is_its_page and is_plain):
        return None
    key = next((cell for given, cell in edit.shown.items() if given.is_key), None)
    if key is None or record_of(key) or key == edit.message or key.is_control:
        return None
    labels = [_label(view, edit, given) for given in edit.shown]
    are_shown = all(any(terms(text) <= label for label in labels) for kind, text in rest if kind == "word")
    is_its_sort = terms(keywords.pieces[at - 1].text) <= edit.nouns
    return decided(True, f'The page is that of "{key.name}".', key) if are_shown and is_its_sort else None


def _gone(edit: Edit) -> Finding:
    why = f'The row of "{edit.subjects[0]}" was there, and is gone.'
    return decided(True, why, edit.message, absence=not edit.message)


def _is_among(text: str, names: Iterable[str]) -> bool:
    return any(is_value(text, name) for name in names)


def of_remark(view: View, keywords: Keywords, edit: Edit) -> Finding | None:
    """A comment is sent as a change to its record, and then stands on the page as text."""
    remarks, thread = (terms(" , ".join(phrases(key))) for key in ("remark", "thread"))
    is_meant = not keywords.nouns.isdisjoint(remarks | thread if keywords.has("name") else remarks)
    for given, line in edit.shown.items():
        is_remark = "multiline" in given.field.states and terms(given.field.name).isdisjoint(_OWN_TEXT)
        if is_remark and line.value is None and is_meant and not keywords.has("list"):
            said = given._replace(is_key=True)
            nouns = edit.nouns | remarks | thread
            added = replace(edit, kind="added", witness=line, givens=[said], shown={said: line}, nouns=nouns)
            return of_edit(view, keywords.recast("posted", "added"), added)
    return None


def misreports(keywords: Keywords, edit: Edit) -> bool:
    """Whether it takes the app's message for news of another record, sort of record or value."""
    message = edit.message.name if edit.message else ""
    own = [*edit.subjects, *(each.value for each in edit.givens if each.is_key)]
    known = edit.nouns | terms(" , ".join([message, *(each.field.name for each in edit.givens)]))
    for at in (at for at, kind in enumerate(keywords.kinds) if kind == "name"):
        name = keywords.pieces[at].text
        if at < keywords.first(*_VERBS):
            near = (
                terms(keywords.pieces[by].text) for by in (at - 1, at + 1) if keywords.kind_at(by) == "word"
            )
            if edit.nouns and any(len(sort) == 1 and min(sort)[0] == "#" for sort in near if sort - known):
                return True
            is_wrong = bool(own) and keywords.has(*EDITS) and not _is_among(name, own)
        else:
            is_new_value = keywords.first("name") < at and keywords.kind_at(at - 1) not in ("from", "and")
            is_wrong = (
                is_new_value
                and bool(edit.givens)
                and not _is_among(name, (each.value for each in edit.shown))
            )
        if is_wrong and not contains(message, name):
            return True
    return False


def _is_well_placed(keywords: Keywords, edit: Edit) -> bool:
    """ "From" leads to no new value, "as" to the sort of record, and what was added is no mere value."""
    for at, kind in enumerate(keywords.kinds[:-1]):
        after = keywords.pieces[at + 1]
        if kind == "from" and edit.kind != "removed" and not _is_among(after.text, edit.subjects):
            return False
        if kind == "as" and after.kind == "word" and not terms(after.text) <= edit.nouns:
            return False
    first = keywords.pieces[keywords.first("word", "name", "record", "it") :][:1]
    is_label = any(kind == "word" and not terms(text) <= edit.nouns for kind, text in first)
    keys = [each.value for each in edit.givens if each.is_key]
    is_key = any(_is_among(name, keys) for name in keywords.texts("name")[:1])
    return not (keywords.has("added") and is_label) or is_key


def of_those(keywords: Keywords, edit: Edit) -> Finding | None:
    """ "Both rows are gone", "it is no longer listed": those that the run deleted."""
    allowed = (*_THINGS, "the", "all", "is", "has", "seen", "in", "from", "list", "not", "gone")
    if not (
        edit.kind == "removed"
        and edit.subjects
        and keywords.has_only(*allowed)
        and keywords.nouns <= edit.nouns
    ):
        return None
    subject = list(takewhile(lambda kind: kind in (*_THINGS, "the", "all"), keywords.kinds))
    is_chinese = has_han(keywords.texts("not", "gone")[0])
    is_definite = bool({"the", "it", "both", "all"} & set(subject)) or (is_chinese and keywords.has("gone"))
    rest = keywords.kinds[len(subject) :]
    is_unlisted = "has" not in rest and rest[0] != "seen" and keywords.has("seen", "in", "list")
    is_said_of_it = (
        bool(set(subject) & set(_THINGS)) and rest[0] != "list" and (keywords.has("gone") or is_unlisted)
    )
    return _gone(edit) if is_definite and is_said_of_it and _is_as_many(keywords, edit) else None


def _is_count(keywords: Keywords, at: int) -> bool:
    is_whole = keywords.kinds[at] == "number" and keywords.pieces[at].text.isdecimal()
    return is_whole and keywords.kind_at(at + 1) in ("word", "record", "all")


def _is_as_many(keywords: Keywords, edit: Edit) -> bool:
    counts = [int(piece.text) for at, piece in enumerate(keywords.pieces) if _is_count(keywords, at)]
    counts += [2] * keywords.has("both")
    subject = [
        piece for piece in keywords.pieces[: keywords.first(*_VERBS, "in")] if piece.kind in ("word", "it")
    ]
    is_plural = keywords.has("all") or any(
        text in ("are", "were", "have been") for text in keywords.texts("is")
    )
    if not counts and is_plural and not keywords.has("name") and (subject or edit.kind == "removed"):
        # "The orders were deleted" is not true of one, and "都" may mean all that there are.
        return edit.kind == "changed" or (edit.count > 1 and not keywords.has("all"))
    told = {int(word) for word in edit.message.name.split() if word.isdecimal()} if edit.message else set()
    return all(count == edit.count and (count in told or not told) for count in counts)


def _values_said(view: View, keywords: Keywords, edit: Edit) -> list[Given] | None:
    """The values that it speaks of. None unless each name and each word has its place in the edit."""
    values: list[Given] = []
    labels: list[list[Given]] = []
    for at, (kind, text) in enumerate(keywords.pieces):
        if kind == "naming":
            labels.append([each for each in edit.givens if each.is_key])
        elif kind == "word" and not terms(text) <= edit.nouns:
            labels.append(
                [each for each in edit.givens if terms(text) - edit.nouns <= _label(view, edit, each)]
            )
        elif kind in ("name", "number") and not _is_count(keywords, at):
            given = next((each for each in edit.givens if each.value and is_value(text, each.value)), None)
            if given is None:
                is_predicate = keywords.kind_at(at - 1) == "naming" or (
                    labels and keywords.first(*_VERBS) < at
                )
                if values or is_predicate or not _is_among(text, edit.subjects):
                    return None
            elif _stands_as_value(keywords, at, edit, given, labels):
                values.append(given)
            else:
                return None
    return _paired(values, labels) if all(labels) else None


def _paired(values: list[Given], labels: list[list[Given]]) -> list[Given] | None:
    """Each label goes with its own value, in turn. With no values, the labels stand for them."""
    if not values:
        return [label[0] for label in labels]
    labelled = values if len(labels) == len(values) else [each for each in values if not each.is_key]
    agree = len(labels) == len(labelled) and all(
        each in label for each, label in zip(labelled, labels, strict=True)
    )
    return values if agree or not labels else None


def _stands_as_value(
    keywords: Keywords, at: int, edit: Edit, given: Given, labels: list[list[Given]]
) -> bool:
    """Tom was not added or changed by being made someone's manager."""
    if given.is_key:
        return given in edit.shown or (edit.kind == "added" and keywords.has(*EDITS))
    is_labelled = bool(labels) and given in labels[-1]
    is_predicate = (
        keywords.first(*_THINGS, "name") < keywords.first(*_VERBS) < at and keywords.kind_at(at - 1) != "word"
    )
    return given in edit.shown and (is_labelled or is_predicate or keywords.first("name") < at)


def _label(view: View, edit: Edit, given: Given) -> frozenset[str]:
    """The words of its field, of its column, and of the heading that it is shown under."""
    words = [given.field.name]
    if cell := edit.shown.get(given):
        above = takewhile(lambda each: each.ref != cell.ref, view.visible)
        headings = [each.name for each in above if each.role == "heading"]
        if record_of(cell):
            words.append(cell.description)
        elif "multiline" in given.field.states:
            words += headings[-1:]
    if any(means(each, "own_name") for each in words) and given.is_key:
        words += ["name", "title"]
    return terms(" , ".join(words).replace(":", " "))


def _shown(view: View, keywords: Keywords, edit: Edit, said: list[Given]) -> Element | None:
    """With no edit in it, the statement says that what was sent is now to be seen."""
    if all(_is_count(keywords, at) for at, kind in enumerate(keywords.kinds) if kind in ("name", "number")):
        is_definite = keywords.has("the", "new", "it", "both", "all") and keywords.has(*_THINGS)
        if not (is_definite and keywords.has("seen", "in", "list")):
            return None
        said = said or [each for each in edit.givens if each.is_key]
    elif not keywords.has(*_VERBS, "in", "new", "list"):
        return None
    cells = [edit.shown.get(each) for each in said]
    if not cells or not all(cells) or keywords.kinds[-1] in ("is", "has"):
        return None
    is_own_page = any(contains(sign.name, each.value) for sign in page_signs(view) for each in said)
    is_placed = keywords.has("list") or (
        keywords.has("in") and keywords.first("in") < len(keywords.kinds) - 1 and is_own_page
    )
    if is_placed and (is_own_page or not all(cell and record_of(cell) for cell in cells)):
        return None
    return cells[-1]
