"""Looking at a table, and following it."""

from typing import Annotated, NotRequired

from django.http import HttpResponse
from pydantic import Field
from typing_extensions import TypedDict

from arcade.api import pictures, replies, turn_text
from arcade.api.agent_views import caller_view
from arcade.api.endpoints import Call, MediaType, Text
from arcade.api.fields import After, Count, Language, Seconds
from arcade.api.replies import MAX_WAIT, Stream, Wait
from arcade.api.turn_text import Board, Format
from arcade.background import threads
from arcade.people import blocks
from arcade.tables import chat_store, play_by_play, rate_limit, step_log, table_json
from arcade.tables.refusal import Refusal
from arcade.tables.table import Table
from arcade.talk import chat_json as talk
from arcade.talk import worded_moves
from games import play
from games.codec import frozen_dataclass
from games.dice import Dice
from games.record import RECORD, Record


@frozen_dataclass
class ViewQuery:
    format: Format = "json"
    moves: bool = False
    events: bool = False


def view(call: Call, query: ViewQuery) -> table_json.ViewJson | Text:
    """The table as you may see it, with your legal moves. `format=text` gives a plain-text board.

    `events=1` adds what your seat has seen since its last move, as `events`, and the same as `text` with the
    board and your legal actions.
    """
    if query.format == "text":
        return replies.as_text(turn_text.full_board(call.table, call.viewer.seat, call.caller.player))
    return caller_view(call, call.table, query.moves, query.events)


@frozen_dataclass
class WordedBoardQuery:
    lang: Language = "en"


def worded_board(call: Call, query: WordedBoardQuery) -> worded_moves.WordedBoard:
    """The board and your moves as a person reads them, with numbers from 1. An agent wants `view` instead."""
    return worded_moves.board(call.table, call.viewer.seat, query.lang)


@frozen_dataclass
class WaitQuery:
    after: After | None = None
    timeout: Seconds = 30
    moves: bool = False
    events: bool = False
    narration: bool = False
    chat_after: Count | None = None
    format: Format = "json"
    board: Board = "brief"
    lang: Language = "en"


class Waited(TypedDict):
    changed: bool
    yourTurn: bool
    view: table_json.ViewJson
    narration: NotRequired[play_by_play.Narration]
    chat: NotRequired[list[talk.Message]]


def wait(call: Call, query: WaitQuery, for_own_turn: bool = False) -> Waited | Text | Wait[Waited | Text]:
    """Wait for a step after `after`, your turn, the start or the end, for at most 60 seconds.

    `format=text` gives what has happened, the board, your legal moves and the next request, in English. The
    other seats' steps then do not end a seat's wait. Once `after` is above 0, the board leaves out the game's
    fixed map, unless `board=full`.

    `events=1` adds `events` and `text` to the view. The other seats' steps then do not end the wait either.
    """
    first, seat, is_text = call.table, call.viewer.seat, query.format == "text"
    after = first.seq if query.after is None else query.after

    # Each reply costs a model a call of its own, so the others' steps do not end its wait.
    skips_others = seat is not None and (is_text or query.events or for_own_turn)

    def changed(table: Table) -> bool:
        return table.status != first.status or (table.status != "waiting" and table.seq > after)

    def over(table: Table) -> bool:
        heard = query.chat_after is not None and table.chat.last_line > query.chat_after
        has_news = changed(table) and not skips_others
        return has_news or heard or table.status == "finished" or table.needs_move_from(seat)

    def reply(table: Table) -> Waited | Text:
        if is_text:
            return turn_text.http_reply(
                call, table, after, turn_text.board_for_wait(query.after, query.board)
            )
        shown = caller_view(call, table, query.moves, query.events)
        waited: Waited = {"changed": changed(table), "yourTurn": shown["legal"] is not None, "view": shown}
        if query.narration:
            waited["narration"] = play_by_play.page(table, shown["you"], after, query.lang)
        if query.chat_after is not None:
            lines = chat_store.after(table, query.chat_after)
            blocked = blocks.blocked_by(blocks.player_at(table, call.caller)) if lines else set()
            waited["chat"] = talk.messages(table, lines, query.lang, blocked)
        return waited

    if over(first) or not query.timeout:
        return reply(first)
    reads = is_text or query.events or query.narration or query.chat_after is not None
    seconds = min(query.timeout, MAX_WAIT)
    return Wait(table=first, caller=call.caller, until=over, seconds=seconds, reply=reply, reads=reads)


@frozen_dataclass
class StreamQuery:
    moves: bool = False
    narration: bool = False
    lang: Language = "en"


def open_stream(call: Call, query: StreamQuery) -> Stream:
    return Stream(
        table=call.look(),
        caller=call.caller,
        moves=query.moves,
        narration=query.narration,
        language=query.lang,
    )


def events(call: Call, query: StreamQuery) -> Annotated[Stream, MediaType("text/event-stream")]:
    """Server-sent events: `view` at once and on every change, `chat`, `chat-policy` and `presence`."""
    return open_stream(call, query)


def socket(call: Call, query: StreamQuery) -> Annotated[Stream, MediaType("application/json")]:
    """A WebSocket with the same frames as the event stream. It also takes `action` frames."""
    # Only plain HTTP arrives here. A WebSocket is routed to `arcade.live.consumers`.
    raise Refusal(426, "BAD_REQUEST", "This address takes a WebSocket; /events is its plain HTTP twin")


@frozen_dataclass
class HistoryQuery:
    after: After = 0
    limit: Annotated[int, Field(ge=1)] = play_by_play.PAGE_ENTRIES


def history(call: Call, query: HistoryQuery) -> play_by_play.History:
    """The steps after `after` as you saw them, at most 500 to a page. Carry on from `upTo`."""
    return play_by_play.history(
        call.table, call.viewer.seat, query.after, min(query.limit, play_by_play.PAGE_ENTRIES)
    )


@frozen_dataclass
class NarrationQuery:
    after: After = 0
    tier: Annotated[int, Field(ge=1, le=3)] = 3
    limit: Annotated[int, Field(ge=1, le=play_by_play.PAGE_LINES)] = play_by_play.PAGE_LINES
    format: Format = "json"
    lang: Language = "en"


def narration(call: Call, query: NarrationQuery) -> play_by_play.Narration | Text:
    """The play-by-play after `after`. Carry on from `upTo`."""
    page = play_by_play.page(call.table, call.viewer.seat, query.after, query.lang, query.tier, query.limit)
    rate_limit.charge(call.caller.address, max(0, page["upTo"] - query.after) // 100)
    if query.format == "json":
        return page
    kept = "".join(
        f"&{name}={getattr(query, name)}" for name in ("tier", "limit", "lang") if name in call.request.GET
    )
    told = [f"#{line['seq']} {line['text']}" for line in page["lines"]]
    link = f"next: /api/rooms/{call.code}/narration?after={page['upTo']}&format=text{kept}"
    return replies.as_text("\n".join([*told, link, ""]))


def record(call: Call) -> Annotated[HttpResponse, MediaType("application/json", Record)]:
    """The match record, with its seed, once the game is over. `arcade verify` checks it."""
    return replies.reply(RECORD.encode(step_log.record(call.look())), "application/json")


def _picture(call: Call) -> str:
    """Before the start, an opening position from a seed that is nobody's secret."""
    table, seat = call.table, call.viewer.seat
    if table.state:
        return table.game.picture(play.view(table.game, table.state, seat))
    sample = table.game.setup(table.options, len(table.seats), Dice("00" * 32)).state
    return table.game.picture(play.view(table.game, sample, None))


def board_svg(call: Call) -> Annotated[HttpResponse, MediaType("image/svg+xml")]:
    """The board as you may see it, as SVG."""
    return replies.reply(_picture(call), "image/svg+xml")


async def board_png(call: Call) -> Annotated[HttpResponse, MediaType("image/png")]:
    """The board as you may see it, as PNG."""
    return await pictures.png(call.caller, await threads.run(_picture, call))
