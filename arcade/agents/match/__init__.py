"""`arcade match`: a series of games in this process and its children, with no server and no clocks."""

from arcade.agents.match.command import main

__all__ = ["main"]
