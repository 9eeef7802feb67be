"""An OpenAI-compatible server on loopback that writes each request to a folder and waits for its answer."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

from .answer import FINISHED, waiting, write


@contextmanager
def relay(folder: Path) -> Iterator[str]:
    """Gives the server's address."""
    for stale in (folder / FINISHED, *waiting(folder)):
        stale.unlink(missing_ok=True)
    numbers = count(1 + max((int(each.stem) for each in folder.glob("*.request")), default=0))

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = folder / f"{next(numbers):04}.request"
            write(request, self.rfile.read(int(self.headers["Content-Length"])).decode())
            while not request.with_suffix(".answer").exists():
                time.sleep(0.05)
            message = {"role": "assistant", "content": request.with_suffix(".answer").read_text("utf-8")}
            with suppress(ConnectionError):
                self.send_response(200)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(json.dumps({"model": "relay", "choices": [{"message": message}]}).encode())

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
            (folder / FINISHED).touch()
