"""Saving and opening documents, through the app's own commands and dialogs."""

from __future__ import annotations

import re

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, CONFIRM, ENTER, FILL, WAITING
from surefoot.core.screen import Element, fact
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.matching.files import file_to_open, file_to_save, is_file_name
from surefoot.deciders.rules.matching.outcomes import news
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.language.phrasing import patterns_of, reading
from surefoot.language.sums import TOPIC
from surefoot.language.text import fold
from surefoot.screens.forms import question_in

_MOST_WAITS = 2
_DIALOG_SECONDS = 5.0
_UNSAVED_MARK = re.compile(r"^[*•●]|[*•●](?: [-–—] |$)")
_LOCATION = "location"  # shows the field of a dialog that has none at first


def save_as(errand: Errand) -> Decision | None:
    """A plain Save would write over the file that is open, so it never stands in."""
    path = file_to_save(errand.clause.text, errand.inputs)
    if path is None or not (_command("save_as_command", errand) or _name_field(errand)):
        is_file = path is not None and is_file_name(path.value)  # and not "save it as a draft"
        if path and is_file and errand.did(COMMIT):
            return _outcome(errand, path.value)
        return stuck("this window has no Save As command") if is_file else None
    return _through_dialog(errand, path, "save_as_command", "save_command")


def open_file(errand: Errand) -> Decision | None:
    path = file_to_open(errand.clause.text, errand.inputs)
    if path is None or not _command("open_command", errand):
        return None
    return _through_dialog(errand, path, "open_command", "open_command")


def save(errand: Errand) -> Decision | None:
    """The witness is the title's mark for unsaved changes, which goes away."""
    if reading(errand.clause.text, TOPIC, "save") is None:
        return None
    if errand.did(COMMIT):
        if _name_field(errand):
            return stuck('the document has no name yet; say "save it as" and give one')
        return _outcome(errand, "")
    if _in_dialog(errand) or (command := _command("save_command", errand)) is None:
        return None
    if _UNSAVED_MARK.search(errand.screen.title):
        return errand.press(command, COMMIT)
    is_idle = "disabled" in command.states and _command("save_as_command", errand)
    return stuck("Save is disabled, so nothing has changed") if is_idle else None


def _through_dialog(errand: Errand, path: Text, command_key: str, button_key: str) -> Decision:
    if errand.did(COMMIT):
        return _outcome(errand, path.value)
    buttons = [each for each in _in_dialog(errand) if each.role == "button"]
    button = _called(button_key, buttons)
    if (field := _name_field(errand)) is None:
        if not errand.did(ENTER) and (command := _command(command_key, errand)):
            return errand.press(command, ENTER)
        if button and not errand.did(_LOCATION):
            return act(Action(Verb.PRESS, key="Control+l"), _LOCATION)
        return _wait(errand) or stuck("no dialog asks for a file's name")
    if not (typed := errand.did(FILL)):
        return act(Action(Verb.TYPE, field, path), FILL)
    if not typed[-1].effect.verified:
        return stuck("the dialog did not take the name")
    # A list of completions may lie over the button.
    return errand.press(button, COMMIT) if button else act(Action(Verb.PRESS, field, key="Enter"), COMMIT)


def _in_dialog(errand: Errand) -> list[Element]:
    return [each for each in errand.screen.elements if each.in_sight and each.group("dialog")]


def _name_field(errand: Errand) -> Element | None:
    fields = [each for each in _in_dialog(errand) if each.takes_text]
    if errand.did(_LOCATION):
        return next((each for each in fields if "focused" in each.states), None)
    return _called("name_field", fields)


def _command(key: str, errand: Errand) -> Element | None:
    controls = errand.screen.controls
    return _called(
        key, [each for each in controls if each.role in ("menuitem", "button") and not each.group("dialog")]
    )


def _called(key: str, controls: list[Element]) -> Element | None:
    found = [each for each in controls if patterns_of(TOPIC, None).fits(key, fold(each.name))]
    return max(found, key=lambda each: each.in_sight, default=None)


def _wait(errand: Errand) -> Decision | None:
    waits = errand.moves[errand.moves.index(last) + 1 :] if (last := errand.last()) else errand.moves
    return act(Action(Verb.WAIT, seconds=_DIALOG_SECONDS), WAITING) if len(waits) < _MOST_WAITS else None


def _outcome(errand: Errand, path: str) -> Decision:
    title, in_dialog, name = errand.screen.title, _in_dialog(errand), re.split(r"[/\\]", path)[-1]
    if question := question_in(in_dialog):
        # The guard asks for consent to this, as to any overwriting.
        button = _called("overwrite_command", [each for each in in_dialog if each.role == "button"])
        if button and mentions(question.name, "guard", "delete") and not errand.did(CONFIRM):
            return errand.press(button, CONFIRM)
        return stuck(f"the app asks: {question.name}")
    if complaint := next((each for each in in_dialog if each.role == "alert"), None):
        return stuck(f"the app says: {complaint.name}")
    if not in_dialog:
        named = not name or re.search(rf"(?<![\w.-]){re.escape(fold(name))}(?![\w-])", fold(title))
        if title and named and not _UNSAVED_MARK.search(title):
            return errand.conclude(fact(f"The window is titled {title}"))
        if message := next((each for each in news(errand.situation) if tone.is_success(each.name)), None):
            return errand.conclude(message)
    return _wait(errand) or (stuck("the dialog stays open") if in_dialog else Decision(finished=True))
