"""The questions of a step's own request, and what their answers say."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.screen import Element
from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev.answers import Answer, Question, ranked
from surefoot.deciders.jev.details import fits
from surefoot.deciders.prompting.history import Spent, has_acted
from surefoot.deciders.prompting.offers import Offer
from surefoot.deciders.prompting.spans import spelled
from surefoot.deciders.prompting.state import Excerpt
from surefoot.deciders.prompting.texts import can_be_edited, sure_texts
from surefoot.screens.forms import default_button

_MOST_FIELDS = 6  # whose text is asked about ahead
_MOST_TEXTS = 12
_MOST_CHOICES = 6
_WAITING = Offer(ask.WAIT, Action(Verb.WAIT), "", 0, 0)

Answers = Mapping[str, Answer]


def pointed_at(answers: Answers, name: str, shown: Excerpt) -> list[Element]:
    """The lines that are likelier than none, best first, in the answers to the questions of that name."""
    rated = [
        (chance, key)
        for asked, answer in answers.items()
        if asked.startswith(name)
        for key, chance in ranked(answer)
        if key != ask.NONE and chance >= max(answer["probabilities"].get(ask.NONE, 0), ask.WITNESS)
    ]
    return [shown.elements[key] for _, key in sorted(rated, key=lambda pair: -pair[0])]


def field_of(offer: Offer) -> str:
    """The words for the field that an offer types into."""
    return offer.words.removeprefix("type in ").removeprefix("upload ")


@dataclass(frozen=True)
class Sheet:
    situation: Situation
    offers: Sequence[Offer]
    most_options: int
    partial: bool = False  # there are other offers

    @cached_property
    def _spent(self) -> Spent:
        return Spent(self.situation.moves)

    @cached_property
    def _texts(self) -> dict[Offer, dict[str, Text]]:
        """The few sure texts for the likeliest fields. Asking ahead about these spares most follow-ups."""
        sure, most = sure_texts(self.situation), min(_MOST_TEXTS, self.most_options - 1)
        fields = [each for each in self.offers if each.needs_text and each.action.target]
        found = {}
        for offer in sorted(fields, key=_urgency, reverse=True):
            texts = [each for each in sure if fits(each, offer.action, self.situation, self._spent)][:most]
            if texts and offer.action.target and not can_be_edited(offer.action.target):
                found[offer] = {f"t{number}": text for number, text in enumerate(texts, 1)}
        return dict(list(found.items())[:_MOST_FIELDS])

    def about_actions(self, state: Collection[str]) -> dict[str, Question]:
        options, wait = {each.key: each.words for each in self.offers}, _WAITING.action not in self._spent
        asked = {"next": ask.next_action(state, options, partial=self.partial, wait=wait or not options)}
        for offer, texts in self._texts.items():
            words = {key: spelled(text.value) for key, text in texts.items()}
            asked[f"text_{offer.key}"] = ask.text_for(field_of(offer), words)
        return asked

    def about_screen(self) -> dict[str, Question]:
        asked = {"reached": ask.reached(), "sign_in": ask.sign_in(), "irreversible": ask.irreversible()}
        return asked | ({"operated": ask.operated()} if has_acted(self.situation.moves) else {})

    def about_witness(self, shown: Excerpt, *, every: bool) -> dict[str, Question]:
        """The likeliest that one question takes; or `every` one, over as many questions as that needs."""
        each = self.most_options - 1
        groups = [set(shown.witnesses[at : at + each]) for at in range(0, len(shown.witnesses), each)]
        return {
            f"witness_{at}" if at else "witness": ask.witness(key for key in shown.lines if key in group)
            for at, group in enumerate(groups if every else groups[:1])
        }

    def rated(self, answer: Answer) -> list[tuple[Offer, float]]:
        """The offers that may be next, best first."""
        rated = dict(ranked(answer))
        declining = rated.pop(ask.NONE, 0.0)
        if declining >= ask.DECLINED:
            return []
        offers = {each.key: each for each in (*self.offers, _WAITING)}
        pooled: dict[object, tuple[Offer, float]] = {}
        for key, chance in rated.items():
            purpose = self._purpose(offers[key].action)
            first, so_far = pooled.get(purpose, (offers[key], 0.0))
            pooled[purpose] = first, min(so_far + chance, 1.0)
        best = sorted(pooled.values(), key=lambda pair: -pair[1])[:_MOST_CHOICES]
        return [(offer, chance) for offer, chance in best if chance > declining or chance < ask.ACT]

    def _purpose(self, action: Action) -> object:
        """The same for actions that the model may fairly split its probability between."""
        target = action.target
        if target is None or action.verb in (Verb.SELECT, Verb.SCROLL):
            return action
        if action.verb is Verb.PRESS:
            return (default_button(target, self.situation.screen) or target).ref
        return target.ref

    def choice(self, offer: Offer, chance: float, answers: Answers) -> Choice | None:
        """None if the action lacks something that only a follow-up request can give."""
        if not offer.needs_text:
            return None if offer.general else Choice(offer.action, chance)
        if offer not in self._texts:
            return None
        key, of_text = next(iter(ranked(answers[f"text_{offer.key}"])), (ask.NONE, 0.0))
        if key == ask.NONE or of_text < ask.SURE:
            return None
        return Choice(offer.action._replace(text=self._texts[offer][key]), min(chance, of_text))


def ending(answers: Answers, shown: Excerpt) -> Decision | None:
    """None unless the model says that nothing is left to do."""
    reached = answers["reached"]["noul"]
    operated = answers["operated"]["noul"] if "operated" in answers else 0.0
    if reached < ask.YES:
        return Decision(finished=True, operated=True, reached=operated) if operated >= ask.YES else None
    witness = next(iter(pointed_at(answers, "witness", shown)), None)
    return Decision(finished=True, operated=operated >= ask.YES, reached=reached, witness=witness)


def _urgency(offer: Offer) -> float:
    is_empty = offer.action.target is not None and not offer.action.target.value
    return offer.promise + 0.5 * is_empty
