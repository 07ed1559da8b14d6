"""Plays one seat of a running game over HTTP, at one request a move."""

import secrets
from typing import Any

from arcade.agents.connection import WAIT, Connection, Refused
from games.agent_view import Choose, View, plain_data

_MOVED_ON = ("STALE_SEQ", "NOT_YOUR_TURN", "GAME_OVER")

AGENT_VIEW: dict[str, Any] = {"moves": 1, "events": 1}
"""The query that makes a reply's view whole, with `moves`, `events` and `text`."""


def _opt_in_to_forced_moves(server: Connection, room: str) -> None:
    try:
        server.send(f"{room}play-forced", {"playForced": True})
    except Refused as refusal:
        if refusal.code != "GAME_OVER":
            raise


def play_to_end(
    server: Connection,
    room: str,
    view: View,
    choose: Choose,
    *,
    play_forced: bool = False,
    fight_to_end: bool = False,
) -> View:
    """Return the view of the finished game. `room` is what goes before `view` in that endpoint's path."""
    move_query: dict[str, Any] = AGENT_VIEW | {"wait": WAIT} | ({"toTheEnd": 1} if fight_to_end else {})
    if play_forced:
        _opt_in_to_forced_moves(server, room)
    if "text" not in view:
        view = server.send(f"{room}view", **AGENT_VIEW)
    while view["room"]["status"] != "finished":
        if view["legal"] is None:
            view = server.send(f"{room}wait", after=view["state"]["seq"], timeout=WAIT, **AGENT_VIEW)["view"]
            continue
        move = {"actionId": secrets.token_hex(8), "expectedSeq": view["state"]["seq"]}
        move["action"] = plain_data(choose(view))
        try:
            view = server.send(f"{room}actions", move, **move_query)["view"]
        except Refused as refusal:
            view = server.send(f"{room}view", **AGENT_VIEW)
            # Where seats decide at once, another's move can make a listed one illegal.
            if refusal.code not in _MOVED_ON and view["state"]["seq"] == move["expectedSeq"]:
                raise
    return view
