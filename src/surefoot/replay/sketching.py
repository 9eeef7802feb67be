"""Describing an element so that it, and no look-alike, is found on a later screen."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import unquote, urlsplit

from surefoot.core.action import Move
from surefoot.core.decision import Part, Situation
from surefoot.core.recording import Mark, Target
from surefoot.core.screen import TEXT_ROLES, Element, Group, Screen
from surefoot.core.task import Input
from surefoot.language.meaning import terms
from surefoot.language.quoting import quotations
from surefoot.language.text import contains, fold, same
from surefoot.language.values import resolve, text_of
from surefoot.screens.rows import record_row

_FAMILIES = (
    frozenset({"button", "link", "menuitem", "tab"}),
    frozenset({"textbox", "searchbox", "combobox", "listbox"}),
    frozenset({"checkbox", "switch"}),
)
_MARKS: tuple[Mark, ...] = ("id", "href", "caption", "after", "before")
_OPEN_ENDED = re.compile(r"(…\W*)?(.+?)(\W*…)?", re.DOTALL)
_NEIGHBOURS = 3  # on each side
_LISTED_NEIGHBOURS = 2
_NEARBY_LINES = 6
_LONGEST_TEXT = 200


@dataclass(frozen=True)
class Wording:
    """What the user said of the thing to act on."""

    part: Part
    inputs: tuple[Input, ...] = ()
    acted_on: tuple[str, ...] = ()  # the names of what the run has operated, and of their rows' cells

    @classmethod
    def of(cls, situation: Situation, moves: Sequence[Move]) -> Wording:
        targets = (move.action.target for move in moves if move.action.target)
        names = [each.name for each in targets if each and each.role == "link" and each.group("row")]
        cells = (cell for move in moves for cell in move.context.split(" | "))
        return cls(
            situation.part, situation.inputs, (*names, *cells) if situation.part.reading is None else ()
        )

    @cached_property
    def text(self) -> str:
        return text_of(self.part.text, self.inputs).value

    @property
    def ordinal(self) -> int | None:
        """If it picks by place: "the first order"."""
        return self.part.nth

    @cached_property
    def records(self) -> list[str]:
        """With no reader to say which words name a record, those that a row on the way bore do."""
        said = (each for each in self.acted_on if own_words(each) and fold(each) in fold(self.text))
        given = (each.value for each in self.inputs if contains(self.text, each.value))
        return [*self.part.records, *(() if self.part.exact else said), *given]

    def weight(self, cell: str) -> tuple[bool, bool, bool, int]:
        """How surely this text is what the user knows a record by."""
        given = [each.value for each in self.inputs]
        quoted = [resolve(each, self.inputs).value for each in quotations(self.part.text)]
        return (
            contains(self.text, cell),
            any(fold(cell) == fold(value) for value in given),
            any(contains(cell, each) for each in (*given, *quoted)),
            len(terms(cell) & terms(self.text)),
        )


def sketch(element: Element, screen: Screen, wording: Wording) -> Target:
    """The text in it is raw."""
    group = next((each for each in element.groups if each.kind not in ("row", "list")), None)
    dialog = element.group("dialog")
    target = Target(
        element.role,
        element.name,
        stable(element.identifier),
        stable(address_of(element, screen)),
        hint=element.description if element.takes_text or not element.name else "",
        within="dialog" if dialog else group and group.kind,
        caption=_short(caption_of(element)),
        drawn=element.by_sight,
    )
    rivals = namesakes(element, screen)
    records = wording.records
    if cells := row_key(element, screen, wording):
        rank = None if wording.ordinal is None else rank_of(element, screen, from_end=wording.ordinal < 0)
        target = replace(target, row=cells, rank=rank)
        rivals = [each for each in rivals if has_cells(each, screen, cells)]
        if rank is not None:
            rivals = [each for each in rivals if each.group("row") == element.group("row")]
    else:
        target = replace(target, under=_subject(element, screen, records))
    is_data = element.role in ("option", "radio", "treeitem") or (
        element.role == "link" and element.group("list")
    )
    is_data = is_data and not (element.group("nav") or (element.group("menu") and element.role == "link"))
    named = max((each for each in (*records, *cells) if contains(element.name, each)), key=len, default="")
    if is_data or (named and (element.role != "button" or same(element.name, named))):
        twins = (each.name for each in screen.controls if target.href and each.href == element.href)
        others = tuple(dict.fromkeys(name for name in twins if name != element.name))
        listed = () if named or cells else listed_beside(element, screen)
        target = replace(target, is_record=True, beside=tuple(dict.fromkeys(others[:_NEIGHBOURS] + listed)))
    else:
        target = replace(target, names=named, beside=neighbours(element, screen))
    return _told_apart(target, element, rivals, screen, wording) if rivals[1:] else target


def row_key(
    element: Element, screen: Screen, wording: Wording, lasts: Callable[[str], bool] = bool
) -> tuple[str, ...]:
    """The fewest cells that tell the element's row from the others, beginning with what the user named.

    A cell that this step does not name is used only if it `lasts`.
    """
    row = element.group("row")
    if row is None or not (record_row(element, screen) or namesakes(element, screen)[1:]):
        return ()
    rivals = {each.group("row") for each in screen.elements if each.role == element.role} - {None, row}
    others = [set(map(fold, cells_of(each, screen))) for each in rivals if each]
    # A button's label is in every row, or would be if there were more.
    labels = {each.name for each in screen.members(row) if each.role in ("button", "menuitem")}
    cells = [each for each in cells_of(row, screen) if len(each) <= _LONGEST_TEXT]
    cells = [each for each in cells if each not in labels] or cells
    cells = [each for each in cells if any(wording.weight(each)[:3]) or lasts(each)]
    sharers = {cell: sum(fold(cell) in other for other in others) for cell in cells}
    cells = [each for each in cells if sharers[each] < len(others)] or cells
    texts = {each.name for each in screen.members(row) if each.role not in ("checkbox", "radio", "switch")}
    cells.sort(key=lambda cell: (*wording.weight(cell), cell in texts, not sharers[cell]), reverse=True)
    # A form that is laid out as a table has its button in a row, which is no record.
    is_form_button = "default" in element.states and stable(element.identifier) and wording.ordinal is None
    if is_form_button and not (
        namesakes(element, screen)[1:] or any(any(wording.weight(each)) for each in cells)
    ):
        return ()
    key: list[str] = []
    for cell in cells:
        left = [other for other in others if fold(cell) in other]
        if not key or len(left) < len(others):
            key.append(cell)
            others = left
    return tuple(key)


def cells_of(row: Group, screen: Screen) -> list[str]:
    members = [each for each in screen.members(row) if "ticking" not in each.states]
    held = (each.value for each in members if each.takes_text and "password" not in each.states)
    return list(dict.fromkeys(filter(None, (*(each.name for each in members), *held))))


def has_cells(element: Element, screen: Screen, cells: Sequence[str]) -> bool:
    row = element.group("row")
    shown = cells_of(row, screen) if row else [element.name]
    return all(any(reads_as(each, cell) for each in shown) for cell in cells)


def reads_as(text: str, cell: str) -> bool:
    """ "Bob (…" is "Bob" or "Bob (admin)", and not "Bob Smith"."""
    if not (ends := _OPEN_ENDED.fullmatch(cell)) or not (ends[1] or ends[3]):
        return fold(text) == fold(cell)
    before, core, after = (re.escape(fold(f"a{each or ''}a")[1:-1]) for each in (ends[1], ends[2], ends[3]))
    pattern = "".join([f"(?:{before})?" if ends[1] else "", core, f"(?:{after})?" if ends[3] else ""])
    return re.fullmatch(pattern.replace(re.escape(fold("…")), ".*"), fold(text)) is not None


def own_words(name: str) -> set[str]:
    """Those that are no word of apps in general."""
    return {each for each in terms(name) if not each.startswith("#")}


def rank_of(element: Element, screen: Screen, *, from_end: bool) -> int:
    holder = element.group("list")
    members = screen.members(holder) if holder else screen.elements
    rows = [row for row in dict.fromkeys(each.group("row") for each in members) if row]
    return next((at for at, row in enumerate(rows) if row == element.group("row")), 0) - from_end * len(rows)


def family_of(role: str) -> frozenset[str]:
    """The roles that a restyled control may take."""
    return next((family for family in _FAMILIES if role in family), frozenset({role}))


def namesakes(element: Element, screen: Screen) -> list[Element]:
    """The element among them."""
    return [
        each
        for each in (screen.panes if element.role == "pane" else screen.elements)
        if each.name == element.name
        and each.role == element.role
        and each.in_sight
        and bool(each.group("dialog")) == bool(element.group("dialog"))
    ]


def neighbours(element: Element, screen: Screen) -> tuple[str, ...]:
    family = family_of(element.role) - ({"link"} if element.group("row") else set())
    peers = [
        each
        for each in screen.controls
        if each == element or (each.role in family and each.groups[:1] == element.groups[:1] and each.name)
    ]
    at = peers.index(element) if element in peers else 0
    near = peers[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS + 1] if element.is_control else ()
    return tuple(dict.fromkeys(each.name for each in near if each.name != element.name and _short(each.name)))


def listed_beside(element: Element, screen: Screen) -> tuple[str, ...]:
    """The neighbours of a link in a list of bare links, where each has a row to itself."""
    holder = element.group("list")
    if holder is None or element.role != "link" or record_row(element, screen):
        return ()
    peers = [each for each in screen.members(holder) if each.role == "link" and each.in_sight]
    at = peers.index(element) if element in peers else 0
    near = peers[max(at - _LISTED_NEIGHBOURS, 0) : at + _LISTED_NEIGHBOURS + 1]
    return tuple(dict.fromkeys(each.name for each in near if each.name != element.name and _short(each.name)))


def stable(handle: str) -> str:
    """One with a digit is generated, or is a record's number: next time it may be another's."""
    return "" if re.search(r"\d", handle) else _short(handle)


def address_of(element: Element, screen: Screen) -> str:
    """Where a link leads, without the server's name and port, which differ from run to run."""
    try:
        address, here = urlsplit(element.href), urlsplit(screen.url)
    except ValueError:
        return ""
    if address.scheme not in ("", "http", "https", "file") or element.href.endswith("#"):
        return ""
    path = address.path.rpartition("/")[2] if address.scheme == "file" else address.path
    host = "" if address.netloc == here.netloc else address.netloc
    return unquote(address._replace(scheme="", netloc=host, path=path).geturl())


def caption_of(element: Element) -> str:
    return next((each.name for each in element.groups if each.name and each.kind != "row"), "")


def lines_by(element: Element, rivals: Sequence[Element], screen: Screen, mark: Mark) -> list[str]:
    """The text between the element and its namesake on that side, nearest first."""
    at = screen.elements.index(element) if element.ref in screen.by_ref else 0
    side = reversed(screen.elements[:at]) if mark == "after" else screen.elements[at + 1 :]
    lines: list[str] = []
    for each in side:
        if each in rivals or len(lines) == _NEARBY_LINES:
            break
        if _short(each.name) and each.role != "button" and "ticking" not in each.states:
            lines.append(each.name)
    return lines


def bears(element: Element, target: Target, mark: Mark, rivals: Sequence[Element], screen: Screen) -> bool:
    match mark:
        case "id":
            return element.identifier == target.id != ""
        case "href":
            return address_of(element, screen) == target.href != ""
        case "caption":
            wanted = fold(target.caption)
            if rivals and all(fold(caption_of(each)) != wanted for each in rivals):
                # A smaller group with a caption of its own may have come between.
                return any(fold(group.name) == wanted != "" for group in element.groups)
            return fold(caption_of(element)) == wanted != ""
        case "nth":
            return (rivals.index(element), len(rivals)) == target.nth
    return fold(getattr(target, mark)) in map(fold, lines_by(element, rivals, screen, mark))


def _told_apart(
    target: Target, element: Element, rivals: list[Element], screen: Screen, wording: Wording
) -> Target:
    tries = [replace(target, told_by=mark) for mark in _MARKS[:3]]
    for mark in _MARKS[3:]:
        for line in lines_by(element, rivals, screen, mark):
            sided = replace(target, after=line) if mark == "after" else replace(target, before=line)
            tries.append(replace(sided, told_by=mark))
    # What the user knows it by comes first: an id may pass to the next record.
    tries.sort(key=lambda each: wording.weight(_marking(each))[:3], reverse=True)
    for each in tries if wording.ordinal is None else ():
        found = [
            other for other in rivals if each.told_by and bears(other, each, each.told_by, rivals, screen)
        ]
        if found == [element] or (each.told_by == "href" and element in found):
            return each
    return replace(
        target, told_by="nth", nth=(rivals.index(element) if element in rivals else 0, len(rivals))
    )


def _marking(target: Target) -> str:
    return target.caption if target.told_by == "caption" else target.after or target.before


def _subject(element: Element, screen: Screen, records: Sequence[str]) -> str:
    """The name of the record whose page or dialog this is."""
    dialog = element.group("dialog")
    lines = [
        each.name
        for each in (screen.members(dialog) if dialog else screen.elements)
        if each.role in (TEXT_ROLES if dialog else {"heading"}) and not each.group("nav")
    ]
    named = (record for record in records if any(contains(line, record) for line in lines))
    return max(named, key=len, default="")


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else ""
