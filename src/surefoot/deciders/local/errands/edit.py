"""Changing a record or a setting."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Action, Verb
from surefoot.core.clause import Assignment, Clause
from surefoot.core.decision import Decision
from surefoot.core.purposes import CHOOSE, COMMIT, ENTER, EXPLORE, FILL, OPERATE
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.local import thresholds
from surefoot.deciders.local.amending import in_its_list, loses_text, rewording
from surefoot.deciders.local.commands import command_among, unread_menus
from surefoot.deciders.local.confirming import confirm
from surefoot.deciders.local.errand import Errand, act, stuck
from surefoot.deciders.local.errands.apply import apply_verb, in_the_apps_word
from surefoot.deciders.local.finding import Reached, best_name, own_controls, reach_record
from surefoot.deciders.local.formwork import (
    first_value,
    forms_of,
    next_value,
    no_field_for,
    place_inputs,
    place_values,
    send,
    with_repeats,
)
from surefoot.deciders.local.picking import pick_from_menu
from surefoot.deciders.local.routes import (
    further,
    has_detours_left,
    hunch,
    is_harmless,
    named_route,
    route_terms,
)
from surefoot.language.clauses import NAME_FIELD
from surefoot.language.lexicon import is_one_of, without
from surefoot.language.matching.forms import (
    SAVING,
    companions,
    declines,
    dialog_field,
    holder_of,
    label_terms,
    sending_button,
    takes_value,
)
from surefoot.language.matching.labels import Fit, does_more, lead_of, listed_terms, names_state
from surefoot.language.matching.outcomes import witness_of
from surefoot.language.matching.places import fact
from surefoot.language.matching.preferences import preference_in
from surefoot.language.matching.reaching import way_to
from surefoot.language.matching.records import find_records, is_kind
from surefoot.language.matching.saving import goes_on_here, needs_saving, setting_slot
from surefoot.language.matching.shapes import is_file_name
from surefoot.language.matching.slots import Slot
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted, quotations, quote

_EDITING = frozenset({"#edit", "#rename"})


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
        return _set(errand, [slot], saving=needs_saving(slot.field, situation))
    if clause.assignments and (decision := edit_values(errand) or pick_from_menu(errand)):
        return decision
    if slot and dialog_field(clause.assignments[0].field, errand.screen):
        return _set(errand, [slot], saving=True)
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
        or _editor(errand, errand.pressable)
        or (None if errand.screen.url else further(errand))  # a page of rows holds no settings
        or hunch(errand, f"{words} settings")
        or stuck(f"found no setting for {words.strip()}")
    )


def set_preference(errand: Errand) -> Decision | None:
    """Set the one field on this screen that the whole sentence describes."""
    if errand.did(COMMIT):
        return confirm(errand, SAVING) or errand.conclude()
    fields = [each for fields in forms_of(errand) for each in fields]
    slot = preference_in(errand.clause.text, fields, errand.screen, errand.inputs)
    can_reach = slot is not None and (slot.field.in_sight or way_to(slot.field, errand.situation))
    return _set(errand, [slot], saving=True) if slot and can_reach else None


def _as_record(errand: Errand) -> Clause | None:
    """ "Disable the user bob" and "set issue 3 to resolved" name a record where a field would stand."""
    clause = errand.clause
    phrase = clause.target or clause.assignments[0].field
    listed = any(each.row for each in find_records(phrase, errand.screen, errand.inputs))
    if not best_name(errand, phrase).kind and not listed:
        return None
    if clause.turn_on is not None:
        kind = best_name(errand, phrase).kind
        if kind and not is_kind(kind, errand.screen):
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
    if errand.did(FILL) and not errand.did(ENTER) and (decision := set_preference(errand)):
        return decision
    hint = " ".join(each.field.strip(NAME_FIELD) or each.value for each in clause.assignments)
    reached = Reached() if errand.did(FILL) else reach_record(errand, clause.record, hint=hint)
    if isinstance(reached, Decision):
        return set_preference(errand) or reached  # what looked like a record may be a setting
    if reached.anchor is not None:
        return _from_list(errand, reached.anchor, reached)
    return (
        edit_values(errand)
        or pick_from_menu(errand)
        or _by_its_command(errand)
        or _as_verb(errand, own_controls(errand))
        or _deeper(errand, terms(hint))
        or no_field_for(clause.assignments[-1:], errand)
    )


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
    slots, homeless = place_values(errand, clause.assignments, fields)
    if not homeless and slots:
        return _set(errand, slots, saving=True)
    if done := _done_box(errand, fields, anchor):
        return _set(errand, [done], saving=False)
    offered = set(errand.pressable)
    pressable = [each for each in members if each in offered and not errand.has_tried(each)]
    if decision := _as_verb(errand, pressable):
        return decision
    beside_a_field = any(each.takes_text for each in members)  # where Update sends it
    editors = [
        each
        for each in ([] if beside_a_field else pressable)
        if label_terms(each) & _EDITING and each != anchor and not does_more(_EDITING, each.name)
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
    if verb is None or (anchor.role in TOGGLE_ROLES and verb is Verb.CLICK):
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


def edit_values(errand: Errand) -> Decision | None:
    """Set the clause's values in the form on this screen that has a field for each."""
    clause = errand.clause
    if errand.did(COMMIT):
        return confirm(errand, SAVING) or errand.conclude()
    opened = {each.ref for move in errand.did(ENTER)[-1:] for each in move.change.shown}
    forms = forms_of(errand)
    rows = {each.group("row") for move in errand.did(FILL) if (each := move.action.target) and not opened}
    if len(rows) == 1 and clause.record:  # the fields of its own row, among others alike
        forms = [[each for each in fields if each.group("row") in rows] for fields in forms] + forms
    forms = [fields for fields in forms if not (clause.record and _makes_another(fields, errand))]
    for fields in sorted(forms, key=lambda form: not any(each.ref in opened for each in form)):
        # An editor that opens in a row stands among the screen's other fields.
        fields = [each for each in fields if each.ref in opened] or fields
        slots, homeless = place_values(errand, clause.assignments, fields)
        is_misplaced = homeless or any(loses_text(slot, errand) for slot in slots)
        if is_misplaced and (reworded := rewording(errand, fields)):
            return _set(errand, [reworded], saving=True)
        if slots and not is_misplaced:
            slots = [in_its_list(slot, errand) for slot in slots]
            slots = [slot._replace(turn_on=False) for slot in slots] if clause.intent == "detach" else slots
            passwords = [each for each in fields if "password" in each.states]
            if any("password" in slot.field.states for slot in slots):
                slots = place_inputs(
                    errand, slots, [each for each in passwords if "#old" in label_terms(each)], new=False
                )
            saving = bool(clause.record or errand.did(EXPLORE)) or needs_saving(
                slots[0].field, errand.situation
            )
            return _set(errand, with_repeats(slots, fields), saving=saving)
    return None


def _makes_another(fields: list[Element], errand: Errand) -> bool:
    """An empty "Add user" form beside the record's own, which has the same fields."""
    labels = {each.name for each in fields}
    is_blank = not any(first_value(each, errand) for each in fields if each.takes_text)
    twins = (
        other
        for other in forms_of(errand)
        if other != fields and len(labels & {each.name for each in other}) > 1
    )
    return is_blank and any(each.value and each.takes_text for other in twins for each in other)


def _set(errand: Errand, slots: list[Slot], *, saving: bool) -> Decision:
    if decision := next_value(errand, slots):
        return decision
    field = slots[-1].field
    # "New status" offers its first option to everyone. That is no record's state.
    is_offer = "#add" in label_terms(field) and bool(field.options) and bool(errand.clause.record)
    if not (errand.did(FILL) or is_offer) or not saving or goes_on_here(errand.situation):
        return errand.conclude(field)
    if message := witness_of(errand.situation):  # the app saved it by itself
        if message.role == "status":
            return errand.conclude(message)
    # With a button beside it that we cannot read, the field's value may not have been kept.
    unread = holder_of(field) and any(
        each.role == "button" and not declines(each) for each in companions(field, errand.screen)
    )
    return send(errand, field, SAVING | terms(errand.clause.verb_words)) or errand.conclude(
        None if unread else field
    )


def _editor(errand: Errand, controls: list[Element]) -> Decision | None:
    """The Edit button of a screen that only shows."""
    editors = [
        each
        for each in controls
        if label_terms(each) & _EDITING and not errand.is_listed(each) and not errand.has_tried(each)
        if not names_state(each.name) and not (each.role == "menuitem" and each.group("nav"))
    ]
    kinds = listed_terms("any_kind") | {"#profile", "#details"} | terms(errand.clause.text)
    kinds |= listed_terms("kind") if errand.clause.record else listed_terms("kind") & errand.topic
    editors = [
        each for each in editors if label_terms(each) - _EDITING <= kinds and not _sends_form(each, errand)
    ]
    return (
        errand.press(editors[0], ENTER, thresholds.LIKELY) if editors and has_detours_left(errand) else None
    )


def _sends_form(button: Element, errand: Errand) -> bool:
    has_fields = button.group("form") and any(each.takes_text for each in companions(button, errand.screen))
    return "default" in button.states or (button.role == "button" and bool(has_fields))


def _deeper(errand: Errand, wanted: frozenset[str]) -> Decision | None:
    """Within the record: its editor, a link named for the field, or its other tabs."""
    screen = errand.screen
    if len(errand.did(ENTER)) > thresholds.MOST_DETOURS:
        return None
    untried = [each for each in own_controls(errand) if not errand.has_tried(each)]
    own = [
        each
        for each in untried
        if each.href.startswith(screen.url.rstrip("/").rpartition("/")[0] + "/") or not each.href
    ]
    for_field = [
        each
        for each in own
        if wanted & label_terms(each)
        and label_terms(each) - wanted <= _EDITING | {"#reset", "#add", "#post", "write"}
    ]
    tabs = [each for each in untried if each.role == "tab" and "selected" not in each.states]
    # A state is as likely to be a command in a menu as a field in another tab.
    is_state = not any(each.field or is_quoted(each.value) for each in errand.clause.assignments)
    menus = unread_menus(errand, untried)
    shut = menus[:1] + tabs + menus[1:] if is_state else tabs + menus
    if ways := [each for each in for_field if each.role == "link" or label_terms(each) & {"#edit", "#add"}]:
        return errand.press(ways[0], ENTER, thresholds.LIKELY)
    return _editor(errand, own) or (errand.press(shut[0], ENTER, thresholds.HUNCH) if shut else None)
