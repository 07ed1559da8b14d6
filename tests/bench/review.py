"""How good and how fast the review is: `python -m tests.bench.review [PART...] [--game GAME]...`.

The parts are calibration, accuracy, errors and length. No game here was used for fitting.
"""

import argparse
import time
from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from games import play
from games.record import replay
from games.registry import GAMES
from games.review.match_review import finish, pieces, review_steps
from games.review.rollouts import final_chances, new_dice
from games.review.steps import ERRORS
from games.selfplay import house_bot, playout, random_player
from games.word_duel.rules import MakeGuess
from games.word_duel.words import GUESSES
from tests.contract.playing import record_of
from tools.fit_chances import sample_games

PLAYERS = ("high", "medium", "low", "random")
REVIEWED_GAMES = {
    "conquest": 3,
    "catan": 4,
    "bang": 12,
    "checkers": 6,
    "reversi": 6,
    "war": 30,
    "word-duel": 40,
}
FORECAST_GAMES = {"conquest": 24, "catan": 120, "connect-four": 30, "checkers": 12, "reversi": 16}
LONGEST_CONFIG = {"war": {"maxRounds": 1000}}


def mean_and_error(values):
    return f"{fmean(values):.3f} ± {1.96 * stdev(values) / len(values) ** 0.5:.3f}"


def calibration(game):
    """Brier scores, beside those of the best constant for each number of seats."""
    games = [
        [
            (len(outcome), chance, got)
            for state, outcome in positions
            for chance, got in zip(game.judge.chances(state), outcome, strict=True)
        ]
        for positions in sample_games(game, "measure", FORECAST_GAMES.get(game.id, 250))
    ]
    forecasts = [forecast for one in games for forecast in one]
    by_seats, by_tenth = defaultdict(list), defaultdict(list)
    for seats, chance, got in forecasts:
        by_seats[seats].append(got)
        by_tenth[round(chance * 10)].append((chance, got))
    constant = {seats: fmean(outcomes) for seats, outcomes in by_seats.items()}
    brier = [fmean((chance - got) ** 2 for _, chance, got in one) for one in games]
    baseline = fmean(fmean((constant[seats] - got) ** 2 for seats, _, got in one) for one in games)
    gap = sum(abs(sum(chance - got for chance, got in tenth)) for tenth in by_tenth.values()) / len(forecasts)
    near_70 = [(chance, got) for _, chance, got in forecasts if 0.6 <= chance <= 0.8]
    given, won = map(fmean, zip(*near_70, strict=True))
    return (
        f"{len(games)} games, Brier {mean_and_error(brier)}, constant {baseline:.3f}, "
        f"calibration error {gap:.3f}, given {given:.0%} won {won:.0%}"
    )


def make_record(game, players, seed, config=None):
    config = config or {}
    turns = list(playout(game, players, seed, game.options_codec.load(config)))
    return record_of(game, (len(players), config), turns, seed)


def timed_review(record):
    """The review, made piece by piece as the site makes it, and its CPU time."""
    start = time.process_time()
    review = finish(record, [step for piece in pieces(record) for step in review_steps(record, piece)])
    return review, time.process_time() - start


def aimless_player(game):
    """Word Duel lists only the likeliest words that fit, so its random player guesses any allowed word."""
    if game.id == "word-duel":
        return lambda view, random: MakeGuess(word=random.choice(GUESSES))
    return random_player(game)


def mixed_games(game):
    """Games in which the four kinds of player take the seats in turn, and meet each of the others."""
    for number in range(REVIEWED_GAMES.get(game.id, 12)):
        seats = min(4, game.seats[-1])
        lap, place = divmod(number * seats, len(PLAYERS))
        names = Random(lap).sample(PLAYERS, len(PLAYERS))[place : place + seats]
        players = [aimless_player(game) if name == "random" else house_bot(game, name) for name in names]
        yield names, make_record(game, players, f"accuracy:{number}")


def accuracy(game):
    accuracies, verdicts, seconds, lengths = defaultdict(list), defaultdict(list), [], []
    for names, record in mixed_games(game):
        review, spent = timed_review(record)
        seconds.append(spent)
        lengths.append(len(record.log))
        for name, seat in zip(names, review.seats, strict=True):
            accuracies[name] += [] if seat.accuracy is None else [seat.accuracy]
        for step in review.steps:
            verdicts[names[step.seat]] += [] if step.verdict == "forced" else [step.verdict in ERRORS]
    means = [fmean(accuracies[name]) for name in PLAYERS]
    scores = ", ".join(
        f"{name} {mean:.1f} ± {stdev(accuracies[name]) / len(accuracies[name]) ** 0.5:.1f} "
        f"({fmean(verdicts[name]):.1%} errors)"
        for name, mean in zip(PLAYERS, means, strict=True)
    )
    order = "in order" if all(better > worse for better, worse in pairwise(means)) else "OUT OF ORDER"
    return (
        f"{len(seconds)} games, {scores}: {order}; "
        f"{fmean(lengths):.0f} steps, {fmean(seconds):.1f} s, at most {max(seconds):.1f} s"
    )


def played_out(game, state, step, action, seed):
    """What the mover gets when Medium bots finish the game after an action."""
    random = Random(seed)
    dice = new_dice(random)
    state = play.step(game, state, step.seat, play.load_action(game, action), dice).state
    while not state.result:
        seat = min(game.prompts(state))
        state = play.step(game, state, seat, game.bot(game.view(state, seat), "medium", random), dice).state
    return final_chances(state.result, len(step.chances))[step.seat]


def errors(game, count=40, trials=6):
    """Whether Easy's errors really cost games. This check does not rely on the judge or on Hard."""
    claimed, found, number = [], [], 0
    while len(claimed) < count:
        number += 1
        record = make_record(game, [house_bot(game, "low")] * min(4, game.seats[-1]), f"errors:{number}")
        states = [step.state for step in replay(record)]
        accused = [step for step in timed_review(record)[0].steps if step.verdict in ERRORS]
        for step in accused[: count - len(claimed)]:
            state, seeds = states[step.seq - 1], [f"{number}:{step.seq}:{trial}" for trial in range(trials)]
            better, worse = (
                fmean(played_out(game, state, step, action, seed) for seed in seeds)
                for action in (step.best, step.played)
            )
            claimed.append(step.loss)
            found.append(better - worse)
    return f"{count} errors, loss given {fmean(claimed):.3f}, loss when played out {mean_and_error(found)}"


def dawdler(game):
    """A player that makes long games. Moves that bring the end nearer tend to be listed first."""

    def choose(view, random):
        moves = game.moves(view)
        return random.choice(moves[len(moves) // 2 :])

    return choose


def length(game):
    """The longest of some aimless games, beside the usual length."""
    seats, config = game.seats[-1], LONGEST_CONFIG.get(game.id)
    usual = [make_record(game, [house_bot(game, "medium")] * min(4, seats), f"usual:{n}") for n in range(3)]
    players = (random_player(game), dawdler(game))
    records = (make_record(game, [one] * seats, f"long:{n}", config) for one in players for n in range(2))
    record = max(records, key=lambda record: len(record.log))
    times = len(record.log) / fmean(len(one.log) for one in usual)
    return f"{len(record.log)} steps, {times:.1f} times the usual, {timed_review(record)[1]:.1f} s"


def main():
    parts = {part.__name__: part for part in (calibration, accuracy, errors, length)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="*", default=list(parts))
    parser.add_argument("--game", action="append", choices=GAMES)
    arguments = parser.parse_args()
    for game in (GAMES[name] for name in arguments.game or GAMES):
        game.warm_up()
        for part in arguments.part:
            print(f"{game.id}, {part}: {parts[part](game)}", flush=True)


if __name__ == "__main__":
    main()
