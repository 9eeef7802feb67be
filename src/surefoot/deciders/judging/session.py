"""Whether someone is signed in. Apps seldom say so; they offer to sign out."""

from __future__ import annotations

from surefoot.core.screen import Element
from surefoot.deciders.judging.lines import Page
from surefoot.deciders.judging.sense import WORDS
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import contains, fold


def is_about_session(page: Page) -> bool:
    return WORDS.fits("signed_in", page.sense.text) or WORDS.fits("signed_out", page.sense.text)


def session_witness(page: Page) -> Element | None:
    claim = page.claim
    offers_out = any(terms(each.name) == {"#sign_out"} for each in claim.screen.controls)
    offers_in = any(terms(each.name) == {"#sign_in"} for each in claim.screen.usable)
    if WORDS.fits("signed_out", page.sense.text):
        sign_in = _control(page, "#sign_in")
        return None if offers_out else _line(page, "says_goodbye") or sign_in
    if offers_in and (not offers_out or any("password" in each.states for each in claim.screen.usable)):
        return None
    witness = _line(page, "greets_member") or _control(page, "#sign_out") or _line(page, "greets_by_name")
    caught = next(WORDS.readings("signed_in", page.sense.text))
    people = [who for who in caught.get("who", ()) if not WORDS.fits("anyone", who)]
    names = [WORDS.drop("title", who) for who in people]
    if not names or not (witness or offers_out):
        return witness
    # A name in a list of users is not the name of whoever is signed in.
    own = [each for each in page.texts if WORDS.search("greeting", fold(each.name))]
    own += [each for each in claim.evidence if WORDS.search("names_member", fold(each.name))]
    return next((each for each in own if all(contains(each.name, name) for name in names)), None)


def _control(page: Page, concept: str) -> Element | None:
    return next(
        (each for each in page.claim.evidence if each.is_control and terms(each.name) == {concept}), None
    )


def _line(page: Page, key: str) -> Element | None:
    for element in page.texts:
        for sentence in tone.sentences(element.name):
            is_real = not (tone.is_unreal(sentence) or tone.has_negation(sentence) or tone.is_rule(sentence))
            if is_real and WORDS.search(key, sentence):
                return element
    return None
