"""The view that an agent's `choose` is given, at a table and in `arcade match` alike."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypedDict

Action: TypeAlias = dict[str, Any]


class View(TypedDict):
    you: int
    moves: list[Action]
    """Actions that can be sent as they are: all of them where they are few, else a sample."""
    legal: dict[str, Any] | None
    state: dict[str, Any]
    room: dict[str, Any]


Choose: TypeAlias = Callable[[View], Action]
