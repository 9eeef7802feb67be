"""Where a course goes on when it shows no Next: further down, in a menu, or under a label in other words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from surefoot.core.screen import Element, Screen
from surefoot.course.advancing import Ways
from surefoot.course.words import in_sets, is_labelled, lines_of, says

Fit = Callable[[str, Sequence[str]], list[float]]  # how well each label means some words

_SURE = 0.8


def page_of(screen: Screen) -> Element | None:
    """The largest pane, if it scrolls up and down."""
    panes = [
        (each.box, each) for each in screen.panes if each.in_sight and each.box and not each.group("nav")
    ]
    page = max(panes, key=lambda pair: pair[0].width * pair[0].height)[1] if panes else None
    return page if page and page.states & {"more_above", "more_below"} else None


def modules(ways: Ways) -> list[Element]:
    """The entries of a menu that are still to be done.

    A list of courses and the options of a question look much the same, so it needs a sign of being a menu.
    """
    offered, unvisited = set(ways.offered), set(ways.unvisited)
    own = (each for each in ways.usable if each.ref not in ways.slide.inherited and not each.group("nav"))
    entries = in_sets([each for each in own if is_labelled(each, "start") or each in offered])
    if not any(says(line.name, "menu_sign") for line in lines_of(ways.screen)):
        # Inside one course, the same button in each row can only open its parts.
        names = [each.name for each in entries] if ways.report.wants_more else []
        entries = [
            each for each in entries if names.count(each.name) > 1 or says(ways.row_text(each), "module")
        ]
    return [each for each in entries if each in unvisited and not says(ways.row_text(each), "seen")]


def next_in_contents(ways: Ways) -> list[Element]:
    """The entry after the present one in a table of contents, whose entries are places in one document."""
    links = [each for each in ways.usable if each.group("nav") and "#" in each.href]
    pairs = (pair for pair in pairwise(links) if len({each.href.partition("#")[0] for each in pair}) == 1)
    return [after for now, after in pairs if "selected" in now.states and after.ref not in ways.held]


def likely_forward(ways: Ways, fit: Fit) -> list[Element]:
    """What the ranker takes for the way on, the likeliest first."""
    others = [each for each in ways.offered if each.role != "tab" and each.ref not in ways.held]
    names = [each.name for each in others]
    chances = map(max, fit("next", names), fit("continue", names)) if names else ()
    ranked = sorted(zip(chances, others, strict=True), key=lambda pair: -pair[0])
    return [each for chance, each in ranked if chance >= _SURE]
