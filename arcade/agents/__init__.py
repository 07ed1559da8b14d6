"""For agents and their developers: MCP, the Python client and the match runner."""
