"""What every tool shares on the wire: progress, strict arguments and compact replies."""

import asyncio
import json
from contextlib import suppress
from itertools import count
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent

from surefoot.core.inert import inert
from surefoot.kept.calls import Call, CallQueue
from surefoot.kept.listing import shortened

_HEARTBEAT_SECONDS = 5.0  # many clients cancel a call that is silent for a minute


async def with_progress(context: Context, calls: CallQueue, call: Call) -> Any:
    """The caller hears of each step, and of a long wait, if it has asked to."""
    news: asyncio.Queue[str | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    call.on_step = lambda summary: loop.call_soon_threadsafe(news.put_nowait, summary)
    outcome = asyncio.wrap_future(calls.submit(call))
    outcome.add_done_callback(lambda _: news.put_nowait(None))
    try:
        for number in count(1):
            message: str | None = "still working"
            with suppress(TimeoutError):
                message = await asyncio.wait_for(news.get(), _HEARTBEAT_SECONDS)
            if message is None:
                break
            await context.report_progress(number, message=shortened(message))
        return await outcome
    finally:
        call.reply.cancel()


class Server(MCPServer[Any]):
    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        """The SDK drops an unknown argument, and a run without its criterion passes too easily."""
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (unknown := sorted(arguments.keys() - known.keys())):
                taken = ", ".join(known) or "nothing"
                raise ToolError(f'{name} has no argument "{inert(unknown[0][:40])}"; it takes {taken}.')
        result = await super().call_tool(name, arguments, context)
        if isinstance(result, CallToolResult) and result.structured_content is not None:
            # The SDK indents the text, which an agent would pay for.
            text = json.dumps(result.structured_content, ensure_ascii=False, separators=(",", ":"))
            result.content = [TextContent(type="text", text=text)]
        return result
