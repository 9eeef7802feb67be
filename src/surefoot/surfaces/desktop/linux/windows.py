"""Windows as X11 knows them, which includes those of apps with no accessibility tree."""

from __future__ import annotations

import select
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic
from typing import Any, Literal

from Xlib import X, Xatom, error
from Xlib.ext import res
from Xlib.protocol.event import ClientMessage

from surefoot.core.deadline import Deadline
from surefoot.core.errors import SetupError
from surefoot.core.screen import Box
from surefoot.surfaces.desktop.linux.connection import Connection
from surefoot.surfaces.desktop.system import Window
from surefoot.vision.coordinates import Monitor, Point

_WATCHED = ("_NET_ACTIVE_WINDOW", "_NET_CLIENT_LIST", "_NET_WM_NAME", "WM_NAME", "_NET_FRAME_EXTENTS")
_RESHAPING = (X.MapNotify, X.UnmapNotify, X.ConfigureNotify, X.DestroyNotify, X.ReparentNotify)
_TO_MANAGER = X.SubstructureRedirectMask | X.SubstructureNotifyMask
# GTK answers a ping to those who follow the root's children, and Qt to those who follow the root.
_FROM_ROOT = X.SubstructureNotifyMask | X.StructureNotifyMask | X.PropertyChangeMask
_FROM_PAGER = 2  # a window manager obeys it where it would refuse an app
_MANAGER_SECONDS = 2.0
_PING_SECONDS = 10.0
_POLL_SECONDS = 0.05
_SMALLEST_POPUP = 8


class XWindows:
    def __init__(self, connection: Connection, watch: Callable[[], None]) -> None:
        self._connection = connection
        self._watch = watch
        self._display: Any = None
        self._listed: dict[int, Window] | None = None  # by the root's child that holds each
        self._stirred = 0.0
        self._answers: set[int] = set()
        self._serial = 0
        self._manager_answers = True
        with connection.use() as display:
            self._follow(display)
            if not self._numbers(display.screen().root, "_NET_SUPPORTING_WM_CHECK"):
                raise SetupError("The X display has no window manager; start one, such as openbox.")

    def monitors(self) -> Sequence[Monitor]:
        with self._connection.use() as display:
            root = display.screen().root
            found = root.xrandr_get_monitors().monitors if hasattr(root, "xrandr_get_monitors") else []
            boxes = [Box(each.x, each.y, each.width_in_pixels, each.height_in_pixels) for each in found]
            return [Monitor(box) for box in boxes or [self._box(root)]]

    def windows(self, deadline: Deadline) -> Sequence[Window]:
        return list(self._list().values())

    def window_at(self, point: Point, deadline: Deadline) -> Window | None:
        with self._connection.use() as display:
            root = display.screen().root
            child = root.translate_coords(root, int(point[0]), int(point[1])).child
        return self._list().get(child.id) if child else None

    def activate(self, window: Window, deadline: Deadline) -> None:
        with self._connection.use() as display:
            self._tell_manager(display, int(window.id), "_NET_ACTIVE_WINDOW", _FROM_PAGER)
            self._wait_for_manager(display, deadline)

    def ask_to_close(self, window: Window, deadline: Deadline) -> None:
        with self._connection.use() as display:
            self._tell_manager(display, int(window.id), "_NET_CLOSE_WINDOW")
            display.flush()

    def stirred(self) -> float:
        with self._connection.use() as display:
            self._follow(display)
        return self._stirred

    def catch_up(self, window: Window, deadline: Deadline) -> bool:
        """The manager holds clicks back before it passes them on, and it maps what the app then opens."""
        with self._connection.use() as display:
            self._follow(display)
            for _ in range(2):
                self._wait_for_manager(display, deadline)
                if not self._ping(display, int(window.id), deadline):
                    return False
        return True

    def _ping(self, display: Any, window_id: int, deadline: Deadline) -> bool:
        window, ping = display.create_resource_object("window", window_id), display.get_atom("_NET_WM_PING")
        with suppress(error.XError):
            if ping not in self._numbers(window, "WM_PROTOCOLS"):
                return False
        self._serial += 1
        serial, data = self._serial, (32, [ping, self._serial, window_id, 0, 0])
        window.send_event(
            ClientMessage(window=window, client_type=display.get_atom("WM_PROTOCOLS"), data=data)
        )

        def is_over() -> bool:
            if serial in self._answers:
                return True
            return not any(each.id == str(window_id) and each.showing for each in self._list().values())

        self._wait(display, is_over, deadline.cap(_PING_SECONDS))
        return serial in self._answers

    def _wait_for_manager(self, display: Any, deadline: Deadline) -> None:
        """It answers this question in its turn, so all that came before has been dealt with."""
        if self._manager_answers:
            self._answers.clear()
            self._tell_manager(display, self._probe.id, "_NET_REQUEST_FRAME_EXTENTS")
            self._wait(display, lambda: 0 in self._answers, deadline.cap(_MANAGER_SECONDS))

    def _tell_manager(self, display: Any, window: int, message: str, first: int = 0) -> None:
        event = ClientMessage(
            window=window, client_type=display.get_atom(message), data=(32, [first, 0, 0, 0, 0])
        )
        display.screen().root.send_event(event, event_mask=_TO_MANAGER)

    def _wait(self, display: Any, is_over: Callable[[], bool], seconds: float) -> None:
        end = monotonic() + seconds
        while True:
            self._follow(display)
            if is_over() or monotonic() >= end:
                return
            if not display.pending_events() and not select.select([display], [], [], _POLL_SECONDS)[0]:
                self._watch()

    def _follow(self, display: Any) -> None:
        """Take in what the server has announced."""
        if display is not self._display:
            self._display, self._listed, root = display, None, display.screen().root
            root.change_attributes(event_mask=_FROM_ROOT)
            self._probe = root.create_window(0, 0, 1, 1, 0, X.CopyFromParent, event_mask=X.PropertyChangeMask)
            self._watched = {display.get_atom(name) for name in _WATCHED}
            supported = self._numbers(root, "_NET_SUPPORTED")
            self._manager_answers = display.get_atom("_NET_REQUEST_FRAME_EXTENTS") in supported
        display.sync()
        while display.pending_events():
            event = display.next_event()
            if event.type == X.ClientMessage and event.data[1][0] == display.get_atom("_NET_WM_PING"):
                self._answers.add(event.data[1][1])
            elif event.type == X.PropertyNotify and event.window == self._probe:
                self._answers.add(0)
            elif event.type in _RESHAPING or (event.type == X.PropertyNotify and event.atom in self._watched):
                self._listed, self._stirred = None, monotonic()

    def _list(self) -> dict[int, Window]:
        with self._connection.use() as display:
            self._follow(display)
            if self._listed is None:
                self._listed = self._read_all(display)
        return self._listed

    def _read_all(self, display: Any) -> dict[int, Window]:
        root = display.screen().root
        active = self._numbers(root, "_NET_ACTIVE_WINDOW")[:1]
        clients = {}
        for number in self._numbers(root, "_NET_CLIENT_LIST"):
            with suppress(error.XError):
                client = top = display.create_resource_object("window", number)
                client.change_attributes(event_mask=X.PropertyChangeMask)
                while (parent := top.query_tree().parent) != root:
                    top = parent
                clients[top.id] = client
        found = {}
        for top in root.query_tree().children:
            with suppress(error.XError):
                attributes = top.get_attributes()
                showing = attributes.map_state == X.IsViewable
                if top.id in clients:
                    window = self._describe(clients[top.id], managed=True)
                    found[top.id] = window._replace(active=[int(window.id)] == active, showing=showing)
                elif showing and attributes.override_redirect and attributes.win_class == X.InputOutput:
                    if min((window := self._describe(top, managed=False)).box[2:]) >= _SMALLEST_POPUP:
                        found[top.id] = window
        return found

    def _describe(self, window: Any, *, managed: bool) -> Window:
        atom, box = self._display.get_atom, self._box(window)
        decoration = self._numbers(window, "_NET_FRAME_EXTENTS") or [0] * 4
        shadow = self._numbers(window, "_GTK_FRAME_EXTENTS") or [0] * 4
        left, right, top, bottom = (more - less for more, less in zip(decoration, shadow, strict=True))
        types = self._numbers(window, "_NET_WM_WINDOW_TYPE")
        parent = self._numbers(window, "WM_TRANSIENT_FOR")
        kind: Literal["normal", "dialog", "popup", "tooltip"]
        if managed:
            kind = "dialog" if parent or atom("_NET_WM_WINDOW_TYPE_DIALOG") in types else "normal"
        else:
            is_tip = any(atom(f"_NET_WM_WINDOW_TYPE_{each}") in types for each in ("TOOLTIP", "DND"))
            kind = "tooltip" if is_tip else "popup"
        return Window(
            id=str(window.id),
            pid=self._pid(window),
            title=self._text(window, "_NET_WM_NAME") or self._text(window, "WM_NAME"),
            app=self._text(window, "WM_CLASS").strip("\0").rpartition("\0")[2],
            box=box,
            frame=Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom),
            kind=kind,
            parent=str(parent[0]) if parent else "",
        )

    def _box(self, window: Any) -> Box:
        size, corner = window.get_geometry(), self._display.screen().root.translate_coords(window, 0, 0)
        return Box(corner.x, corner.y, size.width, size.height)

    def _pid(self, window: Any) -> int:
        """The server knows it even where the app does not say, or says what it is called in its sandbox."""
        if self._display.has_extension("X-Resource"):
            wanted = [{"client": window.id, "mask": res.LocalClientPIDMask}]
            for found in self._display.res_query_client_ids(wanted).ids:
                if found.value:
                    return int(found.value[0])
        return next(iter(self._numbers(window, "_NET_WM_PID")), 0)

    def _numbers(self, window: Any, name: str) -> list[int]:
        found = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType, 256)
        return list(found.value) if found and found.format == 32 else []

    def _text(self, window: Any, name: str) -> str:
        found = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType, 256)
        if not found or found.format != 8:
            return ""
        return bytes(found.value).decode(
            "latin-1" if found.property_type == Xatom.STRING else "utf-8", "replace"
        )
