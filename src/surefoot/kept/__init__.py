"""A session that stays open between an agent's calls, whether they come as commands or over MCP."""
