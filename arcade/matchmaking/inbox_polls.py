"""Waiting for inbox events on the event loop, with no thread and no database connection.

While anyone waits, a process asks the database five times a second who has new events. That one query serves
all its waiters, and sees what every other process has posted.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from django.db import Error

from arcade.background import threads
from arcade.matchmaking import inbox, online
from arcade.matchmaking.models import InboxEvent

_CHECK_EVERY = 0.2


def _posted_after(event_id: int) -> dict[int, str]:
    found = InboxEvent.objects.filter(id__gt=event_id).values_list("id", "player")
    return {number: str(player) for number, player in found}


class _Waiters:
    def __init__(self) -> None:
        self.by_player: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self.checking: asyncio.Task[None] | None = None

    @contextmanager
    def waiting(self, player: str) -> Iterator[asyncio.Event]:
        """Gives a flag that is set whenever the player may have a new event."""
        flag = asyncio.Event()
        self.by_player[player].add(flag)
        if self.checking is None or self.checking.done():
            self.checking = asyncio.create_task(self.check_while_anyone_waits())
        try:
            yield flag
        finally:
            self.by_player[player].remove(flag)
            if not self.by_player[player]:
                del self.by_player[player]

    def wake(self, players: Iterable[str]) -> None:
        for player in players:
            for flag in self.by_player.get(player, ()):
                flag.set()

    async def check_while_anyone_waits(self) -> None:
        checked: int | None = None
        while self.by_player:
            with suppress(Error):  # The next round catches up once the database is back.
                if checked is None:
                    checked = await threads.run(inbox.latest_id)
                    self.wake(self.by_player)  # A waiter may have read its inbox before that event.
                else:
                    posted = await threads.run(_posted_after, checked)
                    checked = max(posted, default=checked)
                    self.wake(posted.values())
            await asyncio.sleep(_CHECK_EVERY)


_waiters = _Waiters()


async def next_page(player: str, after: int, seconds: float, turns: bool = True) -> inbox.Page:
    """The player's events after that id, as soon as there are any, or an empty page after that long."""
    deadline = asyncio.get_running_loop().time() + seconds
    with online.while_polling(player), _waiters.waiting(player) as has_news:
        page = await threads.run(inbox.read, player, after, turns)
        while seconds and not page.events:
            try:
                async with asyncio.timeout_at(deadline):
                    await has_news.wait()
            except TimeoutError:
                break
            has_news.clear()
            page = await threads.run(inbox.read, player, page.up_to, turns)
        return page
