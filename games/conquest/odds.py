"""Exact odds of one roll, and of a battle fought to its end."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from games.conquest.rules import DEFENCE_DICE, losses, most_dice

_LARGEST = 60


class Battle(NamedTuple):
    chance: float
    """That the attacker captures the territory."""
    attackers: float
    """The armies that the attacker has left on average, won or lost."""
    defenders: float

    @property
    def victors(self) -> float:
        """The armies that the attacker has left on average after winning. A lost battle leaves one."""
        return (self.attackers - 1 + self.chance) / self.chance if self.chance > 1e-9 else 1


@cache
def roll(attacking: int, defending: int) -> dict[tuple[int, int], float]:
    """The chance of each pair of losses, the attacker's first, for these numbers of dice."""
    counts = Counter(
        losses(sorted(faces[:attacking], reverse=True), sorted(faces[attacking:], reverse=True))
        for faces in product(range(6), repeat=attacking + defending)
    )
    return {lost: count / counts.total() for lost, count in counts.items()}


def battle(attackers: int, defenders: int) -> Battle:
    """Both figures are all the armies on a territory. Huge battles are scaled from smaller ones."""
    if attackers <= _LARGEST >= defenders:
        return _exact(attackers, defenders)
    scale = max(attackers, defenders) / _LARGEST
    small = _exact(max(1, round(attackers / scale)), max(1, round(defenders / scale)))
    return Battle(small.chance, small.attackers * scale, small.defenders * scale)


@cache
def _exact(attackers: int, defenders: int) -> Battle:
    if defenders == 0 or attackers <= 1:
        return Battle(float(defenders == 0), attackers, defenders)
    outcomes = roll(most_dice(attackers), min(DEFENCE_DICE, defenders)).items()
    after = [(chance, _exact(attackers - lost, defenders - slain)) for (lost, slain), chance in outcomes]
    return Battle(*(sum(chance * rest[field] for chance, rest in after) for field in range(3)))
