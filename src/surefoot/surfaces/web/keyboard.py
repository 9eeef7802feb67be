"""Typing into a field that has the focus. These block, so they are run through the Bridge."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from surefoot.surfaces.web.frames import FrameView

if TYPE_CHECKING:
    from playwright.sync_api import CDPSession, Keyboard

_LONGEST_RETYPED = 64


def replace_text(view: FrameView, ref: str, text: str, field: dict[str, bool]) -> None:
    """`field` is what the page said when it selected the content."""
    keyboard = view.frame.page.keyboard
    if not field["plain"]:
        keyboard.press("ControlOrMeta+a")
    if not text:
        keyboard.press("Delete")
    elif field["perKey"]:
        _press_each(keyboard, text)
    else:
        # One insertion is quick; a real last key is for pages that listen to keys.
        last = text[-1] if field["plain"] and " " <= text[-1] <= "~" else ""
        if bulk := text.removesuffix(last):
            keyboard.insert_text(bulk)
        keyboard.press(last or "Shift")
        if (
            field["plain"]
            and len(text) <= _LONGEST_RETYPED
            and _mangled(text, view.ask("fieldValue", ref=ref))
        ):
            view.ask("selectContent", ref=ref)
            keyboard.press("Delete")
            _press_each(keyboard, text)


def replace_drawn_text(keyboard: Keyboard, text: str, *, filled: bool) -> None:
    """In a field that a canvas draws, where selecting all would select the page."""
    for key in ("End", "Shift+Home", "Backspace") if filled else ():
        keyboard.press(key)
    _press_each(keyboard, text)


def type_keys(keyboard: Keyboard, session: CDPSession | None, text: str) -> None:
    """Playwright sends no key events for what a US keyboard lacks, and a canvas hears nothing else."""
    for character in text:
        if character.isascii() or session is None:
            keyboard.type(character)
        else:
            session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": character, "text": character})
            session.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": character})


def _press_each(keyboard: Keyboard, text: str) -> None:
    # A line break would be the Enter key, which submits.
    keyboard.type(re.sub(r"[\r\n\t]+", " ", text))


def _mangled(text: str, value: str | None) -> bool:
    """Whether a field that wants one key at a time, such as a masked one, lost some of the text."""

    def bare(words: str) -> str:
        return re.sub(r"[\W_]", "", words).casefold()

    # An emptied field may have used the text, and one that holds its start is merely full.
    kept = bare(value or "")
    return bare(text) not in kept and not bare(text).startswith(kept)
