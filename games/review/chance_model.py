"""Winning chances from a few numbers that describe each side. `tools/fit_chances.py` fits the weights."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from math import exp
from pathlib import Path
from typing import Generic, NamedTuple, TypeAlias, TypeVar

S = TypeVar("S")

Features: TypeAlias = Mapping[str, float]
"""Numbers by name. One that is left out is 0."""


class Side(NamedTuple):
    """Seats that win together, and the features of their position."""

    seats: Sequence[int]
    features: Features | None
    """None for a side that can no longer win."""


def two_sides(seat: int, features: Features) -> list[Side]:
    """The sides of a two-seat game, from features that say how far one seat is ahead of the other."""
    return [Side([seat], features), Side([1 - seat], {})]


class ChanceModel(Generic[S]):
    """A side's chance is proportional to e raised to the weighted sum of its features."""

    def __init__(self, judge_file: str, sides: Callable[[S], Sequence[Side]]) -> None:
        self.path = Path(judge_file).with_name("chance_weights.json")
        self.sides = sides

    @cached_property
    def weights(self) -> dict[str, float]:
        return dict(json.loads(self.path.read_text("utf-8")))

    def chances(self, state: S) -> list[float]:
        """Each seat's chance. Teammates have the same one."""
        sides = self.sides(state)
        strengths = [0.0 if side.features is None else self._strength(side.features) for side in sides]
        total = sum(strengths)
        by_seat = {
            seat: strength / total
            for side, strength in zip(sides, strengths, strict=True)
            for seat in side.seats
        }
        return [by_seat[seat] for seat in range(len(by_seat))]

    def chance_of_lead(self, features: Features) -> float:
        """In a two-seat game, the chance of the seat that is ahead by these features."""
        return 1 - 1 / (1 + self._strength(features))

    def _strength(self, features: Features) -> float:
        return exp(sum([self.weights[name] * value for name, value in features.items()]))
