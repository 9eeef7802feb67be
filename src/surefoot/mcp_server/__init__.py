"""The MCP server. Its caller stands in for the person, but can never give consent."""

from __future__ import annotations

from collections.abc import Sequence
from threading import Thread

from surefoot.api.options import Options
from surefoot.kept.calls import CallQueue
from surefoot.mcp_server.tools import build_server
from surefoot.mcp_server.workspace import Workspace


def serve(options: Options, notes: Sequence[str] = (), *, allow_files: bool = False) -> None:
    """On stdio, until the client leaves. The app is driven from this thread, which gets the signals."""
    calls = CallQueue()
    workspace = Workspace(options, notes, calls, allow_files=allow_files)
    server = build_server(calls, workspace)

    def listen() -> None:
        try:
            server.run()
        finally:
            calls.stop()

    Thread(target=listen, daemon=True).start()
    try:
        calls.serve()
    finally:
        workspace.close()
