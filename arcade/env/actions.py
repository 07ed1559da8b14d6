"""Reads the action that a program gives to `step`."""

from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import to_json

from games.agent_view import plain_data
from games.contract import AnyGame


class IllegalAction(ValueError):
    """An action that was refused, and changed nothing. `code` is the one that the API would answer with."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


def classes_in(shape: Any) -> set[type]:
    """The classes of a union, however it is nested or annotated."""
    if isinstance(shape, type):
        return {shape}
    return {found for part in get_args(shape) for found in classes_in(part)}


def parse_action(game: AnyGame, action: Any) -> Any:
    """The typed action for a dict or for JSON text. It is read as strictly as the API reads a request."""
    try:
        is_text = isinstance(action, (str, bytes))
        return game.action_codec.parse(action if is_text else to_json(plain_data(action)))
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"][1:]))
        why = f"{field}: {problem['msg']}" if field else problem["msg"]
    except ValueError as error:  # The action contains itself, or bytes that are not text.
        why = str(error)
    raise IllegalAction("BAD_REQUEST", f"{action!r:.200} is not an action of {game.id}. {why}")
