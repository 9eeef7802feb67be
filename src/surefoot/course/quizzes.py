"""Telling a quiz from an ordinary form, and a question's own Submit from the final hand-in."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.screen import Element, Screen, per_screen
from surefoot.core.task import Input
from surefoot.course.aim import Aim
from surefoot.course.questions import Asked
from surefoot.course.words import WORDS, in_sets, is_labelled, is_point, says
from surefoot.language.lexicon import mentions
from surefoot.language.text import fold
from surefoot.screens.forms import takes_value
from surefoot.screens.inputs import field_for_input

_SHORT_LINE = 40


def has_quiz_sign(screen: Screen) -> bool:
    """A title that says "quiz", or a line such as "Question 2 of 5"."""
    if says(screen.title, "quiz_sign"):
        return True
    return any(
        says(each.name, "quiz_sign")
        for each in screen.elements
        if each.role == "heading" or (each.role == "text" and not each.group("row") and not each.group("nav"))
        if each.in_sight
        and (each.role == "heading" or len(each.name) < _SHORT_LINE or each.name[-1] in "?？")
    )


def is_quiz(asked: Asked, screen: Screen, aim: Aim | None, inputs: Sequence[Input], *, signed: bool) -> bool:
    """Whether only the user's answers or a person may deal with it."""
    in_course = aim is not None and not aim.is_form
    first = asked.controls[0]
    if not (in_course or signed):
        return False
    if asked.kind == "button":
        return _offers_answers(asked, screen, signed=signed)
    if asked.kind in ("select", "text"):
        if WORDS.fits("furniture", fold(first.name)) or any(
            field_for_input(each, [first]) for each in inputs
        ):
            return False
        return asked.asks or (in_course and (bool(asked.stem) or _has_check(screen)))
    if len(asked.controls) == 1:
        return False
    return asked.asks or (in_course and (asked.is_blank or _has_check(screen)))


@per_screen
def _has_check(screen: Screen) -> bool:
    return any(each.in_sight and is_labelled(each, "check") for each in screen.controls)


def _offers_answers(asked: Asked, screen: Screen, *, signed: bool) -> bool:
    """Buttons under a question mark may also each reveal something, or answer "Are you sure?"."""
    controls, lines = asked.controls, asked.lines
    folds = all(not each.states.isdisjoint({"collapsed", "expanded"}) for each in controls)
    if folds or all(map(is_point, controls)) or any(says(line, "invitation") for line in lines):
        return False
    confirms = any(mentions(line, "labels", "question") or says(line, "resuming") for line in lines[:1])
    if confirms and len(controls) == 2:
        return False
    if all(says(each.name, "option_word") or each.role == "option" for each in controls):
        return True
    if len(in_sets(controls)) < len(controls):
        return False
    # A title that says "quiz", or a Submit, is explained by radios and boxes if the screen has any.
    is_alone = not any(each.role in ("radio", "checkbox") and each.in_sight for each in screen.controls)
    said = (*(lines if signed and is_alone else lines[:1]), *asked.directions)
    return any(says(line, "asks") for line in said) or (bool(lines) and is_alone and _has_check(screen))


def own_submit(asked: Asked, on_screen: list[Asked], unsent: list[Asked], screen: Screen) -> Element | None:
    """The button that sends this question and nothing else."""
    others = [each for each in on_screen if not asked.goes_with(each)]
    waiting = [each for each in unsent if not asked.goes_with(each)]
    if any(one.identity == other.identity for one in waiting for other in others):
        return None
    place = {element.ref: at for at, element in enumerate(screen.controls)}
    start = place[asked.controls[-1].ref]
    end = min((at for each in on_screen if (at := place[each.controls[0].ref]) > start), default=len(place))
    buttons = [each for each in screen.usable if is_labelled(each, "check")]
    alone = end == len(place) and not others
    button = next((each for each in buttons if start < place[each.ref] < end), None)
    button = button or (buttons[0] if alone and len(buttons) == 1 else None)
    # Where questions were or can be left with Next, a plain Submit hands them all in.
    can_go_on = waiting or any(is_labelled(each, "forward") for each in screen.usable)
    is_one_of_several = sum(each.in_sight and is_labelled(each, "check") for each in screen.controls) > 1
    is_in_card = button and button.group("row") and button.group("row") in asked.controls[-1].groups
    can_go_on = can_go_on and not (is_one_of_several or is_in_card)
    if button is None or (can_go_on and WORDS.fits("bare_submit", fold(button.name))):
        return None
    form = button.group("form")
    quiz = {control.ref for each in on_screen for control in each.controls}
    rest = (each for each in screen.usable if form and each.group("form") == form and each.ref not in quiz)
    return None if any(map(takes_value, rest)) else button
