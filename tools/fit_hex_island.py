"""Fit the network of Hex Island's Hard by self-play: `python -m tools.fit_hex_island [--resume]`.

In each round the network plays every seat of some compiled games. From the position after each turn, it then
learns to predict the chances that it gave to the following positions, and in the end the winner. This is
temporal-difference learning, TD(lambda). The tool writes `games/hex_island/bot/weights.npz`.
"""

import argparse
import time
from collections.abc import Callable
from functools import cache

import numpy as np
from numba import typeof

from games.dice import Dice
from games.hex_island.bot.evaluation import FEATURE_COUNT, HIDDEN_COUNT, STANDING_AT
from games.hex_island.bot.lookahead import WORKSPACE
from games.hex_island.bot.simulation import HEX_COUNT, MOST_SEATS, Row
from games.hex_island.bot.workspace import WEIGHTS_FILE, empty_game, workspace_for
from games.hex_island.geometry import HEX_NAMES
from games.hex_island.island import draw_layout, island_of
from games.hex_island.state import DECK
from games.search.compiled import compile_function
from games.selfplay import seed_from
from tools.hex_island_selfplay import MOST_POSITIONS, play_game

_ISLANDS, _GAMES_AN_ISLAND = 60, 4
"""In each round. One game on each island has three seats, and the others have four."""
_POINTS, _INCOME, _ALWAYS_ONE = range(STANDING_AT, STANDING_AT + 3)
"""The places of three of the features."""
_BATCH = 512
_FIRST_RATE, _LAST_RATE = 2e-3, 1e-4
_AVERAGING = 0.05
"""The file holds a moving average of the weights, in which the latest round has this share."""


class Network:
    """The weights, and the state of the Adam optimiser that changes them."""

    def __init__(self, weights: list[Row]) -> None:
        self.weights, self.steps = weights, 0
        self.means, self.squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))

    def learn(self, features: Row, targets: Row, rate: float) -> None:
        """Take one step down the cross-entropy. A seat that is not in its game has no features."""
        inputs = features.reshape(-1, FEATURE_COUNT)
        hidden = np.maximum(inputs @ self.weights[0], 0)
        outputs = (hidden @ self.weights[1]).reshape(targets.shape)
        strengths = np.exp(outputs - outputs.max(1, keepdims=True)) * (features[:, :, _ALWAYS_ONE] > 0)
        errors = (strengths / strengths.sum(1, keepdims=True) - targets).reshape(-1) / len(targets)
        slopes = ((inputs.T * errors) @ (hidden > 0).astype(np.float32) * self.weights[1], errors @ hidden)
        self.steps += 1
        for layer, slope, mean, square in zip(self.weights, slopes, self.means, self.squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / self.steps) * (slope**2 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.01 * layer)


def _first_weights(generator: np.random.Generator) -> list[Row]:
    """Random weights, but for one unit that likes points and income, so that the first games end."""
    inputs = generator.normal(0, 0.12, (FEATURE_COUNT, HIDDEN_COUNT)).astype(np.float32)
    outputs = generator.normal(0, 0.03, HIDDEN_COUNT).astype(np.float32)
    inputs[:, 0], inputs[[_POINTS, _INCOME], 0], outputs[0] = 0, 1.5, 1
    return [inputs, outputs]


def _play_round(weights: list[Row], noise: float, generator: np.random.Generator) -> tuple[Row, Row]:
    """The features of every seat in every position of a round's games, and the chances to learn for them."""
    most = _ISLANDS * _GAMES_AN_ISLAND * MOST_POSITIONS
    features = np.zeros((most, MOST_SEATS, FEATURE_COUNT), np.float32)
    targets, count = np.zeros((most, MOST_SEATS), np.float32), 0
    for _ in range(_ISLANDS):
        island = island_of(draw_layout(Dice(seed_from(f"fit:{generator.integers(1 << 62)}"))))
        spaces = workspace_for(island.terrain, island.numbers, island.ports)
        spaces["input_weights"], spaces["output_weights"] = weights
        spaces["random"], spaces["noise"] = generator.integers(1, 1 << 30), noise
        numbers = np.array([island.numbers.get(name, 0) for name in HEX_NAMES])
        for number in range(_GAMES_AN_ISLAND):
            game = empty_game(4 if number else 3)
            game["robber"], game["deck"], game["deck_count"] = numbers.argmin(), DECK, sum(DECK)
            count += _compiled_game()(spaces, game, numbers, features[count:], targets[count:])
    return features[:count], targets[:count]


@cache
def _compiled_game() -> Callable[..., int]:
    positions = np.zeros((1, 1, 1), np.float32), np.zeros((1, 1), np.float32)
    examples = (np.zeros(1, WORKSPACE), empty_game(4), np.zeros(HEX_COUNT, np.int64), *positions)
    return compile_function(play_game, tuple(map(typeof, examples)), inline=False)


def fit(rounds: int, seed: int, resume: bool, rate: float) -> None:
    generator = np.random.default_rng(seed)
    network = Network(list(np.load(WEIGHTS_FILE).values()) if resume else _first_weights(generator))
    averages = [layer.copy() for layer in network.weights]
    for round_ in range(rounds):
        progress = round_ / rounds
        features, targets = _play_round(network.weights, 0.12 - 0.08 * progress, generator)
        for batch in np.array_split(generator.permutation(len(targets)), len(targets) // _BATCH):
            network.learn(features[batch], targets[batch], rate + (_LAST_RATE - rate) * progress)
        for average, layer in zip(averages, network.weights, strict=True):
            average += _AVERAGING * (layer - average)
        if round_ % 20 == 0 or round_ == rounds - 1:
            np.savez(WEIGHTS_FILE, input_weights=averages[0], output_weights=averages[1])
            length = len(targets) / _ISLANDS / _GAMES_AN_ISLAND
            print(
                f"Round {round_ + 1}: {length:.1f} positions a game, {time.process_time():.0f} s", flush=True
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=280)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", action="store_true", help="start from the weights in the file")
    parser.add_argument("--rate", type=float, default=_FIRST_RATE, help="the first round's learning rate")
    fit(**vars(parser.parse_args()))
