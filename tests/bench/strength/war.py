"""Tactical War: each level against random play, and against the level below."""

from games.selfplay import house_bot, random_player
from games.war.game import GAME
from tests.bench.strength.series import random_play, series

if __name__ == "__main__":
    easy, medium, hard = (house_bot(GAME, level) for level in ("low", "medium", "high"))
    for name, player in (("Hard", hard), ("Medium", medium), ("Easy", easy)):
        series(f"{name} against random", GAME, player, random_player(GAME), 2000)
    series("Hard against Medium", GAME, hard, medium, 2000)
    series("Medium against Easy", GAME, medium, easy, 2000)
    random_play(GAME)
