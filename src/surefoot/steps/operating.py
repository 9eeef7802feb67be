"""The next action of a step on this screen, or that it is done, or why it cannot be."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from surefoot.core.action import Action, Effect, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.purposes import SCROLL
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.core.step import TYPING, Do, Step, Target
from surefoot.language.values import text_of
from surefoot.screens.forms import affirmation, declines, open_dialog, password_to_sign_in
from surefoot.screens.names import name_key, name_tests
from surefoot.steps.cells import way_to_cell
from surefoot.steps.describing import alike
from surefoot.steps.misses import MOST_SUGGESTED, Missing, miss
from surefoot.steps.parsing import is_quoted
from surefoot.steps.reaching import reach
from surefoot.steps.remembering import value_of, values_named
from surefoot.steps.seeking import Detour, find_in_whole, look_further, scroll_for
from surefoot.steps.signing_in import sign_in
from surefoot.steps.values import choose, edit, write

# Finds what a ref, a test id or a selector stands for.
Lookup = Callable[[Target], Sequence[Element]]

_POINTING = {
    Do.CLICK: Verb.CLICK,
    Do.DOUBLE_CLICK: Verb.DOUBLE_CLICK,
    Do.RIGHT_CLICK: Verb.RIGHT_CLICK,
    Do.HOVER: Verb.HOVER,
    Do.PRESS: Verb.PRESS,
}
_ON_NO_CONTROL = {Do.BACK: Verb.BACK, Do.RELOAD: Verb.RELOAD, Do.HIDE_KEYBOARD: Verb.HIDE_KEYBOARD}
_LONGEST_WAIT = 10.0


def operate(step: Step, situation: Situation, lookup: Lookup) -> Decision:
    operation = Operation(step, situation, lookup)
    if not (is_quoted(step) or situation.moves) and _is_a_label(step, situation):
        return Decision(why="all of its words are the name of a control", unread=True)
    for box in step.together:
        if refusal := Operation(Step(step.do, box), situation, lookup).refusal(box):
            return refusal
    try:
        decision = operation.decide()
    except Detour as detour:
        return detour.decision
    except Missing as missing:
        if way := operation.sign_in_for(missing) or operation.seek(missing):
            return way
        return replace(miss(missing, step, situation), choices=operation.picks(missing))
    return replace(decision, operated=True) if decision.finished and step.do is not Do.SIGN_IN else decision


def _is_a_label(step: Step, situation: Situation) -> bool:
    """ "Clear search" may be a button, and not a step on the field Search."""
    key = name_key(situation.part.text)
    is_bare_name = step.target is not None and name_key(step.target.name) == key
    return not is_bare_name and any(name_key(each.name) == key for each in situation.screen.usable)


def _only(action: Action) -> Decision:
    return Decision((Choice(action, completes=True),))


def _done(witness: Element | None = None) -> Decision:
    return Decision(finished=True, reached=1.0, witness=witness)


@dataclass(frozen=True)
class Operation:
    step: Step
    situation: Situation
    lookup: Lookup

    def text(self, template: str) -> Text:
        return text_of(template, self.situation.inputs)

    def filled(self, target: Target) -> Target:
        scope = target.scope and target.scope._replace(name=self.text(target.scope.name).value)
        return target._replace(name=self.text(target.name).value, scope=scope)

    def matches(self, target: Target, do: Do | None = None) -> Sequence[Element]:
        situation, target = self.situation, self.filled(target)
        if target.by != "name":
            return self.lookup(target)
        return find_in_whole(target, do or self.step.do, situation)

    def one(self, target: Target, do: Do | None = None) -> Element:
        if len(found := self.matches(target, do)) != 1:
            raise Missing(target, self.filled(target), found)
        # Plain text may answer to a click, but only quotes say that the user means it.
        if self.step.do is Do.CLICK and not (target.quoted or target.kind or found[0].is_control):
            raise Missing(target, self.filled(target), ())
        return found[0]

    def refusal(self, box: Target) -> Decision | None:
        """Why a box could not be ticked or unticked on this screen."""
        try:
            found = self.one(box)
        except Missing as missing:
            return self.sign_in_for(missing) or miss(missing, self.step, self.situation)
        decision = self.use(found)
        if decision.finished or (decision.choices and "disabled" not in found.states):
            return None
        return Decision(why=decision.why or f'"{found.name}" is disabled')

    def decide(self) -> Decision:
        step = self.step
        if step.target and (way := way_to_cell(self.filled(step.target), step.do, self.situation)):
            return way
        match step.do:
            case Do.TYPE | Do.UPLOAD:
                return write(self)
            case Do.APPEND | Do.REPLACE:
                return edit(self)
            case Do.SELECT:
                return choose(self)
            case Do.SCROLL:
                return self._scroll()
            case Do.ACCEPT | Do.DISMISS:
                return self._answer_dialog()
            case Do.REMEMBER if step.target:
                return self._remember(step.target)
            case Do.SIGN_IN:
                return sign_in(self.situation)
        return self.use(self.one(step.target)) if step.target else self._on_no_control()

    def _on_no_control(self) -> Decision:
        step, situation = self.step, self.situation
        if step.do is Do.WAIT:
            waited = Action(Verb.WAIT, seconds=_LONGEST_WAIT if step.text else step.seconds or 2.0)
            return Decision((Choice(waited, completes=not step.text),), why="it did not come true")
        if step.do is Do.PRESS:
            focused = next((each for each in situation.screen.usable if "focused" in each.states), None)
            return _only(Action(Verb.PRESS, focused, key=step.key))
        verb = _ON_NO_CONTROL.get(step.do, Verb.GO_TO)
        if verb is Verb.HIDE_KEYBOARD and verb not in situation.verbs:
            return _done()
        if verb not in situation.verbs:
            return Decision(why="that cannot be done on this screen")
        return _only(Action(verb, text=self.text(step.text) if verb is Verb.GO_TO else None))

    def use(self, target: Element) -> Decision:
        do, is_on = self.step.do, "checked" in target.states
        if menu := self._menu_that_lacks(target):
            return Decision(why=f'the menu "{menu.name}" has no "{target.name}"')
        if not target.in_sight or "disabled" in target.states:
            is_so = do in (Do.TICK, Do.UNTICK) and target.in_sight and is_on == (do is Do.TICK)
            return _done(target) if is_so else reach(target, self.situation)
        if self.step.destination:
            return _only(Action(Verb.DRAG, target, destination=self.one(self.step.destination, Do.CLICK)))
        if do in _POINTING and not (do is Do.CLICK and target.role in TOGGLE_ROLES | {"tab"}):
            return _only(Action(_POINTING[do], target, key=self.step.key))
        if target.role == "radio" and do is Do.UNTICK and is_on:
            return Decision(why="a radio button goes off only when another is chosen")
        wanted = do is not Do.UNTICK if do not in (Do.CLICK, Do.TOGGLE) or target.role == "radio" else None
        if wanted == is_on or (target.role == "tab" and "selected" in target.states):
            return _done(target)
        # A menu may close on its item, which can then not be read back.
        is_toggled = target.role in TOGGLE_ROLES and not (do is Do.SELECT and target.group("menu"))
        return _only(Action(Verb.TOGGLE if is_toggled else Verb.CLICK, target))

    def _menu_that_lacks(self, item: Element) -> Element | None:
        """ "File > Delete" does not mean the Delete of another menu. A quoted name is sought in them all."""
        screen, last = self.situation.screen, self.situation.earlier[-1:]
        menu = screen.by_ref.get(last[0].action.target.ref) if last and last[0].action.target else None
        if screen.url or item.in_sight or not menu or (self.step.target and self.step.target.quoted):
            return None
        is_open = menu.role == "menuitem" and "expanded" in menu.states and self.step.do is Do.CLICK
        return menu if is_open and all(each.name != menu.name for each in item.groups) else None

    def _remember(self, target: Target) -> Decision:
        """The witness carries the value that is to be kept."""
        filled = self.filled(target)
        if target.by == "name" and target.name:
            found = values_named(filled, self.situation.screen)
        else:
            found = [(each, value_of(each)) for each in self.matches(target)]
        if len(found) != 1:
            count = f"{len(found)} values are" if found else "no field, column or labelled value is"
            cure = '; name its row with `in "..."`' if found else ""
            return Decision(why=f'{count} called "{filled.name}"{cure}')
        element, value = found[0]
        if "password" in element.states or not value.strip():
            return Decision(why=f'"{filled.name}" is {"a password" if value.strip() else "empty"}')
        return _done(element._replace(value=value))

    def _scroll(self) -> Decision:
        step, screen = self.step, self.situation.screen
        pane = self._pane(step.target) if step.target else None
        action = Action(Verb.SCROLL, pane, direction=step.direction)
        if step.destination and len(found := self.matches(step.destination, Do.CLICK)) == 1:
            is_in_view = "offscreen" not in found[0].states
            return _done(found[0]) if is_in_view else _only(Action(Verb.HOVER, found[0]))
        if not (step.destination or step.to_end):
            return _only(action)
        if step.destination and screen.url and not pane and step.destination.by == "name":
            sought = self.filled(step.destination)
            if way := scroll_for((sought.scope or sought).name, self.situation):
                return way
            if any(move.search for move in self.situation.moves):
                return _done(self.one(step.destination, Do.CLICK))
        more = {"up": "more_above", "down": "more_below"}.get(step.direction)
        moving = [each for each in ([pane] if pane else screen.panes) if more is None or more in each.states]
        if moving and not any(move.effect is Effect.NONE for move in self.situation.moves):
            until = "" if step.to_end and screen.url and "virtual" in moving[0].states else None
            return Decision((Choice(action._replace(target=moving[0], until=until), purpose=SCROLL),))
        return _done(self.one(step.destination, Do.CLICK) if step.destination else None)

    def _pane(self, target: Target) -> Element:
        tests = name_tests(self.filled(target).name)
        panes = [each for each in self.situation.screen.panes if any(test(each) for test in tests)]
        if len(panes) != 1:
            raise Missing(target, self.filled(target), ())
        return panes[0]

    def picks(self, missing: Missing) -> tuple[Choice, ...]:
        """The step as done to each namesake. They have no probability: they are only for a person."""
        if missing.target != self.step.target or self.step.do is Do.DRAG:
            return ()

        def done_to(element: Element) -> Sequence[Choice]:
            step = self.step._replace(target=Target(by="ref"))
            return Operation(step, self.situation, lambda target: [element]).decide().choices[:1]

        namesakes = [each for each in missing.found[:MOST_SUGGESTED] if each.in_sight]
        return tuple(choice._replace(probability=0.0) for each in namesakes for choice in done_to(each))

    def seek(self, missing: Missing) -> Decision | None:
        if missing.found or missing.target.by != "name" or self.step.do is Do.SCROLL or not missing.is_quoted:
            return None
        return look_further(missing.filled, self.situation)

    def sign_in_for(self, missing: Missing) -> Decision | None:
        """A sign-in form stands before the step's page, and no step is filling it in."""
        situation, screen = self.situation, self.situation.screen
        is_begun = any(move.action.text for move in situation.earlier[-1:]) or self.step.do in TYPING
        if missing.found or is_begun or not missing.is_quoted or not password_to_sign_in(screen):
            return None
        if alike(missing.filled.name, self.step.do, screen.elements, 1):  # the name is only misspelt
            return None
        decision = sign_in(situation)
        return decision if decision.choices else None

    def _answer_dialog(self) -> Decision:
        screen = self.situation.screen
        if (dialog := open_dialog(screen)) is None:
            return Decision(why="no dialog is open")
        buttons = [each for each in screen.members(dialog) if each.role == "button" and each in screen.usable]
        declining = [each for each in buttons if declines(each)]
        others = [each for each in buttons if each not in declining]
        if self.step.do is Do.DISMISS:
            return _only(Action(Verb.CLICK, declining[-1]) if declining else Action(Verb.PRESS, key="Escape"))
        likely = [each for each in others if "default" in each.states] or others
        if button := affirmation(dialog, screen) or (likely[0] if len(likely) == 1 else None):
            return _only(Action(Verb.CLICK, button))
        raise Missing(Target(kind="button"), Target(kind="button"), others)
