"""Finding the passwords that an instruction spells out, before it is shown or sent anywhere."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from surefoot.core.action import Verb
from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.matching.slots import field_and_value, find_slot
from surefoot.language.lexicon import is_one_of, mentions
from surefoot.language.quoting import is_quoted
from surefoot.language.values import named_input, text_for


def passwords_in(clauses: Iterable[Clause], screen: Screen, inputs: Sequence[Input]) -> Iterator[str]:
    """Values that the wording, or a password field on this screen, shows to be passwords."""
    for place, clause in enumerate(clauses):
        typing_next = place == 0 and clause.verb is Verb.TYPE
        for at, given in enumerate(clause.assignments):
            readings = [given] if given.field else field_and_value(given.value)
            spelled = [value for field, value in readings if mentions(field, "labels", "password")]
            if given.field and spelled:
                yield text_for(given.value, inputs).value
            elif spelled and not is_one_of(spelled[-1], "labels", "credentials"):
                yield text_for(spelled[-1], inputs).value
            elif not (given.field or is_quoted(given.value)) and _is_about_one(given.value):
                yield from (each.value for each in inputs if each == named_input(given.value, inputs))
            elif not given.field and _may_be_password(clause, at):
                yield text_for(given.value, inputs).value
            elif fields := [each for each in screen.controls if "password" in each.states]:
                slot = find_slot(given, screen, fields, inputs) if given.field else None
                if slot or (
                    typing_next and not given.field and any("focused" in each.states for each in fields)
                ):
                    yield text_for(given.value, inputs).value


def _is_about_one(phrase: str) -> bool:
    """ "The password again" says which to type, and spells none out."""
    is_words = phrase.replace(" ", "").isalpha()  # not so "new!password!9"
    return is_words and all(mentions(phrase, "labels", each) for each in ("password", "which_one"))


def _may_be_password(clause: Clause, at: int) -> bool:
    """Of a value that has no word for its field."""
    if clause.loose:
        return mentions(clause.text, "labels", "password")
    return clause.intent == "sign_in" and at > 0 and is_quoted(clause.assignments[at].value)
