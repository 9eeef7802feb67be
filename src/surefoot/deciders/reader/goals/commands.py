"""A command on a record. It is pressed only in that record's own row, menu or page."""

from __future__ import annotations

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, ENTER, FILL, OPERATE, PICK
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.reader.attempt import Attempt, do, stuck
from surefoot.deciders.reader.goals.confirming import confirm
from surefoot.deciders.reader.goals.fields import fields_of
from surefoot.deciders.reader.goals.forms import fill, place, send, with_inputs
from surefoot.deciders.reader.goals.outcome import conclude
from surefoot.deciders.reader.goals.records import (
    Reached,
    is_destructive,
    is_page_of_another,
    is_place_of,
    leads_to_page,
    opens_menu,
    own_controls,
    reach_record,
    sole_editor,
)
from surefoot.deciders.reader.goals.ways import explore, out_of_menu, way_to_place
from surefoot.deciders.reader.scoring import LIKELY
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import contains
from surefoot.screens.forms import agrees, companions, declines, label_terms
from surefoot.screens.labels import listed_terms, names_state, undoing
from surefoot.steps.filling import Slot

_SURE = 0.8  # the least fit of a command that deletes or pays
_SWITCHING = 0.7
_CERTAIN = 0.9
_MOST_ENTRIES = 4


def command(attempt: Attempt, words: str = "") -> Decision:
    act, words = attempt.act, words or attempt.words("c", "a")
    if attempt.did(OPERATE):
        return confirm(attempt) or _follow_up(attempt) or conclude(attempt)
    if any(move.action.target and attempt.is_listed(move.action.target) for move in attempt.did(FILL)):
        return conclude(attempt)  # the row's own switch has done it
    if attempt.did(FILL) and (further := _on_page(attempt, words, is_record=True)):
        return further
    record = act.first("r") or (None if act.first("k", "o") else attempt.subject)
    deletes = attempt.means("command", words, ["Delete", "Remove", "Pay"]) >= LIKELY
    if not attempt.did(ENTER, PICK) and (button := _of_the_screen(attempt, words)):
        return attempt.press(button, OPERATE)
    if (
        deletes
        and (where := attempt.words("p"))
        and not attempt.did(ENTER)
        and not is_place_of(where, attempt)
    ):
        return explore(attempt, [where]) or stuck(f'could not find "{where}"')
    if deletes and attempt.certainty < (_CERTAIN if _is_cut_off(attempt) else LIKELY):
        return Decision(why="it is not certain what is to be deleted; name it after the verb", unread=True)
    reached = reach_record(attempt, record, exactly=deletes)
    if isinstance(reached, Decision):
        return reached
    kind = attempt.words("k")
    if record is None and not reached.anchor and deletes and kind and not is_place_of(kind, attempt):
        return stuck(f"this screen is not about one {kind}")
    if record and not reached.anchor and is_page_of_another(attempt, record):
        return stuck(f'this page is about another {kind} than "{attempt.filled(record)}"')
    if found := _meant(attempt, words, own_controls(attempt, reached)):
        return attempt.press(found, OPERATE)
    further = (
        _in_row(attempt, reached, words)
        if reached.anchor
        else _on_page(attempt, words, is_record=record is not None)
    )
    if further is None and record and not (deletes or attempt.did(FILL, PICK)):
        # Daniel is among the staff, but the leave of his that is to be approved is in another list.
        further = None if is_place_of(kind, attempt) else way_to_place(attempt, f"{words} {kind}")
    return further or stuck(f'no control does "{words}"')


def _is_cut_off(attempt: Attempt) -> bool:
    """Words stand between the record and its command, and "it" may mean something that they bring up."""
    record, verbs = attempt.act.first("r"), attempt.act.all("c")
    return record is not None and any(attempt.is_parted(record, each) for each in verbs)


def _of_the_screen(attempt: Attempt, words: str) -> Element | None:
    """A control that has the object in its own label: "Accept all cookies", "Empty the cart"."""
    said = terms(f"{words} , {attempt.words('r')} , {attempt.words('k')}")
    free = (
        each
        for each in attempt.pressable
        if not attempt.is_listed(each) or contains(each.name, attempt.words("r"))
    )
    found = [
        each
        for each in free
        if len(said) > 1
        and (
            label_terms(each) == said
            or (
                terms(words) < label_terms(each) <= said
                and each.group("dialog")
                and not is_destructive(each, attempt)
            )
        )
    ]
    return (
        found[0]
        if len(found) == 1
        and (
            not attempt.act.first("r")
            or contains(found[0].name, attempt.words("r"))
            or not is_destructive(found[0], attempt)
        )
        else None
    )


def _meant(attempt: Attempt, words: str, controls: list[Element]) -> Element | None:
    """Never one that does more than was asked, or is about something else, as "Delete all" does."""
    about = terms(f"{words} , {attempt.words('r')} , {attempt.words('k')} , {attempt.words('p')}")
    pool = [each for each in controls if not names_state(each.name) or each.role == "button"]
    if attempt.act.first("r", "k"):  # the Close of a panel does not close a ticket
        panels = attempt.brought_by(move for move in attempt.did(ENTER) if not move.change.navigated)
        pool = [each for each in pool if not declines(each) or each.group("menu") or each not in panels]
    pool = [
        each
        for each in pool
        if ("#all" not in label_terms(each) - about and not opens_menu(each))
        or label_terms(each) == terms(words)
    ]
    spelled = [
        each
        for each in pool
        if terms(words)
        and terms(words) <= label_terms(each) <= about | listed_terms("idle") | listed_terms("any_kind")
    ]
    found = [each for each in spelled if each.in_sight] or spelled or attempt.best("command", words, pool)
    if found and not spelled and (undoing(found[0].name) and terms(undoing(found[0].name)) == terms(words)):
        return None
    if found and not spelled and is_destructive(found[0], attempt):
        is_other = not (label_terms(found[0]) - about).isdisjoint(listed_terms("part"))
        found = [] if is_other else attempt.best("command", words, found, _SURE)
    return found[0] if found else None


def _in_row(attempt: Attempt, reached: Reached, words: str) -> Decision | None:
    """The row's switch, its menu, the command for ticked rows, or else its own page."""
    anchor, screen = reached.anchor, attempt.screen
    assert anchor
    members = [each for each in screen.members(reached.row) if each.in_sight] if reached.row else []
    if (slot := _as_switch(attempt, words, members)) is not None:
        return fill(attempt, [slot]) or conclude(attempt, slot.field)
    own = [each for each in own_controls(attempt, reached) if not attempt.has_tried(each)]
    known = {each.opener for each in screen.controls}
    if menus := [each for each in own if opens_menu(each) and each.ref not in known and each.in_sight]:
        return attempt.press(menus[0], ENTER)
    opens = leads_to_page(anchor, attempt)
    if not (opens and "#delete" in terms(words)) and (bulk := _in_bulk(attempt, reached, words)):
        return bulk
    ways = [anchor] if opens else [each for each in own if label_terms(each) & {"#edit", "#open", "#details"}]
    if ways := ways or ([] if anchor.href or attempt.has_tried(anchor) else [anchor]):
        return attempt.press(ways[0], ENTER)
    return None


def _as_switch(attempt: Attempt, words: str, members: list[Element]) -> Slot | None:
    """A row's switch enables and disables it. In a list with no columns, its box says that it is done."""
    has_columns = any(each.description for each in members if not each.is_control)
    for toggle in (
        each for each in members if each.role == "switch" or (each.role == "checkbox" and not has_columns)
    ):
        on, off = ("Enable", "Disable") if toggle.role == "switch" else ("Mark as done", "Mark as not done")
        scores = [attempt.means("command", words, [label]) for label in (on, off)]
        if max(scores) >= _SWITCHING:
            return Slot(toggle, turn_on=scores[0] > scores[1])
    return None


def _in_bulk(attempt: Attempt, reached: Reached, words: str) -> Decision | None:
    """Tick the record's row and use the command for ticked rows, provided that no other is ticked."""
    screen = attempt.screen
    boxes = [each for each in screen.members(reached.row) if each.role == "checkbox"] if reached.row else []
    lists = [each for each in attempt.controls if each.options and not attempt.is_listed(each)]
    options = {Element(each.ref, "button", option): each for each in lists for option in each.options}
    outside = [
        each
        for each in screen.controls
        if each.role == "button" and each.in_sight and not attempt.is_listed(each)
    ]
    outside = [each for each in outside if each.states.isdisjoint({"expanded", "collapsed"})]
    found = _meant(attempt, words, [*outside, *options]) if boxes else None
    if found is None:
        return None
    if any(
        each.role == "checkbox" and "checked" in each.states and each.group("row") not in (None, reached.row)
        for each in screen.usable
    ):
        return stuck("other rows are ticked, and the command would act on them too")
    if "checked" not in boxes[0].states:
        return do(Action(Verb.TOGGLE, boxes[0]), PICK)
    return (
        do(Action(Verb.SELECT, options[found], Text(found.name)), OPERATE)
        if found in options
        else attempt.press(found, OPERATE)
    )


def _on_page(attempt: Attempt, words: str, *, is_record: bool) -> Decision | None:
    """The command may be a state in the record's form, or be in one of its menus."""
    fields = [each for each in fields_of(attempt) if not attempt.is_listed(each)]
    if slot := _as_state(attempt, words, fields):
        return (
            fill(attempt, [slot])
            or (send(attempt, slot.field) if attempt.did(FILL) else None)
            or conclude(attempt, None if attempt.did(FILL) else slot.field)
        )
    known = {each.opener for each in attempt.screen.controls}
    own = [each for each in own_controls(attempt, Reached()) if each.in_sight and not attempt.has_tried(each)]
    ways = [each for each in own if opens_menu(each) and each.ref not in known and not each.group("nav")]
    ways += [
        each
        for each in own
        if label_terms(each)
        - listed_terms("kind")
        - terms(" ".join(move.context for move in attempt.did(ENTER)))
        in ({"#edit"}, {"#settings"})
        and (each.group("row") or not each.group("nav"))
        and "default" not in each.states
    ]
    ways += sole_editor(own) if is_record else []
    if ways and len(attempt.did(ENTER)) < _MOST_ENTRIES:
        return attempt.press(ways[0], ENTER)
    return out_of_menu(attempt) or (
        None if is_record else explore(attempt, [f"{words} {attempt.words('k')}", attempt.words("k")])
    )


def _as_state(attempt: Attempt, words: str, fields: list[Element]) -> Slot | None:
    """ "Close it" chooses Closed, and "deactivate" unticks Active."""
    toggles = [each for each in fields if each.role in TOGGLE_ROLES]
    options = {Element(each.ref, "option", option): each for each in fields for option in each.options}
    if (undone := undoing(words)) and (
        found := attempt.best(
            "field", undone, [each for each in toggles if each.role != "radio"], 1.5 * LIKELY
        )
    ):
        return Slot(found[0], turn_on=False)
    found = attempt.best("option", words, [*toggles, *options], 1.5 * LIKELY)
    if len(found) != 1 or (
        is_destructive(found[0]._replace(role="button"), attempt)
        and attempt.means("command", words, [found[0].name]) < _SURE
    ):
        return None
    return Slot(options[found[0]], Text(found[0].name), whole=True) if found[0] in options else Slot(found[0])


def _follow_up(attempt: Attempt) -> Decision | None:
    """The control only opened a form, or chose a command that still has to be run."""
    last, screen = attempt.did(OPERATE)[-1], attempt.screen
    target = last.action.target
    if last.action.verb is Verb.SELECT and target and target.ref in screen.by_ref:
        run = next(
            (
                each
                for each in companions(target, screen)
                if each.role == "button" and each.in_sight and agrees(each)
            ),
            None,
        )
        return attempt.press(run, COMMIT) if run else None
    opened = {each.ref for each in attempt.brought_by([last])}
    fields = [each for each in fields_of(attempt) if each.ref in opened]
    slots, homeless = place(attempt, fields, is_new=True)
    if (
        fields
        and not homeless
        and attempt.act.type != "sign_out"
        and (slots := with_inputs(attempt, slots, fields))
    ):
        return fill(attempt, slots) or send(attempt, slots[-1].field, terms(attempt.words("c")))
    return None


def sign_out(attempt: Attempt) -> Decision:
    if attempt.did(OPERATE):
        return confirm(attempt) or conclude(attempt)
    if ways := [each for each in attempt.pressable if mentions(each.name, "labels", "sign_out")]:
        return attempt.press(min(ways, key=lambda each: not each.in_sight), OPERATE)
    return explore(attempt, ["sign out", "account"]) or stuck("there is no way to sign out here")
