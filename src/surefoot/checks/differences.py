"""What the actions changed that no element shows, such as a row that is gone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from string import digits
from typing import NamedTuple
from urllib.parse import urlsplit

from surefoot.checks.layout.lists import naming_cells, rows_of
from surefoot.checks.layout.paging import has_more_pages
from surefoot.checks.view import View, record_of
from surefoot.core.action import SENDING, Move, Verb
from surefoot.core.screen import MESSAGE_ROLES, TOGGLE_ROLES, Element, Group, Screen
from surefoot.screens.forms import is_search_box, label_terms
from surefoot.screens.names import uncounted

_MOST_ROWS = 20
_MOST_THINGS = 8  # when more than this is gone, the page shows something else altogether
_FIRST_ROWS = 5
_NO_DIGITS = str.maketrans("", "", digits)


class _Earlier(NamedTuple):
    elements: Sequence[Element]
    since: Sequence[Move]


def facts_of(view: View) -> list[str]:
    baseline = view.scene.baseline if view.has_acted else None
    facts = list(_of_page(view.screen, baseline))
    if baseline:
        facts += [*_closed_dialogs(view.screen, baseline), *_removed(view), *_reordered(view)]
        facts += _last_seen(view)
    return list(dict.fromkeys(facts))


def _path(url: str) -> str:
    address = urlsplit(url)
    route = address.fragment.partition("?")[0]
    return f"{address.path}#{route}" if route.strip("/") else address.path


def _of_page(screen: Screen, baseline: Screen | None) -> Iterator[str]:
    now = " now" if baseline else ""
    if screen.title and not (baseline and baseline.title == screen.title):
        yield f'The title is{now} "{screen.title}".'
    if screen.url and not (baseline and _path(baseline.url) == _path(screen.url)):
        yield f"The path is{now} {_path(screen.url)}."
    if screen.theme and not (baseline and baseline.theme in ("", screen.theme)):
        yield f"The theme is{now} {screen.theme}."


def _dialogs(screen: Screen) -> dict[Group, str]:
    """Each open dialog, with its name or else its first words."""
    dialogs: dict[Group, str] = {}
    for each in screen.elements:
        if (dialog := each.group("dialog")) and "hidden" not in each.states and not dialogs.get(dialog):
            dialogs[dialog] = dialog.name or each.name
    return dialogs


def _closed_dialogs(screen: Screen, baseline: Screen) -> Iterator[str]:
    now = _dialogs(screen)
    refs = {dialog.ref for dialog in now}
    for dialog, name in _dialogs(baseline).items():
        if dialog.ref not in refs and name not in now.values():
            yield f'The dialog "{name}" has closed.'


def _earlier(view: View, *, any_query: bool = False) -> Iterator[_Earlier]:
    """What this same page had at the start, and what each action on it took away."""
    screen, baseline, moves = view.screen, view.scene.baseline, view.scene.moves
    query = "" if any_query else screen.url.partition("?")[2]
    # A phone or a desktop drops the rows that are scrolled out of its window.
    was_scrolled = not screen.url and any(move.action.verb is Verb.SCROLL for move in moves)
    states = [(baseline.url, baseline.elements, moves)] if baseline and not was_scrolled else []
    states += [
        (move.url, move.change.replaced, moves[at:])
        for at, move in enumerate(moves)
        if move.action.verb is not Verb.SCROLL
    ]
    headings = _headings(screen.elements)
    for url, elements, since in states:
        is_here = _path(url) == _path(screen.url) and query in ("", url.partition("?")[2])
        if is_here and _headings(elements) <= headings:
            seen = [each for each in elements if "hidden" not in each.states and not each.group("dialog")]
            yield _Earlier(seen, since)


def _headings(elements: Sequence[Element]) -> set[str]:
    """They say which page it is, whatever count they give."""
    own = (each for each in elements if each.role == "heading" and not each.group("dialog"))
    return {each.name.translate(_NO_DIGITS) for each in own if not record_of(each)}


def _row_names(elements: Sequence[Element]) -> dict[str, str]:
    """What each row is called, by the words of its first naming cell. A number alone says too little."""
    rows = ([cell.name for cell in naming_cells(row)] for row in rows_of(elements).values())
    return {names[0]: " ".join(names[:2]) if names[0].isdecimal() else names[0] for names in rows if names}


def _removed(view: View) -> Iterator[str]:
    screen = view.screen
    if screen.gaps or view.is_error_page or not view.visible or _dialogs(screen) or _narrowed(view):
        return
    if view.failed_read():
        return
    present = {each.name for each in screen.elements if each.role not in MESSAGE_ROLES}
    listed = set(_row_names(view.visible))
    for earlier in _earlier(view):
        yield from islice(_removed_rows(view, earlier, present, listed), _MOST_ROWS)
        yield from _removed_things(view, earlier.elements, present)


def _removed_rows(view: View, earlier: _Earlier, present: set[str], listed: set[str]) -> Iterator[str]:
    names = _row_names(earlier.elements)
    gone = [name for name in names if name not in (listed if name.isdecimal() else present)]
    if not gone:
        return
    came = {each.name for move in earlier.since for each in move.change.shown}
    has_stayed = bool(listed & names.keys()) or bool(listed - came)
    was_kept = any(each.name in present for each in earlier.elements if not record_of(each))
    if not has_stayed and (listed or not (view.screen.url or was_kept)):
        return  # these are other rows: another page of the list, or another list
    if has_more_pages(view.visible):  # a row that was not acted on may have moved to the next page
        acted_on = {cell for move in view.scene.moves for cell in move.context.split(" | ")}
        gone = [name for name in gone if name in acted_on]
    yield from (f'"{names[name]}" is no longer in the list.' for name in gone)


def _removed_things(view: View, before: Sequence[Element], present: set[str]) -> Iterator[str]:
    """Such as a chip, a tab or a banner."""
    moves = view.scene.moves
    passing = {each.ref for move in moves if not move.change.navigated for each in move.change.appeared}
    passing.update(move.action.target.ref for move in moves if move.action.target)
    said = {name.translate(_NO_DIGITS) for name in present} | {each.name for each in view.lines}
    gone = [
        each.name
        for each in before
        if each.name and each.ref not in view.screen.by_ref and each.ref not in passing
        if not (each.group("row") or each.group("menu") or each.takes_text or "ticking" in each.states)
        if each.name.translate(_NO_DIGITS) not in said and each.name not in said
    ]
    if len(gone) <= _MOST_THINGS and (view.screen.url or any(each.name in present for each in before)):
        yield from (f'"{name}" is no longer on the page.' for name in gone)


def is_narrowed_by_app(view: View) -> bool:
    """Whether the last press itself set a search, a filter or a tab."""
    sent = [move for move in view.scene.moves if move.action.verb in SENDING]
    return any(
        (now.role == "tab" and "selected" in now.states - was.states)
        or (now.value and now.value != was.value and is_search_box(now))
        or (now.value and now.role == "combobox" and uncounted(now.value) != uncounted(was.value or ""))
        or (now.role in TOGGLE_ROLES and "checked" in now.states - was.states)
        for move in sent[-1:]
        for was, now in move.change.altered
        if not (record_of(now) or now.group("dialog") or "#action" in label_terms(now))
    )


def _narrowed(view: View) -> bool:
    """Whether a search, a filter or a tab was left set, which would explain a missing row."""
    if is_narrowed_by_app(view):
        return True
    now = {(each.role, each.name): each for each in view.screen.controls if not record_of(each)}
    for move in view.scene.moves:
        was = move.action.target
        if was is None or record_of(was) or was.group("dialog"):
            continue
        control = view.screen.by_ref.get(was.ref) or now.get((was.role, was.name))
        if control is None or (move.change.navigated and was.role == "link" and "?" not in view.screen.url):
            continue
        is_switched = bool((control.states ^ was.states) & {"checked", "selected"})
        if is_switched or (control.value and control.value != was.value):
            return True
    return False


def _reordered(view: View) -> Iterator[str]:
    now = _row_names(view.visible)
    for elements, _ in _earlier(view, any_query=True) if len(now) > 1 else ():
        before = _row_names(elements)
        both = set(before) & set(now)
        if [name for name in before if name in both] != [name for name in now if name in both]:
            first = ", ".join(f'"{name}"' for name in islice(now.values(), _FIRST_ROWS))
            yield f"The rows are in a new order, which begins {first}."
            return


def _last_seen(view: View) -> Iterator[str]:
    """The controls that changed their state and then left the screen, such as the item of a menu."""
    first: dict[str, Element] = {}
    last: dict[str, Element] = {}
    for old, new in (pair for move in view.scene.moves for pair in move.change.altered):
        if new.is_control and new.name and not new.takes_text:
            first.setdefault(new.ref, old)
            last[new.ref] = new
    shown = {(each.role, each.name) for each in view.visible}
    for ref, control in last.items():
        if (control.role, control.name) in shown:
            continue
        changed = control.states ^ first[ref].states
        if state := next((each for each in ("checked", "selected") if each in changed), None):
            yield f'"{control.name}" was {"" if state in control.states else "not "}{state} when last seen.'
        elif control.value != first[ref].value:
            yield f'"{control.name}" was set to "{control.value}" when last seen.'
