"""Finding the record that a phrase names, and never its look-alike."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from surefoot.core.screen import TOGGLE_ROLES, Element, Group, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.matching.references import TOPIC, ordinal_of
from surefoot.language.lexicon import mentions, word_lists
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.phrasing import reading, readings
from surefoot.language.quoting import is_quoted
from surefoot.language.text import contains, fold, has_han, same, spaced, tokens
from surefoot.language.values import resolve
from surefoot.screens.labels import listed_terms, unnumbered
from surefoot.screens.rows import in_menu, listed_titles, query_of, record_row, rows_of, title_of

_PLACE_ROLES = ("link", "tab", "menuitem", "treeitem")
_PARTS = re.compile(r"(?:,| -| —| ·| \||，)? *(?=[$€£¥￥]\d)| [·|] | (?=@)")
_TITLED = re.compile(r"^#\d+: (?:\w+: )?(.+?)(?: \([^()]*\))?$")  # "#9: bug: Slow sign-in (new)"
_LONGEST_KIND = 2  # words; twice as many Chinese characters


class RecordName(NamedTuple):
    name: str
    kind: str = ""
    loose: bool = False  # a description, "the milk todo", rather than a name


class Found(NamedTuple):
    anchor: Element  # the text or link that bears the name
    row: Group | None
    named: RecordName


def record_names(phrase: str, screen: Screen, inputs: Sequence[Input]) -> list[RecordName]:
    """The ways to read the phrase, surest first. Only a word known as a kind of thing is taken for one."""
    if narrowed := reading(phrase, TOPIC, "narrowed"):
        return record_names(narrowed["core"], screen, inputs)
    names = [RecordName(resolve(phrase, inputs).value)]
    for name, kind, loose, sure in _cuts(phrase):
        if sure or is_kind(kind, screen):
            names.append(RecordName(resolve(name, inputs).value, kind, loose))
    return [named for named in dict.fromkeys(names) if named.name.strip()]


@lru_cache(maxsize=1024)
def _cuts(phrase: str) -> tuple[tuple[str, str, bool, bool], ...]:
    """Name, kind, whether the name is a description, and whether the wording leaves no doubt of the cut."""
    if is_quoted(phrase):
        return ()
    cuts = [
        (parts["name"], parts.get("kind", ""), "loosely" in parts, True)
        for parts in readings(phrase, TOPIC, "record")
    ]
    if any(is_quoted(name) for name, *_ in cuts):
        return tuple(cut for cut in cuts if is_quoted(cut[0]))
    bare = (reading(phrase, TOPIC, "bare") or {}).get("core", phrase)
    # "The typo on the pricing page" describes a record in its own words.
    cuts.insert(0, (bare, "", bare != phrase and bare[:1].islower() and len(terms(bare)) > 2, True))
    units, joint, longest = (
        (list(bare), "", 2 * _LONGEST_KIND) if has_han(bare) else (bare.split(), " ", _LONGEST_KIND)
    )
    for size in range(min(longest, len(units) - 1), 0, -1):
        cuts.append((joint.join(units[size:]).strip(), joint.join(units[:size]), False, False))
        described = joint.join(units[:-size]).strip()
        cuts.append((described, joint.join(units[-size:]), described.islower() and bare != phrase, False))
    return tuple(cuts)


def is_kind(words: str, screen: Screen) -> bool:
    kind = terms(words)
    known = listed_terms("kind") | listed_terms("any_kind")
    if not kind or any(character.isdigit() for character in words):
        return False
    places = (
        control.name
        for control in screen.controls
        if control.role in _PLACE_ROLES and not record_row(control, screen)
    )
    return (
        kind <= known | topic_of(screen)
        or any(terms(name) == kind for name in places)
        or _listed(kind, screen)
    )


def _listed(kind: frozenset[str], screen: Screen) -> bool:
    """An index page lists kinds in rows, by their plurals."""
    return any(terms(link.name) == kind and link.name.endswith("s") for link in screen.controls if link.href)


def route_of(url: str) -> str:
    """The path, with the part after "#/" that single-page apps go by."""
    parts = urlsplit(url)
    return parts.path.rstrip("/") + (
        parts.fragment.partition("?")[0] if parts.fragment.startswith("/") else ""
    )


def topic_of(screen: Screen) -> frozenset[str]:
    """What the screen says that it is about."""
    headings = [element.name for element in screen.elements if element.role == "heading"][:4]
    current = [
        each.name for each in screen.controls if "selected" in each.states and each.role in _PLACE_ROLES
    ][:3]
    path = identifier_words(route_of(screen.url))
    return frozenset().union(*map(terms, (screen.title, path, *headings, *current)))


def find_records(
    phrase: str, screen: Screen, inputs: Sequence[Input], *, loosely: bool = False
) -> list[Found]:
    """Everything that bears the name: exactly, or, for a description or when asked, among other words."""
    if narrowed := reading(phrase, TOPIC, "narrowed"):
        cell = resolve(narrowed["cell"], inputs).value
        namesakes = find_records(narrowed["core"], screen, inputs, loosely=loosely)
        return [each for each in namesakes if each.row and has_cell(each.row, cell, screen)]
    names = record_names(phrase, screen, inputs)
    # Few elements have any word of the name, and only those need a closer look.
    words = frozenset(token for named in names for token in tokens(named.name))
    loose = loosely or any(named.loose for named in names)
    near = (each for each in screen.elements if loose or not words.isdisjoint(tokens(each.name)))
    labelled = [each for each in near if each.name and each.in_sight and not each.takes_text]
    for named in names:
        if found := _best(list(_bearers(named, labelled, screen)), screen):
            return found
    for named in names:
        listed = (each for each in labelled if each.group("row") or (each.href and each.name[0] == "#"))
        parted = (each for each in listed if _has_part(each.name, named.name))
        if found := _best([Found(each, each.group("row"), named) for each in parted], screen):
            return found
    for named in names:
        if named.loose or loosely:
            holders = (each for each in labelled if each.group("row") and _describes(named.name, each.name))
            if found := _best([Found(each, each.group("row"), named) for each in holders], screen):
                return found
    return _numbered(phrase, screen)


def has_cell(row: Group, text: str, screen: Screen) -> bool:
    return any(same(each.name, text) or _has_part(each.name, text) for each in screen.members(row))


def _has_part(line: str, name: str) -> bool:
    """The name is set off within its line, as in "Blue mug, $9" and "Ann @ann 2h"."""
    if name.lstrip("#").isdigit():
        return re.match(rf"#?{name.lstrip('#')}[.:] \D", line) is not None
    if not contains(line, name):
        return False
    if same(unnumbered(line), name) or same(_TITLED.sub(r"\1", line), name):
        return True
    if "/" in line and " " not in line:  # "owner/name"
        return same(line.rpartition("/")[2], name)
    if "@" in name:
        return fold(name) in fold(line).split()
    lead, *rest = _PARTS.split(line, maxsplit=1)
    return bool(rest) and same(lead, name)


def _describes(words: str, label: str) -> bool:
    wanted = terms(words) - listed_terms("lacking")
    return contains(label, words) or (not has_han(words) and bool(wanted) and wanted <= terms(label))


def _bearers(named: RecordName, labelled: list[Element], screen: Screen) -> Iterator[Found]:
    wanted = spaced(named.name)
    numbered = named.name.lstrip("#").isdigit()
    for at in [at for at, each in enumerate(labelled) if wanted.endswith(spaced(each.name))]:
        before, element, name = labelled[at - 1] if at else None, labelled[at], spaced(labelled[at].name)
        if name == wanted:
            row = element.group("row")
            if not numbered or (row and _is_key(element, row, screen)):
                yield Found(element, row, named)
        elif before and spaced(before.name) + name[1:] == wanted:
            row = element.group("row")
            if row and row == before.group("row"):  # a first and a last name in two cells
                yield Found(before, row, named)


def _is_key(cell: Element, row: Group, screen: Screen) -> bool:
    if cell.description:
        return cell.description == "#" or mentions(cell.description, "labels", "number_column")
    return same(title_of(row, screen), cell.name)


def _best(found: list[Found], screen: Screen) -> list[Found]:
    """One for each row; rows ahead of loose text, and a row's title ahead of its other cells."""
    places: dict[str, Found] = {}
    for each in found:
        key = each.row.ref if each.row else each.anchor.ref
        if key not in places or _anchor_rank(each.anchor) > _anchor_rank(places[key].anchor):
            places[key] = each
    best = list(places.values())
    for prefer in (
        lambda each: each.row is not None and not in_menu(each.anchor),
        lambda each: each.anchor.name == each.named.name,
        lambda each: each.anchor.role != "treeitem",  # its label is there too
        lambda each: each.row is not None and same(title_of(each.row, screen), each.anchor.name),
    ):
        best = (list(filter(prefer, best)) or best) if len(best) > 1 else best
    return best


def _anchor_rank(anchor: Element) -> int:
    """A link opens the record. A checkbox only borrows its name."""
    return 2 if anchor.role == "link" else int(anchor.role not in TOGGLE_ROLES)


def _numbered(phrase: str, screen: Screen) -> list[Found]:
    """The record that "the second row" or "the last order" names."""
    counted = ordinal_of(phrase)
    if counted is None:
        return []
    ordinal, kind = counted
    is_result = bool(query_of(screen)) and len(terms(kind)) == 1  # whatever the user calls it
    if kind and not (fold(kind) in word_lists(TOPIC)["record_noun"] or is_kind(kind, screen) or is_result):
        return []
    anchors = listed_titles(screen)
    if not -len(anchors) <= ordinal < len(anchors):
        return []
    anchor = anchors[ordinal]
    return [Found(anchor, anchor.group("row") if rows_of(screen) else None, RecordName(anchor.name, kind))]
