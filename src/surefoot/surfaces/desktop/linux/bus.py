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
PROPERTIES = "org.freedesktop.DBus.Properties"
DAEMON = "org.freedesktop.DBus/org/freedesktop/DBus"
REGISTRY = "org.a11y.atspi.Registry"
# GTK 3 and Qt announce nothing until someone has asked for it.
_EVENTS = (
    "object:state-changed", "object:text-changed", "object:children-changed", "object:property-change",
    "object:selection-changed", "window:",
)  # fmt: skip
_SLICE_SECONDS = 0.05
_MOST_IN_FLIGHT = 64  # dbus-fast drops the connection when its socket is full
_UNREACHABLE = (
    "The accessibility bus cannot be reached; install at-spi2-core, and run inside a desktop session "
    "or under dbus-run-session."
)


class Bus:
    """An object's ref is its owner's bus name followed by its path."""

    def __init__(self, on_signal: Callable[[str, Message], None], watch: Callable[[], None]) -> None:
        self._on_signal = on_signal
        self._watch = watch
        self._bus: MessageBus | None = None
        self._pending: dict[int, Reply] = {}
        self._waiting: deque[tuple[Message, Reply]] = deque()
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
        self._bus = await MessageBus(address).connect()
        self._bus.add_message_handler(self._receive)
        for event in _EVENTS:
            await self.call(f"{REGISTRY}/org/a11y/atspi/registry", REGISTRY, "RegisterEvent", "s", event)

    async def listen_to(self, owner: str) -> None:
        """Other apps' signals, which hold what is typed there, are never asked for."""
        await self.call(DAEMON, "org.freedesktop.DBus", "AddMatch", "s", f"type='signal',sender='{owner}'")

    def run(self, work: Coroutine[Any, Any, T], deadline: Deadline) -> T:
        future, end = asyncio.run_coroutine_threadsafe(work, self._loop), monotonic() + PATIENCE_SECONDS
        try:
            while not futures.wait([future], _SLICE_SECONDS).done:
                deadline.cap(0)
                self._watch()
                if self._bus and not self._bus.connected:
                    raise SurfaceError("The accessibility bus went away; start the desktop session again.")
                if monotonic() > end:
                    raise SurfaceError(
                        f"The app has not answered for {PATIENCE_SECONDS:g} seconds; restart it."
                    )
            return future.result()
        finally:
            if future.cancel():
                self._loop.call_soon_threadsafe(self._abandon)

    def call(self, ref: str, interface: str, member: str, signature: str = "", *body: object) -> Reply:
        """Sent at once, so that many are in flight. A refusal, as from a widget that is gone, gives None."""
        owner, slash, path = ref.partition("/")
        reply: Reply = self._loop.create_future()
        message = Message(
            owner, slash + path, interface, member, signature=signature, body=list(body), validate=False
        )
        self._waiting.append((message, reply))
        self._send_waiting()
        return reply

    def _send_waiting(self) -> None:
        while self._waiting and len(self._pending) < _MOST_IN_FLIGHT and self._bus and self._bus.connected:
            message, reply = self._waiting.popleft()
            self._bus.send(message)
            self._pending[message.serial] = reply

    def _abandon(self) -> None:
        """Calls to an app that hangs must not use up the places of the next."""
        self._waiting.clear()
        self._pending.clear()

    def get(self, ref: str, interface: str, name: str) -> Reply:
        return self.call(ref, PROPERTIES, "Get", "ss", ATSPI + interface, name)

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
        return reply is not None

    def close(self) -> None:
        async def disconnect() -> None:
            if self._bus:
                self._bus.disconnect()
                with suppress(OSError, EOFError, TimeoutError):
                    await asyncio.wait_for(self._bus.wait_for_disconnect(), 1)  # type: ignore[no-untyped-call]

        futures.wait([asyncio.run_coroutine_threadsafe(disconnect(), self._loop)], 2)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
