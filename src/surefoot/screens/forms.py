"""Recognising the common furniture of screens: forms and their buttons, sign-in walls, confirmations."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence

from surefoot.core.action import Move, Verb
from surefoot.core.screen import TEXT_ROLES, TOGGLE_ROLES, Element, Group, Screen
from surefoot.language.lexicon import is_one_of, mentions, starts_with
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import fold, has_han
from surefoot.screens.labels import listed_terms

_CHOOSING_ROLES = TOGGLE_ROLES | {"combobox", "listbox", "slider", "file"}
SAVING = frozenset({"#save", "#edit"})
_SENDING = SAVING | {"#submit", "#add", "#confirm", "#send", "#publish", "#complete", "#next", "#sign_up"}
_LONGEST_QUERY = 10  # controls from a query's first field to its button
_CROSSES = frozenset("×✕✖✗✘╳⨯❌❎⊗x🗑")
_ACCESS_KEY = re.compile(r" \[(?:\w+[-+])*[a-z]\]$")
_SEARCH_NAMES = frozenset({"q", "query", "s", "kw", "wd"})


def takes_value(element: Element) -> bool:
    return element.takes_text or element.role in _CHOOSING_ROLES or element.role == "textbox"


def holder_of(element: Element) -> Group | None:
    """The form or dialog that the element is part of."""
    return element.group("form") or element.group("dialog")


def companions(element: Element, screen: Screen) -> list[Element]:
    """The controls that go with this one: those of its form, and the buttons of the dialog around that."""
    form, dialog = element.group("form"), element.group("dialog")
    return [
        other
        for other in screen.controls
        if other.group("dialog") == dialog
        and (other.group("form") == form or (dialog and not other.group("form")))
    ]


def label_terms(element: Element) -> frozenset[str]:
    """What its name says; for a bare icon, what its tooltip and identifier say."""
    name = _ACCESS_KEY.sub("", element.name) if element.name.endswith("]") else element.name
    return terms(name) or terms(element.description) | terms(identifier_words(element.identifier))


def is_search_box(element: Element) -> bool:
    if not element.takes_text or "password" in element.states:
        return False
    words = terms(element.name) | terms(element.description) | terms(identifier_words(element.identifier))
    searches = not words.isdisjoint({"#search", "#filter"}) or element.identifier in _SEARCH_NAMES
    return element.role == "searchbox" or searches


def holds_list(field: Element) -> bool:
    """A line of text with several tags or groups in it."""
    is_plural = field.name.rstrip(" :*").endswith("s") or has_han(field.name) or "separat" in field.name
    is_plain = field.takes_text and "multiple" not in field.states
    return is_plain and is_plural and not label_terms(field).isdisjoint(listed_terms("several"))


def query_button(field: Element, screen: Screen) -> Element | None:
    """The Search button that follows a field, which makes it part of a query and of no record."""
    at = screen.controls.index(field)
    for other in screen.controls[at + 1 : at + _LONGEST_QUERY]:
        words = label_terms(other)
        if holder_of(other) != holder_of(field) or other.group("nav") != field.group("nav"):
            break
        if (
            other.role == "button"
            and (words & {"#search", "#filter"} or ("#open" in words and "default" in other.states))
            and len(words) <= 2
            and not words & {"#add", "#clear"}
        ):
            return other
        if other.role == "link" or (other.role == "button" and words & _SENDING):
            break
    return None


def filtered_as_typed(move: Move) -> bool:
    """Whether typing by itself changed which records are listed."""
    change = move.change
    suggests = any(each.role == "option" for each in change.shown)
    return (
        move.action.verb is Verb.TYPE
        and not suggests
        and any(each.group("row") for each in (*change.vanished, *change.appeared))
    )


def default_button(field: Element, screen: Screen) -> Element | None:
    """The button that Enter in this field stands for."""
    buttons = [each for each in companions(field, screen) if each.role == "button" and each.in_sight]
    marked = next((each for each in buttons if "default" in each.states), None)
    return marked or sending_button(field, screen)


def sending_button(field: Element, screen: Screen, wanted: frozenset[str] = frozenset()) -> Element | None:
    """The button that sends this field's form: one that says what is wanted, or else an ordinary one."""
    order = {element.ref: at for at, element in enumerate(screen.controls)}
    holder, near = holder_of(field), companions(field, screen)
    has_default = any("default" in each.states for each in near)
    wanted |= label_terms(field) & {"#comment", "#reply"}

    def rank(button: Element) -> tuple[bool, ...] | tuple[int, ...]:
        words = label_terms(button)
        distance = order[button.ref] - order.get(field.ref, 0)
        return (
            button.role == "button",
            bool(words) and words <= wanted | {"#save"},
            "default" in button.states and bool(words & (wanted | _SENDING)),
            not words.isdisjoint(wanted),
            not words.isdisjoint(SAVING | {"#submit", "#confirm"}),
            "default" in button.states,
            -len(words),
            distance > 0,
            -abs(distance),
        )

    def sends(button: Element) -> bool:
        words = label_terms(button)
        is_default = "default" in button.states
        if (
            button.role not in ("button", "link")
            or not button.in_sight
            or ("collapsed" in button.states and not is_default and words.isdisjoint({"#save", "#submit"}))
            or (button.group("nav") and not is_default)
        ):
            return False
        if button.group("row") not in (None, field.group("row")) and holder is None:
            return False
        if (words - wanted) & {
            "#delete",
            "#cancel",
            "#reset",
            "#clear",
            "#forgot",
            "#search",
            "#sign_out",
            "#close",
        }:
            return False
        if button.role == "link" or ("/" in button.href and not button.href.endswith("#")):
            return (
                bool(words) and words <= wanted | {"#save", "#submit", "#confirm"} and "/" not in button.href
            )
        # "Add comment" beside a field sends no form.
        others = words - wanted - _SENDING
        is_aside = len(others) > 2 or (others & listed_terms("kind") and not words & {"#save", "#submit"})
        return is_default or (
            not words.isdisjoint(wanted | _SENDING) and not (is_aside and (has_default or holder is None))
        )

    # Some toolkits put a form's buttons after the form.
    loose = [
        each
        for each in screen.controls
        if not holder_of(each) and label_terms(each) <= wanted | SAVING | {"#submit"}
    ]
    return max(list(filter(sends, near)) or list(filter(sends, loose)), key=rank, default=None)


def password_to_sign_in(screen: Screen) -> Element | None:
    """The password field of a sign-in form, if one is in sight."""
    passwords = [control for control in screen.usable if "password" in control.states]
    for password in passwords:
        fellows = companions(password, screen)
        if sum("password" in each.states and each.in_sight for each in fellows) > 1:
            continue
        buttons = [each for each in fellows if each.role == "button"]
        if any(mentions(each.name, "labels", "sign_in") for each in buttons):
            return password
        titles = (screen.title, *(each.name for each in screen.elements if each.role == "heading"))
        if any(mentions(title, "labels", "sign_in") for title in titles):
            return password
    return None


def shows_captcha(screen: Screen) -> bool:
    kinds = ("checkbox", "textbox", "slider", "image", "heading")
    return any(
        each.role in kinds and each.in_sight and mentions(each.name, "labels", "captcha")
        for each in screen.elements
    )


def is_cross(control: Element) -> bool:
    return fold(control.name) in _CROSSES


def declines(control: Element) -> bool:
    return starts_with(control.name, "labels", "decline") or label_terms(control) in ({"#close"}, {"#cancel"})


def agrees(control: Element) -> bool:
    """A label such as "OK" or "Yes, I'm sure", which means whatever its dialog means."""
    if declines(control):
        return False
    return is_one_of(control.name, "labels", "agree") or is_one_of(
        control.name.split(",")[0], "labels", "agree"
    )


def affirmation(dialog: Group, screen: Screen) -> Element | None:
    """The button that goes ahead: "OK", or the one that does not decline the dialog's question."""
    members = screen.members(dialog)
    buttons = [each for each in members if each.role == "button" and each in screen.usable]
    others = [each for each in buttons if not declines(each)]
    found = list(filter(agrees, buttons)) or (others if question_in(members) and others != buttons else [])
    return found[0] if len(found) == 1 else None


def question_in(elements: Iterable[Element]) -> Element | None:
    """The line that asks whether to go ahead."""
    lines = (each for each in elements if each.role in TEXT_ROLES and each.in_sight)
    return next((each for each in lines if _asks(each)), None)


def _asks(line: Element) -> bool:
    if line.group("dialog") and line.name.rstrip().endswith(("?", "？")):
        return True
    return not line.group("row") and mentions(line.name, "labels", "question")


def open_dialog(screen: Screen) -> Group | None:
    """The topmost dialog that has something to press."""
    dialogs = [dialog for control in screen.usable if (dialog := control.group("dialog"))]
    return dialogs[-1] if dialogs else None


def dialog_field(words: str, screen: Screen) -> Element | None:
    """The one field of a prompt that has the words, whatever that field's label says."""
    dialog = open_dialog(screen)
    fields = (
        [each for each in screen.members(dialog) if takes_value(each) and each.in_sight] if dialog else []
    )
    if dialog is None or len(fields) != 1 or not fields[0].takes_text or "password" in fields[0].states:
        return None
    said = terms(screen.text_of(dialog)) | terms(dialog.name)
    said |= terms("name , 名") if said & {"#rename", "#file"} else set()
    return fields[0] if terms(words) and terms(words) <= said else None


def dismissal(dialog: Group, screen: Screen) -> Element | None:
    """The control that gets an overlay out of the way while agreeing to the least."""
    members = screen.members(dialog)
    controls: Sequence[Element] = [each for each in members if each in screen.usable and not each.takes_text]
    if any(each.takes_text and each.value for each in members):
        return None
    cookies = mentions(screen.text_of(dialog), "labels", "consent_banner")
    tests: tuple[Callable[[Element], bool], ...] = (
        lambda each: cookies and "#reject" in label_terms(each),
        lambda each: declines(each) or not label_terms(each).isdisjoint({"#close", "#skip"}),
        lambda each: cookies and "#accept" in label_terms(each),
        lambda each: question_in(members) is None and agrees(each),
    )
    return next((each for test in tests for each in controls if test(each)), None)
