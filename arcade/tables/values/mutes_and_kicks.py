"""What the host has decided about people, which holds after they have left their seats."""

from games.codec import frozen_dataclass


@frozen_dataclass
class MutedPlayer:
    """Someone who left a muted seat. They get the mute and the name back with their next seat."""

    player: str
    name: str


@frozen_dataclass
class MutesAndKicks:
    muted: tuple[MutedPlayer, ...] = ()
    kicked: tuple[str, ...] = ()
    """The players who may not sit down in this room again."""
