"""Saving and opening documents, through the app's own commands and dialogs."""

from __future__ import annotations

import re
from collections.abc import Sequence

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, CONFIRM, ENTER, FILL, WAITING
from surefoot.core.screen import MESSAGE_ROLES, Element, fact
from surefoot.deciders.reader.attempt import Attempt, do, stuck
from surefoot.deciders.reader.goals.outcome import conclude
from surefoot.deciders.reader.goals.windows import is_called
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import fold
from surefoot.language.tone import is_success
from surefoot.screens.forms import question_in

_MOST_WAITS = 2
_DIALOG_SECONDS = 5.0
_UNSAVED_MARK = re.compile(r"^[*•●]|[*•●](?: [-–—] |$)")
_LOCATION = "location"  # shows the field of a dialog that has none at first


def save_as(attempt: Attempt) -> Decision:
    """A plain Save would write over the file that is open, so it never stands in."""
    return _through_dialog(attempt, "save_as_command", "save_command")


def open_file(attempt: Attempt) -> Decision | None:
    """None in an app with no Open command, which may list its files."""
    is_able = attempt.did(COMMIT) or _name_field(attempt) or _command("open_command", attempt)
    is_in_dialog = attempt.did(ENTER) and _in_dialog(attempt)
    return _through_dialog(attempt, "open_command", "open_command") if is_able or is_in_dialog else None


def save(attempt: Attempt) -> Decision | None:
    """The witness is the title's mark for unsaved changes, which goes away. None where there is no mark."""
    if attempt.did(COMMIT):
        if _name_field(attempt):
            return stuck('the document has no name yet; say "save it as" and give one')
        return _outcome(attempt, "")
    command = _command("save_command", attempt)
    if (
        command is None
        or _in_dialog(attempt)
        or "#save" not in terms(attempt.words("closing") or attempt.words("a"))
    ):
        return None
    if _UNSAVED_MARK.search(attempt.screen.title):
        return attempt.press(command, COMMIT)
    is_idle = "disabled" in command.states and _command("save_as_command", attempt)
    return stuck("Save is disabled, so nothing has changed") if is_idle else None


def _through_dialog(attempt: Attempt, command_key: str, button_key: str) -> Decision:
    span = attempt.act.first("v", "i")
    if span is None or (path := attempt.value(span)) is None:
        return stuck("no file is named")
    if attempt.did(COMMIT):
        return _outcome(attempt, path.value)
    buttons = [each for each in attempt.screen.controls if each.role == "button" and each.group("dialog")]
    button = _called(button_key, buttons)
    # A dialog that was open already is taken for ours only if it has our button.
    if (field := _name_field(attempt)) is None or not (button or attempt.did(ENTER)):
        if not attempt.did(ENTER):
            command = _command(command_key, attempt)
            name = "Save As" if attempt.act.type == "save_as" else "Open"
            return attempt.press(command, ENTER) if command else stuck(f"this window has no {name} command")
        if button and not attempt.did(_LOCATION):
            return do(Action(Verb.PRESS, key="Control+l"), _LOCATION)
        return _wait(attempt) or stuck("no dialog asks for a file's name")
    if not (typed := attempt.did(FILL)):
        return do(Action(Verb.TYPE, field, path), FILL)
    if not typed[-1].effect.verified:
        return stuck("the dialog did not take the name")
    if button and button.in_sight:  # a list of completions may lie over it
        return attempt.press(button, COMMIT)
    return do(Action(Verb.PRESS, field, key="Enter"), COMMIT)


def _in_dialog(attempt: Attempt) -> list[Element]:
    return [each for each in attempt.screen.elements if each.in_sight and each.group("dialog")]


def _name_field(attempt: Attempt) -> Element | None:
    fields = [each for each in _in_dialog(attempt) if each.takes_text]
    if attempt.did(_LOCATION):
        return next((each for each in fields if "focused" in each.states), None)
    return _called("name_field", fields)


def _command(key: str, attempt: Attempt) -> Element | None:
    commands = [each for each in attempt.screen.controls if each.role in ("menuitem", "button")]
    return _called(key, [each for each in commands if not each.group("dialog")])


def _called(key: str, controls: Sequence[Element]) -> Element | None:
    found = [each for each in controls if is_called(key, each.name)]
    return max(found, key=lambda each: each.in_sight, default=None)


def _wait(attempt: Attempt) -> Decision | None:
    waits = attempt.moves[attempt.moves.index(attempt.last) + 1 :] if attempt.last else attempt.moves
    return do(Action(Verb.WAIT, seconds=_DIALOG_SECONDS), WAITING) if len(waits) < _MOST_WAITS else None


def _outcome(attempt: Attempt, path: str) -> Decision:
    title, in_dialog, name = attempt.screen.title, _in_dialog(attempt), re.split(r"[/\\]", path)[-1]
    if question := question_in(in_dialog):
        # The guard asks for consent to this, as to any overwriting.
        button = _called("overwrite_command", [each for each in in_dialog if each.role == "button"])
        if button and mentions(question.name, "guard", "delete") and not attempt.did(CONFIRM):
            return attempt.press(button, CONFIRM)
        return stuck(f"the app asks: {question.name}")
    if complaint := next((each for each in in_dialog if each.role == "alert"), None):
        return stuck(f"the app says: {complaint.name}")
    if in_dialog:
        return _wait(attempt) or stuck("the dialog stays open")
    is_named = not name or re.search(rf"(?<![\w.-]){re.escape(fold(name))}(?![\w-])", fold(title))
    if title and is_named and not _UNSAVED_MARK.search(title):
        return conclude(attempt, fact(f"The window is titled {title}"))
    news = attempt.brought_by(attempt.moves[attempt.moves.index(attempt.did(COMMIT)[0]) :])
    if message := next((each for each in news if each.role in MESSAGE_ROLES and is_success(each.name)), None):
        return conclude(attempt, message)
    return _wait(attempt) or Decision(finished=True)
