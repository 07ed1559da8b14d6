"""The view that an agent's `choose` is given: in an environment, in `arcade match` and at a table."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypedDict

from pydantic_core import to_jsonable_python

Action: TypeAlias = dict[str, Any]

MOST_STEPS_TOLD = 1000
"""A view's `events` reach back no further, which bounds the view of a seat that has long been idle."""


class View(TypedDict):
    you: int
    moves: list[Action]
    """Actions that can be sent as they are: all of them where they are few, else a sample."""
    legal: dict[str, Any] | None
    state: dict[str, Any]
    room: dict[str, Any]
    text: str
    """The events, the board and the legal actions as text, for a language model."""
    events: list[dict[str, Any]]
    """What the seat has seen happen, starting with its own last move. Before that move, it is all so far."""


Choose: TypeAlias = Callable[[View], Action]


def _from_array(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else {"notJson": repr(value)}


def plain_data(value: Any) -> Any:
    """What a program gave, as plain JSON data. Numbers and arrays of numpy or PyTorch become Python's own.

    Anything else that JSON cannot hold becomes an object that no action or option accepts in its place.
    """
    return to_jsonable_python(value, fallback=_from_array)
