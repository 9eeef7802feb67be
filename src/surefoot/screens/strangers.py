"""Names and numbers in a confirmation that the chosen row, its screen and the instruction do not explain."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import dropwhile

from surefoot.language.lexicon import english_words, is_one_of, mentions, without, word_lists
from surefoot.language.meaning import identifier_words, term_list, terms
from surefoot.language.quoting import quotations, unquote
from surefoot.language.text import HAN, contains, fold, same, tokens
from surefoot.screens.labels import listed_terms

# These words stand in for names, so that no name is read as grammar: the record's own, a neighbour's,
# one that nothing explains, and that of the page which holds the list.
OURS, OTHER, STRANGER, HOLDER = "zzown", "zzother", "zzstranger", "zzholder"
SYMBOL = "[+#*~′]"
_WORD = re.compile(rf"[^\W{HAN}]+(?:[.@/-][^\W{HAN}]+)*{SYMBOL}*")
_NUMBER = re.compile(r"\d+")
_CUT_SHORT = ("...", "…")


@cache
def _count_words() -> dict[str, int]:
    entries = (each.partition("=") for each in word_lists("labels")["counts"])
    return {word: int(worth) for words, _, worth in entries for word in words.split("|")}


def counted(thing: str) -> tuple[float, tuple[str, ...]]:
    """How many things the words begin by counting, and the terms of what they count. "All" is infinite."""
    plain = without(without(thing, "labels", "pointing"), "labels", "further")
    words = " ".join(dropwhile(lambda each: not terms(each), plain.split()))
    first, _, rest = words.partition(" ")
    if first.isdecimal() or first in _count_words():
        return _count_words().get(first) or int(first), term_list(rest)
    said = term_list(words)
    if said[:1] != ("#all",):
        return 0, said
    return (int(said[1]), said[2:]) if said[1:] and said[1].isdecimal() else (float("inf"), said[1:])


@dataclass(frozen=True)
class Known:
    names: Sequence[str]  # the record's own
    cells: Sequence[str]
    said: str  # the user's words
    around: Sequence[str]  # the columns' headers, and what the screen says outside any row
    caption: str  # of the list
    chosen: int  # how many rows

    def marked(self, text: str) -> str:
        """With a marker for each quotation or name that is not accounted for."""
        if any(each.endswith(_CUT_SHORT) for each in self.names):
            return text  # the row does not show all of its name
        for each in quotations(text):
            text = text.replace(each, f" {self._marker_of_quotation(unquote(each))} ")

        def mark(found: re.Match[str]) -> str:
            marker = self._marker_of_word(found[0], text[: found.start()], text[found.end() :])
            return f" {marker} " if marker else found[0]

        return _WORD.sub(mark, text)

    def _marker_of_quotation(self, quoted: str) -> str:
        """An app may put the kind or a number beside the name, or cut the name short."""
        start = fold(quoted.rstrip(".…"))
        if OTHER in quoted:
            return OTHER
        if quoted.endswith(_CUT_SHORT) and any(fold(each).startswith(start) for each in self._own):
            return OURS
        if any(contains(each, quoted) for each in self._own):
            return fold(quoted)
        if OURS in quoted:
            rest = {each for each in terms(quoted.replace(OURS, ",")) if not each.isdecimal()}
            return OURS if rest <= self._seen | _kinds() else STRANGER
        if terms(quoted) <= _kinds() | listed_terms("acts"):
            return fold(quoted)
        return HOLDER if any(contains(each, quoted) for each in self.around) else STRANGER

    def _marker_of_word(self, word: str, before: str, after: str) -> str:
        if word.startswith("zz") or fold(word) in self._own_words or not any(map(str.isalpha, word)):
            return ""
        if not word.isalpha():  # an identifier, unless it is only "read-only"
            pieces = identifier_words(fold(" ".join(self.names))).split()
            is_akin = not {*pieces}.isdisjoint(identifier_words(fold(word)).split())
            return STRANGER * (is_akin or (not word.replace("-", "").isalpha() and self.is_strange(word)))
        last = "".join(before.split()[-1:])
        is_adjective = word.isupper() and re.match(r" +\w", after) and last != OURS
        if word.islower() or is_adjective or terms(word) <= _kinds() or is_one_of(last, "labels", "pointing"):
            return ""
        if not last[-1:].isalnum():  # Any word has a capital at the start of a sentence.
            return STRANGER * (self.is_strange(word) and not word.endswith("s"))
        # In "the calendar Work" only a name has a capital. A title capitalises any word.
        if not (last.islower() and terms(last) - {"#all", OURS}):
            return STRANGER * self.is_strange(word)
        if any(same(each, f"{word}{after}"[: len(each)]) for each in self.around):
            return HOLDER
        return STRANGER * (not terms(word) <= self._seen)

    def is_strange(self, words: str) -> bool:
        """Whether any is neither an ordinary word nor on the screen."""
        unknown = {each for each in terms(words) - self._seen - _kinds() if each[0] != "#"}
        ordinary = terms(" , ".join(each for each in tokens(words) if each in english_words()))
        return any(not each.isdecimal() for each in unknown - ordinary - listed_terms("idle"))

    def has_other_numbers(self, thing: str) -> bool:
        """Where the record goes by a number or a date. A number that comes first is a count."""
        if counted(thing)[0] or not any(map(_NUMBER.search, self.names)):
            return False
        return not _numbers([thing]) <= _numbers([*self.cells, *self.names, self.said])

    def is_more(self, thing: str, *, is_joined: bool, is_anchored: bool) -> bool:
        """Whether it counts more records of the list than were chosen, as "all 3 saved searches" does.

        `is_joined`: it follows an "and". `is_anchored`: the dialog also speaks of the record itself.
        """
        count, kind = counted(thing)
        if not count or mentions(thing, "labels", "belonging") or contains(self.said, thing):
            return False
        if str(count) in tokens(self.said) or (count == float("inf") and "#all" in terms(self.said)):
            return False
        if is_joined and mentions(thing, "labels", "further"):
            return self.chosen == 1 or self.chosen < count
        if count <= self.chosen or (count == float("inf") and self.chosen > 1):
            return False
        if is_anchored and OURS not in thing:
            return not terms(self.caption).isdisjoint(kind[-1:])
        # "12 items" says no kind, so they can only be of the list.
        is_bare = {*kind[-1:]} <= listed_terms("any_kind") and str(count) not in self.cells
        return is_bare or not terms(self.caption).isdisjoint(kind)

    @cached_property
    def _own(self) -> list[str]:
        """Where the row has a title, its other cells only mention things, unless they are codes."""
        has_title = not all(map(_NUMBER.search, self.names))
        cells = (each for each in self.cells if not has_title or re.search(r"[\d@/]", each))
        return [*self.names, *cells, self.said]

    @cached_property
    def _own_words(self) -> set[str]:
        return {*_WORD.findall(fold(" , ".join(self._own)))}

    @cached_property
    def _seen(self) -> frozenset[str]:
        return terms(" , ".join([*self._own, *self.around]))


def _kinds() -> frozenset[str]:
    return listed_terms("kind") | listed_terms("any_kind")


def _numbers(texts: Sequence[str]) -> set[str]:
    return {each.lstrip("0") for each in _NUMBER.findall(" ".join(texts))}
