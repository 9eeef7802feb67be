"""How well a label fits the words that were used for it."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import terms
from surefoot.language.text import fold, spaced

# A count, a shortcut or a remark after a name: "Basket (2)", "Pull requests 7", "Phone (optional)".
_AFTERTHOUGHT = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\]| (?:(?:ctrl|cmd|alt|shift)\+)+\S+)[\s:*]*$")
_NUMBERING = re.compile(r"^\d+(?:\.\d+)*[.)、] ?(?=\D)|^\d+(?:\.\d+)+ |^[{\[(#]\d+[}\])]?:? ")
_SUBTITLE = re.compile(r" (?:-+|\|) |: ")
_BADGE = re.compile(r"(?<=\D) \d+$")


@lru_cache(maxsize=1 << 16)
def undecorated(label: str) -> str:
    return unnumbered(_AFTERTHOUGHT.sub("", fold(label)))


def unnumbered(label: str) -> str:
    return _NUMBERING.sub("", label)


def lead_of(title: str) -> str:
    """The name in "5. shutil — High-level file operations"."""
    return _SUBTITLE.split(unnumbered(fold(title)), maxsplit=1)[0]


def fits_plainly(wanted: str, label: str) -> bool:
    return _run_together(undecorated(label)) == _run_together(wanted)


def _run_together(text: str) -> str:
    return spaced(text).replace(" ", "").replace("-", "")


@cache
def listed_terms(key: str) -> frozenset[str]:
    return frozenset().union(*map(terms, word_lists("labels")[key]))


def does_more(wanted: frozenset[str], label: str) -> bool:
    """Whether the label has a verb, a "not" or an "all" that was not asked for."""
    return not (terms(label) - wanted).isdisjoint(listed_terms("acts"))


def names_state(label: str) -> bool:
    """ "Updated" heads a column and "Deleted" is a folder. Neither is a command."""
    return label.partition(" ")[0].endswith("ed") and terms(label) <= listed_terms("acts")


def undoing(words: str) -> str:
    """ "publish" for "unpublish", where that is a word of the vocabulary."""
    pairs = (pair.split() for pair in word_lists("labels")["opposites"])
    if opposite := next((other for one, other in pairs if terms(one) == terms(words)), ""):
        return opposite
    rest = fold(words).removeprefix("un")
    return rest if rest != fold(words) and terms(rest) and all(term[0] == "#" for term in terms(rest)) else ""


def closest(wanted: str, labels: tuple[str, ...]) -> str | None:
    """The one label of a list that the words mean."""
    wanted_terms = terms(wanted)
    tests = (
        lambda label: label == wanted,
        lambda label: spaced(label) == spaced(wanted),
        lambda label: fits_plainly(wanted, label),
        lambda label: bool(wanted_terms) and terms(label) == wanted_terms,
        lambda label: (
            bool(wanted_terms) and wanted_terms < terms(label) and not does_more(wanted_terms, label)
        ),
    )
    for test in tests:
        if found := set(filter(test, labels)):
            return found.pop() if len(found) == 1 else None
    return extreme(wanted, labels)


def extreme(wanted: str, labels: tuple[str, ...]) -> str | None:
    """ "The highest" is at that end of a scale which has the strongest word."""
    ends = [each for each in labels if terms(each)]
    ends = ends[:1] + ends[-1:]
    for end in ("highest", "lowest"):
        if fold(wanted) in word_lists("labels")[end]:
            found = [each for each in ends if terms(each) & listed_terms(f"{end}_grades")]
            return found[0] if len(found) == 1 else None
    return None
