"""A small course to try Surefoot on: python examples/course/server.py [PORT]

The portal is on 127.0.0.1. It frames a player on localhost, which frames the slides on 127.0.0.1 again.
The server marks the answers and keeps the record, which /record shows.
"""

import html
import json
import mimetypes
import secrets
import sys
from contextlib import suppress
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template
from urllib.parse import parse_qsl, urlsplit

SITE = Path(__file__).parent / "site"
FILES = {f"/{file.name}": file for file in SITE.iterdir() if file.suffix in (".js", ".css", ".webm")}
WORDS = {name: json.loads((SITE / f"{name}.json").read_text("utf-8")) for name in ("en", "zh-TW")}
USER, PASSWORD = "learner", "ladder-42"
# By each option's place in the word files, before the page shuffles them.
KEY = {"pause": [1], "single": [0], "multiple": [0, 2], "dropdown": [1], "matrix": [0, 1], "text": ["119"]}
REQUIRED = {"video", "point-1", "point-2", "point-3", *KEY}


class Course(ThreadingHTTPServer):
    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.sessions = set()
        self.attempts = {}

    def url(self, language="en"):
        return f"http://127.0.0.1:{self.server_port}/?lang={language}"

    def record(self, attempt, event):
        """Returns whether the event counts."""
        what = event["what"]
        if what == "submit":
            attempt["complete"] = REQUIRED.issubset(attempt["done"])
            return attempt["complete"]
        counts = what not in KEY or event["answer"] == KEY[what]
        attempt["done" if counts else "wrong"].append(what)
        return counts


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, query = self._address()
        if path in FILES:
            self._send(FILES[path].read_bytes(), mimetypes.guess_type(path)[0])
        elif path == "/record":
            self._send(json.dumps(list(self.server.attempts.values())).encode(), "application/json")
        elif path in ("/player", "/slides") and query.get("attempt") in self.server.attempts:
            self._page(path[1:], query)
        elif path != "/":
            self.send_error(404)
        elif self._is_signed_in():
            attempt = secrets.token_hex(8)
            self.server.attempts[attempt] = {"done": [], "wrong": [], "complete": False}
            self._page("portal", query | {"attempt": attempt})
        else:
            self._page("sign-in", query)

    def do_POST(self):
        path, query = self._address()
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if path == "/event" and (attempt := self.server.attempts.get(query.get("attempt"))):
            self._send(json.dumps(self.server.record(attempt, json.loads(body))).encode(), "application/json")
        elif dict(parse_qsl(body)) == {"user": USER, "password": PASSWORD}:
            self.server.sessions.add(session := secrets.token_hex(16))
            self.send_response(303)
            self.send_header("Set-Cookie", f"session={session}; Max-Age=86400; HttpOnly")
            self.send_header("Location", self.server.url(self._language(query)))
            self.end_headers()
        else:
            self._page("sign-in", query, refused=True)

    def _address(self):
        address = urlsplit(self.path)
        return address.path, dict(parse_qsl(address.query))

    def _language(self, query):
        return query["lang"] if query.get("lang") in WORDS else "en"

    def _is_signed_in(self):
        cookie = SimpleCookie(self.headers.get("Cookie", "")).get("session")
        return cookie is not None and cookie.value in self.server.sessions

    def _page(self, name, query, refused=False):
        language = self._language(query)
        words = WORDS[language]
        page = Template((SITE / f"{name}.html").read_text("utf-8")).substitute(
            {key: html.escape(text) for key, text in words.items() if isinstance(text, str)},
            lang=language,
            port=self.server.server_port,
            attempt=html.escape(query.get("attempt", "")),
            words=json.dumps(words),
            hidden="" if refused else "hidden",
        )
        self._send(page.encode(), "text/html; charset=utf-8")

    def _send(self, content, kind):
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    with Course(int(sys.argv[1]) if sys.argv[1:] else 8900) as course, suppress(KeyboardInterrupt):
        print(*map(course.url, WORDS), f"Sign in as {USER} with {PASSWORD}.", sep="\n", flush=True)
        course.serve_forever()
