"""Whether a refusal on the screen is the one that a claim expects."""

from __future__ import annotations

from surefoot.core.screen import MESSAGE_ROLES
from surefoot.deciders.judging.lines import Line, Page
from surefoot.deciders.judging.sense import WORDS, with_kin
from surefoot.language import tone
from surefoot.language.meaning import terms

_NO_SUBJECT = frozenset({"#open", "#page", "#error", "#message", "#form", "#user", "field", "attempt"})


def says_refused(page: Page, line: Line) -> bool:
    claim = page.sense.text
    rest = WORDS.drop("refusing", claim)
    if finds_another_fault(page, line):
        return False
    faults = _faults(claim)
    for key in (*faults, "unable", "anything"):
        rest = WORDS.drop(key, rest)
    if tone.has_negation(rest) and not tone.has_negation(line.text):
        return False
    wanted = terms(rest) - _NO_SUBJECT
    wanted -= terms(" ".join(page.sense.names))
    said = with_kin(with_kin(terms(f"{line.text} {_field_beside(page, line)}")), "akin_in_refusals")
    is_message = line.element.role in MESSAGE_ROLES or line.element.ref in page.fresh
    if not wanted:
        return is_message or bool(faults)
    if faults or not WORDS.search("failed", claim):
        return wanted <= said
    # "The login failed" is borne out by any refusal on the page for logging in.
    return wanted <= said | (terms(page.topic) if is_message else frozenset())


def _faults(claim: str) -> list[str]:
    # 错误 is both "an error" and "wrong".
    return [key for key in WORDS.keys("fault_") if WORDS.search(key, WORDS.drop("refusing", claim))]


def finds_another_fault(page: Page, line: Line) -> bool:
    return not all(
        WORDS.search(key.replace("fault_", "said_"), line.text) for key in _faults(page.sense.text)
    )


def _field_beside(page: Page, line: Line) -> str:
    """ "This field is required" is about the invalid field that it stands next to."""
    elements = page.claim.screen.elements
    at = elements.index(line.element)
    near = (each for each in elements[max(0, at - 2) : at + 3] if "invalid" in each.states)
    described = (each for each in near if each.description and line.element.name in each.description)
    fields = (
        list(described)
        or [each for each in elements[max(0, at - 1) : at + 3] if "invalid" in each.states][:1]
    )
    return " ".join(field.name for field in fields)
