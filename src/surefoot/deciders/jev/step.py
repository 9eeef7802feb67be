"""One step's requests: one as a rule, and more only when the page has more controls than fit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from surefoot.core.decision import Decision, Situation
from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev import statements
from surefoot.deciders.jev.answers import Answer, Question, ranked
from surefoot.deciders.jev.rounds import Round
from surefoot.deciders.jev.sheet import Sheet
from surefoot.deciders.prompting.conclusions import may_be_over
from surefoot.deciders.prompting.lines import LINE, Lines, clip, size
from surefoot.deciders.prompting.offers import Offer, offers_for, shortlist
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import excerpt, screen_facts, task_state

Send = Callable[[object, Mapping[str, Question]], dict[str, Answer]]

_SHARE_OF_OFFERS = 0.45
_LEAST_FOR_LINES = 0.25
_ENVELOPE_BYTES = 250  # the model's name, and the wording of the questions that point at lines
# A form is offered whole even past the budget: from a shortlist, Save could be picked a step too early.
_FEW_OFFERS = 120
_OVERRUN = 2
# With this many offers and none that bears the instruction's words, a shortlist would be a wasted request.
_HOPELESS = 600
_CLEAR_MATCH = 0.6


class Limits(NamedTuple):
    most_options: int
    step_bytes: int = ask.STEP_BYTES
    request_bytes: int = ask.REQUEST_BYTES


class Step:
    def __init__(self, situation: Situation, limits: Limits, send: Send) -> None:
        self._situation, self._limits, self._send = situation, limits, send
        self._lines = Lines(situation.screen)
        self._claims = statements.likely_claims(situation)
        self._facts = task_state(situation) | screen_facts(situation.screen, situation.moves)
        self.opinions: dict[str, statements.Opinion] = {}
        self.ahead: tuple[Situation, Decision] | None = None
        self.left_out = 0

    def decide(self) -> Decision:
        sheet, rest = self._sheet(self._situation)
        following = self._following() if not any(each.promise for each in rest) else None
        asked = sheet.about_actions()
        self._shown = excerpt(
            self._lines,
            self._situation.moves,
            Relevance.to(self._situation),
            max(self._room_for_lines(sheet), int(self._limits.step_bytes * _LEAST_FOR_LINES)),
            mentions=1 + len(self._claims),
        )
        self._state: dict[str, Any] = self._facts | {"screen": self._shown.lines}
        asked |= sheet.about_lines(self._shown)
        asked |= statements.about(self._claims, list(self._shown.lines), self._limits.most_options)
        if following:
            self._state["next_instruction"] = clip(following.situation.clause.text, 2 * LINE)
            asked |= following.about_actions() | following.about_lines(self._shown)
        heats = self._round(rest, size(asked)) if self._needs_heats_at_once(sheet, rest) else None
        answers = self._send(self._state, asked | (heats.questions if heats else {}))

        self.opinions = statements.opinions(self._claims, answers, self._shown)
        if following and (not following.partial or following.is_settled(answers, self._shown)):
            self.ahead = following.situation, following.decision(answers, self._shown)
        first = sheet.decision(answers, self._shown)
        settled = sheet.is_settled(answers, self._shown)
        if not rest or (settled and (heats is None or first.finished)):
            return first
        if heats is None:
            heats = self._round(rest)
            answers |= self._send(self._state, heats.questions)
        self.left_out = len(heats.left_out)
        return self._final(sheet, answers, heats.survivors(answers)) or first

    def _sheet(self, situation: Situation) -> tuple[Sheet, list[Offer]]:
        most, budget = self._limits.most_options, self._limits.step_bytes
        offers = offers_for(situation, self._lines)
        room = int((budget - size(self._facts)) * _SHARE_OF_OFFERS)
        likely = [each.size for each in offers if each.promise]
        whole = len(likely) <= _FEW_OFFERS and sum(likely) <= budget * _OVERRUN
        kept, rest = shortlist(offers, max(room, sum(likely)) if whole else room, most - 2)
        # The questions about fields and about the criterion come out of the offers' share.
        spare = self._room_for_lines(Sheet(situation, kept, most, partial=True)) - budget * _LEAST_FOR_LINES
        if spare < 0 and not whole:
            kept, rest = shortlist(offers, max(room + int(spare), room // 2), most - 2)
        return Sheet(situation, kept, most, partial=bool(rest)), rest

    def _room_for_lines(self, sheet: Sheet) -> int:
        taken = size([self._facts, sheet.about_actions(), statements.about(self._claims)])
        return self._limits.step_bytes - taken - _ENVELOPE_BYTES

    def _following(self) -> Sheet | None:
        """If this screen ends the clause, it also begins the next, and need not be sent twice."""
        now = self._situation
        if not now.later or now.later[0].verb or now.later[0].intent == "expect" or not may_be_over(now):
            return None
        clause = now.later[0]
        if "{password}" in clause.text:  # may be a quoted one, which is among `texts` only in its own clause
            return None
        then = replace(now, goal=clause.text, clause=clause, criterion=None, later=now.later[1:])
        then = replace(
            then, moves=(), earlier=now.moves, texts=tuple(each for each in now.texts if each.input)
        )
        return replace(self._sheet(then)[0], ahead=True)

    def _needs_heats_at_once(self, sheet: Sheet, rest: Sequence[Offer]) -> bool:
        only_capped = len(sheet.offers) == self._limits.most_options - 2
        if only_capped and 0 < sum(each.size for each in rest) <= self._limits.step_bytes:
            return True
        unmatched = all(each.relevance < _CLEAR_MATCH for each in sheet.offers)
        return unmatched and sum(bool(each.promise) for each in rest) > _HOPELESS

    def _round(self, offers: Sequence[Offer], taken: int = 0) -> Round:
        room = self._limits.request_bytes - size(self._state) - taken
        return Round(offers, room, self._limits.most_options)

    def _final(
        self, first: Sheet, answers: dict[str, Answer], survivors: list[tuple[Offer, float]]
    ) -> Decision | None:
        """Between the groups' best and the shortlist's. None when no group had anything."""
        most = self._limits.most_options
        by_key = {each.key: each for each in first.offers}
        rated = [(by_key[key], chance) for key, chance in ranked(answers["next"]) if key in by_key]
        seeded = rated[: min(ask.BEST_OF_GROUP, most - 3)]
        while len(survivors) + len(seeded) > min(ask.GROUP, most - 2) and not _sole(survivors + seeded):
            further = self._round([offer for offer, _ in survivors])
            survivors = further.survivors(self._send(self._state, further.questions))[: len(survivors) - 1]
        if not survivors:
            return None
        sole = _sole(survivors + seeded)
        if sole and not sole[0].texts:
            picked = {"choice": sole[0].key, "probabilities": {sole[0].key: sole[1]}}
            return Sheet(self._situation, [sole[0]], most).decision(answers | {"next": picked}, self._shown)
        final = Sheet(self._situation, [offer for offer, _ in ([sole] if sole else survivors + seeded)], most)
        asked = {name: each for name, each in final.about_actions().items() if each["type"] == "choice"}
        return final.decision(answers | self._send(self._state, asked), self._shown)


def _sole(rated: Sequence[tuple[Offer, float]]) -> tuple[Offer, float] | None:
    """The one offer that beat "none" clearly while no other came near: a final would only repeat that."""
    contenders = [pair for pair in rated if pair[1] > ask.NO]
    return contenders[0] if len(contenders) == 1 and contenders[0][1] >= ask.SURE else None
