"""Talking to Maestro: over one kept MCP session, or by a command for each call."""
