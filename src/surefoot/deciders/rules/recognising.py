"""The names in a goal that a list on the screen shows, word for word or in other words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from surefoot.core.purposes import CHOOSE, COMMIT, ENTER, FILL, OPERATE, PICK
from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.gist.literals import Literal, is_kind_word, literals_in
from surefoot.deciders.rules.gist.whole import Gist, read_gist
from surefoot.deciders.rules.gist.words import Range, Word, overlaps, place_of, words_of
from surefoot.deciders.rules.matching.describing import described_row
from surefoot.deciders.rules.matching.records import find_records, has_cell
from surefoot.deciders.rules.rows import names_its_row
from surefoot.language.meaning import terms
from surefoot.language.quoting import quote, unquote
from surefoot.language.text import fold
from surefoot.screens.labels import lead_of, listed_terms
from surefoot.screens.rows import record_row

_SHORTEST_DESCRIPTION = 2  # terms
_LONGEST_HAN_VERB = 2


def without_qualifiers(gist: Gist, screens: list[Screen]) -> tuple[Gist, list[str]]:
    """Without the names that only tell which record is meant: "the groceries that Chloe paid for"."""
    name = quote(unquote(gist.record.text)) if gist.record else ""
    rows = [(each.row, screen) for screen in screens for each in find_records(name, screen, ()) if each.row]
    if gist.deed.intent in ("edit", "detach") and all(
        sum(each is screen for _, each in rows) < 2 for screen in screens
    ):
        return gist, []
    cells = [
        each
        for each in gist.values
        if not each.follows("giving", "sending") and not (each.follows("to") and not each.follows("whose"))
        if not (gist.deed.intent == "delete" and each.follows("former", "away"))
        if any(has_cell(row, unquote(each.text), screen) for row, screen in rows)
    ]
    spent = {word for each in cells for word in each.words}
    words = tuple(word._replace(tags=frozenset({"glue"})) if word in spent else word for word in gist.words)
    values = tuple(each for each in gist.values if each not in cells)
    return replace(gist, words=words, values=values), [quote(unquote(each.text)) for each in cells]


def screens_seen(errand: Errand) -> Iterator[Screen]:
    """This screen, and the list that the record was taken from, as far as the moves tell."""
    entering = errand.did(ENTER, OPERATE, PICK, FILL, COMMIT, CHOOSE)
    if entering:
        before = errand.moves[errand.moves.index(entering[0]) :]
        left = [each for move in before for each in move.change.vanished]
        left += [was for move in before for was, _ in move.change.altered]
        yield Screen(
            tuple({each.ref: each._replace(states=each.states - {"covered"}) for each in left}.values())
        )
    yield errand.screen


def cells_of(screens: list[Screen]) -> Iterator[tuple[Element, Screen]]:
    for screen in screens:
        for each in screen.elements:
            is_label = each.role in ("text", "link", "heading") or (
                each.role == "button" and not each.description
            )
            if is_label and len(each.name) > 1 and "hidden" not in each.states:
                yield each, screen


def names_shown(text: str, screens: list[Screen]) -> tuple[tuple[Range, ...], frozenset[Range]]:
    """Where the sentence has a name that a list shows, and which of those are the names of rows."""
    folded, literals = fold(text), literals_in(words_of(text), text)
    found: dict[Range, bool] = {}
    headed: dict[Range, bool] = {}  # a record's own page
    for cell, screen in cells_of(screens):
        for name in {cell.name, lead_of(cell.name)} if cell.group("row") or cell.role == "heading" else ():
            place = place_of(name, text) if fold(name) in folded else None
            if place is None or not _is_whole_name(place, text, literals):
                continue
            if record_row(cell, screen):
                found[place] = found.get(place) or (cell.role != "button" and names_its_row(cell, screen))
            elif cell.role == "heading" and not is_kind_word(words_of(fold(name))[0]):
                headed[place] = True
    found = found if any(found.values()) else headed | found
    longest = [
        place
        for place in found
        if not any(
            other[0] < place[1]
            and place[0] < other[1]
            and (other[1] - other[0], other) > (place[1] - place[0], place)
            for other in found
        )
    ]
    return tuple(sorted(longest)), frozenset(place for place in longest if found[place])


def _is_whole_name(place: Range, text: str, literals: list[Literal]) -> bool:
    """ "Acme" in "Acme Logistics" is a look-alike, and a row called "New" is not meant by every "new"."""
    inside = [word for word in words_of(text) if place[0] < word.end and word.start < place[1]]
    if all(
        (word.is_listed or is_kind_word(word) or word.has("number")) and not word.is_proper for word in inside
    ):
        return len(inside) > 2
    if (
        len(inside) == 1
        and inside[0].has("concept")
        and not inside[0].is_proper
        and not any(each.start == place[0] for each in literals)
    ):
        return False
    for literal in (each for each in literals if each.start < place[1] and place[0] < each.end):
        before = [word for word in literal.words if word.start < place[0]]
        if before and not (
            len(before) == 1
            and before[0].has("opening")
            and before[0].end <= place[0]
            and text[place[0]].isupper()
        ):
            return False
        after = text[place[1] : literal.end].strip()
        if after and not _is_said_of_it(after, literal):
            return False
    return True


def _is_said_of_it(rest: str, literal: Literal) -> bool:
    """Whether the rest of what looked like a name is a verb, a field or a kind."""
    if literal.words[-1].has("han"):
        return len(rest) <= _LONGEST_HAN_VERB and literal.precedes("stating")
    first = next((word for word in literal.words if word.text == rest.split()[0]), None)
    return (
        first is not None
        and not first.is_proper
        and not first.is_literal
        and (first.has("concept") or first.text.endswith(("ed", "s")))
    )


def described_title(gist: Gist, screens: list[Screen]) -> str | None:
    """The one row whose title the sentence puts in other words: "the typo on the pricing page"."""
    if (
        gist.record
        and not gist.record.described
        and (
            gist.record.shape in ("known", "quoted", "number")
            or (len(gist.record.words) > 1 and not gist.record.weak)
        )
    ):
        return None
    said = frozenset().union(*(word.terms for word in gist.words if not word.has("quoted")))
    idle = listed_terms("any_kind") | listed_terms("idle") | {"no", "not", "#add"}
    scores: dict[str, float] = {}
    for cell, screen in cells_of(screens):
        wanted = terms(cell.name) - idle if cell.group("row") else frozenset()
        shared = wanted & said
        if len(shared) >= _SHORTEST_DESCRIPTION and len(wanted - shared) <= len(shared) // 3:
            is_contradicted = any(word.is_proper and not word.terms <= said for word in words_of(cell.name))
            if not is_contradicted and names_its_row(cell, screen) and record_row(cell, screen):
                scores[cell.name] = len(shared) + len(shared) / len(wanted)
    best = [name for name, score in scores.items() if score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def with_described(gist: Gist, title: str) -> Gist:
    """The title's words are spent. Any other name in the sentence is a value, and must find a field."""
    own = terms(title)

    def is_spent(word: Word) -> bool:
        return bool(word.terms) and word.terms <= own and word.start != gist.deed.cue.start

    words = tuple(
        word._replace(tags=frozenset({"glue"}), text="") if is_spent(word) else word for word in gist.words
    )
    values = (*filter(None, [gist.record]), *gist.values)
    kept = tuple(
        each
        for each in values
        if not all(is_spent(word) or not word.terms or is_kind_word(word) for word in each.words)
    )
    return replace(gist, words=words, record=None, values=kept)


def by_description(
    gist: Gist, known: tuple[Range, ...], screens: list[Screen]
) -> tuple[Gist, str, list[str]] | None:
    """The gist once a row's description is one name, that row's title, and a cell that its namesakes lack."""
    if gist.deed.intent == "create" or (gist.record and gist.record.shape == "quoted"):
        return None
    rows = ((described_row(gist.text, screen), screen) for screen in screens)
    row, screen = next((pair for pair in rows if pair[0]), (None, screens[0]))
    if (
        row is None
        or not names_its_row(row.title, screen)
        or (gist.deed.intent == "delete" and not row.has_kind)
    ):
        return None
    others = [place for place, _ in row.others]
    apart = (each for each in known if not any(overlaps(each, place) for place in (row.place, *others)))
    again = read_gist(gist.text, tuple(sorted((*apart, row.place, *others))), frozenset({row.place}))
    names = [each for each in (again.record, *again.values) if each] if again else []
    record = next((each for each in names if (each.start, each.end) == row.place), None)
    if again is None or record is None:
        return None
    words = tuple(
        word._replace(tags=frozenset({"glue"})) if (word.start, word.end) in others else word
        for word in again.words
    )
    values = tuple(each for each in names if each != record and (each.start, each.end) not in others)
    cells = [quote(cell.name) for _, cell in row.others[:1] if cell != row.title]
    return replace(again, words=words, record=record, values=values), row.title.name, cells
