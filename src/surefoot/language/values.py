"""From a phrase to the text that it stands for."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from surefoot.core.action import Text
from surefoot.core.task import Input
from surefoot.language.lexicon import without
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.quoting import INPUT_NAME, is_quoted, unquote
from surefoot.language.templates import fill
from surefoot.language.text import same


def resolve(phrase: str, inputs: Sequence[Input]) -> Text:
    """Without its quotes, and with each {name} replaced by that input's value."""
    return text_of(unquote(phrase), inputs)


def text_of(text: str, inputs: Sequence[Input]) -> Text:
    """What a template stands for."""
    if "{" not in text:
        return Text(text)
    values = {given.name: given.value for given in inputs}
    whole = INPUT_NAME.fullmatch(text)
    if whole and whole[1] in values:
        return Text(values[whole[1]], whole[1])
    return Text(fill(text, values))


def named_input(phrase: str, inputs: Sequence[Input]) -> Input | None:
    """The input that unquoted words such as "the new password" refer to."""
    if is_quoted(phrase) or not inputs:
        return None
    spoken = without(phrase, "labels", "article")
    for words, fits in product(
        (spoken, without(spoken, "labels", "supplied")),
        (same, lambda one, other: bool(terms(one)) and terms(one) == terms(other)),
    ):
        found = [
            given
            for given in inputs
            if fits(words, given.name)
            or fits(words, identifier_words(given.name))
            or fits(words, given.description)
        ]
        if len(found) == 1:
            return found[0]
    return None


def text_for(phrase: str, inputs: Sequence[Input]) -> Text:
    given = named_input(phrase, inputs)
    return Text(given.value, given.name) if given else resolve(phrase, inputs)
