"""The moves that an observation lists, as JSON data and as text."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from games import agent_text
from games.agent_view import Action
from games.codec import Codec
from games.contract import AnyGame, AnyView


@cache
def _moves_codec(game: AnyGame) -> Codec[list[Any]]:
    return Codec(list[game.action_codec.shape])  # type: ignore[name-defined]


class ListedMoves:
    """The moves of one position, which are written out each time that they are asked for."""

    def __init__(self, game: AnyGame, moves: Sequence[Any]) -> None:
        self.game, self.moves = game, moves

    def as_json(self) -> list[Action]:
        """New dicts on each call, so that the caller may change them."""
        actions: list[Action] = _moves_codec(self.game).dump(list(self.moves))
        return actions

    def as_text(self, view: AnyView) -> str:
        return agent_text.choices(self.game, view)

    def typed(self, action: Any) -> Any | None:
        """The typed move, if it is known without parsing the action."""
        return None


class _RecurringMoves(ListedMoves):
    """Moves that many positions share. They are written out once, and then only copied."""

    def __init__(self, game: AnyGame, moves: Sequence[Any]) -> None:
        super().__init__(game, moves)
        self.originals = super().as_json()
        self._lines = agent_text.move_lines(game, moves)
        self._last_given: list[Action] = []

    def as_json(self) -> list[Action]:
        self._last_given = given = [action.copy() for action in self.originals]
        return given.copy()

    def as_text(self, view: AnyView) -> str:
        return super().as_text(view) if self.game.how_to_act else self._lines

    def typed(self, action: Any) -> Any | None:
        # Equality alone is not enough, as `True` and `1.0` equal 1 and the API refuses both.
        try:
            index = self.originals.index(action)
            return self.moves[index] if self._last_given[index] is action else None
        except (ValueError, IndexError):
            return None


@lru_cache(maxsize=512)
def _recurring(game: AnyGame, moves: tuple[Any, ...]) -> ListedMoves:
    listed = _RecurringMoves(game, moves)
    # A dict's copy shares what is nested in it, so a caller could change the original through the copy.
    nested = any(isinstance(value, (list, dict)) for action in listed.originals for value in action.values())
    return ListedMoves(game, moves) if nested else listed


def list_moves(game: AnyGame, moves: Sequence[Any]) -> ListedMoves:
    """A game whose sets of moves are few, and so come again and again, says so by returning a tuple."""
    if moves and type(moves) is tuple:
        with suppress(TypeError):  # An action that holds a list cannot be a key.
            return _recurring(game, moves)
    return ListedMoves(game, moves)
