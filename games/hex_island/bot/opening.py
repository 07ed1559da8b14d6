"""Hard's two opening settlements, which it chooses as a pair."""

from itertools import islice

from games.hex_island import road_network
from games.hex_island.bot.position import Position
from games.hex_island.bot.routes import TWO_ROADS_AWAY
from games.hex_island.cards import KINDS, RESOURCES, plus
from games.hex_island.geometry import CORNER_HEXES, HEX_NAMES, TOO_CLOSE, Corners, members
from games.hex_island.island import ANY

FEATURES = (
    *(f"{resource}_pips" for resource in RESOURCES),
    *(f"has_{resource}" for resource in RESOURCES),
    "wood_with_brick",
    "wheat_with_ore",
    "sheep_with_wheat_and_ore",
    "different_numbers",
    "starting_cards",
    "own_port_pips",
    "any_port",
    "nearby_corners",
    "nearby_pips",
    "nearby_port_pips",
)

_FIRST_CHOICES, _SECOND_CHOICES = 8, 12
"""Only this many of the richest corners are tried."""
_ENOUGH_PIPS = 3


def best_corner(position: Position) -> int:
    free = road_network.free_corners(position.estates)
    if position.me.settlements:
        first = position.me.settlements[0]
        return max(position.legal.settlements, key=lambda second: _worth(position, first, second, free))

    def promise(first: int) -> float:
        """The rivals may not settle as expected, so the second best partner counts too."""
        between = 2 * (len(position.rivals) - road_network.all_buildings(position.estates).bit_count())
        left = left_after(position, free & ~TOO_CLOSE[first], between)
        seconds = _richest(position, left, _SECOND_CHOICES)
        return sum(sorted(_worth(position, first, second, left) for second in seconds)[-2:])

    return max(_richest(position, free, _FIRST_CHOICES), key=promise)


def _richest(position: Position, free: Corners, count: int) -> list[int]:
    return list(islice((corner for corner in position.richest_first if free >> corner & 1), count))


def left_after(position: Position, free: Corners, settlements: int) -> Corners:
    """The corners that stay free if that many settlements go to the richest ones."""
    for corner in position.richest_first:
        if settlements and free >> corner & 1:
            free &= ~TOO_CLOSE[corner]
            settlements -= 1
    return free


def _worth(position: Position, first: int, second: int, free: Corners) -> float:
    values = features(position, first, second, free)
    return sum([weight * value for weight, value in zip(position.style.opening, values, strict=True)])


def features(position: Position, first: int, second: int, free: Corners) -> tuple[float, ...]:
    """The `FEATURES` of a pair of corners. `free` is what is free just before the second is settled."""
    wood, brick, sheep, wheat, ore = income = plus(position.yields[first], position.yields[second])
    numbers = [
        [position.visible.numbers.get(HEX_NAMES[hex_], 0) for hex_ in CORNER_HEXES[corner]]
        for corner in (first, second)
    ]
    ports = {position.ports.get(first), position.ports.get(second)}
    free &= ~TOO_CLOSE[second]
    nearby = members(free & (TWO_ROADS_AWAY[first] | TWO_ROADS_AWAY[second]))
    nearby_ports = set(map(position.ports.get, nearby)) - ports
    return (
        *income,
        *[min(pips, _ENOUGH_PIPS) / _ENOUGH_PIPS for pips in income],
        min(wood, brick),
        min(wheat, ore),
        min(sheep, wheat, ore),
        len({*numbers[0], *numbers[1]} - {0}),
        sum(map(bool, numbers[1])),
        sum([income[kind] for kind in KINDS if kind in ports]),
        ANY in ports,
        min(len(nearby), 6),
        sum(sorted([sum(position.yields[corner]) for corner in nearby])[-2:]),
        max([income[kind] for kind in KINDS if kind in nearby_ports], default=0),
    )
