"""Whole games of Hex Island for `tools/fit_hex_island.py` to learn from. numba compiles this.

They are simpler than real games: the bank never runs short on a roll, and a trade between seats is one
card for one, without counter-offers.
"""

from games.hex_island.bot.evaluation import FEATURE_COUNT, chance, describe
from games.hex_island.bot.lookahead import (
    CURRENT,
    add_option,
    add_trade,
    continue_opening,
    finish_turn,
    odds,
    take_best_option,
)
from games.hex_island.bot.simulation import (
    BUY,
    CITY,
    COSTS,
    EVERYONE,
    HEX_COUNT,
    KIND_COUNT,
    NOBODY,
    NOWHERE,
    PLAY_KNIGHT,
    PLAY_MONOPOLY,
    PLAY_PLENTY,
    PLAY_ROADS,
    ROAD,
    SETTLE,
    WAIT,
    Record,
    Row,
    apply,
    draw,
    points,
    random_fraction,
    rob_the_strong,
    shares,
    stock,
    total,
)
from games.hex_island.cards import HAND_LIMIT
from games.hex_island.rolling import ROBBER_ROLL
from games.hex_island.state import KNIGHT, MONOPOLY, PLENTY, ROAD_BUILDING, WINNING_POINTS

MOST_POSITIONS = 200
"""A game is stopped at this length, and the seat with the most points wins."""
_LAMBDA = 0.8
"""How much of a position's target comes from beyond the next position."""
_OFFER_CHANCE = 0.6


def _roll(space: Record, game: Record, numbers: Row) -> None:
    roll = 2 + int(6 * random_fraction(space)) + int(6 * random_fraction(space))
    if roll == ROBBER_ROLL:
        for seat in range(game.seats):
            held = total(game.hand[seat])
            for _ in range(held // 2 if held > HAND_LIMIT else 0):
                space.option_count = 0
                for kind in range(KIND_COUNT):
                    add_trade(space, NOBODY, kind, 1, NOWHERE)
                take_best_option(space, seat, -1.0)
        rob_the_strong(space, game, game.turn)
    for hex_ in range(HEX_COUNT):
        if numbers[hex_] == roll and hex_ != game.robber:
            kind = space.hex_kind[hex_]
            for seat in range(game.seats):
                game.hand[seat, kind] += min(shares(game, seat, hex_), stock(game, kind))
    game.changed = EVERYONE


def _offer_trade(space: Record, game: Record, saved: Row) -> None:
    """Offer a spare card for the last one that a purchase needs. A rival who gains by the trade accepts."""
    seat, give, get = game.turn, NOWHERE, NOWHERE
    for purchase in (BUY, SETTLE, CITY):
        missing, wanted, spare, most = 0, NOWHERE, NOWHERE, 0
        for kind in range(KIND_COUNT):
            left = game.hand[seat, kind] - COSTS[purchase - ROAD, kind]
            if left < 0:
                missing, wanted = missing - left, kind
            elif left > most:
                spare, most = kind, left
        if missing == 1 and most:
            give, get = spare, wanted
    if get == NOWHERE:
        return
    chance(space, game, seat)
    saved[0] = game
    for step in range(1, game.seats):
        rival, space.option_count = (seat + step) % game.seats, 0
        add_trade(space, rival, give, 1, get)
        if points(game, seat) < WINNING_POINTS - 2 and apply(space, game, seat, space.options[0]):
            chance(space, game, seat)
            if game.strength[rival] > saved[0].strength[rival]:
                return
        space.games[CURRENT] = saved[0]


def _try_card(space: Record, saved: Row, kind: int, first: int, second: int) -> float:
    """Go back to the saved game, play a card that names up to two resources, and finish the turn."""
    space.games[CURRENT], space.option_count = saved[0], 0
    add_option(space, kind, first, NOBODY)
    game, move = space.games[CURRENT], space.options[0]
    move.change[first] += 1
    move.change[second] += 1
    if not apply(space, game, game.turn, move):
        return -1.0
    finish_turn(space)
    return odds(space, game, game.turn) * float(1 + space.noise * (random_fraction(space) - 0.5))


def _finish_with_best_card(space: Record, game: Record, saved: Row) -> None:
    held = game.developments[game.turn]
    knights, roads, plenties, monopolies = held[KNIGHT], held[ROAD_BUILDING], held[PLENTY], held[MONOPOLY]
    if not knights + roads + plenties + monopolies:
        return
    saved[0] = game
    best, most = (WAIT + 0, 0, 0), _try_card(space, saved, WAIT, 0, 0)
    for kind, count in (
        (PLAY_KNIGHT, knights),
        (PLAY_ROADS, roads),
        (PLAY_PLENTY, plenties),
        (PLAY_MONOPOLY, monopolies),
    ):
        for first in range(0 if not count else KIND_COUNT if kind >= PLAY_PLENTY else 1):
            for second in range(first + 1 if kind == PLAY_PLENTY else 1):
                value = _try_card(space, saved, kind, first, second)
                if value > most:
                    best, most = (kind, first, second), value
    # The best card is played again, so that a knight's loot is not chosen with hindsight.
    _try_card(space, saved, best[0], best[1], best[2])


def _play_turn(space: Record, game: Record, numbers: Row, saved: Row) -> None:
    seat = game.turn = (game.turn + 1) % game.seats
    plays_early = game.developments[seat, KNIGHT] > 0 and shares(game, seat, game.robber) > 0
    if plays_early:
        space.option_count = 0
        add_option(space, PLAY_KNIGHT, NOWHERE, NOBODY)
        apply(space, game, seat, space.options[0])
    _roll(space, game, numbers)
    if points(game, seat) >= WINNING_POINTS:
        return
    if random_fraction(space) < _OFFER_CHANCE:
        _offer_trade(space, game, saved)
    if not plays_early:
        _finish_with_best_card(space, game, saved)
    finish_turn(space)
    while game.undrawn:
        kind = draw(space, game.deck)
        game.deck[kind] -= 1
        game.developments[seat, kind] += 1
        game.undrawn -= 1


def play_game(spaces: Row, start: Row, numbers: Row, features: Row, targets: Row) -> int:
    """Play a game, and record the features and targets of each position. Returns the number of positions.

    `start` holds the empty game, and is then used as spare memory.
    """
    space = spaces[0]
    space.games[CURRENT] = start[0]
    game, count, noise = space.games[CURRENT], 0, space.noise
    while count < MOST_POSITIONS:
        if game.roads_to_open:
            # The openings vary more than the other moves, so that the network sees bad ones too.
            space.noise = 4 * noise
            continue_opening(space)
            continue_opening(space)
            space.noise = noise
        else:
            _play_turn(space, game, numbers, start)
        if points(game, game.turn) >= WINNING_POINTS:
            break
        game.changed = EVERYONE
        for seat in range(game.seats):
            targets[count, seat] = chance(space, game, seat)
            describe(space, game, seat, points(game, seat))
            for feature in range(FEATURE_COUNT):
                features[count, seat, feature] = space.features[feature]
        count += 1
    winner = game.turn
    for seat in range(game.seats):
        if points(game, seat) > points(game, winner):
            winner = seat
    for seat in range(game.seats):
        target = 1.0 * (seat == winner)
        for position in range(count - 1, -1, -1):
            given, targets[position, seat] = targets[position, seat], target
            target = _LAMBDA * target + (1 - _LAMBDA) * given
    return count
