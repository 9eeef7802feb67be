"""Getting the model: against a hub of our own on loopback, and from a folder."""

import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from surefoot.deciders.reader.model import REVISION, base, store

FILE = bytes(range(256)) * 4


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.asked.append((self.path, self.headers["Range"]))
        start, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
        body = FILE[start : last + 1] if hub.status == 206 else FILE
        self.send_response(hub.status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: hub.breaks_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.status, server.breaks_at = [], 206, None
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(hub, tmp_path):
    def run(**settings):
        unset = {"SUREFOOT_OFFLINE": "", "HF_HUB_OFFLINE": "", "SUREFOOT_MODEL_DIR": ""}
        env = os.environ | unset | {"SUREFOOT_CACHE": str(tmp_path / "cache")} | settings
        command = [sys.executable, "-m", "surefoot", "fetch"]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(("status", "breaks_at"), [(206, None), (206, 300), (200, None)])
def test_a_range_arrives_whole_from_a_hub_that_breaks_off_or_ignores_ranges(hub, status, breaks_at):
    hub.status, hub.breaks_at = status, breaks_at
    assert b"".join(base._download("weights", 100, 900)) == FILE[100:900]
    assert all(path.endswith(f"/resolve/{REVISION}/weights") for path, _ in hub.asked)


@pytest.mark.parametrize("switch", ["SUREFOOT_OFFLINE", "HF_HUB_OFFLINE"])
def test_offline_it_says_how_to_get_the_model_and_asks_nobody(hub, fetch, switch):
    done = fetch(**{switch: "1"})
    assert (done.returncode, hub.asked) == (2, [])
    assert all(words in done.stderr for words in (f"{switch} is set", "surefoot fetch", "SUREFOOT_MODEL_DIR"))


@pytest.mark.parametrize(("status", "reason"), [(404, "answered 404"), (206, "are not those of that model")])
def test_a_bad_download_is_explained_and_not_kept(hub, fetch, tmp_path, status, reason):
    hub.status = status
    done = fetch()
    assert (done.returncode, reason in done.stderr, "Traceback" in done.stderr) == (2, True, False)
    assert not list(tmp_path.glob("cache/**/*.safetensors"))


def test_a_named_folder_is_used_in_place_of_the_hub(hub, fetch, tmp_path):
    done = fetch(SUREFOOT_MODEL_DIR=str(tmp_path), SUREFOOT_OFFLINE="1")
    assert (done.returncode, hub.asked) == (2, [])
    assert f"{tmp_path / 'tokenizer.json'} is missing" in done.stderr


def test_with_the_base_model_in_the_cache_the_rest_is_built_offline(hub, fetch, tmp_path, monkeypatch):
    with monkeypatch.context() as usual:
        usual.delenv("HF_ENDPOINT")
        fetched = store.base_file().parent
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / fetched.name).symlink_to(fetched)
    assert (fetch(SUREFOOT_OFFLINE="1").returncode, hub.asked) == (0, [])
    assert len(list(tmp_path.glob(f"cache/*/{store.WEIGHTS}"))) == 2


def test_a_damaged_cache_is_explained(fetch, tmp_path):
    folder = tmp_path / "cache" / f"base-{REVISION[:7]}"
    folder.mkdir(parents=True)
    (folder / store.BASE).write_bytes(FILE)
    done = fetch()
    assert (done.returncode, f"delete its folders in {folder.parent}" in done.stderr) == (2, True)
