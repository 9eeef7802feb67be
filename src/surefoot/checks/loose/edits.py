"""Whether the app's answer shows that a record was added, changed or removed as the run asked."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from surefoot.checks.criteria.framing import figure_in, means, phrases
from surefoot.checks.differences import is_narrowed_by_app
from surefoot.checks.layout.lists import is_sheet, is_table, naming_cells, only_list, rows_of
from surefoot.checks.layout.pages import address_terms, page_signs, topic_of, with_same_sorts
from surefoot.checks.layout.paging import has_more_pages
from surefoot.checks.layout.records import stored_fields, without_aside
from surefoot.checks.loose.submissions import Given, Submission, is_naming, last_submission
from surefoot.checks.matching import has_words, same, signs_in
from surefoot.checks.view import View, page_of, record_of
from surefoot.core.action import Verb
from surefoot.core.screen import TEXT_ROLES, Element
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.quoting import quotations
from surefoot.language.text import contains
from surefoot.screens.forms import is_search_box, label_terms, question_in

Kind = Literal["added", "changed", "removed"]

_KEEPING = frozenset({"#add", "#save", "#submit", "#edit", "#send", "#confirm", "#reply", "#comment"})
_NOT_YET = frozenset({"#preview", "#review", "#cancel", "#next", "#previous", "#search", "#filter"})
_LAST_LOOK = frozenset({"#confirm", "#review", "#preview"})
_KINDS: dict[str, Kind] = {"#delete": "removed", "#add": "added", "#edit": "changed", "#rename": "changed"}
_BRACKETED = re.compile(r"\[[^]]*]|#\d+")
_LONGEST_MESSAGE = 300


@dataclass(frozen=True)
class Edit:
    kind: Kind
    witness: Element | None  # None when it shows only in that a row is gone
    message: Element | None
    subjects: list[str]  # what the records were called beforehand
    count: int
    givens: list[Given]
    shown: dict[Given, Element]
    nouns: frozenset[str]  # what sort of record it was


def last_edit(view: View) -> Edit | None:
    submission = last_submission(view)
    if submission is None or view.is_refusing or view.is_error_page:
        return None
    return _Answer(view, submission).edit()


def _kind_in(words: frozenset[str]) -> Kind | None:
    return next((kind for term, kind in _KINDS.items() if term in words), None)


class _Answer:
    def __init__(self, view: View, submission: Submission) -> None:
        self._view = view
        self._submission = submission
        shown = (
            view.screen.by_ref.get(each.ref) for move in submission.answering for each in move.change.shown
        )
        self._stood = {each.name for each in submission.replaced if each.in_sight}
        self._fresh = [each for each in shown if each and each.in_sight]

    def edit(self) -> Edit | None:
        new = [each for each in self._fresh if each.name not in self._stood]
        prominent = (each for each in new if each.role in TEXT_ROLES - {"text"})
        if question_in(new) or any(tone.is_pending(each.name) for each in prominent):
            return None
        kind, message, submission = self._kind(), self._message, self._submission
        if kind is None:
            return None
        rows = [] if kind == "added" else submission.rows(with_ticked=kind == "removed")
        subjects = [name for row in rows for name in submission.names_of(row)]
        subjects += [] if kind == "added" else submission.names_in_form()
        nouns = self._nouns(kind, subjects)
        if kind == "removed":
            is_done = self._are_gone(rows, subjects)
            return Edit(kind, message, message, subjects, len(rows), [], {}, nouns) if is_done else None
        givens = submission.givens(kind == "added", subjects)
        home = self._home([each.value for each in givens if each.is_key] or subjects)
        places = [*home, message] if message else home
        cells = {each: self._view.first_seen(_holders(each.value, places)) for each in givens if each.value}
        shown = {given: cell for given, cell in cells.items() if cell}
        if self._is_contradicted(kind, [given for given in cells if given not in shown], home):
            return None
        if self._is_table and home and all(map(record_of, home)) and not is_table([home]):
            nouns -= topic_of(self._view)  # it is in some list beside the page's own
        witness = message or self._without_message(shown)
        count = max(1, sum(each.is_key and each.field.ref == givens[0].field.ref for each in shown))
        return Edit(kind, witness, message, subjects, count, givens, shown, nouns) if witness else None

    @cached_property
    def _message(self) -> Element | None:
        lines = (
            each
            for each in self._fresh
            if each.role in TEXT_ROLES and record_of(each) is None and len(each.name) <= _LONGEST_MESSAGE
            if each.role == "status" or each.name not in self._stood
            if tone.is_success(each.name) and not any(same(each.name, text) for text in self._view.typed)
        )
        return self._view.first_seen(sorted(lines, key=lambda line: line.role != "status"))

    @cached_property
    def _news(self) -> str:
        """The message's own words about what was done."""
        text = self._message.name if self._message else ""
        for quotation in quotations(text):
            text = text.replace(quotation, " ")
        return next(filter(tone.is_success, tone.sentences(text)), text)

    def _kind(self) -> Kind | None:
        """By the app's word, or else by the labels that were pressed."""
        if mentions(self._news, "framing", "toward"):
            return None  # "added to your cart" makes no cart, and no product either
        verbs = [verb for verb in tone.deeds(self._news) if not means(verb, "went_well")]
        if told := _kind_in(terms(" , ".join(verbs) or self._news)):
            return told
        if not all(means(verb, "kept") for verb in verbs):
            return None  # archived, cancelled, submitted
        if asked := next(filter(None, map(_kind_in, self._submission.requests())), None):
            return None if verbs and asked == "removed" else asked
        filling = self._submission.filling
        entered = [move.action.target for move in filling if move.action.text and move.action.target]
        if not entered:
            return "changed" if filling and verbs else None
        if self._was_nameless(entered):
            return "added"
        # A field is emptied for the next entry, while a form stays with its record.
        field = self._view.screen.by_ref.get(entered[0].ref)
        return "added" if field and not field.value and not record_of(field) else "changed"

    def _was_nameless(self, entered: list[Element]) -> bool:
        """A blank form in which a record got its name, and which then led to another page."""
        submission, typed = self._submission, [each for each in entered if each.takes_text]
        is_blank = not (any(each.value for each in typed) or submission.names_in_form())
        has_left = page_of(submission.move.url) != page_of(self._view.screen.url)
        return is_blank and has_left and any(map(is_naming, typed)) and not submission.rows(with_ticked=False)

    def _nouns(self, kind: Kind, subjects: list[str]) -> frozenset[str]:
        """That of the page, unless the message or the button has its own: "Add comment" adds no issue."""
        typed = (move.action.text for move in self._submission.filling if move.action.verb is Verb.TYPE)
        names = [*subjects, *(text.value for text in typed if text)]
        vague = frozenset().union(*map(terms, (*phrases("doing"), *phrases("any_thing"), *names)))
        address = address_terms(self._view.screen.url)
        nouns = topic_of(self._view) - vague | address
        requests = (label for label in self._submission.requests() if _kind_in(label) == kind)
        for label in (terms(self._news), *requests):
            own = label & address | {
                term for term in label - vague if term.isascii() and not term.isdecimal()
            }
            if own:
                nouns = own if own.isdisjoint(nouns) else nouns | own
                break
        nouns = with_same_sorts(nouns)
        return nouns | {"#account", "#user"} if nouns & {"#user", "#account", "#username"} else nouns

    def _are_gone(self, rows: list[list[Element]], subjects: list[str]) -> bool:
        view = self._view
        listed = rows_of(each for each in view.screen.elements if "hidden" not in each.states).values()
        left = [{(cell.description, cell.name) for cell in row} for row in listed]
        for row in rows:
            own = {(cell.description, cell.name) for cell in row if cell.name in subjects}
            if any(own <= cells for cells in left):
                return False
        if not rows and any(name in subjects for cells in left for _, name in cells):
            return False
        if self._message:
            return True
        is_listing = bool(left) or view.says_empty
        if not (rows and subjects and is_listing) or is_narrowed_by_app(view):
            return False
        # With all its neighbours still there, the list was not turned to another page or narrowed.
        names = {name for cells in left for _, name in cells}
        beside = [cell.name for row in self._submission.neighbours(rows) for cell in naming_cells(row)]
        if beside and names.issuperset(beside) and names.isdisjoint(subjects):
            return bool(view.by_absence(True, "").holds)
        is_same_list = not any(move.change.navigated for move in self._submission.answering)
        return is_same_list and bool(view.by_absence(True, "", any_page=True).holds)

    def _home(self, names: Sequence[str]) -> list[Element]:
        """Where the record's values would be: in its row, or anywhere on a page that is no table."""
        view = self._view
        rows = [
            row
            for row in rows_of(view.visible).values()
            if any(same(cell.name, name) for cell in naming_cells(row) for name in names)
        ]
        stays = page_of(self._submission.move.url) == page_of(view.screen.url)
        is_named = any(contains(sign.name, name) for sign in page_signs(view) for name in names)
        if rows or (self._is_table and not (is_named or (stays and not names))):
            return [cell for row in rows for cell in row]
        return [*_rendered(self._fresh), *(fact.element for fact in stored_fields(view))]

    @cached_property
    def _is_table(self) -> bool:
        listed = only_list(self._view.visible)
        return bool(listed) and is_table(listed) and not is_sheet(listed)

    def _is_contradicted(self, kind: Kind, unseen: list[Given], home: list[Element]) -> bool:
        """Whatever the message says: the row has another value, or the whole table has no such row."""
        cells = [cell for cell in home if cell.role == "text" and cell.description]
        pairs = ((cell, each) for each in unseen for cell in cells if same(cell.description, each.field.name))
        if not all(_is_reformatted(cell.name, given.value) for cell, given in pairs):
            return True
        visible = self._view.visible
        is_partial = has_more_pages(visible) or any(is_search_box(each) and each.value for each in visible)
        is_missing = not home and any(each.is_key for each in unseen)
        return kind == "added" and is_missing and self._is_table and not is_partial

    def _without_message(self, shown: dict[Given, Element]) -> Element | None:
        """The app's own rendering of what was sent, where that is new and nothing is left to confirm."""
        view, submission = self._view, self._submission
        action = submission.move.action
        pressed = label_terms(action.target) if action.target and not action.key else frozenset({"#submit"})
        stood = self._stood | {each.value for each in shown}
        asks = any(
            terms(each.name) & (_LAST_LOOK if each.role == "heading" else {"#confirm"})
            for each in self._fresh
            if each.role in ("heading", "button") and each.name not in stood
        )
        if not pressed & _KEEPING or pressed & _NOT_YET or asks:
            return None
        before = _rendered(each for each in submission.replaced if each.ref not in view.previews)
        now, stays = _rendered(self._fresh), page_of(submission.move.url) == page_of(view.screen.url)
        for given, cell in sorted(shown.items(), key=lambda pair: not pair[0].is_key):
            is_held = stays and any(each.takes_text and each.value == given.value for each in view.visible)
            is_new = len(_holders(given.value, now)) > len(_holders(given.value, before))
            if cell.value is None and is_new and not is_held:
                return cell
        return None


def _rendered(elements: Iterable[Element]) -> list[Element]:
    return [each for each in elements if each.role in TEXT_ROLES or each.role == "link"]


def _holders(value: str, elements: Iterable[Element]) -> list[Element]:
    """Those that are the value; or, of headings and messages, that have it."""
    return [
        each
        for each in elements
        if is_value(text := each.name if each.value is None else each.value, value)
        or (each.role in ("heading", "status") and not record_of(each) and has_words(text, value))
        or (each.role == "text" and not record_of(each) and _is_captioned(text, value))
        if not ("struck" in each.states or tone.is_negated(text, value) or tone.is_echo(text, value))
    ]


def _is_captioned(text: str, value: str) -> bool:
    """The value with only a number or a state in brackets around it: "[it-11] Tap leaks [Open]"."""
    return " " in value and is_value(_BRACKETED.sub("", text), value)


def is_value(text: str, value: str) -> bool:
    """A price may gain its cents, and a remark in brackets."""
    if (figure := figure_in(value)) is not None:
        return figure_in(without_aside(text)) == figure and signs_in(value) <= signs_in(text)
    return same(text, value) and has_words(text, value)


def _is_reformatted(shown: str, value: str) -> bool:
    """A date is spelt out, and a long text is cut off."""
    return shown.endswith(("…", "...")) or not (any(map(str.isalpha, value)) or figure_in(value) is not None)
