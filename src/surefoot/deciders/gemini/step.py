"""One observation as Gemini is shown it, and the Decision that its call amounts to."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TypeVar

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.eyes import POINTED
from surefoot.core.screen import Box, Element
from surefoot.deciders.gemini import wording
from surefoot.deciders.gemini.client import Call, Client, Function
from surefoot.deciders.prompting.conclusions import (
    actions_are_done,
    is_already_so,
    is_the_operation,
    witness_for,
)
from surefoot.deciders.prompting.lines import LINE, Lines, clip
from surefoot.deciders.prompting.offers import Offer, offers_for, shortlist
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import excerpt, screen_facts, task_state
from surefoot.deciders.prompting.texts import texts_for_field, texts_of

T = TypeVar("T")

_WAIT = Offer("wait", Action(Verb.WAIT), "wait: the screen is still loading", 0, 0)
_MOST_TEXTS = 40
_MOST_NEWS = 3


def as_text(state: object) -> str:
    return json.dumps(state, ensure_ascii=False, separators=(",", ":"))


class Step:
    def __init__(self, situation: Situation, client: Client, *, sees: bool) -> None:
        self._situation, self._client = situation, client
        self._sees = sees and situation.screen.viewport is not None
        lines = Lines(situation.screen)
        self._shown = excerpt(
            lines, situation.moves, Relevance.to(situation), wording.SCREEN_BYTES, mentions=0
        )
        self._texts = {f"t{at}": text for at, text in enumerate(texts_of(situation)[:_MOST_TEXTS], 1)}
        self.left_out = offers_for(situation, lines)
        self._pages = 0
        self.turn_page()

    def turn_page(self) -> None:
        """Offer the most promising of the actions that have not been offered yet."""
        kept, self.left_out = shortlist(self.left_out, wording.OFFER_BYTES, wording.MOST_OFFERS)
        self._offers = {each.key: each for each in (*kept, _WAIT)}
        self._pages += 1

    @property
    def functions(self) -> list[Function]:
        has_more = self.left_out and self._pages < wording.MOST_PAGES
        optional = [wording.POINT] * self._sees + [wording.MORE] * bool(has_more)
        return [wording.ACT_ON, wording.FINISH, wording.GIVE_UP, *optional]

    @property
    def observation(self) -> str:
        situation = self._situation
        state = task_state(situation) | screen_facts(situation.screen, situation.moves)
        state["screen"] = self._shown.lines
        state["actions"] = {key: offer.words for key, offer in self._offers.items()}
        state["texts"] = {key: clip(text.value) for key, text in self._texts.items()}
        state["actions_left_out"] = len(self.left_out)
        return as_text({name: value for name, value in state.items() if value})

    @property
    def brief(self) -> str:
        """What is kept of the observation once it is history."""
        news = [self._shown.lines[key] for key in self._shown.by_worth[:_MOST_NEWS]]
        where = " | ".join(clip(each) for each in (self._situation.screen.title, *news) if each)
        return f"For: {clip(self._situation.clause.text, LINE)}. Screen: {where}"

    def decision(self, call: Call) -> Decision:
        situation, given = self._situation, call.arguments
        if call.name == "give_up":
            walled = given.get("sign_in") is True
            if not walled and actions_are_done(situation):
                return Decision(finished=True)  # with no witness: the criterion may still be one
            return Decision(sign_in=walled, why=clip(str(given.get("why") or "Gemini finds no way on"), LINE))
        confidence = self._client.number(call, "confidence")
        if call.name == "finish":
            if situation.clause.verb is not None and not situation.moves:
                return Decision(why="Gemini takes it for done, though the control was never operated")
            if confidence < wording.YES:
                return Decision(finished=True)
            picked = self._shown.elements.get(str(given.get("witness")))
            return Decision(finished=True, reached=confidence, witness=witness_for(picked, situation))
        action, leads_on = self._offered(call) if call.name == "act" else (self._pointed(call), False)
        completes = not leads_on and is_the_operation(action, situation)
        if completes and confidence >= wording.ACT and is_already_so(action, situation):
            return Decision(finished=True, reached=confidence, witness=action.target)
        choice = Choice(action, confidence, completes=completes)
        return Decision((choice,), irreversible=given.get("irreversible") is True)

    def _pick(self, call: Call, name: str, options: Mapping[str, T]) -> T:
        key = call.arguments.get(name)
        if not isinstance(key, str) or key not in options:
            raise self._client.nonsense(f'chose an "{name}" that was never offered')
        return options[key]

    def _text(self, call: Call, suitable: tuple[Text, ...]) -> Text:
        return self._pick(call, "text", {key: text for key, text in self._texts.items() if text in suitable})

    def _offered(self, call: Call) -> tuple[Action, bool]:
        offer = self._pick(call, "action", self._offers)
        action = offer.action
        if offer.texts:
            action = action._replace(text=self._text(call, offer.texts))
        if action.verb is Verb.DRAG:
            action = action._replace(destination=self._pick(call, "onto", self._shown.elements))
        return action, offer.leads_on

    def _pointed(self, call: Call) -> Action:
        situation = self._situation
        verb = self._pick(call, "verb", {each: Verb(each) for each in wording.POINTING_VERBS})
        x, y = (self._client.number(call, axis, wording.SCALE) for axis in "xy")
        if not (label := clip(str(call.arguments.get("label") or ""))):
            raise self._client.nonsense("did not say what it points at")
        left, top, width, height = situation.screen.viewport or Box(0, 0, 0, 0)
        box = Box(left + x * width, top + y * height, 0, 0)
        if verb is not Verb.TYPE:
            return Action(verb, Element(POINTED, "button", label, box=box))
        field = Element(POINTED, "textbox", label, box=box)
        return Action(
            verb, field, self._text(call, tuple(texts_for_field(field, texts_of(situation), situation)))
        )
