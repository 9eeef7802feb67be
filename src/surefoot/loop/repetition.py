"""Noticing that a run goes round in circles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from surefoot.core.action import Action, Effect, Verb
from surefoot.core.screen import Screen
from surefoot.screens.changes import content

_MOST_TIMES = 2  # once more than needed, since coming back from a dead end repeats a screen
_MOST_WAITS = 3


class Repetition:
    """Counts each action on each screen. The same button on forty different screens is progress."""

    def __init__(self) -> None:
        self._tried: list[tuple[Screen, Action, Hashable, bool]] = []
        self._counts: Counter[Hashable] = Counter()
        self._last: tuple[Screen, int] | None = None
        self.progress: Hashable = None  # what tells screens apart where the tree does not

    def note(self, screen: Screen, action: Action, effect: Effect, *, sensitive: bool) -> None:
        # Input that may have landed is never sent again, and neither is anything that cannot be taken back.
        once = effect in (Effect.NONE, Effect.UNEXPECTED) or (sensitive and effect is not Effect.BLOCKED)
        self._tried.append((screen, action, self.progress, once))

    def is_spent(self, screen: Screen, action: Action) -> bool:
        # Fingerprints wait until here, because most steps take one action and never need them.
        while self._tried:
            seen, tried, progress, once = self._tried.pop(0)
            self._counts[self._key(seen, tried), progress] += _MOST_WAITS if once else 1
        most = _MOST_WAITS if action.verb is Verb.WAIT else _MOST_TIMES
        return bool(self._counts) and self._counts[self._key(screen, action), self.progress] >= most

    def _key(self, screen: Screen, action: Action) -> Hashable:
        if self._last is None or self._last[0] is not screen:
            steady = (content(each) for each in screen.elements if "ticking" not in each.states)
            self._last = screen, hash((screen.url, *steady))
        target = action.target
        place = next(
            (at for at, each in enumerate(screen.elements) if target and each.ref == target.ref), None
        )
        # Scrolling changes nothing but where things are.
        placed = (*screen.elements, *screen.panes) if action.verb is Verb.SCROLL else ()
        view = tuple((each.box, each.value) for each in placed)
        return self._last[1], action.verb, place, action.text, action.key, action.direction, hash(view)
