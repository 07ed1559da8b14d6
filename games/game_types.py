"""The types that a game declares. Its JSON and its TypeScript types are made from them."""

from typing import Any

from games.codec import frozen_dataclass
from games.options import Options


@frozen_dataclass
class GameTypes:
    """A game's types. `action` and `event` are unions of classes that each have a literal `type`."""

    options: type[Options]
    """The room's settings: `Options`, or a subclass that adds the game's own."""
    state: Any
    """The whole position, secrets included. It is stored, and never sent."""
    action: Any
    event: Any
    visible_state: Any
    """The type of `View.state`: the position as one viewer may know it."""
    legal: Any
    """The type of `View.legal`: what the seat that is being asked may do."""
