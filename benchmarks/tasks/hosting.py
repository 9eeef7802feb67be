"""A server on loopback, and the browser that visits it."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, sync_playwright

Command = Sequence[str | Path | int]
STARTUP_SECONDS = 180


@contextmanager
def chromium(proxy_port: int | None = None) -> Iterator[Browser]:
    # Apps link to their makers' sites; no click may leave this machine.
    loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    through = [f"--proxy-server=127.0.0.1:{proxy_port}", "--proxy-bypass-list=<-loopback>"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=[loopback_only, *(through if proxy_port else ["--no-proxy-server"])],
        )


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def static_server(root: Path, port: int) -> Command:
    return [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", root, port]


@contextmanager
def serving(command: Command, port: int, folder: Path) -> Iterator[str]:
    """Run the command in the folder, and give its URL once it listens."""
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen([str(part) for part in command], cwd=folder, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + STARTUP_SECONDS
        while not _listens(port):
            if server.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"The app did not start:\n{log.read_text()}")
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.kill()
        server.wait()


def post(url: str) -> None:
    """Send an empty POST to an app's server, whatever proxy the environment names."""
    build_opener(ProxyHandler({})).open(url, data=b"").close()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
