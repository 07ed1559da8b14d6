"""Plays one game of a series, in an environment whose every seat is one of the series' players."""

import math
import random
from functools import cache
from hashlib import sha256

from arcade.agents.match.game_review import pack_moves
from arcade.agents.match.player_loader import load_player
from arcade.agents.match.results import FinishedGame, PlayerStats
from arcade.agents.match.saved_series import SavedSeries
from arcade.agents.match.series_seat import SeriesSeat
from arcade.agents.match.spend_cap import SpendCap
from arcade.env import Environment
from games.codec import Json
from games.contract import AnyGame, Result, ranked
from games.record import RECORD


def _with_forfeits_last(result: Result, forfeited: list[bool]) -> Result:
    """Whoever forfeited loses, however well the game's default did in their seat."""
    if not any(forfeited):
        return result
    ranks = {standing.seat: standing.rank for standing in result.standings}
    scores = [-math.inf if out else -ranks.get(seat, 1) for seat, out in enumerate(forfeited)]
    return ranked("forfeit", scores)


@cache
def _warm_up(game: AnyGame) -> None:
    """Compile the game's search first, so that compiling is not counted as a bot's thinking."""
    game.warm_up()


def play_game(series: SavedSeries, number: int, spend_cap: SpendCap) -> FinishedGame:
    """Raises `VoidGame` if a provider fails, and `SeriesError` if the whole series must stop."""
    plan, spend_cap = series.plan, spend_cap.logging_to(series.spend_log)
    game, seating = plan.game, plan.seating(number)
    names = [plan.players[index] for index in seating]
    players = [load_player(name) for name in plan.players]
    if any(player.needs_warm_up for player in players):
        _warm_up(game)
    options = game.options_codec.load(plan.options)
    seed = plan.dice_seed(number)
    random.seed(f"{seed}:{number}")  # A Python player that uses `random` then repeats its games too.
    stats = [PlayerStats() for _ in seating]
    transcribe = plan.transcripts or any(player.by == "model" for player in players)
    transcript: list[dict[str, Json]] = []
    opponents = {
        seat: SeriesSeat(
            name=plan.players[index],
            player=players[index],
            random=random.Random(f"{seed}:{number}:{seat}"),
            stats=stats[index],
            all_stats=stats,
            on_failure=plan.on_failure,
            spend_cap=spend_cap,
            instructions=plan.instructions,
            transcript=transcript if transcribe else None,
        )
        for seat, index in enumerate(seating)
    }
    environment = Environment(game, len(seating), options, opponents)
    environment.start(seed)  # No seat is left for the caller, so this plays the game to its end.
    result, moves = environment.state.result, environment.steps()
    if plan.records:
        record = RECORD.encode(environment.match_record())
        (plan.records / f"{game.id}-{number + 1:04}.json").write_bytes(record)
    result = _with_forfeits_last(result, [stats[index].forfeited for index in seating])
    seats = [seating.index(index) for index in range(len(seating))]
    ranks = {standing.seat: standing.rank for standing in result.standings}
    if transcribe:
        about = {"game": game.id, "deal": plan.deal(number), "seed": seed, "players": names}
        series.add_transcript(
            number, ({**about, **row, "rank": ranks.get(row["seat"], 1)} for row in transcript)
        )
    course = repr((seating, [(move.seat, move.action) for move in moves], environment.result))
    return FinishedGame(
        number=number,
        ranks=[ranks.get(seat, 1) for seat in seats],
        outcomes=[float(seat in result.winners) if result.winners else 0.5 for seat in seats],
        stats=stats,
        fingerprint=sha256((course + seed * game.table_rules.secrets).encode()).hexdigest()[:16],
        packed_moves=pack_moves(game, ((move.seat, move.action, move.by) for move in moves)),
    )
