"""An act that spells out one step. The step language carries it out, once its control has been found."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from surefoot.core.action import Action, Direction, Text, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import PREPARE
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.core.step import Do, Scope, Step, Target
from surefoot.core.task import Input
from surefoot.deciders.reader.acts import Act, Span
from surefoot.deciders.reader.attempt import Attempt, is_going, stuck
from surefoot.deciders.reader.goals.confirming import going_ahead
from surefoot.deciders.reader.goals.fields import field_for, meant_fields, option_for
from surefoot.deciders.reader.goals.records import rows_called
from surefoot.deciders.reader.goals.ways import next_page, sign_in_first, unopened
from surefoot.deciders.reader.scoring import EXACT
from surefoot.deciders.reader.targets import means_any_field, menu_of, target_of
from surefoot.language.keys import is_key, key_name
from surefoot.language.meaning import terms
from surefoot.language.templates import escape
from surefoot.language.text import contains, fold
from surefoot.language.values import named_input
from surefoot.screens.forms import (
    holder_of,
    is_search_box,
    open_dialog,
    question_in,
    sending_button,
    takes_value,
)
from surefoot.screens.names import whole_label
from surefoot.steps.finding import counted
from surefoot.steps.operating import operate
from surefoot.steps.parsing import parse

_DOS = {
    "click": Do.CLICK,
    "double": Do.DOUBLE_CLICK,
    "right": Do.RIGHT_CLICK,
    "hover": Do.HOVER,
    "tick": Do.TICK,
    "untick": Do.UNTICK,
    "toggle": Do.TOGGLE,
    "type": Do.TYPE,
    "clear": Do.TYPE,
    "choose": Do.SELECT,
    "append": Do.APPEND,
    "replace": Do.REPLACE,
    "upload": Do.UPLOAD,
    "press": Do.PRESS,
    "drag": Do.DRAG,
    "back": Do.BACK,
    "reload": Do.RELOAD,
    "wait": Do.WAIT,
    "expect": Do.EXPECT,
    "accept": Do.ACCEPT,
    "dismiss": Do.DISMISS,
    "submit": Do.CLICK,
    **dict.fromkeys(("scroll_down", "scroll_up", "scroll_bottom", "scroll_top"), Do.SCROLL),
}
_GIVING = (Do.TYPE, Do.APPEND, Do.REPLACE, Do.UPLOAD)
_ARTICLE = re.compile(r"\b(?:the|an?) $")
_MOST_DROPDOWNS = 3
_FOUND = Target("", by="ref")  # stands for the control that was found


def nth_of(act: Act) -> int | None:
    """The step language knows the words for places."""
    span = act.first("o")
    wordings = (f'click the {span.text} "x"', f"点击{span.text}“x”", f"点击第{span.text}“x”") if span else ()
    steps = (each.step for text in wordings for each in parse(text).steps)
    return next((step.target.nth for step in steps if step.target), None)


def times_of(act: Act) -> int:
    span = act.first("m")
    return len(parse(f'click "x" {span.text}').steps or parse(f"点击“x”{span.text}").steps) if span else 1


def step_of(act: Act, inputs: Sequence[Input]) -> Step | None:
    """The act in the user's own phrases. None for a goal."""
    if (do := _DOS.get(act.type)) is None:
        return None
    if do is Do.REPLACE and not act.first("w"):
        do = Do.TYPE
    named, scope, value = act.first("t", "d", "f"), act.first("s"), act.first("e", "v", "i")
    within = Scope(scope.text, quoted=scope.quoted) if scope else None
    target = Target(
        named.text if named else "", nth=nth_of(act), scope=within, quoted=bool(named and named.quoted)
    )
    given = named_input(value.text, inputs) if value and not value.quoted and value.role != "e" else None
    text = f"{{{given.name}}}" if given else value.text if value else ""
    if value and value.role == "e" and value.quoted:
        text = f'"{text}" is shown'
    step = Step(do, target if named or scope else None, text, old.text if (old := act.first("w")) else "")
    if do is Do.WAIT and not act.first("e"):
        return Step(do, seconds=float(number[0]) if (number := re.search(r"\d+(?:\.\d+)?", text)) else 0.0)
    if do is Do.SCROLL:
        direction: Direction = "up" if act.type in ("scroll_up", "scroll_top") else "down"
        return Step(
            do,
            direction=direction,
            to_end=act.type in ("scroll_top", "scroll_bottom"),
            destination=step.target,
        )
    return step._replace(key=key_name(text), text="") if do is Do.PRESS else step


def carry_out(attempt: Attempt) -> Decision:
    decision = _step(attempt)
    if not is_going(decision) and not decision.choices:
        ways = (_as_option, menu_of, sign_in_first, _later_page, unopened)
        decision = next(filter(None, (way(attempt) for way in ways)), decision)
    # A step that is to be taken several times is done with the last of them.
    taken = sum(move.purpose == "" for move in attempt.moves)
    if taken + 1 < times_of(attempt.act):
        decision = replace(
            decision, choices=tuple(each._replace(completes=False) for each in decision.choices)
        )
    return replace(decision, unread=False)


def _later_page(attempt: Attempt) -> Decision | None:
    return (
        next_page(attempt) if (scope := attempt.act.first("s")) and not rows_called(attempt, scope) else None
    )


def _step(attempt: Attempt) -> Decision:
    act, step = attempt.act, attempt.situation.part.step
    assert step
    if not times_of(act):
        return stuck(f"`{attempt.words('m')}` is no number of times")
    if step.do in _GIVING or step.do is Do.SELECT:
        return _give(attempt, step)
    if act.type == "submit" or (act.type == "accept" and not open_dialog(attempt.screen)):
        return _send(attempt)
    if step.do is Do.ACCEPT and (button := going_ahead(attempt, attempt.screen.usable)):
        return attempt.press(button, "", completes=True)
    if step.do is Do.PRESS and not is_key(attempt.words("v"), or_label=True):
        step = Step(Do.CLICK, Target(attempt.words("v")))
        return _with(attempt, step, target_of(attempt, step.do, act.first("v")))
    if step.do is Do.SCROLL or (step.target is None and not act.first("o")):
        return operate(step, attempt.situation, lambda target: ())
    found = target_of(attempt, step.do, act.first("t", "d", "f"))
    if step.do is Do.PRESS and len(found) != 1:
        return operate(step._replace(target=None), attempt.situation, lambda target: ())
    if step.do is Do.DRAG and found:
        if not (onto := target_of(attempt, Do.CLICK, act.first("p"), scoped=False)):
            return stuck(f'no place here fits "{attempt.words("p")}"')
        places = {"": found, "onto": onto}
        dragging = step._replace(target=_FOUND, destination=_FOUND._replace(name="onto"))
        return operate(dragging, attempt.situation, lambda target: places[target.name])
    return _with(attempt, step, found)


def _with(attempt: Attempt, step: Step, found: Sequence[Element]) -> Decision:
    if not found:
        name = attempt.words("t", "d", "f", "v", "i")
        within = f' in "{scope}"' if (scope := attempt.words("s")) else ""
        return stuck(f'no control here fits "{name}"{within}')
    return operate(step._replace(target=_FOUND, quoted=True), attempt.situation, lambda target: found)


def _give(attempt: Attempt, step: Step) -> Decision:
    """Each of the act's values in turn. A field that has had its value is not looked for again."""
    pairs = attempt.act.pairs or ((attempt.act.first("f", "d"), None),)
    begun = [move for move in attempt.moves if move.purpose.isdecimal()]
    at = int(begun[-1].purpose) if begun else 0
    decision = Decision(finished=True, operated=True)
    for number, (field, value) in list(enumerate(pairs))[at:]:
        own = tuple(replace(move, purpose="") for move in begun if move.purpose == str(number))
        others = tuple(move for move in attempt.moves if move.purpose != str(number))
        situation = replace(
            attempt.situation,
            moves=own + tuple(move for move in others if move.purpose == PREPARE),
            earlier=(*attempt.situation.earlier, *others),
        )
        decision = _one_value(
            replace(attempt, situation=situation), step, field or _lone_field(attempt), value
        )
        if not decision.finished:
            is_last = number == len(pairs) - 1
            choices = (
                each._replace(purpose=each.purpose or str(number), completes=each.completes and is_last)
                for each in decision.choices
            )
            return replace(decision, choices=tuple(choices))
    return decision


def _lone_field(attempt: Attempt) -> Span | None:
    return attempt.act.first("d", "t") if len(attempt.act.pairs) < 2 else None


def _awaiting_text(attempt: Attempt, name: Span | None) -> Element | None:
    """Where no label fits: the one at that place, the one that the verb says ("name it"), or the only one."""
    every = [each for each in attempt.screen.usable if each.takes_text]
    if name and not means_any_field(attempt, name):
        # A label may be missing, but another label is never stretched to fit.
        only = every[0] if len(every) == 1 and not name.quoted else None
        return only if only and (not only.name or fold(name.text) == only.input_type) else None
    if attempt.act.first("s") and name:
        return None
    if (nth := attempt.situation.part.nth) is not None and not attempt.act.first("s"):
        return next(iter(counted(Target(kind="field"), Do.TYPE, attempt.screen)[nth:]), None)
    if any("focused" in each.states for each in every):
        return None
    typed = [each for each in every if not is_search_box(each) and not attempt.is_listed(each)]
    typed = [each for each in typed if each.role != "combobox"]
    found = meant_fields(attempt, attempt.words("a"), typed) or typed or every
    return found[0] if len(found) == 1 else None


def _is_described(value: Span, attempt: Attempt) -> bool:
    """ "The total" is not the word "total"."""
    return not value.quoted and bool(_ARTICLE.search(attempt.text[: value.start])) and value.text.islower()


def _one_value(attempt: Attempt, step: Step, name: Span | None, value: Span | None) -> Decision:
    text = attempt.value(value) if value else Text("")
    if text is None or (value is None and attempt.act.type != "clear"):
        return stuck(f'no input fits "{value.text}"' if value else "no value is given")
    if value and step.do in _GIVING and not text.input and _is_described(value, attempt):
        return stuck(f'"{value.text}" describes a text; put it in quotes to have it typed')
    held = next((move.action.target for move in attempt.moves if not move.purpose), None)
    if step.do in (Do.APPEND, Do.REPLACE) and held:
        return Decision(finished=True, operated=True, witness=held)
    field = (
        attempt.screen.by_ref.get(held.ref) if held else field_for(attempt, name, value, text, is_step=True)
    )
    if field is None and not held and step.do is Do.TYPE:
        field = _awaiting_text(attempt, name)
    if held and field is None:  # what was chosen has taken its control away
        return Decision(finished=True, operated=True, witness=held)
    if field and not held and (button := _also_named(attempt, field)):
        return Decision(why=f'it is not clear whether "{button.name}" is to be pressed too', unread=True)
    if field and field.role in TOGGLE_ROLES:
        return _with(attempt, Step(Do.TICK), [field])
    if field and (field.options or step.do is Do.SELECT) and not text.input:
        text = Text(option_for(attempt, text.value, field, quoted=bool(value and value.quoted)) or text.value)
    step = step._replace(text=f"{{{text.input}}}" if text.input else escape(text.value))
    if field and takes_value(field):
        return _into(attempt, step, field, has_begun=held is not None)
    if step.do is Do.SELECT:
        return Decision(finished=True, operated=True, witness=held) if held else _pick(attempt, name, value)
    if name and name.role == "f":
        return stuck(f'no field here fits "{attempt.filled(name)}"')
    is_focused = any(each.takes_text and "focused" in each.states for each in attempt.screen.usable)
    return (
        operate(step._replace(target=None), attempt.situation, lambda target: ())
        if step.do is Do.UPLOAD or (step.do is Do.TYPE and (is_focused or not attempt.screen.url))
        else stuck("no field is named")
    )


def _also_named(attempt: Attempt, field: Element) -> Element | None:
    """The form's button, if the verb is its name and no later step could press it."""
    is_last = not any(each.step is None or each.step.do is not Do.EXPECT for each in attempt.situation.later)
    button = sending_button(field, attempt.screen) if is_last and attempt.act.type == "type" else None
    verb = terms(attempt.words("a"))
    return button if button and verb and verb <= terms(button.name) else None


def _into(attempt: Attempt, step: Step, field: Element, *, has_begun: bool) -> Decision:
    if step.do not in (Do.TYPE, Do.SELECT):
        return _with(attempt, step, [field])
    if field.options or not field.takes_text or (step.do is Do.SELECT and field.role == "combobox"):
        return _with(attempt, step._replace(do=Do.SELECT), [field])
    following = next((each.step for each in attempt.situation.later), None)
    is_followed_up = following is not None and (
        following.do is Do.PRESS
        or (following.do is Do.SELECT and not following.target)
        or bool(following.target and contains(following.target.name, step.text))
    )
    if field.role != "combobox" or is_search_box(field) or is_followed_up:
        return _with(attempt, step._replace(do=Do.TYPE), [field])
    # A dropdown that takes typing holds a value only once that is picked, if it offers it at all.
    picking = _with(attempt, step._replace(do=Do.SELECT), [field])
    is_free_text = has_begun and not is_going(picking)
    return Decision(finished=True, operated=True, witness=field) if is_free_text else picking


def _pick(attempt: Attempt, name: Span | None, value: Span | None) -> Decision:
    """What is chosen may be an item of a menu, a tab or a row."""
    items = target_of(attempt, Do.CLICK, value)
    menu = target_of(attempt, Do.CLICK, name) if name and not items else []
    if menu and not attempt.has_tried(menu[0]):
        return attempt.press(menu[0], PREPARE)
    if not items and not name and (dropdown := _next_dropdown(attempt)):
        return attempt.press(dropdown, PREPARE)
    return _with(attempt, Step(Do.TICK if items and items[0].role in TOGGLE_ROLES else Do.CLICK), items)


def _next_dropdown(attempt: Attempt) -> Element | None:
    """One that draws its options only once it is open. Those that are still empty come first."""
    shut = (each for each in attempt.screen.usable if each.role == "combobox" and not each.options)
    untried = [
        each
        for each in shut
        if not (attempt.has_tried(each) or attempt.is_listed(each) or is_search_box(each))
    ]
    return (
        min(untried, key=lambda each: bool(each.value), default=None)
        if len(attempt.moves) < _MOST_DROPDOWNS
        else None
    )


def _as_option(attempt: Attempt) -> Decision | None:
    """What is to be clicked may be an option of the only list that offers it."""
    name, fields = attempt.words("t"), [each for each in attempt.screen.usable if each.options]
    offering = [each for each in fields if whole_label(name, each.options) and not attempt.is_listed(each)]
    if attempt.act.type not in ("click", "tick") or attempt.act.first("s") or len(offering) != 1:
        return None
    return _with(attempt, Step(Do.SELECT, text=escape(name)), offering)


def _send(attempt: Attempt) -> Decision:
    """The form in hand, by the button that the user's own word means, or else by its usual one."""
    screen, words = attempt.screen, attempt.words("a")
    earlier, is_answer = attempt.situation.earlier, attempt.act.type == "accept"
    asked = attempt.brought_by(earlier[-1:])
    if is_answer and question_in(asked) and (button := going_ahead(attempt, asked)):
        return attempt.press(button, "", completes=True)
    touched = (move.action.target for move in reversed(earlier))
    fields = [
        screen.by_ref[each.ref]
        for each in touched
        if each and takes_value(each) and each.ref in screen.by_ref
    ]
    if is_answer and not fields:
        return stuck("the app asks nothing here")
    fields += [each for each in screen.usable if takes_value(each) and holder_of(each)]
    buttons = [each for each in attempt.pressable if not attempt.is_listed(each) and each.role != "link"]
    if fields and (form := fields[0].group("form")):  # another form's button would drop what was entered
        buttons = [each for each in buttons if each.group("form") in (form, None)]
    named = attempt.best("command", words, [each for each in buttons if each.in_sight], EXACT)
    own = [each for each in named if fields and holder_of(each) == holder_of(fields[0])] or named
    button = own[0] if own else sending_button(fields[0], screen) if fields else None
    if button := button or next(iter(attempt.best("command", words, buttons)), None):
        return attempt.press(button, "", completes=True)
    if fields and fields[0].takes_text and "multiline" not in fields[0].states:
        return Decision((Choice(Action(Verb.PRESS, fields[0], key="Enter"), completes=True),))
    return stuck("no button here sends the form")
