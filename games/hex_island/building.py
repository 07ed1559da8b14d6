"""Placing roads, settlements and cities, in set-up and afterwards, and the longest road."""

from games.contract import RuleError, Step
from games.dice import Dice
from games.hex_island import road_network
from games.hex_island.actions import BuildCity, BuildRoad, BuildSettlement
from games.hex_island.cards import CITY, KINDS, ROAD, SETTLEMENT, counts_by_name
from games.hex_island.events import (
    Awarded,
    CityBuilt,
    Collected,
    Event,
    Outcome,
    RoadBuilt,
    SettlementBuilt,
)
from games.hex_island.geometry import CORNER_HEXES, CORNERS, EDGE_NAMED, EDGE_NAMES, EDGES_AT
from games.hex_island.island import island_of
from games.hex_island.state import (
    LONG_ROAD,
    MAX_CITIES,
    MAX_ROADS,
    MAX_SETTLEMENTS,
    Board,
    State,
    Turn,
    after_paying,
    after_receiving,
    changed,
    with_item,
)
from games.phrases import Phrase, phrase


def opening_roads(board: Board) -> tuple[str, ...]:
    """The edges at the settlement that was just placed."""
    assert isinstance(board.last_built, int)
    return road_network.edge_names(EDGES_AT[board.last_built])


def opening_settlement(state: State, seat: int, action: BuildSettlement, dice: Dice) -> Outcome:
    _check_space(state.board, action.corner)
    board, events = _place_settlement(state.board, seat, action.corner)
    hands = state.hands
    if board.estates[seat].roads:
        kinds = [island_of(board.layout).kinds[hex_] for hex_ in CORNER_HEXES[action.corner]]
        first_cards = tuple(kinds.count(kind) for kind in KINDS)
        hands = after_receiving(hands, seat, first_cards)
        if any(first_cards):
            events.append(Collected(seat=seat, cards=counts_by_name(first_cards)))
    return Step(changed(state, board=board, hands=hands, turn=state.turn._replace(phase="setupRoad")), events)


def opening_road(state: State, seat: int, action: BuildRoad, dice: Dice) -> Outcome:
    edge = _edge(action.edge)
    if EDGE_NAMES[edge] not in opening_roads(state.board):
        raise RuleError(
            "NOT_CONNECTED", phrase("This road must touch the settlement that you have just placed")
        )
    board, events = _place_road(state.board, seat, edge)
    seats, placed = len(state.hands), road_network.all_roads(board.estates).bit_count()
    # Out and back: the last seat places twice, and the first seat places last and then rolls.
    onward = 0 if placed % seats == 0 else 1 if placed < seats else -1
    number = state.turn.number + 1
    turn = Turn((seat + onward) % seats, number, "roll" if number > 0 else "setupSettlement")
    return Step(changed(state, board=board, turn=turn), events)


def build_road(state: State, seat: int, action: BuildRoad, dice: Dice) -> Outcome:
    edge = _road_site(state.board, seat, action.edge)
    hands = after_paying(state.hands, seat, ROAD)
    board, events = _place_road(state.board, seat, edge)
    return Step(changed(state, board=board, hands=hands), events)


def free_road(state: State, seat: int, action: BuildRoad, dice: Dice) -> Outcome:
    board, events = _place_road(state.board, seat, _road_site(state.board, seat, action.edge))
    left = state.turn.free_roads - 1 if road_network.sites(board.estates, seat).roads else 0
    turn = state.turn._replace(free_roads=left, phase="freeRoad" if left else state.turn.usual_phase)
    return Step(changed(state, board=board, turn=turn), events)


def build_settlement(state: State, seat: int, action: BuildSettlement, dice: Dice) -> Outcome:
    _check_space(state.board, action.corner)
    _check_supply(state.board.estates[seat].settlements, MAX_SETTLEMENTS, phrase("settlements"))
    if action.corner not in road_network.sites(state.board.estates, seat).settlements:
        raise RuleError("NOT_CONNECTED", phrase("A settlement must touch one of your roads"))
    hands = after_paying(state.hands, seat, SETTLEMENT)
    board, events = _place_settlement(state.board, seat, action.corner)
    return Step(changed(state, board=board, hands=hands), events)


def build_city(state: State, seat: int, action: BuildCity, dice: Dice) -> Outcome:
    board, estate, bit = state.board, state.board.estates[seat], _corner_bit(action.corner)
    if not estate.settlements & bit:
        raise RuleError("NOT_YOUR_SETTLEMENT", phrase("A city replaces one of your settlements"))
    _check_supply(estate.cities, MAX_CITIES, phrase("cities"))
    hands = after_paying(state.hands, seat, CITY)
    estate = estate._replace(settlements=estate.settlements ^ bit, cities=estate.cities | bit)
    board = board._replace(estates=with_item(board.estates, seat, estate), last_built=action.corner)
    return Step(changed(state, board=board, hands=hands), [CityBuilt(seat=seat, corner=action.corner)])


def _corner_bit(corner: int) -> int:
    if corner not in CORNERS:
        raise RuleError("UNKNOWN_CORNER", phrase("A corner is a number from 0 to 53"))
    return 1 << corner


def _edge(name: str) -> int:
    edge = EDGE_NAMED.get(name.replace(" ", ""))
    if edge is None:
        raise RuleError("UNKNOWN_EDGE", phrase("An edge is two neighbouring corners, such as 0-3"))
    return edge


def _check_supply(pieces: int, limit: int, name: Phrase) -> None:
    if pieces.bit_count() == limit:
        raise RuleError(
            "NO_PIECES_LEFT",
            phrase("All {limit} of your {pieces} are on the board", limit=limit, pieces=name),
        )


def _check_space(board: Board, corner: int) -> None:
    bit = _corner_bit(corner)
    if road_network.all_buildings(board.estates) & bit:
        raise RuleError("OCCUPIED", phrase("That corner already has a building"))
    if not road_network.free_corners(board.estates) & bit:
        raise RuleError("TOO_CLOSE", phrase("A settlement cannot be next to another building"))


def _road_site(board: Board, seat: int, name: str) -> int:
    edge = _edge(name)
    if road_network.all_roads(board.estates) >> edge & 1:
        raise RuleError("OCCUPIED", phrase("That edge already has a road"))
    _check_supply(board.estates[seat].roads, MAX_ROADS, phrase("roads"))
    if EDGE_NAMES[edge] not in road_network.sites(board.estates, seat).roads:
        raise RuleError("NOT_CONNECTED", phrase("A road must join yours, and cannot pass a rival's building"))
    return edge


def _place_road(board: Board, seat: int, edge: int) -> tuple[Board, list[Event]]:
    estate = board.estates[seat]
    estates = with_item(board.estates, seat, estate._replace(roads=estate.roads | 1 << edge))
    board = board._replace(estates=estates, last_built=EDGE_NAMES[edge])
    return _update_longest_road(board, [seat], RoadBuilt(seat=seat, edge=EDGE_NAMES[edge]))


def _place_settlement(board: Board, seat: int, corner: int) -> tuple[Board, list[Event]]:
    estate = board.estates[seat]
    estates = with_item(board.estates, seat, estate._replace(settlements=estate.settlements | 1 << corner))
    cut = [rival for rival, theirs in enumerate(estates) if rival != seat and theirs.roads & EDGES_AT[corner]]
    board = board._replace(estates=estates, last_built=corner)
    return _update_longest_road(board, cut, SettlementBuilt(seat=seat, corner=corner))


def _update_longest_road(board: Board, seats: list[int], built: Event) -> tuple[Board, list[Event]]:
    """Measure those seats' roads again, and move the award if it is now someone else's."""
    estates = board.estates
    for seat in seats:
        length = road_network.road_length(estates[seat].roads, road_network.rival_buildings(estates, seat))
        estates = with_item(estates, seat, estates[seat]._replace(road_length=length))
    best = max(LONG_ROAD, *(estate.road_length for estate in estates))
    leaders = [seat for seat, estate in enumerate(estates) if estate.road_length == best]
    holder = board.longest_road
    if holder not in leaders:
        holder = leaders[0] if len(leaders) == 1 else None
    events = [built] if holder == board.longest_road else [built, Awarded(award="longestRoad", seat=holder)]
    return board._replace(estates=estates, longest_road=holder), events
