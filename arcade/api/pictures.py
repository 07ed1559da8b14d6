"""Board pictures as PNG. resvg holds the interpreter's lock while it draws, so a child process does that."""

import asyncio
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import resvg_py
from django.http import HttpResponse

from arcade import thinking
from arcade.api import replies
from arcade.tables import rate_limit
from arcade.tables.access import Caller
from arcade.tables.refusal import rate_limited

_COST = 10
"""In requests."""
_REMEMBERED = 32
_LONGEST_QUEUE = 16
_FONTS = Path(__file__).parent.parent / "web" / "fonts"
_draw = partial(
    resvg_py.svg_to_bytes, skip_system_fonts=True, font_dirs=[str(_FONTS)], sans_serif_family="Inter"
)

# Only the event loop touches it. The most recently wanted is last.
_drawings: dict[str, Future[bytes]] = {}


def _drawing(svg: str) -> Future[bytes]:
    drawing = _drawings.pop(svg, None)
    if drawing is None or (drawing.done() and drawing.exception()):
        if sum(not other.done() for other in _drawings.values()) >= _LONGEST_QUEUE:
            raise rate_limited("Too many pictures are being drawn; board.svg needs no drawing.", 5)
        drawing = thinking.offload(thinking.Urgency.PICTURE, _draw, svg)
    _drawings[svg] = drawing
    if len(_drawings) > _REMEMBERED:
        del _drawings[next(old for old, other in _drawings.items() if other.done())]
    return drawing


async def png(caller: Caller, svg: str) -> HttpResponse:
    drawing = _drawing(svg)
    rate_limit.charge(caller.address, _COST)
    return replies.reply(await asyncio.shield(asyncio.wrap_future(drawing)), "image/png")
