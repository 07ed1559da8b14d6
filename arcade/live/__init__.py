"""Serving: long polls, event streams and WebSockets, none of which holds a thread."""
