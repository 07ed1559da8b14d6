"""Each seat's chance of winning at the end of a turn, from a small neural network. numba compiles this.

The network rates one seat at a time. `tools/fit_hex_island.py` fits it by self-play, and must be run again
after any change to the features.
"""

from math import exp

import numpy as np

from games.hex_island.bot.simulation import (
    COSTS,
    KIND_COUNT,
    LINK_CORNER,
    LINK_COUNT,
    LINK_EDGE,
    NOBODY,
    Record,
    lowest,
    points,
    rival_buildings,
    shares,
    total,
)
from games.hex_island.cards import HAND_LIMIT
from games.hex_island.island import ANY
from games.hex_island.state import (
    KNIGHT,
    MAX_ROADS,
    MONOPOLY,
    PLENTY,
    POINT,
    ROAD_BUILDING,
    WINNING_POINTS,
)

_FARTHEST_SITE = 2
"""Sites for a settlement count if they are at most this many roads away."""
_RESOURCES_AT = 0
_PURCHASES_AT = _RESOURCES_AT + 5 * KIND_COUNT
_SITES_AT = _PURCHASES_AT + 2 * len(COSTS)
STANDING_AT = _SITES_AT + 3 * (_FARTHEST_SITE + 1)
FEATURE_COUNT = STANDING_AT + 38
HIDDEN_COUNT = 48
WON = 1e30
"""The strength of a seat that has won."""


def _describe_cards(space: Record, game: Record, seat: int) -> float:
    """Describe the seat's income and hand. Returns the pips that it would have if it traded them all."""
    features, hand, income, rates = space.features, game.hand[seat], game.income[seat], game.rates[seat]
    traded = 0.0
    for kind in range(KIND_COUNT):
        traded += income[kind] / rates[kind]
        at = _RESOURCES_AT + 5 * kind
        features[at] = income[kind] / 8
        features[at + 1] = min(income[kind], 3) / 3
        features[at + 2] = min(hand[kind], 6) / 3
        features[at + 3] = min(hand[kind], 1)
        features[at + 4] = income[kind] / 8 if rates[kind] == 2 else 0.0
    for purchase in range(len(COSTS)):
        missing, lots, wait = 0, 0, 0.0
        for kind in range(KIND_COUNT):
            spare = hand[kind] - COSTS[purchase, kind]
            if spare < 0:
                missing -= spare
                wait -= spare / (income[kind] + 0.5 * traded + 0.5)
            elif spare >= rates[kind]:
                lots += spare // rates[kind]
        features[_PURCHASES_AT + 2 * purchase] = 1 / (1 + max(0, missing - lots))
        features[_PURCHASES_AT + 2 * purchase + 1] = 1 / (1 + 4 * wait)
    return traded


def _site_worth(space: Record, game: Record, seat: int, corner: int) -> float:
    """A corner's pips, with more for a resource that the seat lacks and for a port that it can use."""
    worth, port = 2.0, space.port[corner]
    for kind in range(KIND_COUNT):
        pips, income = space.yields[corner, kind], game.income[seat, kind]
        worth += pips + 0.6 * min(pips, max(0, 3 - income))
        if port == kind:
            worth += 0.35 * (income + pips)
        elif port == ANY and game.rates[seat, kind] == 4:
            worth += 0.12 * (income + pips)
    return float(worth / 10)


def _describe_sites(space: Record, game: Record, seat: int) -> None:
    """For each distance in roads: the best site, the best that no rival's road touches, and their number."""
    barriers, contested = rival_buildings(game, seat), 0
    for rival in range(game.seats):
        if rival != seat:
            contested |= game.road_ends[rival]
    frontier = (game.road_ends[seat] | game.settlements[seat]) & ~barriers
    seen, best, best_safe, count = frontier | barriers, 0.0, 0.0, 0
    for distance in range(_FARTHEST_SITE + 1):
        onward = 0
        while frontier:
            corner = lowest(frontier)
            frontier &= frontier - 1
            if game.free_corners >> corner & 1:
                worth = _site_worth(space, game, seat, corner)
                best, count = max(best, worth), count + 1
                if not contested >> corner & 1:
                    best_safe = max(best_safe, worth)
            for link in range(LINK_COUNT[corner]):
                onward |= int(game.road_owner[LINK_EDGE[corner, link]] == NOBODY) << LINK_CORNER[corner, link]
        at = _SITES_AT + 3 * distance
        space.features[at], space.features[at + 1], space.features[at + 2] = (
            best,
            best_safe,
            min(count, 6) / 3,
        )
        frontier = onward & ~seen if game.road_count[seat] + distance < MAX_ROADS else 0
        seen |= onward


def _step(value: float) -> float:
    return min(1.0, max(0.0, value))


def describe(space: Record, game: Record, seat: int, score: int) -> None:
    """Fill `space.features` for a seat that has `score` points."""
    traded = _describe_cards(space, game, seat)
    _describe_sites(space, game, seat)
    rival_road, rival_army, best_city, corners = 4, 2, 0, game.settlements[seat]
    for rival in range(game.seats):
        if rival != seat:
            rival_road = max(rival_road, game.road_length[rival])
            rival_army = max(rival_army, game.knights[rival])
    while corners:
        best_city = max(best_city, total(space.yields[lowest(corners)]))
        corners &= corners - 1
    # A card that is not yet drawn counts as a share of each kind, unless `score` takes it to be a point.
    undrawn = game.undrawn - (score - points(game, seat)) if seat == game.turn else 0
    share, held = undrawn / max(1, total(game.deck) - game.deck[POINT]), game.developments[seat]
    knights = held[KNIGHT] + share * game.deck[KNIGHT]
    road_lead, army_lead = game.road_length[seat] - rival_road, game.knights[seat] - rival_army
    settlements, cities = game.settlements[seat].bit_count(), game.cities[seat].bit_count()
    blocked = shares(game, seat, game.robber) * space.hex_pips[game.robber]
    cards, turns_away = total(game.hand[seat]), (seat - game.turn - 1 + game.seats) % game.seats
    standing = (
        score / 3,
        total(game.income[seat]) / 15,
        1.0,
        _step(score - 6.0),
        _step(score - 7.0),
        _step(score - 8.0),
        traded / 6,
        blocked / 6,
        blocked / (1 + game.income[seat, space.hex_kind[game.robber]]),
        min(cards, HAND_LIMIT) / 4,
        _step(float(cards - HAND_LIMIT)),
        min(max(0, cards - HAND_LIMIT), 10) / 4,
        settlements / 3,
        _step(settlements - 4.0),
        _step(1.0 - settlements),
        cities / 2,
        _step(cities - 3.0),
        best_city / 10,
        game.road_length[seat] / 6,
        max(0, game.road_count[seat] - 11) / 4,
        min(3, max(-5, road_lead)) / 3,
        _step(road_lead / 2 + 1),
        1.0 * (game.longest_road == seat),
        1.0 * (game.largest_army == seat),
        min(3, max(-4, army_lead)) / 2,
        min(3.0, max(-4.0, army_lead + knights)) / 2,
        _step(army_lead + knights),
        knights / 2,
        _step(knights),
        held[ROAD_BUILDING] + share * game.deck[ROAD_BUILDING],
        held[PLENTY] + share * game.deck[PLENTY],
        held[MONOPOLY] + share * game.deck[MONOPOLY],
        turns_away / 2,
        1.0 * (turns_away == 0),
        float(max(0, 2 - settlements - cities)),
        game.roads_to_open / 4,
        min(game.deck_count, 8) / 8,
        1.0 * (game.seats == 3),
    )
    for index in range(FEATURE_COUNT - STANDING_AT):
        space.features[STANDING_AT + index] = standing[index]


def strength(space: Record, game: Record, seat: int, score: int) -> float:
    if score >= WINNING_POINTS and seat == game.turn:
        return WON
    describe(space, game, seat, score)
    for unit in range(HIDDEN_COUNT):
        space.hidden[unit] = 0
    for feature in range(FEATURE_COUNT):
        value = space.features[feature]
        for unit in range(HIDDEN_COUNT):
            space.hidden[unit] += value * space.input_weights[feature, unit]
    output = np.float32(0)
    for unit in range(HIDDEN_COUNT):
        output += max(space.hidden[unit], np.float32(0)) * space.output_weights[unit]
    return exp(float(output))


def chance(space: Record, game: Record, seat: int) -> float:
    """Bring the game's strengths up to date, and return the seat's chance of winning."""
    mover, rivals = game.turn, 0.0
    for other in range(game.seats):
        if game.changed >> other & 1:
            game.strength[other] = strength(space, game, other, points(game, other))
        if other != mover:
            rivals += game.strength[other]
    if game.undrawn and game.changed >> mover & 1:
        # The mover gets the strength that gives the mean chance of drawing a point and of drawing none.
        plain, lucky = game.strength[mover], strength(space, game, mover, points(game, mover) + 1)
        no_point = (1 - game.deck[POINT] / total(game.deck)) ** float(game.undrawn)
        losing = no_point * rivals / (plain + rivals) + (1 - no_point) * rivals / (lucky + rivals)
        game.strength[mover] = rivals / losing - rivals
    game.changed = 0
    return float(game.strength[seat] / (rivals + game.strength[mover]))
