"""The control that an operation is aimed at, given what the run has just been doing."""

from __future__ import annotations

from itertools import takewhile

from surefoot.core.action import Verb
from surefoot.core.screen import TOGGLE_ROLES, Element, Group, Screen
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.locate import Located, caption_in_row, locate
from surefoot.deciders.rules.matching.records import find_records, is_kind
from surefoot.deciders.rules.matching.references import TOPIC, ordinal_of, references
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.language.phrasing import reading
from surefoot.language.quoting import quotations
from surefoot.screens.forms import SAVING, is_search_box, label_terms
from surefoot.screens.labels import Fit, listed_terms


def is_named_here(record: str, situation: Situation) -> bool:
    """Whether the screen is about this record alone, so that its buttons are the record's."""
    found = find_records(record, situation.screen, situation.inputs)
    return any(each.anchor.role == "heading" and not each.row for each in found)


def locate_target(phrase: str, situation: Situation, least: Fit) -> Located:
    screen, verb = situation.screen, situation.clause.verb
    if result := _search_result(phrase):
        return Located(_record_titles(result, situation), Fit.SYNONYM)
    if (arrived := reading(phrase, TOPIC, "arrived")) and (
        own := _just_come(arrived["core"], situation, least)
    ).elements:
        return own
    if beside := reading(phrase, TOPIC, "by_neighbour"):
        phrase = " ".join(beside.values())
    if verb is Verb.TOGGLE:
        toggles = [each for each in screen.controls if each.role in TOGGLE_ROLES]
        tries = [
            (words, toggles, fit)
            for fit in (Fit.PLAIN, Fit.PARTIAL)
            for words in (phrase, f"the checkbox in {phrase}")
        ]
    else:
        controls = list(screen.controls)
        if verb not in (Verb.CLICK, Verb.SELECT):  # a row's checkbox bears the name of the row's text
            controls = [each for each in controls if each.role not in TOGGLE_ROLES]
        elif verb is Verb.CLICK and not any(each.roles for each in references(phrase)):
            cells = {
                (each.group("row"), each.name)
                for each in screen.elements
                if each.role == "text" and each.description
            }
            controls = [
                each
                for each in controls
                if each.role != "checkbox" or (each.group("row"), each.name) not in cells
            ]
        tries = [(phrase, controls, Fit.PLAIN)]
        # "The ticket" is a record, and no box called Tickets.
        controls = [
            each
            for each in controls
            if each.role not in TOGGLE_ROLES or not terms(each.name) <= listed_terms("kind")
        ]
        tries.append((phrase, controls, Fit.SYNONYM))
        # Text may be clickable without looking it, but only the decider may think so.
        tries.insert(2 if verb in (Verb.CLICK, Verb.SELECT) else 1, (phrase, [], Fit.PLAIN))
        if not any(each.roles for each in references(phrase)):  # "Submit" is no part of "Submitter's email"
            controls = [each for each in controls if not each.takes_text or is_search_box(each)]
        tries.append((phrase, controls, Fit.PARTIAL))
    for words, pool, fit in tries:
        if fit < least:
            break
        texts = (each for each in screen.elements if not each.is_control and each.in_sight)
        located = locate(
            words, screen, pool if pool or verb is Verb.TOGGLE else list(texts), situation.inputs, least=fit
        )
        if located.one and not pool and (field := _field_beside(located.one, screen)):
            return Located((field,), located.fit)
        if located.elements:
            return _nearest_to_work(located, situation)
    return Located(_record_titles(phrase, situation) if least <= Fit.SYNONYM else (), Fit.SYNONYM)


def _search_result(phrase: str) -> str:
    """ "The ticket in the results" is a record, and no link called Tickets."""
    if result := reading(phrase, TOPIC, "nth_result"):
        return f"the {result['ordinal']} result"
    found = reading(phrase, TOPIC, "numbered")
    is_of_kind = found and not found["ordinal"] and any(map(is_kind_word, words_of(found.get("name", ""))))
    return phrase if is_of_kind else ""


def _field_beside(caption: Element, screen: Screen) -> Element | None:
    return next(
        (each for each in screen.usable if each.takes_text and caption_in_row(each, screen) == caption), None
    )


def _just_come(phrase: str, situation: Situation, least: Fit) -> Located:
    """Among the controls that the steps on this page have brought into view."""
    moves = takewhile(
        lambda move: not move.change.navigated, reversed((*situation.earlier, *situation.moves))
    )
    shown = {each.ref for move in moves for each in move.change.shown}
    row = _row_pointed_at(situation)  # what it shows to the pointer was listed all along
    controls = [each for each in situation.screen.usable if each.ref in shown or row in each.groups]
    return locate(phrase, situation.screen, controls, situation.inputs, least=least)


def _record_titles(phrase: str, situation: Situation) -> tuple[Element, ...]:
    """ "The second result" and "the row for Ann" are records, and clicking one means its title."""
    row = reading(phrase, TOPIC, "whole_row")
    if situation.clause.verb is Verb.TOGGLE:
        return ()
    if not (row or ordinal_of(phrase)):
        found = find_records(phrase, situation.screen, situation.inputs) if quotations(phrase) else []
        return tuple(each.anchor for each in found if each.row and is_kind(each.named.kind, situation.screen))
    return tuple(
        each.anchor
        for each in find_records(row["core"] if row else phrase, situation.screen, situation.inputs)
    )


def _nearest_to_work(located: Located, situation: Situation) -> Located:
    """Of namesakes outside any list, the one that just appeared or is in the form just filled."""
    found = located.elements
    recent = (*situation.earlier, *situation.moves)[-1:]
    if len(found) > 1 and (row := _row_pointed_at(situation)):
        if own := tuple(each for each in found if each.group("row") == row):
            found, located = own, Located(own, located.fit)
    field = focused_control(situation) or (recent[0].action.target if recent else None)
    form = field.group("form") if field else None
    sending = tuple(each for each in found if each.group("form") == form and not each.group("row"))
    if form and recent and recent[0].action.text and len(sending) == 1 and "default" in sending[0].states:
        return Located(sending, located.fit)
    if len(found) < 2 or len({each.group("row") for each in found}) > 1:
        return located
    new = {each.ref for move in recent if not move.change.navigated for each in move.change.appeared}
    for test in (
        lambda each: each.ref in new,
        lambda each: form is not None and each.group("form") == form,
        lambda each: "default" in each.states,
        lambda each: (
            each.role == "button" and label_terms(each) <= SAVING | {"#submit", "#sign_in", "#search"}
        ),
    ):
        found = tuple(filter(test, found)) or found
    return Located(found, located.fit)


def _row_pointed_at(situation: Situation) -> Group | None:
    """The row that the pointer was just moved to, or that "its" refers back to."""
    last = next(reversed((*situation.earlier, *situation.moves)), None)
    refers_back = any(word.has("pointing", "pronoun") for word in words_of(situation.clause.text))
    if last is None or last.action.target is None:
        return None
    stays = refers_back or last.action.verb in (Verb.HOVER, Verb.TYPE)
    return last.action.target.group("row") if stays else None


def fields_at_work(fields: list[Element], situation: Situation) -> list[Element]:
    """For "its type" and "the new column": those of the row that was last filled in, or just added."""
    last = next(reversed(situation.earlier), None)
    refers_back = any(word.has("pointing", "new") for word in words_of(situation.clause.text))
    if last is None or last.change.navigated or not refers_back:
        return fields
    rows = {each.group("row") for each in last.change.appeared if each.takes_text}
    rows = {last.action.target.group("row")} if last.action.text and last.action.target else rows
    own = [each for each in fields if len(rows) == 1 and each.group("row") in rows - {None}]
    return own if len(own) > 2 else fields


def focused_control(situation: Situation) -> Element | None:
    return next((each for each in situation.screen.usable if "focused" in each.states), None)
