"""Creating a record, and changing a record's fields or a setting."""

from __future__ import annotations

from collections.abc import Callable

from surefoot.core.decision import Decision
from surefoot.core.purposes import ARRIVE, ENTER, EXPLORE, FILL, SEARCH, SIGN_IN, TURN
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.reader.attempt import Attempt, stuck
from surefoot.deciders.reader.goals.forms import Placed, fields_of, fill, place, send, with_inputs
from surefoot.deciders.reader.goals.outcome import conclude
from surefoot.deciders.reader.goals.records import (
    Reached,
    is_destructive,
    is_place_of,
    leads_to_page,
    opens_menu,
    own_controls,
    reach_record,
)
from surefoot.deciders.reader.goals.ways import explore, out_of_menu, unopened, way_to_place
from surefoot.language.meaning import terms
from surefoot.screens.forms import holder_of, label_terms, sending_button
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import in_menu
from surefoot.steps.filling import Slot

Placing = Callable[[Attempt, list[Element]], Placed]

_MOST_ENTRIES = 5
_MOST_ADDERS = 2
_SURE = 0.65


def create(attempt: Attempt) -> Decision:
    kind, owner = attempt.words("k"), attempt.act.first("r")
    if owner and not attempt.did(ARRIVE, FILL):  # a comment on a ticket is written on the ticket's page
        reached = reach_record(attempt, owner)
        if isinstance(reached, Decision):
            return reached
        if reached.anchor and reached.anchor.is_control:
            return attempt.press(reached.anchor, ENTER)
    opened = {each.ref for each in attempt.brought_by(attempt.did(ARRIVE))}
    adders, in_place = _adders(attempt, kind), not kind or bool(owner) or is_place_of(kind, attempt)
    missing: list[str] = []
    # With nothing of its own to enter, it opens the form for the steps that follow.
    is_only_opening = bool(attempt.situation.later and adders) and not attempt.act.first("n", "v", "i")
    is_only_opening = is_only_opening and attempt.situation.later[0].intent in (None, "edit")
    for fields in [] if is_only_opening else _forms(attempt):
        is_ours = any(each.ref in opened for each in fields) or bool(attempt.did(FILL))
        if is_ours or _makes(fields, kind, attempt, in_place=in_place and not adders):
            slots, homeless = place(attempt, fields, is_new=True)
            missing = missing or homeless
            if not homeless and (slots := with_inputs(attempt, slots, fields)):
                return _fill_and_send(attempt, slots, frozenset({"#add"}) | terms(kind))
    if opened and (missing or not adders):
        return (missing and unopened(attempt)) or stuck(
            f'no field here fits "{missing[0]}"' if missing else "there is nothing to fill the form with"
        )
    if adders and len(attempt.did(ARRIVE)) < _MOST_ADDERS:
        return attempt.press(adders[0], ARRIVE, completes=is_only_opening)
    if attempt.did(ARRIVE):
        return stuck(f"found no form for a new {kind or 'record'}")
    hints = [kind, attempt.words("p")]
    return explore(attempt, hints) or stuck(f"found no way to add {kind or 'it'}")


def _forms(attempt: Attempt) -> list[list[Element]]:
    forms: dict[object, list[Element]] = {}
    for each in fields_of(attempt):
        if not attempt.is_listed(each):
            forms.setdefault(holder_of(each), []).append(each)
    # A box in the sidebar is on every page, and belongs to no record.
    return sorted(
        forms.values(), key=lambda fields: (not fields[0].in_sight, fields[0].group("nav") is not None)
    )


def _adders(attempt: Attempt, kind: str) -> list[Element]:
    """What opens the form. A bare "Add" is for whatever the page or its row is about."""
    screen, wanted = attempt.screen, terms(kind)
    pool = [
        each for each in attempt.pressable if "default" not in each.states and not attempt.has_tried(each)
    ]
    bare = [each for each in pool if label_terms(each) == {"#add"} or each.name == "+"]
    in_its_row = [
        each
        for each in bare
        if wanted and (row := each.group("row")) and wanted <= terms(screen.text_of(row))
    ]
    own = [
        each
        for each in pool
        if each not in bare and not attempt.is_listed(each) and not is_destructive(each, attempt)
    ]
    spelled = [each for each in own if wanted and label_terms(each) == wanted | {"#add"}]
    adding = [each for each in own if "#add" in label_terms(each) and each not in bare]
    others = [each for each in own if label_terms(each).isdisjoint(listed_terms("kind") | wanted | {"#add"})]
    ranked = attempt.best("way", kind, adding, _SURE) or attempt.best(
        "command", f"create {kind}", others, _SURE
    )
    if not ranked and wanted <= listed_terms("any_kind"):
        of_this_page = [each for each in adding if not in_menu(each)]
        ranked = of_this_page if len(of_this_page) == 1 else []
    is_here = (
        not kind
        or is_place_of(kind, attempt)
        or (not way_to_place(attempt, kind) and not wanted & listed_terms("kind"))
    )
    return (
        spelled
        or in_its_row
        or ([each for each in bare if not attempt.is_listed(each)] if is_here else [])
        or ranked
    )


def _makes(fields: list[Element], kind: str, attempt: Attempt, *, in_place: bool) -> bool:
    """Whether a form that was here already is the one for adding such a record."""
    button = sending_button(fields[0], attempt.screen, frozenset({"#add"}) | terms(kind))
    wanted, said = terms(kind), label_terms(button) if button else frozenset()
    if wanted and any(
        wanted <= terms(each.name) and each.takes_text and "multiline" in each.states for each in fields
    ):
        return True
    if said and (said == wanted or said == wanted | {"#add"}):
        return True
    is_blank = not any(each.takes_text and each.value for each in fields[:1])
    return (
        in_place
        and is_blank
        and (bool(said & {"#add", "#save", "#submit"}) or (button is None and len(fields) == 1))
    )


def _fill_and_send(attempt: Attempt, slots: list[Slot], wanted: frozenset[str] = frozenset()) -> Decision:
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
    if is_a_step:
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
        return _fill_and_send(attempt, slots)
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
    return [each for each, subject in subjects if subject and subject <= terms(words)]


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
