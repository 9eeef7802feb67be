"""Signs on the final screen that the work is not over, or did not last."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from surefoot.checks.quantities import compare, read_quantity
from surefoot.checks.view import page_of
from surefoot.core.action import SENDING, Action, Move, Verb
from surefoot.core.purposes import LOOKING, PREPARE
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.language.text import contains, fold, tokens
from surefoot.language.tone import is_bad_news, is_pending, is_success
from surefoot.safety.guard import classify
from surefoot.safety.likeness import letters
from surefoot.screens.forms import is_cross, is_search_box, label_terms, open_dialog, question_in

_GIVING = (Verb.TYPE, Verb.SELECT)
_FINAL = frozenset({"#delete", "#pay"})
_KEEPING = frozenset({"#save", "#submit", "#send", "#confirm", "#publish"})


def busy_control(moves: Sequence[Move], screen: Screen) -> Element | None:
    """The control that was last operated, if it has since been marked busy or reads like "Saving…"."""
    last = next((move for move in reversed(moves) if move.action.verb is not Verb.WAIT), None)
    was = last.action.target if last else None
    now = was and screen.by_ref.get(was.ref)
    if not (last and was and now and now.in_sight):
        return None
    trails_off, is_disabled = now.name.endswith(("...", "…")), "disabled" in now.states
    # Once a write has succeeded, a label such as "Pending" is the record's new state.
    is_stored = any(each.has_succeeded for each in last.aftermath.writes.values())
    signs = (trails_off, is_disabled, is_pending(now.name) and (trails_off or not is_stored))
    is_working = now.role == "button" and now.name != was.name and sum(signs) > 1
    return now if is_working or "busy" in now.states - was.states else None


def unanswered_question(moves: Sequence[Move], screen: Screen) -> Element | None:
    """The text of an open dialog that an action brought, and that asks whether to go ahead or warns."""
    brought = {
        each.ref
        for move in moves
        if not (move.change.navigated and screen.url)  # a page may come with a dialog of its own
        for each in move.change.shown
        if each.group("dialog")
    }
    dialog = open_dialog(screen) if brought else None
    members = [each for each in screen.members(dialog) if each.in_sight] if dialog else []
    lines = [each for each in members if each.role in TEXT_ROLES and each.ref in brought]
    controls = [each for each in members if each.is_control]
    if not screen.url and (warning := next((each for each in lines if each.role == "alert"), None)):
        return warning
    boxes = [each for each in controls if each.role == "checkbox"]
    if len(boxes) == 1 and question_in(lines):  # "Do not ask again"
        controls.remove(boxes[0])
    # A form or a menu in a dialog is a place that one may be asked to open.
    if len(controls) < 2 or any(each.role not in ("button", "link") for each in controls):
        return None
    terms = frozenset().union(*map(label_terms, controls))
    return question_in(lines) or (lines[0] if lines and {"#confirm", "#cancel"} <= terms else None)


def unanswered_prompt(moves: Sequence[Move], screen: Screen) -> Element | None:
    """An empty field, such as for a code, in a dialog that came in answer to a save or a deletion."""
    acts = [move for move in moves if move.action.verb is not Verb.WAIT]
    button = acts[-1].action.target if acts and acts[-1].action.verb in SENDING else None
    if not (button and (dialog := open_dialog(screen))) or acts[-1].change.navigated:
        return None
    filled = (move.action.target for move in acts[-2:-1] if move.action.verb in (*_GIVING, Verb.TOGGLE))
    has_filled = any(each and not is_search_box(each) and not each.group("row") for each in filled)
    if not label_terms(button) & (_FINAL | _KEEPING if has_filled else _FINAL):
        return None
    brought = {each.ref for each in acts[-1].change.appeared}
    members = [each for each in screen.members(dialog) if each.in_sight and each.ref in brought]
    if any(is_success(each.name) for each in members if each.role in TEXT_ROLES):
        return None
    return next((each for each in members if each.takes_text and not each.value), None)


def bad_notice(moves: Sequence[Move]) -> Element | None:
    """Bad news in a dialog that offered no choice, so that closing it has settled nothing."""
    for move in reversed(moves):
        shown = [each for each in move.change.appeared if each.group("dialog") and each.in_sight]
        buttons = [each for each in shown if each.is_control and not is_cross(each)]
        if len(buttons) == 1 and not move.change.navigated and move.purpose not in LOOKING:
            lines = [each for each in shown if each.role in TEXT_ROLES]
            if not question_in(lines) and not any(is_success(each.name) for each in lines):
                return next((each for each in lines if is_bad_news(each.name)), None)
        target = move.action.target
        if move.action.verb is not Verb.WAIT and target and not target.group("dialog"):
            break  # the run went on, and may have put it right
    return None


def dismissed_question(moves: Sequence[Move]) -> Element | None:
    """A question whose yes needs consent, and that the run closed unasked because it was in the way."""
    for asked, move in pairwise(moves):
        if move.purpose == PREPARE and move.action.target and move.action.target.group("dialog"):
            screen = Screen(asked.change.shown)
            question = unanswered_question([asked], screen)
            clicks = (Action(Verb.CLICK, each) for each in screen.usable)
            if question and any(classify(click, screen, "", ()) for click in clicks):
                return question
    return None


def reverted_field(moves: Sequence[Move], screen: Screen) -> Element | None:
    """A field that was changed and saved, and that holds its old value again, or a third one."""
    sent = [at for at, move in enumerate(moves) if move.action.verb in SENDING]
    button = moves[sent[-1]].action.target if sent else None
    if button is None or not ("#save" in label_terms(button) or _stores(moves[sent[-1]])):
        return None
    if any(move.action.verb not in (Verb.WAIT, Verb.RELOAD) for move in moves[sent[-1] + 1 :]):
        return None
    stays = page_of(moves[sent[-1]].url) == page_of(screen.url)
    filling = moves[sent[-2] + 1 if sent[1:] else 0 : sent[-1]]
    if stays and "#save" in label_terms(button) and (box := _reverted_box(filling, screen)):
        return box
    edits: dict[str, tuple[Element, str]] = {}
    for move in filling:
        field, text = move.action.target, move.action.text
        if move.action.verb in _GIVING and field and text and not is_search_box(field):
            edits[field.ref] = edits.get(field.ref, (field,))[0], text.value
    back = [
        (now, text)
        for was, text in edits.values()
        if (now := (_same_field(was, screen) if stays else None) or _old_cell(was, moves, screen))
        if fold(text) != fold(was.value or "")
        if (now.value or "") == (was.value or "") or _is_another_value(now.value or "", text)
    ]
    # A form for adding records goes back to its defaults, and shows the new record elsewhere.
    if any(not now.value for now, _ in back):
        return None
    texts = [each.name for each in screen.elements if each.in_sight and each.role not in ("status", "option")]
    lost = (now for now, text in back if not any(contains(each, text) for each in texts))
    return next((each for each in lost if "password" not in each.states), None)


def _stores(move: Move) -> bool:
    """A POST may as well add a record or search, after which a form goes back to its defaults."""
    return any(each.method in ("PUT", "PATCH") for each in move.aftermath.writes.values())


def _reverted_box(filling: Sequence[Move], screen: Screen) -> Element | None:
    """In a form of nothing but switches. One with text in it may be for adding records, and be cleared."""
    if any(move.action.verb is Verb.TYPE for move in filling):
        return None
    boxes = [
        move.action.target for move in filling if move.action.verb is Verb.TOGGLE and move.effect.verified
    ]
    for was in filter(None, boxes):
        now = None if was.group("row") else _same_field(was, screen)
        is_once = sum(bool(each and each.ref == was.ref) for each in boxes) == 1
        if now and is_once and ("checked" in now.states) == ("checked" in was.states):
            return now
    return None


def _old_cell(field: Element, moves: Sequence[Move], screen: Screen) -> Element | None:
    """The field's cell, under its name, if the row from which the form was opened still has the old value."""
    acted_on = {move.context for move in moves}
    for cell in screen.elements:
        if cell.name == field.value and fold(cell.description) == fold(field.name) and cell.in_sight:
            if (row := cell.group("row")) and screen.text_of(row) in acted_on:
                return cell._replace(name=field.name, value=cell.name)
    return None


def _is_another_value(held: str, sent: str) -> bool:
    """An app may write a value in its own way: 80 as 80.00, a name in capitals, a date or a phone anew."""
    if (one := read_quantity(held)) and (other := read_quantity(sent)):
        return bool(signs := compare(one, other)) and 0 not in signs and letters(held) != letters(sent)
    is_words = not any(map(str.isdigit, sent))
    return is_words and bool(held) and not all(letters(word) in letters(held) for word in tokens(sent))


def _same_field(was: Element, screen: Screen) -> Element | None:
    twins = [
        each
        for each in screen.controls
        if (each.role, each.name, each.identifier) == (was.role, was.name, was.identifier)
    ]
    now = screen.by_ref.get(was.ref) or (twins[0] if len(twins) == 1 else None)
    return now if now and now.in_sight else None
