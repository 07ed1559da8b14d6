"""Tries a move, and finishes the turn with the purchases that the network likes best. numba compiles this."""

import numpy as np

from games.hex_island.bot.evaluation import FEATURE_COUNT, HIDDEN_COUNT, WON, chance, strength
from games.hex_island.bot.simulation import (
    BUY,
    CITY,
    CORNER_COUNT,
    COSTS,
    EDGE_COUNT,
    EDGE_ENDS,
    END_TURN,
    EVERYONE,
    GAME,
    HEX_COUNT,
    KIND_COUNT,
    LINK_COUNT,
    LINK_EDGE,
    MOST_SEATS,
    MOVE,
    NOBODY,
    NOWHERE,
    ROAD,
    SETTLE,
    TRADE,
    Record,
    Row,
    apply,
    lowest,
    points,
    random_fraction,
    rival_buildings,
    total,
)
from games.hex_island.state import MAX_CITIES, MAX_ROADS, MAX_SETTLEMENTS

CURRENT, _TRIAL, _BEST = range(3)
"""The games of a workspace: the one that is being played on, and two copies for comparing moves."""
_MOST_OPTIONS = 2 * EDGE_COUNT + CORNER_COUNT
_PIPS_BELOW_BEST = 4
"""An opening settlement is tried only on corners that are this close to the richest free one."""

WORKSPACE = np.dtype(
    [
        ("games", GAME, 3),
        ("yields", np.int64, (CORNER_COUNT, KIND_COUNT)),
        ("port", np.int64, CORNER_COUNT),
        *((name, np.int64, HEX_COUNT) for name in ("hex_kind", "hex_pips")),
        *((name, np.int64, MAX_ROADS + 1) for name in ("trail_corners", "trail_links")),
        ("options", MOVE, _MOST_OPTIONS),
        ("option_count", np.int64),
        ("random", np.int64),
        ("noise", np.float64),  # By what share a simulated player may misjudge a move.
        ("input_weights", np.float32, (FEATURE_COUNT, HIDDEN_COUNT)),
        *((name, np.float32, HIDDEN_COUNT) for name in ("output_weights", "hidden")),
        ("features", np.float32, FEATURE_COUNT),
    ],
    align=True,
)
"""The island, the network, and all the memory that the compiled functions use."""


def add_option(space: Record, kind: int, place: int, other: int) -> None:
    move = space.options[space.option_count]
    space.option_count += 1
    move.kind, move.place, move.other = kind, place, other
    for resource in range(KIND_COUNT):
        move.change[resource] = 0


def add_trade(space: Record, partner: int, give: int, count: int, get: int) -> None:
    """List a trade of `count` cards for one. If `get` is `NOWHERE`, the cards are discarded."""
    add_option(space, TRADE, NOWHERE, partner)
    move = space.options[space.option_count - 1]
    move.change[give] = -count
    if get != NOWHERE:
        move.change[get] = 1


def _add_corners(space: Record, kind: int, corners: int, edge: int) -> None:
    while corners:
        add_option(space, kind, lowest(corners), edge)
        corners &= corners - 1


def _can_afford(game: Record, seat: int, purchase: int) -> bool:
    lots = 0
    for kind in range(KIND_COUNT):
        spare = game.hand[seat, kind] - COSTS[purchase - ROAD, kind]
        lots += spare // game.rates[seat, kind] if spare > 0 else spare
    return lots >= 0


def _list_purchases(space: Record, game: Record, seat: int) -> None:
    """List what the seat can buy with the bank's help. A road to a new settlement is listed with it."""
    can_settle = game.settlements[seat].bit_count() < MAX_SETTLEMENTS and _can_afford(game, seat, SETTLE)
    sites = game.free_corners if can_settle else 0
    if game.road_count[seat] < MAX_ROADS and (game.free_roads or _can_afford(game, seat, ROAD)):
        reached = game.road_ends[seat] & ~rival_buildings(game, seat)
        for edge in range(EDGE_COUNT):
            if EDGE_ENDS[edge] & reached and game.road_owner[edge] == NOBODY:
                add_option(space, ROAD, edge, NOWHERE)
                _add_corners(space, SETTLE, EDGE_ENDS[edge] & sites & ~reached, edge)
    if game.free_roads and space.option_count:
        return
    game.free_roads = 0
    _add_corners(space, SETTLE, game.road_ends[seat] & sites, NOWHERE)
    if game.cities[seat].bit_count() < MAX_CITIES and _can_afford(game, seat, CITY):
        _add_corners(space, CITY, game.settlements[seat], NOWHERE)
    if game.deck_count and _can_afford(game, seat, BUY):
        add_option(space, BUY, NOWHERE, NOWHERE)
    for give in range(KIND_COUNT):
        for get in range(KIND_COUNT):
            if get != give and game.hand[seat, give] >= game.rates[seat, give]:
                add_trade(space, NOBODY, give, game.rates[seat, give], get)


def _list_opening_moves(space: Record, game: Record) -> None:
    if game.awaits_road != NOWHERE:
        for link in range(LINK_COUNT[game.awaits_road]):
            add_option(space, ROAD, LINK_EDGE[game.awaits_road, link], NOWHERE)
        return
    richest = 0
    for corner in range(CORNER_COUNT):
        richest = max(richest, total(space.yields[corner]) * (game.free_corners >> corner & 1))
    for corner in range(CORNER_COUNT):
        if game.free_corners >> corner & 1 and total(space.yields[corner]) >= richest - _PIPS_BELOW_BEST:
            add_option(space, SETTLE, corner, NOWHERE)


def take_best_option(space: Record, seat: int, to_beat: float) -> bool:
    """Make the listed move that leaves the seat the best odds of winning, if they are above `to_beat`."""
    is_found, is_opening, trial = False, space.games[CURRENT].roads_to_open > 0, space.games[_TRIAL]
    for index in range(space.option_count):
        space.games[_TRIAL] = space.games[CURRENT]
        if apply(space, trial, seat, space.options[index]):
            # The opening has many options, so it saves time by leaving out their effect on the rivals.
            value = (
                strength(space, trial, seat, points(trial, seat)) if is_opening else odds(space, trial, seat)
            )
            value *= 1 + space.noise * (random_fraction(space) - 0.5)
            if value > to_beat:
                space.games[_BEST], to_beat, is_found = trial, value, True
    if is_found:
        space.games[CURRENT] = space.games[_BEST]
    return is_found


def odds(space: Record, game: Record, seat: int) -> float:
    winning = chance(space, game, seat)
    return winning / (1 - winning + 1e-12)


def continue_opening(space: Record) -> None:
    """Place the opening's next piece."""
    game = space.games[CURRENT]
    left = game.roads_to_open
    space.option_count = 0
    _list_opening_moves(space, game)
    take_best_option(space, left - 1 if left <= game.seats else 2 * game.seats - left, -1.0)


def finish_turn(space: Record) -> None:
    """Make the best purchase again and again, until ending the turn is better."""
    game, has_moved = space.games[CURRENT], True
    while has_moved:
        if_ended = odds(space, game, game.turn)
        if game.strength[game.turn] > WON / 2:
            return
        space.option_count = 0
        _list_purchases(space, game, game.turn)
        has_moved = take_best_option(space, game.turn, -1.0 if game.free_roads else if_ended)


def rate_moves(spaces: Row, deals: Row, seat: int, moves: Row, finishes: bool, strengths: Row) -> int:
    """Fill in every seat's strength for each deal and move. It stays 0 where the move is impossible.

    With `finishes`, the turn or the opening is played to its end first.
    """
    space = spaces[0]
    game, seed = space.games[CURRENT], space.random
    for deal in range(len(deals)):
        chance(space, deals[deal], seat)
        for move in range(len(moves)):
            # All moves meet the same luck, so that it cancels out when they are compared.
            space.games[CURRENT], space.random = deals[deal], seed + 7919 * deal
            is_opening = game.roads_to_open > 0
            if apply(space, game, seat, moves[move]):
                while finishes and game.roads_to_open:
                    continue_opening(space)
                if finishes and not is_opening and moves[move].kind != END_TURN:
                    finish_turn(space)
                game.changed = EVERYONE if finishes else game.changed
                chance(space, game, seat)
                for other in range(MOST_SEATS):
                    strengths[deal, move, other] = game.strength[other]
    return 0
