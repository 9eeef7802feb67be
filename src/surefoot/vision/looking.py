"""Reading and acting in dark zones. Importing this takes a while, so it waits until one must be read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from surefoot.core.action import Action, Receipt, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.core.eyes import POINTED
from surefoot.core.protocols import Surface
from surefoot.core.screen import Box, Element, Screen
from surefoot.safety.redaction import Redactor
from surefoot.screens.changes import change_between
from surefoot.vision.coordinates import grown
from surefoot.vision.extra import has_ocr
from surefoot.vision.pixels import decode, encloses, encode, extent, paint_over
from surefoot.vision.reading import Frame, Reader, differ_in_figures
from surefoot.vision.watching import Watcher
from surefoot.vision.zones import dark_zones

_HALO = 5  # hover and focus are drawn this far around a control
_AROUND_A_POINT = 24


class Looking:
    def __init__(self, surface: Surface, redactor: Redactor) -> None:
        self._surface = surface
        self.reader = Reader(redactor)
        self._watcher = Watcher(surface)
        self._screen = Screen(())  # as last read
        self._zones: Sequence[Element] = ()
        self._before: Frame | None = None  # just before the last input
        self._touched: list[Box] = []  # the last two targets, whose looks follow the pointer and the focus
        self._steady: set[str] = set()  # refs of figures that were seen to stand still

    def read(self, tree: Screen, zones: Sequence[Element], deadline: Deadline) -> Screen:
        return self._compose(tree, zones, self._watcher.frame(tree, deadline))

    def settle(self, tree: Screen, zones: Sequence[Element], deadline: Deadline) -> Screen:
        earlier, frame = self._screen, self._watcher.at_rest(tree, zones, deadline)
        screen = self._compose(tree, zones, frame)
        change = change_between(earlier, screen)
        counted = [new for old, new in change.altered if new.by_sight and differ_in_figures(old, new)]
        # When figures are all that changed, they may be a clock's.
        if len(counted) == len(change.shown) + len(change.vanished):
            if doubted := {
                each.box: each.ref for each in counted if each.box and each.ref not in self._steady
            }:
                self._watcher.moving.clear()
                still = self._watcher.stay_put(list(doubted), frame, tree, deadline)
                self._steady |= {doubted[box] for box in still}
                self.reader.ticking |= set(doubted.values()) - self._steady
                return self._compose(tree, zones, frame)
        return screen

    def wait(self, seconds: float, zones: Sequence[Element], deadline: Deadline) -> Receipt:
        """Until the tree or the words in a zone change."""
        earlier = self._screen
        for frame in self._watcher.frames(earlier, deadline.cap(seconds), deadline):
            if change_between(earlier, self._compose(self._surface.observe(deadline), zones, frame)):
                break
        self._screen = earlier  # for `settle` to compare with
        return Receipt(("wait",))

    def act(
        self, action: Action, zones: Sequence[Element], shown: bytes | None, deadline: Deadline
    ) -> Receipt:
        """Input at a place in a zone, if that still looks as it did. `shown` is what a model pointed in."""
        target, tree = action.target, self._surface.observe(deadline)
        frame, self._zones = self._watcher.frame(tree, deadline), dark_zones(tree)
        assert target
        if target.ref == POINTED:
            self._check_point(target, frame, shown)
            if Verb.HOVER in self._surface.verbs and action.verb is not Verb.HOVER:
                # Nothing says how large it is, so its hover look has to be there beforehand.
                self._surface.act(Action(Verb.HOVER, target), deadline)
                frame = self._watcher.at_rest(self._surface.settle(deadline), self._zones, deadline)
        if zones:
            self._check_words(self._compose_again(tree, zones, frame), target)
        self._before = frame
        if action.verb is not Verb.HOVER:
            self.reader.focus = target.ref if target.takes_text else ""
        if target.box:
            is_read = target.ref != POINTED
            self._touched = [*self._touched[-1:], grown(target.box, _HALO) if is_read else Box(0, 0, 0, 0)]
            if action.text and is_read:
                self.reader.typed[target.ref] = action.text.value
        # A surface would paint over a known password field in every picture, and its dots must be counted.
        plain = target._replace(states=target.states - {"password"})
        return self._surface.act(action._replace(target=plain), deadline)

    def changed_unseen(self, deadline: Deadline) -> bool:
        """Whether the last input left a lasting change in a zone's pixels."""
        watcher, tree = self._watcher, self._surface.observe(deadline)
        frame = watcher.frame(tree, deadline)
        clocks = [
            grown(each.box, _HALO) for each in self._screen.elements if each.box and "ticking" in each.states
        ]
        watcher.moving.clear()
        changed = watcher.changed(self._before or frame, frame, self._zones, [*self._touched, *clocks])
        return bool(changed and watcher.stay_put(changed, frame, tree, deadline))

    def masked(self, png: bytes, tree: Screen) -> bytes:
        """With the secrets that only pixels show painted over. Without OCR, that is all that could be one."""
        zones, pixels = dark_zones(tree), decode(png)
        frame = Frame(pixels.copy(), tree.viewport or extent(pixels))
        if has_ocr():
            boxes = [box for zone in zones for box in self.reader.secret_boxes(zone, frame)]
        else:
            boxes = [zone.box for zone in zones if zone.box]
        paint_over(pixels, map(frame.in_picture, boxes))
        return encode(pixels) if boxes else png

    def _compose(self, tree: Screen, zones: Sequence[Element], frame: Frame) -> Screen:
        """What was read stands after its zone. The gap stays, since OCR misses things."""
        self.reader.keep_only(dark_zones(tree))
        seen = {
            zone.ref: self.reader.read(zone, frame, tree, zones[at + 1 :]) for at, zone in enumerate(zones)
        }
        elements = [each for element in tree.elements for each in (element, *seen.pop(element.ref, ()))]
        elements += [each for rest in seen.values() for each in rest]
        self._screen = replace(tree, elements=tuple(elements), gaps=tree.gaps | {"dark_zones"})
        return self._screen

    def _compose_again(self, tree: Screen, zones: Sequence[Element], frame: Frame) -> list[Element]:
        """The words that have changed with nothing done, but for figures: those are clocks from now on."""
        earlier, refs = self._screen, {zone.ref for zone in zones}
        change = change_between(
            earlier, self._compose(tree, [each for each in self._zones if each.ref in refs], frame)
        )
        clocks = {new.ref for old, new in change.altered if new.by_sight and differ_in_figures(old, new)}
        self.reader.ticking |= clocks - self._steady
        return [
            each for each in (*change.shown, *change.vanished) if each.by_sight and each.ref not in clocks
        ]

    def _check_words(self, news: Sequence[Element], target: Element) -> None:
        if news:
            raise Obstructed("what is drawn there changed before the input")
        now = self._screen.by_ref.get(target.ref)
        if target.ref != POINTED and not (now and now.box and target.box and encloses(now.box, target.box)):
            raise Obstructed("it has moved")

    def _check_point(self, target: Element, frame: Frame, shown: bytes | None) -> None:
        if shown and target.box:
            around = target._replace(box=grown(target.box, _AROUND_A_POINT))
            self._watcher.moving.clear()
            then = Frame(decode(shown), frame.viewport)
            painted = [each.box for each in self._screen.elements if each.box and each.takes_text]
            if self._watcher.changed(then, frame, [around], [grown(box, _HALO) for box in painted]):
                raise Obstructed("what is drawn there changed before the input")
