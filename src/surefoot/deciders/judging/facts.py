"""Whether the screen states a plain fact that a claim asserts."""

from __future__ import annotations

from surefoot.checks.criteria.things import GRAMMAR
from surefoot.core.screen import MESSAGE_ROLES, Element
from surefoot.deciders.judging.lines import Line, Page
from surefoot.deciders.judging.sense import WORDS, Mood
from surefoot.language import tone
from surefoot.language.meaning import term_list, terms
from surefoot.language.text import same, tokens

_ANY_LIST = frozenset({"0", "#list", "#search", "#open", "#page", "#previous", "#table"})
_MOST_EXTRA_TERMS = 3


def says_empty(page: Page, line: Line) -> bool:
    wanted, said = _emptied(page.sense.text), _emptied(line.text)
    if wanted and wanted <= said:
        return True
    has_rows = any(
        each.role == "text" and each.group("row") and not tone.is_empty_result(each.name)
        for each in page.claim.evidence
    )
    is_general = said <= terms(page.topic) or GRAMMAR.search("generic_word", line.text)
    return is_general and not has_rows and (not wanted or (not said and wanted <= terms(page.topic)))


def _emptied(text: str) -> frozenset[str]:
    for key in ("emptiness_word", "generic_word", "count_padding"):
        text = GRAMMAR.drop(key, text)
    return terms(text) - _ANY_LIST


def restates(page: Page, line: Line) -> bool:
    """The same run of terms, in a line that asserts something."""
    claim, text = _with_plain_states(page.sense.text), _with_plain_states(line.text)
    if same(claim, text):
        return True
    wanted, said = term_list(claim), term_list(text)
    if not 2 <= len(wanted) <= len(said) <= len(wanted) + _MOST_EXTRA_TERMS or tone.is_rule(line.text):
        return False
    denied = (tone.is_negated(claim, word) and tone.is_negated(line.text, word) for word in tokens(claim))
    if page.sense.mood is Mood.DENIED and not any(denied):
        return False
    asserts = WORDS.search("copula", line.text) or line.element.role in MESSAGE_ROLES
    # With a word between, "the parcel has left the depot" would say that it is in the depot.
    is_unbroken = any(said[at : at + len(wanted)] == wanted for at in range(len(said)))
    return is_unbroken and (asserts or not WORDS.search("copula", claim))


def _with_plain_states(text: str) -> str:
    """The vocabulary drops small words such as "on", which are all that "dark mode is on" asserts."""
    for key in WORDS.keys("state_"):
        text = WORDS.any(key).sub(f" {key} ", text)
    return text


def question_asked(page: Page) -> Element | None:
    """The request for a confirmation, which must have all that the claim says it is about."""
    about = terms(" ".join(next(WORDS.readings("asks", page.sense.text)).get("about", ())))
    questions = (each for each in page.texts if tone.is_pending(each.name) and tone.is_unreal(each.name))
    return next((each for each in questions if about <= terms(each.name)), None)
