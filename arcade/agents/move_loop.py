"""Plays one seat of a running game over HTTP, at one request a move."""

import secrets

from arcade.agents.connection import WAIT, Connection, Refused
from games.agent_view import Choose, View

_MOVED_ON = ("STALE_SEQ", "NOT_YOUR_TURN", "GAME_OVER")


def play_to_end(server: Connection, room: str, view: View, choose: Choose) -> View:
    """Return the view of the finished game. `room` is what goes before `view` in that endpoint's path."""
    while view["room"]["status"] != "finished":
        if view["legal"] is None:
            view = server.send(f"{room}wait", after=view["state"]["seq"], timeout=WAIT, moves=1)["view"]
            continue
        move = {"actionId": secrets.token_hex(8), "expectedSeq": view["state"]["seq"]}
        move["action"] = choose(view)
        try:
            view = server.send(f"{room}actions", move, wait=WAIT, moves=1)["view"]
        except Refused as refusal:
            view = server.send(f"{room}view", moves=1)
            # Where seats decide at once, another's move can make a listed one illegal.
            if refusal.code not in _MOVED_ON and view["state"]["seq"] == move["expectedSeq"]:
                raise
    return view
