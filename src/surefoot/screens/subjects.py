"""The record whose row was acted on, and whether the app went on with a neighbour in its place."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from surefoot.core.screen import TEXT_ROLES, Element, Group, Screen
from surefoot.language.lexicon import mentions, up_to
from surefoot.language.meaning import terms
from surefoot.language.text import HAN, contains, has_han, tells_time, without_age
from surefoot.screens.confirmations import DESTROYING, goes_beyond, objects
from surefoot.screens.forms import is_search_box, label_terms, question_in
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import in_menu, own_names, record_row
from surefoot.screens.strangers import OTHER, OURS, SYMBOL, Known

_OPENING = frozenset({"#edit", "#rename", "#open", "#details", "#settings"})
_ADDRESS = re.compile(r"[^\s@]+@[^\s@]+")
_LETTER = rf"[^\W{HAN}]"
_LASTING = frozenset({"checked", "selected", "expanded", "struck", "disabled"})


def is_telling(name: str) -> bool:
    """A row's "Delete", "User" or "2" may be in any question."""
    is_common = len(terms(name)) <= 1 and terms(name) <= listed_terms("acts") | listed_terms("kind")
    return len(name) > 2 - has_han(name) and not is_common


@dataclass(frozen=True)
class Subject:
    control: Element
    row: Group
    screen: Screen  # on which the control was operated

    def opened_another(
        self, opened: Sequence[Element], pressed: Element, said: str, answer: Element | None = None
    ) -> Element | None:
        """The line or field which shows that a dialog, page or panel is about another record of the list.

        `pressed` opened it, and `answer` is about to be pressed in it. What the user `said` is no surprise.
        """
        lines = self._subject_lines(opened, pressed)
        fields = [
            each for each in opened if (each.takes_text or each.role == "textbox") and not is_search_box(each)
        ]
        held = [*(each.value or "" for each in fields), *(e.name for e in opened if "selected" in e.states)]
        texts = [*(each.name for each in lines), *held]
        others = self._others_in(texts, said)
        if listed := self._lists_another(opened, pressed, said):
            return listed
        marked = {each: self._marked(each.name, others, said) for each in lines}
        is_named = any(OURS in text for text in (*marked.values(), *(self._marked(e, others) for e in held)))
        commands = [answer] if answer and (question_in(lines) or _destroys(pressed)) else []
        labels = {each: self._marked(each.name, others, said) for each in commands if _destroys(each)}
        if line := goes_beyond(marked | labels, pressed, self._known(said), is_named):
            return line
        # A cell may lead to the record that it mentions, and several names are a list to pick from.
        if is_named or others[1:] or any(name in self._cells for name in others):
            return None
        titles = (question_in(lines), *lines[:1])
        for line, text in marked.items():
            own = text if line in titles else up_to(text, "labels", "after_object")
            if OTHER in own and not mentions(text, "labels", "pointing"):
                return line
        is_its_form = bool(lines) or self._opens(pressed)
        return next((each for each in fields[:1] if is_its_form and each.value in others), None)

    def _known(self, said: str) -> Known:
        members, holder = self.screen.members(self.row), self.control.group("list")
        outside = [each.name for each in self.screen.elements if each.name and not each.group("row")]
        around = [self.screen.title, *(each.description for each in members), *outside]
        above = self.screen.elements[: self.screen.elements.index(members[0])]
        headings = [each.name for each in above if each.role == "heading" and not each.group("row")]
        caption = (holder and holder.name) or "".join(headings[-1:])
        return Known(self._names, self._cells, said, [*filter(None, around)], caption, len(self._ours))

    def destroys_another(self, command: Element, said: str) -> bool:
        """Whether the command's own label, such as a menu's "Delete data-b", names a neighbour."""
        text = self._marked(command.name, self._others_in([command.name], said), said)
        return OURS not in text and any(OTHER in thing for _, thing in objects(text, DESTROYING))

    def _lists_another(self, opened: Sequence[Element], pressed: Element, said: str) -> Element | None:
        """A dialog for deleting may list all that will go. One with a choice in it only offers others."""
        inside = [each for each in opened if each.group("dialog")]
        if not _destroys(pressed) or any(e.is_control and e.role != "button" for e in inside):
            return None
        items = [each for each in inside if each.group("row") or is_telling(each.name)]
        if not any(each.name in self._names for each in inside):
            return None
        others = {name for row in self._neighbours for name in own_names(row, self.screen)} - {*self._names}
        return next((each for each in items if each.name in others and not contains(said, each.name)), None)

    def _opens(self, pressed: Element) -> bool:
        return pressed.name in self._names or not label_terms(pressed).isdisjoint(_OPENING)

    def tells_of_another(self, message: str, said: str) -> bool:
        """ "Ivan was deleted" does, and "Assigned to Ivan" does not."""
        if not any(each.name in message for each in self.screen.elements if each.name and each.group("row")):
            return False
        others = [name for name in self._others_in([message], said) if name not in self._cells]
        text = self._marked(message, others, said)
        return bool(others) and OURS not in text and OTHER in up_to(text, "labels", "after_object")

    def changed_another(self, now: Screen, *, was_sent: bool) -> str:
        """The name of the one neighbour that went, or changed, while this record stayed as it was."""
        rows = _rows(now)
        if _content(self.row, self.screen) not in [_content(row, now) for row in rows]:
            return ""
        before = {row: _words(row, self.screen) for row in self._neighbours}
        lost = Counter(before.values()) - Counter(_words(row, now) for row in rows)
        if lost.total() != 1:
            return ""
        names = own_names(next(row for row, words in before.items() if words in lost), self.screen)
        stood = {_words(row, self.screen) for row in _rows(self.screen)}
        came = [own_names(row, now) for row in rows if _words(row, now) not in stood]
        # A row that came may have pushed another to the next page. After a deletion it only fills the gap.
        is_gone = not came or _destroys(self.control)
        return names[-1] if names and (was_sent if came == [names] else is_gone) else ""

    def _subject_lines(self, opened: Sequence[Element], pressed: Element) -> list[Element]:
        """All that a dialog says. Of a page or a panel, its new heading and its question."""
        lines = [each for each in opened if each.role in TEXT_ROLES and not each.group("row")]
        if any(each.group("dialog") for each in opened):
            return lines
        stood = {each.name for each in self.screen.elements if each.role == "heading"}
        headings = [e for e in lines if e.role == "heading" and e.name not in stood and not in_menu(e)]
        question = question_in(lines)
        # After a command such as Archive, an app may well open the next record.
        return [*headings[:1], *filter(None, [question])] if self._opens(pressed) or question else []

    def _others_in(self, texts: Sequence[str], said: str) -> list[str]:
        """To have said "Nora Berg" is not to have named Nora too."""
        rest = self._marked(said, (), said)
        found = (name for name in self._others if any(name in text for text in texts))
        return [
            name for name in found if not contains(said if OURS in self._marked(name, ()) else rest, name)
        ]

    def _marked(self, text: str, others: Sequence[str], said: str = "") -> str:
        """Others are matched as they are written, since a record may be called "Data" or "May"."""
        # A code with other digits is another record's, even if that is not listed.
        codes = [each for each in self._names if re.fullmatch(r"\D*[^\W\d]\D*\d.*|#\d+", each)]
        ways = [
            *((name, f"(?i:{re.escape(name)})", OURS) for name in self._names),
            *((name, re.escape(name), OTHER) for name in others),
            *((cell, re.escape(cell), "") for cell in self._cells),
            *((code, re.sub(r"\d+", r"\\d+", re.escape(code)), OTHER) for code in codes),
        ]
        ways.sort(key=lambda way: -len(way[0]))

        def mark(found: re.Match[str]) -> str:
            word = ways[(found.lastindex or 1) - 1][2]
            is_said = word == OTHER and found[0] not in others and contains(said, found[0])
            return found[0] if not word or is_said else f" {word} "

        return re.sub("|".join(f"({_whole(name, form)})" for name, form, _ in ways) or "(?!)", mark, text)

    @cached_property
    def _listed(self) -> list[Group]:
        holder = self.control.group("list")
        return [row for row in _rows(self.screen) if self.screen.members(row)[0].group("list") == holder]

    @cached_property
    def _ours(self) -> list[Group]:
        """A command on a selected row is for all that are selected."""
        members = self.screen.members
        chosen = [r for r in self._listed if any(e.states & {"checked", "selected"} for e in members(r))]
        is_among = self.row in chosen or self.control.role == "checkbox"
        return list(dict.fromkeys([self.row, *(chosen if is_among else ())]))

    @cached_property
    def _neighbours(self) -> list[Group]:
        """Rows that are nested in this one go with it."""
        first = (self.screen.members(row)[0] for row in self._listed)
        return [
            row
            for row, each in zip(self._listed, first, strict=True)
            if row not in self._ours and self.row not in each.groups
        ]

    @cached_property
    def _names(self) -> list[str]:
        return [name for row in self._ours for name in own_names(row, self.screen)]

    @cached_property
    def _cells(self) -> list[str]:
        return [each.name for each in self.screen.members(self.row) if each.name and each.role != "button"]

    @cached_property
    def _others(self) -> list[str]:
        names = [name for row in self._neighbours for name in own_names(row, self.screen)]
        # An address stands for its record in whichever column it is, unless several rows share it.
        cells = Counter(each.name for row in self._listed for each in self.screen.members(row))
        names += [name for name, count in cells.items() if count == 1 and _ADDRESS.fullmatch(name)]
        own = [*self._names, *filter(_ADDRESS.fullmatch, self._cells)]
        return [name for name in dict.fromkeys(names) if is_telling(name) and name not in own]


def titled_as_sibling(chosen: Element, before: Screen, command: Element, now: Screen) -> Element | None:
    """The heading over a command, if it is the name of another item of the list that one was chosen from."""
    holder = next((each for each in chosen.groups if each.kind in ("list", "menu")), None)
    if holder is None or chosen.group("nav") or command.group("row") or command not in now.elements:
        return None
    siblings = {each.name for each in before.members(holder) if each.role == chosen.role} - {chosen.name}
    above = now.elements[: now.elements.index(command)]
    headings = [each for each in above if each.role == "heading" and each.in_sight]
    if any(contains(each.name, chosen.name) for each in headings):
        return None
    return next((each for each in headings if each.name in siblings and is_telling(each.name)), None)


def ticked_unasked(ticked: Sequence[Element], screen: Screen, said: str) -> Element | None:
    """A row's ticked box, in a list in which the run has ticked others, that no step or word asked for."""
    lists = {each.group("list") for each in ticked if "checked" in each.states and record_row(each, screen)}
    if any(each.group("list") in lists and not record_row(each, screen) for each in ticked):
        return None  # the box for all of them
    refs = {each.ref for each in ticked}
    for box in screen.elements:
        if box.role == "checkbox" and "checked" in box.states and box.ref not in refs:
            row = record_row(box, screen) if box.group("list") in lists else None
            is_selection = row and screen.members(row)[0] == box
            if row and is_selection and not any(contains(said, name) for name in own_names(row, screen)):
                return box._replace(name=", ".join(own_names(row, screen)))
    return None


def _destroys(control: Element) -> bool:
    return not label_terms(control).isdisjoint(DESTROYING)


def _whole(name: str, pattern: str) -> str:
    """Chinese has no spaces, so there a name may begin and end anywhere."""
    start = "" if has_han(name[0]) else rf"(?<!{_LETTER})(?<!{_LETTER}[.@/-])"
    end = "" if has_han(name[-1]) else rf"(?![.@/-]?{_LETTER}|{SYMBOL})"
    return f"{start}{pattern}{end}"


def _rows(screen: Screen) -> list[Group]:
    shown = (each for each in screen.elements if "hidden" not in each.states and not in_menu(each))
    return list(
        dict.fromkeys(row for each in shown if not each.group("dialog") and (row := each.group("row")))
    )


def _steady(row: Group, screen: Screen) -> list[Element]:
    members = (each for each in screen.members(row) if each.states.isdisjoint({"hidden", "ticking"}))
    return [each for each in members if not tells_time(each.name)]


def _content(row: Group, screen: Screen) -> Hashable:
    return tuple((without_age(f"a {e.name}"), e.value, e.states & _LASTING) for e in _steady(row, screen))


def _words(row: Group, screen: Screen) -> Hashable:
    """Buttons come and go with the pointer, and ages move on."""
    cells = (each for each in _steady(row, screen) if each.role != "button")
    return tuple((without_age(f"a {each.name}"), each.value, "struck" in each.states) for each in cells)
