"""One short line for an element or an action."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from urllib.parse import unquote

from surefoot.core.action import Action, Verb
from surefoot.core.screen import TOGGLE_ROLES, Element, Group, Screen
from surefoot.language.meaning import identifier_words
from surefoot.language.text import tokens

LABEL = 70  # characters
LINE = 200
_PLACE = 110
_NAMING = 3  # a record's name is among the first things in its row
_STATES = ("selected", "expanded", "collapsed", "disabled", "required", "invalid", "password", "busy")
_LOOKS = ("struck", "highlighted")
_HALF_A_NAME = re.compile(r"\{[^{}]{0,30}$")  # a longer stretch after a brace is content, such as JSON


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
        verb = f"press {action.key}"
    elif action.text:
        verb += f' "{clip(action.text.value)}"'
    elif action.verb is not Verb.TYPE:
        onto = f" onto {named(action.destination)}" if action.destination else ""
        return f"{verb} {target}{onto}".strip()
    return f"{verb} in {target}" if target else verb


class Lines:
    """Describes the elements of one screen, each well enough to tell it from its namesakes."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._cells: dict[str, list[Element]] = {}
        self._rows: dict[str, str] = {}

    @cached_property
    def _namesakes(self) -> Counter[tuple[str, str]]:
        distinct = {(each.role, each.name, leads_to(each) or each.ref) for each in self.screen.usable}
        return Counter((role, name) for role, name, _ in distinct)

    @cached_property
    def _surroundings(self) -> dict[str, tuple[str, str]]:
        """The heading above each element, and the last words before it that are not a button's."""
        found, heading, neighbour = {}, "", ""
        for each in self.screen.elements:
            found[each.ref] = heading, neighbour
            heading = each.name if each.role == "heading" else heading
            is_unique = not each.is_control or self._namesakes[each.role, each.name] == 1
            neighbour = each.name if each.in_sight and is_unique and tokens(each.name) else neighbour
        return found

    @cached_property
    def _on_every_row(self) -> set[tuple[Group | None, str]]:
        """The names of the controls that a list repeats on all of its rows, such as a link to edit."""
        rows: defaultdict[tuple[Group | None, str], set[Group]] = defaultdict(set)
        with_controls: defaultdict[Group | None, set[Group]] = defaultdict(set)
        for each in self.screen.controls:
            if row := each.group("row"):
                rows[each.group("list"), each.name].add(row)
                with_controls[each.group("list")].add(row)
        # One row may be the header.
        return {key for key, some in rows.items() if len(some) >= max(2, len(with_controls[key[0]]) - 1)}

    def cells_of(self, row: Group) -> list[Element]:
        """What the row says of its record, without what can be done to it."""
        if row.ref not in self._cells:
            members = [each for each in self.screen.members(row) if each.in_sight and tokens(_said(each))]
            commands = {each.ref for each in members if self._is_command(each, members)}
            labels = {
                word
                for each in members
                if each.ref in commands and each.role not in TOGGLE_ROLES
                for word in tokens(each.name)
            }
            texts = [each for each in members if not each.is_control and not labels >= {*tokens(each.name)}]
            # A line of text holds the words of its inline links.
            own = (each for each in members if each.is_control and not _is_inline(each, texts))
            kept = {each.ref for each in (*texts, *own)} - commands
            self._cells[row.ref] = [each for each in members if each.ref in kept]
        return self._cells[row.ref]

    def _is_command(self, member: Element, row: Sequence[Element]) -> bool:
        if not member.is_control or _said(member) != member.name:
            return False
        if (member.group("list"), member.name) in self._on_every_row:
            return True
        if member.role in TOGGLE_ROLES:  # its label may be the record's only name
            return any(each.name in member.name and each.role not in TOGGLE_ROLES for each in row[:_NAMING])
        return member.role != "link" and member is not row[0]

    def row_of(self, element: Element) -> str:
        if (row := element.group("row")) is None:
            return ""
        if row.ref not in self._rows:
            self._rows[row.ref] = " | ".join(map(_said, self.cells_of(row)))
        return self._rows[row.ref]

    def place_of(self, element: Element) -> str:
        row = self.row_of(element)
        if row and row != element.name:
            return f"row {row}"
        group = next((group for group in element.groups if group.name and group.name != element.name), None)
        if group:
            return f"{group.kind} {group.name}"
        return self._surroundings.get(element.ref, ("", ""))[0] or self.screen.position(element)

    def control(self, element: Element, *, placed: bool = False) -> str:
        words = named(element)
        if element.value and element.role not in TOGGLE_ROLES:
            words += f' = "{clip(element.value.replace(chr(10), ", "))}"'
        elif element.takes_text:
            words += " (empty)"
        states: list[str] = [state for state in (*_STATES, *_LOOKS) if state in element.states]
        if element.role in TOGGLE_ROLES or "checked" in element.states:
            states.insert(0, "on" if "checked" in element.states else "off")
        if states:
            words += f" [{', '.join(states)}]"
        if placed or not element.name or self._namesakes[element.role, element.name] > 1:
            return f"{words} in {clip(self.place_of(element), _PLACE)}"
        if element.role == "radio" and (question := element.group("fieldset")) and question.name:
            return f"{words} for {clip(question.name)}"
        return f"{words} in a dialog" if element.group("dialog") else words

    def target(self, element: Element) -> str:
        """Any element as the object of an action."""
        if element.is_control:
            return self.control(element)
        row = self.row_of(element)
        return (
            f"{named(element)} in row {clip(row, _PLACE)}"
            if row not in ("", element.name)
            else named(element)
        )

    def element(self, element: Element, most: int = LINE) -> str:
        if element.is_control:
            return self.control(element)
        if not element.ref:
            return f"fact: {clip(element.name, most)}"
        kind = element.role if element.role != "text" else element.group("row") and element.description
        words = f"{element.name} {element.value}" if element.value else element.name
        struck = " [struck]" if "struck" in element.states else ""
        return f"{clip(kind, 30) + ': ' if kind else ''}{clip(words, most)}{struck}"

    def told_apart(self, options: Sequence[tuple[str, Element | None]]) -> list[str]:
        """The words of each option, with a neighbour or else a number wherever two would read the same."""
        twins: defaultdict[str, list[int]] = defaultdict(list)
        for at, (words, _) in enumerate(options):
            twins[words].append(at)
        told = [words for words, _ in options]
        for places in (each for each in twins.values() if each[1:]):
            targets = (options[at][1] for at in places)
            before = [
                clip(self._surroundings.get(each.ref if each else "", ("", ""))[1], 40) for each in targets
            ]
            for number, (at, neighbour) in enumerate(zip(places, before, strict=True), 1):
                if neighbour and before[0] != before[-1]:
                    told[at] += f' after "{neighbour}"'
                if not neighbour or before[0] == before[-1] or before.count(neighbour) > 1:
                    told[at] += f" ({number} of {len(places)})"
        return told


def _said(cell: Element) -> str:
    return cell.value if cell.is_control and cell.value and cell.role not in TOGGLE_ROLES else cell.name


def _is_inline(control: Element, texts: Sequence[Element]) -> bool:
    return any(control.name in each.name and control.name != each.name for each in texts)


def leads_to(element: Element) -> str:
    """A link's address, unless a script is what gives it meaning."""
    href = element.href
    return href if element.role == "link" and "/" in href and not href.endswith("#") else ""
