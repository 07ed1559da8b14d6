"""The Channels consumer behind a room's WebSocket."""

import asyncio
from contextlib import ExitStack

import orjson
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse

from arcade.actions.moves import make_move
from arcade.api import callers, making_moves, parsing, replies, throttling, watching
from arcade.api.endpoints import Call
from arcade.api.errors import refusal_for
from arcade.api.replies import Stream
from arcade.background import threads
from arcade.live import django_requests
from arcade.live.asgi_types import Message, Receive, Scope, Send
from arcade.live.feeds import Update
from arcade.live.streams import Subscription
from arcade.tables import rate_limit, store, table_json, wall_time
from arcade.tables.refusal import bad_request, too_large
from games.codec import Codec, frozen_dataclass

_CLOSE_RECONNECT, _CLOSE_REFUSED = 4503, 4401


@frozen_dataclass
class _FrameHeader:
    type: object = None
    action_id: object = None


_FRAME_HEADER: Codec[_FrameHeader] = Codec(_FrameHeader)
_QUERY: Codec[watching.StreamQuery] = Codec(watching.StreamQuery)


def _open_stream(request: HttpRequest, code: str) -> Stream:
    """Identify and throttle a handshake as the API would.

    Channels' `AuthMiddlewareStack` is not used, because it reads sessions outside the fixed pools.
    """
    over_budget = throttling.spend_budget(request)
    for middleware in (SessionMiddleware, AuthenticationMiddleware):
        middleware(lambda request: HttpResponse()).process_request(request)
    caller = callers.identify(request)
    if over_budget:
        throttling.spend_seat_allowance(caller, code, over_budget)
    query = parsing.query(_QUERY, request.GET.dict())
    return watching.open_stream(Call(caller, request, store.clean_code(code)), query)


class RoomConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Sends the same frames as the event stream, and takes `action` and `ping` frames."""

    channel_layer_alias = None  # Updates come from `feeds`, so a socket needs no channel of its own.
    subscription: Subscription | None = None
    sender: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with ExitStack() as self.resources:
            try:
                await super().__call__(scope, receive, send)
            finally:
                if self.sender:
                    self.sender.cancel()

    async def dispatch(self, message: Message) -> None:
        """Channels would first visit a thread to close database connections, which `threads.run` does."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        try:
            request = django_requests.handshake_request(self.scope)
            stream = await threads.run(_open_stream, request, self.scope["url_route"]["kwargs"]["code"])
            subscription = Subscription(stream, self.write, is_socket=True)
            self.resources.enter_context(subscription.opened())
        except Exception as error:
            refusal_for(error)  # This logs a fault of the server's. A refused handshake carries no reason.
            await self.close()
            return
        await self.accept()
        self.subscription = subscription
        self.sender = asyncio.create_task(self.send_updates(subscription))

    async def disconnect(self, code: int) -> None:
        raise StopConsumer

    async def write(self, frame: bytes) -> None:
        if self.subscription:
            await self.send(text_data=frame.decode())

    async def send_updates(self, subscription: Subscription) -> None:
        try:
            await subscription.send_until_closed()
        except Exception as error:
            refusal_for(error)  # This logs the fault, and the client reconnects.
        self.subscription = None
        self.resources.close()
        await self.close(_CLOSE_REFUSED if subscription.refusal else _CLOSE_RECONNECT)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Answer one frame from the client, in order with the room's own frames."""
        subscription, raw = self.subscription, text_data or bytes_data or ""
        if subscription is None or subscription.closed:
            return
        stream, action_id = subscription.stream, None
        subscription.paused = True
        try:
            if len(raw) > parsing.MAX_BODY:
                raise too_large()
            header = parsing.body(_FRAME_HEADER, raw)
            action_id = header.action_id if isinstance(header.action_id, str) else None
            if over_budget := rate_limit.spend(stream.caller.address):
                await threads.run(
                    throttling.spend_seat_allowance, stream.caller, stream.table.code, over_budget
                )
            if header.type == "ping":
                await self.write(orjson.dumps({"type": "pong", "now": wall_time.iso(wall_time.now())}))
            elif header.type == "action":
                await self.act(subscription, raw)
            else:
                raise bad_request("Malformed request: type: expected action or ping")
        except Exception as error:
            refusal = refusal_for(error)
            await subscription.flush()
            failure = replies.failure(refusal, stream.caller, stream.moves, stream.language)
            extra = {"status": refusal.status, "retryAfter": refusal.retry_after}
            await self.write(orjson.dumps({"type": "result", "actionId": action_id, **failure, **extra}))
        finally:
            subscription.paused = False
        await subscription.flush()

    async def act(self, subscription: Subscription, raw: str | bytes) -> None:
        stream = subscription.stream
        move = parsing.body(making_moves.move_codec(stream.table.game), raw)
        table, entry, duplicate = await make_move(
            stream.caller, stream.table.code, move.action_id, move.expected_seq, move.action
        )
        # A new move's result stands for its own update. A duplicate's comes after every update so far.
        await subscription.flush(before=table.revision + 1 if duplicate else table.revision)
        if subscription.refusal:
            return
        latest = subscription.feed.latest
        update = latest if latest.table is table else Update(table)
        view: table_json.ViewJson = orjson.Fragment(subscription.framer.view_for_result(update))  # type: ignore[assignment]
        result = making_moves.applied(table, [entry], duplicate, view)
        await self.write(orjson.dumps({"type": "result", "actionId": entry.action_id, **result}))


class UnknownSocketConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Refuses a WebSocket at any other address."""

    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()
