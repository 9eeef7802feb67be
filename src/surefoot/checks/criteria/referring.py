"""A statement about records that it does not name: "both tickets are closed"."""

from __future__ import annotations

import re
from typing import NamedTuple

from surefoot.checks.criteria.parts import Statement
from surefoot.checks.criteria.quotations import Quotations
from surefoot.checks.criteria.statements import read_statement
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.language.templates import escape

_COPULA = re.compile(r"\b(?:is|are|was|were|has been|have been)\b")
_COUNTS = {"two": range(2, 3), "three": range(3, 4), "several": range(2, 100), "any": range(1, 100)}


class Reference(NamedTuple):
    noun: str  # empty for "it" and "they"
    counts: range  # how many records it may stand for
    predicate: str

    def said_of(self, name: str) -> Statement:
        quotations = Quotations(f'"{{name}}" {escape(self.predicate)}', {"name": name})
        return read_statement(quotations.masked, quotations)


def read_reference(statement: Statement) -> Reference | None:
    caught = next(GRAMMAR.readings("referring", statement.text.strip(" .。")), None)
    if caught is None:
        return None
    predicate, denied = caught["predicate"][0], 0
    if "neg" in caught and statement.text.lower().startswith("neither"):
        predicate, denied = _COPULA.subn(r"\g<0> not", predicate, count=1)
        if not denied:
            return None
    counts = next((counts for key, counts in _COUNTS.items() if key in caught), range(1, 2))
    return Reference(caught.get("noun", [""])[0], counts, predicate)
