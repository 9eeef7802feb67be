"""A device as a Surface. A step costs one flow and one read."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from surefoot.core.action import Action, Receipt, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed, SetupError, SurfaceError
from surefoot.core.route import Environment, Finder, Locator
from surefoot.core.screen import Element, Screen
from surefoot.surfaces.mobile import selectors
from surefoot.surfaces.mobile.device import Device
from surefoot.surfaces.mobile.gestures import Gesture, gestures, pane_of
from surefoot.surfaces.mobile.maestro.link import Lost, Refused
from surefoot.surfaces.mobile.screens import View
from surefoot.surfaces.web.pictures import paint_over

FRESH_SECONDS = 0.5  # a read that is no older stands for the screen as it is
_BUSY_SECONDS = 10.0
_DISABLED_SECONDS = 2.0
_STEADY_SECONDS = 1.0
_SECONDS_PER_KEY = 0.2
_UNICODE_ON_ANDROID, _TAB_ON_ANDROID = (2, 7), (2, 12)
_VERBS = frozenset(
    {Verb.CLICK, Verb.DOUBLE_CLICK, Verb.RIGHT_CLICK, Verb.TYPE, Verb.TOGGLE, Verb.PRESS}
    | {Verb.SCROLL, Verb.DRAG, Verb.WAIT}
)


class MobileSurface:
    """Made by `open_mobile`."""

    def __init__(self, device: Device, cleanup: ExitStack) -> None:
        self._device, self._cleanup = device, cleanup
        self._before: View | None = None  # the view that the last input was sent to, until it has settled
        self._target: Element | None = None
        self._is_stale = self._was_observed = False

    @property
    def notes(self) -> Sequence[str]:
        return self._device.notes

    @property
    def environment(self) -> Environment:
        device = self._device
        return Environment(device.platform, device.app or device.view.layout.app, device.reads_web_views)

    @property
    def verbs(self) -> frozenset[Verb]:
        layout = self._device.view.layout
        now = {Verb.HIDE_KEYBOARD: layout.keyboard, Verb.BACK: layout.back or self._device.platform != "ios"}
        return _VERBS | {verb for verb, possible in now.items() if possible}

    def observe(self, deadline: Deadline) -> Screen:
        # Only the read that came with the opening is used again: the app may have been changed from outside.
        self._is_stale |= self._was_observed
        self._was_observed = True
        return self._current(deadline).screen

    def _current(self, deadline: Deadline) -> View:
        device = self._device
        if self._is_stale or device.age >= FRESH_SECONDS:
            device.look(deadline)
            self._is_stale = False
        return device.view

    def act(self, action: Action, deadline: Deadline) -> Receipt:
        device = self._device
        if action.verb is Verb.WAIT:
            known = self._before = device.view
            device.read_until(lambda view: view.screen != known.screen, action.seconds, deadline)
            return Receipt(("wait",))
        if action.verb is Verb.TYPE and action.text and not action.text.value.isascii():
            self._need_on_android(_UNICODE_ON_ANDROID, "types only ASCII", deadline)
        if action.verb is Verb.PRESS and action.key == "Tab":
            self._need_on_android(_TAB_ON_ANDROID, "types a space for Tab", deadline)
        view = self._current(deadline)
        if action.verb is Verb.HIDE_KEYBOARD or (action.verb is Verb.BACK and view.layout.keyboard):
            view = device.read(deadline)  # were it gone by now, Android would take this for Back
        steps = gestures(action, view)
        if action.verb is Verb.SCROLL:
            pane = pane_of(action, view)
            device.screens.expect_scroll(view, pane.ref if pane else "", action.direction)
        self._before, self._target, self._is_stale = view, action.target, True
        if steps:
            self._send(steps, action, view, deadline)
        return Receipt(tuple(step.summary for step in steps))

    def _need_on_android(self, least: tuple[int, int], fault: str, deadline: Deadline) -> None:
        """Asked before the field is touched."""
        if self._device.platform == "android" and (version := self._device.program.version(deadline)) < least:
            name, wanted = (".".join(map(str, each)) for each in (version, least))
            raise SetupError(f"Maestro {name} {fault} on Android; upgrade it to {wanted} or later.")

    def _send(self, steps: list[Gesture], action: Action, view: View, deadline: Deadline) -> None:
        device, typed = self._device, action.text.value if action.text else ""
        keys = len(typed) + len(action.target.value or "") if action.target else len(typed)
        doing = f"{steps[-1].summary.split()[0]} on {device.name}"
        try:
            device.send([step.command for step in steps], deadline, _SECONDS_PER_KEY * keys)
        except Lost as error:
            device.recover(Lost("its session died") if typed else error, deadline)
            if device.read(deadline).screen.elements == view.screen.elements:
                raise SurfaceError(
                    f"Maestro died during {doing}, which may have landed and so was not sent again; "
                    "check the device and run again."
                ) from None
        except Refused as error:
            if "Element not found" in error.reason:
                raise Obstructed("it is no longer on the screen") from None
            if "hide the keyboard" not in error.reason:  # the next read shows whether it went
                why = "its reason is withheld, as it may repeat the text" if typed else error.reason
                raise SurfaceError(
                    f"Maestro failed at {doing} ({why}); check the device and run again."
                ) from None

    def settle(self, deadline: Deadline) -> Screen:
        """Maestro has waited for animations. What is left is work that the app shows to be under way."""
        device = self._device
        view = self._current(deadline)
        before, self._before = self._before, None
        if before is None:
            return view.screen
        was_busy = {(item.name, item.rect) for item in before.layout.busy}
        device.read_until(
            lambda now: all((item.name, item.rect) in was_busy for item in now.layout.busy),
            _BUSY_SECONDS,
            deadline,
        )
        device.read_until(lambda now: not self._only_went_grey(before, now), _DISABLED_SECONDS, deadline)
        return device.view.screen

    def _only_went_grey(self, before: View, now: View) -> bool:
        """A button that is disabled while its request is out, with nothing else to show for it yet."""
        button = now.items.get(self._target.ref) if self._target else None
        return button is not None and "disabled" in button.states and now.items.keys() <= before.items.keys()

    def read_all(self, deadline: Deadline) -> Screen:
        """Once two reads in a row agree."""
        device = self._device
        seen = [Screen(())]

        def is_steady(view: View) -> bool:
            seen.append(view.screen)
            return len(seen) > 2 and seen[-1] == seen[-2]

        return device.read_until(is_steady, _STEADY_SECONDS, deadline).screen

    def confirm_visible(self, element: Element, deadline: Deadline) -> bool:
        return element.in_sight

    def locate_target(self, action: Action, deadline: Deadline) -> Sequence[Locator]:
        view, target = self._device.view, action.target
        item = view.layout.back if action.verb is Verb.BACK and self._device.platform == "ios" else None
        if target and target.role != "pane":
            item = view.items.get(target.ref)
        if item:
            point = view.layout.spot(item) or item.rect.center
            return [*selectors.for_tap(item, view.layout), selectors.by_place(point, view.layout)]
        return [selectors.by_place(target.box.center, view.layout)] if target and target.box else []

    def locate_witness(self, element: Element, deadline: Deadline) -> Sequence[Locator]:
        view = self._device.view
        return (
            selectors.for_witness(view.items[element.ref], view.layout) if element.ref in view.items else []
        )

    def finder(self, deadline: Deadline) -> Finder:
        return selectors.finder(self._device.view.layout.tree)

    def screenshot(self, is_secret: Callable[[str], bool], deadline: Deadline) -> bytes:
        from PIL import Image

        layout = self._current(deadline).layout
        output = io.BytesIO()
        try:
            Image.open(io.BytesIO(self._device.link.screenshot(deadline))).save(
                output, "PNG", compress_level=1
            )
        except Refused as error:
            raise SurfaceError(f"Maestro took no screenshot ({error.reason}); check the device.") from None
        except OSError:
            raise SurfaceError("Maestro's screenshot cannot be read; upgrade Maestro.") from None
        hidden = [item.rect for item in layout.items if "password" in item.states]
        hidden += [
            node.rect
            for node in layout.tree.nodes
            if any(map(is_secret, (node.text, node.label, node.value)))
        ]
        if hidden and layout.keyboard:  # its suggestions repeat what was typed
            hidden.append(layout.keyboard)
        return paint_over(output.getvalue(), (rect.box for rect in hidden), layout.screen.box)

    def close(self) -> None:
        self._cleanup.close()
