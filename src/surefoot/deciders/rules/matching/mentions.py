"""Which of a form's fields a sentence speaks of: by their labels, by related words, or by what they hold."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from surefoot.core.screen import Element
from surefoot.deciders.rules.gist.whole import Gist
from surefoot.deciders.rules.gist.words import Word, place_of
from surefoot.deciders.rules.matching.shapes import is_same_value
from surefoot.language.meaning import terms
from surefoot.language.quoting import unquote
from surefoot.language.text import fold, same
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import listed_terms, undoing

_LEAST = 0.5  # of a label's terms
_HINTED = 0.6
_SHORTEST_ROOT = 6  # letters


class Mention(NamedTuple):
    strength: float  # 1 for the whole label
    words: tuple[Word, ...]
    hints: tuple[Word, ...] = ()  # other words that point the same way


def mentions_in(gist: Gist, fields: Sequence[Element], held: Mapping[str, str]) -> dict[str, Mention]:
    """By ref. `held` is each field's value before the run changed it."""
    words = _loose_words(gist, fields)
    found = {
        field.ref: _mention(
            field, _label_of(field, fields[at - 1] if at else None), words, gist, held[field.ref]
        )
        for at, field in enumerate(fields)
    }
    found = {ref: mention for ref, mention in found.items() if mention.strength >= _LEAST}
    return {
        ref: each for ref, each in found.items() if not any(_outdoes(other, each) for other in found.values())
    }


def _outdoes(one: Mention, other: Mention) -> bool:
    """ "Last name" is no mention of Name, and a word stands for the label that it fits best."""
    is_better = (one.strength, len(one.words)) > (other.strength, len(other.words))
    return is_better and set(other.words) <= set(one.words)


def _loose_words(gist: Gist, fields: Sequence[Element]) -> list[Word]:
    """Those that may speak of a field: a name's own words do not, unless it is a label."""
    taken: set[Word] = set()
    for value in gist.values:
        if value.follows("giving", "naming"):
            taken.update(value.words)
        elif not value.weak and not any(same(unquote(value.text), field.name) for field in fields):
            last = value.words[-1]  # "the Design department"
            taken.update(value.words if last.is_literal or last.has("capital") else value.words[:-1])
    is_kind_spent = gist.record is not None or gist.deed.intent == "create"
    return [
        word
        for word in gist.free
        if word not in taken and (word.has("article") or not word.has("mark"))
        if not (is_kind_spent and word.text == gist.kind)
    ]


def _label_of(field: Element, before: Element | None) -> frozenset[str]:
    legend = next((group.name for group in field.groups if group.kind == "fieldset"), "")
    if field.role == "radio" and legend:
        wanted = terms(legend)
    elif not terms(field.name) and before and before.role == "radio":  # ( ) reassign to [    ]
        wanted = terms(before.name)
    else:
        wanted = label_terms(field)
    return wanted - listed_terms("prompt") - listed_terms("any_kind") or wanted


def _mention(field: Element, label: frozenset[str], words: list[Word], gist: Gist, held: str) -> Mention:
    if former := next((each for each in gist.former if is_same_value(unquote(each.text), held)), None):
        return Mention(1.0, former.words, tuple(words))
    spelled = place_of(field.name, gist.text) if len(label) > 1 else None
    if spelled and (inside := tuple(word for word in words if spelled[0] <= word.start < spelled[1])):
        return Mention(1.0, inside)

    def shared(word: Word) -> frozenset[str]:
        is_idle = (word.has("edit", "glue", "wish") and not word.has("concept")) or word.terms & {
            "#edit",
            "#add",
        }
        opposite = terms(undoing(word.text)) if field.role in ("checkbox", "switch") else frozenset()
        return frozenset() if is_idle else label & (word.terms | opposite)

    direct = tuple(filter(shared, words))
    hints = tuple(word for word in words if word not in direct and any(_hints(word, term) for term in label))
    if direct:
        return Mention(len(frozenset().union(*map(shared, direct))) / len(label), direct, hints)
    return Mention(_HINTED if hints and len(label) <= 2 else 0.0, hints)


def _hints(word: Word, term: str) -> bool:
    """By a list, or by a shared root: "directed" for Director."""
    root = term.lstrip("#")[:_SHORTEST_ROOT]
    if len(root) == _SHORTEST_ROOT and fold(word.text).startswith(root) and not word.is_listed:
        return True
    return any(terms(concept) == {term} for concept in word.hints)
