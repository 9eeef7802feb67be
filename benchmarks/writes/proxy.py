"""A proxy between the browser and one app on loopback. It finds the writes, or breaks one of them."""

import select
import socket
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from typing import NamedTuple
from urllib.parse import urlsplit

FAULTS = ("500", "422", "401", "dropped", "hung")
SOCKET_FAULTS = ("dropped", "hung")  # a message on a WebSocket has no status
SOCKET = "WebSocket"
STATIC = (".js", ".css", ".svg", ".png", ".gif", ".woff", ".woff2", ".ttf")


class Write(NamedTuple):
    method: str
    path: str
    number: int  # among the run's requests with that method and path; for a socket, that of the step


@dataclass
class Run:
    """Either `data` is given, and `writes` fills with what changes it, or `broken` gets the `fault`."""

    data: Callable[[], object] | None = None
    writes: list[Write] = field(default_factory=list)
    broken: Write | None = None
    fault: str = ""
    on_hit: Callable[[], None] = lambda: None
    step: int = 0
    was_hit: bool = False
    _counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    _lock: Lock = field(default_factory=Lock)

    def __post_init__(self) -> None:
        self._last = self.data and self.data()

    def count(self, method: str, path: str) -> Write:
        with self._lock:
            self._counts[method, path] += 1
            return Write(method, path, self._counts[method, path])

    def note(self, request: Write) -> None:
        with self._lock:
            if self.data and (now := self.data()) != self._last:
                self._last = now
                self.writes.append(request)

    def breaks(self, request: Write) -> bool:
        """Retries are broken too."""
        if not (self.broken and request[:2] == self.broken[:2] and request.number >= self.broken.number):
            return False
        self.was_hit = True
        self.on_hit()
        return True


class Proxy(ThreadingHTTPServer):
    request_queue_size = 128
    app = ""  # its host and port. Nothing is passed on to any other.
    run = Run()

    @cached_property
    def files(self) -> dict[str, bytes]:
        """Static files, since each run has an empty browser cache and the apps are slow to serve them."""
        return {}


@contextmanager
def running_proxy() -> Iterator[Proxy]:
    with Proxy(("127.0.0.1", 0), _Handler) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


class _Handler(BaseHTTPRequestHandler):
    """One request to a connection, so that an answer ends where the app's connection does."""

    server: Proxy
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(OSError):
            super().handle()

    def log_message(self, *_: object) -> None:
        pass

    def do_CONNECT(self) -> None:
        """A browser opens a WebSocket through a tunnel."""
        if self.path == self.server.app:
            with self._connect() as app:
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                self._relay(app, self._socket_fault)

    def _socket_fault(self) -> str | bool:
        run = self.server.run  # The socket was opened before the run began.
        return run.breaks(Write(SOCKET, "", run.step)) and run.fault

    def do_GET(self) -> None:
        url, run = urlsplit(self.path), self.server.run
        if url.netloc != self.server.app:
            return
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # Some apps write when a link is followed.
        may_write = self.command != "GET" or self.headers["Sec-Fetch-Mode"] == "navigate"
        request = run.count(self.command, url.path) if may_write else None
        if request and run.breaks(request):
            self._break(run.fault)
            return
        is_static = self.headers["Sec-Fetch-Dest"] != "empty" and not request and url.path.endswith(STATIC)
        if is_static and self.path in self.server.files:
            self.wfile.write(self.server.files[self.path])
            return
        kept = [f"{name}: {value}" for name, value in self.headers.items() if "Connection" not in name]
        first = f"{self.command} {self.path.removeprefix(f'http://{url.netloc}')} HTTP/1.1"
        with self._connect() as app:
            app.sendall("\r\n".join([first, *kept, "Connection: close", "", ""]).encode("latin-1") + body)
            if not (is_static or (request and run.data)):
                self._relay(app, lambda: False)
                return
            answer = app.makefile("rb").read()
        if request:
            run.note(request)
        elif answer[9:12] == b"200":
            self.server.files[self.path] = answer
        self.wfile.write(answer)

    do_POST = do_PUT = do_PATCH = do_DELETE = do_HEAD = do_OPTIONS = do_GET

    def _connect(self) -> socket.socket:
        return socket.create_connection(("127.0.0.1", int(self.server.app.rpartition(":")[2])))

    def _break(self, fault: str) -> None:
        """The app never hears of the request."""
        if fault == "hung":
            self.rfile.read()
        elif fault != "dropped":
            body = HTTPStatus(int(fault)).phrase.encode()
            self.send_response(int(fault))
            self.send_header("Content-Type", "text/plain")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def _relay(self, app: socket.socket, fault_now: Callable[[], str | bool]) -> None:
        while True:
            for source in select.select([self.connection, app], [], [])[0]:
                data = source.recv(1 << 16)
                fault = data and source is not app and fault_now()
                if not data or fault == "dropped":
                    return
                if not fault:
                    (self.connection if source is app else app).sendall(data)
