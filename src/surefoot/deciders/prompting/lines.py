"""One short line for an element or an action."""

from __future__ import annotations

import json
import re
from collections import Counter
from functools import cached_property
from urllib.parse import unquote

from surefoot.core.action import Action, Move, Verb
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.language.meaning import identifier_words
from surefoot.language.text import tokens

LABEL = 70  # characters
LINE = 200
_STATES = ("selected", "expanded", "collapsed", "disabled", "required", "invalid", "password", "busy")
_LOOKS = ("struck", "highlighted")
_ON_EVERY_ROW = ("button", "checkbox")
_HALF_A_NAME = re.compile(r"\{[^{}]*$")


def clip(text: str, most: int = LABEL) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else _HALF_A_NAME.sub("", text[: most - 1]) + "…"


def size(content: object) -> int:
    """Bytes on the wire. They follow tokens more closely than characters do, across scripts."""
    return len(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"))


def label_of(element: Element) -> str:
    """Its name; for a bare icon, also whatever else tells what it is."""
    if tokens(element.name):
        return element.name
    other = element.description or identifier_words(element.identifier) or unquote(element.href[-40:])
    return f"{element.name} ({other})".strip() if other else element.name


def named(element: Element) -> str:
    return f'{element.role} "{clip(label_of(element))}"'


def phrase(action: Action, target: str) -> str:
    """The action in words, given those for its target."""
    verb = action.verb.value.replace("_", " ")
    if action.verb is Verb.SCROLL:
        return f"scroll {action.direction} {target}".strip()
    if action.verb is Verb.PRESS:
        return f"press {action.key} in {target}" if target else f"press {action.key}"
    if action.text:
        return f'{verb} "{clip(action.text.value)}" in {target}'
    if action.verb is Verb.TYPE:
        return f"type in {target}"
    return f"{verb} {target}".strip()


def recount(move: Move) -> str:
    target = move.action.target
    where = f" ({clip(move.context, 40)})" if move.context else ""
    outcome = "no effect" if move.effect == "none" else move.effect.value
    return f"{phrase(move.action, named(target) if target else '')}{where}: {outcome}"


class Lines:
    """Describes the elements of one screen, each well enough to tell it from its namesakes."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._rows: dict[str, str] = {}

    @cached_property
    def _namesakes(self) -> Counter[tuple[str, str]]:
        distinct = {(each.role, each.name, leads_to(each) or each.ref) for each in self.screen.usable}
        return Counter((role, name) for role, name, _ in distinct)

    @cached_property
    def _headings(self) -> dict[str, str]:
        above, heading = {}, ""
        for each in self.screen.elements:
            heading = each.name if each.role == "heading" else heading
            above[each.ref] = heading
        return above

    def row_of(self, element: Element) -> str:
        row = element.group("row")
        if row is None:
            return ""
        if row.ref not in self._rows:
            members = self.screen.members(row)
            cells = (each.name for each in members if each.in_sight and each.role not in _ON_EVERY_ROW)
            self._rows[row.ref] = " | ".join(dict.fromkeys(filter(tokens, cells)))
        return self._rows[row.ref]

    def place_of(self, element: Element) -> str:
        row = self.row_of(element)
        if row and row != element.name:
            return f"row {row}"
        group = next((group for group in element.groups if group.name and group.name != element.name), None)
        if group:
            return f"{group.kind} {group.name}"
        return self._headings.get(element.ref) or self.screen.position(element)

    def control(self, element: Element, *, placed: bool = False) -> str:
        words = named(element)
        if element.value and element.role not in TOGGLE_ROLES:
            words += f' = "{clip(element.value.replace(chr(10), ", "))}"'
        elif element.takes_text:
            words += " (empty)"
        states: list[str] = [state for state in (*_STATES, *_LOOKS) if state in element.states]
        if element.role in TOGGLE_ROLES:
            states.insert(0, "on" if "checked" in element.states else "off")
        if states:
            words += f" [{', '.join(states)}]"
        if placed or not element.name or self._namesakes[element.role, element.name] > 1:
            return f"{words} in {clip(self.place_of(element))}"
        if element.role == "radio" and (question := element.group("fieldset")) and question.name:
            return f"{words} for {clip(question.name)}"
        return f"{words} in a dialog" if element.group("dialog") else words

    def element(self, element: Element, most: int = LINE) -> str:
        if element.is_control:
            return self.control(element)
        kind = element.role if element.role != "text" else element.group("row") and element.description
        words = f"{element.name} {element.value}" if element.value else element.name
        struck = " [struck]" if "struck" in element.states else ""
        return f"{clip(kind, 30) + ': ' if kind else ''}{clip(words, most)}{struck}"


def leads_to(element: Element) -> str:
    """A link's address, unless a script is what gives it meaning."""
    href = element.href
    return href if element.role == "link" and "/" in href and not href.endswith("#") else ""
