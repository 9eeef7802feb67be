"""Whether a statement is a true report of what the run has just done to a record."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from surefoot.checks.criteria.framing import means, phrases
from surefoot.checks.criteria.gist import Gist
from surefoot.checks.deeds import Deed, is_value
from surefoot.checks.pages import page_signs
from surefoot.checks.scene import Finding, decided
from surefoot.checks.sending import Given
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language.meaning import terms
from surefoot.language.text import contains, has_han

DEEDS = {"added": {"added"}, "changed": {"changed"}, "saved": {"added", "changed"}, "removed": {"removed"}}
_UNREAD = ("only", "open", "results", "done", "posted")
_OWN_TEXT = frozenset({"#description", "#content", "#summary", "#address"})
_THINGS = ("word", "record", "details", "it", "both", "number")
_TELLING = ("has", "seen", "confirms", "message", "in")
_OF_A_PAGE = ("is", "seen", "open", "has", "the", "word")
_VERBS = ("is", "has", "seen", "naming", *DEEDS)


def of_deed(view: View, gist: Gist, deed: Deed) -> Finding | None:
    gist = gist.recast("page", "word") if deed.nouns == {"#page"} and gist.kinds.count("page") == 1 else gist
    claimed = [DEEDS[kind] for kind in gist.kinds if kind in DEEDS]
    if gist.has(*_UNREAD) or not all(deed.kind in kinds for kinds in claimed) or not _is_as_many(gist, deed):
        return None
    is_of_message = gist.has("message", "confirms")
    # "The page says that it was saved", but not "the page was saved".
    is_of_page = gist.has("page") and gist.kind_at(gist.first("page") + 1) not in _TELLING
    said = _values_said(view, gist, deed)
    if said is None or is_of_page or (is_of_message and not deed.message) or not _is_well_placed(gist, deed):
        return None
    if gist.has("seen") and not (is_of_message or gist.has("success", "name", *_THINGS)):
        return None  # "Save is shown"
    if deed.witness is None:
        return _gone(deed) if claimed else None
    if claimed or (is_of_message and gist.has("success", "confirms") and not gist.has("word", "name")):
        witness = deed.witness if deed.message or all(each in deed.shown for each in said) else None
    else:
        witness = None if is_of_message or gist.has("success") else _shown(view, gist, deed, said)
    if witness is None:
        return None
    why = f'The record was {deed.kind}: the screen shows "{witness.value or witness.name}".'
    return decided(True, why, witness)


def of_new_page(view: View, gist: Gist, deed: Deed) -> Finding | None:
    """ "The new ticket's page is shown with its summary": the app went on to what was added."""
    at = gist.first("page")
    is_its_page = gist.kinds[:at] in (["the", "new", "word"], ["new", "word"], ["the", "word"])
    rest = gist.weighty[at + 1 :]
    is_plain = gist.has("seen", "open") and all(each.kind in _OF_A_PAGE for each in rest)
    if deed.kind != "added" or not (gist.has("page") and is_its_page and is_plain):
        return None
    key = next((cell for given, cell in deed.shown.items() if given.is_key), None)
    if key is None or record_of(key) or key == deed.message or key.is_control:
        return None
    labels = [_label(view, deed, given) for given in deed.shown]
    are_shown = all(any(terms(text) <= label for label in labels) for kind, text in rest if kind == "word")
    is_its_sort = terms(gist.weighty[at - 1].text) <= deed.nouns
    return decided(True, f'The page is that of "{key.name}".', key) if are_shown and is_its_sort else None


def _gone(deed: Deed) -> Finding:
    why = f'The row of "{deed.subjects[0]}" was there, and is gone.'
    return decided(True, why, deed.message, absence=not deed.message)


def _is_among(text: str, names: Iterable[str]) -> bool:
    return any(is_value(text, name) for name in names)


def of_remark(view: View, gist: Gist, deed: Deed) -> Finding | None:
    """A comment is sent as a change to its record, and then stands on the page as text."""
    remarks, thread = (terms(" , ".join(phrases(key))) for key in ("remark", "thread"))
    is_meant = not gist.nouns.isdisjoint(remarks | thread if gist.has("name") else remarks)
    for given, line in deed.shown.items():
        is_remark = "multiline" in given.field.states and terms(given.field.name).isdisjoint(_OWN_TEXT)
        if is_remark and line.value is None and is_meant and not gist.has("list"):
            said = given._replace(is_key=True)
            nouns = deed.nouns | remarks | thread
            added = replace(deed, kind="added", witness=line, givens=[said], shown={said: line}, nouns=nouns)
            return of_deed(view, gist.recast("posted", "added"), added)
    return None


def misreports(gist: Gist, deed: Deed) -> bool:
    """Whether it takes the app's message for news of another record, sort of record or value."""
    message = deed.message.name if deed.message else ""
    own = [*deed.subjects, *(each.value for each in deed.givens if each.is_key)]
    known = deed.nouns | terms(" , ".join([message, *(each.field.name for each in deed.givens)]))
    for at in (at for at, kind in enumerate(gist.kinds) if kind == "name"):
        name = gist.weighty[at].text
        if at < gist.first(*_VERBS):
            near = (terms(gist.weighty[by].text) for by in (at - 1, at + 1) if gist.kind_at(by) == "word")
            if deed.nouns and any(len(sort) == 1 and min(sort)[0] == "#" for sort in near if sort - known):
                return True
            is_wrong = bool(own) and gist.has(*DEEDS) and not _is_among(name, own)
        else:
            is_new_value = gist.first("name") < at and gist.kind_at(at - 1) not in ("from", "and")
            is_wrong = (
                is_new_value
                and bool(deed.givens)
                and not _is_among(name, (each.value for each in deed.shown))
            )
        if is_wrong and not contains(message, name):
            return True
    return False


def _is_well_placed(gist: Gist, deed: Deed) -> bool:
    """ "From" leads to no new value, "as" to the sort of record, and what was added is no mere value."""
    for at, kind in enumerate(gist.kinds[:-1]):
        after = gist.weighty[at + 1]
        if kind == "from" and deed.kind != "removed" and not _is_among(after.text, deed.subjects):
            return False
        if kind == "as" and after.kind == "word" and not terms(after.text) <= deed.nouns:
            return False
    first = gist.weighty[gist.first("word", "name", "record", "it") :][:1]
    is_label = any(kind == "word" and not terms(text) <= deed.nouns for kind, text in first)
    keys = [each.value for each in deed.givens if each.is_key]
    is_key = any(_is_among(name, keys) for name in gist.texts("name")[:1])
    return not (gist.has("added") and is_label) or is_key


def of_those(gist: Gist, deed: Deed) -> Finding | None:
    """ "Both rows are gone", "it is no longer listed": those that the run deleted."""
    allowed = (*_THINGS, "the", "all", "is", "has", "seen", "in", "from", "list", "not", "gone")
    if not (
        deed.kind == "removed" and deed.subjects and gist.has_only(*allowed) and gist.nouns <= deed.nouns
    ):
        return None
    subject = list(takewhile(lambda kind: kind in (*_THINGS, "the", "all"), gist.kinds))
    is_chinese = has_han(gist.texts("not", "gone")[0])
    is_definite = bool({"the", "it", "both", "all"} & set(subject)) or (is_chinese and gist.has("gone"))
    rest = gist.kinds[len(subject) :]
    is_unlisted = "has" not in rest and rest[0] != "seen" and gist.has("seen", "in", "list")
    is_said_of_it = (
        bool(set(subject) & set(_THINGS)) and rest[0] != "list" and (gist.has("gone") or is_unlisted)
    )
    return _gone(deed) if is_definite and is_said_of_it and _is_as_many(gist, deed) else None


def _is_count(gist: Gist, at: int) -> bool:
    is_whole = gist.kinds[at] == "number" and gist.weighty[at].text.isdecimal()
    return is_whole and gist.kind_at(at + 1) in ("word", "record", "all")


def _is_as_many(gist: Gist, deed: Deed) -> bool:
    counts = [int(piece.text) for at, piece in enumerate(gist.weighty) if _is_count(gist, at)]
    counts += [2] * gist.has("both")
    subject = [piece for piece in gist.weighty[: gist.first(*_VERBS, "in")] if piece.kind in ("word", "it")]
    is_plural = gist.has("all") or any(text in ("are", "were", "have been") for text in gist.texts("is"))
    if not counts and is_plural and not gist.has("name") and (subject or deed.kind == "removed"):
        # "The orders were deleted" is not true of one, and "都" may mean all that there are.
        return deed.kind == "changed" or (deed.count > 1 and not gist.has("all"))
    told = {int(word) for word in deed.message.name.split() if word.isdecimal()} if deed.message else set()
    return all(count == deed.count and (count in told or not told) for count in counts)


def _values_said(view: View, gist: Gist, deed: Deed) -> list[Given] | None:
    """The values that it speaks of. None unless each name and each word has its place in the deed."""
    values: list[Given] = []
    labels: list[list[Given]] = []
    for at, (kind, text) in enumerate(gist.weighty):
        if kind == "naming":
            labels.append([each for each in deed.givens if each.is_key])
        elif kind == "word" and not terms(text) <= deed.nouns:
            labels.append(
                [each for each in deed.givens if terms(text) - deed.nouns <= _label(view, deed, each)]
            )
        elif kind in ("name", "number") and not _is_count(gist, at):
            given = next((each for each in deed.givens if each.value and is_value(text, each.value)), None)
            if given is None:
                is_predicate = gist.kind_at(at - 1) == "naming" or (labels and gist.first(*_VERBS) < at)
                if values or is_predicate or not _is_among(text, deed.subjects):
                    return None
            elif _stands_as_value(gist, at, deed, given, labels):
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


def _stands_as_value(gist: Gist, at: int, deed: Deed, given: Given, labels: list[list[Given]]) -> bool:
    """Tom was not added or changed by being made someone's manager."""
    if given.is_key:
        return given in deed.shown or (deed.kind == "added" and gist.has(*DEEDS))
    is_labelled = bool(labels) and given in labels[-1]
    is_predicate = gist.first(*_THINGS, "name") < gist.first(*_VERBS) < at and gist.kind_at(at - 1) != "word"
    return given in deed.shown and (is_labelled or is_predicate or gist.first("name") < at)


def _label(view: View, deed: Deed, given: Given) -> frozenset[str]:
    """The words of its field, of its column, and of the heading that it is shown under."""
    words = [given.field.name]
    if cell := deed.shown.get(given):
        above = takewhile(lambda each: each.ref != cell.ref, view.visible)
        headings = [each.name for each in above if each.role == "heading"]
        if record_of(cell):
            words.append(cell.description)
        elif "multiline" in given.field.states:
            words += headings[-1:]
    if any(means(each, "own_name") for each in words) and given.is_key:
        words += ["name", "title"]
    return terms(" , ".join(words).replace(":", " "))


def _shown(view: View, gist: Gist, deed: Deed, said: list[Given]) -> Element | None:
    """With no deed in it, the statement says that what was sent is now to be seen."""
    if all(_is_count(gist, at) for at, kind in enumerate(gist.kinds) if kind in ("name", "number")):
        is_definite = gist.has("the", "new", "it", "both", "all") and gist.has(*_THINGS)
        if not (is_definite and gist.has("seen", "in", "list")):
            return None
        said = said or [each for each in deed.givens if each.is_key]
    elif not gist.has(*_VERBS, "in", "new", "list"):
        return None
    cells = [deed.shown.get(each) for each in said]
    if not cells or not all(cells) or gist.kinds[-1] in ("is", "has"):
        return None
    is_own_page = any(contains(sign.name, each.value) for sign in page_signs(view) for each in said)
    is_placed = gist.has("list") or (
        gist.has("in") and gist.first("in") < len(gist.kinds) - 1 and is_own_page
    )
    if is_placed and (is_own_page or not all(cell and record_of(cell) for cell in cells)):
        return None
    return cells[-1]
