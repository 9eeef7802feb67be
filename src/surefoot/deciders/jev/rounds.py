"""More offers than one question should hold: groups, whose best few go on to the next round."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev.answers import Answer, Question, ranked
from surefoot.deciders.prompting.lines import size
from surefoot.deciders.prompting.offers import Offer, shortlist


class Round:
    """Its groups share one request. Offers past its room are left out, least promising first."""

    def __init__(self, offers: Sequence[Offer], room: int, most_options: int) -> None:
        each_group = min(ask.GROUP, most_options - 1)
        overhead = (size(ask.best_of_group({})) + 16) / each_group
        mean = sum(offer.size for offer in offers) / max(len(offers), 1)
        self._offers, self.left_out = shortlist(offers, int(room * mean / (mean + overhead)), len(offers))
        self._groups = {
            f"group_{at // each_group}": self._offers[at : at + each_group]
            for at in range(0, len(self._offers), each_group)
        }
        self._best_few = max(1, min(ask.BEST_OF_GROUP, each_group // 2))

    @property
    def questions(self) -> dict[str, Question]:
        return {
            name: ask.best_of_group({offer.key: offer.words for offer in group})
            for name, group in self._groups.items()
        }

    def survivors(self, answers: Mapping[str, Answer]) -> list[tuple[Offer, float]]:
        """The best few of each group that did not clearly choose none, best first."""
        by_key = {offer.key: offer for offer in self._offers}
        found = []
        for name in self._groups:
            if answers[name]["probabilities"].get(ask.NONE, 0) < ask.YES:
                rated = [(by_key[key], chance) for key, chance in ranked(answers[name]) if key != ask.NONE]
                found += rated[: self._best_few]
        return sorted(found, key=lambda pair: -pair[1])
