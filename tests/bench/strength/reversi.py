"""`python -m tests.bench.strength.reversi [rules] [levels] [endings] [mcts] [--against CHECKOUT]`"""

from games.reversi.game import GAME
from tests.bench.strength.board_games import FIRST_SEED, against_mcts, main
from tests.bench.strength.series import show
from tests.games.reversi.endings import ending, hard_is_exact


def endings():
    states = filter(None, (ending(14, FIRST_SEED + number) for number in range(10)))
    show("reversi: Hard's move is exact with 14 empty squares", [hard_is_exact(state) for state in states])


if __name__ == "__main__":
    main(GAME, opening_plies=6, endings=endings, mcts=lambda: against_mcts(GAME, 1_000, 50))
