"""The keyless judge. It can find that a claim holds, and never that it does not."""

from __future__ import annotations

from surefoot.core.decision import Claim, Judgement
from surefoot.core.screen import Element
from surefoot.deciders.downloads import is_switched_on
from surefoot.deciders.judging.complaints import says_refused
from surefoot.deciders.judging.deeds import says_done
from surefoot.deciders.judging.facts import question_asked, restates, says_empty
from surefoot.deciders.judging.lines import Page
from surefoot.deciders.judging.models import Models
from surefoot.deciders.judging.paraphrase import by_entailment
from surefoot.deciders.judging.sense import WORDS, Mood, sense_of
from surefoot.deciders.judging.session import is_about_session, session_witness

_BY_WORDS = 0.9  # a mark of how it was found, not a calibrated probability
_SAYS = {Mood.DONE: says_done, Mood.REFUSED: says_refused, Mood.EMPTY: says_empty}


class Judge(Models):
    def __init__(self, *, entailment: bool | None = None) -> None:
        """Entailment finds more paraphrases and also passes some false claims, so it must be asked for."""
        self._entailment = is_switched_on("SUREFOOT_ENTAILMENT") if entailment is None else entailment
        super().__init__()

    def judge(self, claim: Claim) -> Judgement:
        page = Page(claim, sense_of(claim.text))
        if page.is_contradicted():
            return Judgement(None)
        if witness := _by_words(page):
            return Judgement(True, _BY_WORDS, witness)
        if is_about_session(page) or not self._entailment:
            return Judgement(None)
        return by_entailment(page, self)


def _by_words(page: Page) -> Element | None:
    if is_about_session(page):
        return session_witness(page)
    if WORDS.fits("asks", page.sense.text):
        return question_asked(page)
    says = _SAYS.get(page.sense.mood, restates)
    # "Sync is disabled" tells of a state as much as of a deed.
    is_state = page.sense.mood is Mood.DONE and WORDS.search("setting", page.sense.text)
    found = (line for line in page.lines() if says(page, line) or (is_state and restates(page, line)))
    return next((line.element for line in found), None)
