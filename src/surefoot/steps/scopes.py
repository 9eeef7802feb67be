"""What lies in the row, card, section or dialog that a step names."""

from __future__ import annotations

from collections.abc import Iterator

from surefoot.core.action import Action, Verb
from surefoot.core.screen import Element, Group, Screen, per_screen
from surefoot.core.step import Scope
from surefoot.safety.guard import classify
from surefoot.screens.forms import open_dialog
from surefoot.screens.names import name_key, uncounted
from surefoot.screens.order import as_seen
from surefoot.screens.rows import listed_titles, own_names, record_row

_GROUP_KINDS = {"dialog": ("dialog",), "menu": ("menu", "nav"), "form": ("form",)}


def regions(scope: Scope, screen: Screen) -> list[list[Element]]:
    """The members of each thing that bears the scope's name. Its name is filled in."""
    found = _named(scope, screen) if scope.name else _unnamed(scope, screen)
    if scope.nth is None:
        return found
    by_first = {members[0].ref: members for members in found}
    ordered = [by_first[each.ref] for each in as_seen([members[0] for members in found])]
    return [ordered[scope.nth]] if -len(ordered) <= scope.nth < len(ordered) else []


def rows_named(name: str, screen: Screen) -> list[Group]:
    """The rows in sight whose own name this is."""
    key = name_key(name)
    words = (each for each in screen.elements if key.startswith(_beginning(each)) or key in _whole(each))
    rows = dict.fromkeys(row for each in words if each.in_sight and (row := each.group("row")))
    found = [row for row in rows if key in map(name_key, own_names(row, screen))]
    return [row for row in found if name in own_names(row, screen)] or found


def _whole(element: Element) -> str:
    return name_key((element.takes_text and element.value) or element.name)


def _beginning(element: Element) -> str:
    return name_key(element.name) or "\0"


def _named(scope: Scope, screen: Screen) -> list[list[Element]]:
    if scope.kind in ("", "row") and (rows := rows_named(scope.name, screen)):
        dialog = open_dialog(screen)
        if not (dialog and _is_called(dialog.name, scope.name)):
            return [_with_hidden(_of_row(row, screen), screen) for row in rows]
    if scope.kind == "row" and scope.name:
        found = list(_under_headings(scope.name, screen))  # a card that is no item of a list
    else:
        found = _in_groups(scope, screen) or list(_under_headings(scope.name, screen))
    if not found and scope.kind in ("", "row", "section"):
        found = _opened_by(scope.name, screen)
    return [_with_hidden(_not_of_records(members, screen), screen) for members in found if members]


def _unnamed(scope: Scope, screen: Screen) -> list[list[Element]]:
    if scope.kind == "row":
        rows = (each.group("row") for each in listed_titles(screen))
        return [_with_hidden(_of_row(row, screen), screen) for row in rows if row]
    if scope.kind == "dialog" and scope.nth is None:
        return [screen.members(dialog)] if (dialog := open_dialog(screen)) else []
    kinds = _GROUP_KINDS.get(scope.kind, ("section", "fieldset"))[:1]
    return [screen.members(group) for group in _groups_in_sight(screen) if group.kind in kinds]


def _is_called(label: str, name: str) -> bool:
    return bool(label) and name_key(name) in (name_key(label), uncounted(label))


@per_screen
def _groups_in_sight(screen: Screen) -> list[Group]:
    chains = dict.fromkeys(each.groups for each in screen.elements if "covered" not in each.states)
    return list(dict.fromkeys(group for chain in chains for group in chain if group.kind != "row"))


def _in_groups(scope: Scope, screen: Screen) -> list[list[Element]]:
    """A form and the section around it may share a name. The outer one stands for both."""
    kinds = _GROUP_KINDS.get(scope.kind)
    named = [
        group
        for group in _groups_in_sight(screen)
        if _is_called(group.name, scope.name) and (kinds is None or group.kind in kinds)
    ]
    outer = ([group for group in screen.members(each)[0].groups if group in named][-1] for each in named)
    return [screen.members(group) for group in dict.fromkeys(outer)]


def _under_headings(name: str, screen: Screen) -> Iterator[list[Element]]:
    """From a heading of that name to the next heading, within whatever holds it."""
    for at, heading in enumerate(screen.elements):
        if heading.role == "heading" and heading.in_sight and _is_called(heading.name, name):
            members = [heading]
            for each in screen.elements[at + 1 :]:
                if each.role == "heading" or not set(heading.groups) <= set(each.groups):
                    break
                members.append(each)
            yield members


def _opened_by(name: str, screen: Screen) -> list[list[Element]]:
    """The sections with no caption whose first line is the name."""
    bare = (
        group for group in _groups_in_sight(screen) if not group.name and group.kind in ("section", "form")
    )
    return [
        members
        for members in map(screen.members, bare)
        if members[0].role == "text" and members[0].in_sight and _is_called(members[0].name, name)
    ]


def _of_row(row: Group, screen: Screen) -> list[Element]:
    """Without the records that are nested in it, as in a tree."""
    return [each for each in screen.members(row) if record_row(each, screen) in (None, row)]


def _not_of_records(members: list[Element], screen: Screen) -> list[Element]:
    """The Delete of a record that is listed under "Blue Mug" does not delete the Blue Mug."""
    first = members[0]

    def is_anothers(element: Element) -> bool:
        if row := record_row(element, screen):
            return not (first.role == "heading" and row in first.groups)
        # A reply stands within the comment that it answers, under a heading of its own.
        outer, inner = first.group("section"), element.group("section")
        return bool(
            outer and inner and outer.name and inner.name and inner != outer and outer in element.groups
        )

    return [
        each
        for each in members
        if not (is_anothers(each) and classify(Action(Verb.CLICK, each), screen, screen.site))
    ]


def _with_hidden(members: list[Element], screen: Screen) -> list[Element]:
    """A row's menu may be drawn elsewhere in the page."""
    refs = {each.ref for each in members}
    return members + [each for each in screen.controls if each.opener in refs and each.ref not in refs]
