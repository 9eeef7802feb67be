"""Finding the control that a step names, by its whole name."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from surefoot.core.action import Move, Verb
from surefoot.core.screen import FIELD_ROLES, TEXT_ROLES, TOGGLE_ROLES, Element, Screen
from surefoot.core.step import TICKING, TYPING, Do, Kind, Target
from surefoot.screens.forms import takes_value
from surefoot.screens.names import name_key, name_tests
from surefoot.screens.order import as_seen
from surefoot.screens.rows import listed_titles, record_row, title_element
from surefoot.steps.scopes import regions, rows_named

Test = Callable[[Element], bool]

ROLES: dict[Kind, frozenset[str]] = {
    "button": frozenset({"button"}),
    "link": frozenset({"link"}),
    "field": FIELD_ROLES | {"combobox", "slider", "file"},
    "dropdown": frozenset({"combobox", "listbox"}),
    "checkbox": frozenset({"checkbox"}),
    "radio": frozenset({"radio"}),
    "switch": frozenset({"switch"}),
    "tab": frozenset({"tab"}),
    "option": frozenset({"option"}),
    "menu item": frozenset({"menuitem"}),
    "text": TEXT_ROLES,
}
# People cannot see which of these a page uses, so one stands in where the named kind is missing.
_LOOKING_ALIKE = (frozenset({"button", "link", "tab", "menuitem"}), frozenset({"checkbox", "switch"}))
_ON_FIELDS = frozenset({*TYPING, *TICKING, Do.SELECT, Do.UPLOAD})


def suits(do: Do, element: Element) -> bool:
    """Whether the step could be done to it at all."""
    if do in TYPING:
        return element.role in ROLES["field"] - {"file"}
    if do in TICKING:
        return element.role in TOGGLE_ROLES or element.role == "menuitem"
    if do is Do.SELECT:
        return element.role in ROLES["dropdown"] or element.takes_text
    return element.role == "file" if do is Do.UPLOAD else True


def find(target: Target, do: Do, screen: Screen, recent: Sequence[Move] = ()) -> list[Element]:
    """All that the target could mean; its names are filled in. `recent` moves tell some namesakes apart."""
    return find_within(_regions(target, screen), target, do, screen, recent)


def find_within(
    within: Sequence[Sequence[Element]], target: Target, do: Do, screen: Screen, recent: Sequence[Move]
) -> list[Element]:
    """The same, where what the scope stands for is known."""
    if len(within) != 1:  # namesakes in two lists are two records, whichever of them has the control
        return [(_bearers(target, do, members) or members)[0] for members in within]
    if target.nth is None:
        return _narrowed(_matches(target, do, within[0], screen), target, do, screen, recent)
    seen = _counted(within, target, do, screen)
    return [seen[target.nth]] if -len(seen) <= target.nth < len(seen) else []


def counted(target: Target, do: Do, screen: Screen) -> list[Element]:
    """What "the first" and "the second" of the target count through."""
    return _counted(_regions(target, screen), target, do, screen)


def _counted(within: Sequence[Sequence[Element]], target: Target, do: Do, screen: Screen) -> list[Element]:
    found = _matches(target, do, within[0], screen) if len(within) == 1 else []
    if target.kind == "field" and not target.name and do not in (Do.SELECT, Do.UPLOAD):
        # Nobody counts a dropdown or a slider among text fields.
        found = _preferred(found, lambda each: each.role in FIELD_ROLES or each.takes_text)
    return as_seen([each for each in found if each.in_sight])


def _regions(target: Target, screen: Screen) -> Sequence[Sequence[Element]]:
    return regions(target.scope, screen) if target.scope else [screen.elements]


def _matches(target: Target, do: Do, members: Sequence[Element], screen: Screen) -> list[Element]:
    is_row = target.kind in ("row", "result")
    found = [] if is_row else _bearers(target, do, members)
    if not found and target.scope and target.name and not is_row and do not in _ON_FIELDS:
        found = cells_under(target.name, members)
    if found or not (is_row or (do in TICKING and target.name)):
        return found
    refs = {each.ref for each in members}
    return [each for each in _in_rows(target, do, screen) if each.ref in refs]


def cells_under(header: str, members: Sequence[Element]) -> list[Element]:
    """A cell goes by its column's header. The buttons in one do not."""
    cells = (each for each in members if each.in_sight and not each.is_control and each.group("row"))
    return [each for each in cells if name_key(each.description) == name_key(header)]


def _in_rows(target: Target, do: Do, screen: Screen) -> list[Element]:
    """To click a row is to click its title, and to tick it is to tick its box."""
    rows = rows_named(target.name, screen) if target.name else []
    titles = [title_element(row, screen) for row in rows] if target.name else listed_titles(screen)
    if do not in TICKING:
        return titles
    members = (screen.members(row) for each in titles if (row := each.group("row")))
    toggles = ([each for each in some if each.role in TOGGLE_ROLES and each.in_sight] for some in members)
    return [each for some in toggles for each in _preferred(some, lambda each: each.role == "checkbox")]


def _bearers(target: Target, do: Do, members: Sequence[Element]) -> list[Element]:
    """Those with the name: controls in sight, then controls that can be revealed, then mere text."""
    if do in (Do.DOUBLE_CLICK, Do.RIGHT_CLICK) and not target.kind:
        # A row's box borrows the name of the text beside it, and these gestures are meant for the text.
        texts = {each.name for each in members if not each.is_control and each.in_sight}
        members = [each for each in members if each.role not in TOGGLE_ROLES or each.name not in texts]
    if do is Do.HOVER:  # a hover is for what can be seen, and reveals the rest
        members = [each for each in members if each.in_sight]
    for named in _by_name(
        target, [each for each in members if suits(do, each)] if do in _ON_FIELDS else members
    ):
        if found := _of_kind(named, target):
            return found
    return []


def _by_name(target: Target, members: Sequence[Element]) -> Iterator[list[Element]]:
    tests = name_tests(target.name) if target.name else (lambda each: True,)
    matches: list[list[Element]] = []
    for test in tests:
        matches.append([each for each in members if test(each)])
        yield [each for each in matches[-1] if each.is_control and each.in_sight]
    if target.name:
        yield from ([each for each in some if each.is_control and _can_be_revealed(each)] for some in matches)
    yield from ([each for each in some if not each.is_control and each.in_sight] for some in matches)


def _can_be_revealed(control: Element) -> bool:
    return (
        "hidden" not in control.states
        or bool(control.opener)
        or control.role == "file"
        or "slide" in control.states
    )


def _of_kind(named: list[Element], target: Target) -> list[Element]:
    if target.kind not in ROLES:
        return named
    roles = ROLES[target.kind]
    alike = next((family for family in _LOOKING_ALIKE if roles <= family), roles)
    is_text = target.kind == "text"
    own = [each for each in named if each.role in roles or (is_text and not each.is_control)]
    may_stand_in = bool(target.name) or target.kind in ("checkbox", "switch")
    return own or [each for each in named if each.role in alike and may_stand_in]


def _narrowed(
    found: list[Element], target: Target, do: Do, screen: Screen, recent: Sequence[Move]
) -> list[Element]:
    """Namesakes that a person would not think twice about. Those of different records are never narrowed."""
    if len(found) < 2 or target.kind in ("row", "result"):
        return found
    found = _preferred(found, lambda each: bool(each.group("dialog") or each.group("menu")))
    if any(each.group("dialog") and "hidden" not in each.states for each in found):
        found = _preferred(found, lambda each: "hidden" not in each.states)  # over a shut menu's item
    found = _preferred(found, lambda each: each.name == target.name or not target.name)
    if do in TICKING:  # a menu's item may hold a box of the same name
        found = _preferred(found, lambda each: each.role in TOGGLE_ROLES)
    last = recent[-1].action if recent and not recent[-1].change.navigated else None
    if last and last.target and last.verb in (Verb.HOVER, Verb.TYPE) and (row := last.target.group("row")):
        found = _preferred(found, lambda each: each.group("row") == row)
    if len({record_row(each, screen) for each in found}) == 1:
        if do not in _ON_FIELDS:  # a row's box, and the field before a button, may borrow its name
            found = _preferred(found, lambda each: not takes_value(each))
        found = _preferred(found, lambda each: each.role != "treeitem")  # its label is listed too
        found = _preferred(found, lambda each: "disabled" not in each.states)
    if last and last.target and last.text and (form := last.target.group("form")):
        at_hand = [each for each in found if each.group("form") == form]
        if not any(record_row(each, screen) for each in at_hand):
            found = at_hand or found
    return found[:1] if are_interchangeable(found) else found


def _preferred(found: list[Element], test: Test) -> list[Element]:
    return list(filter(test, found)) or found


def are_interchangeable(found: Sequence[Element]) -> bool:
    """Links to one address, or the same button at the top and at the foot of one form."""
    first = found[0]
    if "/" in first.href and not first.href.endswith("#"):
        return all(each.href == first.href for each in found)
    places = {
        (each.role, each.name, each.identifier, each.group("row"), each.group("form")) for each in found
    }
    return len(places) == 1 and first.role == "button" and "default" in first.states
