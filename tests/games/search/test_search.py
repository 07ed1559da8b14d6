"""The shared search, against plain minimax, compiled and not."""

import subprocess
import sys
from collections import defaultdict

import pytest

from games.checkers import bot as checkers_bot
from games.checkers import game_tree as checkers
from games.checkers import patterns as checkers_patterns
from games.checkers import rules as checkers_rules
from games.connect_four import game_tree as connect_four
from games.registry import GAMES
from games.reversi import game_tree as reversi
from games.reversi import patterns as reversi_patterns
from games.search import compiled
from games.search.alpha_beta import DECIDED, INFINITY, MAX_PLY, NODES_LEFT, estimator, searcher
from games.search.move_ranking import UNLIMITED, children_of
from games.selfplay import playout, random_player


def discs(state):
    return state.discs[state.turn], state.discs[1 - state.turn], 0


def pieces(state):
    return checkers_bot.search_position(checkers_rules.position_from_state(state))


TREES = {
    "connect-four": (connect_four.GAME_TREE, discs),
    "reversi": (reversi.GAME_TREE, discs),
    "checkers": (checkers.GAME_TREE, pieces),
}


def minimax(tree, position, depth, ply=0):
    if depth <= 0 and tree.is_quiet(*position):
        return tree.evaluate(*position)
    children = children_of(tree, position)
    if not children:
        score = tree.outcome(*position)
        return score - tree.ply_cost * ply * ((score > DECIDED) - (score < -DECIDED))
    return max(-minimax(tree, child, depth - (len(children) > 1), ply + 1) for child in children)


def run(tree, search, memory, position, depth, nodes=UNLIMITED):
    stack, table = memory
    stack[NODES_LEFT] = nodes
    return search(
        *position, depth, -INFINITY, INFINITY, 0, NODES_LEFT + 1, stack, table, compiled.weights_of(tree)
    )


def positions(name):
    game, (_, position_of) = GAMES[name], TREES[name]
    states = [turn.step.state for seed in range(3) for turn in playout(game, [random_player(game)] * 2, seed)]
    return [position_of(state) for state in states if not state.result][::3]


@pytest.mark.parametrize("name", TREES)
def test_the_search_gives_minimaxs_score_compiled_or_not(name):
    tree = TREES[name][0]
    for position in positions(name):
        expected = minimax(tree, position, 2)
        assert run(tree, searcher(tree), (defaultdict(int), defaultdict(int)), position, 2) == expected
        assert run(tree, compiled.search_of(tree), compiled.memory(), position, 2) == expected


@pytest.mark.parametrize("name", TREES)
def test_the_search_stops_when_its_nodes_are_spent(name):
    tree, memory = TREES[name][0], compiled.memory()
    run(tree, compiled.search_of(tree), memory, positions(name)[0], depth=40, nodes=5000)
    assert -MAX_PLY <= memory[0][NODES_LEFT] < 0


@pytest.mark.parametrize(
    ("name", "patterns"), [("reversi", reversi_patterns), ("checkers", checkers_patterns)]
)
def test_every_feature_has_a_stored_weight_and_compiling_changes_no_estimate(name, patterns):
    tree, memory = patterns.FITTED_TREE, compiled.memory()
    weights = compiled.weights_of(tree).tolist()
    assert len(weights) == patterns.WEIGHT_COUNT
    for position in filter(lambda position: tree.is_quiet(*position), positions(name)):
        numbers = {}
        expected = estimator(tree)(*position, numbers, 0, weights)
        assert all(0 <= number < len(weights) for number in numbers.values())
        assert run(tree, compiled.search_of(tree), memory, position, 0) == expected


def test_the_rules_the_easy_bot_and_the_coachs_words_need_no_numba():
    script = f"""
import sys
from games.registry import GAMES
from games.selfplay import house_bot, playout
for game in map(GAMES.get, {list(TREES)}):
    before, after, *_ = playout(game, [house_bot(game, "low")] * 2, 1)
    game.explain(game.view(before.step.state, after.seat), after.action)
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
