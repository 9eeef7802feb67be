"""Fetching a model, against a hub of our own on loopback. Each run is a fresh process, as a user's is."""

import json
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

REVISION = "a" * 40
SCRIPT = f"""
import json
from surefoot.deciders.judging.models.store import OnDemand, Pinned
model = OnDemand(Pinned("acme/tiny", "{REVISION}", ("weights",), 1, "test"), lambda path: path.read_text())
print(json.dumps([model.get(), model.get(), model.models, model.notes]))
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        self.send_response(self.server.status)
        for name, value in {"ETag": '"b1"', "X-Repo-Commit": REVISION, "Content-Length": "3"}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"abc")

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.status = [], 200
        Thread(target=server.serve_forever, daemon=True).start()

        def load(**settings):
            ours = {
                name: value for name, value in os.environ.items() if not name.startswith(("HF_", "SUREFOOT_"))
            }
            ours |= {"HF_HOME": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}"}
            command = [sys.executable, "-c", SCRIPT]
            done = subprocess.run(command, env=ours | settings, capture_output=True, text=True, check=True)
            return json.loads(done.stdout), done.stderr

        server.load = load
        yield server
        server.shutdown()


def test_it_is_downloaded_once_at_its_revision_and_nothing_else_is_asked_for(hub):
    answer, stderr = hub.load()
    assert answer == ["abc", "abc", ["acme/tiny@aaaaaaa"], []]
    assert "Downloading acme/tiny" in stderr
    assert set(hub.asked) == {f"/acme/tiny/resolve/{REVISION}/weights"}
    hub.asked.clear()
    assert hub.load() == (answer, "")
    assert hub.asked == []


@pytest.mark.parametrize("switch", ["SUREFOOT_OFFLINE", "HF_HUB_OFFLINE"])
def test_offline_it_says_so_and_asks_nobody(hub, switch):
    (loaded, _, models, [note]), _ = hub.load(**{switch: "1"})
    assert (loaded, models, hub.asked) == (None, [], [])
    assert switch in note


def test_a_hub_that_refuses_is_asked_once(hub):
    hub.status = 403
    (loaded, _, _, [note]), _ = hub.load()
    assert loaded is None
    assert "could not be downloaded" in note
    assert len(hub.asked) == 1
