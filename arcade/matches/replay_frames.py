"""What is made from a record by playing it again. It runs in a child process, without Django."""

import gzip
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, NotRequired

import orjson
from typing_extensions import TypedDict

from arcade.matches import match_stats
from arcade.tables import default_board, state_json
from games import narration, play
from games.contract import AnyStep
from games.dice import Dice
from games.phrases import LANGUAGES, translate
from games.record import BadRecord, By, Record, replay
from games.registry import GAMES

PICTURE, DRAWS, SPECTATOR = "picture", "draws", "spectator"
"""The parts of a replay. Each seat's number names one more."""


class FrameLine(TypedDict):
    tier: int
    tpl: dict[str, str]
    """By language, with `{n}` for seat n's name."""


class Frame(TypedDict):
    seq: int
    seat: int | None
    by: By
    state: dict[str, Any]
    events: list[dict[str, Any]]
    waitingOn: list[int]
    lines: list[FrameLine]
    defaultBoard: NotRequired[default_board.DefaultBoard]


class Frames(TypedDict):
    frames: list[Frame]


class Draw(TypedDict):
    seq: int
    bound: int
    value: int


class Draws(TypedDict):
    draws: list[Draw]


class _NotedDice(Dice):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.seq = 0
        self.noted: list[Draw] = []

    def below(self, bound: int) -> int:
        value = super().below(bound)
        self.noted.append({"seq": self.seq, "bound": bound, "value": value})
        return value


def parts(seats: int) -> list[str]:
    return [PICTURE, DRAWS, SPECTATOR, *map(str, range(seats))]


def make(packed: bytes, wanted: Sequence[str]) -> dict[str, bytes]:
    """Each part, gzipped; or none, if today's rules do not play the record as it was played."""
    record = match_stats.unpack(packed)
    try:
        return {part: gzip.compress(_part(record, part), 5, mtime=0) for part in wanted}
    except BadRecord:
        return {}


def _part(record: Record, part: str) -> bytes:
    game = GAMES[record.game]
    if part == PICTURE:
        (last,) = deque(replay(record), maxlen=1)
        return game.picture(play.view(game, last.state, None)).encode()
    if part == DRAWS:
        dice = _NotedDice(record.seed)
        for _ in replay(record, dice):
            dice.seq += 1
        return orjson.dumps({"draws": dice.noted})
    frames = _frames(record, None if part == SPECTATOR else int(part))
    return b'{"frames":[%b]}' % b",".join(map(orjson.dumps, frames))


def _frames(record: Record, viewer: int | None) -> Iterator[Frame]:
    game = GAMES[record.game]
    step: AnyStep
    for seq, step in enumerate(replay(record)):
        entry = record.log[seq - 1] if seq else None
        events = play.visible_events(game, step.events, viewer, step.state.result is not None)
        timed_out = entry.seat if entry and entry.by == "timeout" else None
        view = play.view(game, step.state, viewer)
        frame: Frame = {
            "seq": seq,
            "seat": entry.seat if entry else None,
            "by": entry.by if entry else "server",
            "state": state_json.position(game, view, seq, step.state.result),
            "events": game.events_codec.dump(events),
            "waitingOn": sorted(play.prompts(game, step.state)),
            "lines": [
                {
                    "tier": tier,
                    "tpl": {language: translate(said, game.translations(language)) for language in LANGUAGES},
                }
                for tier, said in narration.narrate_step(game, events, timed_out)
            ],
        }
        if default_board.is_used_by(game):
            frame["defaultBoard"] = default_board.of(game, view._replace(legal=None))
        yield frame
