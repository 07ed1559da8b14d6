"""What is special about a person's first game of a kind, which they play against bots."""

from games.codec import frozen_dataclass


@frozen_dataclass
class FirstGame:
    untimed: bool = True
    """No clock runs, until the player leaves one decision for so long that they seem to have gone."""
    hints_seen: tuple[str, ...] = ()
