"""Fit Hard's evaluation by self-play: `python -m tools.fit_weights reversi|checkers [FILE]`.

The weights start at zero. After each game, the estimate of every position in it is moved towards what the
searches found later in that game, which is known as TD(λ) learning. A run takes a few minutes.
"""

import argparse
from collections.abc import Callable
from math import sqrt, tanh
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from games.checkers import bitboard as checkers_bits
from games.checkers import patterns as checkers
from games.checkers.game_tree import UPWARDS
from games.reversi import patterns as reversi
from games.reversi.rules import squares_of
from games.search import compiled
from games.search.alpha_beta import ENTRY_SLOTS, INFINITY, NODES_LEFT, GameTree, Position, estimator
from games.search.move_ranking import UNLIMITED

_LONGEST_GAME = 140
"""A game that lasts this many plies counts as a draw."""
_RANDOM_OPENING = 12
"""Each game starts with up to this many random plies."""
_RANDOM_SHARE = 0.03
"""The share of later moves that are random, so that the weights also learn to punish bad moves."""
_LAMBDA = 0.8
"""How much of a position's target comes from later positions, and not from its own search."""
_FIRST_STEP, _LEAST_STEP = 0.025, 0.0003
"""The share of an error that one weight takes on. It shrinks as the weight is seen more often."""


class Course(NamedTuple):
    """How one game is learnt."""

    tree: GameTree
    weight_count: int
    start: Position
    value: Callable[[int], float]
    """A score on the scale in which errors are measured."""
    mirrored: Callable[[int], int] | None
    """Turns a bitboard into its mirror image, which is worth the same and is learnt too."""
    rounds: tuple[tuple[int, int], ...]
    """The search depth and the number of games of each round."""


def _jit(function: Callable[..., Any]) -> Any:
    return njit()(function)


_in_discs: Callable[[int], float] = _jit(reversi.in_discs)


def _final_lead(score: int) -> float:
    return reversi.DISC * _in_discs(score)


def _winning_chances(score: int) -> float:
    """A lead of three men wins about as surely as a lead of six."""
    return 250 * tanh(score / 250)


COURSES = {
    "reversi": Course(
        reversi.FITTED_TREE,
        reversi.WEIGHT_COUNT,
        (squares_of(("d5", "e4")), squares_of(("d4", "e5")), 0),
        _final_lead,
        reversi.transposed,
        rounds=((1, 150_000), (2, 150_000)),
    ),
    "checkers": Course(
        checkers.FITTED_TREE,
        checkers.WEIGHT_COUNT,
        (sum(checkers_bits.RANKS[:3]), sum(checkers_bits.RANKS[-3:]), UPWARDS),
        _winning_chances,
        None,
        rounds=((1, 100_000), (2, 150_000), (3, 40_000)),
    ),
}


def _player(tree: GameTree) -> Any:
    """Compile a function that plays one game. It fills `line` with each position, its score and its kind."""
    children, outcome, features = tree.children, tree.outcome, tree.features
    search = compiled.compile_search(tree)

    @njit
    def play(
        start: Position, depth: int, random: Any, line: Any, stack: Any, table: Any, weights: Any
    ) -> int:
        mine, theirs, extra = start
        opening, top = random.integers(0, _RANDOM_OPENING + 1), NODES_LEFT + 1
        for ply in range(_LONGEST_GAME):
            stack[NODES_LEFT] = UNLIMITED
            end = children(mine, theirs, extra, stack, top)
            best, chosen = outcome(mine, theirs, extra) if end == top else -INFINITY, top
            for at in range(top, end, ENTRY_SLOTS):
                one, other, more = stack[at], stack[at + 1], stack[at + 2]
                score = -search(one, other, more, depth - 1, -INFINITY, -best, 1, end, stack, table, weights)
                if score > best:
                    best, chosen = score, at
            is_last = end == top or features(mine, theirs, extra, stack, end) == end
            is_random = end > top + ENTRY_SLOTS and (ply < opening or random.random() < _RANDOM_SHARE)
            # What follows a random move says nothing about the position before it.
            line[ply] = mine, theirs, extra, best, int(is_last or is_random)
            if is_last:
                return ply + 1
            if is_random:
                chosen = top + ENTRY_SLOTS * random.integers(0, (end - top) // ENTRY_SLOTS)
            mine, theirs, extra = stack[chosen], stack[chosen + 1], stack[chosen + 2]
        return _LONGEST_GAME

    return play


def _learner(course: Course) -> Any:
    """Compile a function that learns from one game's `line`, and returns the mean size of its errors."""
    features, is_quiet, estimate = course.tree.features, course.tree.is_quiet, _jit(estimator(course.tree))
    value, images = _jit(course.value), 2 if course.mirrored else 1
    mirrored = _jit(course.mirrored or (lambda squares: squares))

    @njit
    def learn(line: Any, stack: Any, weights: Any, unrounded: Any, visits: Any) -> float:
        target, errors, top = 0.0, 0.0, NODES_LEFT + 1
        for ply in range(len(line) - 1, -1, -1):
            mine, theirs, extra, score, stands_alone = line[ply]
            target = value(score) if stands_alone else (1 - _LAMBDA) * value(score) - _LAMBDA * target
            if not is_quiet(mine, theirs, extra):
                continue
            for _ in range(images):
                error = target - value(estimate(mine, theirs, extra, stack, top, weights))
                errors += abs(error)
                for number in stack[top : features(mine, theirs, extra, stack, top)]:
                    visits[number] += 1
                    unrounded[number] += error * max(_LEAST_STEP, _FIRST_STEP / sqrt(1 + visits[number] / 8))
                    weights[number] = round(unrounded[number])
                mine, theirs = mirrored(mine), mirrored(theirs)
        return errors / images / len(line)

    return learn


def fit(course: Course) -> np.ndarray:
    play, learn, random = _player(course.tree), _learner(course), np.random.default_rng(0)
    weights = np.zeros(course.weight_count, np.int16)
    unrounded, visits = np.zeros(course.weight_count, np.float32), np.zeros(course.weight_count, np.int32)
    line = np.zeros((_LONGEST_GAME, 5), np.int64)
    for depth, games in course.rounds:
        (stack, table), errors = compiled.memory(), 0.0
        for _ in range(games):
            plies = play(course.start, depth, random, line, stack, table, weights)
            errors += learn(line[:plies], stack, weights, unrounded, visits)
        print(f"{games:,} games at depth {depth}: mean error {errors / games:.1f}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("file", nargs="?", type=Path, help="by default, the file that the bot reads")
    arguments = parser.parse_args()
    course = COURSES[arguments.game]
    file = arguments.file or course.tree.weights_file
    assert file
    np.savez_compressed(file, weights=fit(course))


if __name__ == "__main__":
    main()
