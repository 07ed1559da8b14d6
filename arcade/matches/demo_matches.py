"""Plays one match between bots, as a table would have stored it. It runs without Django."""

import secrets
from dataclasses import replace
from random import Random

import orjson

from arcade.matches import match_stats
from arcade.matches.match_stats import Digest
from arcade.tables.records import PlayedMatch, StoredStep
from arcade.tables.table import Table
from arcade.tables.values.match import MatchInfo
from arcade.tables.values.seat import Seat
from games import play, selfplay
from games.options import Level
from games.registry import GAMES

_SECONDS_A_STEP = (1.0, 6.0)


def stage(game_id: str, seats: list[tuple[Seat, Level]], finished: float, label: str) -> tuple[Table, Digest]:
    """The moves are the bots' own, and the same for the same label. Only the times are made up."""
    game = GAMES[game_id]
    turns = list(selfplay.playout(game, [selfplay.house_bot(game, level) for _, level in seats], label))
    pause = Random(label).uniform(*_SECONDS_A_STEP)
    started = finished - pause * (len(turns) - 1)
    log = [
        StoredStep(
            seq,
            seat,
            f"demo-{seq}",
            orjson.dumps(action and play.dump_action(game, action)).decode(),
            game.events_codec.encode(list(step.events)).decode(),
            started + seq * pause,
            "player",
        )
        for seq, (seat, action, step) in enumerate(turns)
    ]
    table = Table(
        code="",
        game_id=game_id,
        status="finished",
        created=started,
        address="",
        seats=tuple(replace(seat, status="ready") for seat, _ in seats),
        options=game.types.options(),
        state=turns[-1].step.state,
        seq=len(log) - 1,
        match=MatchInfo(
            id=secrets.token_hex(8),
            seed=selfplay.seed_from(label),
            rules_version=game.version,
            started=started,
            finished=finished,
        ),
    )
    return table, match_stats.of(PlayedMatch.at(table, log))
