"""Ends a browser's streams and waits when the sign-in that opened them is over.

Every process is told of a sign-out at once. A regular check finds expired sessions, changed passwords and
sign-outs whose message was lost.
All of it runs on the server's event loop.
"""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from django.db import Error

from accounts import identity
from accounts.identity import SignIn
from arcade.background import threads

CHECK_EVERY = 3.0

_closers: dict[SignIn, list[Callable[[], None]]] = {}
_checking: asyncio.Task[None] | None = None


@contextmanager
def watched(sign_in: SignIn | None, close: Callable[[], None]) -> Iterator[None]:
    """Call `close` if the sign-in ends during the block."""
    global _checking
    if sign_in is None:
        yield
        return
    _closers.setdefault(sign_in, []).append(close)
    _checking = _checking or asyncio.create_task(_keep_checking())
    try:
        yield
    finally:
        _closers[sign_in].remove(close)
        if not _closers[sign_in]:
            del _closers[sign_in]
        if not _closers:
            _checking.cancel()
            _checking = None


def _end(sign_ins: Iterable[SignIn]) -> None:
    for sign_in in sign_ins:
        for close in _closers.get(sign_in, ()):
            close()


def signed_out(session: str) -> None:
    """Close whatever that session has open in this process."""
    _end(sign_in for sign_in in _closers if sign_in.session == session)


async def _keep_checking() -> None:
    while True:
        await asyncio.sleep(CHECK_EVERY)
        with suppress(Error):
            _end(await threads.run(identity.ended_sign_ins, list(_closers)))
