"""Games that fit a seat's view. Each has another guess at the cards that the rivals hold."""

import numpy as np

from games.hex_island import road_network
from games.hex_island.bot.position import Position
from games.hex_island.bot.simulation import KIND_COUNT, NOBODY, Row
from games.hex_island.bot.workspace import empty_game
from games.hex_island.cards import NOTHING, SUPPLY, Hand, hand_named
from games.hex_island.geometry import HEX_NAMED, members
from games.hex_island.island import ANY
from games.hex_island.state import DECK, DEVELOPMENTS, KNIGHT

_STRAY_PIPS = 1.0
"""Trades and thefts bring a seat even the resources that it does not produce."""
_ASKED_FOR = 0.2
"""A seat that asks for a resource is this much as likely to hold it as it otherwise would be."""
_HELD_DEVELOPMENTS = np.array([1, 4, 1, 1, 1])
"""How likely each kind of development card is to be in a hand. Only points are never played."""


def _public_game(position: Position) -> Row:
    games, visible = empty_game(len(position.estates)), position.visible
    game = games[0]
    for seat, estate in enumerate(position.estates):
        roads, ports = members(estate.roads), [position.ports.get(at) for at in members(estate.buildings)]
        game["road_owner"][roads], game["road_count"][seat] = seat, len(roads)
        game["road_ends"][seat] = road_network.road_ends(estate.roads)
        for name in ("settlements", "cities", "road_length", "knights"):
            game[name][seat] = getattr(estate, name)
        game["income"][seat] = position.incomes[seat]
        game["rates"][seat] = [2 if kind in ports else 3 if ANY in ports else 4 for kind in range(KIND_COUNT)]
    for name in ("longest_road", "largest_army"):
        game[name] = NOBODY if getattr(visible, name) is None else getattr(visible, name)
    game["free_corners"], game["robber"] = (
        road_network.free_corners(position.estates),
        HEX_NAMED[visible.robber],
    )
    game["free_roads"], game["deck_count"] = visible.free_roads, visible.deck_count
    if visible.phase == "setupRoad":
        game["awaits_road"] = visible.last_built
    if position.is_opening:
        game["roads_to_open"] -= game["road_count"].sum()
    else:
        game["roads_to_open"], game["turn"] = 0, visible.turn
    return games


def _share_out(
    pool: Row, sizes: list[int], likelihoods: Row, count: int, generator: np.random.Generator
) -> Row:
    """Deal from a pool to piles of these sizes, `count` times. Each pile has a likelihood for each kind."""
    cards = np.repeat(np.arange(KIND_COUNT), pool)
    is_kind = cards[:, None] == np.arange(KIND_COUNT)
    piles, dealt = np.zeros((count, len(sizes), KIND_COUNT), np.int64), np.zeros((count, len(cards)))
    for index, size in enumerate(sizes):
        if size:
            # The cards whose exponential clocks ring first are a weighted sample without replacement.
            clocks = generator.exponential(size=dealt.shape) / likelihoods[index, cards] + dealt
            taken = clocks.argsort(1)[:, :size]
            np.put_along_axis(dealt, taken, np.inf, 1)
            piles[:, index] = is_kind[taken].sum(1)
    return piles


def _shown_in_trade(position: Position) -> Row:
    """The cards that each rival has offered in the open trade, and so must hold."""
    shown: list[Hand] = [NOTHING] * len(position.estates)
    if offer := position.visible.offer:
        shown[position.visible.turn] = hand_named(offer.give)
        for answer in offer.answers:
            shown[answer.seat] = hand_named(answer.give)
    return np.array(shown)[position.rivals]


def _rival_hands(position: Position, count: int, generator: np.random.Generator) -> Row:
    """The cards that are out of the bank go mostly to the rivals who produce them."""
    visible, shown = position.visible, _shown_in_trade(position)
    sizes = np.array([visible.players[rival].hand_count for rival in position.rivals]) - shown.sum(1)
    expected = np.array(position.incomes)[position.rivals] + _STRAY_PIPS
    if visible.offer and visible.turn != position.seat:
        expected[position.rivals.index(visible.turn), np.array(hand_named(visible.offer.get)) > 0] *= (
            _ASKED_FOR
        )
    expected *= (sizes + 1e-6)[:, None] / expected.sum(1, keepdims=True)
    later = expected[::-1].cumsum(0)[::-1] - expected + 1e-9
    pool = SUPPLY - np.array(position.bank) - position.hand - shown.sum(0)
    return shown + _share_out(pool, sizes.tolist(), expected / later, count, generator)


def deal(position: Position, count: int, generator: np.random.Generator) -> Row:
    games, players = _public_game(position).repeat(count), position.visible.players
    mine = [position.mine.development.get(name, 0) for name in DEVELOPMENTS]
    # A view counts the knights that were played, but not the other cards, so those may be dealt again.
    unseen = np.array(DECK) - mine
    unseen[KNIGHT] = max(0, unseen[KNIGHT] - sum(player.knights for player in players))
    sizes = [players[rival].development_count for rival in position.rivals]
    likelihoods = np.tile(_HELD_DEVELOPMENTS, (len(sizes), 1))
    games["deck"], games["hand"][:, position.seat] = unseen, position.hand
    games["hand"][:, position.rivals] = _rival_hands(position, count, generator)
    games["developments"][:, position.seat] = mine
    games["developments"][:, position.rivals] = _share_out(unseen, sizes, likelihoods, count, generator)
    return games
