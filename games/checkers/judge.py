"""Checkers' judge: the search's score, turned into a winning chance."""

from math import asinh

from games.checkers import bot, rules
from games.checkers.game_tree import MAN
from games.checkers.rules import BoardView, Move, State
from games.review.chance_model import ChanceModel, Features, Side, two_sides
from games.review.judge import Assessment, Decision, Judge, compare_values

_DOUBT = 0.03
_CHART_NODES, _NODES = 20_000, 400_000
_LARGEST_LEAD = 12
"""In men. A proven win counts as this much."""


def _features(score: int) -> Features:
    """Each further man adds less than the one before."""
    return {"lead": asinh(max(-_LARGEST_LEAD, min(_LARGEST_LEAD, score / MAN)))}


def sides(state: State) -> list[Side]:
    scores = bot.move_values(rules.view(state, state.turn), _CHART_NODES)
    return two_sides(state.turn, _features(max(scores.values())))


def assess(decision: Decision[State, BoardView, Move]) -> Assessment:
    scores = bot.move_values(decision.view, _NODES)
    values = {move: MODEL.chance_of_lead(_features(score)) for move, score in scores.items()}
    return compare_values(values, decision.played, _DOUBT)


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
