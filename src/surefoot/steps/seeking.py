"""Looking for what a page draws only when it is scrolled to or pointed at.

A list may keep no more rows and columns than are in view. So a name that is missing is sought by scrolling,
and "the first" and "the last" are counted in the whole list. Each such move carries a `Search`, and costs no
budget.
"""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Action, Direction, Move, Search, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.purposes import PREPARE, SCROLL
from surefoot.core.screen import Element, Group, Screen, State
from surefoot.core.step import Do, Target
from surefoot.steps.finding import counted, find, find_within
from surefoot.steps.reaching import MOST_SLIDES, Progress
from surefoot.steps.scopes import regions

_MORE: dict[Direction, State] = {
    "up": "more_above",
    "down": "more_below",
    "left": "more_left",
    "right": "more_right",
}
_UNMADE: frozenset[State] = frozenset({"virtual", "virtual_columns", "may_grow"})
_MOST_SCROLLS = 20  # one way; in a browser each goes as far as the name or the end
_MOST_COUNTING_SCROLLS = 300
_NO_END = "the list does not come to an end, so its last row is not known"


class Detour(Exception):
    """Something must be done before a target can be told, or it cannot be told at all."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision


def find_in_whole(target: Target, do: Do, situation: Situation) -> list[Element]:
    """As `find`, where the screen may hold only a part of a list. Raises Detour."""
    screen = situation.screen
    if screen.url and (_unmade_panes(screen) or "virtual_rows" in screen.gaps):
        within = regions_in_whole(target, situation) if target.scope else [list(screen.elements)]
        # Within one row, all is drawn that there is to count.
        if target.nth is not None and not (target.scope and within and _only_row(within[0])):
            if (found := _nth_in_whole(counted(target, do, screen), target.nth, situation)) is not None:
                return found
        return find_within(within, target, do, screen, situation.earlier[-1:])
    return find(target, do, screen, situation.earlier[-1:])


def regions_in_whole(target: Target, situation: Situation) -> list[list[Element]]:
    """What the target's scope stands for. Raises Detour."""
    scope, screen = target.scope, situation.screen
    assert scope
    if row := _last_search(situation.moves).row:  # its name may have been scrolled out of the page since
        return [members] if (members := screen.members(row)) else []
    if scope.nth is not None:
        among = {members[0]: members for members in regions(scope._replace(nth=None), screen)}
        if (found := _nth_in_whole(list(among), scope.nth, situation)) is not None:
            return [among[each] for each in found]
    elif scope.kind in ("", "row"):
        within = regions(scope, screen)
        # Without its first columns, a row would go by what its other cells mention.
        for pane in _unmade_panes(screen):
            is_ours = not within or _holds(pane, within[0][0])
            if "virtual_columns" in pane.states and is_ours and _only_searched(situation.moves):
                if way := _scroll(pane, "left", "", situation):
                    raise Detour(way)
    return regions(scope, screen)


def _nth_in_whole(drawn: list[Element], nth: int, situation: Situation) -> list[Element] | None:
    """None if those that are drawn can be counted as they are."""
    screen = situation.screen
    panes = [each for each in _unmade_panes(screen) if not each.states.isdisjoint({"virtual", "may_grow"})]
    pane = next((each for each in panes if any(_holds(each, one) for one in drawn)), None)
    if pane is None:
        is_partial = "virtual_rows" in screen.gaps and not _unmade_panes(screen)
        if nth < 0 and is_partial and any(each.group("row") for each in drawn):
            raise Detour(Decision(why="the list has more rows than can be reached by scrolling"))
        return None
    if "virtual" in pane.states and nth >= 0:
        return _count_down(drawn, nth, pane, situation)
    if not 0 <= nth < len(drawn) and "more_below" in pane.states and _only_searched(situation.moves):
        raise Detour(_scroll(pane, "down", "", situation) or Decision(why=_NO_END))
    return None


def _count_down(drawn: list[Element], nth: int, pane: Element, situation: Situation) -> list[Element]:
    """Each is counted when it comes into view, and is known again by its depth in the list."""
    search, moves = _last_search(situation.moves), situation.moves
    if search.depth is None and "more_above" in pane.states and _only_searched(moves):
        raise Detour(
            _scroll(pane, "up", "", situation) or Decision(why="the list cannot be scrolled to its top")
        )
    origin = (pane.box.y if pane.box else 0) - float((pane.value or "0").rpartition(",")[2])
    in_view = [(each.box.y - origin, each.box, each) for each in drawn if each.box and _holds(pane, each)]
    passed = -1e9 if search.depth is None else search.depth
    new = sorted((one for one in in_view if one[0] > passed), key=lambda one: (round(one[0] / 8), one[1].x))
    if nth - search.passed < len(new):
        return [new[nth - search.passed][2]]
    depth = new[-1][0] + new[-1][1].height / 2 if new else passed
    search = Search(passed=search.passed + len(new), depth=depth)
    if "more_below" not in pane.states:
        raise Detour(Decision(why=f"there are only {search.passed} of them"))
    if len(moves) > _MOST_COUNTING_SCROLLS or not all(move.effect.verified for move in moves):
        raise Detour(Decision(why="the list cannot be counted that far"))
    raise Detour(Decision((Choice(Action(Verb.SCROLL, pane), purpose=SCROLL, search=search),)))


def look_further(target: Target, situation: Situation) -> Decision | None:
    """The next move that may bring out a target of which the screen has no sign."""
    within = regions_in_whole(target, situation) if target.scope else []
    if len(within) != 1:
        name = (target.scope or target).name
        return None if within else scroll_for(name, situation) or _next_slide(situation)
    first, screen = within[0][0], situation.screen
    if row := first.group("row"):
        for pane in _unmade_panes(screen):
            if "virtual_columns" in pane.states and _holds(pane, first):
                if way := _scroll(pane, "right", target.name, situation, row):
                    return way
    is_record = row is not None or first.role == "heading"
    if is_record and screen.url and first.in_sight and _only_searched(situation.moves):
        if not any(move.action.verb is Verb.HOVER for move in situation.moves):
            search = _last_search(situation.moves)._replace(row=row if row == _only_row(within[0]) else None)
            return Decision((Choice(Action(Verb.HOVER, first), purpose=PREPARE, search=search),))
    return None if row else scroll_for(target.name, situation)


def _next_slide(situation: Situation) -> Decision | None:
    """A carousel is turned until it shows something for the second time."""
    arrows = [each for each in situation.screen.usable if "more_right" in each.states]
    turns = [move for move in situation.moves if move.action.verb is Verb.CLICK]
    seen = {frozenset(each.name for each in move.change.shown) for move in turns}
    if len(arrows) != 1 or len(seen) < len(turns) or len(turns) >= MOST_SLIDES:
        return None
    turn = Choice(Action(Verb.CLICK, arrows[0]), purpose=PREPARE, search=Search())
    return Decision((turn,)) if _only_searched(situation.moves) else None


def _only_row(members: Sequence[Element]) -> Group | None:
    rows = {each.group("row") for each in members}
    return rows.pop() if len(rows) == 1 else None


def scroll_for(name: str, situation: Progress, *, in_popup: bool = False) -> Decision | None:
    """Each pane is searched to its end and then back, so one that was at its start is left there."""
    screen = situation.screen
    panes = _unmade_panes(screen)
    if in_popup or any(each.group("menu") for each in screen.usable):  # scrolling the page would shut it
        virtual = [each for each in panes if "virtual" in each.states]
        panes = [each for each in virtual if each.group("menu")] or virtual
    for pane in panes if name or not screen.url else ():
        ways: list[tuple[Direction, Direction]] = []
        ways += [("down", "up")] if not pane.states.isdisjoint({"virtual", "may_grow"}) else []
        ways += [("right", "left")] if "virtual_columns" in pane.states else []
        for forth, back in ways:
            went = _scrolls(pane, forth, situation.moves)
            has_turned = any(
                move.search and move.search.is_return for move in _scrolls(pane, back, situation.moves)
            )
            if not has_turned and (way := _scroll(pane, forth, name, situation)):
                return way
            began = went[0].action.target if went else pane
            is_searched = began is not None and (
                _MORE[back] not in began.states or "may_grow" in began.states
            )
            if screen.url and (went or not is_searched):
                if way := _scroll(pane, back, "" if is_searched else name, situation, is_return=True):
                    return way
    return None


def _scroll(
    pane: Element,
    direction: Direction,
    name: str,
    situation: Progress,
    row: Group | None = None,
    *,
    is_return: bool = False,
) -> Decision | None:
    """As far as the name, or with none to the end. None if the pane goes no further."""
    earlier = _scrolls(pane, direction, situation.moves)
    is_stuck = len(earlier) >= _MOST_SCROLLS or not all(move.effect.verified for move in earlier)
    if _MORE[direction] not in pane.states or is_stuck:
        return None
    action = Action(Verb.SCROLL, pane, direction=direction, until=name if situation.screen.url else None)
    return Decision((Choice(action, purpose=SCROLL, search=Search(row=row, is_return=is_return)),))


def _scrolls(pane: Element, direction: Direction, moves: Sequence[Move]) -> list[Move]:
    return [
        move
        for move in moves
        if move.search
        and move.action.verb is Verb.SCROLL
        and move.action.direction == direction
        and move.action.target
        and move.action.target.ref == pane.ref
    ]


def _unmade_panes(screen: Screen) -> list[Element]:
    """The innermost and latest first, and the page last."""
    return [each for each in reversed(screen.panes) if each.in_sight and not _UNMADE.isdisjoint(each.states)]


def _holds(pane: Element, element: Element) -> bool:
    if pane.groups and pane.groups[0].kind == "list":
        return pane.groups[0] in element.groups
    if not (pane.box and element.box) or not ("virtual" in pane.states or element.group("row")):
        return False
    x, y, width, height = element.box
    return -width < x - pane.box.x < pane.box.width and -height < y - pane.box.y < pane.box.height


def _last_search(moves: Sequence[Move]) -> Search:
    return next((move.search for move in reversed(moves) if move.search), Search())


def _only_searched(moves: Sequence[Move]) -> bool:
    """Once the step has begun on its target, the list stays where it is."""
    return all(move.search for move in moves)
