"""How good and how fast the review is: `python -m tests.bench.review [PART...] [--game GAME]...`.

The parts are calibration, accuracy, errors and length. No game here was used for fitting.
"""

import argparse
import time
from collections import defaultdict
from functools import partial
from itertools import count, islice, pairwise
from random import Random
from statistics import fmean, stdev

from games import play
from games.checks.playing import record_of
from games.registry import GAMES
from games.review.match_review import finish, pieces, review_steps
from games.review.rollouts import new_dice
from games.review.steps import ERRORS, StepReviewer, verdict_of
from games.selfplay import house_bot, playout
from tests.bench.long_games import staller
from tools.fit_chances import sample_games

PLAYERS = ("high", "medium", "low", "random")
REVIEWED_GAMES = {
    "conquest": 16,
    "catan": 4,
    "bang": 12,
    "checkers": 6,
    "reversi": 6,
    "war": 30,
    "word-duel": 40,
}
FORECAST_GAMES = {"conquest": 100, "catan": 120, "connect-four": 100, "checkers": 100, "reversi": 100}
ERRORS_AND_TRIALS = {
    "bang": (60, 40),
    "war": (60, 20),
    "connect-four": (40, 3),
    "battleship": (20, 12),
    "checkers": (30, 3),
    "reversi": (30, 3),
    "word-duel": (100, 8),
}
"""How many errors are checked, and how often the game is finished after each of the two moves."""
ERRORS_A_GAME, MOST_GAMES_FOR_ERRORS = 4, 100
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


def player(game, name):
    """The player that `arcade match` calls `random`, or the house bot of that level."""
    return partial(play.random_move, game) if name == "random" else house_bot(game, name)


def mixed_games(game):
    """Games in which the four kinds of player take the seats in turn, and meet each of the others."""
    for number in range(REVIEWED_GAMES.get(game.id, 12)):
        seats = min(4, game.seats[-1])
        lap, place = divmod(number * seats, len(PLAYERS))
        names = Random(lap).sample(PLAYERS, len(PLAYERS))[place : place + seats]
        yield names, make_record(game, [player(game, name) for name in names], f"accuracy:{number}")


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


def played_out(game, state, seat, action, seed):
    """What the mover gets when Medium bots finish the game after an action."""
    random = Random(seed)
    dice = new_dice(random)
    state = play.step(game, state, seat, action, dice).state
    while not state.result:
        asked = min(game.prompts(state))
        state = play.step(game, state, asked, game.bot(game.view(state, asked), "medium", random), dice).state
    winners = state.result.winners
    return float(seat in winners) if winners else 1 / len(state.result.standings)


def accusations(game):
    """Easy's errors, each as the state before it, its turn and its assessment."""
    seats = min(4, game.seats[-1])
    reviewer = StepReviewer(game, seats)
    for number in count():
        turns = list(playout(game, [house_bot(game, "low")] * seats, f"errors:{number}"))
        seqs = Random(number).sample(range(1, len(turns)), len(turns) - 1)
        steps = ((turns[seq - 1].step.state, turns[seq], seq) for seq in seqs)
        judged = (
            (state, turn, reviewer.assess(state, turn.seat, turn.action, seq)) for state, turn, seq in steps
        )
        yield from islice((one for one in judged if one[2] and verdict_of(one[2]) in ERRORS), ERRORS_A_GAME)
        if number == MOST_GAMES_FOR_ERRORS:
            return


def errors(game):
    """Whether Easy's errors really cost games. This check does not rely on the judge or on Hard."""
    wanted, trials = ERRORS_AND_TRIALS.get(game.id, (60, 12))
    claimed, found = [], []
    for number, (state, turn, assessment) in enumerate(islice(accusations(game), wanted)):
        better, worse = (
            fmean(played_out(game, state, turn.seat, action, f"{number}:{trial}") for trial in range(trials))
            for action in (assessment.best, turn.action)
        )
        claimed.append(assessment.loss)
        found.append(better - worse)
    if len(found) < 2:
        return f"{len(found)} errors in {MOST_GAMES_FOR_ERRORS} games"
    return f"{len(found)} errors, loss given {fmean(claimed):.3f}, played out {mean_and_error(found)}"


def length(game):
    """The longest of some games that are dragged out to ten times the usual length, if the rules allow it."""
    seats, config = min(4, game.seats[-1]), LONGEST_CONFIG.get(game.id)
    usual = fmean(
        len(list(playout(game, [house_bot(game, "medium")] * seats, f"usual:{n}"))) for n in range(8)
    )
    records = (
        make_record(game, [staller(game, 10 * usual)] * size, f"long:{n}", config)
        for size in {seats, game.seats[0]}
        for n in range(3)
    )
    record = max(records, key=lambda record: len(record.log))
    steps = len(record.log)
    return f"{steps} steps, {steps / usual:.1f} times the usual, {timed_review(record)[1]:.1f} s"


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
