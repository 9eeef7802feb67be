"""A loopback server for pages that a test writes itself, which records what the browser asks of it."""

import mimetypes
import threading
import time
from contextlib import suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    body: bytes
    headers: Message


class Reply(NamedTuple):
    body: str | bytes = ""
    status: int = 200
    headers: dict | None = None


class PageServer:
    """Any path answers after `?delay=MS`. One never added answers "ok", so pages can report to it."""

    def __init__(self, tls=None):
        self.requests = []
        self._routes = {}
        self._numbers = count(1)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.pages = self
        self._scheme = "https" if tls else "http"
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def url(self, path="/", host="127.0.0.1"):
        """With host="localhost" the same server is another site."""
        return f"{self._scheme}://{host}:{self.port}{path}"

    def add(self, content, path=None, host="127.0.0.1"):
        """Serve HTML, bytes, a Reply, or a function from Request to one of those. Returns the URL."""
        path = path or f"/page{next(self._numbers)}.html"
        self._routes[path] = content
        return self.url(path, host)

    def received(self, path):
        return [request for request in self.requests if request.path == path]

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def answer(self, request):
        self.requests.append(request)
        time.sleep(int(request.query.get("delay", 0)) / 1000)
        content = self._routes.get(request.path, "ok")
        content = content(request) if callable(content) else content
        return content if isinstance(content, Reply) else Reply(content)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, url.path, dict(parse_qsl(url.query)), sent, self.headers)
        reply = self.server.pages.answer(request)
        kind = mimetypes.guess_type(url.path)[0] or "text/html"
        body = reply.body
        if isinstance(body, str):
            doctype = "<!doctype html>" if kind == "text/html" and body.lstrip().startswith("<") else ""
            body, kind = (doctype + body).encode(), f"{kind}; charset=utf-8"
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {
                "Content-Type": kind,
                "Content-Length": len(body),
                **(reply.headers or {}),
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    do_POST = do_PUT = do_DELETE = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def pages():
    with PageServer() as server:
        yield server
