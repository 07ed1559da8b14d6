"""Room links, as people paste them."""

import re
from typing import NamedTuple

_LINK = re.compile(
    r"(?<![\w.-])(https?://)?((?:[\w.-]+|\[[0-9a-f:]+\])(?::\d+)?)/(?:r|api/rooms)/([a-z0-9]{6})\b",
    re.IGNORECASE,
)
_LOCAL = re.compile(r"localhost\b|[\d.]+(?::|$)|.*:\d+$")


class RoomLink(NamedTuple):
    site: str
    code: str


def site_address(typed: str) -> str:
    """With no scheme, an address with a port or an IP number is taken to be plain HTTP."""
    address = typed.strip().rstrip("/")
    return address if "://" in address else f"{'http' if _LOCAL.match(address) else 'https'}://{address}"


def find(text: str) -> RoomLink | None:
    """The first room link in the text, whatever surrounds it."""
    found = _LINK.search(text)
    return found and RoomLink(site_address((found[1] or "").lower() + found[2]), found[3].upper())
