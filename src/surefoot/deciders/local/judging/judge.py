"""The keyless judge. It can find that a claim holds, and never that it does not."""

from __future__ import annotations

from surefoot.core.decision import Claim, Judgement
from surefoot.deciders.local.judging.lines import Page
from surefoot.deciders.local.judging.sense import sense_of
from surefoot.deciders.local.judging.session import is_about_session, session_witness
from surefoot.deciders.local.judging.wording import row_that_says, says

_BY_WORDS = 0.9  # a mark of how it was found, not a calibrated probability


class Judge:
    def __init__(self) -> None:
        self.models: list[str] = []
        self.notes: list[str] = []

    def judge(self, claim: Claim) -> Judgement:
        page = Page(claim, sense_of(claim.text))
        if page.is_contradicted():
            return Judgement(None)
        if is_about_session(page):
            witness = session_witness(page)
        else:
            witness = next((line.element for line in page.lines() if says(page, line)), None)
            witness = witness or row_that_says(page)
        return Judgement(True, _BY_WORDS, witness) if witness else Judgement(None)
