"""Hex Island's judge. A fitted model gives the chances, and Hard's forecasts judge the moves."""

from functools import lru_cache

from games.hex_island import road_network
from games.hex_island.actions import Action
from games.hex_island.cards import HAND_LIMIT, KINDS
from games.hex_island.geometry import HEX_RING
from games.hex_island.island import island_of, pips
from games.hex_island.state import POINT, WINNING_POINTS, Board, State, points
from games.hex_island.view import BoardView
from games.review.chance_model import ChanceModel, Features, Side
from games.review.judge import Assessment, Decision, Judge

_OPENING_SETTLEMENTS = 2
_USUAL_PIPS, _USUAL_KINDS = 10, 2
"""What an opening settlement that is still to be placed is taken to bring."""


@lru_cache(maxsize=256)
def _production(board: Board, seat: int) -> Features:
    estate, island = board.estates[seat], island_of(board.layout)
    income, blocked = [0] * len(KINDS), 0
    for number, hexes in enumerate(island.rolled):
        for hex_ in hexes if number else ():
            ring = HEX_RING[hex_]
            shares = (estate.settlements & ring).bit_count() + 2 * (estate.cities & ring).bit_count()
            income[island.kinds[hex_]] += shares * pips(number)
            blocked += shares * pips(number) * (hex_ == board.robber)
    to_place = max(0, _OPENING_SETTLEMENTS - estate.buildings.bit_count())
    sites = road_network.reachable_corners(board.estates, seat) & road_network.free_corners(board.estates)
    return {
        "income": (sum(income) + _USUAL_PIPS * to_place) / 10,
        "blocked": blocked / 10,
        "variety": min(len(KINDS), sum(min(3, count) / 3 for count in income) + _USUAL_KINDS * to_place),
        "sites": min(2, sites.bit_count()),
        "road_length": max(1, estate.road_length) / 5,
    }


def sides(state: State) -> list[Side]:
    seats = range(len(state.hands))
    scores = [max(_OPENING_SETTLEMENTS, points(state, seat)) for seat in seats]
    progress = max(scores) / WINNING_POINTS

    def features(seat: int) -> Features:
        cards, developments = sum(state.hands[seat]), state.developments[seat]
        return {
            **_production(state.board, seat),
            "points": scores[seat],
            "late_points": scores[seat] * progress**2,
            "cards": (min(HAND_LIMIT, cards) + max(0, cards - HAND_LIMIT) / 2) * progress,
            "developments": sum(developments) - developments[POINT],
            "knights": min(4, state.board.estates[seat].knights),
        }

    return [Side([seat], features(seat)) for seat in seats]


def assess(decision: Decision[State, BoardView, Action]) -> Assessment:
    # The forecasts need numba, which takes seconds to load, so they are imported only for a review.
    from games.hex_island.bot.move_losses import assess_move

    return assess_move(decision)


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
