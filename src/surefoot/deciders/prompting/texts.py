"""What may be typed into a field: inputs, and spans of the user's own words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from surefoot.core.action import Text
from surefoot.core.decision import Situation
from surefoot.core.screen import Element
from surefoot.deciders.rules.matching.slots import field_and_value, input_fit
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.quoting import mask, quotations
from surefoot.language.text import HAN
from surefoot.language.values import resolve
from surefoot.screens.forms import label_terms

_MOST_TEXTS = 12
# Words that look like data: with a digit or an @, capitalised within a sentence, or Latin among Chinese.
_DATA = re.compile(
    rf"[!-~]*[\d@][!-~]*(?<![.,;])|(?<= )[A-Z][\w'-]*(?: [A-Z][\w'-]*)*|(?<=[{HAN}]) ?[A-Za-z][\w.-]*",
    re.ASCII,
)


def texts_of(situation: Situation) -> list[Text]:
    """Each once, an input before a span that spells the same."""
    found = (*situation.texts, *(resolve(span, situation.inputs) for span in _spans(situation) if span))
    by_value: dict[str, Text] = {}
    for text in found:
        by_value.setdefault(text.value, text)
    return list(by_value.values())


def _spans(situation: Situation) -> Iterator[str]:
    """The reader knows where values stand in the usual wordings; these are for the others."""
    clause = situation.clause
    yield from (given.value for given in clause.assignments)
    yield from quotations(clause.text)
    yield from situation.hints[-1:]
    if clause.intent in ("open", "expect") or (clause.verb and not clause.assignments):
        return
    yield from (clause.text[slice(*data.span())].strip() for data in _DATA.finditer(mask(clause.text)))
    for given in clause.assignments:
        if not given.field:
            yield from (value for _, value in list(field_and_value(given.value))[-4:])
    if clause.record and not quotations(clause.record):
        yield clause.record.split()[-1]


def texts_for_field(field: Element, texts: list[Text], situation: Situation) -> list[Text]:
    """A password is never offered for a field that would show it, whatever the page asks for."""
    inputs = {given.name: given for given in situation.inputs}
    hides = "password" in field.states or "#password" in label_terms(field)

    def suits(text: Text) -> bool:
        if field.role == "file":
            return text.input is not None
        is_password = text.value.startswith("{") and "#password" in terms(identifier_words(text.value))
        return hides or not is_password

    def likelihood(text: Text) -> float:
        named = text.input is None or f"{{{text.input}}}" in situation.clause.text
        return 1.0 if named else input_fit(inputs[text.input or ""], field)

    suitable = list(filter(suits, texts))
    best = set(sorted(suitable, key=likelihood, reverse=True)[:_MOST_TEXTS])
    return [text for text in suitable if text in best]
