"""Who runs a room."""

from arcade.tables.values.credentials import Credentials
from games.codec import frozen_dataclass


@frozen_dataclass
class Host(Credentials):
    """The credentials of whoever opened the room. No caller holds an empty `Host()`."""

    second_token: str | None = None
    """The hash of a second host token, held by whoever reclaimed the creator's seat."""
    opened_by: str | None = None
    """The player whose cookie or agent key opened the room."""
    is_server: bool = False
    """The server paired the players, so nobody has the rights of a host."""
