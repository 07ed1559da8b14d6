"""The use cases of tournaments, and the periodic job that opens and counts their games."""
