"""`python -m tests.bench.strength.connect_four [rules] [levels] [solved] [mcts] [--against CHECKOUT]`"""

from games.connect_four.game import GAME
from tests.bench.strength.board_games import against_mcts, main
from tests.bench.strength.series import show
from tests.games.connect_four.solved import hard_keeps_the_result, solved_positions


def solved():
    kept = [hard_keeps_the_result(*position) for position in solved_positions()]
    show("connect-four: Hard keeps the solved result, from ply 14 on", kept)


if __name__ == "__main__":
    main(GAME, opening_plies=2, solved=solved, mcts=lambda: against_mcts(GAME, 10_000, 100))
