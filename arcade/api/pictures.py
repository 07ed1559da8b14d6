"""Board pictures as PNG."""

from functools import lru_cache
from pathlib import Path

import resvg_py

_FONTS = Path(__file__).parent.parent / "web" / "fonts"


@lru_cache(32)
def png(svg: str) -> bytes:
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, skip_system_fonts=True, font_dirs=[str(_FONTS)], sans_serif_family="Inter"
        )
    )
