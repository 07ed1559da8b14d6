"""A picture of each game in mid-play, for its tile and its rules page."""

from functools import cache
from itertools import islice

from django.urls import reverse

from arcade.web.forms import usual_seats
from games import play, selfplay
from games.contract import AnyGame
from games.phrases import LANGUAGES

_MOST_STEPS = 700
# A game that ends sooner leaves its board too bare, so another is tried.
_FEWEST_STEPS = 8
_SEEDS = 20


def address(game: AnyGame, language: str) -> str:
    """The language is part of the address, because browsers and proxies keep the picture for a day."""
    return reverse("picture", args=[game.id], query=None if language == LANGUAGES[0] else {"lang": language})


@cache
def mid_game(game: AnyGame, language: str) -> str:
    """The moves are random, because a web process must never wait for a bot to compile or to think."""
    players = [selfplay.random_player(game)] * usual_seats(game)
    for seed in range(_SEEDS):
        turns = list(islice(selfplay.playout(game, players, f"picture {seed}"), _MOST_STEPS))
        if len(turns) > _FEWEST_STEPS:
            break
    shown = turns[max(len(turns) // 2, min(len(turns) - 2, _FEWEST_STEPS - 2))]
    return game.picture(play.view(game, shown.step.state, 0), game.reader(language))
