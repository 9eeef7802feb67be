"""The actions of one answer: reading them, and knowing when the rest of them no longer fit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from surefoot.core.action import Action, Effect, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.eyes import POINTED
from surefoot.core.purposes import COMPUTE, WRITE
from surefoot.core.screen import MESSAGE_ROLES, Box, Element, Screen
from surefoot.deciders.chat import wording
from surefoot.deciders.chat.answers import Answer, BadAnswer
from surefoot.deciders.prompting import spans, texts
from surefoot.deciders.prompting.lines import Lines, clip
from surefoot.deciders.prompting.offers import Offer, offers_within
from surefoot.language.templates import names_in
from surefoot.language.text import fold
from surefoot.loop.sources.offers import may_type
from surefoot.screens.forms import takes_value

_ON_FIELDS = (Verb.TYPE, Verb.SELECT, Verb.TOGGLE, Verb.UPLOAD)
_TAKEN = (Effect.FILLED, Effect.SELECTED, Effect.TOGGLED)


class Planned(NamedTuple):
    choice: Choice
    irreversible: bool

    @property
    def decision(self) -> Decision:
        return Decision((self.choice,), irreversible=self.irreversible)


@dataclass(frozen=True)
class ActionReader:
    situation: Situation
    lines: Lines
    offers: Mapping[str, Offer]
    shown: Mapping[str, Element]
    sees: bool

    def read(self, given: Sequence[Answer], confidence: float) -> list[Planned] | Offer:
        """Every action is checked before any is taken. A general offer comes back if its particulars lack."""
        planned: list[Planned] = []
        for each in given:
            action = self._action(each)
            if isinstance(action, Offer):
                return planned or action
            if not planned and action.target and "disabled" in action.target.states:
                raise BadAnswer("chose a disabled button before filling any field")
            choice, irreversible = Choice(action, confidence), each.flag("irreversible")
            if action.target and action.verb in (Verb.TYPE, Verb.UPLOAD):
                choice = self._with_text(choice, action.target, each)
            planned.append(Planned(choice, irreversible))
            if action.verb is Verb.TYPE and each.flag("enter"):
                enter = Action(Verb.PRESS, action.target, key="Enter")
                planned.append(Planned(Choice(enter, confidence), irreversible))
        if not planned:
            raise BadAnswer('gave no "actions" with the "status" act')
        return planned

    def _action(self, given: Answer) -> Action | Offer:
        if self.sees and given.text("key") == wording.POINT:
            return self._pointed(given.part("point"))
        offer = given.one_of("key", self.offers)
        action = self._particular(offer, given) if offer.general else offer.action
        if action and action.verb is Verb.DRAG:
            return action._replace(destination=given.one_of("onto", self._things))
        return action or offer

    @property
    def _things(self) -> dict[str, Element]:
        named = {key: each.action.target for key, each in self.offers.items()} | dict(self.shown)
        return {key: each for key, each in named.items() if each and each.ref}

    def _particular(self, general: Offer, given: Answer) -> Action | None:
        """The one that the answer names, among the actions that a general one stands for."""
        actions = [each.action for each in offers_within(general, self.situation, self.lines)]
        if general.action.verb in (Verb.SELECT, Verb.PRESS, Verb.GO_TO):
            text = given.text("text")
            return next(
                (each for each in actions if text == (each.text.value if each.text else each.key)), None
            )
        target = given.one_of("target", self._things) if given.has("target") else None
        return next((each for each in actions if each.target == target), None)

    def _pointed(self, point: Answer) -> Action:
        verb = point.one_of("verb", {each: Verb(each) for each in wording.POINTING_VERBS})
        x, y = (point.share(axis, wording.SCALE) for axis in "xy")
        if not (label := clip(point.text("label") or "")):
            raise BadAnswer('gave no "label" for the point')
        left, top, width, height = self.situation.screen.viewport or Box(0, 0, 0, 0)
        box = Box(left + x * width, top + y * height, 0, 0)
        return Action(verb, Element(POINTED, "textbox" if verb is Verb.TYPE else "button", label, box=box))

    def _with_text(self, choice: Choice, field: Element, given: Answer) -> Choice:
        if (written := given.text("text")) is None:
            raise BadAnswer('gave no "text" to type')
        new = Text(written)
        if not texts.suits(new, field, self.situation):
            raise BadAnswer("would put a password in a plain field, or upload a file that is no input")
        text = _edited(given, field, new)
        purpose = "" if self._is_copied(new, field) else WRITE
        if purpose:
            self._check_own(written, given)
        # A computed number may happen to stand in the instruction. An edit depends on what the field holds.
        if (given.has("own_text") and given.part("own_text").flag("varies")) or (purpose and text != new):
            purpose = COMPUTE
        return choice._replace(action=choice.action._replace(text=text), purpose=purpose)

    def _is_copied(self, text: Text, field: Element) -> bool:
        situation = self.situation
        if any(text.value == f"{{{each.name}}}" for each in situation.inputs):
            return True
        is_said = any(text.value in words for words in texts.said(situation))
        return is_said or may_type(text, field.value or "", replace(situation, answers={}))

    def _check_own(self, text: str, given: Answer) -> None:
        """The model must quote the words that ask for a text of its own."""
        if not given.has("own_text"):
            raise BadAnswer('gave a "text" that is not in the instruction, the inputs or the screen')
        own, said = given.part("own_text"), texts.said(self.situation)
        asked_by = fold(own.text("asked_by") or "")
        if not asked_by or not any(asked_by in fold(words) for words in said):
            raise BadAnswer('gave an "asked_by" that is not among the words of the user')
        known = {*(each.name for each in self.situation.inputs), *names_in(" ".join(said))}
        if not known.issuperset(names_in(text)):
            raise BadAnswer("wrote a {name} that stands for no input")


def _edited(given: Answer, field: Element, text: Text) -> Text:
    if not texts.can_be_edited(field):
        return text
    if part := given.text("instead_of"):
        if part not in (field.value or ""):
            raise BadAnswer('gave an "instead_of" that the field does not hold')
        return Text(spans.replaced(field.value or "", part, text.value))
    if given.has("add"):
        return texts.added(field, text.value, given.one_of("add", {way: way for way in texts.ADDING}))
    return text


class Batch:
    """Hands out one answer's actions, each only while the screen is still the one that the model saw."""

    def __init__(self, planned: Sequence[Planned], situation: Situation) -> None:
        self._planned, self._then = planned, situation
        self._taken = 1  # the first goes out with the answer

    def next(self, now: Situation) -> Decision | None:
        if self._taken == len(self._planned) or not self._has_gone_well(now):
            return None
        (choice, irreversible), last = self._planned[self._taken], self._planned[self._taken - 1].choice
        action, then, was = choice.action, self._then.screen, choice.action.target
        target = now.screen.by_ref.get(was.ref) if was and not action.destination else None
        if was is None or target is None or not target.in_sight or "disabled" in target.states:
            return None
        is_enter = action.key == "Enter" and was == last.action.target
        if not is_enter and (
            _facts(was, then) != _facts(target, now.screen) or _asks_more(then, now.screen, was)
        ):
            return None
        # Before a payment, say, even a total that has changed is for the model to see.
        if irreversible and _texts_on(then) != _texts_on(now.screen):
            return None
        self._taken += 1
        return Planned(choice._replace(action=action._replace(target=target)), irreversible).decision

    def _has_gone_well(self, now: Situation) -> bool:
        """Whether exactly the actions handed out were taken, and each left its field as asked."""
        then, made = self._then, now.moves[len(self._then.moves) :]
        if (now.part, now.hints, now.screen.url) != (then.part, then.hints, then.screen.url):
            return False
        if len(made) != self._taken:
            return False
        move, asked = made[-1], self._planned[self._taken - 1].choice.action
        if not (move.action.target and asked.target and move.action.target.ref == asked.target.ref):
            return False
        effects = (*_TAKEN, Effect.CHANGED) if asked.verb is Verb.CLICK else _TAKEN
        return may_be_followed(asked) and move.effect in effects


def may_be_followed(action: Action) -> bool:
    """Whether it sets a field. A dropdown that a script draws is set by a click on its option."""
    is_on_option = action.target is not None and action.target.role == "option"
    return action.verb in _ON_FIELDS or (action.verb is Verb.CLICK and is_on_option)


def _facts(control: Element, screen: Screen) -> tuple[object, ...]:
    """All that the model was told of a control, but for whether it is enabled."""
    return control.name, control.value, "checked" in control.states, Lines(screen).row_of(control)


def _asks_more(then: Screen, now: Screen, target: Element) -> bool:
    """Whether the fields have brought a message, another field, or a popup that the target is not in."""
    known = {each.ref: each.name for each in then.elements if each.in_sight}
    for each in (each for each in now.elements if each.in_sight):
        if each.role in MESSAGE_ROLES and each.name and each.name != known.get(each.ref):
            return True
        if each.ref not in known and (
            takes_value(each) or each.role == "option" or _popup(each) != _popup(target)
        ):
            return True
    return False


def _texts_on(screen: Screen) -> list[str]:
    shown = (each for each in screen.elements if each.in_sight and not each.is_control)
    return [each.name for each in shown if "ticking" not in each.states]


def _popup(element: Element) -> str:
    holder = element.group("menu") or element.group("dialog")
    return holder.ref if holder else ""
