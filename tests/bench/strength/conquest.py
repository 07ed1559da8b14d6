"""The strength of Conquest's bots: `python -m tests.bench.strength.conquest`."""

from games.conquest.game import GAME
from games.selfplay import house_bot, random_player
from tests.bench.strength.series import random_play, series

if __name__ == "__main__":
    GAME.warm_up()
    easy, medium, hard = (house_bot(GAME, level) for level in ("low", "medium", "high"))
    series("Hard against three Medium (target 45%, even is 25%)", GAME, hard, medium, 160, seats=4)
    series("Hard against three random (target 95%)", GAME, hard, random_player(GAME), 100, seats=4)
    series("Medium against three Easy (even is 25%)", GAME, medium, easy, 200, seats=4)
    series("Easy against three random (even is 25%)", GAME, easy, random_player(GAME), 100, seats=4)
    series("Hard against one Medium", GAME, hard, medium, 100)
    series("Medium against one Easy", GAME, medium, easy, 200)
    random_play(GAME, seats=4)
