"""A small SCORM 1.2 and 2004 host on loopback. It launches a package and keeps what that reports."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import escape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template
from threading import Thread
from xml.etree import ElementTree

_LEARNER_1_2 = {
    "cmi.core.student_id": "1",
    "cmi.core.student_name": "Learner, Test",
    "cmi.core.lesson_status": "not attempted",
    "cmi.core.lesson_mode": "normal",
    "cmi.core.credit": "credit",
    "cmi.core.entry": "ab-initio",
    "cmi.core.total_time": "0000:00:00",
}
_LEARNER_2004 = {
    "cmi.learner_id": "1",
    "cmi.learner_name": "Learner, Test",
    "cmi.completion_status": "unknown",
    "cmi.success_status": "unknown",
    "cmi.mode": "normal",
    "cmi.credit": "credit",
    "cmi.entry": "ab-initio",
    "cmi.total_time": "PT0S",
}
_STATUSES = ("cmi.core.lesson_status", "cmi.completion_status", "cmi.success_status")


class Host(ThreadingHTTPServer):
    def __init__(self, package: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.package = package
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sets: list[tuple[int, str, str]] = []  # Beacons may overtake each other, so each has its number.

    @property
    def _data(self) -> dict[str, str]:
        return {key: value for _, key, value in sorted(self.sets)}

    @property
    def statuses(self) -> list[str]:
        return [self._data[key] for key in _STATUSES if key in self._data]

    @property
    def score(self) -> str:
        return self._data.get("cmi.core.score.raw") or self._data.get("cmi.score.raw", "")

    @property
    def is_complete(self) -> bool:
        return bool({"completed", "passed"} & set(self.statuses)) and not {"failed", "incomplete"} & set(
            self.statuses
        )

    def page(self) -> str:
        manifest = ElementTree.parse(self.package / "imsmanifest.xml")
        launch = next(each.attrib["href"] for each in manifest.iterfind(".//{*}resource[@href]"))
        is_2004 = (manifest.findtext(".//{*}schemaversion") or "1.2").strip() != "1.2"
        learner = _LEARNER_2004 if is_2004 else _LEARNER_1_2
        mastery = {"cmi.student_data.mastery_score": manifest.findtext(".//{*}masteryscore") or ""}
        return Template(Path(__file__).with_name("host.html").read_text("utf-8")).safe_substitute(
            launch=escape(launch), is_2004=json.dumps(is_2004), defaults=json.dumps(learner | mastery)
        )


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def __init__(self, request, address, server: Host) -> None:
        super().__init__(request, address, server, directory=server.package)

    def do_GET(self) -> None:
        if self.path != "/":
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(self.server.page().encode())

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/set":
            self.server.sets.append(tuple(json.loads(body)))
        self.send_response(204)
        self.end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A player drops a download when it leaves the slide.
            super().handle()

    def log_message(self, *arguments) -> None:
        pass


@contextmanager
def hosted(package: Path) -> Iterator[Host]:
    with Host(package) as host:
        Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
