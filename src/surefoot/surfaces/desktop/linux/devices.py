"""The real pointer and keyboard, through XTEST.

A character that the layout lacks is lent an unused key, so the clipboard is never touched. An app looks a
key up when it gets round to the event, so a key is lent again only once the app has caught up.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from time import sleep
from typing import Any

from Xlib import XK, X

from surefoot.core.action import Direction
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed, SetupError, SurefootError
from surefoot.surfaces.desktop.linux.connection import Connection
from surefoot.surfaces.desktop.system import Button, Window, Windowing, keys_of
from surefoot.vision.coordinates import Point

_BUTTONS = {"left": 1, "right": 3}
_WHEEL = {"up": 4, "down": 5, "left": 6, "right": 7}
_KEYSYMS = {
    "Control": "Control_L", "Shift": "Shift_L", "Alt": "Alt_L", "Meta": "Super_L", "Enter": "Return",
    "Backspace": "BackSpace", "Space": "space", "PageUp": "Prior", "PageDown": "Next", "ArrowUp": "Up",
    "ArrowDown": "Down", "ArrowLeft": "Left", "ArrowRight": "Right", "ContextMenu": "Menu",
    "\n": "Return", "\t": "Tab",
}  # fmt: skip
_UNICODE_KEYSYMS = 0x01000000
_OTHER_GROUP = 0x6000  # in a pointer's state: a second layout is switched on
_UNANSWERING_SECONDS = 0.1  # given to an app that cannot say when it has caught up


class XDevices:
    def __init__(self, connection: Connection, windowing: Windowing) -> None:
        self._connection = connection
        self._windowing = windowing
        self._lent: set[int] = set()
        with connection.use() as display:
            if not display.has_extension("XTEST"):
                raise SetupError("The X server takes no synthetic input; start it with the XTEST extension.")

    def pointer(self) -> Point:
        with self._connection.use() as display:
            found = display.screen().root.query_pointer()
        return found.root_x, found.root_y

    def move(self, point: Point) -> None:
        with self._connection.use() as display:
            display.xtest_fake_input(X.MotionNotify, x=int(point[0]), y=int(point[1]))
            display.sync()

    def click(self, button: Button, count: int) -> None:
        self._tap(self._physical(_BUTTONS[button]), count)

    def hold(self, down: bool) -> None:
        self._send([(X.ButtonPress if down else X.ButtonRelease, self._physical(1))])

    def wheel(self, direction: Direction, notches: int) -> None:
        self._tap(self._physical(_WHEEL[direction]), notches)

    def _physical(self, button: int) -> int:
        """A left-handed mouse has its buttons swapped."""
        with self._connection.use() as display:
            mapping = list(display.get_pointer_mapping())
        return mapping.index(button) + 1 if button in mapping else button

    def _tap(self, button: int, count: int) -> None:
        self._send([(X.ButtonPress, button), (X.ButtonRelease, button)] * count)

    def press(self, chord: str) -> None:
        keys, codes = self._layout()[0], []
        for name in keys_of(chord):
            if (stroke := keys.get(_keysym(name))) is None:
                raise Obstructed(f"the keyboard has no key called {name}")
            codes += stroke
        self._send(_strokes(list(dict.fromkeys(codes))))

    def has_keys_for(self, text: str) -> bool:
        keys = self._layout()[0]
        return all(_keysym(character) in keys for character in text)

    def type(self, text: str, window: Window, deadline: Deadline) -> None:
        keys, spare = self._layout()
        with self._connection.use() as display:
            state = display.screen().root.query_pointer().mask
        caps_lock = _strokes(keys.get(_keysym("Caps_Lock"), [])) if state & X.LockMask else []
        if state & _OTHER_GROUP:
            keys = {keysym: stroke for keysym, stroke in keys.items() if keysym >> 8 == 0xFF}
        wanted = [_keysym(character) for character in text]
        if not spare and not keys.keys() >= set(wanted):
            raise Obstructed("the keyboard layout lacks a character of the text, and has no unused key")
        while wanted:
            lent: dict[int, list[int]] = {}
            events = []
            while wanted and (wanted[0] in keys or wanted[0] in lent or len(lent) < len(spare)):
                keysym = wanted.pop(0)
                if keysym not in keys and keysym not in lent:
                    lent[keysym] = [spare[len(lent)]]
                events += _strokes(keys.get(keysym) or lent[keysym])
            is_lent_again = bool(self._lent and lent)
            self._lent.update(code for (code,) in lent.values())
            self._remap({code: keysym for keysym, (code,) in lent.items()})
            if is_lent_again:  # a busy app may still read these keys as the last batch's characters
                self._windowing.catch_up(window, deadline)
            self._send(caps_lock + events + caps_lock)
            if lent and not self._windowing.catch_up(window, deadline):
                sleep(_UNANSWERING_SECONDS)
        self.give_keys_back()

    def give_keys_back(self) -> None:
        if self._lent:
            with suppress(SurefootError):
                self._remap(dict.fromkeys(self._lent, X.NoSymbol))
            self._lent.clear()

    def _remap(self, keysyms: dict[int, int]) -> None:
        with self._connection.use() as display:
            for code, keysym in keysyms.items():
                display.change_keyboard_mapping(code, [(keysym, keysym)])
            display.sync()

    def _layout(self) -> tuple[dict[int, list[int]], list[int]]:
        """The keys to hold for each keysym, and the unused keys."""
        with self._connection.use() as display:
            first, last = display.display.info.min_keycode, display.display.info.max_keycode
            rows: dict[int, Any] = dict(
                enumerate(display.get_keyboard_mapping(first, last - first + 1), first)
            )
        plain = {row[0]: [code] for code, row in reversed(rows.items())}
        shift = plain.get(_keysym("Shift"), [])
        keys = {row[1]: [*shift, code] for code, row in reversed(rows.items())} | plain
        keys.pop(X.NoSymbol, None)
        # Some toolkits ignore the lowest code.
        return keys, [code for code, row in rows.items() if not any(row) and code > first]

    def _send(self, events: Iterable[tuple[int, int]]) -> None:
        """In one write, so that an interruption leaves no key held."""
        with self._connection.use() as display:
            for kind, code in events:
                display.xtest_fake_input(kind, code)
            display.sync()


def _strokes(codes: list[int]) -> list[tuple[int, int]]:
    return [*((X.KeyPress, code) for code in codes), *((X.KeyRelease, code) for code in reversed(codes))]


def _keysym(name: str) -> int:
    name = _KEYSYMS.get(name, name)
    if len(name) != 1:
        return int(XK.string_to_keysym(name))
    return ord(name) if ord(name) < 0x100 else _UNICODE_KEYSYMS + ord(name)
