"""Typing into a field that has the focus. These block, so they are run through the Bridge."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING, Any

from surefoot.surfaces.web.frames import FrameView

if TYPE_CHECKING:
    from playwright.sync_api import CDPSession, Keyboard

_LONGEST_RETYPED = 64


def replace_text(view: FrameView, ref: str, field: dict[str, Any]) -> None:
    """`field` is what the page said when it selected the content: the text to put in, and how."""
    keyboard, text = view.frame.page.keyboard, field["text"]
    if not field["selected"]:
        keyboard.press("ControlOrMeta+a")
    if not text or (field["perKey"] and field.get("clears")):
        keyboard.press("Delete")
    if not text or (field.get("pastes") and view.ask("paste", text=text)):
        return
    ways = [partial(_insert, keyboard, text, plain=field["plain"]), partial(_press_each, keyboard, text)]
    first, second = reversed(ways) if field["perKey"] else ways
    first()
    if field["plain"] and len(text) <= _LONGEST_RETYPED and _mangled(text, view.ask("fieldValue", ref=ref)):
        view.ask("selectContent", ref=ref, text=text)
        keyboard.press("Delete")
        second()


def _insert(keyboard: Keyboard, text: str, *, plain: bool) -> None:
    """One insertion is quick; a real last key is for pages that listen to keys."""
    last = text[-1] if plain and " " <= text[-1] <= "~" else ""
    if bulk := text.removesuffix(last):
        keyboard.insert_text(bulk)
    keyboard.press(last or "Shift")


def fill_parts(view: FrameView, ref: str, pieces: list[str]) -> None:
    """Of a date or a code. Some take no gaps, so they are filled from the front and emptied from the back."""
    keyboard = view.frame.page.keyboard
    for at in range(len(pieces)) if any(pieces) else reversed(range(len(pieces))):
        view.ask("enterPart", ref=ref, at=at)
        # "P" is all of "PM" that a part takes.
        keys = pieces[at] if pieces[at].isdecimal() or len(pieces[at]) > 2 else pieces[at][:1]
        if keys:
            _press_each(keyboard, keys)
        else:
            keyboard.press("Delete")
        view.ask("drawn")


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
