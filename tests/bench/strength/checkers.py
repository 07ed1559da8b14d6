"""`python -m tests.bench.strength.checkers [rules] [levels] [endings] [mcts] [--against CHECKOUT]`"""

from games.checkers.game import GAME
from tests.bench.strength.board_games import FIRST_SEED, against_mcts, main
from tests.bench.strength.series import show
from tests.games.checkers.endings import hard_wins_with_three_kings


def endings():
    won = [hard_wins_with_three_kings(FIRST_SEED + number) for number in range(50)]
    show("checkers: Hard wins three kings against Hard's one", won)


if __name__ == "__main__":
    main(GAME, opening_plies=3, endings=endings, mcts=lambda: against_mcts(GAME, 1_000, 50))
