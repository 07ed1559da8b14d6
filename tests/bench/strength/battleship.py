"""Battleship: shots needed to sink a uniformly random fleet, and the levels against each other."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from games.battleship.game import GAME
from games.selfplay import house_bot, random_player
from tests.bench.strength.series import Timed, Z, random_play, series
from tests.games.battleship.seas import shots_needed


def shots(name, player, count):
    timed = Timed(player)
    needed = [shots_needed(timed, Random(f"measure:{number}")) for number in range(count)]
    spread, cost = Z * stdev(needed) / sqrt(count), 1000 * timed.seconds / timed.moves
    print(
        f"battleship: {name} [{cost:.1f} ms a move]: {fmean(needed):.1f} ± {spread:.1f} shots (n={count})",
        flush=True,
    )


if __name__ == "__main__":
    easy, medium, hard = (house_bot(GAME, level) for level in ("low", "medium", "high"))
    shots("Hard", hard, 2000)
    for name, player in (("Medium", medium), ("Easy", easy), ("Random", random_player(GAME))):
        shots(name, player, 500)
    series("Hard against Medium", GAME, hard, medium, 400)
    series("Medium against Easy", GAME, medium, easy, 400)
    random_play(GAME)
