"""One place at a table, and whoever is in it."""

from typing import Literal, TypeAlias

from arcade.tables.values.chat import Voice
from arcade.tables.values.credentials import SeatCredentials
from arcade.tables.values.forced_moves import ForcedMoves
from games.codec import frozen_dataclass

Kind: TypeAlias = Literal["human", "agent", "hosted"]
SeatStatus: TypeAlias = Literal["open", "claimed", "ready"]
Control: TypeAlias = Literal["self", "auto", "away", "bot"]
"""Who moves: the seat itself, the defaults (by its own choice, or by a rival's), or a stand-in bot."""


@frozen_dataclass
class HostedPlayer:
    """The house bot or the model that the server runs in a seat."""

    provider: str
    model: str
    effort: str


@frozen_dataclass
class RatingFlags:
    """What has happened at a seat that affects how its result is rated."""

    coached: bool = False
    no_gain: bool = False
    """It took part in a reclaim, and so gains no rating."""
    claimed_by_host: bool = False
    """It was claimed with the host token or the creator's cookie, so an early end counts against it."""
    walked_out: bool = False
    """Its player left while still in the game, and takes a loss whatever the bot makes of the seat."""


@frozen_dataclass
class Seat:
    kind: Kind
    any_kind: bool = False
    """While open, it takes a person or an agent."""
    status: SeatStatus = "open"
    name: str | None = None
    label: str | None = None
    hosted: HostedPlayer | None = None
    player: str | None = None
    """Who is credited with the result. It stays when the seat moves to another token or device."""
    since: float = 0
    """When its player took it."""
    control: Control = "self"
    timeouts: int = 0
    """How many times in a row its clock has run out."""
    draws_offered: int = 0
    left: bool = False
    """Its player has left for good. The house bot plays it, and its credentials open nothing."""
    forced_moves: ForcedMoves | None = None
    """Set while its agent has the decisions with one legal move played for it."""
    credentials: SeatCredentials = SeatCredentials()
    voice: Voice = Voice()
    rating_flags: RatingFlags = RatingFlags()

    @property
    def on_defaults(self) -> bool:
        return self.control in ("auto", "away")

    @property
    def run_by_server(self) -> bool:
        return self.kind == "hosted" or self.control == "bot"
