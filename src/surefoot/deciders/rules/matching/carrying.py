"""Working across windows: switching to one, reading text in one, and typing it into another.

Reading is a step of its own, a hover, so what was read is in the history and in the trace.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from surefoot.core.action import Action, Move, Text, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import PREPARE, READ
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.situation import Situation
from surefoot.language.phrasing import patterns_of, reading
from surefoot.language.sums import TOPIC
from surefoot.language.text import contains, fold
from surefoot.language.values import named_input, text_for
from surefoot.screens.editors import means_this_window, text_area, window_name
from surefoot.screens.keypads import display_of, number_on

# Purposes of actions.
EQUALS = "equals"  # gives a new result, so that what was read before is stale
_LABELLED_LINE = re.compile(r"(?P<label>[^:：]*[^\W\d][^:：]*)[:：]\s*(?P<value>.*)")


def carry(situation: Situation) -> Decision | None:
    """None unless the clause is about windows, or about text that is read on the screen."""
    clause, screen = situation.clause, situation.screen
    if clause.intent == "open" and (tab := window_named(clause.target, screen)):
        return switch_to(tab, completes=True) or Decision(finished=True, reached=1.0, witness=tab)
    if (parts := _pasting(clause, situation)) is not None:
        return _paste(parts, situation)
    if parts := reading(clause.text, TOPIC, "read"):
        if window_named(parts.get("destination", ""), screen):
            return _paste(parts, situation)
        is_result = _fits("result", parts["what"]) and (display_of(screen) or _windows(screen))
        is_wanted = any(_pasting(later, situation) is not None for later in situation.later)
        if "destination" not in parts and (is_result or is_wanted):
            return _read(parts, situation, completes=True)
    if clause.verb is Verb.TYPE and not screen.url:
        field, value = clause.assignments[0]
        if _is_behind_menu(screen):
            return Decision((Choice(Action(Verb.PRESS, key="Escape"), purpose=PREPARE),))
        if _names_main_field(field, screen):
            return _type(text_for(value, situation.inputs), field, situation)
    return None


def texts_read(moves: Sequence[Move]) -> list[str]:
    read = (move.action.target for move in moves if move.purpose == READ and move.effect.verified)
    return [_text_of(element) for element in read if element]


def window_named(phrase: str, screen: Screen) -> Element | None:
    tabs = _windows(screen)
    if not tabs or not phrase:
        return None
    name = window_name(phrase)
    found = [each for each in tabs if contains(each.name, name) or contains(each.description, name)]
    for kind in patterns_of(TOPIC, None).keys("alike."):
        if not found and _fits(kind, name) and not re.search(r"\wpad", name):
            found = [each for each in tabs if _fits(kind, each.name) or _fits(kind, each.description)]
    return found[0] if len(found) == 1 else None


def calculator_window(screen: Screen) -> Element | None:
    return next((each for each in _windows(screen) if _fits("alike.calculator", each.name)), None)


def switch_to(tab: Element | None, *, completes: bool = False) -> Decision | None:
    if tab is None or "selected" in tab.states:
        return None
    return Decision((Choice(Action(Verb.CLICK, tab), purpose=PREPARE, completes=completes),))


def _windows(screen: Screen) -> list[Element]:
    return [each for each in screen.controls if each.role == "tab" and each.identifier == "window"]


def _fits(key: str, text: str) -> bool:
    return patterns_of(TOPIC, None).fits(key, fold(text))


def _pasting(clause: Clause, situation: Situation) -> dict[str, str] | None:
    parts = reading(clause.text, TOPIC, "paste")
    if parts is None or named_input(parts.get("what", ""), situation.inputs):
        return None
    return parts


def _paste(parts: dict[str, str], situation: Situation) -> Decision | None:
    is_own = "source" in parts or ("what" in parts and not _fits("carried", parts["what"]))
    read = texts_read(situation.moves if is_own else (*situation.earlier, *situation.moves))
    worked_since = any(move.purpose == EQUALS for move in _since_reading(situation))
    if read and not worked_since:
        return _type(Text(read[-1]), parts.get("destination", ""), situation)
    if is_own or _windows(situation.screen) or display_of(situation.screen):
        return _read(parts, situation, completes=False)
    return None


def _since_reading(situation: Situation) -> Sequence[Move]:
    moves = (*situation.earlier, *situation.moves)
    return moves[max((at for at, move in enumerate(moves) if move.purpose == READ), default=0) :]


def _read(parts: dict[str, str], situation: Situation, *, completes: bool) -> Decision:
    screen, what = situation.screen, parts.get("what", "")
    wants_result = not what or (_fits("carried", what) and not _fits("whole_text", what))
    window = window_named(parts.get("source", ""), screen)
    if switching := switch_to(window or (calculator_window(screen) if wants_result else None)):
        return switching
    display = display_of(screen) if wants_result else None
    if display and not number_on(display):
        return Decision(why="the display shows no result")
    holders = [each for each in screen.usable if each.value]
    place = locate(parts.get("source", ""), screen, holders).one if "source" in parts and not window else None
    whole = (place or _main_field(screen)) if _fits("whole_text", what) else None
    source = display or whole or _labelled(what, situation)
    if source is None or "password" in source.states or not _text_of(source):
        return Decision(why=f"nothing here shows {what or 'anything that was read'}")
    return Decision((Choice(Action(Verb.HOVER, source), purpose=READ, completes=completes),))


def _labelled(phrase: str, situation: Situation) -> Element | None:
    """A field of that name, a line such as "Total: 12", or the line after one that is only the label."""
    screen = situation.screen
    fields = [each for each in screen.usable if each.value]
    if field := locate(phrase, screen, fields, situation.inputs).one:
        return field
    lines = [each for each in screen.elements if each.role in TEXT_ROLES and each.in_sight]
    captions = [each._replace(name=_split(each.name)[0]) for each in lines]
    if (found := locate(phrase, screen, captions, situation.inputs).one) is None:
        return None
    at = captions.index(found)
    return lines[at] if _split(lines[at].name)[1] else next(iter(lines[at + 1 :]), None)


def _split(line: str) -> tuple[str, str]:
    found = _LABELLED_LINE.fullmatch(line)
    return (found["label"], found["value"]) if found and not found["value"].startswith("//") else (line, "")


def _text_of(element: Element) -> str:
    if element.value is not None:
        return element.value.strip("\n")
    return _split(element.name)[1] or element.name


def _is_behind_menu(screen: Screen) -> bool:
    is_open = any(each.role == "menuitem" and "expanded" in each.states for each in screen.usable)
    return is_open and not any(each.takes_text for each in screen.usable)


def _names_main_field(phrase: str, screen: Screen) -> bool:
    if not phrase:
        focused = any("focused" in each.states and each.takes_text for each in screen.usable)
        return not focused and _main_field(screen) is not None
    if locate(phrase, screen, [each for each in screen.controls if each.takes_text and each.name]).elements:
        return False
    return _is_this_app(phrase, screen) or window_named(phrase, screen) is not None


def _is_this_app(phrase: str, screen: Screen) -> bool:
    return means_this_window(phrase, screen) and _main_field(screen) is not None


def _main_field(screen: Screen) -> Element | None:
    return display_of(screen) or text_area(screen)


def _type(text: Text, destination: str, situation: Situation) -> Decision:
    screen = situation.screen
    tab = window_named(destination, screen)
    if switching := switch_to(tab):
        return switching
    fields = [each for each in screen.usable if each.takes_text]
    focused = next((each for each in fields if "focused" in each.states), None)
    if destination and not tab and _names_main_field(destination, screen):
        fields = [each for each in fields if each == _main_field(screen)]
    field = locate(destination, screen, fields, situation.inputs).one if destination and not tab else None
    empty = [each for each in fields if not each.value]
    if field is None and destination and len(empty) == 1:
        field = locate(destination, screen, empty).one
    if field is None and (tab or not destination or _is_this_app(destination, screen)):
        main = _main_field(screen)
        field = (main or focused) if destination else (focused or main)
        field = field or (fields[0] if len(fields) == 1 else None)
    if field is None:
        return Decision(why=f"no one field here is called {destination or 'the focused one'}")
    return Decision((Choice(Action(Verb.TYPE, field, text), completes=True),))
