"""A picture of each game in mid-play, for its tile and its rules page."""

from functools import cache
from itertools import islice

from arcade.web.forms import usual_seats
from games import play, selfplay
from games.contract import AnyGame

_MOST_STEPS = 700
# A game that ends sooner leaves its board too bare, so another is tried.
_FEWEST_STEPS = 8
_SEEDS = 20


@cache
def mid_game(game: AnyGame) -> str:
    """The moves are random, because a web process must never wait for a bot to compile or to think."""
    players = [selfplay.random_player(game)] * usual_seats(game)
    for seed in range(_SEEDS):
        turns = list(islice(selfplay.playout(game, players, f"picture {seed}"), _MOST_STEPS))
        if len(turns) > _FEWEST_STEPS:
            break
    shown = turns[max(len(turns) // 2, min(len(turns) - 2, _FEWEST_STEPS - 2))]
    return game.picture(play.view(game, shown.step.state, 0))
