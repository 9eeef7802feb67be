"""The control that a step's words mean: by its whole name if it has that, and else by the ranker."""

from __future__ import annotations

from collections.abc import Callable

from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.step import TICKING, Do, Kind, Scope, Target
from surefoot.deciders.reader.acts import Span
from surefoot.deciders.reader.attempt import Attempt
from surefoot.deciders.reader.goals.fields import without_kind
from surefoot.deciders.reader.goals.records import is_destructive, only_result, opens_menu, rows_called
from surefoot.deciders.reader.scoring import LEAST, LIKELY
from surefoot.language.meaning import terms
from surefoot.language.text import contains, fold
from surefoot.screens.forms import is_cross, is_search_box, label_terms, takes_value
from surefoot.screens.labels import listed_terms, undecorated
from surefoot.screens.order import as_seen
from surefoot.screens.rows import own_names, title_element
from surefoot.steps.finding import are_interchangeable, counted, find, suits
from surefoot.steps.parsing import parse
from surefoot.steps.scopes import regions

_TEXT_FIELDS = ("Text box", "Text field")
_SURE = 0.85  # the least fit of a control that deletes or pays


def target_of(attempt: Attempt, do: Do, span: Span | None, *, scoped: bool = True) -> list[Element]:
    """All that it could be. A quoted name is never stretched, and neither is a record's."""
    situation, nth = attempt.situation, attempt.situation.part.nth if scoped else None
    name = attempt.filled(span) if span else ""
    within = _region(attempt) if scoped else None
    if within == []:
        return []
    kind = _kind_in(span)
    if within is not None and (kind or not name):
        found = _of_row(within, do, kind)
        # "Select Alder" may be read as a row's box where Alder is the box's own label.
        own = [each for each in found if each.name == attempt.words("s")]
        found = own or found
    elif kind or not name:
        found = find(Target(kind=kind or "row", nth=nth), do, attempt.screen, situation.earlier[-1:])
        return _at_hand(found, attempt)
    else:
        screen = attempt.screen if within is None else Screen(tuple(within))
        found = (
            find(Target(name), do, screen, situation.earlier[-1:])
            if nth is None
            else counted(Target(name), do, screen)
        )
    if not found and (
        plain := " ".join(each for each in name.split() if any(map(str.isalnum, each)))
    ) not in ("", name):
        # The sign in "+ New" is drawn as an icon.
        found = find(Target(plain), do, attempt.screen if within is None else Screen(tuple(within)))
    if not found and span and span.role == "d" and do is Do.CLICK and terms(name) <= listed_terms("kind"):
        found = only_result(attempt.screen)
    is_sign = not any(map(str.isalnum, name)) or is_cross(Element("", "button", name))
    if not found and span and (is_sign or not span.quoted):
        found = _by_ranker(attempt, do, span, within)
    if not found and span and do is Do.CLICK and means_any_field(attempt, span):
        found = [each for each in within or attempt.screen.usable if each.takes_text and each.in_sight]
    if not found and nth is not None and within is None:  # "the second order" counts the rows
        return find(Target(kind="row", nth=nth), do, attempt.screen)
    if nth is not None and (within is None or len(found) > 1):
        return as_seen(found)[nth:][:1] if nth < len(found) else []
    return _at_hand(found, attempt)


def _kind_in(span: Span | None) -> Kind:
    """The step language's word for a kind of control, if the words are only that."""
    steps = parse(f"click the {span.text}").steps if span and span.role == "d" else ()
    target = steps[0].step.target if steps else None
    return target.kind if target and not target.name else ""


def means_any_field(attempt: Attempt, span: Span) -> bool:
    """ "The textbox" says what sort of control is meant, and not which."""
    if span.quoted or span.role == "t":
        return False
    words = attempt.filled(span)
    return _kind_in(span) == "field" or attempt.means("field", words, _TEXT_FIELDS) >= LEAST["field"]


def _region(attempt: Attempt) -> list[Element] | None:
    """What the act's scope holds: None with no scope, and nothing if the scope is not here."""
    span, screen = attempt.act.first("s"), attempt.screen
    if opened := attempt.brought_by(attempt.did(ENTER)):
        return opened
    if span is None:
        return None
    name = attempt.filled(span)
    if len(found := regions(Scope(name), screen)) == 1:
        return found[0]
    rows = rows_called(attempt, span)
    if found or rows:
        return screen.members(rows[0]) if len(rows) == 1 and not found else []
    # The record's own page, or a menu or a part of the page that has no name of its own.
    openers = {each.ref for each in find(Target(name), Do.CLICK, screen) if each.is_control}
    is_here = openers or any(
        contains(each.name, name) for each in screen.elements if not attempt.is_listed(each)
    )
    is_place = not span.quoted and not any(map(attempt.is_listed, screen.controls))
    loose = [each for each in screen.elements if not attempt.is_listed(each)]
    return [each for each in loose if each.opener in openers] or (
        loose if is_here or is_place or _is_lower(name) else _harmless(loose, span, attempt)
    )


def _harmless(loose: list[Element], span: Span, attempt: Attempt) -> list[Element]:
    """ "The pagination" has no name on the screen. In case it is a missing record, nothing may act on one."""
    is_common_noun = span.text.islower() and attempt.text[: span.start].endswith("the ") and not span.quoted
    return [each for each in loose if is_common_noun and label_terms(each).isdisjoint(listed_terms("acts"))]


def _is_lower(name: str) -> bool:
    return name.islower() and all(term.startswith("#") for term in terms(name))


def _of_row(members: list[Element], do: Do, kind: str) -> list[Element]:
    """A row's box or its title, or its one control of a kind."""
    shown = [each for each in members if each.in_sight]
    if do in TICKING or kind in ("checkbox", "switch"):
        toggles = [each for each in shown if each.role in TOGGLE_ROLES]
        wanted = kind if kind in ("checkbox", "switch") else "switch" if do is Do.TOGGLE else "checkbox"
        return [each for each in toggles if each.role == wanted] or toggles
    if kind in ("field", "dropdown"):
        return [each for each in shown if takes_value(each) and each.role not in TOGGLE_ROLES]
    named = [
        each for each in shown if each.role == kind or (kind in ("", "row") and each.role in ("link", "text"))
    ]
    return named[:1] if kind in ("", "row") else named


def _by_ranker(attempt: Attempt, do: Do, span: Span, within: list[Element] | None) -> list[Element]:
    screen, words = attempt.screen, without_kind(attempt.filled(span))
    reachable = set(attempt.controls)
    pool = [
        each
        for each in (attempt.controls if within is None else within)
        if each in reachable and suits(do, each)
    ]
    if "#search" in terms(words) and (boxes := list(filter(is_search_box, pool))) and span.role == "d":
        return boxes[:1]

    if (words.strip(".…⋮⋯") == "" or terms(words) == {"#more"}) and (menus := list(filter(opens_menu, pool))):
        return [each for each in menus if "#more" in label_terms(each)] or menus

    def is_data(control: Element) -> bool:
        row = control.group("row") if attempt.is_listed(control) else None
        return row is not None and (
            (control.role == "link" and bool(control.description)) or control.name in own_names(row, screen)
        )

    if plain := [each for each in pool if each.in_sight and undecorated(each.name) == fold(words)]:
        return plain  # its number or its count was left out
    kinds = listed_terms("kind") | listed_terms("page")
    head, _, last = words.rpartition(" ")
    if (
        last.islower() and frozenset() < terms(last) <= kinds and do is Do.CLICK
    ):  # "the Active Tickets report"
        if links := [each for each in pool if each.role == "link" and undecorated(each.name) == fold(head)]:
            return links
    pool = [each for each in pool if not is_data(each)]
    found = attempt.best("control" if span.role == "d" else "command", words, pool)
    if (
        found
        and is_destructive(found[0], attempt)
        and not attempt.best("command", words, found, _SURE if span.role != "d" else LIKELY)
    ):
        return []
    if not found and span.role == "d":  # "the section" is the only control that calls itself one
        alike = [each for each in pool if frozenset() < terms(words) <= label_terms(each) and each.in_sight]
        if len(alike) == 1 and not (attempt.is_listed(alike[0]) or is_destructive(alike[0], attempt)):
            return alike
    is_in_row = within is not None and all(map(attempt.is_listed, within[:1]))
    if not found and not is_in_row and len(rows := rows_called(attempt, span)) == 1:
        return _of_row(screen.members(rows[0]), do, "") if do in TICKING else [title_element(rows[0], screen)]
    return found


def _at_hand(found: list[Element], attempt: Attempt) -> list[Element]:
    """Of namesakes, the one that the last step brought or worked beside. Records are never chosen so."""
    earlier = attempt.situation.earlier[-1:]
    last = earlier[0].action.target if earlier and not earlier[0].change.navigated else None
    new = {each.ref for move in earlier if not move.change.navigated for each in move.change.appeared}
    row = last.group("row") if last else None
    if len(found) > 1 and row and last and last.role == "checkbox":
        # Rows are ticked for a command that stands outside them, and a row's own would act on that row alone.
        found = [each for each in found if not attempt.is_listed(each)] or found
    elif len(found) > 1 and row:
        found = [each for each in found if each.group("row") == row] or found
    found = [each for each in found if not _only_mentions(each, attempt.screen)] or found
    if len(found) < 2 or any(map(attempt.is_listed, found)):
        return found
    tests: tuple[Callable[[Element], bool], ...] = (
        lambda each: each.ref in new,
        lambda each: bool(each.group("dialog") or each.group("menu")),
        lambda each: last is not None and each.group("form") == last.group("form") is not None,
        lambda each: "default" in each.states,
    )
    for test in tests:
        found = list(filter(test, found)) or found
    return found[:1] if are_interchangeable(found) else found


def _only_mentions(cell: Element, screen: Screen) -> bool:
    row = cell.group("row")
    return bool(row and cell.description and not cell.is_control and cell.name not in own_names(row, screen))


def menu_of(attempt: Attempt) -> Decision | None:
    """A row's or a named menu that draws its items only once it is open."""
    span = attempt.act.first("s")
    if span is None or attempt.did(ENTER):
        return None
    within = _region(attempt) or []
    named = [each for each in find(Target(attempt.filled(span)), Do.CLICK, attempt.screen) if each.is_control]
    menus = [each for each in within if attempt.is_listed(each) and opens_menu(each)]
    menus = menus or [each for each in named if not attempt.is_listed(each) and "expanded" not in each.states]
    return attempt.press(menus[0], ENTER) if len(menus) == 1 else None
