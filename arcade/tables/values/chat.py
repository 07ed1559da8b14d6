"""What a table knows about its talk. The lines themselves are rows of their own: see `chat_store`."""

from typing import Literal

from games.codec import frozen_dataclass


@frozen_dataclass
class ChatPolicy:
    """What the host allows."""

    talk: Literal["all", "people", "off"] = "all"
    models_read_talk: bool = True
    links: bool = False
    coach_live: bool = True


@frozen_dataclass
class Chat:
    policy: ChatPolicy = ChatPolicy()
    last_line: int = 0
    """The id of the newest line."""
    edits: int = 0
    """How many changes have edited stored lines. See `chat_edits`."""


@frozen_dataclass
class Voice:
    """Whether one seat may talk, and how soon."""

    muted: bool = False
    muted_by_sanction: bool = False
    """A sanction alone has muted it, so lifting that lets it talk."""
    recent_lines: tuple[tuple[float, str], ...] = ()
    """The time and a keyed hash of each of its latest lines, which limit its pace."""

    @property
    def muted_by_host(self) -> bool:
        return self.muted and not self.muted_by_sanction
