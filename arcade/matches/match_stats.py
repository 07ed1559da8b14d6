"""Replays a finished table into its record and statistics. It runs in a child process, without Django."""

import logging
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from arcade.matches import badges
from arcade.tables.records import PlayedMatch
from games.awards import Report, SeatReport
from games.codec import Json
from games.record import RECORD, By, Record, RecordSeat, replay
from games.registry import GAMES

_CHART_ROWS = 120
_log = logging.getLogger(__name__)


class Sheet(TypedDict):
    """One seat's score sheet."""

    stats: dict[str, int]
    facets: dict[str, str]
    team: str | None
    luck: float | None
    badges: list[str]
    moves: int
    timeouts: int
    standInMoves: int
    standInSeconds: int


class Digest(NamedTuple):
    config: Json
    record: bytes
    chart: list[Sequence[int]]
    sheets: list[Sheet]


def of_all(matches: Sequence[PlayedMatch]) -> list[Digest]:
    return [of(played) for played in matches]


def of(played: PlayedMatch) -> Digest:
    record = played.record(RecordSeat(seat=seat, kind="", name="") for seat in range(played.seats))
    game = GAMES[played.game]
    try:
        report = game.report(list(replay(record)))
    except Exception:
        # The rules may have changed in mid-game. The result and the record are kept all the same.
        _log.exception("A match of %s could not be replayed, so it has no statistics", game.id)
        report = Report(seats=(SeatReport(stats={}),) * played.seats, chart=())
    sheets = _sheets(played, report)
    for seat, badge in badges.awarded(game, report.seats, played.result):
        sheets[seat]["badges"].append(badge)
    return Digest(played.config, zlib.compress(RECORD.encode(record), 3), _thinned(report.chart), sheets)


def unpack(packed: bytes) -> Record:
    return RECORD.decode(zlib.decompress(packed))


def _sheets(played: PlayedMatch, report: Report) -> list[Sheet]:
    steps: list[list[tuple[By, float]]] = [[] for _ in report.seats]
    before = played.steps[0].at
    for _, seat, _, _, _, at, by in played.steps:
        if seat is not None:
            steps[seat].append((by, at - before))
        before = at
    return [
        {
            "stats": {key: int(value) for key, value in seat.stats.items()},
            "facets": dict(seat.facets),
            "team": seat.team,
            "luck": None if seat.luck is None else round(seat.luck, 2),
            "badges": [],
            "moves": sum(by in ("player", "house", "model") for by, _ in own),
            "timeouts": sum(by in ("timeout", "auto") for by, _ in own),
            "standInMoves": sum(by == "standIn" for by, _ in own),
            "standInSeconds": round(sum(seconds for by, seconds in own if by == "standIn")),
        }
        for seat, own in zip(report.seats, steps, strict=True)
    ]


def _thinned(rows: Sequence[Sequence[int]]) -> list[Sequence[int]]:
    """Evenly spaced, with the first and the last."""
    if len(rows) <= _CHART_ROWS:
        return list(rows)
    return [rows[n * (len(rows) - 1) // (_CHART_ROWS - 1)] for n in range(_CHART_ROWS)]
