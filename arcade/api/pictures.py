"""Board pictures as PNG. resvg holds the interpreter's lock while it draws, so a child process does that."""

import asyncio
from functools import partial
from pathlib import Path

import resvg_py
from django.http import HttpResponse

from arcade.api import replies
from arcade.background import cpu_jobs
from arcade.background.cpu_jobs import Work
from arcade.background.job_cache import JobCache, TooManyJobs
from arcade.tables import rate_limit
from arcade.tables.access import Caller
from arcade.tables.refusal import rate_limited

_COST = 10
"""In requests."""
_FONTS = Path(__file__).parent.parent / "web" / "fonts"
_draw = partial(
    resvg_py.svg_to_bytes, skip_system_fonts=True, font_dirs=[str(_FONTS)], sans_serif_family="Inter"
)

_drawings: JobCache[bytes] = JobCache(size=32, most_unfinished=16)


async def png(caller: Caller, svg: str) -> HttpResponse:
    """Draw the picture, and charge the caller for it."""
    try:
        drawing = _drawings.get_or_start(svg, lambda: cpu_jobs.submit(Work.PICTURE, _draw, svg))
    except TooManyJobs:
        raise rate_limited("Too many pictures are being drawn; board.svg needs no drawing.", 5) from None
    rate_limit.charge(caller.address, _COST)
    return replies.reply(await asyncio.shield(asyncio.wrap_future(drawing)), "image/png")
