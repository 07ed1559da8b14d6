"""A match that starts from a position of another match: "Try again from here".

The position is stored as the seed and moves that led to it. Anyone can then check that it is a lawful one,
and it does not depend on how a release stores a state.
"""

from typing import Annotated, Any

from pydantic import Field, ValidationError

from games import play
from games.codec import Json, frozen_dataclass
from games.contract import AnyGame, AnyStep, RuleError, Step
from games.dice import Dice, Hex32
from games.options import Options


@frozen_dataclass
class EarlierMove:
    seat: int | None
    action: Json


@frozen_dataclass
class EarlierMatch:
    """The part of a match that was played before someone tried again."""

    seed: Hex32
    moves: tuple[EarlierMove, ...]
    retried_by: int
    """The seat that tried again. All that it could not see was then dealt anew."""


@frozen_dataclass
class Origin:
    match_id: str
    seq: int
    """The position is the one after this step of that match."""
    history: Annotated[tuple[EarlierMatch, ...], Field(min_length=1)]
    """That match comes last. If it was a retry too, the matches that it came from are before it."""

    @property
    def seat(self) -> int:
        """The seat that tries again."""
        return self.history[-1].retried_by


class BadOrigin(ValueError):
    """Says why a match cannot start from that position."""


def opening(game: AnyGame, options: Options, seat_count: int, dice: Dice, origin: Origin | None) -> AnyStep:
    """A match's set-up: the game's own, or the origin's position with no events. May raise `BadOrigin`."""
    if origin is None:
        return game.setup(options, seat_count, dice)
    if len(origin.history[-1].moves) != origin.seq:
        raise BadOrigin("The moves do not lead to the step that is named.")
    dice_of_each = [*(Dice(earlier.seed) for earlier in origin.history), dice]
    state = game.setup(options, seat_count, dice_of_each[0]).state
    for number, earlier in enumerate(origin.history):
        state = _after_moves(game, state, earlier, dice_of_each[number])
        if state.result:
            raise BadOrigin("The game is over in that position.")
        if earlier.retried_by not in range(seat_count):
            raise BadOrigin("The match has no such seat.")
        if game.is_out(state, earlier.retried_by):
            raise BadOrigin("That seat is out of the game in that position.")
        state = game.redeal(state, earlier.retried_by, dice_of_each[number + 1])
    return Step(state, ())


def _after_moves(game: AnyGame, state: Any, earlier: EarlierMatch, dice: Dice) -> Any:
    try:
        for move in earlier.moves:
            state = play.step(game, state, move.seat, play.load_action(game, move.action), dice).state
    except (ValidationError, RuleError):
        raise BadOrigin("The moves that lead to the position break the rules.") from None
    return state
