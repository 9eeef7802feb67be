"""Reading a noun phrase: its kind, its name and how many."""

from __future__ import annotations

import re
from dataclasses import replace
from math import inf

from surefoot.checks.criteria.parts import Amount, Bounds, Thing
from surefoot.checks.criteria.quotations import MARK, Quotations
from surefoot.checks.quantities import read_quantity
from surefoot.language.lexicon import word_lists
from surefoot.language.patterns import Patterns

GRAMMAR = Patterns("criteria")
GRAMMARS = {language: Patterns("criteria", language) for language in ("en", "zh")}
NUMBER = re.compile(r"(?:(?<![\w.])[-−][$€£¥]?)?\d+(?:,\d{3})*(?:\.\d+)?")
_ORDINALS = {"first_row": 0, "second_row": 1, "third_row": 2, "last_row": -1}


def to_number(digits: str) -> float:
    return float(re.sub(r"[^\d.-]", "", digits.replace("−", "-")))


def number_word(words: str, language: str) -> int | None:
    patterns = enumerate(word_lists("criteria", language)["numbers"])
    return next((number for number, each in patterns if re.fullmatch(each, words, re.IGNORECASE)), None)


class Phrases:
    """Reads the phrases of one criterion in one language."""

    def __init__(self, language: str, quotations: Quotations) -> None:
        self._language = language
        self.grammar = GRAMMARS[language]
        self.quotations = quotations

    def which(self, prefix: str, words: str) -> str:
        """The list with this prefix that the words belong to."""
        keys = (key for key in self.grammar.keys(prefix) if key != "state_word")
        return next(key for key in keys if self.grammar.fits(key, words)).removeprefix(prefix)

    def amount(self, text: str) -> tuple[Amount, str] | None:
        """The amount that the text begins with, and the rest."""
        caught = next(self.grammar.readings("amount", text), None)
        if caught is None:
            return None
        first, *others = map(self._number, caught["number"])
        low = -inf if caught.keys() & {"most", "fewer"} else first
        high = inf if caught.keys() & {"least", "more"} else max([first, *others])
        return Amount(low, high, bool(caught.keys() & {"more", "fewer"})), " ".join(caught.get("noun", ()))

    def bounds(self, text: str) -> Bounds | None:
        """The quantity or the comparison that is the whole text."""
        for caught in self.grammar.readings("bounds", text):
            ends = [self._figure(self.quotations.restore(words)) for words in caught["number"]]
            if all(map(read_quantity, ends)):
                low = "" if caught.keys() & {"most", "fewer"} else ends[0]
                high = "" if caught.keys() & {"least", "more"} else ends[-1]
                return Bounds(low, high, bool(caught.keys() & {"more", "fewer"}))
        return None

    def _figure(self, words: str) -> str:
        return f"{self._number(words):g}" if self.grammar.fits("numbers", words) else words

    def _number(self, words: str) -> float:
        number = number_word(words, self._language)
        return to_number(words) if number is None else number

    def thing(self, text: str) -> Thing | None:
        """None if the phrase says more than a kind and a name, so that the rest is not passed over."""
        for key, marked in (("none", Thing(amount=Amount(0, 0))), ("every", Thing(every=True))):
            if self.grammar.search(key, text):
                thing = self._named(self.grammar.drop(key, text))
                return thing and replace(thing, amount=marked.amount, every=marked.every, described=True)
        bare = self.grammar.drop("article", text)
        if counted := self.amount(bare):
            amount, noun = counted
            if noun or not NUMBER.search(bare) or not bare[-1].isascii():
                thing = self._named(noun)
                return thing and replace(thing, amount=amount, described=True)
        thing = self._named(bare)
        return thing and replace(thing, described=bare != text and not thing.proper)

    def _named(self, text: str) -> Thing | None:
        for key, ordinal in _ORDINALS.items():
            if self.grammar.fits(key, text):
                return Thing(kind="row", ordinal=ordinal)
        if self.grammar.search("looks", text):
            return None
        caught = next(self.grammar.readings("named", text), {"name": [text]})
        name = (caught.get("name") or caught.get("proper") or [""])[0]
        kind = self.which("kind_", caught["kind"][0]) if "kind" in caught else ""
        quotations = self.quotations.within(name)
        is_record = not kind and name != text and not self.grammar.search("text_noun", text)
        if MARK.fullmatch(name) or (kind == "row" and self.grammar.fits("several", name)):
            return Thing(quotations[0], kind, quoted=True, record=is_record, also=quotations[1:])
        is_proper = "proper" in caught
        return Thing(
            self.quotations.restore(name),
            kind,
            proper=is_proper,
            record=is_proper and is_record,
            about="about" in caught,
        )
