"""Connect Four's judge. Its verdicts are exact; its chances allow for players who are not."""

from games.connect_four import bitboard, bot
from games.connect_four.rules import BoardView, Drop, State
from games.connect_four.solver import Solver
from games.phrases import phrase
from games.review.chance_model import ChanceModel, Side, two_sides
from games.review.judge import Assessment, Decision, Judge, compare_values

_EFFECTS = {
    (1, -1): phrase("With perfect play, a win becomes a loss."),
    (1, 0): phrase("With perfect play, a win becomes a draw."),
    (0, -1): phrase("With perfect play, a draw becomes a loss."),
}
"""By the result of the best drop and of the played one: 1 for a win, 0 for a draw and -1 for a loss."""


def sides(state: State) -> list[Side]:
    mine, theirs = state.discs[state.turn], state.discs[1 - state.turn]
    filled = mine | theirs
    result = Solver().result(mine, theirs)
    is_near = bitboard.winning_drops(mine, filled) or not bitboard.safe_drops(mine, theirs)
    features = {
        "result": result,
        "late_result": result * filled.bit_count() / bitboard.BOARD.bit_count(),
        "near_result": result * bool(is_near),
    }
    return two_sides(state.turn, features)


def assess(decision: Decision[State, BoardView, Drop]) -> Assessment:
    results = bot.move_values(decision.view)
    values = {drop: (result + 1) / 2 for drop, result in results.items()}
    assessment = compare_values(values, decision.played, doubt=0)
    if not assessment.loss:
        return assessment
    # Of the perfect drops, Hard's is the one that the coach can explain, such as a win at once.
    best = bot.choose(decision.view, "high", decision.random)
    return assessment._replace(best=best, effect=_EFFECTS[results[best], results[decision.played]])


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
