"""Conquest's judge. It tries each move in the Hard bot's simulated games."""

from math import log

from games.conquest import world_map
from games.conquest.actions import Action
from games.conquest.rules import TURN_LIMIT
from games.conquest.state import State
from games.conquest.view import BoardView, moves
from games.review.chance_model import ChanceModel, Features, Side
from games.review.judge import Assessment, Decision, Judge, compare_values

_DOUBT = 0.03
_FIRST_TRIALS, _FINAL_TRIALS = 24, 160


def _features(state: State, seat: int) -> Features | None:
    held, turn = world_map.held_by(state.owners, seat), state.turn
    if not held:
        return None
    armies = sum([state.armies[territory] for territory in world_map.members(held)])
    income = world_map.income(held)
    # A seat's next reinforcements count in part, by how soon its turn comes.
    alive = [other for other in state.turn_order if other in state.owners]
    wait = (alive.index(seat) - alive.index(turn.seat)) % len(alive)
    coming = income * (1 - wait / len(alive)) if wait else turn.reinforcements_left
    return {
        "armies": log(armies + coming),
        "income": log(income),
        "territories": log(held.bit_count()),
        "late_territories": log(held.bit_count()) * (turn.number / TURN_LIMIT) ** 4,
    }


def sides(state: State) -> list[Side]:
    return [Side([seat], _features(state, seat)) for seat in range(len(state.turn_order))]


def assess(decision: Decision[State, BoardView, Action]) -> Assessment:
    from games.conquest.bot.move_values import move_values

    board, played, random = decision.view, decision.played, decision.random
    rough = move_values(board, moves(board), _FIRST_TRIALS, random)
    ranked = sorted(rough, key=rough.__getitem__)
    # The best of many noisy values is too high, so the two best are measured again in new games.
    values = move_values(board, [played, ranked[0], *ranked[-2:]], _FINAL_TRIALS, random)
    return compare_values(values, played, _DOUBT)


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
