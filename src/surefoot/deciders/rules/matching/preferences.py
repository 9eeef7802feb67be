"""The setting that a wish describes: "don't email me about new comments", "I want 50 rows a page"."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from surefoot.core.action import Text
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.gist.deeds import is_statement
from surefoot.deciders.rules.gist.orders import switching_in
from surefoot.deciders.rules.gist.words import Word, pieces_of, place_of, words_of
from surefoot.deciders.rules.matching.shapes import shape_of
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import terms
from surefoot.language.quoting import unquote
from surefoot.screens.forms import is_search_box, label_terms
from surefoot.screens.labels import Fit, listed_terms, undecorated, undoing
from surefoot.screens.rows import picks_row
from surefoot.steps.filling import Slot

_LEAST_OF_LABEL = 0.5
_IDLE = (
    "glue",
    "to",
    "mark",
    "wish",
    "stating",
    "pointing",
    "then",
    "edit",
    "make",
    "on",
    "off",
    "not",
    "preferring",
)


def preference_in(
    wish: str, fields: Sequence[Element], screen: Screen, inputs: Sequence[Input] = ()
) -> Slot | None:
    """The one field whose label and value explain every word of the wish, and that the wish mostly spells."""
    words = _order_of(words_of(wish))
    settings = (each for each in fields if each.name and not picks_row(each, screen))
    scored = [found for each in settings if (found := _fit(each, words, wish, inputs))]
    scored.sort(key=lambda pair: -pair[0])
    is_clear = len(scored) == 1 or (len(scored) > 1 and scored[0][0] > scored[1][0])
    return scored[0][1] if is_clear else None


def _order_of(words: Sequence[Word]) -> list[Word]:
    """Without the reasons given for it."""
    pieces = pieces_of(words)
    asking = [
        each
        for each in pieces
        if not is_statement(each) or any(word.has("wish", "preferring") for word in each)
    ]
    refers_back = any(word.has("pronoun") for piece in asking for word in piece)
    return [word for piece in (pieces if refers_back or not asking else asking) for word in piece]


def _fit(field: Element, words: list[Word], wish: str, inputs: Sequence[Input]) -> tuple[float, Slot] | None:
    words = _without_former(words)
    if switch := switching_in(wish):  # the remarks before it only tell what "it" is
        named = (word for word in words if word.start < switch[0].start and not word.has(*_IDLE))
        words = [*(word for word in named if not label_terms(field).isdisjoint(_meanings(word))), *switch]
    text, spent = _input_for(field, words, wish, inputs) or _value_for(field, words, wish)
    if text is None:
        return None
    value = text.value
    legend = terms(next((group.name for group in field.groups if group.kind == "fieldset"), ""))
    label = _weighty(terms(undecorated(field.name)) or label_terms(field))
    label = _weighty(legend) or label if spent and field.role == "radio" else label
    label = label - {"#address"} or label if shape_of(value) == "email" else label
    known = label | legend | terms(field.description)
    said = [word for word in words if word not in spent and _weighty(word.terms)]
    meanings = {word: _meanings(word) for word in said}
    if any(not _is_idle(word) and known.isdisjoint(meanings[word]) for word in said):
        return None
    shared = label & frozenset().union(*meanings.values())
    # An option that is spelled out needs no label: "switch to French".
    covered = len(shared) / len(label) if label else 0.0
    if (
        covered < _LEAST_OF_LABEL
        and len(shared) < 2
        and not (field.options and spent and not shape_of(value))
    ):
        return None
    if field.role not in TOGGLE_ROLES:
        is_denied = _denials(word for word in words if word not in spent) != _denials(
            words_of(field.name.lower())
        )
        return None if is_denied else (len(shared) + covered, Slot(field, text, fit=Fit.PARTIAL))
    opposed = sum(
        word.terms.isdisjoint(label) and not label.isdisjoint(terms(undoing(word.text))) for word in said
    )
    turn_on = (_denials(words) + _denials(words_of(field.name.lower())) + opposed) % 2 == 0
    if field.role == "radio" and not turn_on:
        return None
    return len(shared) + covered, Slot(field, turn_on=turn_on, fit=Fit.PARTIAL)


def _without_former(words: list[Word]) -> list[Word]:
    """ "Instead of 90 days" is no part of what is wanted."""
    ends = (at for at, word in enumerate(words) if word.has("former") and word.has("text_end"))
    return words[: next(ends, len(words))]


def _input_for(
    field: Element, words: list[Word], wish: str, inputs: Sequence[Input]
) -> tuple[Text, list[Word]] | None:
    """An input that the wish calls by its name, and that is of the sort which the field holds."""
    for given in inputs if field.takes_text and field.value else ():
        place = place_of(given.name, wish)
        if place and shape_of(given.value) == shape_of(field.value or "") != "":
            return Text(given.value, given.name), [
                word for word in words if place[0] <= word.start < place[1]
            ]
    return None


def _value_for(field: Element, words: list[Word], wish: str) -> tuple[Text | None, list[Word]]:
    """What the wish would put there, and the words that say so."""
    if field.role in TOGGLE_ROLES:
        names = (field.name, re.sub("^1 ", "a ", field.name)) if field.role == "radio" else ()
        start, end = next(filter(None, (place_of(name, wish) for name in names)), (0, 0))
        return Text(""), [word for word in words if start <= word.start < end]
    for option in sorted(field.options, key=len, reverse=True):
        place = place_of(undecorated(option), wish)
        spent = [word for word in words if place and place[0] <= word.start < place[1]]
        spent = spent or [
            word for word in words if word.has("concept") and word.terms == terms(option) - label_terms(field)
        ]
        if spent and not all(word.has(*_IDLE) and not word.is_literal for word in spent):
            return Text(option), spent
    given = [word for word in words if word.has("number", "quoted", "email", "url")]
    if not field.takes_text or is_search_box(field) or len(given) != 1:
        return None, []
    value = unquote(given[0].text)
    if not field.value and all(word.has(*_IDLE, "done") for word in words if word != given[0]):
        return None, []  # no word tells of this field
    return (Text(value), given) if not field.value or shape_of(value) == shape_of(field.value) else (None, [])


def _is_idle(word: Word) -> bool:
    return word.has(*_IDLE) or word.terms <= {"#settings", "#count", "#company"} | listed_terms("the_app")


def _weighty(words: frozenset[str]) -> frozenset[str]:
    return words - listed_terms("of_any_setting")


def _meanings(word: Word) -> frozenset[str]:
    lists = (words for key, words in word_lists("routes").items() if key.startswith(("akin.", "much.")))
    alike = (each for words in lists if word.terms in map(terms, words) for each in words)
    return word.terms.union(*map(terms, (undoing(word.text), *word.hints, *alike)))


def _denials(words: Iterable[Word]) -> int:
    return sum(word.has("not", "off", "withholding") for word in words)
