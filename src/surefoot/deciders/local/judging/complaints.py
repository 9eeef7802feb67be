"""Whether a refusal on the screen is the one that a claim expects."""

from __future__ import annotations

from surefoot.core.screen import MESSAGE_ROLES
from surefoot.deciders.local.judging.lines import Line, Page
from surefoot.deciders.local.judging.sense import WORDS, with_kin
from surefoot.language import tone
from surefoot.language.meaning import terms

_NO_SUBJECT = frozenset({"#open", "#page", "#error", "#message", "#form", "field", "attempt"})


def says_refused(page: Page, line: Line) -> bool:
    claim = page.sense.text
    rest = WORDS.drop("refusing", claim)
    faults = [key for key in WORDS.keys("fault_") if WORDS.search(key, rest)]
    for key in faults:
        if not WORDS.search(key.replace("fault_", "said_"), line.text):
            return False
        rest = WORDS.drop(key, rest)
    if tone.has_negation(rest) and not tone.has_negation(line.text):
        return False
    wanted = terms(WORDS.drop("anything", WORDS.drop("unable", rest))) - _NO_SUBJECT
    wanted -= terms(" ".join(page.sense.names))
    said = terms(f"{line.text} {_field_beside(page, line)}")
    is_message = line.element.role in MESSAGE_ROLES or line.element.ref in page.fresh
    if not wanted:
        return is_message or bool(faults)
    if faults or not WORDS.search("failed", claim):
        return wanted <= said or (len(wanted & said) == len(wanted) - 1 and wanted <= _with_parts(said))
    # "The login failed" is borne out by any refusal on the page for logging in.
    return wanted <= with_kin(said) | (terms(page.topic) if is_message else frozenset())


def _with_parts(said: frozenset[str]) -> frozenset[str]:
    """A wrong password makes wrong credentials, but a wrong username is no wrong password."""
    return (
        said | (with_kin(said) - {"#password"}) | (terms("password") if said & terms("credentials") else said)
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
