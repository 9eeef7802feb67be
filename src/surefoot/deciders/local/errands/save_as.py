"""Saving a document under a name, through the app's own dialog."""

from __future__ import annotations

import re

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.screen import Element
from surefoot.deciders.local.errand import COMMIT, CONFIRM, ENTER, FILL, WAITING, Errand, act, stuck
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.language.matching.files import file_to_save
from surefoot.language.matching.forms import question_in
from surefoot.language.matching.outcomes import fact, news
from surefoot.language.phrasing import patterns_of
from surefoot.language.sums import TOPIC
from surefoot.language.text import fold

_MOST_WAITS = 2
_DIALOG_SECONDS = 5.0
_UNSAVED_MARK = re.compile(r"^[*•●]|[*•●](?: [-–—] |$)")


def save_as(errand: Errand) -> Decision | None:
    if errand.screen.url or (path := file_to_save(errand.clause.text, errand.inputs)) is None:
        return None
    if errand.did(COMMIT):
        return _outcome(errand, re.split(r"[/\\]", path.value)[-1])
    field = _called(
        "name_field", [each for each in errand.screen.usable if each.takes_text and each.group("dialog")]
    )
    if field is None:
        if not errand.did(ENTER):
            return _ask(errand, path.value)
        return _wait(errand) or stuck("no dialog asks for a file's name")
    if not (typed := errand.did(FILL)):
        return act(Action(Verb.TYPE, field, path), FILL)
    if not typed[-1].effect.verified:
        return stuck("the dialog did not take the name")
    buttons = [each for each in errand.screen.usable if each.role == "button" and each.group("dialog")]
    button = _called("save_command", buttons)
    # A list of completions may lie over the button.
    return errand.press(button, COMMIT) if button else act(Action(Verb.PRESS, field, key="Enter"), COMMIT)


def _called(key: str, controls: list[Element]) -> Element | None:
    found = [each for each in controls if patterns_of(TOPIC, None).fits(key, fold(each.name))]
    return max(found, key=lambda each: each.in_sight, default=None)


def _ask(errand: Errand, path: str) -> Decision | None:
    """A plain Save would write over the file that is open, so it never stands in."""
    commands = [each for each in errand.screen.controls if each.role in ("menuitem", "button")]
    command = _called("save_as_command", commands)
    if command:
        return errand.press(command, ENTER)
    is_file = re.search(r"[/\\]|\.\w+$", path)  # and not "save it as a draft"
    return stuck("this window has no Save As command") if is_file else None


def _wait(errand: Errand) -> Decision | None:
    waits = errand.moves[errand.moves.index(last) + 1 :] if (last := errand.last()) else ()
    return act(Action(Verb.WAIT, seconds=_DIALOG_SECONDS), WAITING) if len(waits) < _MOST_WAITS else None


def _outcome(errand: Errand, name: str) -> Decision:
    screen = errand.screen
    in_dialog = [each for each in screen.elements if each.in_sight and each.group("dialog")]
    if question := question_in(in_dialog):
        # The guard asks for consent to this, as to any overwriting.
        button = _called("overwrite_command", [each for each in in_dialog if each.role == "button"])
        if button and mentions(question.name, "guard", "delete") and not errand.did(CONFIRM):
            return errand.press(button, CONFIRM)
        return stuck(f"the app asks: {question.name}")
    if complaint := next((each for each in in_dialog if each.role == "alert"), None):
        return stuck(f"the app says: {complaint.name}")
    if not in_dialog:
        named = re.search(rf"(?<![\w.-]){re.escape(fold(name))}(?![\w-])", fold(screen.title))
        if named and not _UNSAVED_MARK.search(screen.title):
            return errand.conclude(fact(f"The window is titled {screen.title}"))
        if message := next((each for each in news(errand.situation) if tone.is_success(each.name)), None):
            return errand.conclude(message)
    return _wait(errand) or (stuck("the dialog stays open") if in_dialog else Decision(finished=True))
