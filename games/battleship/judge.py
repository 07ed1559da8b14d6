"""Battleship's judge. The game is a race, and a shot at an unlikely cell wastes part of a turn."""

from collections.abc import Sequence
from math import sqrt

from games.battleship import odds
from games.battleship.fleet import HIT, NUMBERS, SHIPS, UNTRIED, cells_marked
from games.battleship.rules import Action, BoardView, Fire, Sea, State
from games.review.chance_model import ChanceModel, Features, Side, two_sides
from games.review.judge import Assessment, Decision, Judge, compare_values

_DOUBT = 0.01
_FLEET_CELLS = sum(SHIPS.values())


def _work_left(sea: Sea) -> tuple[int, float]:
    """The hits that are still needed in a sea, and about how many misses it will take to find them."""
    hits_needed = _FLEET_CELLS - cells_marked(sea.grid, HIT).bit_count()
    lengths = sorted(SHIPS[ship] for ship in odds.afloat(sea))
    unfound = lengths[:-1] if sum(lengths) > hits_needed else lengths
    water = cells_marked(sea.grid, UNTRIED).bit_count() - hits_needed
    difficulty = sum(1 / length**2 for length in unfound)
    return hits_needed, 0.5 * water * difficulty / (difficulty + 0.25)


def _features(seas: Sequence[Sea], shooter: int, wasted_shots: float = 0) -> Features:
    (hits, misses), (rival_hits, rival_misses) = _work_left(seas[1 - shooter]), _work_left(seas[shooter])
    spread = sqrt(hits + misses + rival_hits + rival_misses)
    return {
        "hits": (rival_hits - hits + 0.5) / spread,
        "misses": (rival_misses - misses - wasted_shots) / spread,
    }


def sides(state: State) -> list[Side]:
    return two_sides(state.turn, _features(state.seas, state.turn))


def assess(decision: Decision[State, BoardView, Action]) -> Assessment:
    board, seat = decision.view, decision.seat
    if not isinstance(decision.played, Fire) or board.legal is None:
        # Where a fleet is safe depends on the rival's habits, so no placement is held against a player.
        return Assessment(decision.played)
    seas = board.state.seas
    by_number = odds.chances(seas[1 - seat])
    hit_chances = {Fire(cell=cell): by_number[NUMBERS[cell]] for cell in board.legal.cells}
    likeliest = max(hit_chances.values())
    best, wasted = (MODEL.chance_of_lead(_features(seas, seat, shots)) for shots in (0, 1))
    values = {shot: wasted + (best - wasted) * chance / likeliest for shot, chance in hit_chances.items()}
    return compare_values(values, decision.played, _DOUBT)


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
