"""Plays a seat over HTTP with the Medium bot's moves, which bring every game to an end quickly."""

from random import Random

from games.contract import View
from games.registry import GAMES


def play(seat, moves=float("inf")):
    """Make up to that many moves. Returns the view when the seat is next asked, or when the game is over."""
    view, made = seat.view(), 0
    game = GAMES[view["room"]["game"]]
    while view["room"]["status"] != "finished":
        if view["legal"] is None:
            view = seat.ok("GET", "wait", after=2**31 - 1)["view"]
        elif made == moves:
            break
        else:
            seen = View(
                view["you"],
                game.visible_state_codec.load(view["state"]),
                game.legal_codec.load(view["legal"]),
            )
            action = game.action_codec.dump(game.bot(seen, "medium", Random(made)))
            reply = seat.act(action, view["state"]["seq"])
            assert reply.is_success or reply.json()["error"]["code"] == "STALE_SEQ", reply.text
            view, made = reply.json()["view"], made + 1
    return view
