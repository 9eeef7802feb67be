"""What xa11y leaves out about a text field: whether it is one, has several lines, or holds a password."""

from __future__ import annotations

from collections import Counter
from typing import Any

from surefoot.core.screen import MASK_CHARACTERS
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import identifier_words
from surefoot.surfaces.desktop.system import Node

_PASSWORDS = ("password text", "AXSecureTextField")
_TWO_LINES = 44  # a field on Windows that is taller than this, at 100%, has several


def is_editor(given: dict[str, Any]) -> bool:
    """Windows calls a multi-line Edit a document, as it does a web page. Only the class tells them apart."""
    return given["role"] == "web_area" and any(each in given["class"].lower() for each in ("edit", "textbox"))


class Fields:
    """On Windows xa11y does not ask whether a field is a password, and gets no value from one that is."""

    def __init__(self, platform: str) -> None:
        self._is_windows = platform == "win32"
        self._focus = ""
        self._typed: Counter[str] = Counter()  # how many characters each field was sent
        self._readable: set[str] = set()

    def note_typing(self, count: int) -> None:
        self._typed[self._focus] += count

    def note_selecting_all(self) -> None:
        del self._typed[self._focus]

    def note_focus(self, root: Node) -> None:
        focused = (each for each in root.walk() if each.kind == "field" and "focused" in each.states)
        self._focus = next((each.ref for each in focused), "")

    def complete(self, node: Node, given: dict[str, Any], scale: float) -> None:
        text = node.text = (node.text or "").replace("\r\n", "\n").replace("\r", "\n")
        is_tall = self._is_windows and node.box is not None and node.box.height > _TWO_LINES * scale
        if given["role"] == "text_area" or is_editor(given) or is_tall or "\n" in text:
            node.states.add("multiline")
        if not (given["editable"] or is_editor(given)):
            node.states.add("readonly")
        if any(each in _PASSWORDS for each in given["native"]):
            node.states.add("password")
        if self._is_windows and not is_editor(given):
            self._find_password(node, given["class"])

    def _find_password(self, node: Node, toolkit_class: str) -> None:
        words = (
            node.name,
            node.description,
            identifier_words(node.identifier),
            identifier_words(toolkit_class),
        )
        is_called_so = any(mentions(each, "labels", "password") for each in words)
        is_masked = bool(node.text) and not (node.text or "").strip(MASK_CHARACTERS)
        if node.text and not is_masked:
            self._readable.add(node.ref)
        keeps_its_text = self._typed[node.ref] > 0 and node.ref not in self._readable
        if is_called_so or is_masked or keeps_its_text:
            node.states.add("password")
        # Any other field that shows nothing may have refused the text, so it is not taken for filled.
        if is_called_so and keeps_its_text and not node.text:
            node.text = MASK_CHARACTERS[0] * self._typed[node.ref]
