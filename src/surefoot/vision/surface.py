"""Any surface that takes pictures, with what OCR reads in its dark zones added to its screens.

Literal matching, the guard, effects and criteria then apply to drawn controls as they do to others. A zone is
read only once the tree has fallen short, so a page with a chart costs what any page does.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from surefoot.core.action import Action, Receipt, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.core.eyes import POINTED
from surefoot.core.protocols import ReadsThoroughly, SeesBeyondTree, Surface, TakesPictures
from surefoot.core.screen import Element, Screen
from surefoot.safety.redaction import Redactor
from surefoot.vision.extra import has_ocr
from surefoot.vision.zones import canvases, dark_zones, is_blind

if TYPE_CHECKING:
    from surefoot.vision.looking import Looking


class Sighted:
    def __init__(self, surface: Surface, redactor: Redactor, *, always: bool = False) -> None:
        assert isinstance(surface, TakesPictures)
        self._surface, self._screenshot, self._redactor = surface, surface.screenshot, redactor
        self.always = always  # read every zone at every look
        self._tree = Screen(())
        self._zones: list[Element] = []  # of that screen, those that are being read
        self._wanted: set[str] = set()  # refs of the zones that the tree fell short of
        self._unread: set[str] = set()  # of those that were on a screen without being read
        self._found_late: dict[str, list[Element]] = {}  # what each of them held when it was first read
        self._acted_by_sight = False  # the last time
        self._shown: bytes | None = None
        # A Protocol check does not ask __getattr__, so the surface's other capabilities are copied.
        for name, _ in inspect.getmembers(type(surface), inspect.isfunction):
            if not name.startswith("_") and not hasattr(type(self), name):
                setattr(self, name, getattr(surface, name))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._surface, name)

    @cached_property
    def _looking(self) -> Looking:
        from surefoot.vision.looking import Looking

        return Looking(self._surface, self._redactor)

    @property
    def verbs(self) -> frozenset[Verb]:
        return self._surface.verbs

    def observe(self, deadline: Deadline) -> Screen:
        tree = self._surface.observe(deadline)
        return self._noted(self._looking.read(tree, self._zones, deadline)) if self._to_read(tree) else tree

    def settle(self, deadline: Deadline) -> Screen:
        tree = self._surface.settle(deadline)
        return self._noted(self._looking.settle(tree, self._zones, deadline)) if self._to_read(tree) else tree

    def read_all(self, deadline: Deadline) -> Screen:
        if not isinstance(self._surface, ReadsThoroughly):
            return self.observe(deadline)
        tree = self._surface.read_all(deadline)
        return self._noted(self._looking.read(tree, self._zones, deadline)) if self._to_read(tree) else tree

    def act(self, action: Action, deadline: Deadline) -> Receipt:
        target = action.target
        if action.verb is Verb.WAIT:
            if self._zones:
                return self._looking.wait(action.seconds, self._zones, deadline)
            return self._surface.act(action, deadline)
        self._acted_by_sight = target is not None and target.by_sight
        if target is None or not target.by_sight:
            return self._surface.act(action, deadline)
        if action.verb in (Verb.PRESS, Verb.SCROLL):
            if action.verb is Verb.PRESS and "focused" not in target.states:
                if not target.takes_text:
                    raise Obstructed("a drawn control cannot be given the focus")
                self._looking.act(Action(Verb.CLICK, target), self._zones, self._shown, deadline)
            self._acted_by_sight = False  # there is no place to watch, so the surface judges the pixels
            if action.key.endswith("Tab"):
                self._looking.reader.focus = ""
            return self._surface.act(action._replace(target=None), deadline)
        return self._looking.act(action, self._zones, self._shown, deadline)

    def changed_unseen(self, deadline: Deadline) -> bool:
        if self._acted_by_sight:
            return self._looking.changed_unseen(deadline)
        return isinstance(self._surface, SeesBeyondTree) and self._surface.changed_unseen(deadline)

    def confirm_visible(self, element: Element, deadline: Deadline) -> bool:
        if element.by_sight:
            return element.ref != POINTED and self._looking.reader.is_sure_of(element)
        surface = self._surface
        return not isinstance(surface, ReadsThoroughly) or surface.confirm_visible(element, deadline)

    def screenshot(self, is_secret: Callable[[str], bool], deadline: Deadline) -> bytes:
        png = self._screenshot(is_secret, deadline)
        if self._redactor.values and dark_zones(tree := self._surface.observe(deadline)):
            return self._looking.masked(png, tree)
        return png

    def picture_for_model(self, deadline: Deadline) -> bytes:
        self._shown = self.screenshot(self._redactor.is_secret, deadline)
        return self._shown

    def close(self) -> None:
        self._surface.close()

    @property
    def has_unread_zones(self) -> bool:
        read = {zone.ref for zone in self._zones}
        return any(each.ref not in read for each in dark_zones(self._tree))

    @property
    def can_look_closer(self) -> bool:
        return self.has_unread_zones and has_ocr()

    def look_closer(self, deadline: Deadline) -> bool:
        """Read this screen's zones from now on. False if there is nothing more to read."""
        if not has_ocr():
            return False
        self._bring_into_view(deadline)
        fresh = {each.ref for each in dark_zones(self._tree)} - {zone.ref for zone in self._zones}
        self._wanted |= fresh
        return bool(fresh)

    def rest(self) -> None:
        """Between tasks: stop reading zones, unless they are being worked in."""
        if not self._acted_by_sight:
            self._wanted.clear()

    def as_known(self, earlier: Screen) -> Screen:
        """What was found in a zone that `earlier` had not read may have been there all along."""
        if not self._found_late or any(each.by_sight for each in earlier.elements):
            return earlier
        found = (self._found_late.get(each.ref, ()) for each in (*earlier.elements, *dark_zones(earlier)))
        late = {each.ref: each for some in found for each in some}
        return replace(earlier, elements=(*earlier.elements, *late.values()))

    def _bring_into_view(self, deadline: Deadline) -> None:
        away = next(
            (each for each in canvases(self._tree) if each.in_sight and "offscreen" in each.states), None
        )
        if away and not dark_zones(self._tree) and Verb.HOVER in self.verbs:
            with suppress(Obstructed):
                self._surface.act(Action(Verb.HOVER, away), deadline)
                self._to_read(self._surface.settle(deadline))

    def _to_read(self, tree: Screen) -> bool:
        self._tree, zones = tree, dark_zones(tree)
        everything = bool(zones) and (self.always or is_blind(tree)) and has_ocr()
        self._zones = [zone for zone in zones if everything or zone.ref in self._wanted]
        present = {each.ref for each in (*canvases(tree), *zones)}
        self._unread = (self._unread & present) | (present - {zone.ref for zone in self._zones})
        return bool(self._zones)

    def _noted(self, screen: Screen) -> Screen:
        for zone in self._zones:
            if zone.ref in self._unread:
                self._unread.remove(zone.ref)
                self._found_late[zone.ref] = self._looking.reader.last_read(zone)
        return screen
