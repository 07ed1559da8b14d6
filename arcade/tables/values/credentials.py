"""What proves that a caller holds a seat, and the ways in which a seat passes to a new holder."""

from typing import Literal

from games.codec import frozen_dataclass


@frozen_dataclass
class Credentials:
    """What lets a caller in: a token's hash, or the player of a browser's cookie."""

    token: str | None = None
    browser: str | None = None


@frozen_dataclass
class Handover:
    """A single-use key that moves a seat to another device."""

    key: str
    expires: float


@frozen_dataclass
class SeatCredentials:
    """Everything that opens a seat, or can get it back."""

    current: Credentials = Credentials()
    former: Credentials | None = None
    """Who held the seat before it was reclaimed, and may take it back."""
    reclaim_id: str | None = None
    """The request by which its holder reclaimed it. Each holder has a recovery link of their own."""
    handover: Handover | None = None
    claim_id: str | None = None
    """The hash of the claim's `claimId`."""
    token_unused: bool = False
    """The claim's token has never been used, so the claim can be retried."""


@frozen_dataclass
class Reclaim:
    """A request for a seat whose token was lost."""

    id: str
    seat: int
    credentials: Credentials
    host_key: str | None
    expires: float
    status: Literal["pending", "denied"] = "pending"
    allowed_by: tuple[int, ...] = ()
    host_allowed: bool = False
