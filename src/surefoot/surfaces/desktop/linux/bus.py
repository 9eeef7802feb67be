"""The accessibility bus. D-Bus is asynchronous, so it lives on a thread of its own, bridged here."""

from __future__ import annotations

import asyncio
import os
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent import futures
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from dbus_fast import DBusFastError, Message, MessageType
from dbus_fast.aio import MessageBus

from surefoot.core.deadline import Deadline
from surefoot.core.errors import SetupError, SurfaceError
from surefoot.surfaces.desktop.system import PATIENCE_SECONDS

T = TypeVar("T")
Reply = asyncio.Future[Any]

ATSPI = "org.a11y.atspi."
ACCESSIBLE, COMPONENT = ATSPI + "Accessible", ATSPI + "Component"
PROPERTIES = "org.freedesktop.DBus.Properties"
DAEMON = "org.freedesktop.DBus/org/freedesktop/DBus"
REGISTRY = "org.a11y.atspi.Registry"
ROOT = "/org/a11y/atspi/accessible/root"
# GTK 3 and Qt announce nothing until someone has asked for it.
_EVENTS = (
    "object:state-changed", "object:text-changed", "object:children-changed", "object:property-change",
    "object:selection-changed", "window:",
)  # fmt: skip
_SLICE_SECONDS = 0.05
_CONNECT_SECONDS = 2.0
_MOST_IN_FLIGHT = 64  # dbus-fast drops the connection when its socket is full
_UNREACHABLE = (
    "The accessibility bus cannot be reached; install at-spi2-core, and run inside a desktop session "
    "or under dbus-run-session."
)


class Line:
    """One connection, with many calls in flight."""

    def __init__(self, bus: MessageBus, on_signal: Callable[[str, Message], None]) -> None:
        self.bus = bus
        self._on_signal = on_signal
        self._pending: dict[int, Reply] = {}
        self._waiting: deque[tuple[Message, Reply]] = deque()
        bus.add_message_handler(self._receive)
        self.ended = asyncio.create_task(self._await_end())

    def send(self, message: Message, reply: Reply) -> None:
        self._waiting.append((message, reply))
        if self.ended.done():
            self.abandon()
        self._send_waiting()

    def _send_waiting(self) -> None:
        while self._waiting and len(self._pending) < _MOST_IN_FLIGHT and self.bus.connected:
            message, reply = self._waiting.popleft()
            self.bus.send(message)
            self._pending[message.serial] = reply

    def _receive(self, message: Message) -> bool:
        if message.message_type is MessageType.SIGNAL:
            self._on_signal(f"{message.sender}{message.path}", message)
            return True
        reply = self._pending.pop(message.reply_serial, None)
        if reply is not None and not reply.done():
            answered = message.message_type is MessageType.METHOD_RETURN and message.body
            value: Any = message.body[0] if answered else None
            reply.set_result(value.value if answered and message.signature == "v" else value)
        self._send_waiting()
        return True

    async def _await_end(self) -> None:
        with suppress(OSError, EOFError, DBusFastError):
            await self.bus.wait_for_disconnect()  # type: ignore[no-untyped-call]
        self.abandon()

    def abandon(self) -> None:
        """Calls that will get no answer must not use up the places of the next."""
        for reply in (*self._pending.values(), *(reply for _, reply in self._waiting)):
            if not reply.done():
                reply.set_result(None)
        self._waiting.clear()
        self._pending.clear()


class Bus:
    """An object's ref is its owner's bus name followed by its path."""

    def __init__(self, on_signal: Callable[[str, Message], None], watch: Callable[[], None]) -> None:
        self._on_signal = on_signal
        self._watch = watch
        self._lines: dict[str, Line] = {}  # the bus itself under "", and direct ones by their app
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="surefoot-atspi", daemon=True)
        self._thread.start()

    def connect(self, deadline: Deadline) -> None:
        try:
            self.run(self._connect(), deadline)
        except (DBusFastError, OSError, EOFError, SurfaceError):
            raise SetupError(_UNREACHABLE) from None

    async def _connect(self) -> None:
        if not (address := os.environ.get("AT_SPI_BUS_ADDRESS")):
            session = await MessageBus().connect()
            reply = await session.call(Message("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress"))
            session.disconnect()
            if reply.message_type is not MessageType.METHOD_RETURN:
                raise SetupError(_UNREACHABLE)
            address = reply.body[0]
        self._lines[""] = Line(await MessageBus(address).connect(), self._on_signal)
        for event in _EVENTS:
            await self.call(f"{REGISTRY}/org/a11y/atspi/registry", REGISTRY, "RegisterEvent", "s", event)

    async def befriend(self, owner: str) -> None:
        """Hear this app's signals, and no other's. GTK 3 also offers a line that skips the bus."""
        await self.call(DAEMON, "org.freedesktop.DBus", "AddMatch", "s", f"type='signal',sender='{owner}'")
        address = await self.call(owner + ROOT, ATSPI + "Application", "GetApplicationBusAddress")
        if address and address.startswith("unix:") and ";" not in address:
            with suppress(DBusFastError, OSError, EOFError, TimeoutError):
                direct = await asyncio.wait_for(MessageBus(address).connect(), _CONNECT_SECONDS)
                self._lines[owner] = Line(direct, self._on_signal)

    def run(self, work: Coroutine[Any, Any, T], deadline: Deadline) -> T:
        future, end = asyncio.run_coroutine_threadsafe(work, self._loop), monotonic() + PATIENCE_SECONDS
        try:
            while not futures.wait([future], _SLICE_SECONDS).done:
                deadline.cap(0)
                self._watch()
                if monotonic() > end:
                    raise SurfaceError(
                        f"The app has not answered for {PATIENCE_SECONDS:g} seconds; restart it."
                    )
            if self._lines and self._lines[""].ended.done():
                raise SurfaceError("The accessibility bus went away; start the desktop session again.")
            return future.result()
        finally:
            if future.cancel():
                for line in list(self._lines.values()):
                    self._loop.call_soon_threadsafe(line.abandon)

    def call(self, ref: str, interface: str, member: str, signature: str = "", *body: object) -> Reply:
        """Sent at once. A refusal, as from a widget that is gone, gives None."""
        owner, slash, path = ref.partition("/")
        reply: Reply = self._loop.create_future()
        message = Message(
            owner, slash + path, interface, member, signature=signature, body=list(body), validate=False
        )
        (self._lines.get(owner) or self._lines[""]).send(message, reply)
        return reply

    def get(self, ref: str, interface: str, name: str) -> Reply:
        return self.call(ref, PROPERTIES, "Get", "ss", ATSPI + interface, name)

    def close(self) -> None:
        async def disconnect() -> None:
            for line in self._lines.values():
                line.bus.disconnect()
                await line.ended

        futures.wait([asyncio.run_coroutine_threadsafe(disconnect(), self._loop)], _CONNECT_SECONDS)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
