"""Learns to beat the Easy bot at Connect Four from wins and losses alone, by natural policy gradient.

python learn_connect_four.py        trains, and writes weights.npy and curve.svg in the current folder
arcade match connect-four python:learn_connect_four.py:choose house:low
"""

import argparse
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from zlib import crc32

import numpy as np

import arcade.env
from arcade.env.gymnasium_adapter import GymnasiumEnv
from arcade.env.numbered import Policy

ROWS, COLUMNS = 6, 7
GAMES_PER_UPDATE = 50
LEARNING_RATE = 3
DISCOUNT = 0.8
FIRST_TEST_SEED = 1_000_000_000
"""Training counts its seeds from 0, so no test game has been trained on."""

# LINES has a row for each of the 69 lines of four, with a 1 for each of its cells.
LINES = np.array(
    [
        np.isin(range(ROWS * COLUMNS), [(row + n * down) * COLUMNS + column + n * across for n in range(4)])
        for row, column in np.ndindex(ROWS, COLUMNS)
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        if row + 3 * down < ROWS and 0 <= column + 3 * across < COLUMNS
    ],
    dtype=np.float32,
)
FEATURES = 2 * 2 * 4


def features(observation: np.ndarray) -> np.ndarray:
    """For each column, count the open lines through the cell where a disc would land, and the cell above.

    Lines are counted apart by whose discs they hold and by how many. What each count is worth is learned.
    """
    mine, theirs, _ = (LINES @ observation.reshape(-1, 3)).T
    counts = np.arange(4)[:, None]
    kinds_of_line = np.vstack([(mine == counts) & (theirs == 0), (theirs == counts) & (mine == 0)])
    by_cell = (kinds_of_line @ LINES).T.reshape(ROWS, COLUMNS, -1)
    by_cell = np.pad(by_cell, ((2, 0), (0, 0), (0, 0)))  # Two rows of nothing above the board.
    landing, columns = observation[:, :, 2].sum(axis=0).astype(int) + 1, np.arange(COLUMNS)
    return np.hstack([by_cell[landing, columns], by_cell[landing - 1, columns]])


def scores(weights: np.ndarray, by_column: np.ndarray, mask: np.ndarray) -> np.ndarray:
    return np.where(mask, by_column @ weights, -np.inf)


def best_column(weights: np.ndarray, observation: np.ndarray, mask: np.ndarray) -> int:
    """The trained policy. It breaks a tie at random, but always in the same way in the same position."""
    by_score = scores(weights, features(observation), mask)
    random = np.random.default_rng(crc32(observation.tobytes()))
    return int(random.choice(np.flatnonzero(by_score == by_score.max())))


def practise(env: GymnasiumEnv, weights: np.ndarray, seed: int) -> Iterator[tuple[np.ndarray, float]]:
    """Play one game, trying good columns more often than bad. Yields each move with its share of the result.

    A move is described by how its column differed from the policy's average choice, and then by that average.
    """
    random, moves, over = np.random.default_rng(seed), [], False
    observation, info = env.reset(seed=seed)
    while not over:
        by_column = features(observation)
        chances = softmax(scores(weights, by_column, info["action_mask"]))
        column, average = random.choice(COLUMNS, p=chances), chances @ by_column
        moves.append(np.concatenate([by_column[column] - average, average, [1]]))
        observation, reward, terminated, truncated, info = env.step(column)
        over = terminated or truncated
    for moves_left, move in enumerate(reversed(moves)):
        yield move, float(reward) * DISCOUNT**moves_left


def softmax(values: np.ndarray) -> np.ndarray:
    odds = np.exp(values - values.max())
    return np.asarray(odds / odds.sum())


def train(env: GymnasiumEnv, games: int) -> Iterator[tuple[int, np.ndarray]]:
    """Yield the number of games played and the weights, at the start and after each update."""
    weights = np.zeros(FEATURES)  # Every column scores the same, so practice starts at random.
    yield 0, weights
    for first in range(0, games, GAMES_PER_UPDATE):
        seeds = range(first, min(first + GAMES_PER_UPDATE, games))
        played = [move for seed in seeds for move in practise(env, weights, seed)]
        moves, results = map(np.array, zip(*played, strict=True))
        # A ridge regression explains the results. What it credits to the choices is the natural gradient.
        fit = np.linalg.solve(moves.T @ moves + np.eye(moves.shape[1]), moves.T @ results)
        weights = weights + LEARNING_RATE * fit[:FEATURES]
        yield seeds.stop, weights


def win_rate(env: GymnasiumEnv, policy: Policy, games: int) -> float:
    wins = 0
    for seed in range(FIRST_TEST_SEED, FIRST_TEST_SEED + games):
        (observation, info), over = env.reset(seed=seed), False
        while not over:
            observation, reward, terminated, truncated, info = env.step(
                policy(observation, info["action_mask"])
            )
            over = terminated or truncated
        wins += float(reward) > 0
    return wins / games


@cache
def saved_weights() -> np.ndarray:
    weights: np.ndarray = np.load("weights.npy")
    return weights


choose = arcade.env.player(lambda observation, mask: best_column(saved_weights(), observation, mask))
"""The player for `arcade match` and `arcade bot`."""


def curve_svg(rates: dict[int, float]) -> str:
    """A chart of the win rate by the number of games played in training."""
    games = max(rates)
    points = [(60 + 470 * played / games, 250 - 200 * rate) for played, rate in rates.items()]
    parts = ['<text x="20" y="28" font-weight="bold">Games won against Easy, on seeds not trained on</text>']
    for percent in range(0, 101, 25):
        y = 250 - 2 * percent
        parts.append(f'<path d="M60 {y}H530" stroke="#ddd"/>')
        parts.append(f'<text x="52" y="{y + 5}" text-anchor="end">{percent}%</text>')
    for quarter in range(5):
        parts.append(
            f'<text x="{60 + 117.5 * quarter}" y="272" text-anchor="middle">{games * quarter // 4:,}</text>'
        )
    parts.append('<text x="295" y="296" text-anchor="middle">Games played in training</text>')
    line = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    parts.append(f'<polyline points="{line}" fill="none" stroke="#1565c0" stroke-width="2"/>')
    parts += [f'<circle cx="{x:.0f}" cy="{y:.0f}" r="3" fill="#1565c0"/>' for x, y in points]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="560" height="310" font-family="sans-serif"'
        ' font-size="14" fill="#333">\n<rect width="560" height="310" fill="#fff"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn to beat the Easy bot at Connect Four.")
    parser.add_argument("--games", type=int, default=1600, help="games to train on")
    parser.add_argument("--test-games", type=int, default=400, help="games for each point of the curve")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.test_games) < 1:
        parser.error("the numbers of games start from 1")

    env = arcade.env.gymnasium("connect-four", opponents="house:low")
    random = np.random.default_rng(0)
    by_chance = win_rate(env, lambda _, mask: random.choice(np.flatnonzero(mask)), arguments.test_games)
    print(f"A random player wins {by_chance:.0%}")
    rates: dict[int, float] = {}
    for played, weights in train(env, arguments.games):
        # Learning is quickest at the start, so a test follows each doubling of the games.
        if played >= 2 * max(rates, default=0) or played == arguments.games:
            rates[played] = win_rate(env, partial(best_column, weights), arguments.test_games)
            print(f"After {played} games it wins {rates[played]:.0%}")
    np.save("weights.npy", weights)
    Path("curve.svg").write_text(curve_svg(rates))


if __name__ == "__main__":
    main()
