"""A picture of each game in mid-play, for its tile and its rules page."""

from functools import cache
from itertools import islice

from arcade.web.forms import usual_seats
from games import play, selfplay
from games.contract import AnyGame

_MOST_STEPS = 700


@cache
def mid_game(game: AnyGame) -> str:
    """The moves are random, because a web process must never wait for a bot to compile or to think."""
    players = [selfplay.at_random(game)] * usual_seats(game)
    turns = list(islice(selfplay.playout(game, players, "picture"), _MOST_STEPS))
    return game.picture(play.view(game, turns[len(turns) // 2].step.state, 0))
