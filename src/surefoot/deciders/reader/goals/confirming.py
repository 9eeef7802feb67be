"""The app's "Are you sure?". It is answered only if it is about this record and this command."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Move
from surefoot.core.decision import Decision, Situation
from surefoot.core.purposes import COMMIT, CONFIRM, OPERATE
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.deciders.reader.attempt import Attempt, stuck
from surefoot.deciders.reader.goals.subjects import asks_about_another
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.screens.forms import (
    agrees,
    declines,
    label_terms,
    password_to_sign_in,
    question_in,
    takes_value,
)

_MOST_CONFIRMATIONS = 2
_LINES_TOLD = 3


def confirm(attempt: Attempt) -> Decision | None:
    """None if our last action raised no question."""
    last = attempt.last
    if (
        last is None
        or last.purpose not in (OPERATE, COMMIT, CONFIRM)
        or len(attempt.did(CONFIRM)) >= _MOST_CONFIRMATIONS
    ):
        return None
    shown = attempt.brought_by(attempt.moves[attempt.moves.index(last) :])
    buttons = [each for each in shown if each.role in ("button", "link") and not each.group("nav")]
    question, pressed = question_in(shown), last.action.target
    if pressed and (same := next((each for each in buttons if each.ref == pressed.ref), None)):
        # The button may itself have turned into the question, which is then judged like any other.
        if same.name != pressed.name and mentions(same.name, "labels", "question"):
            if asks_about_another([same._replace(role="text", groups=())], attempt):
                return stuck(f"the app asks: {same.name}", same)
            return attempt.press(same, CONFIRM)
    may_back_out = any(
        each.group("dialog") and declines(each) and label_terms(each) != {"#close"} for each in buttons
    )
    if question is None and (
        not may_back_out or any(takes_value(each) and each.role != "checkbox" for each in shown)
    ):
        return None
    meant = terms(attempt.words("c")) | (label_terms(pressed) if pressed else frozenset())
    if asks_about_another(shown, attempt) or (
        question
        and "#delete" in terms(question.name) - meant
        and not meant & {"#clear", "#reset", "#cancel"}
        and pressed
        and pressed.name.strip("×✕✖ ")
    ):
        lines = [each.name for each in shown if each.role in TEXT_ROLES and not each.group("nav")]
        return stuck(f"the app asks: {' '.join(lines[:_LINES_TOLD])}", *buttons[:4])
    if button := going_ahead(attempt, buttons, meant):
        return attempt.press(button, CONFIRM)
    return stuck(f"the app asks: {question.name}", *buttons[:4]) if question else None


def going_ahead(
    attempt: Attempt, controls: Sequence[Element], meant: frozenset[str] = frozenset()
) -> Element | None:
    """The button that says yes: in so many words, by the command's name, or as the only other one."""
    buttons = [
        each
        for each in controls
        if each.role in ("button", "link") and "disabled" not in each.states and not each.group("nav")
    ]
    in_dialog = [each for each in buttons if each.group("dialog")]
    answers = [each for each in in_dialog or buttons if not declines(each) and not attempt.is_listed(each)]
    last = next(
        (
            move.action.target
            for move in reversed((*attempt.situation.earlier, *attempt.moves))
            if move.action.target
        ),
        None,
    )
    meant = meant or (label_terms(last) if last else frozenset())
    real = [each for each in answers if each.role == "button"]
    found = list(filter(agrees, real)) or [each for each in real if label_terms(each) & meant]
    found = found or [
        each for each in answers if agrees(each) or (each.group("dialog") and label_terms(each) & meant)
    ]
    found = found or (real if in_dialog and len(real) == 1 else [])
    return max(
        found,
        key=lambda each: (bool(label_terms(each) & (meant | {"#confirm"})), "default" in each.states),
        default=None,
    )


def has_only_begun(move: Move, situation: Situation, after: Screen) -> bool:
    """Whether a goal's control has led to a question, a form or a sign-in that no later step deals with."""
    shown, intent = move.change.shown, situation.part.intent
    if intent == "open":
        return password_to_sign_in(after) is not None and bool(situation.inputs) and not situation.later
    if any(each.step for each in situation.later[:1]):
        return False
    may_back_out = any(each.group("dialog") and each.is_control and declines(each) for each in shown)
    return (
        may_back_out
        or question_in(shown) is not None
        or (intent == "create" and any(each.takes_text for each in shown))
    )
