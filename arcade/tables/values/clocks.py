"""Every deadline of a table. `turn_clocks` sets them, and `downtime` puts them off."""

from games.codec import frozen_dataclass
from games.contract import Prompt


@frozen_dataclass
class Decision:
    """A prompt that is open, with its clock."""

    seat: int
    id: int
    """The `seq` at which it opened, or at which its seat last acted."""
    prompt: Prompt
    opened: float
    deadline: float
    """It includes what was left of the seat's bank when the decision opened."""
    full_deadline: float | None = None
    """The deadline to restore when its offline player comes back."""
    was_online: bool = True
    server_acts_at: float | None = None
    """When the server next moves for the seat, or hands the decision to a bot or model."""
    attempts: int = 0
    is_forced: bool = False
    """It has one legal move, which the server plays at `server_acts_at`. This is a secret of the seat's."""
    draft: str | None = None
    """The JSON of the action to play if time runs out. It is a secret of the seat's, and is never sent."""


@frozen_dataclass
class PausedClock:
    """The time left in a turn of several moves, kept while another seat is being asked."""

    seat: int
    clock: str
    remaining: float
    """Without the seat's bank."""


@frozen_dataclass
class Clocks:
    decisions: tuple[Decision, ...] = ()
    paused: tuple[PausedClock, ...] = ()
    banks: tuple[float, ...] = ()
    """What each seat's bank held at its last move. It is empty at a table with no banks."""
    yet_to_move: tuple[int, ...] = ()
    """At a table with no host, the seats that owe a first move. Once it is aborted, those that were late."""
    arrived: tuple[int, ...] = ()
    """Those of them that have come to the table, and so have a whole turn for that move."""
    declining: tuple[int, ...] = ()
    """The seats whose players decline every offer in advance, so that nobody waits for their answer."""
    match_deadline: float | None = None
    start_by: float | None = None
    """When the room is cleared if it has not started, once an outage has put that off."""
    downtime_until: float | None = None
    """The end of the last outage that these clocks have been given back."""
    stopped_at: float | None = None
    """When the table's game was found to be uninstalled. The clocks get that time back once it returns."""
