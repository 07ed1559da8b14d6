"""What one viewer may know, built up from the public parts of the state and that viewer's own cards."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import compress
from operator import ge
from typing import Literal, NamedTuple, TypeAlias

from pydantic import with_config

from games.codec import WIRE, frozen_dataclass
from games.contract import View
from games.hex_island import building, development, road_network, rolling, trading
from games.hex_island.cards import (
    CITY,
    DEVELOPMENT,
    NOTHING,
    ROAD,
    SETTLEMENT,
    Cards,
    Hand,
    bank_of,
    counts_by_name,
    counts_with_zeros,
    covers,
)
from games.hex_island.geometry import HEX_NAMES
from games.hex_island.island import Island, bank_rates, island_of
from games.hex_island.state import (
    DEVELOPMENTS,
    POINT,
    Answer,
    Board,
    Holdings,
    Offer,
    Phase,
    Reply,
    State,
    public_points,
)


@frozen_dataclass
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


@frozen_dataclass
class OwnCards:
    hand: Cards
    development: Cards
    bought_this_turn: Cards
    rates: Cards
    points: int


@frozen_dataclass
class VisibleAnswer:
    seat: int
    answer: Reply
    give: Cards
    get: Cards


@frozen_dataclass
class VisibleOffer:
    give: Cards
    get: Cards
    answers: tuple[VisibleAnswer, ...]


# Not frozen: each view has one of its own, and freezing this many fields triples the cost of making it.
@with_config(WIRE)
@dataclass(slots=True, kw_only=True)
class VisibleState:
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
    offer: VisibleOffer | None
    offers_left: int
    last_refused: tuple[int | None, ...]
    mine: OwnCards | None


@frozen_dataclass
class Legal:
    actions: tuple[str, ...]
    roads: tuple[str, ...] = ()
    settlements: tuple[int, ...] = ()
    cities: tuple[int, ...] = ()
    robber: dict[str, tuple[int, ...]] = field(default_factory=dict)
    discard: int = 0
    partners: tuple[int, ...] = ()


BoardView: TypeAlias = View[VisibleState, Legal]

_NOWHERE = road_network.Sites((), (), ())


class _BoardFacts(NamedTuple):
    """What follows from the board alone. It is worked out again only after a piece has moved."""

    island: Island
    points: tuple[int, ...]
    rates: tuple[Hand, ...]


@lru_cache(maxsize=1024)
def _board_facts(board: Board) -> _BoardFacts:
    rates = [bank_rates(board.layout, estate.buildings) for estate in board.estates]
    return _BoardFacts(island_of(board.layout), public_points(board), tuple(rates))


def view(state: State, seat: int | None) -> BoardView:
    board, turn, over = state.board, state.turn, state.result is not None
    (island, points, rates), bank = _board_facts(board), bank_of(state.hands)
    players = tuple(map(_player, board.estates, points, map(sum, state.hands), map(sum, state.developments)))
    if over:
        players = tuple(map(_revealed, players, state.developments))
    mine = legal = None
    if seat is not None:
        bought = turn.bought if seat == turn.seat else NOTHING
        mine = _mine(state.hands[seat], state.developments[seat], bought, rates[seat], points[seat])
        legal = None if over else _legal(state, seat, bank, rates[seat])
    visible = VisibleState(
        phase="over" if over else turn.phase,
        turn=turn.seat,
        turn_number=max(0, turn.number),
        dice=turn.dice,
        terrain=island.terrain,
        numbers=island.numbers,
        ports=island.ports,
        robber=HEX_NAMES[board.robber],
        last_built=board.last_built,
        players=players,
        longest_road=board.longest_road,
        largest_army=board.largest_army,
        bank=counts_with_zeros(bank),
        deck_count=sum(state.deck),
        card_played=turn.card_played,
        free_roads=0 if over else turn.free_roads,
        discards=() if over else turn.discards,
        offer=_offer(turn.offer) if turn.offer and not over else None,
        offers_left=turn.offers_left,
        last_refused=state.refused,
        mine=mine,
    )
    return View(seat, visible, legal)


def _revealed(player: Player, held: Hand) -> Player:
    return replace(player, points=player.points + held[POINT], point_cards=held[POINT])


@lru_cache(maxsize=4096)
def _player(estate: Holdings, points: int, hand_count: int, developments: int) -> Player:
    return Player(
        points=points,
        point_cards=None,
        hand_count=hand_count,
        development_count=developments,
        knights=estate.knights,
        road_length=estate.road_length,
        settlements=road_network.corner_list(estate.settlements),
        cities=road_network.corner_list(estate.cities),
        roads=road_network.edge_names(estate.roads),
    )


@lru_cache(maxsize=1024)
def _developments(counts: Hand) -> Cards:
    return {card: count for card, count in zip(DEVELOPMENTS, counts, strict=True) if count}


@lru_cache(maxsize=4096)
def _mine(hand: Hand, held: Hand, bought: Hand, rates: Hand, points: int) -> OwnCards:
    return OwnCards(
        hand=counts_with_zeros(hand),
        development=_developments(held),
        bought_this_turn=_developments(bought),
        rates=counts_with_zeros(rates),
        points=points + held[POINT],
    )


@lru_cache(maxsize=1024)
def _answer(answer: Answer) -> VisibleAnswer:
    return VisibleAnswer(
        seat=answer.seat,
        answer=answer.reply,
        give=counts_by_name(answer.give),
        get=counts_by_name(answer.get),
    )


def _offer(offer: Offer) -> VisibleOffer:
    return VisibleOffer(
        give=counts_by_name(offer.give),
        get=counts_by_name(offer.get),
        answers=tuple(map(_answer, offer.answers)),
    )


@lru_cache(maxsize=128)
def _only_actions(*actions: str) -> Legal:
    return Legal(actions=actions)


def _legal(state: State, seat: int, bank: Hand, rates: Hand) -> Legal | None:
    turn, estates = state.turn, state.board.estates
    match turn.phase:
        case "discard":
            return Legal(actions=("discard",), discard=turn.discards[seat]) if turn.discards[seat] else None
        case "answer":
            return _answering(trading.open_offer(state), seat, state.hands[seat])
        case _ if seat != turn.seat:
            return None
        case "main":
            return _spending(state, seat, bank, rates)
        case "roll":
            return _only_actions("roll", *development.playable(state, seat))
        case "robber":
            return Legal(actions=("moveRobber",), robber=rolling.robber_targets(state, seat))
        case "setupSettlement":
            corners = road_network.corner_list(road_network.free_corners(estates))
            return Legal(actions=("buildSettlement",), settlements=corners)
        case "setupRoad":
            return Legal(actions=("buildRoad",), roads=building.opening_roads(state.board))
        case "freeRoad":
            return Legal(actions=("buildRoad",), roads=road_network.sites(estates, seat).roads)
        case "confirm":
            partners = tuple(trading.partners(state))
            return Legal(actions=("confirmTrade",) * bool(partners) + ("cancelTrade",), partners=partners)


def _answering(offer: Offer, seat: int, hand: Hand) -> Legal | None:
    if Answer(seat, "waiting") not in offer.answers:
        return None
    if covers(hand, offer.get):
        return _only_actions("declineTrade", "acceptTrade", "counterTrade")
    return _only_actions("declineTrade", "counterTrade") if any(hand) else _only_actions("declineTrade")


def _spending(state: State, seat: int, bank: Hand, rates: Hand) -> Legal:
    board, hand = state.board, state.hands[seat]
    road, city = covers(hand, ROAD), covers(hand, CITY)
    sites = road_network.sites(board.estates, seat) if road or city else _NOWHERE
    lots = list(map(ge, hand, rates))
    return _choices(
        development.playable(state, seat),
        sites.cities if city else (),
        sites.settlements if covers(hand, SETTLEMENT) else (),
        covers(hand, DEVELOPMENT) and any(state.deck),
        sites.roads if road else (),
        any(lots) and min(compress(bank, lots)) < sum(bank),
        state.turn.offers_left > 0 and any(hand),
    )


@lru_cache(maxsize=1024)
def _choices(
    plays: tuple[str, ...],
    cities: tuple[int, ...],
    settlements: tuple[int, ...],
    card: bool,
    roads: tuple[str, ...],
    bank: bool,
    offer: bool,
) -> Legal:
    possible = {
        "buildCity": cities,
        "buildSettlement": settlements,
        "buyCard": card,
        "buildRoad": roads,
        "bankTrade": bank,
        "offerTrade": offer,
    }
    actions = (*plays, *compress(possible, possible.values()), "endTurn")
    return Legal(actions=actions, roads=roads, settlements=settlements, cities=cities)
