"""The measurements that Connect Four, Checkers and Reversi share."""

import argparse
from random import Random

import pyspiel

from games.selfplay import house_bot, random_player
from tests.bench.strength.other_checkout import bot_of
from tests.bench.strength.series import Timed, random_play, series, show
from tests.games.board_games import move, opening, turn_view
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


def game_from_a_random_opening(game, hard, other, plies, seed, seat):
    """This checkout's points, as `seat`, against the other's Hard."""
    random, state = Random(seed), opening(game)
    for _ in range(plies):
        state = move(game, state, random.choice(game.moves(turn_view(game, state)))).state
    while not state.result:
        if state.turn == seat:
            action = hard(turn_view(game, state), random)
        else:
            action = other.choose(state, state.turn, "high", random.getrandbits(32))
        state = move(game, state, action).state
    return float(seat in state.result.winners) if state.result.winners else 0.5


def against_checkout(game, checkout, plies, openings):
    """Each opening of `plies` random moves is played from both seats."""
    hard = Timed(house_bot(game, "high"))
    with bot_of(checkout, game) as other:
        points = [
            game_from_a_random_opening(game, hard, other, plies, seed, seat)
            for seed in range(FIRST_SEED, FIRST_SEED + openings)
            for seat in (0, 1)
        ]
    cost = " against ".join(f"{1000 * bot.seconds / bot.moves:.0f} ms" for bot in (hard, other))
    record = "+{} ={} -{}".format(*map(points.count, (1, 0.5, 0)))
    show(f"{game.id}: Hard against the Hard of {checkout} [{cost} a move; {record}]", points)


def main(game, opening_plies, **own):
    """Run the parts named on the command line, or all of them, or else play another checkout."""
    parts = {"rules": lambda: rules(game), "levels": lambda: levels(game), **own}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts)}")
    parser.add_argument("--against", metavar="CHECKOUT", help="play the Hard of another checkout")
    parser.add_argument("--openings", type=int, default=30, help="each is played from both seats")
    arguments = parser.parse_args()
    game.warm_up()
    if arguments.against:
        against_checkout(game, arguments.against, opening_plies, arguments.openings)
    for name in arguments.parts or ([] if arguments.against else parts):
        parts[name]()
