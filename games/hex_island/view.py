"""What one viewer may know, built up from the public parts of the state and that viewer's own cards."""

from dataclasses import field
from functools import lru_cache
from typing import Literal, TypeAlias

from games.contract import View
from games.data import data
from games.hex_island import building, development, network, rolling, trading
from games.hex_island.cards import COSTS, KINDS, Cards, Hand, bank_of, covers, listed, named
from games.hex_island.geometry import HEX_NAMES
from games.hex_island.island import bank_rates, island_of
from games.hex_island.state import (
    DEVELOPMENTS,
    POINT,
    Board,
    Offer,
    Phase,
    Reply,
    State,
    open_points,
)


@data
class Player:
    points: int
    """Without point cards, until the game is over."""
    point_cards: int | None
    hand_count: int
    development_count: int
    knights: int
    road_length: int
    settlements: tuple[int, ...]
    cities: tuple[int, ...]
    roads: tuple[str, ...]


@data
class Mine:
    hand: Cards
    development: Cards
    bought_this_turn: Cards
    rates: Cards
    points: int


@data
class SeenAnswer:
    seat: int
    answer: Reply
    give: Cards
    get: Cards


@data
class SeenOffer:
    give: Cards
    get: Cards
    answers: tuple[SeenAnswer, ...]


@data
class Seen:
    phase: Phase | Literal["over"]
    turn: int
    turn_number: int
    dice: tuple[int, int] | None
    terrain: dict[str, str]
    numbers: dict[str, int]
    ports: dict[str, str]
    robber: str
    last_built: int | str | None
    players: tuple[Player, ...]
    longest_road: int | None
    largest_army: int | None
    bank: Cards
    deck_count: int
    card_played: bool
    free_roads: int
    discards: tuple[int, ...]
    offer: SeenOffer | None
    offers_left: int
    last_refused: tuple[int | None, ...]
    mine: Mine | None


@data
class Legal:
    actions: tuple[str, ...]
    roads: tuple[str, ...] = ()
    settlements: tuple[int, ...] = ()
    cities: tuple[int, ...] = ()
    robber: dict[str, tuple[int, ...]] = field(default_factory=dict)
    discard: int = 0
    partners: tuple[int, ...] = ()


Sight: TypeAlias = View[Seen, Legal]


def view(state: State, seat: int | None) -> Sight:
    board, turn, over = state.board, state.turn, state.result is not None
    island, bank = island_of(board.layout), bank_of(state.hands)
    players = [
        _player(board, other, sum(state.hands[other]), sum(held), held[POINT] if over else None)
        for other, held in enumerate(state.developments)
    ]
    seen = Seen(
        phase="over" if over else turn.phase,
        turn=turn.seat,
        turn_number=max(0, turn.number),
        dice=turn.dice,
        terrain=island.terrain,
        numbers=island.numbers,
        ports=island.ports,
        robber=HEX_NAMES[board.robber],
        last_built=board.last_built,
        players=tuple(players),
        longest_road=board.longest_road,
        largest_army=board.largest_army,
        bank=listed(bank),
        deck_count=sum(state.deck),
        card_played=turn.card_played,
        free_roads=0 if over else turn.free_roads,
        discards=() if over else turn.discards,
        offer=_offer(turn.offer) if turn.offer and not over else None,
        offers_left=turn.offers_left,
        last_refused=state.refused,
        mine=None if seat is None else _mine(state, seat),
    )
    return View(seat, seen, None if seat is None or over else _legal(state, seat, bank))


@lru_cache(maxsize=4096)
def _player(board: Board, seat: int, hand_count: int, developments: int, point_cards: int | None) -> Player:
    estate = board.estates[seat]
    return Player(
        points=open_points(board, seat) + (point_cards or 0),
        point_cards=point_cards,
        hand_count=hand_count,
        development_count=developments,
        knights=estate.knights,
        road_length=estate.road_length,
        settlements=network.corner_list(estate.settlements),
        cities=network.corner_list(estate.cities),
        roads=network.edge_names(estate.roads),
    )


@lru_cache(maxsize=1024)
def _developments(counts: Hand) -> Cards:
    return {card: count for card, count in zip(DEVELOPMENTS, counts, strict=True) if count}


def _mine(state: State, seat: int) -> Mine:
    board, held = state.board, state.developments[seat]
    return Mine(
        hand=listed(state.hands[seat]),
        development=_developments(held),
        bought_this_turn=_developments(state.turn.bought) if seat == state.turn.seat else {},
        rates=listed(bank_rates(board.layout, board.estates[seat].buildings)),
        points=open_points(board, seat) + held[POINT],
    )


def _offer(offer: Offer) -> SeenOffer:
    answers = [
        SeenAnswer(seat=seat, answer=reply, give=named(give), get=named(get))
        for seat, reply, give, get in offer.answers
    ]
    return SeenOffer(give=named(offer.give), get=named(offer.get), answers=tuple(answers))


@lru_cache(maxsize=128)
def _just(*actions: str) -> Legal:
    return Legal(actions=actions)


def _legal(state: State, seat: int, bank: Hand) -> Legal | None:
    turn, estates = state.turn, state.board.estates
    match turn.phase:
        case "discard":
            return Legal(actions=("discard",), discard=turn.discards[seat]) if turn.discards[seat] else None
        case "answer":
            return _answering(trading.open_offer(state), seat, state.hands[seat])
        case _ if seat != turn.seat:
            return None
        case "main":
            return _spending(state, seat, bank)
        case "roll":
            return _just("roll", *development.playable(state, seat))
        case "robber":
            return Legal(actions=("moveRobber",), robber=rolling.robber_targets(state, seat))
        case "setupSettlement":
            corners = network.corner_list(network.free_corners(estates))
            return Legal(actions=("buildSettlement",), settlements=corners)
        case "setupRoad":
            return Legal(actions=("buildRoad",), roads=building.opening_roads(state.board))
        case "freeRoad":
            return Legal(actions=("buildRoad",), roads=network.sites(estates, seat).roads)
        case "confirm":
            partners = tuple(trading.partners(state))
            return Legal(actions=("confirmTrade",) * bool(partners) + ("cancelTrade",), partners=partners)


def _answering(offer: Offer, seat: int, hand: Hand) -> Legal | None:
    if (seat, "waiting") not in [answer[:2] for answer in offer.answers]:
        return None
    if covers(hand, offer.get):
        return _just("declineTrade", "acceptTrade", "counterTrade")
    return _just("declineTrade", "counterTrade") if any(hand) else _just("declineTrade")


@lru_cache(maxsize=4096)
def _affordable(hand: Hand) -> tuple[bool, ...]:
    return tuple(covers(hand, cost) for cost in COSTS.values())


def _spending(state: State, seat: int, bank: Hand) -> Legal:
    board, hand = state.board, state.hands[seat]
    road, settlement, city, card = _affordable(hand)
    sites = network.sites(board.estates, seat)
    roads = sites.roads if road else ()
    settlements = sites.settlements if settlement else ()
    cities = sites.cities if city else ()
    rates = bank_rates(board.layout, board.estates[seat].buildings)
    possible = {
        "buildCity": cities,
        "buildSettlement": settlements,
        "buyCard": card and any(state.deck),
        "buildRoad": roads,
        "bankTrade": any(hand[kind] >= rates[kind] and bank[kind] < sum(bank) for kind in KINDS),
        "offerTrade": state.turn.offers_left and any(hand),
        "endTurn": True,
    }
    actions = (*development.playable(state, seat), *[action for action, may in possible.items() if may])
    return Legal(actions=actions, roads=roads, settlements=settlements, cities=cities)
