"""Whether a dialog, a form or a message of some sort is on the screen."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice, takewhile

from surefoot.checks.criteria.parts import Presence
from surefoot.checks.exact.controls import ROLES, best_named, of_kind
from surefoot.checks.layout.places import lines_of_kind, names, region
from surefoot.checks.scene import Finding, decided, left_open
from surefoot.checks.view import View
from surefoot.core.screen import MESSAGE_ROLES, Element, GroupKind
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import contains

_LONGEST_ERROR = 300


def check_popup(view: View, reading: Presence) -> Finding | None:
    thing = reading.thing
    kind: GroupKind = "dialog" if thing.kind == "dialog" else "menu"
    popups: dict[str, list[Element]] = {}
    for element in view.visible:
        if group := element.group(kind):
            popups.setdefault(group.ref, []).append(element)
    for members in popups.values():
        text = " | ".join(f"{each.name} | {each.groups[-1].name}" for each in members)
        asks = {"#confirm"} if any(tone.is_pending(each.name) for each in members) else set()
        wanted = terms(thing.name)
        fits = names(thing, text) or (not thing.quoted and wanted <= terms(text) | asks)
        if (not thing.name or fits) and (witness := view.first_seen(members)):
            return decided(not reading.negated, f'A {kind} with "{witness.name}" is open.', witness)
    # A menu, and a dialog that is not marked up as one, may be there all the same.
    if popups or kind == "menu" or any("covered" in each.states for each in view.screen.elements):
        return None
    if thing.name and any(names(thing, line.name) for line in view.lines if line.role == "heading"):
        return None
    return view.by_absence(reading.negated, "No dialog is open.")


def check_form(view: View, reading: Presence) -> Finding | None:
    thing = reading.thing
    fields = [each for each in view.visible if each.role in ROLES["field"] and each.role != "searchbox"]
    if not fields:
        if any(each.is_control and each.group("form") and each.role != "button" for each in view.visible):
            return None
        return view.by_absence(reading.negated, "No form is shown.")
    wanted = terms(thing.name)
    said = {term for field in fields for term in terms(f"{field.name} {field.description}")}
    said.update(term for field in fields for group in field.groups for term in terms(group.name))
    for element in view.visible:
        own = terms(element.name)
        # "Sign in by code" may only lead to that form; a plain "Sign in" sends this one.
        sends = element.role == "button" and ("default" in element.states or len(own) == 1)
        if sends and element.group("form") != fields[0].group("form") and "default" not in element.states:
            continue
        if sends or element.role == "heading" or (element.role == "tab" and "selected" in element.states):
            said |= own
    if wanted == {"#sign_in"} and not _asks_for_credentials(fields):
        return view.by_absence(True, "No sign-in form is shown.") if reading.negated else None
    if wanted <= said and (
        witness := view.first_seen(sorted(fields, key=lambda each: wanted.isdisjoint(terms(each.name))))
    ):
        return decided(not reading.negated, f'The form with the field "{witness.name}" is shown.', witness)
    return None


def _asks_for_credentials(fields: list[Element]) -> bool:
    credentials = {"#username", "#password", "#code", "#email", "#phone", "#account"}
    return any("password" in field.states or credentials & terms(field.name) for field in fields)


def check_message(view: View, reading: Presence) -> Finding | None:
    """ "An error is shown", "no error is shown", "a success message appears"."""
    thing = reading.thing
    inside = region(view, reading.place)
    if inside is None or thing.amount:
        return None
    lines = [
        line
        for line in lines_of_kind(inside, thing.kind)
        if len(line.name) <= _LONGEST_ERROR or line.role == "alert"
    ]
    if thing.kind == "message":
        lines = [line for line in lines if line.role in MESSAGE_ROLES]
    if thing.name:
        if lines or thing.kind != "error" or not reading.negated:
            return None
        return view.by_absence(True, "No error is shown.")
    sure = [line for line in lines if _is_surely(view, line, thing.kind)]
    fresh = sure if reading.negated else [line for line in sure if not view.is_left_over(line)]
    if witness := view.first_seen(fresh):
        finding = decided(not reading.negated, f'The screen says "{witness.name}".', witness)
        # Only its tone says that plain text is an error, so a model may overrule a FAIL.
        return finding if finding.holds or witness.role in MESSAGE_ROLES else replace(finding, exact=False)
    if doubtful := view.first_seen(lines):
        why = "is from before" if doubtful in sure else "may or may not be that"
        return left_open(f'The line "{doubtful.name}" {why}.')
    if thing.kind == "error":
        return _without_error_line(view, inside, reading)
    return None if thing.kind == "success" and not reading.negated else _without_message(view, reading)


def check_field_error(view: View, reading: Presence) -> Finding | None:
    """ "The Email field shows an error": it is marked as invalid, or a complaint comes right after it."""
    fields = best_named(of_kind(view.visible, "field"), reading.place)
    if len(fields) != 1:
        return None
    field = fields[0]
    after = takewhile(lambda each: not each.is_control, view.visible[view.visible.index(field) + 1 :])
    alerts = (line for line in islice(after, 2) if line.role == "alert")
    complaints = [line for line in alerts if tone.is_refusal(line.name) or tone.is_trouble(line.name)]
    witness = view.first_seen([*complaints, field] if "invalid" in field.states else complaints)
    if witness is None or view.is_left_over(witness):
        return None
    return decided(not reading.negated, f'The field "{field.name}" has an error.', witness)


def _is_surely(view: View, line: Element, kind: str) -> bool:
    baseline = view.scene.baseline
    is_new = baseline is not None and not any(contains(each.name, line.name) for each in baseline.elements)
    if kind == "success":
        return line.role != "text" or is_new or len(line.name) <= 60
    if kind != "error":
        return True
    if line.role == "alert":
        answers = (
            is_new
            and not tone.is_pending(line.name)
            and baseline is not None
            and baseline.url == view.screen.url
        )
        return tone.is_refusal(line.name) or tone.is_trouble(line.name) or answers
    return is_new or line.role == "status" or line.group("form") is not None or len(view.lines) <= 12


def _without_error_line(view: View, inside: list[Element], reading: Presence) -> Finding:
    if view.is_error_page:
        return decided(not reading.negated, f"The page came with HTTP status {view.screen.status}.")
    if field := view.first_seen(each for each in inside if "invalid" in each.states):
        return decided(not reading.negated, f'The field "{field.name}" is marked as invalid.', field)
    appeared = view.scene.moves[-1].change.appeared if view.scene.moves else ()
    # A complaint may be in words that are not known here.
    if not reading.negated and any(
        not each.is_control and not tone.is_success(each.name) for each in appeared[:3] if len(appeared) <= 3
    ):
        return left_open("A new line appeared, but it does not read as an error.")
    finding = view.by_absence(reading.negated, "No error is shown.")
    return finding if reading.negated else replace(finding, exact=False, incomplete=False)


def _without_message(view: View, reading: Presence) -> Finding | None:
    if reading.thing.kind == "success" and not any(line.role in MESSAGE_ROLES for line in view.lines):
        return view.by_absence(True, "No message of success is shown.")
    return None
