"""Finishing a reply that has to wait. It holds no thread and no database connection meanwhile."""

import asyncio
from typing import Any, TypeVar

from arcade.api.replies import Later, Wait
from arcade.live import threads
from arcade.live.feeds import Update, hub
from arcade.tables import access, presence

T = TypeVar("T")


class _Waiter:
    streams = False

    def __init__(self, wait: Wait[Any]) -> None:
        self.wait = wait
        self.table = wait.table
        self.keys = access.presence_keys(wait.table, wait.caller)
        self.done: asyncio.Future[None] = asyncio.get_running_loop().create_future()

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


async def finish(rest: Wait[T] | Later[T], gone: asyncio.Future[Any] | None = None) -> T:
    """The reply. A wait ends early once `gone` is done: its caller has hung up."""
    if isinstance(rest, Later):
        return rest.reply(await asyncio.shield(asyncio.wrap_future(rest.future)))
    hub.attach()
    waiter = _Waiter(rest)
    if gone:
        gone.add_done_callback(lambda _: waiter.close())
    timer = asyncio.get_running_loop().call_later(rest.seconds, waiter.close)
    try:
        with hub.following(rest.table, waiter) as feed, presence.held(waiter.keys, presence.AFTER_REQUEST):
            waiter.push(feed.latest)
            await waiter.done
    finally:
        timer.cancel()
    return await threads.run(rest.reply, waiter.table) if rest.reads else rest.reply(waiter.table)
