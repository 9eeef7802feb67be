"""How well the user's words fit each label. A whole name outranks a synonym, and that the ranker's guess."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.reader.acts import Sort
from surefoot.language.meaning import identifier_words, terms
from surefoot.screens.forms import is_cross, label_terms
from surefoot.screens.labels import lead_of, listed_terms, names_state, undecorated
from surefoot.screens.names import name_tests

Fit = Callable[[Sort, str, Sequence[str]], list[float]]

LIKELY = 0.5  # the least fit at which a way is tried
# A wrong field takes its value and a wrong control its click, and the screen would not show the mistake.
LEAST: dict[Sort, float] = {"way": LIKELY, "control": 0.55, "command": 0.6, "option": 0.7, "field": 0.7}
EXACT = 0.96  # only a whole name or its synonym fits better than this
_SYNONYM = 0.97
_OTHER_NAME = 0.92  # a field's identifier, or its label without the explanation
_BEST_GUESS = 0.87
_CONTAINED = 0.72
_BOLDNESS = 0.46  # as a power of the ranker's probability, it makes a way likely from 0.3 on
_OVERLAP = 0.39  # it makes a way likely when a third of the words are shared


def scores(fit: Fit, sort: Sort, words: str, elements: Sequence[Element]) -> list[float]:
    if not (words.strip() and elements):
        return [0.0] * len(elements)
    tests, wanted = name_tests(words), terms(words)
    idle = listed_terms("idle") if sort in ("command", "option") else frozenset()
    core = wanted - idle
    labels = [label_of(each) for each in elements]

    def score(element: Element, label: str, ranked: float) -> float:
        if any(test(element) for test in tests) or (words == element.description and not words.isalnum()):
            return 1.0
        if sort != "option" and names_state(label) and not names_state(words):
            return 0.0
        said = label_terms(element) if label == element.name else terms(label)
        if wanted and (wanted == said or (core and core in (said - idle, terms(undecorated(label))))):
            return _SYNONYM
        if sort == "way":  # it is harmless, so words in common are reason enough to try it
            overlaps = wanted and said and (wanted <= said or said <= wanted)
            shared = (1 + len(wanted & said) / len(wanted | said)) * _OVERLAP if overlaps else 0.0
            return max(float(ranked**_BOLDNESS) * _BEST_GUESS, shared)
        others = (lead_of(label), identifier_words(element.identifier)) if sort == "field" and wanted else ()
        if wanted in map(terms, others):
            return _OTHER_NAME
        is_within = wanted and any(wanted < each for each in (said, *map(terms, others[1:])))
        # A switch whose label lacks some of the words is another setting, as no value shows the mistake.
        is_part = len(said) > 1 and said < wanted and element.role not in TOGGLE_ROLES
        if said < wanted and element.role in TOGGLE_ROLES and len(wanted - said) > 1:
            ranked = min(ranked, LIKELY)
        if sort == "field" and (is_within or is_part):
            # "SQL" is the field "Custom SQL query". If another field has the word too, neither leads.
            return max(ranked * _BEST_GUESS, _CONTAINED)
        if ranked >= LIKELY and wanted & said and wanted - said and said - wanted:
            # What "email alerts" shares with "SMS alerts" sways the ranker, so the rest must fit too.
            ranked = min(ranked, fit(sort, _spelled(wanted - said), [_spelled(said - wanted)])[0])
        return ranked * _BEST_GUESS

    return list(map(score, elements, labels, fit(sort, words, labels)))


def _spelled(some: frozenset[str]) -> str:
    return " ".join(sorted(some)).replace("#", "").replace("_", " ")


def label_of(element: Element) -> str:
    """What the ranker is shown: the name, or for a bare icon whatever else tells what it is."""
    if is_cross(element) and element.group("row"):
        return "Remove"
    if any(map(str.isalnum, element.name)):
        return element.name
    return element.description or identifier_words(element.identifier) or element.name
