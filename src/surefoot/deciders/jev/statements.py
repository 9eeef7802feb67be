"""Asking whether statements hold: along with a step's questions, or by themselves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from surefoot.core.decision import Claim, Judgement
from surefoot.core.screen import Element
from surefoot.deciders.jev import questions as ask
from surefoot.deciders.jev.answers import Answer, Question
from surefoot.deciders.jev.sheet import pointed_at
from surefoot.deciders.prompting.state import Excerpt
from surefoot.language.tone import has_negation


class Opinion(NamedTuple):
    probability: float
    witnesses: list[Element]
    saw_all: bool
    final: bool = False  # as much of the screen was sent as the service takes

    def judgement(self, claim: Claim) -> Judgement:
        """Only what is there can be proved from a part of the screen."""
        if self.probability <= ask.NO:
            return Judgement(False if self.saw_all else None, self.probability)
        allowed = {each.ref for each in claim.evidence}
        witness = next((each for each in self.witnesses if each.ref in allowed), None)
        sound = self.saw_all or (witness is not None and not has_negation(claim.text))
        return Judgement(True if self.probability >= ask.YES and sound else None, self.probability, witness)


def about(statements: Sequence[str], keys: Sequence[str] = (), most_options: int = 2) -> dict[str, Question]:
    """More lines than one question takes are spread over several."""
    asked, each = {}, most_options - 1
    for number, statement in enumerate(statements):
        asked[f"holds_{number}"] = ask.holds(statement)
        for at in range(0, len(keys), each):
            asked[f"shown_{number}_{at}"] = ask.witness_of_statement(statement, keys[at : at + each])
    return asked


def opinions(statements: Sequence[str], answers: Mapping[str, Answer], shown: Excerpt) -> dict[str, Opinion]:
    found = {}
    for number, statement in enumerate(statements):
        witnesses = pointed_at(answers, f"shown_{number}_", shown)
        found[statement] = Opinion(answers[f"holds_{number}"]["noul"], witnesses, shown.whole)
    return found
