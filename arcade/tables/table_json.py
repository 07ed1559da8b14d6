"""A table as one viewer is sent it. Every path out of the server goes through here."""

from collections.abc import Iterable
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from arcade.tables import access, default_board, hints, reclaims, state_json, turn_clocks
from arcade.tables.access import Viewer
from arcade.tables.changes import StepEntry
from arcade.tables.table import Status, Table
from arcade.tables.values.seat import Control, Kind, SeatStatus
from arcade.tables.values.time_and_presence import Now
from arcade.tables.wall_time import iso
from games import play
from games.codec import Json
from games.dice import commitment


class HostedJson(TypedDict):
    provider: str
    model: str
    effort: str


class SeatJson(TypedDict):
    seat: int
    kind: Kind
    accepts: list[Literal["human", "agent"]]
    name: str | None
    label: str | None
    status: SeatStatus
    connected: bool
    auto: bool
    control: Control
    timeouts: int
    left: bool
    drawsOffered: int
    deadline: str | None
    bankSeconds: int
    declinesOffers: bool
    muted: bool
    mutedByStaff: bool
    coached: bool
    out: bool
    hosted: HostedJson | None


class ReclaimJson(TypedDict):
    id: str
    seat: int
    allowedBy: list[int]
    hostAllowed: bool


class RoomJson(TypedDict):
    code: str
    game: str
    status: Status
    config: dict[str, Any]
    turnDeadline: str | None
    matchDeadline: str | None
    untimed: bool
    waitingOn: list[int]
    seedCommitment: str | None
    seats: list[SeatJson]
    reclaims: list[ReclaimJson]
    hasHost: bool
    drawOffers: list[int]
    endedBy: list[int]
    noShows: list[int]
    """In an aborted game, the seats that did not make their first move."""
    decidedBy: str | None
    matchId: str | None
    rematch: str | None


class ViewJson(TypedDict):
    you: int | None
    host: bool
    standInHost: bool
    legal: dict[str, Any] | None
    state: dict[str, Any] | None
    room: RoomJson
    hint: NotRequired[str]
    defaultBoard: NotRequired[default_board.DefaultBoard]
    """For people and spectators, in a game that has no board of its own."""
    moves: NotRequired[list[dict[str, Any]]]
    events: NotRequired[list[dict[str, Any]]]
    """With `events=1`: what your seat has seen happen, starting with its own last move."""
    text: NotRequired[str]
    """With `events=1`: those events, the board and your legal actions, as text."""


class SeatPresence(TypedDict):
    seat: int
    connected: bool
    offlineSeconds: int
    auto: bool


class PresenceJson(TypedDict):
    seats: list[SeatPresence]
    actingHost: int | None


def _seat(table: Table, number: int, now: Now) -> SeatJson:
    seat, decision = table.seats[number], table.decision_of(number)
    hosted = seat.hosted
    accepts: list[Literal["human", "agent"]] = []
    if seat.status == "open" and seat.kind != "hosted":
        accepts = ["human", "agent"] if seat.any_kind else [seat.kind]
    return {
        "seat": number,
        "kind": seat.kind,
        "accepts": accepts,
        "name": seat.name,
        "label": seat.label,
        "status": seat.status,
        "connected": now.is_online(table.seats[number]),
        "auto": seat.on_defaults,
        "control": seat.control,
        "timeouts": seat.timeouts,
        "left": seat.left,
        "drawsOffered": seat.draws_offered,
        "deadline": iso(decision.deadline) if decision and not table.untimed else None,
        "bankSeconds": round(turn_clocks.bank_left(table, number, now.time)),
        "declinesOffers": number in table.clocks.declining,
        "muted": seat.voice.muted,
        "mutedByStaff": seat.voice.muted_by_sanction,
        "coached": seat.rating_flags.coached,
        "out": bool(table.state) and table.game.is_out(table.state, number),
        "hosted": {"provider": hosted.provider, "model": hosted.model, "effort": hosted.effort}
        if hosted
        else None,
    }


def room(table: Table, now: Now) -> RoomJson:
    """The part of a view that is the same for every viewer."""
    seats = [_seat(table, number, now) for number in range(len(table.seats))]
    config = table.game.options_codec.dump(table.options)
    config.update(speed=table.speed, seats=len(seats))
    return {
        "code": table.code,
        "game": table.game_id,
        "status": table.status,
        "config": config,
        "turnDeadline": min([seat["deadline"] for seat in seats if seat["deadline"]], default=None),
        "matchDeadline": iso(table.clocks.match_deadline) if table.clocks.match_deadline else None,
        "untimed": table.untimed,
        "waitingOn": sorted([decision.seat for decision in table.clocks.decisions]),
        "seedCommitment": commitment(table.match.seed) if table.match.seed else None,
        "seats": seats,
        "reclaims": [
            {"id": r.id, "seat": r.seat, "allowedBy": list(r.allowed_by), "hostAllowed": r.host_allowed}
            for r in reclaims.pending(table, now)
        ],
        "hasHost": table.has_host,
        "drawOffers": [] if table.draw_offer is None else [table.draw_offer],
        "endedBy": list(table.match.ended_by),
        "noShows": list(table.clocks.yet_to_move)
        if table.result and table.result.reason == "aborted"
        else [],
        "decidedBy": table.decided_by,
        "matchId": table.match.id if table.status == "finished" else None,
        "rematch": table.rematch,
    }


def view(
    table: Table, viewer: Viewer, now: Now, moves: bool = False, shared: RoomJson | None = None
) -> ViewJson:
    """`shared` is `room(table, now)`, where the caller has it already."""
    room_json = shared or room(table, now)
    if own_deadline := viewer.seat is not None and room_json["seats"][viewer.seat]["deadline"]:
        room_json = {**room_json, "turnDeadline": own_deadline}
    result: ViewJson = {
        "you": viewer.seat,
        "host": viewer.host,
        "standInHost": viewer.stand_in,
        "legal": None,
        "state": None,
        "room": room_json,
    }
    if moves:
        result["moves"] = []
    if hint := hints.due(table, viewer.seat):
        result["hint"] = hint.id
    if table.state:
        game = table.game
        seen = table.view_of(viewer.seat)
        result["legal"] = game.legal_codec.dump(seen.legal)
        result["state"] = state = state_json.for_player(
            game, seen, table.seq, table.result, config=room_json["config"], rules_version=table.rules
        )
        if not game.table_rules.secrets:
            state["rngCursor"] = table.cursor
        if default_board.is_used_by(game) and (
            viewer.seat is None or table.seats[viewer.seat].kind != "agent"
        ):
            result["defaultBoard"] = default_board.of(game, seen)
        if moves:
            result["moves"] = [game.action_codec.dump(move) for move in play.moves(game, seen)]
    return result


def witnessed(table: Table, entry: StepEntry, seat: int | None) -> list[Any]:
    """The events of one step that this seat may see. A spectator's seat is None."""
    return play.visible_events(table.game, entry.events, seat, table.status == "finished")


def events(table: Table, entries: Iterable[StepEntry], seat: int | None) -> Json:
    """The events of these steps that this seat may see, as JSON."""
    return table.game.events_codec.dump(
        [event for entry in entries for event in witnessed(table, entry, seat)]
    )


def who_is_online(table: Table, now: Now) -> PresenceJson:
    return {
        "seats": [
            {
                "seat": number,
                "connected": now.is_online(table.seats[number]),
                "offlineSeconds": int(now.offline_for(table.seats[number])),
                "auto": seat.on_defaults,
            }
            for number, seat in enumerate(table.seats)
        ],
        "actingHost": access.acting_host(table, now),
    }
