"""Reversi's judge: the search's final lead in discs, turned into a winning chance."""

from math import sqrt, tanh

from games.reversi import bot, rules
from games.reversi.bitboard import SIZE
from games.reversi.rules import BoardView, Place, State
from games.review.chance_model import ChanceModel, Features, Side, two_sides
from games.review.judge import Assessment, Decision, Judge, compare_values

_DOUBT = 0.04
_CHART_NODES, _CHART_EXACT_FROM = 10_000, 12
_NODES, _EXACT_FROM = 150_000, 16


def _empty_count(board: BoardView) -> int:
    return SIZE * SIZE - sum(board.state.counts)


def _features(lead: float, empty_count: int) -> Features:
    """A lead is safer, the fewer moves are left in which to lose it."""
    return {"lead": lead / sqrt(empty_count + 4), "late_lead": tanh(lead / 2) / (empty_count + 1)}


def sides(state: State) -> list[Side]:
    board = rules.view(state, state.turn)
    lead = max(bot.move_values(board, _CHART_NODES, _CHART_EXACT_FROM).values())
    return two_sides(state.turn, _features(lead, _empty_count(board)))


def _assess(board: BoardView, played: Place, exact_from: int) -> Assessment:
    empty_count, leads = _empty_count(board), bot.move_values(board, _NODES, exact_from)
    values = {place: MODEL.chance_of_lead(_features(lead, empty_count)) for place, lead in leads.items()}
    return compare_values(values, played, doubt=0 if empty_count <= exact_from else _DOUBT)


def assess(decision: Decision[State, BoardView, Place]) -> Assessment:
    board, played = decision.view, decision.played
    assessment = _assess(board, played, _EXACT_FROM)
    # Counting to the end is slow at these depths, so it is done only to confirm an error.
    if assessment.loss >= 2 * _DOUBT and _EXACT_FROM < _empty_count(board) <= bot.EXACT_FROM:
        return _assess(board, played, bot.EXACT_FROM)
    return assessment


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
