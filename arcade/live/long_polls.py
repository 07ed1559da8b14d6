"""Replies that have to wait. They hold no thread and no database connection meanwhile."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from arcade.api.replies import Wait
from arcade.background import threads
from arcade.live import django_requests, sign_ins
from arcade.live.asgi_types import Receive
from arcade.live.feeds import Update, hub
from arcade.tables import presence
from arcade.tables.access import Caller
from arcade.tables.refusal import Refusal, restarting, unauthorized
from games.phrases import phrase

T = TypeVar("T")


def _signed_out() -> Refusal:
    return unauthorized(phrase("This browser's sign-in has ended"))


class _Waiter:
    """Follows a room until a `Wait` is over."""

    streams = False

    def __init__(self, wait: Wait[Any]) -> None:
        self.wait = wait
        self.table = wait.table
        self.keys = presence.keys_of(wait.table, wait.caller)
        self.done: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def push(self, update: Update) -> None:
        table = update.table
        if table.revision > self.table.revision:
            self.table = table
            # A token that has stopped working is told so at once.
            if self.wait.until(table) or presence.keys_of(table, self.wait.caller) != self.keys:
                self.close()

    def close(self) -> None:
        if not self.done.done():
            self.done.set_result(None)

    def sign_out(self) -> None:
        if not self.done.done():
            self.done.set_exception(_signed_out())


async def finish(result: T | Wait[T], hung_up: Callable[[], Awaitable[Any]] | None = None) -> T:
    """The reply of a `Wait`, once it is over; any other result is returned as it is.

    The wait ends early when `hung_up` returns.
    """
    if not isinstance(result, Wait):
        return result
    hub.attach()
    waiter = _Waiter(result)
    hanging_up = asyncio.ensure_future(hung_up()) if hung_up else waiter.done
    hanging_up.add_done_callback(lambda _: waiter.close())
    timer = asyncio.get_running_loop().call_later(result.seconds, waiter.close)
    try:
        with (
            hub.following(result.table, waiter) as feed,
            presence.kept_online(waiter.keys, presence.AFTER_REQUEST),
            sign_ins.watched(result.caller.sign_in, waiter.sign_out),
        ):
            waiter.push(feed.latest)
            await waiter.done
    finally:
        timer.cancel()
        hanging_up.cancel()
    return await threads.run(result.reply, waiter.table) if result.reads else result.reply(waiter.table)


@asynccontextmanager
async def while_wanted(caller: Caller | None, receive: Receive) -> AsyncIterator[None]:
    """Cancel the block when the caller hangs up or signs out, or the server stops.

    The first raises `HungUp`, and the others the `Refusal` to answer with.
    """
    reasons: list[Exception] = []
    running = True

    def interrupt(reason: Exception) -> None:
        if running and not reasons:
            reasons.append(reason)
            deadline.reschedule(0)

    try:
        async with asyncio.timeout(None) as deadline:
            # The body has been read, so the only message that can still arrive is the disconnection.
            hanging_up = asyncio.ensure_future(receive())
            hanging_up.add_done_callback(lambda _: interrupt(django_requests.HungUp()))
            try:
                with (
                    sign_ins.watched(caller.sign_in if caller else None, lambda: interrupt(_signed_out())),
                    hub.calling_on_stop(lambda: interrupt(restarting())),
                ):
                    yield
            finally:
                running = False
                hanging_up.cancel()
    except TimeoutError:
        if reasons:
            raise reasons[0] from None
        raise
