"""Three kings against one, from random squares."""

from random import Random

from games.checkers.bitboard import jumpers
from games.checkers.game import GAME
from games.checkers.rules import SQUARES, position_from_state
from tests.games import board_games
from tests.games.checkers.positions import position


def three_kings_against_one(random):
    """With no capture on the board, which could decide the matter at once."""
    while True:
        lone, *three = (cell.upper() for cell in random.sample(list(SQUARES), 4))
        both = [position(" ".join(three), lone, turn) for turn in (0, 1)]
        if not any(jumpers(*position_from_state(state)) for state in both):
            return both[0]


def hard_wins_with_three_kings(seed):
    random = Random(seed)
    state = three_kings_against_one(random)
    while not state.result:
        state = board_games.move(
            GAME, state, GAME.bot(board_games.turn_view(GAME, state), "high", random)
        ).state
    return state.result.winners == (0,)
