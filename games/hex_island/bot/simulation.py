"""A copy of the game that numba can compile, on which Hard tries its moves.

The rules keep a game in tuples and in numbers of 72 bits, which numba cannot use, so the effects of the moves
are written again here. A test compares the two. The functions change their numpy records in place, and leave
it to the caller to check that a place is legal.
"""

from typing import Any, TypeAlias

import numpy as np

from games.hex_island import cards, geometry
from games.hex_island.cards import SUPPLY
from games.hex_island.island import ANY
from games.hex_island.state import (
    AWARD_POINTS,
    KNIGHT,
    LARGE_ARMY,
    LONG_ROAD,
    MAX_ROADS,
    MONOPOLY,
    PLENTY,
    POINT,
    ROAD_BUILDING,
)

Record: TypeAlias = Any
"""A numpy record of the type `GAME`, `MOVE` or `WORKSPACE`."""
Row: TypeAlias = Any
"""A numpy array."""

NOBODY = NOWHERE = -1
MOST_SEATS, KIND_COUNT = 4, len(cards.RESOURCES)
EVERYONE = (1 << MOST_SEATS) - 1
EDGE_COUNT, CORNER_COUNT, HEX_COUNT = len(geometry.EDGE_CORNERS), len(geometry.CORNERS), len(geometry.HEXES)

GAME = np.dtype(
    [
        *((name, np.int64) for name in ("seats", "turn", "robber", "longest_road", "largest_army")),
        ("free_corners", np.int64),
        ("free_roads", np.int64),
        ("roads_to_open", np.int64),  # How many roads of the opening are still to be placed.
        ("awaits_road", np.int64),  # The opening settlement that has no road yet.
        ("deck_count", np.int64),
        ("undrawn", np.int64),  # How many development cards are paid for, but not yet looked at.
        ("deck", np.int64, KIND_COUNT),
        ("road_owner", np.int64, EDGE_COUNT),
        *((name, np.int64, MOST_SEATS) for name in ("settlements", "cities", "road_ends")),
        *((name, np.int64, MOST_SEATS) for name in ("road_count", "road_length", "knights")),
        *((name, np.int64, (MOST_SEATS, KIND_COUNT)) for name in ("hand", "developments", "income", "rates")),
        ("strength", np.float64, MOST_SEATS),  # A seat's chance of winning is its share of the strengths.
        ("changed", np.int64),  # A bit for each seat whose strength must be worked out again.
    ],
    align=True,
)

MOVE = np.dtype(
    [
        ("kind", np.int64),
        ("place", np.int64),  # An edge, a corner or a hex. For a monopoly, the resource.
        ("other", np.int64),  # The partner or the victim. For a settlement, a road to build first.
        ("change", np.int64, KIND_COUNT),  # What a trade or a year of plenty adds to the hand.
    ]
)
END_TURN, WAIT, ROAD, SETTLE, CITY, BUY, TRADE, ROB = range(8)
PLAY_KNIGHT, PLAY_ROADS, PLAY_PLENTY, PLAY_MONOPOLY = range(8, 12)
"""The kinds of move. `WAIT` changes nothing, but the turn goes on."""

COSTS = np.array([cards.ROAD, cards.SETTLEMENT, cards.CITY, cards.DEVELOPMENT])
"""In the order of the moves from `ROAD` to `BUY`."""
EDGE_ENDS, HEX_RING, TOO_CLOSE = map(np.array, (geometry.EDGE_ENDS, geometry.HEX_RING, geometry.TOO_CLOSE))
LINK_COUNT = np.array([len(links) for links in geometry.LINKS])
LINK_EDGE, LINK_CORNER = (
    np.array([np.resize(links, (3, 2)) for links in geometry.LINKS]).transpose(2, 0, 1).copy()
)

_WALKED = MOST_SEATS
"""The owner of a road while it is part of the trail that is being measured."""


def lowest(corners: int) -> int:
    return ((corners & -corners) - 1).bit_count()


def random_fraction(space: Record) -> float:
    """A number from 0 to 1, from the workspace's own generator."""
    space.random = (space.random * 48271) % 2147483647
    return float(space.random / 2147483647)


def total(counts: Row) -> int:
    return int(counts[0] + counts[1] + counts[2] + counts[3] + counts[4])


def draw(space: Record, counts: Row) -> int:
    """The kind of a random card of a pile that is not empty."""
    kind, left = 0, int(random_fraction(space) * total(counts))
    while left >= counts[kind]:
        left -= counts[kind]
        kind += 1
    return kind


def points(game: Record, seat: int) -> int:
    awards = int(game.longest_road == seat) + int(game.largest_army == seat)
    buildings = game.settlements[seat].bit_count() + 2 * game.cities[seat].bit_count()
    return int(buildings + AWARD_POINTS * awards + game.developments[seat, POINT])


def shares(game: Record, seat: int, hex_: int) -> int:
    """How many cards a hex yields to a seat."""
    ring = HEX_RING[hex_]
    return int((game.settlements[seat] & ring).bit_count() + 2 * (game.cities[seat] & ring).bit_count())


def stock(game: Record, kind: int) -> int:
    return int(SUPPLY - game.hand[0, kind] - game.hand[1, kind] - game.hand[2, kind] - game.hand[3, kind])


def rival_buildings(game: Record, seat: int) -> int:
    corners = 0
    for rival in range(game.seats):
        if rival != seat:
            corners |= game.settlements[rival] | game.cities[rival]
    return corners


def _pay(game: Record, seat: int, purchase: int) -> bool:
    """Pay, after trading spare cards to the bank for those that are missing. False if that is not enough."""
    hand, rates = game.hand[seat], game.rates[seat]
    for kind in range(KIND_COUNT):
        hand[kind] -= COSTS[purchase - ROAD, kind]
    for kind in range(KIND_COUNT):
        while hand[kind] < 0:
            give, most = NOWHERE, -100
            for other in range(KIND_COUNT):
                if hand[other] >= rates[other] and hand[other] - 10 * rates[other] > most:
                    give, most = other, hand[other] - 10 * rates[other]
            if give == NOWHERE or stock(game, kind) <= COSTS[purchase - ROAD, kind]:
                return False
            hand[give] -= rates[give]
            hand[kind] += 1
    return True


def _measure_road(space: Record, game: Record, seat: int) -> None:
    """Walk every trail from every corner, depth first."""
    barriers, starts, longest = rival_buildings(game, seat), game.road_ends[seat], 0
    corners, links = space.trail_corners, space.trail_links
    while starts:
        corners[0], links[0], depth = lowest(starts), 0, 0
        starts &= starts - 1
        while depth >= 0:
            corner, link = corners[depth], links[depth]
            if link == LINK_COUNT[corner] or (depth > 0 and barriers >> corner & 1):
                depth -= 1
                if depth >= 0:
                    game.road_owner[LINK_EDGE[corners[depth], links[depth] - 1]] = seat
                continue
            links[depth] += 1
            if game.road_owner[LINK_EDGE[corner, link]] == seat:
                game.road_owner[LINK_EDGE[corner, link]] = _WALKED
                depth += 1
                corners[depth], links[depth], longest = LINK_CORNER[corner, link], 0, max(longest, depth)
    game.road_length[seat] = longest


def _award_longest_road(game: Record) -> None:
    longest, leader, leaders = LONG_ROAD, NOBODY, 0
    for seat in range(game.seats):
        if game.road_length[seat] > longest:
            longest, leaders = game.road_length[seat], 0
        if game.road_length[seat] == longest:
            leader, leaders = seat, leaders + 1
    if game.longest_road == NOBODY or game.road_length[game.longest_road] < longest:
        game.longest_road = leader if leaders == 1 else NOBODY


def _build_road(space: Record, game: Record, seat: int, edge: int) -> bool:
    if game.free_roads:
        game.free_roads -= 1
    elif game.roads_to_open:
        game.roads_to_open -= 1
    elif not _pay(game, seat, ROAD):
        return False
    game.road_owner[edge], game.awaits_road, length = seat, NOWHERE, game.road_length[seat]
    game.road_ends[seat] |= EDGE_ENDS[edge]
    game.road_count[seat] += 1
    _measure_road(space, game, seat)
    # A road changes the rivals' strengths little unless it races for the award, so they are not rated again.
    if game.road_length[seat] > max(length, LONG_ROAD - 1):
        game.changed = EVERYONE
        _award_longest_road(game)
    return True


def _settle(space: Record, game: Record, seat: int, corner: int) -> bool:
    if game.roads_to_open:
        game.awaits_road = corner
        for hex_ in range(HEX_COUNT):
            if game.settlements[seat] and HEX_RING[hex_] >> corner & 1 and space.hex_pips[hex_]:
                game.hand[seat, space.hex_kind[hex_]] += 1
    elif not _pay(game, seat, SETTLE):
        return False
    game.settlements[seat] |= 1 << corner
    game.free_corners &= ~TOO_CLOSE[corner]
    game.changed = EVERYONE
    for kind in range(KIND_COUNT):
        game.income[seat, kind] += space.yields[corner, kind]
        rate = 2 if space.port[corner] == kind else 3 if space.port[corner] == ANY else 4
        game.rates[seat, kind] = min(game.rates[seat, kind], rate)
    for rival in range(game.seats):
        if rival != seat and game.road_ends[rival] >> corner & 1:
            _measure_road(space, game, rival)
            _award_longest_road(game)
    return True


def _build_city(space: Record, game: Record, seat: int, corner: int) -> bool:
    game.settlements[seat] ^= 1 << corner
    game.cities[seat] |= 1 << corner
    for kind in range(KIND_COUNT):
        game.income[seat, kind] += space.yields[corner, kind]
    return _pay(game, seat, CITY)


def _exchange(game: Record, seat: int, partner: int, move: Record) -> bool:
    """Change the seat's hand, at the expense of a partner or of the bank. False if a card is missing."""
    is_possible = True
    for kind in range(KIND_COUNT):
        game.hand[seat, kind] += move.change[kind]
        if partner != NOBODY:
            game.hand[partner, kind] -= move.change[kind]
            game.changed |= 1 << partner
            is_possible &= game.hand[partner, kind] >= 0
        is_possible &= game.hand[seat, kind] >= 0 and stock(game, kind) >= 0
    return is_possible


def _rob(space: Record, game: Record, seat: int, hex_: int, victim: int) -> None:
    game.robber, game.changed = hex_, EVERYONE
    if victim != NOBODY:
        kind = draw(space, game.hand[victim])
        game.hand[victim, kind] -= 1
        game.hand[seat, kind] += 1


def rob_the_strong(space: Record, game: Record, seat: int) -> None:
    """Move the robber by a rule of thumb, to where it costs the strongest rivals most."""
    strengths = game.strength[0] + game.strength[1] + game.strength[2] + game.strength[3]
    best_hex, best_victim, most = NOWHERE, NOBODY, -1e9
    for hex_ in range(HEX_COUNT):
        harm, victim, loot = -2.0 * space.hex_pips[hex_] * shares(game, seat, hex_), NOBODY, 0.0
        for rival in range(game.seats):
            count, danger = shares(game, rival, hex_), 0.1 + game.strength[rival] / strengths
            if rival != seat and count:
                harm += danger * count * space.hex_pips[hex_]
                if total(game.hand[rival]) and 3 + 3 * danger > loot:
                    victim, loot = rival, 3 + 3 * danger
        if hex_ != game.robber and harm + loot > most:
            best_hex, best_victim, most = hex_, victim, harm + loot
    _rob(space, game, seat, best_hex, best_victim)


def _play_knight(space: Record, game: Record, seat: int) -> None:
    game.developments[seat, KNIGHT] -= 1
    game.knights[seat] += 1
    needed = LARGE_ARMY if game.largest_army == NOBODY else game.knights[game.largest_army] + 1
    if game.knights[seat] >= needed:
        game.largest_army = seat
    rob_the_strong(space, game, seat)


def _play_monopoly(game: Record, seat: int, kind: int) -> None:
    game.developments[seat, MONOPOLY] -= 1
    taken = SUPPLY - stock(game, kind)
    for other in range(game.seats):
        game.hand[other, kind] = taken if other == seat else 0
    game.changed = EVERYONE


def apply(space: Record, game: Record, seat: int, move: Record) -> bool:
    """Make a move. False if it cannot be paid for, and the game is then of no more use."""
    kind, place, other = move.kind, move.place, move.other
    game.changed |= 1 << seat
    if kind == ROAD:
        return _build_road(space, game, seat, place)
    if kind == SETTLE:
        has_road = other == NOWHERE or _build_road(space, game, seat, other)
        return has_road and _settle(space, game, seat, place)
    if kind == CITY:
        return _build_city(space, game, seat, place)
    if kind == BUY:
        game.undrawn += 1
        game.deck_count -= 1
        return _pay(game, seat, BUY)
    if kind == ROB:
        _rob(space, game, seat, place, other)
    elif kind == PLAY_KNIGHT:
        _play_knight(space, game, seat)
    elif kind == PLAY_MONOPOLY:
        _play_monopoly(game, seat, place)
    elif kind == PLAY_ROADS:
        game.developments[seat, ROAD_BUILDING] -= 1
        game.free_roads = min(2, MAX_ROADS - game.road_count[seat])
    elif kind in (TRADE, PLAY_PLENTY):
        game.developments[seat, PLENTY] -= int(kind == PLAY_PLENTY)
        return _exchange(game, seat, other, move)
    return True
