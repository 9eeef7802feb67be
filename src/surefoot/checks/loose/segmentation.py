"""The ways to cover every word of a statement with framing words and the labels and values of one record."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from surefoot.checks.criteria.framing import Index, Span, Words, alike, figure_in, means, phrases
from surefoot.checks.layout.records import Fact, Record
from surefoot.language.lexicon import mentions, without
from surefoot.language.meaning import term_list, terms
from surefoot.language.text import contains, fold, has_han, spaced, tokens

_MOST_SEGMENTATIONS = 200
_SEPARATOR = re.compile(r"\s*[,，、\n]\s*(?!\d{3})")
_PARTS = re.compile(r"\d[.)] (\D+)|([^<>,]+) <(\S+@\S+)>")  # "3. Normal", a name with its address
_TITLE_LENGTH = 4  # a name of so many words is called by a part of it


class Segment(NamedTuple):
    span: Span
    # A list of framing words; or "label", "value", "member" (one of several values), "excerpt" or "noun".
    kind: str
    fact: Fact | None = None


def segmentations(words: Words, index: Index, record: Record) -> Iterator[tuple[Segment, ...]]:
    segments = [segment for fact in record.facts for segment in _segments_of(words, index, fact)]
    if not segments:
        return iter(())
    nouns = record.topic - terms(" ".join(phrases("doing")))
    segments += [
        Segment(span, "noun")
        for meaning, spans in index.meaning.items()
        if nouns.issuperset(meaning) and not any(map(str.isdigit, "".join(meaning)))
        for span in spans
    ]
    segments += [Segment(span, kind) for span, kind in index.framing]
    # Working back from the end leaves only segments that lead there.
    onward: dict[int, list[Segment]] = {len(words.words): []}
    for segment in sorted(segments, key=lambda segment: (-segment.span[0], -segment.span[1])):
        if segment.span[1] in onward:
            onward.setdefault(segment.span[0], []).append(segment)

    def starting(at: int) -> Iterator[tuple[Segment, ...]]:
        if at == len(words.words):
            yield ()
        for segment in onward.get(at, ()):
            yield from ((segment, *rest) for rest in starting(segment.span[1]))

    return islice(starting(0), _MOST_SEGMENTATIONS)


def _segments_of(words: Words, index: Index, fact: Fact) -> Iterator[Segment]:
    yield from (Segment(span, "label", fact) for span in _label_spans(index, fact.label))
    if fact.flag is not None and fact.element.role == "switch":
        yield from (Segment(span, kind, fact) for span, kind in index.framing if kind in ("yes", "no"))
    if not tokens(fact.value):
        return
    yield from (Segment(span, "value", fact) for span in _value_spans(words, index, fact.value))
    members = _SEPARATOR.split(fact.value)
    for member in members if len(members) > 1 else ():
        yield from (Segment(span, "member", fact) for span in index.literal.get(spaced(member), ()))
    if fact.is_key and len(tokens(fact.value)) >= _TITLE_LENGTH:
        for spans in index.meaning.values():
            excerpts = (span for span in spans if contains(fact.value, words.text(span)))
            yield from (Segment(span, "excerpt", fact) for span in excerpts)


def _label_spans(index: Index, label: str) -> set[Span]:
    if not tokens(label):
        return set()
    spans = {span for each in alike(label) for span in index.literal.get(spaced(each), ())}
    synonyms = alike(label) if terms(label) else []  # "To" is "sent to", but it is not "sent"
    for each in (each for each in synonyms if not mentions(each, "framing", "direction")):
        for form in (each, without(each, "framing", "label_padding")):
            spans.update(set(index.meaning.get(term_list(form), ())) - index.of_presence)
    if means(label, "origin"):
        spans.update(span for word in phrases("from") for span in index.literal.get(spaced(word), ()))
    return spans


def _value_spans(words: Words, index: Index, value: str) -> set[Span]:
    """Word for word, or translated. Synonyms and stems would take "Shipping" for "shipped"."""
    if (figure := figure_in(value)) is not None:
        return set(index.figures.get(figure, ()))
    parts = _PARTS.fullmatch(value)
    forms = (*alike(value, "same_value"), f"{value}s", *filter(None, parts.groups() if parts else ()))
    spans = {span for form in forms for span in index.literal.get(spaced(form), ())}
    is_plain = has_han(value) or len(tokens(value)) == len(term_list(value))
    if is_plain and not fold(value).endswith(phrases("under_way")):
        translated = index.meaning.get(term_list(value), ())
        spans.update(span for span in translated if has_han(words.text(span)) != has_han(value))
    return spans
