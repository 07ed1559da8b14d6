"""The Model Context Protocol at /mcp: the API's own functions, offered as tools."""
