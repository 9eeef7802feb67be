"""The app's own "Are you sure?", which is part of the action that raised it."""

from __future__ import annotations

from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, CONFIRM, OPERATE
from surefoot.core.screen import Element
from surefoot.deciders.rules.errand import Errand, stuck
from surefoot.language.meaning import terms
from surefoot.screens.forms import agrees, declines, label_terms, question_in, takes_value

_MOST_CONFIRMATIONS = 2


def confirm(errand: Errand, verb: frozenset[str]) -> Decision | None:
    """Answer a question that our last action raised; None if it raised none."""
    last, screen = errand.last(), errand.screen
    if (
        last is None
        or last.purpose not in (OPERATE, COMMIT, CONFIRM)
        or len(errand.did(CONFIRM)) >= _MOST_CONFIRMATIONS
    ):
        return None
    since = errand.moves[errand.moves.index(last) :]
    shown = [
        now
        for move in since
        for each in move.change.shown
        if (now := screen.by_ref.get(each.ref)) and now.in_sight
    ]
    pressed = next(
        (each for each in shown if last.action.target and each.ref == last.action.target.ref), None
    )
    if pressed and last.purpose != CONFIRM and _asks_itself(pressed, last.action.target):
        return errand.press(pressed, CONFIRM)
    buttons = [each for each in shown if each.role in ("button", "link") and not each.group("nav")]
    in_dialog = [each for each in buttons if each.group("dialog")]
    question = question_in(shown) or _with_yes_and_no(shown, buttons)
    if question is None and not any(declines(each) and label_terms(each) != {"#close"} for each in in_dialog):
        return None
    if question is None and any(takes_value(each) and each.role != "checkbox" for each in shown):
        return None  # an editor, not a question
    # Asked about something else, such as leaving unsaved changes or overwriting: not ours to answer.
    meant = verb | (label_terms(last.action.target) if last.action.target else frozenset())
    if question and "#delete" in terms(question.name) - meant and not meant & {"#clear", "#reset", "#cancel"}:
        return stuck(f"the app asks: {question.name}", *buttons[:4])
    answers = [each for each in in_dialog or buttons if not declines(each) and not each.group("row")]
    for fits in (
        lambda each: agrees(each) and each.role == "button",
        lambda each: label_terms(each) & meant and each.role == "button",
        lambda each: agrees(each) or (each.group("dialog") and label_terms(each) & meant),
    ):
        if found := [each for each in answers if fits(each)]:
            return errand.press(
                max(
                    found,
                    key=lambda each: (
                        bool(label_terms(each) & (meant | {"#confirm"})),
                        "default" in each.states,
                    ),
                ),
                CONFIRM,
            )
    return stuck(f"the app asks: {question.name}", *buttons[:4]) if question else None


def _with_yes_and_no(shown: list[Element], buttons: list[Element]) -> Element | None:
    """A question in whatever words."""
    has_answers = any(map(agrees, buttons)) and any(map(declines, buttons))
    asking = (each for each in shown if not each.is_control and each.name.endswith(("?", "？")))
    return next((each for each in asking if has_answers and not each.group("row")), None)


def _asks_itself(button: Element, before: Element | None) -> bool:
    """A Delete that has turned into "Sure?" or "Click again to confirm"."""
    asks = button.name.rstrip().endswith(("?", "？")) or not terms(button.name).isdisjoint(
        {"#confirm", "#again"}
    )
    return before is not None and button.name != before.name and asks
