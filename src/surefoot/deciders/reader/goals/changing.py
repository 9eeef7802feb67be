"""Changing a record's fields, or a setting."""

from __future__ import annotations

from collections.abc import Callable

from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER, EXPLORE, FILL, SEARCH, SIGN_IN, TURN
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.reader.attempt import Attempt, stuck
from surefoot.deciders.reader.goals.fields import fields_of
from surefoot.deciders.reader.goals.forms import Placed, fill, place, send
from surefoot.deciders.reader.goals.outcome import conclude
from surefoot.deciders.reader.goals.records import (
    Reached,
    is_destructive,
    leads_to_page,
    opens_menu,
    own_controls,
    reach_record,
    sole_editor,
)
from surefoot.deciders.reader.goals.ways import explore, out_of_menu
from surefoot.language.meaning import terms
from surefoot.screens.forms import companions, label_terms
from surefoot.screens.labels import listed_terms
from surefoot.screens.names import name_key
from surefoot.steps.filling import Slot

Placing = Callable[[Attempt, list[Element]], Placed]

_MOST_ENTRIES = 5


def fill_and_send(attempt: Attempt, slots: list[Slot], wanted: frozenset[str] = frozenset()) -> Decision:
    if decision := fill(attempt, slots):
        return decision
    field, later = slots[-1].field, attempt.situation.later[:1]
    # Among steps that go on with the same form, saving is left to them.
    is_a_step = (
        attempt.act.type != "create"
        and not attempt.act.first("r")
        and any(
            (each.step and each.step.do != "expect") or (each.intent in ("edit", "do") and not each.records)
            for each in later
        )
    )
    # To turn on a quoted switch that is in sight is to operate a control, and no more.
    names_switch = attempt.act.type in ("on", "off") and all(each.quoted for each in attempt.act.all("f"))
    is_direct = len(attempt.moves) == len(attempt.did(FILL)) and not attempt.act.first("r", "closing")
    clicked = {name_key(each.step.target.name) for each in later if each.step and each.step.target}
    buttons = (each for each in companions(field, attempt.screen) if each.role == "button" and each.in_sight)
    is_a_step = is_a_step or any(name_key(each.name) in clicked - {""} for each in buttons)
    if is_a_step or (names_switch and is_direct and attempt.moves):
        return Decision(finished=True, operated=True, reached=1.0, witness=field)
    is_unsent = any(move.purpose == FILL for move in attempt.situation.earlier[-1:])
    if not attempt.did(FILL) and not is_unsent:
        return conclude(attempt, field)
    is_immediate = field.role in TOGGLE_ROLES and (attempt.is_listed(field) or field.group("menu"))
    return (None if is_immediate else send(attempt, field, wanted)) or conclude(attempt)


def change(attempt: Attempt, placing: Placing | None = None) -> Decision:
    """Find the record, and on its row or its page the fields. With no record they are the app's settings."""
    act = attempt.act
    record = act.first("r") or (None if act.first("k") or not _is_only_found(attempt) else attempt.subject)
    placing = placing or (_switches if act.type in ("on", "off") else _values)
    reached = Reached() if attempt.did(FILL) and not record else reach_record(attempt, record)
    if isinstance(reached, Decision):
        return reached
    fields = _own_fields(attempt, reached)
    slots, homeless = placing(attempt, fields)
    if slots and not homeless:
        return fill_and_send(attempt, slots)
    if attempt.did(FILL):
        return stuck(f'no field here fits "{homeless[0]}"')
    words = [attempt.filled(each) for each in act.all("f")]
    way = _editor(attempt, reached, words, is_record=record is not None, has_form=len(fields) > 1)
    if way is None and record is None:
        way = explore(attempt, [*words, attempt.words("k"), attempt.words("p"), "settings"])
    return way or stuck(f'no field here fits "{(homeless or words or ["it"])[0]}"')


def _is_only_found(attempt: Attempt) -> bool:
    """Whether the act before has looked for its record, and has neither opened it nor acted on it."""
    subject, last = attempt.subject, attempt.situation.earlier[-1:]
    return subject is not None and (
        subject.role == "v" or all(move.purpose in (EXPLORE, SEARCH, TURN, SIGN_IN) for move in last)
    )


def _own_fields(attempt: Attempt, reached: Reached) -> list[Element]:
    # The form behind an "Add" button is that of a new record.
    adders = {each.ref for each in attempt.screen.controls if "#add" in label_terms(each)}
    fields = [each for each in fields_of(attempt) if each.in_sight or each.opener not in adders]
    if reached.anchor:
        return [each for each in fields if reached.row and each.group("row") == reached.row]
    entries = attempt.did(ENTER)
    if entries and not any(move.change.navigated for move in entries):
        opened = {each.ref for each in attempt.brought_by([*entries, *attempt.did(EXPLORE, FILL)])}
        return [each for each in fields if each.ref in opened or not each.in_sight]
    return [
        each
        for each in fields
        if not attempt.is_listed(each) or (each.role in TOGGLE_ROLES and not attempt.act.first("r"))
    ]


def _values(attempt: Attempt, fields: list[Element]) -> Placed:
    return place(attempt, fields, is_new=False)


def _switches(attempt: Attempt, fields: list[Element]) -> Placed:
    placed, turn_on = Placed([], []), attempt.act.type == "on"
    toggles = [each for each in fields if each.role in TOGGLE_ROLES]
    for words in [attempt.filled(each) for each in attempt.act.all("f")] or [attempt.words("a")]:
        headed = [
            each._replace(name=each.description) if attempt.is_listed(each) and each.description else each
            for each in toggles
        ]
        found = (
            attempt.best("field", words, headed)
            or _sharing(words, headed)
            or ([] if attempt.act.first("f") else headed)
        )
        if len(found) != 1:
            placed.homeless.append(words)
            continue
        field = toggles[headed.index(found[0])]
        # "Hide the sidebar" is ticked to turn the sidebar off.
        is_inverse = bool((label_terms(field) - terms(words)) & {"#disable", "#hide"})
        placed.slots.append(Slot(field, turn_on=turn_on != is_inverse))
    return placed


def _sharing(words: str, toggles: list[Element]) -> list[Element]:
    """Those whose whole subject is among the words: "Allow comments", for "visitors comment"."""
    subjects = ((each, label_terms(each) - {"#enable", "#accept", "#open"}) for each in toggles)
    return [
        each
        for each, subject in subjects
        if frozenset() < subject < label_terms(each) and subject <= terms(words)
    ]


def _editor(
    attempt: Attempt, reached: Reached, words: list[str], *, is_record: bool, has_form: bool
) -> Decision | None:
    """What brings the fields out: a command of their own name, Edit, the record's link, or its menu."""
    if len(attempt.did(ENTER)) >= _MOST_ENTRIES:
        return None
    own = [
        each
        for each in own_controls(attempt, reached)
        if not attempt.has_tried(each) and "default" not in each.states
    ]
    own = [
        each
        for each in own
        if (not is_destructive(each, attempt) and not each.group("nav"))
        or each.role == "tab"
        or each.group("menu")
    ]
    editing = [
        each
        for each in own
        if not label_terms(each).isdisjoint({"#edit", "#rename"}) and not is_destructive(each, attempt)
    ]
    wanted = terms(" , ".join(words)) | ({"#rename"} if attempt.act.first("n") else set())
    general = terms(attempt.words("k")) | listed_terms("kind") | listed_terms("page") | {"#edit"}
    found = [each for each in editing if label_terms(each) & wanted] or (
        [] if has_form and not reached.anchor else [each for each in editing if label_terms(each) <= general]
    )
    if found and (reached.anchor or not attempt.is_listed(found[0])):
        return attempt.press(found[0], ENTER)
    if reached.anchor and leads_to_page(reached.anchor, attempt):
        return attempt.press(reached.anchor, ENTER)
    if not is_record:
        return None
    if found := sole_editor(editing):
        return attempt.press(found[0], ENTER)
    if menus := [
        each
        for each in own
        if opens_menu(each) and each.in_sight and (reached.anchor or not each.group("nav"))
    ]:
        return attempt.press(menus[0], ENTER)
    if reached.anchor:
        return (
            None
            if reached.anchor.href or attempt.has_tried(reached.anchor)
            else attempt.press(reached.anchor, ENTER)
        )
    tabs = [each for each in own if each.role == "tab" and "selected" not in each.states]
    return attempt.press(tabs[0], ENTER) if tabs else out_of_menu(attempt)
