"""What healing may do. It finds a step's control again, or clears the way to it; it seeks no other way."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from surefoot.core.action import Action, Move, Verb
from surefoot.core.decision import Choice
from surefoot.core.purposes import LOOKING, PREPARE
from surefoot.core.recording import RecordedStep, Target
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Sensitive
from surefoot.language.meaning import terms
from surefoot.language.text import contains, same
from surefoot.language.tone import is_refusal
from surefoot.replay.finding import contradicts, is_about, is_in_row, is_look_alike, may_be_renamed
from surefoot.replay.sketching import bears, caption_of, cells_of, family_of, namesakes, reads_as
from surefoot.screens.forms import (
    agrees,
    declines,
    dismissal,
    holder_of,
    is_search_box,
    label_terms,
    open_dialog,
    password_to_sign_in,
    question_in,
)
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import record_row

IDLE = frozenset({Verb.WAIT, Verb.SCROLL, Verb.HIDE_KEYBOARD})
# The purposes of moves that change no data.
_DISMISSING = frozenset({"#close", "#skip", "#reject", "#accept"})
_PRESSING = frozenset({Verb.CLICK, Verb.TOGGLE})


def is_passing(step: RecordedStep) -> bool:
    """Whether the step only dealt with a popup, or opened a menu."""
    target = step.target
    if step.completes or step.was_so:
        return step.was_so
    if step.purpose == PREPARE or step.do in IDLE or step.do is Verb.HOVER or step.key == "Escape":
        return True
    if target is None or step.do is not Verb.CLICK or target.is_record:
        return False
    label = Element("", target.role, target.name)
    closes = declines(label) or (bool(terms(target.name)) and terms(target.name) & _DISMISSING)
    if target.within == "dialog":
        return bool(closes or agrees(label) or step.sensitive or step.purpose == "confirm")
    return bool(closes) and not (step.purpose or step.sensitive or step.succeeds or step.lands or target.row)


def may_pass_by(step: RecordedStep) -> bool:
    return is_passing(step) or is_way(step)


def is_way(step: RecordedStep) -> bool:
    """Whether the step only led somewhere."""
    if step.completes or step.sensitive or (step.target and step.target.is_record and not step.target.href):
        return False
    leads = step.target is not None and step.target.role in ("link", "tab") and not step.succeeds
    return step.purpose in LOOKING or step.do is Verb.BACK or (not step.purpose and leads)


def stands_in(
    choice: Choice, step: RecordedStep, target: Target | None, text: str | None, screen: Screen
) -> bool:
    """Whether the choice is the recorded step under another name. `target` and `text` are filled in."""
    action, element = choice.action, choice.action.target
    if action.verb is not step.do and not {action.verb, step.do} <= _PRESSING:
        return False
    if (choice.purpose == PREPARE) != (step.purpose == PREPARE) or action.key != step.key:
        return False
    if element is None or target is None:
        return element is None or action.verb in (Verb.PRESS, Verb.SCROLL)
    if action.verb in (Verb.TYPE, Verb.UPLOAD) and action.text and action.text.value != text:
        return False
    if action.verb is Verb.SELECT and action.text and text and is_look_alike(text, action.text.value):
        return False
    if choice.purpose in LOOKING and not (is_way(step) or step.purpose in LOOKING):
        return False
    if "collapsed" in element.states and not same(element.name, target.name) and step.purpose != PREPARE:
        return False
    return _is_the_same_thing(element, target, screen, weighty=bool(set(step.sensitive) - {Sensitive.SUBMIT}))


def beyond_its_row(target: Target, choice: Choice, moves: Sequence[Move]) -> Target:
    """A row's command may now be in the menu, dialog or page that the last move opened from that very row."""
    last, element = moves[-1] if moves else None, choice.action.target
    if last is None or element is None or not target.row or element not in last.change.shown:
        return target
    if not all(any(reads_as(each, cell) for each in last.context.split(" | ")) for cell in target.row):
        return target
    return replace(target, row=(), told_by=None, beside=())


def _is_the_same_thing(element: Element, target: Target, screen: Screen, *, weighty: bool) -> bool:
    if element.role not in family_of(target.role) or not is_about(target, screen):
        return False
    if target.rank is not None:  # picked by its place, so another row is the right one now
        return True
    if not is_in_row(element, target, screen):
        return False
    if same(element.name, target.name):
        mark = target.told_by
        return mark is None or bears(element, target, mark, namesakes(element, screen), screen)
    if target.told_by and not (target.caption and same(caption_of(element), target.caption)):
        return False
    if target.is_record:
        return any(contains(element.name, cell) for cell in target.row) and not contradicts(
            target.name, element
        )
    names_a_thing = weighty or element.role in TOGGLE_ROLES | {"link"}
    return may_be_renamed(target, element) and not (
        names_a_thing and is_look_alike(target.name, element.name)
    )


def deals_with_popup(action: Action, screen: Screen) -> bool:
    """Closing it, or answering the question that it asks. One that reports a fault is not ours to close."""
    target, dialog = action.target, open_dialog(screen)
    lines = screen.members(dialog) if dialog else screen.elements
    asks = question_in(lines) is not None
    if dialog and not asks and any(is_refusal(each.name) for each in lines if not each.is_control):
        return False
    if target is None:
        return action.key == "Escape"
    if action.verb is not Verb.CLICK:
        return False
    if dialog and target.group("dialog") == dialog:
        return asks or agrees(target) or target == dismissal(dialog, screen)
    return asks and agrees(target)


def only_leads_on(choice: Choice, screen: Screen) -> bool:
    """Whether an action that the recording lacks changes no data."""
    action, target = choice.action, choice.action.target
    if open_dialog(screen) and choice.purpose == PREPARE and not (target and "collapsed" in target.states):
        return False
    if choice.purpose:
        return choice.purpose in LOOKING or choice.purpose == "sign_in"
    if target is None or action.verb is Verb.HOVER or is_search_box(target):
        return action.verb is not Verb.PRESS or target is not None
    if (wall := password_to_sign_in(screen)) and holder_of(wall) == holder_of(target):
        return True
    is_way = target.role in ("link", "tab") or "collapsed" in target.states or target.group("nav") is not None
    return action.verb is Verb.CLICK and is_way and label_terms(target).isdisjoint(listed_terms("acts"))


def strays(element: Element | None, wanted: list[Target], screen: Screen) -> bool:
    """Whether the element belongs to a record other than those that the recording goes on to."""
    records = [each for each in wanted if (each.row or each.is_record) and each.rank is None]
    if (
        element is None
        or not records
        or any(each.row and is_in_row(element, each, screen) for each in records)
    ):
        return False
    row = record_row(element, screen)
    if row is not None and any(each.row for each in records):
        return True
    names = cells_of(row, screen) if row else [element.name]
    return any(is_look_alike(each.name, name) for each in records if each.is_record for name in names)


def called(step: RecordedStep) -> str:
    """As in: click <button> Save in the row of {user}"""
    target, verb = step.target, step.do.replace("_", " ")
    if target is None:
        return f"{verb} {step.key}".strip()
    whose = target.row[0] if target.row else target.under or target.after or target.before
    return f"{verb} <{target.role}> {target.name}" + (f" ({whose})" if whose not in ("", target.name) else "")
