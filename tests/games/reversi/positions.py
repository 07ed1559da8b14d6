from games.reversi.game import GAME
from games.reversi.rules import Place, State, squares_of
from tests.games import board_games

BLACK_PASSES = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8"
WIPEOUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5"


def played(cells):
    """Seat 0 is black."""
    return board_games.steps(GAME, board_games.opening(GAME), [Place(cell=cell) for cell in cells.split()])


def after(cells):
    return played(cells)[-1].state


def position(black, white):
    return State(discs=(squares_of(black.split()), squares_of(white.split())), black=0, turn=0)
