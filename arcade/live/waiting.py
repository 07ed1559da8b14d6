"""Finishing a reply that has to wait. It holds no thread and no database connection meanwhile."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from arcade.api.replies import Wait
from arcade.background import threads
from arcade.live import sign_ins
from arcade.live.feeds import Update, hub
from arcade.tables import access, presence
from arcade.tables.refusal import unauthorized

T = TypeVar("T")


class _Waiter:
    streams = False

    def __init__(self, wait: Wait[Any]) -> None:
        self.wait = wait
        self.table = wait.table
        self.keys = access.presence_keys(wait.table, wait.caller)
        self.done: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def prepare(self, update: Update) -> None:
        """Its reply is its own, and shares nothing."""

    def push(self, update: Update) -> None:
        table = update.table
        if table.revision > self.table.revision:
            self.table = table
            # A token that has stopped working is told so at once.
            if self.wait.until(table) or access.presence_keys(table, self.wait.caller) != self.keys:
                self.close()

    def close(self) -> None:
        if not self.done.done():
            self.done.set_result(None)

    def sign_out(self) -> None:
        if not self.done.done():
            self.done.set_exception(unauthorized("This browser's sign-in has ended"))


async def finish(rest: T | Wait[T], gone: Callable[[], Awaitable[Any]] | None = None) -> T:
    """What an endpoint's function comes to. A wait ends early once `gone` returns: its caller has hung up."""
    if not isinstance(rest, Wait):
        return rest
    hub.attach()
    waiter = _Waiter(rest)
    hanging_up = asyncio.ensure_future(gone()) if gone else waiter.done
    hanging_up.add_done_callback(lambda _: waiter.close())
    timer = asyncio.get_running_loop().call_later(rest.seconds, waiter.close)
    try:
        with (
            hub.following(rest.table, waiter) as feed,
            presence.held(waiter.keys, presence.AFTER_REQUEST),
            sign_ins.watched(rest.caller.sign_in, waiter.sign_out),
        ):
            waiter.push(feed.latest)
            await waiter.done
    finally:
        timer.cancel()
        hanging_up.cancel()
    return await threads.run(rest.reply, waiter.table) if rest.reads else rest.reply(waiter.table)
