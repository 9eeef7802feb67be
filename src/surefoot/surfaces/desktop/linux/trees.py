"""From an X window to its app's accessibility tree, in physical pixels."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from dbus_fast import Message, Variant

from surefoot.core.deadline import Deadline
from surefoot.core.screen import Box
from surefoot.surfaces.desktop.linux import vocabulary as atspi
from surefoot.surfaces.desktop.linux.bus import (
    ACCESSIBLE,
    ATSPI,
    COMPONENT,
    DAEMON,
    PROPERTIES,
    REGISTRY,
    ROOT,
    Bus,
)
from surefoot.surfaces.desktop.linux.walker import Walker
from surefoot.surfaces.desktop.system import Node, Tree, Window
from surefoot.vision.coordinates import Placement, Transformer, fit_window

_TOOLKITS = re.compile(rb"libatk-bridge|libgtk-4|libQt\dWidgets")
_WORST_FIT = 48  # pixels; past that, a tree is not this window's
_MOST_SOURCES = 2_000


class Top(NamedTuple):
    """A window as its toolkit reports it."""

    ref: str
    walker: Walker
    name: str
    box: Box
    active: bool


class AtspiTrees:
    def __init__(self, watch: Callable[[], None]) -> None:
        self._bus = Bus(self._on_signal, watch)
        self.connect = self._bus.connect
        self.close = self._bus.close
        self._pids: dict[str, int] = {}
        self._walkers: dict[str, Walker] = {}
        self._signals: dict[str, float] = {}  # the latest from each widget, oldest first

    def read(self, window: Window, popups: Sequence[Window], deadline: Deadline) -> Tree | None:
        return self._bus.run(self._read(window, popups), deadline)

    def is_due(self, window: Window) -> bool:
        with suppress(OSError):
            return _TOOLKITS.search(Path(f"/proc/{window.pid}/maps").read_bytes()) is not None
        return False

    def forget(self, ref: str | None = None) -> None:
        for walker in list(self._walkers.values()):
            if ref is None:
                walker.forget()
            else:
                walker.menus.suspects.add(ref)

    def stirred(self, ignored: Collection[str]) -> float:
        return next((at for ref, at in reversed(self._signals.copy().items()) if ref not in ignored), 0.0)

    def set_value(self, ref: str, value: str | float, deadline: Deadline) -> bool:
        async def write() -> bool:
            if isinstance(value, str):
                return bool(await self._bus.call(ref, ATSPI + "EditableText", "SetTextContents", "s", value))
            await self._bus.call(
                ref, PROPERTIES, "Set", "ssv", ATSPI + "Value", "CurrentValue", Variant("d", value)
            )
            return True

        return self._bus.run(write(), deadline)

    def focus(self, ref: str, deadline: Deadline) -> bool:
        async def grab() -> bool:
            return bool(await self._bus.call(ref, COMPONENT, "GrabFocus"))

        return self._bus.run(grab(), deadline)

    def _on_signal(self, ref: str, message: Message) -> None:
        if (walker := self._walkers.get(message.sender or "")) is None:
            return
        self._signals.pop(ref, None)
        self._signals[ref] = monotonic()
        if len(self._signals) > _MOST_SOURCES:
            del self._signals[next(iter(self._signals))]
        detail = message.body[0] if message.body else ""
        if message.member == "ChildrenChanged" or detail in ("accessible-description", "accessible-role"):
            walker.forget(ref)
        elif detail == "checked":
            walker.menus.suspects.add(ref)

    async def _read(self, window: Window, popups: Sequence[Window]) -> Tree | None:
        tops = await self._tops(window.pid)
        if (found := _match(window, tops)) is None:
            return None
        top, placement = found
        root = await top.walker.read(top.ref, popups_open=bool(popups))
        if root is None:
            return None
        _place(root, placement)
        if top.walker.is_gtk4:
            _pin_popovers(root, popups, placement.scale)
        drawn = {node.ref for node in root.walk()}
        for popup in popups:
            # A menu hangs from what opened it, but a list of completions is a window of its own.
            if (found := _match(popup, [each for each in tops if each.ref not in drawn])) is not None:
                extra = await found[0].walker.read(found[0].ref, popups_open=True)
                if extra and drawn.isdisjoint(node.ref for node in extra.walk()):
                    _place(extra, found[1])
                    extra.kind = "menu"
                    root.children.append(extra)
        return Tree(root, placement.scale, top.walker.is_gtk4 and bool(popups))

    async def _tops(self, pid: int) -> list[Top]:
        if not (owners := [owner for owner in self._walkers if self._pids[owner] == pid]):
            owners = await self._find_app(pid)
        asked = [
            self._top(ref, self._walkers[owner])
            for owner in owners
            for ref in await self._walkers[owner].children(owner + ROOT)
        ]
        return [top for top in await asyncio.gather(*asked) if top]

    async def _top(self, ref: str, walker: Walker) -> Top | None:
        name, extents = self._bus.get(ref, "Accessible", "Name"), walker.extents(ref)
        bits, box = await walker.bits(ref), atspi.box_of(await extents)
        showing = box is not None and bits & atspi.SHOWING
        return Top(ref, walker, await name or "", box, bool(bits & atspi.ACTIVE)) if box and showing else None

    async def _find_app(self, pid: int) -> list[str]:
        """The bus itself says whose each connection is, so no other app is asked anything."""
        bus, found = self._bus, []
        for owner, _ in await bus.call(REGISTRY + ROOT, ACCESSIBLE, "GetChildren") or ():
            if owner not in self._pids:
                self._pids[owner] = await bus.call(
                    DAEMON, "org.freedesktop.DBus", "GetConnectionUnixProcessID", "s", owner
                )
            if self._pids[owner] == pid:
                await bus.befriend(owner)
                toolkit, version = [
                    await bus.get(owner + ROOT, "Application", each) for each in ("ToolkitName", "Version")
                ]
                self._walkers[owner] = Walker(bus, toolkit or "", version or "")
                found.append(owner)
        return found


def _match(window: Window, tops: Sequence[Top]) -> tuple[Top, Placement] | None:
    """Nothing links the two, and titles repeat or differ, so size and place decide with them."""
    ranked = []
    for top in tops:
        placement, misfit = fit_window(top.box, (window.box, window.frame))
        titled = top.name == window.title != ""
        if misfit <= _WORST_FIT and placement.scale >= 0.75 and (titled or misfit <= _WORST_FIT / 4):
            away = abs(top.box.x * placement.scale - window.frame.x) + abs(
                top.box.y * placement.scale - window.frame.y
            )
            ranked.append(
                ((not titled, round(misfit / 4), top.active != window.active, away), top, placement)
            )
    return min(ranked, key=lambda each: each[0])[1:] if ranked else None


def _pin_popovers(root: Node, popups: Sequence[Window], scale: float) -> None:
    """GTK 4 reports a popover at the corner of its button, wherever it is drawn."""
    for node in root.walk():
        if node.kind == "menu" and (box := node.box):
            fitting = (
                each.box
                for each in popups
                if abs(each.box.width - box.width) + abs(each.box.height - box.height) <= _WORST_FIT * scale
            )
            if drawn := next(fitting, None):
                _place(node, Placement(box.center, drawn.center))
            else:
                node.children = []  # not on the screen yet


def _place(root: Node, placement: Placement) -> None:
    transformer = Transformer(window=placement)
    for node in root.walk():
        if node.box:
            node.box = transformer.box(node.box, "window", "physical")
