"""HTML pages, and the table's browser code."""
