"""One `maestro mcp` process, behind the official client and a synchronous face."""

from __future__ import annotations

import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from typing import IO, TYPE_CHECKING

from surefoot.core.deadline import Deadline
from surefoot.surfaces.mobile.maestro.link import Lost, Refused, failure
from surefoot.surfaces.mobile.maestro.program import Program, end, last_line, text_in

if TYPE_CHECKING:
    from mcp import ClientSession
    from mcp.types import CallToolResult

_START_SECONDS = 90.0


class NoServer(Exception):
    """This Maestro has no MCP server, or none that starts."""


class Server:
    def __init__(self, program: Program, deadline: Deadline) -> None:
        try:
            self._start(program, deadline, "--no-viewer")
        except NoServer as error:
            if "no-viewer" not in error.args[1]:  # the flag came with Maestro 2.6
                raise
            self._start(program, deadline)

    def _start(self, program: Program, deadline: Deadline, *flags: str) -> None:
        self._busy = True
        with ExitStack() as cleanup:
            log = cleanup.enter_context(tempfile.TemporaryFile())
            # `mcp` comes first, or banners go to stdout. The JVM starts while the client is imported.
            process = program.start("mcp", *flags, stdout=subprocess.PIPE, stderr=log)
            stop = partial(self._stop, process)
            cleanup.callback(stop)
            from anyio.from_thread import start_blocking_portal
            from mcp import MCPError

            self._portal = cleanup.enter_context(start_blocking_portal())
            connection = self._portal.wrap_async_context_manager(_connect(process))
            self._session = connection.__enter__()
            cleanup.callback(connection.__exit__, None, None, None)  # told of an error, it would wrap it
            cleanup.callback(stop)  # first, which frees whatever waits on its pipes
            try:
                self.tools = self._portal.call(self._greet, deadline.cap(_START_SECONDS))
            except (MCPError, TimeoutError, RuntimeError, ValueError):
                stop()
                deadline.cap(0)
                said = text_in(log)
                raise NoServer(last_line(said), said) from None
            self._busy = False
            self._cleanup = cleanup.pop_all()

    def _stop(self, process: subprocess.Popen[bytes]) -> None:
        if process.stdin and not process.stdin.closed:
            end(process, patient=not self._busy)

    async def _greet(self, seconds: float) -> frozenset[str]:
        import anyio

        with anyio.fail_after(seconds):
            await self._session.initialize()
            return frozenset(tool.name for tool in (await self._session.list_tools()).tools)

    def call(
        self, tool: str, arguments: dict[str, str], deadline: Deadline, seconds: float
    ) -> CallToolResult:
        """Never log the result: `run` echoes every MAESTRO_ variable of the environment."""
        from mcp import MCPError
        from mcp.types import CONNECTION_CLOSED, REQUEST_TIMEOUT

        timeout, self._busy = deadline.cap(seconds), True
        try:
            result: CallToolResult = self._portal.call(self._session.call_tool, tool, arguments, timeout)
        except MCPError as error:
            deadline.cap(0)
            if error.code == REQUEST_TIMEOUT:
                raise Lost(f"no answer in {seconds:g} seconds") from None
            raise (
                Lost("its process ended") if error.code == CONNECTION_CLOSED else Refused(error.message)
            ) from None
        except ValueError:
            raise Refused("its answer was not a tool result") from None
        self._busy = False
        if result.is_error:
            raise failure(text_of(result))
        return result

    def close(self) -> None:
        self._cleanup.close()


def text_of(result: CallToolResult) -> str:
    """The last text, since a hint about the viewer may come ahead of it."""
    return next((block.text for block in reversed(result.content) if block.type == "text"), "")


@asynccontextmanager
async def _connect(process: subprocess.Popen[bytes]) -> AsyncIterator[ClientSession]:
    """The client's own stdio transport hides the process, and leaves a dead server's drivers running."""
    import anyio
    from anyio.to_thread import run_sync
    from mcp import ClientSession
    from mcp.shared.message import SessionMessage
    from mcp.types import jsonrpc_message_adapter

    to_client, incoming = anyio.create_memory_object_stream[SessionMessage | Exception]()
    outgoing, from_client = anyio.create_memory_object_stream[SessionMessage]()

    async def read(pipe: IO[bytes]) -> None:
        with to_client, suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
            while line := await run_sync(pipe.readline, abandon_on_cancel=True):
                with suppress(ValueError):  # a banner
                    await to_client.send(SessionMessage(jsonrpc_message_adapter.validate_json(line)))
            pipe.close()

    async def write(pipe: IO[bytes]) -> None:
        with from_client, suppress(OSError, ValueError):
            async for sent in from_client:
                line = sent.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n"
                await run_sync(_send, pipe, line, abandon_on_cancel=True)
        to_client.close()

    async def watch() -> None:
        # A driver that inherited the pipe keeps it open after the server has died.
        await run_sync(process.wait, abandon_on_cancel=True)
        to_client.close()

    assert process.stdin
    assert process.stdout
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(read, process.stdout)
        tasks.start_soon(write, process.stdin)
        tasks.start_soon(watch)
        async with ClientSession(incoming, outgoing) as session:
            yield session
        tasks.cancel_scope.cancel()


def _send(pipe: IO[bytes], line: bytes) -> None:
    pipe.write(line)
    pipe.flush()
