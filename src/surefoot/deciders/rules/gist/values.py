"""What a sentence alone tells of each value: whether it is one, and the words for its field."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from surefoot.deciders.rules.clause import Assignment
from surefoot.deciders.rules.gist.literals import Literal, is_kind_word
from surefoot.deciders.rules.gist.whole import Gist
from surefoot.deciders.rules.gist.words import TOPIC, Word, said, words_of
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted, quote
from surefoot.screens.labels import listed_terms, undoing


def counts(literal: Literal) -> bool:
    """A plain word is a value only where a sentence puts one."""
    if (
        literal.shape == "name"
        and terms(literal.text)
        and terms(literal.text) <= listed_terms("kind")
        and not literal.before
    ):
        return False  # "(Authors)" says where
    is_noun = literal.words[0].has("concept") and not literal.follows("giving", "serving")
    return (
        not literal.weak
        or (literal.precedes("wish") and not literal.words[0].has("capital", "han"))
        or (literal.follows("to") and not (is_noun and literal.follows("inside", "whose")))
    )


def unplaced(literal: Literal, gist: Gist) -> Assignment:
    """With the words that stand for its field, or else the field that the sentence hints at."""
    if gist.deed.intent == "do" and gist.deed.cue.has("sending"):
        return Assignment("" if literal.shape == "quoted" else word_lists(TOPIC)["to"][0], literal.text)
    words = (word for word in gist.free if not word.has("to") and not word.is_literal)
    hints = {concept for word in words for concept in word.hints}
    if gist.record is None and gist.kind and gist.deed.intent == "edit" and literal.follows("naming"):
        return Assignment(f"{gist.kind} {word_lists('concepts')['name'][0]}", literal.text)
    spoken_of = [word.text for word in gist.free if word.has("concept") and _names_field(word, gist)]
    guesses = (
        spoken_of if len(spoken_of) == 1 == len(gist.values) else list(hints) if len(hints) == 1 else [""]
    )
    return Assignment(field_words(literal, gist) or guesses[0], literal.text)


def value_of(literal: Literal) -> str:
    return literal.text if is_quoted(literal.text) or literal.weak else quote(literal.text)


def record_phrase(gist: Gist) -> str:
    """Empty for a setting, and for a record that is only described."""
    if gist.record and gist.record.described:
        return word_lists(TOPIC)["described"][0].format(kind=gist.kind or "one", name=gist.record.text)
    if gist.record:
        name = gist.record.text if is_quoted(gist.record.text) else quote(gist.record.text)
        return f"{gist.kind} {name}".strip()
    pointers = (
        said(gist.words[at : at + 2], gist.text) for at, word in enumerate(gist.words) if word.has("pointing")
    )
    bare = (word.text for word in gist.words if word.has("current") and gist.deed.intent != "create")
    return next((each for each in pointers if gist.kind and each.endswith(gist.kind)), next(bare, ""))


def state_of(gist: Gist) -> str:
    """The word for how the record is to be left: done, inactive, unpublished."""
    order = [word for word in gist.free if word.start >= gist.deed.piece[0].start and not word.is_literal]
    cue = gist.deed.cue
    order = list(
        takewhile(lambda word: word.start < cue.start or not word.has("purpose") or word.has("then"), order)
    )
    about = [word for word in order if word.start <= gist.deed.piece[-1].start]
    names_thing = (not (word.is_listed or word.has("mark") or is_kind_word(word)) for word in about)
    if any(names_thing) or any(word.terms <= listed_terms("part") for word in about if word.terms):
        # It is that thing which is to be on, off or done.
        order = [word for word in order if not word.has("done", "on", "off")]
    for word in order:
        if word.has("done"):
            return "complete"
        if word.has("on", "off") and (not word.has("glue") or gist.deed.cue.has("flip")):
            return "enable" if word.has("on") else "disable"
    content = [word for word in order if word.start > gist.deed.cue.start and not word.is_listed]
    states = [word for word in (*order, *content) if undoing(word.text)] or content
    return next(
        (word.text for word in reversed(states) if not is_kind_word(word) and not word.has("mark")), ""
    )


def name_among(gist: Gist) -> Literal | None:
    """The value that names a new record."""
    names = [each for each in gist.values if each.shape in ("name", "quoted", "known")]

    def rank(literal: Literal) -> tuple[bool, ...]:
        field = field_words(literal, gist)
        naming = literal.follows("naming") or any(
            word.terms & {"#name", "#title", "#summary"} for word in words_of(field)
        )
        return naming, not literal.weak, not field

    best = max(names, key=rank, default=None)
    if best is None or not (rank(best)[0] or rank(best)[2]):
        return None
    is_referred_to = best.words[0].has("capital") and any(word.has("pronoun") for word in gist.deed.piece)
    is_sure = (
        best.words[0].has("han", "foreign")
        or best.follows("create")
        or is_referred_to
        or (best.lead is not None and best.lead.text == gist.kind)
    )
    return best if is_sure or not best.weak else None


def field_words(literal: Literal, gist: Gist) -> str:
    """The words beside a value that may name its field."""

    def run(words: Sequence[Word], *skipped: str) -> list[Word]:
        rest = [word for word in words if word in gist.free]
        while rest and rest[0].has(*skipped) and not _names_field(rest[0], gist):
            rest.pop(0)
        end = next((at for at, word in enumerate(rest) if not _names_field(word, gist)), len(rest))
        return sorted(rest[:end], key=lambda word: word.start)

    after = run(literal.after[1:], "article", "pointing", "new") if literal.precedes("serving") else []
    counted = run(literal.after) if literal.shape == "number" else []
    before = run(literal.before[::-1], "to", "giving", "wish", "edit", "article", "glue", "stating")
    return said(after or counted or before, gist.text)


def _names_field(word: Word, gist: Gist) -> bool:
    is_verb = word.start == gist.deed.cue.start or word.text.endswith(("ed", "ing"))
    in_value = any(word in each.words and counts(each) and not is_label(each) for each in gist.values)
    if word.is_literal and not (word.has("foreign") and _is_short(word.text)):
        return False
    return not (word.is_listed or word.has("mark") or is_verb or in_value or word.terms == terms(gist.kind))


def is_label(literal: Literal) -> bool:
    """In "Price: 5" and "Price 改成 5" the first name is a field's."""
    return literal.precedes("giving") and _is_short(literal.text) and not literal.follows("giving")


def _is_short(text: str) -> bool:
    return len(text.split()) <= 2
