"""What a flow asserts. Maestro sees hidden text too, so each check is tried on the earlier screens."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from surefoot.core.action import Verb
from surefoot.core.route import Checkpoint, Locator, Platform, RouteStep, Sighting
from surefoot.core.screen import Element, Screen
from surefoot.language.text import fold

FIRST_WINDOW = 450  # pixels of a page that Maestro's window shows at first, even if text wraps more there
_SAME_ROW = 60  # pixels
# Maestro does these itself, so the app cannot leave them undone.
_OWN = frozenset({Verb.SCROLL, Verb.WAIT, Verb.HIDE_KEYBOARD, Verb.RELOAD, Verb.GO_TO, Verb.BACK})
_BLIND = "and would pass on a broken app"
_STATES = frozenset({"checked", "mixed", "selected", "expanded", "collapsed", "disabled"})

# Since an action; all along; or too soon, because of a like text in sight or because of one out of sight.
Seen = Literal["brought", "standing", "namesake", "blind"]


class Check(NamedTuple):
    locator: Locator
    element: Element | None = None  # None where the locator must find nothing


class Gap(NamedTuple):
    """What the checks leave unchecked."""

    why: str  # it goes on from "Maestro cannot"
    is_in_picture: bool = True  # a model that looks at the screen could fill it


class _Unprovable(Exception):
    """The message goes on from "Maestro cannot"."""


def named(element: Element | None) -> str:
    return f'the {element.role} "{element.name}"' if element else "its target"


class Checks:
    def __init__(self, platform: Platform, can_write: Callable[[Locator], bool]) -> None:
        self._platform, self._can_write = platform, can_write
        self._acts: list[RouteStep] = []
        # The app's last action and all that came after, until a check shows that one of them was done.
        self._unproved: list[RouteStep] = []

    def note(self, act: RouteStep) -> None:
        self._acts.append(act)
        if act.move.action.verb not in _OWN:
            self._unproved = [act]
        elif self._unproved:
            self._unproved.append(act)

    def of(self, checkpoint: Checkpoint, *, is_last: bool) -> tuple[list[Check], Gap | None]:
        """The checks that can be made, and the first thing that they leave unchecked."""
        checks: list[Check] = []
        gaps = [Gap(f"check `{checkpoint.statement}`")] if checkpoint.absent is None else []
        proved: list[RouteStep] = []
        doubted: list[tuple[RouteStep, Locator, Sighting]] = []
        for sighting in checkpoint.witnesses:
            try:
                locator, seen, act = self._best(sighting)
            except _Unprovable as why:
                gaps += [] if sighting.is_extra else [Gap(str(why))]
                continue
            checks.append(Check(locator, sighting.element))
            proved += [act] if act and seen == "brought" else []
            doubted += [(act, locator, sighting)] if act and seen == "namesake" else []
        for text in checkpoint.absent or ():
            gone = Locator(text, is_part=True)
            if self._can_write(gone) and (act := self._remover(gone, checkpoint)):
                checks.append(Check(gone))
                proved.append(act)
            else:
                gaps.append(Gap(f'tell that "{text}" has gone, as it reads just its window, hidden text too'))
        for act, locator, sighting in doubted:
            gone_too = self._emptied_field(locator, checkpoint)
            if gone_too := gone_too or (None if act in proved else self._target_gone(act, checkpoint)):
                checks.insert(0, gone_too)
                proved.append(act)
            elif act not in proved and not sighting.is_extra:
                gaps.append(Gap(f"tell {named(sighting.element)} from the same text before, {_BLIND}", False))
        if any(act in self._unproved for act in proved):
            self._unproved = []
        if is_last and self._unproved:
            if gone_too := self._target_gone(self._unproved[0], checkpoint):
                checks.insert(0, gone_too)
            else:
                gaps.append(Gap(f"see anything that the last action changed, {_BLIND}", False))
        return checks, next(iter(gaps), None)

    def _best(self, sighting: Sighting) -> tuple[Locator, Seen, RouteStep | None]:
        element = sighting.element
        for each in sighting.locators:
            if each.obstacle:
                raise _Unprovable(each.obstacle.replace("{}", named(element)))
        tried = [(each, *self._since(each, element)) for each in sighting.locators if self._can_write(each)]
        if not tried:
            raise _Unprovable(f"find {named(element)} again")
        best = min(tried, key=lambda each: ("brought", "standing", "namesake", "blind").index(each[1]))
        if best[1] == "blind":
            raise _Unprovable(f"tell {named(element)} from how it was before, {_BLIND}")
        return best

    def _since(self, locator: Locator, element: Element) -> tuple[Seen, RouteStep | None]:
        """Goes back to the action before which a person did not see the element as it is."""
        is_other_page = False
        for act in reversed(self._acts):
            action, before = act.move.action, act.before
            is_other_page |= act.move.change.navigated or action.verb in (Verb.RELOAD, Verb.GO_TO)
            was = before.by_ref.get(element.ref)
            twins = before.elements if is_other_page else [was] if was else []
            if action.verb is Verb.SCROLL or any(each.in_sight and _alike(each, element) for each in twins):
                continue
            asks_state = was and locator.css and _states(was) != _states(element)
            # All that can be known of a password is that its field was there to take it.
            is_password = "password" in element.states and action.verb is Verb.TYPE
            if asks_state or is_password or not (act.found_before and act.found_before(locator)):
                return "brought", act
            is_unchanged = was is None or _alike(was, element)
            if is_unchanged and action.verb in (Verb.GO_TO, Verb.BACK):
                return "brought", act
            return "namesake" if is_unchanged and _is_drawn(locator, element, before) else "blind", act
        return "standing", None

    def _remover(self, gone: Locator, checkpoint: Checkpoint) -> RouteStep | None:
        """The action that took the text away, if Maestro's window would show it had it stayed."""
        if checkpoint.found is None or checkpoint.found(gone):
            return None
        for act in reversed(self._acts):
            if depths := act.found_before and act.found_before(gone):
                tapped = [next((each.depth or 0 for each in one.locators), 0) for one in self._acts]
                at_top = min(depths) <= FIRST_WINDOW and max(tapped) <= FIRST_WINDOW
                beside = any(abs(each - tapped[-1]) < _SAME_ROW for each in depths) and act is self._acts[-1]
                return act if self._platform != "web" or at_top or beside else None
        return None

    def _target_gone(self, act: RouteStep, checkpoint: Checkpoint) -> Check | None:
        plain = (each for each in act.locators if each.nth is None and not (each.css or each.point))
        return self._first_gone([each for each in plain if each.text or each.identifier], act, checkpoint)

    def _emptied_field(self, locator: Locator, checkpoint: Checkpoint) -> Check | None:
        """Text in a field satisfies assertVisible too, so a form that was never sent would pass."""
        text = locator.text.strip()
        for act in reversed(self._acts):
            action = act.move.action
            if action.verb is Verb.TYPE and action.text and action.text.value == text:
                fields = [each for each in act.locators if each.identifier and each.nth is None]
                holding = [Locator(text, each.identifier, within=each.within) for each in fields]
                holding += [Locator(text, focused=True)] if self._platform == "android" else []
                return self._first_gone(holding, self._acts[-1], checkpoint)
        return None

    def _first_gone(self, locators: list[Locator], act: RouteStep, checkpoint: Checkpoint) -> Check | None:
        before, after = act.found_before, checkpoint.found
        for each in filter(self._can_write, locators):
            if before and after and before(each) and not after(each):
                return Check(each)
        return None


def _states(element: Element) -> frozenset[str]:
    return _STATES.intersection(element.states)


def _alike(one: Element, other: Element) -> bool:
    return len({(each.role, each.name, each.value, _states(each)) for each in (one, other)}) == 1


def _is_drawn(locator: Locator, element: Element, screen: Screen) -> bool:
    """Whether a person had those words before them too, if only under a dialog or in a field."""
    words = {fold(element.name), fold(locator.text)} - {""}
    drawn = (each for each in screen.elements if "hidden" not in each.states)
    return any(fold(text) in words for each in drawn for text in (each.name, each.value or "", each.title))
