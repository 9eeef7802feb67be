"""Which control carries out a verb. Each word of its label, and each word of the goal, must be explained."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.screen import Element
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.matching.locate import ELLIPSES, is_overflow
from surefoot.language.meaning import terms
from surefoot.screens.forms import (
    affirmation,
    dismissal,
    is_cross,
    label_terms,
    open_dialog,
    sending_button,
    takes_value,
)
from surefoot.screens.labels import does_more, listed_terms, names_state

DESTRUCTIVE = frozenset({"#delete", "#clear", "#reset"})
_ANSWERING = frozenset({"#accept", "#reject", "#close", "#cancel", "#confirm", "#skip"})
_SENDING = frozenset({"#submit", "#save", "#send"})
_OPENS_MENU = frozenset({"#more", "#menu", "#action", "#settings"})
_MOST_EXTRA_WORDS = 2


def command_among(
    errand: Errand, verb: frozenset[str], controls: Sequence[Element], about: frozenset[str] = frozenset()
) -> Element | None:
    """The control that says the verb and nothing to the contrary. `about` are words that it may add."""
    spare = verb | about | listed_terms("any_kind") | listed_terms("idle")
    kinds_here = listed_terms("kind") & errand.topic
    spare |= {"#post", "write"} if verb == {"#reply"} else set()
    if not verb & DESTRUCTIVE:  # "Lock topic" and "Change to sticky topic", on a topic's page
        kinds_here |= errand.topic - listed_terms("acts") | {"#edit"}

    def extra(control: Element) -> frozenset[str]:
        return label_terms(control) - spare - kinds_here

    def fits(control: Element) -> bool:
        if verb == {"#delete"} and is_cross(control) and control.group("row"):
            return True
        if (
            not verb
            or names_state(control.name)
            or not verb <= label_terms(control)
            or does_more(verb | about | kinds_here & {"#edit"}, control.name)
        ):
            return False
        if verb & DESTRUCTIVE or control.role == "link":
            return not extra(control)
        return len(extra(control)) <= _MOST_EXTRA_WORDS and not extra(control) & listed_terms("kind")

    def rank(control: Element) -> tuple[int, ...]:
        said = len(about & label_terms(control))
        return (
            not control.group("dialog"),
            -said,
            len(extra(control)),
            not control.in_sight,
            control.role == "link",
        )

    best = min(filter(fits, controls), key=rank, default=None)
    if best is None or not extra(best):
        return best
    # A bar that listens for all its buttons reads as one control. The word itself is the place to press.
    at = errand.screen.elements.index(best)
    within = (
        each
        for each in errand.screen.elements[at + 1 : at + 5]
        if not each.is_control and each.name in best.name
    )
    return next((each for each in within if terms(each.name) == verb), best)


def opens_menu(control: Element) -> bool:
    words = label_terms(control)
    says_so = bool(words) and (words <= _OPENS_MENU or {"#open", "#menu"} <= words)
    return "collapsed" in control.states or control.name in ELLIPSES or says_so


def unread_menus(errand: Errand, controls: Sequence[Element]) -> list[Element]:
    """Those that draw their items only once they are opened, with "Actions" and "More" first."""
    known = {each.opener for each in errand.screen.controls}

    menus = [
        each
        for each in controls
        if opens_menu(each) and each.ref not in known and not errand.has_tried(each)
        if each.in_sight or is_overflow(each)
    ]
    menus = [each for each in menus if is_overflow(each) or not each.group("nav")]
    return sorted(menus, key=lambda each: not is_overflow(each))


def screen_command(errand: Errand, verb: frozenset[str], phrase: str) -> Element | None:
    """A command that belongs to no row: it names the object itself, or acts on what the screen shows."""
    about = terms(phrase) - verb
    controls = [each for each in errand.pressable if not errand.is_listed(each)]
    if verb & _SENDING and about <= listed_terms("idle") | listed_terms("any_kind") | errand.topic:
        fills = (move.action.target for move in reversed(errand.situation.earlier[-3:]) if move.action.target)
        field = next((errand.screen.by_ref.get(each.ref) for each in fills if takes_value(each)), None)
        if field and (button := sending_button(field, errand.screen, verb)):
            return button
    if verb == {"#delete"} and "#all" in about and len(about - listed_terms("any_kind")) > 1:
        wanted = about - {"#all"} - listed_terms("any_kind")  # "all completed tasks" is "Clear completed"
        return next(
            (
                each
                for each in controls
                if label_terms(each) - {"#all"} in (wanted | verb, wanted | {"#clear"})
            ),
            None,
        )
    fitting = [
        each for each in controls if verb <= label_terms(each) and _is_about(each, verb, about, errand)
    ]
    return command_among(errand, verb, fitting, about) or _by_convention(errand, verb, about, controls)


def _is_about(control: Element, verb: frozenset[str], about: frozenset[str], errand: Errand) -> bool:
    screen = errand.screen
    missing = (
        about
        - label_terms(control)
        - listed_terms("any_kind")
        - listed_terms("idle")
        - listed_terms("dialog")
    )
    if not missing:
        return True
    if any(verb <= label_terms(each) and errand.is_listed(each) for each in errand.pressable):
        return False  # each row has its own
    missing -= listed_terms("kind") - (frozenset() if not verb & DESTRUCTIVE else _other_kinds(errand))
    if verb & DESTRUCTIVE:
        return not missing  # a bare Delete deletes whatever is open, so the goal must name no record
    dialog = control.group("dialog")
    nearby = screen.members(dialog) if dialog else [each for each in screen.elements if verb & _ANSWERING]
    return missing <= errand.topic.union(*(terms(each.name) for each in nearby))


def _other_kinds(errand: Errand) -> frozenset[str]:
    """On a screen that says what it is about, the kinds that it is not about."""
    return listed_terms("kind") - errand.topic if listed_terms("kind") & errand.topic else frozenset()


def _by_convention(
    errand: Errand, verb: frozenset[str], about: frozenset[str], controls: list[Element]
) -> Element | None:
    """OK accepts a dialog, its cross closes it, and a form's default button submits it."""
    screen = errand.screen
    about -= listed_terms("any_kind") | listed_terms("idle") | listed_terms("dialog")
    dialog = open_dialog(screen)
    if dialog and verb & _ANSWERING and about <= terms(screen.text_of(dialog)) | terms(dialog.name):
        if verb & {"#confirm", "#accept"}:
            return affirmation(dialog, screen)
        return dismissal(dialog, screen)
    if verb == {"#expand"} and about <= listed_terms("page"):
        shut = [
            each
            for each in controls
            if "collapsed" in each.states and each.in_sight and not takes_value(each)
        ]
        return shut[0] if shut and not errand.moves else None
    if verb & {"#submit", "#save"} and about <= errand.topic:
        defaults = [each for each in controls if "default" in each.states and each.in_sight]
        defaults = [
            each for each in defaults if not label_terms(each) & {"#search", "#delete", "#sign_out", "#run"}
        ]
        return defaults[0] if len(defaults) == 1 else None
    return None
