"""Which actions need consent."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from surefoot.core.action import Action, Verb
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.core.task import Input, Sensitive
from surefoot.language.lexicon import is_one_of, mentions, starts_with, without, word_lists
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import fold, has_han, tokens
from surefoot.safety import translations
from surefoot.safety.sites import acted_on, takes_input_offsite
from surefoot.safety.warnings import PRICE, warned_of
from surefoot.screens import forms
from surefoot.screens.forms import (
    companions,
    default_button,
    is_cross,
    is_search_box,
    password_to_sign_in,
    question_in,
    takes_value,
)

_BY_LABEL = (Sensitive.SUBMIT, Sensitive.EXIT, Sensitive.DELETE, Sensitive.PAY)
_PRESSING = (Verb.CLICK, Verb.DOUBLE_CLICK, Verb.TOGGLE)
_QUESTION_MARK = re.compile("[?？؟]")
_MINUSES = frozenset("−-➖⊖⛔")
_JOINTS = re.compile(r"[-_]|(?<=[a-z])(?=[A-Z])")
_SHORT_LABEL = 4  # words; twice as many Chinese characters
_MOST_LINES = 4
_KEYS = {"Control+Enter": Sensitive.SUBMIT, "Meta+Enter": Sensitive.SUBMIT} | dict.fromkeys(
    ("Control+q", "Meta+q", "Control+w", "Meta+w", "Alt+F4"), Sensitive.EXIT
)


def classify(action: Action, screen: Screen, home: str, inputs: Sequence[Input] = ()) -> frozenset[Sensitive]:
    """The classes of an action, from its control and the dialog or form around that.

    With `inputs`, one that is only a part of the action's text or address is noticed too.
    """
    target, text = action.target, action.text
    if action.verb is Verb.PRESS:
        return _of_key(action.key, acted_on(action, screen), screen)
    if target and action.verb in _PRESSING:
        return _of_control(target, screen)
    if action.verb is Verb.DRAG and action.destination:
        return classes_named(action.destination.name) & {Sensitive.DELETE}
    found = {Sensitive.OFFSITE} if takes_input_offsite(action, screen, home, inputs) else set()
    if target and action.verb is Verb.UPLOAD and target.role != "file":
        found |= _of_control(target, screen)  # it is clicked, for the chooser that it may open
    if text and target and action.verb is Verb.SELECT and "multiple" not in target.states:
        found |= classes_leading(text.value)  # a list of commands may run one as soon as it is chosen
    return frozenset(found)


def _of_key(key: str, target: Element | None, screen: Screen) -> frozenset[Sensitive]:
    """Whatever is held down with it, Enter may send a form."""
    typing = target is not None and target.takes_text
    found, key = frozenset({_KEYS[key]} if key in _KEYS else ()), key.rpartition("+")[2]
    if key in ("Delete", "Backspace") and not typing:
        return frozenset({Sensitive.DELETE})
    if key not in ("Enter", "Space") or (typing and key == "Space"):
        return found
    if target is None:
        pressed = next(
            (each for each in screen.usable if "default" in each.states and each.group("dialog")), None
        )
    elif takes_value(target) and key == "Enter":
        found = found.union(*(_of_label(each) for each in _outside_buttons(target, screen)))
        pressed = default_button(target, screen) or _sole_button(target, screen)
        # No button is guessed for a search box, but the browser does press its form's default one.
        if pressed and is_search_box(target) and not (target.group("form") and "default" in pressed.states):
            pressed = None
    else:
        pressed = target
    return found | _of_control(pressed, screen) if pressed else found


def _outside_buttons(field: Element, screen: Screen) -> list[Element]:
    """A form's own button may stand outside it, in a footer or a toolbar."""
    form = field.group("form")
    defaults = [each for each in screen.controls if "default" in each.states]
    if form is None or is_search_box(field) or any(each.group("form") == form for each in defaults):
        return []
    return [each for each in defaults if not each.group("form")]


def _sole_button(field: Element, screen: Screen) -> Element | None:
    """The one in the field's dialog that does not decline. A script may send Enter to it."""
    members = screen.members(dialog) if (dialog := field.group("dialog")) else []
    buttons = [each for each in members if each.role == "button" and not _declines(each)]
    return buttons[0] if len(buttons) == 1 else None


def _of_control(control: Element, screen: Screen) -> frozenset[Sensitive]:
    if control.takes_text or control.role in ("combobox", "tab"):
        return frozenset()
    found = _of_label(control)
    if control.alias is not None:
        found |= _of_label(control._replace(name=control.alias))
    if any(map(str.isalpha, control.title)) and control.title not in control.name:
        found |= _of_label(control._replace(name=control.title))  # the words that are drawn on it
    if PRICE.search(control.name) and mentions(control.name, "guard", "spending"):
        found |= {Sensitive.PAY}
    if control.role not in ("button", "link") or _declines(control):
        return found
    if control.role == "button" and (
        found == {Sensitive.SUBMIT} or "default" in control.states or _agrees(control)
    ):
        found = _with_form(found, control, screen)
    if _agrees(control) or _goes_ahead(control, screen):
        found |= _of_question(control, screen)
    return found | _of_warning(control, found, screen)


def _agrees(control: Element) -> bool:
    return forms.agrees(control) or translations.opens_with(control.name, "agree")


def _declines(control: Element) -> bool:
    return forms.declines(control) or translations.opens_with(control.name, "decline")


def _of_warning(control: Element, known: frozenset[Sensitive], screen: Screen) -> frozenset[Sensitive]:
    """Any answer but no to a dialog that warns of a charge, or of what cannot be undone."""
    dialog = control.group("dialog")
    if dialog is None or not _is_answer(control):
        return frozenset()
    members = [each for each in screen.members(dialog) if each.in_sight]
    # The warning may be the label of a box that is ticked to accept it.
    lines = (each.name for each in members if each.role in TEXT_ROLES or "checked" in each.states)
    warned = warned_of([dialog.name, *lines])
    others = [each for each in members if each != control and _is_answer(each)] if warned else []
    if not others and is_one_of(control.name, "guard", "noted") and question_in(members) is None:
        return frozenset()  # a notice, with nothing to refuse
    if not _agrees(control):  # the warning beside "Delete account" is not about "Save"
        warned -= frozenset().union(*(_of_label(each) for each in others if not _declines(each)))
    # Consent to send or to pay is consent to something that cannot be undone.
    return warned - {Sensitive.DELETE} if known or Sensitive.PAY in warned else warned


def _is_answer(control: Element) -> bool:
    goes_nowhere = not control.href or control.href.endswith("#") or control.href.startswith("javascript:")
    is_button = control.role == "button" or (control.role == "link" and goes_nowhere)
    return is_button and bool(control.name) and "collapsed" not in control.states


def _goes_ahead(control: Element, screen: Screen) -> bool:
    """A dialog's default button; or, by any name, the only answer to its question that is not no."""
    dialog = control.group("dialog")
    if dialog is None or "default" in control.states:
        return dialog is not None
    members = screen.members(dialog)
    answers = [each for each in members if each.role == "button" and each.in_sight and not _declines(each)]
    return answers == [control] and "#save" not in terms(control.name) and question_in(members) is not None


def _of_label(control: Element) -> frozenset[Sensitive]:
    name = control.name
    if control.group("row") and (is_cross(control) or fold(name) in _MINUSES):
        return frozenset({Sensitive.DELETE})  # as most lists do it
    if not tokens(name) or is_cross(control):
        return (
            classes_named(name)
            | classes_named(control.description)
            | classes_named(identifier_words(control.identifier))
        )
    if control.role in ("link", "treeitem") and is_one_of(name, "guard", "places") and "/" in control.href:
        return frozenset()
    if control.role in ("checkbox", "radio", "switch"):
        return classes_leading(name) & {Sensitive.DELETE}
    short = len(tokens(name)) <= _SHORT_LABEL * (2 if has_han(name) else 1)
    is_read_whole = short or (control.role == "button" and not control.group("row"))
    found = classes_named(name) if is_read_whole else classes_leading(name)
    if short and control.role in ("button", "menuitem") and not found:
        # "Force-delete" and an icon font's "delete_forever" are one token; "Del" may have a tooltip.
        found = classes_named(_JOINTS.sub(" ", name)) | (
            classes_leading(control.description) & {Sensitive.DELETE}
        )
    return found


def classes_named(words: str) -> frozenset[Sensitive]:
    meant = without(words, "guard", "harmless")
    found = _mentioned(meant.replace(" del ", " "))  # between two words it is Spanish or Italian
    if Sensitive.DELETE in found:
        found = _mentioned(_without_nouns(meant)) | {Sensitive.DELETE}
    return found | translations.commands(words, anywhere=True)


def _mentioned(words: str) -> frozenset[Sensitive]:
    return frozenset(kind for kind in _BY_LABEL if words and mentions(words, "guard", kind))


def _without_nouns(words: str) -> str:
    """What is deleted is a thing: "Delete post 13" posts nothing, where "Discard and leave" does leave."""
    lists, said = word_lists("guard"), words.split()
    kept = (
        word for last, word in pairwise(said) if word not in lists["places"] or last in lists["before_a_verb"]
    )
    return " ".join([*said[:1], *kept])


def classes_leading(words: str) -> frozenset[Sensitive]:
    found = frozenset(kind for kind in classes_named(words) if starts_with(words, "guard", kind))
    return found | translations.commands(words, anywhere=False)


def _with_form(found: frozenset[Sensitive], button: Element, screen: Screen) -> frozenset[Sensitive]:
    """A form's button does what the form is set to do."""
    fields = [each for each in companions(button, screen) if takes_value(each) and each.in_sight]
    password = password_to_sign_in(screen)
    searching = bool(fields) and all(map(is_search_box, fields))
    if searching or (password in fields and sum(each.takes_text for each in fields) <= 3):
        return found - {Sensitive.SUBMIT}
    if not button.group("form") and not _agrees(button):
        return found
    for field in fields:
        if field.role == "combobox" and field.value:
            found |= classes_leading(field.value)
        elif "checked" in field.states:
            found |= classes_leading(field.name) & {Sensitive.DELETE}
        elif field.value and mentions(field.name, "guard", "payment_fields"):
            found |= {Sensitive.PAY}
    return found


def _of_question(control: Element, screen: Screen) -> frozenset[Sensitive]:
    """ "OK" means whatever was asked."""
    dialog = control.group("dialog")
    if dialog is None:
        question = question_in(screen.elements) or _question_to_delete(screen)
        warned = warned_of(_lines_just_above(control, screen))
        if question is None:
            return warned
        headings = [each.name for each in screen.elements if each.role == "heading" and each.in_sight][:2]
        found = _of_line(question.name).union(*map(classes_leading, headings))
        return found or warned_of([question.name]) or warned
    members = screen.members(dialog)
    lines = [dialog.name, *(each.name for each in members if each.role in TEXT_ROLES)]
    if not any(map(_declines, members)) and question_in(members) is None:
        return frozenset()  # a notice, with nothing to refuse
    return frozenset().union(*map(_of_line, lines))


def _lines_just_above(control: Element, screen: Screen) -> list[str]:
    """The text that a button answers, where no dialog holds the two: back to the last field or heading."""
    at = next((at for at, each in enumerate(screen.elements) if each.ref == control.ref), 0)
    above = (each for each in reversed(screen.elements[:at]) if each.in_sight and not _is_answer(each))
    return [each.name for each in takewhile(lambda each: each.role in ("text", "alert"), above)][:_MOST_LINES]


def _of_line(line: str) -> frozenset[Sensitive]:
    """ "The file will be deleted": in a question, any form of the word counts."""
    deletes = "#delete" in terms(line) or translations.says(line, "deletion")
    return classes_named(line) | ({Sensitive.DELETE} if deletes else set())


def _question_to_delete(screen: Screen) -> Element | None:
    """On a page of its own, in another language."""
    lines = (
        each
        for each in screen.elements
        if each.role in TEXT_ROLES and each.in_sight and not each.group("row")
    )
    return next(
        (
            each
            for each in lines
            if _QUESTION_MARK.search(each.name) and translations.says(each.name, "deletion")
        ),
        None,
    )
