"""Reviews a finished game of a series from its saved moves, so that no player is asked again."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from arcade.agents.match.plan import Plan
from arcade.agents.match.results import FinishedGame
from games import play
from games.codec import Codec, Json
from games.contract import AnyGame
from games.dice import Dice
from games.record import By, LogEntry, Record, RecordSeat, assemble
from games.review.match_review import review

_MOVES: Codec[list[tuple[int | None, Json, By]]] = Codec(list[tuple[int | None, Json, By]])


def pack_moves(game: AnyGame, moves: Iterable[tuple[int | None, Any, By]]) -> str:
    """Each move's seat, action and chooser. They are compressed, as a series keeps those of every game."""
    written = _MOVES.encode([(seat, play.dump_action(game, action), by) for seat, action, by in moves])
    return b64encode(zlib.compress(written)).decode()


def _record(plan: Plan, finished: FinishedGame) -> Record:
    """The record that the saved moves give. It has no names or times, which a review does not read."""
    game, seed, seat_count = plan.game, plan.dice_seed(finished.number), len(plan.players)
    dice, log = Dice(seed), []
    step = game.setup(game.options_codec.load(plan.options), seat_count, dice)
    moves = _MOVES.decode(zlib.decompress(b64decode(finished.packed_moves)))
    for seq, (seat, action, by) in enumerate(moves, start=1):
        step = play.step(game, step.state, seat, play.load_action(game, action), dice)
        events = game.events_codec.dump(list(step.events))
        log.append(LogEntry(seq=seq, seat=seat, action_id="", action=action, events=events, at="", by=by))
    seats = (RecordSeat(seat=seat, kind="", name="") for seat in range(seat_count))
    return assemble(game, config=plan.options, seats=seats, seed=seed, log=log, result=step.state.result)


def with_review(plan: Plan, finished: FinishedGame) -> FinishedGame:
    """The same game, with each player's review in their stats."""
    seats, seating = review(_record(plan, finished)).seats, plan.seating(finished.number)
    stats = [replace(one, review=seats[seating.index(index)]) for index, one in enumerate(finished.stats)]
    return replace(finished, stats=stats)
