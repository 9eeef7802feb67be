"""Commands that are timed as calls, in a process that is already running."""

import json
import os
import sys
from contextlib import ExitStack

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, stdio_client

import surefoot
from benchmarks.commands.inputs import ALREADY_TRUE, CRITERION, GOAL, Given
from tests.support.command import SUREFOOT


def python(given: Given, timed) -> None:
    _passed(timed("`verify`", lambda: surefoot.verify(GOAL, url=given.url, criterion=CRITERION)).to_dict())
    with timed("`web`", lambda: surefoot.web(given.url)) as ui:
        _passed(timed("`ui.do`, the first", lambda: ui.do(GOAL, criterion=CRITERION)).to_dict())
        _passed(timed("`ui.do`", lambda: ui.do(GOAL)).to_dict())
        _passed(timed("`ui.check`", lambda: ui.check(ALREADY_TRUE)).to_dict())
        timed("`ui.screen`", ui.screen)
        timed("`ui.screenshot`", ui.screenshot)


def mcp(given: Given, timed) -> None:
    server = StdioServerParameters(command=SUREFOOT, args=["mcp"], env=dict(os.environ))
    with start_blocking_portal() as portal, ExitStack() as stack:
        connection = portal.wrap_async_context_manager(Client(stdio_client(server)))
        client = timed("`surefoot mcp`, until it answers", lambda: stack.enter_context(connection))

        def call(title, tool, **arguments):
            result = timed(title, lambda: portal.call(client.call_tool, tool, arguments))
            if result.is_error:
                sys.exit(f"{tool} failed: {result.content[0].text}")
            return result.content[0]

        task = {"url": given.url, "goal": GOAL, "criterion": CRITERION}
        _passed(json.loads(call("`verify`, the first", "verify", **task).text))
        _passed(json.loads(call("`verify`", "verify", **task).text))
        _passed(json.loads(call("`do`", "do", goal=GOAL).text))
        _passed(json.loads(call("`check`", "check", criterion=ALREADY_TRUE).text))
        call("`inspect`", "inspect")
        call("`screenshot`", "screenshot")
        if given.is_small:
            call("`devices`", "devices")


def _passed(result: dict) -> None:
    if result["verdict"] != "PASS":
        sys.exit(f"A run did not pass: {result['message']}")
