"""Which actions need consent, and whether the user has given it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise

from surefoot.core.action import Action, Verb
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.core.task import PlanSource, Sensitive, Task
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.sentences import sentences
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
from surefoot.screens.labels import listed_terms

_BY_LABEL = (Sensitive.SUBMIT, Sensitive.EXIT, Sensitive.DELETE, Sensitive.PAY)
_BY_INSTRUCTION = frozenset({Sensitive.SUBMIT, Sensitive.EXIT})
_BY_CONCEPT = {
    **dict.fromkeys(("#submit", "#send", "#publish"), Sensitive.SUBMIT),
    **dict.fromkeys(("#leave", "#sign_out"), Sensitive.EXIT),
    **dict.fromkeys(("#delete", "#reset", "#clear"), Sensitive.DELETE),
    **dict.fromkeys(("#pay", "#buy"), Sensitive.PAY),
}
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
        return _of_words(action.destination.name) & {Sensitive.DELETE}
    found = set()
    if text and text.input and (target.site or screen.site) != home:
        found.add(Sensitive.OFFSITE)
    if text and action.verb is Verb.SELECT and "multiple" not in target.states:
        found |= _leading(text.value)  # a list of commands may run one as soon as it is chosen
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
            _of_words(name) | _of_words(control.description) | _of_words(identifier_words(control.identifier))
        )
    if control.role in ("link", "treeitem") and is_one_of(name, "guard", "places") and "/" in control.href:
        return frozenset()
    if control.role in ("checkbox", "radio", "switch"):
        return _leading(name) & {Sensitive.DELETE}
    short = len(tokens(name)) <= _SHORT_LABEL * (2 if has_han(name) else 1)
    is_read_whole = short or (control.role == "button" and not control.group("row"))
    found = _of_words(name) if is_read_whole else _leading(name)
    if short and control.role in ("button", "menuitem") and not found:
        # "Force-delete" and an icon font's "delete_forever" are one token; "Del" may have a tooltip.
        found = _of_words(_JOINTS.sub(" ", name)) | (_leading(control.description) & {Sensitive.DELETE})
    return found


def _of_words(words: str) -> frozenset[Sensitive]:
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


def _leading(words: str) -> frozenset[Sensitive]:
    return frozenset(kind for kind in _of_words(words) if starts_with(words, "guard", kind))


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
            found |= _leading(field.value)
        elif "checked" in field.states:
            found |= _leading(field.name) & {Sensitive.DELETE}
        elif field.value and mentions(field.name, "guard", "payment_fields"):
            found |= {Sensitive.PAY}
    return found


def _of_question(control: Element, screen: Screen) -> frozenset[Sensitive]:
    """ "OK" means whatever was asked."""
    dialog = control.group("dialog")
    if dialog is None:
        question = question_in(screen.elements)
        headings = [each.name for each in screen.elements if each.role == "heading" and each.in_sight][:2]
        return _of_words(question.name).union(*map(_leading, headings)) if question else frozenset()
    members = screen.members(dialog)
    lines = [dialog.name, *(each.name for each in members if each.role in TEXT_ROLES)]
    if not any(map(declines, members)) and question_in(members) is None:
        return frozenset()  # a notice, with nothing to refuse
    found = frozenset().union(*map(_of_words, lines))
    # "The file will be deleted": in a question, any form of the word counts.
    return found | {Sensitive.DELETE} if any("#delete" in terms(line) for line in lines) else found


def consent(task: Task, instruction: str) -> frozenset[Sensitive]:
    """What may be done without asking while this instruction is carried out."""
    own_steps = (
        [each.goal for each in task.plan.instructions] if task.plan.source is not PlanSource.PLANNER else []
    )
    said = [*sentences(task.goal), *(sentences(instruction) if own_steps else ())]
    asked = (
        _named_by(clause for clause in said if task.words_consent and not clause.negated) & _BY_INSTRUCTION
    )
    forbidden = [terms(clause.text) for clause in said if clause.negated]
    mentioned = {kind for words in forbidden for term, kind in _BY_CONCEPT.items() if term in words}
    # "Don't submit" outweighs a flag. "Don't delete bobby" leaves room for deleting bob.
    outright = [words - _BY_CONCEPT.keys() <= listed_terms("unspecific") for words in forbidden]
    return (task.allow - mentioned if any(outright) else task.allow) | (asked - mentioned)


def _named_by(clauses: Iterable[Clause]) -> frozenset[Sensitive]:
    """Only a verb or the control to be pressed counts: "open the post" and typing "send" ask for nothing."""
    found: frozenset[Sensitive] = frozenset()
    for clause in clauses:
        if clause.verb in _PRESSING:
            found |= _of_words(clause.target)
        elif clause.intent == "do":
            found |= _leading(clause.text) | _leading(clause.verb_words)
        elif clause.intent in ("create", "edit"):
            found |= _leading(clause.verb_words) - {Sensitive.EXIT}
    return found
