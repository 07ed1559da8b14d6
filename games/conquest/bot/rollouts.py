"""Compiled trial games, in which the hard bot tries a plan and every seat then plays on greedily.

They draw from their own generator, never from the game's dice. Importing this loads numba.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numba import njit
from numpy.typing import NDArray

from games.conquest import odds, world_map
from games.conquest.rules import ATTACK_DICE, DEFENCE_DICE
from games.search import bit_count  # noqa: F401  (it teaches numba `int.bit_count`)

F = TypeVar("F")
Array: TypeAlias = NDArray[Any]

LANDS = len(world_map.IDS)
_CAP = 40

_DEGREE = np.array([len(around) for around in world_map.NEIGHBOURS])
_NEIGHBOURS = np.array([np.resize(around, _DEGREE.max()) for around in world_map.NEIGHBOURS])
_REGION_MASK = np.array([region.mask for region in world_map.REGION_OF])
_CHANCE = np.array([[odds.capture_chance(ours, theirs) for theirs in range(_CAP)] for ours in range(_CAP)])
# By the numbers of dice: the chance that the attacker loses no army, and at most one.
_LOSES = np.zeros((ATTACK_DICE + 1, DEFENCE_DICE + 1, DEFENCE_DICE + 1))
for _dice in np.ndindex(_LOSES.shape[:2]):
    for (_lost, _), _share in odds.roll_chances(*_dice).items():
        _LOSES[_dice][_lost:] += _share


class Rollout(NamedTuple):
    """The map during one simulated game. The functions here change it in place."""

    owners: Array
    armies: Array
    held: Array
    """The mask of each seat's territories."""
    random_state: Array


class Plan(NamedTuple):
    """Add armies to `target`, taking them from `source` if there is one. With no armies, attack it."""

    source: int = -1
    target: int = -1
    armies: int = 0
    unplaced: int = 0
    attacks_on: bool = False
    fortifies: bool = True


# These allocate nothing, so they can do without numba's reference counting.
_UNCOUNTED: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}
_compiled: Callable[[F], F] = njit(cache=True, **_UNCOUNTED)


@_compiled
def _random(rollout: Rollout) -> float:
    rollout.random_state[0] = rollout.random_state[0] * np.uint64(6364136223846793005) + np.uint64(
        1442695040888963407
    )
    return float(rollout.random_state[0] >> np.uint64(40)) / 2**24


@_compiled
def _chance(attackers: int, defenders: int) -> float:
    while attackers >= _CAP or defenders >= _CAP:
        attackers, defenders = (attackers + 1) // 2, (defenders + 1) // 2
    return float(_CHANCE[attackers, defenders])


_income = _compiled(world_map.income)


@_compiled
def _is_front(rollout: Rollout, land: int) -> bool:
    enemies = 0
    for way in range(_DEGREE[land]):
        enemies += rollout.owners[_NEIGHBOURS[land, way]] != rollout.owners[land]
    return enemies > 0


@_compiled
def _best_front(rollout: Rollout, seat: int, lands: int, least_chance: float) -> tuple[int, int]:
    """Among a mask of the seat's territories, the most appealing attack that has a good enough chance."""
    best, choice = -1e9, (-1, -1)
    for source in range(LANDS):
        if rollout.owners[source] != seat or not lands >> source & 1:
            continue
        for way in range(_DEGREE[source]):
            target = _NEIGHBOURS[source, way]
            if (
                rollout.owners[target] != seat
                and _chance(rollout.armies[source], rollout.armies[target]) >= least_chance
            ):
                in_region = (rollout.held[seat] & _REGION_MASK[target]).bit_count()
                appeal = in_region - 0.3 * rollout.armies[target] + _random(rollout)
                if appeal > best:
                    best, choice = appeal, (source, target)
    return choice


@_compiled
def _fight(rollout: Rollout, source: int, target: int, least_chance: float) -> None:
    """Roll once, and again for as long as the odds hold."""
    armies = rollout.armies
    while True:
        ours, theirs = min(ATTACK_DICE, armies[source] - 1), min(DEFENCE_DICE, armies[target])
        draw, pairs = _random(rollout), min(ours, theirs)
        lost = min(pairs, int(draw >= _LOSES[ours, theirs, 0]) + int(draw >= _LOSES[ours, theirs, 1]))
        armies[source] -= lost
        armies[target] -= pairs - lost
        if armies[target] == 0:
            break
        if _chance(armies[source], armies[target]) < least_chance:
            return
    rollout.held[rollout.owners[target]] ^= 1 << target
    rollout.held[rollout.owners[source]] |= 1 << target
    rollout.owners[target] = rollout.owners[source]
    moved = armies[source] - 1
    if not _is_front(rollout, target):
        moved = ours
    elif _is_front(rollout, source):
        moved = (ours + moved + 1) // 2
    armies[source] -= moved
    armies[target] = moved


@_compiled
def _fortify(rollout: Rollout, seat: int) -> None:
    """Bring the largest idle stack to the front."""
    idle, most = -1, 1
    for land in range(LANDS):
        if rollout.owners[land] == seat and rollout.armies[land] > most and not _is_front(rollout, land):
            idle, most = land, rollout.armies[land]
    if idle < 0:
        return
    connected, before = 1 << idle, 0
    while connected != before:
        fresh, before = connected & ~before, connected
        for land in range(LANDS):
            for way in range(_DEGREE[land] * (fresh >> land & 1)):
                connected |= int(rollout.owners[_NEIGHBOURS[land, way]] == seat) << _NEIGHBOURS[land, way]
    front = _best_front(rollout, seat, connected, 0.0)[0]
    if front >= 0:
        rollout.armies[front] += most - 1
        rollout.armies[idle] = 1


@_compiled
def _turn(rollout: Rollout, seat: int, unplaced: int, attacks: bool, fortifies: bool) -> None:
    if unplaced:
        rollout.armies[_best_front(rollout, seat, world_map.WORLD, 0.0)[0]] += unplaced
    while attacks:
        source, target = _best_front(rollout, seat, world_map.WORLD, odds.GOOD)
        if source < 0:
            break
        _fight(rollout, source, target, odds.GOOD)
    if fortifies:
        _fortify(rollout, seat)


@_compiled
def _prospects(rollout: Rollout, seat: int, is_over: bool) -> float:
    """The seat's share of the table's strength, sharpened to resemble a chance of winning."""
    own = total = 0.0
    for other in range(len(rollout.held)):
        lands = rollout.held[other].bit_count()
        income = _income(rollout.held[other]) if lands else 0
        troops = 0
        for land in range(LANDS):
            troops += rollout.armies[land] * (rollout.owners[land] == other)
        strength = (lands + troops / 500) ** 16 if is_over else (troops + 2.5 * income) ** 3
        total += strength
        own += strength * (other == seat)
    return own / total


@_compiled
def _play_out(rollout: Rollout, plan: Plan, seats: Array, is_over: bool) -> float:
    seat, start = seats[0], rollout.random_state[0]
    if plan.armies:
        rollout.armies[plan.target] += plan.armies
        if plan.source >= 0:
            rollout.armies[plan.source] -= plan.armies
    elif plan.target >= 0:
        _fight(rollout, plan.source, plan.target, odds.SLIM)
    _turn(rollout, seat, plan.unplaced, plan.attacks_on, plan.fortifies)
    for turn in range(1, len(seats)):
        if rollout.held[seats[turn - 1]] == world_map.WORLD:
            # A win now beats a win later, so that the bot never dawdles.
            return 1 + 0.1 / turn if seats[turn - 1] == seat else 0.0
        # Every plan meets the same luck in each later turn, so that they differ less by chance.
        rollout.random_state[0] = start * np.uint64(2 * turn + 1)
        held = rollout.held[seats[turn]]
        if held:
            _turn(rollout, seats[turn], _income(held), True, True)
    return _prospects(rollout, seat, is_over)


@njit(cache=True)
def score(owners: Array, armies: Array, plan: Plan, seats: Array, is_over: bool, seeds: Array) -> float:
    """The plan's total over one trial for each seed. `seats` play in that order, the planner first."""
    held = np.zeros(owners.max() + 1, np.int64)
    rollout, total = Rollout(owners.copy(), armies.copy(), held, seeds[:1].copy()), 0.0
    for seed in seeds:
        rollout.random_state[0] = seed
        held.fill(0)
        for land in range(LANDS):
            rollout.owners[land], rollout.armies[land] = owners[land], armies[land]
            held[owners[land]] |= 1 << land
        total += _play_out(rollout, plan, seats, is_over)
    return total
