"""Changing a record or a setting."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import CHOOSE, COMMIT, ENTER, EXPLORE, FILL, OPERATE
from surefoot.core.screen import TOGGLE_ROLES, Element, fact
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.changing import edit_values, set_fields, set_preference
from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.clauses import NAME_FIELD
from surefoot.deciders.rules.commands import command_among
from surefoot.deciders.rules.confirming import confirm
from surefoot.deciders.rules.editing import EDITING, deeper_into_record, open_editor, sends_form
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.errands.apply import apply_verb, in_the_apps_word
from surefoot.deciders.rules.finding import Reached, best_name, own_controls, reach_record
from surefoot.deciders.rules.formwork import (
    forms_of,
    no_field_for,
    place_values,
)
from surefoot.deciders.rules.matching.records import find_records, is_kind
from surefoot.deciders.rules.matching.saving import goes_on_here, needs_saving, setting_slot
from surefoot.deciders.rules.matching.shapes import is_file_name
from surefoot.deciders.rules.paging import further
from surefoot.deciders.rules.picking import pick_from_menu
from surefoot.deciders.rules.routes import hunch, named_route
from surefoot.deciders.rules.ways import is_harmless, route_terms
from surefoot.language.lexicon import is_one_of, without
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted, quotations, quote
from surefoot.screens.forms import (
    SAVING,
    dialog_field,
    label_terms,
    sending_button,
    takes_value,
)
from surefoot.screens.labels import Fit, does_more, lead_of, listed_terms
from surefoot.screens.rows import picks_row
from surefoot.steps.filling import Slot


def edit(errand: Errand) -> Decision:
    clause = errand.clause
    if errand.did(CHOOSE) and (decision := pick_from_menu(errand)):
        return decision
    if errand.did(COMMIT, OPERATE):
        return confirm(errand, SAVING | terms(clause.verb_words)) or errand.conclude()
    if is_one_of(without(clause.record, "labels", "article"), "labels", "the_app"):
        errand = errand.recast(_as_setting(errand))
    return _edit_record(errand) if errand.clause.record else _edit_setting(errand)


def _as_setting(errand: Errand) -> Clause:
    """The site's name is a field among its settings."""
    clause = errand.clause
    labels = (each.name for fields in forms_of(errand) for each in fields if each.takes_text and each.value)
    own = listed_terms("the_app") | terms(errand.screen.title) | {"#name", "#title"}
    names = (
        each for each in labels if errand.topic & route_terms("hubs") and terms(each) & {"#name", "#title"}
    )
    label = next((quote(each) for each in names if terms(lead_of(each)) <= own), f"{clause.record} name")
    given = (each._replace(field=label) if each.field == NAME_FIELD else each for each in clause.assignments)
    return replace(clause, record="", assignments=tuple(given))


def _edit_setting(errand: Errand) -> Decision:
    clause, situation = errand.clause, errand.situation
    slot = setting_slot(situation, Fit.PARTIAL)
    if slot and clause.turn_on is not None:
        return set_fields(errand, [slot], saving=needs_saving(slot.field, situation))
    if clause.assignments and (decision := edit_values(errand) or pick_from_menu(errand)):
        return decision
    if slot and (goes_on_here(situation) or dialog_field(clause.assignments[0].field, errand.screen)):
        return set_fields(errand, [slot], saving=True)
    if decision := set_preference(errand):
        return decision
    if clause.target != clause.text and (as_record := _as_record(errand)):
        return _edit_record(errand.recast(as_record))
    if any(
        terms(each.value) <= listed_terms("tongue") and terms(each.field) <= {"#interface", "#page"}
        for each in clause.assignments
        if terms(each.value)
    ):
        return _edit_setting(
            errand.recast(replace(clause, assignments=(clause.assignments[0]._replace(field="language"),)))
        )
    words = " ".join((clause.target, *(each.field for each in clause.assignments)))
    # "Switch the language to English" and "turn off the sound" may be plain buttons.
    if not errand.did(FILL) and clause.target != clause.text:
        wanted = terms(clause.text) if clause.turn_on is not None else terms(clause.assignments[0].value)
        mode = terms(clause.target) - route_terms("much.looks")
        modes = (each for each in errand.pressable if each.role != "link" and label_terms(each) == mode)
        is_mode = clause.turn_on and mode and mode != terms(clause.target)
        if button := command_among(errand, wanted, errand.pressable) or (
            next(modes, None) if is_mode else None
        ):
            return errand.press(button, OPERATE, thresholds.LIKELY)
        if clause.turn_on is False and "#close" in terms(clause.verb_words):
            return apply_verb(errand.recast(replace(clause, intent="do", record=clause.target)))
    is_the_apps = clause.target == clause.text or not terms(words).isdisjoint(listed_terms("the_app"))
    return (
        (hunch(errand, f"{words} settings") if is_the_apps else None)
        or named_route(errand, terms(words))
        or open_editor(errand, errand.pressable)
        or (None if errand.screen.url else further(errand))  # a page of rows holds no settings
        or hunch(errand, f"{words} settings")
        or stuck(f"found no setting for {words.strip()}")
    )


def _as_record(errand: Errand) -> Clause | None:
    """ "Disable the user bob" and "set issue 3 to resolved" name a record where a field would stand."""
    clause = errand.clause
    phrase = clause.target or clause.assignments[0].field
    listed = any(each.row for each in find_records(phrase, errand.screen, errand.inputs))
    if not best_name(errand, phrase).kind and not listed:
        return None
    if clause.turn_on is not None:
        kind = best_name(errand, phrase).kind
        if kind and not (is_kind(kind, errand.screen) or terms(kind) <= listed_terms("whole")):
            return None  # "reminders for Ann" is something of hers
        return replace(clause, record=phrase, assignments=(Assignment("", clause.verb_words),))
    name = terms(best_name(errand, phrase).name)
    if not quotations(phrase) and not listed and all(term.startswith("#") for term in name):
        return None  # "the group name" is a field
    value = clause.assignments[0].value
    return replace(
        clause, record=phrase, assignments=(Assignment(NAME_FIELD if is_quoted(value) else "", value),)
    )


def _edit_record(errand: Errand) -> Decision:
    clause = errand.clause
    if errand.did(FILL) and (decision := _in_row_just_changed(errand)):
        return decision
    if errand.did(FILL) and not errand.did(ENTER) and (decision := _if_setting(errand)):
        return decision
    hint = " ".join(each.field.strip(NAME_FIELD) or each.value for each in clause.assignments)
    reached = Reached() if errand.did(FILL) else reach_record(errand, clause.record, hint=hint)
    if isinstance(reached, Decision):
        return _if_setting(errand) or reached
    if reached.anchor is not None:
        return _from_list(errand, reached.anchor, reached)
    return (
        edit_values(errand)
        or pick_from_menu(errand)
        or _by_its_command(errand)
        or _as_verb(errand, own_controls(errand))
        or deeper_into_record(errand, terms(hint))
        or no_field_for(clause.assignments[-1:], errand)
    )


def _if_setting(errand: Errand) -> Decision | None:
    """What looked like a record may be a setting, unless the user has quoted its name."""
    return None if quotations(errand.clause.text) else set_preference(errand)


def _by_its_command(errand: Errand) -> Decision | None:
    """ "Move it to X" and "rename it" may have a link of their own, which leads to a form."""
    verb = terms(errand.clause.verb_words) & {"#move", "#rename", "#assign"}
    if verb == {"#assign"} and any(
        is_one_of(each.value, "labels", "oneself") for each in errand.clause.assignments
    ):
        return apply_verb(errand, frozenset({"#claim"}))
    links = [
        each for each in own_controls(errand) if each.role != "button" or each.name.endswith(("…", "..."))
    ]
    own = [each for each in links if not errand.has_tried(each)]
    way = command_among(errand, verb, own) if verb else None
    return errand.press(way, ENTER, thresholds.LIKELY) if way else None


def _in_row_just_changed(errand: Errand) -> Decision | None:
    """A box in a row takes effect at once, and a filtered list may then drop the row."""
    last = errand.last()
    box = last.action.target if last and last.action.verb is Verb.TOGGLE and last.effect.verified else None
    if box is None or not box.group("row") or len(errand.did(FILL)) > 1 or errand.did(ENTER):
        return None
    now = errand.screen.by_ref.get(box.ref)
    if (
        now
        and now.group("form")
        and (button := sending_button(now, errand.screen))
        and label_terms(button) & SAVING
    ):
        return errand.press(button, COMMIT)
    return errand.conclude(now or fact(f'"{box.name or "The box"}" was switched for {errand.clause.record}'))


def _from_list(errand: Errand, anchor: Element, reached: Reached) -> Decision:
    clause, screen = errand.clause, errand.screen
    members = screen.members(reached.row) if reached.row else []
    fields = [each for each in members if takes_value(each) and "disabled" not in each.states]
    fields = [each for each in fields if not picks_row(each, screen)]
    slots, homeless = place_values(errand, clause.assignments, fields)
    if not homeless and slots:
        return set_fields(errand, slots, saving=True)
    if done := _done_box(errand, fields, anchor):
        return set_fields(errand, [done], saving=False)
    offered = set(errand.pressable)
    pressable = [each for each in members if each in offered and not errand.has_tried(each)]
    if decision := _as_verb(errand, pressable):
        return decision
    beside_a_field = any(each.takes_text for each in members)  # where Update sends it
    editors = [
        each
        for each in ([] if beside_a_field else pressable)
        if label_terms(each) & EDITING and each != anchor and not does_more(EDITING, each.name)
    ]
    ways = editors + [
        each
        for each in sorted(pressable, key=lambda each: each != anchor)
        if each.role == "link" and is_harmless(each, screen)
    ]
    ways += [
        each
        for each in pressable
        if "collapsed" in each.states or label_terms(each) & {"#more", "#menu", "#open", "#details"}
    ]
    if anchor.role == "link" and anchor in pressable and not editors:
        ways.insert(0, anchor)
    if ways:
        return errand.press(ways[0], ENTER)
    tried = [
        move.action.verb
        for move in errand.did(ENTER, EXPLORE)
        if move.action.target and move.action.target.name == anchor.name
    ]
    verbs: tuple[Verb, ...] = (
        (Verb.CLICK, Verb.DOUBLE_CLICK) if anchor.is_control or anchor.description else (Verb.DOUBLE_CLICK,)
    )
    if is_file_name(anchor.name) and all(each.field == NAME_FIELD for each in clause.assignments):
        verbs = (Verb.RIGHT_CLICK,)
    verb = next((each for each in verbs if each not in tried), None)
    changes_data = anchor.role in TOGGLE_ROLES or (sends_form(anchor, errand) and not anchor.group("row"))
    if verb is None or (changes_data and verb is Verb.CLICK):
        return stuck(f"found no way to change {clause.record}")
    return act(Action(verb, anchor), ENTER, thresholds.HUNCH)


def _done_box(errand: Errand, fields: list[Element], anchor: Element) -> Slot | None:
    """A row's one switch means "enabled". Its one box means "done" in a checklist, but not in a table."""
    values = [terms(each.value) for each in errand.clause.assignments if terms(each.field) <= {"#status"}]
    switches = [each for each in fields if each.role == "switch"]
    if len(switches) == 1 and values in ([{"#enable"}], [{"#disable"}]):
        return Slot(switches[0], turn_on=values == [{"#enable"}])
    boxes = [each for each in fields if each.role in TOGGLE_ROLES]
    row = anchor.group("row")
    is_table = anchor.description or (
        row and sum(each.role == "text" for each in errand.screen.members(row)) > 2
    )
    if len(boxes) != 1 or len(values) != 1 or is_table or "#select" in label_terms(boxes[0]):
        return None
    if errand.clause.turn_on is not None:
        return None
    if values[0] == {"#complete"}:
        return Slot(boxes[0])
    undone = values[0] - {"#complete", "#again"} and values[0] - {"#complete", "#again"} <= listed_terms(
        "undone"
    )
    return Slot(boxes[0], turn_on=False) if undone else None


def _as_verb(errand: Errand, controls: list[Element]) -> Decision | None:
    """ "Mark it as resolved", where the app has a Resolve button."""
    assignments = errand.clause.assignments
    if len(assignments) != 1 or is_quoted(assignments[0].value) or errand.did(FILL):
        return None
    buttons = [
        each
        for each in controls
        if each.role != "link"
        or each.group("row")
        or not each.href.strip("#")
        or label_terms(each) <= listed_terms("acts")
    ]
    button = command_among(errand, in_the_apps_word(terms(assignments[0].value), errand), buttons)
    return errand.press(button, OPERATE, thresholds.LIKELY) if button else None
