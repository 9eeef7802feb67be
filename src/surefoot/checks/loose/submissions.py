"""What the run last sent to the app: with which controls, about which records, and with which values."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from surefoot.checks.criteria.framing import means
from surefoot.checks.layout.lists import naming_cells, rows_of, wrapped_cells
from surefoot.checks.view import View, record_of
from surefoot.core.action import SENDING, Action, Effect, Move, Verb
from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import tokens
from surefoot.screens.forms import is_search_box, label_terms


class Given(NamedTuple):
    field: Element
    value: str  # empty for a box that was ticked
    is_key: bool  # it names the record


def last_submission(view: View) -> Submission | None:
    """None unless the instruction ended with a press that had an effect."""
    own = [move for move in view.scene.moves if move.effect is not Effect.BLOCKED]
    last = max((at for at, move in enumerate(own) if move.action.verb is not Verb.WAIT), default=None)
    if last is None or own[last].action.verb not in SENDING or not own[last].effect.verified:
        return None
    before = [move for move in (*view.scene.earlier, *own[:last]) if move.effect.verified]
    return Submission(view, before, own[last:])


def is_naming(field: Element) -> bool:
    """ "Title", "Summary of the problem"; but "Name of the manager" is someone else's."""
    lead = field.name.partition(" of ")[0]
    return means(field.name, "own_name") or terms(lead) in ({"#title"}, {"#summary"})


def _has_success(move: Move) -> bool:
    return any(each.role == "status" and tone.is_success(each.name) for each in move.change.shown)


class Submission:
    def __init__(self, view: View, before: list[Move], answering: list[Move]) -> None:
        self._view = view
        self.move = answering[0]
        self.answering = answering  # with the waiting after it
        self.replaced = self.move.change.replaced
        # Both have the latest move first.
        self._lead_up = list(takewhile(lambda move: not _has_success(move), reversed(before)))
        self.filling = list(takewhile(lambda move: not self._opened_the_form(move), self._lead_up))

    def _opened_the_form(self, move: Move) -> bool:
        target, shown = self.move.action.target, move.change.shown
        brings_button = target is not None and any(each.ref == target.ref for each in shown)
        brings_form = brings_button and any(each.takes_text for each in shown)
        return move.change.navigated or (move.action.verb is Verb.CLICK and brings_form)

    def requests(self) -> Iterator[frozenset[str]]:
        """The labels that say what was asked for, from the last one back to that which opened the form."""
        for move in (self.move, *self._lead_up[: len(self.filling) + 1]):
            label = _request_in(move.action)
            # A record may be called "Add a dark theme".
            is_record = move is not self.move and move.action.target and record_of(move.action.target)
            if not is_record or len(label - {"#record"}) == 1:
                yield label - {"#add"} if "#save" in label else label  # "Save and add another"

    def givens(self, is_new: bool, names: list[str]) -> list[Given]:
        """`names` are what the record was called until now."""
        givens: list[Given] = []
        chooser, adds = "", "#add" in _request_in(self.move.action)  # "Search users…", then Add
        for move in reversed(self.filling):
            field, text = move.action.target, move.action.text
            if field is None or (is_search_box(field) and not adds) or "password" in field.states:
                continue
            chooser = field.name if field.role == "combobox" else chooser
            if move.action.verb is Verb.TYPE and text:
                is_first = not givens or givens[0].field.ref == field.ref
                is_key = is_first and (is_new or not field.name or field.value in names)
                is_name = is_naming(field) and not (is_new and "multiline" in field.states)
                givens.append(Given(field, text.value, is_key or is_name))
            elif move.action.verb is Verb.SELECT and text:
                givens.append(Given(field, text.value, False))
            elif field.role == "option":  # in place of whatever was typed to find it
                givens = [each for each in givens if each.field.name != chooser]
                givens.append(Given(field._replace(name=chooser), field.name, False))
            elif field.role == "radio":
                question = field.group("fieldset")
                givens.append(
                    Given(field._replace(name=question.name if question else ""), field.name, False)
                )
            elif move.action.verb is Verb.TOGGLE and not record_of(field):
                givens.append(Given(field, "", False))
        return givens

    @cached_property
    def _rows_seen(self) -> dict[str, list[Element]]:
        moves = (self.move, *self._lead_up)
        seen = {each.ref: each for move in reversed(moves) for each in move.change.vanished}
        return rows_of({**self._view.screen.by_ref, **seen}.values())

    def neighbours(self, rows: list[list[Element]]) -> list[list[Element]]:
        """The other rows of their list, as it was then."""
        own, holder = {record_of(row[0]) for row in rows}, rows[0][0].group("list")
        others = (row for ref, row in self._rows_seen.items() if ref not in own)
        return [row for row in others if holder and row[0].group("list") == holder]

    def rows(self, with_ticked: bool) -> list[list[Element]]:
        """The row that was last worked on, as it was then, and perhaps those ticked along with it."""
        rows = self._rows_seen
        found: dict[str, list[Element]] = {}
        for move in (self.move, *self._lead_up):
            target, leaves = move.action.target, move.change.navigated
            is_command = move is self.move and target is not None and target.role == "button"
            is_way = target is None or (target.group("nav") and target.role != "tab" and not is_command)
            if leaves and (found or is_way):
                break
            ref = record_of(target) if target and not move.action.text else None
            # A list may reuse its rows, and a form may be laid out in rows.
            row = [each for each in rows.get(ref or "", ()) if each.name in move.context]
            is_data = any(not each.is_control or each.role == "link" for each in row)
            if not (ref and target and is_data) or sum(each.takes_text for each in row) > 1:
                continue
            is_ticked = move.action.verb is Verb.TOGGLE and "checked" not in target.states
            if not found or (with_ticked and is_ticked):
                found[ref] = row
            if leaves and move is not self.move:
                break
        return list(found.values())

    def names_of(self, row: list[Element]) -> list[str]:
        """Of several naming cells, those whose words no other row has."""
        first, *others = [cell.name for cell in naming_cells(row) if tokens(cell.name)] or [""]
        listed = ({cell.name for cell in each} for each in rows_of(self._view.visible).values())
        own = {first, *others} if wrapped_cells(row) else {first}
        shared = {name for other in listed if not own <= other for name in other}
        return [name for name in (first, *others) if name and name not in shared]

    def names_in_form(self) -> list[str]:
        """What the fields that name the record held when the form was opened."""
        filled = [move.action.target for move in self.filling if move.action.text and move.action.target]
        fields = {each.ref: each for each in (*self.replaced, *filled)}.values()
        return [
            each.value for each in fields if each.value and each.takes_text and means(each.name, "own_name")
        ]


def _request_in(action: Action) -> frozenset[str]:
    target = action.target
    if target and action.verb is Verb.SELECT and action.text and label_terms(target) == {"#action"}:
        return terms(action.text.value)
    is_button = target and target.role in ("button", "link", "menuitem")
    return (
        label_terms(target)
        if target and action.verb in SENDING and (is_button or action.key)
        else frozenset()
    )
