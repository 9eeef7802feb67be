"""Whether a line says that the same thing was done to the same thing."""

from __future__ import annotations

from itertools import pairwise

from surefoot.core.screen import MESSAGE_ROLES
from surefoot.deciders.judging.lines import Line, Page
from surefoot.deciders.judging.sense import WORDS, Mood, with_kin
from surefoot.language import tone
from surefoot.language.meaning import term_list, terms
from surefoot.language.text import has_han, tokens

_NO_SUBJECT = frozenset({"#success", "#open", "#page", "#add"})


def says_done(page: Page, line: Line) -> bool:
    return line.mood is Mood.DONE and _same_deed(page, line) and _same_subject(page, line)


def _deeds(text: str, vague: str) -> frozenset[str]:
    return terms(" ".join(deed for deed in tone.deeds(text) if not WORDS.fits(vague, deed)))


def _without_paraphrases(claim: str, text: str) -> str:
    for key in WORDS.keys("deed_"):
        if WORDS.search(key, claim):
            text = WORDS.drop(key.replace("deed_", "said_"), text)
    return text


def does_another_deed(page: Page, line: Line) -> bool:
    """ "Order cancelled" is good news about the order, and not that it was placed."""
    claim = page.sense.text
    return not _deeds(_without_paraphrases(claim, line.text), "went_well") <= terms(claim)


def _same_deed(page: Page, line: Line) -> bool:
    claim = page.sense.text
    if does_another_deed(page, line):
        return False
    claimed, said = _deeds(claim, "generic"), _deeds(line.text, "went_well")
    if _without_paraphrases(claim, line.text) != line.text or (claimed and claimed <= terms(line.text)):
        return True
    if claimed:
        # A bare "Success!" speaks of the button that was just pressed.
        target = page.claim.moves[-1].action.target if page.claim.moves else None
        is_bare = line.element.ref in page.fresh and not subject_of(line.text)
        return is_bare and target is not None and claimed <= terms(target.name)
    return bool(said) or WORDS.search("went_well", line.text)


def subject_of(text: str) -> frozenset[str]:
    """What it was done to, if the text says."""
    for deed in tone.deeds(text):
        text = text.replace(deed, " ")
    return terms(WORDS.drop("anything", WORDS.drop("went_well", text))) - _NO_SUBJECT


def _same_subject(page: Page, line: Line) -> bool:
    sense, element = page.sense, line.element
    wanted = subject_of(sense.text) - terms(" ".join(sense.names))
    said = with_kin(terms(line.text))
    if names_another_thing(page, line):
        return False
    if wanted and wanted <= said:
        return True
    is_news = element.role in MESSAGE_ROLES or element.role == "heading" or element.ref in page.fresh
    if not wanted:
        return is_news or bool(sense.names) or terms(sense.text) <= said
    # "Saved" on the page of settings is about the settings; "Avatar saved" is not.
    others = subject_of(line.text.partition(",")[0].partition('"')[0]) - terms(sense.text)
    has_other = any(term.lstrip("#").isalpha() for term in others)
    return is_news and not has_other and wanted <= said | terms(page.topic)


def names_another_thing(page: Page, line: Line) -> bool:
    """Whether the claim's noun only qualifies another, as in "Payment method saved"."""
    wanted = terms(page.sense.text)
    for match in WORDS.any("other_thing").finditer(line.text):
        before = term_list(line.text[: match.start()])[-1:]
        if before and before[0] in wanted and not terms(match[0]) <= wanted:
            return True
    nouns = subject_of(page.sense.text)
    # "Added to your list" is not about adding a list.
    where = WORDS.any("toward").search(line.text)
    if where and nouns and nouns <= terms(where[0]) - terms(line.text[: where.start()]):
        return not WORDS.search("toward", page.sense.text) and not has_han(page.sense.text)
    others = {term for term in subject_of(line.text) - wanted if term.startswith("#")} - {"#account"}
    pairs = (term_list(" ".join(pair)) for pair in pairwise(tokens(line.text)))
    return any(
        len(pair) == 2 and pair[0] in nouns and not pair[0].isdecimal() and pair[1] in others
        for pair in pairs
    )
