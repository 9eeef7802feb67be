"""Whole names. Case, spacing, script and a count such as "(3)" do not matter; symbols and other words do."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from surefoot.core.screen import Element, Screen, per_screen
from surefoot.language.lexicon import is_one_of
from surefoot.language.text import fold

_CACHED_TEXTS = 1 << 16
_COUNT = re.compile(r"(?<=\S) ?[(\[]\d[\d,.]*[k+]?[)\]]$")
# The colon and star of a field's label, and the dots of a command that opens a dialog.
_PUNCTUATION = re.compile(r"^\* ?|(?: ?[:*]| ?\.\.\.)+$")
_NOTED = re.compile(r"(.+)\(([^()]+)\)")
# An arrow or a picture that a space sets apart from the words: "← Back", "+ New".
_ORNAMENT = re.compile(r"^[^\w\s]{1,2} | [^\w\s]{1,2}$")


@lru_cache(maxsize=_CACHED_TEXTS)
def name_key(text: str) -> str:
    """Equal for two spellings of one name."""
    return fold(text).replace(" ", "")


@lru_cache(maxsize=_CACHED_TEXTS)
def uncounted(text: str) -> str:
    return _COUNT.sub("", fold(text)).replace(" ", "")


@lru_cache(maxsize=_CACHED_TEXTS)
def _undecorated(text: str) -> str:
    return uncounted(_ORNAMENT.sub("", _PUNCTUATION.sub("", fold(text))))


def other_names(element: Element) -> tuple[str, ...]:
    """The keys of what it is called besides its name. A link in a row is data, so its every mark counts."""
    name, title = element.name, element.title
    is_data = element.role not in ("button", "menuitem") and not element.takes_text and element.group("row")
    bare = uncounted if is_data else _undecorated
    keys = [bare(name), name_key(title), bare(title)] if title else [bare(name)]
    if element.takes_text or element.role == "combobox":
        if (noted := _NOTED.fullmatch(fold(name))) and is_one_of(noted[2], "labels", "field_note"):
            keys.append(name_key(noted[1]))
    if element.alias:
        keys += [name_key(element.alias), bare(element.alias)]
    if element.description and element.is_control and not is_data:
        # A placeholder names a field, and a tooltip names an icon. In a table it is the column's header.
        if element.takes_text or element.role == "combobox" or not any(map(str.isalnum, name)):
            keys.append(_undecorated(element.description))
    return tuple(keys)


def name_tests(name: str) -> Sequence[Callable[[Element], bool]]:
    """The ways to bear a name, the surest first."""
    key, bare = name_key(name), uncounted(name)
    return (
        lambda each: name_key(each.name) == key,
        lambda each: key in other_names(each),
        # The count may have moved on since the step was written, but "Report (2)" is not "Report (3)".
        lambda each: bare != key and not each.group("row") and bare in other_names(each),
    )


def whole_label(name: str, labels: Sequence[str]) -> str | None:
    """The one label of a list that is this name."""
    key = name_key(name)
    tests: tuple[Callable[[str], bool], ...] = (
        lambda label: label == name,
        lambda label: name_key(label) == key,
        lambda label: uncounted(label) == key,
    )
    found = next(filter(None, (set(filter(test, labels)) for test in tests)), set())
    return found.pop() if len(found) == 1 else None


def is_on_screen(screen: Screen, name: str) -> bool:
    key = name_key(name)
    return key in _own_names(screen) or key in _all_names(screen)


@per_screen
def _own_names(screen: Screen) -> frozenset[str]:
    return frozenset([name_key(each.name) for each in (*screen.elements, *screen.panes)])


@per_screen
def _all_names(screen: Screen) -> frozenset[str]:
    groups = {group.name for each in screen.controls for group in each.groups}
    others = (key for each in screen.elements for key in other_names(each))
    options = (option for each in screen.controls for option in each.options)
    return frozenset([*others, *map(uncounted, groups), *map(name_key, (*groups, *options))])
