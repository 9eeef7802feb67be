"""Studio's address. Whoever can use it can run programs, so only the page that holds the token may."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from surefoot.core.errors import SetupError
from surefoot.records import report
from surefoot.studio import PAGE, SCRIPTS
from surefoot.studio.studio import Studio

_LARGEST_REQUEST = 1 << 20
_NOTHING = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_PAGE_POLICY = (
    f"{_NOTHING}; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "require-trusted-types-for 'script'"
)
_REPORT_POLICY = f"{_NOTHING}; style-src 'unsafe-inline'; img-src data:; sandbox"
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_FILES = {
    "": ("text/html", [PAGE / "index.html"]),
    "studio.js": ("text/javascript", [PAGE / name for name in SCRIPTS]),
    "studio.css": ("text/css", [Path(report.__file__).with_name("theme.css"), PAGE / "studio.css"]),
    "icon.svg": ("image/svg+xml", [PAGE / "icon.svg"]),
}


class _Server(ThreadingHTTPServer):
    studio: Studio
    token: str

    def handle_error(self, request: object, client_address: object) -> None:
        """A page that is closed or reloaded hangs up in the middle of a request."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if (path := self._admitted()) is None:
            return None
        player = self.server.studio.player
        if path in _FILES:
            kind, files = _FILES[path]
            return self._send(b"".join(map(Path.read_bytes, files)), f"{kind}; charset=utf-8")
        if path == "picture.png":
            return self._send(player.png, "image/png")
        with suppress(ValueError, IndexError, OSError):
            content = Path(player.reports[int(path.removeprefix("report/"))]).read_bytes()
            return self._send(content, "text/html; charset=utf-8", policy=_REPORT_POLICY)
        return self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")

    def do_POST(self) -> None:
        if (path := self._admitted()) is None:
            return None
        arguments = None
        with suppress(ValueError, RecursionError):
            if 0 < (length := int(self.headers["Content-Length"] or 0)) <= _LARGEST_REQUEST:
                arguments = json.loads(self.rfile.read(length))
        if self.headers.get_content_type() != "application/json" or not isinstance(arguments, dict):
            return self._refuse(HTTPStatus.BAD_REQUEST, "A command is a JSON object of up to 1 MiB.")
        if not self.server.studio.has(path):
            return self._refuse(HTTPStatus.NOT_FOUND, "There is no such command.")
        return self._send(json.dumps(self.server.studio.call(path, arguments)).encode(), "application/json")

    def _admitted(self) -> str | None:
        """The path after the token. Another Host may be a site's own name, pointed at this machine."""
        host, port = self.headers["Host"], self.server.server_port
        token, slash, path = self.path.partition("?")[0].removeprefix("/").partition("/")
        is_own = host in (f"127.0.0.1:{port}", f"localhost:{port}")
        is_own &= self.headers["Origin"] in (None, f"http://{host}")
        is_own &= self.headers["Sec-Fetch-Site"] in (None, "none", "same-origin") or (
            self.headers["Sec-Fetch-Dest"] == "document" and self.command == "GET"
        )
        if is_own and slash and secrets.compare_digest(token.encode(), self.server.token.encode()):
            return path
        self._refuse(HTTPStatus.FORBIDDEN, "Open the whole address that `surefoot studio` printed.")
        return None

    def _refuse(self, status: HTTPStatus, message: str) -> None:
        self._send(message.encode(), "text/plain; charset=utf-8", status)

    def _send(self, body: bytes, kind: str, status: int = 200, policy: str = _PAGE_POLICY) -> None:
        self.send_response(status)
        own = {"Content-Type": kind, "Content-Length": str(len(body)), "Content-Security-Policy": policy}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *arguments: object) -> None:
        """Each request's path holds the token."""


@contextmanager
def serving(studio: Studio, port: int) -> Iterator[str]:
    """Gives the address to open."""
    try:
        server = _Server(("127.0.0.1", port), _Handler)
    except (OSError, OverflowError):
        raise SetupError(f"Studio cannot listen on port {port}; give another, or leave out --port.") from None
    server.studio, server.token = studio, secrets.token_urlsafe(24)
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{server.token}/"
        finally:
            server.shutdown()
