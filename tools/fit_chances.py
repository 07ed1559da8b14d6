"""Fit a game's winning chances to bots' games: `python -m tools.fit_chances GAME... [--games N]`.

It writes the game's `chance_weights.json`. Run it after any change to the features in its `judge.py`.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

import numpy as np

from games.contract import AnyGame
from games.options import LEVELS
from games.registry import GAMES
from games.review.chance_model import ChanceModel
from games.review.rollouts import final_chances
from games.selfplay import house_bot, playout

GAME_COUNTS = {
    "bang": 800,
    "conquest": 100,
    "catan": 400,
    "war": 1500,
    "connect-four": 250,
    "battleship": 600,
    "checkers": 30,
    "reversi": 40,
    "word-duel": 800,
}
"""Checkers takes two minutes of CPU, and the others one or less."""

_POSITIONS_A_GAME = 16
_SHRINKAGE = 0.1
"""Pulls weights towards 0, which keeps one finite when its feature has never been wrong."""
_NEWTON_STEPS = 25


class Position(NamedTuple):
    state: Any
    outcome: Sequence[float]
    """What each seat got in the end: 1 for a win, and an equal share for a draw."""


def sample_games(game: AnyGame, label: str, count: int) -> Iterator[list[Position]]:
    """Random positions from each of `count` games, of every size and mode. Another label gives other games.

    In half of the games all bots have one level. In the others, each has a random one.
    """
    for number in range(count):
        seed = f"{label}:{number}"
        random = Random(seed)
        levels = random.choices(LEVELS, k=random.choice(game.seats))
        bots = [house_bot(game, level if number % 2 else levels[0]) for level in levels]
        config = {choice.option: random.choice(choice.values)[0] for choice in game.choices}
        *states, last = (
            turn.step.state for turn in playout(game, bots, seed, game.options_codec.load(config))
        )
        outcome = final_chances(last.result, len(bots))
        yield [Position(state, outcome) for state in random.choices(states, k=_POSITIONS_A_GAME)]


def fit(model: ChanceModel[Any], positions: Sequence[Position]) -> dict[str, float]:
    """The weights under which the outcomes are likeliest, by Newton's method."""
    rows = [
        [(side.features, outcome[side.seats[0]]) for side in model.sides(state) if side.features is not None]
        for state, outcome in positions
    ]
    names = sorted({name for sides in rows for features, _ in sides for name in features})
    shape = (len(rows), max(map(len, rows)))
    values, won, present = np.zeros((*shape, len(names))), np.zeros(shape), np.zeros(shape)
    for row, sides in enumerate(rows):
        for column, (features, outcome) in enumerate(sides):
            values[row, column] = [features.get(name, 0) for name in names]
            won[row, column], present[row, column] = outcome, 1
    won /= won.sum(1, keepdims=True)
    weights = np.zeros(len(names))
    # The positions of one game share its outcome, so together they count as one observation.
    shrinkage = _SHRINKAGE * _POSITIONS_A_GAME
    for _ in range(_NEWTON_STEPS):
        strengths = np.exp(values @ weights) * present
        chances = strengths / strengths.sum(1, keepdims=True)
        centred = values - np.einsum("ps,psf->pf", chances, values)[:, None]
        slope = np.einsum("ps,psf->f", won, centred) - shrinkage * weights
        curvature = np.einsum("ps,psf,psg->fg", chances, centred, centred) + shrinkage * np.eye(len(names))
        weights += np.linalg.solve(curvature, slope)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def model_of(game: AnyGame) -> ChanceModel[Any]:
    model: ChanceModel[Any] = import_module(f"games.{game.folder.name}.judge").MODEL
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="+", choices=GAMES)
    parser.add_argument("--games", type=int, help="how many games to play for each")
    arguments = parser.parse_args()
    for game in (GAMES[name] for name in arguments.game):
        games = sample_games(game, "fit", arguments.games or GAME_COUNTS.get(game.id, 200))
        model = model_of(game)
        weights = fit(model, [position for positions in games for position in positions])
        model.path.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")
        print(game.id, weights)


if __name__ == "__main__":
    main()
