"""Which slide is showing, and what has been visited on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from surefoot.core.screen import Box, Element, Screen, per_screen
from surefoot.course.words import WORDS, is_timer, says
from surefoot.language.text import fold, tokens


@dataclass(eq=False)
class Slide:
    lines: frozenset[str]  # as it arrived
    inherited: frozenset[str] = frozenset()  # refs of controls that the slide before had too: the player's
    visited: set[object] = field(default_factory=set)
    held: dict[str, object] = field(default_factory=dict)  # ways forward that did nothing, and at what point
    is_read: bool = False  # it has been scrolled to its end
    popup: frozenset[str] = frozenset()  # refs that the last visit brought up
    leaves: set[frozenset[str]] = field(default_factory=set)  # what that popup's own Next has shown
    leafed: frozenset[str] = frozenset()  # refs of popups whose Next has come round

    def has_visited(self, control: Element, screen: Screen) -> bool:
        return control.ref in self.visited or _place(control, screen) in self.visited

    def visit(self, control: Element, screen: Screen) -> None:
        self.visited |= {control.ref, _place(control, screen)}

    def leaf(self, before: Screen, screen: Screen) -> None:
        """A popup's Next may go round and round, and is then no way on."""
        shown = {each.ref for each in before.elements if each.in_sight}
        self.popup |= {each.ref for each in screen.elements if each.in_sight} - shown
        self.leaves.add(lines_on(before))
        if lines_on(screen) in self.leaves - {lines_on(before)}:
            self.leafed |= self.popup


class Slides:
    def __init__(self) -> None:
        self.current = Slide(frozenset())
        self._known: dict[frozenset[str], Slide] = {}
        self._before: Screen | None = None
        # The controls of the first slide that was acted on, which a player may draw anew on each.
        self._first: dict[tuple[str, str], Box | None] = {}
        self._opening: Slide | None = None

    def _is_redrawn(self, control: Element) -> bool:
        key, first = (control.identifier, control.name), self._first
        return key in first and (first[key] == control.box or None in (first[key], control.box))

    def see(self, screen: Screen, forward: Element | None) -> bool:
        """Whether this is another slide than the last screen was. `forward`: the way just taken."""
        slide, before, lines = self.current, self._before, lines_on(screen)
        self._before = screen
        # A few lines come and go as a long page is scrolled.
        is_alike = 5 * len(slide.lines - lines) <= len(slide.lines)
        if forward is None:
            stays = is_alike or not slide.visited.isdisjoint(screen.by_ref)
        else:
            stays = is_alike and forward.ref in slide.popup  # a popup's own Next or Continue
        if before is not None and stays:
            if forward:
                slide.leaf(before, screen)
            return False
        # A menu slide is come back to, and remembers its visits. The next slide may read just like this one.
        known = self._known.get(lines)
        if before and (forward or slide.visited) and self._opening is None:
            self._opening = slide
            self._first = {
                (each.identifier, each.name): each.box for each in before.controls if each.identifier
            }
        if known is None or known is slide:
            known = Slide(lines, frozenset(each.ref for each in before.usable) if before else frozenset())
        if known is not self._opening:  # On a menu, they are its own entries.
            known.inherited |= {each.ref for each in screen.controls if self._is_redrawn(each)}
        known.held.clear()
        known.popup = frozenset() if forward else slide.popup  # a visit may lead to a slide of its own
        self.current = self._known[lines] = known
        return True


def lines_on(screen: Screen) -> frozenset[str]:
    passive = (each for each in screen.elements if not each.is_control and each.role != "progressbar")
    shown = (each.name for each in passive if "hidden" not in each.states and not is_timer(each))
    return frozenset(
        line for line in shown if tokens(line) and not says(line, "tally") and not says(line, "seen")
    )


def _place(control: Element, screen: Screen) -> object:
    """The same once it is drawn again and marked as visited."""
    return _label(control), _ranks(screen).get(control.ref, 0)


@per_screen
def _ranks(screen: Screen) -> dict[str, int]:
    """How many controls before each have its label."""
    namesakes: defaultdict[tuple[str, ...], Iterator[int]] = defaultdict(count)
    return {each.ref: next(namesakes[_label(each)]) for each in screen.controls}


def _label(control: Element) -> tuple[str, ...]:
    return tokens(WORDS.drop("seen", fold(control.name)))
