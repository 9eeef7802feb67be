"""Narrowing controls down by what a phrase says is around them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from surefoot.core.screen import Element, Group, GroupKind, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.gist.literals import is_of_another
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.records import find_records, topic_of
from surefoot.deciders.rules.matching.references import TOPIC, ordinal_of, references
from surefoot.language.lexicon import is_one_of, mentions, without
from surefoot.language.meaning import terms
from surefoot.language.phrasing import reading, readings
from surefoot.language.quoting import unquote
from surefoot.language.text import same, spaced
from surefoot.language.values import resolve
from surefoot.screens.labels import (
    listed_terms,
)

_KNOWN_BY_KIND: tuple[GroupKind, ...] = ("dialog", "nav", "form")


def within(found: list[Element], context: str, screen: Screen, inputs: Sequence[Input]) -> list[Element]:
    if reading(context, "clauses", "pronoun") == {}:  # "next to it" narrows nothing that we could check
        return found
    cores = dict.fromkeys([context, *(parts["core"] for parts in readings(context, TOPIC, "surroundings"))])
    if counted := ordinal_of(context):  # "in the second posting"
        fields = [each for each in found if each.takes_text and each.group("form")]
        is_series = len({(each.name, each.group("form")) for each in fields}) == 1
        if is_series and -len(fields) <= counted[0] < len(fields):
            return [fields[counted[0]]]
    for core in cores:
        title = resolve(core, inputs).value
        if held := [each for each in found if any(_is_titled(group.name, title) for group in each.groups)]:
            return held
        if held := [each for each in found if _is_in_menu_of(title, each, screen)]:
            return held
        records = [] if is_of_another(core) else find_records(core, screen, inputs)
        loose = {record.anchor.ref for record in records if not record.row and not record.anchor.is_control}
        rows = {record.row for record in records}
        rows = rows or _rows_of_fields(core, screen)
        if held := [each for each in found if not rows.isdisjoint(each.groups)]:
            return held
        if held := [
            each for each in found if any(_is_level(each, one.anchor) for one in records if not one.row)
        ]:
            return held
        if held := [each for each in found if _caption_of(each, screen) in loose and not each.group("row")]:
            return held
    if beside := [each for each in found if not each.group("row") and _is_next_to(each, cores, screen)]:
        return beside
    return _on_side(found, context, screen) or _in_part(found, without(context, "labels", "article"), screen)


def _rows_of_fields(words: str, screen: Screen) -> set[Group | None]:
    """A row of fields goes by what the first of them holds, or else is "the empty row"."""
    first = {each.group("row"): each for each in reversed(screen.usable) if each.takes_text or each.options}
    wanted = "" if reading(words, TOPIC, "blank_row") is not None else unquote(words)
    return {row for row, field in first.items() if row and (field.value or "") == wanted}


def _in_part(found: list[Element], words: str, screen: Screen) -> list[Element]:
    """Surroundings that are known by their kind, or by what they say."""
    if terms(words) == {"#menu"} and any(each.group("menu") for each in found):
        return [each for each in found if each.group("menu")]
    for kind in _KNOWN_BY_KIND:
        if is_one_of(words, "labels", kind):
            return [each for each in found if each.group(kind)] or [
                each for each in found if not each.group("row")
            ]
    # "The Issues tab of the project" is not the one in the app's own bar.
    inner = [
        each for each in found if each.href.startswith(screen.url.rstrip("/") + "/") and not each.group("row")
    ]
    if inner and terms(words) and terms(words) <= listed_terms("kind"):
        return inner
    # "On the settings page" says where we are, not which control.
    about = terms(words) - listed_terms("page")
    if mentions(words, "labels", "page") and about <= topic_of(screen):
        return found
    if about and about <= listed_terms("kind") and mentions(words, "labels", "page"):  # "the list of members"
        sections = ((each, each.group("section")) for each in found)
        if held := [each for each, part in sections if part and about <= _labels_in(part, screen)]:
            return held
    return [each for each in found if not each.group("row") and about and about <= _around(each, screen)]


def _labels_in(section: Group, screen: Screen) -> frozenset[str]:
    own = (each for each in screen.members(section) if not each.group("row"))
    return terms(section.name).union(*(terms(each.name) for each in own))


def _on_side(found: list[Element], context: str, screen: Screen) -> list[Element]:
    """Those in the part of the window that the words name, if they say no more: "the left sidebar"."""
    words = words_of(context)
    if not all(word.has("place", "glue", "control") for word in words) or any(
        word.has("row") for word in words
    ):
        return []
    sides = [
        side for side in ("left", "right", "top", "bottom") if any(word.has(f"side.{side}") for word in words)
    ]
    return [each for each in found if sides and all(side in screen.position(each) for side in sides)]


def _is_titled(name: str, title: str) -> bool:
    return bool(name) and (
        spaced(name) == spaced(title)
        or (bool(terms(title)) and terms(title) in (terms(name), terms(name) - listed_terms("page")))
    )


def _is_in_menu_of(title: str, item: Element, screen: Screen) -> bool:
    """A menu goes by the control that opens it."""
    opener = screen.by_ref.get(item.opener)
    if opener is None and item.group("menu"):
        opened = [each for each in screen.usable if "expanded" in each.states]
        opener = opened[0] if len(opened) == 1 else None
    return opener is not None and bool(name := terms(title) - {"#menu"}) and name == terms(opener.name)


def _caption_of(element: Element, screen: Screen) -> str:
    """The ref of the last text before the element, which heads a run of controls."""
    before = reversed(screen.elements[: screen.elements.index(element)])
    return next((each.ref for each in before if not each.is_control and each.name), "")


def _is_next_to(element: Element, names: Iterable[str], screen: Screen) -> bool:
    """The filter in a column's header, or the "+" after a link."""
    at = screen.elements.index(element)
    beside = [each for each in screen.elements[max(at - 1, 0) : at + 2] if each.groups == element.groups]
    beside = [each for each in beside if _is_level(element, each)][: 1 if element.group("list") else None]
    leads = (reference.name for name in names for reference in references(name))
    return any(same(each.name, unquote(lead)) for lead in leads if lead for each in beside if each != element)


def _is_level(element: Element, anchor: Element) -> bool:
    """Side by side on one line, where the app has no rows."""
    if element.box is None or anchor.box is None or element.group("row"):
        return False
    return abs(element.box.center[1] - anchor.box.center[1]) < min(element.box.height, anchor.box.height) / 2


def _around(element: Element, screen: Screen) -> frozenset[str]:
    near = [group for group in element.groups if group.kind in ("dialog", "fieldset", "form")][:1]
    texts = (*(group.name for group in element.groups), *map(screen.text_of, near))
    return frozenset().union(*map(terms, texts)) | listed_terms("dialog") | listed_terms("form")
