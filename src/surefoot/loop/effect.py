"""An action is a hypothesis. This compares what it expected with what the screen shows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import replace
from decimal import Decimal
from math import dist

from surefoot.core.action import Action, Change, Effect, Verb
from surefoot.core.screen import MASK_CHARACTERS, MESSAGE_ROLES, STATUS_BAR, Element, Screen
from surefoot.language.text import contains, fold
from surefoot.screens.changes import change_between, content
from surefoot.screens.sheets import CELL

_AMOUNT = re.compile(r"[$€£¥]? ?(-?(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.\d))(?:\.\d+)?) ?[€%]?")
_GROUPED = re.compile(r"[1-9]\d*\.\d{3}")  # the point may part thousands, or a phone number
_SELECTING = frozenset({"selected", "focused", "highlighted", "offscreen"})
_SHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
_SHORTCUT = re.compile(r"(?:.*\+)?F\d+|.*(?:Control|Meta|Alt)\+(?:Shift\+)?(?:.|Enter)")
_COPYING = re.compile(r"(?:Control|Meta)\+[ac]")  # Select All and Copy
_SEPARATORS = re.compile(r"[,;，；、]")


def outcome_of(
    action: Action, before: Screen, after: Screen, bystanders: frozenset[str]
) -> tuple[Effect, Change]:
    """`bystanders` are the refs of what changed before the input came, or only because the pointer did."""
    change, target = change_between(before, after), action.target
    if action.verb in (Verb.GO_TO, Verb.RELOAD):
        # A load that failed was obstructed, so only a question about leaving can have kept the page.
        held = not change.navigated and any(each.group("dialog") for each in change.appeared)
        return (Effect.CHANGED, change) if held else (Effect.NAVIGATED, replace(change, navigated=True))
    if bystanders and not change.navigated and not _opens_on_hover(target, change):
        if target and action.verb in (Verb.TYPE, Verb.SELECT, Verb.TOGGLE):
            bystanders -= {target.ref}
        before, after = (
            replace(screen, elements=tuple(each for each in screen.elements if each.ref not in bystanders))
            for screen in (before, after)
        )
        change = change_between(before, after)
    return effect_of(action, before, after, change), change


def _opens_on_hover(target: Element | None, change: Change) -> bool:
    """A menu that opens for the pointer has done what a click on it asks. A row's buttons are no menu."""
    if target is None:
        return False
    row = target.group("row")
    return any(was.opener == target.ref and now.in_sight for was, now in change.altered) or any(
        each.is_control
        and each.in_sight
        and (each.group("menu") or (each.role != "button" and not (row and row in each.groups)))
        for each in change.appeared
    )


def effect_of(action: Action, before: Screen, after: Screen, change: Change) -> Effect:
    target = action.target
    if target and action.verb in (Verb.TYPE, Verb.SELECT, Verb.TOGGLE):
        # A page that was only drawn anew has not moved on, though none of its elements is left.
        moved_on = change.navigated and (after.url != before.url or _is_news(change, before, after))
        now = after.by_ref.get(target.ref) or (None if moved_on else _redrawn(target, before, after, change))
        # A place that a vision model pointed at was never on a screen, and is judged by what changed.
        if action.verb is Verb.TYPE and (now or (target.ref in before.by_ref and not moved_on)):
            return _effect_of_typing(action, target, now, before, after, change)
        if now is not None and not _opened_submenu(target, now, change):
            return _effect_on_field(action, target, now)
    if change.navigated:
        return Effect.NAVIGATED
    if (
        action.verb is Verb.TYPE
        and target is None
        and action.text
        and not _gained(action.text.value, before, after)
    ):
        return Effect.UNEXPECTED
    if action.verb is not Verb.SCROLL and {before.theme, after.theme} == {"light", "dark"}:
        return Effect.CHANGED
    if action.verb is Verb.CLICK and target and _ignored_click(target, after, change):
        return Effect.NONE
    if action.verb is Verb.CLICK and target and _kept_its_tab(target, before, after):
        return Effect.UNEXPECTED
    if action.verb is Verb.DRAG and target and action.destination:
        return _effect_of_dragging(target, action.destination, before, after)
    if action.verb is Verb.SCROLL and _scrolled(before, after):
        return Effect.SCROLLED
    if _is_news(change, before, after) or _only_needs_to_happen(action, before, after):
        return Effect.CHANGED
    return Effect.NONE


def _gained(text: str, before: Screen, after: Screen) -> bool:
    """Whether the editor that had the focus shows the text, whose case and quotes it may have changed."""
    was = next((each for each in before.controls if {"focused", "multiline"} <= each.states), None)
    if was is None or (now := after.by_ref.get(was.ref)) is None:
        return True
    return now.value != was.value and _letters(text) in _letters(now.value or "")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _effect_of_dragging(thing: Element, place: Element, before: Screen, after: Screen) -> Effect:
    """A drag that comes to nothing may still select what it began on, which a status bar then describes."""

    def told(screen: Screen) -> Screen:
        shown = (each for each in screen.elements if each.identifier != STATUS_BAR or each.role != "text")
        # Drawn words on the colour of a selection are read as a button.
        plain = (each._replace(role="text") if each.by_sight else each for each in shown)
        return replace(
            screen, elements=tuple(each._replace(states=each.states - _SELECTING) for each in plain)
        )

    was, now_shown = told(before), told(after)
    if _is_news(change_between(was, now_shown), was, now_shown):
        return Effect.CHANGED
    now, there = after.by_ref.get(thing.ref), after.by_ref.get(place.ref)
    if not (now and there and thing.box and place.box and now.box and there.box):
        return Effect.NONE
    was_apart, is_apart = dist(thing.box.center, place.box.center), dist(now.box.center, there.box.center)
    return Effect.CHANGED if now.groups != thing.groups or is_apart < was_apart - 4 else Effect.NONE


def _opened_submenu(was: Element, now: Element, change: Change) -> bool:
    """A cascading menu calls every entry a checkbox, though a branch opens and is never ticked."""
    gained = now.states - was.states
    if (
        not now.group("menu")
        or "checked" in now.states ^ was.states
        or gained.isdisjoint({"selected", "expanded"})
    ):
        return False
    return any(each.is_control and each.in_sight and each.group("menu") for each in change.appeared)


def _ignored_click(target: Element, after: Screen, change: Change) -> bool:
    """A checkbox that is still there as it was did not hear it, whatever else has changed meanwhile."""
    now = after.by_ref.get(target.ref)
    if target.role not in ("checkbox", "switch") or now is None or not now.in_sight:
        return False
    answered = any(each.role in MESSAGE_ROLES or each.group("dialog") for each in change.shown)
    return ("checked" in now.states) == ("checked" in target.states) and not answered


def _kept_its_tab(tab: Element, before: Screen, after: Screen) -> bool:
    """In a native app, the steps that follow would be done to another sheet or document."""
    if tab.role != "tab" or before.url or "selected" in tab.states or tab not in after.usable:
        return False
    was, now = (
        {each.ref for each in screen.controls if each.role == "tab" and "selected" in each.states}
        for screen in (before, after)
    )
    return bool(was) and was == now


def _effect_on_field(action: Action, was: Element, now: Element) -> Effect:
    if action.verb is Verb.TOGGLE:
        return Effect.TOGGLED if ("checked" in now.states) != ("checked" in was.states) else Effect.NONE
    wanted = action.text.value if action.text else ""
    if action.verb is Verb.SELECT:
        chosen = fold(wanted) in map(fold, (now.value or "").split("\n"))
        # A list that hands its choice to another one no longer has it.
        return Effect.SELECTED if chosen or wanted not in now.options else Effect.UNEXPECTED
    if _holds(now, wanted):
        return Effect.FILLED
    if now.value == was.value and "covered" in now.states:
        return Effect.BLOCKED  # a popup took the focus first
    return Effect.NONE if now.value == was.value else Effect.UNEXPECTED


def _effect_of_typing(
    action: Action, was: Element, now: Element | None, before: Screen, after: Screen, change: Change
) -> Effect:
    """Only what shows the text counts. That the field was redrawn, or has gone, says nothing of it."""
    wanted = action.text.value if action.text else ""
    if now is not None:
        effect = _effect_on_field(action, was, now)
        is_used_up = effect in (Effect.NONE, Effect.UNEXPECTED) and not now.value
        return Effect.CHANGED if is_used_up and _shows_anew(wanted, change) else effect
    fields = [
        each for each in change.appeared if each.in_sight and (each.takes_text or each.role == was.role)
    ]
    # Any new field is empty, so one that was cleared must have a single successor.
    if (wanted or len(fields) == 1) and any(_holds(each, wanted) for each in fields):
        return Effect.FILLED
    if _shows_anew(wanted, change) or _gave_way(before, change):
        return Effect.CHANGED
    return Effect.UNEXPECTED if _is_news(change, before, after) else Effect.NONE


def _shows_anew(text: str, change: Change) -> bool:
    """Whether the text is shown in more places than it was, as when it became chips. No error counts."""

    def saying(piece: str, elements: Iterable[Element]) -> int:
        return sum(each.in_sight and each.role != "alert" and contains(each.name, piece) for each in elements)

    pieces = [piece.strip() for piece in _SEPARATORS.split(text) if piece.strip()]
    gone = change.replaced
    return bool(pieces) and all(saying(piece, change.shown) > saying(piece, gone) for piece in pieces)


def _gave_way(before: Screen, change: Change) -> bool:
    """Whether the app went on to something else, as it does after the last digit of a code."""
    old = {content(each) for each in change.vanished}
    new = {each.role for each in change.appeared if each.in_sight and content(each) not in old}
    if "alert" in new or not new:
        return False
    drawn_again = {content(each) for each in change.appeared}
    gone = [each for each in change.vanished if each.in_sight and content(each) not in drawn_again]
    mostly_gone = len(gone) > max(1, sum(each.in_sight for each in before.elements) / 2)
    return mostly_gone or "heading" in new


def _holds(field: Element, wanted: str) -> bool:
    held = field.value or ""
    if held.split() == wanted.split():
        return True
    if field.input_type == CELL:
        return _cell_holds(field, wanted)
    if held and not held.strip(MASK_CHARACTERS):
        return len(held) == len(wanted)
    if field.input_type == "parts":
        return _holds_parts(held, wanted)
    if "virtual" in field.states:  # an editor that draws only the lines in view
        return bool(held.strip()) and "".join(held.split()) in "".join(wanted.split())
    if field.input_type in ("date", "time", "month", "datetime-local"):
        return bool(held) and _numbers(held) >= _numbers(wanted)
    shown, asked = _amount(held), _amount(wanted)
    if field.input_type in ("number", "range") or field.role == "slider":
        return shown is not None and shown == asked
    if None not in (shown, asked) and shown != asked and not _GROUPED.search(held):
        return False  # a price field that made 15.00 of 1500
    # An input mask adds its own punctuation; an autocomplete may finish the word.
    bare = [_letters(held), _letters(wanted)]
    if held.startswith("+") and not wanted.startswith("+") and len(bare[1]) > 6:
        bare[0] = re.sub(rf"^\d{{1,3}}(?={re.escape(bare[1])}$)", "", bare[0])  # the mask's own country code
    masked = bool(bare[1]) and bare[0] == bare[1] and len(held) >= len(wanted)
    if "multiline" in field.states:  # an editor may curl a quote, but a bracket that it adds is no mask
        return masked and len("".join(held.split())) == len("".join(wanted.split()))
    return masked or (field.role == "combobox" and contains(held, wanted))


def _cell_holds(cell: Element, wanted: str) -> bool:
    """A cell shows a number in its own format, and a formula's result. An error is no result."""
    held, formula = cell.value or "", cell.description
    if formula:
        typed = _letters(wanted)[: len(_letters(formula)) if formula.endswith("…") else None]
        return wanted.startswith("=") and typed == _letters(formula) and not _SHEET_ERROR.fullmatch(held)
    if (amount := _amount(wanted)) is not None:
        return amount == _amount(held) and held.endswith("%") == wanted.endswith("%")
    return held.removeprefix("'") == wanted.removeprefix("'")  # the apostrophe only says that it is text


def _holds_parts(held: str, wanted: str) -> bool:
    """A date that is written year first goes into its parts by their meaning, and not by their order."""
    shown, asked = (
        [part.lstrip("0") for part in re.findall(r"\d+|[^\W\d]+", fold(text))] for text in (held, wanted)
    )
    if not wanted:
        return not any(map(str.isdecimal, held))
    return shown == asked or (bool(re.match(r"\d{4}\D", wanted)) and sorted(shown) == sorted(asked))


def _amount(text: str) -> Decimal | None:
    found = _AMOUNT.fullmatch(text.strip())
    return Decimal(found[1].replace(",", "")) if found else None


def _numbers(text: str) -> set[int]:
    return {int(run) for run in "".join(each if each.isdecimal() else " " for each in text).split()}


def _redrawn(target: Element, before: Screen, after: Screen, change: Change) -> Element | None:
    """The same field after the app drew it anew."""

    def place(element: Element, screen: Screen) -> Hashable:
        row = element.group("row")
        return element.role, element.name, element.identifier, row and screen.text_of(row)

    twins = [
        each
        for each in change.appeared
        if each.role == target.role and place(each, after) == place(target, before)
    ]
    return twins[0] if len(twins) == 1 else None


def _is_news(change: Change, before: Screen, after: Screen) -> bool:
    """Drawing the same things again is no news, unless one of them is a message or their order changed."""
    if change.altered or any(each.role in MESSAGE_ROLES for each in change.appeared):
        return True
    if Counter(map(content, change.appeared)) != Counter(map(content, change.vanished)):
        return True
    ticking = {each.ref for each in (*before.elements, *after.elements) if "ticking" in each.states}
    steady = (
        [each.name for each in screen.elements if each.ref not in ticking] for screen in (before, after)
    )
    return next(steady) != next(steady)


def _scrolled(before: Screen, after: Screen) -> bool:
    boxes = {each.ref: each.box for each in before.elements}
    moved = any(boxes.get(each.ref, each.box) != each.box for each in after.elements)
    return moved or [pane.value for pane in before.panes] != [pane.value for pane in after.panes]


def _is_for_the_field(chord: str) -> bool:
    """Moving the caret, selecting and copying leave no trace. The app must answer any other shortcut."""
    return chord not in ("Enter", "Escape") and (
        not _SHORTCUT.fullmatch(chord) or bool(_COPYING.fullmatch(chord))
    )


def _only_needs_to_happen(action: Action, before: Screen, after: Screen) -> bool:
    """Some actions promise little: a hover, a wait, or moving the focus."""
    if action.verb in (Verb.HOVER, Verb.WAIT):
        return True
    if [media.playing for media in before.media] != [media.playing for media in after.media]:
        return True
    was, now = ([each for each in screen.controls if "focused" in each.states] for screen in (before, after))
    if action.verb is Verb.PRESS:
        edits = bool(now) and now[0].takes_text and _is_for_the_field(action.key)
        return edits or (action.key != "Enter" and [each.ref for each in was] != [each.ref for each in now])
    return (
        action.target is not None
        and action.target.takes_text
        and action.target.ref in [each.ref for each in now]
    )
