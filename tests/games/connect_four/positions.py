from games.connect_four.game import GAME
from games.connect_four.rules import Drop
from tests.games import board_games


def played(columns):
    """`played("334")`: seat 0 drops in column 3, seat 1 in column 3, seat 0 in column 4."""
    return board_games.steps(
        GAME, board_games.opening(GAME), [Drop(column=int(column)) for column in columns]
    )


def after(columns):
    return played(columns)[-1].state
