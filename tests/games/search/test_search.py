"""The shared search, against plain minimax, compiled and not."""

import subprocess
import sys
from collections import defaultdict

import pytest

from games.checkers import bot as checkers_bot
from games.checkers import game_tree as checkers
from games.checkers import rules as checkers_rules
from games.connect_four import game_tree as connect_four
from games.registry import GAMES
from games.reversi import game_tree as reversi
from games.search import compiled
from games.search.alpha_beta import DECIDED, INFINITY, MAX_PLY, NODES_LEFT, searcher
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


def run(search, memory, position, depth, nodes=UNLIMITED):
    stack, table = memory
    stack[NODES_LEFT] = nodes
    return search(*position, depth, -INFINITY, INFINITY, 0, NODES_LEFT + 1, stack, table)


def positions(name):
    game, (_, position_of) = GAMES[name], TREES[name]
    states = [turn.step.state for seed in range(3) for turn in playout(game, [random_player(game)] * 2, seed)]
    return [position_of(state) for state in states if not state.result][::3]


@pytest.mark.parametrize("name", TREES)
def test_the_search_gives_minimaxs_score_compiled_or_not(name):
    tree = TREES[name][0]
    for position in positions(name):
        expected = minimax(tree, position, 2)
        assert run(searcher(tree), (defaultdict(int), defaultdict(int)), position, 2) == expected
        assert run(compiled.search_of(tree), compiled.memory(), position, 2) == expected


@pytest.mark.parametrize("name", TREES)
def test_the_search_stops_when_its_nodes_are_spent(name):
    memory = compiled.memory()
    run(compiled.search_of(TREES[name][0]), memory, positions(name)[0], depth=40, nodes=5000)
    assert -MAX_PLY <= memory[0][NODES_LEFT] < 0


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
