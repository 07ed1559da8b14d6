"""`python -m tests.bench.strength.reversi [rules] [levels] [endings] [mcts] [--against CHECKOUT]`"""

from random import Random

from games.reversi.bot import EXACT_FROM
from games.reversi.game import GAME
from games.reversi.game_tree import GAME_TREE
from games.search import compiled
from games.search.alpha_beta import INFINITY, MAX_PLY, NODES_LEFT
from games.search.move_ranking import UNLIMITED
from tests.bench.strength.board_games import FIRST_SEED, against_mcts, main
from tests.bench.strength.series import show
from tests.games.board_games import move, turn_view
from tests.games.reversi.endings import ending


def agrees_with_the_shared_search(state):
    """The shared search, run to the end, checks the endgame solver: no move may beat Hard's."""
    seat, search, (stack, table) = state.turn, compiled.search_of(GAME_TREE), compiled.memory()
    stack[NODES_LEFT] = UNLIMITED
    rest = 0, NODES_LEFT + 1, stack, table, compiled.weights_of(GAME_TREE)
    after = move(GAME, state, GAME.bot(turn_view(GAME, state), "high", Random(1))).state
    score = -search(after.discs[1 - seat], after.discs[seat], 0, MAX_PLY, -INFINITY, INFINITY, *rest)
    return search(state.discs[seat], state.discs[1 - seat], 0, MAX_PLY, score, score + 1, *rest) <= score


def endings():
    states = filter(None, (ending(EXACT_FROM, FIRST_SEED + number) for number in range(10)))
    exact = [agrees_with_the_shared_search(state) for state in states]
    show(f"reversi: Hard's move is exact with {EXACT_FROM} empty squares", exact)


if __name__ == "__main__":
    main(GAME, opening_plies=6, endings=endings, mcts=lambda: against_mcts(GAME, 1_000, 50))
