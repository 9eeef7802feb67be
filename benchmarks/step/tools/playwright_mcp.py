"""One call of `browser_click`, whose answer names a file with the next snapshot."""

import os
import re
from contextlib import ExitStack
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, stdio_client

from benchmarks.step.tools.picking import ref_of
from benchmarks.step.tools.worker import HEIGHT, WIDTH


class Tool:
    def __init__(self, browser, *more_flags):
        flags = ["--headless", "--isolated", "--no-sandbox", f"--executable-path={browser}"]
        script = Path(os.environ["NODE_PATH"], "@playwright/mcp/cli.js")
        arguments = [str(script), *flags, *more_flags, f"--viewport-size={WIDTH}x{HEIGHT}"]
        server = StdioServerParameters(command="node", args=arguments, env=dict(os.environ))
        self._stack = ExitStack()
        self._portal = self._stack.enter_context(start_blocking_portal())
        client = Client(stdio_client(server), mode="legacy")
        self._client = self._stack.enter_context(self._portal.wrap_async_context_manager(client))
        self._answer = ""
        self.close = self._stack.close

    def open(self, url):
        self.call("browser_navigate", url=url)

    def observe(self):
        self.call("browser_snapshot")

    def find(self, name):
        return ref_of(name, self.text())

    def step(self, ref, text):
        self.call("browser_type", target=ref, text=text) if text else self.call("browser_click", target=ref)

    def text(self):
        file = re.search(r"\[Snapshot\]\((.+)\)", self._answer)
        return Path(file[1]).read_text("utf-8") if file else self._answer

    def call(self, tool, **arguments):
        result = self._portal.call(self._client.call_tool, tool, arguments)
        if result.is_error:
            raise RuntimeError(result.content[0].text)
        self._answer = result.content[0].text
        return self._answer
