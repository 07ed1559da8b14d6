"""The measurements that Connect Four, Checkers and Reversi share."""

import sys
from random import Random

import pyspiel

from games.selfplay import house_bot, random_player
from tests.bench.strength.series import Timed, random_play, series, show
from tests.games.open_spiel import Twins, compare_random_games

FIRST_SEED = 10_000


def against_mcts(game, simulations, count, first_seed=FIRST_SEED):
    """OpenSpiel's C++ MCTS with its example's settings: one random rollout, UCT constant 2, solver on.

    A game that OpenSpiel stops under its own drawing rule counts as a draw.
    """
    hard, points = Timed(house_bot(game, "high")), []
    for seed in range(first_seed, first_seed + count):
        twins, random, seat = Twins(game), Random(seed), seed % 2
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        mcts = pyspiel.MCTSBot(twins.theirs.get_game(), rollouts, 2, simulations, 1000, True, seed, False)
        while twins.is_on:
            twins.play(hard(twins.view, random) if twins.ours.turn == seat else twins.move_of(mcts))
        winners = twins.ours.result.winners if twins.ours.result else ()
        points.append(float(seat in winners) if winners else 0.5)
    cost = f"{1000 * hard.seconds / hard.moves:.0f} ms a move"
    record = "+{} ={} -{}".format(*map(points.count, (1, 0.5, 0)))
    show(f"{game.id}: Hard against MCTS at {simulations:,} simulations [{cost}; {record}]", points)


def levels(game):
    easy, medium, hard = (house_bot(game, level) for level in ("low", "medium", "high"))
    series("Easy against random", game, easy, random_player(game), 200)
    series("Medium against Easy", game, medium, easy, 200)
    series("Hard against Medium", game, hard, medium, 24)


def rules(game):
    positions = compare_random_games(game, range(FIRST_SEED, FIRST_SEED + 1000))
    print(f"{game.id}: agrees with OpenSpiel in 1,000 random games ({positions:,} positions)", flush=True)
    random_play(game)


def main(game, **own):
    """Run the parts named on the command line, or all of them."""
    parts = {"rules": lambda: rules(game), "levels": lambda: levels(game), **own}
    game.warm_up()
    for name in sys.argv[1:] or parts:
        parts[name]()
