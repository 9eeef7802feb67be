"""One step's requests: one as a rule, and more when the page is large or the action needs details."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from surefoot.core.action import SENDING, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.screen import Screen
from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev import statements
from surefoot.deciders.jev.answers import Answer, ranked
from surefoot.deciders.jev.details import Details
from surefoot.deciders.jev.rounds import Limits, Picker, Round, Send, room_for_options, sole
from surefoot.deciders.jev.sheet import Sheet, ending, field_of
from surefoot.deciders.prompting.history import has_acted
from surefoot.deciders.prompting.lines import LINE, Lines, clip, label_of, size
from surefoot.deciders.prompting.offers import Offer, offers_for, shortlist
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import (
    PARAGRAPH,
    Excerpt,
    excerpt,
    likely_claims,
    screen_facts,
    task_state,
)

_LEAST_FOR_LINES = 0.33  # of a step's bytes, however many options there are
_LEAST_FOR_OFFERS = 0.25
_MOST_FOR_FACTS = 0.15  # a long instruction or history makes the request larger, and not the page smaller
_ENVELOPE_BYTES = 350  # the model's name, and the wording of the questions that point at lines
# A form is offered whole even past the budget: from a shortlist, Save could be picked a step too early.
_FEW_OFFERS = 120
_OVERRUN = 2
# With this many offers and none that bears the instruction's words, a shortlist would be a wasted request.
_HOPELESS = 600
_CLEAR_MATCH = 0.6
_COMMITTING = (*SENDING, Verb.TOGGLE, Verb.SELECT, Verb.DRAG)


class _Look(NamedTuple):
    """What was shown, what was offered, and the answers."""

    state: dict[str, Any]
    shown: Excerpt
    sheet: Sheet
    answers: dict[str, Answer]

    @property
    def rated(self) -> list[tuple[Offer, float]]:
        return self.sheet.rated(self.answers["next"])

    def has_action(self, least: float) -> bool:
        return any(chance >= least for _, chance in self.rated)

    def says(self, name: str, least: float = ask.YES) -> bool:
        return name in self.answers and self.answers[name]["noul"] >= least


class Step:
    def __init__(self, situation: Situation, limits: Limits, send: Send) -> None:
        self._situation, self._limits, self._send = situation, limits, send
        self._lines = Lines(situation.screen)
        self._offers = offers_for(situation, self._lines)
        self._claims = likely_claims(situation)
        self._facts = task_state(situation) | screen_facts(situation.screen, situation.moves)
        self._facts |= _outline(situation.screen)
        self.opinions: dict[str, statements.Opinion] = {}
        self.left_out = 0

    def decide(self) -> Decision:
        sheet, rest = self._shortlist()
        look = self._first_look(sheet, rest)
        if self._is_in_doubt(look):
            look = self._closer_look(sheet, look)
        done = ending(look.answers, look.shown)
        if done and not (self._situation.unmet and look.rated):
            return done
        return self._action(look) if look.rated else self._dead_end(look)

    def _is_over(self, look: _Look) -> bool:
        return not self._situation.unmet and ending(look.answers, look.shown) is not None

    def _is_in_doubt(self, look: _Look) -> bool:
        """Whether the run would stop on these answers, though there is more to show or to ask."""
        if self._is_over(look):
            done = ending(look.answers, look.shown)
            is_unseen = look.shown.left_out or len(look.shown.witnesses) >= self._limits.most_options
            return bool(is_unseen and done and not done.witness and not done.operated)
        if look.has_action(ask.ACT) or look.says("sign_in"):
            return False
        return bool(look.shown.left_out) or not (look.rated or self._situation.unmet)

    def _shortlist(self) -> tuple[Sheet, list[Offer]]:
        most, budget, offers = self._limits.most_options, self._limits.step_bytes, self._offers
        for likely in (offers, [each for each in offers if not each.in_crowd]):
            if (
                len(likely) <= min(_FEW_OFFERS, most - 2)
                and sum(each.size for each in likely) <= budget * _OVERRUN
            ):
                # Of a crowd, those that the instruction speaks of.
                crowd = [each for each in offers if each not in likely and each.relevance]
                room = max(self._room_for_offers(likely), int(budget * _LEAST_FOR_OFFERS))
                wanted = {*likely, *shortlist(crowd, room, most - 2 - len(likely))[0]}
                kept = [each for each in offers if each in wanted]
                break
        else:
            kept = shortlist(offers, budget // 2, most - 2)[0]
            room = sum(each.size for each in kept) + self._room_for_offers(kept)
            kept = shortlist(offers, max(room, int(budget * _LEAST_FOR_OFFERS)), most - 2)[0]
        keys = {each.key for each in kept}
        rest = [each for each in offers if each.key not in keys]
        return Sheet(self._situation, kept, most, partial=bool(rest)), rest

    def _room_for_offers(self, kept: Sequence[Offer]) -> int:
        """Besides these, which pay for the questions about their fields."""
        sheet = Sheet(self._situation, kept, self._limits.most_options, partial=True)
        return self._room_for_lines(sheet) - int(self._limits.step_bytes * _LEAST_FOR_LINES)

    def _room_for_lines(self, sheet: Sheet) -> int:
        budget = self._limits.step_bytes
        asked = sheet.about_screen() | sheet.about_actions(self._facts) | statements.about(self._claims)
        return budget - min(size(self._facts), int(budget * _MOST_FOR_FACTS)) - size(asked) - _ENVELOPE_BYTES

    def _excerpt(self, room: int, *, closely: bool) -> Excerpt:
        situation = self._situation
        return excerpt(
            self._lines,
            situation.moves,
            Relevance.to(situation),
            max(room, int(self._limits.step_bytes * _LEAST_FOR_LINES)),
            witnesses=situation.witnesses,
            beside_options=not closely,
            mentions=0 if closely else len(self._claims),
            longest=PARAGRAPH if closely else LINE,
        )

    def _first_look(self, sheet: Sheet, rest: Sequence[Offer]) -> _Look:
        """The step's own request, and the rounds for the offers that it left out if it settles nothing."""
        shown = self._excerpt(self._room_for_lines(sheet), closely=False)
        state = self._facts | shown.state
        asked = sheet.about_screen() | sheet.about_actions(state) | sheet.about_witness(shown, every=False)
        asked |= statements.about(self._claims, list(shown.lines), self._limits.most_options)
        groups = self._round(state, rest, size(asked)) if self._needs_groups_at_once(sheet, rest) else None
        look = _Look(state, shown, sheet, self._send(state, asked | (groups.questions if groups else {})))
        self.opinions = statements.opinions(self._claims, look.answers, shown)
        if not rest or self._is_over(look) or (groups is None and look.has_action(ask.SURE)):
            return look
        if groups is None:
            groups = self._round(state, rest)
            look.answers.update(self._send(state, groups.questions))
        return self._final(look, groups)

    def _needs_groups_at_once(self, sheet: Sheet, rest: Sequence[Offer]) -> bool:
        only_capped = len(sheet.offers) == self._limits.most_options - 2
        if only_capped and 0 < sum(each.size for each in rest) <= self._limits.step_bytes:
            return True
        if has_acted(self._situation.moves):  # the work may be done, and the groups wasted
            return False
        return len(rest) > _HOPELESS and all(each.relevance < _CLEAR_MATCH for each in sheet.offers)

    def _round(self, state: dict[str, Any], offers: Sequence[Offer], taken: int = 0) -> Round:
        """Offers past the room of one request are left out, the least promising first."""
        wording, each_group = partial(ask.best_of_group, state), min(ask.GROUP, self._limits.most_options - 1)
        room = self._limits.request_bytes - size(state) - taken
        mean = sum(each.size for each in offers) / len(offers)
        kept, left_out = shortlist(offers, room_for_options(room, wording, each_group, mean), len(offers))
        self.left_out += len(left_out)
        return Round("group", wording, {each.key: each.words for each in kept}, each_group)

    def _final(self, look: _Look, groups: Round) -> _Look:
        """Between the groups' best and the shortlist's."""
        most, by_key = self._limits.most_options, {each.key: each for each in self._offers}
        seeded = [pair for pair in ranked(look.answers["next"]) if pair[0] in by_key]
        seeded, survivors = seeded[: min(ask.BEST_OF_GROUP, most - 3)], groups.survivors(look.answers)
        while len(survivors) + len(seeded) > min(ask.GROUP, most - 2) and not sole(survivors + seeded):
            further = self._round(look.state, [by_key[key] for key, _ in survivors])
            survivors = further.survivors(self._send(look.state, further.questions))[: len(survivors) - 1]
        winner = sole(survivors + seeded)
        if not survivors or (winner and winner[0] in seeded):
            return look
        final = Sheet(self._situation, [by_key[key] for key, _ in winner or survivors + seeded], most)
        if winner and not final.offers[0].needs_text:
            answers = {"next": {"choice": winner[0][0], "probabilities": dict(winner)}}
        else:
            answers = self._send(look.state, final.about_actions(look.state))
        return look._replace(sheet=final, answers=look.answers | answers)

    def _closer_look(self, sheet: Sheet, first: _Look) -> _Look:
        """Before a run stops, the model is shown all of the screen, and asked what kind of stop it is."""
        sheet = first.sheet if first.rated else sheet
        asked = sheet.about_screen() | sheet.about_actions(first.state) | {"unclear": ask.unclear()}
        asked |= {"attempted": ask.attempted()} if has_acted(self._situation.moves) else {}
        room = min(ask.STATE_BYTES, self._limits.request_bytes // 2) - size([self._facts, asked])
        shown = self._excerpt(room, closely=True)
        state = self._facts | shown.state
        return _Look(state, shown, sheet, self._send(state, asked | sheet.about_witness(shown, every=True)))

    def _action(self, look: _Look) -> Decision:
        (offer, chance), *others = look.rated
        best = look.sheet.choice(offer, chance, look.answers) or self._completed(offer, chance, look)
        if best is None and offer.general:
            self._offers.remove(offer)
            return self.decide()
        if best is None:
            why = f"the text for {field_of(offer)} is not in the instruction, the inputs or the screen"
            return Decision(why=why, unread=True)
        # A runner-up is no way around a text or a target that the model is unsure of.
        rivals = (look.sheet.choice(each, min(odds, best.probability), look.answers) for each, odds in others)
        choices = (best, *filter(None, rivals))
        commits = best.action.verb in _COMMITTING or any(
            each.action.verb in _COMMITTING and each.probability >= ask.ACT for each in choices
        )
        return Decision(
            choices,
            reached=look.answers["reached"]["noul"],
            sign_in=look.says("sign_in"),
            irreversible=commits and look.says("irreversible", ask.IRREVERSIBLE),
        )

    def _completed(self, offer: Offer, chance: float, look: _Look) -> Choice | None:
        details = Details(self._situation, self._lines, Picker(self._send, look.state, self._limits))
        if offer.general or offer.action.target is None:
            found = details.of_general(offer)
        else:
            found = details.of_typing(offer.action, offer.action.target, field_of(offer))
        return found and found._replace(probability=min(chance, found.probability))

    def _dead_end(self, look: _Look) -> Decision:
        reached, walled = look.answers["reached"]["noul"], look.says("sign_in")
        if self._situation.unmet and not walled:
            return Decision(finished=True)
        if look.says("attempted") and not walled:
            # A "no" is evidence only if the model saw all that the app answered.
            seen = look.shown.has_news and "loading" not in self._situation.screen.gaps
            return Decision(finished=True, reached=reached if seen else None)
        stuck = Decision(reached=reached, sign_in=walled, why="the decider finds no control that fits")
        unclear = replace(
            stuck, unread=True, why="the decider finds it unclear, or beyond clicking and typing"
        )
        return unclear if look.says("unclear") else stuck


def _outline(screen: Screen) -> dict[str, str]:
    """A question sees only its own options, so those about signing in and deleting need these names."""
    controls = [each for each in screen.usable if each.group("dialog")] or [
        each for each in screen.usable if "default" in each.states or "password" in each.states
    ]
    names = dict.fromkeys(clip(label_of(each), 30) for each in controls)
    return {"main_controls": clip(", ".join(names), LINE // 2)} if names else {}
