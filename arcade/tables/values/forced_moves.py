"""What the table keeps for an agent that has its forced moves played for it. None of it is ever sent."""

from games.codec import frozen_dataclass


@frozen_dataclass
class ThinkingTime:
    """How long the agent took over one decision."""

    kind: str
    """The kind of the prompt, as an agent may answer some kinds faster than others."""
    seconds: float


@frozen_dataclass
class ForcedMoves:
    thinking_times: tuple[ThinkingTime, ...] = ()
    """The agent's latest, oldest first. The pause before a forced move imitates them."""
