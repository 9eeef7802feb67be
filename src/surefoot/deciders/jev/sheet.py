"""The questions of one step about one clause, and the Decision that their answers amount to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from surefoot.core.action import SENDING, Action, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.screen import Element
from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev.answers import Answer, Question, ranked
from surefoot.deciders.prompting.conclusions import (
    actions_are_done,
    is_already_so,
    is_the_operation,
    witness_for,
)
from surefoot.deciders.prompting.lines import clip, named
from surefoot.deciders.prompting.offers import Offer
from surefoot.deciders.prompting.state import Excerpt
from surefoot.screens.forms import default_button

_MOST_FIELDS = 8  # with a question of their own; the others share one
_MOST_CHOICES = 6
_COMMITTING = (*SENDING, Verb.TOGGLE, Verb.SELECT, Verb.DRAG)

Answers = Mapping[str, Answer]


def _line_keys(shown: Excerpt, most_options: int) -> list[str]:
    """The lines that may be pointed at. Under a low cap, text goes before controls."""
    best = set(sorted(shown.by_worth, key=lambda key: shown.elements[key].is_control)[: most_options - 1])
    return [key for key in shown.lines if key in best]


def pointed_at(answer: Answer | None, shown: Excerpt) -> list[Element]:
    """The lines that are likelier than none, best first."""
    if answer is None:
        return []
    least = max(answer["probabilities"].get(ask.NONE, 0), ask.WITNESS)
    return [shown.elements[key] for key, chance in ranked(answer) if key != ask.NONE and chance >= least]


@dataclass(frozen=True)
class Sheet:
    situation: Situation
    offers: Sequence[Offer]
    most_options: int
    partial: bool = False  # there are other offers
    ahead: bool = False  # about the next clause, in case this screen ends the current one

    def _id(self, name: str) -> str:
        return f"then_{name}" if self.ahead else name

    @property
    def _subject(self) -> str:
        return ask.NEXT if self.ahead else ask.NOW

    def _texts(self, offer: Offer) -> tuple[str, dict[str, Text]]:
        """The question that says what to type for this offer, and its options."""
        fields = sorted((each for each in self.offers if each.texts), key=_urgency, reverse=True)
        if offer in fields[:_MOST_FIELDS]:
            name, texts = f"text_{offer.key}", list(offer.texts)
        else:
            name = "text"
            texts = list(dict.fromkeys(text for each in fields[_MOST_FIELDS:] for text in each.texts))
        return name, {f"t{number}": text for number, text in enumerate(texts[: self.most_options - 1], 1)}

    def about_actions(self) -> dict[str, Question]:
        options, explicit = {each.key: each.words for each in self.offers}, bool(self.situation.clause.verb)
        asked = {
            "reached": ask.reached(self._subject),
            "irreversible": ask.irreversible(self._subject),
            "next": ask.next_action(self._subject, options, explicit=explicit, partial=self.partial),
        }
        for offer in self.offers:
            if offer.texts and offer.action.target:
                name, texts = self._texts(offer)
                field = None if name == "text" else named(offer.action.target)
                words = {key: clip(text.value) for key, text in texts.items()}
                asked[name] = ask.text_for(self._subject, field, words)
        return {"sign_in": ask.sign_in()} | {self._id(name): question for name, question in asked.items()}

    def about_lines(self, shown: Excerpt) -> dict[str, Question]:
        keys = _line_keys(shown, self.most_options)
        if self.situation.clause.verb is Verb.DRAG:
            return {"destination": ask.destination(keys)}
        return {self._id("witness"): ask.witness(self._subject, keys)}

    def is_settled(self, answers: Answers, shown: Excerpt) -> bool:
        """Whether the offers that were left out need not be asked about."""
        decision = self.decision(answers, shown)
        return self._is_reached(answers) or any(each.probability >= ask.SURE for each in decision.choices)

    def _is_reached(self, answers: Answers) -> bool:
        # An explicit step is to be done, whatever the screen shows already.
        begun = self.situation.clause.verb is None or bool(self.situation.moves)
        return begun and answers[self._id("reached")]["noul"] >= ask.YES

    def decision(self, answers: Answers, shown: Excerpt) -> Decision:
        situation, reached = self.situation, answers[self._id("reached")]["noul"]
        if self._is_reached(answers):
            picked = next(iter(pointed_at(answers.get(self._id("witness")), shown)), None)
            return Decision(finished=True, reached=reached, witness=witness_for(picked, situation))
        choices = self._choices(answers, shown)
        walled = answers["sign_in"]["noul"] >= ask.YES
        if choices:
            best = choices[0]
            if best.completes and is_already_so(best.action, situation):
                return Decision(finished=True, reached=best.probability, witness=best.action.target)
            commits = any(each.action.verb in _COMMITTING and each.probability >= ask.ACT for each in choices)
            risky = answers[self._id("irreversible")]["noul"] >= ask.IRREVERSIBLE
            irreversible = risky and (commits or best.action.verb in _COMMITTING)
            return Decision(choices, reached=reached, sign_in=walled, irreversible=irreversible)
        declined = answers[self._id("next")]["choice"] == ask.NONE
        if declined and not walled and actions_are_done(situation):
            # A "no" is evidence only if the model saw all that the app answered.
            seen = shown.has_news and "loading" not in situation.screen.gaps
            return Decision(finished=True, reached=reached if seen else None)
        why = (
            "the decider finds no control that fits" if declined else "no input or word of it fits the field"
        )
        return Decision(reached=reached, sign_in=walled, why=why)

    def _choices(self, answers: Answers, shown: Excerpt) -> tuple[Choice, ...]:
        rated = dict(ranked(answers[self._id("next")]))
        declining = rated.pop(ask.NONE, 0.0)
        if declining >= ask.DECLINED:
            return ()
        offers = {each.key: each for each in self.offers}
        pooled: dict[object, tuple[str, float]] = {}
        for key, chance in rated.items():
            purpose = self._purpose(offers[key].action) if key in offers else key
            first, so_far = pooled.get(purpose, (key, 0.0))
            pooled[purpose] = first, min(so_far + chance, 1.0)
        found = [
            self._choice(offers[key], chance, answers, shown)
            if key in offers
            else Choice(Action(Verb.WAIT), chance)
            for key, chance in sorted(pooled.values(), key=lambda pair: -pair[1])[:_MOST_CHOICES]
            if chance > declining or chance < ask.ACT
        ]
        return tuple(sorted(filter(None, found), key=lambda choice: -choice.probability))

    def _purpose(self, action: Action) -> object:
        """The same for actions that the model may fairly split its probability between."""
        target = action.target
        if target is None or action.verb in (Verb.SELECT, Verb.SCROLL):
            return action
        if action.verb is Verb.PRESS:
            return (default_button(target, self.situation.screen) or target).ref
        return target.ref

    def _choice(self, offer: Offer, chance: float, answers: Answers, shown: Excerpt) -> Choice | None:
        action = offer.action
        if offer.texts:
            name, texts = self._texts(offer)
            answer = answers[self._id(name)]
            if (text := texts.get(answer["choice"])) not in offer.texts:
                return None
            action, chance = (
                action._replace(text=text),
                min(chance, answer["probabilities"][answer["choice"]]),
            )
        if action.verb is Verb.DRAG:
            if not (places := pointed_at(answers.get("destination"), shown)):
                return None
            action = action._replace(destination=places[0])
        named_one = chance >= ask.NAMED and not offer.leads_on
        return Choice(action, chance, completes=named_one and is_the_operation(action, self.situation))


def _urgency(offer: Offer) -> float:
    is_empty = offer.action.target is not None and not offer.action.target.value
    return offer.promise + 0.5 * is_empty
