"""Sets up the position for "Try again from here". It runs in a child process, without Django."""

from arcade.matches import match_stats
from arcade.tables.retry_position import RetryPosition
from games.dice import Dice
from games.options import Options
from games.record import game_of, origin_at
from games.retry_origin import opening


def set_up(packed: bytes, match_id: str, seq: int, seat: int, options: Options, seed: str) -> RetryPosition:
    """The position after that step, with what the seat could not see dealt anew. May raise `BadOrigin`."""
    record, dice = match_stats.unpack(packed), Dice(seed)
    origin = origin_at(record, match_id, seq, seat)
    state = opening(game_of(record), options, len(record.seats), dice, origin).state
    return RetryPosition(origin, seed, dice.cursor, state)
