"""Which actions need consent."""

from __future__ import annotations

import re
from itertools import pairwise

from surefoot.core.action import Action, Verb
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.core.task import Sensitive
from surefoot.language.lexicon import is_one_of, mentions, starts_with, without, word_lists
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import fold, has_han, tokens
from surefoot.screens.forms import (
    agrees,
    companions,
    declines,
    default_button,
    is_cross,
    is_search_box,
    password_to_sign_in,
    question_in,
    takes_value,
)

_BY_LABEL = (Sensitive.SUBMIT, Sensitive.EXIT, Sensitive.DELETE, Sensitive.PAY)
_PRESSING = (Verb.CLICK, Verb.DOUBLE_CLICK, Verb.TOGGLE)
_PRICE = re.compile(r"[$€£¥￥]\s?\d|\d\s?(?:元|€|USD|EUR)")
_MINUSES = frozenset("−-➖⊖⛔")
_JOINTS = re.compile(r"[-_]|(?<=[a-z])(?=[A-Z])")
_SHORT_LABEL = 4  # words; twice as many Chinese characters
_KEYS = {"Control+Enter": Sensitive.SUBMIT, "Meta+Enter": Sensitive.SUBMIT} | dict.fromkeys(
    ("Control+q", "Meta+q", "Control+w", "Meta+w", "Alt+F4"), Sensitive.EXIT
)


def classify(action: Action, screen: Screen, home: str) -> frozenset[Sensitive]:
    """The classes of an action, from its control and the dialog or form around that."""
    target, text = action.target, action.text
    if action.verb is Verb.PRESS:
        return _of_key(action.key, target, screen)
    if target is None:
        return frozenset()
    if action.verb in _PRESSING:
        return _of_control(target, screen)
    if action.verb is Verb.DRAG and action.destination:
        return classes_named(action.destination.name) & {Sensitive.DELETE}
    found = set()
    if text and text.input and (target.site or screen.site) != home:
        found.add(Sensitive.OFFSITE)
    if text and action.verb is Verb.SELECT and "multiple" not in target.states:
        found |= classes_leading(text.value)  # a list of commands may run one as soon as it is chosen
    return frozenset(found)


def _of_key(key: str, target: Element | None, screen: Screen) -> frozenset[Sensitive]:
    """Whatever is held down with it, Enter may send a form."""
    target = target or next((each for each in screen.usable if "focused" in each.states), None)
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
        pressed = None if is_search_box(target) else default_button(target, screen)
    else:
        pressed = target
    return found | _of_control(pressed, screen) if pressed else found


def _of_control(control: Element, screen: Screen) -> frozenset[Sensitive]:
    if control.takes_text or control.role in ("combobox", "tab"):
        return frozenset()
    found = _of_label(control)
    if _PRICE.search(control.name) and mentions(control.name, "guard", "spending"):
        found |= {Sensitive.PAY}
    if control.role not in ("button", "link") or declines(control):
        return found
    if control.role == "button" and (
        found == {Sensitive.SUBMIT} or "default" in control.states or agrees(control)
    ):
        found = _with_form(found, control, screen)
    if agrees(control) or _goes_ahead(control, screen):
        found |= _of_question(control, screen)
    return found


def _goes_ahead(control: Element, screen: Screen) -> bool:
    """A dialog's default button; or, by any name, the only answer to its question that is not no."""
    dialog = control.group("dialog")
    if dialog is None or "default" in control.states:
        return dialog is not None
    members = screen.members(dialog)
    answers = [each for each in members if each.role == "button" and each.in_sight and not declines(each)]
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
    found = _mentioned(meant)
    return _mentioned(_without_nouns(meant)) | {Sensitive.DELETE} if Sensitive.DELETE in found else found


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
    return frozenset(kind for kind in classes_named(words) if starts_with(words, "guard", kind))


def _with_form(found: frozenset[Sensitive], button: Element, screen: Screen) -> frozenset[Sensitive]:
    """A form's button does what the form is set to do."""
    fields = [each for each in companions(button, screen) if takes_value(each) and each.in_sight]
    password = password_to_sign_in(screen)
    searching = bool(fields) and all(map(is_search_box, fields))
    if searching or (password in fields and sum(each.takes_text for each in fields) <= 3):
        return found - {Sensitive.SUBMIT}
    if not button.group("form") and not agrees(button):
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
        question = question_in(screen.elements)
        headings = [each.name for each in screen.elements if each.role == "heading" and each.in_sight][:2]
        return (
            classes_named(question.name).union(*map(classes_leading, headings)) if question else frozenset()
        )
    members = screen.members(dialog)
    lines = [dialog.name, *(each.name for each in members if each.role in TEXT_ROLES)]
    if not any(map(declines, members)) and question_in(members) is None:
        return frozenset()  # a notice, with nothing to refuse
    found = frozenset().union(*map(classes_named, lines))
    # "The file will be deleted": in a question, any form of the word counts.
    return found | {Sensitive.DELETE} if any("#delete" in terms(line) for line in lines) else found
