"""Hex Island's bots and rules, measured: `python -m tests.bench.strength.hex_island`."""

from games.hex_island.game import GAME
from games.selfplay import house_bot, random_player
from tests.bench.strength.series import random_play, series

if __name__ == "__main__":
    easy, medium, hard = (house_bot(GAME, level) for level in ("low", "medium", "high"))
    random_play(GAME, seats=4)
    series("Hard against three Medium", GAME, hard, medium, 800, seats=4)
    series("Hard against three random players", GAME, hard, random_player(GAME), 300, seats=4)
    series("Medium against three Easy", GAME, medium, easy, 200, seats=4)
    series("Easy against three random players", GAME, easy, random_player(GAME), 100, seats=4)
