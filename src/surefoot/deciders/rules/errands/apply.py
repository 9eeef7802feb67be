"""Doing a verb to a record or to the screen: delete, archive, approve, sign out."""

from __future__ import annotations

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import COMMIT, ENTER, FILL, OPERATE, PICK
from surefoot.core.screen import Element
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.commands import (
    DESTRUCTIVE,
    command_among,
    opens_menu,
    screen_command,
    unread_menus,
)
from surefoot.deciders.rules.confirming import confirm
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.finding import Reached, best_name, reach_record
from surefoot.deciders.rules.formwork import (
    forms_of,
    next_value,
    no_field_for,
    place_inputs,
    place_values,
    send,
    with_repeats,
)
from surefoot.deciders.rules.matching.records import find_records
from surefoot.deciders.rules.matching.shapes import is_file_name
from surefoot.deciders.rules.paging import further
from surefoot.deciders.rules.routes import hunch, named_route, out_of_menu
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import term_list, terms
from surefoot.language.quoting import is_quoted
from surefoot.language.text import contains
from surefoot.screens.forms import (
    agrees,
    companions,
    holder_of,
    label_terms,
)
from surefoot.screens.labels import listed_terms

# A table may offer these only once a row is ticked.
_FOR_SEVERAL = frozenset(
    {"#delete", "#archive", "#export", "#accept", "#reject", "#publish", "#unpublish", "#restore"}
)


def apply_verb(errand: Errand, verb: frozenset[str] | None = None) -> Decision:
    clause = errand.clause
    verb = verb or (
        frozenset({"#delete"}) if clause.intent == "delete" else _verb_of(clause.text, clause.verb_words)
    )
    if errand.did(OPERATE, COMMIT):
        return confirm(errand, verb) or _follow_up(errand, verb) or errand.conclude()
    phrase = _object_of(errand, verb)
    if clause.intent == "delete" and clause.assignments:  # the record's list may yet explain these words
        way = named_route(errand, terms(clause.assignments[0].value)) or reach_record(errand, phrase)
        return (
            way
            if isinstance(way, Decision)
            else stuck(f"nothing here explains {clause.assignments[0].value}")
        )
    wanted = verb | terms(phrase)
    named = best_name(errand, phrase)
    in_a_row = any(
        errand.is_listed(each.anchor) for each in find_records(phrase, errand.screen, errand.inputs)
    )
    if not errand.did(ENTER, PICK) and not in_a_row and (button := screen_command(errand, verb, phrase)):
        return _with_its_form(errand, button, wanted)
    if clause.intent == "do" and not (named.kind or is_quoted(phrase) or in_a_row or errand.did(ENTER, PICK)):
        return (
            named_route(errand, wanted)
            or further(errand)
            or hunch(errand, clause.text)
            or _give_up(errand, wanted)
        )
    reached = reach_record(errand, phrase, loosely=clause.intent == "attach")
    if isinstance(reached, Decision):
        return reached
    return _on_record(errand, reached, verb, terms(named.name) | terms(named.kind))


def _verb_of(text: str, verb_words: str) -> frozenset[str]:
    """The first term of the clause, which may be longer than its first word: "log out", "throw away"."""
    first = frozenset(term_list(text)[:1])
    own = terms(verb_words) - listed_terms("kind") or terms(verb_words)
    is_longer = (
        text.startswith(verb_words)
        and len(own) <= 1
        and any(term.startswith("#") for term in first - listed_terms("kind"))
    )
    return first if is_longer else own


def _object_of(errand: Errand, verb: frozenset[str]) -> str:
    """Empty when the words after the first were only the rest of the verb."""
    clause = errand.clause
    return (
        ""
        if terms(clause.text) <= verb and clause.record in clause.text and not is_quoted(clause.record)
        else clause.record
    )


def _with_its_form(errand: Errand, button: Element, wanted: frozenset[str]) -> Decision:
    """A form's button is pressed only once the values and inputs that are meant for that form are in."""
    fellows = {each.ref for each in companions(button, errand.screen)} if button.role == "button" else set()
    fields = next((form for form in forms_of(errand) if form[0].ref in fellows), [])
    slots, homeless = place_values(errand, errand.clause.assignments, fields)
    if homeless and fields and holder_of(button):
        return no_field_for(homeless, errand)
    slots = with_repeats(place_inputs(errand, slots, fields, new=True), fields)
    if decision := next_value(errand, slots):
        return decision
    if not button.in_sight:
        return errand.press(button, OPERATE)
    # Where the label is the user's own word, the clause names that control.
    bare = not terms(errand.clause.record) - listed_terms("idle")
    own_words = contains(errand.clause.text, button.name) or bare
    said = label_terms(button) == wanted or (bare and wanted - listed_terms("idle") <= label_terms(button))
    named = (said and own_words and not homeless) or ("collapsed" in button.states and "#expand" in wanted)
    return Decision((Choice(Action(Verb.CLICK, button), thresholds.SURE, OPERATE, completes=named),))


def _follow_up(errand: Errand, verb: frozenset[str]) -> Decision | None:
    """The control only opened a form, or chose a command that still has to be run."""
    last, screen = errand.did(OPERATE)[-1] if errand.did(OPERATE) else None, errand.screen
    if last is None or errand.did(COMMIT) or not errand.just_did(OPERATE, FILL):
        return None
    if last.action.verb is Verb.SELECT and last.action.target and last.action.target.ref in screen.by_ref:
        buttons = [
            each for each in companions(last.action.target, screen) if each.role == "button" and each.in_sight
        ]
        run = next((each for each in buttons if agrees(each)), None)
        return errand.press(run, COMMIT) if run else None
    opened = {each.ref for each in last.change.shown}
    for fields in (form for form in forms_of(errand) if form[0].ref in opened):
        slots, homeless = place_values(errand, errand.clause.assignments, fields)
        slots = with_repeats(place_inputs(errand, slots, fields, new=True), fields)
        if slots and not homeless and "#sign_out" not in verb:
            return next_value(errand, slots) or send(errand, slots[-1].field, verb)
    return None


def _on_record(errand: Errand, reached: Reached, verb: frozenset[str], own: frozenset[str]) -> Decision:
    screen, anchor = errand.screen, reached.anchor
    free = [
        each
        for each in errand.pressable
        if not errand.is_listed(each) or each.group("menu") or each.group("dialog")
    ]
    verb = in_the_apps_word(verb, errand)
    if anchor is None:
        entered = errand.did(ENTER)
        entered = entered[max((at for at, move in enumerate(entered) if move.change.navigated), default=0) :]
        # What opened over a list is the record's own. The list's toolbar is not.
        opened = {each.ref for move in entered for each in move.change.shown}
        free = [each for each in errand.pressable if each.ref in opened and each in free] if entered else free
        free = [each for each in free if each.in_sight or not _is_the_apps(each, errand)]
        # A page's own toolbar may be built like a list's row. A command that only it has is the record's.
        lone = [each for each in errand.pressable if verb <= label_terms(each) and each.in_sight]
        is_own_page = not entered or entered[0].change.navigated
        free += lone if is_own_page and len(lone) == 1 and not verb & DESTRUCTIVE else []
        if button := command_among(errand, verb, free, own):
            return errand.press(button, OPERATE)
        menu = next(iter(unread_menus(errand, free)), None)
        if menu:
            return errand.press(menu, ENTER, thresholds.HUNCH)
        return out_of_menu(errand) or _give_up(errand, verb)
    members = (
        [each for each in screen.members(reached.row) if each in errand.pressable] if reached.row else []
    )
    if button := command_among(errand, verb, [each for each in members if each != anchor], own):
        return errand.press(button, OPERATE)
    menus = [each for each in members if opens_menu(each) and not errand.has_tried(each)]
    if not anchor.is_control:  # the whole row may be one button
        anchor = next(
            (each for each in members if contains(each.name, anchor.name) and each.role != "checkbox"), anchor
        )
    opens = anchor.is_control and anchor.role in ("link", "button") and not errand.has_tried(anchor)
    if (
        not menus
        and not (opens and verb == {"#delete"})
        and (decision := _in_bulk(errand, reached, verb, free))
    ):
        return decision
    ways = menus or (
        [anchor]
        if opens
        else [each for each in members if label_terms(each) & {"#edit", "#open", "#details"}]
    )
    ways = ways or ([anchor] if anchor.description and not anchor.is_control else [])
    if ways and not errand.has_tried(ways[0]):
        return errand.press(ways[0], ENTER)
    if is_file_name(anchor.name) and not errand.did(ENTER):
        return act(Action(Verb.RIGHT_CLICK, anchor), ENTER, thresholds.HUNCH)
    return _give_up(errand, verb)


def _is_the_apps(item: Element, errand: Errand) -> bool:
    """An item of the main navigation is about no record."""
    opener = errand.screen.by_ref.get(item.opener)
    return item.group("nav") is not None and not (opener and label_terms(opener) & {"#action", "#more"})


def in_the_apps_word(verb: frozenset[str], errand: Errand) -> frozenset[str]:
    """To "send" a message that is there already is to forward it."""
    offered = [label_terms(each) for each in errand.pressable]
    lists = (words for key, words in word_lists("routes").items() if key.startswith("like."))
    alike = (terms(words[0]) for words in lists if verb in map(terms, words))
    return next((each for each in (verb, *alike) if any(each <= label for label in offered)), verb)


def _in_bulk(errand: Errand, reached: Reached, verb: frozenset[str], free: list[Element]) -> Decision | None:
    """Tick the record's row and use the command for ticked rows, provided that no other is ticked."""
    screen = errand.screen
    boxes = [each for each in screen.members(reached.row) if each.role == "checkbox"] if reached.row else []
    if not boxes:
        return None
    commands = [
        (each, option)
        for each in errand.controls
        if each.role == "combobox"
        for option in each.options
        if verb <= terms(option)
    ]
    outside = [each for each in screen.controls if each.role != "checkbox" and not errand.is_listed(each)]
    button = command_among(errand, verb, [each for each in outside if each.role == "button" or each in free])
    if len(commands) != 1 and button is None and errand.did(PICK):
        return None
    if not (commands or button or (reached.anchor and reached.anchor.description and verb & _FOR_SEVERAL)):
        return None
    others = [
        each
        for each in screen.usable
        if each.role == "checkbox"
        and "checked" in each.states
        and each.group("row") not in (None, reached.row)
    ]
    if others:
        return stuck("other rows are ticked, and the command would act on them too")
    if "checked" not in boxes[0].states:
        return act(Action(Verb.TOGGLE, boxes[0]), PICK)
    if len(commands) == 1:
        return act(Action(Verb.SELECT, commands[0][0], Text(commands[0][1])), OPERATE)
    return errand.press(button, OPERATE) if button else None


def _give_up(errand: Errand, wanted: frozenset[str]) -> Decision:
    near = sorted(
        errand.screen.usable,
        key=lambda each: (-len(wanted & label_terms(each)), "highlighted" not in each.states),
    )
    return stuck("no control does that", *(each for each in near[:5] if not each.takes_text))
