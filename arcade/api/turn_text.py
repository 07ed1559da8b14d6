"""A table as text for a model. MCP's replies and `format=text` over HTTP both come from here."""

from typing import Literal, TypeAlias

from django.http import HttpResponse

from arcade.api import replies
from arcade.api.endpoints import Call
from arcade.people import blocks
from arcade.tables import access, chat_store, play_by_play, presence, step_log
from arcade.tables.changes import ChatLine
from arcade.tables.table import Table
from arcade.talk import text_board
from games.phrases import with_names

Format: TypeAlias = Literal["json", "text"]
Board: TypeAlias = Literal["brief", "full"]

_STEPS_TOLD = 200


def _talk(table: Table, seat: int | None, watcher: str | None) -> list[ChatLine]:
    """The latest talk, without that of those whom the seat's player or the watching one has blocked."""
    lines = chat_store.last(table, text_board.TALK_LINES)
    reader = watcher if seat is None else table.seats[seat].player
    blocked = blocks.blocked_by(reader) if lines else set()
    return [line for line in lines if line.kind == "system" or line.player not in blocked]


def full_board(table: Table, seat: int | None, watcher: str | None = None) -> str:
    """The whole table. `watcher` is the player who is looking, if they have no seat."""
    return text_board.text_board(table, seat, _talk(table, seat, watcher))


def _what_happened(table: Table, seat: int | None, after: int) -> list[str]:
    """Seats are named by number, as on the board, because a name is a player's own words."""
    start = max(after, table.seq - _STEPS_TOLD)
    told = play_by_play.narrate(table, step_log.entries(table, start, _STEPS_TOLD), seat, "en")
    skipped = [f"(Only the last {_STEPS_TOLD} steps are told.)"] if start > after else []
    return skipped + [with_names(line["tpl"], "#{}".format) for line in told]


def turn_text(call: Call, table: Table, after: int | None, board: Board, map_request: str) -> str:
    """What has happened since step `after`, the board and the legal moves, as this caller may see them.

    A brief board leaves out the game's fixed map, and names `map_request` as the way to see it.
    """
    seat = access.identify(table, call.caller, presence.now_at(table)).seat
    talk = _talk(table, seat, call.caller.player)
    happened = [] if after is None else _what_happened(table, seat, after)
    sections = ["\n".join(["WHAT HAPPENED", *happened])] if happened else []
    if board == "brief" and after is not None and table.state and table.game.map_text:
        unread = [line for line in talk if (line.at_seq or 0) >= after]
        sections.append(text_board.brief_board(table, seat, unread, map_request))
    else:
        sections.append(text_board.text_board(table, seat, talk))
    return "\n\n".join(section.rstrip() for section in sections)


def board_for_wait(after: int | None, wanted: Board) -> Board:
    """A caller that has seen no step yet may not have seen the map either."""
    return wanted if after is not None and after > 0 else "full"


def _next_request(table: Table, seat: int | None) -> str:
    if table.status == "finished":
        return "The game is over."
    if table.needs_move_from(seat):
        return f"Next: POST actions?format=text&wait=30 with expectedSeq={table.seq}."
    return f"Next: GET wait?format=text&after={table.seq}"


def http_reply(call: Call, table: Table, after: int | None, board: Board) -> HttpResponse:
    """The reply to `format=text`. It ends with the request to send next."""
    text = turn_text(call, table, after, board, "GET view?format=text")
    return replies.as_text(f"{text}\n\n{_next_request(table, access.seat_held(table, call.caller))}\n")
