"""Fit Hex Island's Hard by self-play: `python -m tools.fit_hex_island [--rounds N] [--games N]`.

Every seat of every game plays with its own random variation of Hard's style. One linear regression then
explains the seats' results by their variations, their opening settlements and their luck with the dice. The
style moves towards the variations that did well, and the opening's weights are the regression's own.
A run starts from `weights.json`, and rewrites it after each round.
"""

import argparse
import json
from functools import lru_cache
from itertools import pairwise
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.hex_island import road_network, rolling
from games.hex_island.actions import Action, BuildSettlement, Roll
from games.hex_island.bot import opening
from games.hex_island.bot.choose import choose_in_style
from games.hex_island.bot.position import Position
from games.hex_island.bot.style import STYLES, WEIGHTS_FILE, Style
from games.hex_island.game import GAME
from games.hex_island.island import pips
from games.hex_island.state import Board, State, points
from games.hex_island.view import BoardView
from games.selfplay import playout

Array = NDArray[np.float64]

_SEATS = 4
_USUAL_SPREAD = 0.5
"""The standard deviation of a variation, on a logarithmic scale."""
_SPREADS = {
    "card_worth": 0.2,
    "city_factor": 0.2,
    "route_factor": 0.15,
    "longest_road_factor": 0.35,
    "city_resource_factor": 0.25,
    "unguarded_factor": 0.3,
    "good_haul": 0.3,
    "pip_points": 0.35,
    "late_card_worth": 0.9,
    "accept_gain": 0.8,
    "spare_card": 0.7,
}
_UNFITTED = ("offer_gain",)
"""More offers always win more games, so the patience of the people at the table sets this field."""
_POINT = 0.05
"""A result is half the win plus this much for each point, which is less noisy than the win alone."""
_PIP = 0.02
"""About what one more pip in the opening adds to a result."""
_STEP = 70
"""How many standard deviations a field moves in the first round, for a slope of 1 in the results."""
_PRIOR_SEATS = 4000
"""The opening weights that a run starts from count as much as this many results."""


@lru_cache(maxsize=64)
def _dice_luck(board: Board) -> Array:
    """For each total of the dice and each seat, the cards that it brings less those of an average roll."""
    totals = range(2, 13)
    cards = np.array([[sum(hand) for hand in rolling.owed(board, total)] for total in totals], dtype=float)
    luck: Array = cards - np.array([pips(total) / 36 for total in totals]) @ cards
    return luck


def _play(styles: list[Style], seed: str) -> tuple[Array, Array, Array]:
    """For each seat: its opening's features, its luck and its place in the order of play, and its result."""

    def player(view: BoardView, random: Random) -> Action:
        assert view.you is not None
        return choose_in_style(view, styles[view.you], random)

    openings, luck = np.zeros((_SEATS, len(opening.FEATURES))), np.zeros((_SEATS, 2 + _SEATS))
    for before, turn in pairwise(playout(GAME, [player] * _SEATS, seed)):
        state: State = before.step.state
        seat, action = state.turn.seat, turn.action
        if isinstance(action, Roll):
            cards = _dice_luck(state.board)[sum(turn.step.state.turn.dice) - 2]
            luck[:, 0] += cards
            luck[:, 1] += cards * 0.97**state.turn.number
        elif isinstance(action, BuildSettlement) and -_SEATS < state.turn.number <= 0:
            position = Position(GAME.view(state, seat), styles[seat])
            free = road_network.free_corners(position.estates)
            openings[seat] = opening.features(position, position.me.settlements[0], action.corner, free)
            luck[seat, 2 - state.turn.number] = 1
    last = turn.step.state
    results = [(seat in last.result.winners) / 2 + _POINT * points(last, seat) for seat in range(_SEATS)]
    return openings, luck, np.array(results)


def fit(rounds: int, games: int, seed: int) -> None:
    weights, generator = json.loads(WEIGHTS_FILE.read_text()), np.random.default_rng(seed)
    names = [name for name in weights["style"] if name not in _UNFITTED]
    spreads = np.array([_SPREADS.get(name, _USUAL_SPREAD) for name in names])
    start = np.log([weights["style"][name] for name in names])
    first_opening = np.array([weights["opening"][name] for name in opening.FEATURES])
    centre, rows, results = start, [], []
    for round_ in range(rounds):
        hard = STYLES["high"]._replace(opening=tuple(weights["opening"].values()))
        for game in range(games):
            variations = generator.standard_normal((_SEATS, len(names))).clip(-2, 2)
            fields = np.exp(centre + spreads * variations).tolist()
            styles = [hard._replace(**dict(zip(names, values, strict=True))) for values in fields]
            openings, luck, result = _play(styles, f"fit:{seed}:{round_}:{game}")
            # Only the differences between the seats of one game say anything.
            row = np.hstack([openings, luck, variations])
            rows.append(row - row.mean(axis=0))
            results.append(result - result.mean())
        inputs, outputs = np.vstack(rows), np.concatenate(results)
        prior = np.pad(_PIP * first_opening, (0, inputs.shape[1] - len(first_opening)))
        penalty = np.diag(
            np.pad(
                _PRIOR_SEATS * inputs.var(axis=0)[: len(first_opening)], (0, len(prior) - len(first_opening))
            )
            + 1e-6
        )
        fitted = np.linalg.solve(inputs.T @ inputs + penalty, inputs.T @ outputs + penalty @ prior)
        # The style's slopes come from this round alone, because earlier rounds varied another style.
        latest = slice(-games * _SEATS, None)
        unexplained = outputs[latest] - inputs[latest, : -len(names)] @ fitted[: -len(names)]
        slopes = np.linalg.lstsq(inputs[latest, -len(names) :], unexplained)[0]
        centre = centre + spreads * (_STEP * slopes / (1 + round_ / 3)).clip(-1, 1)
        weights["style"] |= {
            name: float(f"{value:.3g}") for name, value in zip(names, np.exp(centre), strict=True)
        }
        weights["opening"] = dict(zip(opening.FEATURES, (fitted / _PIP).round(2).tolist(), strict=False))
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
        error = unexplained.std() / len(unexplained) ** 0.5
        print(f"Round {round_ + 1}, slopes in standard errors:", flush=True)
        print(
            ", ".join(f"{name} {slope / error:+.1f}" for name, slope in zip(names, slopes, strict=True)),
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=700, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    fit(**vars(parser.parse_args()))
