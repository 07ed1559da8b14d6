"""A table as it is stored in its room's row, and how what an earlier release stored is read."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import pydantic_core  # Unlike orjson, it reads integers of any size, such as Hex Island's bit masks.

from arcade.tables import step_log
from arcade.tables.changes import MAX_LINES
from arcade.tables.refusal import stored_by_newer_release
from arcade.tables.table import StoredGame, Table
from arcade.tables.values.chat import Chat
from games.codec import Codec, Json, frozen_dataclass
from games.options import Options
from games.registry import GAMES

_log = logging.getLogger(__name__)


class Row(NamedTuple):
    """The columns of a room that a table is read from."""

    code: str
    game: str
    status: str
    revision: int
    snapshot: str
    config: str
    state: str


def _take(fields: Json, *names: str, **renamed: str) -> Json:
    """Move these keys into a new dict. `renamed` gives the old key for each new one."""
    keys = {name: name for name in names} | renamed
    return {new: fields.pop(old) for new, old in keys.items() if old in fields}


def _from_format_1(table: Json) -> Json:
    """Format 1 was the bare table, with no values inside it for the match, the clocks and so on.

    Every game had version 1 of its rules and of its state. A seat's `byHost` is left behind, because
    a shared address was enough to set it.
    """
    for seat in table["seats"]:
        seat |= _take(seat, anyKind="either")
        seat["credentials"] = _take(
            seat, "former", "handover", current="access", claimId="claim", tokenUnused="untouched"
        )
        seat["voice"] = _take(seat, "muted", "mutedBySanction", recentLines="said")
        seat["ratingFlags"] = _take(seat, "coached", "noGain")
    for decision in table["decisions"]:
        decision |= _take(decision, serverActsAt="workAt")
    for reclaim in table["reclaims"]:
        reclaim |= _take(reclaim, credentials="access")
    table["host"] |= _take(table, secondToken="hostKey")
    table["match"] = _take(table, "seed", "started", "finished", "endedBy", id="matchId")
    table["match"]["rulesVersion"] = 1
    table["clocks"] = _take(table, "decisions", "paused", "matchDeadline")
    table["chat"] = _take(table, "policy", "lastLine")
    return {"stateFormat": 1, "table": table}


_UPGRADES: Sequence[Callable[[Json], Json]] = (_from_format_1,)
"""Each turns a snapshot into the next format. A new field that has a default needs none."""
_FORMAT = len(_UPGRADES) + 1


@frozen_dataclass
class _Snapshot:
    format: int = _FORMAT
    state_format: int
    table: Table


_SNAPSHOT: Codec[_Snapshot] = Codec(_Snapshot)
_COMMON_OPTIONS: Codec[Options] = Codec(Options)


class _Newer(Exception):
    """A later release wrote the row, as happens while processes are upgraded one at a time."""


def encode(table: Table) -> tuple[str, str, str]:
    """The `snapshot`, `config` and `state` columns."""
    if table.unreadable:
        state_format, config, state = table.unreadable
    else:
        game = table.game
        state_format, config = game.state_format, game.options_codec.encode(table.options).decode()
        state = game.state_codec.encode(table.state).decode() if table.state else ""
    return _SNAPSHOT.encode(_Snapshot(state_format=state_format, table=table)).decode(), config, state


def decode(row: Row) -> Table:
    """The row's table. If that cannot be read, as much as can be, finished and marked `unreadable`.

    The table of a game that is not installed is `unreadable` too, but it is not finished.
    """
    table, stored = None, StoredGame(1, row.config, row.state)
    try:
        snapshot = pydantic_core.from_json(row.snapshot)
        snapshot = _SNAPSHOT.load(_upgraded(snapshot, snapshot.pop("format", 1), _UPGRADES))
        table, stored = snapshot.table, stored._replace(format=snapshot.state_format)
        if row.game not in GAMES:
            return _without_game(table, stored, row)
        whole = _with_game(table, stored)
        # A room that was ended while it could not be read stays ended.
        if row.status != "finished" or whole.result:
            return whole
    except _Newer:
        raise stored_by_newer_release() from None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        # The error's text is left out, as it may quote the seed or a hand.
        _log.error("A room of %s cannot be read (%s)", row.game, type(error).__name__)
    table = table or _without_snapshot(row)
    return replace(
        table,
        game_id=row.game,
        revision=row.revision,
        status="finished",
        clocks=replace(table.clocks, decisions=()),
        unreadable=stored,
    )


def _upgraded(value: Json, stored_format: int, upgrades: Sequence[Callable[[Json], Json]]) -> Json:
    if stored_format > len(upgrades) + 1:
        raise _Newer
    for upgrade in upgrades[stored_format - 1 :]:
        value = upgrade(value)
    return value


def _with_game(table: Table, stored: StoredGame) -> Table:
    game = GAMES[table.game_id]
    table = replace(table, options=game.options_codec.decode(stored.config))
    if not stored.state:
        return table
    try:
        state = game.state_codec.load(
            _upgraded(pydantic_core.from_json(stored.state), stored.format, game.state_upgrades)
        )
    except ValueError:
        _log.warning("A state of %s does not fit its type, so its steps are played again", game.id)
        state = step_log.replayed_state(table)
    return replace(table, state=state)


def _without_game(table: Table, stored: StoredGame, row: Row) -> Table:
    """It has the options that all games share, as those say how long its clocks run."""
    with suppress(ValueError):
        table = replace(table, options=_COMMON_OPTIONS.decode(stored.config))
    return replace(table, revision=row.revision, unreadable=stored)


def _without_snapshot(row: Row) -> Table:
    """Enough of a table for its talk to be erased."""
    return Table(
        code=row.code,
        game_id=row.game,
        created=0,
        address="",
        seats=(),
        chat=Chat(last_line=MAX_LINES),
    )
