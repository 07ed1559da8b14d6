"""Exact odds of one roll, and of a battle fought to its end."""

from collections import Counter
from functools import cache
from itertools import product

from games.conquest.rules import DEFENCE_DICE, losses, most_dice

GOOD, SLIM = 0.6, 0.3
"""Chances of a capture: one that a sensible player takes, and the least that is ever worth a try."""

_LARGEST = 60


@cache
def roll_chances(attacking: int, defending: int) -> dict[tuple[int, int], float]:
    """The chance of each pair of losses, the attacker's first, for these numbers of dice."""
    counts = Counter(
        losses(sorted(faces[:attacking], reverse=True), sorted(faces[attacking:], reverse=True))
        for faces in product(range(6), repeat=attacking + defending)
    )
    return {lost: count / counts.total() for lost, count in counts.items()}


def capture_chance(attackers: int, defenders: int) -> float:
    """The chance of taking a territory, given all the armies on each side. Huge battles are scaled down."""
    scale = max(1, attackers / _LARGEST, defenders / _LARGEST)
    return _exact(round(attackers / scale), round(defenders / scale))


@cache
def _exact(attackers: int, defenders: int) -> float:
    if defenders == 0 or attackers <= 1:
        return float(defenders == 0)
    outcomes = roll_chances(most_dice(attackers), min(DEFENCE_DICE, defenders)).items()
    return sum(chance * _exact(attackers - lost, defenders - slain) for (lost, slain), chance in outcomes)
