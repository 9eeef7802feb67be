"""Steps that pick by place, as "the first" does. Another record there may be looked at, but not destroyed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from surefoot.core.action import Action, Move, Verb
from surefoot.core.decision import Choice, Part
from surefoot.core.recording import Target
from surefoot.core.result import Reason
from surefoot.core.screen import Element, Screen
from surefoot.language.text import contains, fold, tells_time, without_age
from surefoot.loop.stop import Stop
from surefoot.replay.sketching import cells_of, has_cells, lines_by, namesakes, reads_as
from surefoot.screens.forms import is_search_box
from surefoot.screens.rows import own_names, record_row

_LONGEST_NAME = 200


def picks_by_place(part: Part) -> bool:
    targets = (part.step.target, part.step.destination) if part.step else ()
    ways = [way for each in targets if each for way in (each, each.scope) if way]
    return part.nth is not None or any(each.nth is not None for each in ways)


def picked_by(choice: Choice, part: Part, screen: Screen) -> Element | None:
    """Of all that a part operates on its way, the step's own control and a record's controls are its pick."""
    element = choice.action.target
    if element is None or choice.action.verb is Verb.SCROLL:
        return None
    return element if (part.step and choice.completes) or record_row(element, screen) else None


def record_of(element: Element, screen: Screen) -> list[str]:
    """What the element's record is called. Where there is no row, the text around the element must do."""
    if row := element.group("row"):
        names = own_names(row, screen)
        if not any(map(str.isalpha, "".join(names))):  # a bare number may only be the row's place
            names = [*names, *(each for each in cells_of(row, screen) if not tells_time(each))]
    else:
        rivals = namesakes(element, screen)
        names = [element.name]
        if rivals[1:] or not element.name:
            names += lines_by(element, rivals, screen, "after")[:1]
            names += lines_by(element, rivals, screen, "before")[:1]
    steady = (without_age(each) for each in names if len(each) <= _LONGEST_NAME)
    return list(dict.fromkeys(filter(None, steady)))


def is_as_sketched(element: Element, target: Target, screen: Screen) -> bool:
    """For a recording that does not say whom it picked. The target's text is filled in."""
    return has_cells(element, screen, target.row) if target.row else reads_as(element.name, target.name)


@dataclass
class Places:
    """One for a session, since a row may be ticked in one call and deleted in the next.

    A stranger is a record that stands where the recorded one stood.
    """

    _typed: set[str] = field(default_factory=set)  # words that no row showed before the run typed them
    _stranger: str = ""  # how the last of them came to be picked
    _opened: frozenset[str] = frozenset()  # the dialog or menu that a named row's control has just brought

    def names_of(self, element: Element, screen: Screen) -> list[str]:
        """An app may head a row with a new id, so a text that the run gave to that row alone names it too."""
        row = element.group("row")
        others = {fold(each.name) for each in screen.elements if each.group("row") not in (None, row)}
        given = (
            each for each in (cells_of(row, screen) if row else ()) if fold(each) in self._typed - others
        )
        return list(dict.fromkeys([*record_of(element, screen), *given]))

    def is_same(self, was: Sequence[str], now: Sequence[str], blank: Callable[[str], str]) -> bool:
        """`was` has blanks. A record that the run itself has named is the same under any new number."""
        kept = [each for each in now if fold(blank(each)) in map(fold, was)]
        return len(kept) == len(now) or any(fold(each) in self._typed for each in kept)

    def note_stranger(self, words: str, was: Sequence[str], now: Sequence[str]) -> None:
        self._stranger = f'`{words}` was "{", ".join(was)}" when recorded, and is "{", ".join(now)}" now'

    def note(self, move: Move, before: Screen, words: str) -> None:
        action, target = move.action, move.action.target
        if action.verb is Verb.TYPE and action.text and not (target and is_search_box(target)):
            text, listed = fold(action.text.value), (each for each in before.elements if each.group("row"))
            if any(map(str.isalpha, text)) and all(fold(each.name) != text for each in listed):
                self._typed.add(text)
        if self._stranger and action.verb not in (Verb.WAIT, Verb.SCROLL):
            shown = move.change.shown if self._is_for_named_row(action, before, words) else ()
            self._opened = frozenset(each.ref for each in shown if each.group("dialog") or each.group("menu"))

    def forbid(self, action: Action, screen: Screen, words: str) -> None:
        """The action cannot be taken back, and may be for a stranger unless the `words` name its row."""
        if self._stranger and not self._is_for_named_row(action, screen, words):
            raise Stop(
                Reason.NEEDS_HEALING,
                f"Stopped before an action that cannot be taken back, because {self._stranger}. "
                "Name the row in that step; or, if this is the one that is meant, delete the recording.",
            )

    def _is_for_named_row(self, action: Action, screen: Screen, words: str) -> bool:
        if (target := action.target) is None or action.verb is not Verb.CLICK:
            return False
        row = record_row(target, screen)
        names = (each for each in (own_names(row, screen) if row else ()) if each != target.name)
        return target.ref in self._opened or any(contains(words, each) for each in names)
