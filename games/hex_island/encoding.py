"""Hex Island as numbers. Seats are counted in the order of play, from the viewer."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations
from typing import get_args

from games.encoding import Array, Chosen, Encoding, FlatArray, Sections
from games.hex_island import actions, card_choices
from games.hex_island.actions import Action
from games.hex_island.cards import KINDS, RESOURCES, SUPPLY, hand_named
from games.hex_island.geometry import CORNERS, EDGE_NAMED, EDGE_NAMES, HEX_NAMED, HEXES, PORT_EDGES
from games.hex_island.island import PORTS, TERRAINS, pips
from games.hex_island.moves import bank_trade
from games.hex_island.state import (
    DECK,
    DEVELOPMENTS,
    MAX_OFFERS,
    MAX_ROADS,
    MAX_TURNS,
    Phase,
    Reply,
)
from games.hex_island.view import BoardView, Legal, VisibleOffer

BANK_TRADES = tuple(permutations(KINDS, 2))
"""The resource given and the resource received."""

_PHASES, _REPLIES = (*get_args(Phase), "over"), get_args(Reply)
_TOTALS = range(2, 13)
_MOST_POINTS, _MOST_PIPS, _WORST_RATE = 20, 5, 4
_ALL_CARDS = SUPPLY * len(RESOURCES)
_WITHOUT_DETAILS: dict[str, tuple[str, Action]] = {
    "roll": ("roll", actions.Roll()),
    "endTurn": ("end_turn", actions.EndTurn()),
    "buyCard": ("buy_card", actions.BuyCard()),
    "playKnight": ("knight", actions.PlayKnight()),
    "playRoadBuilding": ("road_building", actions.PlayRoadBuilding()),
    "acceptTrade": ("accept", actions.AcceptTrade()),
    "declineTrade": ("decline", actions.DeclineTrade()),
    "cancelTrade": ("cancel", actions.CancelTrade()),
}
_FIRST_STEPS = {"playPlenty": "plenty", "offerTrade": "offer", "counterTrade": "counter"}
"""The moves whose first number names them, and whose later numbers name their cards."""


# The island never changes during a game, so its part of the array is worked out once.
@lru_cache(maxsize=256)
def _island_array(
    features: Sections,
    terrain: tuple[tuple[str, str], ...],
    numbers: tuple[tuple[str, int], ...],
    ports: tuple[tuple[str, str], ...],
) -> Array:
    out = FlatArray(features)
    for name, kind in terrain:
        out.mark("terrain", HEX_NAMED[name] * len(TERRAINS) + TERRAINS.index(kind))
    for name, number in numbers:
        out.mark("number", HEX_NAMED[name] * len(_TOTALS) + _TOTALS.index(number))
        out.fill("pips", [pips(number)], _MOST_PIPS, at=HEX_NAMED[name])
    for edge, kind in ports:
        out.mark("port", PORT_EDGES.index(EDGE_NAMED[edge]) * len(PORTS) + PORTS.index(kind))
    return out.array


# Pieces are built in few of a game's steps.
@lru_cache(maxsize=512)
def _pieces_array(
    features: Sections,
    side: int,
    roads: tuple[str, ...],
    settlements: tuple[int, ...],
    cities: tuple[int, ...],
) -> Array:
    out = FlatArray(features)
    out.mark("roads", *[side * len(EDGE_NAMES) + EDGE_NAMED[edge] for edge in roads])
    out.mark("settlements", *[side * len(CORNERS) + corner for corner in settlements])
    out.mark("cities", *[side * len(CORNERS) + corner for corner in cities])
    return out.array


class HexIslandEncoding(Encoding[BoardView, Action]):
    def __init__(self, seats: int) -> None:
        self._seats = seats
        self.actions = Sections(
            road=len(EDGE_NAMES),
            settlement=len(CORNERS),
            city=len(CORNERS),
            robber=len(HEXES) * seats,
            bank_trade=len(BANK_TRADES),
            monopoly=len(RESOURCES),
            confirm=seats - 1,
            **{section: 1 for section, _ in _WITHOUT_DETAILS.values()},
            **dict.fromkeys(_FIRST_STEPS.values(), 1),
            give=len(RESOURCES),
            get=len(RESOURCES),
            send=1,
        )
        self.features = Sections(
            terrain=len(HEXES) * len(TERRAINS),
            number=len(HEXES) * len(_TOTALS),
            pips=len(HEXES),
            port=len(PORT_EDGES) * len(PORTS),
            robber=len(HEXES),
            roads=seats * len(EDGE_NAMES),
            settlements=seats * len(CORNERS),
            cities=seats * len(CORNERS),
            players=seats * 8,
            hand=len(RESOURCES),
            developments=2 * len(DEVELOPMENTS),
            rates=len(RESOURCES),
            bank=len(RESOURCES),
            phase=len(_PHASES),
            on_turn=seats,
            dice=len(_TOTALS),
            last_corner=len(CORNERS),
            table=6,
            replies=seats * len(_REPLIES),
            terms=seats * 2 * len(RESOURCES),
            chosen_move=len(_FIRST_STEPS),
            chosen_cards=2 * len(RESOURCES),
        )

    def _side(self, view: BoardView, seat: int) -> int:
        assert view.you is not None
        return (seat - view.you) % self._seats

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        state, mine = view.state, view.state.mine
        assert mine
        out = FlatArray(self.features)
        island = tuple(state.terrain.items()), tuple(state.numbers.items()), tuple(state.ports.items())
        out.array += _island_array(self.features, *island)
        out.mark("robber", HEX_NAMED[state.robber])
        for seat in range(self._seats):
            self._write_player(out, view, seat)
        out.fill("hand", hand_named(mine.hand), SUPPLY)
        held = [
            cards.get(kind, 0) for cards in (mine.development, mine.bought_this_turn) for kind in DEVELOPMENTS
        ]
        out.fill("developments", held, max(DECK))
        out.fill("rates", hand_named(mine.rates), _WORST_RATE)
        out.fill("bank", hand_named(state.bank), SUPPLY)
        out.mark("phase", _PHASES.index(state.phase))
        out.mark("on_turn", self._side(view, state.turn))
        if state.dice:
            out.mark("dice", _TOTALS.index(sum(state.dice)))
        if isinstance(state.last_built, int):
            out.mark("last_corner", state.last_built)
        table = (
            mine.points / _MOST_POINTS,
            state.turn_number / MAX_TURNS,
            state.deck_count / sum(DECK),
            state.card_played,
            state.free_roads / 2,
            state.offers_left / MAX_OFFERS,
        )
        out.fill("table", table)
        if state.offer:
            self._write_offer(out, view, state.offer)
        if chosen:
            out.fill("chosen_move", [chosen[0] in self.actions[name] for name in _FIRST_STEPS.values()])
            give, get = card_choices.chosen_cards(self.actions, chosen)
            out.fill("chosen_cards", give + get, SUPPLY)
        return out.array

    def _write_player(self, out: FlatArray, view: BoardView, seat: int) -> None:
        state, player, side = view.state, view.state.players[seat], self._side(view, seat)
        out.array += _pieces_array(self.features, side, player.roads, player.settlements, player.cities)
        facts = (
            player.points / _MOST_POINTS,
            player.hand_count / _ALL_CARDS,
            player.development_count / sum(DECK),
            player.knights / max(DECK),
            player.road_length / MAX_ROADS,
            state.longest_road == seat,
            state.largest_army == seat,
            state.discards[seat] / _ALL_CARDS if state.discards else 0,
        )
        out.fill("players", facts, at=side * len(facts))

    def _write_offer(self, out: FlatArray, view: BoardView, offer: VisibleOffer) -> None:
        """Each seat's reply, and what each would give and get. The offerer's terms are the offer."""
        for answer in offer.answers:
            out.mark("replies", self._side(view, answer.seat) * len(_REPLIES) + _REPLIES.index(answer.answer))
        terms = [(answer.seat, answer.give, answer.get) for answer in offer.answers]
        for seat, give, get in ((view.state.turn, offer.give, offer.get), *terms):
            cards = hand_named(give) + hand_named(get)
            out.fill("terms", cards, SUPPLY, at=self._side(view, seat) * len(cards))

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, Action | None]:
        legal, mine, numbers = view.legal, view.state.mine, self.actions
        assert legal
        assert mine
        if legal.discard:
            return card_choices.discard(numbers, chosen, hand_named(mine.hand), legal.discard)
        if not chosen:
            return self._first_choices(view, legal)
        if chosen[0] in numbers["plenty"]:
            return card_choices.plenty(numbers, chosen, hand_named(view.state.bank))
        trade = actions.OfferTrade if chosen[0] in numbers["offer"] else actions.CounterTrade
        return card_choices.trade(numbers, chosen, hand_named(mine.hand), trade)

    def _first_choices(self, view: BoardView, legal: Legal) -> dict[int, Action | None]:
        numbers = self.actions
        choices: dict[int, Action | None] = {}
        for edge in legal.roads:
            choices[numbers["road"][EDGE_NAMED[edge]]] = actions.BuildRoad(edge=edge)
        for corner in legal.settlements:
            choices[numbers["settlement"][corner]] = actions.BuildSettlement(corner=corner)
        for corner in legal.cities:
            choices[numbers["city"][corner]] = actions.BuildCity(corner=corner)
        for name, victims in legal.robber.items():
            for victim in victims or (None,):
                # A seat cannot rob itself, so its own place stands for robbing nobody.
                place = HEX_NAMED[name] * self._seats + (0 if victim is None else self._side(view, victim))
                choices[numbers["robber"][place]] = actions.MoveRobber(hex=name, victim=victim)
        for partner in legal.partners:
            choices[numbers["confirm"][self._side(view, partner) - 1]] = actions.ConfirmTrade(partner=partner)
        for kind in legal.actions:
            if kind in _WITHOUT_DETAILS:
                section, move = _WITHOUT_DETAILS[kind]
                choices[numbers[section].start] = move
            elif kind in _FIRST_STEPS:
                choices[numbers[_FIRST_STEPS[kind]].start] = None
            elif kind == "playMonopoly":
                for number, resource in zip(numbers["monopoly"], RESOURCES, strict=True):
                    choices[number] = actions.PlayMonopoly(resource=resource)
            elif kind == "bankTrade":
                choices.update(self._bank_trades(view))
        return choices

    def _bank_trades(self, view: BoardView) -> dict[int, Action]:
        mine = view.state.mine
        assert mine
        hand, rates, bank = map(hand_named, (mine.hand, mine.rates, view.state.bank))
        return {
            number: bank_trade(give, rates[give], get)
            for number, (give, get) in zip(self.actions["bank_trade"], BANK_TRADES, strict=True)
            if hand[give] >= rates[give] and bank[get]
        }
