"""One observation as Gemini is shown it, and the Decision that its call amounts to."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.eyes import POINTED
from surefoot.core.screen import Box, Element
from surefoot.deciders.gemini import wording
from surefoot.deciders.gemini.client import Call, Client, Function
from surefoot.deciders.prompting import spans, texts
from surefoot.deciders.prompting.history import Spent, has_acted
from surefoot.deciders.prompting.lines import LINE, Lines, clip, named
from surefoot.deciders.prompting.offers import Offer, offers_for, offers_within, shortlist
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import excerpt, screen_facts, task_state

T = TypeVar("T")

_WAIT = Offer("wait", Action(Verb.WAIT), "wait: the screen is still loading", 0, 0)
_MOST_NEWS = 4


def as_text(state: object) -> str:
    return json.dumps(state, ensure_ascii=False, separators=(",", ":"))


class Step:
    def __init__(self, situation: Situation, client: Client, *, sees: bool) -> None:
        self._situation, self._client = situation, client
        self._sees = sees and situation.screen.viewport is not None
        self._lines = Lines(situation.screen)
        self._pages = 0
        self._offer(offers_for(situation, self._lines))
        self._shown = excerpt(
            self._lines,
            situation.moves,
            Relevance.to(situation),
            wording.SCREEN_BYTES,
            witnesses=situation.witnesses,
            beside_options=True,
            longest=2 * LINE,
        )

    def _offer(self, offers: list[Offer]) -> None:
        kept, self._left_out = shortlist(offers, wording.OFFER_BYTES, wording.MOST_OFFERS)
        waiting = [] if _WAIT.action in Spent(self._situation.moves) else [_WAIT]
        self._offers = {each.key: each for each in (*kept, *waiting)}
        self._pages += 1

    def lists_more(self, call: Call) -> bool:
        """Whether the call only asks for other actions to pick from. If so, they are now on offer."""
        if call.name == "more_actions":
            self._offer(self._left_out)
        elif call.name == "act" and (offer := self._pick(call, "action", self._offers)).general:
            self._offer(offers_within(offer, self._situation, self._lines))
        else:
            return False
        return True

    @property
    def functions(self) -> list[Function]:
        has_more = self._left_out and self._pages < wording.MOST_PAGES
        optional = [wording.POINT] * self._sees + [wording.MORE] * bool(has_more)
        return [wording.ACT_ON, wording.FINISH, wording.GIVE_UP, *optional]

    @property
    def observation(self) -> str:
        situation, shown = self._situation, self._shown
        state = task_state(situation) | screen_facts(situation.screen, situation.moves) | shown.state
        state["witnesses"] = " ".join(key for key in shown.lines if key in shown.witnesses)
        state["actions"] = {key: offer.words for key, offer in self._offers.items()}
        state["actions_left_out"] = len(self._left_out)
        return as_text(
            {name: value for name, value in state.items() if value or name in ("screen", "actions")}
        )

    @property
    def brief(self) -> str:
        """What is kept of the observation once it is history."""
        news = texts.read_texts(replace(self._situation, moves=(), earlier=()))[:_MOST_NEWS]
        where = " | ".join(clip(each) for each in (self._situation.screen.title, *news) if each)
        return f"For: {clip(self._situation.part.text, LINE)}. Screen: {where}"

    def decision(self, call: Call) -> Decision:
        given, acted = call.arguments, has_acted(self._situation.moves)
        if call.name == "give_up":
            walled = given.get("sign_in") is True
            if not walled and (self._situation.unmet or (acted and given.get("attempted") is True)):
                return Decision(finished=True)  # with no witness: the criterion may still be one
            why = clip(str(given.get("why") or "Gemini finds no way on"), LINE)
            return Decision(sign_in=walled, why=why, unread=given.get("unclear") is True)
        confidence = self._client.number(call, "confidence")
        if call.name == "finish":
            if confidence < wording.YES:
                return Decision(finished=True)
            key, operated = given.get("witness"), acted and given.get("operated") is True
            witness = self._shown.elements[key] if key in self._shown.witnesses else None
            return Decision(finished=True, operated=operated, reached=confidence, witness=witness)
        action = self._offered(call) if call.name == "act" else self._pointed(call)
        if action.target and action.verb in (Verb.TYPE, Verb.UPLOAD):
            text = self._text(call)
            if not texts.suits(text, action.target, self._situation):
                return Decision(
                    why=f"Gemini would put a password or an unnamed file in {named(action.target)}"
                )
            action = action._replace(text=self._edited(call, action.target, text))
        return Decision((Choice(action, confidence),), irreversible=given.get("irreversible") is True)

    def _pick(self, call: Call, name: str, options: Mapping[str, T]) -> T:
        key = call.arguments.get(name)
        if not isinstance(key, str) or key not in options:
            raise self._client.nonsense(f'chose an "{name}" that was never offered')
        return options[key]

    def _text(self, call: Call) -> Text:
        if not isinstance(text := call.arguments.get("text"), str):
            raise self._client.nonsense("did not say what to type")
        return Text(text)

    def _edited(self, call: Call, field: Element, text: Text) -> Text:
        if not texts.can_be_edited(field):
            return text
        if part := call.arguments.get("instead_of"):
            if not isinstance(part, str) or part not in (field.value or ""):
                raise self._client.nonsense("named a part that the field does not hold")
            return Text(spans.replaced(field.value or "", part, text.value))
        if call.arguments.get("add"):
            return texts.added(field, text.value, self._pick(call, "add", {way: way for way in texts.ADDING}))
        return text

    def _offered(self, call: Call) -> Action:
        action = self._pick(call, "action", self._offers).action
        if action.verb is not Verb.DRAG:
            return action
        places = {key: each.action.target for key, each in self._offers.items()} | self._shown.elements
        real = {key: each for key, each in places.items() if each and each.ref}
        return action._replace(destination=self._pick(call, "onto", real))

    def _pointed(self, call: Call) -> Action:
        verb = self._pick(call, "verb", {each: Verb(each) for each in wording.POINTING_VERBS})
        x, y = (self._client.number(call, axis, wording.SCALE) for axis in "xy")
        if not (label := clip(str(call.arguments.get("label") or ""))):
            raise self._client.nonsense("did not say what it points at")
        left, top, width, height = self._situation.screen.viewport or Box(0, 0, 0, 0)
        box = Box(left + x * width, top + y * height, 0, 0)
        return Action(verb, Element(POINTED, "textbox" if verb is Verb.TYPE else "button", label, box=box))
