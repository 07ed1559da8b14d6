"""The role claims, role marks and reactions that people have sent, in a game that has them."""

from dataclasses import field

from games.codec import frozen_dataclass


@frozen_dataclass
class RoleMark:
    """The role that the seat `by` suspects another seat of having."""

    by: int
    seat: int
    role: str


@frozen_dataclass
class Reaction:
    id: int
    seat: int
    reaction: str


@frozen_dataclass
class Signals:
    claims: dict[int, str] = field(default_factory=dict)
    marks: tuple[RoleMark, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    sent: dict[int, tuple[int, float]] = field(default_factory=dict)
    """For each seat, how many it has sent and when it sent the last."""
