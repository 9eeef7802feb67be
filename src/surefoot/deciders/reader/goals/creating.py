"""Creating a record: find what opens its form, fill that and send it."""

from __future__ import annotations

from surefoot.core.decision import Decision
from surefoot.core.purposes import ARRIVE, ENTER, FILL
from surefoot.core.screen import Element
from surefoot.deciders.reader.attempt import Attempt, stuck
from surefoot.deciders.reader.goals.changing import fill_and_send
from surefoot.deciders.reader.goals.fields import fields_of
from surefoot.deciders.reader.goals.forms import place, with_inputs
from surefoot.deciders.reader.goals.records import (
    is_destructive,
    is_place_of,
    reach_record,
)
from surefoot.deciders.reader.goals.ways import explore, unopened, way_to_place
from surefoot.language.meaning import terms
from surefoot.screens.forms import holder_of, label_terms, sending_button
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import in_menu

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
    later = attempt.situation.later[:1]
    is_bare = not attempt.act.first("n", "v", "i") and any(each.intent in (None, "edit") for each in later)
    if is_bare and opened:
        return Decision(finished=True, operated=True)
    is_only_opening = is_bare and bool(adders)
    for fields in [] if is_only_opening else _forms(attempt):
        is_ours = any(each.ref in opened for each in fields) or bool(attempt.did(FILL))
        if is_ours or _makes(fields, kind, attempt, in_place=in_place and not adders):
            slots, homeless = place(attempt, fields, is_new=True)
            missing = missing or homeless
            if not homeless and (slots := with_inputs(attempt, slots, fields)):
                return fill_and_send(attempt, slots, frozenset({"#add"}) | terms(kind))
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
    if wanted and any(wanted | {"#add"} <= terms(each.description or each.name) for each in fields):
        return True
    if said and (said == wanted or said == wanted | {"#add"}):
        return True
    is_blank = not any(each.takes_text and each.value for each in fields[:1])
    return (
        in_place
        and is_blank
        and (bool(said & {"#add", "#save", "#submit"}) or (button is None and len(fields) == 1))
    )
