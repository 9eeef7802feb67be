"""What can never be a witness, whoever proposes it."""

from __future__ import annotations

from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.matching import same
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import fold

_SESSION = frozenset({"#sign_in", "#sign_out"})


def may_witness(view: View, element: Element, claim: str | None = None) -> bool:
    """Of a claim, or with none, of a goal's outcome."""
    if not element.in_sight or view.is_left_over(element) or view.is_ticking(element):
        return False
    if element.ref in view.typed_into:
        return (
            claim is not None
            and GRAMMAR.search("kind_field", claim)
            and bool(terms(claim) & terms(element.name))
        )
    if element.ref in view.echoes:
        return tone.is_refusal(element.name) or tone.is_success(element.name)
    is_offer = element.role in ("button", "link", "menuitem", "tab", "option", "treeitem")
    if is_offer and element.states.isdisjoint({"selected", "checked", "expanded"}):
        return not _merely_offers(view, element, claim)
    return True


def _merely_offers(view: View, control: Element, claim: str | None) -> bool:
    if record_of(control) and control.role == "link" and not GRAMMAR.search("offer", fold(control.name)):
        return False
    said = terms(control.name)
    if claim is None:
        return any(same(target.name, control.name) for target in view.targets) or (
            GRAMMAR.search("offer", fold(control.name)) and not said & _SESSION
        )
    if GRAMMAR.search("control_word", claim):
        return False
    if said & _SESSION and terms(claim) & _SESSION:
        return bool(said & terms(claim) & _SESSION) != tone.has_negation(claim)
    return tone.is_success(claim) or bool(said & terms(claim))


def speaks_against(view: View, witness: Element, claim: str | None = None) -> bool:
    """Whether the line refuses, denies or only promises, where the claim does none of these."""
    text = witness.name
    if witness.is_control:
        return False
    if any(tone.is_echo(text, typed) for typed in view.typed) and tone.is_empty_result(text):
        return claim is not None and not _is_negative(claim)
    if claim is not None and _is_negative(claim):
        return False
    if record_of(witness):
        return claim is not None and any(tone.is_negated(text, word) for word in claim.split())
    text = view.own_words(witness)
    if tone.is_success(text) or tone.is_empty_result(text):
        return False
    is_pending = tone.is_pending(text) and not (
        claim and (tone.is_pending(claim) or not tone.is_success(claim))
    )
    return is_pending or tone.is_refusal(text) or (tone.has_negation(text) and len(tone.sentences(text)) == 1)


def _is_negative(claim: str) -> bool:
    return (
        tone.has_negation(claim)
        or tone.is_refusal(claim)
        or tone.is_empty_result(claim)
        or GRAMMAR.search("refusal_word", fold(claim))
    )
