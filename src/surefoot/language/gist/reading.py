"""From a sentence's gist to clauses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from surefoot.core.clause import Assignment, Clause
from surefoot.language.clauses import NAME_FIELD
from surefoot.language.gist.deeds import Gist, deed_of, is_statement, read_gist
from surefoot.language.gist.literals import Literal, is_kind_word
from surefoot.language.gist.words import TOPIC, Word, pieces_of, said, words_of
from surefoot.language.lexicon import word_lists
from surefoot.language.matching.labels import listed_terms, undoing
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted, quote, unquote

_GROUPS = frozenset({"#group", "#team", "#role", "#project", "#category", "#department", "#course"})
_LOOKING = ("search", "filter", "sort", "open")


def read_by_gist(text: str, subject: str) -> list[Clause] | None:
    """None unless every order in the text is understood. `subject` is the record last spoken of."""
    clauses: list[Clause] = []
    for request in _requests(text):
        gist = read_gist(request)
        if gist is None or _has_unread_order(gist):
            return None
        found = _several(gist) or [clause_of(gist)]
        refers_back = any(word.has("pointing", "pronoun") for word in gist.words)
        if refers_back and not found[0].record and found[0].intent in ("edit", "delete", "do"):
            found = [replace(found[0], record=subject)]
        clauses += found
        subject = found[-1].record or subject
    return clauses if all(map(_is_whole, clauses)) else None


def _is_whole(clause: Clause) -> bool:
    if clause.intent == "delete":
        return bool(clause.record) and (clause.loose or not clause.assignments)
    return bool(clause.assignments) if clause.intent in ("edit", "search", "filter", "sort") else True


def _orders(words: Sequence[Word]) -> list[list[Word]]:
    """The pieces, also cut at an "and" or a "then" before a verb."""
    orders: list[list[Word]] = []
    for piece in pieces_of(words):
        orders.append([])
        for at, word in enumerate(piece):
            verb_next = any(_may_be_verb(each, piece[at + 2 :]) for each in piece[at + 1 : at + 2])
            if word.has("then") and orders[-1] and verb_next:
                orders.append([])
            orders[-1].append(word)
    return orders


def _may_be_verb(word: Word, following: Sequence[Word]) -> bool:
    if word.is_literal or word.is_proper or word.has("glue"):
        return False
    takes_object = any(
        each.has("article", "pointing", "glue") and not each.has("to") for each in following[:1]
    )
    return deed_of([word, *following[:3]]) is not None if word.is_listed else takes_object


def _requests(text: str) -> Iterator[str]:
    """A new request begins where a change gives way to a look, or one deed to another of its own."""
    words = words_of(text)
    start, last = 0, None
    for order in _orders(words):
        deed = deed_of(order)
        if deed is None or is_statement(order):
            continue
        if deed.intent == "edit" and not _is_switch(deed.cue):  # it may only say how: "update it"
            last = last or ("edit" if any(word.is_literal or word.is_proper for word in order) else None)
            continue
        alike = last in (None, "open", deed.intent) or (last in _LOOKING and deed.intent in _LOOKING)
        if not alike and deed.intent != "open":
            yield text[start : order[0].start].strip(" ,，;；")
            start = order[0].start
        last = deed.intent
    yield text[start:]


def _is_switch(word: Word) -> bool:
    return word.has("done", "on", "off")


def _has_unread_order(gist: Gist) -> bool:
    """ "And notify her manager" must not be dropped in silence."""
    named = {word for each in (gist.record, *gist.values) if each for word in each.words if not each.weak}
    for order in _orders(gist.words):
        first = next((word for word in order if not word.has("glue", "then")), None)
        if first is None or first in named or first.is_literal or is_statement(order):
            continue
        is_main = any(word.start == gist.deed.cue.start for word in order)
        names_field = bool(named.intersection(order)) and not _may_be_verb(
            first, order[order.index(first) + 1 :]
        )
        if (
            first.has("command")
            and not is_main
            and not (first.has("sending") and gist.deed.cue.has("sending"))
        ):
            return True
        if not (
            is_main or first.is_listed or names_field or first.has("han") or gist.deed.intent in _LOOKING
        ):
            return True
    return False


def _several(gist: Gist) -> list[Clause]:
    """ "Add A and B" makes two records. Whether "delete A and B" names two is for a screen to tell."""
    names = [each for each in (gist.record, *gist.values) if each and not each.weak]
    names.sort(key=lambda each: each.start)
    joined = any(each.follows("and") for each in names[1:])
    if len(names) < 2 or not all(each.follows("and") or not each.before for each in names[1:]):
        return []
    if gist.deed.intent == "create" and (joined or gist.kind.endswith("s")):
        singles = (clause_of(replace(gist, values=(each,))) for each in names)
        return [
            replace(each, text=f"{each.verb_words} {each.assignments[0].value}", loose=False)
            for each in singles
            if each.assignments
        ]
    if not joined or not (gist.deed.intent == "delete" or state_of(gist)):
        return []
    whole = names[0]._replace(
        words=tuple(word for word in gist.words if names[0].start <= word.start < names[-1].end)
    )
    clause = clause_of(replace(gist, record=whole, values=()))
    return [replace(clause, record=said(whole.words, gist.text), loose=False)]


def clause_of(gist: Gist) -> Clause:
    """As far as the words alone can tell."""
    intent, cue = gist.deed.intent, gist.deed.cue
    clause = Clause(gist.text, intent=intent, verb_words=gist.text[cue.start : cue.end])
    if intent in _LOOKING:
        return _look(gist, clause)
    values = tuple(unplaced(each, gist) for each in gist.values if counts(each) and not _is_label(each))
    if intent == "create":
        name = name_among(gist)
        others = tuple(each for each in values if not name or each.value != name.text)
        first = (Assignment(NAME_FIELD, value_of(name)),) if name else ()
        return replace(clause, target=gist.kind, assignments=(*first, *others), loose=True)
    if intent == "delete":
        values = _beyond_deleting(gist)
    elif intent == "edit" and not values and (state := state_of(gist)):
        values = (Assignment("", state),)
    return replace(clause, record=record_phrase(gist), assignments=values, loose=True)


def counts(literal: Literal) -> bool:
    """A plain word is a value only where a sentence puts one."""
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
    hints = {tag.removeprefix("hint.") for word in words for tag in word.tags if tag.startswith("hint.")}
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


def _beyond_deleting(gist: Gist) -> tuple[Assignment, ...]:
    """Whatever else the order says. "Remove Ann's phone" must not delete Ann."""
    order = [word for word in gist.free if any(word.start == each.start for each in gist.deed.piece)]
    plain = (
        "glue",
        "delete",
        "take",
        "away",
        "wish",
        "pointing",
        "owning",
        "stating",
        "naming",
        "mark",
        "then",
    )
    unexplained = [word for word in order if not (word.has(*plain, "when") or is_kind_word(word))]
    others = [each for each in gist.values if not each.weak and not each.follows("not")]
    owns = gist.record is not None and gist.record.precedes("owning")
    nouns = [
        word
        for lead, word in pairwise(order)
        if lead.has("pointing") and not word.has("concept") and not owns
    ]
    unexplained = [
        word for word in unexplained if word not in nouns or any(tag.startswith("hint.") for tag in word.tags)
    ]
    # Taking Ann out of a team leaves Ann, and so does removing her comment.
    beside = (gist.record.lead, *gist.record.after[:2]) if gist.record else ()
    kinds = [word for word in order if is_kind_word(word) and word.terms != {"#page"}]
    unexplained += [
        word
        for word in kinds
        if word.terms != terms(gist.kind)
        or (word.terms <= _GROUPS and word not in beside and _is_left(word, order))
    ]
    texts = (*(word.text for word in unexplained), *(each.text for each in others))
    return tuple(Assignment("", text) for text in texts)


def _is_left(word: Word, order: list[Word]) -> bool:
    return any(each.has("away", "former") for each in order[: order.index(word)]) and not word.text.endswith(
        "s"
    )


def state_of(gist: Gist) -> str:
    """The word for how the record is to be left: done, inactive, unpublished."""
    order = [word for word in gist.free if word.start >= gist.deed.piece[0].start and not word.is_literal]
    about = [word for word in order if word.start <= gist.deed.piece[-1].start]
    if any(
        not (word.is_listed or word.has("mark") or is_kind_word(word)) or word.terms == {"#email"}
        for word in about
    ):
        order = [
            word for word in order if not word.has("done", "on", "off")
        ]  # of something else than the record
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
    is_sure = best.words[0].has("han", "foreign") or best.follows("create") or is_referred_to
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
    in_value = any(word in each.words and counts(each) and not _is_label(each) for each in gist.values)
    if word.is_literal and not (word.has("foreign") and _is_short(word.text)):
        return False
    return not (word.is_listed or word.has("mark") or is_verb or in_value or word.terms == terms(gist.kind))


def _is_label(literal: Literal) -> bool:
    """In "Price: 5" and "Price 改成 5" the first name is a field's."""
    return literal.precedes("giving") and _is_short(literal.text) and not literal.follows("giving")


def _is_short(text: str) -> bool:
    return len(text.split()) <= 2


def _look(gist: Gist, clause: Clause) -> Clause:
    content = [word for word in gist.words if not word.is_listed and not word.has("mark")]
    about = [
        word for word in content if unquote(word.text) != gist.kind and not word.terms <= listed_terms("page")
    ]
    strong = [each for each in gist.values if not each.weak and unquote(each.text) != gist.kind]
    clause_start = gist.deed.cue.start
    clause = replace(clause, target=gist.kind if terms(gist.kind) != {"#page"} else "")
    if clause.intent == "open":
        if gist.record and gist.kind and not gist.record.weak and terms(gist.kind) != {"#page"}:
            return replace(clause, target=record_phrase(gist))
        asked = next(order for order in _orders(gist.words) if order[-1].start >= clause_start)
        order = [word for word in content if word.start > clause_start and word in asked] or content
        return replace(clause, target=said(order, gist.text))
    if clause.intent == "search":
        query = strong[0].text if len(strong) == 1 else said(about, gist.text) if len(about) == 1 else ""
        return replace(clause, assignments=(Assignment("", quote(unquote(query))),) if query else ())
    if clause.intent == "sort":
        return replace(clause, assignments=_ordering(gist, about))
    wanted = tuple(Assignment(field_words(each, gist), value_of(each)) for each in strong)
    asked = [
        word
        for word in gist.words
        if word.start > clause_start and not word.has("glue", "filter", "mark", "to")
    ]
    asked = [word for word in asked if word.text != gist.kind]
    loose = (Assignment("", said(asked, gist.text)),) if asked else ()
    return replace(clause, assignments=wanted or loose)


def _ordering(gist: Gist, about: list[Word]) -> tuple[Assignment, ...]:
    way = [word for word in gist.words if word.has("upward", "downward")]
    columns = [word for word in about if word not in way]
    return (Assignment(unquote(columns[-1].text), way[0].text if way else ""),) if columns else ()
