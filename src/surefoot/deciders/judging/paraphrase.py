"""Entailment, for a line that may say what the claim says in other words.

The model takes "Change password" to imply "the password was changed", so it is shown only sentences that
assert something, and only after every veto.
"""

from __future__ import annotations

from surefoot.core.decision import Judgement
from surefoot.core.screen import MESSAGE_ROLES
from surefoot.deciders.judging.complaints import finds_another_fault
from surefoot.deciders.judging.deeds import does_another_deed, names_another_thing
from surefoot.deciders.judging.lines import Line, Page
from surefoot.deciders.judging.models import Models
from surefoot.deciders.judging.sense import WORDS, Mood, with_kin
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import has_han, tokens

THRESHOLD = 0.9
_LEAST_SIMILAR = 0.3
_MOST_ASKED = 3
_MOST_TOKENS = 40


def by_entailment(page: Page, models: Models) -> Judgement:
    claim = page.sense.text
    if not WORDS.search("assertion", claim) and page.sense.mood is Mood.PLAIN:
        return Judgement(None)
    lines = [line for line in page.lines(loosely=True) if _may_be_asked(page, line)]
    # The small model goes first, so that the large one is not even fetched for a screen about other things.
    similarities = models.similarities(claim, [line.text for line in lines]) or [0.0] * len(lines)
    related = [
        line
        for similarity, line in sorted(zip(similarities, lines, strict=True), key=lambda pair: -pair[0])
        if similarity >= _LEAST_SIMILAR
        or terms(claim) & terms(line.text)
        or line.element.role in MESSAGE_ROLES
    ]
    for line in related[:_MOST_ASKED]:
        probability = models.entailment(_as_sentence(line.text), _as_sentence(claim))
        if probability is not None and probability >= THRESHOLD:
            return Judgement(True, round(probability, 2), line.element)
    return Judgement(None)


def _may_be_asked(page: Page, line: Line) -> bool:
    text, claim = line.text, page.sense.text
    asserts = line.mood is not Mood.PLAIN or WORDS.search("assertion", text)
    if not asserts or len(tokens(text)) > _MOST_TOKENS or WORDS.search("generality", text):
        return False
    if line.mood is not Mood.REFUSED and (tone.is_rule(text) or WORDS.search("request", text)):
        return False
    # The model takes a process to have run its course: what was received is not thereby approved.
    stages = (match[0] for match in WORDS.any("late_stage").finditer(claim))
    if page.sense.mood in (Mood.DONE, Mood.PLAIN) and not terms(" ".join(stages)) <= terms(text):
        return False
    if finds_another_fault(page, line) or not _has_the_subject(page, line):
        return False
    return page.sense.mood is not Mood.DONE or not (
        names_another_thing(page, line) or does_another_deed(page, line)
    )


def _has_the_subject(page: Page, line: Line) -> bool:
    """The model lets "the user was added" imply "the group was added", so the subject must be there."""
    verb = WORDS.any("predicate").search(page.sense.text)
    subject = terms(WORDS.drop("vague", page.sense.text[: verb.start()])) if verb else frozenset()
    said = with_kin(terms(line.text))
    if WORDS.search("impersonal", line.text):
        said |= terms(page.topic)
    if WORDS.search("addresses_user", line.text):
        said |= {"#user"}
    return bool(subject) and subject <= said


def _as_sentence(text: str) -> str:
    text = text.rstrip(" .。!")
    return f"{text}。" if has_han(text) else f"{text[:1].upper()}{text[1:]}."
