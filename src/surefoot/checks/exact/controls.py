"""Whether a control is there, and what state it is in."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from surefoot.checks.criteria.parts import InState, Presence, Thing, Value
from surefoot.checks.layout.lists import is_done, is_table
from surefoot.checks.layout.naming import Rows
from surefoot.checks.layout.places import names, region, region_of_control
from surefoot.checks.matching import differs_by_marks, has_words, same
from surefoot.checks.scene import Finding, decided, left_open, unsure
from surefoot.checks.view import View, record_of
from surefoot.core.screen import FIELD_ROLES, TOGGLE_ROLES, Element, State
from surefoot.language import tone
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import has_han

# People call a link a button when it looks like one.
ROLES: dict[str, frozenset[str]] = {
    "button": frozenset({"button", "link", "menuitem"}),
    "link": frozenset({"link", "button", "menuitem"}),
    "field": FIELD_ROLES | {"combobox", "listbox", "slider", "file"},
    "dropdown": frozenset({"combobox", "listbox"}),
    "toggle": frozenset({"checkbox", "switch"}),
    "radio": frozenset({"radio"}),
    "tab": frozenset({"tab", "link", "button"}),
    "option": TOGGLE_ROLES | {"option", "menuitem", "link", "button", "tab", "treeitem"},
    "image": frozenset({"image"}),
    "spinner": frozenset({"progressbar"}),
}
_OPPOSITES = {
    "unchecked": "checked",
    "disabled": "enabled",
    "unselected": "selected",
    "collapsed": "expanded",
    "undone": "done",
}


def of_kind(elements: Sequence[Element], kind: str) -> list[Element]:
    roles = ROLES.get(kind)
    return [each for each in elements if (each.role in roles if roles else each.is_control)]


def best_named(elements: Sequence[Element], thing: Thing) -> list[Element]:
    """Those that fit the name best: word for word, then in meaning, then as a part of a longer label."""
    if not thing.name:
        return list(elements)
    name, wanted = thing.name, terms(thing.name)

    elements = [each for each in elements if not differs_by_marks(each.name, name)]

    def hint(element: Element) -> str:
        is_field = element.role in ROLES["field"]
        return f"{element.description} {identifier_words(element.identifier)}" if is_field else ""

    tests: list[Callable[[Element], bool]] = [
        lambda each: same(each.name, name),
        lambda each: not thing.quoted and bool(wanted) and terms(each.name) == wanted,
        lambda each: names(thing, each.name) and not tone.is_negated(each.name, name),
        lambda each: not each.name and names(thing, hint(each)),
        lambda each: each.role in ROLES["field"] and same(each.description, name),
        lambda each: each.role == "searchbox" and wanted == {"#search"},
    ]
    return next((found for test in tests if (found := list(filter(test, elements)))), [])


def _label(control: Element) -> str:
    return f'The {control.role} "{control.name}"' if control.name else f"A {control.role}"


def check_control(view: View, reading: Presence) -> Finding | None:
    thing = reading.thing
    inside = region(view, reading.place)
    if inside is None or (thing.about and not thing.name):
        return None
    pool = of_kind(inside, thing.kind)
    if not thing.name and thing.kind in ("button", "link", "tab"):
        pool = [control for control in pool if control.role == thing.kind]
    if thing.kind == "spinner":
        pool += [line for line in inside if line.role == "status" and tone.is_pending(line.name)]
    found = best_named(pool, thing)
    if thing.amount:
        holds = thing.amount.admits(len(found)) != reading.negated
        return view.by_absence(holds, f"There are {len(found)} of {thing}.") if found else None
    if witness := view.first_seen(found):
        if reading.negated and thing.name and terms(witness.name) != terms(thing.name):
            return unsure(f"{_label(witness)} may be the one meant.")
        return decided(not reading.negated, f"{_label(witness)} is shown.", witness)
    if best_named(
        [each for each in of_kind(view.screen.elements, thing.kind) if "covered" in each.states], thing
    ):
        return unsure(f"The {thing} is covered.")
    if found or _is_surely_absent(inside, pool, thing):
        if not (reading.negated or thing.is_exact):
            return left_open(f"No {thing} is shown by that name. Quote the name to require it.")
        return view.by_absence(reading.negated, f"No {thing} is shown.")
    return None


def check_label(view: View, reading: Value) -> Finding | None:
    """ "The button says Unstar". A button that is named must have had that name before."""
    thing, inside = reading.thing, region(view, reading.place)
    gone = [old for move in view.scene.moves for old in move.change.replaced]
    if reading.negated or (thing.name and not best_named(of_kind(gone, thing.kind), thing)):
        return None
    fitting = (each for each in of_kind(inside or (), thing.kind) if same(each.name, reading.text))
    stood = {each.name for each in view.scene.baseline.controls} if view.scene.baseline and thing.name else ()
    witness = view.first_seen(each for each in fitting if each.name not in stood)
    return decided(True, f"{_label(witness)} is shown.", witness) if witness else None


def _is_surely_absent(inside: list[Element], pool: list[Element], thing: Thing) -> bool:
    if thing.kind in ("image", "spinner"):
        return False  # these are often drawn by style alone
    if thing.quoted:
        return not any(same(element.name, thing.name) and element.is_control for element in inside)
    if not pool:
        return not thing.name or not best_named(of_kind(inside, ""), thing)
    same_script = any(has_han(control.name) == has_han(thing.name) for control in pool)
    related = of_kind(inside, "") if thing.kind not in ("field", "dropdown") else of_kind(inside, "field")
    wanted = terms(thing.name)
    return (
        same_script
        and all(control.name for control in pool)
        and not any(wanted & terms(f"{each.name} {each.description}") for each in (*pool, *related))
        and not wanted & {"#submit", "#confirm"}  # these say what a button is for, whatever its label
    )


def check_state(view: View, reading: InState) -> Finding | None:
    thing = reading.thing
    state = _OPPOSITES.get(reading.state, reading.state)
    wanted = (state == reading.state) != reading.negated
    inside = region_of_control(view, reading.place)
    if inside is None or thing.kind in ("page", "dialog", "error", "success", "message", "title", "url"):
        return None
    found = _states(view, inside, thing, state)
    if not found and not view.screen.url:  # the tick of a native menu's item holds while the menu is shut
        ticks = (each for each in view.screen.controls if each.role in TOGGLE_ROLES and each.group("menu"))
        found = _states(view, list(ticks), thing, state)
    if not found or any(value is None for _, value in found):
        return None
    agreeing = [element for element, value in found if value is wanted]
    word = reading.state if not reading.negated else f"not {reading.state}"
    if thing.amount or thing.every:
        holds = thing.amount.admits(len(agreeing)) if thing.amount else len(agreeing) == len(found)
        return view.by_absence(holds, f"{len(agreeing)} of {len(found)} are {word}.", any_page=True)
    if agreeing and len(agreeing) < len(found):
        return unsure(f"Several controls fit {thing}, and only some are {word}.")
    element, is_so = found[0]
    return decided(bool(agreeing), f"{_label(element)} is {'' if is_so else 'not '}{state}.", element)


def _states(view: View, inside: list[Element], thing: Thing, state: str) -> list[tuple[Element, bool | None]]:
    """Each element that the thing may be, and whether it is in the state."""
    if state == "done":
        rows = Rows(view, inside).holding(thing.texts)
        return [
            (next(each for each in row if has_words(each.name, thing.name)), is_done(row)) for row in rows
        ]
    if state == "active":
        # Said of a tab or a filter. A record that is active has not had its box ticked.
        inside, state = (
            [each for each in inside if not (record_of(each) and each.role == "checkbox")],
            "selected",
        )
    controls = of_kind(inside, thing.kind)
    if state == "checked" or (state == "enabled" and not thing.kind):
        controls = [each for each in controls if each.role in TOGGLE_ROLES or state == "enabled"]
    if state == "selected" and not thing.kind:
        # "Bob is active" is not about the link to bob, nor "no users are selected" about the one to users.
        is_counted = thing.amount or thing.every
        controls = [each for each in controls if each.role != "link" or not (is_counted or record_of(each))]
    found = [each for each in best_named(controls, thing) if not _is_of_another_row(view, each, thing)]
    if state != "selected":
        found = [each for control in found for each in _meant_by(control, state, inside)]
    toggles = [control for control in found if control.role in TOGGLE_ROLES]
    if found and (toggles or state != "selected" or not thing.name or not _choosers(inside, thing)):
        return [(each, _is_in(each, state, thing, inside)) for each in toggles or found]
    if state == "selected" and (choosers := _choosers(inside, thing)):
        chosen = (any(same(line, thing.name) for line in (each.value or "").split("\n")) for each in choosers)
        return list(zip(choosers, chosen, strict=True))
    if state in ("checked", "selected") and thing.name:
        boxes = [
            [
                cell
                for cell in row
                if cell.role in TOGGLE_ROLES and (state == "checked" or cell.role != "switch")
            ]
            for row in Rows(view, inside).holding(thing.texts)
        ]
        return [(row[0], "checked" in row[0].states) for row in boxes if len(row) == 1]
    return []


def _is_of_another_row(view: View, control: Element, thing: Thing) -> bool:
    """The box "Select Blue Mug XL" has the name of its row, which is not Blue Mug."""
    holder = control.group("row") if record_of(control) and thing.name else None
    if holder is None or control.role not in TOGGLE_ROLES or same(control.name, thing.name):
        return False
    row = view.screen.members(holder)
    is_of_name = any(has_words(each.name, thing.name) for each in row if each.role not in TOGGLE_ROLES)
    return is_of_name and not Rows(view, row).is_called(row, thing.name)


def _meant_by(control: Element, state: str, inside: list[Element]) -> list[Element]:
    """The box that selects a table's row bears the record's name, but is not what turns the record on."""
    row = [each for each in inside if record_of(each) == record_of(control)] if record_of(control) else []
    is_selector = control.role == "checkbox" and row[:1] == [control] and is_table([row])
    if not is_selector or state not in ("enabled", "checked"):
        return [control]
    return [control] * (state == "checked") + [each for each in row if each.role == "switch"]


def _choosers(inside: list[Element], thing: Thing) -> list[Element]:
    return [each for each in inside if any(same(option, thing.name) for option in each.options)]


def _is_in(control: Element, state: str, thing: Thing, inside: list[Element]) -> bool | None:
    states = control.states
    if state == "enabled":
        return _is_enabled(control, thing)
    if "mixed" in states and state in ("checked", "selected"):
        return None
    if state == "selected":
        if states & {"selected", "checked"}:
            return True
        # Many apps mark the current item by style alone.
        marks = any(each.role == control.role and "selected" in each.states for each in inside)
        return False if control.role in TOGGLE_ROLES or (marks and (thing.kind or thing.quoted)) else None
    if state == "expanded":
        return "expanded" in states if states & {"expanded", "collapsed"} else None
    plain: dict[str, State] = {
        each: each for each in ("checked", "focused", "required", "readonly", "invalid")
    }
    if plain[state] in states:
        return True
    return None if state in ("required", "invalid") else False


def _is_enabled(control: Element, thing: Thing) -> bool | None:
    """Of a setting this means "on"; of a control, "can be used". Where the two differ, it depends."""
    usable = "disabled" not in control.states
    if control.role not in TOGGLE_ROLES:
        is_label = thing.kind or (control.role != "link" and same(control.name, thing.name) and thing.quoted)
        return usable if is_label or not usable else None
    on = "checked" in control.states
    return (
        on if on == usable or (not thing.kind and usable) or (usable and control.role == "switch") else None
    )
