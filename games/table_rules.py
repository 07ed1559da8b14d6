"""What a game tells the table that runs it."""

from collections.abc import Mapping
from dataclasses import field

from games.codec import frozen_dataclass
from games.phrases import Phrase


@frozen_dataclass
class TableRules:
    """How a table of this game is run."""

    secrets: bool = False
    """Whether the game hides anything from anyone while it is on."""
    resign: bool = False
    """Whether a seat may resign. Only a game of two seats can allow it."""
    forfeit_after: int | None = None
    """Timeouts in a row that lose a two-seat game."""
    early_end: bool = True
    """Whether a match can stop with no winner, because the host ends it or everyone leaves."""
    talk: bool = True
    """Whether the table has a chat."""
    claims: Mapping[str, Phrase] = field(default_factory=dict)
    """What people may signal about themselves and each other. Empty where there are no signals."""
    offline_seconds: int | None = None
    """The allowance of a person who is offline when their decision opens."""
    over_days: bool = True
    """Whether it can be played over days. A game that asks other seats after nearly every move cannot."""
    declines: Mapping[str, object] = field(default_factory=dict)
    """For each kind of prompt that is an offer, the action that declines it. A player can then decline in
    advance, so the action must be legal whatever they hold."""
    pace: float = 1.0
    """Scales the pause before a bot moves: below 1 where a turn is many small steps."""


TWO_PLAYER_RULES = TableRules(resign=True, forfeit_after=3)
"""The usual table for two: a seat may resign, and three timeouts in a row lose."""
