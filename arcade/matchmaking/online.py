"""Who is online anywhere on the site: waiting on their inbox, or at a table. It reads no database."""

from contextlib import AbstractContextManager

from arcade.tables import downtime, presence, uptime, wall_time

_SITE = ""
"""Stands in place of a room's code in the presence of someone who is looking for a game."""
_GONE_AFTER = 30


def players() -> set[str]:
    """The ids of all who are online. It looks at each of them, so call it once for a whole list."""
    return {who for _, who in presence.online_keys() if who != presence.HOST}


def listening_players() -> set[str]:
    """The ids of those who are following their inbox, and so would hear of a challenge."""
    return {who for code, who in presence.online_keys() if code == _SITE}


def touch(player: str) -> None:
    presence.touch([(_SITE, player)])


def while_polling(player: str) -> AbstractContextManager[None]:
    return presence.kept_online([(_SITE, player)], presence.AFTER_STREAM)


def has_left(seen_at: float) -> bool:
    """Whether someone who was last online then has gone for good. The site's downtime does not count."""
    return downtime.reachable_seconds(seen_at, wall_time.now(), uptime.monitor.outages) > _GONE_AFTER
